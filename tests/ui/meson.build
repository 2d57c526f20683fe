scene_test_dep = declare_dependency(
  link_with: static_library(
    'test-harness',
    'harness/census.c',
    'harness/ear.c',
    'harness/habits.c',
    'harness/hands.c',
    'harness/scene.c',
    'harness/sight.c',
    'harness/signs.c',
    'harness/tour.c',
    dependencies: [robot_dep, ui_dep, dependency('gio-unix-2.0')],
  ),
  include_directories: 'harness',
  dependencies: [robot_dep, ui_dep],
)

ui_tests = {
  '.': ['coming-back', 'daily-habit', 'late-history', 'leaving', 'leftovers', 'monkey', 'released'],
  'board': ['layout', 'learning', 'marks', 'riddle', 'sweep'],
  'dialogs': ['dialogs', 'fall', 'friends', 'new-bridge', 'records', 'result'],
  'input': ['faults', 'keyboards'],
  'pace': ['memory-run', 'suspense'],
  'scene': ['art', 'contrast'],
  'sound': ['sounds'],
}
commands = {}
foreach folder, names : ui_tests
  foreach name : names
    source = folder / 'test-' + name + '.c'
    commands += {name: executable('test-' + name, source, dependencies: scene_test_dep)}
  endforeach
endforeach
commands += {'hangul': [files('input/with-ibus'), commands['keyboards']]}

# The longest start first, so that none is left to run alone at the end.
priorities = {'layout': 4, 'contrast': 2, 'faults': 2}
foreach name, command : commands
  test(
    name,
    isolate,
    args: [name == 'layout' ? '--display=3840x2160' : '--display', command],
    depends: game_files,
    env: test_env,
    priority: priorities.get(name, 1),
    protocol: 'tap',
    suite: 'ui',
    timeout: 1200,
  )
endforeach
