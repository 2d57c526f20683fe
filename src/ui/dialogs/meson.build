dialogs_sources = files(
  'bridge-attempts-chart.c',
  'bridge-calendar-dialog.c',
  'bridge-daily-card.c',
  'bridge-dialog-content.c',
  'bridge-dialog-director.c',
  'bridge-dialog-factory.c',
  'bridge-dialog-stack.c',
  'bridge-fall-dialog.c',
  'bridge-game-row.c',
  'bridge-length-row.c',
  'bridge-map.c',
  'bridge-month.c',
  'bridge-new-bridge-dialog.c',
  'bridge-result-dialog.c',
  'bridge-result-texts.c',
  'bridge-run-result-dialog.c',
  'bridge-runs-chart.c',
  'bridge-statistics-dialog.c',
  'bridge-trails.c',
)

dialogs_needs = [board_dep, sound_dep]
dialogs_dep = declare_dependency(
  link_with: static_library('bridge-dialogs', dialogs_sources, dependencies: dialogs_needs),
  include_directories: '.',
  dependencies: dialogs_needs,
)
