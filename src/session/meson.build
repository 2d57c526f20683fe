sources += files(
  'bridge-answer.c',
  'bridge-days.c',
  'bridge-finish-list.c',
  'bridge-session.c',
  'bridge-standings.c',
  'bridge-waiting.c',
)
