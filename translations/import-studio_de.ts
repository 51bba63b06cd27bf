<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>ChoiceControl</name>
    <message>
        <source>Not set</source>
        <translation>Nicht festgelegt</translation>
    </message>
</context>
<context>
    <name>ColumnsPage</name>
    <message>
        <source>Columns and key</source>
        <translation>Spalten und Schlüssel</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Detect again</source>
        <translation>Neu erkennen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>A computed column</source>
        <translation>Eine berechnete Spalte</translation>
    </message>
    <message>
        <source>A column from another header</source>
        <translation>Eine Spalte aus einem anderen Spaltenkopf</translation>
    </message>
    <message>
        <source>required</source>
        <translation>erforderlich</translation>
    </message>
    <message>
        <source>lookup</source>
        <translation>Zuordnung</translation>
    </message>
    <message>
        <source>There are no columns yet. Add one, or choose Detect again.</source>
        <translation>Es gibt noch keine Spalten. Fügen Sie eine hinzu oder wählen Sie „Neu erkennen“.</translation>
    </message>
    <message>
        <source>Type #3 for the third field.</source>
        <translation>Geben Sie #3 für das dritte Feld ein.</translation>
    </message>
    <message>
        <source>A constant</source>
        <translation>Eine Konstante</translation>
    </message>
    <message>
        <source>Refers to</source>
        <translation>Verweist auf</translation>
    </message>
    <message>
        <source>The sheet&apos;s name</source>
        <translation>Blattname</translation>
    </message>
    <message>
        <source>The file&apos;s name</source>
        <translation>Dateiname</translation>
    </message>
    <message>
        <source>The sample has no such header. Type another, or choose Map onto its columns on the Target page.</source>
        <translation>Die Beispieldatei hat keinen solchen Spaltenkopf. Geben Sie einen anderen ein oder wählen Sie auf der Seite „Ziel“ „Auf ihre Spalten abbilden“.</translation>
    </message>
</context>
<context>
    <name>FormatPage</name>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Click where a field starts; click there again to take the break away.</source>
        <translation>Klicken Sie dorthin, wo ein Feld beginnt; ein weiterer Klick entfernt die Trennung.</translation>
    </message>
    <message>
        <source>set</source>
        <translation>festgelegt</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>detected: %1</source>
        <translation>erkannt: %1</translation>
    </message>
    <message>
        <source>Unless it is set, the file&apos;s content decides.</source>
        <translation>Ohne Angabe entscheidet der Inhalt der Datei.</translation>
    </message>
</context>
<context>
    <name>LineControl</name>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>%1: on</source>
        <translation>%1: ein</translation>
    </message>
</context>
<context>
    <name>LookupsPage</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>No lookups or existences yet.</source>
        <translation>Noch keine Zuordnungen oder Wertemengen.</translation>
    </message>
    <message>
        <source>Lookup</source>
        <translation>Zuordnung</translation>
    </message>
    <message>
        <source>Existence</source>
        <translation>Wertemenge</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>With values typed in here</source>
        <translation>Mit hier eingegebenen Werten</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>Aus einer Datei</translation>
    </message>
    <message>
        <source>From an SQL query</source>
        <translation>Aus einer SQL-Abfrage</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(ohne Namen)</translation>
    </message>
    <message>
        <source>lookup</source>
        <translation>Zuordnung</translation>
    </message>
    <message>
        <source>existence</source>
        <translation>Wertemenge</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Lookups and existences</source>
        <translation>Zuordnungen und Wertemengen</translation>
    </message>
</context>
<context>
    <name>OrderedListControl</name>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
</context>
<context>
    <name>PieceButton</name>
    <message>
        <source>Pick sheets</source>
        <translation>Blätter wählen</translation>
    </message>
    <message>
        <source>Pick files in the archive</source>
        <translation>Dateien im Archiv wählen</translation>
    </message>
    <message>
        <source>The first that has the headers</source>
        <translation>Das erste mit den Spaltenköpfen</translation>
    </message>
    <message>
        <source>All visible sheets</source>
        <translation>Alle sichtbaren Blätter</translation>
    </message>
    <message>
        <source>All %1 files, as one</source>
        <translation>Alle %1 Dateien als eine</translation>
    </message>
</context>
<context>
    <name>ScheduleSummary</name>
    <message>
        <source>The schedule is not complete.</source>
        <translation>Der Zeitplan ist unvollständig.</translation>
    </message>
    <message>
        <source>It is paused, so it does not run.</source>
        <translation>Er ist pausiert und wird daher nicht ausgeführt.</translation>
    </message>
    <message>
        <source>Next runs, in this machine&apos;s time: %1</source>
        <translation>Nächste Läufe, in der Zeit dieses Rechners: %1</translation>
    </message>
    <message>
        <source>It takes %1 from %2; the Source page sets both.</source>
        <translation>Er nimmt %1 aus %2; beides legt die Seite „Quelle“ fest.</translation>
    </message>
</context>
<context>
    <name>SharedColumns</name>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>A column that is added here is a column of every import.</source>
        <translation>Eine hier hinzugefügte Spalte gehört zu jedem Import.</translation>
    </message>
</context>
<context>
    <name>SharedFileDialog</name>
    <message>
        <source>The file cannot be read.</source>
        <translation>Die Datei kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The file was edited elsewhere since you opened it.</source>
        <translation>Die Datei wurde seit dem Öffnen anderswo bearbeitet.</translation>
    </message>
    <message>
        <source>It was not saved.</source>
        <translation>Sie wurde nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>StepsControl</name>
    <message>
        <source>Define…</source>
        <translation>Definieren…</translation>
    </message>
</context>
<context>
    <name>TableControl</name>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Add, e.g. %1</source>
        <translation>Hinzufügen, z. B. %1</translation>
    </message>
    <message>
        <source>As the column&apos;s name</source>
        <translation>Wie der Spaltenname</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>This code is already above, so this row does not count.</source>
        <translation>Dieser Code steht schon weiter oben, daher zählt diese Zeile nicht.</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
</context>
<context>
    <name>TableStatus</name>
    <message>
        <source>Asking the database…</source>
        <translation>Datenbank wird abgefragt…</translation>
    </message>
    <message>
        <source>The database cannot be reached.</source>
        <translation>Die Datenbank ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>Without a table, the file is only pre-processed and handed on.</source>
        <translation>Ohne Tabelle wird die Datei nur vorverarbeitet und weitergegeben.</translation>
    </message>
    <message>
        <source>A load would fail.</source>
        <translation>Ein Ladelauf würde fehlschlagen.</translation>
    </message>
    <message>
        <source>This table does not exist yet. The first applied load creates it.</source>
        <translation>Diese Tabelle existiert noch nicht. Der erste übernommene Ladelauf legt sie an.</translation>
    </message>
    <message>
        <source>This table exists, and fits the columns.</source>
        <translation>Diese Tabelle existiert und passt zu den Spalten.</translation>
    </message>
    <message>
        <source>This table exists. The next load adds the columns that it lacks.</source>
        <translation>Diese Tabelle existiert. Der nächste Ladelauf ergänzt die fehlenden Spalten.</translation>
    </message>
    <message>
        <source>Show the SQL</source>
        <translation>SQL anzeigen</translation>
    </message>
    <message>
        <source>Map onto its columns</source>
        <translation>Auf ihre Spalten abbilden</translation>
    </message>
    <message>
        <source>What the next load would run</source>
        <translation>Was der nächste Ladelauf ausführen würde</translation>
    </message>
    <message>
        <source>Use a new table</source>
        <translation>Neue Tabelle verwenden</translation>
    </message>
    <message>
        <source>The next load creates %1, and %2 stays as it is.</source>
        <translation>Der nächste Ladelauf legt %1 an; %2 bleibt unverändert.</translation>
    </message>
    <message>
        <source>Suggests a header for each of its columns, and takes the types and the key from it</source>
        <translation>Schlägt für jede ihrer Spalten einen Spaltenkopf vor und übernimmt ihre Typen und ihren Schlüssel</translation>
    </message>
    <message>
        <source>The load also creates the history table, or the columns that it lacks.</source>
        <translation>Der Ladelauf legt auch die Verlaufstabelle oder deren fehlende Spalten an.</translation>
    </message>
    <message>
        <source>A table or a column is missing, and this import may not create any.</source>
        <translation>Eine Tabelle oder Spalte fehlt, und dieser Import darf keine anlegen.</translation>
    </message>
    <message>
        <source>It is in a SQLite file, so only this seat can run the import.</source>
        <translation>Sie liegt in einer SQLite-Datei; der Import lässt sich daher nur an diesem Arbeitsplatz ausführen.</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Keeps database tables equal to the files that suppliers send.</source>
        <translation>Hält Datenbanktabellen auf dem Stand der Dateien, die Lieferanten senden.</translation>
    </message>
    <message>
        <source>The folder of imports and history. Default: %1</source>
        <translation>Der Ordner für Importe und Verlauf. Standard: %1</translation>
    </message>
    <message>
        <source>Open the demo, or put it into the empty workspace given.</source>
        <translation>Die Demo öffnen oder im angegebenen leeren Arbeitsbereich anlegen.</translation>
    </message>
    <message>
        <source>A file that Import Studio stored is damaged.</source>
        <translation>Eine von Import Studio gespeicherte Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>The file is cut off.</source>
        <translation>Die Datei ist abgeschnitten.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1).</source>
        <translation>Dies ist kein gültiges JSON (%1).</translation>
    </message>
    <message>
        <source>This must be a JSON object, in braces.</source>
        <translation>Dies muss ein JSON-Objekt in geschweiften Klammern sein.</translation>
    </message>
    <message>
        <source>%1 appears twice.</source>
        <translation>%1 kommt zweimal vor.</translation>
    </message>
    <message>
        <source>This must be one SQL statement.</source>
        <translation>Dies muss genau eine SQL-Anweisung sein.</translation>
    </message>
    <message>
        <source>This must be a query that only reads.</source>
        <translation>Dies muss eine rein lesende Abfrage sein.</translation>
    </message>
    <message>
        <source>This SQL runs inside the load&apos;s transaction, and must not begin or end one.</source>
        <translation>Dieses SQL läuft in der Transaktion des Ladelaufs und darf keine beginnen oder beenden.</translation>
    </message>
    <message>
        <source>The parameter %1 has no value here.</source>
        <translation>Der Parameter %1 hat hier keinen Wert.</translation>
    </message>
    <message>
        <source>Another program is using it; try again when it is done.</source>
        <translation>Ein anderes Programm greift darauf zu; versuchen Sie es danach erneut.</translation>
    </message>
    <message>
        <source>Free some disk space.</source>
        <translation>Geben Sie Speicherplatz frei.</translation>
    </message>
    <message>
        <source>Check that the file and its folder can be written.</source>
        <translation>Prüfen Sie, ob die Datei und ihr Ordner beschreibbar sind.</translation>
    </message>
    <message>
        <source>The file is damaged; restore it from a backup.</source>
        <translation>Die Datei ist beschädigt; stellen Sie sie aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>Writing the delta</source>
        <translation>Delta wird geschrieben</translation>
    </message>
    <message>
        <source>The new file has the header %1, so it is a delta already.</source>
        <translation>Die neue Datei hat den Spaltenkopf %1, ist also bereits ein Delta.</translation>
    </message>
    <message>
        <source>The statistics must be a header and a row of five counts.</source>
        <translation>Die Statistik muss aus einer Kopfzeile und einer Zeile mit fünf Zahlen bestehen.</translation>
    </message>
    <message>
        <source>The key header %1 appears twice. The file has %2.</source>
        <translation>Der Schlüssel-Spaltenkopf %1 kommt zweimal vor. Die Datei hat %2.</translation>
    </message>
    <message>
        <source>The key header %1 is missing. The file has %2.</source>
        <translation>Der Schlüssel-Spaltenkopf %1 fehlt. Die Datei hat %2.</translation>
    </message>
    <message>
        <source>The file changed while it was being read.</source>
        <translation>Die Datei hat sich während des Lesens geändert.</translation>
    </message>
    <message>
        <source>Neither file has %1 to ignore. They have %2.</source>
        <translation>%1 soll ignoriert werden, kommt aber in keiner der Dateien vor. Sie haben %2.</translation>
    </message>
    <message>
        <source>Comparing the files</source>
        <translation>Dateien werden verglichen</translation>
    </message>
    <message>
        <source>Collecting the differences</source>
        <translation>Unterschiede werden gesammelt</translation>
    </message>
    <message>
        <source>The key %1 is on line %2, and again on line %3.</source>
        <translation>Der Schlüssel %1 steht in Zeile %2 und erneut in Zeile %3.</translation>
    </message>
    <message>
        <source>Name the key: the headers that tell one row from another.</source>
        <translation>Geben Sie den Schlüssel an: die Spaltenköpfe, die eine Zeile eindeutig bestimmen.</translation>
    </message>
    <message>
        <source>This is one of the files to compare. Choose another name.</source>
        <translation>Dies ist eine der zu vergleichenden Dateien. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is for columns of type %2, and %3 is of type %4.</source>
        <translation>%1 gilt für Spalten vom Typ %2, %3 ist aber vom Typ %4.</translation>
    </message>
    <message>
        <source>A column has &quot;from&quot; or &quot;expression&quot;, not both.</source>
        <translation>Eine Spalte hat &quot;from&quot; oder &quot;expression&quot;, nicht beides.</translation>
    </message>
    <message>
        <source>&quot;round&quot; needs an integer column, or a decimal one with a &quot;scale&quot;.</source>
        <translation>&quot;round&quot; erfordert eine Ganzzahlspalte oder eine Dezimalspalte mit &quot;scale&quot;.</translation>
    </message>
    <message>
        <source>Fails the test %1</source>
        <translation>Besteht die Prüfung %1 nicht</translation>
    </message>
    <message>
        <source>Mode %1 needs a &quot;key&quot;: the columns that tell one row from another.</source>
        <translation>Der Modus %1 erfordert &quot;key&quot;: die Spalten, die eine Zeile eindeutig bestimmen.</translation>
    </message>
    <message>
        <source>Mode %1 has no &quot;key&quot;. Remove it, or choose another mode.</source>
        <translation>Im Modus %1 gibt es kein &quot;key&quot;. Entfernen Sie es oder wählen Sie einen anderen Modus.</translation>
    </message>
    <message>
        <source>%1 is not one of the columns.</source>
        <translation>%1 ist keine der Spalten.</translation>
    </message>
    <message>
        <source>Two columns are named %1.</source>
        <translation>Zwei Spalten heißen %1.</translation>
    </message>
    <message>
        <source>%1 is a mapped column; choose another name.</source>
        <translation>%1 ist eine abgebildete Spalte; wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>&quot;markDeleted&quot; needs a mode with a key.</source>
        <translation>&quot;markDeleted&quot; erfordert einen Modus mit Schlüssel.</translation>
    </message>
    <message>
        <source>%1 needs the whole file, so it cannot be used in mode delta.</source>
        <translation>%1 benötigt die ganze Datei und ist daher im Modus delta nicht verwendbar.</translation>
    </message>
    <message>
        <source>&quot;table&quot; is required, unless the entry has &quot;preProcessors&quot; and at most a &quot;pattern&quot; and a &quot;format&quot; besides.</source>
        <translation>&quot;table&quot; ist erforderlich, außer der Eintrag hat &quot;preProcessors&quot; und daneben höchstens &quot;pattern&quot; und &quot;format&quot;.</translation>
    </message>
    <message>
        <source>%1 must be a file&apos;s name, such as *.csv. Its folder is &quot;source.folder&quot;.</source>
        <translation>%1 muss ein Dateiname sein, etwa *.csv. Der Ordner steht in &quot;source.folder&quot;.</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>%1 ist erforderlich.</translation>
    </message>
    <message>
        <source>%1 needs exactly one of &quot;values&quot;, &quot;sql&quot; and &quot;file&quot;.</source>
        <translation>%1 erfordert genau eine der Angaben &quot;values&quot;, &quot;sql&quot; und &quot;file&quot;.</translation>
    </message>
    <message>
        <source>Two files load %1. Give each its own table, or its own import.</source>
        <translation>Zwei Dateien laden in %1. Geben Sie jeder eine eigene Tabelle oder einen eigenen Import.</translation>
    </message>
    <message>
        <source>Version %1 needs a newer Import Studio; this one reads version %2.</source>
        <translation>Version %1 erfordert ein neueres Import Studio; dieses liest Version %2.</translation>
    </message>
    <message>
        <source>%1 cannot be a name. Use up to 80 characters, none of / \ : * ? &quot; &lt; &gt; |, and no dot or space at either end.</source>
        <translation>%1 ist als Name nicht zulässig. Verwenden Sie bis zu 80 Zeichen, keines von / \ : * ? &quot; &lt; &gt; | und weder Punkt noch Leerzeichen am Anfang oder Ende.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>%1 is not a time from 00:00 to 23:59.</source>
        <translation>%1 ist keine Uhrzeit von 00:00 bis 23:59.</translation>
    </message>
    <message>
        <source>Name at least one day, or leave &quot;days&quot; out for every day.</source>
        <translation>Geben Sie mindestens einen Tag an oder lassen Sie &quot;days&quot; weg, um alle Tage zu wählen.</translation>
    </message>
    <message>
        <source>%1 must be one of %2.</source>
        <translation>%1 muss einer dieser Werte sein: %2.</translation>
    </message>
    <message>
        <source>%1 is not a time zone such as Europe/Berlin.</source>
        <translation>%1 ist keine Zeitzone wie Europe/Berlin.</translation>
    </message>
    <message>
        <source>A schedule of type %1 has no %2.</source>
        <translation>Bei einem Zeitplan vom Typ %1 gibt es %2 nicht.</translation>
    </message>
    <message>
        <source>A schedule of type %1 needs %2.</source>
        <translation>Ein Zeitplan vom Typ %1 erfordert %2.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Where the files arrive. By default, inbox/ and the import&apos;s name.</source>
        <translation>Wo die Dateien eintreffen. Standard: inbox/ und der Name des Imports.</translation>
    </message>
    <message>
        <source>Seconds to settle</source>
        <translation>Wartezeit in Sekunden</translation>
    </message>
    <message>
        <source>A file is taken once it has not changed for this long.</source>
        <translation>Eine Datei wird abgeholt, sobald sie so lange unverändert war.</translation>
    </message>
    <message>
        <source>Late after hours</source>
        <translation>Überfällig nach Stunden</translation>
    </message>
    <message>
        <source>The import is late when no load has been applied for this long.</source>
        <translation>Der Import ist überfällig, wenn so lange kein Ladelauf übernommen wurde.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ausführung</translation>
    </message>
    <message>
        <source>By hand, when a file arrives, by the clock, or after another import.</source>
        <translation>Manuell, bei Dateieingang, zeitgesteuert oder nach einem anderen Import.</translation>
    </message>
    <message>
        <source>Minutes apart</source>
        <translation>Abstand in Minuten</translation>
    </message>
    <message>
        <source>Counted each day from midnight, or from the start of &quot;between&quot;.</source>
        <translation>Täglich ab Mitternacht oder ab dem Beginn von &quot;between&quot; gezählt.</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Zwischen</translation>
    </message>
    <message>
        <source>Two times of day: the first run, and the latest that a run may start.</source>
        <translation>Zwei Uhrzeiten: der erste Lauf und der späteste Start eines Laufs.</translation>
    </message>
    <message>
        <source>Day of the month</source>
        <translation>Tag des Monats</translation>
    </message>
    <message>
        <source>A day past the month&apos;s end means its last day.</source>
        <translation>Ein Tag nach Monatsende steht für den letzten Tag.</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Um</translation>
    </message>
    <message>
        <source>The time of day.</source>
        <translation>Die Uhrzeit.</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>The days of the week. By default, all of them.</source>
        <translation>Die Wochentage. Standard: alle.</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Zeitzone</translation>
    </message>
    <message>
        <source>By default, the machine&apos;s.</source>
        <translation>Standard: die des Rechners.</translation>
    </message>
    <message>
        <source>After import</source>
        <translation>Nach Import</translation>
    </message>
    <message>
        <source>This one starts when a load of that one is applied.</source>
        <translation>Dieser Import startet, wenn ein Ladelauf des anderen übernommen wird.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Where a run finds its files. A file that is taken moves to archive/.</source>
        <translation>Wo ein Lauf seine Dateien findet. Abgeholte Dateien werden nach archive/ verschoben.</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Zeitplan</translation>
    </message>
    <message>
        <source>When the import runs by itself.</source>
        <translation>Wann der Import automatisch läuft.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Stops the schedule. The import can still be run by hand.</source>
        <translation>Setzt den Zeitplan aus. Der Import lässt sich weiterhin manuell ausführen.</translation>
    </message>
    <message>
        <source>Days to keep</source>
        <translation>Aufbewahrung in Tagen</translation>
    </message>
    <message>
        <source>Older loads and archived files are removed, but never the latest applied load or one that waits.</source>
        <translation>Ältere Ladeläufe und archivierte Dateien werden entfernt, aber nie der zuletzt übernommene oder ein wartender Ladelauf.</translation>
    </message>
    <message>
        <source>On a problem, run</source>
        <translation>Bei Problemen ausführen</translation>
    </message>
    <message>
        <source>A program and its arguments, run without a shell. It gets the load as JSON on standard input when a load fails or is held, or the import turns late.</source>
        <translation>Ein Programm mit Argumenten, ohne Shell ausgeführt. Es erhält den Ladelauf als JSON über die Standardeingabe, wenn ein Ladelauf fehlschlägt oder angehalten wird oder der Import überfällig wird.</translation>
    </message>
    <message>
        <source>&quot;between&quot; takes two times, such as 06:00 and 18:00.</source>
        <translation>&quot;between&quot; erwartet zwei Uhrzeiten, etwa 06:00 und 18:00.</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>The version of this file&apos;s format.</source>
        <translation>Die Formatversion dieser Datei.</translation>
    </message>
    <message>
        <source>Must hold</source>
        <translation>Muss gelten</translation>
    </message>
    <message>
        <source>An SQL condition. It fails only when false, so an empty value passes.</source>
        <translation>Eine SQL-Bedingung. Sie schlägt nur fehl, wenn sie falsch ist; ein leerer Wert besteht also.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>What a row that fails is told.</source>
        <translation>Die Meldung für eine Zeile, die nicht besteht.</translation>
    </message>
    <message>
        <source>Price must be positive</source>
        <translation>Preis muss positiv sein</translation>
    </message>
    <message>
        <source>Lookups</source>
        <translation>Zuordnungen</translation>
    </message>
    <message>
        <source>Existences</source>
        <translation>Wertemengen</translation>
    </message>
    <message>
        <source>Turn codes into values, in a column or with lookup(&apos;NAME&apos;, x).</source>
        <translation>Wandeln Codes in Werte um, in einer Spalte oder mit lookup(&apos;NAME&apos;, x).</translation>
    </message>
    <message>
        <source>Sets of values, tested with known(&apos;NAME&apos;, x).</source>
        <translation>Mengen von Werten, geprüft mit known(&apos;NAME&apos;, x).</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>How columns and expressions refer to it.</source>
        <translation>Unter diesem Namen verweisen Spalten und Ausdrücke darauf.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Letter case is ignored.</source>
        <translation>Groß- und Kleinschreibung wird ignoriert.</translation>
    </message>
    <message>
        <source>SQL query</source>
        <translation>SQL-Abfrage</translation>
    </message>
    <message>
        <source>Runs on the import&apos;s connection, before the load writes anything.</source>
        <translation>Läuft über die Verbindung des Imports, bevor der Ladelauf etwas schreibt.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Codes and values in two columns, under a header.</source>
        <translation>Codes und Werte in zwei Spalten, unter einer Kopfzeile.</translation>
    </message>
    <message>
        <source>Values in the first column, under a header.</source>
        <translation>Werte in der ersten Spalte, unter einem Spaltenkopf.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>How the file is read.</source>
        <translation>Wie die Datei gelesen wird.</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>The database. &quot;local&quot; is the workspace&apos;s own data.db.</source>
        <translation>Die Datenbank. &quot;local&quot; ist die data.db des Arbeitsbereichs.</translation>
    </message>
    <message>
        <source>Post-processors</source>
        <translation>Nachverarbeitung</translation>
    </message>
    <message>
        <source>Run in order, once the rows of all files are written.</source>
        <translation>Läuft der Reihe nach, sobald die Zeilen aller Dateien geschrieben sind.</translation>
    </message>
    <message>
        <source>The column&apos;s name in the table and in expressions.</source>
        <translation>Der Name der Spalte in der Tabelle und in Ausdrücken.</translation>
    </message>
    <message>
        <source>From header</source>
        <translation>Aus Spaltenkopf</translation>
    </message>
    <message>
        <source>The file&apos;s header; or several, of which the first present counts; or a position from 1. By default, the column&apos;s name.</source>
        <translation>Der Spaltenkopf in der Datei; oder mehrere, von denen der erste vorhandene zählt; oder eine Position ab 1. Standard: der Spaltenname.</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Ausdruck</translation>
    </message>
    <message>
        <source>Computes the value from earlier columns, or from raw.&quot;Header&quot;.</source>
        <translation>Berechnet den Wert aus vorherigen Spalten oder aus raw.&quot;Spaltenkopf&quot;.</translation>
    </message>
    <message>
        <source>A value that does not fit makes a bad row.</source>
        <translation>Ein unpassender Wert macht die Zeile fehlerhaft.</translation>
    </message>
    <message>
        <source>Decimal places</source>
        <translation>Nachkommastellen</translation>
    </message>
    <message>
        <source>The most digits after the separator.</source>
        <translation>Die Höchstzahl der Ziffern nach dem Trennzeichen.</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Round half away from zero instead of rejecting.</source>
        <translation>Kaufmännisch runden statt abweisen.</translation>
    </message>
    <message>
        <source>Date format</source>
        <translation>Datumsformat</translation>
    </message>
    <message>
        <source>One or more Qt patterns; &quot;excel&quot; reads day serials. ISO dates are always read.</source>
        <translation>Ein oder mehrere Qt-Muster; &quot;excel&quot; liest fortlaufende Tageszahlen. ISO-Datumswerte werden immer gelesen.</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Erforderlich</translation>
    </message>
    <message>
        <source>An empty value makes a bad row.</source>
        <translation>Ein leerer Wert macht die Zeile fehlerhaft.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standardwert</translation>
    </message>
    <message>
        <source>Stands in for an empty value.</source>
        <translation>Ersetzt einen leeren Wert.</translation>
    </message>
    <message>
        <source>Trim spaces</source>
        <translation>Leerraum entfernen</translation>
    </message>
    <message>
        <source>Take white space off both ends.</source>
        <translation>Leerraum am Anfang und Ende entfernen.</translation>
    </message>
    <message>
        <source>Read as empty</source>
        <translation>Als leer lesen</translation>
    </message>
    <message>
        <source>Placeholders that mean no value.</source>
        <translation>Platzhalter, die für „kein Wert“ stehen.</translation>
    </message>
    <message>
        <source>Strip</source>
        <translation>Abschneiden</translation>
    </message>
    <message>
        <source>Symbols and units to take off either end.</source>
        <translation>Symbole und Einheiten, die am Anfang oder Ende entfernt werden.</translation>
    </message>
    <message>
        <source>Lookup</source>
        <translation>Zuordnung</translation>
    </message>
    <message>
        <source>Replaces the value with its entry in this lookup.</source>
        <translation>Ersetzt den Wert durch seinen Eintrag in dieser Zuordnung.</translation>
    </message>
    <message>
        <source>If not in the lookup</source>
        <translation>Falls nicht in der Zuordnung</translation>
    </message>
    <message>
        <source>Make the row bad, keep the value, or store NULL.</source>
        <translation>Die Zeile als fehlerhaft werten, den Wert behalten oder NULL speichern.</translation>
    </message>
    <message>
        <source>File name pattern</source>
        <translation>Dateinamensmuster</translation>
    </message>
    <message>
        <source>Which files belong here; * stands for anything.</source>
        <translation>Welche Dateien hierher gehören; * steht für Beliebiges.</translation>
    </message>
    <message>
        <source>Pre-processing classes</source>
        <translation>Vorverarbeitungsklassen</translation>
    </message>
    <message>
        <source>Run in order before the file is read. Each takes a file and returns one.</source>
        <translation>Laufen der Reihe nach, bevor die Datei gelesen wird. Jede erhält eine Datei und gibt eine zurück.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Created if it is absent. Its other columns are left alone. Without one, the file is only pre-processed and handed on.</source>
        <translation>Wird angelegt, falls sie fehlt. Ihre übrigen Spalten bleiben unberührt. Ohne Tabelle wird die Datei nur vorverarbeitet und weitergegeben.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>The columns that tell one row from another.</source>
        <translation>Die Spalten, die eine Zeile eindeutig bestimmen.</translation>
    </message>
    <message>
        <source>Rows that share a key</source>
        <translation>Zeilen mit gleichem Schlüssel</translation>
    </message>
    <message>
        <source>If they differ: all are bad, or the first or the last wins.</source>
        <translation>Bei Abweichungen: Alle sind fehlerhaft, oder die erste oder die letzte gilt.</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Geltungsbereich</translation>
    </message>
    <message>
        <source>An SQL condition. Only rows that meet it can be deleted, or count for the guards.</source>
        <translation>Eine SQL-Bedingung. Nur Zeilen, die sie erfüllen, können gelöscht werden oder zählen für die Schutzregeln.</translation>
    </message>
    <message>
        <source>Mark deletes in</source>
        <translation>Löschungen markieren in</translation>
    </message>
    <message>
        <source>A column that gets the load&apos;s time, instead of the row being deleted.</source>
        <translation>Eine Spalte, die den Zeitpunkt des Ladelaufs erhält, statt dass die Zeile gelöscht wird.</translation>
    </message>
    <message>
        <source>Status header</source>
        <translation>Status-Spaltenkopf</translation>
    </message>
    <message>
        <source>In mode delta, the field where &quot;removed&quot; deletes a key.</source>
        <translation>Im Modus delta das Feld, in dem &quot;removed&quot; einen Schlüssel löscht.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>What the table gets from the file.</source>
        <translation>Was die Tabelle aus der Datei erhält.</translation>
    </message>
    <message>
        <source>Manipulators</source>
        <translation>Manipulatoren</translation>
    </message>
    <message>
        <source>Filter or reshape rows, in order, before any test.</source>
        <translation>Filtern Zeilen oder formen sie um, der Reihe nach und vor jeder Prüfung.</translation>
    </message>
    <message>
        <source>Litmus tests</source>
        <translation>Pflichtprüfungen</translation>
    </message>
    <message>
        <source>The first test that fails makes the row bad.</source>
        <translation>Die erste nicht bestandene Prüfung macht die Zeile fehlerhaft.</translation>
    </message>
    <message>
        <source>Warning tests</source>
        <translation>Warnprüfungen</translation>
    </message>
    <message>
        <source>A row that fails is reported, and still loaded.</source>
        <translation>Eine Zeile, die nicht besteht, wird gemeldet und trotzdem geladen.</translation>
    </message>
    <message>
        <source>Post-row processors</source>
        <translation>Nachverarbeitung je Zeile</translation>
    </message>
    <message>
        <source>Run for each good row.</source>
        <translation>Läuft für jede gültige Zeile.</translation>
    </message>
    <message>
        <source>Deleted rows, %</source>
        <translation>Gelöschte Zeilen, %</translation>
    </message>
    <message>
        <source>Hold a load that deletes more of the table than this and more than 10 rows, or leaves it empty.</source>
        <translation>Hält einen Ladelauf an, der mehr als diesen Anteil der Tabelle und mehr als 10 Zeilen löscht oder sie ganz leert.</translation>
    </message>
    <message>
        <source>New bad rows, %</source>
        <translation>Neue fehlerhafte Zeilen, %</translation>
    </message>
    <message>
        <source>Hold a load with more new bad rows than this share and more than 10, or with no good row.</source>
        <translation>Hält einen Ladelauf an, bei dem mehr als dieser Anteil und mehr als 10 Zeilen neu fehlerhaft sind oder keine Zeile gültig ist.</translation>
    </message>
    <message>
        <source>Blanked values, %</source>
        <translation>Geleerte Werte, %</translation>
    </message>
    <message>
        <source>Hold a load that empties a column in more of the table than this and more than 10 rows.</source>
        <translation>Hält einen Ladelauf an, der eine Spalte in mehr als diesem Anteil der Tabelle und in mehr als 10 Zeilen leert.</translation>
    </message>
    <message>
        <source>Lost keys</source>
        <translation>Verlorene Schlüssel</translation>
    </message>
    <message>
        <source>Hold a load that deletes while more new bad rows than this have no readable key.</source>
        <translation>Hält einen Ladelauf an, der löscht, während mehr neue fehlerhafte Zeilen als hier angegeben keinen lesbaren Schlüssel haben.</translation>
    </message>
    <message>
        <source>The import&apos;s name, and that of its file in imports/.</source>
        <translation>Der Name des Imports und seiner Datei in imports/.</translation>
    </message>
    <message>
        <source>Sub-plan</source>
        <translation>Teilplan</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Loaded together, all or nothing. List parents before children.</source>
        <translation>Werden zusammen geladen, ganz oder gar nicht. Führen Sie übergeordnete vor untergeordneten auf.</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>Schutzregeln</translation>
    </message>
    <message>
        <source>A load that trips a guard is held until you apply or refuse it.</source>
        <translation>Löst ein Ladelauf eine Schutzregel aus, wird er angehalten, bis Sie ihn übernehmen oder ablehnen.</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>von %1 bis %2</translation>
    </message>
    <message>
        <source>of %1 or more</source>
        <translation>ab %1</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>a whole number %1</source>
        <translation>eine ganze Zahl %1</translation>
    </message>
    <message>
        <source>a number %1</source>
        <translation>eine Zahl %1</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>text, a number, true or false</source>
        <translation>Text, eine Zahl, true oder false</translation>
    </message>
    <message>
        <source>a list of texts</source>
        <translation>eine Liste von Texten</translation>
    </message>
    <message>
        <source>text or a list of texts</source>
        <translation>Text oder eine Liste von Texten</translation>
    </message>
    <message>
        <source>a header, a list of headers or a position from 1</source>
        <translation>ein Spaltenkopf, eine Liste von Spaltenköpfen oder eine Position ab 1</translation>
    </message>
    <message>
        <source>a list of values</source>
        <translation>eine Liste von Werten</translation>
    </message>
    <message>
        <source>an object of codes and values</source>
        <translation>ein Objekt aus Codes und Werten</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>a list of objects</source>
        <translation>eine Liste von Objekten</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1 muss %2 sein.</translation>
    </message>
    <message>
        <source>%1 is not a setting. The settings here are %2.</source>
        <translation>%1 ist keine Einstellung. Möglich sind hier %2.</translation>
    </message>
    <message>
        <source>There is no import named %1 in %2.</source>
        <translation>In %2 gibt es keinen Import namens %1.</translation>
    </message>
    <message>
        <source>There is no sub-plan named %1 in subplans/.</source>
        <translation>In subplans/ gibt es keinen Teilplan namens %1.</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleich läuft</translation>
    </message>
    <message>
        <source>This key&apos;s row in the table was outside the &quot;scope&quot;, and was overwritten</source>
        <translation>Die Tabellenzeile mit diesem Schlüssel lag außerhalb von &quot;scope&quot; und wurde überschrieben</translation>
    </message>
    <message>
        <source>outside the scope</source>
        <translation>außerhalb des Geltungsbereichs</translation>
    </message>
    <message>
        <source>The table has a row whose key column %1 is NULL. Give it a value, or leave such rows out with &quot;scope&quot;.</source>
        <translation>Die Tabelle hat eine Zeile, deren Schlüsselspalte %1 NULL ist. Geben Sie ihr einen Wert oder schließen Sie solche Zeilen mit &quot;scope&quot; aus.</translation>
    </message>
    <message>
        <source>Lines %1 share this key but do not agree; mend them, or set &quot;duplicates&quot; to first or last</source>
        <translation>Die Zeilen %1 haben denselben Schlüssel, weichen aber voneinander ab; korrigieren Sie sie oder setzen Sie &quot;duplicates&quot; auf first oder last</translation>
    </message>
    <message>
        <source>duplicate key</source>
        <translation>doppelter Schlüssel</translation>
    </message>
    <message>
        <source>This staged file has version %1, and needs a newer Import Studio.</source>
        <translation>Diese bereitgestellte Datei hat Version %1 und erfordert ein neueres Import Studio.</translation>
    </message>
    <message>
        <source>The staged file is damaged.</source>
        <translation>Die bereitgestellte Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>There is no load %1.</source>
        <translation>Es gibt keinen Ladelauf %1.</translation>
    </message>
    <message>
        <source>%1 old and %2 new rows: %3 added, %4 updated and %5 deleted.</source>
        <translation>%1 alte und %2 neue Zeilen: %3 hinzugefügt, %4 aktualisiert und %5 gelöscht.</translation>
    </message>
    <message>
        <source>The record of a load is damaged.</source>
        <translation>Die Aufzeichnung eines Ladelaufs ist beschädigt.</translation>
    </message>
    <message>
        <source>The numbers under %1 can be read in two ways, so they stay text. Set &quot;decimalSeparator&quot; and the column&apos;s type.</source>
        <translation>Die Zahlen unter %1 sind mehrdeutig und bleiben daher Text. Legen Sie &quot;decimalSeparator&quot; und den Spaltentyp fest.</translation>
    </message>
    <message>
        <source>Long numbers under %1 have lost digits in a spreadsheet, so they stay text.</source>
        <translation>Lange Zahlen unter %1 haben in einer Tabellenkalkulation Ziffern verloren und bleiben daher Text.</translation>
    </message>
    <message>
        <source>The error cells %1 under %2 are read as empty.</source>
        <translation>Die Fehlerzellen %1 unter %2 werden als leer gelesen.</translation>
    </message>
    <message>
        <source>The dates under %1 fit both %2 and %3, so they stay text. Set the column&apos;s type and &quot;format&quot;.</source>
        <translation>Die Datumswerte unter %1 passen zu %2 und zu %3 und bleiben daher Text. Legen Sie den Spaltentyp und &quot;format&quot; fest.</translation>
    </message>
    <message>
        <source>Looking at the values</source>
        <translation>Werte werden untersucht</translation>
    </message>
    <message>
        <source>Some rows share the key %1 or leave it empty, and will be bad rows. Add a column to the key, or set &quot;duplicates&quot;.</source>
        <translation>In einigen Zeilen ist der Schlüssel %1 doppelt oder leer; sie werden als fehlerhaft gelten. Ergänzen Sie den Schlüssel um eine Spalte oder legen Sie &quot;duplicates&quot; fest.</translation>
    </message>
    <message>
        <source>No columns tell the rows apart, so each file replaces the whole table. Choose a key to see changes row by row.</source>
        <translation>Keine Spalten bestimmen die Zeilen eindeutig, daher ersetzt jede Datei die ganze Tabelle. Wählen Sie einen Schlüssel, um Änderungen zeilenweise zu sehen.</translation>
    </message>
    <message>
        <source>The key %1 is not one of the headers, which are %2.</source>
        <translation>Der Schlüssel %1 ist keiner der Spaltenköpfe. Diese lauten %2.</translation>
    </message>
    <message>
        <source>Rows that cannot be read: %1. The first is %2.</source>
        <translation>Nicht lesbare Zeilen: %1. Die erste: %2.</translation>
    </message>
    <message>
        <source>The point in the numbers under %1 is read as a decimal point. If it groups thousands, set &quot;decimalSeparator&quot; to a comma.</source>
        <translation>Der Punkt in den Zahlen unter %1 wird als Dezimalpunkt gelesen. Falls er Tausender trennt, setzen Sie &quot;decimalSeparator&quot; auf ein Komma.</translation>
    </message>
    <message>
        <source>Running %1 on %2.</source>
        <translation>%1 wird für %2 ausgeführt.</translation>
    </message>
    <message>
        <source>The program wrote no file, or an empty one.</source>
        <translation>Das Programm hat keine oder eine leere Datei geschrieben.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Runs a program, without a shell, that turns the file into another: to decrypt it, say.</source>
        <translation>Führt ohne Shell ein Programm aus, das die Datei in eine andere umwandelt, etwa um sie zu entschlüsseln.</translation>
    </message>
    <message>
        <source>Program and arguments</source>
        <translation>Programm und Argumente</translation>
    </message>
    <message>
        <source>{input} and {output} stand for the two files. Without them, the program gets standard input and writes standard output.</source>
        <translation>{input} und {output} stehen für die beiden Dateien. Ohne sie liest das Programm die Standardeingabe und schreibt in die Standardausgabe.</translation>
    </message>
    <message>
        <source>Name of the result</source>
        <translation>Name des Ergebnisses</translation>
    </message>
    <message>
        <source>Its suffix chooses the format. By default, the file&apos;s own name without .gpg, .pgp, .asc, .age or .enc.</source>
        <translation>Die Endung bestimmt das Format. Standard: der Name der Datei ohne .gpg, .pgp, .asc, .age oder .enc.</translation>
    </message>
    <message>
        <source>Time limit, minutes</source>
        <translation>Zeitlimit in Minuten</translation>
    </message>
    <message>
        <source>The program is stopped after this long, and the load fails.</source>
        <translation>Nach dieser Zeit wird das Programm beendet, und der Ladelauf schlägt fehl.</translation>
    </message>
    <message>
        <source>Each work file needs a name of its own, which is not the target file&apos;s.</source>
        <translation>Jede Arbeitsdatei braucht einen eigenen Namen, der nicht der Name der Zieldatei ist.</translation>
    </message>
    <message>
        <source>This must be an address that starts with http:// or https://.</source>
        <translation>Dies muss eine Adresse sein, die mit http:// oder https:// beginnt.</translation>
    </message>
    <message>
        <source>The service needs a &quot;scenarioName&quot;.</source>
        <translation>Der Dienst erfordert &quot;scenarioName&quot;.</translation>
    </message>
    <message>
        <source>The built-in diff</source>
        <translation>Integrierter Vergleich</translation>
    </message>
    <message>
        <source>An InfoLink service</source>
        <translation>InfoLink-Dienst</translation>
    </message>
    <message>
        <source>Turns a full file into a delta against the last one that was applied, for mode delta.</source>
        <translation>Macht aus einer vollständigen Datei ein Delta zur zuletzt übernommenen, für den Modus delta.</translation>
    </message>
    <message>
        <source>Work directory</source>
        <translation>Arbeitsverzeichnis</translation>
    </message>
    <message>
        <source>Holds the new, the old, the delta and the statistics file.</source>
        <translation>Enthält die neue und die alte Datei sowie die Delta- und die Statistikdatei.</translation>
    </message>
    <message>
        <source>New file</source>
        <translation>Neue Datei</translation>
    </message>
    <message>
        <source>What the file that arrived is called there.</source>
        <translation>Wie die eingetroffene Datei dort heißt.</translation>
    </message>
    <message>
        <source>Old file</source>
        <translation>Alte Datei</translation>
    </message>
    <message>
        <source>What the last applied file is called there.</source>
        <translation>Wie die zuletzt übernommene Datei dort heißt.</translation>
    </message>
    <message>
        <source>Delta file</source>
        <translation>Delta-Datei</translation>
    </message>
    <message>
        <source>Gets the new, updated and removed rows.</source>
        <translation>Erhält die neuen, aktualisierten und entfernten Zeilen.</translation>
    </message>
    <message>
        <source>Statistics file</source>
        <translation>Statistikdatei</translation>
    </message>
    <message>
        <source>Gets the counts of old, new, added, updated and deleted rows.</source>
        <translation>Erhält die Anzahl der alten, neuen, hinzugefügten, aktualisierten und gelöschten Zeilen.</translation>
    </message>
    <message>
        <source>Service address</source>
        <translation>Adresse des Dienstes</translation>
    </message>
    <message>
        <source>An InfoLink service that makes the delta. Leave it empty for the built-in diff.</source>
        <translation>Ein InfoLink-Dienst, der das Delta erstellt. Für den integrierten Vergleich leer lassen.</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>For the service: the scenario that compares the two files.</source>
        <translation>Für den Dienst: das Szenario, das die beiden Dateien vergleicht.</translation>
    </message>
    <message>
        <source>Target file</source>
        <translation>Zieldatei</translation>
    </message>
    <message>
        <source>Once the load is applied, the delta is also put here for another import.</source>
        <translation>Sobald der Ladelauf übernommen ist, wird das Delta auch hier für einen anderen Import abgelegt.</translation>
    </message>
    <message>
        <source>Key headers</source>
        <translation>Schlüssel-Spaltenköpfe</translation>
    </message>
    <message>
        <source>For the built-in diff: what tells one row from another. By default, the headers of the table&apos;s key.</source>
        <translation>Für den integrierten Vergleich: was eine Zeile eindeutig bestimmt. Standard: die Spaltenköpfe des Tabellenschlüssels.</translation>
    </message>
    <message>
        <source>Ignored headers</source>
        <translation>Ignorierte Spaltenköpfe</translation>
    </message>
    <message>
        <source>For the built-in diff: a change in these alone does not count.</source>
        <translation>Für den integrierten Vergleich: Eine Änderung allein in diesen zählt nicht.</translation>
    </message>
    <message>
        <source>For the service: the load fails if its job takes longer.</source>
        <translation>Für den Dienst: Dauert sein Auftrag länger, schlägt der Ladelauf fehl.</translation>
    </message>
    <message>
        <source>Seconds between polls</source>
        <translation>Sekunden zwischen Abfragen</translation>
    </message>
    <message>
        <source>For the service: how often it is asked for the job&apos;s status.</source>
        <translation>Für den Dienst: wie oft der Status des Auftrags abgefragt wird.</translation>
    </message>
    <message>
        <source>Application ID</source>
        <translation>Anwendungs-ID</translation>
    </message>
    <message>
        <source>For the service: the application that holds the scenario.</source>
        <translation>Für den Dienst: die Anwendung, die das Szenario enthält.</translation>
    </message>
    <message>
        <source>API key variable</source>
        <translation>Variable für API-Schlüssel</translation>
    </message>
    <message>
        <source>For the service: the environment variable that holds the API key.</source>
        <translation>Für den Dienst: die Umgebungsvariable, die den API-Schlüssel enthält.</translation>
    </message>
    <message>
        <source>A file can go through EnterworksDiff only once.</source>
        <translation>Eine Datei kann EnterworksDiff nur einmal durchlaufen.</translation>
    </message>
    <message>
        <source>EnterworksDiff gives only what changed, so the mode must be delta, not %1.</source>
        <translation>EnterworksDiff liefert nur Änderungen, daher muss der Modus delta sein, nicht %1.</translation>
    </message>
    <message>
        <source>The built-in diff needs a &quot;key&quot;: the headers that tell one row from another.</source>
        <translation>Der integrierte Vergleich erfordert &quot;key&quot;: die Spaltenköpfe, die eine Zeile eindeutig bestimmen.</translation>
    </message>
    <message>
        <source>The built-in diff writes the status to %1, so leave &quot;statusColumn&quot; out.</source>
        <translation>Der integrierte Vergleich schreibt den Status in %1; lassen Sie &quot;statusColumn&quot; daher weg.</translation>
    </message>
    <message>
        <source>Waiting for the work directory</source>
        <translation>Warten auf das Arbeitsverzeichnis</translation>
    </message>
    <message>
        <source>The full file %1 is there.</source>
        <translation>Die vollständige Datei %1 ist vorhanden.</translation>
    </message>
    <message>
        <source>There is no old file, so the whole new file is the delta.</source>
        <translation>Es gibt keine alte Datei, daher ist die ganze neue Datei das Delta.</translation>
    </message>
    <message>
        <source>There is an old file, so the two are compared.</source>
        <translation>Es gibt eine alte Datei, daher werden beide verglichen.</translation>
    </message>
    <message>
        <source>EnterworksDiff step %1: %2</source>
        <translation>EnterworksDiff, Schritt %1: %2</translation>
    </message>
    <message>
        <source>The file of load %1 cannot be compared with. %2</source>
        <translation>Ein Vergleich mit der Datei von Ladelauf %1 ist nicht möglich. %2</translation>
    </message>
    <message>
        <source>%1 A full run starts afresh, and deletes nothing.</source>
        <translation>%1 Ein vollständiger Lauf beginnt von vorn und löscht nichts.</translation>
    </message>
    <message>
        <source>EnterworksDiff passes on an export of bad rows as it is.</source>
        <translation>EnterworksDiff gibt einen Export fehlerhafter Zeilen unverändert weiter.</translation>
    </message>
    <message>
        <source>The last delta has not been taken yet, and its changes would be lost if it were replaced.</source>
        <translation>Das letzte Delta wurde noch nicht abgeholt; beim Ersetzen gingen seine Änderungen verloren.</translation>
    </message>
    <message>
        <source>This is one of the work files, which each run replaces. Keep the source elsewhere.</source>
        <translation>Dies ist eine der Arbeitsdateien, die jeder Lauf ersetzt. Legen Sie die Quelle anderswo ab.</translation>
    </message>
    <message>
        <source>Removed the last run&apos;s files from %1.</source>
        <translation>Dateien des letzten Laufs aus %1 entfernt.</translation>
    </message>
    <message>
        <source>The file of load %1 is now %2.</source>
        <translation>Die Datei von Ladelauf %1 ist jetzt %2.</translation>
    </message>
    <message>
        <source>No applied load has left a file.</source>
        <translation>Kein übernommener Ladelauf hat eine Datei hinterlassen.</translation>
    </message>
    <message>
        <source>Copied the new file to %1.</source>
        <translation>Neue Datei nach %1 kopiert.</translation>
    </message>
    <message>
        <source>Started the built-in diff, by %1.</source>
        <translation>Integrierten Vergleich gestartet, anhand von %1.</translation>
    </message>
    <message>
        <source>The diff is done. It offers every row, because %1.</source>
        <translation>Der Vergleich ist fertig. Er liefert alle Zeilen. Grund: %1.</translation>
    </message>
    <message>
        <source>The environment variable that &quot;apiKeyEnv&quot; names is not set.</source>
        <translation>Die in &quot;apiKeyEnv&quot; genannte Umgebungsvariable ist nicht gesetzt.</translation>
    </message>
    <message>
        <source>The service runs the scenario %1 as job %2.</source>
        <translation>Der Dienst führt das Szenario %1 als Auftrag %2 aus.</translation>
    </message>
    <message>
        <source>The job is %1.</source>
        <translation>Der Auftrag hat den Status %1.</translation>
    </message>
    <message>
        <source>The job did not complete.</source>
        <translation>Der Auftrag wurde nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>The service did not write this file.</source>
        <translation>Der Dienst hat diese Datei nicht geschrieben.</translation>
    </message>
    <message>
        <source>The delta is empty, but the service&apos;s statistics count changes.</source>
        <translation>Das Delta ist leer, aber die Statistik des Dienstes weist Änderungen aus.</translation>
    </message>
    <message>
        <source>The diff ended without an error.</source>
        <translation>Der Vergleich endete ohne Fehler.</translation>
    </message>
    <message>
        <source>Copied %1 to the load&apos;s own folder.</source>
        <translation>%1 in den Ordner des Ladelaufs kopiert.</translation>
    </message>
    <message>
        <source>Returned the delta.</source>
        <translation>Delta zurückgegeben.</translation>
    </message>
    <message>
        <source>This entry has no table, so it loads nothing.</source>
        <translation>Dieser Eintrag hat keine Tabelle und lädt daher nichts.</translation>
    </message>
    <message>
        <source>The delta goes on to be loaded into %1.</source>
        <translation>Das Delta wird anschließend in %1 geladen.</translation>
    </message>
    <message>
        <source>The service gave no job number.</source>
        <translation>Der Dienst hat keine Auftragsnummer geliefert.</translation>
    </message>
    <message>
        <source>Waiting for the InfoLink service</source>
        <translation>Warten auf den InfoLink-Dienst</translation>
    </message>
    <message>
        <source>Job %1 ended as %2.</source>
        <translation>Auftrag %1 endete mit dem Status %2.</translation>
    </message>
    <message>
        <source>The answer is not from an InfoLink service.</source>
        <translation>Die Antwort stammt nicht von einem InfoLink-Dienst.</translation>
    </message>
    <message>
        <source>The service answered with HTTP status %1.</source>
        <translation>Der Dienst hat mit HTTP-Status %1 geantwortet.</translation>
    </message>
    <message>
        <source>The service cannot be reached. %1</source>
        <translation>Der Dienst ist nicht erreichbar. %1</translation>
    </message>
    <message>
        <source>The service reports an error: %1</source>
        <translation>Der Dienst meldet einen Fehler: %1</translation>
    </message>
    <message>
        <source>The job did not end within %1 min (&quot;timeoutMinutes&quot;).</source>
        <translation>Der Auftrag endete nicht innerhalb von %1 min (&quot;timeoutMinutes&quot;).</translation>
    </message>
    <message>
        <source>a full run was asked for</source>
        <translation>ein vollständiger Lauf wurde angefordert</translation>
    </message>
    <message>
        <source>the definition or a lookup has changed</source>
        <translation>die Definition oder eine Zuordnung hat sich geändert</translation>
    </message>
    <message>
        <source>the table is not as the last load left it</source>
        <translation>die Tabelle ist nicht mehr auf dem Stand des letzten Ladelaufs</translation>
    </message>
    <message>
        <source>the last load had bad rows, and a later pre-processor hides their lines</source>
        <translation>der letzte Ladelauf hatte fehlerhafte Zeilen, und eine spätere Vorverarbeitung verbirgt ihre Zeilennummern</translation>
    </message>
    <message>
        <source>%1 must be a file&apos;s name, without a folder.</source>
        <translation>%1 muss ein Dateiname ohne Ordner sein.</translation>
    </message>
    <message>
        <source>Pre-processing</source>
        <translation>Vorverarbeitung</translation>
    </message>
    <message>
        <source>The program cannot be started. %1</source>
        <translation>Das Programm kann nicht gestartet werden. %1</translation>
    </message>
    <message>
        <source>The program was stopped at its time limit of %1 min.</source>
        <translation>Das Programm wurde nach seinem Zeitlimit von %1 min beendet.</translation>
    </message>
    <message>
        <source>The program crashed, or was killed.</source>
        <translation>Das Programm ist abgestürzt oder wurde zwangsweise beendet.</translation>
    </message>
    <message>
        <source>The program ended with status %1. %2</source>
        <translation>Das Programm endete mit Status %1. %2</translation>
    </message>
    <message>
        <source>There is no sample for %1, so the existences that it fills are empty here.</source>
        <translation>Für %1 gibt es keine Beispieldatei, daher sind die daraus gefüllten Wertemengen hier leer.</translation>
    </message>
    <message>
        <source>The archive holds two files of one name.</source>
        <translation>Das Archiv enthält zwei gleichnamige Dateien.</translation>
    </message>
    <message>
        <source>The archive is cut off or damaged.</source>
        <translation>Das Archiv ist abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>The archive is cut off or damaged (%1).</source>
        <translation>Das Archiv ist abgeschnitten oder beschädigt (%1).</translation>
    </message>
    <message>
        <source>%1 is not a known encoding.</source>
        <translation>%1 ist keine bekannte Kodierung.</translation>
    </message>
    <message>
        <source>This is not a regular file.</source>
        <translation>Dies ist keine reguläre Datei.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei existiert nicht.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The file changed while it was read. Try again once it is complete.</source>
        <translation>Die Datei hat sich während des Lesens geändert. Versuchen Sie es erneut, sobald sie vollständig ist.</translation>
    </message>
    <message>
        <source>Both %1 and %2 fit as the delimiter, and the first is used. If that is wrong, set &quot;delimiter&quot;.</source>
        <translation>Sowohl %1 als auch %2 passen als Trennzeichen; das erste wird verwendet. Falls das falsch ist, legen Sie &quot;delimiter&quot; fest.</translation>
    </message>
    <message>
        <source>The commas are read as decimal separators. If they stand between fields, set &quot;delimiter&quot;.</source>
        <translation>Die Kommas werden als Dezimaltrennzeichen gelesen. Falls sie Felder trennen, legen Sie &quot;delimiter&quot; fest.</translation>
    </message>
    <message>
        <source>Delimiter</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <source>What stands between fields; \t is a tab. Detected unless set.</source>
        <translation>Was zwischen den Feldern steht; \t ist ein Tabulator. Wird ohne Angabe erkannt.</translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>Anführungszeichen</translation>
    </message>
    <message>
        <source>What encloses a field that holds a delimiter.</source>
        <translation>Umschließt ein Feld, das ein Trennzeichen enthält.</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Escape-Zeichen</translation>
    </message>
    <message>
        <source>What makes the next quote or delimiter plain text.</source>
        <translation>Macht das nächste Anführungs- oder Trennzeichen zu normalem Text.</translation>
    </message>
    <message>
        <source>Pad short rows</source>
        <translation>Kurze Zeilen auffüllen</translation>
    </message>
    <message>
        <source>Missing fields at a row&apos;s end are empty, not a fault.</source>
        <translation>Fehlende Felder am Zeilenende gelten als leer, nicht als Fehler.</translation>
    </message>
    <message>
        <source>%1 must be one ASCII character, or empty for none.</source>
        <translation>%1 muss ein einzelnes ASCII-Zeichen sein, oder leer für keines.</translation>
    </message>
    <message>
        <source>%1 cannot stand between fields.</source>
        <translation>%1 kann nicht zwischen Feldern stehen.</translation>
    </message>
    <message>
        <source>Delimited text</source>
        <translation>Text mit Trennzeichen</translation>
    </message>
    <message>
        <source>CSV, TSV and the like: one row a line.</source>
        <translation>CSV, TSV und Ähnliches: ein Datensatz pro Zeile.</translation>
    </message>
    <message>
        <source>A quote opens here and does not close within the limit of %1 MB a record.</source>
        <translation>Hier öffnet ein Anführungszeichen, das innerhalb der Grenze von %1 MB pro Datensatz nicht geschlossen wird.</translation>
    </message>
    <message>
        <source>A quote opens here and never closes. The file may be cut off.</source>
        <translation>Hier öffnet ein Anführungszeichen, das nie geschlossen wird. Die Datei ist möglicherweise abgeschnitten.</translation>
    </message>
    <message>
        <source>The archive is empty.</source>
        <translation>Das Archiv ist leer.</translation>
    </message>
    <message>
        <source>The archive holds another archive. Unpack it first.</source>
        <translation>Das Archiv enthält ein weiteres Archiv. Entpacken Sie es zuerst.</translation>
    </message>
    <message>
        <source>This is a PDF document. Ask for the table as .xlsx or CSV.</source>
        <translation>Dies ist ein PDF-Dokument. Fordern Sie die Tabelle als .xlsx oder CSV an.</translation>
    </message>
    <message>
        <source>This is a binary file, not text. If it is UTF-16 without a byte order mark, set &quot;encoding&quot; to UTF-16LE or UTF-16BE.</source>
        <translation>Dies ist eine Binärdatei, kein Text. Falls es UTF-16 ohne Byte-Order-Mark ist, setzen Sie &quot;encoding&quot; auf UTF-16LE oder UTF-16BE.</translation>
    </message>
    <message>
        <source>The header that columns know the field by.</source>
        <translation>Der Spaltenkopf, unter dem die Spalten das Feld kennen.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>The field&apos;s first place in the line, from 1.</source>
        <translation>Die erste Stelle des Feldes in der Zeile, ab 1.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>How many places the field takes.</source>
        <translation>Wie viele Stellen das Feld belegt.</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Where each field stands. Other text is ignored.</source>
        <translation>Wo jedes Feld steht. Übriger Text wird ignoriert.</translation>
    </message>
    <message>
        <source>Widths count</source>
        <translation>Breiten in</translation>
    </message>
    <message>
        <source>Characters, or bytes in the file&apos;s encoding.</source>
        <translation>Zeichen oder Bytes in der Kodierung der Datei.</translation>
    </message>
    <message>
        <source>There are more than the limit of %1 fields.</source>
        <translation>Die Grenze von %1 Feldern ist überschritten.</translation>
    </message>
    <message>
        <source>&quot;fields&quot; needs the &quot;type&quot; fixed.</source>
        <translation>&quot;fields&quot; erfordert für &quot;type&quot; den Wert fixed.</translation>
    </message>
    <message>
        <source>A fixed-width file needs &quot;fields&quot;.</source>
        <translation>Eine Datei mit festen Breiten erfordert &quot;fields&quot;.</translation>
    </message>
    <message>
        <source>Fixed width</source>
        <translation>Feste Breite</translation>
    </message>
    <message>
        <source>Text whose fields stand at the same places in each line.</source>
        <translation>Text, dessen Felder in jeder Zeile an denselben Stellen stehen.</translation>
    </message>
    <message>
        <source>From line %1 (%2) on, the rows look like notes or another table, and &quot;skipFooter&quot; leaves them out. Every later file must end with as many.</source>
        <translation>Ab Zeile %1 (%2) sehen die Zeilen wie Anmerkungen oder eine weitere Tabelle aus, und &quot;skipFooter&quot; lässt sie aus. Jede spätere Datei muss mit ebenso vielen enden.</translation>
    </message>
    <message>
        <source>Has a header</source>
        <translation>Mit Kopfzeile</translation>
    </message>
    <message>
        <source>Without one, the fields are column1, column2 and so on.</source>
        <translation>Ohne Kopfzeile heißen die Felder column1, column2 usw.</translation>
    </message>
    <message>
        <source>Header rows</source>
        <translation>Kopfzeilen</translation>
    </message>
    <message>
        <source>The cells of a header of several rows are joined with a space: Price net.</source>
        <translation>Die Zellen eines mehrzeiligen Spaltenkopfs werden mit einem Leerzeichen verbunden: Preis netto.</translation>
    </message>
    <message>
        <source>Lines above the table</source>
        <translation>Zeilen über der Tabelle</translation>
    </message>
    <message>
        <source>Titles, notes and empty lines to pass over. Detected unless set.</source>
        <translation>Zu überspringende Titel, Anmerkungen und Leerzeilen. Werden ohne Angabe erkannt.</translation>
    </message>
    <message>
        <source>Rows below the table</source>
        <translation>Zeilen unter der Tabelle</translation>
    </message>
    <message>
        <source>Totals and notes to leave out, counted up from the last row that is not empty.</source>
        <translation>Auszulassende Summen und Anmerkungen, von der letzten nicht leeren Zeile aufwärts gezählt.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Such as windows-1252. A byte order mark wins over this.</source>
        <translation>Etwa windows-1252. Eine Byte-Order-Mark hat Vorrang.</translation>
    </message>
    <message>
        <source>Decimal separator</source>
        <translation>Dezimaltrennzeichen</translation>
    </message>
    <message>
        <source>Needed only for numbers such as 1,234.</source>
        <translation>Nur für Zahlen wie 1,234 nötig.</translation>
    </message>
    <message>
        <source>The file has no rows.</source>
        <translation>Die Datei hat keine Zeilen.</translation>
    </message>
    <message>
        <source>The file has no rows between &quot;skipRows&quot; and &quot;skipFooter&quot;.</source>
        <translation>Die Datei hat zwischen &quot;skipRows&quot; und &quot;skipFooter&quot; keine Zeilen.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>An array of objects. Nested fields are named with dots.</source>
        <translation>Ein Array von Objekten. Verschachtelte Felder werden mit Punkten benannt.</translation>
    </message>
    <message>
        <source>JSON Lines</source>
        <translation>JSON Lines</translation>
    </message>
    <message>
        <source>One JSON object a line.</source>
        <translation>Ein JSON-Objekt pro Zeile.</translation>
    </message>
    <message>
        <source>This is one JSON array, not JSON Lines. Set the format&apos;s &quot;type&quot; to json.</source>
        <translation>Dies ist ein einzelnes JSON-Array, nicht JSON Lines. Setzen Sie &quot;type&quot; im Format auf json.</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1), near %2.</source>
        <translation>Dies ist kein gültiges JSON (%1), nahe %2.</translation>
    </message>
    <message>
        <source>The JSON ends before it is complete. The file may be cut off.</source>
        <translation>Das JSON endet vorzeitig. Die Datei ist möglicherweise abgeschnitten.</translation>
    </message>
    <message>
        <source>%1 is neither an object nor an array.</source>
        <translation>%1 ist weder ein Objekt noch ein Array.</translation>
    </message>
    <message>
        <source>Line %1 looks like data, so the file is read without a header. If it is one, set &quot;header&quot;.</source>
        <translation>Zeile %1 sieht nach Daten aus, daher wird die Datei ohne Kopfzeile gelesen. Falls sie doch eine ist, legen Sie &quot;header&quot; fest.</translation>
    </message>
    <message>
        <source>Line %1 is read as data, but may belong to the header. If so, set &quot;headerRows&quot;.</source>
        <translation>Zeile %1 wird als Daten gelesen, könnte aber zu den Spaltenköpfen gehören. Legen Sie in diesem Fall &quot;headerRows&quot; fest.</translation>
    </message>
    <message>
        <source>Line %1 is read as the header, but may be data. If so, turn &quot;header&quot; off.</source>
        <translation>Zeile %1 wird als Kopfzeile gelesen, könnte aber Daten enthalten. Schalten Sie in diesem Fall &quot;header&quot; aus.</translation>
    </message>
    <message>
        <source>Lines 1 to %1 are passed over, but may be a table too. To read it, set &quot;skipRows&quot; and &quot;skipFooter&quot;.</source>
        <translation>Die Zeilen 1 bis %1 werden übersprungen, könnten aber auch eine Tabelle sein. Um sie zu lesen, legen Sie &quot;skipRows&quot; und &quot;skipFooter&quot; fest.</translation>
    </message>
    <message>
        <source>The record is longer than the limit of %1 MB.</source>
        <translation>Der Datensatz überschreitet die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 columns.</source>
        <translation>Die Datei überschreitet die Grenze von %1 Spalten.</translation>
    </message>
    <message>
        <source>The file is nested deeper than the limit of %1 levels.</source>
        <translation>Die Datei ist tiefer verschachtelt als die zulässigen %1 Ebenen.</translation>
    </message>
    <message>
        <source>The workbook unpacks to more than the limit of %1 MB. Save the sheet as CSV.</source>
        <translation>Die Arbeitsmappe überschreitet entpackt die Grenze von %1 MB. Speichern Sie das Blatt als CSV.</translation>
    </message>
    <message>
        <source>This reader cannot tell where its records come from.</source>
        <translation>Dieses Lesemodul kann nicht angeben, woher seine Datensätze stammen.</translation>
    </message>
    <message>
        <source>too few fields</source>
        <translation>zu wenige Felder</translation>
    </message>
    <message>
        <source>The row still has too many fields: move what is under _extra to its place</source>
        <translation>Die Zeile hat noch immer zu viele Felder: Verschieben Sie den Inhalt von _extra an die richtige Stelle</translation>
    </message>
    <message>
        <source>too many fields</source>
        <translation>zu viele Felder</translation>
    </message>
    <message>
        <source>Text follows a closing quote, so the row&apos;s fields cannot be told apart; mend it, or set &quot;quote&quot; or &quot;escape&quot;</source>
        <translation>Auf ein schließendes Anführungszeichen folgt Text, daher lassen sich die Felder nicht trennen; korrigieren Sie die Zeile oder legen Sie &quot;quote&quot; oder &quot;escape&quot; fest</translation>
    </message>
    <message>
        <source>stray quote</source>
        <translation>verirrtes Anführungszeichen</translation>
    </message>
    <message>
        <source>The row has bytes that are invalid in the file&apos;s encoding; set &quot;encoding&quot;, for example to windows-1252</source>
        <translation>Die Zeile enthält Bytes, die in der Kodierung der Datei ungültig sind; setzen Sie &quot;encoding&quot; z. B. auf windows-1252</translation>
    </message>
    <message>
        <source>invalid in the encoding</source>
        <translation>in der Kodierung ungültig</translation>
    </message>
    <message>
        <source>%1 cannot be parsed as a JSON record</source>
        <translation>%1 kann nicht als JSON-Datensatz gelesen werden</translation>
    </message>
    <message>
        <source>cannot be parsed</source>
        <translation>nicht lesbar</translation>
    </message>
    <message>
        <source>The record has the field %1 twice</source>
        <translation>Der Datensatz enthält das Feld %1 zweimal</translation>
    </message>
    <message>
        <source>repeated field</source>
        <translation>wiederholtes Feld</translation>
    </message>
    <message>
        <source>A field ends inside a character; check &quot;widthUnit&quot; and &quot;encoding&quot;</source>
        <translation>Ein Feld endet mitten in einem Zeichen; prüfen Sie &quot;widthUnit&quot; und &quot;encoding&quot;</translation>
    </message>
    <message>
        <source>field ends inside a character</source>
        <translation>Feld endet mitten im Zeichen</translation>
    </message>
    <message>
        <source>The row still has � where its source was invalid in the &quot;encoding&quot;; type the character</source>
        <translation>Die Zeile enthält noch �, wo ihre Quelle laut &quot;encoding&quot; ungültig war; geben Sie das Zeichen ein</translation>
    </message>
    <message>
        <source>lost character</source>
        <translation>verlorenes Zeichen</translation>
    </message>
    <message>
        <source>The sheet has more than Excel&apos;s limit of %1 rows.</source>
        <translation>Das Blatt überschreitet die Excel-Grenze von %1 Zeilen.</translation>
    </message>
    <message>
        <source>The workbook is damaged: its rows are out of order.</source>
        <translation>Die Arbeitsmappe ist beschädigt: Die Reihenfolge ihrer Zeilen stimmt nicht.</translation>
    </message>
    <message>
        <source>a text of row %1</source>
        <translation>ein Text in Zeile %1</translation>
    </message>
    <message>
        <source>Looking for the fields</source>
        <translation>Felder werden gesucht</translation>
    </message>
    <message>
        <source>Each of %1 has the definition&apos;s fields. Set &quot;records&quot; to one of them.</source>
        <translation>%1 enthalten jeweils die Felder der Definition. Setzen Sie &quot;records&quot; auf einen dieser Werte.</translation>
    </message>
    <message>
        <source>The records are taken from %1, but %2 could hold them too. If so, set &quot;records&quot;.</source>
        <translation>Die Datensätze werden aus %1 gelesen, könnten aber auch in %2 stehen. Legen Sie in diesem Fall &quot;records&quot; fest.</translation>
    </message>
    <message>
        <source>The file has no records.</source>
        <translation>Die Datei hat keine Datensätze.</translation>
    </message>
    <message>
        <source>The file has no records at %1. &quot;records&quot; could be %2.</source>
        <translation>Die Datei hat unter %1 keine Datensätze. Möglich für &quot;records&quot;: %2.</translation>
    </message>
    <message>
        <source>This is a binary workbook (.xlsb). Save it as .xlsx or CSV.</source>
        <translation>Dies ist eine binäre Arbeitsmappe (.xlsb). Speichern Sie sie als .xlsx oder CSV.</translation>
    </message>
    <message>
        <source>The workbook is damaged: it lacks %1.</source>
        <translation>Die Arbeitsmappe ist beschädigt: Es fehlt %1.</translation>
    </message>
    <message>
        <source>This document has no worksheet.</source>
        <translation>Dieses Dokument hat kein Arbeitsblatt.</translation>
    </message>
    <message>
        <source>The workbook has no sheet %1. &quot;sheet&quot; could be %2.</source>
        <translation>Die Arbeitsmappe hat kein Blatt %1. Möglich für &quot;sheet&quot;: %2.</translation>
    </message>
    <message>
        <source>The sheet %1 has no rows. &quot;sheet&quot; could be %2.</source>
        <translation>Das Blatt %1 hat keine Zeilen. Möglich für &quot;sheet&quot;: %2.</translation>
    </message>
    <message>
        <source>The sheet %1 has none of the definition&apos;s headers, such as %2. &quot;sheet&quot; could be %3.</source>
        <translation>Das Blatt %1 hat keinen der Spaltenköpfe der Definition, etwa %2. Möglich für &quot;sheet&quot;: %3.</translation>
    </message>
    <message>
        <source>The sheet %1 is read. For one of %2, set &quot;sheet&quot;.</source>
        <translation>Das Blatt %1 wird gelesen. Für eines der Blätter %2 legen Sie &quot;sheet&quot; fest.</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel-Arbeitsmappe</translation>
    </message>
    <message>
        <source>The name of the repeating element. Detected unless set.</source>
        <translation>Der Name des sich wiederholenden Elements. Wird ohne Angabe erkannt.</translation>
    </message>
    <message>
        <source>The file declares the unknown encoding %1. Set &quot;encoding&quot;.</source>
        <translation>Die Datei gibt die unbekannte Kodierung %1 an. Legen Sie &quot;encoding&quot; fest.</translation>
    </message>
    <message>
        <source>XML</source>
        <translation>XML</translation>
    </message>
    <message>
        <source>One repeating element. Nested fields are named with dots, attributes with @.</source>
        <translation>Ein sich wiederholendes Element. Verschachtelte Felder werden mit Punkten benannt, Attribute mit @.</translation>
    </message>
    <message>
        <source>The entity %1 is defined outside the file, and is never fetched.</source>
        <translation>Die Entität %1 ist außerhalb der Datei definiert und wird nie abgerufen.</translation>
    </message>
    <message>
        <source>The file defines more than the limit of %1 entities.</source>
        <translation>Die Datei definiert mehr als die zulässigen %1 Entitäten.</translation>
    </message>
    <message>
        <source>Entities expand past the limit of 100 times the file&apos;s size.</source>
        <translation>Die aufgelösten Entitäten überschreiten die Grenze der 100-fachen Dateigröße.</translation>
    </message>
    <message>
        <source>The XML ends before it is complete. The file may be cut off.</source>
        <translation>Das XML endet vorzeitig. Die Datei ist möglicherweise abgeschnitten.</translation>
    </message>
    <message>
        <source>This is not valid XML: %1.</source>
        <translation>Dies ist kein gültiges XML: %1.</translation>
    </message>
    <message>
        <source>Archived the file as %1.</source>
        <translation>Datei als %1 archiviert.</translation>
    </message>
    <message>
        <source>The delta of load %1 waits until this file has been taken.</source>
        <translation>Das Delta von Ladelauf %1 wartet, bis diese Datei abgeholt wurde.</translation>
    </message>
    <message>
        <source>Handed on the delta as %1.</source>
        <translation>Delta als %1 weitergegeben.</translation>
    </message>
    <message>
        <source>The load was applied, but a file could not be moved. %1</source>
        <translation>Der Ladelauf wurde übernommen, aber eine Datei konnte nicht verschoben werden. %1</translation>
    </message>
    <message>
        <source>The imports would start each other in a cycle: %1.</source>
        <translation>Die Importe würden sich gegenseitig im Kreis starten: %1.</translation>
    </message>
    <message>
        <source> after </source>
        <translation> nach </translation>
    </message>
    <message>
        <source>There is no import named %1.</source>
        <translation>Es gibt keinen Import namens %1.</translation>
    </message>
    <message>
        <source>%1 differs from the file&apos;s name, %2.json.</source>
        <translation>%1 weicht vom Dateinamen %2.json ab.</translation>
    </message>
    <message>
        <source>The table changed when load %1 was undone.</source>
        <translation>Die Tabelle hat sich geändert, als Ladelauf %1 rückgängig gemacht wurde.</translation>
    </message>
    <message>
        <source>The table changed when load %1 was applied.</source>
        <translation>Die Tabelle hat sich geändert, als Ladelauf %1 übernommen wurde.</translation>
    </message>
    <message>
        <source>The load was applied, but an export failed. %1</source>
        <translation>Der Ladelauf wurde übernommen, aber ein Export ist fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>Committing</source>
        <translation>Commit läuft</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Rückgängig gemacht.</translation>
    </message>
    <message>
        <source>Applied.</source>
        <translation>Übernommen.</translation>
    </message>
    <message>
        <source>%1 of %2 rows (%3%)</source>
        <translation>%1 von %2 Zeilen (%3 %)</translation>
    </message>
    <message>
        <source>It would delete %1, and leave the table empty.</source>
        <translation>Der Ladelauf würde %1 löschen und die Tabelle ganz leeren.</translation>
    </message>
    <message>
        <source>It would shrink the table by %1; the limit is %2%.</source>
        <translation>Der Ladelauf würde die Tabelle um %1 verkleinern; die Grenze liegt bei %2 %.</translation>
    </message>
    <message>
        <source>It would delete %1; the limit is %2%.</source>
        <translation>Der Ladelauf würde %1 löschen; die Grenze liegt bei %2 %.</translation>
    </message>
    <message>
        <source>Newly bad: %1, and no row is good.</source>
        <translation>Neu fehlerhaft: %1, und keine Zeile ist gültig.</translation>
    </message>
    <message>
        <source>Newly bad: %1; the limit is %2%.</source>
        <translation>Neu fehlerhaft: %1; die Grenze liegt bei %2 %.</translation>
    </message>
    <message>
        <source>It would empty the column %1 in %2; the limit is %3%.</source>
        <translation>Der Ladelauf würde die Spalte %1 in %2 leeren; die Grenze liegt bei %3 %.</translation>
    </message>
    <message>
        <source>It would delete rows (%1) that may be the new bad rows without a readable key (%2); the limit for those is %3.</source>
        <translation>Der Ladelauf würde Zeilen löschen (%1), die den neuen fehlerhaften Zeilen ohne lesbaren Schlüssel (%2) entsprechen könnten; die Grenze dafür liegt bei %3.</translation>
    </message>
    <message>
        <source>There is already an import named %1.</source>
        <translation>Es gibt bereits einen Import namens %1.</translation>
    </message>
    <message>
        <source>History still has loads of an import named %1.</source>
        <translation>Der Verlauf enthält noch Ladeläufe eines Imports namens %1.</translation>
    </message>
    <message>
        <source>%1 must stay while these imports run after it: %2.</source>
        <translation>%1 muss bestehen bleiben, solange diese Importe danach laufen: %2.</translation>
    </message>
    <message>
        <source>Load %1 is %2, and does not wait for a decision. %3</source>
        <translation>Ladelauf %1 hat den Status %2 und wartet nicht auf eine Entscheidung. %3</translation>
    </message>
    <message>
        <source>Another load was applied after this one was staged.</source>
        <translation>Nach der Bereitstellung dieses Ladelaufs wurde ein anderer übernommen.</translation>
    </message>
    <message>
        <source>Approved.</source>
        <translation>Freigegeben.</translation>
    </message>
    <message>
        <source>Approved without its deletes.</source>
        <translation>Ohne Löschungen freigegeben.</translation>
    </message>
    <message>
        <source>Refused.</source>
        <translation>Abgelehnt.</translation>
    </message>
    <message>
        <source>Load %1 is held, and its rows would not come again. Approve or refuse it first.</source>
        <translation>Ladelauf %1 ist angehalten, und seine Zeilen kämen nicht noch einmal. Geben Sie ihn zuerst frei oder lehnen Sie ihn ab.</translation>
    </message>
    <message>
        <source>Staged %1 added, %2 changed and %3 deleted; %4 bad and %5 warned.</source>
        <translation>Bereitgestellt: %1 hinzugefügt, %2 geändert und %3 gelöscht; %4 fehlerhaft und %5 mit Warnung.</translation>
    </message>
    <message>
        <source>A real run would be held. %1</source>
        <translation>Ein echter Lauf würde angehalten. %1</translation>
    </message>
    <message>
        <source>The table %1 changed after this load was staged.</source>
        <translation>Die Tabelle %1 hat sich seit der Bereitstellung dieses Ladelaufs geändert.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Abfrage</translation>
    </message>
    <message>
        <source>It can use :load and staged_TABLE.</source>
        <translation>Sie kann :load und staged_TABLE verwenden.</translation>
    </message>
    <message>
        <source>Its suffix chooses the format.</source>
        <translation>Die Endung bestimmt das Format.</translation>
    </message>
    <message>
        <source>If the file exists</source>
        <translation>Falls die Datei existiert</translation>
    </message>
    <message>
        <source>create refuses it, overwrite replaces it in one step, and append adds to it.</source>
        <translation>create lehnt sie ab, overwrite ersetzt sie in einem Schritt, und append hängt an sie an.</translation>
    </message>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>Runs in the load&apos;s transaction, after the rows are written. If it fails, nothing is loaded.</source>
        <translation>Läuft in der Transaktion des Ladelaufs, nachdem die Zeilen geschrieben sind. Bei einem Fehler wird nichts geladen.</translation>
    </message>
    <message>
        <source>It can use :load, and read the load&apos;s changes from staged_TABLE, whose column &quot;change&quot; is added, changed or deleted.</source>
        <translation>Es kann :load verwenden und die Änderungen des Ladelaufs aus staged_TABLE lesen, deren Spalte &quot;change&quot; added, changed oder deleted enthält.</translation>
    </message>
    <message>
        <source>Ran the SQL of %1.</source>
        <translation>SQL von %1 ausgeführt.</translation>
    </message>
    <message>
        <source>Told %1.</source>
        <translation>%1 benachrichtigt.</translation>
    </message>
    <message>
        <source>Every row is evaluated, because %1.</source>
        <translation>Jede Zeile wird ausgewertet. Grund: %1.</translation>
    </message>
    <message>
        <source>Skipped %1 of %2 rows, which are as in the last load.</source>
        <translation>%1 von %2 Zeilen übersprungen, da seit dem letzten Ladelauf unverändert.</translation>
    </message>
    <message>
        <source>Reading %1 as %2.</source>
        <translation>%1 wird als %2 gelesen.</translation>
    </message>
    <message>
        <source>New headers, which no column maps: %1.</source>
        <translation>Neue Spaltenköpfe, die keine Spalte abbildet: %1.</translation>
    </message>
    <message>
        <source>Headers that no column maps: %1.</source>
        <translation>Spaltenköpfe, die keine Spalte abbildet: %1.</translation>
    </message>
    <message>
        <source>mode %1 has no key</source>
        <translation>der Modus %1 hat keinen Schlüssel</translation>
    </message>
    <message>
        <source>the table does not exist yet</source>
        <translation>die Tabelle existiert noch nicht</translation>
    </message>
    <message>
        <source>the table lacks a column</source>
        <translation>der Tabelle fehlt eine Spalte</translation>
    </message>
    <message>
        <source>the scope depends on more than the row</source>
        <translation>der Geltungsbereich hängt nicht nur von der Zeile ab</translation>
    </message>
    <message>
        <source>the definition, a lookup, the header or the table is not as the last load left it</source>
        <translation>die Definition, eine Zuordnung, die Kopfzeile oder die Tabelle ist nicht mehr auf dem Stand des letzten Ladelaufs</translation>
    </message>
    <message>
        <source>the table has %1 rows where %2 were expected</source>
        <translation>die Tabelle hat %1 Zeilen statt der erwarteten %2</translation>
    </message>
    <message>
        <source>Load %1 appended a file with the same bytes, so this one adds nothing.</source>
        <translation>Ladelauf %1 hat bereits eine identische Datei angehängt, daher fügt dieser nichts hinzu.</translation>
    </message>
    <message>
        <source>Recording bad and warn rows</source>
        <translation>Fehlerhafte Zeilen und Zeilen mit Warnung werden erfasst</translation>
    </message>
    <message>
        <source>Reading lookups</source>
        <translation>Zuordnungen werden gelesen</translation>
    </message>
    <message>
        <source>Running post-row processors</source>
        <translation>Nachverarbeitung je Zeile läuft</translation>
    </message>
    <message>
        <source>Running post-processors</source>
        <translation>Nachverarbeitung läuft</translation>
    </message>
    <message>
        <source>The program stopped before the commit, so no row was changed.</source>
        <translation>Das Programm wurde vor dem Commit beendet, daher wurde keine Zeile geändert.</translation>
    </message>
    <message>
        <source>The definition was edited after this load was staged.</source>
        <translation>Die Definition wurde nach der Bereitstellung dieses Ladelaufs bearbeitet.</translation>
    </message>
    <message>
        <source>Waiting for another run of this import</source>
        <translation>Warten auf einen anderen Lauf dieses Imports</translation>
    </message>
    <message>
        <source>The database refused the row: %1</source>
        <translation>Die Datenbank hat die Zeile abgelehnt: %1</translation>
    </message>
    <message>
        <source>refused by the database</source>
        <translation>von der Datenbank abgelehnt</translation>
    </message>
    <message>
        <source>%1 was edited from outside after the load was staged, so the changes were compared with it again.</source>
        <translation>%1 wurde nach der Bereitstellung des Ladelaufs von außen bearbeitet, daher wurden die Änderungen erneut damit verglichen.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>A dry run stages nothing, so choose one of the two.</source>
        <translation>Ein Probelauf stellt nichts bereit; wählen Sie eines von beiden.</translation>
    </message>
    <message>
        <source>Save the definition first: an unsaved one is only for a dry run.</source>
        <translation>Speichern Sie zuerst die Definition: Ungespeichert ist nur ein Probelauf möglich.</translation>
    </message>
    <message>
        <source>No file matches %1.</source>
        <translation>Keine Datei passt zu %1.</translation>
    </message>
    <message>
        <source>No file matches %1: the folder is absent or cannot be read.</source>
        <translation>Keine Datei passt zu %1: Der Ordner fehlt oder ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Waiting for %1 to stop changing</source>
        <translation>Warten, bis sich %1 nicht mehr ändert</translation>
    </message>
    <message>
        <source>The definition is invalid, so the scheduled run did not take place. %1</source>
        <translation>Die Definition ist ungültig, daher fand der geplante Lauf nicht statt. %1</translation>
    </message>
    <message>
        <source>Load %1 had no file, so there is nothing to run again.</source>
        <translation>Ladelauf %1 hatte keine Datei, daher gibt es nichts zu wiederholen.</translation>
    </message>
    <message>
        <source>The file has changed since load %1.</source>
        <translation>Die Datei hat sich seit Ladelauf %1 geändert.</translation>
    </message>
    <message>
        <source>The file of load %1 is gone.</source>
        <translation>Die Datei von Ladelauf %1 ist nicht mehr vorhanden.</translation>
    </message>
    <message>
        <source>The database refuses to delete the key %1: %2</source>
        <translation>Die Datenbank lehnt das Löschen des Schlüssels %1 ab: %2</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Wird geschrieben</translation>
    </message>
    <message>
        <source>Waiting for another load into %1</source>
        <translation>Warten auf einen anderen Ladelauf für %1</translation>
    </message>
    <message>
        <source>%1 It is not known yet whether the commit arrived; history will say once the database answers.</source>
        <translation>%1 Ob der Commit angekommen ist, ist noch unklar; der Verlauf zeigt es, sobald die Datenbank antwortet.</translation>
    </message>
    <message>
        <source>The commit is complete, but history is not; the next start finishes it. %1</source>
        <translation>Der Commit ist abgeschlossen, der Verlauf aber nicht; der nächste Start holt das nach. %1</translation>
    </message>
    <message>
        <source>Mode replace cannot leave out its deletes: every row would be doubled.</source>
        <translation>Der Modus replace kann seine Löschungen nicht auslassen: Jede Zeile wäre doppelt vorhanden.</translation>
    </message>
    <message>
        <source>The row with the key %1 has changed since this load, and undo would overwrite that.</source>
        <translation>Die Zeile mit dem Schlüssel %1 hat sich seit diesem Ladelauf geändert; das Rückgängigmachen würde dies überschreiben.</translation>
    </message>
    <message>
        <source>Checking the table</source>
        <translation>Tabelle wird geprüft</translation>
    </message>
    <message>
        <source>Load %1 is %2; only an applied load can be undone.</source>
        <translation>Ladelauf %1 hat den Status %2; nur ein übernommener Ladelauf lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Load %1 was applied later; undo it first.</source>
        <translation>Ladelauf %1 wurde später übernommen; machen Sie ihn zuerst rückgängig.</translation>
    </message>
    <message>
        <source>The table, or one of its mapped columns, is gone, so the load cannot be undone.</source>
        <translation>Die Tabelle oder eine ihrer abgebildeten Spalten fehlt, daher lässt sich der Ladelauf nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>The database refuses to restore the key %1: %2</source>
        <translation>Die Datenbank lehnt das Wiederherstellen des Schlüssels %1 ab: %2</translation>
    </message>
    <message>
        <source>No load has been applied for %L1 hours.</source>
        <translation>Seit %L1 Stunden wurde kein Ladelauf übernommen.</translation>
    </message>
    <message>
        <source>Every minute</source>
        <translation>Jede Minute</translation>
    </message>
    <message>
        <source>Every %L1 minutes</source>
        <translation>Alle %L1 Minuten</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 von %2 bis %3</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 am %2</translation>
    </message>
    <message>
        <source>Only when started by hand.</source>
        <translation>Nur bei manuellem Start.</translation>
    </message>
    <message>
        <source>Whenever a file arrives.</source>
        <translation>Sobald eine Datei eintrifft.</translation>
    </message>
    <message>
        <source>After each applied load of %1.</source>
        <translation>Nach jedem übernommenen Ladelauf von %1.</translation>
    </message>
    <message>
        <source>Every day at %1</source>
        <translation>Täglich um %1</translation>
    </message>
    <message>
        <source>Every %1 at %2</source>
        <translation>Jeden %1 um %2</translation>
    </message>
    <message>
        <source>On the last day of every month at %1</source>
        <translation>Am letzten Tag jedes Monats um %1</translation>
    </message>
    <message>
        <source>On day %1 of every month at %2</source>
        <translation>Am %1. jedes Monats um %2</translation>
    </message>
    <message>
        <source>%1 (%2).</source>
        <translation>%1 (%2).</translation>
    </message>
    <message>
        <source>The schedule cannot be read.</source>
        <translation>Der Zeitplan kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>There is no table named %1.</source>
        <translation>Es gibt keine Tabelle namens %1.</translation>
    </message>
    <message>
        <source>The environment variable %1, which should hold the password, is not set.</source>
        <translation>Die Umgebungsvariable %1, die das Passwort enthalten soll, ist nicht gesetzt.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>The kind of database.</source>
        <translation>Die Art der Datenbank.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>The server&apos;s name or address, or the path of its local socket.</source>
        <translation>Name oder Adresse des Servers oder der Pfad seines lokalen Sockets.</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Datenbank</translation>
    </message>
    <message>
        <source>Its name on the server. For SQLite, the file&apos;s path.</source>
        <translation>Ihr Name auf dem Server. Bei SQLite der Dateipfad.</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>The account on the server. Unless set, your login name.</source>
        <translation>Das Konto auf dem Server. Ohne Angabe Ihr Anmeldename.</translation>
    </message>
    <message>
        <source>Password variable</source>
        <translation>Passwortvariable</translation>
    </message>
    <message>
        <source>The name of the environment variable that holds the password.</source>
        <translation>Der Name der Umgebungsvariablen, die das Passwort enthält.</translation>
    </message>
    <message>
        <source>Password in the keychain</source>
        <translation>Passwort im Schlüsselbund</translation>
    </message>
    <message>
        <source>Take the password from the system&apos;s keychain, unless the variable holds one.</source>
        <translation>Das Passwort aus dem Schlüsselbund des Systems nehmen, sofern die Variable keines enthält.</translation>
    </message>
    <message>
        <source>Encryption</source>
        <translation>Verschlüsselung</translation>
    </message>
    <message>
        <source>prefer encrypts if the server can, require insists on it, and verify also checks the server&apos;s certificate and name.</source>
        <translation>prefer verschlüsselt, wenn der Server es kann, require besteht darauf, und verify prüft zudem Zertifikat und Namen des Servers.</translation>
    </message>
    <message>
        <source>Trusted certificates</source>
        <translation>Vertrauenswürdige Zertifikate</translation>
    </message>
    <message>
        <source>The PEM file that verify checks against. Unless set, the system&apos;s certificates.</source>
        <translation>Die PEM-Datei, gegen die verify prüft. Ohne Angabe die Zertifikate des Systems.</translation>
    </message>
    <message>
        <source>Client certificate</source>
        <translation>Client-Zertifikat</translation>
    </message>
    <message>
        <source>A PEM file, for a server that asks for one.</source>
        <translation>Eine PEM-Datei, falls der Server ein Zertifikat verlangt.</translation>
    </message>
    <message>
        <source>Client key</source>
        <translation>Client-Schlüssel</translation>
    </message>
    <message>
        <source>The private key of the client certificate, without a passphrase.</source>
        <translation>Der private Schlüssel des Client-Zertifikats, ohne Passphrase.</translation>
    </message>
    <message>
        <source>Connect within (seconds)</source>
        <translation>Zeitlimit (Sekunden)</translation>
    </message>
    <message>
        <source>How long to wait for the server to answer.</source>
        <translation>Wie lange auf die Antwort des Servers gewartet wird.</translation>
    </message>
    <message>
        <source>A password does not belong in a file. Use &quot;passwordEnv&quot; or &quot;passwordInKeychain&quot;.</source>
        <translation>Ein Passwort gehört nicht in eine Datei. Verwenden Sie &quot;passwordEnv&quot; oder &quot;passwordInKeychain&quot;.</translation>
    </message>
    <message>
        <source>The certificate is checked only if &quot;tls&quot; is verify.</source>
        <translation>Das Zertifikat wird nur geprüft, wenn &quot;tls&quot; auf verify steht.</translation>
    </message>
    <message>
        <source>A connection needs a name.</source>
        <translation>Eine Verbindung braucht einen Namen.</translation>
    </message>
    <message>
        <source>It does not answer</source>
        <translation>Er antwortet nicht</translation>
    </message>
    <message>
        <source>No keychain is available here (%1). Put the password in an environment variable, and name that in &quot;passwordEnv&quot;.</source>
        <translation>Hier ist kein Schlüsselbund verfügbar (%1). Legen Sie das Passwort in einer Umgebungsvariablen ab und geben Sie diese in &quot;passwordEnv&quot; an.</translation>
    </message>
    <message>
        <source>The server does not offer SSL, and &quot;tls&quot; requires it.</source>
        <translation>Der Server bietet kein SSL an, aber &quot;tls&quot; verlangt es.</translation>
    </message>
    <message>
        <source>it is larger than the server&apos;s max_allowed_packet of %1 bytes</source>
        <translation>sie ist größer als das max_allowed_packet des Servers von %1 Bytes</translation>
    </message>
    <message>
        <source>PostgreSQL cannot hold a NUL character</source>
        <translation>PostgreSQL kann kein NUL-Zeichen speichern</translation>
    </message>
    <message>
        <source>This SQL cannot COPY from STDIN or to STDOUT.</source>
        <translation>COPY von STDIN oder nach STDOUT ist in diesem SQL nicht möglich.</translation>
    </message>
    <message>
        <source>The name %1 is longer than the %2 bytes that PostgreSQL keeps.</source>
        <translation>Der Name %1 ist länger als die %2 Bytes, die PostgreSQL speichert.</translation>
    </message>
    <message>
        <source>The connection was lost: %1</source>
        <translation>Die Verbindung wurde unterbrochen: %1</translation>
    </message>
    <message>
        <source>Cannot connect: %1</source>
        <translation>Keine Verbindung möglich: %1</translation>
    </message>
    <message>
        <source>There was no answer within %1 s.</source>
        <translation>Innerhalb von %1 s kam keine Antwort.</translation>
    </message>
    <message>
        <source>%1 has more decimal places than the column %2 keeps, which is %3</source>
        <translation>%1 hat mehr Nachkommastellen, als die Spalte %2 vom Typ %3 speichert</translation>
    </message>
    <message>
        <source>%1 is too large for the column %2, which is %3</source>
        <translation>%1 ist zu groß für die Spalte %2 vom Typ %3</translation>
    </message>
    <message>
        <source>%1 has more digits than the column %2 keeps, which is %3</source>
        <translation>%1 hat mehr Ziffern, als die Spalte %2 vom Typ %3 speichert</translation>
    </message>
    <message>
        <source>%1 is too long for the column %2, which is %3</source>
        <translation>%1 ist zu lang für die Spalte %2 vom Typ %3</translation>
    </message>
    <message>
        <source>%1 has a NUL character, and the column %2 is %3, which cannot hold one</source>
        <translation>%1 enthält ein NUL-Zeichen, das die Spalte %2 vom Typ %3 nicht speichern kann</translation>
    </message>
    <message>
        <source>%1 ends with a space, and the column %2 is %3, which would drop it</source>
        <translation>%1 endet mit einem Leerzeichen, das die Spalte %2 vom Typ %3 verwerfen würde</translation>
    </message>
    <message>
        <source>%1 is not one of the values of the column %2, which is %3</source>
        <translation>%1 ist keiner der Werte der Spalte %2 vom Typ %3</translation>
    </message>
    <message>
        <source>%1 has a finer fraction of a second than the column %2 keeps, which is %3</source>
        <translation>%1 hat feinere Sekundenbruchteile, als die Spalte %2 vom Typ %3 speichert</translation>
    </message>
    <message>
        <source>the column %1 cannot be empty</source>
        <translation>die Spalte %1 darf nicht leer sein</translation>
    </message>
    <message>
        <source>There is no schema %1 that this user can see. If a dot is part of the table&apos;s name, put the name in double quotes.</source>
        <translation>Für diesen Benutzer ist kein Schema %1 sichtbar. Falls ein Punkt zum Tabellennamen gehört, setzen Sie den Namen in doppelte Anführungszeichen.</translation>
    </message>
    <message>
        <source>The table&apos;s engine has no transactions, so a load could be left half done. Change it: %1</source>
        <translation>Die Engine der Tabelle kennt keine Transaktionen, daher könnte ein Ladelauf halb fertig bleiben. Ändern Sie sie: %1</translation>
    </message>
    <message>
        <source>Waiting for an earlier commit</source>
        <translation>Warten auf einen früheren Commit</translation>
    </message>
    <message>
        <source>The server is still busy with this import&apos;s earlier commit.</source>
        <translation>Der Server ist noch mit dem früheren Commit dieses Imports beschäftigt.</translation>
    </message>
    <message>
        <source>a trigger skipped the row</source>
        <translation>ein Trigger hat die Zeile übersprungen</translation>
    </message>
    <message>
        <source>the row is no longer in the table, or a trigger skipped it</source>
        <translation>die Zeile ist nicht mehr in der Tabelle, oder ein Trigger hat sie übersprungen</translation>
    </message>
    <message>
        <source>Waiting for another load into this database</source>
        <translation>Warten auf einen anderen Ladelauf für diese Datenbank</translation>
    </message>
    <message>
        <source>the row is no longer in the table</source>
        <translation>die Zeile ist nicht mehr in der Tabelle</translation>
    </message>
    <message>
        <source>This is a view. Name a table instead.</source>
        <translation>Dies ist eine Sicht (View). Geben Sie stattdessen eine Tabelle an.</translation>
    </message>
    <message>
        <source>The table computes its column %1 itself. Remove it from the import&apos;s columns.</source>
        <translation>Die Tabelle berechnet ihre Spalte %1 selbst. Entfernen Sie sie aus den Spalten des Imports.</translation>
    </message>
    <message>
        <source>The table has no unique index on the key. Change the &quot;key&quot;, or add the index: %1</source>
        <translation>Die Tabelle hat keinen eindeutigen Index auf dem Schlüssel. Ändern Sie &quot;key&quot; oder legen Sie den Index an: %1</translation>
    </message>
    <message>
        <source>The &quot;scope&quot; does not fit the table: %1</source>
        <translation>&quot;scope&quot; passt nicht zur Tabelle: %1</translation>
    </message>
    <message>
        <source>The code %1 has two values, %2 and %3.</source>
        <translation>Der Code %1 hat zwei Werte: %2 und %3.</translation>
    </message>
    <message>
        <source>The query must give two columns: a code and its value.</source>
        <translation>Die Abfrage muss zwei Spalten liefern: einen Code und seinen Wert.</translation>
    </message>
    <message>
        <source>The file must have two columns: a code and its value.</source>
        <translation>Die Datei muss zwei Spalten haben: einen Code und seinen Wert.</translation>
    </message>
    <message>
        <source>There is no lookup named %1.</source>
        <translation>Es gibt keine Zuordnung namens %1.</translation>
    </message>
    <message>
        <source>There is no existence named %1.</source>
        <translation>Es gibt keine Wertemenge namens %1.</translation>
    </message>
    <message>
        <source>%1 is not a date format. Write the year as yyyy, the month as MM and the day as dd.</source>
        <translation>%1 ist kein Datumsformat. Schreiben Sie das Jahr als yyyy, den Monat als MM und den Tag als dd.</translation>
    </message>
    <message>
        <source>A parenthesis is never closed.</source>
        <translation>Eine Klammer wird nie geschlossen.</translation>
    </message>
    <message>
        <source>The quote at %1 is never closed.</source>
        <translation>Das Anführungszeichen bei %1 wird nie geschlossen.</translation>
    </message>
    <message>
        <source>%1 is out of place here.</source>
        <translation>%1 ist an dieser Stelle nicht zulässig.</translation>
    </message>
    <message>
        <source>%1 is not listed before this column. For the file&apos;s text, write raw.%2.</source>
        <translation>%1 ist nicht vor dieser Spalte aufgeführt. Für den Text der Datei schreiben Sie raw.%2.</translation>
    </message>
    <message>
        <source>Write the name in single quotes: %1(&apos;NAME&apos;, value).</source>
        <translation>Schreiben Sie den Namen in einfache Anführungszeichen: %1(&apos;NAME&apos;, Wert).</translation>
    </message>
    <message>
        <source>%1 uses %2</source>
        <translation>%1 verwendet %2</translation>
    </message>
    <message>
        <source>something is missing at the end or before a parenthesis</source>
        <translation>am Ende oder vor einer Klammer fehlt etwas</translation>
    </message>
    <message>
        <source>an operator is missing before a column&apos;s name</source>
        <translation>vor einem Spaltennamen fehlt ein Operator</translation>
    </message>
    <message>
        <source>%1 does not compile: %2.</source>
        <translation>%1 lässt sich nicht kompilieren: %2.</translation>
    </message>
    <message>
        <source>the existence %1 grows during the run</source>
        <translation>die Wertemenge %1 wächst während des Laufs</translation>
    </message>
    <message>
        <source>%1 is not in the lookup %2</source>
        <translation>%1 steht nicht in der Zuordnung %2</translation>
    </message>
    <message>
        <source>not in the lookup %1</source>
        <translation>nicht in der Zuordnung %1</translation>
    </message>
    <message>
        <source>An expression failed: %1</source>
        <translation>Ein Ausdruck ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>an expression failed</source>
        <translation>Ausdruck fehlgeschlagen</translation>
    </message>
    <message>
        <source>the step %1 at %2 does not support incremental runs</source>
        <translation>der Schritt %1 bei %2 unterstützt keine inkrementellen Läufe</translation>
    </message>
    <message>
        <source>the step %1 at %2 must see every row</source>
        <translation>der Schritt %1 bei %2 muss jede Zeile sehen</translation>
    </message>
    <message>
        <source>The status %1 is not known; a row is deleted by &quot;removed&quot;</source>
        <translation>Der Status %1 ist unbekannt; eine Zeile wird mit &quot;removed&quot; gelöscht</translation>
    </message>
    <message>
        <source>unknown status</source>
        <translation>unbekannter Status</translation>
    </message>
    <message>
        <source>%1 is required, but empty</source>
        <translation>%1 ist erforderlich, aber leer</translation>
    </message>
    <message>
        <source>required, but empty</source>
        <translation>erforderlich, aber leer</translation>
    </message>
    <message>
        <source>The key column %1 is empty</source>
        <translation>Die Schlüsselspalte %1 ist leer</translation>
    </message>
    <message>
        <source>empty key</source>
        <translation>leerer Schlüssel</translation>
    </message>
    <message>
        <source>%1 looks like a line of totals; leave it out with a filter or &quot;skipFooter&quot;</source>
        <translation>%1 sieht wie eine Summenzeile aus; lassen Sie sie mit einem Filter oder &quot;skipFooter&quot; aus</translation>
    </message>
    <message>
        <source>looks like a total</source>
        <translation>vermutlich eine Summe</translation>
    </message>
    <message>
        <source>%1 has no value here. You can use :%2.</source>
        <translation>%1 hat hier keinen Wert. Sie können :%2 verwenden.</translation>
    </message>
    <message>
        <source>The header %1 is missing.</source>
        <translation>Der Spaltenkopf %1 fehlt.</translation>
    </message>
    <message>
        <source>The headers %1 are missing.</source>
        <translation>Die Spaltenköpfe %1 fehlen.</translation>
    </message>
    <message>
        <source>The header %1 appears more than once.</source>
        <translation>Der Spaltenkopf %1 kommt mehrfach vor.</translation>
    </message>
    <message>
        <source>The file&apos;s unmapped headers are %1.</source>
        <translation>Nicht abgebildete Spaltenköpfe der Datei: %1.</translation>
    </message>
    <message>
        <source>the pattern %1 cannot be matched: %2</source>
        <translation>das Muster %1 lässt sich nicht anwenden: %2</translation>
    </message>
    <message>
        <source>Add to existence</source>
        <translation>Zu Wertemenge hinzufügen</translation>
    </message>
    <message>
        <source>Remembers a value at once, so that later rows and files can test it with known().</source>
        <translation>Merkt sich einen Wert sofort, damit spätere Zeilen und Dateien ihn mit known() prüfen können.</translation>
    </message>
    <message>
        <source>Existence</source>
        <translation>Wertemenge</translation>
    </message>
    <message>
        <source>The name of the set to add to.</source>
        <translation>Der Name der Menge, die ergänzt wird.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>What to add.</source>
        <translation>Was hinzugefügt wird.</translation>
    </message>
    <message>
        <source>%1 would be filled from a row above that cannot be read</source>
        <translation>%1 würde aus einer nicht lesbaren Zeile darüber gefüllt</translation>
    </message>
    <message>
        <source>filled from an unreadable row</source>
        <translation>aus nicht lesbarer Zeile gefüllt</translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation>Nach unten ausfüllen</translation>
    </message>
    <message>
        <source>Fills an empty field from the row above, for reports that name each group once.</source>
        <translation>Füllt ein leeres Feld aus der Zeile darüber, für Berichte, die jede Gruppe nur einmal nennen.</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Spaltenköpfe</translation>
    </message>
    <message>
        <source>The fields to fill.</source>
        <translation>Die auszufüllenden Felder.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Keeps the rows where a condition is true. A row that stops meeting it is deleted.</source>
        <translation>Behält die Zeilen, für die eine Bedingung wahr ist. Eine Zeile, die sie nicht mehr erfüllt, wird gelöscht.</translation>
    </message>
    <message>
        <source>Keep rows where</source>
        <translation>Zeilen behalten, wenn</translation>
    </message>
    <message>
        <source>An SQL condition, as after WHERE.</source>
        <translation>Eine SQL-Bedingung, wie nach WHERE.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Aufteilen</translation>
    </message>
    <message>
        <source>Makes one row of each item in a field, such as red|green|blue.</source>
        <translation>Macht aus jedem Element eines Feldes eine Zeile, etwa bei rot|grün|blau.</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Spaltenkopf</translation>
    </message>
    <message>
        <source>The field that holds the items.</source>
        <translation>Das Feld, das die Elemente enthält.</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <source>What stands between the items.</source>
        <translation>Was zwischen den Elementen steht.</translation>
    </message>
    <message>
        <source>SQL for each row</source>
        <translation>SQL für jede Zeile</translation>
    </message>
    <message>
        <source>Runs in the load&apos;s transaction for each added or changed row. If it fails, nothing is loaded.</source>
        <translation>Läuft in der Transaktion des Ladelaufs für jede hinzugefügte oder geänderte Zeile. Bei einem Fehler wird nichts geladen.</translation>
    </message>
    <message>
        <source>It can use :load, and each column as :NAME.</source>
        <translation>Es kann :load und jede Spalte als :NAME verwenden.</translation>
    </message>
    <message>
        <source>%1 is not a number while &quot;decimalSeparator&quot; is &quot;%2&quot;</source>
        <translation>%1 ist keine Zahl, solange &quot;decimalSeparator&quot; auf &quot;%2&quot; steht</translation>
    </message>
    <message>
        <source>not a number</source>
        <translation>keine Zahl</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 ist keine Zahl</translation>
    </message>
    <message>
        <source>%1 can be read in two ways; set &quot;decimalSeparator&quot;</source>
        <translation>%1 ist mehrdeutig; legen Sie &quot;decimalSeparator&quot; fest</translation>
    </message>
    <message>
        <source>ambiguous number</source>
        <translation>mehrdeutige Zahl</translation>
    </message>
    <message>
        <source>%1 can be read in two ways in an export; write it with a decimal comma, or without the point</source>
        <translation>%1 ist in einem Export mehrdeutig; schreiben Sie die Zahl mit Dezimalkomma oder ohne den Punkt</translation>
    </message>
    <message>
        <source>%1 is not a whole number; if its point groups thousands, set &quot;decimalSeparator&quot;</source>
        <translation>%1 ist keine ganze Zahl; falls der Punkt Tausender trennt, legen Sie &quot;decimalSeparator&quot; fest</translation>
    </message>
    <message>
        <source>not a whole number</source>
        <translation>keine ganze Zahl</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>%1 has lost digits in a spreadsheet</source>
        <translation>%1 hat in einer Tabellenkalkulation Ziffern verloren</translation>
    </message>
    <message>
        <source>cut by a spreadsheet</source>
        <translation>von Tabellenkalkulation gekürzt</translation>
    </message>
    <message>
        <source>%1 is out of range</source>
        <translation>%1 liegt außerhalb des Wertebereichs</translation>
    </message>
    <message>
        <source>out of range</source>
        <translation>außerhalb des Wertebereichs</translation>
    </message>
    <message>
        <source>%1 has more decimal places than the &quot;scale&quot; of %2; raise it, or set &quot;round&quot;</source>
        <translation>%1 hat mehr Nachkommastellen, als &quot;scale&quot; mit %2 zulässt; erhöhen Sie den Wert oder setzen Sie &quot;round&quot;</translation>
    </message>
    <message>
        <source>too many decimal places</source>
        <translation>zu viele Nachkommastellen</translation>
    </message>
    <message>
        <source>%1 has more than the %2 significant digits that the database keeps exactly</source>
        <translation>%1 hat mehr als die %2 signifikanten Stellen, die die Datenbank exakt speichert</translation>
    </message>
    <message>
        <source>too many digits</source>
        <translation>zu viele Ziffern</translation>
    </message>
    <message>
        <source>not a boolean</source>
        <translation>kein Wahrheitswert</translation>
    </message>
    <message>
        <source>%1 is not a date in the &quot;format&quot; %2</source>
        <translation>%1 ist kein Datum im &quot;format&quot; %2</translation>
    </message>
    <message>
        <source>not a date</source>
        <translation>kein Datum</translation>
    </message>
    <message>
        <source>%1 is not a date; if it is meant as one, set the column&apos;s &quot;format&quot;</source>
        <translation>%1 ist kein Datum; falls es eines sein soll, legen Sie &quot;format&quot; für die Spalte fest</translation>
    </message>
    <message>
        <source>%1 is not on the calendar or the clock</source>
        <translation>%1 gibt es als Datum oder Uhrzeit nicht</translation>
    </message>
    <message>
        <source>no such date</source>
        <translation>Datum existiert nicht</translation>
    </message>
    <message>
        <source>%1 can be read in two ways; set the column&apos;s &quot;format&quot;</source>
        <translation>%1 ist mehrdeutig; legen Sie &quot;format&quot; für die Spalte fest</translation>
    </message>
    <message>
        <source>ambiguous date</source>
        <translation>mehrdeutiges Datum</translation>
    </message>
    <message>
        <source>%1 has a time of day, which a date column would lose</source>
        <translation>%1 enthält eine Uhrzeit, die in einer Datumsspalte verloren ginge</translation>
    </message>
    <message>
        <source>has a time of day</source>
        <translation>enthält eine Uhrzeit</translation>
    </message>
    <message>
        <source>The cell holds the error %1</source>
        <translation>Die Zelle enthält den Fehler %1</translation>
    </message>
    <message>
        <source>error cell</source>
        <translation>Fehlerzelle</translation>
    </message>
    <message>
        <source>The definition has changed meanwhile. Choose the row again.</source>
        <translation>Die Definition hat sich inzwischen geändert. Wählen Sie die Zeile erneut.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>%1 runden</translation>
    </message>
    <message>
        <source>Read %1 as empty</source>
        <translation>%1 als leer lesen</translation>
    </message>
    <message>
        <source>Strip %1</source>
        <translation>%1 abschneiden</translation>
    </message>
    <message>
        <source>Read dates as %1 (%2)</source>
        <translation>Datumswerte als %1 lesen (%2)</translation>
    </message>
    <message>
        <source>Add %1 to %2…</source>
        <translation>%1 zu %2 hinzufügen…</translation>
    </message>
    <message>
        <source>What does %1 stand for in the lookup %2?</source>
        <translation>Wofür steht %1 in der Zuordnung %2?</translation>
    </message>
    <message>
        <source>Map %1 to %2</source>
        <translation>%1 auf %2 abbilden</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(leer)</translation>
    </message>
    <message>
        <source>removes its key</source>
        <translation>entfernt ihren Schlüssel</translation>
    </message>
    <message>
        <source>filtered</source>
        <translation>gefiltert</translation>
    </message>
    <message>
        <source>bad: %1</source>
        <translation>fehlerhaft: %1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>A workbook can be written only as .xlsx.</source>
        <translation>Eine Arbeitsmappe kann nur als .xlsx geschrieben werden.</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>Tab-separated text</source>
        <translation>Tabulatorgetrennter Text</translation>
    </message>
    <message>
        <source>The file already exists. Choose another name, or the write mode overwrite.</source>
        <translation>Die Datei existiert bereits. Wählen Sie einen anderen Namen oder den Schreibmodus overwrite.</translation>
    </message>
    <message>
        <source>The file&apos;s header is %1, so rows with %2 cannot be appended.</source>
        <translation>Die Kopfzeile der Datei lautet %1, daher lassen sich Zeilen mit %2 nicht anhängen.</translation>
    </message>
    <message>
        <source>The write mode append is for CSV and JSON Lines. Choose one of them, or overwrite.</source>
        <translation>Der Schreibmodus append gilt für CSV und JSON Lines. Wählen Sie eines davon oder overwrite.</translation>
    </message>
    <message>
        <source>There are more than Excel&apos;s limit of %1 columns.</source>
        <translation>Die Excel-Grenze von %1 Spalten ist überschritten.</translation>
    </message>
    <message>
        <source>There are more than Excel&apos;s limit of %1 rows.</source>
        <translation>Die Excel-Grenze von %1 Zeilen ist überschritten.</translation>
    </message>
    <message>
        <source>Row %1 has more than Excel&apos;s limit of %2 characters under %3.</source>
        <translation>Zeile %1 überschreitet unter %3 die Excel-Grenze von %2 Zeichen.</translation>
    </message>
    <message>
        <source>Choose another format, such as CSV.</source>
        <translation>Wählen Sie ein anderes Format, etwa CSV.</translation>
    </message>
    <message>
        <source>Row %1 has the character %2 under %3, which XML cannot hold. Choose another format.</source>
        <translation>Zeile %1 enthält unter %3 das Zeichen %2, das in XML nicht zulässig ist. Wählen Sie ein anderes Format.</translation>
    </message>
    <message>
        <source>yesterday %1</source>
        <translation>gestern %1</translation>
    </message>
    <message>
        <source>today %1</source>
        <translation>heute %1</translation>
    </message>
    <message>
        <source>tomorrow %1</source>
        <translation>morgen %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>Übernommen</translation>
    </message>
    <message>
        <source>Staged</source>
        <translation>Bereitgestellt</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Dry run</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Unterbrochen</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Superseded</source>
        <translation>Überholt</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Rückgängig gemacht</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>%1 hinzugefügt</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1 geändert</translation>
    </message>
    <message>
        <source>%1 deleted</source>
        <translation>%1 gelöscht</translation>
    </message>
    <message>
        <source>no changes</source>
        <translation>keine Änderungen</translation>
    </message>
    <message>
        <source>%1 bad</source>
        <translation>%1 fehlerhaft</translation>
    </message>
    <message>
        <source>%1 warned</source>
        <translation>%1 mit Warnung</translation>
    </message>
    <message>
        <source>Shared by all imports…</source>
        <translation>Für alle Importe…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>To change it, choose Import ▸ Rename in the main window.</source>
        <translation>Zum Ändern wählen Sie im Hauptfenster Import ▸ Umbenennen.</translation>
    </message>
    <message>
        <source>Sample file</source>
        <translation>Beispieldatei</translation>
    </message>
    <message>
        <source>Choose a sample…</source>
        <translation>Beispieldatei wählen…</translation>
    </message>
    <message>
        <source>Choose a sample</source>
        <translation>Beispieldatei wählen</translation>
    </message>
    <message>
        <source>The preview shows it. It is not part of the definition.</source>
        <translation>Die Vorschau zeigt sie an. Sie ist nicht Teil der Definition.</translation>
    </message>
    <message>
        <source>Shared with other imports</source>
        <translation>Mit anderen Importen geteilt</translation>
    </message>
    <message>
        <source>Edit or create…</source>
        <translation>Bearbeiten oder anlegen…</translation>
    </message>
    <message>
        <source>bad</source>
        <translation>fehlerhaft</translation>
    </message>
    <message>
        <source>warned</source>
        <translation>mit Warnung</translation>
    </message>
    <message>
        <source>removes</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>A file&apos;s own settings win over these.</source>
        <translation>Die eigenen Einstellungen einer Datei haben Vorrang.</translation>
    </message>
    <message>
        <source>The sub-plan cannot be opened.</source>
        <translation>Der Teilplan kann nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Sub-plan %1</source>
        <translation>Teilplan %1</translation>
    </message>
    <message>
        <source>Saving this changes every import that uses the sub-plan.</source>
        <translation>Das Speichern ändert jeden Import, der den Teilplan verwendet.</translation>
    </message>
    <message>
        <source>Lookups of the workspace</source>
        <translation>Zuordnungen des Arbeitsbereichs</translation>
    </message>
    <message>
        <source>Every import can use these. An import&apos;s own of the same name hides one.</source>
        <translation>Jeder Import kann sie verwenden. Eine gleichnamige eigene Zuordnung des Imports hat Vorrang.</translation>
    </message>
    <message>
        <source>New sub-plan</source>
        <translation>Neuer Teilplan</translation>
    </message>
    <message>
        <source>Name of the sub-plan</source>
        <translation>Name des Teilplans</translation>
    </message>
    <message>
        <source>Connections…</source>
        <translation>Verbindungen…</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Integer</source>
        <translation>Ganzzahl</translation>
    </message>
    <message>
        <source>Decimal</source>
        <translation>Dezimalzahl</translation>
    </message>
    <message>
        <source>Real</source>
        <translation>Gleitkommazahl</translation>
    </message>
    <message>
        <source>Boolean</source>
        <translation>Wahrheitswert</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>Datum und Uhrzeit</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>Manuell</translation>
    </message>
    <message>
        <source>When a file arrives</source>
        <translation>Bei Dateieingang</translation>
    </message>
    <message>
        <source>At an interval</source>
        <translation>In Intervallen</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Täglich</translation>
    </message>
    <message>
        <source>Monthly</source>
        <translation>Monatlich</translation>
    </message>
    <message>
        <source>After another import</source>
        <translation>Nach einem anderen Import</translation>
    </message>
    <message>
        <source>Sync: add, change and delete</source>
        <translation>Sync: hinzufügen, ändern und löschen</translation>
    </message>
    <message>
        <source>Upsert: add and change</source>
        <translation>Upsert: hinzufügen und ändern</translation>
    </message>
    <message>
        <source>Delta: the file marks removals</source>
        <translation>Delta: Datei markiert Löschungen</translation>
    </message>
    <message>
        <source>Append: insert every row</source>
        <translation>Append: jede Zeile einfügen</translation>
    </message>
    <message>
        <source>Replace: swap all rows</source>
        <translation>Replace: alle Zeilen austauschen</translation>
    </message>
    <message>
        <source>All are bad</source>
        <translation>Alle sind fehlerhaft</translation>
    </message>
    <message>
        <source>The first wins</source>
        <translation>Die erste gilt</translation>
    </message>
    <message>
        <source>The last wins</source>
        <translation>Die letzte gilt</translation>
    </message>
    <message>
        <source>The row is bad</source>
        <translation>Die Zeile ist fehlerhaft</translation>
    </message>
    <message>
        <source>Keep the value</source>
        <translation>Wert behalten</translation>
    </message>
    <message>
        <source>Leave it empty</source>
        <translation>Leer lassen</translation>
    </message>
    <message>
        <source>Point (1,234.5)</source>
        <translation>Punkt (1,234.5)</translation>
    </message>
    <message>
        <source>Comma (1.234,5)</source>
        <translation>Komma (1.234,5)</translation>
    </message>
    <message>
        <source>Refuse to write</source>
        <translation>Nicht schreiben</translation>
    </message>
    <message>
        <source>Overwrite it</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Append to it</source>
        <translation>Anhängen</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>If the server has it</source>
        <translation>Falls der Server sie anbietet</translation>
    </message>
    <message>
        <source>Required, with a checked certificate</source>
        <translation>Erforderlich, mit geprüftem Zertifikat</translation>
    </message>
    <message>
        <source>This import has not run yet. Choose Run… or Dry run… above.</source>
        <translation>Dieser Import ist noch nicht gelaufen. Wählen Sie oben „Ausführen…“ oder „Probelauf…“.</translation>
    </message>
    <message>
        <source>This load is still running.</source>
        <translation>Dieser Ladelauf läuft noch.</translation>
    </message>
    <message>
        <source>This load ended early, and changed no row. The Log tells why.</source>
        <translation>Dieser Ladelauf endete vorzeitig und hat keine Zeile geändert. Den Grund nennt das Protokoll.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>About Import Studio</source>
        <translation>Über Import Studio</translation>
    </message>
    <message>
        <source>Import Studio %1

Keeps database tables equal to the files that suppliers send.

Built with Qt %2 (LGPL) and Qt Charts (GPL). The icons are Breeze (LGPL). The German is model-translated.</source>
        <translation>Import Studio %1

Hält Datenbanktabellen auf dem Stand der Dateien, die Lieferanten senden.

Erstellt mit Qt %2 (LGPL) und Qt Charts (GPL). Die Symbole stammen aus Breeze (LGPL). Die deutsche Fassung wurde von einem Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>Ungültig</translation>
    </message>
    <message>
        <source>Load %1 waits for your decision.</source>
        <translation>Ladelauf %1 wartet auf Ihre Entscheidung.</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>Überfällig</translation>
    </message>
    <message>
        <source>No load has been applied since %1.</source>
        <translation>Seit %1 wurde kein Ladelauf übernommen.</translation>
    </message>
    <message>
        <source>No load has been applied yet.</source>
        <translation>Bisher wurde kein Ladelauf übernommen.</translation>
    </message>
    <message>
        <source>Not run yet</source>
        <translation>Noch nicht gelaufen</translation>
    </message>
    <message>
        <source>The diff is done. Bad rows of the last load that it offers again: %1.</source>
        <translation>Der Vergleich ist fertig. Erneut angebotene fehlerhafte Zeilen des letzten Ladelaufs: %1.</translation>
    </message>
    <message>
        <source>An export of bad rows needs no %1.</source>
        <translation>Ein Export fehlerhafter Zeilen braucht den Schritt %1 nicht.</translation>
    </message>
    <message>
        <source>The row has 1 field, but the header has %1</source>
        <translation>Die Zeile hat 1 Feld, die Kopfzeile aber %1</translation>
    </message>
    <message>
        <source>The row has %1 fields, but the header has %2</source>
        <translation>Die Zeile hat %1 Felder, die Kopfzeile aber %2</translation>
    </message>
    <message>
        <source>Rows exported to %1: %2.</source>
        <translation>Nach %1 exportierte Zeilen: %2.</translation>
    </message>
    <message>
        <source>Give one file for each entry of &quot;files&quot; in %1, which has %2.</source>
        <translation>Geben Sie eine Datei je Eintrag von &quot;files&quot; in %1 an; es sind %2.</translation>
    </message>
    <message>
        <source>Decimal point: %1</source>
        <translation>Dezimalpunkt: %1</translation>
    </message>
    <message>
        <source>Decimal comma: %1</source>
        <translation>Dezimalkomma: %1</translation>
    </message>
    <message>
        <source>The import no longer loads the table %1.</source>
        <translation>Der Import lädt die Tabelle %1 nicht mehr.</translation>
    </message>
    <message>
        <source>Pre-process the sample</source>
        <translation>Beispiel vorverarbeiten</translation>
    </message>
    <message>
        <source>Runs the commands on the sample, so that the preview shows their result.</source>
        <translation>Wendet die Befehle auf die Beispieldatei an, damit die Vorschau ihr Ergebnis zeigt.</translation>
    </message>
    <message>
        <source>A file to compare can have 4 billion rows at most.</source>
        <translation>Eine zu vergleichende Datei darf höchstens 4 Milliarden Zeilen haben.</translation>
    </message>
    <message>
        <source>%1 holds mostly dates, but stays text because of values such as %2. Set its type to make those bad rows.</source>
        <translation>%1 enthält meist Datumswerte, bleibt aber wegen Werten wie %2 Text. Legen Sie den Typ fest, damit solche Zeilen als fehlerhaft gelten.</translation>
    </message>
    <message>
        <source>%1 holds mostly numbers, but stays text because of values such as %2. Set its type to make those bad rows.</source>
        <translation>%1 enthält meist Zahlen, bleibt aber wegen Werten wie %2 Text. Legen Sie den Typ fest, damit solche Zeilen als fehlerhaft gelten.</translation>
    </message>
    <message>
        <source>%1 is stripped from the numbers under %2.</source>
        <translation>%1 wird von den Zahlen unter %2 abgeschnitten.</translation>
    </message>
    <message>
        <source>From line %1 on, the rows are nearly empty. If they are notes, set &quot;skipFooter&quot; to %2.</source>
        <translation>Ab Zeile %1 sind die Zeilen fast leer. Sind es Anmerkungen, setzen Sie &quot;skipFooter&quot; auf %2.</translation>
    </message>
    <message>
        <source>The import %1 loads the table %2 too, so each would overwrite or delete the other&apos;s rows. Choose another table, or give both a scope.</source>
        <translation>Auch der Import %1 lädt die Tabelle %2; jeder würde die Zeilen des anderen überschreiben oder löschen. Wählen Sie eine andere Tabelle oder geben Sie beiden einen Geltungsbereich.</translation>
    </message>
    <message>
        <source>The table&apos;s column %1 is %2, which cannot hold values of type %3 exactly. Change it to %4, change the column&apos;s &quot;type&quot;, or load into a new table.</source>
        <translation>Die Spalte %1 der Tabelle ist %2 und kann Werte des Typs %3 nicht exakt aufnehmen. Ändern Sie sie in %4, ändern Sie &quot;type&quot; der Spalte oder laden Sie in eine neue Tabelle.</translation>
    </message>
    <message>
        <source>%1 stays in the import&apos;s folder, because it matches no file pattern.</source>
        <translation>%1 bleibt im Ordner des Imports, weil kein Dateinamensmuster passt.</translation>
    </message>
    <message>
        <source>File left</source>
        <translation>Datei liegt</translation>
    </message>
    <message>
        <source>Only corrected rows: %1</source>
        <translation>Nur korrigierte Zeilen: %1</translation>
    </message>
    <message>
        <source>A control total needs exactly one of &quot;pattern&quot; and &quot;field&quot;.</source>
        <translation>Eine Kontrollsumme erfordert entweder &quot;pattern&quot; oder &quot;field&quot;, aber nicht beides.</translation>
    </message>
    <message>
        <source>A figure in the file&apos;s name needs a &quot;pattern&quot;.</source>
        <translation>Eine Zahl im Dateinamen erfordert &quot;pattern&quot;.</translation>
    </message>
    <message>
        <source>%1 is not a regular expression: %2.</source>
        <translation>%1 ist kein regulärer Ausdruck: %2.</translation>
    </message>
    <message>
        <source>%1 needs parentheses around the figure.</source>
        <translation>%1 braucht Klammern um die Zahl.</translation>
    </message>
    <message>
        <source>%1 is computed. A control total adds up a column that the file has.</source>
        <translation>%1 wird berechnet. Eine Kontrollsumme addiert eine Spalte, die in der Datei steht.</translation>
    </message>
    <message>
        <source>&quot;changeTests&quot; needs a mode with a key.</source>
        <translation>&quot;changeTests&quot; erfordert einen Modus mit Schlüssel.</translation>
    </message>
    <message>
        <source>%1 is not a time zone. Did you mean %2?</source>
        <translation>%1 ist keine Zeitzone. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>Change tests</source>
        <translation>Änderungsprüfungen</translation>
    </message>
    <message>
        <source>Run for a row that would be changed. old.COLUMN is the table&apos;s value.</source>
        <translation>Laufen für jede Zeile, die geändert würde. old.COLUMN ist der Wert in der Tabelle.</translation>
    </message>
    <message>
        <source>The price halved or doubled</source>
        <translation>Der Preis hat sich halbiert oder verdoppelt</translation>
    </message>
    <message>
        <source>If it fails</source>
        <translation>Falls nicht bestanden</translation>
    </message>
    <message>
        <source>A bad row keeps its old version. A warned one is changed.</source>
        <translation>Eine fehlerhafte Zeile behält ihren alten Stand. Eine Zeile mit Warnung wird geändert.</translation>
    </message>
    <message>
        <source>Control totals</source>
        <translation>Kontrollsummen</translation>
    </message>
    <message>
        <source>Figures that the supplier states. One that is missing or differs holds the load.</source>
        <translation>Zahlen, die der Lieferant angibt. Fehlt eine oder weicht sie ab, wird der Ladelauf angehalten.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>A regular expression whose first group is the figure.</source>
        <translation>Ein regulärer Ausdruck, dessen erste Gruppe die Zahl ist.</translation>
    </message>
    <message>
        <source>Look in</source>
        <translation>Suchen in</translation>
    </message>
    <message>
        <source>The lines that are skipped above and below the rows, or the file&apos;s name.</source>
        <translation>Die übersprungenen Zeilen über und unter den Daten oder der Dateiname.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>In JSON and XML, in place of a pattern: the figure&apos;s dotted path from the top.</source>
        <translation>In JSON und XML anstelle eines Musters: der Pfad zur Zahl ab der obersten Ebene, mit Punkten getrennt.</translation>
    </message>
    <message>
        <source>Sum of</source>
        <translation>Summe von</translation>
    </message>
    <message>
        <source>The column whose total it is. Without one, it is the number of records.</source>
        <translation>Die Spalte, deren Summe es ist. Ohne Angabe ist es die Anzahl der Datensätze.</translation>
    </message>
    <message>
        <source>Other imports&apos; rows</source>
        <translation>Zeilen anderer Importe</translation>
    </message>
    <message>
        <source>Hold a load that deletes more rows than this from the scope of another sync or replace import.</source>
        <translation>Hält einen Ladelauf an, der mehr Zeilen als hier angegeben aus dem Geltungsbereich eines anderen Imports im Modus sync oder replace löscht.</translation>
    </message>
    <message>
        <source>If a file looks wrong</source>
        <translation>Bei auffälliger Datei</translation>
    </message>
    <message>
        <source>A finding is a change that is unlike those of recent loads. Apply the load and show it, hold the load, or do not look.</source>
        <translation>Ein Befund ist eine Änderung, die von denen der letzten Ladeläufe abweicht. Den Ladelauf übernehmen und den Befund zeigen, den Ladelauf anhalten oder nicht prüfen.</translation>
    </message>
    <message>
        <source>Findings to ignore</source>
        <translation>Ignorierte Befunde</translation>
    </message>
    <message>
        <source>These are not told, nor is anything else that has the same cause.</source>
        <translation>Diese werden nicht gemeldet, ebenso wenig alles andere mit derselben Ursache.</translation>
    </message>
    <message>
        <source>Without one, findings of every kind.</source>
        <translation>Ohne Angabe Befunde jeder Art.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Without one, findings about any column or none.</source>
        <translation>Ohne Angabe Befunde zu jeder Spalte und solche ohne Spalte.</translation>
    </message>
    <message>
        <source>The row does not meet the &quot;scope&quot;, so no later load would replace it</source>
        <translation>Die Zeile erfüllt &quot;scope&quot; nicht, daher würde kein späterer Ladelauf sie ersetzen</translation>
    </message>
    <message>
        <source>The row does not meet the &quot;scope&quot;, so this import will neither delete nor count it</source>
        <translation>Die Zeile erfüllt &quot;scope&quot; nicht, daher wird dieser Import sie weder löschen noch zählen</translation>
    </message>
    <message>
        <source>does not meet the scope</source>
        <translation>liegt nicht im Geltungsbereich</translation>
    </message>
    <message>
        <source>%1 may not move by more than %2%</source>
        <translation>%1 darf sich um höchstens %2 % ändern</translation>
    </message>
    <message>
        <source>%1 may not rise by more than %2%</source>
        <translation>%1 darf um höchstens %2 % steigen</translation>
    </message>
    <message>
        <source>%1 may not fall by more than %2%</source>
        <translation>%1 darf um höchstens %2 % fallen</translation>
    </message>
    <message>
        <source>%1 may not change</source>
        <translation>%1 darf sich nicht ändern</translation>
    </message>
    <message>
        <source>Use this machine&apos;s time zone</source>
        <translation>Zeitzone dieses Rechners verwenden</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>There is no lookup named %1 whose values are typed in.</source>
        <translation>Es gibt keine Zuordnung namens %1 mit von Hand eingegebenen Werten.</translation>
    </message>
    <message>
        <source>%1 is not a kind of finding. They are %2.</source>
        <translation>%1 ist keine Befundart. Möglich sind %2.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>There is no earlier load to compare with.</source>
        <translation>Es gibt keinen früheren Ladelauf zum Vergleich.</translation>
    </message>
    <message>
        <source>In the last load none did.</source>
        <translation>Im letzten Ladelauf traf das auf keine zu.</translation>
    </message>
    <message>
        <source>In the last load %1 did.</source>
        <translation>Im letzten Ladelauf traf das auf %1 zu.</translation>
    </message>
    <message>
        <source>In the last %1 loads none did.</source>
        <translation>In den letzten %1 Ladeläufen traf das auf keine zu.</translation>
    </message>
    <message>
        <source>In the last %1 loads at most %2 did.</source>
        <translation>In den letzten %1 Ladeläufen traf das auf höchstens %2 zu.</translation>
    </message>
    <message>
        <source>%1 of %2 new rows %3 (%4). %5</source>
        <translation>%1 von %2 neuen Zeilen %3 (%4). %5</translation>
    </message>
    <message>
        <source>%1 of %2 rows %3 (%4). %5</source>
        <translation>%1 von %2 Zeilen %3 (%4). %5</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>are %1</source>
        <translation>sind %1</translation>
    </message>
    <message>
        <source>became %1</source>
        <translation>sind jetzt %1</translation>
    </message>
    <message>
        <source>Values that collapse</source>
        <translation>Werte, die alle gleich werden</translation>
    </message>
    <message>
        <source>%1: %2 on line %3 was read as %4, but may mean %5. Set &quot;decimalSeparator&quot; to say which. Rows with such a number: %6.</source>
        <translation>%1: %2 in Zeile %3 wurde als %4 gelesen, könnte aber %5 bedeuten. Legen Sie mit &quot;decimalSeparator&quot; fest, was gilt. Zeilen mit einer solchen Zahl: %6.</translation>
    </message>
    <message>
        <source>A number with two meanings</source>
        <translation>Eine mehrdeutige Zahl</translation>
    </message>
    <message>
        <source>&quot;skipFooter&quot; leaves out line %1, which starts with %2 and reads as a good row. The file may be cut short, or have no footer.</source>
        <translation>&quot;skipFooter&quot; lässt Zeile %1 aus, die mit %2 beginnt und sich als gültige Zeile lesen lässt. Die Datei ist vielleicht abgeschnitten oder hat keine Fußzeile.</translation>
    </message>
    <message>
        <source>The file has no line end at its end, so it may be cut short. The last %1 files all had one.</source>
        <translation>Die Datei endet ohne Zeilenumbruch und ist daher vielleicht abgeschnitten. Die letzten %1 Dateien hatten alle einen.</translation>
    </message>
    <message>
        <source>Rows that it would delete: %1.</source>
        <translation>Zeilen, die gelöscht würden: %1.</translation>
    </message>
    <message>
        <source>A file cut short</source>
        <translation>Eine abgeschnittene Datei</translation>
    </message>
    <message>
        <source>have garbled letters, as from a wrong encoding</source>
        <translation>enthalten verstümmelte Zeichen, wie bei einer falschen Kodierung</translation>
    </message>
    <message>
        <source>Garbled text</source>
        <translation>Verstümmelter Text</translation>
    </message>
    <message>
        <source>have no decimals</source>
        <translation>haben keine Nachkommastellen</translation>
    </message>
    <message>
        <source>lost their decimals</source>
        <translation>haben ihre Nachkommastellen verloren</translation>
    </message>
    <message>
        <source>lost their leading zeros</source>
        <translation>haben ihre führenden Nullen verloren</translation>
    </message>
    <message>
        <source>were cut at %1 characters</source>
        <translation>wurden nach %1 Zeichen abgeschnitten</translation>
    </message>
    <message>
        <source>lost their end</source>
        <translation>haben ihr Ende verloren</translation>
    </message>
    <message>
        <source>Values that lose something</source>
        <translation>Werte, die etwas verlieren</translation>
    </message>
    <message>
        <source>have these two columns swapped</source>
        <translation>haben in diesen beiden Spalten vertauschte Werte</translation>
    </message>
    <message>
        <source>took the value of the column %1</source>
        <translation>haben den Wert der Spalte %1 erhalten</translation>
    </message>
    <message>
        <source>changed, and the new values look like those of other rows</source>
        <translation>haben sich geändert, und die neuen Werte sehen aus wie die anderer Zeilen</translation>
    </message>
    <message>
        <source>Values in the wrong place</source>
        <translation>Werte an falscher Stelle</translation>
    </message>
    <message>
        <source>%1 has the same bytes as the file of load %2, and load %3 has applied another since. It would add %4, change %5 and delete %6 rows.</source>
        <translation>%1 ist identisch mit der Datei von Ladelauf %2, und Ladelauf %3 hat seitdem eine andere übernommen. Die Datei würde %4 Zeilen hinzufügen, %5 ändern und %6 löschen.</translation>
    </message>
    <message>
        <source>changed, and most go back to values that recent loads replaced</source>
        <translation>haben sich geändert, meist zurück auf Werte, die in den letzten Ladeläufen ersetzt wurden</translation>
    </message>
    <message>
        <source>A file from the past</source>
        <translation>Eine veraltete Datei</translation>
    </message>
    <message>
        <source>moved by a factor of %1 or more</source>
        <translation>haben sich mindestens um den Faktor %1 verändert</translation>
    </message>
    <message>
        <source>rose about %1 times</source>
        <translation>sind etwa um den Faktor %1 gestiegen</translation>
    </message>
    <message>
        <source>fell about %1 times</source>
        <translation>sind etwa um den Faktor %1 gefallen</translation>
    </message>
    <message>
        <source>%1: the middle value of the %2 new rows is about %3. In recent loads it was from %4 to %5.</source>
        <translation>%1: Der Median der %2 neuen Zeilen liegt bei etwa %3. In den letzten Ladeläufen lag er zwischen %4 und %5.</translation>
    </message>
    <message>
        <source>are negative</source>
        <translation>sind negativ</translation>
    </message>
    <message>
        <source>changed their sign</source>
        <translation>haben ihr Vorzeichen gewechselt</translation>
    </message>
    <message>
        <source>A change of scale or sign</source>
        <translation>Andere Größenordnung oder anderes Vorzeichen</translation>
    </message>
    <message>
        <source>The file has %1 rows. The last %2 had from %3 to %4.</source>
        <translation>Die Datei hat %1 Zeilen. Die letzten %2 Dateien hatten zwischen %3 und %4.</translation>
    </message>
    <message>
        <source>would be deleted</source>
        <translation>würden gelöscht</translation>
    </message>
    <message>
        <source>are new</source>
        <translation>sind neu</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>haben sich geändert</translation>
    </message>
    <message>
        <source>An unusual number of rows</source>
        <translation>Eine ungewöhnliche Zeilenzahl</translation>
    </message>
    <message>
        <source>A quiet column that changes widely</source>
        <translation>Viele Änderungen in einer sonst ruhigen Spalte</translation>
    </message>
    <message>
        <source>%1 waits for %2, which has not come.</source>
        <translation>%1 wartet auf die Datei %2, die noch nicht eingetroffen ist.</translation>
    </message>
    <message>
        <source>Load %1 is %2, so it cannot become %3.</source>
        <translation>Ladelauf %1 hat den Status %2 und kann daher nicht in den Status %3 wechseln.</translation>
    </message>
    <message>
        <source>The formulas under %1 were never calculated, and make bad rows. Open the workbook and save it, or set &quot;trustFormulas&quot; if a saved 0 is right.</source>
        <translation>Die Formeln unter %1 wurden nie berechnet und machen die Zeilen fehlerhaft. Öffnen und speichern Sie die Arbeitsmappe oder setzen Sie &quot;trustFormulas&quot;, falls eine gespeicherte 0 stimmt.</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Seit</translation>
    </message>
    <message>
        <source>The table %1 does not exist yet. The first applied load creates it.</source>
        <translation>Die Tabelle %1 existiert noch nicht. Der erste übernommene Ladelauf legt sie an.</translation>
    </message>
    <message>
        <source>More than the limit of %1 MB follow here without one value.</source>
        <translation>Hier folgen mehr als die erlaubten %1 MB ohne einen einzigen Wert.</translation>
    </message>
    <message>
        <source>More than the limit of %1 empty rows follow here.</source>
        <translation>Hier folgen mehr als die erlaubten %1 leeren Zeilen.</translation>
    </message>
    <message>
        <source>This is a workbook, not text. Set the format&apos;s &quot;type&quot; to %1.</source>
        <translation>Dies ist eine Arbeitsmappe, kein Text. Setzen Sie &quot;type&quot; im Format auf %1.</translation>
    </message>
    <message>
        <source>an export of bad rows</source>
        <translation>ein Export fehlerhafter Zeilen</translation>
    </message>
    <message>
        <source>the supplier&apos;s whole file</source>
        <translation>die vollständige Datei des Lieferanten</translation>
    </message>
    <message>
        <source>Trust formulas</source>
        <translation>Formeln vertrauen</translation>
    </message>
    <message>
        <source>Takes a formula&apos;s saved 0 as its result, even in a workbook that asks to be calculated on opening.</source>
        <translation>Nimmt die gespeicherte 0 einer Formel als ihr Ergebnis, auch wenn die Arbeitsmappe beim Öffnen neu berechnet werden soll.</translation>
    </message>
    <message>
        <source>The workbook has cells that only the program which wrote it can read. Save it as a plain .xlsx or as CSV.</source>
        <translation>Die Arbeitsmappe hat Zellen, die nur das Programm lesen kann, das sie geschrieben hat. Speichern Sie sie als einfache .xlsx-Datei oder als CSV.</translation>
    </message>
    <message>
        <source>The entity %1 is not defined in the file, and is never fetched.</source>
        <translation>Die Entität %1 ist in der Datei nicht definiert und wird nie abgerufen.</translation>
    </message>
    <message>
        <source>An entity here refers to one that is not defined in the file.</source>
        <translation>Eine Entität verweist hier auf eine andere, die in der Datei nicht definiert ist.</translation>
    </message>
    <message>
        <source>The database refused so many rows that the other changes (%1) were not tried. Approving the load tries them all.</source>
        <translation>Die Datenbank hat so viele Zeilen abgelehnt, dass die übrigen Änderungen (%1) nicht versucht wurden. Bei Freigabe des Ladelaufs werden alle versucht.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>an unknown number in %1</source>
        <translation>eine unbekannte Anzahl in %1</translation>
    </message>
    <message>
        <source>Through their foreign keys, undo would also delete or change rows of other tables: %1.</source>
        <translation>Das Rückgängigmachen würde über Fremdschlüssel auch Zeilen anderer Tabellen löschen oder ändern: %1.</translation>
    </message>
    <message>
        <source>Once written, %1 of the rows do not meet the &quot;scope&quot;. The table has no key and does not hold the rows as they were sent, so they cannot be told apart.</source>
        <translation>Nach dem Schreiben erfüllen %1 der Zeilen &quot;scope&quot; nicht. Die Tabelle hat keinen Schlüssel und speichert die Zeilen nicht so, wie sie gesendet wurden, daher lassen sie sich nicht unterscheiden.</translation>
    </message>
    <message>
        <source>Its files were run again as load %1.</source>
        <translation>Seine Dateien wurden als Ladelauf %1 erneut geladen.</translation>
    </message>
    <message>
        <source>The connection %1 no longer leads to the database that load %2 was made for, at %3.</source>
        <translation>Die Verbindung %1 führt nicht mehr zu der Datenbank unter %3, für die Ladelauf %2 erstellt wurde.</translation>
    </message>
    <message>
        <source>The program stopped after the commit.</source>
        <translation>Das Programm wurde nach dem Commit beendet.</translation>
    </message>
    <message>
        <source>It would delete %1, and leave its scope empty.</source>
        <translation>Der Ladelauf würde %1 löschen und seinen Geltungsbereich leeren.</translation>
    </message>
    <message>
        <source>The commonest cause: %1.</source>
        <translation>Häufigste Ursache: %1.</translation>
    </message>
    <message>
        <source>The commonest cause, in the column %1: %2.</source>
        <translation>Häufigste Ursache, in der Spalte %1: %2.</translation>
    </message>
    <message>
        <source>%1 of the import %2</source>
        <translation>%1 aus dem Import %2</translation>
    </message>
    <message>
        <source>It would delete rows that lie in the scope of another import: %1. The limit is %2.</source>
        <translation>Der Ladelauf würde Zeilen löschen, die im Geltungsbereich eines anderen Imports liegen: %1. Die Grenze liegt bei %2.</translation>
    </message>
    <message>
        <source>Load %1 was applied later, and the files of load %2 may overwrite what it changed.</source>
        <translation>Ladelauf %1 wurde später übernommen, und die Dateien von Ladelauf %2 könnten seine Änderungen überschreiben.</translation>
    </message>
    <message>
        <source>Task %1 is not owed.</source>
        <translation>Aufgabe %1 steht nicht aus.</translation>
    </message>
    <message>
        <source>This task cannot be given up: %1.</source>
        <translation>Auf diese Aufgabe kann nicht verzichtet werden: %1.</translation>
    </message>
    <message>
        <source>Given up: %1.</source>
        <translation>Aufgegeben: %1.</translation>
    </message>
    <message>
        <source>A task of the kind %1 needs a newer Import Studio.</source>
        <translation>Eine Aufgabe der Art %1 erfordert ein neueres Import Studio.</translation>
    </message>
    <message>
        <source>Archive %1</source>
        <translation>%1 archivieren</translation>
    </message>
    <message>
        <source>%1 stays in its folder while another program has it open for writing.</source>
        <translation>%1 bleibt im Ordner, solange ein anderes Programm die Datei zum Schreiben geöffnet hat.</translation>
    </message>
    <message>
        <source>%1 has changed since it was read, so it stays in its folder for the next load.</source>
        <translation>%1 hat sich seit dem Lesen geändert und bleibt daher für den nächsten Ladelauf im Ordner.</translation>
    </message>
    <message>
        <source>Export to %1</source>
        <translation>Nach %1 exportieren</translation>
    </message>
    <message>
        <source>The export to %1 is no longer wanted.</source>
        <translation>Der Export nach %1 wird nicht mehr benötigt.</translation>
    </message>
    <message>
        <source>Waiting for another export to this file</source>
        <translation>Warten auf einen anderen Export in diese Datei</translation>
    </message>
    <message>
        <source>Start the imports that run after this one</source>
        <translation>Die Importe starten, die nach diesem laufen</translation>
    </message>
    <message>
        <source>The load was applied, but the imports that run after it were not started. %1</source>
        <translation>Der Ladelauf wurde übernommen, aber die Importe, die nach ihm laufen, wurden nicht gestartet. %1</translation>
    </message>
    <message>
        <source>Hand on the delta as %1</source>
        <translation>Delta als %1 weitergeben</translation>
    </message>
    <message>
        <source>Tell the program for problems</source>
        <translation>Das Programm für Probleme benachrichtigen</translation>
    </message>
    <message>
        <source>Writes a query&apos;s rows to a file, after the commit. If it fails, the load stays applied, and the export is tried again.</source>
        <translation>Schreibt nach dem Commit die Zeilen einer Abfrage in eine Datei. Schlägt das fehl, bleibt der Ladelauf übernommen, und der Export wird erneut versucht.</translation>
    </message>
    <message>
        <source>Waiting for an import to be renamed</source>
        <translation>Warten auf die Umbenennung eines Imports</translation>
    </message>
    <message>
        <source>The file states %1 records, and has %2.</source>
        <translation>Die Datei gibt %1 Datensätze an, enthält aber %2.</translation>
    </message>
    <message>
        <source>The file states a total of %1 for %2, and its records add up to %3.</source>
        <translation>Die Datei gibt für %2 die Summe %1 an, ihre Datensätze ergeben aber %3.</translation>
    </message>
    <message>
        <source>Values that are not numbers: %1.</source>
        <translation>Werte, die keine Zahlen sind: %1.</translation>
    </message>
    <message>
        <source>The file has no field %1 to state its total.</source>
        <translation>Die Datei hat kein Feld %1, das ihre Summe angibt.</translation>
    </message>
    <message>
        <source>The file&apos;s name states no total that matches %1.</source>
        <translation>Der Dateiname enthält keine Summe, die zu %1 passt.</translation>
    </message>
    <message>
        <source>No skipped line states a total that matches %1.</source>
        <translation>Keine übersprungene Zeile enthält eine Summe, die zu %1 passt.</translation>
    </message>
    <message>
        <source>%1 adds up to %2.</source>
        <translation>Die Summe von %1 beträgt %2.</translation>
    </message>
    <message>
        <source>The number of records is %1.</source>
        <translation>Die Anzahl der Datensätze beträgt %1.</translation>
    </message>
    <message>
        <source>This is %1, and mode replace would put it in place of the whole table.</source>
        <translation>Dies ist %1, und der Modus replace würde die ganze Tabelle dadurch ersetzen.</translation>
    </message>
    <message>
        <source>The file is %1, so it deletes nothing.</source>
        <translation>Die Datei ist %1 und löscht daher nichts.</translation>
    </message>
    <message>
        <source>The file has grown. An earlier load appended its first %1 lines.</source>
        <translation>Die Datei ist gewachsen. Ein früherer Ladelauf hat ihre ersten %1 Zeilen angehängt.</translation>
    </message>
    <message>
        <source>The changes were accepted, so no change test runs.</source>
        <translation>Die Änderungen wurden akzeptiert, daher läuft keine Änderungsprüfung.</translation>
    </message>
    <message>
        <source>%1 and %2 more stay in the import&apos;s folder, because they match no file pattern.</source>
        <translation>%1 und %2 weitere bleiben im Ordner des Imports, weil kein Dateinamensmuster passt.</translation>
    </message>
    <message>
        <source>Load %1 appended another version of %2, so their common rows would be added twice.</source>
        <translation>Ladelauf %1 hat eine andere Version von %2 angehängt, daher würden die gemeinsamen Zeilen doppelt hinzugefügt.</translation>
    </message>
    <message>
        <source>Load %1 added line %2 of %3 while it was still being written. This load adds the whole row, so the part must be removed from the table.</source>
        <translation>Ladelauf %1 hat Zeile %2 von %3 hinzugefügt, während sie noch geschrieben wurde. Dieser Ladelauf fügt die ganze Zeile hinzu, daher muss das Bruchstück aus der Tabelle entfernt werden.</translation>
    </message>
    <message>
        <source>This load made up for load %1, which was held and then superseded.</source>
        <translation>Dieser Ladelauf hat Ladelauf %1 nachgeholt, der angehalten und dann überholt wurde.</translation>
    </message>
    <message>
        <source>Taking %1</source>
        <translation>%1 wird abgeholt</translation>
    </message>
    <message>
        <source>%1 waited for its partner while load %2 applied newer files, so it may turn the table back.</source>
        <translation>%1 hat auf die zugehörige Datei gewartet, während Ladelauf %2 neuere Dateien übernahm, und könnte die Tabelle daher auf einen älteren Stand zurücksetzen.</translation>
    </message>
    <message>
        <source>%1 is the file of load %2 again, and older than that of load %3, so it would turn the table back.</source>
        <translation>%1 ist erneut die Datei von Ladelauf %2 und älter als die von Ladelauf %3, würde die Tabelle also auf einen älteren Stand zurücksetzen.</translation>
    </message>
    <message>
        <source>Kept a copy of %1 as %2.</source>
        <translation>Kopie von %1 als %2 aufbewahrt.</translation>
    </message>
    <message>
        <source>No copy of the file could be kept. %1</source>
        <translation>Es konnte keine Kopie der Datei aufbewahrt werden. %1</translation>
    </message>
    <message>
        <source>The load was applied. What follows it was cancelled, and is left for the next run.</source>
        <translation>Der Ladelauf wurde übernommen. Die Folgeschritte wurden abgebrochen und bleiben für den nächsten Lauf.</translation>
    </message>
    <message>
        <source>Unless set, the usual one: %1.</source>
        <translation>Ohne Angabe der übliche: %1.</translation>
    </message>
    <message>
        <source>The server would commit half a load to run this statement, as it does for CREATE, ALTER, DROP and TRUNCATE. Use DELETE or a temporary table instead.</source>
        <translation>Der Server würde für diese Anweisung einen halben Ladelauf per Commit festschreiben, wie bei CREATE, ALTER, DROP und TRUNCATE. Verwenden Sie stattdessen DELETE oder eine temporäre Tabelle.</translation>
    </message>
    <message>
        <source>MySQL lets a load use a temporary table, such as staged_TABLE, only if the user has the privilege SESSION_VARIABLES_ADMIN, or the server has xa_detach_on_prepare = OFF.</source>
        <translation>MySQL erlaubt einem Ladelauf eine temporäre Tabelle wie staged_TABLE nur, wenn der Benutzer das Recht SESSION_VARIABLES_ADMIN hat oder auf dem Server xa_detach_on_prepare = OFF gilt.</translation>
    </message>
    <message>
        <source>The server is version %1, and does not work as %2. Check the &quot;driver&quot;. %3</source>
        <translation>Der Server hat die Version %1 und funktioniert nicht als %2. Prüfen Sie &quot;driver&quot;. %3</translation>
    </message>
    <message>
        <source>%1 would be rounded by the column %2, which is %3</source>
        <translation>%1 würde von der Spalte %2 vom Typ %3 gerundet</translation>
    </message>
    <message>
        <source>%1 is negative, and the column %2 is %3, which has no sign</source>
        <translation>%1 ist negativ, aber die Spalte %2 vom Typ %3 hat kein Vorzeichen</translation>
    </message>
    <message>
        <source>the column %1 is GENERATED ALWAYS and cannot be changed, or a trigger skipped the row</source>
        <translation>die Spalte %1 ist GENERATED ALWAYS und lässt sich nicht ändern, oder ein Trigger hat die Zeile übersprungen</translation>
    </message>
    <message>
        <source>Only a change test can see old.%1.</source>
        <translation>Nur eine Änderungsprüfung kann auf old.%1 zugreifen.</translation>
    </message>
    <message>
        <source>the pattern %1 gave up on a text of %2 characters, since it has too many ways to try; avoid repeated groups such as (a+)+ or (a|b)*</source>
        <translation>das Muster %1 hat bei einem Text mit %2 Zeichen aufgegeben, da es zu viele Möglichkeiten durchprobieren müsste; vermeiden Sie wiederholte Gruppen wie (a+)+ oder (a|b)*</translation>
    </message>
    <message>
        <source>The cell is %1: its formula was never calculated. Open the workbook and save it, or set &quot;trustFormulas&quot; if a saved 0 is right</source>
        <translation>Die Zelle enthält %1: Ihre Formel wurde nie berechnet. Öffnen und speichern Sie die Arbeitsmappe oder setzen Sie &quot;trustFormulas&quot;, falls eine gespeicherte 0 stimmt</translation>
    </message>
    <message>
        <source>formula not calculated</source>
        <translation>Formel nicht berechnet</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Bad</source>
        <translation>Fehlerhaft</translation>
    </message>
    <message>
        <source>Warned</source>
        <translation>Mit Warnung</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Ladelauf</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>%1 is loaded under today&apos;s definition.</source>
        <translation>%1 wird mit der aktuellen Definition geladen.</translation>
    </message>
    <message>
        <source>As before, nothing is deleted.</source>
        <translation>Wie zuvor wird nichts gelöscht.</translation>
    </message>
    <message>
        <source>There are newer loads, and this file would overwrite what they changed.</source>
        <translation>Es gibt neuere Ladeläufe, deren Änderungen diese Datei überschreiben würde.</translation>
    </message>
    <message>
        <source>Load the files of load %1 again?</source>
        <translation>Die Dateien von Ladelauf %1 erneut laden?</translation>
    </message>
    <message>
        <source>Rerun</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>The load was not run again.</source>
        <translation>Der Ladelauf wurde nicht wiederholt.</translation>
    </message>
    <message>
        <source>The load was not refused.</source>
        <translation>Der Ladelauf wurde nicht abgelehnt.</translation>
    </message>
    <message>
        <source>Refuse load %1?</source>
        <translation>Ladelauf %1 ablehnen?</translation>
    </message>
    <message>
        <source>The rows of %1 stay out of the table, and no later file will bring them.</source>
        <translation>Die Zeilen aus %1 kommen nicht in die Tabelle, und keine spätere Datei liefert sie nach.</translation>
    </message>
    <message>
        <source>Refuse load</source>
        <translation>Ladelauf ablehnen</translation>
    </message>
    <message>
        <source>Its rows will not come again, so the next run loads its files first.</source>
        <translation>Seine Zeilen kommen nicht noch einmal, daher lädt der nächste Lauf zuerst seine Dateien.</translation>
    </message>
    <message>
        <source>Its rows will not come again unless you run it again.</source>
        <translation>Seine Zeilen kommen nur noch einmal, wenn Sie ihn wiederholen.</translation>
    </message>
    <message>
        <source>Only warn</source>
        <translation>Nur warnen</translation>
    </message>
    <message>
        <source>Apply it, and tell me</source>
        <translation>Übernehmen und melden</translation>
    </message>
    <message>
        <source>Hold it</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Do not look</source>
        <translation>Nicht prüfen</translation>
    </message>
    <message>
        <source>The skipped lines</source>
        <translation>Übersprungene Zeilen</translation>
    </message>
    <message>
        <source>The file&apos;s name</source>
        <translation>Dateiname</translation>
    </message>
    <message>
        <source>Old: %1
New: %2</source>
        <translation>Alt: %1
Neu: %2</translation>
    </message>
    <message>
        <source>No row was added.</source>
        <translation>Keine Zeile wurde hinzugefügt.</translation>
    </message>
    <message>
        <source>No row was changed.</source>
        <translation>Keine Zeile wurde geändert.</translation>
    </message>
    <message>
        <source>No row was deleted.</source>
        <translation>Keine Zeile wurde gelöscht.</translation>
    </message>
    <message>
        <source>Rows owed</source>
        <translation>Zeilen ausstehend</translation>
    </message>
    <message>
        <source>The rows of load %1 are not in the table.</source>
        <translation>Die Zeilen von Ladelauf %1 sind nicht in der Tabelle.</translation>
    </message>
    <message>
        <source>Looks wrong</source>
        <translation>Auffällig</translation>
    </message>
    <message>
        <source>Load %1 was applied. %2</source>
        <translation>Ladelauf %1 wurde übernommen. %2</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Unerledigt</translation>
    </message>
    <message>
        <source>Still to do: %1.</source>
        <translation>Noch zu erledigen: %1.</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Verweis</translation>
    </message>
    <message>
        <source>Stores a value of the row of another table that the file&apos;s value names.</source>
        <translation>Speichert einen Wert aus der Zeile einer anderen Tabelle, die der Wert der Datei benennt.</translation>
    </message>
    <message>
        <source>Parent table</source>
        <translation>Übergeordnete Tabelle</translation>
    </message>
    <message>
        <source>It includes the rows that earlier files of this load add.</source>
        <translation>Dazu zählen auch die Zeilen, die frühere Dateien dieses Ladelaufs hinzufügen.</translation>
    </message>
    <message>
        <source>Match on</source>
        <translation>Abgleich über</translation>
    </message>
    <message>
        <source>Its column that equals the file&apos;s value. Several need as many headers. An exact match wins over one in another letter case.</source>
        <translation>Ihre Spalte, die dem Wert der Datei gleicht. Mehrere brauchen ebenso viele Spaltenköpfe. Ein exakter Treffer geht einem mit anderer Groß- und Kleinschreibung vor.</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Wert aus</translation>
    </message>
    <message>
        <source>Its column whose value is stored.</source>
        <translation>Ihre Spalte, deren Wert gespeichert wird.</translation>
    </message>
    <message>
        <source>Only where</source>
        <translation>Nur wenn</translation>
    </message>
    <message>
        <source>An SQL condition that its rows must meet.</source>
        <translation>Eine SQL-Bedingung, die ihre Zeilen erfüllen müssen.</translation>
    </message>
    <message>
        <source>Add missing parents</source>
        <translation>Fehlende Zeilen anlegen</translation>
    </message>
    <message>
        <source>Otherwise a value that matches no row makes a bad row.</source>
        <translation>Sonst macht ein Wert ohne Treffer die Zeile fehlerhaft.</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Konstante</translation>
    </message>
    <message>
        <source>The same in every row. In the key, it keeps the import to the rows that have it.</source>
        <translation>In jeder Zeile gleich. Im Schlüssel beschränkt sie den Import auf die Zeilen mit diesem Wert.</translation>
    </message>
    <message>
        <source>That of values without an offset. They are stored in UTC.</source>
        <translation>Gilt für Werte ohne UTC-Versatz. Sie werden in UTC gespeichert.</translation>
    </message>
    <message>
        <source>If the table has the row</source>
        <translation>Falls die Zeile existiert</translation>
    </message>
    <message>
        <source>A value that is kept belongs to whoever edits the table, and a difference is no change.</source>
        <translation>Ein behaltener Wert gehört dem, der die Tabelle bearbeitet; eine Abweichung ist keine Änderung.</translation>
    </message>
    <message>
        <source>If it is empty</source>
        <translation>Falls leer</translation>
    </message>
    <message>
        <source>The table&apos;s default goes to a new row. A row that is there keeps its value.</source>
        <translation>Eine neue Zeile erhält den Standardwert der Tabelle. Eine vorhandene behält ihren Wert.</translation>
    </message>
    <message>
        <source>A column with a &quot;value&quot; has no &quot;from&quot; and no &quot;expression&quot;.</source>
        <translation>Eine Spalte mit &quot;value&quot; hat weder &quot;from&quot; noch &quot;expression&quot;.</translation>
    </message>
    <message>
        <source>A column with &quot;required&quot; or a &quot;default&quot; is never left empty for the table&apos;s default.</source>
        <translation>Eine Spalte mit &quot;required&quot; oder &quot;default&quot; bleibt nie für den Standardwert der Tabelle leer.</translation>
    </message>
    <message>
        <source>No entry stands before this one.</source>
        <translation>Vor diesem Eintrag steht kein anderer.</translation>
    </message>
    <message>
        <source>The file restates a part</source>
        <translation>Die Datei ersetzt einen Teil</translation>
    </message>
    <message>
        <source>Only the rows that the file covers can be deleted, or count for the guards.</source>
        <translation>Nur Zeilen, die die Datei abdeckt, können gelöscht werden oder zählen für die Schutzregeln.</translation>
    </message>
    <message>
        <source>Rows that share</source>
        <translation>Gleiche Werte in</translation>
    </message>
    <message>
        <source>It covers the rows that share these columns with a row of the file.</source>
        <translation>Sie deckt die Zeilen ab, die in diesen Spalten mit einer Zeile der Datei übereinstimmen.</translation>
    </message>
    <message>
        <source>Or the range of</source>
        <translation>Oder der Bereich von</translation>
    </message>
    <message>
        <source>It covers the rows from its smallest value here to its largest.</source>
        <translation>Sie deckt die Zeilen von ihrem kleinsten bis zu ihrem größten Wert in dieser Spalte ab.</translation>
    </message>
    <message>
        <source>And the children of</source>
        <translation>Und Untergeordnete von</translation>
    </message>
    <message>
        <source>The table of an earlier file. A parent in that file loses the rows that this one lacks, even all of them.</source>
        <translation>Die Tabelle einer früheren Datei. Eine übergeordnete Zeile in jener Datei verliert die Zeilen, die in dieser fehlen, auch wenn es alle sind.</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>Stempel</translation>
    </message>
    <message>
        <source>Columns that the load fills in. They never make a row count as changed.</source>
        <translation>Spalten, die der Ladelauf ausfüllt. Durch sie gilt eine Zeile nie als geändert.</translation>
    </message>
    <message>
        <source>Time added in</source>
        <translation>Anlagezeit in</translation>
    </message>
    <message>
        <source>A column that gets the load&apos;s time when the row is added.</source>
        <translation>Eine Spalte, die die Zeit des Ladelaufs erhält, wenn die Zeile hinzugefügt wird.</translation>
    </message>
    <message>
        <source>Time changed in</source>
        <translation>Änderungszeit in</translation>
    </message>
    <message>
        <source>A column that gets the load&apos;s time when the row is added or changed.</source>
        <translation>Eine Spalte, die die Zeit des Ladelaufs erhält, wenn die Zeile hinzugefügt oder geändert wird.</translation>
    </message>
    <message>
        <source>Load number in</source>
        <translation>Ladelaufnummer in</translation>
    </message>
    <message>
        <source>A column that gets the load&apos;s number when the row is added or changed.</source>
        <translation>Eine Spalte, die die Nummer des Ladelaufs erhält, wenn die Zeile hinzugefügt oder geändert wird.</translation>
    </message>
    <message>
        <source>History table</source>
        <translation>Verlaufstabelle</translation>
    </message>
    <message>
        <source>Keeps every version of each row, with valid_from, valid_to and load.</source>
        <translation>Bewahrt jede Version jeder Zeile auf, mit valid_from, valid_to und load.</translation>
    </message>
    <message>
        <source>Keep versions in</source>
        <translation>Versionen ablegen in</translation>
    </message>
    <message>
        <source>A second table, which is created if it is absent.</source>
        <translation>Eine zweite Tabelle, die angelegt wird, falls sie fehlt.</translation>
    </message>
    <message>
        <source>Only these columns</source>
        <translation>Nur diese Spalten</translation>
    </message>
    <message>
        <source>Besides the key. A new version begins only when one of them changes.</source>
        <translation>Neben dem Schlüssel. Eine neue Version beginnt nur, wenn sich eine davon ändert.</translation>
    </message>
    <message>
        <source>Same file as the one before</source>
        <translation>Dieselbe Datei wie zuvor</translation>
    </message>
    <message>
        <source>Reads another sheet, member or path of that file.</source>
        <translation>Liest ein anderes Blatt, einen anderen Archiveintrag oder Pfad jener Datei.</translation>
    </message>
    <message>
        <source>sync: the file is the whole truth. upsert: never delete. delta: the file marks its removals. append: insert every row. replace: swap all rows. update: only change rows.</source>
        <translation>sync: Die Datei ist die ganze Wahrheit. upsert: nie löschen. delta: Die Datei markiert ihre Löschungen. append: jede Zeile einfügen. replace: alle Zeilen austauschen. update: Zeilen nur ändern.</translation>
    </message>
    <message>
        <source>Keys that the table lacks</source>
        <translation>Unbekannte Schlüssel</translation>
    </message>
    <message>
        <source>In mode update, their rows are bad, or are left out.</source>
        <translation>Im Modus update sind ihre Zeilen fehlerhaft oder werden ausgelassen.</translation>
    </message>
    <message>
        <source>Check every row in every run</source>
        <translation>Jede Zeile in jedem Lauf prüfen</translation>
    </message>
    <message>
        <source>For tables that others write too. No known row is skipped.</source>
        <translation>Für Tabellen, in die auch andere schreiben. Keine bekannte Zeile wird übersprungen.</translation>
    </message>
    <message>
        <source>Create missing tables and columns</source>
        <translation>Fehlende Tabellen und Spalten anlegen</translation>
    </message>
    <message>
        <source>Otherwise a missing one fails the load, so that a typo cannot alter the database.</source>
        <translation>Sonst schlägt der Ladelauf fehl, wenn eine fehlt, damit kein Tippfehler die Datenbank ändert.</translation>
    </message>
    <message>
        <source>What each file of its imports starts from.</source>
        <translation>Wovon jede Datei seiner Importe ausgeht.</translation>
    </message>
    <message>
        <source>text or an object</source>
        <translation>Text oder ein Objekt</translation>
    </message>
    <message>
        <source>Mode %1 cannot use %2. Remove it, or choose one of these modes: %3.</source>
        <translation>Im Modus %1 ist %2 nicht verwendbar. Entfernen Sie es, oder wählen Sie einen dieser Modi: %3.</translation>
    </message>
    <message>
        <source>%1 is part of %2, so the table must have the file&apos;s value in it.</source>
        <translation>%1 gehört zu %2, daher muss die Tabelle dort den Wert der Datei enthalten.</translation>
    </message>
    <message>
        <source>&quot;scopeFromFile&quot; needs either &quot;values&quot; or &quot;range&quot;. &quot;of&quot; goes with &quot;values&quot;.</source>
        <translation>&quot;scopeFromFile&quot; erfordert entweder &quot;values&quot; oder &quot;range&quot;. &quot;of&quot; gehört zu &quot;values&quot;.</translation>
    </message>
    <message>
        <source>The values of %1 have no order, so they have no range.</source>
        <translation>Die Werte von %1 haben keine Reihenfolge und daher keinen Bereich.</translation>
    </message>
    <message>
        <source>A history table has a column %1 of its own. Give the mapped one another name, or leave it out with &quot;columns&quot;.</source>
        <translation>Eine Verlaufstabelle hat eine eigene Spalte %1. Benennen Sie die abgebildete um, oder lassen Sie sie mit &quot;columns&quot; aus.</translation>
    </message>
    <message>
        <source>The references form a cycle, so no table could be written first: %1.</source>
        <translation>Die Verweise bilden einen Zyklus, daher ließe sich keine Tabelle zuerst schreiben: %1.</translation>
    </message>
    <message>
        <source>A later entry of &quot;files&quot; loads %1. List parents before children.</source>
        <translation>Ein späterer Eintrag von &quot;files&quot; lädt %1. Führen Sie übergeordnete Tabellen vor untergeordneten auf.</translation>
    </message>
    <message>
        <source>No earlier entry of &quot;files&quot; loads %1.</source>
        <translation>Kein früherer Eintrag von &quot;files&quot; lädt %1.</translation>
    </message>
    <message>
        <source>With &quot;of&quot;, &quot;values&quot; names the one column that has a &quot;reference&quot; to %1.</source>
        <translation>Mit &quot;of&quot; nennt &quot;values&quot; die eine Spalte, die eine &quot;reference&quot; auf %1 hat.</translation>
    </message>
    <message>
        <source>The entry that loads %1 needs a mode with a key.</source>
        <translation>Der Eintrag, der %1 lädt, erfordert einen Modus mit Schlüssel.</translation>
    </message>
    <message>
        <source>This import writes %1 already. A history needs a table of its own.</source>
        <translation>Dieser Import schreibt bereits in %1. Ein Verlauf braucht eine eigene Tabelle.</translation>
    </message>
    <message>
        <source>The reference matches on %1 columns, so &quot;from&quot; must list as many headers.</source>
        <translation>Der Verweis gleicht %1 Spalten ab, daher muss &quot;from&quot; ebenso viele Spaltenköpfe nennen.</translation>
    </message>
    <message>
        <source>A constant in the key says which rows are this import&apos;s. Give it as the table has it: not empty, and with no &quot;lookup&quot; or &quot;reference&quot;.</source>
        <translation>Eine Konstante im Schlüssel bestimmt, welche Zeilen zu diesem Import gehören. Geben Sie sie so an, wie sie in der Tabelle steht: nicht leer und ohne &quot;lookup&quot; oder &quot;reference&quot;.</translation>
    </message>
    <message>
        <source>The row has no value for &quot;scopeFromFile&quot;, so no later load will replace it</source>
        <translation>Die Zeile hat keinen Wert für &quot;scopeFromFile&quot;, daher wird kein späterer Ladelauf sie ersetzen</translation>
    </message>
    <message>
        <source>in no restated part</source>
        <translation>in keinem ersetzten Teil</translation>
    </message>
    <message>
        <source>%1 has no row with this key; to leave such rows out, set &quot;unknownKeys&quot;</source>
        <translation>%1 hat keine Zeile mit diesem Schlüssel; um solche Zeilen auszulassen, legen Sie &quot;unknownKeys&quot; fest</translation>
    </message>
    <message>
        <source>%1 has no row with this key in the &quot;scope&quot;; to leave such rows out, set &quot;unknownKeys&quot;</source>
        <translation>%1 hat im &quot;scope&quot; keine Zeile mit diesem Schlüssel; um solche Zeilen auszulassen, legen Sie &quot;unknownKeys&quot; fest</translation>
    </message>
    <message>
        <source>unknown key</source>
        <translation>unbekannter Schlüssel</translation>
    </message>
    <message>
        <source>The row does not meet the &quot;scope&quot;, outside which the key is not unique</source>
        <translation>Die Zeile liegt nicht im &quot;scope&quot;, und außerhalb davon ist der Schlüssel nicht eindeutig</translation>
    </message>
    <message>
        <source>%1 is set in the sub-plan. This import can change it, but not remove it.</source>
        <translation>%1 ist im Teilplan festgelegt. Dieser Import kann es ändern, aber nicht entfernen.</translation>
    </message>
    <message>
        <source>The column %1 comes from the sub-plan, so this import cannot remove or rename it.</source>
        <translation>Die Spalte %1 stammt aus dem Teilplan, daher kann dieser Import sie weder entfernen noch umbenennen.</translation>
    </message>
    <message>
        <source>The columns of the sub-plan come first, and in its order.</source>
        <translation>Die Spalten des Teilplans stehen zuerst, in dessen Reihenfolge.</translation>
    </message>
    <message>
        <source>%1: those of the sub-plan come first, and this import cannot change or remove them. It can add its own.</source>
        <translation>%1: Die des Teilplans stehen zuerst, und dieser Import kann sie weder ändern noch entfernen. Er kann eigene hinzufügen.</translation>
    </message>
    <message>
        <source>No key of the table is matched, so check the key on the Columns page.</source>
        <translation>Kein Schlüssel der Tabelle ist zugeordnet; prüfen Sie daher den Schlüssel auf der Seite „Spalten“.</translation>
    </message>
    <message>
        <source>Rows are told apart by %1.</source>
        <translation>Zeilen werden anhand von %1 unterschieden.</translation>
    </message>
    <message>
        <source>Not loaded: %1.</source>
        <translation>Nicht geladen: %1.</translation>
    </message>
    <message>
        <source>The table requires %1. Unless it has a default there, it refuses new rows.</source>
        <translation>Die Tabelle erfordert %1. Hat sie dafür keinen Standardwert, lehnt sie neue Zeilen ab.</translation>
    </message>
    <message>
        <source>Each table needs a name of its own.</source>
        <translation>Jede Tabelle braucht einen eigenen Namen.</translation>
    </message>
    <message>
        <source>The file has %1 in several places, and a table would get the rows of them all.</source>
        <translation>Die Datei enthält %1 an mehreren Stellen, und eine Tabelle erhielte die Zeilen von allen.</translation>
    </message>
    <message>
        <source>No fields tell the rows of %1 apart, so those of %2 cannot be tied to them. Pick one of the two.</source>
        <translation>Keine Felder unterscheiden die Zeilen von %1, daher lassen sich die von %2 nicht mit ihnen verknüpfen. Wählen Sie eine der beiden.</translation>
    </message>
    <message>
        <source>A row of %1 that comes without any %2 keeps its old ones.</source>
        <translation>Eine Zeile von %1, die ganz ohne %2 kommt, behält ihre bisherigen.</translation>
    </message>
    <message>
        <source>%1 would have no columns of its own.</source>
        <translation>%1 hätte keine eigenen Spalten.</translation>
    </message>
    <message>
        <source>%1 needs a file of its own, so its entry cannot be &quot;sameFile&quot;.</source>
        <translation>%1 braucht eine eigene Datei, daher kann der Eintrag nicht &quot;sameFile&quot; sein.</translation>
    </message>
    <message>
        <source>Only JSON and XML files hold a tree.</source>
        <translation>Nur JSON- und XML-Dateien enthalten einen Baum.</translation>
    </message>
    <message>
        <source>The dotted path to the records, which may pass through arrays; empty for the top level.</source>
        <translation>Der Pfad zu den Datensätzen, mit Punkten getrennt; er darf durch Arrays führen. Leer für die oberste Ebene.</translation>
    </message>
    <message>
        <source>The fields with ../ come from more than the limit of %1 levels of the file.</source>
        <translation>Die Felder mit ../ stammen aus mehr als den zulässigen %1 Ebenen der Datei.</translation>
    </message>
    <message>
        <source>%1 could not be added to %2: %3</source>
        <translation>%1 konnte nicht zu %2 hinzugefügt werden: %3</translation>
    </message>
    <message>
        <source>it has no value at all</source>
        <translation>sie hat keinen einzigen Wert</translation>
    </message>
    <message>
        <source>Some of this load&apos;s rows have been changed or deleted since, so it cannot be undone.</source>
        <translation>Einige Zeilen dieses Ladelaufs wurden seither geändert oder gelöscht, daher lässt er sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>The database refuses to restore a row: %1</source>
        <translation>Die Datenbank lehnt das Wiederherstellen einer Zeile ab: %1</translation>
    </message>
    <message>
        <source>The table&apos;s key got another column after load %1, so it can no longer be undone.</source>
        <translation>Der Schlüssel der Tabelle hat nach Ladelauf %1 eine weitere Spalte erhalten, daher lässt sich der Ladelauf nicht mehr rückgängig machen.</translation>
    </message>
    <message>
        <source>Writing the history table</source>
        <translation>Verlaufstabelle wird geschrieben</translation>
    </message>
    <message>
        <source>%1 refuses a version of the key %2: %3</source>
        <translation>%1 lehnt eine Version des Schlüssels %2 ab: %3</translation>
    </message>
    <message>
        <source>There is no table %1, and &quot;alterTables&quot; is off.</source>
        <translation>Es gibt keine Tabelle %1, und &quot;alterTables&quot; ist ausgeschaltet.</translation>
    </message>
    <message>
        <source>The table %1 lacks %2, and &quot;alterTables&quot; is off. Its other columns are: %3.</source>
        <translation>Der Tabelle %1 fehlt %2, und &quot;alterTables&quot; ist ausgeschaltet. Ihre übrigen Spalten sind: %3.</translation>
    </message>
    <message>
        <source>%1 cannot be this history table. %2</source>
        <translation>%1 kann nicht als diese Verlaufstabelle dienen. %2</translation>
    </message>
    <message>
        <source>It lacks %1.</source>
        <translation>Ihr fehlt %1.</translation>
    </message>
    <message>
        <source>Its unique index on %1 allows no second version of a row.</source>
        <translation>Ihr eindeutiger Index auf %1 lässt keine zweite Version einer Zeile zu.</translation>
    </message>
    <message>
        <source>Its column valid_to is NOT NULL, and a current version has none.</source>
        <translation>Ihre Spalte valid_to ist NOT NULL, doch eine aktuelle Version hat dort keinen Wert.</translation>
    </message>
    <message>
        <source>There is no table %1, and mode %2 only changes rows that are there.</source>
        <translation>Es gibt keine Tabelle %1, und der Modus %2 ändert nur vorhandene Zeilen.</translation>
    </message>
    <message>
        <source>The part that the file restates would lose %1; the limit is %2%.</source>
        <translation>Der Teil, den die Datei ersetzt, würde %1 verlieren; die Grenze liegt bei %2 %.</translation>
    </message>
    <message>
        <source>Newly bad: %1. Without a key, their old versions would be deleted with the rest of the restated part.</source>
        <translation>Neu fehlerhaft: %1. Ohne Schlüssel würden ihre alten Versionen mit dem Rest des ersetzten Teils gelöscht.</translation>
    </message>
    <message>
        <source>The table %1 has no column %2.</source>
        <translation>Die Tabelle %1 hat keine Spalte %2.</translation>
    </message>
    <message>
        <source>The column&apos;s &quot;type&quot; must be that of %1 in %2: %3.</source>
        <translation>Der &quot;type&quot; der Spalte muss dem von %1 in %2 entsprechen: %3.</translation>
    </message>
    <message>
        <source>it is not of the type of %1</source>
        <translation>der Wert hat nicht den Typ von %1</translation>
    </message>
    <message>
        <source>The row that was added to %1 for %2 cannot be found. It needs a value in %3, and must meet any &quot;where&quot;.</source>
        <translation>Die Zeile, die für %2 zu %1 hinzugefügt wurde, ist nicht auffindbar. Sie braucht einen Wert in %3 und muss ein etwaiges &quot;where&quot; erfüllen.</translation>
    </message>
    <message>
        <source>The SQL of %1 was not tried, since a table that it names is yet to be completed.</source>
        <translation>Das SQL von %1 wurde nicht getestet, da eine darin genannte Tabelle erst noch vervollständigt werden muss.</translation>
    </message>
    <message>
        <source>The import %1 loads the table %2 too, so each would overwrite the other&apos;s values for a key that both have.</source>
        <translation>Auch der Import %1 lädt die Tabelle %2; bei einem Schlüssel, den beide haben, würde jeder die Werte des anderen überschreiben.</translation>
    </message>
    <message>
        <source>The import %1 loads the table %2 too, so a row that only one file has may be deleted. Give one of them the mode update, or both a scope.</source>
        <translation>Auch der Import %1 lädt die Tabelle %2; eine Zeile, die nur in einer Datei steht, kann daher gelöscht werden. Geben Sie einem den Modus update oder beiden einen Geltungsbereich.</translation>
    </message>
    <message>
        <source>A real run would first run: %1</source>
        <translation>Ein echter Lauf würde zuerst ausführen: %1</translation>
    </message>
    <message>
        <source>an earlier file takes away or renames a parent</source>
        <translation>eine frühere Datei entfernt eine übergeordnete Zeile oder benennt sie um</translation>
    </message>
    <message>
        <source>the definition, a lookup, the header, the table or its parents are not as the last load left them</source>
        <translation>die Definition, eine Zuordnung, die Kopfzeile, die Tabelle oder ihre übergeordneten Tabellen sind nicht mehr so wie nach dem letzten Ladelauf</translation>
    </message>
    <message>
        <source>&quot;alwaysFull&quot; is set</source>
        <translation>&quot;alwaysFull&quot; ist festgelegt</translation>
    </message>
    <message>
        <source>not of the column&apos;s type</source>
        <translation>nicht vom Typ der Spalte</translation>
    </message>
    <message>
        <source>Give one file for each entry of &quot;files&quot; in %1 that is not &quot;sameFile&quot;. It has %2.</source>
        <translation>Geben Sie eine Datei je Eintrag von &quot;files&quot; in %1 an, der nicht &quot;sameFile&quot; ist; es sind %2.</translation>
    </message>
    <message>
        <source>The table has no column %1.</source>
        <translation>Die Tabelle hat keine Spalte %1.</translation>
    </message>
    <message>
        <source>Some rows could not be written: a trigger skipped them, or somebody changed them meanwhile.</source>
        <translation>Einige Zeilen konnten nicht geschrieben werden: Ein Trigger hat sie übersprungen, oder jemand hat sie inzwischen geändert.</translation>
    </message>
    <message>
        <source>The table lacks columns, and only its owner may add them.</source>
        <translation>Der Tabelle fehlen Spalten, und nur ihr Eigentümer darf sie hinzufügen.</translation>
    </message>
    <message>
        <source>The table is absent, and this user may not create one in %1.</source>
        <translation>Die Tabelle fehlt, und dieser Benutzer darf in %1 keine anlegen.</translation>
    </message>
    <message>
        <source>%1 is not a list, and the column %2 is %3</source>
        <translation>%1 ist keine Liste, und die Spalte %2 hat den Typ %3</translation>
    </message>
    <message>
        <source>%1 does not fit the column %2, which is %3</source>
        <translation>%1 passt nicht in die Spalte %2 vom Typ %3</translation>
    </message>
    <message>
        <source>%1 is not a UUID, and the column %2 is %3</source>
        <translation>%1 ist keine UUID, und die Spalte %2 hat den Typ %3</translation>
    </message>
    <message>
        <source>This user may not move the sequence %1 above the ids that are loaded into %2, so a later INSERT may fail. Grant SELECT and UPDATE on it.</source>
        <translation>Dieser Benutzer darf die Sequenz %1 nicht über die in %2 geladenen IDs hinaus erhöhen, daher kann ein späteres INSERT fehlschlagen. Gewähren Sie SELECT und UPDATE darauf.</translation>
    </message>
    <message>
        <source>The key is an AUTOINCREMENT column, which SQLite cannot join with another.</source>
        <translation>Der Schlüssel ist eine AUTOINCREMENT-Spalte, die SQLite mit keiner weiteren kombinieren kann.</translation>
    </message>
    <message>
        <source>Rows would no longer match through their foreign keys.</source>
        <translation>Zeilen würden über ihre Fremdschlüssel nicht mehr zusammenpassen.</translation>
    </message>
    <message>
        <source>Only an ordinary table can be altered.</source>
        <translation>Nur eine gewöhnliche Tabelle lässt sich ändern.</translation>
    </message>
    <message>
        <source>The database&apos;s file cannot be written.</source>
        <translation>Die Datenbankdatei ist nicht beschreibbar.</translation>
    </message>
    <message>
        <source>%1 is not a format for a time of day. Write the hour as HH and the minute as mm.</source>
        <translation>%1 ist kein Format für eine Uhrzeit. Schreiben Sie die Stunde als HH und die Minute als mm.</translation>
    </message>
    <message>
        <source>The existence %1 ignores letter case, so it takes %2 for %3. A database may not.</source>
        <translation>Die Wertemenge %1 ignoriert Groß- und Kleinschreibung und hält daher %2 für %3. Eine Datenbank tut das womöglich nicht.</translation>
    </message>
    <message>
        <source>A lookup ignores letter case, so it takes the code for %1. A column&apos;s &quot;reference&quot; tells them apart.</source>
        <translation>Eine Zuordnung ignoriert Groß- und Kleinschreibung und hält den Code daher für %1. Die &quot;reference&quot; einer Spalte unterscheidet beide.</translation>
    </message>
    <message>
        <source>%1 matches more than one row of %2 in %3</source>
        <translation>%1 passt in %3 zu mehr als einer Zeile von %2</translation>
    </message>
    <message>
        <source>matches several rows of %1</source>
        <translation>passt zu mehreren Zeilen von %1</translation>
    </message>
    <message>
        <source>No row of %2 has %1 in %3</source>
        <translation>Keine Zeile von %2 hat %1 in %3</translation>
    </message>
    <message>
        <source>No row of %2 that meets the &quot;where&quot; has %1 in %3</source>
        <translation>Keine Zeile von %2, die &quot;where&quot; erfüllt, hat %1 in %3</translation>
    </message>
    <message>
        <source>not in %1</source>
        <translation>nicht in %1</translation>
    </message>
    <message>
        <source>%1 is not a time of day; if it is meant as one, set the column&apos;s &quot;format&quot;</source>
        <translation>%1 ist keine Uhrzeit; falls eine gemeint ist, legen Sie &quot;format&quot; für die Spalte fest</translation>
    </message>
    <message>
        <source>not a time</source>
        <translation>keine Uhrzeit</translation>
    </message>
    <message>
        <source>%1 does not exist in %2, where the clocks go forward then</source>
        <translation>%1 existiert in %2 nicht, da die Uhren dann vorgestellt werden</translation>
    </message>
    <message>
        <source>skipped by the clocks</source>
        <translation>bei Zeitumstellung übersprungen</translation>
    </message>
    <message>
        <source>%1 comes twice in %2, where the clocks go back then; it needs an offset</source>
        <translation>%1 kommt in %2 zweimal vor, da die Uhren dann zurückgestellt werden; ein UTC-Versatz ist nötig</translation>
    </message>
    <message>
        <source>repeated by the clocks</source>
        <translation>bei Zeitumstellung wiederholt</translation>
    </message>
    <message>
        <source>%1 is not JSON, has a key twice, or is nested more than 100 deep</source>
        <translation>%1 ist kein JSON, enthält einen Schlüssel zweimal oder ist mehr als 100 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>not JSON</source>
        <translation>kein JSON</translation>
    </message>
    <message>
        <source>Each supplier needs a name of up to %1 characters, with no space at either end.</source>
        <translation>Jeder Lieferant braucht einen Namen mit höchstens %1 Zeichen, ohne Leerzeichen am Anfang oder Ende.</translation>
    </message>
    <message>
        <source>The two suppliers need different names.</source>
        <translation>Die beiden Lieferanten brauchen verschiedene Namen.</translation>
    </message>
    <message>
        <source>The import %1 loads the table %2 too, and could not once its key has another column.</source>
        <translation>Auch der Import %1 lädt die Tabelle %2 und könnte das nicht mehr, sobald ihr Schlüssel eine weitere Spalte hat.</translation>
    </message>
    <message>
        <source>The import %1 loads the supplier %2 already.</source>
        <translation>Der Import %1 lädt den Lieferanten %2 bereits.</translation>
    </message>
    <message>
        <source>The supplier&apos;s column needs a name.</source>
        <translation>Die Lieferantenspalte braucht einen Namen.</translation>
    </message>
    <message>
        <source>There is a column %1 already. Give the supplier&apos;s column another name.</source>
        <translation>Es gibt bereits eine Spalte %1. Geben Sie der Lieferantenspalte einen anderen Namen.</translation>
    </message>
    <message>
        <source>Load %1 waits for a decision. Apply or refuse it first.</source>
        <translation>Ladelauf %1 wartet auf eine Entscheidung. Übernehmen Sie ihn zuerst, oder lehnen Sie ihn ab.</translation>
    </message>
    <message>
        <source>Load %1 still has tasks to do. Retry them or give them up first.</source>
        <translation>Für Ladelauf %1 stehen noch Aufgaben aus. Versuchen Sie sie zuerst erneut, oder geben Sie sie auf.</translation>
    </message>
    <message>
        <source>The new sub-plan %1 gets the table, columns, key and tests of %2, which keeps its headers and its history of loads.</source>
        <translation>Der neue Teilplan %1 erhält Tabelle, Spalten, Schlüssel und Prüfungen von %2; dieser Import behält seine Spaltenköpfe und seinen Verlauf.</translation>
    </message>
    <message>
        <source>It starts as a copy of %1, which the import then no longer follows.</source>
        <translation>Er beginnt als Kopie von %1, dem der Import dann nicht mehr folgt.</translation>
    </message>
    <message>
        <source>The table %1 gets the column %2 in its key, with %3 in every row that it has. The loads so far can then no longer be undone.</source>
        <translation>Die Tabelle %1 erhält die Spalte %2 in ihrem Schlüssel, mit %3 in jeder vorhandenen Zeile. Die bisherigen Ladeläufe lassen sich dann nicht mehr rückgängig machen.</translation>
    </message>
    <message>
        <source>The new import %1 loads the rows of %2.</source>
        <translation>Der neue Import %1 lädt die Zeilen von %2.</translation>
    </message>
    <message>
        <source>The table does not fit the import. The Target page of Define says why.</source>
        <translation>Die Tabelle passt nicht zum Import. Den Grund nennt unter „Definieren“ die Seite „Ziel“.</translation>
    </message>
    <message>
        <source>No row is lost. Add the supplier again to do the steps that are left.</source>
        <translation>Keine Zeile ist verloren. Fügen Sie den Lieferanten erneut hinzu, um die restlichen Schritte auszuführen.</translation>
    </message>
    <message>
        <source>A supplier can be added only to an import that loads one file into one table.</source>
        <translation>Ein Lieferant lässt sich nur zu einem Import hinzufügen, der eine Datei in eine Tabelle lädt.</translation>
    </message>
    <message>
        <source>The key tells the suppliers&apos; rows apart, and mode %1 has none.</source>
        <translation>Der Schlüssel unterscheidet die Zeilen der Lieferanten, und der Modus %1 hat keinen.</translation>
    </message>
    <message>
        <source>The import or its table has changed since the steps were shown.</source>
        <translation>Der Import oder seine Tabelle hat sich geändert, seit die Schritte angezeigt wurden.</translation>
    </message>
    <message>
        <source>A foreign key of %1 refers to the key, so the key cannot get another column.</source>
        <translation>Ein Fremdschlüssel von %1 verweist auf den Schlüssel, daher kann dieser keine weitere Spalte erhalten.</translation>
    </message>
    <message>
        <source>The key gets another column. Every row that the table has gets this import&apos;s value in it. Earlier loads can no longer be undone.</source>
        <translation>Der Schlüssel erhält eine weitere Spalte. Jede vorhandene Zeile erhält darin den Wert dieses Imports. Frühere Ladeläufe lassen sich nicht mehr rückgängig machen.</translation>
    </message>
    <message>
        <source>The table then refuses a second row with the same key, whoever writes it. If it has such rows already, the index is not made.</source>
        <translation>Die Tabelle lehnt dann eine zweite Zeile mit demselben Schlüssel ab, egal wer sie schreibt. Hat sie schon solche Zeilen, wird der Index nicht angelegt.</translation>
    </message>
    <message>
        <source>The database converts the values that %1 has, and may round or respell them: as a number, the text 007 is 7. That cannot be undone.</source>
        <translation>Die Datenbank wandelt die Werte von %1 um und kann sie dabei runden oder anders schreiben: Als Zahl ist der Text 007 eine 7. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>The table has changed since these statements were shown.</source>
        <translation>Die Tabelle hat sich geändert, seit diese Anweisungen angezeigt wurden.</translation>
    </message>
    <message>
        <source>All tables of the import</source>
        <translation>Alle Tabellen des Imports</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>Update: only change rows</source>
        <translation>Update: Zeilen nur ändern</translation>
    </message>
    <message>
        <source>Leave the row out</source>
        <translation>Zeile auslassen</translation>
    </message>
    <message>
        <source>Overwrite its value</source>
        <translation>Wert überschreiben</translation>
    </message>
    <message>
        <source>Keep its value</source>
        <translation>Wert behalten</translation>
    </message>
    <message>
        <source>Keep its value if the file has none</source>
        <translation>Wert behalten, falls die Datei keinen hat</translation>
    </message>
    <message>
        <source>Use the table&apos;s default</source>
        <translation>Standardwert der Tabelle</translation>
    </message>
    <message>
        <source>Marks of a negative</source>
        <translation>Minus-Kennzeichen</translation>
    </message>
    <message>
        <source>Words beside a number that stand for a minus. (12.50) and 12.50- need none.</source>
        <translation>Wörter neben einer Zahl, die für ein Minus stehen. (12.50) und 12.50- brauchen keines.</translation>
    </message>
    <message>
        <source>Percentages</source>
        <translation>Prozentwerte</translation>
    </message>
    <message>
        <source>Reads 15% as 0.15, as a spreadsheet does.</source>
        <translation>Liest 15% als 0.15, wie eine Tabellenkalkulation.</translation>
    </message>
    <message>
        <source>Implied decimals</source>
        <translation>Implizite Dezimalen</translation>
    </message>
    <message>
        <source>With 2, the digits 0001250 are 12.50.</source>
        <translation>Bei 2 stehen die Ziffern 0001250 für 12.50.</translation>
    </message>
    <message>
        <source>Read as true</source>
        <translation>Als wahr lesen</translation>
    </message>
    <message>
        <source>Besides true, yes and 1, in any letter case.</source>
        <translation>Neben true, yes und 1, in beliebiger Groß- und Kleinschreibung.</translation>
    </message>
    <message>
        <source>Read as false</source>
        <translation>Als falsch lesen</translation>
    </message>
    <message>
        <source>Besides false, no and 0, in any letter case.</source>
        <translation>Neben false, no und 0, in beliebiger Groß- und Kleinschreibung.</translation>
    </message>
    <message>
        <source>Compose accents</source>
        <translation>Akzente verbinden</translation>
    </message>
    <message>
        <source>Stores é as one character, also where the file has an e and an accent.</source>
        <translation>Speichert é als ein Zeichen, auch wo die Datei ein e und einen Akzent enthält.</translation>
    </message>
    <message>
        <source>15% is 0.15 with &quot;percent&quot;, and 15 if &quot;strip&quot; has %. Choose one.</source>
        <translation>15% ist 0.15 mit &quot;percent&quot; und 15, wenn &quot;strip&quot; % enthält. Wählen Sie eines von beiden.</translation>
    </message>
    <message>
        <source>%1 cannot be both true and false.</source>
        <translation>%1 kann nicht zugleich wahr und falsch sein.</translation>
    </message>
    <message>
        <source>Set &quot;parts&quot; on the entry whose file this one reads.</source>
        <translation>Setzen Sie &quot;parts&quot; bei dem Eintrag, dessen Datei dieser liest.</translation>
    </message>
    <message>
        <source>A file in parts cannot have pre-processors.</source>
        <translation>Eine mehrteilige Datei kann keine Vorverarbeitung haben.</translation>
    </message>
    <message>
        <source>Ready file</source>
        <translation>Signaldatei</translation>
    </message>
    <message>
        <source>Nothing is taken until a file of this pattern arrives. It is archived with the load.</source>
        <translation>Nichts wird abgeholt, bis eine Datei mit diesem Muster eintrifft. Sie wird mit dem Ladelauf archiviert.</translation>
    </message>
    <message>
        <source>%1 must be a pattern for a file&apos;s name, such as *.done.</source>
        <translation>%1 muss ein Dateinamensmuster sein, etwa *.done.</translation>
    </message>
    <message>
        <source>Comes in parts</source>
        <translation>Kommt in Teilen</translation>
    </message>
    <message>
        <source>All waiting files that match the pattern are read as one file, in one load.</source>
        <translation>Alle wartenden Dateien, die zum Muster passen, werden in einem Ladelauf als eine Datei gelesen.</translation>
    </message>
    <message>
        <source>Settings that several imports share.</source>
        <translation>Einstellungen, die mehrere Importe teilen.</translation>
    </message>
    <message>
        <source>This key looks like another, whose accents are encoded in another way; &quot;normalize&quot; makes them one</source>
        <translation>Dieser Schlüssel sieht aus wie ein anderer, dessen Akzente anders kodiert sind; &quot;normalize&quot; macht daraus einen</translation>
    </message>
    <message>
        <source>looks like another key</source>
        <translation>gleicht einem anderen Schlüssel</translation>
    </message>
    <message>
        <source>A comma separates values here, so %1 is two numbers.</source>
        <translation>Ein Komma trennt hier Werte, daher steht %1 für zwei Zahlen.</translation>
    </message>
    <message>
        <source>Thousands are not grouped.</source>
        <translation>Tausender werden nicht getrennt.</translation>
    </message>
    <message>
        <source>Decimals take a point.</source>
        <translation>Dezimalzahlen werden mit Punkt geschrieben.</translation>
    </message>
    <message>
        <source>%1 is the file&apos;s header. Its column is named %2.</source>
        <translation>%1 ist der Spaltenkopf der Datei. Seine Spalte heißt %2.</translation>
    </message>
    <message>
        <source>%1 is a header of the file, and no column reads it.</source>
        <translation>%1 ist ein Spaltenkopf der Datei, den keine Spalte liest.</translation>
    </message>
    <message>
        <source>Read %1 as true</source>
        <translation>%1 als wahr lesen</translation>
    </message>
    <message>
        <source>Read %1 as false</source>
        <translation>%1 als falsch lesen</translation>
    </message>
    <message>
        <source>Read %1 as %2</source>
        <translation>%1 als %2 lesen</translation>
    </message>
    <message>
        <source>Read %1 as a minus</source>
        <translation>%1 als Minus lesen</translation>
    </message>
    <message>
        <source>Read months in %1</source>
        <translation>Monate auf %1 lesen</translation>
    </message>
    <message>
        <source>Write %1 as a number such as %2.</source>
        <translation>Schreiben Sie %1 als Zahl, etwa %2.</translation>
    </message>
    <message>
        <source>Write %1 as a time such as 18:30.</source>
        <translation>Schreiben Sie %1 als Uhrzeit, etwa 18:30.</translation>
    </message>
    <message>
        <source>Write %1 as a date such as 2025-12-31.</source>
        <translation>Schreiben Sie %1 als Datum, etwa 2025-12-31.</translation>
    </message>
    <message>
        <source>Fill in one end of the range, or both.</source>
        <translation>Geben Sie eine Grenze des Bereichs an oder beide.</translation>
    </message>
    <message>
        <source>%1 must be at least %2</source>
        <translation>%1 muss mindestens %2 sein</translation>
    </message>
    <message>
        <source>%1 must be at most %2</source>
        <translation>%1 darf höchstens %2 sein</translation>
    </message>
    <message>
        <source>%1 is above %2, so no value could pass.</source>
        <translation>%1 liegt über %2, daher könnte kein Wert bestehen.</translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <translation>%1 muss %2 sein</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3</source>
        <translation>%1 muss zwischen %2 und %3 liegen</translation>
    </message>
    <message>
        <source>List the values that are allowed, one on each line.</source>
        <translation>Geben Sie die erlaubten Werte an, einen pro Zeile.</translation>
    </message>
    <message>
        <source>%1 must be one of %2 listed values</source>
        <translation>%1 muss einer der %2 aufgeführten Werte sein</translation>
    </message>
    <message>
        <source>%1 must be one of %2</source>
        <translation>%1 muss einer dieser Werte sein: %2</translation>
    </message>
    <message>
        <source>Fill in the pattern.</source>
        <translation>Geben Sie das Muster an.</translation>
    </message>
    <message>
        <source>This is not a regular expression: %1.</source>
        <translation>Dies ist kein regulärer Ausdruck: %1.</translation>
    </message>
    <message>
        <source>%1 must look like %2</source>
        <translation>%1 muss wie %2 aussehen</translation>
    </message>
    <message>
        <source>%1 must match %2</source>
        <translation>%1 muss zu %2 passen</translation>
    </message>
    <message>
        <source>No other column has a type that %1 can be compared with.</source>
        <translation>Keine andere Spalte hat einen Typ, mit dem sich %1 vergleichen lässt.</translation>
    </message>
    <message>
        <source>%1 must be %2 %3</source>
        <translation>%1 muss %2 %3 sein</translation>
    </message>
    <message>
        <source>The length of %1</source>
        <translation>Die Länge von %1</translation>
    </message>
    <message>
        <source>%1 must be a valid GTIN</source>
        <translation>%1 muss eine gültige GTIN sein</translation>
    </message>
    <message>
        <source>%1 must be a valid IBAN</source>
        <translation>%1 muss eine gültige IBAN sein</translation>
    </message>
    <message>
        <source>%1 must be filled in</source>
        <translation>%1 muss ausgefüllt sein</translation>
    </message>
    <message>
        <source>equal to</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>different from</source>
        <translation>ungleich</translation>
    </message>
    <message>
        <source>less than</source>
        <translation>kleiner als</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>höchstens</translation>
    </message>
    <message>
        <source>more than</source>
        <translation>größer als</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>mindestens</translation>
    </message>
    <message>
        <source>Add a column first, on the Columns page.</source>
        <translation>Fügen Sie zuerst auf der Seite „Spalten“ eine Spalte hinzu.</translation>
    </message>
    <message>
        <source>Line %1 (%2) looks like the header of a second table, whose rows are read as if they were the first one&apos;s. &quot;skipFooter&quot; or a filter leaves them out.</source>
        <translation>Zeile %1 (%2) sieht wie die Kopfzeile einer zweiten Tabelle aus, deren Zeilen gelesen werden, als gehörten sie zur ersten. &quot;skipFooter&quot; oder ein Filter lässt sie aus.</translation>
    </message>
    <message>
        <source>A second table in the file</source>
        <translation>Eine zweite Tabelle in der Datei</translation>
    </message>
    <message>
        <source>Under %1, CR is read as a minus and DR as a plus. A bank statement means the opposite.</source>
        <translation>Unter %1 wird CR als Minus und DR als Plus gelesen. Auf einem Kontoauszug ist es umgekehrt.</translation>
    </message>
    <message>
        <source>The loads of this table share neither a key nor a column, so its past cannot be told.</source>
        <translation>Die Ladeläufe dieser Tabelle haben weder einen Schlüssel noch eine Spalte gemeinsam, daher lässt sich kein früherer Stand ermitteln.</translation>
    </message>
    <message>
        <source>These columns are left out, because not every load stated them: %1.</source>
        <translation>Diese Spalten werden ausgelassen, weil nicht jeder Ladelauf sie geliefert hat: %1.</translation>
    </message>
    <message>
        <source>A removed load, an undo or an SQL step wrote the table, and what it did may be missing here. That was before these loads: %1.</source>
        <translation>Ein entfernter Ladelauf, ein Rückgängigmachen oder ein SQL-Schritt hat in die Tabelle geschrieben; diese Änderungen können hier fehlen. Das war vor diesen Ladeläufen: %1.</translation>
    </message>
    <message>
        <source>The loads of these imports into the table count too: %1.</source>
        <translation>Auch die Ladeläufe dieser Importe in die Tabelle zählen: %1.</translation>
    </message>
    <message>
        <source>Undone loads count as never applied: %1.</source>
        <translation>Rückgängig gemachte Ladeläufe gelten als nie übernommen: %1.</translation>
    </message>
    <message>
        <source>No one key finds these rows in all later loads, so rows that were edited or added outside Import Studio are shown as they are now.</source>
        <translation>Kein einheitlicher Schlüssel findet diese Zeilen in allen späteren Ladeläufen, daher werden außerhalb von Import Studio bearbeitete oder hinzugefügte Zeilen im jetzigen Stand gezeigt.</translation>
    </message>
    <message>
        <source>No one key finds the rows in all these loads, so a row that changed counts as deleted and added.</source>
        <translation>Kein einheitlicher Schlüssel findet die Zeilen in all diesen Ladeläufen, daher gilt eine geänderte Zeile als gelöscht und hinzugefügt.</translation>
    </message>
    <message>
        <source>Rows that something else edited between these loads: %1. They are compared as the first load found them and as the last left them.</source>
        <translation>Zwischen diesen Ladeläufen von außen bearbeitete Zeilen: %1. Verglichen wird, wie der erste Ladelauf sie vorfand und wie der letzte sie hinterließ.</translation>
    </message>
    <message>
        <source>Rows of later loads that something else has edited or deleted: %1. An edited one is shown although it came later.</source>
        <translation>Von außen bearbeitete oder gelöschte Zeilen späterer Ladeläufe: %1. Eine bearbeitete wird gezeigt, obwohl sie später hinzukam.</translation>
    </message>
    <message>
        <source>Rows that something other than a load has edited, added or deleted: %1. History cannot tell when, so they are shown as the loads left them.</source>
        <translation>Außerhalb eines Ladelaufs bearbeitete, hinzugefügte oder gelöschte Zeilen: %1. Der Verlauf kennt den Zeitpunkt nicht, daher werden sie so gezeigt, wie die Ladeläufe sie hinterließen.</translation>
    </message>
    <message>
        <source>Rows that history has no change of, and that are shown as they are now: %1.</source>
        <translation>Zeilen, zu denen der Verlauf keine Änderung enthält und die im jetzigen Stand gezeigt werden: %1.</translation>
    </message>
    <message>
        <source>Reading the loads</source>
        <translation>Ladeläufe werden gelesen</translation>
    </message>
    <message>
        <source>Reading the table</source>
        <translation>Tabelle wird gelesen</translation>
    </message>
    <message>
        <source>The table is gone, so its past cannot be rebuilt.</source>
        <translation>Die Tabelle existiert nicht mehr, daher lässt sich kein früherer Stand rekonstruieren.</translation>
    </message>
    <message>
        <source>A load wrote the table while it was being read. Try again.</source>
        <translation>Ein Ladelauf hat in die Tabelle geschrieben, während sie gelesen wurde. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The connection now leads to another database than the one that this load wrote.</source>
        <translation>Die Verbindung führt jetzt zu einer anderen Datenbank als der, in die dieser Ladelauf geschrieben hat.</translation>
    </message>
    <message>
        <source>Since the last kept load, something wrote the table that history has no rows of: a removed load, an undo or an SQL step. What it did may show here.</source>
        <translation>Seit dem letzten aufbewahrten Ladelauf hat etwas in die Tabelle geschrieben, wozu der Verlauf keine Zeilen hat: ein entfernter Ladelauf, ein Rückgängigmachen oder ein SQL-Schritt. Diese Änderungen können hier erscheinen.</translation>
    </message>
    <message>
        <source>The table no longer has these columns, so they are empty where no kept load tells their values: %1.</source>
        <translation>Die Tabelle hat diese Spalten nicht mehr, daher sind sie leer, wo kein aufbewahrter Ladelauf ihre Werte kennt: %1.</translation>
    </message>
    <message>
        <source>Load %1 was undone, so the table&apos;s past leaves it out. Choose an applied load.</source>
        <translation>Ladelauf %1 wurde rückgängig gemacht und zählt daher nicht zu den früheren Ständen der Tabelle. Wählen Sie einen übernommenen Ladelauf.</translation>
    </message>
    <message>
        <source>Load %1 was not applied, so it left the table as it was. Choose an applied load.</source>
        <translation>Ladelauf %1 wurde nicht übernommen und ließ die Tabelle daher unverändert. Wählen Sie einen übernommenen Ladelauf.</translation>
    </message>
    <message>
        <source>Load %1 wrote no table.</source>
        <translation>Ladelauf %1 hat in keine Tabelle geschrieben.</translation>
    </message>
    <message>
        <source>Load %1 did not write this table.</source>
        <translation>Ladelauf %1 hat nicht in diese Tabelle geschrieben.</translation>
    </message>
    <message>
        <source>The file has bytes that are invalid in %1. Set &quot;encoding&quot;, such as to windows-1252, windows-1250, windows-1251, Shift_JIS or GB18030.</source>
        <translation>Die Datei enthält Bytes, die in %1 ungültig sind. Setzen Sie &quot;encoding&quot; z. B. auf windows-1252, windows-1250, windows-1251, Shift_JIS oder GB18030.</translation>
    </message>
    <message>
        <source>%1 holds numbers. Write one like 1250 or 12.5.</source>
        <translation>%1 enthält Zahlen. Schreiben Sie etwa 1250 oder 12.5.</translation>
    </message>
    <message>
        <source>These rows cannot be filtered in this way.</source>
        <translation>Diese Zeilen lassen sich so nicht filtern.</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>Prozent</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>up</source>
        <translation>gestiegen</translation>
    </message>
    <message>
        <source>down</source>
        <translation>gefallen</translation>
    </message>
    <message>
        <source>The rows changed while they were read. Try again.</source>
        <translation>Die Zeilen haben sich während des Lesens geändert. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>A 7z archive with a password cannot be read. Ask for a zip.</source>
        <translation>Ein 7z-Archiv mit Passwort kann nicht gelesen werden. Fordern Sie ein ZIP-Archiv an.</translation>
    </message>
    <message>
        <source>The archive is protected by a password. Put it in an environment variable, and set &quot;passwordEnv&quot; to that one&apos;s name.</source>
        <translation>Das Archiv ist passwortgeschützt. Legen Sie das Passwort in einer Umgebungsvariablen ab und geben Sie deren Namen in &quot;passwordEnv&quot; an.</translation>
    </message>
    <message>
        <source>The archive is protected by a password, and the environment variable that &quot;passwordEnv&quot; names is not set.</source>
        <translation>Das Archiv ist passwortgeschützt, und die in &quot;passwordEnv&quot; genannte Umgebungsvariable ist nicht gesetzt.</translation>
    </message>
    <message>
        <source>The password is wrong, or the archive is damaged.</source>
        <translation>Das Passwort ist falsch, oder das Archiv ist beschädigt.</translation>
    </message>
    <message>
        <source>The archive holds more than the limit of %1 files.</source>
        <translation>Das Archiv überschreitet die Grenze von %1 Dateien.</translation>
    </message>
    <message>
        <source>The archive holds %1 files: %2. Set &quot;member&quot; to the one to read, or to a pattern such as *.csv.</source>
        <translation>Das Archiv enthält %1 Dateien: %2. Setzen Sie &quot;member&quot; auf die zu lesende Datei oder auf ein Muster wie *.csv.</translation>
    </message>
    <message>
        <source>No file in the archive matches %1. It holds %2.</source>
        <translation>Keine Datei im Archiv passt zu %1. Es enthält %2.</translation>
    </message>
    <message>
        <source>The archive unpacks to more than the limit of %1 GB.</source>
        <translation>Das Archiv überschreitet entpackt die Grenze von %1 GB.</translation>
    </message>
    <message>
        <source>Lines that start with %1, such as line %2, are skipped as comments. If they are rows, set &quot;comment&quot; to &quot;&quot;.</source>
        <translation>Zeilen, die mit %1 beginnen, etwa Zeile %2, werden als Kommentare übersprungen. Falls es Daten sind, setzen Sie &quot;comment&quot; auf &quot;&quot;.</translation>
    </message>
    <message>
        <source>%1 is the quote, so it cannot start a comment.</source>
        <translation>%1 ist das Anführungszeichen und kann daher keinen Kommentar einleiten.</translation>
    </message>
    <message>
        <source>This is a web page in one file (MHTML). Save it as .xlsx or CSV.</source>
        <translation>Dies ist eine Webseite in einer Datei (MHTML). Speichern Sie sie als .xlsx oder CSV.</translation>
    </message>
    <message>
        <source>Comments start with</source>
        <translation>Kommentarzeichen</translation>
    </message>
    <message>
        <source>Lines that start with this are skipped.</source>
        <translation>Zeilen, die damit beginnen, werden übersprungen.</translation>
    </message>
    <message>
        <source>Files in the archive</source>
        <translation>Dateien im Archiv</translation>
    </message>
    <message>
        <source>Which to read from a zip, tar or 7z; * stands for anything. Several read as one.</source>
        <translation>Welche aus einem ZIP-, tar- oder 7z-Archiv gelesen werden; * steht für Beliebiges. Mehrere werden als eine gelesen.</translation>
    </message>
    <message>
        <source>The name of the environment variable that holds a zip&apos;s password.</source>
        <translation>Der Name der Umgebungsvariablen, die das Passwort eines ZIP-Archivs enthält.</translation>
    </message>
    <message>
        <source>Language of months</source>
        <translation>Sprache der Monate</translation>
    </message>
    <message>
        <source>A code such as de or fr, for dates like 3. März 2026. English is always read.</source>
        <translation>Ein Code wie de oder fr, für Datumswerte wie 3. März 2026. Englisch wird immer gelesen.</translation>
    </message>
    <message>
        <source>A comment cannot start with a line break.</source>
        <translation>Ein Kommentar kann nicht mit einem Zeilenumbruch beginnen.</translation>
    </message>
    <message>
        <source>%1 is not the code of a language, such as de or fr.</source>
        <translation>%1 ist kein Sprachcode wie de oder fr.</translation>
    </message>
    <message>
        <source>HTML table</source>
        <translation>HTML-Tabelle</translation>
    </message>
    <message>
        <source>Tables of a web page, often named .xls.</source>
        <translation>Tabellen einer Webseite, oft mit der Endung .xls.</translation>
    </message>
    <message>
        <source>The HTML is larger than the limit of %1 MB, or %2 MB once parsed. Ask for it as .xlsx or CSV.</source>
        <translation>Das HTML überschreitet die Grenze von %1 MB oder eingelesen %2 MB. Fordern Sie es als .xlsx oder CSV an.</translation>
    </message>
    <message>
        <source>The HTML says that it is in %1, but has bytes that are not.</source>
        <translation>Das HTML gibt die Kodierung %1 an, enthält aber Bytes, die nicht dazu passen.</translation>
    </message>
    <message>
        <source>This is a web page without a table. It may be an error message, or the frame of a workbook whose sheets are in other files.</source>
        <translation>Dies ist eine Webseite ohne Tabelle. Sie kann eine Fehlermeldung sein oder der Rahmen einer Arbeitsmappe, deren Blätter in anderen Dateien liegen.</translation>
    </message>
    <message>
        <source>The HTML ends inside a table. The file may be cut off.</source>
        <translation>Das HTML endet mitten in einer Tabelle. Die Datei ist möglicherweise abgeschnitten.</translation>
    </message>
    <message>
        <source>Its headers are %1.</source>
        <translation>Die Spaltenköpfe lauten %1.</translation>
    </message>
    <message>
        <source>An export of bad rows cannot be read as one file with a supplier&apos;s own.</source>
        <translation>Ein Export fehlerhafter Zeilen kann nicht zusammen mit einer Lieferantendatei als eine Datei gelesen werden.</translation>
    </message>
    <message>
        <source>There are more than the limit of %1 parts, members or sheets.</source>
        <translation>Die Grenze von %1 Teilen, Dateien im Archiv oder Blättern ist überschritten.</translation>
    </message>
    <message>
        <source>OpenDocument spreadsheet</source>
        <translation>OpenDocument-Tabelle</translation>
    </message>
    <message>
        <source>Sheets of an .ods file.</source>
        <translation>Blätter einer .ods-Datei.</translation>
    </message>
    <message>
        <source>The sheet&apos;s repeated rows stand for more than the limit of %1 cells or %2 MB.</source>
        <translation>Die wiederholten Zeilen des Blatts überschreiten die Grenze von %1 Zellen oder %2 MB.</translation>
    </message>
    <message>
        <source>The row has fewer fields than its header</source>
        <translation>Die Zeile hat weniger Felder als ihre Kopfzeile</translation>
    </message>
    <message>
        <source>The row is not in the encoding of the others. Save an export of bad rows as CSV UTF-8 or as .xlsx</source>
        <translation>Die Zeile hat nicht die Kodierung der übrigen. Speichern Sie einen Export fehlerhafter Zeilen als CSV UTF-8 oder als .xlsx</translation>
    </message>
    <message>
        <source>The columns are lined up with spaces, so the file is read as fixed width. Check that &quot;fields&quot; leaves room for longer values.</source>
        <translation>Die Spalten sind mit Leerzeichen ausgerichtet, daher wird die Datei mit festen Breiten gelesen. Prüfen Sie, ob &quot;fields&quot; Platz für längere Werte lässt.</translation>
    </message>
    <message>
        <source>The last line looks like a note, and &quot;skipFooter&quot; leaves it out. Every later file must end with one.</source>
        <translation>Die letzte Zeile sieht wie eine Anmerkung aus, und &quot;skipFooter&quot; lässt sie aus. Jede spätere Datei muss mit einer solchen enden.</translation>
    </message>
    <message>
        <source>The rows before the cut are shown, but a load fails.</source>
        <translation>Die Zeilen vor der Abbruchstelle werden angezeigt, aber ein Ladelauf schlägt fehl.</translation>
    </message>
    <message>
        <source>The sheet has more than the limit of %1 merged ranges.</source>
        <translation>Das Blatt überschreitet die Grenze von %1 verbundenen Bereichen.</translation>
    </message>
    <message>
        <source>The workbook is damaged: its merged cells overlap.</source>
        <translation>Die Arbeitsmappe ist beschädigt: Ihre verbundenen Zellen überlappen sich.</translation>
    </message>
    <message>
        <source>The sheet %1 is hidden, so a pattern does not take it.</source>
        <translation>Das Blatt %1 ist ausgeblendet, daher erfasst ein Muster es nicht.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 sheets.</source>
        <translation>Die Datei überschreitet die Grenze von %1 Blättern.</translation>
    </message>
    <message>
        <source>This is not an %1 workbook. If it is text, set the format&apos;s &quot;type&quot;.</source>
        <translation>Dies ist keine %1-Arbeitsmappe. Falls es Text ist, legen Sie &quot;type&quot; im Format fest.</translation>
    </message>
    <message>
        <source>This workbook is encrypted: it is protected by a password. Save it without one.</source>
        <translation>Diese Arbeitsmappe ist verschlüsselt: Sie ist passwortgeschützt. Speichern Sie sie ohne Passwort.</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>Blätter</translation>
    </message>
    <message>
        <source>Names, or patterns with *. Several read as one file. Unless set, it is the first visible sheet that has the headers.</source>
        <translation>Namen oder Muster mit *. Mehrere werden als eine Datei gelesen. Ohne Angabe das erste sichtbare Blatt mit den Spaltenköpfen.</translation>
    </message>
    <message>
        <source>Fill merged cells</source>
        <translation>Zellverbund füllen</translation>
    </message>
    <message>
        <source>Gives each cell of a merged range its value, and not only the first.</source>
        <translation>Gibt jeder Zelle eines verbundenen Bereichs dessen Wert, nicht nur der ersten.</translation>
    </message>
    <message>
        <source>Hidden rows</source>
        <translation>Ausgeblendete Zeilen</translation>
    </message>
    <message>
        <source>Unless set, they are read, each with a warning.</source>
        <translation>Ohne Angabe werden sie gelesen, jede mit einer Warnung.</translation>
    </message>
    <message>
        <source>The .xls workbook is damaged or cut off. Ask for it again.</source>
        <translation>Die .xls-Arbeitsmappe ist beschädigt oder abgeschnitten. Fordern Sie sie erneut an.</translation>
    </message>
    <message>
        <source>This is a damaged .xls workbook, or another Office file such as a Word document or a mail.</source>
        <translation>Dies ist eine beschädigte .xls-Arbeitsmappe oder eine andere Office-Datei, etwa ein Word-Dokument oder eine E-Mail.</translation>
    </message>
    <message>
        <source>This workbook is damaged, or older than Excel 5. Save it as .xlsx or CSV.</source>
        <translation>Diese Arbeitsmappe ist beschädigt oder älter als Excel 5. Speichern Sie sie als .xlsx oder CSV.</translation>
    </message>
    <message>
        <source>The workbook&apos;s text is in the unknown code page %1. Save it as .xlsx.</source>
        <translation>Der Text der Arbeitsmappe hat die unbekannte Codepage %1. Speichern Sie sie als .xlsx.</translation>
    </message>
    <message>
        <source>Excel 97 to 2003 workbook</source>
        <translation>Excel-97-2003-Arbeitsmappe</translation>
    </message>
    <message>
        <source>Sheets of an .xls file.</source>
        <translation>Blätter einer .xls-Datei.</translation>
    </message>
    <message>
        <source>Sheets of an .xlsx file, or of any other workbook.</source>
        <translation>Blätter einer .xlsx-Datei oder einer beliebigen anderen Arbeitsmappe.</translation>
    </message>
    <message>
        <source>Excel 2003 XML</source>
        <translation>Excel 2003 XML</translation>
    </message>
    <message>
        <source>Sheets of an XML spreadsheet, often named .xls.</source>
        <translation>Blätter einer XML-Arbeitsmappe, oft mit der Endung .xls.</translation>
    </message>
    <message>
        <source>The workbook is damaged: its cells are out of order.</source>
        <translation>Die Arbeitsmappe ist beschädigt: Die Reihenfolge ihrer Zellen stimmt nicht.</translation>
    </message>
    <message>
        <source>Another row has this key now, since their parents have changed</source>
        <translation>Eine andere Zeile hat jetzt diesen Schlüssel, da sich die übergeordneten Zeilen geändert haben</translation>
    </message>
    <message>
        <source>Some of this load&apos;s rows cannot be told from others that have the same mapped values, so it cannot be undone.</source>
        <translation>Einige Zeilen dieses Ladelaufs sind nicht von anderen mit denselben abgebildeten Werten zu unterscheiden, daher lässt er sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>This load reads the sheet %1, but the last one read %2. Set &quot;sheet&quot; to the one that is meant.</source>
        <translation>Dieser Ladelauf liest das Blatt %1, der letzte las aber %2. Setzen Sie &quot;sheet&quot; auf das gemeinte Blatt.</translation>
    </message>
    <message>
        <source>It would delete rows (%1) from a part that may be restated only by rows that the database refused (%2).</source>
        <translation>Der Ladelauf würde Zeilen (%1) aus einem Teil löschen, der womöglich nur durch Zeilen ersetzt wird, die die Datenbank abgelehnt hat (%2).</translation>
    </message>
    <message>
        <source>The versions of this import need a newer Import Studio.</source>
        <translation>Die Versionen dieses Imports erfordern ein neueres Import Studio.</translation>
    </message>
    <message>
        <source>The import %1 shares the sub-plan, and would not work with that version of it: %2</source>
        <translation>Der Import %1 verwendet denselben Teilplan und würde mit dieser Version davon nicht funktionieren: %2</translation>
    </message>
    <message>
        <source>the database would spell it %1</source>
        <translation>die Datenbank würde den Wert als %1 schreiben</translation>
    </message>
    <message>
        <source>%1 needs a value in %2, which nothing maps. It will refuse every new row, unless a trigger fills that in.</source>
        <translation>%1 braucht einen Wert in %2, worauf nichts abgebildet ist. Jede neue Zeile wird abgelehnt, sofern kein Trigger den Wert einträgt.</translation>
    </message>
    <message>
        <source>It has the same bytes as %1, so it adds nothing.</source>
        <translation>Die Datei ist identisch mit %1 und fügt daher nichts hinzu.</translation>
    </message>
    <message>
        <source>These %1 are read as one file: %2.</source>
        <translation>Diese %1 werden als eine Datei gelesen: %2.</translation>
    </message>
    <message>
        <source>Comment lines skipped: %1.</source>
        <translation>Übersprungene Kommentarzeilen: %1.</translation>
    </message>
    <message>
        <source>Repeated headers skipped: %1.</source>
        <translation>Übersprungene wiederholte Kopfzeilen: %1.</translation>
    </message>
    <message>
        <source>Line %1 looks like the header of a second table.</source>
        <translation>Zeile %1 sieht wie die Kopfzeile einer zweiten Tabelle aus.</translation>
    </message>
    <message>
        <source>The file is given twice.</source>
        <translation>Die Datei ist zweimal angegeben.</translation>
    </message>
    <message>
        <source>No entry of &quot;files&quot; has a &quot;pattern&quot; that takes this file.</source>
        <translation>Kein Eintrag von &quot;files&quot; hat ein &quot;pattern&quot;, das zu dieser Datei passt.</translation>
    </message>
    <message>
        <source>The row is hidden in its sheet. Set &quot;hiddenRows&quot; to read or skip</source>
        <translation>Die Zeile ist in ihrem Blatt ausgeblendet. Setzen Sie &quot;hiddenRows&quot; auf read oder skip</translation>
    </message>
    <message>
        <source>hidden row</source>
        <translation>ausgeblendete Zeile</translation>
    </message>
    <message>
        <source>The file has the header %1, which a manipulator makes too. Give the manipulator&apos;s field another name.</source>
        <translation>Die Datei hat den Spaltenkopf %1, den auch ein Manipulator erzeugt. Geben Sie dem Feld des Manipulators einen anderen Namen.</translation>
    </message>
    <message>
        <source>Field %1 is read by its position, but is %2 here and %3 in %4.</source>
        <translation>Feld %1 wird nach seiner Position gelesen, ist aber hier %2 und in %4 %3.</translation>
    </message>
    <message>
        <source>Set either &quot;fields&quot; or &quot;pattern&quot;.</source>
        <translation>Legen Sie entweder &quot;fields&quot; oder &quot;pattern&quot; fest.</translation>
    </message>
    <message>
        <source>&quot;nameTo&quot;, &quot;valueTo&quot; and each of &quot;fields&quot; must be different headers.</source>
        <translation>&quot;nameTo&quot;, &quot;valueTo&quot; und alle Einträge von &quot;fields&quot; müssen verschiedene Spaltenköpfe sein.</translation>
    </message>
    <message>
        <source>No header matches the pattern %1 of unpivot. The headers are %2.</source>
        <translation>Kein Spaltenkopf passt zum Muster %1 von unpivot. Die Spaltenköpfe lauten %2.</translation>
    </message>
    <message>
        <source>Unpivot</source>
        <translation>Entpivotieren</translation>
    </message>
    <message>
        <source>Makes one row of each filled field in a run of columns, such as one a month.</source>
        <translation>Macht aus jedem gefüllten Feld einer Reihe von Spalten, etwa einer je Monat, eine Zeile.</translation>
    </message>
    <message>
        <source>The fields that become rows.</source>
        <translation>Die Felder, die zu Zeilen werden.</translation>
    </message>
    <message>
        <source>Or headers that match</source>
        <translation>Oder nach Muster</translation>
    </message>
    <message>
        <source>A regular expression, so that a new column needs no edit.</source>
        <translation>Ein regulärer Ausdruck, damit eine neue Spalte keine Anpassung erfordert.</translation>
    </message>
    <message>
        <source>Header goes to</source>
        <translation>Spaltenkopf nach</translation>
    </message>
    <message>
        <source>A new header, under which a column finds the field&apos;s name.</source>
        <translation>Ein neuer Spaltenkopf, unter dem eine Spalte den Namen des Feldes findet.</translation>
    </message>
    <message>
        <source>Value goes to</source>
        <translation>Wert nach</translation>
    </message>
    <message>
        <source>A new header, under which a column finds the field&apos;s value.</source>
        <translation>Ein neuer Spaltenkopf, unter dem eine Spalte den Wert des Feldes findet.</translation>
    </message>
    <message>
        <source>%1 is not a number; set &quot;percent&quot; to read it as a fraction, or &quot;strip&quot; the %</source>
        <translation>%1 ist keine Zahl; setzen Sie &quot;percent&quot;, um den Wert als Anteil zu lesen, oder entfernen Sie das % mit &quot;strip&quot;</translation>
    </message>
    <message>
        <source>%1 is not a number; list %2 in &quot;negative&quot; or in &quot;strip&quot;</source>
        <translation>%1 ist keine Zahl; tragen Sie %2 in &quot;negative&quot; oder in &quot;strip&quot; ein</translation>
    </message>
    <message>
        <source>%1 is not a number; if %2 is its unit, list it in &quot;strip&quot;</source>
        <translation>%1 ist keine Zahl; falls %2 die Einheit ist, tragen Sie sie in &quot;strip&quot; ein</translation>
    </message>
    <message>
        <source>%1 is a date only if the format&apos;s &quot;locale&quot; is %2</source>
        <translation>%1 ist nur ein Datum, wenn &quot;locale&quot; im Format auf %2 steht</translation>
    </message>
    <message>
        <source>%1 has no % sign, so under &quot;percent&quot; it can be read in two ways</source>
        <translation>%1 hat kein %-Zeichen und ist daher mit &quot;percent&quot; mehrdeutig</translation>
    </message>
    <message>
        <source>%1 has a separator of its own, though &quot;impliedDecimals&quot; is set</source>
        <translation>%1 hat ein eigenes Trennzeichen, obwohl &quot;impliedDecimals&quot; festgelegt ist</translation>
    </message>
    <message>
        <source>%1 is neither true nor false; list it in &quot;trueValues&quot; or &quot;falseValues&quot;</source>
        <translation>%1 ist weder wahr noch falsch; tragen Sie den Wert in &quot;trueValues&quot; oder &quot;falseValues&quot; ein</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Rows can be appended only in UTF-8.</source>
        <translation>Zeilen lassen sich nur in UTF-8 anhängen.</translation>
    </message>
    <message>
        <source>%1 cannot be written in %2. Export the rows as plain CSV or as .xlsx.</source>
        <translation>%1 lässt sich nicht in %2 schreiben. Exportieren Sie die Zeilen als normales CSV oder als .xlsx.</translation>
    </message>
    <message>
        <source>Only CSV can have the supplier&apos;s delimiter and encoding. Name the file .csv, .tsv or .txt.</source>
        <translation>Nur CSV kann Trennzeichen und Kodierung des Lieferanten haben. Geben Sie der Datei die Endung .csv, .tsv oder .txt.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>What the list of imports calls it.</source>
        <translation>Der Name in der Liste der Importe.</translation>
    </message>
    <message>
        <source>It needs no SQL. Or write a condition below, where Ctrl+Space lists what you can use.</source>
        <translation>Dafür ist kein SQL nötig. Oder schreiben Sie unten eine Bedingung; Strg+Leertaste zeigt dort, was Sie verwenden können.</translation>
    </message>
    <message>
        <source>New rule…</source>
        <translation>Neue Regel…</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>This is its name in the table. It still reads the same header, and the key and the rules follow.</source>
        <translation>Dies ist der Name der Spalte in der Tabelle. Sie liest weiter denselben Spaltenkopf; Schlüssel und Regeln werden angepasst.</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>Fill in a name.</source>
        <translation>Geben Sie einen Namen an.</translation>
    </message>
    <message>
        <source>Another column has this name.</source>
        <translation>Eine andere Spalte hat diesen Namen.</translation>
    </message>
    <message>
        <source>Replace values in %1</source>
        <translation>Werte in %1 ersetzen</translation>
    </message>
    <message>
        <source>Replaces cells that hold just this value, in any letter case. The Lookups page lists the replacements.</source>
        <translation>Ersetzt Zellen, die genau diesen Wert enthalten, in beliebiger Groß- und Kleinschreibung. Die Seite „Zuordnungen“ führt die Ersetzungen auf.</translation>
    </message>
    <message>
        <source>Value in the file</source>
        <translation>Wert in der Datei</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>an empty value</source>
        <translation>einen leeren Wert</translation>
    </message>
    <message>
        <source>Fill in the value. For empty cells, set the column&apos;s default.</source>
        <translation>Geben Sie den Wert an. Für leere Zellen legen Sie den Standardwert der Spalte fest.</translation>
    </message>
    <message>
        <source>Each filled cell under a ticked header becomes a row of its own. Two new columns hold its header and its value.</source>
        <translation>Jede gefüllte Zelle unter einem angehakten Spaltenkopf wird zu einer eigenen Zeile. Zwei neue Spalten enthalten ihren Spaltenkopf und ihren Wert.</translation>
    </message>
    <message>
        <source>Tick at least one header.</source>
        <translation>Haken Sie mindestens einen Spaltenkopf an.</translation>
    </message>
    <message>
        <source>Give the two columns different names that the file does not have.</source>
        <translation>Geben Sie den beiden Spalten verschiedene Namen, die in der Datei nicht vorkommen.</translation>
    </message>
    <message>
        <source>Read them</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>A sub-plan is a set of columns, rules and other settings that several imports share.</source>
        <translation>Ein Teilplan besteht aus Spalten, Regeln und anderen Einstellungen, die mehrere Importe teilen.</translation>
    </message>
    <message>
        <source>A litmus test is a rule that every row must meet. A row that fails one is bad, and is not loaded.</source>
        <translation>Eine Pflichtprüfung ist eine Regel, die jede Zeile erfüllen muss. Sonst ist die Zeile fehlerhaft und wird nicht geladen.</translation>
    </message>
    <message>
        <source>A warning test is a rule whose failure is reported. The row is still loaded.</source>
        <translation>Eine Warnprüfung ist eine Regel, deren Verletzung gemeldet wird. Die Zeile wird trotzdem geladen.</translation>
    </message>
    <message>
        <source>A change test compares a row with the one that it would replace. old.price is the table&apos;s price.</source>
        <translation>Eine Änderungsprüfung vergleicht eine Zeile mit der, die sie ersetzen würde. old.price ist der Preis in der Tabelle.</translation>
    </message>
    <message>
        <source>A manipulator is a step that drops, fills or reshapes rows before any rule sees them.</source>
        <translation>Ein Manipulator ist ein Schritt, der Zeilen verwirft, füllt oder umformt, bevor eine Regel sie sieht.</translation>
    </message>
    <message>
        <source>A pre-processing class is a step that turns the file into another before it is read.</source>
        <translation>Eine Vorverarbeitungsklasse ist ein Schritt, der die Datei vor dem Lesen in eine andere umwandelt.</translation>
    </message>
    <message>
        <source>A post-row processor is a step that runs for each good row, such as an SQL statement.</source>
        <translation>Eine Nachverarbeitung je Zeile ist ein Schritt, der für jede gültige Zeile läuft, etwa eine SQL-Anweisung.</translation>
    </message>
    <message>
        <source>A post-processor is a step that runs once all rows are written, such as an export.</source>
        <translation>Eine Nachverarbeitung ist ein Schritt, der läuft, sobald alle Zeilen geschrieben sind, etwa ein Export.</translation>
    </message>
    <message>
        <source>What a load may do to the table. Sync takes the file as the whole truth, and deletes the rows that it lacks.</source>
        <translation>Was ein Ladelauf mit der Tabelle tun darf. Sync nimmt die Datei als ganze Wahrheit und löscht die Zeilen, die ihr fehlen.</translation>
    </message>
    <message>
        <source>Counted each day from midnight, or from the first time under Between.</source>
        <translation>Täglich ab Mitternacht oder ab der ersten Uhrzeit unter „Zwischen“ gezählt.</translation>
    </message>
    <message>
        <source>A lookup turns codes into values, such as DE into Germany. Choose it in a column&apos;s settings.</source>
        <translation>Eine Zuordnung wandelt Codes in Werte um, etwa DE in Deutschland. Wählen Sie sie in den Einstellungen einer Spalte.</translation>
    </message>
    <message>
        <source>An existence is a list of known values. A rule asks whether it has one: known(&apos;NAME&apos;, x).</source>
        <translation>Eine Wertemenge ist eine Liste bekannter Werte. Eine Regel fragt, ob sie einen Wert enthält: known(&apos;NAME&apos;, x).</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>(not set)</source>
        <translation>(nicht festgelegt)</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keine)</translation>
    </message>
    <message>
        <source>Bad rows</source>
        <translation>Fehlerhafte Zeilen</translation>
    </message>
    <message>
        <source>1 row is newly bad.</source>
        <translation>1 Zeile ist neu fehlerhaft.</translation>
    </message>
    <message>
        <source>1 row is still bad.</source>
        <translation>1 Zeile ist weiterhin fehlerhaft.</translation>
    </message>
    <message>
        <source>%1 rows are newly bad.</source>
        <translation>%1 Zeilen sind neu fehlerhaft.</translation>
    </message>
    <message>
        <source>%1 rows are still bad, %2 of them new.</source>
        <translation>%1 Zeilen sind weiterhin fehlerhaft, %2 davon neu.</translation>
    </message>
    <message>
        <source>%1 rows are still bad.</source>
        <translation>%1 Zeilen sind weiterhin fehlerhaft.</translation>
    </message>
    <message>
        <source>Not in the table: %1</source>
        <translation>Nicht in der Tabelle: %1</translation>
    </message>
    <message>
        <source>There is no connection named %1 in this workspace.</source>
        <translation>In diesem Arbeitsbereich gibt es keine Verbindung namens %1.</translation>
    </message>
    <message>
        <source>Passing over a file would lose its rows. Each file must stand for the whole table: in the mode sync or replace, without &quot;scopeFromFile&quot; or &quot;parts&quot;.</source>
        <translation>Beim Überspringen einer Datei gingen ihre Zeilen verloren. Jede Datei muss für die ganze Tabelle stehen: im Modus sync oder replace, ohne &quot;scopeFromFile&quot; oder &quot;parts&quot;.</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>A run first fetches what is new there into the folder.</source>
        <translation>Ein Lauf holt zuerst die neuen Dateien von dort in den Ordner.</translation>
    </message>
    <message>
        <source>Seats that see the folder</source>
        <translation>Arbeitsplätze mit Zugriff</translation>
    </message>
    <message>
        <source>In a team, only these take its files. A seat has the name of its host. By default, any.</source>
        <translation>Im Team holen nur diese Arbeitsplätze Dateien aus dem Ordner ab. Ein Arbeitsplatz heißt wie sein Rechner. Standard: alle.</translation>
    </message>
    <message>
        <source>The address needs the name of a server, after its // and without spaces.</source>
        <translation>Die Adresse braucht nach dem // einen Servernamen ohne Leerzeichen.</translation>
    </message>
    <message>
        <source>A password does not belong in an address. Use &quot;passwordEnv&quot; or &quot;passwordInKeychain&quot;.</source>
        <translation>Ein Passwort gehört nicht in eine Adresse. Verwenden Sie &quot;passwordEnv&quot; oder &quot;passwordInKeychain&quot;.</translation>
    </message>
    <message>
        <source>Write ? as %3F and # as %23 in the name of a folder.</source>
        <translation>Schreiben Sie in Ordnernamen ? als %3F und # als %23.</translation>
    </message>
    <message>
        <source>The address has a control character.</source>
        <translation>Die Adresse enthält ein Steuerzeichen.</translation>
    </message>
    <message>
        <source>An address that starts with %1:// takes no %2.</source>
        <translation>Bei einer Adresse, die mit %1:// beginnt, gibt es %2 nicht.</translation>
    </message>
    <message>
        <source>Name the senders whose files are taken.</source>
        <translation>Geben Sie die Absender an, deren Dateien abgeholt werden.</translation>
    </message>
    <message>
        <source>%1 must be a plain mail address, such as data@example.com.</source>
        <translation>%1 muss eine reine E-Mail-Adresse sein, etwa data@example.com.</translation>
    </message>
    <message>
        <source>%1 cannot be the name of a header.</source>
        <translation>%1 ist als Name eines Headers nicht zulässig.</translation>
    </message>
    <message>
        <source>Give %1 the name of an environment variable, not the value itself.</source>
        <translation>Geben Sie für %1 den Namen einer Umgebungsvariablen an, nicht den Wert selbst.</translation>
    </message>
    <message>
        <source>%1 must be a fingerprint: SHA256: and 43 more characters.</source>
        <translation>%1 muss ein Fingerabdruck sein: SHA256: und 43 weitere Zeichen.</translation>
    </message>
    <message>
        <source>%1 cannot be a region.</source>
        <translation>%1 ist als Region nicht zulässig.</translation>
    </message>
    <message>
        <source>The address must start with https:// or http://.</source>
        <translation>Die Adresse muss mit https:// oder http:// beginnen.</translation>
    </message>
    <message>
        <source>A file is moved only if &quot;afterLoad&quot; is move.</source>
        <translation>Eine Datei wird nur verschoben, wenn &quot;afterLoad&quot; auf move steht.</translation>
    </message>
    <message>
        <source>Name the folder that a loaded file moves to.</source>
        <translation>Geben Sie den Ordner an, in den eine geladene Datei verschoben wird.</translation>
    </message>
    <message>
        <source>%1 has a control character.</source>
        <translation>%1 enthält ein Steuerzeichen.</translation>
    </message>
    <message>
        <source>A file that moves to its own folder would be loaded again.</source>
        <translation>Eine Datei, die in ihren eigenen Ordner verschoben wird, würde erneut geladen.</translation>
    </message>
    <message>
        <source>An SFTP server</source>
        <translation>SFTP-Server</translation>
    </message>
    <message>
        <source>An FTP server with TLS</source>
        <translation>FTP-Server mit TLS</translation>
    </message>
    <message>
        <source>An FTP server, unencrypted</source>
        <translation>FTP-Server, unverschlüsselt</translation>
    </message>
    <message>
        <source>A link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>A link, unencrypted</source>
        <translation>Link, unverschlüsselt</translation>
    </message>
    <message>
        <source>An S3 bucket</source>
        <translation>S3-Bucket</translation>
    </message>
    <message>
        <source>A mailbox</source>
        <translation>Postfach</translation>
    </message>
    <message>
        <source>A mailbox, unencrypted</source>
        <translation>Postfach, unverschlüsselt</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>The folder, mailbox or link. In a link, {date:yyyyMMdd} is the run&apos;s day.</source>
        <translation>Der Ordner, das Postfach oder der Link. In einem Link steht {date:yyyyMMdd} für den Tag des Laufs.</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>Endpunkt</translation>
    </message>
    <message>
        <source>The address of the S3 service. Unless set, Amazon&apos;s.</source>
        <translation>Die Adresse des S3-Dienstes. Ohne Angabe die von Amazon.</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Where the bucket is.</source>
        <translation>Wo der Bucket liegt.</translation>
    </message>
    <message>
        <source>Senders</source>
        <translation>Absender</translation>
    </message>
    <message>
        <source>Only their attachments are taken. A sender&apos;s address can be forged.</source>
        <translation>Nur ihre Anhänge werden abgeholt. Eine Absenderadresse lässt sich fälschen.</translation>
    </message>
    <message>
        <source>The account on the server. For S3, the access key.</source>
        <translation>Das Konto auf dem Server. Bei S3 der Zugriffsschlüssel.</translation>
    </message>
    <message>
        <source>Private key</source>
        <translation>Privater Schlüssel</translation>
    </message>
    <message>
        <source>To log in with. The password is then its passphrase.</source>
        <translation>Für die Anmeldung. Das Passwort ist dann seine Passphrase.</translation>
    </message>
    <message>
        <source>Server&apos;s fingerprint</source>
        <translation>Server-Fingerabdruck</translation>
    </message>
    <message>
        <source>Nothing is sent unless this or your known_hosts vouches for the server.</source>
        <translation>Es wird nur gesendet, wenn dieser Wert oder Ihre known_hosts den Server bestätigt.</translation>
    </message>
    <message>
        <source>Secret headers</source>
        <translation>Geheime Header</translation>
    </message>
    <message>
        <source>Each header, with the environment variable that holds its value.</source>
        <translation>Jeder Header mit der Umgebungsvariablen, die seinen Wert enthält.</translation>
    </message>
    <message>
        <source>The PEM file that the server is checked against. Unless set, the system&apos;s.</source>
        <translation>Die PEM-Datei, gegen die der Server geprüft wird. Ohne Angabe die des Systems.</translation>
    </message>
    <message>
        <source>Only the newest</source>
        <translation>Nur die neueste</translation>
    </message>
    <message>
        <source>Of several new files, fetch the newest and pass over the rest for good.</source>
        <translation>Von mehreren neuen Dateien die neueste abholen und die übrigen endgültig überspringen.</translation>
    </message>
    <message>
        <source>Once it is loaded</source>
        <translation>Nach dem Laden</translation>
    </message>
    <message>
        <source>What becomes of the file on the server when its load is applied.</source>
        <translation>Was mit der Datei auf dem Server geschieht, wenn ihr Ladelauf übernommen ist.</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Verschieben nach</translation>
    </message>
    <message>
        <source>A folder or a mailbox on the server.</source>
        <translation>Ein Ordner oder ein Postfach auf dem Server.</translation>
    </message>
    <message>
        <source>Largest file (MB)</source>
        <translation>Größte Datei (MB)</translation>
    </message>
    <message>
        <source>A larger one stops the fetch.</source>
        <translation>Eine größere bricht das Abholen ab.</translation>
    </message>
    <message>
        <source>Give up after (seconds)</source>
        <translation>Zeitlimit (Sekunden)</translation>
    </message>
    <message>
        <source>How long the server may send nothing.</source>
        <translation>Wie lange Daten vom Server ausbleiben dürfen.</translation>
    </message>
    <message>
        <source>Seconds between checks</source>
        <translation>Sekunden zwischen Abfragen</translation>
    </message>
    <message>
        <source>How often the server is asked, if the import runs when a file arrives.</source>
        <translation>Wie oft der Server abgefragt wird, wenn der Import bei Dateieingang läuft.</translation>
    </message>
    <message>
        <source>The address must start with one of %1.</source>
        <translation>Die Adresse muss mit einem dieser Werte beginnen: %1.</translation>
    </message>
    <message>
        <source>%1 could mean two numbers. Write %2 or %3.</source>
        <translation>%1 kann für zwei verschiedene Zahlen stehen. Schreiben Sie %2 oder %3.</translation>
    </message>
    <message>
        <source>Copying history</source>
        <translation>Verlauf wird kopiert</translation>
    </message>
    <message>
        <source>The copy of %1 differs.</source>
        <translation>Die Kopie von %1 weicht ab.</translation>
    </message>
    <message>
        <source>Choose a header for %1, which no row can do without.</source>
        <translation>Wählen Sie einen Spaltenkopf für %1; ohne diesen Wert kommt keine Zeile aus.</translation>
    </message>
    <message>
        <source>Left empty in this import&apos;s rows: %1.</source>
        <translation>In den Zeilen dieses Imports bleibt leer: %1.</translation>
    </message>
    <message>
        <source>The server has sent nothing for %1 seconds.</source>
        <translation>Der Server hat seit %1 Sekunden nichts gesendet.</translation>
    </message>
    <message>
        <source>The server&apos;s answer has no end.</source>
        <translation>Die Antwort des Servers nimmt kein Ende.</translation>
    </message>
    <message>
        <source>The server&apos;s certificate cannot be trusted (%1).</source>
        <translation>Das Zertifikat des Servers ist nicht vertrauenswürdig (%1).</translation>
    </message>
    <message>
        <source>The server refuses the user or the password.</source>
        <translation>Der Server lehnt den Benutzer oder das Passwort ab.</translation>
    </message>
    <message>
        <source>The workbook is too large for a mail.</source>
        <translation>Die Arbeitsmappe ist zu groß für eine E-Mail.</translation>
    </message>
    <message>
        <source>The attached workbook has the rows, with the reason for each in its last column. Please correct them there, keep all its columns, and send it back.</source>
        <translation>Die angehängte Arbeitsmappe enthält die Zeilen, mit dem jeweiligen Grund in der letzten Spalte. Bitte korrigieren Sie sie dort, behalten Sie alle Spalten bei und senden Sie die Mappe zurück.</translation>
    </message>
    <message>
        <source>The bad rows could not be attached. %1</source>
        <translation>Die fehlerhaften Zeilen konnten nicht angehängt werden. %1</translation>
    </message>
    <message>
        <source>%1 has only the first %2 of %3 bad rows.</source>
        <translation>%1 enthält nur die ersten %2 von %3 fehlerhaften Zeilen.</translation>
    </message>
    <message>
        <source>%1: rows that could not be loaded</source>
        <translation>%1: Zeilen, die nicht geladen werden konnten</translation>
    </message>
    <message>
        <source>Some rows of %1 could not be loaded.</source>
        <translation>Einige Zeilen aus %1 konnten nicht geladen werden.</translation>
    </message>
    <message>
        <source>No mail server is set up.</source>
        <translation>Es ist kein Mailserver eingerichtet.</translation>
    </message>
    <message>
        <source>The mail needs an address.</source>
        <translation>Die E-Mail braucht eine Adresse.</translation>
    </message>
    <message>
        <source>Bad rows sent to %1: %2.</source>
        <translation>An %1 gesendete fehlerhafte Zeilen: %2.</translation>
    </message>
    <message>
        <source>%1 is not one mail address, such as ann@example.com.</source>
        <translation>%1 ist keine einzelne E-Mail-Adresse wie ann@example.com.</translation>
    </message>
    <message>
        <source>This must be a server&apos;s name alone, such as smtp.example.com.</source>
        <translation>Dies muss ein reiner Servername sein, etwa smtp.example.com.</translation>
    </message>
    <message>
        <source>A password needs a user.</source>
        <translation>Ein Passwort erfordert einen Benutzer.</translation>
    </message>
    <message>
        <source>The mail to %1 was not taken.</source>
        <translation>Die E-Mail an %1 wurde nicht angenommen.</translation>
    </message>
    <message>
        <source>The server says %1.</source>
        <translation>Der Server meldet %1.</translation>
    </message>
    <message>
        <source>%1 is not one of %2.</source>
        <translation>%1 ist keiner der Werte %2.</translation>
    </message>
    <message>
        <source>The rule tells nobody. Give it a mail address or a webhook.</source>
        <translation>Die Regel benachrichtigt niemanden. Geben Sie eine E-Mail-Adresse oder einen Webhook an.</translation>
    </message>
    <message>
        <source>The rule sends mail, but no mail server is set up.</source>
        <translation>Die Regel sendet E-Mails, aber es ist kein Mailserver eingerichtet.</translation>
    </message>
    <message>
        <source>The notices were edited elsewhere since you opened them.</source>
        <translation>Die Benachrichtigungen wurden seit dem Öffnen anderswo bearbeitet.</translation>
    </message>
    <message>
        <source>This must be the name of an environment variable, and not the secret that it holds.</source>
        <translation>Dies muss der Name einer Umgebungsvariablen sein, nicht ihr geheimer Inhalt.</translation>
    </message>
    <message>
        <source>The environment variable %1, which should hold the webhook&apos;s address, is not set.</source>
        <translation>Die Umgebungsvariable %1, die die Adresse des Webhooks enthalten soll, ist nicht gesetzt.</translation>
    </message>
    <message>
        <source>The environment variable %1 must hold an address that starts with https:// or http://.</source>
        <translation>Die Umgebungsvariable %1 muss eine Adresse enthalten, die mit https:// oder http:// beginnt.</translation>
    </message>
    <message>
        <source>The server that takes your outgoing mail.</source>
        <translation>Der Server für Ihre ausgehenden E-Mails.</translation>
    </message>
    <message>
        <source>Sender</source>
        <translation>Absender</translation>
    </message>
    <message>
        <source>The address that notices come from, and that replies go to.</source>
        <translation>Die Adresse, von der Benachrichtigungen kommen und an die Antworten gehen.</translation>
    </message>
    <message>
        <source>Unless it is off, the server&apos;s certificate and name are checked.</source>
        <translation>Sofern sie nicht ausgeschaltet ist, werden Zertifikat und Name des Servers geprüft.</translation>
    </message>
    <message>
        <source>Unless set, the usual one: 587, or 465 if encrypted from the start, or 25 if not.</source>
        <translation>Ohne Angabe der übliche: 587, bei Verschlüsselung von Anfang an 465, ohne Verschlüsselung 25.</translation>
    </message>
    <message>
        <source>The account on the server. Leave it empty if the server asks for none.</source>
        <translation>Das Konto auf dem Server. Leer lassen, wenn der Server keines verlangt.</translation>
    </message>
    <message>
        <source>A PEM file to check the server against. Unless set, the system&apos;s certificates.</source>
        <translation>Eine PEM-Datei, gegen die der Server geprüft wird. Ohne Angabe die Zertifikate des Systems.</translation>
    </message>
    <message>
        <source>How long the server may stay silent.</source>
        <translation>Wie lange eine Antwort des Servers ausbleiben darf.</translation>
    </message>
    <message>
        <source>The same trouble is told once, and a dry run tells nobody.</source>
        <translation>Dasselbe Problem wird nur einmal gemeldet, und ein Probelauf benachrichtigt niemanden.</translation>
    </message>
    <message>
        <source>Only these imports</source>
        <translation>Nur diese Importe</translation>
    </message>
    <message>
        <source>Names, in which * stands for any text. Without any, all imports.</source>
        <translation>Namen, in denen * für beliebigen Text steht. Ohne Angabe alle Importe.</translation>
    </message>
    <message>
        <source>Mail to</source>
        <translation>E-Mail an</translation>
    </message>
    <message>
        <source>One address a line.</source>
        <translation>Eine Adresse pro Zeile.</translation>
    </message>
    <message>
        <source>Attach bad rows</source>
        <translation>Fehlerhafte Zeilen anhängen</translation>
    </message>
    <message>
        <source>As a workbook that can be mended and sent back.</source>
        <translation>Als Arbeitsmappe, die sich korrigieren und zurücksenden lässt.</translation>
    </message>
    <message>
        <source>Webhook variable</source>
        <translation>Webhook-Variable</translation>
    </message>
    <message>
        <source>A webhook&apos;s address is a secret, so name the environment variable that holds it.</source>
        <translation>Die Adresse eines Webhooks ist geheim; geben Sie daher die Umgebungsvariable an, die sie enthält.</translation>
    </message>
    <message>
        <source>Digest at</source>
        <translation>Tagesbericht um</translation>
    </message>
    <message>
        <source>Mail server</source>
        <translation>Mailserver</translation>
    </message>
    <message>
        <source>Load %1 of %2 was applied: %3.</source>
        <translation>Ladelauf %1 mit %2 wurde übernommen: %3.</translation>
    </message>
    <message>
        <source>The table stays as it is until somebody decides. Look at the load in Import Studio, and apply or refuse it. From a terminal: import-studio-cli approve %1, or refuse %1.</source>
        <translation>Die Tabelle bleibt unverändert, bis jemand entscheidet. Sehen Sie sich den Ladelauf in Import Studio an und übernehmen Sie ihn oder lehnen Sie ihn ab. Im Terminal: import-studio-cli approve %1 oder refuse %1.</translation>
    </message>
    <message>
        <source>%1 added, %2 changed, %3 deleted, %4 bad</source>
        <translation>%1 hinzugefügt, %2 geändert, %3 gelöscht, %4 fehlerhaft</translation>
    </message>
    <message>
        <source>%1: a load was applied</source>
        <translation>%1: Ladelauf übernommen</translation>
    </message>
    <message>
        <source>Remove the cause. A schedule then goes on by itself; otherwise, run the import again.</source>
        <translation>Beheben Sie die Ursache. Ein Zeitplan läuft dann von selbst weiter; andernfalls führen Sie den Import erneut aus.</translation>
    </message>
    <message>
        <source>Ask the supplier for the file, and run the import again.</source>
        <translation>Fordern Sie die Datei beim Lieferanten an und führen Sie den Import erneut aus.</translation>
    </message>
    <message>
        <source>Ask the supplier for a corrected file. If the file is right, adjust the import and rerun load %1.</source>
        <translation>Bitten Sie den Lieferanten um eine korrigierte Datei. Falls die Datei stimmt, passen Sie den Import an und wiederholen Sie Ladelauf %1.</translation>
    </message>
    <message>
        <source>%1: a load failed</source>
        <translation>%1: Ladelauf fehlgeschlagen</translation>
    </message>
    <message>
        <source>Load %1 failed, and changed no row.</source>
        <translation>Ladelauf %1 ist fehlgeschlagen und hat keine Zeile geändert.</translation>
    </message>
    <message>
        <source>%1: what follows a load failed</source>
        <translation>%1: Aufgabe nach einem Ladelauf fehlgeschlagen</translation>
    </message>
    <message>
        <source>A task of load %1 could not be done.</source>
        <translation>Eine Aufgabe von Ladelauf %1 konnte nicht erledigt werden.</translation>
    </message>
    <message>
        <source>Remove the cause, and it is done at the next try. Or give it up on the Overview.</source>
        <translation>Beheben Sie die Ursache, dann wird sie beim nächsten Versuch erledigt. Oder geben Sie die Aufgabe in der Übersicht auf.</translation>
    </message>
    <message>
        <source>%1: a load is held</source>
        <translation>%1: Ladelauf angehalten</translation>
    </message>
    <message>
        <source>Load %1 of %2 is held.</source>
        <translation>Ladelauf %1 mit %2 ist angehalten.</translation>
    </message>
    <message>
        <source>%1: the file is late</source>
        <translation>%1: Datei überfällig</translation>
    </message>
    <message>
        <source>See whether a load has failed or waits. If no file came, ask the supplier for it.</source>
        <translation>Prüfen Sie, ob ein Ladelauf fehlgeschlagen ist oder wartet. Falls keine Datei gekommen ist, fordern Sie sie beim Lieferanten an.</translation>
    </message>
    <message>
        <source>%1: a finding says that the file looks wrong</source>
        <translation>%1: Datei laut einem Befund auffällig</translation>
    </message>
    <message>
        <source>Load %1 waits.</source>
        <translation>Ladelauf %1 wartet.</translation>
    </message>
    <message>
        <source>Look at its findings in Import Studio. If the file is wrong, undo the load or ask the supplier for a corrected one.</source>
        <translation>Sehen Sie sich die Befunde in Import Studio an. Falls die Datei falsch ist, machen Sie den Ladelauf rückgängig oder bitten Sie den Lieferanten um eine korrigierte.</translation>
    </message>
    <message>
        <source>%1: new bad rows</source>
        <translation>%1: neue fehlerhafte Zeilen</translation>
    </message>
    <message>
        <source>Rows of %1 that could not be loaded: %2. New among them: %3.</source>
        <translation>Zeilen aus %1, die nicht geladen werden konnten: %2. Davon neu: %3.</translation>
    </message>
    <message>
        <source>They stay out until they are corrected.</source>
        <translation>Sie werden erst geladen, wenn sie korrigiert sind.</translation>
    </message>
    <message>
        <source>%1: the file has new columns</source>
        <translation>%1: neue Spalten in der Datei</translation>
    </message>
    <message>
        <source>Their values are not loaded. If you need them, add columns to the import.</source>
        <translation>Ihre Werte werden nicht geladen. Falls Sie sie brauchen, fügen Sie dem Import Spalten hinzu.</translation>
    </message>
    <message>
        <source>%1: recovered</source>
        <translation>%1: wieder in Ordnung</translation>
    </message>
    <message>
        <source>The import works again.</source>
        <translation>Der Import funktioniert wieder.</translation>
    </message>
    <message>
        <source>Import Studio: a test of its notices</source>
        <translation>Import Studio: Test der Benachrichtigungen</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>There is no rule for notices yet.</source>
        <translation>Es gibt noch keine Regel für Benachrichtigungen.</translation>
    </message>
    <message>
        <source>The webhook in %1</source>
        <translation>Der Webhook in %1</translation>
    </message>
    <message>
        <source>The server answers with status %1.</source>
        <translation>Der Server antwortet mit Status %1.</translation>
    </message>
    <message>
        <source>%1 holds dates, and %2 is none. Write one like 2026-03-24, 24.03.2026 or 2026-03-24 13:05.</source>
        <translation>%1 enthält Datumswerte, und %2 ist keiner. Schreiben Sie etwa 2026-03-24, 24.03.2026 oder 2026-03-24 13:05.</translation>
    </message>
    <message>
        <source>This is a flat OpenDocument file (.fods). Save it as .ods, .xlsx or CSV.</source>
        <translation>Dies ist eine flache OpenDocument-Datei (.fods). Speichern Sie sie als .ods, .xlsx oder CSV.</translation>
    </message>
    <message>
        <source>The field %1 first appears here.</source>
        <translation>Das Feld %1 kommt hier zum ersten Mal vor.</translation>
    </message>
    <message>
        <source>%1 decided this.</source>
        <translation>%1 hat dies entschieden.</translation>
    </message>
    <message>
        <source>The table is shared with %1. That version lacks the supplier in the key, or the scope, that keeps this import to its own rows, so a load could overwrite or delete theirs. Choose a later version, or make the change in Define.</source>
        <translation>Die Tabelle wird mit %1 geteilt. Jener Version fehlt der Lieferant im Schlüssel oder der Geltungsbereich, der diesen Import auf seine eigenen Zeilen beschränkt; ein Ladelauf könnte daher fremde Zeilen überschreiben oder löschen. Wählen Sie eine spätere Version oder nehmen Sie die Änderung unter „Definieren“ vor.</translation>
    </message>
    <message>
        <source>Only the seat that ran the load has %1.</source>
        <translation>%1 liegt nur an dem Arbeitsplatz, der den Ladelauf ausgeführt hat.</translation>
    </message>
    <message>
        <source>Send a notice</source>
        <translation>Benachrichtigung senden</translation>
    </message>
    <message>
        <source>Told %1: %2</source>
        <translation>%1 benachrichtigt: %2</translation>
    </message>
    <message>
        <source>It waits for an earlier notice.</source>
        <translation>Sie wartet auf eine frühere Benachrichtigung.</translation>
    </message>
    <message>
        <source>No rule asks for this notice any more: %1</source>
        <translation>Keine Regel verlangt diese Benachrichtigung mehr: %1</translation>
    </message>
    <message>
        <source>A notice is still owed. %1</source>
        <translation>Eine Benachrichtigung steht noch aus. %1</translation>
    </message>
    <message>
        <source>Sending notices</source>
        <translation>Benachrichtigungen werden gesendet</translation>
    </message>
    <message>
        <source>Clear %1 from the server</source>
        <translation>%1 auf dem Server wegräumen</translation>
    </message>
    <message>
        <source>%1 has changed on the server since it was fetched, so it stays.</source>
        <translation>%1 hat sich seit dem Abholen auf dem Server geändert und bleibt daher dort.</translation>
    </message>
    <message>
        <source>Moved %1 to %2 on the server.</source>
        <translation>%1 auf dem Server nach %2 verschoben.</translation>
    </message>
    <message>
        <source>Deleted %1 on the server.</source>
        <translation>%1 auf dem Server gelöscht.</translation>
    </message>
    <message>
        <source>The load was applied, but its file is still on the server. %1</source>
        <translation>Der Ladelauf wurde übernommen, aber seine Datei liegt noch auf dem Server. %1</translation>
    </message>
    <message>
        <source>Only these seats can see the folder of %1: %2. Give this one a file to load instead.</source>
        <translation>Nur diese Arbeitsplätze sehen den Ordner von %1: %2. Geben Sie hier stattdessen eine Datei zum Laden an.</translation>
    </message>
    <message>
        <source>The file is read again.</source>
        <translation>Die Datei wird erneut gelesen.</translation>
    </message>
    <message>
        <source>The server has nothing new.</source>
        <translation>Auf dem Server gibt es nichts Neues.</translation>
    </message>
    <message>
        <source>%1 is still changing on the server.</source>
        <translation>%1 ändert sich auf dem Server noch.</translation>
    </message>
    <message>
        <source>No further file could be fetched. %1</source>
        <translation>Es konnte keine weitere Datei abgeholt werden. %1</translation>
    </message>
    <message>
        <source>%1 has no server to fetch from.</source>
        <translation>%1 hat keinen Server, von dem sich etwas abholen ließe.</translation>
    </message>
    <message>
        <source>Loads applied: %1 (%2).</source>
        <translation>Übernommene Ladeläufe: %1 (%2).</translation>
    </message>
    <message>
        <source>No load was applied.</source>
        <translation>Es wurde kein Ladelauf übernommen.</translation>
    </message>
    <message>
        <source>Loads that failed: %1.</source>
        <translation>Fehlgeschlagene Ladeläufe: %1.</translation>
    </message>
    <message>
        <source>Rows that are still bad: %1.</source>
        <translation>Weiterhin fehlerhafte Zeilen: %1.</translation>
    </message>
    <message>
        <source>Findings that nobody has looked at: %1.</source>
        <translation>Ungelesene Befunde: %1.</translation>
    </message>
    <message>
        <source>Loads and tasks that are owed: %1.</source>
        <translation>Ausstehende Ladeläufe und Aufgaben: %1.</translation>
    </message>
    <message>
        <source>Since %1:</source>
        <translation>Seit %1:</translation>
    </message>
    <message>
        <source>The Overview in Import Studio shows what to do for each.</source>
        <translation>Die Übersicht in Import Studio zeigt, was jeweils zu tun ist.</translation>
    </message>
    <message>
        <source>Import Studio digest: no import is in trouble</source>
        <translation>Tagesbericht von Import Studio: kein Import hat Probleme</translation>
    </message>
    <message>
        <source>Import Studio digest: trouble in %1 of %2 imports</source>
        <translation>Tagesbericht von Import Studio: Probleme bei %1 von %2 Importen</translation>
    </message>
    <message>
        <source>A run is overdue, and no runner is alive.</source>
        <translation>Ein Lauf ist überfällig, und weder ein Fenster noch ein Dienst führt Zeitpläne aus.</translation>
    </message>
    <message>
        <source>No load has been applied in time.</source>
        <translation>Es wurde kein Ladelauf rechtzeitig übernommen.</translation>
    </message>
    <message>
        <source>There is no workspace here that can be read.</source>
        <translation>Hier gibt es keinen lesbaren Arbeitsbereich.</translation>
    </message>
    <message>
        <source>This seat lacks the file %1, and leaves the import to others.</source>
        <translation>Diesem Arbeitsplatz fehlt die Datei %1, daher überlässt er den Import anderen.</translation>
    </message>
    <message>
        <source>Waiting for new files to settle</source>
        <translation>Warten, bis sich neue Dateien nicht mehr ändern</translation>
    </message>
    <message>
        <source>The environment variable %1 is not set.</source>
        <translation>Die Umgebungsvariable %1 ist nicht gesetzt.</translation>
    </message>
    <message>
        <source>%1 has changed on the server since it was listed.</source>
        <translation>%1 hat sich seit dem Auflisten auf dem Server geändert.</translation>
    </message>
    <message>
        <source>Fetching %1</source>
        <translation>%1 wird abgeholt</translation>
    </message>
    <message>
        <source>%1 is larger than the %2 MB that &quot;maxMegabytes&quot; allows.</source>
        <translation>%1 ist größer als die %2 MB, die &quot;maxMegabytes&quot; erlaubt.</translation>
    </message>
    <message>
        <source>The list of fetched files needs a newer Import Studio.</source>
        <translation>Die Liste der abgeholten Dateien erfordert ein neueres Import Studio.</translation>
    </message>
    <message>
        <source>The server&apos;s answer cannot be read.</source>
        <translation>Die Antwort des Servers kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The server does not tell the size and the time of %1.</source>
        <translation>Der Server gibt Größe und Änderungszeit von %1 nicht an.</translation>
    </message>
    <message>
        <source>The value of the header %1 has a line break.</source>
        <translation>Der Wert des Headers %1 enthält einen Zeilenumbruch.</translation>
    </message>
    <message>
        <source>The link leads to %1, which is not encrypted.</source>
        <translation>Der Link führt zur unverschlüsselten Adresse %1.</translation>
    </message>
    <message>
        <source>The link leads from one address to the next without end.</source>
        <translation>Der Link leitet endlos von einer Adresse zur nächsten weiter.</translation>
    </message>
    <message>
        <source>It has no such file.</source>
        <translation>Er hat keine solche Datei.</translation>
    </message>
    <message>
        <source>the message from %1</source>
        <translation>Nachricht von %1</translation>
    </message>
    <message>
        <source>The server refuses: %1</source>
        <translation>Der Server lehnt ab: %1</translation>
    </message>
    <message>
        <source>The transfer of %1 broke off.</source>
        <translation>Die Übertragung von %1 ist abgebrochen.</translation>
    </message>
    <message>
        <source>The server offers no SFTP (%1).</source>
        <translation>Der Server bietet kein SFTP an (%1).</translation>
    </message>
    <message>
        <source>The server cannot be reached: %1</source>
        <translation>Der Server ist nicht erreichbar: %1</translation>
    </message>
    <message>
        <source>The server is not known yet. Its fingerprint is %1. If its owner confirms that, set &quot;hostKey&quot;.</source>
        <translation>Der Server ist noch unbekannt. Sein Fingerabdruck lautet %1. Wenn sein Betreiber das bestätigt, legen Sie &quot;hostKey&quot; fest.</translation>
    </message>
    <message>
        <source>The server&apos;s key is not the trusted one, so somebody may be posing as it. Its fingerprint is %1. Only if its owner confirms that, set &quot;hostKey&quot;.</source>
        <translation>Der Schlüssel des Servers ist nicht der vertrauenswürdige; möglicherweise gibt sich jemand als dieser Server aus. Sein Fingerabdruck lautet %1. Legen Sie &quot;hostKey&quot; nur fest, wenn sein Betreiber das bestätigt.</translation>
    </message>
    <message>
        <source>%1 is no private key, or the password is not its passphrase.</source>
        <translation>%1 ist kein privater Schlüssel, oder das Passwort ist nicht seine Passphrase.</translation>
    </message>
    <message>
        <source>The server refuses the user or the key.</source>
        <translation>Der Server lehnt den Benutzer oder den Schlüssel ab.</translation>
    </message>
    <message>
        <source>The workspace has been shared with a team meanwhile. Open it again.</source>
        <translation>Der Arbeitsbereich wurde inzwischen mit einem Team geteilt. Öffnen Sie ihn erneut.</translation>
    </message>
    <message>
        <source>This seat was out of touch for too long, and another has taken over the work. History says how the load ended.</source>
        <translation>Dieser Arbeitsplatz war zu lange nicht erreichbar, und ein anderer hat die Arbeit übernommen. Der Verlauf zeigt, wie der Ladelauf endete.</translation>
    </message>
    <message>
        <source>This seat has not allowed definitions to %1.</source>
        <translation>An diesem Arbeitsplatz dürfen Definitionen Folgendes nicht: %1.</translation>
    </message>
    <message>
        <source>, or to </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>run the program %1</source>
        <translation>das Programm %1 ausführen</translation>
    </message>
    <message>
        <source>use the environment variable %1</source>
        <translation>die Umgebungsvariable %1 verwenden</translation>
    </message>
    <message>
        <source>send the environment variable %1 to %2</source>
        <translation>die Umgebungsvariable %1 an %2 senden</translation>
    </message>
    <message>
        <source>send the keychain&apos;s password for %1 to %2</source>
        <translation>das Passwort für %1 aus dem Schlüsselbund an %2 senden</translation>
    </message>
    <message>
        <source>log in to %2 with the key %1</source>
        <translation>sich mit dem Schlüssel %1 bei %2 anmelden</translation>
    </message>
    <message>
        <source>read the file %1</source>
        <translation>die Datei %1 lesen</translation>
    </message>
    <message>
        <source>write the file %1</source>
        <translation>die Datei %1 schreiben</translation>
    </message>
    <message>
        <source>use the folder %1</source>
        <translation>den Ordner %1 verwenden</translation>
    </message>
    <message>
        <source>No definition may %1: it could change the workspace&apos;s own files or a program that it runs.</source>
        <translation>Keine Definition darf %1: Das könnte die eigenen Dateien des Arbeitsbereichs oder ein von ihm ausgeführtes Programm ändern.</translation>
    </message>
    <message>
        <source>The SQLite file %1 belongs to the seat %2. Other seats can only read the history of its imports.</source>
        <translation>Die SQLite-Datei %1 gehört zum Arbeitsplatz %2. Andere Arbeitsplätze können nur den Verlauf ihrer Importe lesen.</translation>
    </message>
    <message>
        <source>Only an editor may change definitions, and your role is not editor.</source>
        <translation>Nur Bearbeiter dürfen Definitionen ändern, und Sie haben diese Rolle nicht.</translation>
    </message>
    <message>
        <source>Your role is viewer. Only an operator or an editor may run and decide.</source>
        <translation>Ihre Rolle ist Betrachter. Nur Operatoren und Bearbeiter dürfen ausführen und entscheiden.</translation>
    </message>
    <message>
        <source>&quot;allow&quot; takes &quot;commands&quot;, a list of command lines; &quot;variables&quot;, a host for each name; and &quot;folders&quot;, a list of paths.</source>
        <translation>&quot;allow&quot; erwartet &quot;commands&quot;, eine Liste von Befehlszeilen; &quot;variables&quot;, einen Host je Name; und &quot;folders&quot;, eine Liste von Pfaden.</translation>
    </message>
    <message>
        <source>The keychain has no password for %1.</source>
        <translation>Der Schlüsselbund enthält kein Passwort für %1.</translation>
    </message>
    <message>
        <source>&quot;store&quot; must name a PostgreSQL database.</source>
        <translation>&quot;store&quot; muss eine PostgreSQL-Datenbank angeben.</translation>
    </message>
    <message>
        <source>%1 in &quot;store&quot; is unknown, or cannot have this value.</source>
        <translation>%1 in &quot;store&quot; ist unbekannt oder kann diesen Wert nicht haben.</translation>
    </message>
    <message>
        <source>This is not a team&apos;s store.json: it lacks &quot;version&quot;: 1.</source>
        <translation>Dies ist nicht die store.json eines Teams: Es fehlt &quot;version&quot;: 1.</translation>
    </message>
    <message>
        <source>There is no setting named %1.</source>
        <translation>Es gibt keine Einstellung namens %1.</translation>
    </message>
    <message>
        <source>The team&apos;s store cannot be reached, so nothing is loaded until it is back. %1</source>
        <translation>Der Team-Speicher ist nicht erreichbar, daher wird nichts geladen, bis er wieder verfügbar ist. %1</translation>
    </message>
    <message>
        <source>It has stopped answering.</source>
        <translation>Er antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>The connection was lost.</source>
        <translation>Die Verbindung wurde unterbrochen.</translation>
    </message>
    <message>
        <source>Your role in the team does not allow this: %1.</source>
        <translation>Ihre Rolle im Team erlaubt dies nicht: %1.</translation>
    </message>
    <message>
        <source>No workspace has been shared in this database.</source>
        <translation>In dieser Datenbank wurde kein Arbeitsbereich geteilt.</translation>
    </message>
    <message>
        <source>The store has version %1. The user who shared it must open it once with this Import Studio, which brings it to version %2.</source>
        <translation>Der Team-Speicher hat Version %1. Wer ihn geteilt hat, muss ihn einmal mit diesem Import Studio öffnen; das bringt ihn auf Version %2.</translation>
    </message>
    <message>
        <source>The store&apos;s copy of %1 is gone or damaged.</source>
        <translation>Die Kopie von %1 im Team-Speicher fehlt oder ist beschädigt.</translation>
    </message>
    <message>
        <source>%1 cannot name a file of the workspace.</source>
        <translation>%1 ist als Name einer Datei des Arbeitsbereichs nicht zulässig.</translation>
    </message>
    <message>
        <source>The connection was edited elsewhere since you opened it.</source>
        <translation>Die Verbindung wurde seit dem Öffnen anderswo bearbeitet.</translation>
    </message>
    <message>
        <source>A seat that has lost this import still has a session in the database. %1</source>
        <translation>Ein Arbeitsplatz, der diesen Import verloren hat, hat noch eine Sitzung in der Datenbank. %1</translation>
    </message>
    <message>
        <source>Copying files</source>
        <translation>Dateien werden kopiert</translation>
    </message>
    <message>
        <source>There is no such workspace.</source>
        <translation>Dieser Arbeitsbereich existiert nicht.</translation>
    </message>
    <message>
        <source>A backup cannot go among the workspace&apos;s own files.</source>
        <translation>Eine Sicherung kann nicht bei den eigenen Dateien des Arbeitsbereichs liegen.</translation>
    </message>
    <message>
        <source>A backup needs an empty folder, and this one is not.</source>
        <translation>Eine Sicherung braucht einen leeren Ordner, und dieser ist nicht leer.</translation>
    </message>
    <message>
        <source>Only a runner writes a timetable.</source>
        <translation>Nur ein Fenster oder Dienst, der Zeitpläne ausführt, schreibt die Liste der geplanten Läufe.</translation>
    </message>
    <message>
        <source>It has been edited since this seat got it. Get it again and redo your edit, or give --force to overwrite theirs.</source>
        <translation>Die Datei wurde bearbeitet, seit dieser Arbeitsplatz sie abgerufen hat. Rufen Sie sie erneut ab und wiederholen Sie Ihre Änderung, oder überschreiben Sie die fremde mit --force.</translation>
    </message>
    <message>
        <source>It exists, and this seat has not got it. Get it first, or give --force to replace it.</source>
        <translation>Die Datei existiert, und dieser Arbeitsplatz hat sie nicht abgerufen. Rufen Sie sie zuerst ab oder ersetzen Sie sie mit --force.</translation>
    </message>
    <message>
        <source>The workspace has no %1.</source>
        <translation>Im Arbeitsbereich gibt es %1 nicht.</translation>
    </message>
    <message>
        <source>A team keeps its workspace in PostgreSQL, and %1 is another kind of connection.</source>
        <translation>Ein Team speichert seinen Arbeitsbereich in PostgreSQL, und %1 ist eine Verbindung anderer Art.</translation>
    </message>
    <message>
        <source>Schedules are running in this workspace. Close its other windows and stop its service first.</source>
        <translation>In diesem Arbeitsbereich laufen Zeitpläne. Schließen Sie zuerst seine anderen Fenster und beenden Sie seinen Dienst.</translation>
    </message>
    <message>
        <source>The database of a team must have the encoding UTF8.</source>
        <translation>Die Datenbank eines Teams muss die Kodierung UTF8 haben.</translation>
    </message>
    <message>
        <source>The schema import_studio is in use. Join the workspace that it holds, or share into another database.</source>
        <translation>Das Schema import_studio wird bereits verwendet. Treten Sie dem Arbeitsbereich darin bei oder wählen Sie zum Teilen eine andere Datenbank.</translation>
    </message>
    <message>
        <source>%1 loads a SQLite file, so only this seat can run it.</source>
        <translation>%1 lädt in eine SQLite-Datei und lässt sich daher nur an diesem Arbeitsplatz ausführen.</translation>
    </message>
    <message>
        <source>The files of %1 arrive in this seat&apos;s own folder, which no other sees.</source>
        <translation>Die Dateien von %1 treffen im eigenen Ordner dieses Arbeitsplatzes ein, den kein anderer sieht.</translation>
    </message>
    <message>
        <source>In a team, no definition may %1.</source>
        <translation>Keine Definition eines Teams darf %1.</translation>
    </message>
    <message>
        <source>Other seats need their own copy of %1.</source>
        <translation>Andere Arbeitsplätze brauchen eine eigene Kopie von %1.</translation>
    </message>
    <message>
        <source>This workspace is shared already, and its store is in use.</source>
        <translation>Dieser Arbeitsbereich ist bereits geteilt, und sein Team-Speicher wird verwendet.</translation>
    </message>
    <message>
        <source>A seat needs an empty folder, and this one is not.</source>
        <translation>Ein Arbeitsplatz braucht einen leeren Ordner, und dieser ist nicht leer.</translation>
    </message>
    <message>
        <source>The table is shared with %1, and this import has no supplier of its own in its key. With the index, a load would delete their rows. Add the supplier&apos;s column to the key instead.</source>
        <translation>Die Tabelle wird mit %1 geteilt, und dieser Import hat keinen eigenen Lieferanten im Schlüssel. Mit dem Index würde ein Ladelauf fremde Zeilen löschen. Ergänzen Sie stattdessen den Schlüssel um die Lieferantenspalte.</translation>
    </message>
    <message>
        <source>Any definition of the team could then do this on your machine, in your name:</source>
        <translation>Jede Definition des Teams könnte dann auf Ihrem Rechner und in Ihrem Namen Folgendes tun:</translation>
    </message>
    <message>
        <source>It was not allowed.</source>
        <translation>Die Erlaubnis wurde nicht erteilt.</translation>
    </message>
    <message>
        <source>Allow this at your seat?</source>
        <translation>Dies an Ihrem Arbeitsplatz erlauben?</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>Allow…</source>
        <translation>Erlauben…</translation>
    </message>
    <message>
        <source>A table that has the column %1 already is not changed by this. The next load adds a second column, and %1 keeps its old values for good. To have only one, rename it in the database too before that load.</source>
        <translation>Eine Tabelle, die die Spalte %1 bereits hat, ändert sich dadurch nicht. Der nächste Ladelauf legt eine zweite Spalte an, und %1 behält dauerhaft die alten Werte. Um nur eine zu haben, benennen Sie sie vor diesem Ladelauf auch in der Datenbank um.</translation>
    </message>
    <message>
        <source>Leave it there</source>
        <translation>Dort lassen</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>New bad rows</source>
        <translation>Neue fehlerhafte Zeilen</translation>
    </message>
    <message>
        <source>New columns</source>
        <translation>Neue Spalten</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>Wieder in Ordnung</translation>
    </message>
    <message>
        <source>Daily digest</source>
        <translation>Tagesbericht</translation>
    </message>
    <message>
        <source>From the start (SSL)</source>
        <translation>Von Anfang an (SSL)</translation>
    </message>
    <message>
        <source>Not allowed here</source>
        <translation>Hier nicht erlaubt</translation>
    </message>
    <message>
        <source>%1 could mean two different dates. Write %2 or %3.</source>
        <translation>%1 kann für zwei verschiedene Tage stehen. Schreiben Sie %2 oder %3.</translation>
    </message>
    <message>
        <source>That version fetches from %1. What follows the ? was not kept, since it may be a secret. Enter the whole address in Define first.</source>
        <translation>Diese Version holt Dateien von %1. Was auf das ? folgt, wurde nicht aufbewahrt, da es geheim sein kann. Geben Sie zuerst unter „Definieren“ die ganze Adresse ein.</translation>
    </message>
    <message>
        <source>%1 repeats from one sheet or file to the next, so the key also has the name of the sheet or file, as %2. If that name changes, its rows count as new.</source>
        <translation>%1 wiederholt sich über Blätter oder Dateien hinweg, daher gehört auch deren Name als %2 zum Schlüssel. Ändert sich dieser Name, gelten die zugehörigen Zeilen als neu.</translation>
    </message>
    <message>
        <source>Enter it in the Notices dialog.</source>
        <translation>Geben Sie es im Dialog „Benachrichtigungen“ ein.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Anlässe</translation>
    </message>
    <message>
        <source>This is a trial, and there is nothing to do.

Events: %1.
Imports: %2.</source>
        <translation>Dies ist ein Test; es ist nichts zu tun.

Anlässe: %1.
Importe: %2.</translation>
    </message>
    <message>
        <source>The renaming of %1 to %2 was interrupted. It is finished as soon as an editor opens the workspace or runs the import.</source>
        <translation>Das Umbenennen von %1 in %2 wurde unterbrochen. Es wird abgeschlossen, sobald ein Bearbeiter den Arbeitsbereich öffnet oder den Import ausführt.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB, so the store keeps no copy. Only a seat that sees the file can run this load again.</source>
        <translation>%1 ist größer als %2 MB, daher bewahrt der Team-Speicher keine Kopie auf. Nur ein Arbeitsplatz, der die Datei sieht, kann diesen Ladelauf wiederholen.</translation>
    </message>
    <message>
        <source>This seat lacks the environment variable %1, and leaves the import to others.</source>
        <translation>Diesem Arbeitsplatz fehlt die Umgebungsvariable %1; er überlässt den Import anderen.</translation>
    </message>
    <message>
        <source>Enter it on the import&apos;s Source page.</source>
        <translation>Geben Sie es auf der Seite „Quelle“ des Imports ein.</translation>
    </message>
    <message>
        <source>It refuses access.</source>
        <translation>Er verweigert den Zugriff.</translation>
    </message>
    <message>
        <source>Somebody removed these fetched files from the folder, so no seat will load them: %1.</source>
        <translation>Jemand hat diese geholten Dateien aus dem Ordner entfernt, daher lädt sie kein Arbeitsplatz: %1.</translation>
    </message>
    <message>
        <source>Enter it in the Connections dialog.</source>
        <translation>Geben Sie es im Dialog „Verbindungen“ ein.</translation>
    </message>
    <message>
        <source>The files of this seat kept changing, so the backup would not agree with its history.</source>
        <translation>Die Dateien dieses Arbeitsplatzes änderten sich ständig, daher würde die Sicherung nicht zu ihrem Verlauf passen.</translation>
    </message>
    <message>
        <source>Waiting for a notice to be sent</source>
        <translation>Warten auf den Versand einer Benachrichtigung</translation>
    </message>
    <message>
        <source>Fetched files of %1 may wait in this folder, but it is absent or cannot be read.</source>
        <translation>In diesem Ordner können geholte Dateien von %1 warten, aber er fehlt oder ist nicht lesbar.</translation>
    </message>
    <message>
        <source>%1 has no role in this team yet. Ask the server&apos;s administrator to grant import_studio_viewer, import_studio_operator or import_studio_editor.</source>
        <translation>%1 hat in diesem Team noch keine Rolle. Bitten Sie den Administrator des Servers, import_studio_viewer, import_studio_operator oder import_studio_editor zuzuweisen.</translation>
    </message>
</context>
<context>
    <name>studio::ChangeBrowser</name>
    <message>
        <source>Only columns with changes</source>
        <translation>Nur Spalten mit Änderungen</translation>
    </message>
    <message>
        <source>Added (%1)</source>
        <translation>Hinzugefügt (%1)</translation>
    </message>
    <message>
        <source>Changed (%1)</source>
        <translation>Geändert (%1)</translation>
    </message>
    <message>
        <source>Deleted (%1)</source>
        <translation>Gelöscht (%1)</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Any column</source>
        <translation>Beliebige Spalte</translation>
    </message>
    <message>
        <source>Changed in</source>
        <translation>Geändert in</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Changes per column</source>
        <translation>Änderungen je Spalte</translation>
    </message>
    <message>
        <source>Changed rows</source>
        <translation>Geänderte Zeilen</translation>
    </message>
</context>
<context>
    <name>studio::ChangeLimitForm</name>
    <message>
        <source>Column to limit</source>
        <translation>Zu begrenzende Spalte</translation>
    </message>
    <message>
        <source>Kind of limit</source>
        <translation>Art der Grenze</translation>
    </message>
    <message>
        <source>Percentage</source>
        <translation>Prozentsatz</translation>
    </message>
    <message>
        <source>Of the old value. So a 0 may not change, and an empty value always passes.</source>
        <translation>Bezogen auf den alten Wert. Eine 0 darf sich also nicht ändern, und ein leerer Wert besteht immer.</translation>
    </message>
    <message>
        <source>Add this limit</source>
        <translation>Grenze hinzufügen</translation>
    </message>
    <message>
        <source>may not move by more than</source>
        <translation>darf sich höchstens ändern um</translation>
    </message>
    <message>
        <source>may not rise by more than</source>
        <translation>darf höchstens steigen um</translation>
    </message>
    <message>
        <source>may not fall by more than</source>
        <translation>darf höchstens fallen um</translation>
    </message>
    <message>
        <source>may not change</source>
        <translation>darf sich nicht ändern</translation>
    </message>
</context>
<context>
    <name>studio::ColumnProfileLine</name>
    <message>
        <source>Profile of the column</source>
        <translation>Profil der Spalte</translation>
    </message>
    <message>
        <source>Profiling the sample…</source>
        <translation>Beispieldatei wird analysiert…</translation>
    </message>
    <message>
        <source>In the sample&apos;s good rows: %1 empty</source>
        <translation>In den gültigen Zeilen der Beispieldatei: %1 leer</translation>
    </message>
    <message>
        <source>%1 distinct</source>
        <translation>%1 verschieden</translation>
    </message>
    <message>
        <source>smallest %1</source>
        <translation>Minimum %1</translation>
    </message>
    <message>
        <source>largest %1</source>
        <translation>Maximum %1</translation>
    </message>
    <message>
        <source>most common %1 (%2 times)</source>
        <translation>am häufigsten %1 (%2-mal)</translation>
    </message>
</context>
<context>
    <name>studio::CompareDialog</name>
    <message>
        <source>Old file</source>
        <translation>Alte Datei</translation>
    </message>
    <message>
        <source>New file</source>
        <translation>Neue Datei</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>The headers that tell one row from another.</source>
        <translation>Die Spaltenköpfe, die eine Zeile eindeutig bestimmen.</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Headers whose differences do not count.</source>
        <translation>Spaltenköpfe, deren Unterschiede nicht zählen.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Save delta…</source>
        <translation>Delta speichern…</translation>
    </message>
    <message>
        <source>Compare two files</source>
        <translation>Zwei Dateien vergleichen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Choose two files or drop them here, name the key, and choose Compare.</source>
        <translation>Wählen Sie zwei Dateien oder legen Sie sie hier ab, geben Sie den Schlüssel an und wählen Sie „Vergleichen“.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleich läuft…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The files were not compared.</source>
        <translation>Die Dateien wurden nicht verglichen.</translation>
    </message>
    <message>
        <source>Only the new file has %1.</source>
        <translation>Nur die neue Datei hat %1.</translation>
    </message>
    <message>
        <source>Only the old file has %1.</source>
        <translation>Nur die alte Datei hat %1.</translation>
    </message>
    <message>
        <source>%1 old rows and %2 new: %3 added, %4 updated, %5 deleted</source>
        <translation>%1 alte und %2 neue Zeilen: %3 hinzugefügt, %4 aktualisiert, %5 gelöscht</translation>
    </message>
    <message>
        <source>Save the delta</source>
        <translation>Delta speichern</translation>
    </message>
    <message>
        <source>The delta is saved as %1.</source>
        <translation>Das Delta wurde als %1 gespeichert.</translation>
    </message>
    <message>
        <source>The delta was not saved.</source>
        <translation>Das Delta wurde nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>studio::ConnectionsDialog</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What imports call it.</source>
        <translation>Unter diesem Namen verwenden Importe sie.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The connections cannot be read.</source>
        <translation>Die Verbindungen können nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Discard your edits?</source>
        <translation>Änderungen verwerfen?</translation>
    </message>
    <message>
        <source>They have not been saved.</source>
        <translation>Sie wurden nicht gespeichert.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>This system has no keychain, so this is only for Test. Loads need the variable below.</source>
        <translation>Dieses System hat keinen Schlüsselbund, daher gilt dies nur für „Testen“. Ladeläufe benötigen die Variable unten.</translation>
    </message>
    <message>
        <source>Save puts it in the system&apos;s keychain, and never in a file.</source>
        <translation>„Speichern“ legt es im Schlüsselbund des Systems ab, nie in einer Datei.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindung wird hergestellt…</translation>
    </message>
    <message>
        <source>The connection works.</source>
        <translation>Die Verbindung funktioniert.</translation>
    </message>
    <message>
        <source>The connection does not work.</source>
        <translation>Die Verbindung funktioniert nicht.</translation>
    </message>
    <message>
        <source>Give the connection a name that no other has.</source>
        <translation>Geben Sie der Verbindung einen eindeutigen Namen.</translation>
    </message>
    <message>
        <source>The connection was not saved.</source>
        <translation>Die Verbindung wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Remove the connection %1?</source>
        <translation>Verbindung %1 entfernen?</translation>
    </message>
    <message>
        <source>Imports that use it cannot run until they get another. The database stays as it is.</source>
        <translation>Importe, die sie verwenden, können erst mit einer anderen wieder laufen. Die Datenbank bleibt unverändert.</translation>
    </message>
    <message>
        <source>The connection was not wholly removed.</source>
        <translation>Die Verbindung wurde nicht vollständig entfernt.</translation>
    </message>
    <message>
        <source>The password that you typed was not kept. Loads take it from the variable.</source>
        <translation>Das eingegebene Passwort wurde nicht gespeichert. Ladeläufe nehmen es aus der Variablen.</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Choose the database</source>
        <translation>Datenbank wählen</translation>
    </message>
</context>
<context>
    <name>studio::Control</name>
    <message>
        <source>e.g. %1</source>
        <translation>z. B. %1</translation>
    </message>
</context>
<context>
    <name>studio::CountTiles</name>
    <message>
        <source>read</source>
        <translation>gelesen</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>gelöscht</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>filtered</source>
        <translation>gefiltert</translation>
    </message>
    <message>
        <source>bad</source>
        <translation>fehlerhaft</translation>
    </message>
    <message>
        <source>warned</source>
        <translation>mit Warnung</translation>
    </message>
</context>
<context>
    <name>studio::CureBar</name>
    <message>
        <source>The cure did not work.</source>
        <translation>Die Korrektur ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Add to lookup</source>
        <translation>Zur Zuordnung hinzufügen</translation>
    </message>
    <message>
        <source>Saves this in the definition, and runs the load&apos;s files again.</source>
        <translation>Speichert dies in der Definition und lädt die Dateien des Ladelaufs erneut.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Line %1, key %2</source>
        <translation>Zeile %1, Schlüssel %2</translation>
    </message>
    <message>
        <source>Show in file</source>
        <translation>In Datei zeigen</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Saves this in the definition, and stages the rows again for your approval.</source>
        <translation>Speichert dies in der Definition und stellt die Zeilen erneut zu Ihrer Freigabe bereit.</translation>
    </message>
    <message>
        <source>Accept the change</source>
        <translation>Änderung akzeptieren</translation>
    </message>
    <message>
        <source>Runs the load&apos;s files again, without the change tests for the selected rows.</source>
        <translation>Lädt die Dateien des Ladelaufs erneut, ohne Änderungsprüfungen für die ausgewählten Zeilen.</translation>
    </message>
</context>
<context>
    <name>studio::DefineDialog</name>
    <message>
        <source>There is already an import named %1.</source>
        <translation>Es gibt bereits einen Import namens %1.</translation>
    </message>
    <message>
        <source>New import</source>
        <translation>Neuer Import</translation>
    </message>
    <message>
        <source>Define %1</source>
        <translation>%1 definieren</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Load this file earlier: parents go before children</source>
        <translation>Diese Datei früher laden: Übergeordnete kommen vor untergeordneten</translation>
    </message>
    <message>
        <source>Remove this file</source>
        <translation>Diese Datei entfernen</translation>
    </message>
    <message>
        <source>Add file…</source>
        <translation>Datei hinzufügen…</translation>
    </message>
    <message>
        <source>Choose a sample of the other file</source>
        <translation>Beispiel für die weitere Datei wählen</translation>
    </message>
    <message>
        <source>For a feed of several files, which are loaded together or not at all</source>
        <translation>Für eine Lieferung aus mehreren Dateien, die zusammen oder gar nicht geladen werden</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Try on past files…</source>
        <translation>An früheren Dateien testen…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save and run…</source>
        <translation>Speichern und ausführen…</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>no table</source>
        <translation>keine Tabelle</translation>
    </message>
    <message>
        <source>Checking the types and the key against the whole file…</source>
        <translation>Typen und Schlüssel werden an der ganzen Datei geprüft…</translation>
    </message>
    <message>
        <source>The definition&apos;s file was edited elsewhere while you were editing it here.</source>
        <translation>Die Definitionsdatei wurde anderswo geändert, während Sie sie hier bearbeitet haben.</translation>
    </message>
    <message>
        <source>Drop my edits and reload</source>
        <translation>Meine Änderungen verwerfen und neu laden</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Verstanden</translation>
    </message>
    <message>
        <source>It is saved as soon as the whole file has been checked…</source>
        <translation>Wird gespeichert, sobald die ganze Datei geprüft ist…</translation>
    </message>
    <message>
        <source>The import was not saved.</source>
        <translation>Der Import wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Overwrite the other edits?</source>
        <translation>Die anderen Änderungen überschreiben?</translation>
    </message>
    <message>
        <source>The definition&apos;s file was edited elsewhere since you opened it.</source>
        <translation>Die Definitionsdatei wurde seit dem Öffnen anderswo bearbeitet.</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Discard your edits?</source>
        <translation>Änderungen verwerfen?</translation>
    </message>
    <message>
        <source>They have not been saved.</source>
        <translation>Sie wurden nicht gespeichert.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Read it as windows-1252</source>
        <translation>Als windows-1252 lesen</translation>
    </message>
    <message>
        <source>the same file</source>
        <translation>dieselbe Datei</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Edit the sub-plan…</source>
        <translation>Teilplan bearbeiten…</translation>
    </message>
    <message>
        <source>%1 has no effect with the present choices on this page, so it is not shown.</source>
        <translation>%1 hat bei der jetzigen Auswahl auf dieser Seite keine Wirkung und wird daher nicht angezeigt.</translation>
    </message>
    <message>
        <source>The file is not in UTF-8. Excel saves western European languages as windows-1252.</source>
        <translation>Die Datei ist nicht in UTF-8. Excel speichert westeuropäische Sprachen als windows-1252.</translation>
    </message>
    <message>
        <source>Other encodings</source>
        <translation>Andere Kodierungen</translation>
    </message>
</context>
<context>
    <name>studio::DesktopNotices</name>
    <message>
        <source>Look</source>
        <translation>Ansehen</translation>
    </message>
</context>
<context>
    <name>studio::Draft</name>
    <message>
        <source>Comma ( , )</source>
        <translation>Komma ( , )</translation>
    </message>
    <message>
        <source>Semicolon ( ; )</source>
        <translation>Semikolon ( ; )</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>Bar ( | )</source>
        <translation>Senkrechter Strich ( | )</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Drop a sample file here, or choose one on the Source page, to see its rows.</source>
        <translation>Legen Sie hier eine Beispieldatei ab oder wählen Sie eine auf der Seite „Quelle“, um ihre Zeilen zu sehen.</translation>
    </message>
    <message>
        <source>Pre-processing the sample…</source>
        <translation>Die Beispieldatei wird vorverarbeitet…</translation>
    </message>
    <message>
        <source>To see the rows, choose Pre-process the sample on the Source page.</source>
        <translation>Wählen Sie auf der Seite „Quelle“ „Beispiel vorverarbeiten“, um die Zeilen zu sehen.</translation>
    </message>
    <message>
        <source>To see rows, browse the server on the Source page, and use a file as the sample.</source>
        <translation>Um Zeilen zu sehen, durchsuchen Sie auf der Seite „Quelle“ den Server und verwenden Sie eine Datei als Beispiel.</translation>
    </message>
</context>
<context>
    <name>studio::ExportButton</name>
    <message>
        <source>Export rows</source>
        <translation>Zeilen exportieren</translation>
    </message>
    <message>
        <source>Stop writing</source>
        <translation>Schreiben abbrechen</translation>
    </message>
    <message>
        <source>The rows were not exported.</source>
        <translation>Die Zeilen wurden nicht exportiert.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Rows written: %1</source>
        <translation>Geschriebene Zeilen: %1</translation>
    </message>
    <message>
        <source>CSV in the supplier&apos;s delimiter and encoding</source>
        <translation>CSV mit Trennzeichen und Kodierung des Lieferanten</translation>
    </message>
</context>
<context>
    <name>studio::FilterDialog</name>
    <message>
        <source>is</source>
        <translation>ist</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>ist nicht</translation>
    </message>
    <message>
        <source>is after</source>
        <translation>liegt nach</translation>
    </message>
    <message>
        <source>is greater than</source>
        <translation>ist größer als</translation>
    </message>
    <message>
        <source>is on or after</source>
        <translation>ist am oder nach</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>ist mindestens</translation>
    </message>
    <message>
        <source>is before</source>
        <translation>liegt vor</translation>
    </message>
    <message>
        <source>is less than</source>
        <translation>ist kleiner als</translation>
    </message>
    <message>
        <source>is on or before</source>
        <translation>ist am oder vor</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>ist höchstens</translation>
    </message>
    <message>
        <source>contains</source>
        <translation>enthält</translation>
    </message>
    <message>
        <source>does not contain</source>
        <translation>enthält nicht</translation>
    </message>
    <message>
        <source>starts with</source>
        <translation>beginnt mit</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>ist leer</translation>
    </message>
    <message>
        <source>is not empty</source>
        <translation>ist nicht leer</translation>
    </message>
    <message>
        <source>Filter rows</source>
        <translation>Zeilen filtern</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Show only the rows where</source>
        <translation>Nur Zeilen anzeigen, für die gilt:</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Eine Zahl</translation>
    </message>
    <message>
        <source>Text or a number</source>
        <translation>Text oder eine Zahl</translation>
    </message>
    <message>
        <source>Type a value to compare with.</source>
        <translation>Geben Sie einen Vergleichswert ein.</translation>
    </message>
</context>
<context>
    <name>studio::FindingBrowser</name>
    <message>
        <source>%1, in %2</source>
        <translation>%1, in %2</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Rows of the finding</source>
        <translation>Zeilen des Befunds</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 von %2: %3</translation>
    </message>
    <message>
        <source>Nothing in this load looks unusual.</source>
        <translation>In diesem Ladelauf ist nichts auffällig.</translation>
    </message>
    <message>
        <source>Such rows in each load</source>
        <translation>Solche Zeilen je Ladelauf</translation>
    </message>
    <message>
        <source>This finding is about the file as a whole, and has no rows of its own.</source>
        <translation>Dieser Befund betrifft die Datei als Ganzes und hat keine eigenen Zeilen.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Mark as read</source>
        <translation>Als gelesen markieren</translation>
    </message>
    <message>
        <source>The findings were not marked as read.</source>
        <translation>Die Befunde wurden nicht als gelesen markiert.</translation>
    </message>
    <message>
        <source>Don&apos;t tell me about this…</source>
        <translation>Nicht mehr melden…</translation>
    </message>
    <message>
        <source>Don&apos;t tell me about this for this column…</source>
        <translation>Für diese Spalte nicht mehr melden…</translation>
    </message>
    <message>
        <source>“%1” will no longer be noticed in this import. The Guards page of Define takes that back.</source>
        <translation>„%1“ wird in diesem Import nicht mehr gemeldet. Unter „Definieren“ lässt sich das auf der Seite „Schutzregeln“ zurücknehmen.</translation>
    </message>
    <message>
        <source>The file is then run again, and still waits for your decision.</source>
        <translation>Die Datei wird dann erneut geladen und wartet weiterhin auf Ihre Entscheidung.</translation>
    </message>
    <message>
        <source>Stop noticing this?</source>
        <translation>Dies nicht mehr melden?</translation>
    </message>
    <message>
        <source>Stop noticing</source>
        <translation>Nicht mehr melden</translation>
    </message>
    <message>
        <source>The finding was not silenced.</source>
        <translation>Der Befund wurde nicht stummgeschaltet.</translation>
    </message>
</context>
<context>
    <name>studio::FindingPicture</name>
    <message>
        <source>%1: old against new</source>
        <translation>%1: alt gegen neu</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Old (log scale)</source>
        <translation>Alt (log. Skala)</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>Earlier loads</source>
        <translation>Frühere Ladeläufe</translation>
    </message>
    <message>
        <source>No earlier load</source>
        <translation>Kein früherer Ladelauf</translation>
    </message>
    <message>
        <source>This load</source>
        <translation>Dieser Ladelauf</translation>
    </message>
</context>
<context>
    <name>studio::Fold</name>
    <message>
        <source>Fewer settings</source>
        <translation>Weniger Einstellungen</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Mehr Einstellungen</translation>
    </message>
</context>
<context>
    <name>studio::HistoryBrowser</name>
    <message>
        <source>Chart of changes across loads</source>
        <translation>Diagramm der Änderungen je Ladelauf</translation>
    </message>
    <message>
        <source>This import has not run yet. Choose Run… or Dry run… above.</source>
        <translation>Dieser Import ist noch nicht gelaufen. Wählen Sie oben „Ausführen…“ oder „Probelauf…“.</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Ladelauf</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Gelesen</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Bad</source>
        <translation>Fehlerhaft</translation>
    </message>
    <message>
        <source>Warned</source>
        <translation>Mit Warnung</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Load %1</source>
        <translation>Ladelauf %1</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>Ladeläufe</translation>
    </message>
    <message>
        <source>Run by</source>
        <translation>Ausgeführt von</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>Entschieden von</translation>
    </message>
</context>
<context>
    <name>studio::ImportCommands</name>
    <message>
        <source>&amp;New import…</source>
        <translation>&amp;Neuer Import…</translation>
    </message>
    <message>
        <source>&amp;Run…</source>
        <translation>&amp;Ausführen…</translation>
    </message>
    <message>
        <source>Dr&amp;y run…</source>
        <translation>&amp;Probelauf…</translation>
    </message>
    <message>
        <source>&amp;Define…</source>
        <translation>&amp;Definieren…</translation>
    </message>
    <message>
        <source>&amp;Pause the schedule</source>
        <translation>&amp;Zeitplan pausieren</translation>
    </message>
    <message>
        <source>D&amp;uplicate…</source>
        <translation>D&amp;uplizieren…</translation>
    </message>
    <message>
        <source>Rena&amp;me…</source>
        <translation>U&amp;mbenennen…</translation>
    </message>
    <message>
        <source>De&amp;lete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>The definition cannot be opened. Mend its file in a text editor.</source>
        <translation>Die Definition kann nicht geöffnet werden. Korrigieren Sie ihre Datei in einem Texteditor.</translation>
    </message>
    <message>
        <source>The import cannot run until its definition is mended.</source>
        <translation>Der Import kann erst laufen, wenn seine Definition korrigiert ist.</translation>
    </message>
    <message>
        <source>The import did not run.</source>
        <translation>Der Import wurde nicht ausgeführt.</translation>
    </message>
    <message>
        <source>Choose a sample of the supplier&apos;s file</source>
        <translation>Beispieldatei des Lieferanten wählen</translation>
    </message>
    <message>
        <source>The schedule was not changed.</source>
        <translation>Der Zeitplan wurde nicht geändert.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Name of the copy. It loads the same tables until you change that.</source>
        <translation>Name der Kopie. Sie lädt in dieselben Tabellen, bis Sie das ändern.</translation>
    </message>
    <message>
        <source>The import was not copied.</source>
        <translation>Der Import wurde nicht kopiert.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>New name. The import&apos;s history follows it.</source>
        <translation>Neuer Name. Der Verlauf des Imports bleibt erhalten.</translation>
    </message>
    <message>
        <source>The import was not renamed.</source>
        <translation>Der Import wurde nicht umbenannt.</translation>
    </message>
    <message>
        <source>Delete the import %1?</source>
        <translation>Import %1 löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>The import was not deleted.</source>
        <translation>Der Import wurde nicht gelöscht.</translation>
    </message>
    <message>
        <source>&amp;Add another supplier to this table…</source>
        <translation>&amp;Weiteren Lieferanten zur Tabelle hinzufügen…</translation>
    </message>
    <message>
        <source>No supplier can be added.</source>
        <translation>Es kann kein Lieferant hinzugefügt werden.</translation>
    </message>
    <message>
        <source>&amp;Versions…</source>
        <translation>&amp;Versionen…</translation>
    </message>
    <message>
        <source>Its definition with all its versions, its history and its archived files go for good. Its tables stay.</source>
        <translation>Seine Definition mit allen Versionen, sein Verlauf und seine archivierten Dateien werden endgültig gelöscht. Seine Tabellen bleiben.</translation>
    </message>
    <message>
        <source>New import from a &amp;server…</source>
        <translation>Neuer Import von einem &amp;Server…</translation>
    </message>
    <message>
        <source>Only the seat %1 has its database file.</source>
        <translation>Die Datenbankdatei liegt nur am Arbeitsplatz %1.</translation>
    </message>
</context>
<context>
    <name>studio::ImportList</name>
    <message>
        <source>Imports</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
</context>
<context>
    <name>studio::ImportPage</name>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>File of the load</source>
        <translation>Datei des Ladelaufs</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Key history</source>
        <translation>Schlüsselverlauf</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Pausiert.</translation>
    </message>
    <message>
        <source>Next run: %1.</source>
        <translation>Nächster Lauf: %1.</translation>
    </message>
    <message>
        <source>The definition is not valid, so the import cannot run.</source>
        <translation>Die Definition ist ungültig, daher kann der Import nicht laufen.</translation>
    </message>
    <message>
        <source>This import is late. Its last load was applied %1.</source>
        <translation>Dieser Import ist überfällig. Letzter übernommener Ladelauf: %1.</translation>
    </message>
    <message>
        <source>This import is late. No load has been applied yet.</source>
        <translation>Dieser Import ist überfällig. Bisher wurde kein Ladelauf übernommen.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Table %1: %2</source>
        <translation>Tabelle %1: %2</translation>
    </message>
    <message>
        <source>Bad rows (%1)</source>
        <translation>Fehlerhaft (%1)</translation>
    </message>
    <message>
        <source>Bad rows</source>
        <translation>Fehlerhaft</translation>
    </message>
    <message>
        <source>Warn rows (%1)</source>
        <translation>Mit Warnung (%1)</translation>
    </message>
    <message>
        <source>Warn rows</source>
        <translation>Mit Warnung</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation>Befunde (%1)</translation>
    </message>
    <message>
        <source>The rows of load %1 are not in the table.</source>
        <translation>Die Zeilen von Ladelauf %1 sind nicht in der Tabelle.</translation>
    </message>
    <message>
        <source>Load %1 was applied, and its file looks wrong.</source>
        <translation>Ladelauf %1 wurde übernommen, aber seine Datei ist auffällig.</translation>
    </message>
    <message>
        <source>Still to do: %1.</source>
        <translation>Noch zu erledigen: %1.</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Table as it was…</source>
        <translation>Früherer Stand…</translation>
    </message>
    <message>
        <source>Net changes…</source>
        <translation>Nettoänderungen…</translation>
    </message>
    <message>
        <source>Its database file is at the seat %1.</source>
        <translation>Seine Datenbankdatei liegt am Arbeitsplatz %1.</translation>
    </message>
    <message>
        <source>This import cannot run here yet.</source>
        <translation>Dieser Import kann hier noch nicht laufen.</translation>
    </message>
    <message>
        <source>This is shown when the team&apos;s store is back.</source>
        <translation>Dies wird angezeigt, sobald der Team-Speicher wieder verfügbar ist.</translation>
    </message>
</context>
<context>
    <name>studio::InheritedLine</name>
    <message>
        <source>Sub-plan…</source>
        <translation>Teilplan…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (the first %2)</source>
        <translation>%1 (bis Nr. %2)</translation>
    </message>
    <message>
        <source>From the sub-plan %1: %2.</source>
        <translation>Aus dem Teilplan %1: %2.</translation>
    </message>
    <message>
        <source>Changed for this import: %1.</source>
        <translation>Für diesen Import geändert: %1.</translation>
    </message>
</context>
<context>
    <name>studio::JoinDialog</name>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Join a team</source>
        <translation>Einem Team beitreten</translation>
    </message>
    <message>
        <source>The team&apos;s file</source>
        <translation>Team-Datei</translation>
    </message>
    <message>
        <source>Choose the team&apos;s file…</source>
        <translation>Team-Datei wählen…</translation>
    </message>
    <message>
        <source>Choose the team&apos;s file</source>
        <translation>Team-Datei wählen</translation>
    </message>
    <message>
        <source>Folder of your seat</source>
        <translation>Arbeitsplatzordner</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Choose an empty folder</source>
        <translation>Leeren Ordner wählen</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>store.json, from whoever shared the workspace</source>
        <translation>store.json, von der Person, die den Arbeitsbereich geteilt hat</translation>
    </message>
    <message>
        <source>What the file says</source>
        <translation>Inhalt der Datei</translation>
    </message>
    <message>
        <source>The file says where the team&apos;s workspace is, and what it may do on your machine.</source>
        <translation>Die Datei gibt an, wo der Arbeitsbereich des Teams liegt und was er auf Ihrem Rechner tun darf.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The workspace is in %1.</source>
        <translation>Der Arbeitsbereich liegt in %1.</translation>
    </message>
    <message>
        <source>By joining, you let its definitions do this on your machine:</source>
        <translation>Mit dem Beitritt dürfen seine Definitionen auf Ihrem Rechner Folgendes tun:</translation>
    </message>
    <message>
        <source>It is kept in the system&apos;s keychain</source>
        <translation>Wird im Schlüsselbund des Systems gespeichert</translation>
    </message>
    <message>
        <source>Leave it empty to use the environment variable %1</source>
        <translation>Leer lassen, um die Umgebungsvariable %1 zu verwenden</translation>
    </message>
    <message>
        <source>Choose a folder for your seat.</source>
        <translation>Wählen Sie einen Ordner für Ihren Arbeitsplatz.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindung wird hergestellt…</translation>
    </message>
    <message>
        <source>You have not joined.</source>
        <translation>Sie sind nicht beigetreten.</translation>
    </message>
    <message>
        <source>Your own user in PostgreSQL</source>
        <translation>Ihr eigener Benutzer in PostgreSQL</translation>
    </message>
    <message>
        <source>Enter your user.</source>
        <translation>Geben Sie Ihren Benutzer ein.</translation>
    </message>
</context>
<context>
    <name>studio::KeyBrowser</name>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Key history</source>
        <translation>Schlüsselverlauf</translation>
    </message>
    <message>
        <source>A key, with commas between its parts, or a name</source>
        <translation>Schlüssel (Teile mit Komma getrennt) oder Name</translation>
    </message>
    <message>
        <source>Type a key or a name to see each load that touched or rejected its row.</source>
        <translation>Geben Sie einen Schlüssel oder Namen ein, um jeden Ladelauf zu sehen, der die Zeile betroffen oder abgewiesen hat.</translation>
    </message>
    <message>
        <source>No load in history has this key, or a row with this text.</source>
        <translation>Kein Ladelauf im Verlauf hat diesen Schlüssel oder eine Zeile mit diesem Text.</translation>
    </message>
</context>
<context>
    <name>studio::LoadHeader</name>
    <message>
        <source>Older load</source>
        <translation>Älterer Ladelauf</translation>
    </message>
    <message>
        <source>Newer load</source>
        <translation>Neuerer Ladelauf</translation>
    </message>
    <message>
        <source>Rerun…</source>
        <translation>Wiederholen…</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Rückgängig…</translation>
    </message>
    <message>
        <source>Load %1 · %2</source>
        <translation>Ladelauf %1 · %2</translation>
    </message>
    <message>
        <source>incremental</source>
        <translation>inkrementell</translation>
    </message>
    <message>
        <source>full</source>
        <translation>vollständig</translation>
    </message>
    <message>
        <source>EnterworksDiff: %1 old, %2 new, %3 added, %4 updated, %5 deleted</source>
        <translation>EnterworksDiff: %1 alt, %2 neu, %3 hinzugefügt, %4 aktualisiert, %5 gelöscht</translation>
    </message>
    <message>
        <source>A guard held this load. The table is as it was.</source>
        <translation>Eine Schutzregel hat diesen Ladelauf angehalten. Die Tabelle ist unverändert.</translation>
    </message>
    <message>
        <source>This load is staged. The table is as it was.</source>
        <translation>Dieser Ladelauf ist bereitgestellt. Die Tabelle ist unverändert.</translation>
    </message>
    <message>
        <source>This load failed. The table is as it was.</source>
        <translation>Dieser Ladelauf ist fehlgeschlagen. Die Tabelle ist unverändert.</translation>
    </message>
    <message>
        <source>This was a dry run: it shows what would change, and changed nothing.</source>
        <translation>Dies war ein Probelauf: Er zeigt, was sich ändern würde, und hat nichts geändert.</translation>
    </message>
    <message>
        <source>This load was refused, so none of these changes was made.</source>
        <translation>Dieser Ladelauf wurde abgelehnt, daher wurde keine dieser Änderungen vorgenommen.</translation>
    </message>
    <message>
        <source>This load was never applied, and no longer can be.</source>
        <translation>Dieser Ladelauf wurde nie übernommen und lässt sich auch nicht mehr übernehmen.</translation>
    </message>
    <message>
        <source>These changes were taken back.</source>
        <translation>Diese Änderungen wurden rückgängig gemacht.</translation>
    </message>
    <message>
        <source>The load was not applied.</source>
        <translation>Der Ladelauf wurde nicht übernommen.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Apply without deletes</source>
        <translation>Ohne Löschungen übernehmen</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Open in Define…</source>
        <translation>In Definition öffnen…</translation>
    </message>
    <message>
        <source>Added rows to remove: %1
Changed rows to put back: %2
Deleted rows to restore: %3

What SQL processors, triggers and cascades did stays.</source>
        <translation>Zu entfernende hinzugefügte Zeilen: %1
Zurückzusetzende geänderte Zeilen: %2
Wiederherzustellende gelöschte Zeilen: %3

Was SQL-Schritte, Trigger und Kaskaden bewirkt haben, bleibt bestehen.</translation>
    </message>
    <message>
        <source>Take back load %1?</source>
        <translation>Ladelauf %1 rückgängig machen?</translation>
    </message>
    <message>
        <source>Undo load</source>
        <translation>Rückgängig machen</translation>
    </message>
    <message>
        <source>The load was not undone.</source>
        <translation>Der Ladelauf wurde nicht rückgängig gemacht.</translation>
    </message>
    <message>
        <source>This load has only corrected rows. Any others that were bad are still missing, and are listed in the earlier load.</source>
        <translation>Dieser Ladelauf enthält nur korrigierte Zeilen. Weitere fehlerhafte Zeilen fehlen noch und stehen im früheren Ladelauf.</translation>
    </message>
    <message>
        <source>Show the earlier load</source>
        <translation>Früheren Ladelauf zeigen</translation>
    </message>
    <message>
        <source>This file looks wrong, so it is held. The table is as it was.</source>
        <translation>Diese Datei ist auffällig, daher ist der Ladelauf angehalten. Die Tabelle ist unverändert.</translation>
    </message>
    <message>
        <source>Undo load %1, and change other tables too?</source>
        <translation>Ladelauf %1 rückgängig machen und dabei auch andere Tabellen ändern?</translation>
    </message>
    <message>
        <source>Undo all the same</source>
        <translation>Trotzdem rückgängig</translation>
    </message>
    <message>
        <source>The table is altered.</source>
        <translation>Die Tabelle wurde geändert.</translation>
    </message>
    <message>
        <source>Choose Rerun… to load the files again.</source>
        <translation>Wählen Sie „Wiederholen…“, um die Dateien erneut zu laden.</translation>
    </message>
    <message>
        <source>Applying these files creates tables or columns for %1.</source>
        <translation>Das Übernehmen dieser Dateien legt Tabellen oder Spalten für %1 an.</translation>
    </message>
    <message>
        <source>Show the SQL</source>
        <translation>SQL anzeigen</translation>
    </message>
    <message>
        <source>What the load would run</source>
        <translation>Was der Ladelauf ausführen würde</translation>
    </message>
    <message>
        <source>The version of the definition that this load ran under</source>
        <translation>Die Version der Definition, mit der dieser Ladelauf lief</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>run by %1</source>
        <translation>ausgeführt von %1</translation>
    </message>
    <message>
        <source>decided by %1</source>
        <translation>entschieden von %1</translation>
    </message>
    <message>
        <source>Only the seat %1 has its database file.</source>
        <translation>Die Datenbankdatei liegt nur am Arbeitsplatz %1.</translation>
    </message>
</context>
<context>
    <name>studio::MainWindow</name>
    <message>
        <source>%1 – Import Studio</source>
        <translation>%1 – Import Studio</translation>
    </message>
    <message>
        <source>New import…</source>
        <translation>Neuer Import…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open workspace…</source>
        <translation>Arbeitsbereich ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a workspace, or an empty folder for a new one</source>
        <translation>Arbeitsbereich öffnen oder leeren Ordner für einen neuen wählen</translation>
    </message>
    <message>
        <source>&amp;Recent workspaces</source>
        <translation>&amp;Letzte Arbeitsbereiche</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Import</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Overview</source>
        <translation>Ü&amp;bersicht</translation>
    </message>
    <message>
        <source>&amp;Changes</source>
        <translation>Ä&amp;nderungen</translation>
    </message>
    <message>
        <source>&amp;Bad rows</source>
        <translation>&amp;Fehlerhafte Zeilen</translation>
    </message>
    <message>
        <source>&amp;Warn rows</source>
        <translation>Zeilen mit &amp;Warnung</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>&amp;Protokoll</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tabelle</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Verlauf</translation>
    </message>
    <message>
        <source>&amp;Key history</source>
        <translation>&amp;Schlüsselverlauf</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>E&amp;xtras</translation>
    </message>
    <message>
        <source>Compare two &amp;files…</source>
        <translation>Zwei &amp;Dateien vergleichen…</translation>
    </message>
    <message>
        <source>&amp;Connections…</source>
        <translation>&amp;Verbindungen…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;About Import Studio</source>
        <translation>Über &amp;Import Studio</translation>
    </message>
    <message>
        <source>Load %1</source>
        <translation>Ladelauf %1</translation>
    </message>
    <message>
        <source>Cancel what is running, and close?</source>
        <translation>Laufende Vorgänge abbrechen und schließen?</translation>
    </message>
    <message>
        <source>Still running: %1. A cancelled load changes no row.</source>
        <translation>Läuft noch: %1. Ein abgebrochener Ladelauf ändert keine Zeile.</translation>
    </message>
    <message>
        <source>Cancel and close</source>
        <translation>Abbrechen und schließen</translation>
    </message>
    <message>
        <source>&amp;Findings</source>
        <translation>B&amp;efunde</translation>
    </message>
    <message>
        <source>Open Import Studio</source>
        <translation>Import Studio öffnen</translation>
    </message>
    <message>
        <source>These imports will not run while it is closed:</source>
        <translation>Diese Importe laufen nicht, solange es geschlossen ist:</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Close Import Studio?</source>
        <translation>Import Studio schließen?</translation>
    </message>
    <message>
        <source>Keep running in the background</source>
        <translation>Im Hintergrund weiterlaufen</translation>
    </message>
    <message>
        <source>Close and stop them</source>
        <translation>Schließen und stoppen</translation>
    </message>
    <message>
        <source>&amp;Notices…</source>
        <translation>&amp;Benachrichtigungen…</translation>
    </message>
    <message>
        <source>The team&apos;s store is away. Work goes on by itself when it is back.</source>
        <translation>Der Team-Speicher ist nicht erreichbar. Sobald er wieder verfügbar ist, geht die Arbeit von selbst weiter.</translation>
    </message>
    <message>
        <source>viewer</source>
        <translation>Betrachter</translation>
    </message>
    <message>
        <source>operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>editor</source>
        <translation>Bearbeiter</translation>
    </message>
    <message>
        <source>It is allowed now. Try again.</source>
        <translation>Es ist jetzt erlaubt. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 · in the team as %2 (role: %3)</source>
        <translation>%1 · im Team als %2 (Rolle: %3)</translation>
    </message>
</context>
<context>
    <name>studio::MatchDialog</name>
    <message>
        <source>Add the file&apos;s other columns to the table</source>
        <translation>Übrige Spalten der Datei zur Tabelle hinzufügen</translation>
    </message>
    <message>
        <source>Match the file to %1</source>
        <translation>Datei auf %1 abbilden</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Zugeordnete Spalten</translation>
    </message>
    <message>
        <source>Table&apos;s column</source>
        <translation>Tabellenspalte</translation>
    </message>
    <message>
        <source>In the table</source>
        <translation>In der Tabelle</translation>
    </message>
    <message>
        <source>Filled from</source>
        <translation>Gefüllt aus</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>In der Datei</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Use these matches</source>
        <translation>So zuordnen</translation>
    </message>
    <message>
        <source>Check where each column of the table gets its values. Its type and the key are taken from the table.</source>
        <translation>Prüfen Sie, woher jede Spalte der Tabelle ihre Werte erhält. Ihr Typ und der Schlüssel werden aus der Tabelle übernommen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Comparing the file with the table…</source>
        <translation>Datei wird mit der Tabelle verglichen…</translation>
    </message>
    <message>
        <source>key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>required</source>
        <translation>erforderlich</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Fill %1 from</source>
        <translation>%1 füllen aus</translation>
    </message>
    <message>
        <source>(leave it alone)</source>
        <translation>(nicht füllen)</translation>
    </message>
    <message>
        <source>The database computes it</source>
        <translation>Von der Datenbank berechnet</translation>
    </message>
    <message>
        <source>Its type cannot be loaded</source>
        <translation>Typ nicht ladbar</translation>
    </message>
    <message>
        <source>Looked up in %1 by %2</source>
        <translation>In %1 über %2 nachgeschlagen</translation>
    </message>
    <message>
        <source>Same name</source>
        <translation>Gleicher Name</translation>
    </message>
    <message>
        <source>Similar name</source>
        <translation>Ähnlicher Name</translation>
    </message>
    <message>
        <source>%1% of its values are there</source>
        <translation>%1 % der Werte sind vorhanden</translation>
    </message>
    <message>
        <source>The only one of this type</source>
        <translation>Die einzige dieses Typs</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>Ihre Wahl</translation>
    </message>
    <message>
        <source>Nothing is matched yet. Choose a header for each column that the file fills.</source>
        <translation>Noch ist nichts zugeordnet. Wählen Sie einen Spaltenkopf für jede Spalte, die die Datei füllt.</translation>
    </message>
    <message>
        <source>Columns matched: %1 of %2</source>
        <translation>Zugeordnete Spalten: %1 von %2</translation>
    </message>
    <message>
        <source>Keep the rows that the file lacks</source>
        <translation>Zeilen behalten, die in der Datei fehlen</translation>
    </message>
    <message>
        <source>the table&apos;s own id</source>
        <translation>eigene ID der Tabelle</translation>
    </message>
    <message>
        <source>(not in this file)</source>
        <translation>(nicht in dieser Datei)</translation>
    </message>
    <message>
        <source>Each load deletes the rows that the file lacks, in this import&apos;s part of the table.</source>
        <translation>Jeder Ladelauf löscht im Tabellenteil dieses Imports die Zeilen, die in der Datei fehlen.</translation>
    </message>
    <message>
        <source>Each load deletes the table&apos;s rows that the file lacks, also those that it has now.</source>
        <translation>Jeder Ladelauf löscht die Tabellenzeilen, die in der Datei fehlen, auch die schon jetzt vorhandenen.</translation>
    </message>
    <message>
        <source>The mode becomes Upsert, which adds and changes rows, and deletes none.</source>
        <translation>Der Modus wird zu Upsert: Er fügt Zeilen hinzu und ändert sie, löscht aber keine.</translation>
    </message>
    <message>
        <source>The mode becomes Append, which adds every row of each file.</source>
        <translation>Der Modus wird zu Append: Er fügt jede Zeile jeder Datei hinzu.</translation>
    </message>
</context>
<context>
    <name>studio::MendDialog</name>
    <message>
        <source>Edit bad rows</source>
        <translation>Fehlerhafte Zeilen bearbeiten</translation>
    </message>
    <message>
        <source>Rows to edit</source>
        <translation>Zu bearbeitende Zeilen</translation>
    </message>
    <message>
        <source>Load these rows</source>
        <translation>Diese Zeilen laden</translation>
    </message>
    <message>
        <source>The supplier&apos;s next file wins over this edit.</source>
        <translation>Die nächste Datei des Lieferanten hat Vorrang vor dieser Änderung.</translation>
    </message>
    <message>
        <source>Only these rows are loaded, and nothing is deleted. Ask the supplier to correct them too.</source>
        <translation>Nur diese Zeilen werden geladen, nichts wird gelöscht. Bitten Sie den Lieferanten, sie ebenfalls zu korrigieren.</translation>
    </message>
    <message>
        <source>The rows were not loaded.</source>
        <translation>Die Zeilen wurden nicht geladen.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>(one too many)</source>
        <translation>(überzählig)</translation>
    </message>
    <message>
        <source>Line %1 still has more fields than the header. Move its values to their columns, and empty the rest.</source>
        <translation>Zeile %1 hat noch immer mehr Felder als die Kopfzeile. Verschieben Sie die Werte in ihre Spalten und leeren Sie den Rest.</translation>
    </message>
    <message>
        <source>If this load is not the latest applied one, the rows wait for your approval.</source>
        <translation>Ist dies nicht der zuletzt übernommene Ladelauf, warten die Zeilen auf Ihre Freigabe.</translation>
    </message>
</context>
<context>
    <name>studio::NeedList</name>
    <message>
        <source>What needs you</source>
        <translation>Handlungsbedarf</translation>
    </message>
    <message>
        <source>Define…</source>
        <translation>Definieren…</translation>
    </message>
    <message>
        <source>Invalid: %1</source>
        <translation>Ungültig: %1</translation>
    </message>
    <message>
        <source>Late: %1</source>
        <translation>Überfällig: %1</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Refuse…</source>
        <translation>Ablehnen…</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Fetch now</source>
        <translation>Jetzt abholen</translation>
    </message>
    <message>
        <source>The import did not run.</source>
        <translation>Der Import wurde nicht ausgeführt.</translation>
    </message>
    <message>
        <source>Load %1 of %2 failed.</source>
        <translation>Ladelauf %1 von %2 ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Load %1 of %2 was never applied.</source>
        <translation>Ladelauf %1 von %2 wurde nie übernommen.</translation>
    </message>
    <message>
        <source>Later loads have been applied since.</source>
        <translation>Seitdem wurden spätere Ladeläufe übernommen.</translation>
    </message>
    <message>
        <source>Rerun…</source>
        <translation>Wiederholen…</translation>
    </message>
    <message>
        <source>Still to do for load %2: %1.</source>
        <translation>Für Ladelauf %2 steht noch aus: %1.</translation>
    </message>
    <message>
        <source>Later loads that wait for the same: %1.</source>
        <translation>Spätere Ladeläufe, die auf dasselbe warten: %1.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>It still cannot be done.</source>
        <translation>Es ist weiterhin nicht möglich.</translation>
    </message>
    <message>
        <source>Give up…</source>
        <translation>Aufgeben…</translation>
    </message>
    <message>
        <source>Give this up for load %1?</source>
        <translation>Dies für Ladelauf %1 aufgeben?</translation>
    </message>
    <message>
        <source>%1. It will not be tried again.</source>
        <translation>%1. Es wird nicht erneut versucht.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>It was not given up.</source>
        <translation>Es wurde nicht aufgegeben.</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>Benachrichtigungen</translation>
    </message>
    <message>
        <source>Allow…</source>
        <translation>Erlauben…</translation>
    </message>
    <message>
        <source>Only the seat %1 has its database file.</source>
        <translation>Die Datenbankdatei liegt nur am Arbeitsplatz %1.</translation>
    </message>
</context>
<context>
    <name>studio::NoticesDialog</name>
    <message>
        <source>nobody yet</source>
        <translation>noch niemand</translation>
    </message>
    <message>
        <source>Remove the rule</source>
        <translation>Regel entfernen</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>Benachrichtigungen</translation>
    </message>
    <message>
        <source>Mail server and rules</source>
        <translation>Mailserver und Regeln</translation>
    </message>
    <message>
        <source>New rule</source>
        <translation>Neue Regel</translation>
    </message>
    <message>
        <source>Send a trial</source>
        <translation>Test senden</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The notices cannot be read.</source>
        <translation>Die Benachrichtigungen können nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Notices that are still to be sent: %1</source>
        <translation>Noch zu sendende Benachrichtigungen: %1</translation>
    </message>
    <message>
        <source>Mail server</source>
        <translation>Mailserver</translation>
    </message>
    <message>
        <source>Not set up</source>
        <translation>Nicht eingerichtet</translation>
    </message>
    <message>
        <source>Rule %1: %2</source>
        <translation>Regel %1: %2</translation>
    </message>
    <message>
        <source>Fill this in, and then say who hears of what with New rule.</source>
        <translation>Füllen Sie dies aus und legen Sie dann mit „Neue Regel“ fest, wer was erfährt.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>As in the keychain</source>
        <translation>Wie im Schlüsselbund</translation>
    </message>
    <message>
        <source>Save puts it in the system&apos;s keychain, and never in a file. Gmail, iCloud and Yahoo need an app password.</source>
        <translation>„Speichern“ legt es im Schlüsselbund des Systems ab, nie in einer Datei. Gmail, iCloud und Yahoo erfordern ein App-Passwort.</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Regel %1</translation>
    </message>
    <message>
        <source>It can send a mail, post to a chat&apos;s webhook, or both.</source>
        <translation>Sie kann eine E-Mail senden, an den Webhook eines Chats schreiben oder beides.</translation>
    </message>
    <message>
        <source>Discard your edits?</source>
        <translation>Änderungen verwerfen?</translation>
    </message>
    <message>
        <source>They have not been saved.</source>
        <translation>Sie wurden nicht gespeichert.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Wird gesendet…</translation>
    </message>
    <message>
        <source>No trial was sent.</source>
        <translation>Es wurde kein Test gesendet.</translation>
    </message>
    <message>
        <source>The trial was delivered.</source>
        <translation>Der Test wurde zugestellt.</translation>
    </message>
    <message>
        <source>The trial did not reach everybody.</source>
        <translation>Der Test hat nicht alle erreicht.</translation>
    </message>
    <message>
        <source>The notices were not saved.</source>
        <translation>Die Benachrichtigungen wurden nicht gespeichert.</translation>
    </message>
    <message>
        <source>This system has no keychain, so the password must come from a variable.</source>
        <translation>Dieses System hat keinen Schlüsselbund, daher muss das Passwort aus einer Variablen kommen.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Gespeichert.</translation>
    </message>
    <message>
        <source>The password that you typed was not kept. Notices take it from the variable.</source>
        <translation>Das eingegebene Passwort wurde nicht gespeichert. Benachrichtigungen verwenden das aus der Variablen.</translation>
    </message>
    <message>
        <source>“%1” is required.</source>
        <translation>„%1“ ist erforderlich.</translation>
    </message>
</context>
<context>
    <name>studio::OverviewPage</name>
    <message>
        <source>paused</source>
        <translation>pausiert</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>You see its rows at once, with the format, types and key filled in.
Each run then keeps a database table equal to the latest file.</source>
        <translation>Sie sehen sofort ihre Zeilen; Format, Typen und Schlüssel sind schon ausgefüllt.
Jeder Lauf hält dann eine Datenbanktabelle auf dem Stand der neuesten Datei.</translation>
    </message>
    <message>
        <source>Drop a supplier&apos;s file here</source>
        <translation>Lieferantendatei hier ablegen</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>The workspace cannot be read.</source>
        <translation>Der Arbeitsbereich kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Nothing needs you.</source>
        <translation>Kein Handlungsbedarf.</translation>
    </message>
    <message>
        <source>1 import needs you.</source>
        <translation>Handlungsbedarf bei 1 Import.</translation>
    </message>
    <message>
        <source>%1 imports need you.</source>
        <translation>Handlungsbedarf bei %1 Importen.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Last load</source>
        <translation>Letzter Ladelauf</translation>
    </message>
    <message>
        <source>Next run</source>
        <translation>Nächster Lauf</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Schedules go on when this window is closed: the service is running.</source>
        <translation>Zeitpläne laufen auch bei geschlossenem Fenster weiter: Der Dienst ist aktiv.</translation>
    </message>
    <message>
        <source>Imports at a glance</source>
        <translation>Importe auf einen Blick</translation>
    </message>
    <message>
        <source>All imports</source>
        <translation>Alle Importe</translation>
    </message>
    <message>
        <source>Last %1 loads</source>
        <translation>Letzte %1 Ladeläufe</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Schedules run only while Import Studio does. When you close this window, it offers to keep running in the background.</source>
        <translation>Zeitpläne laufen nur, solange Import Studio läuft. Beim Schließen dieses Fensters bietet es an, im Hintergrund weiterzulaufen.</translation>
    </message>
    <message>
        <source>Fetch from a server…</source>
        <translation>Vom Server abholen…</translation>
    </message>
    <message>
        <source>The notices need you.</source>
        <translation>Handlungsbedarf bei den Benachrichtigungen.</translation>
    </message>
    <message>
        <source>Not known while the store is away.</source>
        <translation>Unbekannt, solange der Team-Speicher nicht erreichbar ist.</translation>
    </message>
</context>
<context>
    <name>studio::PastDialog</name>
    <message>
        <source>Earlier load</source>
        <translation>Früherer Ladelauf</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Ladelauf</translation>
    </message>
    <message>
        <source>%1 as it was</source>
        <translation>Früherer Stand von %1</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Rows after the load</source>
        <translation>Zeilen nach dem Ladelauf</translation>
    </message>
    <message>
        <source>Net changes of %1</source>
        <translation>Nettoänderungen von %1</translation>
    </message>
    <message>
        <source>From after</source>
        <translation>Vom Stand nach</translation>
    </message>
    <message>
        <source>to after</source>
        <translation>zum Stand nach</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Load %1 · %2</source>
        <translation>Ladelauf %1 · %2</translation>
    </message>
    <message>
        <source>No load of this table is applied, so it has no past yet.</source>
        <translation>Kein Ladelauf dieser Tabelle ist übernommen, daher hat sie noch keinen früheren Stand.</translation>
    </message>
    <message>
        <source>Choose two different loads.</source>
        <translation>Wählen Sie zwei verschiedene Ladeläufe.</translation>
    </message>
    <message>
        <source>Reading the loads…</source>
        <translation>Ladeläufe werden gelesen…</translation>
    </message>
    <message>
        <source>Rows: %1. The columns are those that this load filled.</source>
        <translation>Zeilen: %1. Gezeigt werden die Spalten, die dieser Ladelauf gefüllt hat.</translation>
    </message>
    <message>
        <source>The table was empty.</source>
        <translation>Die Tabelle war leer.</translation>
    </message>
    <message>
        <source>Old values are those after load %1, new ones after load %2.</source>
        <translation>Alte Werte sind die nach Ladelauf %1, neue die nach Ladelauf %2.</translation>
    </message>
</context>
<context>
    <name>studio::PreviewMenus</name>
    <message>
        <source>Show the lookups</source>
        <translation>Zuordnungen anzeigen</translation>
    </message>
    <message>
        <source>The cure does not fit any more.</source>
        <translation>Die Korrektur passt nicht mehr.</translation>
    </message>
    <message>
        <source>Load as a column</source>
        <translation>Als Spalte laden</translation>
    </message>
    <message>
        <source>Part of the key</source>
        <translation>Teil des Schlüssels</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>New rule…</source>
        <translation>Neue Regel…</translation>
    </message>
    <message>
        <source>Replace values…</source>
        <translation>Werte ersetzen…</translation>
    </message>
    <message>
        <source>This column&apos;s values go through a lookup.</source>
        <translation>Die Werte dieser Spalte durchlaufen eine Zuordnung.</translation>
    </message>
    <message>
        <source>It serves other columns too, or comes from elsewhere, so replace them there.</source>
        <translation>Sie dient auch anderen Spalten oder stammt von anderswo; ersetzen Sie die Werte daher dort.</translation>
    </message>
    <message>
        <source>Show the column</source>
        <translation>Spalte anzeigen</translation>
    </message>
    <message>
        <source>Do not load this column</source>
        <translation>Diese Spalte nicht laden</translation>
    </message>
    <message>
        <source>The column&apos;s settings</source>
        <translation>Einstellungen der Spalte</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation>Nach unten ausfüllen</translation>
    </message>
    <message>
        <source>Unpivot…</source>
        <translation>Entpivotieren…</translation>
    </message>
</context>
<context>
    <name>studio::PreviewPane</name>
    <message>
        <source>Raw text</source>
        <translation>Rohtext</translation>
    </message>
    <message>
        <source>Show the file&apos;s text beside its rows</source>
        <translation>Den Text der Datei neben ihren Zeilen anzeigen</translation>
    </message>
    <message>
        <source>Previous problem (Shift+F8)</source>
        <translation>Vorheriges Problem (Umschalt+F8)</translation>
    </message>
    <message>
        <source>Next problem (F8)</source>
        <translation>Nächstes Problem (F8)</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>The fields as the file has them</source>
        <translation>Die Felder, wie sie in der Datei stehen</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>The columns as the table would get them</source>
        <translation>Die Spalten, wie die Tabelle sie erhalten würde</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>The file has a header, and no rows.</source>
        <translation>Die Datei hat eine Kopfzeile, aber keine Datenzeilen.</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 Zeilen</translation>
    </message>
    <message>
        <source>%1 rows so far (%2%)</source>
        <translation>bisher %1 Zeilen (%2 %)</translation>
    </message>
    <message>
        <source>%1 bad</source>
        <translation>%1 fehlerhaft</translation>
    </message>
    <message>
        <source>%1 warned</source>
        <translation>%1 mit Warnung</translation>
    </message>
    <message>
        <source>%1 filtered</source>
        <translation>%1 gefiltert</translation>
    </message>
    <message>
        <source>shown without the rules</source>
        <translation>ohne die Regeln angezeigt</translation>
    </message>
    <message>
        <source>updating…</source>
        <translation>wird aktualisiert…</translation>
    </message>
    <message>
        <source>No problems in the next %1 rows</source>
        <translation>Keine Probleme in den nächsten %1 Zeilen</translation>
    </message>
    <message>
        <source>1 problem in the next %1 rows</source>
        <translation>1 Problem in den nächsten %1 Zeilen</translation>
    </message>
    <message>
        <source>%1 problems in the next %2 rows</source>
        <translation>%1 Probleme in den nächsten %2 Zeilen</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>field %1, under “%2”, reads “%3”</source>
        <translation>Feld %1 unter „%2“ enthält „%3“</translation>
    </message>
    <message>
        <source>without an unfinished rule</source>
        <translation>ohne eine unfertige Regel</translation>
    </message>
    <message>
        <source>Click a header to set its type, key or name. Right-click a cell to replace or cure it.</source>
        <translation>Klick auf einen Spaltenkopf: Typ, Schlüssel oder Name festlegen. Rechtsklick auf eine Zelle: ersetzen oder korrigieren.</translation>
    </message>
    <message>
        <source>right-click for a cure</source>
        <translation>Rechtsklick zum Korrigieren</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 Zeile</translation>
    </message>
    <message>
        <source>No problem in the next row</source>
        <translation>Kein Problem in der nächsten Zeile</translation>
    </message>
    <message>
        <source>A problem in the next row</source>
        <translation>Ein Problem in der nächsten Zeile</translation>
    </message>
</context>
<context>
    <name>studio::ProblemBrowser</name>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>load %1</source>
        <translation>Ladelauf %1</translation>
    </message>
    <message>
        <source>Bad rows</source>
        <translation>Fehlerhafte Zeilen</translation>
    </message>
    <message>
        <source>Warn rows</source>
        <translation>Zeilen mit Warnung</translation>
    </message>
    <message>
        <source>SQL filter</source>
        <translation>SQL-Filter</translation>
    </message>
    <message>
        <source>New or known</source>
        <translation>Neu oder bekannt</translation>
    </message>
    <message>
        <source>New and known</source>
        <translation>Neue und bekannte</translation>
    </message>
    <message>
        <source>Only new</source>
        <translation>Nur neue</translation>
    </message>
    <message>
        <source>Only known</source>
        <translation>Nur bekannte</translation>
    </message>
    <message>
        <source>No row was rejected.</source>
        <translation>Keine Zeile wurde abgewiesen.</translation>
    </message>
    <message>
        <source>No row was warned of.</source>
        <translation>Keine Zeile hat eine Warnung.</translation>
    </message>
    <message>
        <source>Any cause</source>
        <translation>Beliebige Ursache</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>The rows cannot be edited.</source>
        <translation>Die Zeilen können nicht bearbeitet werden.</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>Ursachen</translation>
    </message>
    <message>
        <source>The changes were not accepted.</source>
        <translation>Die Änderungen wurden nicht akzeptiert.</translation>
    </message>
    <message>
        <source>mended in load %1</source>
        <translation>in Ladelauf %1 korrigiert</translation>
    </message>
    <message>
        <source>All of these rows have been mended since.</source>
        <translation>Alle diese Zeilen wurden inzwischen korrigiert.</translation>
    </message>
    <message>
        <source>Show mended (%1)</source>
        <translation>Korrigierte zeigen (%1)</translation>
    </message>
    <message>
        <source>Send to supplier…</source>
        <translation>An Lieferanten senden…</translation>
    </message>
    <message>
        <source>A condition over line, row_key, column_name, reason, cause and data, which holds the source row as JSON by header. For example: data -&gt;&gt; &apos;Price&apos; LIKE &apos;%,%&apos;</source>
        <translation>Eine Bedingung über line, row_key, column_name, reason, cause und data, das die Quellzeile als JSON nach Spaltenkopf enthält. Zum Beispiel: data -&gt;&gt; &apos;Price&apos; LIKE &apos;%,%&apos;</translation>
    </message>
</context>
<context>
    <name>studio::ProgressStrip</name>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Progress of %1</source>
        <translation>Fortschritt von %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1 rows/s</source>
        <translation>%1 Zeilen/s</translation>
    </message>
</context>
<context>
    <name>studio::QueryLine</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Going through the rows…</source>
        <translation>Zeilen werden durchsucht…</translation>
    </message>
    <message>
        <source>Remove the filter: %1</source>
        <translation>Filter entfernen: %1</translation>
    </message>
    <message>
        <source>Rows that match: %1</source>
        <translation>Passende Zeilen: %1</translation>
    </message>
</context>
<context>
    <name>studio::RawText</name>
    <message>
        <source>The file&apos;s text</source>
        <translation>Text der Datei</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>This file has no text to show.</source>
        <translation>Diese Datei hat keinen anzeigbaren Text.</translation>
    </message>
</context>
<context>
    <name>studio::ReferencePicker</name>
    <message>
        <source>Refers to</source>
        <translation>Verweist auf</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>%1, through %2</source>
        <translation>%1, über %2</translation>
    </message>
    <message>
        <source>A table that I name</source>
        <translation>Eine Tabelle meiner Wahl</translation>
    </message>
    <message>
        <source>Another table</source>
        <translation>Eine andere Tabelle</translation>
    </message>
</context>
<context>
    <name>studio::Rights</name>
    <message>
        <source>This must wait until the team&apos;s store answers.</source>
        <translation>Dies muss warten, bis der Team-Speicher antwortet.</translation>
    </message>
</context>
<context>
    <name>studio::RowGrid</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>No row matches. Clear the search or the filter.</source>
        <translation>Keine Zeile passt. Leeren Sie die Suche oder den Filter.</translation>
    </message>
    <message>
        <source>The filter does not work: %1</source>
        <translation>Der Filter funktioniert nicht: %1</translation>
    </message>
    <message>
        <source>Filter…</source>
        <translation>Filtern…</translation>
    </message>
    <message>
        <source>Sort ascending</source>
        <translation>Aufsteigend sortieren</translation>
    </message>
    <message>
        <source>Sort descending</source>
        <translation>Absteigend sortieren</translation>
    </message>
    <message>
        <source>Original order</source>
        <translation>Ursprüngliche Reihenfolge</translation>
    </message>
    <message>
        <source>Filter by this column…</source>
        <translation>Nach dieser Spalte filtern…</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>Nach dieser Spalte sortieren</translation>
    </message>
    <message>
        <source>History of this row</source>
        <translation>Verlauf dieser Zeile</translation>
    </message>
</context>
<context>
    <name>studio::RowTable</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Nothing was copied.</source>
        <translation>Es wurde nichts kopiert.</translation>
    </message>
    <message>
        <source>The clipboard takes up to %1 rows. Export them instead.</source>
        <translation>Die Zwischenablage fasst bis zu %1 Zeilen. Exportieren Sie sie stattdessen.</translation>
    </message>
</context>
<context>
    <name>studio::RuleDialog</name>
    <message>
        <source>be filled in</source>
        <translation>ausgefüllt sein</translation>
    </message>
    <message>
        <source>be in a range</source>
        <translation>in einem Bereich liegen</translation>
    </message>
    <message>
        <source>be one of a list</source>
        <translation>in einer Liste stehen</translation>
    </message>
    <message>
        <source>look like a pattern</source>
        <translation>einem Muster entsprechen</translation>
    </message>
    <message>
        <source>match a regular expression</source>
        <translation>zu einem regulären Ausdruck passen</translation>
    </message>
    <message>
        <source>have a length</source>
        <translation>eine bestimmte Länge haben</translation>
    </message>
    <message>
        <source>be a GTIN (EAN, UPC)</source>
        <translation>eine GTIN sein (EAN, UPC)</translation>
    </message>
    <message>
        <source>be an IBAN</source>
        <translation>eine IBAN sein</translation>
    </message>
    <message>
        <source>compare with another column</source>
        <translation>zu einer anderen Spalte passen</translation>
    </message>
    <message>
        <source>Both ends count as inside. Leave one empty for no limit.</source>
        <translation>Beide Grenzen zählen dazu. Eine leere Grenze bedeutet unbegrenzt.</translation>
    </message>
    <message>
        <source>The day counts, and not the time.</source>
        <translation>Es zählt der Tag, nicht die Uhrzeit.</translation>
    </message>
    <message>
        <source>In characters. Leave one end empty for no limit.</source>
        <translation>In Zeichen. Eine leere Grenze bedeutet unbegrenzt.</translation>
    </message>
    <message>
        <source>One on each line. Letter case counts.</source>
        <translation>Einer pro Zeile. Groß- und Kleinschreibung zählt.</translation>
    </message>
    <message>
        <source>A is a letter, 9 a digit, ? any character and * any text. All else stands for itself: AA-9999 fits KW-1008.</source>
        <translation>A ist ein Buchstabe, 9 eine Ziffer, ? ein beliebiges Zeichen und * beliebiger Text. Alles andere steht für sich selbst: AA-9999 passt zu KW-1008.</translation>
    </message>
    <message>
        <source>The whole value must match.</source>
        <translation>Der ganze Wert muss passen.</translation>
    </message>
    <message>
        <source>8, 12, 13 or 14 digits, the last of which checks the others.</source>
        <translation>8, 12, 13 oder 14 Ziffern; die letzte ist die Prüfziffer.</translation>
    </message>
    <message>
        <source>Its check digits must be right. Spaces and letter case do not count.</source>
        <translation>Die Prüfziffern müssen stimmen. Leerzeichen sowie Groß- und Kleinschreibung zählen nicht.</translation>
    </message>
    <message>
        <source>A row fails if either value is empty.</source>
        <translation>Ist einer der Werte leer, besteht die Zeile nicht.</translation>
    </message>
    <message>
        <source>A row passes if either value is empty.</source>
        <translation>Ist einer der Werte leer, besteht die Zeile.</translation>
    </message>
    <message>
        <source>An empty value fails.</source>
        <translation>Ein leerer Wert besteht nicht.</translation>
    </message>
    <message>
        <source>An empty value passes.</source>
        <translation>Ein leerer Wert besteht.</translation>
    </message>
    <message>
        <source>None of the sample&apos;s %1 rows fails.</source>
        <translation>Alle %1 Zeilen der Beispieldatei bestehen.</translation>
    </message>
    <message>
        <source>%1 of the sample&apos;s %2 rows fails, on line %3</source>
        <translation>%1 von %2 Zeilen der Beispieldatei besteht nicht: Zeile %3</translation>
    </message>
    <message>
        <source>%1 of the sample&apos;s %2 rows fail, on lines %3</source>
        <translation>%1 von %2 Zeilen der Beispieldatei bestehen nicht: Zeilen %3</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Must</source>
        <translation>Muss</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Other column</source>
        <translation>Andere Spalte</translation>
    </message>
    <message>
        <source>Let it fail</source>
        <translation>Nicht zulassen</translation>
    </message>
    <message>
        <source>A row that fails</source>
        <translation>Bei Verstoß</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>Add the rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>New rule</source>
        <translation>Neue Regel</translation>
    </message>
    <message>
        <source>is bad, and is not loaded</source>
        <translation>Zeile ist fehlerhaft und wird nicht geladen</translation>
    </message>
    <message>
        <source>is reported, and still loaded</source>
        <translation>Zeile wird gemeldet und trotzdem geladen</translation>
    </message>
    <message>
        <source>is left out, and deleted if the table has it</source>
        <translation>Zeile wird ausgelassen und ggf. aus der Tabelle gelöscht</translation>
    </message>
    <message>
        <source>is left out</source>
        <translation>Zeile wird ausgelassen</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>It must be</source>
        <translation>Muss sein</translation>
    </message>
    <message>
        <source>If it is empty</source>
        <translation>Falls leer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>None is told. The rule becomes a filter on the Steps page.</source>
        <translation>Keiner wird gemeldet. Die Regel wird zu einem Filter auf der Seite „Schritte“.</translation>
    </message>
    <message>
        <source>There is no sample to try the rule on.</source>
        <translation>Es gibt keine Beispieldatei, um die Regel zu testen.</translation>
    </message>
    <message>
        <source>Counting the sample&apos;s rows that fail…</source>
        <translation>Verstöße in der Beispieldatei werden gezählt…</translation>
    </message>
    <message>
        <source>The rows cannot be counted.</source>
        <translation>Die Zeilen können nicht gezählt werden.</translation>
    </message>
</context>
<context>
    <name>studio::Ruler</name>
    <message>
        <source>Ruler</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Move with the arrow keys, and press Space where a field starts.</source>
        <translation>Navigieren Sie mit den Pfeiltasten und drücken Sie die Leertaste, wo ein Feld beginnt.</translation>
    </message>
</context>
<context>
    <name>studio::RunDialog</name>
    <message>
        <source>The oldest file that waits in %1</source>
        <translation>Die älteste Datei, die in %1 wartet</translation>
    </message>
    <message>
        <source>These files, which stay where they are:</source>
        <translation>Diese Dateien, die an ihrem Ort bleiben:</translation>
    </message>
    <message>
        <source>This file, which stays where it is:</source>
        <translation>Diese Datei, die an ihrem Ort bleibt:</translation>
    </message>
    <message>
        <source>Dry run of %1</source>
        <translation>Probelauf von %1</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>%1 ausführen</translation>
    </message>
    <message>
        <source>File for %1</source>
        <translation>Datei für %1</translation>
    </message>
    <message>
        <source>Drop a file here, or choose one</source>
        <translation>Datei hier ablegen oder wählen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Choose the file to load</source>
        <translation>Zu ladende Datei wählen</translation>
    </message>
    <message>
        <source>Evaluate every row, and repair edits made to the table from outside</source>
        <translation>Jede Zeile auswerten und externe Änderungen an der Tabelle korrigieren</translation>
    </message>
    <message>
        <source>Delete nothing</source>
        <translation>Nichts löschen</translation>
    </message>
    <message>
        <source>Stage only, and let me decide</source>
        <translation>Nur bereitstellen und mich entscheiden lassen</translation>
    </message>
    <message>
        <source>Dry run</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Make a new import instead…</source>
        <translation>Stattdessen neuen Import anlegen…</translation>
    </message>
    <message>
        <source>What to load</source>
        <translation>Was geladen wird</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Wie</translation>
    </message>
    <message>
        <source>%1 parts: %2</source>
        <translation>%1 Teile: %2</translation>
    </message>
    <message>
        <source>All parts that wait in %1</source>
        <translation>Alle Teile, die in %1 warten</translation>
    </message>
    <message>
        <source>Drop all the parts here, or choose them</source>
        <translation>Alle Teile hier ablegen oder auswählen</translation>
    </message>
    <message>
        <source>Choose the parts to load</source>
        <translation>Zu ladende Teile wählen</translation>
    </message>
    <message>
        <source>Fetch what is new on the server, and take all parts</source>
        <translation>Neues vom Server abholen und alle Teile nehmen</translation>
    </message>
    <message>
        <source>Fetch what is new on the server, and take the oldest file</source>
        <translation>Neues vom Server abholen und die älteste Datei nehmen</translation>
    </message>
</context>
<context>
    <name>studio::RunningLoads</name>
    <message>
        <source>This import is running. Wait for it, or cancel it.</source>
        <translation>Dieser Import läuft gerade. Warten Sie auf ihn oder brechen Sie ihn ab.</translation>
    </message>
</context>
<context>
    <name>studio::SampleProposer</name>
    <message>
        <source>Make %1 a number</source>
        <translation>%1 als Zahl lesen</translation>
    </message>
    <message>
        <source>Make %1 a date</source>
        <translation>%1 als Datum lesen</translation>
    </message>
</context>
<context>
    <name>studio::SeatTable</name>
    <message>
        <source>Seats that run schedules</source>
        <translation>Arbeitsplätze, die Zeitpläne ausführen</translation>
    </message>
    <message>
        <source>No seat runs schedules just now.</source>
        <translation>Zurzeit führt kein Arbeitsplatz Zeitpläne aus.</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Dienst</translation>
    </message>
    <message>
        <source>This window</source>
        <translation>Dieses Fenster</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Last seen %1</source>
        <translation>Zuletzt gesehen: %1</translation>
    </message>
    <message>
        <source>Waiting for work</source>
        <translation>Wartet auf Arbeit</translation>
    </message>
    <message>
        <source>Running %1</source>
        <translation>Führt %1 aus</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Getrennt</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Arbeitsplatz</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Doing</source>
        <translation>Tätigkeit</translation>
    </message>
</context>
<context>
    <name>studio::ServerFilesDialog</name>
    <message>
        <source>The folder above</source>
        <translation>Übergeordneter Ordner</translation>
    </message>
    <message>
        <source>Files on the server</source>
        <translation>Dateien auf dem Server</translation>
    </message>
    <message>
        <source>Use as the sample</source>
        <translation>Als Beispiel verwenden</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindung wird hergestellt…</translation>
    </message>
    <message>
        <source>Close this, and check the server&apos;s settings.</source>
        <translation>Schließen Sie diesen Dialog und prüfen Sie die Einstellungen des Servers.</translation>
    </message>
    <message>
        <source>The files cannot be listed.</source>
        <translation>Die Dateien können nicht aufgelistet werden.</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>There is no file here.</source>
        <translation>Hier gibt es keine Datei.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Fits the pattern</source>
        <translation>Passt zum Muster</translation>
    </message>
    <message>
        <source>The file was not fetched.</source>
        <translation>Die Datei wurde nicht abgeholt.</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Ordner öffnen</translation>
    </message>
</context>
<context>
    <name>studio::ServerSettings</name>
    <message>
        <source>Files come from</source>
        <translation>Herkunft der Dateien</translation>
    </message>
    <message>
        <source>A folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>From a server, a run first fetches what is new into the folder.</source>
        <translation>Von einem Server holt ein Lauf zuerst die neuen Dateien in den Ordner.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>In the keychain</source>
        <translation>Im Schlüsselbund</translation>
    </message>
    <message>
        <source>Test the connection</source>
        <translation>Verbindung testen</translation>
    </message>
    <message>
        <source>Browse the server…</source>
        <translation>Server durchsuchen…</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindung wird hergestellt…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The connection works.</source>
        <translation>Die Verbindung funktioniert.</translation>
    </message>
    <message>
        <source>Files there: %1. Of those, matching %2: %3.</source>
        <translation>Dateien dort: %1. Davon passend zu %2: %3.</translation>
    </message>
    <message>
        <source>The connection does not work.</source>
        <translation>Die Verbindung funktioniert nicht.</translation>
    </message>
    <message>
        <source>Its fingerprint is %1
Trust it only if its owner confirms that. No password has been sent.</source>
        <translation>Sein Fingerabdruck lautet %1
Vertrauen Sie ihm nur, wenn sein Betreiber das bestätigt. Es wurde kein Passwort gesendet.</translation>
    </message>
    <message>
        <source>The server&apos;s key has changed. Somebody may be posing as it.</source>
        <translation>Der Schlüssel des Servers hat sich geändert. Möglicherweise gibt sich jemand als dieser Server aus.</translation>
    </message>
    <message>
        <source>This server is not known yet.</source>
        <translation>Dieser Server ist noch unbekannt.</translation>
    </message>
    <message>
        <source>Trust this server</source>
        <translation>Diesem Server vertrauen</translation>
    </message>
    <message>
        <source>The access key.</source>
        <translation>Der Zugriffsschlüssel.</translation>
    </message>
    <message>
        <source>Only if the link asks for a login.</source>
        <translation>Nur wenn der Link eine Anmeldung verlangt.</translation>
    </message>
    <message>
        <source>The account on the server.</source>
        <translation>Das Konto auf dem Server.</translation>
    </message>
    <message>
        <source>The secret key. Save puts it in the system&apos;s keychain.</source>
        <translation>Der geheime Schlüssel. „Speichern“ legt ihn im Schlüsselbund des Systems ab.</translation>
    </message>
    <message>
        <source>Save puts it in the system&apos;s keychain.</source>
        <translation>„Speichern“ legt es im Schlüsselbund des Systems ab.</translation>
    </message>
</context>
<context>
    <name>studio::SettingSearch</name>
    <message>
        <source>Find a setting</source>
        <translation>Einstellung suchen</translation>
    </message>
    <message>
        <source>Find a setting (Ctrl+F)</source>
        <translation>Einstellung suchen (Strg+F)</translation>
    </message>
    <message>
        <source>No setting has these words</source>
        <translation>Keine passende Einstellung</translation>
    </message>
</context>
<context>
    <name>studio::ShareDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Share with a team</source>
        <translation>Mit einem Team teilen</translation>
    </message>
    <message>
        <source>Keep it in</source>
        <translation>Speichern in</translation>
    </message>
    <message>
        <source>Connections…</source>
        <translation>Verbindungen…</translation>
    </message>
    <message>
        <source>The imports, their history and their archived files are copied into a PostgreSQL database. Everyone who joins then sees the same, and their machines share the schedules. The files in this folder stay as they are.</source>
        <translation>Die Importe, ihr Verlauf und ihre archivierten Dateien werden in eine PostgreSQL-Datenbank kopiert. Alle, die beitreten, sehen dann dasselbe, und ihre Rechner teilen sich die Zeitpläne. Die Dateien in diesem Ordner bleiben unverändert.</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>The connections cannot be read.</source>
        <translation>Die Verbindungen können nicht gelesen werden.</translation>
    </message>
    <message>
        <source>First add a connection to a PostgreSQL database.</source>
        <translation>Fügen Sie zuerst eine Verbindung zu einer PostgreSQL-Datenbank hinzu.</translation>
    </message>
    <message>
        <source>Copying and checking…</source>
        <translation>Wird kopiert und geprüft…</translation>
    </message>
    <message>
        <source>Nothing is loaded meanwhile.</source>
        <translation>Währenddessen wird nichts geladen.</translation>
    </message>
    <message>
        <source>The workspace was not shared.</source>
        <translation>Der Arbeitsbereich wurde nicht geteilt.</translation>
    </message>
    <message>
        <source>Imports: %1. Loads: %2. Give your colleagues the file %3, which has no password, to join the team with.</source>
        <translation>Importe: %1. Ladeläufe: %2. Geben Sie Ihren Kollegen zum Beitreten die Datei %3; sie enthält kein Passwort.</translation>
    </message>
    <message>
        <source>The workspace is shared.</source>
        <translation>Der Arbeitsbereich ist geteilt.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>What other seats will lack</source>
        <translation>Was anderen Arbeitsplätzen fehlen wird</translation>
    </message>
    <message>
        <source>A viewer reads, an operator runs and decides, and an editor defines. The server&apos;s administrator runs this once, and then grants each person one of the three, as in: GRANT import_studio_operator TO bob;</source>
        <translation>Ein Betrachter (viewer) liest, ein Operator führt aus und entscheidet, ein Bearbeiter (editor) definiert. Der Administrator des Servers führt dies einmal aus und weist dann jeder Person eine der drei Rollen zu, etwa so: GRANT import_studio_operator TO bob;</translation>
    </message>
</context>
<context>
    <name>studio::SourceDialog</name>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
</context>
<context>
    <name>studio::StepDialog</name>
    <message>
        <source>Rows that have not changed can still be skipped.</source>
        <translation>Unveränderte Zeilen können weiterhin übersprungen werden.</translation>
    </message>
    <message>
        <source>It needs the whole file, so every run evaluates every row.</source>
        <translation>Der Schritt benötigt die ganze Datei, daher wertet jeder Lauf jede Zeile aus.</translation>
    </message>
    <message>
        <source>A delta&apos;s remove rows pass it by.</source>
        <translation>Die Löschzeilen eines Deltas umgehen diesen Schritt.</translation>
    </message>
    <message>
        <source>A delta&apos;s remove rows go through it.</source>
        <translation>Die Löschzeilen eines Deltas durchlaufen diesen Schritt.</translation>
    </message>
    <message>
        <source>Done by</source>
        <translation>Ausgeführt von</translation>
    </message>
    <message>
        <source>Define %1</source>
        <translation>%1 definieren</translation>
    </message>
</context>
<context>
    <name>studio::SuggestingEdit</name>
    <message>
        <source>Show suggestions</source>
        <translation>Vorschläge anzeigen</translation>
    </message>
</context>
<context>
    <name>studio::SupplierDialog</name>
    <message>
        <source>Add the supplier</source>
        <translation>Lieferanten hinzufügen</translation>
    </message>
    <message>
        <source>Add another supplier to the table %1</source>
        <translation>Weiteren Lieferanten zur Tabelle %1 hinzufügen</translation>
    </message>
    <message>
        <source>Whose rows the table has now</source>
        <translation>Wessen Zeilen die Tabelle jetzt enthält</translation>
    </message>
    <message>
        <source>The statements that alter the table appear here, if it needs any.</source>
        <translation>Hier erscheinen die Anweisungen, die die Tabelle ändern, falls welche nötig sind.</translation>
    </message>
    <message>
        <source>First supplier</source>
        <translation>Erster Lieferant</translation>
    </message>
    <message>
        <source>New supplier</source>
        <translation>Neuer Lieferant</translation>
    </message>
    <message>
        <source>Sample file</source>
        <translation>Beispieldatei</translation>
    </message>
    <message>
        <source>Choose a sample…</source>
        <translation>Beispieldatei wählen…</translation>
    </message>
    <message>
        <source>Choose a sample of the supplier&apos;s file</source>
        <translation>Beispieldatei des Lieferanten wählen</translation>
    </message>
    <message>
        <source>Column for the name</source>
        <translation>Spalte für den Namen</translation>
    </message>
    <message>
        <source>Each supplier gets an import of its own, which changes and deletes only that supplier&apos;s rows.</source>
        <translation>Jeder Lieferant erhält einen eigenen Import, der nur dessen Zeilen ändert und löscht.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Adding the supplier…</source>
        <translation>Lieferant wird hinzugefügt…</translation>
    </message>
    <message>
        <source>The supplier was not added.</source>
        <translation>Der Lieferant wurde nicht hinzugefügt.</translation>
    </message>
</context>
<context>
    <name>studio::SupplierMailDialog</name>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Send to supplier</source>
        <translation>An Lieferanten senden</translation>
    </message>
    <message>
        <source>Addresses, separated by commas</source>
        <translation>Adressen, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>To</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Betreff</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>The rows that the tab shows are attached as a workbook, with their reasons. When it comes back mended, load it like any file; it deletes nothing.</source>
        <translation>Die Zeilen, die der Reiter zeigt, werden mit ihren Gründen als Arbeitsmappe angehängt. Kommt sie korrigiert zurück, laden Sie sie wie jede andere Datei; dabei wird nichts gelöscht.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Mail is not set up.</source>
        <translation>Der E-Mail-Versand ist nicht eingerichtet.</translation>
    </message>
    <message>
        <source>Set it up…</source>
        <translation>Einrichten…</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Wird gesendet…</translation>
    </message>
    <message>
        <source>The mail was sent.</source>
        <translation>Die E-Mail wurde gesendet.</translation>
    </message>
    <message>
        <source>Rows attached: %1</source>
        <translation>Angehängte Zeilen: %1</translation>
    </message>
    <message>
        <source>The mail was not sent.</source>
        <translation>Die E-Mail wurde nicht gesendet.</translation>
    </message>
</context>
<context>
    <name>studio::TableBrowser</name>
    <message>
        <source>This import loads no table; it only prepares a file and hands it on.</source>
        <translation>Dieser Import lädt keine Tabelle; er bereitet nur eine Datei auf und gibt sie weiter.</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>Die Tabelle ist leer.</translation>
    </message>
    <message>
        <source>%1 on the connection %2, as it is now: %3 rows</source>
        <translation>%1 über die Verbindung %2, aktueller Stand: %3 Zeilen</translation>
    </message>
    <message>
        <source>Rows of the table</source>
        <translation>Zeilen der Tabelle</translation>
    </message>
</context>
<context>
    <name>studio::TableCureDialog</name>
    <message>
        <source>Add the index…</source>
        <translation>Index hinzufügen…</translation>
    </message>
    <message>
        <source>Change the type…</source>
        <translation>Typ ändern…</translation>
    </message>
    <message>
        <source>Add the key&apos;s column…</source>
        <translation>Schlüsselspalte hinzufügen…</translation>
    </message>
    <message>
        <source>Alter the table %1</source>
        <translation>Tabelle %1 ändern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Alter the table</source>
        <translation>Tabelle ändern</translation>
    </message>
    <message>
        <source>Run this on the connection %1?</source>
        <translation>Dies über die Verbindung %1 ausführen?</translation>
    </message>
    <message>
        <source>Altering the table…</source>
        <translation>Tabelle wird geändert…</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>Das hat nicht funktioniert.</translation>
    </message>
</context>
<context>
    <name>studio::TeamCommands</name>
    <message>
        <source>Roles of the &amp;team…</source>
        <translation>&amp;Rollen des Teams…</translation>
    </message>
    <message>
        <source>What creates the roles, for the server&apos;s administrator</source>
        <translation>SQL zum Anlegen der Rollen, für den Administrator des Servers</translation>
    </message>
    <message>
        <source>&amp;Share with a team…</source>
        <translation>Mit einem &amp;Team teilen…</translation>
    </message>
    <message>
        <source>&amp;Join a team…</source>
        <translation>&amp;Einem Team beitreten…</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>S&amp;ichern…</translation>
    </message>
    <message>
        <source>A backup is being written.</source>
        <translation>Eine Sicherung wird geschrieben.</translation>
    </message>
    <message>
        <source>Choose an empty folder for the backup</source>
        <translation>Leeren Ordner für die Sicherung wählen</translation>
    </message>
    <message>
        <source>The backup is in %1. It opens as a workspace.</source>
        <translation>Die Sicherung liegt in %1. Sie lässt sich als Arbeitsbereich öffnen.</translation>
    </message>
    <message>
        <source>No backup was written.</source>
        <translation>Es wurde keine Sicherung geschrieben.</translation>
    </message>
</context>
<context>
    <name>studio::TreeDialog</name>
    <message>
        <source>Pick tables…</source>
        <translation>Tabellen wählen…</translation>
    </message>
    <message>
        <source>Shows the file as a tree, to load its parents and their children into tables of their own</source>
        <translation>Zeigt die Datei als Baum, um über- und untergeordnete Datensätze in eigene Tabellen zu laden</translation>
    </message>
    <message>
        <source>Pick tables from the file</source>
        <translation>Tabellen aus der Datei wählen</translation>
    </message>
    <message>
        <source>The file&apos;s tree</source>
        <translation>Baum der Datei</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>In der Datei</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Enthält</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Each file holds</source>
        <translation>Jede Datei enthält</translation>
    </message>
    <message>
        <source>Everything: what it lacks is deleted</source>
        <translation>Alles: Was fehlt, wird gelöscht</translation>
    </message>
    <message>
        <source>Some records, each with all its children</source>
        <translation>Einige Datensätze, je mit allen untergeordneten</translation>
    </message>
    <message>
        <source>Use these tables</source>
        <translation>Tabellen verwenden</translation>
    </message>
    <message>
        <source>Tick each part that becomes a table. A child gets the key of its parent. What is not ticked stays in the columns of the table around it.</source>
        <translation>Haken Sie jeden Teil an, der eine Tabelle wird. Ein untergeordneter Teil erhält den Schlüssel des übergeordneten. Was nicht angehakt ist, bleibt in den Spalten der umgebenden Tabelle.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Datei wird gelesen…</translation>
    </message>
    <message>
        <source>(top level)</source>
        <translation>(oberste Ebene)</translation>
    </message>
    <message>
        <source>%1 ×</source>
        <translation>%1 ×</translation>
    </message>
    <message>
        <source>at least %1 ×</source>
        <translation>mindestens %1 ×</translation>
    </message>
    <message>
        <source>Table for %1</source>
        <translation>Tabelle für %1</translation>
    </message>
    <message>
        <source>Tick at least one part.</source>
        <translation>Haken Sie mindestens einen Teil an.</translation>
    </message>
    <message>
        <source>Looking for the types and the keys…</source>
        <translation>Typen und Schlüssel werden gesucht…</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keiner</translation>
    </message>
    <message>
        <source>They replace the columns, rules and steps that this file has now.</source>
        <translation>Sie ersetzen die bisherigen Spalten, Regeln und Schritte dieser Datei.</translation>
    </message>
    <message>
        <source>One load writes %1.</source>
        <translation>Ein Ladelauf schreibt %1.</translation>
    </message>
</context>
<context>
    <name>studio::TrialDialog</name>
    <message>
        <source>It would fail: %1</source>
        <translation>Würde fehlschlagen: %1</translation>
    </message>
    <message>
        <source>It fails as saved, and would now load.</source>
        <translation>Schlägt in der gespeicherten Fassung fehl und würde jetzt geladen.</translation>
    </message>
    <message>
        <source>No difference</source>
        <translation>Kein Unterschied</translation>
    </message>
    <message>
        <source>Lines that differ: %1</source>
        <translation>Abweichende Zeilen: %1</translation>
    </message>
    <message>
        <source>Try on past files</source>
        <translation>An früheren Dateien testen</translation>
    </message>
    <message>
        <source>No file of a past load is still there.</source>
        <translation>Es ist keine Datei eines früheren Ladelaufs mehr vorhanden.</translation>
    </message>
    <message>
        <source>Waiting…</source>
        <translation>Wartet…</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Ladelauf</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Bad</source>
        <translation>Fehlerhaft</translation>
    </message>
    <message>
        <source>Warned</source>
        <translation>Mit Warnung</translation>
    </message>
    <message>
        <source>Filtered</source>
        <translation>Gefiltert</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>No line of this file would end differently.</source>
        <translation>Keine Zeile dieser Datei hätte ein anderes Ergebnis.</translation>
    </message>
    <message>
        <source>The lines that would end differently appear here.</source>
        <translation>Hier erscheinen die Zeilen, die ein anderes Ergebnis hätten.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>As saved</source>
        <translation>Wie gespeichert</translation>
    </message>
    <message>
        <source>As edited</source>
        <translation>Wie bearbeitet</translation>
    </message>
    <message>
        <source>Past files</source>
        <translation>Frühere Dateien</translation>
    </message>
    <message>
        <source>Lines that differ</source>
        <translation>Abweichende Zeilen</translation>
    </message>
    <message>
        <source>Dry run against the table</source>
        <translation>Probelauf gegen die Tabelle</translation>
    </message>
    <message>
        <source>Counts what this file would change under the edited definition, and records that in History.</source>
        <translation>Zählt, was diese Datei mit der bearbeiteten Definition ändern würde, und vermerkt das im Verlauf.</translation>
    </message>
    <message>
        <source>Each file goes through the saved definition and through the edited one. Nothing is loaded.</source>
        <translation>Jede Datei durchläuft die gespeicherte und die bearbeitete Definition. Es wird nichts geladen.</translation>
    </message>
    <message>
        <source>Comparing the file of load %1 with the table…</source>
        <translation>Die Datei von Ladelauf %1 wird mit der Tabelle verglichen…</translation>
    </message>
    <message>
        <source>The dry run failed.</source>
        <translation>Der Probelauf ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The file of load %1 against today&apos;s table: %2</source>
        <translation>Die Datei von Ladelauf %1 gegen die heutige Tabelle: %2</translation>
    </message>
</context>
<context>
    <name>studio::VersionsDialog</name>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Unterschied</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Wiederherstellen…</translation>
    </message>
    <message>
        <source>Versions of %1</source>
        <translation>Versionen von %1</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>What this version changed</source>
        <translation>Was diese Version geändert hat</translation>
    </message>
    <message>
        <source>What restoring it would change</source>
        <translation>Was das Wiederherstellen ändern würde</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The first that is kept</source>
        <translation>Die älteste aufbewahrte</translation>
    </message>
    <message>
        <source>Nothing that has an effect</source>
        <translation>Nichts, was sich auswirkt</translation>
    </message>
    <message>
        <source>The definition cannot be read.</source>
        <translation>Die Definition kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Version %1 (current)</source>
        <translation>Version %1 (aktuell)</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>Ladeläufe</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Choose a version above.</source>
        <translation>Wählen Sie oben eine Version.</translation>
    </message>
    <message>
        <source>No earlier version is kept.</source>
        <translation>Es ist keine frühere Version aufbewahrt.</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>(not there)</source>
        <translation>(nicht vorhanden)</translation>
    </message>
    <message>
        <source>No setting differs.</source>
        <translation>Keine Einstellung weicht ab.</translation>
    </message>
    <message>
        <source>The version was not restored.</source>
        <translation>Die Version wurde nicht wiederhergestellt.</translation>
    </message>
    <message>
        <source>It is saved as a new version, and the next load runs under it. No row changes now.</source>
        <translation>Sie wird als neue Version gespeichert und gilt ab dem nächsten Ladelauf. Jetzt ändert sich keine Zeile.</translation>
    </message>
    <message>
        <source>Its sub-plan is restored too, which also changes these imports: %1.</source>
        <translation>Ihr Teilplan wird ebenfalls wiederhergestellt, was auch diese Importe ändert: %1.</translation>
    </message>
    <message>
        <source>Go back to version %1?</source>
        <translation>Zu Version %1 zurückkehren?</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
</context>
<context>
    <name>studio::WorkspaceWatch</name>
    <message>
        <source>The demo could not be set up.</source>
        <translation>Die Demo konnte nicht eingerichtet werden.</translation>
    </message>
    <message>
        <source>Schedules cannot run</source>
        <translation>Zeitpläne können nicht ausgeführt werden</translation>
    </message>
</context>
</TS>
