sources += files(
  'bridge-days.c',
  'bridge-export.c',
  'bridge-finish-list.c',
  'bridge-import.c',
  'bridge-later.c',
  'bridge-paths.c',
  'bridge-recall.c',
  'bridge-runs.c',
  'bridge-session.c',
  'bridge-stakes.c',
  'bridge-store.c',
  'bridge-system-clock.c',
)
subdir('formats')
subdir('disk')
