pace_sources = files(
  'bridge-metronome.c',
  'bridge-suspense.c',
)

pace_needs = [common_dep]
pace_dep = declare_dependency(
  link_with: static_library('bridge-pace', pace_sources, dependencies: pace_needs),
  include_directories: '.',
  dependencies: pace_needs,
)
