core_sources += files(
  'bridge-challenge.c',
  'bridge-finish-words.c',
  'bridge-finish.c',
  'bridge-friend-book.c',
  'bridge-ledger.c',
  'bridge-luck.c',
  'bridge-score.c',
  'bridge-totals.c',
)
