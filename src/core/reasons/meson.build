core_sources += files(
  'bridge-booklet.c',
  'bridge-finder.c',
  'bridge-hint.c',
  'bridge-lending.c',
  'bridge-lesson-table.c',
  'bridge-lesson.c',
  'bridge-links.c',
  'bridge-reason-words.c',
  'bridge-reason.c',
  'bridge-refutation.c',
  'bridge-stretch.c',
  'bridge-walkthrough.c',
)
