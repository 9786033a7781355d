<?xml version="1.0" encoding="UTF-8"?>
<!-- SGF is in every system's database already, as application/x-go-sgf. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gomoku-psq">
    <comment>Gomoku game record</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="text-x-generic"/>
    <glob pattern="*.psq"/>
    <magic>
      <match type="string" offset="0" value="Piskvorky "/>
    </magic>
  </mime-type>
</mime-info>
