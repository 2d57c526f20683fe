store_sources = files(
  'bridge-disk.c',
  'bridge-file.c',
  'bridge-history.c',
  'bridge-lines.c',
  'bridge-paths.c',
  'bridge-problems.c',
  'bridge-round-words.c',
  'bridge-save.c',
  'bridge-session.c',
  'bridge-store.c',
)

store_dep = declare_dependency(
  link_with: static_library('bridge-store', store_sources, dependencies: [core_dep, config_dep]),
  include_directories: '.',
  dependencies: core_dep,
)
