project('pavilion', version: '0.3.0', license: 'MIT', meson_version: '>= 1.0')

i18n = import('i18n')
app_id = import('fs').read('data/app-id').strip()
prefix = get_option('prefix')
bindir = prefix / get_option('bindir')
datadir = prefix / get_option('datadir')

programs = custom_target(
  'programs',
  output: ['pavilion', 'pbrain-pavilion'],
  command: [
    files('build-aux/cargo-for-meson'),
    find_program('cargo'),
    meson.project_source_root(),
    get_option('profile'),
    '@OUTPUT@',
  ],
  # Cargo knows better than Meson what is out of date.
  build_always_stale: true,
  build_by_default: true,
  console: true,
  install: true,
  install_dir: bindir,
)

subdir('data')
subdir('po')

import('gnome').post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
