i18n.gettext('pavilion', install: true)
