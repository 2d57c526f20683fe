sources += files(
  'bridge-controls.c',
  'bridge-input-guard.c',
  'bridge-keys.c',
  'bridge-paste.c',
  'bridge-shortcuts.c',
)
