sound_sources = files(
  'bridge-player.c',
  'bridge-sample.c',
  'bridge-sounds.c',
)

sound_needs = [pace_dep, pulse_dep, sndfile_dep]
sound_dep = declare_dependency(
  link_with: static_library('bridge-sound', sound_sources, dependencies: sound_needs),
  include_directories: '.',
  dependencies: sound_needs,
)
