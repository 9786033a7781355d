# The program has the catalogues within it. These targets check them, and update them.
i18n.gettext('pavilion', install: false)
