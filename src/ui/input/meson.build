input_sources = files(
  'bridge-controls.c',
  'bridge-input-guard.c',
  'bridge-keys.c',
  'bridge-paste.c',
)

input_needs = [pace_dep]
input_dep = declare_dependency(
  link_with: static_library('bridge-input', input_sources, dependencies: input_needs),
  include_directories: '.',
  dependencies: input_needs,
)
