<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.parlor.games</id>
  <name>Parlor</name>
  <summary>[[listing-summary]]</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>[[listing-description]]</p>
    <ul>
      <li>[[listing-sliding]]</li>
      <li>[[listing-jigsaw]]</li>
      <li>[[listing-war]]</li>
      <li>[[listing-daily]]</li>
    </ul>
  </description>
  <launchable type="desktop-id">Parlor.desktop</launchable>
  <provides><binary>parlor</binary></provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1">
    <!-- Casino War bets points, never money. -->
    <content_attribute id="money-gambling">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="0.2.0" date="2026-12-29"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
