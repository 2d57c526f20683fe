sources += files(
  'bridge-friend-words.c',
  'bridge-history.c',
  'bridge-lines.c',
  'bridge-merge.c',
  'bridge-records.c',
  'bridge-round-line.c',
  'bridge-save.c',
)
