sources += files(
  'bridge-export.c',
  'bridge-import.c',
  'bridge-paths.c',
  'bridge-store.c',
  'bridge-system-clock.c',
)
subdir('formats')
subdir('disk')
