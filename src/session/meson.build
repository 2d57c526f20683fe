sources += files(
  'bridge-days.c',
  'bridge-finish-list.c',
  'bridge-recall.c',
  'bridge-runs.c',
  'bridge-session.c',
  'bridge-stakes.c',
)
