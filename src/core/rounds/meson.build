core_sources += files(
  'bridge-challenges.c',
  'bridge-plain-round.c',
  'bridge-request.c',
  'bridge-riddle.c',
  'bridge-round-words.c',
  'bridge-round.c',
  'bridge-rounds.c',
  'bridge-run-words.c',
  'bridge-run.c',
)
