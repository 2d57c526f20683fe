sources += files(
  'bridge-note.c',
  'bridge-pencil.c',
  'bridge-plate.c',
  'bridge-riddle-deck.c',
  'bridge-riddle-view.c',
  'bridge-sign-layout.c',
  'bridge-signboard.c',
)
