sources += files(
  'bridge-day-texts.c',
  'bridge-descriptions.c',
  'bridge-labels.c',
  'bridge-later.c',
  'bridge-round-button.c',
  'bridge-settings.c',
  'bridge-speech.c',
  'bridge-widgets.c',
)
if adwaita_dep.version().version_compare('>= 1.5')
  sources += files('bridge-compat-current.c')
else
  sources += files('bridge-compat-old.c')
endif
