sources += files(
  'bridge-animator.c',
  'bridge-board.c',
  'bridge-deck.c',
  'bridge-geometry.c',
  'bridge-pane.c',
  'bridge-scroll.c',
  'bridge-sweep.c',
)
