# A desktop entry's command is quoted twice over: as an argument, and as a key's value.
command = prefix / get_option('bindir') / meson.project_name()
quoted = command.replace('\\', '\\\\\\\\').replace('%', '%%')
foreach special : ['"', '`', '$']
  quoted = quoted.replace(special, '\\\\' + special)
endforeach
plain = command.replace('/', '_').replace('-', '_').replace('.', '_')

names = {
  'app_id': app_id,
  'app_path': app_path,
  'exec': plain == plain.underscorify() ? command : '"' + quoted + '"',
}

desktop_file = i18n.merge_file(
  input: configure_file(input: 'app.desktop.in.in', output: '@BASENAME@', configuration: names),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: configure_file(
    input: 'app.metainfo.xml.in.in',
    output: 'app.metainfo.xml.in',
    configuration: names,
  ),
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

schema_file = configure_file(
  input: 'app.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: names,
  install_dir: datadir / 'glib-2.0' / 'schemas',
)

# The game's own compiled copy lets it start from any prefix, and from a DESTDIR.
compiled_schema = custom_target(
  input: schema_file,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', meson.current_build_dir()],
  install: true,
  install_dir: datadir / meson.project_name(),
)

icon_dir = datadir / 'icons' / 'hicolor'
install_data('icons/app.svg', rename: app_id + '.svg', install_dir: icon_dir / 'scalable/apps')
install_data(
  'icons/app-symbolic.svg',
  rename: app_id + '-symbolic.svg',
  install_dir: icon_dir / 'symbolic/apps',
)

resource_list = configure_file(
  input: 'app.gresource.xml.in',
  output: '@BASENAME@',
  configuration: names,
)
