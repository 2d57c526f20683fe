sources += files(
  'bridge-events.c',
  'bridge-friend-words.c',
  'bridge-history.c',
  'bridge-lines.c',
  'bridge-merge.c',
  'bridge-records.c',
  'bridge-save.c',
  'bridge-ticket-words.c',
)
