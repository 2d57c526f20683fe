ui_sources = files(
  'bridge-application.c',
  'bridge-art.c',
  'bridge-attempts-chart.c',
  'bridge-backdrop.c',
  'bridge-board.c',
  'bridge-compat.c',
  'bridge-controls.c',
  'bridge-deck.c',
  'bridge-dialog.c',
  'bridge-fall-dialog.c',
  'bridge-flow.c',
  'bridge-geometry.c',
  'bridge-input-guard.c',
  'bridge-keys.c',
  'bridge-labels.c',
  'bridge-length-dialog.c',
  'bridge-length-row.c',
  'bridge-map.c',
  'bridge-motion.c',
  'bridge-notice.c',
  'bridge-pane.c',
  'bridge-particles.c',
  'bridge-play-view.c',
  'bridge-result-dialog.c',
  'bridge-scenery.c',
  'bridge-settings.c',
  'bridge-sheet-stack.c',
  'bridge-sprite.c',
  'bridge-statistics-dialog.c',
  'bridge-toasts.c',
  'bridge-window.c',
  'bridge-words.c',
)

resources = gnome.compile_resources(
  'bridge-resources',
  resource_list,
  source_dir: ['.', '../../data'],
  c_name: 'bridge',
  extra_args: '--manual-register',
)

ui_needs = [adwaita_dep, gtk_dep, config_dep, store_dep, text_dep]
ui_dep = declare_dependency(
  link_with: static_library('bridge-ui', ui_sources, resources, dependencies: ui_needs),
  include_directories: '.',
  dependencies: ui_needs,
)
