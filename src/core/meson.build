core_sources = []
foreach part : ['rules', 'typed', 'riddle', 'play', 'records', 'share', 'kinds']
  subdir(part)
endforeach
sources += core_sources
