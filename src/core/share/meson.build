core_sources += files(
  'bridge-chat.c',
  'bridge-code-finder.c',
  'bridge-code.c',
  'bridge-comparison.c',
  'bridge-message-reader.c',
  'bridge-message.c',
  'bridge-run-path.c',
  'bridge-symbols.c',
)
