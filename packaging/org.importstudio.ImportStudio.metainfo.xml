<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.importstudio.ImportStudio</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Import Studio</name>
  <summary>Keep database tables equal to the files that suppliers send</summary>
  <description>
    <p>
      Define an import over a live preview, run it by hand or on a schedule, and read what changed and which rows were
      bad. A load is all or nothing, a suspicious one is held for you, and an applied one can be undone.
    </p>
    <p>It reads CSV, fixed width, workbooks, JSON and XML, and loads into SQLite, PostgreSQL, MariaDB and MySQL.</p>
  </description>
  <launchable type="desktop-id">import-studio.desktop</launchable>
  <provides>
    <binary>import-studio</binary>
    <binary>import-studio-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
