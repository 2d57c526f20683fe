isolate = find_program('isolate')

test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'GSK_RENDERER': 'cairo',
  'BRIDGE_CROSSING_SCHEMADIR': meson.project_build_root() / 'data',
  'BRIDGE_CROSSING_LOCALEDIR': meson.project_build_root() / 'po',
  'BRIDGE_BUILD_ROOT': meson.project_build_root(),
  'BRIDGE_PROGRAM': program.full_path(),
  # The libraries are not instrumented. Spoilt memory makes them crash if they use it once freed.
  'ASAN_OPTIONS': 'max_free_fill_size=4096',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})
# GDK would load a GL driver for nothing, and that leaks.
if gtk_dep.version().version_compare('>= 4.16')
  test_env.set('GDK_DISABLE', 'gl,vulkan')
else
  test_env.set('GDK_DEBUG', 'gl-disable')
endif

subdir('project/xx/LC_MESSAGES')
game_files = [program, compiled_schema, translations[0], pseudo_language]

common_needs = [session_dep, options_dep, text_dep]
common_dep = declare_dependency(
  link_with: static_library(
    'test-common',
    'common/games.c',
    'common/plays.c',
    'common/program.c',
    'common/scripted.c',
    'common/shelf.c',
    'common/stepped-clock.c',
    'common/wait.c',
    dependencies: common_needs,
  ),
  include_directories: 'common',
  dependencies: common_needs,
)

headless_tests = {
  'core': [
    'code',
    'comparison',
    'dates',
    'game',
    'input',
    'luck',
    'maker',
    'message',
    'round',
    'run',
    'run-code',
    'sharing',
    'statistics',
  ],
  'options': ['options'],
  'store': [
    'clock',
    'daily',
    'files',
    'friends',
    'homes',
    'kills',
    'kinds',
    'merge',
    'mutation',
    'session',
    'transfer',
  ],
  'text': ['text', 'text-riddle'],
}
# The slow ones start before the rest, along with the tests that have a window.
foreach suite, names : headless_tests
  foreach name : names
    test(
      name,
      isolate,
      args: executable('test-' + name, suite / 'test-' + name + '.c', dependencies: common_dep),
      depends: game_files,
      env: test_env,
      priority: name in ['kills', 'mutation', 'transfer'] ? 1 : 0,
      protocol: 'tap',
      suite: suite,
      timeout: 600,
    )
  endforeach
endforeach

subdir('riddle')

scripts = {
  'project/test-catalogue': [],
  'project/test-desktop-files': [desktop_file, metainfo_file, schema_file],
  'project/test-install-flatpak': [],
  'project/test-limits': [],
  'text/test-output': [],
}
foreach script, arguments : scripts
  test(
    script.split('/test-')[1],
    isolate,
    args: [files(script), arguments],
    depends: game_files,
    env: test_env,
    protocol: 'tap',
    suite: script.split('/')[0],
    timeout: 120,
  )
endforeach

# Players and packagers can build without XTest. Then the tests that need it report a skip.
robot_needs = [
  dependency('x11', required: false),
  dependency('xtst', required: false),
  dependency('gtk4-x11', required: false),
]
if robot_needs[0].found() and robot_needs[1].found() and robot_needs[2].found()
  robot_dep = declare_dependency(
    link_with: static_library('test-robot', 'common/robot.c', dependencies: [common_dep, robot_needs]),
    dependencies: [common_dep, robot_needs],
  )
  subdir('desktop')
  subdir('ui')
  subdir('bench')
else
  test('ui', find_program('sh'), args: ['-c', 'echo "SKIP: no XTest or X11"; exit 77'])
endif
