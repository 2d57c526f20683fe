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

subdir('core')
subdir('store')
subdir('options')
subdir('text')
subdir('ui')

program = executable(meson.project_name(), 'main.c', dependencies: [ui_dep, text_dep], install: true)

# All that playing from the build directory needs.
alias_target('game', program, compiled_schema, translations[0])
