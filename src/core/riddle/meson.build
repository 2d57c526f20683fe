core_sources += files(
  'bridge-marks.c',
  'bridge-progress.c',
  'bridge-reasoner.c',
  'bridge-sign-deck.c',
  'bridge-sign-draft.c',
  'bridge-sign-flaws.c',
  'bridge-sign-lanes.c',
  'bridge-sign-look.c',
  'bridge-sign-maker.c',
  'bridge-sign-words.c',
  'bridge-sign.c',
  'bridge-solver.c',
)
