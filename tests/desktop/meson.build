player_needs = [robot_dep, config_dep, dependency('gio-unix-2.0')]
player_dep = declare_dependency(
  link_with: static_library(
    'test-player',
    'finger.c',
    'launch.c',
    'player.c',
    'reader.c',
    dependencies: player_needs,
  ),
  dependencies: player_needs,
)
executable('drive', 'drive.c', dependencies: player_dep)

foreach name : ['launches', 'screen-reader']
  test(
    name,
    isolate,
    args: ['--display', executable('test-' + name, 'test-' + name + '.c', dependencies: player_dep)],
    depends: game_files,
    env: test_env,
    priority: 3,
    protocol: 'tap',
    suite: 'desktop',
    timeout: 600,
  )
endforeach
