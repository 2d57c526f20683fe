board_sources = files(
  'bridge-animator.c',
  'bridge-board.c',
  'bridge-deck.c',
  'bridge-geometry.c',
  'bridge-pane.c',
  'bridge-scroll.c',
  'bridge-sweep.c',
)

board_needs = [scene_dep, input_dep]
board_dep = declare_dependency(
  link_with: static_library('bridge-board', board_sources, dependencies: board_needs),
  include_directories: '.',
  dependencies: board_needs,
)
