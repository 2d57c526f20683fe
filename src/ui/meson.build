sources += files(
  'bridge-actions.c',
  'bridge-application.c',
  'bridge-choices.c',
  'bridge-counter.c',
  'bridge-error-banner.c',
  'bridge-narration.c',
  'bridge-note.c',
  'bridge-play-layout.c',
  'bridge-play-view.c',
  'bridge-tip.c',
  'bridge-toasts.c',
  'bridge-window.c',
)
sources += gnome.compile_resources(
  'bridge-resources',
  resource_list,
  source_dir: ['.', '../../data'],
  c_name: 'bridge',
  extra_args: '--manual-register',
)
