# Quoted for the desktop entry's Exec line, which is unescaped twice.
program = (bindir / 'pavilion').replace('%', '%%')
foreach special : ['"', '`', '$']
  program = program.replace(special, '\\\\' + special)
endforeach

names = {
  'APP_ID': app_id,
  'APP_PATH': '/' + app_id.replace('.', '/'),
  'PROGRAM': '"' + program + '"',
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

# AppStream takes pictures only from the web, so without an address they are left in a comment.
pictures = get_option('screenshots_url')
metainfo = names + {
  'SCREENSHOTS_URL': pictures,
  'SCREENSHOTS_BEGIN': pictures == '' ? '<!--' : '',
  'SCREENSHOTS_END': pictures == '' ? '-->' : '',
}
i18n.merge_file(
  input: configure_file(input: 'pavilion.metainfo.xml.in', output: 'pavilion.metainfo.xml.in', configuration: metainfo),
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

i18n.merge_file(
  input: 'pavilion.mime.xml',
  output: app_id + '.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'mime/packages',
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

man6 = get_option('mandir') / 'man6'
configure_file(input: 'pbrain-pavilion.6.in', output: 'pbrain-pavilion.6', configuration: names, install_dir: man6)

# The program prints these from its own command line's definition, so they cannot fall behind it.
foreach document, place : {
  'man': [man6, 'pavilion.6'],
  'bash': [datadir / 'bash-completion/completions', 'pavilion'],
  'zsh': [datadir / 'zsh/site-functions', '_pavilion'],
  'fish': [datadir / 'fish/vendor_completions.d', 'pavilion.fish'],
}
  custom_target(
    document,
    output: place[1],
    # Through env, since Meson wants the first word to exist before anything is built.
    command: ['env', programs[0].full_path(), '--generate', document],
    depends: programs,
    capture: true,
    install: true,
    install_dir: place[0],
  )
endforeach
