# The solver, the maker of signs, and reasons.
riddle_test_dep = declare_dependency(
  link_with: static_library(
    'test-riddle',
    ['brute-force.c', 'checker.c', 'expert.c', 'notation.c'],
    dependencies: core_dep,
  ),
  dependencies: common_dep,
)

foreach name : ['riddle', 'reasons', 'pages', 'lessons', 'sign', 'solver', 'sign-maker', 'sign-format', 'week']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: riddle_test_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'riddle',
    timeout: 600,
  )
endforeach

executable('bench-signs', 'bench-signs.c', dependencies: common_dep, build_by_default: false)
