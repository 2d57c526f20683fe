scene_sources = files(
  'bridge-art.c',
  'bridge-backdrop.c',
  'bridge-motion.c',
  'bridge-particles.c',
  'bridge-pictures.c',
  'bridge-scenery.c',
  'bridge-sprite.c',
  'bridge-stage.c',
  'bridge-svg.c',
  'bridge-walker.c',
)

# Without the core: the scene knows nothing of the rules.
common_headers = declare_dependency(include_directories: '../common')
scene_needs = [common_headers, adwaita_dep, rsvg_dep, math_dep, config_dep]
scene_dep = declare_dependency(
  link_with: static_library('bridge-scene', scene_sources, dependencies: scene_needs),
  include_directories: '.',
  dependencies: scene_needs,
)
