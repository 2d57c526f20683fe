common_sources = files(
  'bridge-compat.c',
  'bridge-day-texts.c',
  'bridge-descriptions.c',
  'bridge-labels.c',
  'bridge-settings.c',
)
if adwaita_dep.version().version_compare('>= 1.5')
  common_sources += files('bridge-compat-current.c')
else
  common_sources += files('bridge-compat-old.c')
endif

common_needs = [adwaita_dep, gtk_dep, math_dep, config_dep, store_dep]
common_dep = declare_dependency(
  link_with: static_library('bridge-common', common_sources, dependencies: common_needs),
  include_directories: '.',
  dependencies: common_needs,
)
