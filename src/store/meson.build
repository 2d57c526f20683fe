store_sources = files(
  'bridge-clock.c',
  'bridge-events.c',
  'bridge-file.c',
  'bridge-game-file.c',
  'bridge-history-file.c',
  'bridge-history.c',
  'bridge-later.c',
  'bridge-lines.c',
  'bridge-paths.c',
  'bridge-problems.c',
  'bridge-recorder.c',
  'bridge-round-words.c',
  'bridge-save.c',
  'bridge-saver.c',
  'bridge-session.c',
  'bridge-store.c',
)

store_needs = [core_dep, config_dep, gio_dep]
store_dep = declare_dependency(
  link_with: static_library('bridge-store', store_sources, dependencies: store_needs),
  include_directories: '.',
  dependencies: store_needs,
)
