<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.domino_desktop.DominoDesktop</id>
  <name>Domino Desktop</name>
  {summaries}
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Play twenty games of dominoes, from Draw and Muggins to Mexican Train, against a
      computer that never peeks, or with others at one laptop. Lessons teach each game by sight.
    </p>
  </description>
  <launchable type="desktop-id">domino-desktop.desktop</launchable>
  <provides>
    <binary>domino-desktop</binary>
    {media_types}
  </provides>
  <content_rating type="oars-1.1"/>
  <releases><release version="{version}" date="{day}"/></releases>
</component>
