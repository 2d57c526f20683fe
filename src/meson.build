config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('APP_PATH', app_path)
config.set_quoted('VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('PREFIX', prefix)
config.set_quoted('BINDIR', get_option('bindir'))
config.set_quoted('LOCALEDIR', get_option('localedir'))
config.set_quoted('PKGDATADIR', datadir / meson.project_name())
configure_file(output: 'config.h', configuration: config)
config_dep = declare_dependency(include_directories: '.')

# The scene knows nothing of the rules, so it gets these headers without what they need.
common_headers_dep = declare_dependency(include_directories: 'ui/common')

# Each folder is a library, built with the headers of what it may use and no others.
layers = {
  'core': ['gobject', 'math'],
  'store': ['core', 'config', 'gio'],
  'session': ['store'],
  'options': ['core', 'config'],
  'text': ['core', 'config'],
  'ui/common': ['session', 'adwaita', 'gtk'],
  'ui/pace': ['common'],
  'ui/sound': ['pace', 'pulse', 'sndfile'],
  'ui/input': ['pace'],
  'ui/scene': ['common_headers', 'config', 'adwaita', 'rsvg', 'math'],
  'ui/board': ['scene', 'input'],
  'ui/riddle': ['board'],
  'ui/play': ['riddle'],
  'ui/dialogs': ['board'],
  'ui': ['dialogs', 'play', 'sound', 'options'],
}
foreach folder, uses : layers
  name = folder.split('/')[-1]
  needs = []
  foreach used : uses
    needs += get_variable(used + '_dep')
  endforeach

  sources = []
  subdir(folder)
  layer = static_library('bridge-' + name, sources, include_directories: folder, dependencies: needs)
  set_variable(
    name + '_dep',
    declare_dependency(link_with: layer, include_directories: folder, dependencies: needs),
  )
endforeach

program = executable(meson.project_name(), 'main.c', dependencies: [ui_dep, text_dep], install: true)

# All that playing from the build directory needs.
alias_target('game', program, compiled_schema, translations[0])
