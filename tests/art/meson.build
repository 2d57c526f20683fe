rsvg_dep = dependency('librsvg-2.0', version: '>= 2.52', required: false)

foreach name, needs : {'drawings': rsvg_dep, 'mosaic': ui_dep}
  if needs.found()
    test(
      name,
      isolate,
      args: [
        '--display',
        executable('test-' + name, 'test-' + name + '.c', dependencies: [ui_dep, needs]),
      ],
      env: test_env,
      protocol: 'tap',
      suite: 'art',
      timeout: 600,
    )
  else
    test(name, find_program('sh'), args: ['-c', 'echo "SKIP: no librsvg"; exit 77'], suite: 'art')
  endif
endforeach
