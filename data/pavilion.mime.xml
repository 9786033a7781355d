<?xml version="1.0" encoding="UTF-8"?>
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
  <!-- Go shares the extension, so only the content decides. -->
  <mime-type type="application/x-gomoku-sgf">
    <comment>Gomoku game record</comment>
    <sub-class-of type="application/x-go-sgf"/>
    <generic-icon name="text-x-generic"/>
    <glob pattern="*.sgf" weight="40"/>
    <magic priority="80">
      <match type="string" offset="0:16" value="(;">
        <match type="string" offset="2:255" value="GM[4]"/>
      </match>
    </magic>
  </mime-type>
  <!-- Programmers' libraries share the extension. The content is looked at only if two types
       have the glob, and an older shared-mime-info gives it to none. -->
  <mime-type type="application/x-archive">
    <glob pattern="*.lib"/>
  </mime-type>
  <mime-type type="application/x-renlib">
    <comment>RenLib Library</comment>
    <generic-icon name="x-office-document"/>
    <glob pattern="*.lib" weight="40"/>
    <magic priority="80">
      <match type="string" offset="0" value="\xffRenLib\xff"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-renjunet+xml">
    <comment>RenjuNet database</comment>
    <sub-class-of type="application/xml"/>
    <generic-icon name="text-x-generic"/>
    <glob pattern="*.rif"/>
  </mime-type>
  <mime-type type="application/x-pavilion-player">
    <comment>Pavilion player</comment>
    <generic-icon name="package-x-generic"/>
    <glob pattern="*.pavilion-player"/>
    <magic>
      <match type="string" offset="0" value="Pavilion player "/>
    </magic>
  </mime-type>
  <mime-type type="application/x-pavilion-set">
    <comment>Pavilion set of problems</comment>
    <sub-class-of type="application/json"/>
    <generic-icon name="x-office-document"/>
    <glob pattern="*.pavilion-set"/>
    <magic priority="80">
      <match type="string" offset="0" value="{&quot;format&quot;:&quot;pavilion-set&quot;"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-pavilion-answers">
    <comment>Answers to a Pavilion set</comment>
    <sub-class-of type="application/json"/>
    <generic-icon name="x-office-document"/>
    <glob pattern="*.pavilion-answers"/>
    <magic priority="80">
      <match type="string" offset="0" value="{&quot;format&quot;:&quot;pavilion-answers&quot;"/>
    </magic>
  </mime-type>
</mime-info>
