scene_test_dep = declare_dependency(
  link_with: static_library(
    'test-harness',
    'harness/census.c',
    'harness/hands.c',
    'harness/scene.c',
    'harness/sight.c',
    'harness/tour.c',
    dependencies: [robot_dep, ui_dep],
  ),
  include_directories: 'harness',
  dependencies: [robot_dep, ui_dep],
)

ui_tests = {
  '.': ['coming-back', 'leftovers', 'monkey'],
  'board': ['layout'],
  'dialogs': ['dialogs'],
  'input': ['faults'],
  'scene': ['art', 'contrast'],
}
foreach folder, names : ui_tests
  foreach name : names
    test(
      name,
      isolate,
      args: [
        name == 'layout' ? '--display=3840x2160' : '--display',
        executable('test-' + name, folder / 'test-' + name + '.c', dependencies: scene_test_dep),
      ],
      depends: game_files,
      env: test_env,
      priority: 1,
      protocol: 'tap',
      suite: 'ui',
      timeout: 1200,
    )
  endforeach
endforeach
