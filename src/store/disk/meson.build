sources += files(
  'bridge-export-file.c',
  'bridge-file.c',
  'bridge-game-file.c',
  'bridge-history-file.c',
  'bridge-problems.c',
  'bridge-queue.c',
  'bridge-sandbox.c',
)
