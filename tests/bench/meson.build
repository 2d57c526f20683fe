figures = files('figures.c')
benchmarks = []
foreach name, recipe : {
  'floor': [[], adwaita_dep],
  'inside': [figures, scene_test_dep],
  'launches': [figures, robot_dep],
  'make-history': [[], store_dep],
}
  benchmarks += executable(
    name,
    name + '.c',
    recipe[0],
    dependencies: recipe[1],
    build_by_default: false,
  )
endforeach
alias_target('benchmarks', benchmarks)
