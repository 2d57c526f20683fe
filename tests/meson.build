isolate = find_program('isolate')

test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'GSK_RENDERER': 'cairo',
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  'BRIDGE_CROSSING_LOCALEDIR': meson.project_build_root() / 'po',
  'BRIDGE_PROGRAM': program.full_path(),
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})
game_files = [program, compiled_schema, translations[0]]

common_needs = [store_dep, text_dep, dependency('gio-2.0')]
common_dep = declare_dependency(
  link_with: static_library(
    'test-common',
    'common/games.c',
    'common/program.c',
    'common/shelf.c',
    dependencies: common_needs,
  ),
  include_directories: 'common',
  dependencies: common_needs,
)

headless_tests = {
  'core': ['code', 'game', 'input', 'luck', 'maker', 'statistics'],
  'store': ['files', 'kills', 'mutation', 'session'],
  'text': ['text'],
}
foreach suite, names : headless_tests
  foreach name : names
    test(
      name,
      isolate,
      args: executable('test-' + name, suite / 'test-' + name + '.c', dependencies: common_dep),
      depends: game_files,
      env: test_env,
      protocol: 'tap',
      suite: suite,
      timeout: 600,
    )
  endforeach
endforeach

project_checks = {
  'catalogue': [],
  'desktop-files': [desktop_file, metainfo_file, schema_file],
  'limits': [],
}
foreach name, arguments : project_checks
  test(
    name,
    isolate,
    args: [files('project/test-' + name), arguments],
    depends: game_files,
    env: test_env,
    protocol: 'tap',
    suite: 'project',
  )
endforeach
