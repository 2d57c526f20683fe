# gettext wants a catalogue in a folder of just this name.
pseudo_language = custom_target(
  input: '../../../../po/ko.po',
  output: meson.project_name() + '.mo',
  command: [find_program('../../make-pseudo-language'), '@INPUT@', '@OUTPUT@'],
)
