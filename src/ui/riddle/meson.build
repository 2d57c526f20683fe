sources += files(
  'bridge-mark-speech.c',
  'bridge-note.c',
  'bridge-pencil.c',
  'bridge-plate.c',
  'bridge-riddle-deck.c',
  'bridge-riddle-keys.c',
  'bridge-riddle-view.c',
  'bridge-sign-layout.c',
  'bridge-signboard.c',
  'bridge-trail.c',
)
