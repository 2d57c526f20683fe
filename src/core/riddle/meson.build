core_sources += files(
  'bridge-grades.c',
  'bridge-marks.c',
  'bridge-progress.c',
  'bridge-reasoner.c',
  'bridge-sign-kinds.c',
  'bridge-sign-lanes.c',
  'bridge-sign-look.c',
  'bridge-sign-words.c',
  'bridge-sign.c',
  'bridge-solver.c',
  'bridge-tally.c',
)
