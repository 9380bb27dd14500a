<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.parlor.games</id>
  <name>Parlor</name>
  <summary>A sliding puzzle, a jigsaw and the card game War</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Three classic games in one offline app, with no account and no ads. Every move is saved.</p>
    <ul>
      <li>A sliding puzzle in three sizes, with hints, par and a review of every game</li>
      <li>Jigsaws of 16 to 1,000 pieces, from the gallery or from your own photos</li>
      <li>War, in Classic, Speed and Casino modes</li>
      <li>A daily game of each, with a streak</li>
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
