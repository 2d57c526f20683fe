core_sources += files(
  'bridge-daily.c',
  'bridge-short-reasons.c',
  'bridge-sign-deck.c',
  'bridge-sign-draft.c',
  'bridge-sign-flaws.c',
  'bridge-sign-maker.c',
  'bridge-sign-walk.c',
)
