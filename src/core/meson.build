core_sources = files(
  'bridge-code-finder.c',
  'bridge-code.c',
  'bridge-date.c',
  'bridge-error.c',
  'bridge-game.c',
  'bridge-input.c',
  'bridge-luck.c',
  'bridge-maker.c',
  'bridge-message.c',
  'bridge-number-generator.c',
  'bridge-pane-look.c',
  'bridge-random-number-generator.c',
  'bridge-record.c',
  'bridge-report.c',
  'bridge-result.c',
  'bridge-round-begin.c',
  'bridge-round.c',
  'bridge-run.c',
  'bridge-score.c',
  'bridge-signal.c',
  'bridge-statistics.c',
  'bridge.c',
)

# GObject alone: GTK's headers are not on this library's include path.
core_needs = [gobject_dep, math_dep]
core_dep = declare_dependency(
  link_with: static_library('bridge-core', core_sources, dependencies: core_needs),
  include_directories: '.',
  dependencies: core_needs,
)
