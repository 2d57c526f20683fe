sources += files(
  'bridge-widgets.c',
  'bridge-day-texts.c',
  'bridge-descriptions.c',
  'bridge-labels.c',
  'bridge-settings.c',
)
if adwaita_dep.version().version_compare('>= 1.5')
  sources += files('bridge-compat-current.c')
else
  sources += files('bridge-compat-old.c')
endif
