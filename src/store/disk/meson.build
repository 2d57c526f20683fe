sources += files(
  'bridge-file.c',
  'bridge-game-file.c',
  'bridge-history-file.c',
  'bridge-problems.c',
  'bridge-sandbox.c',
  'bridge-turn.c',
)
