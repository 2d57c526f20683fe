core_sources += files(
  'bridge-challenges.c',
  'bridge-kinds.c',
  'bridge-lesson-kind.c',
  'bridge-plain-kind.c',
  'bridge-request.c',
  'bridge-riddle-kind.c',
  'bridge-riddle-play.c',
  'bridge-riddle.c',
  'bridge-round.c',
  'bridge-run-kind.c',
  'bridge-run.c',
)
