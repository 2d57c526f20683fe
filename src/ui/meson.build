sources += files(
  'bridge-actions.c',
  'bridge-application.c',
  'bridge-window.c',
)
sources += gnome.compile_resources(
  'bridge-resources',
  resource_list,
  source_dir: ['.', '../../data'],
  c_name: 'bridge',
  extra_args: '--manual-register',
)
