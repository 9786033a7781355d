names = {
  'APP_ID': app_id,
  'APP_PATH': '/' + app_id.replace('.', '/'),
  'BINDIR': bindir,
  'VERSION': meson.project_version(),
}

i18n.merge_file(
  type: 'desktop',
  input: configure_file(input: 'pavilion.desktop.in', output: 'pavilion.desktop.in', configuration: names),
  output: app_id + '.desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

i18n.merge_file(
  input: configure_file(input: 'pavilion.metainfo.xml.in', output: 'pavilion.metainfo.xml.in', configuration: names),
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

configure_file(
  input: 'pavilion.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: names,
  install_dir: datadir / 'glib-2.0/schemas',
)

icons = datadir / 'icons/hicolor'
install_data('icons/app.svg', rename: app_id + '.svg', install_dir: icons / 'scalable/apps')
install_data('icons/app-symbolic.svg', rename: app_id + '-symbolic.svg', install_dir: icons / 'symbolic/apps')
