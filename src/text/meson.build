text_sources = files(
  'bridge-input-view.c',
  'bridge-output-view.c',
  'bridge-text-game.c',
)

text_dep = declare_dependency(
  link_with: static_library('bridge-text', text_sources, dependencies: [core_dep, config_dep]),
  include_directories: '.',
  dependencies: core_dep,
)
