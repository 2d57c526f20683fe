# A folder is built with the headers of those before it alone, so it cannot use a later one.
subdir('common')
subdir('pace')
subdir('sound')
subdir('input')
subdir('scene')
subdir('board')
subdir('dialogs')

ui_sources = files(
  'bridge-application.c',
  'bridge-choices.c',
  'bridge-counter.c',
  'bridge-error-banner.c',
  'bridge-hint.c',
  'bridge-play-layout.c',
  'bridge-play-view.c',
  'bridge-toasts.c',
  'bridge-window.c',
)

resources = gnome.compile_resources(
  'bridge-resources',
  resource_list,
  source_dir: ['.', '../../data'],
  c_name: 'bridge',
  extra_args: '--manual-register',
)

ui_needs = [dialogs_dep, options_dep]
ui_dep = declare_dependency(
  link_with: static_library('bridge-ui', ui_sources, resources, dependencies: ui_needs),
  include_directories: '.',
  dependencies: ui_needs,
)
