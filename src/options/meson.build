options_sources = files(
  'bridge-options.c',
)

options_dep = declare_dependency(
  link_with: static_library('bridge-options', options_sources, dependencies: [core_dep, config_dep]),
  include_directories: '.',
  dependencies: core_dep,
)
