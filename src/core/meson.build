core_sources = []
foreach part : ['rules', 'typed', 'riddle', 'reasons', 'making', 'records', 'share', 'rounds']
  subdir(part)
endforeach
sources += core_sources
