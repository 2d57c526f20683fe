project(
  'bridge-crossing',
  'c',
  version: '1.2.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.bridgecrossing.BridgeCrossing'
app_path = '/' + app_id.replace('.', '/')

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

gobject_dep = dependency('gobject-2.0', version: '>= 2.74')
gio_dep = dependency('gio-2.0', version: '>= 2.74')
gtk_dep = dependency('gtk4', version: '>= 4.8')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2')
rsvg_dep = dependency('librsvg-2.0', version: '>= 2.52')
pulse_dep = dependency('libpulse-mainloop-glib', version: '>= 16')
sndfile_dep = dependency('sndfile', version: '>= 1.0')
math_dep = cc.find_library('m', required: false)

add_project_arguments(
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wwrite-strings',
    # Callbacks get their parameters whether they need them or not.
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

prefix = get_option('prefix')
datadir = get_option('datadir')

subdir('po')
subdir('data')
subdir('src')
if get_option('tests')
  subdir('tests')
endif

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
)
