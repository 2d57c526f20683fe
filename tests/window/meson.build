scene_dep = declare_dependency(
  link_with: static_library(
    'test-scene',
    'census.c',
    'hands.c',
    'scene.c',
    'sight.c',
    'tour.c',
    dependencies: [robot_dep, ui_dep],
  ),
  include_directories: '.',
  dependencies: [robot_dep, ui_dep, math_dep],
)

foreach name : ['coming-back', 'contrast', 'faults', 'flow', 'layout', 'leftovers', 'monkey']
  test(
    name,
    isolate,
    args: [
      name == 'layout' ? '--display=3840x2160' : '--display',
      executable('test-' + name, 'test-' + name + '.c', dependencies: scene_dep),
    ],
    depends: game_files,
    env: test_env,
    priority: 1,
    protocol: 'tap',
    suite: 'window',
    timeout: 1200,
  )
endforeach
