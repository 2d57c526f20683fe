core_sources += files(
  'bridge-clock.c',
  'bridge-date.c',
  'bridge-error.c',
  'bridge-game.c',
  'bridge-maker.c',
  'bridge-map.c',
  'bridge-number-generator.c',
  'bridge-pane-look.c',
  'bridge-random-number-generator.c',
  'bridge-signal.c',
  'bridge.c',
)
