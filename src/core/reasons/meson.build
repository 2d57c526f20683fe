core_sources += files(
  'bridge-hint-words.c',
  'bridge-hint.c',
  'bridge-lesson.c',
)
