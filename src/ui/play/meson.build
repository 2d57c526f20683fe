sources += files(
  'bridge-choices.c',
  'bridge-counter.c',
  'bridge-error-banner.c',
  'bridge-narration.c',
  'bridge-play-layout.c',
  'bridge-play-view.c',
  'bridge-tip.c',
  'bridge-toasts.c',
)
