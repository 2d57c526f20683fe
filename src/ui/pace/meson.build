sources += files(
  'bridge-follower.c',
  'bridge-phase.c',
  'bridge-presenter.c',
)
