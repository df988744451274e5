<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-translated, and not reviewed by a native speaker. -->
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Help</name>
    <message>
        <source>must be a number in this range: </source>
        <translation>muss eine Zahl in diesem Bereich sein: </translation>
    </message>
    <message>
        <source>BiasLens finds, shows and removes the shortcut in a set of labelled images.</source>
        <translation>BiasLens findet, zeigt und entfernt die Abkürzung in einem Satz gelabelter Bilder.</translation>
    </message>
    <message>
        <source>must have the form </source>
        <translation>muss diese Form haben: </translation>
    </message>
    <message>
        <source>RECIPE=SOURCE, or NAME=a folder of train-NN.csv and test.csv</source>
        <translation>RECIPE=SOURCE oder NAME=ein Ordner mit train-NN.csv und test.csv</translation>
    </message>
    <message>
        <source>Separated by commas</source>
        <translation>Durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Default: all</source>
        <translation>Standard: alle</translation>
    </message>
    <message>
        <source>How many, from 0</source>
        <translation>Wie viele, ab 0</translation>
    </message>
    <message>
        <source>For a quick trial. Default: each method&apos;s own</source>
        <translation>Für einen schnellen Versuch. Standard: je nach Methode</translation>
    </message>
    <message>
        <source>The folder with a table&apos;s images</source>
        <translation>Der Ordner mit den Bildern einer Tabelle</translation>
    </message>
    <message>
        <source>The sheet of a workbook</source>
        <translation>Das Blatt einer Arbeitsmappe</translation>
    </message>
    <message>
        <source>The column that names the images</source>
        <translation>Die Spalte mit den Bildnamen</translation>
    </message>
    <message>
        <source>The column with the labels, or a level such as &quot;folder 2&quot;</source>
        <translation>Die Spalte mit den Labels oder eine Ebene wie &quot;folder 2&quot;</translation>
    </message>
    <message>
        <source>The column that identifies patients, or none</source>
        <translation>Die Spalte mit der Patientenkennung oder none</translation>
    </message>
    <message>
        <source>Which of an .npz file&apos;s labels, from 0</source>
        <translation>Welches Label einer .npz-Datei, ab 0</translation>
    </message>
    <message>
        <source>A test set, which never steers training</source>
        <translation>Testdaten, die das Training nie beeinflussen</translation>
    </message>
    <message>
        <source>The column with train, val and test, or none</source>
        <translation>Die Spalte mit train, val und test oder none</translation>
    </message>
    <message>
        <source>OLD=NEW. Labels with the same new name are merged</source>
        <translation>OLD=NEW. Labels mit demselben neuen Namen werden zusammengelegt</translation>
    </message>
    <message>
        <source>A label to do without</source>
        <translation>Ein Label, das ausgelassen wird</translation>
    </message>
    <message>
        <source>COLUMN=VALUE: the site that becomes the test set</source>
        <translation>COLUMN=VALUE: der Standort, der die Testdaten stellt</translation>
    </message>
    <message>
        <source>Of slides&apos; tiles</source>
        <translation>Vergrößerung der Kacheln von Präparaten</translation>
    </message>
    <message>
        <source>In pixels</source>
        <translation>In Pixeln</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Pass over the GeoJSON files beside slides</source>
        <translation>GeoJSON-Dateien neben Präparaten übergehen</translation>
    </message>
    <message>
        <source>Print the result as one JSON object</source>
        <translation>Das Ergebnis als ein JSON-Objekt ausgeben</translation>
    </message>
    <message>
        <source>A project, folder or table to open in the window</source>
        <translation>Projekt, Ordner oder Tabelle zum Öffnen im Fenster</translation>
    </message>
    <message>
        <source>Default: the system&apos;s, but English in JSON and in files</source>
        <translation>Standard: die Systemsprache, aber Englisch in JSON und in Dateien</translation>
    </message>
    <message>
        <source>Replace files that exist</source>
        <translation>Vorhandene Dateien ersetzen</translation>
    </message>
    <message>
        <source>A folder of class folders, a table, or a data set file</source>
        <translation>Ein Ordner mit Klassenordnern, eine Tabelle oder eine Datensatzdatei</translation>
    </message>
    <message>
        <source>Where to compute</source>
        <translation>Wo gerechnet wird</translation>
    </message>
    <message>
        <source>Default: one per core</source>
        <translation>Standard: einer pro Kern</translation>
    </message>
    <message>
        <source>A project</source>
        <translation>Ein Projekt</translation>
    </message>
    <message>
        <source>Default: the latest</source>
        <translation>Standard: der neueste</translation>
    </message>
    <message>
        <source>Default: the run&apos;s own choice</source>
        <translation>Standard: der vom Lauf gewählte</translation>
    </message>
    <message>
        <source>In percent of the step to the class boundary</source>
        <translation>In Prozent des Schritts zur Klassengrenze</translation>
    </message>
    <message>
        <source>Show how the data is understood</source>
        <translation>Zeigen, wie die Daten verstanden werden</translation>
    </message>
    <message>
        <source>Write the skipped files to this CSV</source>
        <translation>Die übersprungenen Dateien in diese CSV-Datei schreiben</translation>
    </message>
    <message>
        <source>Write the duplicates to this CSV</source>
        <translation>Die Duplikate in diese CSV-Datei schreiben</translation>
    </message>
    <message>
        <source>Add data to a project without training</source>
        <translation>Einem Projekt Daten hinzufügen, ohne zu trainieren</translation>
    </message>
    <message>
        <source>The project, new or existing</source>
        <translation>Das Projekt, neu oder vorhanden</translation>
    </message>
    <message>
        <source>Write an image as it is decoded</source>
        <translation>Ein Bild so schreiben, wie es dekodiert wird</translation>
    </message>
    <message>
        <source>An image file, or FILE#PART such as scan.nii#slice-3</source>
        <translation>Eine Bilddatei oder FILE#PART wie scan.nii#slice-3</translation>
    </message>
    <message>
        <source>The PNG file</source>
        <translation>Die PNG-Datei</translation>
    </message>
    <message>
        <source>All of a DICOM file&apos;s values, not its window</source>
        <translation>Alle Werte einer DICOM-Datei statt ihres Fensters</translation>
    </message>
    <message>
        <source>Find source images that have moved</source>
        <translation>Verschobene Quellbilder suchen</translation>
    </message>
    <message>
        <source>Where they are now</source>
        <translation>Wo sie jetzt liegen</translation>
    </message>
    <message>
        <source>Make a data set with a known bias</source>
        <translation>Einen Datensatz mit bekannter Verzerrung erstellen</translation>
    </message>
    <message>
        <source>The data that the recipe starts from</source>
        <translation>Die Daten, von denen das Rezept ausgeht</translation>
    </message>
    <message>
        <source>Fetch the source first: </source>
        <translation>Zuerst die Quelle herunterladen: </translation>
    </message>
    <message>
        <source>For planted: the class that gets it. Default: the last</source>
        <translation>Für planted: die betroffene Klasse. Standard: die letzte</translation>
    </message>
    <message>
        <source>For planted. Default: 1</source>
        <translation>Für planted. Standard: 1</translation>
    </message>
    <message>
        <source>The share that goes against the bias, such as 0.01</source>
        <translation>Der Anteil, der der Verzerrung widerspricht, etwa 0.01</translation>
    </message>
    <message>
        <source>Default: 0</source>
        <translation>Standard: 0</translation>
    </message>
    <message>
        <source>A new folder</source>
        <translation>Ein neuer Ordner</translation>
    </message>
    <message>
        <source>Train, and add the run to a project</source>
        <translation>Trainieren und den Lauf einem Projekt hinzufügen</translation>
    </message>
    <message>
        <source>Add a run on the data that a project holds</source>
        <translation>Einen Lauf mit den Daten eines Projekts hinzufügen</translation>
    </message>
    <message>
        <source>Name the shortcut</source>
        <translation>Die Abkürzung benennen</translation>
    </message>
    <message>
        <source>Train five times more, to judge the classifiers on every image</source>
        <translation>Fünf weitere Male trainieren, um die Klassifikatoren an jedem Bild zu prüfen</translation>
    </message>
    <message>
        <source>Compare a project&apos;s runs</source>
        <translation>Die Läufe eines Projekts vergleichen</translation>
    </message>
    <message>
        <source>Write the whole audit as one file</source>
        <translation>Die gesamte Prüfung in eine Datei schreiben</translation>
    </message>
    <message>
        <source>A .pdf or .html file</source>
        <translation>Eine .pdf- oder .html-Datei</translation>
    </message>
    <message>
        <source>Write a classifier as ONNX</source>
        <translation>Einen Klassifikator als ONNX schreiben</translation>
    </message>
    <message>
        <source>The .onnx file</source>
        <translation>Die .onnx-Datei</translation>
    </message>
    <message>
        <source>Write what others need to train without the shortcut</source>
        <translation>Schreiben, was andere für ein Training ohne die Abkürzung brauchen</translation>
    </message>
    <message>
        <source>A CSV file, or for perturbed a new folder</source>
        <translation>Eine CSV-Datei oder, für perturbed, ein neuer Ordner</translation>
    </message>
    <message>
        <source>Run data sets × ratios × methods × seeds, and write the tables</source>
        <translation>Datensätze × Anteile × Methoden × Seeds durchrechnen und die Tabellen schreiben</translation>
    </message>
    <message>
        <source>Its folder. One that holds a benchmark is resumed</source>
        <translation>Sein Ordner. Ein dort vorhandener Benchmark wird fortgesetzt</translation>
    </message>
    <message>
        <source>Run only this one, from 0</source>
        <translation>Nur diese Zelle rechnen, ab 0</translation>
    </message>
    <message>
        <source>Run nothing: save the plan, and write the tables</source>
        <translation>Nichts rechnen: den Plan speichern und die Tabellen schreiben</translation>
    </message>
    <message>
        <source>Default: </source>
        <translation>Standard: </translation>
    </message>
    <message>
        <source>Go on with a run that was stopped or cut off</source>
        <translation>Einen gestoppten oder unterbrochenen Lauf fortsetzen</translation>
    </message>
    <message>
        <source>For all methods but compact</source>
        <translation>Für alle Methoden außer compact</translation>
    </message>
    <message>
        <source>The working size in pixels</source>
        <translation>Die Arbeitsgröße in Pixeln</translation>
    </message>
    <message>
        <source>Passes over the images; for thesis, at most</source>
        <translation>Durchgänge durch die Bilder; bei thesis die Höchstzahl</translation>
    </message>
    <message>
        <source>Default: the method&apos;s own</source>
        <translation>Standard: je nach Methode</translation>
    </message>
    <message>
        <source>Move images&apos; shortcut towards a class</source>
        <translation>Die Abkürzung von Bildern in Richtung einer Klasse verschieben</translation>
    </message>
    <message>
        <source>The folder for the pictures</source>
        <translation>Der Ordner für die erzeugten Bilder</translation>
    </message>
    <message>
        <source>Image files</source>
        <translation>Bilddateien</translation>
    </message>
    <message>
        <source>The class to move towards</source>
        <translation>Die Zielklasse</translation>
    </message>
    <message>
        <source>Classify images</source>
        <translation>Bilder klassifizieren</translation>
    </message>
    <message>
        <source>The CSV file</source>
        <translation>Die CSV-Datei</translation>
    </message>
    <message>
        <source>Export the pinned views, or random ones</source>
        <translation>Die angehefteten oder zufällige Ansichten exportieren</translation>
    </message>
    <message>
        <source>A .png, .tif, .svg or .pdf file, or .gif for an animated sweep</source>
        <translation>Eine .png-, .tif-, .svg- oder .pdf-Datei oder .gif für eine animierte Reihe</translation>
    </message>
    <message>
        <source>Separated by commas: </source>
        <translation>Durch Kommas getrennt: </translation>
    </message>
    <message>
        <source>Colours the maps and makes the groups. Default: the label</source>
        <translation>Färbt die Karten und bildet die Gruppen. Standard: das Label</translation>
    </message>
    <message>
        <source>Regenerate an export from its .settings.json</source>
        <translation>Einen Export aus seiner .settings.json neu erzeugen</translation>
    </message>
    <message>
        <source>Draw this many images at random</source>
        <translation>So viele Bilder zufällig ziehen</translation>
    </message>
    <message>
        <source>Draw at random, from this seed</source>
        <translation>Zufällig ziehen, mit diesem Seed</translation>
    </message>
    <message>
        <source>In mm</source>
        <translation>In mm</translation>
    </message>
    <message>
        <source>Printed above the panel</source>
        <translation>Steht über dem Teilbild</translation>
    </message>
    <message>
        <source>Each DICOM file&apos;s window or volume&apos;s range, not one range for the set</source>
        <translation>Fensterung jeder DICOM-Datei oder Bereich jedes Volumens statt eines Bereichs für alle</translation>
    </message>
    <message>
        <source>LEVEL/WIDTH of the set&apos;s range, such as 40/80</source>
        <translation>ZENTRUM/BREITE des Wertebereichs, etwa 40/80</translation>
    </message>
    <message>
        <source>Up to three channels, by name or by number from 1, such as 1,3 or DAPI,CD8</source>
        <translation>Bis zu drei Kanäle, mit Namen oder mit Nummer ab 1, etwa 1,3 oder DAPI,CD8</translation>
    </message>
    <message>
        <source>The id of the shortcut to draw. Default: the run&apos;s leading one</source>
        <translation>Die ID der zu zeichnenden Abkürzung. Vorgabe: die führende des Laufs</translation>
    </message>
    <message>
        <source>A column whose values may be printed</source>
        <translation>Eine Spalte, deren Werte ausgegeben werden dürfen</translation>
    </message>
    <message>
        <source>The column that names segmentation masks, or none to treat no file as a mask</source>
        <translation>Die Spalte, die Segmentierungsmasken nennt, oder none, um keine Datei als Maske zu behandeln</translation>
    </message>
    <message>
        <source>Of a text table, such as windows-1252. Default: UTF-8</source>
        <translation>Einer Texttabelle, etwa windows-1252. Standard: UTF-8</translation>
    </message>
    <message>
        <source>The finding to tell from the rest, or none for a class per combination of findings</source>
        <translation>Der Befund, der vom Rest unterschieden wird, oder none für eine Klasse je Kombination von Befunden</translation>
    </message>
    <message>
        <source>Takes labels from file names: a regular expression with a group, or a template such as {label}_*</source>
        <translation>Entnimmt Labels den Dateinamen: ein regulärer Ausdruck mit einer Gruppe oder eine Vorlage wie {label}_*</translation>
    </message>
    <message>
        <source>The same for patient ids, as in {patient}_*</source>
        <translation>Dasselbe für Patienten-IDs, wie in {patient}_*</translation>
    </message>
    <message>
        <source>The class of images with a blank label</source>
        <translation>Die Klasse der Bilder mit leerem Label</translation>
    </message>
    <message>
        <source>The class of images with the label -1</source>
        <translation>Die Klasse der Bilder mit dem Label -1</translation>
    </message>
    <message>
        <source>A column whose values may be stored and printed</source>
        <translation>Eine Spalte, deren Werte gespeichert und ausgegeben werden dürfen</translation>
    </message>
    <message>
        <source>The ids of the shortcuts to train against, separated by commas</source>
        <translation>Die IDs der Abkürzungen, gegen die trainiert wird, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>The ids of the shortcuts that are real signal, separated by commas</source>
        <translation>Die IDs der Abkürzungen, die echtes Signal sind, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Test whether a model uses the shortcuts</source>
        <translation>Prüfen, ob ein Modell die Abkürzungen nutzt</translation>
    </message>
    <message>
        <source>An .onnx file. Default: the run&apos;s classifiers</source>
        <translation>Eine .onnx-Datei. Standard: die Klassifikatoren des Laufs</translation>
    </message>
    <message>
        <source>A table of files with predicted classes or scores</source>
        <translation>Eine Tabelle von Dateien mit vorhergesagten Klassen oder Scores</translation>
    </message>
    <message>
        <source>Default: what the model declares</source>
        <translation>Standard: was das Modell angibt</translation>
    </message>
    <message>
        <source>In pixels, for a model with a free input size</source>
        <translation>In Pixeln, für ein Modell mit freier Eingabegröße</translation>
    </message>
    <message>
        <source>The class of each output, in order, separated by commas</source>
        <translation>Die Klasse jeder Ausgabe, der Reihe nach, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Default: inferred from their range</source>
        <translation>Standard: aus dem Wertebereich abgeleitet</translation>
    </message>
    <message>
        <source>Default: the test set, if there is one</source>
        <translation>Standard: die Testdaten, falls vorhanden</translation>
    </message>
    <message>
        <source>Default: 5000 for a model, 20000 for a table</source>
        <translation>Standard: 5000 für ein Modell, 20000 für eine Tabelle</translation>
    </message>
    <message>
        <source>How many images get each edit; 0 for none</source>
        <translation>Wie viele Bilder jede Bearbeitung erhalten; 0 für keine</translation>
    </message>
    <message>
        <source>Audit the run&apos;s classifiers too</source>
        <translation>Auch die Klassifikatoren des Laufs prüfen</translation>
    </message>
    <message>
        <source>The positive class, which the project remembers</source>
        <translation>Die positive Klasse, die sich das Projekt merkt</translation>
    </message>
    <message>
        <source>The probability from which an image is positive</source>
        <translation>Die Wahrscheinlichkeit, ab der ein Bild positiv ist</translation>
    </message>
    <message>
        <source>Verify or download the pretrained backbone</source>
        <translation>Das vortrainierte Backbone prüfen oder herunterladen</translation>
    </message>
    <message>
        <source>A checkpoint directory, or one of: </source>
        <translation>Ein Checkpoint-Verzeichnis oder eines von: </translation>
    </message>
    <message>
        <source>Download it, unless the cache has it</source>
        <translation>Herunterladen, falls es nicht im Cache liegt</translation>
    </message>
    <message>
        <source>Give a concept a name</source>
        <translation>Einem Konzept einen Namen geben</translation>
    </message>
    <message>
        <source>Its id or its present name</source>
        <translation>Seine ID oder sein bisheriger Name</translation>
    </message>
    <message>
        <source>The new name</source>
        <translation>Der neue Name</translation>
    </message>
    <message>
        <source>Add a concept from boxes in a few images</source>
        <translation>Ein Konzept aus Rahmen in wenigen Bildern hinzufügen</translation>
    </message>
    <message>
        <source>The concept&apos;s name</source>
        <translation>Der Name des Konzepts</translation>
    </message>
    <message>
        <source>FILE=X,Y,WIDTH,HEIGHT, in pixels from the top left</source>
        <translation>FILE=X,Y,WIDTH,HEIGHT, in Pixeln von oben links</translation>
    </message>
    <message>
        <source>An image that has the concept</source>
        <translation>Ein Bild, das das Konzept enthält</translation>
    </message>
    <message>
        <source>An image that does not have it</source>
        <translation>Ein Bild, das es nicht enthält</translation>
    </message>
    <message>
        <source>Show what matches, and save nothing</source>
        <translation>Die Treffer zeigen und nichts speichern</translation>
    </message>
    <message>
        <source>For planted; one, or two separated by a comma: </source>
        <translation>Für planted; eine Angabe oder zwei, durch Komma getrennt: </translation>
    </message>
    <message>
        <source>auto, none, the name of a pretrained backbone, or its directory</source>
        <translation>auto, none, der Name eines vortrainierten Backbones oder sein Verzeichnis</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>The device must be auto, cpu or cuda.</source>
        <translation>Das Gerät muss auto, cpu oder cuda sein.</translation>
    </message>
    <message>
        <source>No CUDA device can be used: there is no NVIDIA driver, or this libtorch was built for the CPU only. Choose the device auto or cpu.</source>
        <translation>Kein CUDA-Gerät ist nutzbar: Der NVIDIA-Treiber fehlt, oder diese libtorch wurde nur für die CPU gebaut. Wählen Sie das Gerät auto oder cpu.</translation>
    </message>
    <message>
        <source>This network cannot be exported, because of this operation:</source>
        <translation>Dieses Netz lässt sich wegen dieser Operation nicht exportieren:</translation>
    </message>
    <message>
        <source>The run&apos;s weights are incomplete. This one is missing:</source>
        <translation>Die Gewichte des Laufs sind unvollständig. Es fehlt:</translation>
    </message>
    <message>
        <source>Training diverged. Train again with a lower learning rate.</source>
        <translation>Das Training ist divergiert. Trainieren Sie erneut mit niedrigerer Lernrate.</translation>
    </message>
    <message>
        <source>This version of BiasLens does not have this method:</source>
        <translation>Diese Version von BiasLens kennt diese Methode nicht:</translation>
    </message>
    <message>
        <source>The network must be auto, mlp or resnet.</source>
        <translation>Das Netz muss auto, mlp oder resnet sein.</translation>
    </message>
    <message>
        <source>Only the method compact can be told what is bias and what is signal.</source>
        <translation>Nur der Methode compact lässt sich vorgeben, was Verzerrung und was Signal ist.</translation>
    </message>
    <message>
        <source>The working size must be between 28 and 256 pixels.</source>
        <translation>Die Arbeitsgröße muss zwischen 28 und 256 Pixeln liegen.</translation>
    </message>
    <message>
        <source>The GPU&apos;s memory is too small for this run. Close other programs that use it, choose a smaller working size, or choose the device cpu.</source>
        <translation>Der GPU-Speicher reicht für diesen Lauf nicht. Schließen Sie andere Programme, die ihn nutzen, oder wählen Sie eine kleinere Arbeitsgröße oder das Gerät cpu.</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Reproduce the Thesis’s Tables</source>
        <translation>Tabellen der Abschlussarbeit reproduzieren</translation>
    </message>
    <message>
        <source>Each run takes minutes on Colored MNIST. On the other two, all but compact need a GPU. If you cancel, the same choices go on from there.</source>
        <translation>Auf Colored MNIST dauert jeder Lauf Minuten. Auf den beiden anderen brauchen alle außer compact eine GPU. Nach einem Abbruch geht es mit derselben Auswahl an dieser Stelle weiter.</translation>
    </message>
    <message>
        <source>Its folder; empty to leave it out</source>
        <translation>Ordner; zum Auslassen leer lassen</translation>
    </message>
    <message>
        <source>Against the bias</source>
        <translation>Gegen die Verzerrung</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>A folder for the results</source>
        <translation>Ein Ordner für die Ergebnisse</translation>
    </message>
    <message>
        <source>&amp;Seeds</source>
        <translation>&amp;Seeds</translation>
    </message>
    <message>
        <source>&amp;Write to</source>
        <translation>&amp;Zielordner</translation>
    </message>
    <message>
        <source>To change a benchmark&apos;s plan, give all of it again, with its data (--set NAME=DIR).</source>
        <translation>Um den Plan eines Benchmarks zu ändern, geben Sie ihn vollständig neu an, samt Daten (--set NAME=DIR).</translation>
    </message>
    <message>
        <source>The benchmark has the cells 0 to %1.</source>
        <translation>Der Benchmark hat die Zellen 0 bis %1.</translation>
    </message>
    <message>
        <source>Interrupted. The same command goes on from here.</source>
        <translation>Unterbrochen. Derselbe Befehl macht hier weiter.</translation>
    </message>
    <message>
        <source>Cells done: %1 of %2</source>
        <translation>Fertige Zellen: %1 von %2</translation>
    </message>
    <message>
        <source>That would replace the project. Choose another name.</source>
        <translation>Das würde das Projekt ersetzen. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name, or add --replace.</source>
        <translation>%1 gibt es bereits. Wählen Sie einen anderen Namen oder ergänzen Sie --replace.</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>%1 übersprungen: %2</translation>
    </message>
    <message>
        <source>Sets of duplicates: %1 (%2 across the split, %3 with different labels)</source>
        <translation>Duplikatgruppen: %1 (%2 über die Aufteilung hinweg, %3 mit verschiedenen Labels)</translation>
    </message>
    <message>
        <source>Images: %1 (%2 training, %3 held out, %4 test)</source>
        <translation>Bilder: %1 (%2 Training, %3 zurückgehalten, %4 Test)</translation>
    </message>
    <message>
        <source>%1 contains copies of the images, so share it only as you would them.</source>
        <translation>%1 enthält Kopien der Bilder. Geben Sie es nur so weiter wie die Bilder selbst.</translation>
    </message>
    <message>
        <source>The images were found in %1.</source>
        <translation>Die Bilder wurden in %1 gefunden.</translation>
    </message>
    <message>
        <source>%1 holds no data. Import some first.</source>
        <translation>%1 enthält keine Daten. Importieren Sie zuerst welche.</translation>
    </message>
    <message>
        <source>The command relink finds them.</source>
        <translation>Der Befehl relink findet sie.</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Bilder werden gezeichnet</translation>
    </message>
    <message>
        <source>%1 classifier, as asked for.</source>
        <translation>Klassifikator „%1“, wie gewünscht.</translation>
    </message>
    <message>
        <source>Images classified into %1: %2</source>
        <translation>Klassifizierte Bilder in %1: %2</translation>
    </message>
    <message>
        <source>%1 does not hold a figure&apos;s settings.</source>
        <translation>%1 enthält keine Einstellungen einer Abbildung.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>, test %1</source>
        <translation>, Test %1</translation>
    </message>
    <message>
        <source>No run has this data and these settings, so a new one starts.</source>
        <translation>Kein Lauf hat diese Daten und Einstellungen, daher beginnt ein neuer.</translation>
    </message>
    <message>
        <source>Resuming run %1.</source>
        <translation>Lauf %1 wird fortgesetzt.</translation>
    </message>
    <message>
        <source>Run %1 has finished already.</source>
        <translation>Lauf %1 ist bereits abgeschlossen.</translation>
    </message>
    <message>
        <source>Drop one folder that holds all the class folders, or a table, if you like together with the folder of its images.</source>
        <translation>Legen Sie einen Ordner mit allen Klassenordnern ab oder eine Tabelle, auf Wunsch zusammen mit ihrem Bildordner.</translation>
    </message>
    <message>
        <source>Choose a Label Table or a Data Set File</source>
        <translation>Label-Tabelle oder Datensatzdatei wählen</translation>
    </message>
    <message>
        <source>Open a Project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>BiasLens projects (*.biaslens)</source>
        <translation>BiasLens-Projekte (*.biaslens)</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 gibt es bereits. Ersetzen?</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Images classified into %1: %2.</source>
        <translation>Klassifizierte Bilder in %1: %2.</translation>
    </message>
    <message>
        <source>About BiasLens</source>
        <translation>Über BiasLens</translation>
    </message>
    <message>
        <source>BiasLens %1 finds, shows and removes the shortcut in a set of labelled images.

It builds on Moritz Vandenhirtz’s thesis “Interpretable Approach to Discover and Remove Hidden Biases” (ETH Zürich, 2022).

It is a research tool, not a medical device, and free software under the GNU GPL, version 3 or later.</source>
        <translation>BiasLens %1 findet, zeigt und entfernt die Abkürzung in einem Satz gelabelter Bilder.

Es baut auf Moritz Vandenhirtz’ Abschlussarbeit „Interpretable Approach to Discover and Remove Hidden Biases“ (ETH Zürich, 2022) auf.

Es ist ein Forschungswerkzeug, kein Medizinprodukt, und freie Software unter der GNU GPL, Version 3 oder neuer.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>New from a &amp;Folder…</source>
        <translation>Neu aus &amp;Ordner…</translation>
    </message>
    <message>
        <source>Choose a Folder of Class Folders</source>
        <translation>Ordner mit Klassenordnern wählen</translation>
    </message>
    <message>
        <source>New from a &amp;Table…</source>
        <translation>Neu aus &amp;Tabelle…</translation>
    </message>
    <message>
        <source>New from a R&amp;ecipe…</source>
        <translation>Neu aus &amp;Rezept…</translation>
    </message>
    <message>
        <source>Run a &amp;Benchmark…</source>
        <translation>Bench&amp;mark ausführen…</translation>
    </message>
    <message>
        <source>&amp;Open a Project…</source>
        <translation>&amp;Projekt öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>BiasLens project, with copies of the images (*.biaslens)</source>
        <translation>BiasLens-Projekt, mit Kopien der Bilder (*.biaslens)</translation>
    </message>
    <message>
        <source>Find &amp;Moved Images…</source>
        <translation>&amp;Verschobene Bilder suchen…</translation>
    </message>
    <message>
        <source>Choose Where the Images Are Now</source>
        <translation>Jetzigen Ort der Bilder wählen</translation>
    </message>
    <message>
        <source>&amp;Classify New Images</source>
        <translation>Neue Bilder &amp;klassifizieren</translation>
    </message>
    <message>
        <source>In a &amp;Folder…</source>
        <translation>In einem &amp;Ordner…</translation>
    </message>
    <message>
        <source>Choose the Images to Classify</source>
        <translation>Bilder zum Klassifizieren wählen</translation>
    </message>
    <message>
        <source>From a &amp;Table…</source>
        <translation>Aus einer &amp;Tabelle…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Help on This Step</source>
        <translation>&amp;Hilfe zu diesem Schritt</translation>
    </message>
    <message>
        <source>&amp;When Not to Trust It</source>
        <translation>&amp;Wann Vorsicht geboten ist</translation>
    </message>
    <message>
        <source>&amp;About BiasLens</source>
        <translation>Über &amp;BiasLens</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Make a Data Set with a Known Shortcut</source>
        <translation>Datensatz mit bekannter Abkürzung erstellen</translation>
    </message>
    <message>
        <source>The data that the recipe starts from</source>
        <translation>Die Daten, von denen das Rezept ausgeht</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, von %2</translation>
    </message>
    <message>
        <source>The last</source>
        <translation>Die letzte</translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation>Ein neuer oder leerer Ordner</translation>
    </message>
    <message>
        <source>&amp;Recipe</source>
        <translation>&amp;Rezept</translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation>&amp;Quelle</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>&amp;Herunterladen</translation>
    </message>
    <message>
        <source>&amp;Plant</source>
        <translation>&amp;Einbauen</translation>
    </message>
    <message>
        <source>In the &amp;class</source>
        <translation>In die &amp;Klasse</translation>
    </message>
    <message>
        <source>S&amp;trength</source>
        <translation>&amp;Stärke</translation>
    </message>
    <message>
        <source>Images &amp;against the shortcut</source>
        <translation>Bilder &amp;gegen die Abkürzung</translation>
    </message>
    <message>
        <source>S&amp;eed</source>
        <translation>See&amp;d</translation>
    </message>
    <message>
        <source>%1 for training, %2 held out, %3 in the test set</source>
        <translation>%1 fürs Training, %2 zurückgehalten, %3 in den Testdaten</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Saving pictures</source>
        <translation>Bilder werden gespeichert</translation>
    </message>
    <message>
        <source>Drag to reorder, or press Alt with an arrow key.</source>
        <translation>Zum Umordnen ziehen oder Alt mit einer Pfeiltaste drücken.</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>tumour</source>
        <translation>Tumor</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Test set</source>
        <translation>Testdaten</translation>
    </message>
    <message>
        <source>Held out, plain</source>
        <translation>Zurückgehalten, einfach</translation>
    </message>
    <message>
        <source>Test: %1</source>
        <translation>Test: %1</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>gespiegelt</translation>
    </message>
    <message>
        <source>turned</source>
        <translation>gedreht</translation>
    </message>
    <message>
        <source>tilted</source>
        <translation>geneigt</translation>
    </message>
    <message>
        <source>shifted</source>
        <translation>verschoben</translation>
    </message>
    <message>
        <source>colour or brightness</source>
        <translation>Farbe oder Helligkeit</translation>
    </message>
    <message>
        <source>sharpness or noise</source>
        <translation>Schärfe oder Rauschen</translation>
    </message>
    <message>
        <source>what lies at a fixed place</source>
        <translation>den Inhalt einer festen Stelle</translation>
    </message>
    <message>
        <source>New images get the ordinary classifier, since this method trains no other.</source>
        <translation>Für neue Bilder gilt der gewöhnliche Klassifikator, denn diese Methode trainiert keinen anderen.</translation>
    </message>
    <message>
        <source>New images get the debiased classifier, since this method trains no ordinary one.</source>
        <translation>Für neue Bilder gilt der bereinigte Klassifikator, denn diese Methode trainiert keinen gewöhnlichen.</translation>
    </message>
    <message>
        <source>New images get the debiased classifier, as asked for.</source>
        <translation>Für neue Bilder gilt wie gewünscht der bereinigte Klassifikator.</translation>
    </message>
    <message>
        <source>New images get the ordinary classifier, since %1.</source>
        <translation>Für neue Bilder gilt der gewöhnliche Klassifikator, denn %1.</translation>
    </message>
    <message>
        <source>training ended before the two could be compared</source>
        <translation>das Training endete, bevor sich beide vergleichen ließen</translation>
    </message>
    <message>
        <source>Method %1 (%2) at %3 × %3 pixels, on the %4.</source>
        <translation>Methode %1 (%2) bei %3 × %3 Pixeln, auf der %4.</translation>
    </message>
    <message>
        <source>It kept the weights of epoch %1, which had the lowest held-out loss.</source>
        <translation>Behalten wurden die Gewichte der Epoche %1, mit dem geringsten Verlust auf den zurückgehaltenen Bildern.</translation>
    </message>
    <message>
        <source>Two larger networks then joined the debiased one, for %1 steps.</source>
        <translation>Zum bereinigten kamen danach zwei größere Netze hinzu, für %1 Schritte.</translation>
    </message>
    <message>
        <source>Two larger networks then joined the ordinary one, for %1 steps.</source>
        <translation>Zum gewöhnlichen kamen danach zwei größere Netze hinzu, für %1 Schritte.</translation>
    </message>
    <message>
        <source>Finished in %1.</source>
        <translation>Abgeschlossen in %1.</translation>
    </message>
    <message>
        <source>Stopped after %1.</source>
        <translation>Gestoppt nach %1.</translation>
    </message>
    <message>
        <source>This run has not finished. If it was cut off, it can be resumed.</source>
        <translation>Dieser Lauf ist nicht abgeschlossen. Wurde er unterbrochen, lässt er sich fortsetzen.</translation>
    </message>
    <message>
        <source>Debiased</source>
        <translation>Bereinigt</translation>
    </message>
    <message>
        <source>Ordinary</source>
        <translation>Gewöhnlich</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Abkürzung</translation>
    </message>
    <message>
        <source>Preparing the images</source>
        <translation>Bilder werden vorbereitet</translation>
    </message>
    <message>
        <source>Working out how to draw the shortcut</source>
        <translation>Darstellung der Abkürzung wird ermittelt</translation>
    </message>
    <message>
        <source>Checking whether images may be mirrored or turned</source>
        <translation>Es wird geprüft, ob Bilder gespiegelt oder gedreht werden dürfen</translation>
    </message>
    <message>
        <source>Training the ordinary and the debiased classifier</source>
        <translation>Gewöhnlicher und bereinigter Klassifikator werden trainiert</translation>
    </message>
    <message>
        <source>The labels are hard to learn, so larger networks follow. Stop keeps the small one</source>
        <translation>Die Labels sind schwer zu lernen, daher folgen größere Netze. „Stopp“ behält das kleine</translation>
    </message>
    <message>
        <source>Classifying every image</source>
        <translation>Alle Bilder werden klassifiziert</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>%1, epoch %2</source>
        <translation>%1, Epoche %2</translation>
    </message>
    <message>
        <source>%1. About %2 left</source>
        <translation>%1. Noch etwa %2</translation>
    </message>
    <message>
        <source>It gets %1 of the %2 test images right.</source>
        <translation>Er erkennt %1 der %2 Testbilder richtig.</translation>
    </message>
    <message>
        <source>%1 is a bias</source>
        <translation>%1 ist Verzerrung</translation>
    </message>
    <message>
        <source>%1 is signal</source>
        <translation>%1 ist Signal</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>Zurückgehalten</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Values from %1 to %2 are shown as black to white.</source>
        <translation>Werte von %1 bis %2 werden als Schwarz bis Weiß dargestellt.</translation>
    </message>
    <message>
        <source>Labels left out: %1.</source>
        <translation>Ausgelassene Labels: %1.</translation>
    </message>
    <message>
        <source>Blank labels: %1.</source>
        <translation>Leere Labels: %1.</translation>
    </message>
    <message>
        <source>Skipped files: %1. The first is %2: %3</source>
        <translation>Übersprungene Dateien: %1. Die erste ist %2: %3</translation>
    </message>
    <message>
        <source>Test images that are copies of training images: %1. They flatter the test accuracy.</source>
        <translation>Testbilder, die Kopien von Trainingsbildern sind: %1. Sie schönen die Testgenauigkeit.</translation>
    </message>
    <message>
        <source>Images that occur more than once, with different labels: %1.</source>
        <translation>Bilder, die mehrfach mit verschiedenen Labels vorkommen: %1.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>Cannot create the folder %1. Choose a place that you may write to.</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen. Wählen Sie einen Ort, an dem Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>There is no class “%1”. Choose one of: %2.</source>
        <translation>Es gibt keine Klasse „%1“. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>There is no column “%1”: the data has only files and labels.</source>
        <translation>Es gibt keine Spalte „%1“: Die Daten haben nur Dateien und Labels.</translation>
    </message>
    <message>
        <source>There is no column “%1”. Choose one of: %2.</source>
        <translation>Es gibt keine Spalte „%1“. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>held out</source>
        <translation>zurückgehalten</translation>
    </message>
    <message>
        <source>test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>The file holds no image.</source>
        <translation>Die Datei enthält kein Bild.</translation>
    </message>
    <message>
        <source>Reading file %1 of %2</source>
        <translation>Datei %1 von %2 wird gelesen</translation>
    </message>
    <message>
        <source>Reading images</source>
        <translation>Bilder werden gelesen</translation>
    </message>
    <message>
        <source>%1 holds no image that can be used.</source>
        <translation>%1 enthält kein verwendbares Bild.</translation>
    </message>
    <message>
        <source>Its annotations are not valid GeoJSON: %1.</source>
        <translation>Die Annotationen sind kein gültiges GeoJSON: %1.</translation>
    </message>
    <message>
        <source>Its annotations have no region with a class. Classify them in QuPath, or do without them (--no-annotations).</source>
        <translation>Die Annotationen enthalten keine Region mit einer Klasse. Klassifizieren Sie sie in QuPath oder verzichten Sie darauf (--no-annotations).</translation>
    </message>
    <message>
        <source>NumPy arrays are read if they hold little-endian numbers in C order. Text, objects and Fortran order are not.</source>
        <translation>NumPy-Arrays werden gelesen, wenn sie Little-Endian-Zahlen in C-Reihenfolge enthalten. Text, Objekte und Fortran-Reihenfolge werden nicht gelesen.</translation>
    </message>
    <message>
        <source>it does not hold bytes</source>
        <translation>Sie enthält keine Byte-Werte</translation>
    </message>
    <message>
        <source>There are %1 labels for %2 images.</source>
        <translation>Es gibt %1 Labels für %2 Bilder.</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>%1 lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Each image has %1 labels. Choose one, from 0 to %2 (--label-index).</source>
        <translation>Jedes Bild hat %1 Labels. Wählen Sie eines von 0 bis %2 (--label-index).</translation>
    </message>
    <message>
        <source>It has no array such as “train_images”. Its arrays are: %1.</source>
        <translation>Die Datei hat kein Array wie „train_images“. Ihre Arrays sind: %1.</translation>
    </message>
    <message>
        <source>The DICOM file holds no image: it is a report, an index or the like.</source>
        <translation>Die DICOM-Datei enthält kein Bild: Sie ist ein Bericht, ein Index oder Ähnliches.</translation>
    </message>
    <message>
        <source>DICOM compressed as HTJ2K cannot be read. Export it in another form.</source>
        <translation>Mit HTJ2K komprimiertes DICOM lässt sich nicht lesen. Exportieren Sie es in anderer Form.</translation>
    </message>
    <message>
        <source>DICOM video (MPEG or HEVC) cannot be read. Export its frames.</source>
        <translation>DICOM-Video (MPEG oder HEVC) lässt sich nicht lesen. Exportieren Sie die Einzelbilder.</translation>
    </message>
    <message>
        <source>It is a DICOM segmentation, not an image.</source>
        <translation>Dies ist eine DICOM-Segmentierung, kein Bild.</translation>
    </message>
    <message>
        <source>DICOM in the transfer syntax %1 cannot be read. Export it uncompressed.</source>
        <translation>DICOM in der Transfersyntax %1 lässt sich nicht lesen. Exportieren Sie es unkomprimiert.</translation>
    </message>
    <message>
        <source>It is a DICOM dose map, not an image.</source>
        <translation>Dies ist eine DICOM-Dosisverteilung, kein Bild.</translation>
    </message>
    <message>
        <source>DICOM with 32-bit colour, or 32-bit big-endian grey, cannot be read.</source>
        <translation>DICOM mit 32-Bit-Farbe oder 32-Bit-Graustufen in Big-Endian lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>DICOM with %1 samples of %2 bits cannot be read.</source>
        <translation>DICOM mit %1 Kanälen zu je %2 Bit lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>frames are missing</source>
        <translation>Es fehlen Einzelbilder</translation>
    </message>
    <message>
        <source>pixels are missing</source>
        <translation>Es fehlen Pixel</translation>
    </message>
    <message>
        <source>its header and its pixels disagree</source>
        <translation>Header und Pixel passen nicht zusammen</translation>
    </message>
    <message>
        <source>a lookup table is too short</source>
        <translation>Eine Lookup-Tabelle ist zu kurz</translation>
    </message>
    <message>
        <source>DICOM in the colour model %1 cannot be read with this many bits.</source>
        <translation>DICOM im Farbmodell %1 lässt sich mit dieser Bittiefe nicht lesen.</translation>
    </message>
    <message>
        <source>DICOM palettes with indirect segments cannot be read.</source>
        <translation>DICOM-Paletten mit indirekten Segmenten lassen sich nicht lesen.</translation>
    </message>
    <message>
        <source>its palette makes no sense</source>
        <translation>Ihre Palette ist ungültig</translation>
    </message>
    <message>
        <source>The %1 file is damaged or incomplete</source>
        <translation>Die %1-Datei ist beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>JPEG 2000 in YCbCr is read with 8 bits and without alpha only.</source>
        <translation>JPEG 2000 in YCbCr wird nur mit 8 Bit und ohne Alphakanal gelesen.</translation>
    </message>
    <message>
        <source>%1 of its %2 slices are blank.</source>
        <translation>%1 der %2 Schichten sind leer.</translation>
    </message>
    <message>
        <source>NIfTI of type %1 cannot be read.</source>
        <translation>NIfTI vom Typ %1 lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>Animated WebP cannot be read. Save its frames as images.</source>
        <translation>Animiertes WebP lässt sich nicht lesen. Speichern Sie die Einzelbilder als Bilddateien.</translation>
    </message>
    <message>
        <source>The file is damaged, or is not an image of a kind that BiasLens reads.</source>
        <translation>Die Datei ist beschädigt oder hat kein Bildformat, das BiasLens liest.</translation>
    </message>
    <message>
        <source>Its pixels are of a kind that cannot be read, such as complex numbers.</source>
        <translation>Die Pixel sind von einer nicht lesbaren Art, etwa komplexe Zahlen.</translation>
    </message>
    <message>
        <source>The slide is damaged, or OpenSlide does not know its format.</source>
        <translation>Das Schnittpräparat ist beschädigt, oder OpenSlide kennt sein Format nicht.</translation>
    </message>
    <message>
        <source>It was scanned at %1×, below the %2× asked for. Choose less (--magnification).</source>
        <translation>Es wurde mit %1× gescannt, weniger als die verlangten %2×. Wählen Sie weniger (--magnification).</translation>
    </message>
    <message>
        <source>Larger slides give %1 tiles each, drawn at random.</source>
        <translation>Größere Präparate liefern je %1 zufällig gezogene Kacheln.</translation>
    </message>
    <message>
        <source>Slides that do not state their magnification are tiled at full resolution.</source>
        <translation>Präparate ohne Angabe der Vergrößerung werden in voller Auflösung gekachelt.</translation>
    </message>
    <message>
        <source>slide</source>
        <translation>Präparat</translation>
    </message>
    <message>
        <source>No tile of the slide is at least half tissue.</source>
        <translation>Keine Kachel des Präparats besteht mindestens zur Hälfte aus Gewebe.</translation>
    </message>
    <message>
        <source>No tile of tissue lies inside its annotations.</source>
        <translation>Keine Gewebekachel liegt innerhalb der Annotationen.</translation>
    </message>
    <message>
        <source>This kind of TIFF cannot be read: %1.</source>
        <translation>Diese Art von TIFF lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>TIFF with %1 bits of this kind cannot be read.</source>
        <translation>TIFF mit %1 Bit dieser Art lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>The TIFF has %1 channels. Save it as grey or RGB.</source>
        <translation>Das TIFF hat %1 Kanäle. Speichern Sie es in Graustufen oder RGB.</translation>
    </message>
    <message>
        <source>An image in the project is damaged. Import the data again.</source>
        <translation>Ein Bild im Projekt ist beschädigt. Importieren Sie die Daten erneut.</translation>
    </message>
    <message>
        <source>It has no such part. The first is “%1”.</source>
        <translation>Diesen Teil gibt es nicht. Der erste ist „%1“.</translation>
    </message>
    <message>
        <source>The file was not found.</source>
        <translation>Die Datei wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>Some pixels are not numbers.</source>
        <translation>Einige Pixel sind keine Zahlen.</translation>
    </message>
    <message>
        <source>The image cannot be decoded: %1.</source>
        <translation>Das Bild lässt sich nicht dekodieren: %1.</translation>
    </message>
    <message>
        <source>There is not enough memory to decode it.</source>
        <translation>Der Arbeitsspeicher reicht zum Dekodieren nicht aus.</translation>
    </message>
    <message>
        <source>It has no label.</source>
        <translation>Das Label fehlt.</translation>
    </message>
    <message>
        <source>All images of %1 are test images, so none is left to train on.</source>
        <translation>Alle Bilder von %1 sind Testbilder, daher bleibt keines zum Trainieren.</translation>
    </message>
    <message>
        <source>Looking for images</source>
        <translation>Bilder werden gesucht</translation>
    </message>
    <message>
        <source>No image has the label “%1”. The labels are: %2.</source>
        <translation>Kein Bild hat das Label „%1“. Die Labels sind: %2.</translation>
    </message>
    <message>
        <source>No training image has its label, “%1”.</source>
        <translation>Kein Trainingsbild hat dieses Label, „%1“.</translation>
    </message>
    <message>
        <source>The file is damaged: its image has no pixels.</source>
        <translation>Die Datei ist beschädigt: Ihr Bild hat keine Pixel.</translation>
    </message>
    <message>
        <source>The image has %1 × %2 pixels, and the limit is %3 in all. Shrink it, or save it as a tiled TIFF, which is read as a slide.</source>
        <translation>Das Bild hat %1 × %2 Pixel, erlaubt sind insgesamt %3. Verkleinern Sie es oder speichern Sie es als gekacheltes TIFF, das als Schnittpräparat gelesen wird.</translation>
    </message>
    <message>
        <source>The file holds more than the limit of 2 GB. Split it.</source>
        <translation>Die Datei enthält mehr als die erlaubten 2 GB. Teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>There are more than %1 rows or images, which is the limit. Use a part of the data.</source>
        <translation>Es gibt mehr als die erlaubten %1 Zeilen oder Bilder. Verwenden Sie einen Teil der Daten.</translation>
    </message>
    <message>
        <source>There are more than %1 classes, which is the limit. Check that the right column holds the labels (--label-column).</source>
        <translation>Es gibt mehr als die erlaubten %1 Klassen. Prüfen Sie, ob die richtige Spalte für die Labels gewählt ist (--label-column).</translation>
    </message>
    <message>
        <source>%1 needs exactly one column called “%2”.</source>
        <translation>%1 braucht genau eine Spalte namens „%2“.</translation>
    </message>
    <message>
        <source>%1 Its columns are: %2.</source>
        <translation>%1 Die Spalten sind: %2.</translation>
    </message>
    <message>
        <source>Images with the same “%1” stay together.</source>
        <translation>Bilder mit gleichem Wert in „%1“ bleiben zusammen.</translation>
    </message>
    <message>
        <source>the label is blank.</source>
        <translation>Das Label ist leer.</translation>
    </message>
    <message>
        <source>In %1, the classes could be “%2” (%3) or “%4” (%5). Choose one (--label-column).</source>
        <translation>In %1 könnten die Klassen „%2“ (%3) oder „%4“ (%5) sein. Wählen Sie eines davon (--label-column).</translation>
    </message>
    <message>
        <source>The folder %1 is empty. Choose one that holds a folder of images for each class.</source>
        <translation>Der Ordner %1 ist leer. Wählen Sie einen, der für jede Klasse einen Bildordner enthält.</translation>
    </message>
    <message>
        <source>It is not inside a class folder.</source>
        <translation>Die Datei liegt in keinem Klassenordner.</translation>
    </message>
    <message>
        <source>The labels come from %1.</source>
        <translation>Die Labels stammen aus %1.</translation>
    </message>
    <message>
        <source>%1 holds several tables: %2. Choose the one with the labels.</source>
        <translation>%1 enthält mehrere Tabellen: %2. Wählen Sie die mit den Labels.</translation>
    </message>
    <message>
        <source>%1 does not exist. Check the path.</source>
        <translation>%1 gibt es nicht. Prüfen Sie den Pfad.</translation>
    </message>
    <message>
        <source>%1 is a single image. Choose a folder with a folder per class, or a table of files and labels.</source>
        <translation>%1 ist ein einzelnes Bild. Wählen Sie einen Ordner mit einem Ordner pro Klasse oder eine Tabelle mit Dateien und Labels.</translation>
    </message>
    <message>
        <source>%1 has a test set of its own. Leave out the second one, or name the training part alone.</source>
        <translation>%1 hat eigene Testdaten. Lassen Sie die zusätzlichen weg oder geben Sie nur den Trainingsteil an.</translation>
    </message>
    <message>
        <source>Several columns of %1 could name the images. Choose one (--file-column).</source>
        <translation>Mehrere Spalten von %1 könnten die Bildnamen enthalten. Wählen Sie eine (--file-column).</translation>
    </message>
    <message>
        <source>No column of %1 names files that are in %2. Choose the folder with the images (--images). Its columns are: %3.</source>
        <translation>Keine Spalte von %1 nennt Dateien, die in %2 liegen. Wählen Sie den Ordner mit den Bildern (--images). Die Spalten sind: %3.</translation>
    </message>
    <message>
        <source>Choose the column of %1 that names the images (--file-column).</source>
        <translation>Wählen Sie die Spalte von %1 mit den Bildnamen (--file-column).</translation>
    </message>
    <message>
        <source>%1 has no header row. Add a first row such as “file,label”.</source>
        <translation>%1 hat keine Kopfzeile. Ergänzen Sie eine erste Zeile wie „file,label“.</translation>
    </message>
    <message>
        <source>It is not clear which column of %1 holds %2. Choose one (%3).</source>
        <translation>In %1 ist unklar, welche Spalte %2 enthält. Wählen Sie eine (%3).</translation>
    </message>
    <message>
        <source>the labels</source>
        <translation>die Labels</translation>
    </message>
    <message>
        <source>the patients</source>
        <translation>die Patienten</translation>
    </message>
    <message>
        <source>the split</source>
        <translation>die Aufteilung</translation>
    </message>
    <message>
        <source>%1 has no rows below its header.</source>
        <translation>%1 hat keine Zeilen unter der Kopfzeile.</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>it could be %1 or %2. Give its folder and extension.</source>
        <translation>Gemeint sein könnte %1 oder %2. Geben Sie Ordner und Endung an.</translation>
    </message>
    <message>
        <source>no file is named.</source>
        <translation>Es ist keine Datei genannt.</translation>
    </message>
    <message>
        <source>the file was not found.</source>
        <translation>Die Datei wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>Several sheets of %1 name images: %2. Choose one (--sheet).</source>
        <translation>Mehrere Blätter von %1 nennen Bilder: %2. Wählen Sie eines (--sheet).</translation>
    </message>
    <message>
        <source>The image folder %1 does not exist. Check the path.</source>
        <translation>Den Bildordner %1 gibt es nicht. Prüfen Sie den Pfad.</translation>
    </message>
    <message>
        <source>All DICOM files have one patient id, so images of one study stay together.</source>
        <translation>Alle DICOM-Dateien haben dieselbe Patienten-ID, daher bleiben die Bilder einer Untersuchung zusammen.</translation>
    </message>
    <message>
        <source>All DICOM files have one patient id, so it cannot keep patients apart.</source>
        <translation>Alle DICOM-Dateien haben dieselbe Patienten-ID, daher lassen sich Patienten damit nicht trennen.</translation>
    </message>
    <message>
        <source>Images with the same DICOM patient id stay together.</source>
        <translation>Bilder mit derselben DICOM-Patienten-ID bleiben zusammen.</translation>
    </message>
    <message>
        <source>The tiles, slices or frames of one source stay together.</source>
        <translation>Die Kacheln, Schichten oder Einzelbilder einer Quelle bleiben zusammen.</translation>
    </message>
    <message>
        <source>Name the folder with %1 (--source).</source>
        <translation>Geben Sie den Ordner mit %1 an (--source).</translation>
    </message>
    <message>
        <source>%1 is not %2. It needs the official files, or the folders train and test with ten class folders each.</source>
        <translation>%1 ist nicht %2. Nötig sind die offiziellen Dateien oder die Ordner train und test mit je zehn Klassenordnern.</translation>
    </message>
    <message>
        <source>Name the folder with WILDS&apos;s Camelyon17 (--source).</source>
        <translation>Geben Sie den Ordner mit Camelyon17 aus WILDS an (--source).</translation>
    </message>
    <message>
        <source>%1 is not Camelyon17: it needs normal and tumour tiles from five centres.</source>
        <translation>%1 ist nicht Camelyon17: Nötig sind Normal- und Tumorkacheln aus fünf Zentren.</translation>
    </message>
    <message>
        <source>Downloading %1, kB</source>
        <translation>%1 wird heruntergeladen, kB</translation>
    </message>
    <message>
        <source>%1 could not be downloaded: %2.</source>
        <translation>%1 konnte nicht heruntergeladen werden: %2.</translation>
    </message>
    <message>
        <source>“%1” cannot be downloaded. Choose one of: %2.</source>
        <translation>„%1“ lässt sich nicht herunterladen. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>%1 is there already, with other content. Choose another folder.</source>
        <translation>%1 gibt es bereits, mit anderem Inhalt. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The download of %1 does not match its checksum, so it was not kept.</source>
        <translation>Der Download von %1 passt nicht zu seiner Prüfsumme und wurde verworfen.</translation>
    </message>
    <message>
        <source>Choose what to plant (--bias): %1.</source>
        <translation>Wählen Sie, was eingebaut wird (--bias): %1.</translation>
    </message>
    <message>
        <source>Name the data to plant it in (--source).</source>
        <translation>Geben Sie die Daten an, in die es eingebaut wird (--source).</translation>
    </message>
    <message>
        <source>Making images</source>
        <translation>Bilder werden erstellt</translation>
    </message>
    <message>
        <source>There is no recipe called “%1”. Choose one of: %2.</source>
        <translation>Es gibt kein Rezept namens „%1“. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>The conflicting share must be between 0 and 1: write 0.01 for 1%.</source>
        <translation>Der widersprechende Anteil muss zwischen 0 und 1 liegen: Schreiben Sie 0.01 für 1%.</translation>
    </message>
    <message>
        <source>%1 holds a data set already. Choose a new folder.</source>
        <translation>%1 enthält bereits einen Datensatz. Wählen Sie einen neuen Ordner.</translation>
    </message>
    <message>
        <source>The data has a test set already, so no site can be held out as one. Leave out that set, or do without the split (--split-column none).</source>
        <translation>Es gibt bereits Testdaten, daher kann kein Standort dafür zurückgehalten werden. Lassen Sie diese Testdaten weg oder verzichten Sie auf die Aufteilung (--split-column none).</translation>
    </message>
    <message>
        <source>No image has “%1” in the column “%2”. It holds, for example: %3.</source>
        <translation>Kein Bild hat „%1“ in der Spalte „%2“. Sie enthält zum Beispiel: %3.</translation>
    </message>
    <message>
        <source>Its patient also has images from the site that is held out.</source>
        <translation>Von diesem Patienten gibt es auch Bilder vom zurückgehaltenen Standort.</translation>
    </message>
    <message>
        <source>The images with “%1” in “%2” are the test set.</source>
        <translation>Die Bilder mit „%1“ in „%2“ sind die Testdaten.</translation>
    </message>
    <message>
        <source>There is only one class, “%1”, and training needs at least two. Choose the folder that holds all the class folders, or a table of files and labels.</source>
        <translation>Es gibt nur eine Klasse, „%1“, das Training braucht aber mindestens zwei. Wählen Sie den Ordner mit allen Klassenordnern oder eine Tabelle mit Dateien und Labels.</translation>
    </message>
    <message>
        <source>%1 is an archive, or a spreadsheet that is old, encrypted or not Excel&apos;s. Unpack it, or save it as .xlsx or “CSV UTF-8”.</source>
        <translation>%1 ist ein Archiv oder eine Arbeitsmappe, die alt, verschlüsselt oder nicht von Excel ist. Entpacken Sie die Datei oder speichern Sie sie als .xlsx oder „CSV UTF-8“.</translation>
    </message>
    <message>
        <source>Row %1 of %2 opens a quotation mark that is never closed. Mend that row.</source>
        <translation>Zeile %1 von %2 öffnet ein Anführungszeichen, das nie geschlossen wird. Korrigieren Sie diese Zeile.</translation>
    </message>
    <message>
        <source>%1 has no sheet “%2”. Choose one of: %3.</source>
        <translation>%1 hat kein Blatt „%2“. Zur Wahl stehen: %3.</translation>
    </message>
    <message>
        <source>%1 has no header row. Name each column in the first row.</source>
        <translation>%1 hat keine Kopfzeile. Benennen Sie jede Spalte in der ersten Zeile.</translation>
    </message>
    <message>
        <source>Row %1 of %2 has more cells than the header has names. Name every column, and put quotation marks around cells that hold the separator.</source>
        <translation>Zeile %1 von %2 hat mehr Zellen als die Kopfzeile Namen. Benennen Sie jede Spalte und setzen Sie Zellen, die das Trennzeichen enthalten, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1 is damaged. Delete it, and run again.</source>
        <translation>%1 ist beschädigt. Löschen Sie die Datei und starten Sie erneut.</translation>
    </message>
    <message>
        <source>%1 holds no benchmark. Name its data (--set NAME=DIR).</source>
        <translation>%1 enthält keinen Benchmark. Geben Sie seine Daten an (--set NAME=DIR).</translation>
    </message>
    <message>
        <source>A benchmark needs data, a method, and ratios from 0 to 1: write 0.01 for 1%.</source>
        <translation>Ein Benchmark braucht Daten, eine Methode und Anteile von 0 bis 1: Schreiben Sie 0.01 für 1%.</translation>
    </message>
    <message>
        <source>The set “%1” needs a plain name other than planted, and a folder that exists.</source>
        <translation>Der Datensatz „%1“ braucht einen einfachen Namen (nicht planted) und einen vorhandenen Ordner.</translation>
    </message>
    <message>
        <source>%1 holds a benchmark with other sources or epochs. Choose a new folder.</source>
        <translation>%1 enthält einen Benchmark mit anderen Quellen oder Epochen. Wählen Sie einen neuen Ordner.</translation>
    </message>
    <message>
        <source>The name %1 must end in .pdf or .html.</source>
        <translation>Der Name %1 muss auf .pdf oder .html enden.</translation>
    </message>
    <message>
        <source>The figure is higher than the %1 mm that this preset allows. Show fewer images or panels.</source>
        <translation>Die Abbildung ist höher als die %1 mm, die diese Vorlage erlaubt. Zeigen Sie weniger Bilder oder Teilbilder.</translation>
    </message>
    <message>
        <source>The PNG file could not be written: %1.</source>
        <translation>Die PNG-Datei konnte nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>The name %1 must end in .png, .tif, .svg, .pdf or .gif.</source>
        <translation>Der Name %1 muss auf .png, .tif, .svg, .pdf oder .gif enden.</translation>
    </message>
    <message>
        <source>There is no preset “%1”. Choose one of: %2.</source>
        <translation>Es gibt keine Vorlage „%1“. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>The preset %1 is %2 to %3 mm wide.</source>
        <translation>Die Vorlage %1 ist %2 bis %3 mm breit.</translation>
    </message>
    <message>
        <source>(blank)</source>
        <translation>(leer)</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rot</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>gelb</translation>
    </message>
    <message>
        <source>green</source>
        <translation>grün</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>türkis</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>blau</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>violett</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rosa</translation>
    </message>
    <message>
        <source>less %1</source>
        <translation>weniger %1</translation>
    </message>
    <message>
        <source>more %1</source>
        <translation>stärker %1 gefärbt</translation>
    </message>
    <message>
        <source>top left</source>
        <translation>oben links</translation>
    </message>
    <message>
        <source>top</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>top right</source>
        <translation>oben rechts</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>middle</source>
        <translation>in der Mitte</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>bottom left</source>
        <translation>unten links</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>unten</translation>
    </message>
    <message>
        <source>bottom right</source>
        <translation>unten rechts</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Image size</source>
        <translation>Bildgröße</translation>
    </message>
    <message>
        <source>File format</source>
        <translation>Dateiformat</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>Sharpness</source>
        <translation>Schärfe</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>The border</source>
        <translation>Bildrand</translation>
    </message>
    <message>
        <source>One region</source>
        <translation>Bildregion</translation>
    </message>
    <message>
        <source>too few for an interval</source>
        <translation>zu wenige für ein Intervall</translation>
    </message>
    <message>
        <source>%1 alone predicts %2 of the labels (%3; chance is %4).</source>
        <translation>Das Merkmal %1 allein sagt %2 der Labels voraus (%3; Zufall: %4).</translation>
    </message>
    <message>
        <source>The place is at the %1.</source>
        <translation>Die Stelle liegt %1.</translation>
    </message>
    <message>
        <source>“%1” images are %2 than the others.</source>
        <translation>Bilder der Klasse „%1“ sind %2 als die anderen.</translation>
    </message>
    <message>
        <source>“%1” images are typically %2; the others %3.</source>
        <translation>Bilder der Klasse „%1“ haben meist das Format %2, die anderen %3.</translation>
    </message>
    <message>
        <source>brighter</source>
        <translation>heller</translation>
    </message>
    <message>
        <source>darker</source>
        <translation>dunkler</translation>
    </message>
    <message>
        <source>higher in contrast</source>
        <translation>kontrastreicher</translation>
    </message>
    <message>
        <source>lower in contrast</source>
        <translation>kontrastärmer</translation>
    </message>
    <message>
        <source>sharper</source>
        <translation>schärfer</translation>
    </message>
    <message>
        <source>more blurred</source>
        <translation>unschärfer</translation>
    </message>
    <message>
        <source>noisier</source>
        <translation>stärker verrauscht</translation>
    </message>
    <message>
        <source>smoother</source>
        <translation>glatter</translation>
    </message>
    <message>
        <source>lighter at the edge</source>
        <translation>am Rand heller</translation>
    </message>
    <message>
        <source>darker at the edge</source>
        <translation>am Rand dunkler</translation>
    </message>
    <message>
        <source>exposure, windows or scanners</source>
        <translation>Belichtung, Fensterung oder Scannern</translation>
    </message>
    <message>
        <source>staining, lighting, cameras or scanners</source>
        <translation>Färbung, Beleuchtung, Kameras oder Scannern</translation>
    </message>
    <message>
        <source>devices, cropping or export settings</source>
        <translation>Geräten, Zuschnitt oder Exporteinstellungen</translation>
    </message>
    <message>
        <source>archives or export settings</source>
        <translation>Archiven oder Exporteinstellungen</translation>
    </message>
    <message>
        <source>windows, processing or scanners</source>
        <translation>Fensterung, Nachbearbeitung oder Scannern</translation>
    </message>
    <message>
        <source>focus, magnification, resizing or compression</source>
        <translation>Fokus, Vergrößerung, Skalierung oder Kompression</translation>
    </message>
    <message>
        <source>dose, sensors or reconstruction</source>
        <translation>Dosis, Sensoren oder Rekonstruktion</translation>
    </message>
    <message>
        <source>frames, padding, collimation or vignetting</source>
        <translation>Rahmen, Füllrändern, Einblendung oder Vignettierung</translation>
    </message>
    <message>
        <source>markers, stamps, rulers or positioning</source>
        <translation>Markierungen, Stempeln, Linealen oder Lagerung</translation>
    </message>
    <message>
        <source>BiasLens cannot know whether this is a true sign. Check whether the classes differ in %1.</source>
        <translation>BiasLens kann nicht wissen, ob dies ein echtes Krankheitszeichen ist. Prüfen Sie, ob sich die Klassen in %1 unterscheiden.</translation>
    </message>
    <message>
        <source>%1 images</source>
        <translation>%1 Bildern</translation>
    </message>
    <message>
        <source>the debiased one gets %1 right (%2)</source>
        <translation>für das bereinigte Modell bei %1 (%2)</translation>
    </message>
    <message>
        <source>Cross-validation would test all of them.</source>
        <translation>Eine Kreuzvalidierung würde sie alle prüfen.</translation>
    </message>
    <message>
        <source>Columns that follow both the label and the shortcut: %1.</source>
        <translation>Spalten, die sowohl dem Label als auch der Abkürzung folgen: %1.</translation>
    </message>
    <message>
        <source>Set aside as real signal, or as its echo: %1.</source>
        <translation>Als echtes Signal oder dessen Begleiterscheinung ausgenommen: %1.</translation>
    </message>
    <message>
        <source>No shortcut found</source>
        <translation>Keine Abkürzung gefunden</translation>
    </message>
    <message>
        <source>A possible shortcut: %1</source>
        <translation>Eine mögliche Abkürzung: %1</translation>
    </message>
    <message>
        <source>A strong shortcut: %1</source>
        <translation>Eine starke Abkürzung: %1</translation>
    </message>
    <message>
        <source>In %1, none of these predicts the label to a degree worth noting: colour, brightness, contrast, sharpness, noise, the border, a fixed region, image size and file format.</source>
        <translation>In %1 sagt keines dieser Merkmale das Label nennenswert voraus: Farbe, Helligkeit, Kontrast, Schärfe, Rauschen, Bildrand, eine feste Bildregion, Bildgröße und Dateiformat.</translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Pictures change it</source>
        <translation>Im Bild geändert</translation>
    </message>
    <message>
        <source>all classes</source>
        <translation>alle Klassen</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>With label</source>
        <translation>Mit Label</translation>
    </message>
    <message>
        <source>With shortcut</source>
        <translation>Mit Abkürzung</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Klassifikator</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensitivität</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>Spezifität</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>Train to see how the classifiers do in each group.</source>
        <translation>Trainieren Sie, um zu sehen, wie die Klassifikatoren in jeder Gruppe abschneiden.</translation>
    </message>
    <message>
        <source>On cross-validated and test images, worst group first.</source>
        <translation>Auf kreuzvalidierten Bildern und Testbildern, schlechteste Gruppe zuerst.</translation>
    </message>
    <message>
        <source>On held-out and test images, worst group first.</source>
        <translation>Auf zurückgehaltenen Bildern und Testbildern, schlechteste Gruppe zuerst.</translation>
    </message>
    <message>
        <source>“%1” counts as positive.</source>
        <translation>„%1“ gilt als positiv.</translation>
    </message>
    <message>
        <source>Sensitivity, specificity and AUC are means over the classes.</source>
        <translation>Sensitivität, Spezifität und AUC sind Mittelwerte über die Klassen.</translation>
    </message>
    <message>
        <source>“%1” images with %2 = %3</source>
        <translation>Bilder der Klasse „%1“ mit %2 = %3</translation>
    </message>
    <message>
        <source>%1 is not a BiasLens project. Choose another file.</source>
        <translation>%1 ist kein BiasLens-Projekt. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>The project %1 is damaged, or was copied only in part (%2). Copy it again, or import the data into a new project.</source>
        <translation>Das Projekt %1 ist beschädigt oder wurde nur teilweise kopiert (%2). Kopieren Sie es erneut oder importieren Sie die Daten in ein neues Projekt.</translation>
    </message>
    <message>
        <source>The project %1 was moved or deleted while it was open. Open it again.</source>
        <translation>Das Projekt %1 wurde verschoben oder gelöscht, während es geöffnet war. Öffnen Sie es erneut.</translation>
    </message>
    <message>
        <source>The disk with %1 is full. What was saved before is safe. Free some space, then try again or resume the run.</source>
        <translation>Der Datenträger mit %1 ist voll. Bereits Gespeichertes ist sicher. Schaffen Sie Platz und versuchen Sie es dann erneut oder setzen Sie den Lauf fort.</translation>
    </message>
    <message>
        <source>The project %1 or its folder is read-only, or not yours to open. Use a copy in a folder that you may write to.</source>
        <translation>Das Projekt %1 oder sein Ordner ist schreibgeschützt, oder Ihnen fehlen die Rechte. Verwenden Sie eine Kopie in einem Ordner, in dem Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>Another program is writing to %1. Try again when it has finished.</source>
        <translation>Ein anderes Programm schreibt gerade in %1. Versuchen Sie es erneut, wenn es fertig ist.</translation>
    </message>
    <message>
        <source>The project %1 cannot be used: %2.</source>
        <translation>Das Projekt %1 lässt sich nicht verwenden: %2.</translation>
    </message>
    <message>
        <source>The project %1 does not exist. Check the path.</source>
        <translation>Das Projekt %1 gibt es nicht. Prüfen Sie den Pfad.</translation>
    </message>
    <message>
        <source>%1 is empty: its import or its copying was cut off. Do that again.</source>
        <translation>%1 ist leer: Der Import oder das Kopieren wurde unterbrochen. Wiederholen Sie den Vorgang.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer BiasLens. Update BiasLens to open it.</source>
        <translation>%1 wurde mit einer neueren Version von BiasLens gespeichert. Aktualisieren Sie BiasLens, um es zu öffnen.</translation>
    </message>
    <message>
        <source>its end is missing</source>
        <translation>das Ende fehlt</translation>
    </message>
    <message>
        <source>%1 has no run %2.</source>
        <translation>%1 hat keinen Lauf %2.</translation>
    </message>
    <message>
        <source>%1 has not been trained yet. Train it first.</source>
        <translation>%1 wurde noch nicht trainiert. Trainieren Sie zuerst.</translation>
    </message>
    <message>
        <source>Run %1 ended before it had any weights. Choose another run.</source>
        <translation>Lauf %1 endete, bevor er Gewichte hatte. Wählen Sie einen anderen Lauf.</translation>
    </message>
    <message>
        <source>Difference: black is no change, purple 5%, orange 25% and pale yellow 50% or more of the intensity range.</source>
        <translation>Differenz: Schwarz heißt keine Änderung, Violett 5%, Orange 25% und Hellgelb mindestens 50% des Intensitätsbereichs.</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation>Rekonstruktion</translation>
    </message>
    <message>
        <source>Shortcut moved</source>
        <translation>Verschoben</translation>
    </message>
    <message>
        <source>Change on original</source>
        <translation>Änderung am Original</translation>
    </message>
    <message>
        <source>DisEnt swap</source>
        <translation>DisEnt-Tausch</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>No image has the shortcut of %1</source>
        <translation>Kein Bild hat die Abkürzung von %1</translation>
    </message>
    <message>
        <source>Already has the shortcut of %1</source>
        <translation>Hat schon die Abkürzung von %1</translation>
    </message>
    <message>
        <source>Cannot be moved to %1</source>
        <translation>Nicht zu %1 verschiebbar</translation>
    </message>
    <message>
        <source>How well each cue alone predicts the label, out of fold, from 0 at chance to 1 (%1 images).</source>
        <translation>Wie gut jedes Merkmal allein das Label vorhersagt, kreuzvalidiert, von 0 (Zufall) bis 1 (%1 Bilder).</translation>
    </message>
    <message>
        <source>Where the classes differ</source>
        <translation>Wo sich die Klassen unterscheiden</translation>
    </message>
    <message>
        <source>Standard deviations</source>
        <translation>Standardabweichungen</translation>
    </message>
    <message>
        <source>At each place, the difference in mean brightness between one class and the rest.</source>
        <translation>An jeder Stelle die Differenz der mittleren Helligkeit zwischen einer Klasse und den übrigen.</translation>
    </message>
    <message>
        <source>Accuracy by group needs a run that has ended.</source>
        <translation>„Genauigkeit nach Gruppe“ braucht einen beendeten Lauf.</translation>
    </message>
    <message>
        <source>Accuracy by %1 on images that the classifiers did not learn from; the worst groups, up to 8.</source>
        <translation>Genauigkeit nach %1 auf Bildern, aus denen die Klassifikatoren nicht gelernt haben; die bis zu 8 schlechtesten Gruppen.</translation>
    </message>
    <message>
        <source>Shortcut, component %1</source>
        <translation>Abkürzung, Komponente %1</translation>
    </message>
    <message>
        <source>Signal, component %1</source>
        <translation>Signal, Komponente %1</translation>
    </message>
    <message>
        <source>Principal components of the %1 latents of %2 images, coloured by %3.</source>
        <translation>Hauptkomponenten der latenten Vektoren (%1) von %2 Bildern, gefärbt nach %3.</translation>
    </message>
    <message>
        <source>bias</source>
        <translation>Verzerrung</translation>
    </message>
    <message>
        <source>signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>%1 on the held-out images during training.</source>
        <translation>%1 auf den zurückgehaltenen Bildern während des Trainings.</translation>
    </message>
    <message>
        <source>The column “%1” has one value, or so many that they could name patients. Choose another.</source>
        <translation>Die Spalte „%1“ hat nur einen Wert oder so viele, dass sie Patienten identifizieren könnten. Wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>There is no panel “%1”. Choose among: %2.</source>
        <translation>Es gibt kein Teilbild „%1“. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Test: ordinary</source>
        <translation>Test: gewöhnlich</translation>
    </message>
    <message>
        <source>Test: debiased</source>
        <translation>Test: bereinigt</translation>
    </message>
    <message>
        <source>Held out, balanced: ordinary</source>
        <translation>Zurückgeh., balanciert: gewöhnlich</translation>
    </message>
    <message>
        <source>Held out, balanced: debiased</source>
        <translation>Zurückgeh., balanciert: bereinigt</translation>
    </message>
    <message>
        <source>Testing the classifiers</source>
        <translation>Klassifikatoren werden getestet</translation>
    </message>
    <message>
        <source>There are too few images or patients to cross-validate.</source>
        <translation>Für eine Kreuzvalidierung gibt es zu wenige Bilder oder Patienten.</translation>
    </message>
    <message>
        <source>Cross-validating</source>
        <translation>Kreuzvalidierung</translation>
    </message>
    <message>
        <source>Rows of images</source>
        <translation>Bildzeilen</translation>
    </message>
    <message>
        <source>Grid of target classes</source>
        <translation>Raster der Zielklassen</translation>
    </message>
    <message>
        <source>Overshoot sweep</source>
        <translation>Auslenkungsreihe</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Where classes differ</source>
        <translation>Klassenunterschiede</translation>
    </message>
    <message>
        <source>Accuracy by group</source>
        <translation>Genauigkeit nach Gruppe</translation>
    </message>
    <message>
        <source>Map of the shortcut</source>
        <translation>Karte der Abkürzung</translation>
    </message>
    <message>
        <source>Map of the signal</source>
        <translation>Karte des Signals</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>Balancierte Genauigkeit</translation>
    </message>
    <message>
        <source>Plain accuracy</source>
        <translation>Einfache Genauigkeit</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Choose at least one panel.</source>
        <translation>Wählen Sie mindestens ein Teilbild.</translation>
    </message>
    <message>
        <source>The originals are synthetic, not real specimens.</source>
        <translation>Die Originale sind synthetisch, keine echten Proben.</translation>
    </message>
    <message>
        <source>Placing the images</source>
        <translation>Bilder werden angeordnet</translation>
    </message>
    <message>
        <source>(generated)</source>
        <translation>(erzeugt)</translation>
    </message>
    <message>
        <source>Difference, of the intensity range</source>
        <translation>Differenz, Anteil am Intensitätsbereich</translation>
    </message>
    <message>
        <source>The figure&apos;s settings belong to other data.</source>
        <translation>Die Einstellungen der Abbildung gehören zu anderen Daten.</translation>
    </message>
    <message>
        <source>The images were picked by the user.</source>
        <translation>Die Bilder wurden von Hand ausgewählt.</translation>
    </message>
    <message>
        <source>The images were drawn at random (seed %1).</source>
        <translation>Die Bilder wurden zufällig gezogen (Seed %1).</translation>
    </message>
    <message>
        <source>The images were drawn at random (seed %1), class by class, from those that both classifiers get right.</source>
        <translation>Die Bilder wurden je Klasse zufällig (Seed %1) aus denen gezogen, die beide Klassifikatoren richtig erkennen.</translation>
    </message>
    <message>
        <source>Originals, and pictures generated from them by moving their shortcut towards another class.</source>
        <translation>Originale und daraus erzeugte Bilder, deren Abkürzung in Richtung einer anderen Klasse verschoben wurde.</translation>
    </message>
    <message>
        <source>Percentages give the overshoot: at 100% the shortcut is neutral between the image&apos;s class and the target.</source>
        <translation>Die Prozentwerte geben die Auslenkung an: Bei 100% ist die Abkürzung neutral zwischen der Klasse des Bildes und der Zielklasse.</translation>
    </message>
    <message>
        <source>At 200% it is typical of the target.</source>
        <translation>Bei 200% ist sie typisch für die Zielklasse.</translation>
    </message>
    <message>
        <source>There is no layout “%1”. Choose rows, grid or sweep.</source>
        <translation>Es gibt kein Layout „%1“. Wählen Sie rows, grid oder sweep.</translation>
    </message>
    <message>
        <source>The predictions would replace %1. Choose another name.</source>
        <translation>Die Vorhersagen würden %1 ersetzen. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The source images are no longer in %1. Until they are found, pictures at full resolution use the project&apos;s smaller copies.</source>
        <translation>Die Quellbilder liegen nicht mehr in %1. Bis sie gefunden sind, dienen für Bilder in voller Auflösung die kleineren Kopien des Projekts.</translation>
    </message>
    <message>
        <source>%1 does not hold this project&apos;s images, such as %2. Choose the folder that does.</source>
        <translation>%1 enthält nicht die Bilder dieses Projekts, etwa %2. Wählen Sie den Ordner, der sie enthält.</translation>
    </message>
    <message>
        <source>%1 has the right name, but is not the image that was imported. Nothing was changed.</source>
        <translation>%1 hat den richtigen Namen, ist aber nicht das importierte Bild. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>The data</source>
        <translation>Die Daten</translation>
    </message>
    <message>
        <source>The images are generated, not real specimens.</source>
        <translation>Die Bilder sind künstlich erzeugt, keine echten Proben.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>The share of the uncertainty about the label, and about the shortcut, that a column removes for patients that it has not seen.</source>
        <translation>Der Anteil der Unsicherheit über das Label und über die Abkürzung, den eine Spalte bei ungesehenen Patienten beseitigt.</translation>
    </message>
    <message>
        <source>The classifiers</source>
        <translation>Die Klassifikatoren</translation>
    </message>
    <message>
        <source>This report is about run %1. Its settings were the defaults, with %2.</source>
        <translation>Dieser Bericht betrifft Lauf %1. Es galten die Standardeinstellungen, mit %2.</translation>
    </message>
    <message>
        <source>The pictures and the debiased classifier build on Vandenhirtz, “Interpretable Approach to Discover and Remove Hidden Biases” (ETH Zürich, 2022). The test set never steers training. Made with BiasLens %1.</source>
        <translation>Die erzeugten Bilder und der bereinigte Klassifikator bauen auf Vandenhirtz, „Interpretable Approach to Discover and Remove Hidden Biases“ (ETH Zürich, 2022) auf. Die Testdaten beeinflussen das Training nie. Erstellt mit BiasLens %1.</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Shortcut audit: %1</source>
        <translation>Prüfung auf Abkürzungen: %1</translation>
    </message>
    <message>
        <source>Another BiasLens is training run %1. Wait for it, or stop it first.</source>
        <translation>Eine andere BiasLens-Instanz trainiert gerade Lauf %1. Warten Sie darauf oder stoppen Sie sie zuerst.</translation>
    </message>
    <message>
        <source>The method %1 only classifies: it has no decoder to draw pictures with. Train with compact or thesis to see the shortcut.</source>
        <translation>Die Methode %1 klassifiziert nur: Sie hat keinen Decoder, um Bilder zu erzeugen. Trainieren Sie mit compact oder thesis, um die Abkürzung zu sehen.</translation>
    </message>
    <message>
        <source>Run %1 has no %2 classifier. Choose one of %3 (--classifier), or train again.</source>
        <translation>Lauf %1 hat keinen Klassifikator „%2“. Wählen Sie einen von %3 (--classifier) oder trainieren Sie erneut.</translation>
    </message>
    <message>
        <source>No image goes against the shortcut, so no weighting can undo it. Export perturbed copies instead.</source>
        <translation>Kein Bild widerspricht der Abkürzung, daher kann keine Gewichtung sie beseitigen. Exportieren Sie stattdessen veränderte Kopien.</translation>
    </message>
    <message>
        <source>Too few images go against the shortcut for a balanced subset. Export weights instead.</source>
        <translation>Für eine balancierte Teilmenge widersprechen zu wenige Bilder der Abkürzung. Exportieren Sie stattdessen Gewichte.</translation>
    </message>
    <message>
        <source>%1 holds images already. Choose a new folder.</source>
        <translation>%1 enthält bereits Bilder. Wählen Sie einen neuen Ordner.</translation>
    </message>
    <message>
        <source>Making perturbed copies</source>
        <translation>Veränderte Kopien werden erstellt</translation>
    </message>
    <message>
        <source>This run needs about %1 of memory, and %2 are free. Close other programs, choose a smaller working size (--size), or use the method compact.</source>
        <translation>Dieser Lauf braucht etwa %1 Arbeitsspeicher, frei sind %2. Schließen Sie andere Programme, wählen Sie eine kleinere Arbeitsgröße (--size) oder verwenden Sie die Methode compact.</translation>
    </message>
    <message>
        <source>Images that go against the shortcut</source>
        <translation>Bilder, die der Abkürzung widersprechen</translation>
    </message>
    <message>
        <source>Show in Explore</source>
        <translation>In „Erkunden“ zeigen</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Als CSV exportieren…</translation>
    </message>
    <message>
        <source>The plainest cases come first. They are the most valuable images, or mislabelled: check their labels.</source>
        <translation>Die deutlichsten Fälle stehen vorn. Sie sind die wertvollsten Bilder oder falsch gelabelt: Prüfen Sie ihre Labels.</translation>
    </message>
    <message>
        <source>%1
labelled %2, but the shortcut says %3</source>
        <translation>%1
Label: %2, laut Abkürzung aber: %3</translation>
    </message>
    <message>
        <source>another class</source>
        <translation>eine andere Klasse</translation>
    </message>
    <message>
        <source>Labels by group</source>
        <translation>Labels nach Gruppe</translation>
    </message>
    <message>
        <source>This is a bias</source>
        <translation>Das ist eine Verzerrung</translation>
    </message>
    <message>
        <source>Trains again, so that the classifier gains nothing from this column.</source>
        <translation>Trainiert erneut, sodass diese Spalte dem Klassifikator nichts nützt.</translation>
    </message>
    <message>
        <source>This column has too many values to make groups of.</source>
        <translation>Diese Spalte hat zu viele Werte, um Gruppen zu bilden.</translation>
    </message>
    <message>
        <source>Add columns such as site or scanner to your table, to see which follow the shortcut.</source>
        <translation>Ergänzen Sie Ihre Tabelle um Spalten wie Standort oder Scanner, um zu sehen, welche der Abkürzung folgen.</translation>
    </message>
    <message>
        <source>This is real signal</source>
        <translation>Das ist echtes Signal</translation>
    </message>
    <message>
        <source>Trains again, keeps this cue, and looks for the next shortcut.</source>
        <translation>Trainiert erneut, behält dieses Merkmal und sucht die nächste Abkürzung.</translation>
    </message>
    <message>
        <source>Averaged over the images. Black is no difference, and pale yellow %1 standard deviations.</source>
        <translation>Über die Bilder gemittelt. Schwarz heißt kein Unterschied, Hellgelb %1 Standardabweichungen.</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Färben nach</translation>
    </message>
    <message>
        <source>Alike images lie close together. Hover to see one, and draw a loop to send some to Explore.</source>
        <translation>Ähnliche Bilder liegen nah beieinander. Zeigen Sie auf eines, um es zu sehen, oder kreisen Sie einige ein, um sie an „Erkunden“ zu senden.</translation>
    </message>
    <message>
        <source>What the shortcut sees</source>
        <translation>Was die Abkürzung sieht</translation>
    </message>
    <message>
        <source>What the debiased classifier sees</source>
        <translation>Was der bereinigte Klassifikator sieht</translation>
    </message>
    <message>
        <source>The maps appear once training has ended.</source>
        <translation>Die Karten erscheinen nach dem Ende des Trainings.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Placing the images…</source>
        <translation>Bilder werden angeordnet…</translation>
    </message>
    <message>
        <source>Accuracy alone</source>
        <translation>Allein richtig</translation>
    </message>
    <message>
        <source>Tells apart</source>
        <translation>Erkennt</translation>
    </message>
    <message>
        <source>Your word</source>
        <translation>Ihre Vorgabe</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>A cell is grey where the image already has the target’s shortcut, or cannot be given it.</source>
        <translation>Eine graue Zelle markiert eine Zielklasse, deren Abkürzung das Bild schon hat oder nicht erhalten kann.</translation>
    </message>
    <message>
        <source>%1 (not finished)</source>
        <translation>%1 (nicht beendet)</translation>
    </message>
    <message>
        <source>Cells whose set has no train-NN.csv for their share were not run.</source>
        <translation>Zellen, deren Datensatz keine train-NN.csv für ihren Anteil hat, wurden nicht berechnet.</translation>
    </message>
    <message>
        <source>This is run %1, on the earlier import “%2”.</source>
        <translation>Dies ist Lauf %1, mit dem früheren Import „%2“.</translation>
    </message>
    <message>
        <source>This is the import “%1”, which has no run yet. --run names a run on an earlier one.</source>
        <translation>Dies ist der Import „%1“, der noch keinen Lauf hat. --run wählt einen Lauf eines früheren.</translation>
    </message>
    <message>
        <source>This run has no classifier for new images yet.</source>
        <translation>Dieser Lauf hat noch keinen Klassifikator für neue Bilder.</translation>
    </message>
    <message>
        <source>The other classifier gets %1.</source>
        <translation>Der andere Klassifikator erreicht %1.</translation>
    </message>
    <message>
        <source>Many images are nearly black in the set&apos;s range. If the files&apos; units differ, as in MRI, import them each in its own window (--own-window).</source>
        <translation>Viele Bilder sind im Wertebereich des Datensatzes fast schwarz. Wenn sich die Einheiten der Dateien unterscheiden, wie in der MRT, importieren Sie jede mit eigener Fensterung (--own-window).</translation>
    </message>
    <message>
        <source>%1 is a project, not data. To train on the data in it, use retrain.</source>
        <translation>%1 ist ein Projekt, kein Datensatz. Mit retrain trainieren Sie auf den Daten darin.</translation>
    </message>
    <message>
        <source>Rows %1 and %2 of %3 give the folder %4 different labels. Choose the column that tells their images apart (--file-column).</source>
        <translation>Die Zeilen %1 und %2 von %3 geben dem Ordner %4 verschiedene Labels. Wählen Sie die Spalte, die ihre Bilder unterscheidet (--file-column).</translation>
    </message>
    <message>
        <source>row %1 has named this folder already.</source>
        <translation>Zeile %1 nennt diesen Ordner bereits.</translation>
    </message>
    <message>
        <source>There are too few images or patients to hold any out. Each class needs at least two, and far more for a useful result. A slide or a volume counts as one.</source>
        <translation>Es gibt zu wenige Bilder oder Patienten, um welche zurückzuhalten. Jede Klasse braucht mindestens zwei, für ein brauchbares Ergebnis weit mehr. Ein Schnittpräparat oder Volumen zählt als eines.</translation>
    </message>
    <message>
        <source>Where brightness differs</source>
        <translation>Wo die Helligkeit abweicht</translation>
    </message>
    <message>
        <source>Some have too few patients for a reliable figure.</source>
        <translation>Einige haben zu wenige Patienten für einen verlässlichen Wert.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>%1, import %2</source>
        <translation>%1, Import %2</translation>
    </message>
    <message>
        <source>The name %1 must end in .onnx.</source>
        <translation>Der Name %1 muss auf .onnx enden.</translation>
    </message>
    <message>
        <source>To use blank or uncertain labels, give them a class: --blank-as 0, --uncertain-as 1.</source>
        <translation>Um leere oder unsichere Labels zu verwenden, geben Sie ihnen eine Klasse: --blank-as 0, --uncertain-as 1.</translation>
    </message>
    <message>
        <source>%1 classifier: held out %2 (%3 balanced over %4)</source>
        <translation>Klassifikator „%1“: zurückgehalten %2 (%3 balanciert über %4)</translation>
    </message>
    <message>
        <source>Stopped before training began.</source>
        <translation>Vor Beginn des Trainings angehalten.</translation>
    </message>
    <message>
        <source>Trains again, against this cue and any other that you have called a bias.</source>
        <translation>Trainiert erneut, gegen dieses Merkmal und jedes andere, das Sie als Verzerrung bezeichnet haben.</translation>
    </message>
    <message>
        <source>Tables and data sets (*.csv *.tsv *.txt *.xlsx *.jsonl *.json *.npz);;All files (*)</source>
        <translation>Tabellen und Datensätze (*.csv *.tsv *.txt *.xlsx *.jsonl *.json *.npz);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Held out, balanced over %1</source>
        <translation>Zurückgehalten, balanciert über %1</translation>
    </message>
    <message>
        <source>&gt; %1 to %2</source>
        <translation>&gt; %1 bis %2</translation>
    </message>
    <message>
        <source>range %1</source>
        <translation>Bereich %1</translation>
    </message>
    <message>
        <source>Looking for shortcuts</source>
        <translation>Abkürzungen werden gesucht</translation>
    </message>
    <message>
        <source>Columns not stored, as identifiers, dates or free text: %1.</source>
        <translation>Nicht gespeicherte Spalten, da Kennungen, Datumsangaben oder Freitext: %1.</translation>
    </message>
    <message>
        <source>Columns stored as pseudonyms: %1.</source>
        <translation>Als Pseudonyme gespeicherte Spalten: %1.</translation>
    </message>
    <message>
        <source>Patients: %1.</source>
        <translation>Patienten: %1.</translation>
    </message>
    <message>
        <source>No patients are known, so images of one patient may be on both sides of the split.</source>
        <translation>Es sind keine Patienten bekannt, daher können Bilder eines Patienten auf beiden Seiten der Aufteilung liegen.</translation>
    </message>
    <message>
        <source>Images with a segmentation mask: %1. Masks are not trained on.</source>
        <translation>Bilder mit Segmentierungsmaske: %1. Auf Masken wird nicht trainiert.</translation>
    </message>
    <message>
        <source>other</source>
        <translation>andere</translation>
    </message>
    <message>
        <source>value %1</source>
        <translation>Wert %1</translation>
    </message>
    <message>
        <source>Row %1 of %2 is not a JSON object. Write one object per line.</source>
        <translation>Zeile %1 von %2 ist kein JSON-Objekt. Schreiben Sie ein Objekt pro Zeile.</translation>
    </message>
    <message>
        <source>%1 has more than %2 distinct keys. Write one object per image.</source>
        <translation>%1 hat mehr als %2 verschiedene Schlüssel. Schreiben Sie ein Objekt pro Bild.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON.</source>
        <translation>%1 ist kein gültiges JSON.</translation>
    </message>
    <message>
        <source>Looking for duplicates</source>
        <translation>Suche nach Duplikaten</translation>
    </message>
    <message>
        <source>Images of one DICOM study stay together.</source>
        <translation>Bilder einer DICOM-Studie bleiben zusammen.</translation>
    </message>
    <message>
        <source>Images without a patient id: %1.</source>
        <translation>Bilder ohne Patienten-ID: %1.</translation>
    </message>
    <message>
        <source>The test set shares patients with the training set (%1, such as the one of %2), so its accuracy would be too high. Put each patient in one set only.</source>
        <translation>Test- und Trainingsdaten haben gemeinsame Patienten (%1, etwa den von %2), daher wäre die Testgenauigkeit zu hoch. Ordnen Sie jeden Patienten nur einem Teil zu.</translation>
    </message>
    <message>
        <source>Validation images moved to training, where their patients or duplicates are: %1.</source>
        <translation>Validierungsbilder, die zu ihren Patienten oder Duplikaten ins Training verschoben wurden: %1.</translation>
    </message>
    <message>
        <source>The encoding “%1” is unknown. Choose one such as windows-1252, ISO-8859-2 or Shift_JIS (--encoding).</source>
        <translation>Die Kodierung „%1“ ist unbekannt. Wählen Sie eine wie windows-1252, ISO-8859-2 oder Shift_JIS (--encoding).</translation>
    </message>
    <message>
        <source>%1 is not a table in %2 text. Choose its encoding, such as windows-1252 (--encoding windows-1252), or save it as “CSV UTF-8”.</source>
        <translation>%1 ist keine Tabelle in %2-Text. Wählen Sie ihre Kodierung, etwa windows-1252 (--encoding windows-1252), oder speichern Sie sie als „CSV UTF-8“.</translation>
    </message>
    <message>
        <source>There is no shortcut “%1”. A column needs at least two values to be one. Choose among: %2.</source>
        <translation>Es gibt keine Abkürzung „%1“. Eine Spalte braucht dafür mindestens zwei Werte. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>“%1” cannot be both a bias and real signal.</source>
        <translation>„%1“ kann nicht zugleich Verzerrung und echtes Signal sein.</translation>
    </message>
    <message>
        <source>Every cue is set aside as real signal or as its echo. Name fewer.</source>
        <translation>Jedes Merkmal ist als echtes Signal oder dessen Echo ausgenommen. Nennen Sie weniger.</translation>
    </message>
    <message>
        <source>The array “%1” is not N × height × width, with optional axes for channels or slices.</source>
        <translation>Das Array „%1“ hat nicht die Form N × Höhe × Breite, mit optionalen Achsen für Kanäle oder Schichten.</translation>
    </message>
    <message>
        <source>It has no channel “%1” (--channels). Its channels are: %2.</source>
        <translation>Die Datei hat keinen Kanal „%1“ (--channels). Ihre Kanäle sind: %2.</translation>
    </message>
    <message>
        <source>Select at most %1 channels, by name or by number from 1.</source>
        <translation>Wählen Sie höchstens %1 Kanäle, mit Namen oder mit Nummer ab 1.</translation>
    </message>
    <message>
        <source>The first three of these channels are used, unless you select others (--channels): %1.</source>
        <translation>Die ersten drei dieser Kanäle werden verwendet, sofern Sie keine anderen wählen (--channels): %1.</translation>
    </message>
    <message>
        <source>These arrays are not named train, val or test, and were skipped: %1.</source>
        <translation>Diese Arrays heißen nicht train, val oder test und wurden übersprungen: %1.</translation>
    </message>
    <message>
        <source>its run-length header has invalid segment offsets</source>
        <translation>Ihr Lauflängen-Header enthält ungültige Segment-Offsets</translation>
    </message>
    <message>
        <source>DICOM slides whose levels are split over several files cannot be read.</source>
        <translation>DICOM-Präparate, deren Auflösungsstufen auf mehrere Dateien verteilt sind, können nicht gelesen werden.</translation>
    </message>
    <message>
        <source>It is a reduced level of the slide %1.</source>
        <translation>Die Datei ist eine verkleinerte Stufe des Präparats %1.</translation>
    </message>
    <message>
        <source>Only the first focal plane and optical path of a DICOM slide is tiled.</source>
        <translation>Von einem DICOM-Präparat werden nur die erste Fokusebene und der erste Strahlengang in Kacheln zerlegt.</translation>
    </message>
    <message>
        <source>It is a slide&apos;s label, overview or thumbnail, not a scan of its tissue.</source>
        <translation>Die Datei zeigt Etikett, Übersicht oder Vorschau eines Präparats, keinen Scan seines Gewebes.</translation>
    </message>
    <message>
        <source>DICOM slides without a total pixel matrix give their frames as tiles.</source>
        <translation>Bei DICOM-Präparaten ohne Gesamtpixelmatrix dienen die Einzelbilder als Kacheln.</translation>
    </message>
    <message>
        <source>calibrated values</source>
        <translation>kalibrierte Werte</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 Bit</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 bis %3)</translation>
    </message>
    <message>
        <source>The files&apos; values have no common scale, so a difference in brightness between these kinds may come from the import: %1.</source>
        <translation>Die Werte der Dateien haben keine gemeinsame Skala, daher kann ein Helligkeitsunterschied zwischen diesen Arten vom Import stammen: %1.</translation>
    </message>
    <message>
        <source>Files of different bit depths share one scale from black to white: %1.</source>
        <translation>Dateien verschiedener Bittiefe teilen eine Skala von Schwarz bis Weiß: %1.</translation>
    </message>
    <message>
        <source>Its values, %1, cannot be mapped to those of the training images: %2. Convert it as they were converted.</source>
        <translation>Die Werte des Bildes, %1, lassen sich nicht auf die der Trainingsbilder abbilden: %2. Konvertieren Sie es wie diese.</translation>
    </message>
    <message>
        <source>Only the first time point of each 4D NIfTI file is used. To choose other volumes, select them as channels (--channels).</source>
        <translation>Von jeder 4D-NIfTI-Datei wird nur der erste Zeitpunkt verwendet. Andere Volumen wählen Sie als Kanäle aus (--channels).</translation>
    </message>
    <message>
        <source>page %1 cannot be read</source>
        <translation>Seite %1 kann nicht gelesen werden</translation>
    </message>
    <message>
        <source>Only the first of its %1 scenes or planes is tiled.</source>
        <translation>Nur die erste der %1 Szenen oder Ebenen wird in Kacheln zerlegt.</translation>
    </message>
    <message>
        <source>it has %1 of %2 pages</source>
        <translation>Sie enthält %1 von %2 Seiten</translation>
    </message>
    <message>
        <source>Its channels are spread over several OME-TIFF files. Export them as one file.</source>
        <translation>Ihre Kanäle sind auf mehrere OME-TIFF-Dateien verteilt. Exportieren Sie sie als eine Datei.</translation>
    </message>
    <message>
        <source>The project holds only pseudonyms for the column “%1”, and its source cannot be read: %2</source>
        <translation>Das Projekt enthält für die Spalte „%1“ nur Pseudonyme, und ihre Quelle ist nicht lesbar: %2</translation>
    </message>
    <message>
        <source>The column “%1” of %2 has changed since the import, so its values cannot be restored. Import the data again.</source>
        <translation>Die Spalte „%1“ von %2 hat sich seit dem Import geändert, daher lassen sich ihre Werte nicht wiederherstellen. Importieren Sie die Daten erneut.</translation>
    </message>
    <message>
        <source>The column “%1” was not stored, since its values identify patients. It cannot be shown.</source>
        <translation>Die Spalte „%1“ wurde nicht gespeichert, da ihre Werte Patienten identifizieren. Sie kann nicht gezeigt werden.</translation>
    </message>
    <message>
        <source>The labels come from the one-hot columns “%1” to “%2”.</source>
        <translation>Die Labels stammen aus den One-Hot-Spalten „%1“ bis „%2“.</translation>
    </message>
    <message>
        <source>its split is none of train, val and test.</source>
        <translation>die Aufteilung ist weder train noch val noch test.</translation>
    </message>
    <message>
        <source>It is a segmentation mask without an image.</source>
        <translation>Es ist eine Segmentierungsmaske ohne Bild.</translation>
    </message>
    <message>
        <source>%1 has no class folders. Put the images of each class in a folder of their own, choose a table of files and labels, or take the labels from the file names (--label-pattern).</source>
        <translation>%1 hat keine Klassenordner. Legen Sie die Bilder jeder Klasse in einen eigenen Ordner, wählen Sie eine Tabelle mit Dateien und Labels oder entnehmen Sie die Labels den Dateinamen (--label-pattern).</translation>
    </message>
    <message>
        <source>The pattern “%1” is not valid: %2. Write a regular expression with a capture group, or a template such as “{%3}_*”.</source>
        <translation>Das Muster „%1“ ist ungültig: %2. Schreiben Sie einen regulären Ausdruck mit einer Gruppe oder eine Vorlage wie „{%3}_*“.</translation>
    </message>
    <message>
        <source>Its name does not match the label pattern.</source>
        <translation>Der Name passt nicht zum Label-Muster.</translation>
    </message>
    <message>
        <source>The labels come from the file names.</source>
        <translation>Die Labels stammen aus den Dateinamen.</translation>
    </message>
    <message>
        <source>The pattern “%1” matches no file name, such as %2. Write a regular expression with a capture group, or a template such as “{%3}_*”.</source>
        <translation>Das Muster „%1“ passt auf keinen Dateinamen, etwa %2. Schreiben Sie einen regulären Ausdruck mit einer Gruppe oder eine Vorlage wie „{%3}_*“.</translation>
    </message>
    <message>
        <source>Choose the finding to tell from the rest (--positive): %1.</source>
        <translation>Wählen Sie den Befund, der vom Rest unterschieden werden soll (--positive): %1.</translation>
    </message>
    <message>
        <source>No image of %1 has the finding “%2”.</source>
        <translation>Kein Bild von %1 hat den Befund „%2“.</translation>
    </message>
    <message>
        <source>The task is “%1” against the rest.</source>
        <translation>Die Aufgabe ist „%1“ gegen den Rest.</translation>
    </message>
    <message>
        <source>The labels of %1 are inside its files, so no finding can be chosen (--positive). Merge the other labels instead (--rename).</source>
        <translation>Die Labels von %1 stehen in den Dateien selbst, daher lässt sich kein Befund wählen (--positive). Fassen Sie stattdessen die anderen Labels zusammen (--rename).</translation>
    </message>
    <message>
        <source>Some images of %1 have several findings, in one cell or in rows that disagree.</source>
        <translation>Einige Bilder von %1 haben mehrere Befunde, in einer Zelle oder in Zeilen, die sich widersprechen.</translation>
    </message>
    <message>
        <source>The column “%1” of %2 may identify patients: it has %3 values, which repeat. Choose the patient column (--patient-column), or “none”.</source>
        <translation>Die Spalte „%1“ von %2 könnte Patienten bezeichnen: Sie hat %3 Werte, die sich wiederholen. Wählen Sie die Patientenspalte (--patient-column) oder „none“ (keine).</translation>
    </message>
    <message>
        <source>The file paths of %1 may identify %2 patients, such as “%3”. If they do, use that pattern (--patient-pattern &apos;%4&apos;). Otherwise choose “none” as the patient (--patient-column none).</source>
        <translation>Die Dateipfade von %1 könnten %2 Patienten bezeichnen, etwa „%3“. Falls ja, verwenden Sie dieses Muster (--patient-pattern &apos;%4&apos;). Wählen Sie sonst keine Patientenspalte (--patient-column none).</translation>
    </message>
    <message>
        <source>Images whose paths name the same slide, exam or source image stay together.</source>
        <translation>Bilder, deren Pfade denselben Objektträger, dieselbe Untersuchung oder dasselbe Quellbild nennen, bleiben zusammen.</translation>
    </message>
    <message>
        <source>The patients come from the file paths, and their images stay together.</source>
        <translation>Die Patienten stammen aus den Dateipfaden, und ihre Bilder bleiben zusammen.</translation>
    </message>
    <message>
        <source>Some of them occur in both the training and the test set.</source>
        <translation>Einige davon kommen sowohl in den Trainings- als auch in den Testdaten vor.</translation>
    </message>
    <message>
        <source>Columns left out, since they describe rows and not images: %1.</source>
        <translation>Weggelassene Spalten, da sie Zeilen und nicht Bilder beschreiben: %1.</translation>
    </message>
    <message>
        <source>Images with several rows, each imported once: %1.</source>
        <translation>Bilder mit mehreren Zeilen, jeweils einmal importiert: %1.</translation>
    </message>
    <message>
        <source>%1 has no labels, so it is not used.</source>
        <translation>%1 hat keine Labels und wird daher nicht verwendet.</translation>
    </message>
    <message>
        <source>%1 has no label column, and no column “%2” that holds only 1, 0, -1 and blanks. Choose the label column (--label-column) or another finding (--positive).</source>
        <translation>%1 hat keine Label-Spalte und keine Spalte „%2“, die nur 1, 0, -1 und leere Zellen enthält. Wählen Sie die Label-Spalte (--label-column) oder einen anderen Befund (--positive).</translation>
    </message>
    <message>
        <source>Or choose the finding to tell from the rest (--positive): %1.</source>
        <translation>Oder wählen Sie den Befund, der vom Rest unterschieden werden soll (--positive): %1.</translation>
    </message>
    <message>
        <source>possible</source>
        <translation>möglich</translation>
    </message>
    <message>
        <source>strong</source>
        <translation>stark</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>real signal</source>
        <translation>echtes Signal</translation>
    </message>
    <message>
        <source>%1 images (from %2 patients)</source>
        <translation>%1 Bildern (von %2 Patienten)</translation>
    </message>
    <message>
        <source>%1 images (in %2 independent groups)</source>
        <translation>%1 Bildern (in %2 unabhängigen Gruppen)</translation>
    </message>
    <message>
        <source>No patients are known, so the split is not by patient. If a patient has several images, these figures are too optimistic.</source>
        <translation>Es sind keine Patienten bekannt, daher ist nicht nach Patienten aufgeteilt. Hat ein Patient mehrere Bilder, sind diese Zahlen zu optimistisch.</translation>
    </message>
    <message>
        <source>Of the %1, %2 go against %3.</source>
        <translation>Von %1 sprechen %2 gegen %3.</translation>
    </message>
    <message>
        <source>No measured cue accounts for that. If the images show it, a model can use it: call the column a bias to train against it.</source>
        <translation>Kein gemessenes Merkmal erklärt das. Wenn die Bilder es zeigen, kann ein Modell es nutzen: Bezeichnen Sie die Spalte als Verzerrung, um dagegen zu trainieren.</translation>
    </message>
    <message>
        <source>“%1” images that match “%2” images in %3</source>
        <translation>„%1“-Bilder, die „%2“-Bildern gleichen in Bezug auf %3</translation>
    </message>
    <message>
        <source>“%1” images that match the other classes in %2</source>
        <translation>„%1“-Bilder, die den anderen Klassen gleichen in Bezug auf %2</translation>
    </message>
    <message>
        <source>These data cannot answer the question</source>
        <translation>Diese Daten können die Frage nicht beantworten</translation>
    </message>
    <message>
        <source>Strong shortcuts: %1</source>
        <translation>Starke Abkürzungen: %1</translation>
    </message>
    <message>
        <source>With %1, there are too few to tell a shortcut from luck.</source>
        <translation>Mit %1 sind es zu wenige, um eine Abkürzung vom Zufall zu unterscheiden.</translation>
    </message>
    <message>
        <source>These data cannot answer whether a model needs %1. Training patients (or images, without ids) that go against it: %2. Training against it takes at least %3.</source>
        <translation>Diese Daten können nicht beantworten, ob ein Modell %1 braucht. Trainingspatienten (oder Bilder, ohne IDs), die dagegen sprechen: %2. Um dagegen zu trainieren, braucht es mindestens %3.</translation>
    </message>
    <message>
        <source>These data cannot answer whether a model needs %1. Held-out patients (or images, without ids) that go against it: %2. Testing a classifier takes at least %3.</source>
        <translation>Diese Daten können nicht beantworten, ob ein Modell %1 braucht. Zurückgehaltene Patienten (oder Bilder, ohne IDs), die dagegen sprechen: %2. Um einen Klassifikator zu prüfen, braucht es mindestens %3.</translation>
    </message>
    <message>
        <source>Collect images from at least %1 patients.</source>
        <translation>Sammeln Sie Bilder von mindestens %1 Patienten.</translation>
    </message>
    <message>
        <source>Collect images that break the link, from some dozens of patients each: %1.</source>
        <translation>Sammeln Sie Bilder, die den Zusammenhang aufbrechen, von jeweils einigen Dutzend Patienten: %1.</translation>
    </message>
    <message>
        <source>the ordinary classifier gets %1 right (%2)</source>
        <translation>für das gewöhnliche Modell bei %1 (%2)</translation>
    </message>
    <message>
        <source>Cross-validated on the %1 images that go against %2, %3.</source>
        <translation>Kreuzvalidiert auf den %1 Bildern, die gegen %2 sprechen, liegt die Genauigkeit %3.</translation>
    </message>
    <message>
        <source>Of the %1 held-out images that go against %2, %3.</source>
        <translation>Auf den %1 zurückgehaltenen Bildern, die gegen %2 sprechen, liegt die Genauigkeit %3.</translation>
    </message>
    <message>
        <source>Learning to recognise the shortcut</source>
        <translation>Die Abkürzung wird erlernt</translation>
    </message>
    <message>
        <source>Its worst test group is “%1”, with %2 of %3 right.</source>
        <translation>Seine schlechteste Testgruppe ist „%1“, mit %2 von %3 richtig.</translation>
    </message>
    <message>
        <source>Its worst held-out group is “%1”, with %2 of %3 right.</source>
        <translation>Seine schlechteste zurückgehaltene Gruppe ist „%1“, mit %2 von %3 richtig.</translation>
    </message>
    <message>
        <source>No classifier was trained or balanced against these columns, which predict the label better than any cue: %1.</source>
        <translation>Kein Klassifikator wurde gegen diese Spalten trainiert oder balanciert, die das Label besser vorhersagen als jedes Merkmal: %1.</translation>
    </message>
    <message>
        <source>%1 is a fact of the files, which a picture cannot show.</source>
        <translation>%1 ist eine Eigenschaft der Dateien, die ein Bild nicht zeigen kann.</translation>
    </message>
    <message>
        <source>Balanced over %1</source>
        <translation>Balanciert über %1</translation>
    </message>
    <message>
        <source>A mixture of cues</source>
        <translation>Eine Mischung von Merkmalen</translation>
    </message>
    <message>
        <source>The column “%1”</source>
        <translation>Die Spalte „%1“</translation>
    </message>
    <message>
        <source>the shortcut that this run learned</source>
        <translation>die von diesem Lauf gelernte Abkürzung</translation>
    </message>
    <message>
        <source>%1 alone tells %2 from the other classes in %3 of cases (%4; chance is %5).</source>
        <translation>%1 allein unterscheidet %2 in %3 der Fälle von den anderen Klassen (%4; Zufall: %5).</translation>
    </message>
    <message>
        <source>It was found by a small network that sees colour, texture and fixed places, but no shapes.</source>
        <translation>Gefunden hat sie ein kleines Netz, das Farbe, Textur und feste Stellen sieht, aber keine Formen.</translation>
    </message>
    <message>
        <source>devices, sites or processing</source>
        <translation>Geräten, Standorten oder Verarbeitung</translation>
    </message>
    <message>
        <source>New images get the debiased classifier, since the held-out images show that the label can be told without %1.</source>
        <translation>Für neue Bilder gilt der bereinigte Klassifikator, denn die zurückgehaltenen Bilder zeigen, dass sich das Label ohne %1 erkennen lässt.</translation>
    </message>
    <message>
        <source>the earlier version that trained this run took no shortcut for strong</source>
        <translation>die frühere Version, die diesen Lauf trainiert hat, hielt keine Abkürzung für stark</translation>
    </message>
    <message>
        <source>too few images go against %1 to show that the label can be told without it. If you know that it is no true sign, call it a bias (--bias)</source>
        <translation>zu wenige Bilder sprechen gegen %1, um zu zeigen, dass sich das Label auch ohne erkennen lässt. Wenn Sie wissen, dass es kein echtes Zeichen ist, bezeichnen Sie es als Verzerrung (--bias)</translation>
    </message>
    <message>
        <source>the held-out images that go against %1 do not show that the label can be told without it. It may be a true sign, and those images mislabelled</source>
        <translation>die zurückgehaltenen Bilder, die gegen %1 sprechen, zeigen nicht, dass sich das Label auch ohne erkennen lässt. Es kann ein echtes Zeichen sein, und jene Bilder falsch gelabelt</translation>
    </message>
    <message>
        <source>the debiased one is not better on the held-out images that go against %1, or not in balanced accuracy</source>
        <translation>der bereinigte ist auf den zurückgehaltenen Bildern, die gegen %1 sprechen, oder in der balancierten Genauigkeit nicht besser</translation>
    </message>
    <message>
        <source>The debiased classifier was trained against the bias that this method learned by itself.</source>
        <translation>Der bereinigte Klassifikator wurde gegen die Verzerrung trainiert, die diese Methode selbst gelernt hat.</translation>
    </message>
    <message>
        <source>The debiased classifier was trained against %1, by giving more weight to the images that go against it.</source>
        <translation>Der bereinigte Klassifikator wurde gegen %1 trainiert, indem die Bilder, die dagegen sprechen, mehr Gewicht erhielten.</translation>
    </message>
    <message>
        <source>turned grey</source>
        <translation>in Graustufen</translation>
    </message>
    <message>
        <source>evened out in brightness and contrast</source>
        <translation>in Helligkeit und Kontrast ausgeglichen</translation>
    </message>
    <message>
        <source>slightly blurred</source>
        <translation>leicht weichgezeichnet</translation>
    </message>
    <message>
        <source>partly masked</source>
        <translation>teilweise maskiert</translation>
    </message>
    <message>
        <source>The debiased classifier was trained against %1, and sees every image %2.</source>
        <translation>Der bereinigte Klassifikator wurde gegen %1 trainiert und sieht jedes Bild %2.</translation>
    </message>
    <message>
        <source>The classifiers learned at %1 × %1 from %2 images, for %3 steps.</source>
        <translation>Die Klassifikatoren lernten bei %1 × %1 in %3 Schritten; die Bilder wurden %2.</translation>
    </message>
    <message>
        <source>The pictures change the bias that this method learned by itself.</source>
        <translation>Die Bilder verändern die Verzerrung, die diese Methode selbst gelernt hat.</translation>
    </message>
    <message>
        <source>The pictures change %1.</source>
        <translation>Die Bilder verändern %1.</translation>
    </message>
    <message>
        <source>The pictures show %1 only as far as it differs in %2.</source>
        <translation>Die Bilder zeigen %1 nur, soweit es diesen Unterschied gibt: %2.</translation>
    </message>
    <message>
        <source>The pictures change %1, which was not found to be a shortcut.</source>
        <translation>Die Bilder verändern %1; dies wurde nicht als Abkürzung erkannt.</translation>
    </message>
    <message>
        <source>The pictures change %1, a possible shortcut.</source>
        <translation>Die Bilder verändern %1, eine mögliche Abkürzung.</translation>
    </message>
    <message>
        <source>The pictures change %1, a strong shortcut.</source>
        <translation>Die Bilder verändern %1, eine starke Abkürzung.</translation>
    </message>
    <message>
        <source>Accuracy, balanced over %1</source>
        <translation>Genauigkeit, balanciert über %1</translation>
    </message>
    <message>
        <source>The last point is that of the weights that were kept.</source>
        <translation>Der letzte Punkt gilt für die behaltenen Gewichte.</translation>
    </message>
    <message>
        <source>Balanced over</source>
        <translation>Balanciert über</translation>
    </message>
    <message>
        <source>No shortcut was found in the images, so there is nothing to balance. To balance a column, call it a bias first.</source>
        <translation>In den Bildern wurde keine Abkürzung gefunden, also gibt es nichts zu balancieren. Um eine Spalte zu balancieren, bezeichnen Sie sie zuerst als Verzerrung.</translation>
    </message>
    <message>
        <source>%1 of the %2 combinations of class and shortcut group have no image, so %3 still says something about the label.</source>
        <translation>%1 der %2 Kombinationen aus Klasse und Abkürzungsgruppe haben kein Bild, daher sagt %3 weiterhin etwas über das Label.</translation>
    </message>
    <message>
        <source>%1 of %2 “%3” images</source>
        <translation>%1 von %2 „%3“-Bildern</translation>
    </message>
    <message>
        <source>Too few images go against the shortcut, so the subset keeps only %1. Exported weights keep every image.</source>
        <translation>Zu wenige Bilder sprechen gegen die Abkürzung, daher behält die Teilmenge nur %1. Exportierte Gewichte behalten jedes Bild.</translation>
    </message>
    <message>
        <source>The weights rest on few images that go against the shortcut: %1. A model may memorize them.</source>
        <translation>Die Gewichte beruhen auf wenigen Bildern, die gegen die Abkürzung sprechen: %1. Ein Modell kann sie auswendig lernen.</translation>
    </message>
    <message>
        <source>The table is empty: no shortcut was found in the images, or no image goes against it.</source>
        <translation>Die Tabelle ist leer: In den Bildern wurde keine Abkürzung gefunden, oder kein Bild spricht dagegen.</translation>
    </message>
    <message>
        <source>This run has no network for that map.</source>
        <translation>Dieser Lauf hat kein Netz für diese Karte.</translation>
    </message>
    <message>
        <source>Copies that are at most %1 pixels wide, because their source file is missing or has changed: %2 of %3.</source>
        <translation>Kopien mit höchstens %1 Pixeln Breite, weil ihre Quelldatei fehlt oder verändert wurde: %2 von %3.</translation>
    </message>
    <message>
        <source>Images without a copy, because they have another class&apos;s shortcut already or cannot be given it: %1 of %2.</source>
        <translation>Bilder ohne Kopie, weil sie die Abkürzung einer anderen Klasse schon haben oder nicht erhalten können: %1 von %2.</translation>
    </message>
    <message>
        <source>The files declare burnt-in text in these images, so none is picked automatically. Check some in Explore, and pin them.</source>
        <translation>Die Dateien melden eingebrannten Text in diesen Bildern, daher wird keines automatisch gewählt. Prüfen Sie einige unter Erkunden und heften Sie sie an.</translation>
    </message>
    <message>
        <source>Skipped files: %1. Sets of duplicates: %2, of which %3 cross the split and %4 have different labels.</source>
        <translation>Übersprungene Dateien: %1. Gruppen von Duplikaten: %2, davon %3 über die Aufteilung hinweg und %4 mit verschiedenen Labels.</translation>
    </message>
    <message>
        <source>Each cue and column is judged on every image but the test set, by five-fold cross-validation, with every class counting alike. Images of one known patient or source file, and duplicates, stay in one fold and count as one in the 95% intervals in brackets. A verdict is corrected for the number of cues or columns tried. A single cue is called strong where it gets 70% of the way from chance to perfect, or 90% for a single class, or 50% if the images form separate clusters.</source>
        <translation>Jedes Merkmal und jede Spalte wird auf allen Bildern außer dem Testsatz durch fünffache Kreuzvalidierung beurteilt, wobei jede Klasse gleich zählt. Bilder eines bekannten Patienten oder einer Quelldatei sowie Duplikate bleiben in einem Teil und zählen in den 95%-Intervallen in Klammern als eines. Ein Urteil ist für die Zahl der geprüften Merkmale oder Spalten korrigiert. Ein einzelnes Merkmal heißt stark, wenn es 70% des Wegs vom Zufall zur Perfektion erreicht, 90% bei einer einzelnen Klasse, oder 50%, wenn die Bilder getrennte Cluster bilden.</translation>
    </message>
    <message>
        <source>Generated pictures are not for diagnosis, and the classifiers are small research models. BiasLens is not a medical device.</source>
        <translation>Erzeugte Bilder dienen nicht der Diagnose, und die Klassifikatoren sind kleine Forschungsmodelle. BiasLens ist kein Medizinprodukt.</translation>
    </message>
    <message>
        <source>%1 has over %2 values, which are too many to train against.</source>
        <translation>%1 hat über %2 Werte; das sind zu viele, um dagegen zu trainieren.</translation>
    </message>
    <message>
        <source>Too few images go against %1 for the debiased classifier to learn to ignore it.</source>
        <translation>Zu wenige Bilder sprechen gegen %1, als dass der bereinigte Klassifikator lernen könnte, dies zu ignorieren.</translation>
    </message>
    <message>
        <source>The project has no trained classifier. Train one, or name a model or a table of predictions.</source>
        <translation>Das Projekt hat keinen trainierten Klassifikator. Trainieren Sie einen, oder nennen Sie ein Modell oder eine Tabelle mit Vorhersagen.</translation>
    </message>
    <message>
        <source>The table has no scores, so a threshold changes nothing.</source>
        <translation>Die Tabelle hat keine Scores, daher ändert ein Schwellenwert nichts.</translation>
    </message>
    <message>
        <source>The backbone %1 is verified, in %2.</source>
        <translation>Das Backbone %1 ist geprüft und liegt in %2.</translation>
    </message>
    <message>
        <source>The backbone %1 is not downloaded. --fetch downloads %2 MB from %3, under the licence %4.</source>
        <translation>Das Backbone %1 ist nicht heruntergeladen. --fetch lädt %2 MB von %3, unter der Lizenz %4.</translation>
    </message>
    <message>
        <source>The backbone is set to “none”.</source>
        <translation>Das Backbone ist auf „none“ gesetzt.</translation>
    </message>
    <message>
        <source>The data set has no image %1. Write its name as “export shortcuts” does.</source>
        <translation>Der Datensatz enthält kein Bild %1. Schreiben Sie den Namen so wie „export shortcuts“.</translation>
    </message>
    <message>
        <source>--box must have the form FILE=X,Y,WIDTH,HEIGHT, but is “%1”.</source>
        <translation>--box muss die Form FILE=X,Y,WIDTH,HEIGHT haben, lautet aber „%1“.</translation>
    </message>
    <message>
        <source>The box “%1” is empty or outside its image of %2 × %3 pixels.</source>
        <translation>Der Rahmen „%1“ ist leer oder liegt außerhalb seines Bildes von %2 × %3 Pixeln.</translation>
    </message>
    <message>
        <source>Audit %1</source>
        <translation>%1 prüfen</translation>
    </message>
    <message>
        <source>As the model declares</source>
        <translation>Wie vom Modell angegeben</translation>
    </message>
    <message>
        <source>ImageNet mean and deviation (most PyTorch models)</source>
        <translation>Mittelwert und Streuung von ImageNet (die meisten PyTorch-Modelle)</translation>
    </message>
    <message>
        <source>0 to 1</source>
        <translation>0 bis 1</translation>
    </message>
    <message>
        <source>−1 to 1 (ViT, Inception, MobileNet)</source>
        <translation>−1 bis 1 (ViT, Inception, MobileNet)</translation>
    </message>
    <message>
        <source>0 to 255 (models that rescale by themselves)</source>
        <translation>0 bis 255 (Modelle, die selbst skalieren)</translation>
    </message>
    <message>
        <source>The class of each output, in order, separated by commas</source>
        <translation>Die Klasse jeder Ausgabe, der Reihe nach, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>logits</source>
        <translation>Logits</translation>
    </message>
    <message>
        <source>probabilities</source>
        <translation>Wahrscheinlichkeiten</translation>
    </message>
    <message>
        <source>Pixel values</source>
        <translation>Pixelwerte</translation>
    </message>
    <message>
        <source>Input size</source>
        <translation>Eingabegröße</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Verifying the backbone</source>
        <translation>Backbone wird geprüft</translation>
    </message>
    <message>
        <source>The backbone %1 is ready.</source>
        <translation>Das Backbone %1 ist bereit.</translation>
    </message>
    <message>
        <source>Choose a Directory with config.json and model.safetensors</source>
        <translation>Verzeichnis mit config.json und model.safetensors wählen</translation>
    </message>
    <message>
        <source>Pretrained Backbone</source>
        <translation>Vortrainiertes Backbone</translation>
    </message>
    <message>
        <source>To find objects such as rulers and burnt-in text, BiasLens needs a pretrained backbone.

Download %1 (%2 MB, licence %3) from %4? No image leaves this computer.

Without it, objects are not looked for. You can change this later under View &gt; Backbone.</source>
        <translation>Um Objekte wie Lineale und eingebrannten Text zu finden, braucht BiasLens ein vortrainiertes Backbone.

%1 (%2 MB, Lizenz %3) von %4 herunterladen? Kein Bild verlässt diesen Computer.

Ohne Backbone wird nicht nach Objekten gesucht. Sie können das später unter Ansicht &gt; Backbone ändern.</translation>
    </message>
    <message>
        <source>&amp;Choose a Directory…</source>
        <translation>&amp;Verzeichnis wählen…</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>&amp;Nicht jetzt</translation>
    </message>
    <message>
        <source>&amp;Backbone</source>
        <translation>&amp;Backbone</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Keines</translation>
    </message>
    <message>
        <source>&amp;Download %1…</source>
        <translation>%1 &amp;herunterladen…</translation>
    </message>
    <message>
        <source>Teach a concept…</source>
        <translation>Ein Konzept anlernen…</translation>
    </message>
    <message>
        <source>Concepts</source>
        <translation>Konzepte</translation>
    </message>
    <message>
        <source>Box an object that is missing here in a few images, and BiasLens finds the rest.</source>
        <translation>Rahmen Sie ein hier fehlendes Objekt in wenigen Bildern ein, und BiasLens findet die übrigen.</translation>
    </message>
    <message>
        <source>No recurring object, background or source was found.</source>
        <translation>Es wurde kein wiederkehrendes Objekt, kein Hintergrund und keine Quelle gefunden.</translation>
    </message>
    <message>
        <source>A preview from the first %1 images. The rest are being checked.</source>
        <translation>Eine Vorschau aus den ersten %1 Bildern. Die übrigen werden geprüft.</translation>
    </message>
    <message>
        <source>These may be true signs. Nothing is trained against them unless you call them a bias.</source>
        <translation>Dies können echte Zeichen sein. Gegen sie wird nur trainiert, wenn Sie sie als Bias bezeichnen.</translation>
    </message>
    <message>
        <source>Choose a Model or a Table of Predictions</source>
        <translation>Modell oder Tabelle mit Vorhersagen wählen</translation>
    </message>
    <message>
        <source>Models and tables (*.onnx *.csv *.tsv *.txt *.xlsx *.jsonl *.json);;All files (*)</source>
        <translation>Modelle und Tabellen (*.onnx *.csv *.tsv *.txt *.xlsx *.jsonl *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open the Ru&amp;ler Demo</source>
        <translation>&amp;Lineal-Demo öffnen</translation>
    </message>
    <message>
        <source>Open the Stain &amp;Demo</source>
        <translation>Färbungs-&amp;Demo öffnen</translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation>Modell wird geladen</translation>
    </message>
    <message>
        <source>Running the model</source>
        <translation>Modell wird ausgeführt</translation>
    </message>
    <message>
        <source>A&amp;lso plant</source>
        <translation>A&amp;ußerdem einbauen</translation>
    </message>
    <message>
        <source>Reading the predictions</source>
        <translation>Vorhersagen werden gelesen</translation>
    </message>
    <message>
        <source>The model&apos;s input is fixed at %1 × %2 pixels, so its size cannot be %3.</source>
        <translation>Die Eingabe des Modells ist auf %1 × %2 Pixel festgelegt; ihre Größe kann nicht %3 sein.</translation>
    </message>
    <message>
        <source>The model does not declare how its input is normalized. Choose the preprocessing that it was trained with (--preprocess imagenet|unit|signed|raw).</source>
        <translation>Das Modell gibt nicht an, wie seine Eingabe normalisiert wird. Wählen Sie die Vorverarbeitung, mit der es trainiert wurde (--preprocess imagenet|unit|signed|raw).</translation>
    </message>
    <message>
        <source>The model&apos;s input is bytes, so its preprocessing must be raw.</source>
        <translation>Die Eingabe des Modells besteht aus Bytes, daher muss die Vorverarbeitung raw sein.</translation>
    </message>
    <message>
        <source>Input: the central %1 of each image at %2 × %3 pixels, as values from 0 to 255, minus %4, divided by %5.</source>
        <translation>Eingabe: die mittleren %1 jedes Bildes mit %2 × %3 Pixeln, als Werte von 0 bis 255, minus %4, geteilt durch %5.</translation>
    </message>
    <message>
        <source>Output: logits of %1.</source>
        <translation>Ausgabe: Logits für %1.</translation>
    </message>
    <message>
        <source>Output: probabilities of %1.</source>
        <translation>Ausgabe: Wahrscheinlichkeiten für %1.</translation>
    </message>
    <message>
        <source>The model names no classes, so the project&apos;s order was assumed.</source>
        <translation>Das Modell nennt keine Klassen, daher wurde die Reihenfolge des Projekts angenommen.</translation>
    </message>
    <message>
        <source>No column of %1 names images of this project, such as %2.</source>
        <translation>Keine Spalte von %1 nennt Bilder dieses Projekts, etwa %2.</translation>
    </message>
    <message>
        <source>%1 has no column “predicted” and no column of scores that is named for a class. Its columns are: %2.</source>
        <translation>%1 hat keine Spalte „predicted“ und keine nach einer Klasse benannte Spalte mit Scores. Die Spalten sind: %2.</translation>
    </message>
    <message>
        <source>no such image in the project</source>
        <translation>kein solches Bild im Projekt</translation>
    </message>
    <message>
        <source>matches %1 images</source>
        <translation>passt zu %1 Bildern</translation>
    </message>
    <message>
        <source>“%1” is not a class</source>
        <translation>„%1“ ist keine Klasse</translation>
    </message>
    <message>
        <source>“%1” is not a score</source>
        <translation>„%1“ ist kein Score</translation>
    </message>
    <message>
        <source>repeats an earlier row&apos;s image</source>
        <translation>wiederholt das Bild einer früheren Zeile</translation>
    </message>
    <message>
        <source>No row of %1 is usable. Row %2: %3.</source>
        <translation>Keine Zeile von %1 ist verwendbar. Zeile %2: %3.</translation>
    </message>
    <message>
        <source>Columns read: %1.</source>
        <translation>Gelesene Spalten: %1.</translation>
    </message>
    <message>
        <source>The scores were ignored, since they contradict the predicted classes. Name their column for the class that they belong to.</source>
        <translation>Die Scores wurden ignoriert, da sie den vorhergesagten Klassen widersprechen. Benennen Sie ihre Spalte nach der Klasse, zu der sie gehören.</translation>
    </message>
    <message>
        <source>A single score suits 2 classes, but the project has %1.</source>
        <translation>Ein einzelner Score passt zu 2 Klassen, aber das Projekt hat %1.</translation>
    </message>
    <message>
        <source>There are %1 scores per image, but %2 class names. Name the class of each score, in order (--classes).</source>
        <translation>Es gibt %1 Scores pro Bild, aber %2 Klassennamen. Nennen Sie der Reihe nach die Klasse jedes Scores (--classes).</translation>
    </message>
    <message>
        <source>The project has no class “%1”. Name the class of each score, in order (--classes), among: %2.</source>
        <translation>Das Projekt hat keine Klasse „%1“. Nennen Sie der Reihe nach die Klasse jedes Scores (--classes), aus: %2.</translation>
    </message>
    <message>
        <source>A score lies outside 0 to 1, so the scores are not probabilities. Read them as logits (--scores logits).</source>
        <translation>Ein Score liegt nicht zwischen 0 und 1, also sind die Scores keine Wahrscheinlichkeiten. Lesen Sie sie als Logits (--scores logits).</translation>
    </message>
    <message>
        <source>its lock file cannot be created</source>
        <translation>die Sperrdatei kann nicht angelegt werden</translation>
    </message>
    <message>
        <source>Waiting for another download of %1</source>
        <translation>Warten auf einen anderen Download von %1</translation>
    </message>
    <message>
        <source>the response exceeds %1 bytes</source>
        <translation>die Antwort ist länger als %1 Bytes</translation>
    </message>
    <message>
        <source>no data arrived for %1 s</source>
        <translation>%1 s lang kamen keine Daten an</translation>
    </message>
    <message>
        <source>the connection closed after %1 of %2 bytes</source>
        <translation>die Verbindung wurde nach %1 von %2 Bytes geschlossen</translation>
    </message>
    <message>
        <source>There is no preprocessing “%1”. Choose among: %2.</source>
        <translation>Es gibt keine Vorverarbeitung „%1“. Wählen Sie aus: %2.</translation>
    </message>
    <message>
        <source>The model settings in %1 are invalid: %2</source>
        <translation>Die Modelleinstellungen in %1 sind ungültig: %2</translation>
    </message>
    <message>
        <source>The model %1 has %2 inputs. Expected one tensor of images.</source>
        <translation>Das Modell %1 hat %2 Eingaben. Erwartet wird ein Tensor mit Bildern.</translation>
    </message>
    <message>
        <source>The input of %1 has the shape %2. Expected N × C × H × W or N × H × W × C, with 1 or 3 channels, as floating-point numbers or bytes.</source>
        <translation>Die Eingabe von %1 hat die Form %2. Erwartet wird N × C × H × W oder N × H × W × C, mit 1 oder 3 Kanälen, als Gleitkommazahlen oder Bytes.</translation>
    </message>
    <message>
        <source>The input of %1 has the shape %2. No dimension may exceed %3.</source>
        <translation>Die Eingabe von %1 hat die Form %2. Keine Dimension darf %3 überschreiten.</translation>
    </message>
    <message>
        <source>The model %1 has no output of floating-point class scores.</source>
        <translation>Das Modell %1 hat keine Ausgabe mit Klassen-Scores als Gleitkommazahlen.</translation>
    </message>
    <message>
        <source>The model %1 is not a readable file.</source>
        <translation>Das Modell %1 ist keine lesbare Datei.</translation>
    </message>
    <message>
        <source>The model %1 needs about %2 of memory, but %3 is available.</source>
        <translation>Das Modell %1 braucht etwa %2 Arbeitsspeicher, verfügbar sind aber %3.</translation>
    </message>
    <message>
        <source>ONNX Runtime cannot load %1: %2</source>
        <translation>ONNX Runtime kann %1 nicht laden: %2</translation>
    </message>
    <message>
        <source>The model %1 failed on an input of shape %2: %3</source>
        <translation>Das Modell %1 ist an einer Eingabe der Form %2 gescheitert: %3</translation>
    </message>
    <message>
        <source>the batch has more than %1 values.</source>
        <translation>Der Batch hat mehr als %1 Werte.</translation>
    </message>
    <message>
        <source>the output has the shape %1. Expected a row of class scores per image.</source>
        <translation>Die Ausgabe hat die Form %1. Erwartet wird eine Zeile mit Klassen-Scores pro Bild.</translation>
    </message>
    <message>
        <source>the output contains NaN or infinity.</source>
        <translation>Die Ausgabe enthält NaN oder unendliche Werte.</translation>
    </message>
    <message>
        <source>This needs the backbone %1 (SHA-256 %2), which is not installed. Download it (biaslens backbone --fetch), or name its directory in BIASLENS_BACKBONE.</source>
        <translation>Dafür wird das Backbone %1 (SHA-256 %2) benötigt, das nicht installiert ist. Laden Sie es herunter (biaslens backbone --fetch) oder nennen Sie sein Verzeichnis in BIASLENS_BACKBONE.</translation>
    </message>
    <message>
        <source>“%1” must name one bias, or two different ones.</source>
        <translation>„%1“ muss eine Verzerrung oder zwei verschiedene nennen.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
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
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Calibration error</source>
        <translation>Kalibrierungsfehler</translation>
    </message>
    <message>
        <source>Relies on</source>
        <translation>Stützt sich auf</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Errors in the group</source>
        <translation>Fehler in der Gruppe</translation>
    </message>
    <message>
        <source>Errors in the others</source>
        <translation>Fehler bei den übrigen</translation>
    </message>
    <message>
        <source>Gap in points</source>
        <translation>Differenz in Punkten</translation>
    </message>
    <message>
        <source>Significant</source>
        <translation>Signifikant</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeitung</translation>
    </message>
    <message>
        <source>Predictions changed</source>
        <translation>Geänderte Vorhersagen</translation>
    </message>
    <message>
        <source>By the control</source>
        <translation>Durch die Kontrolle</translation>
    </message>
    <message>
        <source>Probability, in points</source>
        <translation>Wahrscheinlichkeit, in Punkten</translation>
    </message>
    <message>
        <source>typical of %1</source>
        <translation>typisch für %1</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Teilmenge</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Label ↓, predicted →</source>
        <translation>Label ↓, Vorhersage →</translation>
    </message>
    <message>
        <source>Positive predictive value</source>
        <translation>Positiver Vorhersagewert</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Accuracy: %1. Images: %2 (%3).</source>
        <translation>Genauigkeit: %1. Bilder: %2 (%3).</translation>
    </message>
    <message>
        <source>They are a random sample of %1.</source>
        <translation>Sie sind eine Zufallsstichprobe aus %1.</translation>
    </message>
    <message>
        <source>A model makes few errors on its own training images, so any of those among them shrink the error gaps.</source>
        <translation>Ein Modell macht auf seinen eigenen Trainingsbildern wenige Fehler. Sind solche darunter, verkleinern sie die Fehlerdifferenzen.</translation>
    </message>
    <message>
        <source>Unmatched rows: %1.</source>
        <translation>Nicht zugeordnete Zeilen: %1.</translation>
    </message>
    <message>
        <source>The model misclassifies %1 of the “%2” images in the group “%3”, and %4 of the others.</source>
        <translation>Das Modell klassifiziert %1 der „%2“-Bilder in der Gruppe „%3“ falsch, und %4 der übrigen.</translation>
    </message>
    <message>
        <source>It matches %1.</source>
        <translation>Sie entspricht: %1.</translation>
    </message>
    <message>
        <source>Imitating another group&apos;s colour, texture or fixed marks changes %1 of its predictions, and a control edit %2.</source>
        <translation>Farbe, Textur oder feste Markierungen einer anderen Gruppe nachzuahmen, ändert %1 seiner Vorhersagen, eine Kontrollbearbeitung %2.</translation>
    </message>
    <message>
        <source>Editing it changes %1 of the predictions, and a control edit %2.</source>
        <translation>Die Bearbeitung ändert %1 der Vorhersagen, eine Kontrollbearbeitung %2.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 %2 (control %3)</source>
        <translation>%1 %2 (Kontrolle %3)</translation>
    </message>
    <message>
        <source>Standard edits that change its predictions: %1.</source>
        <translation>Standardbearbeitungen, die seine Vorhersagen ändern: %1.</translation>
    </message>
    <message>
        <source>With the masked object hidden, its accuracy goes from %1 to %2. What remains comes from the background or the object&apos;s outline.</source>
        <translation>Wird das maskierte Objekt verdeckt, geht die Genauigkeit von %1 auf %2. Der Rest stammt vom Hintergrund oder vom Umriss des Objekts.</translation>
    </message>
    <message>
        <source>%1 classifier</source>
        <translation>Klassifikator „%1“</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Zuschnitt</translation>
    </message>
    <message>
        <source>Masked border</source>
        <translation>Verdeckter Rand</translation>
    </message>
    <message>
        <source>Greyscale</source>
        <translation>Graustufen</translation>
    </message>
    <message>
        <source>Stain shift</source>
        <translation>Veränderte Färbung</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>Unschärfe</translation>
    </message>
    <message>
        <source>JPEG compression</source>
        <translation>JPEG-Kompression</translation>
    </message>
    <message>
        <source>Object only</source>
        <translation>Nur Objekt</translation>
    </message>
    <message>
        <source>Background only</source>
        <translation>Nur Hintergrund</translation>
    </message>
    <message>
        <source>test set</source>
        <translation>Testdaten</translation>
    </message>
    <message>
        <source>held-out set</source>
        <translation>zurückgehaltene Daten</translation>
    </message>
    <message>
        <source>all splits</source>
        <translation>alle Daten</translation>
    </message>
    <message>
        <source>Relies on %1</source>
        <translation>Stützt sich auf: %1</translation>
    </message>
    <message>
        <source>No reliance on a known shortcut found</source>
        <translation>Keine Abhängigkeit von einer bekannten Abkürzung gefunden</translation>
    </message>
    <message>
        <source>Too few images to test for reliance</source>
        <translation>Zu wenige Bilder, um Abhängigkeiten zu prüfen</translation>
    </message>
    <message>
        <source>The classes look permuted</source>
        <translation>Die Klassen scheinen vertauscht</translation>
    </message>
    <message>
        <source>Accuracy is near chance</source>
        <translation>Die Genauigkeit liegt nahe am Zufall</translation>
    </message>
    <message>
        <source>The classes look permuted: balanced accuracy is %1, but would be %2 with %3.</source>
        <translation>Die Klassen scheinen vertauscht: Die balancierte Genauigkeit ist %1, wäre aber %2 mit %3.</translation>
    </message>
    <message>
        <source>Check the order of the classes (--classes).</source>
        <translation>Prüfen Sie die Reihenfolge der Klassen (--classes).</translation>
    </message>
    <message>
        <source>Balanced accuracy is %1, not clearly above chance (%2).</source>
        <translation>Die balancierte Genauigkeit ist %1, nicht klar über dem Zufall (%2).</translation>
    </message>
    <message>
        <source>Check the preprocessing and the classes before you trust a finding.</source>
        <translation>Prüfen Sie die Vorverarbeitung und die Klassen, bevor Sie einem Befund trauen.</translation>
    </message>
    <message>
        <source>Reliance on a shortcut can cause this too.</source>
        <translation>Auch die Abhängigkeit von einer Abkürzung kann das verursachen.</translation>
    </message>
    <message>
        <source>It also responds to %1.</source>
        <translation>Es reagiert auch auf: %1.</translation>
    </message>
    <message>
        <source>Its errors also follow %1, but not once %2 is held constant.</source>
        <translation>Auch %1 geht mit seinen Fehlern einher, aber nicht mehr, wenn %2 konstant gehalten wird.</translation>
    </message>
    <message>
        <source>Its errors follow no known shortcut or column. Groups of fewer than %1 images of a class were not compared.</source>
        <translation>Seine Fehler folgen keiner bekannten Abkürzung und keiner Spalte. Gruppen mit weniger als %1 Bildern einer Klasse wurden nicht verglichen.</translation>
    </message>
    <message>
        <source>Failing slices that no known shortcut explains: %1.</source>
        <translation>Fehleranfällige Teilmengen, die keine bekannte Abkürzung erklärt: %1.</translation>
    </message>
    <message>
        <source>“%1” counts as positive, which is a guess from the class names.</source>
        <translation>„%1“ gilt als positiv; das ist aus den Klassennamen geraten.</translation>
    </message>
    <message>
        <source>Images unlike the training set: %1. The column out_of_distribution marks them; do not trust their predictions.</source>
        <translation>Bilder, die den Trainingsdaten nicht ähneln: %1. Die Spalte out_of_distribution markiert sie; trauen Sie ihren Vorhersagen nicht.</translation>
    </message>
    <message>
        <source>%1 of “%2” images</source>
        <translation>%1 der Bilder von „%2“</translation>
    </message>
    <message>
        <source>at most %1 of any other class</source>
        <translation>höchstens %1 jeder anderen Klasse</translation>
    </message>
    <message>
        <source>It is in %1.</source>
        <translation>Es kommt vor in %1.</translation>
    </message>
    <message>
        <source>It supplies %1.</source>
        <translation>Sie liefert %1.</translation>
    </message>
    <message>
        <source>may be a true sign</source>
        <translation>vielleicht ein echtes Zeichen</translation>
    </message>
    <message>
        <source>no clear link</source>
        <translation>kein klarer Zusammenhang</translation>
    </message>
    <message>
        <source>possible shortcut</source>
        <translation>mögliche Abkürzung</translation>
    </message>
    <message>
        <source>strong shortcut</source>
        <translation>starke Abkürzung</translation>
    </message>
    <message>
        <source>BiasLens cannot know whether this is a true sign. Look at its outlined examples: rulers, text, markers and devices are not.</source>
        <translation>BiasLens kann nicht wissen, ob dies ein echtes Zeichen ist. Sehen Sie sich die umrandeten Beispiele an: Lineale, Text, Markierungen und Geräte sind es nicht.</translation>
    </message>
    <message>
        <source>BiasLens cannot know whether this is a true sign. Look at its outlined examples: the surroundings of a subject seldom are.</source>
        <translation>BiasLens kann nicht wissen, ob dies ein echtes Zeichen ist. Sehen Sie sich die umrandeten Beispiele an: Die Umgebung eines Motivs ist es selten.</translation>
    </message>
    <message>
        <source>These images form a cluster of their own. Check whether they come from another hospital, device or group of patients.</source>
        <translation>Diese Bilder bilden ein eigenes Cluster. Prüfen Sie, ob sie von einem anderen Krankenhaus, Gerät oder Patientenkreis stammen.</translation>
    </message>
    <message>
        <source>Objects such as rulers or text, and sources such as hospitals, were not looked for: that takes a run with the pretrained backbone.</source>
        <translation>Nach Objekten wie Linealen oder Text und nach Quellen wie Krankenhäusern wurde nicht gesucht: Dazu ist ein Lauf mit dem vortrainierten Backbone nötig.</translation>
    </message>
    <message>
        <source>Objects and sources were not looked for, since the images are small.</source>
        <translation>Nach Objekten und Quellen wurde nicht gesucht, da die Bilder klein sind.</translation>
    </message>
    <message>
        <source>Objects and sources, and the images that go against them, were looked for in a sample of %1 of the %2 images.</source>
        <translation>Nach Objekten und Quellen sowie den Bildern, die ihnen widersprechen, wurde in einer Stichprobe von %1 der %2 Bilder gesucht.</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Konzept</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Vorkommen</translation>
    </message>
    <message>
        <source>“%1” images with %2</source>
        <translation>Bilder von „%1“ mit %2</translation>
    </message>
    <message>
        <source>“%1” images without %2</source>
        <translation>Bilder von „%1“ ohne %2</translation>
    </message>
    <message>
        <source>A test on data from elsewhere is still the best check.</source>
        <translation>Ein Test mit Daten von anderswo bleibt die beste Prüfung.</translation>
    </message>
    <message>
        <source>Nor does any object, background or source that resembles a shortcut.</source>
        <translation>Das gilt auch für alle Objekte, Hintergründe und Quellen, die einer Abkürzung ähneln.</translation>
    </message>
    <message>
        <source>Computing the backbone&apos;s features</source>
        <translation>Die Merkmale des Backbones werden berechnet</translation>
    </message>
    <message>
        <source>Fitting the classifiers to the backbone&apos;s features</source>
        <translation>Die Klassifikatoren werden an die Merkmale des Backbones angepasst</translation>
    </message>
    <message>
        <source>It gets %1 of a sample of %2 test images right.</source>
        <translation>Er erkennt %1 einer Stichprobe von %2 Testbildern richtig.</translation>
    </message>
    <message>
        <source>Object %1</source>
        <translation>Objekt %1</translation>
    </message>
    <message>
        <source>Background %1</source>
        <translation>Hintergrund %1</translation>
    </message>
    <message>
        <source>Source %1</source>
        <translation>Quelle %1</translation>
    </message>
    <message>
        <source>no shortcut is strong</source>
        <translation>keine Abkürzung stark ist</translation>
    </message>
    <message>
        <source>The debiased classifier was trained against %1. Where rebalancing would not help, what a region&apos;s appearance explains is subtracted from the features.</source>
        <translation>Der entzerrte Klassifikator wurde gegen %1 trainiert. Wo eine Neugewichtung nicht hilft, wird von den Merkmalen abgezogen, was das Aussehen eines Bereichs erklärt.</translation>
    </message>
    <message>
        <source>Linear classifiers on the backbone&apos;s features of %1 images joined the networks.</source>
        <translation>Lineare Klassifikatoren auf den Backbone-Merkmalen von %1 Bildern ergänzen die Netze.</translation>
    </message>
    <message>
        <source>The classifiers are linear in the backbone&apos;s features, and were cross-validated on %1 images.</source>
        <translation>Die Klassifikatoren sind linear in den Merkmalen des Backbones und wurden auf %1 Bildern kreuzvalidiert.</translation>
    </message>
    <message>
        <source>The pictures remove %1, or add a real one from another image.</source>
        <translation>Die Bilder entfernen %1 oder fügen ein echtes Exemplar aus einem anderen Bild ein.</translation>
    </message>
    <message>
        <source>The pictures replace %1, or put it behind the subject, with texture from another image.</source>
        <translation>Die Bilder ersetzen %1 oder setzen ihn hinter das Motiv, mit Textur aus einem anderen Bild.</translation>
    </message>
    <message>
        <source>Most similar real image</source>
        <translation>Ähnlichstes echtes Bild</translation>
    </message>
    <message>
        <source>%1 has no tensor %2.</source>
        <translation>%1 enthält keinen Tensor %2.</translation>
    </message>
    <message>
        <source>Tensor %1 of %2 has the shape %3, but config.json implies %4.</source>
        <translation>Der Tensor %1 in %2 hat die Form %3, aber config.json ergibt %4.</translation>
    </message>
    <message>
        <source>%1 has more layers than num_hidden_layers (%2) in config.json.</source>
        <translation>%1 hat mehr Schichten als num_hidden_layers (%2) in config.json.</translation>
    </message>
    <message>
        <source>%1 needs %2 MB of memory, but only %3 MB are available.</source>
        <translation>%1 braucht %2 MB Arbeitsspeicher, aber nur %3 MB sind verfügbar.</translation>
    </message>
    <message>
        <source>The backbone %1 is not downloaded. Run “biaslens backbone %1 --fetch”, or name a directory with its config.json and model.safetensors.</source>
        <translation>Das Backbone %1 ist nicht heruntergeladen. Führen Sie „biaslens backbone %1 --fetch“ aus, oder nennen Sie ein Verzeichnis mit seiner config.json und model.safetensors.</translation>
    </message>
    <message>
        <source>The backbone “%1” is neither a directory with config.json and model.safetensors, nor one of: %2.</source>
        <translation>Das Backbone „%1“ ist weder ein Verzeichnis mit config.json und model.safetensors noch eines von: %2.</translation>
    </message>
    <message>
        <source>%1 does not have the expected SHA-256 (%2). Restore the file, or repair a downloaded backbone with “biaslens backbone --fetch”.</source>
        <translation>%1 hat nicht den erwarteten SHA-256 (%2). Stellen Sie die Datei wieder her, oder reparieren Sie ein heruntergeladenes Backbone mit „biaslens backbone --fetch“.</translation>
    </message>
    <message>
        <source>%1 is not a JSON object of at most 16 MB.</source>
        <translation>%1 ist kein JSON-Objekt von höchstens 16 MB.</translation>
    </message>
    <message>
        <source>an integer</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>%1 has the %2 “%3”, which is not supported. Supported: %4.</source>
        <translation>%1 hat für %2 den Wert „%3“, der nicht unterstützt wird. Unterstützt: %4.</translation>
    </message>
    <message>
        <source>one number or three</source>
        <translation>eine Zahl oder drei</translation>
    </message>
    <message>
        <source>%1 has no valid value for %2. Expected: %3.</source>
        <translation>%1 hat keinen gültigen Wert für %2. Erwartet: %3.</translation>
    </message>
    <message>
        <source>a divisor of hidden_size (%1)</source>
        <translation>ein Teiler von hidden_size (%1)</translation>
    </message>
    <message>
        <source>the header length (%1) exceeds %2 bytes</source>
        <translation>die Headerlänge (%1) übersteigt %2 Bytes</translation>
    </message>
    <message>
        <source>Tensor %1 of %2 has the dtype %3. Only F32, F16 and BF16 are supported.</source>
        <translation>Der Tensor %1 in %2 hat den dtype %3. Nur F32, F16 und BF16 werden unterstützt.</translation>
    </message>
    <message>
        <source>the byte count of tensor %1 does not match its shape and dtype</source>
        <translation>die Bytezahl des Tensors %1 passt nicht zu Form und dtype</translation>
    </message>
    <message>
        <source>tensor %1 contains NaN or infinity</source>
        <translation>der Tensor %1 enthält NaN oder Unendlich</translation>
    </message>
    <message>
        <source>it is truncated</source>
        <translation>sie ist abgeschnitten</translation>
    </message>
    <message>
        <source>the header is not a JSON object</source>
        <translation>der Header ist kein JSON-Objekt</translation>
    </message>
    <message>
        <source>tensor %1 has an invalid dtype, shape or data_offsets</source>
        <translation>dtype, shape oder data_offsets des Tensors %1 sind ungültig</translation>
    </message>
    <message>
        <source>the data_offsets of tensor %1 are out of range</source>
        <translation>die data_offsets des Tensors %1 liegen außerhalb der Datei</translation>
    </message>
    <message>
        <source>tensor %1 overlaps another tensor</source>
        <translation>der Tensor %1 überlappt einen anderen Tensor</translation>
    </message>
    <message>
        <source>%1 is not a valid safetensors file: %2.</source>
        <translation>%1 ist keine gültige safetensors-Datei: %2.</translation>
    </message>
    <message>
        <source>1 − specificity</source>
        <translation>1 − Spezifität</translation>
    </message>
    <message>
        <source>Predicted probability</source>
        <translation>Vorhergesagte Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Observed fraction</source>
        <translation>Beobachteter Anteil</translation>
    </message>
    <message>
        <source>Error gap</source>
        <translation>Fehlerdifferenz</translation>
    </message>
    <message>
        <source>Flip rate above the control</source>
        <translation>Wechselrate über der Kontrolle</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation>Ideal</translation>
    </message>
    <message>
        <source>No audit has the data for the panel “%1”. Audit a model first.</source>
        <translation>Keine Prüfung hat die Daten für das Teilbild „%1“. Prüfen Sie zuerst ein Modell.</translation>
    </message>
    <message>
        <source>The largest difference, within a class, between the error rates with and without each shortcut. Small gaps arise by chance.</source>
        <translation>Die größte Differenz innerhalb einer Klasse zwischen den Fehlerraten mit und ohne jede Abkürzung. Kleine Differenzen entstehen durch Zufall.</translation>
    </message>
    <message>
        <source>The fraction of the predictions that each edit changes, minus that of its control edit.</source>
        <translation>Der Anteil der Vorhersagen, den jede Bearbeitung ändert, abzüglich des Anteils ihrer Kontrollbearbeitung.</translation>
    </message>
    <message>
        <source>ROC curves for “%1”.</source>
        <translation>ROC-Kurven für „%1“.</translation>
    </message>
    <message>
        <source>The fraction of “%1” among the images in each of ten intervals of predicted probability.</source>
        <translation>Der Anteil von „%1“ an den Bildern in jedem von zehn Intervallen der vorhergesagten Wahrscheinlichkeit.</translation>
    </message>
    <message>
        <source>Testing edited images</source>
        <translation>Bearbeitete Bilder werden getestet</translation>
    </message>
    <message>
        <source>Comparing images</source>
        <translation>Bilder werden verglichen</translation>
    </message>
    <message>
        <source>not typical of %1</source>
        <translation>nicht typisch für %1</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>ohne</translation>
    </message>
    <message>
        <source>present</source>
        <translation>mit</translation>
    </message>
    <message>
        <source>low</source>
        <translation>niedrig</translation>
    </message>
    <message>
        <source>high</source>
        <translation>hoch</translation>
    </message>
    <message>
        <source>%1 has changed since it was audited. Audit it again.</source>
        <translation>%1 hat sich seit der Prüfung geändert. Prüfen Sie es erneut.</translation>
    </message>
    <message>
        <source>Slice %1</source>
        <translation>Teilmenge %1</translation>
    </message>
    <message>
        <source>Misclassified images of each failing slice.</source>
        <translation>Falsch klassifizierte Bilder jeder fehleranfälligen Teilmenge.</translation>
    </message>
    <message>
        <source>Audited models</source>
        <translation>Geprüfte Modelle</translation>
    </message>
    <message>
        <source>The split “%1” has no images to audit. Choose another (--split).</source>
        <translation>Der Datenteil „%1“ hat keine Bilder zum Prüfen. Wählen Sie einen anderen (--split).</translation>
    </message>
    <message>
        <source>Running the model (about %1 left)</source>
        <translation>Modell wird ausgeführt (noch etwa %1)</translation>
    </message>
    <message>
        <source>A concept&apos;s name may have at most %1 characters, and no comma.</source>
        <translation>Der Name eines Konzepts darf höchstens %1 Zeichen und kein Komma enthalten.</translation>
    </message>
    <message>
        <source>“%1” names another shortcut already. Choose another name.</source>
        <translation>„%1“ bezeichnet bereits eine andere Abkürzung. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>“%1” is not a concept, so it cannot be renamed.</source>
        <translation>„%1“ ist kein Konzept und kann daher nicht umbenannt werden.</translation>
    </message>
    <message>
        <source>%1 is a test image or outside the sample, so a concept cannot be taught on it.</source>
        <translation>%1 ist ein Testbild oder liegt außerhalb der Stichprobe; daran kann kein Konzept angelernt werden.</translation>
    </message>
    <message>
        <source>Draw a box around the object in at least one image.</source>
        <translation>Ziehen Sie in mindestens einem Bild einen Rahmen um das Objekt.</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>There is no concept to show.</source>
        <translation>Es gibt kein Konzept zu zeigen.</translation>
    </message>
    <message>
        <source>Real images with and without each of the leading concepts. Outlines mark where an object or a background was detected.</source>
        <translation>Echte Bilder mit und ohne jedes der führenden Konzepte. Umrisse markieren, wo ein Objekt oder ein Hintergrund erkannt wurde.</translation>
    </message>
    <message>
        <source>Only the sample of %1 images on which concepts were measured is exported.</source>
        <translation>Nur die Stichprobe von %1 Bildern, an der die Konzepte gemessen wurden, wird exportiert.</translation>
    </message>
    <message>
        <source>Audit: error gaps</source>
        <translation>Prüfung: Fehlerdifferenzen</translation>
    </message>
    <message>
        <source>Audit: flip rates</source>
        <translation>Prüfung: Wechselraten</translation>
    </message>
    <message>
        <source>Audit: ROC</source>
        <translation>Prüfung: ROC</translation>
    </message>
    <message>
        <source>Audit: calibration</source>
        <translation>Prüfung: Kalibrierung</translation>
    </message>
    <message>
        <source>Percentages give the overshoot: removal is complete at 100%, and addition at 200%.</source>
        <translation>Prozentangaben nennen die Auslenkung: Das Entfernen ist bei 100% abgeschlossen, das Hinzufügen bei 200%.</translation>
    </message>
    <message>
        <source>Its backbone is %1, with the SHA-256 %2.</source>
        <translation>Sein Backbone ist %1, mit dem SHA-256 %2.</translation>
    </message>
    <message>
        <source>BiasLens cannot know whether a cue is a true sign of disease. It looks at colour, brightness, contrast, sharpness, noise, the border, fixed regions and facts of the files and, with a backbone, at objects, backgrounds and sources. A faint or rare shortcut can escape it. Finding none does not show that a model will work elsewhere.</source>
        <translation>BiasLens kann nicht wissen, ob ein Merkmal ein echtes Krankheitszeichen ist. Es betrachtet Farbe, Helligkeit, Kontrast, Schärfe, Rauschen, den Rand, feste Bereiche und Dateieigenschaften sowie, mit einem Backbone, Objekte, Hintergründe und Quellen. Eine schwache oder seltene Abkürzung kann ihm entgehen. Wird keine gefunden, zeigt das nicht, dass ein Modell anderswo funktioniert.</translation>
    </message>
    <message>
        <source>This report names no image files. It prints the values of a column only if they are of a harmless kind or were approved, and only those that five or more patients share. Text that is burnt into a picture without its file saying so is shown with it.</source>
        <translation>Dieser Bericht nennt keine Bilddateien. Er zeigt die Werte einer Spalte nur, wenn sie harmloser Art sind oder freigegeben wurden, und nur solche, die mindestens fünf Patienten teilen. Text, der in ein Bild eingebrannt ist, ohne dass die Datei dies angibt, wird mit ihm gezeigt.</translation>
    </message>
    <message>
        <source>No concept predicts the label in the first %1 images. Checking the rest</source>
        <translation>In den ersten %1 Bildern sagt kein Konzept das Label voraus. Die übrigen werden geprüft</translation>
    </message>
    <message>
        <source>The first %1 images show %2. Checking the rest</source>
        <translation>Die ersten %1 Bilder zeigen %2. Die übrigen werden geprüft</translation>
    </message>
    <message>
        <source>Looking for objects and sources</source>
        <translation>Suche nach Objekten und Quellen</translation>
    </message>
    <message>
        <source>Imported models count on test images only.</source>
        <translation>Importierte Modelle zählen nur auf Testbildern.</translation>
    </message>
    <message>
        <source>Test: imported</source>
        <translation>Test: importiert</translation>
    </message>
    <message>
        <source>No similar image was found. That takes a search for concepts</source>
        <translation>Kein ähnliches Bild gefunden. Dazu ist eine Suche nach Konzepten nötig</translation>
    </message>
</context>
<context>
    <name>biaslens::AuditImagesTab</name>
    <message>
        <source>Show in Explore</source>
        <translation>In „Erkunden“ zeigen</translation>
    </message>
    <message>
        <source>Misclassified images</source>
        <translation>Falsch klassifizierte Bilder</translation>
    </message>
    <message>
        <source>Misclassified on the side with more errors, with the predicted class: %1</source>
        <translation>Falsch klassifiziert auf der Seite mit mehr Fehlern, mit der vorhergesagten Klasse: %1</translation>
    </message>
</context>
<context>
    <name>biaslens::AuditJobs</name>
    <message>
        <source>Open the labelled images first, then add the model that you want to audit.</source>
        <translation>Öffnen Sie zuerst die gelabelten Bilder, und fügen Sie dann das zu prüfende Modell hinzu.</translation>
    </message>
</context>
<context>
    <name>biaslens::AuditMetricsTab</name>
    <message>
        <source>The probability from which an image is positive</source>
        <translation>Die Wahrscheinlichkeit, ab der ein Bild positiv ist</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>Sensitivity and specificity</source>
        <translation>Sensitivität und Spezifität</translation>
    </message>
    <message>
        <source>Positive class</source>
        <translation>Positive Klasse</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>Gruppieren nach</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwellenwert</translation>
    </message>
    <message>
        <source>model&apos;s own</source>
        <translation>wie im Modell</translation>
    </message>
</context>
<context>
    <name>biaslens::AuditStep</name>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Audit this run&apos;s classifiers</source>
        <translation>Klassifikatoren dieses Laufs prüfen</translation>
    </message>
    <message>
        <source>Add a model or predictions…</source>
        <translation>Modell oder Vorhersagen hinzufügen…</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Does your model use the shortcut?</source>
        <translation>Nutzt Ihr Modell die Abkürzung?</translation>
    </message>
    <message>
        <source>Drop an ONNX model here, or a table with a file and a predicted class or scores in each row.</source>
        <translation>Legen Sie hier ein ONNX-Modell ab, oder eine Tabelle mit einer Datei und einer vorhergesagten Klasse oder Scores in jeder Zeile.</translation>
    </message>
    <message>
        <source>BiasLens compares its errors with and without each shortcut. It also tests a model on edited images.</source>
        <translation>BiasLens vergleicht seine Fehler mit und ohne jede Abkürzung. Ein Modell testet es auch an bearbeiteten Bildern.</translation>
    </message>
    <message>
        <source>Audited models</source>
        <translation>Geprüfte Modelle</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Errors by shortcut</source>
        <translation>Fehler nach Abkürzung</translation>
    </message>
    <message>
        <source>Edited images</source>
        <translation>Bearbeitete Bilder</translation>
    </message>
    <message>
        <source>Failing slices</source>
        <translation>Fehleranfällige Teilmengen</translation>
    </message>
    <message>
        <source>Clinical metrics</source>
        <translation>Klinische Kennzahlen</translation>
    </message>
    <message>
        <source>Unmatched rows</source>
        <translation>Nicht zugeordnete Zeilen</translation>
    </message>
    <message>
        <source>Each class&apos;s error rate with and without each shortcut. Intervals are 95% and count patients; significance is corrected for the number of rows.</source>
        <translation>Die Fehlerrate jeder Klasse mit und ohne jede Abkürzung. Die 95%-Intervalle zählen Patienten; die Signifikanz ist für die Zahl der Zeilen korrigiert.</translation>
    </message>
    <message>
        <source>Only a model can be tested on edited images, not a table of its predictions.</source>
        <translation>Nur ein Modell lässt sich an bearbeiteten Bildern testen, nicht eine Tabelle seiner Vorhersagen.</translation>
    </message>
    <message>
        <source>Each edit stands beside a control edit of the same size. The probability is that of the target class or, for a standard edit, of the class first predicted.</source>
        <translation>Neben jeder Bearbeitung steht eine gleich große Kontrollbearbeitung. Die Wahrscheinlichkeit ist die der Zielklasse oder, bei einer Standardbearbeitung, der zuerst vorhergesagten Klasse.</translation>
    </message>
    <message>
        <source>No group of similar images fails significantly more often than the rest of its class.</source>
        <translation>Keine Gruppe ähnlicher Bilder wird signifikant häufiger falsch klassifiziert als der Rest ihrer Klasse.</translation>
    </message>
    <message>
        <source>Groups of similar images that fail more often than the rest of their class, where no known shortcut explains it. Look for what they share.</source>
        <translation>Gruppen ähnlicher Bilder, die häufiger falsch klassifiziert werden als der Rest ihrer Klasse, ohne dass eine bekannte Abkürzung das erklärt. Suchen Sie, was sie gemeinsam haben.</translation>
    </message>
    <message>
        <source>These rows of the table were not used.</source>
        <translation>Diese Zeilen der Tabelle wurden nicht verwendet.</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befund</translation>
    </message>
</context>
<context>
    <name>biaslens::Banner</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>biaslens::ColumnApprovalTab</name>
    <message>
        <source>Apply and import again</source>
        <translation>Anwenden und neu importieren</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>In reports and figures</source>
        <translation>In Berichten und Abbildungen</translation>
    </message>
    <message>
        <source>Tick a column to store and print its values. A value that fewer than %1 patients share is never printed.</source>
        <translation>Haken Sie eine Spalte an, um ihre Werte zu speichern und auszugeben. Ein Wert, den weniger als %1 Patienten teilen, wird nie ausgegeben.</translation>
    </message>
    <message>
        <source>values, as you approved</source>
        <translation>Werte, wie von Ihnen freigegeben</translation>
    </message>
    <message>
        <source>values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>pseudonyms</source>
        <translation>Pseudonyme</translation>
    </message>
    <message>
        <source>never: it identifies patients and is not stored</source>
        <translation>nie: Sie identifiziert Patienten und wird nicht gespeichert</translation>
    </message>
</context>
<context>
    <name>biaslens::ConceptCard</name>
    <message>
        <source>%1: type a name</source>
        <translation>%1: Namen eingeben</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Bias</translation>
    </message>
    <message>
        <source>Trains again, against this concept and any other that you have called a bias.</source>
        <translation>Trainiert erneut, gegen dieses Konzept und jedes andere, das Sie als Bias bezeichnet haben.</translation>
    </message>
    <message>
        <source>Real signal</source>
        <translation>Echtes Signal</translation>
    </message>
    <message>
        <source>Trains again, keeps this concept, and looks for the next shortcut.</source>
        <translation>Trainiert erneut, behält dieses Konzept bei und sucht die nächste Abkürzung.</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>Removes it from these images, or adds it to them, with the slider.</source>
        <translation>Entfernt es mit dem Regler aus diesen Bildern oder fügt es hinzu.</translation>
    </message>
    <message>
        <source>With it, outlined</source>
        <translation>Damit, umrandet</translation>
    </message>
    <message>
        <source>From this source</source>
        <translation>Aus dieser Quelle</translation>
    </message>
    <message>
        <source>Without it</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>From elsewhere</source>
        <translation>Von anderswo</translation>
    </message>
    <message>
        <source>Accuracy alone: %1. Chance is %2.</source>
        <translation>Genauigkeit allein: %1. Der Zufall erreicht %2.</translation>
    </message>
</context>
<context>
    <name>biaslens::CurvePlot</name>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>%1, %2, epoch %3: %4</source>
        <translation>%1, %2, Epoche %3: %4</translation>
    </message>
    <message>
        <source>held out</source>
        <translation>zurückgehalten</translation>
    </message>
    <message>
        <source>training</source>
        <translation>Training</translation>
    </message>
</context>
<context>
    <name>biaslens::DataStep</name>
    <message>
        <source>Change columns, labels or test set</source>
        <translation>Spalten, Labels oder Testdaten ändern</translation>
    </message>
    <message>
        <source>Next: train</source>
        <translation>Weiter: Training</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Anzahlen</translation>
    </message>
    <message>
        <source>Choose your images</source>
        <translation>Wählen Sie Ihre Bilder</translation>
    </message>
    <message>
        <source>%1 %2 images in %3 classes: %4.</source>
        <translation>%1 %2 in %3 Klassen: %4.</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>Graustufenbilder</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>Farbbilder</translation>
    </message>
    <message>
        <source>They are generated, not real specimens.</source>
        <translation>Sie sind künstlich erzeugt, keine echten Proben.</translation>
    </message>
    <message>
        <source>%1 (synthetic)</source>
        <translation>%1 (synthetisch)</translation>
    </message>
    <message>
        <source>Every file was used.</source>
        <translation>Alle Dateien wurden verwendet.</translation>
    </message>
    <message>
        <source>These were left out.</source>
        <translation>Diese wurden ausgelassen.</translation>
    </message>
    <message>
        <source>Duplicates (%1)</source>
        <translation>Duplikate (%1)</translation>
    </message>
    <message>
        <source>Skipped files (%1)</source>
        <translation>Übersprungene Dateien (%1)</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>No image is a copy of another.</source>
        <translation>Kein Bild ist eine Kopie eines anderen.</translation>
    </message>
    <message>
        <source>The images of a set are copies of each other, perhaps resized or saved again. Sets with different labels or across the split come first.</source>
        <translation>Die Bilder einer Gruppe sind Kopien voneinander, eventuell skaliert oder neu gespeichert. Gruppen mit verschiedenen Labels oder über die Aufteilung hinweg stehen zuerst.</translation>
    </message>
</context>
<context>
    <name>biaslens::ExploreStep</name>
    <message>
        <source>&amp;Pin to the figure</source>
        <translation>An Abbildung a&amp;nheften</translation>
    </message>
    <message>
        <source>Save pictures…</source>
        <translation>Bilder speichern…</translation>
    </message>
    <message>
        <source>Also show</source>
        <translation>Auch zeigen</translation>
    </message>
    <message>
        <source>The same change, added to your own image at its full resolution.</source>
        <translation>Dieselbe Änderung, angewandt auf Ihr eigenes Bild in voller Auflösung.</translation>
    </message>
    <message>
        <source>For comparison: the whole bias latent of another image that has the target’s shortcut.</source>
        <translation>Zum Vergleich: der ganze latente Verzerrungsvektor eines anderen Bildes, das die Abkürzung der Zielklasse hat.</translation>
    </message>
    <message>
        <source>Where the changed picture differs from the reconstruction.</source>
        <translation>Wo das geänderte Bild von der Rekonstruktion abweicht.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Adds every view shown here to the figure, at this overshoot.</source>
        <translation>Fügt der Abbildung alle hier gezeigten Ansichten hinzu, mit dieser Auslenkung.</translation>
    </message>
    <message>
        <source>The framed image looks like</source>
        <translation>Das umrahmte Bild wirkt wie</translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to pan.</source>
        <translation>Scrollen zoomt, Ziehen verschiebt.</translation>
    </message>
    <message>
        <source>No image passes this filter. Choose another on the left.</source>
        <translation>Kein Bild passt zu diesem Filter. Wählen Sie links einen anderen.</translation>
    </message>
    <message>
        <source>Pick one or several images on the left.</source>
        <translation>Wählen Sie links ein oder mehrere Bilder.</translation>
    </message>
    <message>
        <source>A figure holds at most %1 views. Pick fewer, or remove some in the Figure step.</source>
        <translation>Eine Abbildung fasst höchstens %1 Ansichten. Wählen Sie weniger oder entfernen Sie einige im Schritt „Abbildung“.</translation>
    </message>
    <message>
        <source>Choose a Folder for the Pictures</source>
        <translation>Ordner für die Bilder wählen</translation>
    </message>
    <message>
        <source>The pictures are in %1.</source>
        <translation>Die Bilder liegen in %1.</translation>
    </message>
    <message>
        <source>Next: findings (%1 pinned)</source>
        <translation>Weiter: Befund (%1 angeheftet)</translation>
    </message>
    <message>
        <source>For comparison: the most similar real image that has the target’s shortcut.</source>
        <translation>Zum Vergleich: das ähnlichste echte Bild, das die Abkürzung des Ziels hat.</translation>
    </message>
</context>
<context>
    <name>biaslens::ExportableTable</name>
    <message>
        <source>Export as CSV…</source>
        <translation>Als CSV exportieren…</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Empty table</source>
        <translation>Leere Tabelle</translation>
    </message>
</context>
<context>
    <name>biaslens::FigureForm</name>
    <message>
        <source>Images drawn at random</source>
        <translation>Zufällig gezogene Bilder</translation>
    </message>
    <message>
        <source>Pinned views</source>
        <translation>Angeheftete Ansichten</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Teilbilder</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Type to reword; clear to restore</source>
        <translation>Tippen ändert, Leeren setzt zurück</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Overshoot</source>
        <translation>Auslenkung</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Debiased, or shortcut moved</source>
        <translation>Bereinigt / Abkürzung verschoben</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>Beliebige Größe</translation>
    </message>
    <message>
        <source>Nature, two columns</source>
        <translation>Nature, zweispaltig</translation>
    </message>
    <message>
        <source>Nature, one column</source>
        <translation>Nature, einspaltig</translation>
    </message>
    <message>
        <source>PLOS</source>
        <translation>PLOS</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Folien</translation>
    </message>
    <message>
        <source>Made for</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Groups by</source>
        <translation>Gruppen nach</translation>
    </message>
    <message>
        <source>Pinned views (pin some in Explore)</source>
        <translation>Angeheftete (aus „Erkunden“)</translation>
    </message>
    <message>
        <source>Pinned views (%1)</source>
        <translation>Angeheftete Ansichten (%1)</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
</context>
<context>
    <name>biaslens::FigurePreview</name>
    <message>
        <source>Figure preview</source>
        <translation>Vorschau der Abbildung</translation>
    </message>
</context>
<context>
    <name>biaslens::FigureStep</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>%1 × %2 mm, shown at about its printed size.</source>
        <translation>%1 × %2 mm, etwa in Druckgröße gezeigt.</translation>
    </message>
    <message>
        <source>%1 × %2 mm, shown smaller.</source>
        <translation>%1 × %2 mm, verkleinert gezeigt.</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Zeichnung (*.svg)</translation>
    </message>
    <message>
        <source>TIFF image (*.tif)</source>
        <translation>TIFF-Bild (*.tif)</translation>
    </message>
    <message>
        <source>Animated sweep (*.gif)</source>
        <translation>Animierte Reihe (*.gif)</translation>
    </message>
    <message>
        <source>The figure was exported to %1, with a caption draft and its settings beside it.</source>
        <translation>Die Abbildung wurde nach %1 exportiert; daneben liegen ein Legendenentwurf und ihre Einstellungen.</translation>
    </message>
    <message>
        <source>The figure is on the clipboard.</source>
        <translation>Die Abbildung liegt in der Zwischenablage.</translation>
    </message>
</context>
<context>
    <name>biaslens::FindingsStep</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Images against it</source>
        <translation>Gegenbeispiele</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Double-click a run to open it. Balanced accuracy follows each run&apos;s own shortcut, so compare runs on the test set.</source>
        <translation>Ein Doppelklick öffnet einen Lauf. Die balancierte Genauigkeit richtet sich nach der Abkürzung des jeweiligen Laufs; vergleichen Sie Läufe daher an den Testdaten.</translation>
    </message>
    <message>
        <source>Trains five times more, so that the classifiers are judged on every image, not only the held-out ones.</source>
        <translation>Trainiert fünf weitere Male, damit die Klassifikatoren an jedem Bild geprüft werden, nicht nur an den zurückgehaltenen.</translation>
    </message>
    <message>
        <source>Next: figure</source>
        <translation>Weiter: Abbildung</translation>
    </message>
    <message>
        <source>Choose an Empty Folder</source>
        <translation>Leeren Ordner wählen</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>&amp;Report…</source>
        <translation>&amp;Bericht…</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <source>&amp;Classifier as ONNX…</source>
        <translation>&amp;Klassifikator als ONNX…</translation>
    </message>
    <message>
        <source>ONNX model (*.onnx)</source>
        <translation>ONNX-Modell (*.onnx)</translation>
    </message>
    <message>
        <source>To train your own model</source>
        <translation>Zum Trainieren eigener Modelle</translation>
    </message>
    <message>
        <source>&amp;Weight for each image…</source>
        <translation>&amp;Gewicht für jedes Bild…</translation>
    </message>
    <message>
        <source>&amp;Balanced subset…</source>
        <translation>Balancierte &amp;Teilmenge…</translation>
    </message>
    <message>
        <source>&amp;Perturbed copies…</source>
        <translation>&amp;Veränderte Kopien…</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message>
        <source>Looking for shortcuts…</source>
        <translation>Abkürzungen werden gesucht…</translation>
    </message>
    <message>
        <source>Cross-validate (about %1)</source>
        <translation>Kreuzvalidieren (ca. %1)</translation>
    </message>
    <message>
        <source>&amp;Shortcut scores…</source>
        <translation>&amp;Abkürzungswerte…</translation>
    </message>
    <message>
        <source>Concepts</source>
        <translation>Konzepte</translation>
    </message>
</context>
<context>
    <name>biaslens::HelpPanel</name>
    <message>
        <source>What a shortcut is</source>
        <translation>Was eine Abkürzung ist</translation>
    </message>
    <message>
        <source>A model learns whatever tells your classes apart most easily. If the tumour slides came from one laboratory and the normal ones from another, the easiest thing is the stain, not the tumour. That is a **shortcut**: a confounder that can be seen in the image.</source>
        <translation>Ein Modell lernt das, was Ihre Klassen am leichtesten unterscheidet. Stammen die Tumorpräparate aus einem Labor und die normalen aus einem anderen, ist das die Färbung, nicht der Tumor. Das ist eine **Abkürzung** (englisch „shortcut“): ein Störfaktor, der im Bild zu sehen ist.</translation>
    </message>
    <message>
        <source>Such a model scores well on your own images, which share the shortcut, and fails at the next hospital. Typical shortcuts are stain and lighting, a scanner&apos;s sharpness or noise, side markers, rulers and dark frames.</source>
        <translation>Ein solches Modell schneidet bei Ihren eigenen Bildern gut ab, da sie dieselbe Abkürzung enthalten, und versagt in der nächsten Klinik. Typische Abkürzungen sind Färbung und Beleuchtung, Schärfe oder Rauschen eines Scanners, Seitenmarkierungen, Lineale und dunkle Rahmen.</translation>
    </message>
    <message>
        <source>Images that **go against** the shortcut, such as a tumour in the normal slides&apos; stain, show whether a model has learned the disease. They are the most valuable images that you have.</source>
        <translation>Bilder, die der Abkürzung **widersprechen**, etwa ein Tumor in der Färbung der normalen Präparate, zeigen, ob ein Modell die Krankheit gelernt hat. Diese Gegenbeispiele sind Ihre wertvollsten Bilder.</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Ihre Daten</translation>
    </message>
    <message>
        <source>Drop a folder with one folder per class, or a table of file names and labels. Check the counts, the duplicates and the skipped files before you train.</source>
        <translation>Legen Sie einen Ordner mit einem Ordner pro Klasse oder eine Tabelle mit Dateinamen und Labels im Fenster ab. Prüfen Sie vor dem Training die Anzahlen, die Duplikate und die übersprungenen Dateien.</translation>
    </message>
    <message>
        <source>A patient column keeps each patient&apos;s images on one side of the split. Columns such as site or scanner let BiasLens say where a shortcut comes from.</source>
        <translation>Eine Patientenspalte hält die Bilder jedes Patienten auf einer Seite der Aufteilung. Mit Spalten wie Standort oder Scanner kann BiasLens sagen, woher eine Abkürzung kommt.</translation>
    </message>
    <message>
        <source>**A project contains copies of your images**, with their file names, labels and columns. Share it only as you would share those. BiasLens itself sends nothing anywhere.</source>
        <translation>**Ein Projekt enthält Kopien Ihrer Bilder**, samt Dateinamen, Labels und Spalten. Geben Sie es nur so weiter wie diese Daten selbst. BiasLens sendet von sich aus nichts.</translation>
    </message>
    <message>
        <source>Reading the training</source>
        <translation>Das Training verstehen</translation>
    </message>
    <message>
        <source>Two classifiers are trained. The **ordinary** one may use anything. The **debiased** one is kept from using the shortcut.</source>
        <translation>Zwei Klassifikatoren werden trainiert. Der **gewöhnliche** darf alles nutzen. Der **bereinigte** wird daran gehindert, die Abkürzung zu nutzen.</translation>
    </message>
    <message>
        <source>Held-out images are set aside to judge them. They share the shortcut, so plain accuracy flatters the ordinary one. **Balanced accuracy** gives the images that go against the shortcut equal weight: judge by that.</source>
        <translation>Um sie zu prüfen, werden Bilder zurückgehalten. Auch diese enthalten die Abkürzung, daher schönt die einfache Genauigkeit den gewöhnlichen Klassifikator. Die **balancierte Genauigkeit** gibt den Bildern, die der Abkürzung widersprechen, gleiches Gewicht: Urteilen Sie danach.</translation>
    </message>
    <message>
        <source>A run that was stopped or cut off can be resumed, and then ends as if nothing had happened.</source>
        <translation>Ein gestoppter oder unterbrochener Lauf lässt sich fortsetzen und endet dann, als wäre nichts geschehen.</translation>
    </message>
    <message>
        <source>Reading the pictures</source>
        <translation>Die Bilder verstehen</translation>
    </message>
    <message>
        <source>The slider changes only the shortcut in your image, towards that of the target class. At **0%** nothing is changed. At **100%** the shortcut is neutral. At **200%** the image has the target&apos;s typical shortcut, and beyond that it is exaggerated.</source>
        <translation>Der Regler ändert in Ihrem Bild nur die Abkürzung, hin zu jener der Zielklasse. Bei **0%** ändert sich nichts. Bei **100%** ist die Abkürzung neutral. Bei **200%** hat das Bild die typische Abkürzung der Zielklasse, darüber wird sie übertrieben.</translation>
    </message>
    <message>
        <source>Ask what changes, and whether you would base a diagnosis on it. If it is the stain or a marker, a model can be misled. If it is a true sign, such as the pigment of a naevus, it is no bias.</source>
        <translation>Fragen Sie sich, was sich ändert und ob Sie darauf eine Diagnose stützen würden. Ist es die Färbung oder eine Markierung, kann ein Modell irregeführt werden. Ist es ein echtes Krankheitszeichen, etwa das Pigment eines Nävus, ist es keine Verzerrung.</translation>
    </message>
    <message>
        <source>The bars show each classifier&apos;s opinion before and after. One that changes its mind as you drag relies on the shortcut.</source>
        <translation>Die Balken zeigen die Einschätzung jedes Klassifikators vorher und nachher. Ändert einer beim Ziehen seine Meinung, stützt er sich auf die Abkürzung.</translation>
    </message>
    <message>
        <source>Reading the verdict</source>
        <translation>Den Befund verstehen</translation>
    </message>
    <message>
        <source>**Strong** means that a simple cue alone gives most labels away. **Possible** means that it helps, and deserves a look. **None** means only that none of the cues that were looked for does.</source>
        <translation>**Stark** heißt, dass ein einfaches Merkmal allein die meisten Labels verrät. **Möglich** heißt, dass es dabei hilft und einen Blick verdient. **Keine** heißt nur, dass keines der untersuchten Merkmale das tut.</translation>
    </message>
    <message>
        <source>Figures in brackets are 95% confidence intervals, which count patients and not images.</source>
        <translation>Zahlen in Klammern sind 95%-Konfidenzintervalle, die Patienten zählen und nicht Bilder.</translation>
    </message>
    <message>
        <source>You have the last word. Call a cue a bias to train against it, or real signal to keep it and look for the next.</source>
        <translation>Sie haben das letzte Wort. Erklären Sie ein Merkmal zur Verzerrung, um dagegen zu trainieren, oder zum echten Signal, um es zu behalten und das nächste zu suchen.</translation>
    </message>
    <message>
        <source>Making a figure</source>
        <translation>Eine Abbildung erstellen</translation>
    </message>
    <message>
        <source>Pin views in Explore, or let images be drawn at random. A random draw is more convincing, and the caption draft says which you did.</source>
        <translation>Heften Sie in „Erkunden“ Ansichten an oder lassen Sie Bilder zufällig ziehen. Eine Zufallsauswahl überzeugt mehr, und der Legendenentwurf nennt Ihr Vorgehen.</translation>
    </message>
    <message>
        <source>Choose the journal under Page. PDF and SVG keep text editable. Always tell your readers which pictures are generated.</source>
        <translation>Wählen Sie die Zeitschrift unter „Seite“. In PDF und SVG bleibt Text bearbeitbar. Geben Sie immer an, welche Bilder erzeugt sind.</translation>
    </message>
    <message>
        <source>When not to trust it</source>
        <translation>Wann Vorsicht geboten ist</translation>
    </message>
    <message>
        <source>BiasLens cannot tell a bias from a true sign of disease. That takes your knowledge.</source>
        <translation>BiasLens kann eine Verzerrung nicht von einem echten Krankheitszeichen unterscheiden. Dazu braucht es Ihr Wissen.</translation>
    </message>
    <message>
        <source>With few patients, or few images that go against the shortcut, the figures are uncertain and the pictures may mix in real differences. Without a patient column, accuracy may be too high.</source>
        <translation>Bei wenigen Patienten oder wenigen Bildern, die der Abkürzung widersprechen, sind die Zahlen unsicher, und in die erzeugten Bilder können echte Unterschiede einfließen. Ohne Patientenspalte kann die Genauigkeit zu hoch ausfallen.</translation>
    </message>
    <message>
        <source>Generated pictures show no real patient, and the classifiers are small. Use neither for diagnosis.</source>
        <translation>Erzeugte Bilder zeigen keinen echten Patienten, und die Klassifikatoren sind klein. Verwenden Sie beides nicht zur Diagnose.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
    <message>
        <source>Among images, the arrow keys move and **Shift** extends the selection. On the slider they change the overshoot. Among pictures, **+** and **−** zoom.</source>
        <translation>In der Bildauswahl bewegen Sie sich mit den Pfeiltasten, **Umschalt** erweitert die Auswahl. Am Regler ändern die Pfeiltasten die Auslenkung. In den erzeugten Bildern zoomen **+** und **−**.</translation>
    </message>
    <message>
        <source>In the Figure step, **Alt** with an arrow key reorders, **Ctrl+Z** undoes, and **Ctrl+E** exports.</source>
        <translation>Im Schritt „Abbildung“ ordnet **Alt** mit einer Pfeiltaste um, **Strg+Z** macht rückgängig und **Strg+E** exportiert.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>BiasLens is a research tool, not a medical device.</source>
        <translation>BiasLens ist ein Forschungswerkzeug, kein Medizinprodukt.</translation>
    </message>
    <message>
        <source>**These data cannot answer** means that there are too few patients, or too few who go against the shortcut. The text then says which images to collect.</source>
        <translation>**Diese Daten können nicht beantworten** heißt, dass es zu wenige Patienten gibt oder zu wenige, die gegen die Abkürzung sprechen. Der Text nennt dann die Bilder, die zu sammeln sind.</translation>
    </message>
    <message>
        <source>A **concept** is an object, a background or a source that recurs in your images. Its card shows examples, so that you can name it and judge it.</source>
        <translation>Ein **Konzept** ist ein Objekt, ein Hintergrund oder eine Quelle, die in Ihren Bildern wiederkehrt. Seine Karte zeigt Beispiele, damit Sie es benennen und beurteilen können.</translation>
    </message>
    <message>
        <source>Auditing your model</source>
        <translation>Ihr Modell prüfen</translation>
    </message>
    <message>
        <source>Drop an ONNX model or a table of its predictions. Use images that it was not trained on: it makes few errors on the others.</source>
        <translation>Legen Sie ein ONNX-Modell oder eine Tabelle seiner Vorhersagen ab. Verwenden Sie Bilder, mit denen es nicht trainiert wurde: Auf den anderen macht es wenige Fehler.</translation>
    </message>
    <message>
        <source>The **error gap** is how much more often a class is misclassified with a shortcut than without it. The **flip rate** is how often an edit changes the prediction. Any edit does some damage, so compare it with the **control**.</source>
        <translation>Die **Fehlerdifferenz** gibt an, wie viel häufiger eine Klasse mit einer Abkürzung falsch klassifiziert wird als ohne. Die **Wechselrate** gibt an, wie oft eine Bearbeitung die Vorhersage ändert. Jede Bearbeitung schadet etwas; vergleichen Sie daher mit der **Kontrolle**.</translation>
    </message>
    <message>
        <source>If accuracy is near chance, check the pixel values and the order of the classes under Settings. Finding no reliance does not show that a model is safe.</source>
        <translation>Liegt die Genauigkeit nahe am Zufall, prüfen Sie unter „Einstellungen“ die Pixelwerte und die Reihenfolge der Klassen. Keine Abhängigkeit zu finden, beweist nicht, dass ein Modell sicher ist.</translation>
    </message>
    <message>
        <source>It can miss a faint, tiny or rare object, and without the backbone it looks for none. If you know of one, teach it.</source>
        <translation>Ein schwaches, winziges oder seltenes Objekt kann ihm entgehen, und ohne das Backbone sucht es keines. Wenn Sie eines kennen, lernen Sie es an.</translation>
    </message>
    <message>
        <source>**Ctrl+1** to **Ctrl+7** go to the steps, and **Tab** moves between controls. **F1** opens this help, and **Esc** closes it.</source>
        <translation>**Strg+1** bis **Strg+7** führen zu den Schritten, **Tab** wechselt zwischen Bedienelementen. **F1** öffnet diese Hilfe, **Esc** schließt sie.</translation>
    </message>
</context>
<context>
    <name>biaslens::ImagePicker</name>
    <message>
        <source>Both classifiers get them right</source>
        <translation>Von beiden richtig erkannt</translation>
    </message>
    <message>
        <source>They follow the shortcut</source>
        <translation>Der Abkürzung folgend</translation>
    </message>
    <message>
        <source>They go against the shortcut</source>
        <translation>Gegen die Abkürzung</translation>
    </message>
    <message>
        <source>All images</source>
        <translation>Alle Bilder</translation>
    </message>
    <message>
        <source>An image follows the shortcut (it is bias-aligned) if the shortcut alone gives its label. Otherwise it goes against it (it is bias-conflicting).</source>
        <translation>Ein Bild folgt der Abkürzung („bias-aligned“), wenn sie allein sein Label ergibt. Andernfalls widerspricht es ihr („bias-conflicting“).</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Sent from Findings</source>
        <translation>Aus „Befund“ gesendet</translation>
    </message>
    <message>
        <source>Kind of image</source>
        <translation>Art des Bildes</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Alle Klassen</translation>
    </message>
    <message>
        <source>Only the first %1 picked are drawn.</source>
        <translation>Nur die ersten %1 gewählten werden gezeigt.</translation>
    </message>
    <message>
        <source>Images: %1. Ctrl+click picks several.</source>
        <translation>Bilder: %1. Strg+Klick wählt mehrere.</translation>
    </message>
</context>
<context>
    <name>biaslens::JobRunner</name>
    <message>
        <source>BiasLens is busy. Wait for the current task, or stop it first.</source>
        <translation>BiasLens ist beschäftigt. Warten Sie auf die laufende Aufgabe oder stoppen Sie sie zuerst.</translation>
    </message>
</context>
<context>
    <name>biaslens::LabelEditor</name>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Class (click to rename or merge)</source>
        <translation>Klasse (Klick: umbenennen, zusammenlegen)</translation>
    </message>
    <message>
        <source>(blank)</source>
        <translation>(leer)</translation>
    </message>
</context>
<context>
    <name>biaslens::MainWindow</name>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Abbildung</translation>
    </message>
    <message>
        <source>Take me there</source>
        <translation>Dorthin wechseln</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message>
        <source>This step needs images. Open the demo or your own data first.</source>
        <translation>Dieser Schritt braucht Bilder. Öffnen Sie zuerst die Demo oder Ihre eigenen Daten.</translation>
    </message>
    <message>
        <source>The first pictures are on their way.</source>
        <translation>Die ersten Bilder kommen gleich.</translation>
    </message>
    <message>
        <source>This step needs a trained model. Train one first.</source>
        <translation>Dieser Schritt braucht ein trainiertes Modell. Trainieren Sie zuerst eines.</translation>
    </message>
    <message>
        <source>A research tool, not a medical device. Press F1 for help.</source>
        <translation>Forschungswerkzeug, kein Medizinprodukt. Hilfe mit F1.</translation>
    </message>
    <message>
        <source>Saved as you work, with copies of the images, in %1</source>
        <translation>Laufend gespeichert, mit Kopien der Bilder, in %1</translation>
    </message>
    <message>
        <source>Choices made here are not saved in %1</source>
        <translation>Was Sie hier wählen, wird nicht in %1 gespeichert</translation>
    </message>
    <message>
        <source>Training Is Running</source>
        <translation>Training läuft</translation>
    </message>
    <message>
        <source>Stop training and close? The run is kept, and can be resumed.</source>
        <translation>Training stoppen und schließen? Der Lauf bleibt erhalten und lässt sich fortsetzen.</translation>
    </message>
    <message>
        <source>%1, run %2</source>
        <translation>%1, Lauf %2</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Prüfung</translation>
    </message>
</context>
<context>
    <name>biaslens::ModelResponsePanel</name>
    <message>
        <source>Response of</source>
        <translation>Reaktion von</translation>
    </message>
    <message>
        <source>Occlusion map</source>
        <translation>Okklusionskarte</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>Kein Modell</translation>
    </message>
    <message>
        <source>Overshoot</source>
        <translation>Auslenkung</translation>
    </message>
    <message>
        <source>Hiding the bright regions weakens “%1”</source>
        <translation>Das Verdecken der hellen Bereiche schwächt „%1“</translation>
    </message>
</context>
<context>
    <name>biaslens::OvershootSlider</name>
    <message>
        <source>&amp;Overshoot</source>
        <translation>A&amp;uslenkung</translation>
    </message>
    <message>
        <source>Overshoot in percent</source>
        <translation>Auslenkung in Prozent</translation>
    </message>
    <message>
        <source>How far the shortcut is moved towards the target class. The picture is drawn from z + sδ, where δ is the shortest step that carries the bias latent z into that class.</source>
        <translation>Wie weit die Abkürzung in Richtung der Zielklasse verschoben wird. Das Bild wird aus z + sδ erzeugt; δ ist der kürzeste Schritt, der den latenten Verzerrungsvektor z in diese Klasse bringt.</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>neutral</translation>
    </message>
    <message>
        <source>target’s shortcut</source>
        <translation>wie Zielklasse</translation>
    </message>
    <message>
        <source>exaggerated</source>
        <translation>übertrieben</translation>
    </message>
</context>
<context>
    <name>biaslens::PathField</name>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>Ordner wählen</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Datei…</translation>
    </message>
</context>
<context>
    <name>biaslens::PatternForm</name>
    <message>
        <source>Use as patients</source>
        <translation>Als Patienten verwenden</translation>
    </message>
    <message>
        <source>Label pattern</source>
        <translation>Label-Muster</translation>
    </message>
    <message>
        <source>Patient pattern</source>
        <translation>Patientenmuster</translation>
    </message>
    <message>
        <source>Optional, such as %1</source>
        <translation>Optional, etwa %1</translation>
    </message>
    <message>
        <source>A template such as %1, in which * is any text, or a regular expression with a capture group. The list below shows the result.</source>
        <translation>Eine Vorlage wie %1, in der * für beliebigen Text steht, oder ein regulärer Ausdruck mit einer Gruppe. Die Liste unten zeigt das Ergebnis.</translation>
    </message>
</context>
<context>
    <name>biaslens::PictureGrid</name>
    <message>
        <source>generated</source>
        <translation>erzeugt</translation>
    </message>
    <message>
        <source>gen.</source>
        <translation>erz.</translation>
    </message>
</context>
<context>
    <name>biaslens::ProbabilityBars</name>
    <message>
        <source>Probabilities</source>
        <translation>Wahrscheinlichkeiten</translation>
    </message>
    <message>
        <source>The shortcut classifier reads the bias latent, which the slider moves. The other classifiers look at the original with the change added.</source>
        <translation>Der Klassifikator „Abkürzung“ liest den latenten Verzerrungsvektor, den der Regler verschiebt. Die anderen Klassifikatoren sehen das Original samt Änderung.</translation>
    </message>
    <message>
        <source>original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>%1 classifier</source>
        <translation>Klassifikator „%1“</translation>
    </message>
</context>
<context>
    <name>biaslens::ReadingForm</name>
    <message>
        <source>Labels from GeoJSON annotations</source>
        <translation>Labels aus GeoJSON-Annotationen</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Each image has one label</source>
        <translation>Jedes Bild hat ein Label</translation>
    </message>
    <message>
        <source>Of several labels, number </source>
        <translation>Von mehreren Labels Nr. </translation>
    </message>
    <message>
        <source>Which label</source>
        <translation>Welches Label</translation>
    </message>
    <message>
        <source>Tile slides at</source>
        <translation>Präparate kacheln bei</translation>
    </message>
    <message>
        <source>tile size</source>
        <translation>Kachelgröße</translation>
    </message>
    <message>
        <source>tiles per slide, at most</source>
        <translation>max. Kacheln je Präparat</translation>
    </message>
    <message>
        <source>%1: level %L2, width %L3</source>
        <translation>%1: Zentrum %L2, Breite %L3</translation>
    </message>
    <message>
        <source>Grey values</source>
        <translation>Grauwerte</translation>
    </message>
    <message>
        <source>This is also what the classifiers see. A window for each file can hide a difference between scanners, or add one.</source>
        <translation>So sehen auch die Klassifikatoren die Bilder. Eine Fensterung je Datei kann einen Unterschied zwischen Scannern verbergen oder erzeugen.</translation>
    </message>
    <message>
        <source>Grey values: one range for the whole set</source>
        <translation>Grauwerte: ein Bereich für den ganzen Datensatz</translation>
    </message>
    <message>
        <source>Grey values: each file&apos;s own window or range</source>
        <translation>Grauwerte: Fensterung oder Bereich jeder Datei</translation>
    </message>
    <message>
        <source>CT brain</source>
        <translation>CT Hirn</translation>
    </message>
    <message>
        <source>CT soft tissue</source>
        <translation>CT Weichteile</translation>
    </message>
    <message>
        <source>CT lung</source>
        <translation>CT Lunge</translation>
    </message>
    <message>
        <source>CT bone</source>
        <translation>CT Knochen</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>The first three</source>
        <translation>Die ersten drei</translation>
    </message>
    <message>
        <source>Up to three channels, by name or by number from 1, such as 1,3 or DAPI,CD8</source>
        <translation>Bis zu drei Kanäle, mit Namen oder mit Nummer ab 1, etwa 1,3 oder DAPI,CD8</translation>
    </message>
</context>
<context>
    <name>biaslens::Session</name>
    <message>
        <source>Opening the project</source>
        <translation>Projekt wird geöffnet</translation>
    </message>
    <message>
        <source>Saving the project</source>
        <translation>Projekt wird gespeichert</translation>
    </message>
    <message>
        <source>%1 is open in another window. Close that first, or choose another name.</source>
        <translation>%1 ist in einem anderen Fenster geöffnet. Schließen Sie dieses zuerst oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Saved as %1. A project contains copies of the images, so share it only as you would them.</source>
        <translation>Als %1 gespeichert. Ein Projekt enthält Kopien der Bilder. Geben Sie es nur so weiter wie die Bilder selbst.</translation>
    </message>
    <message>
        <source>Opening the run</source>
        <translation>Lauf wird geöffnet</translation>
    </message>
    <message>
        <source>The images were found in %1.</source>
        <translation>Die Bilder wurden in %1 gefunden.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Nach %1 exportiert.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Run %1 has not finished. If it was cut off, resume it in the Train step.</source>
        <translation>Lauf %1 ist nicht abgeschlossen. Wurde er unterbrochen, setzen Sie ihn im Schritt „Training“ fort.</translation>
    </message>
    <message>
        <source>The earlier runs stay with the earlier import. Choose them in the Train step.</source>
        <translation>Die früheren Läufe bleiben beim früheren Import. Sie wählen sie im Schritt Training.</translation>
    </message>
    <message>
        <source>This project is read-only. You can explore and export. To train or to keep your pins, use File &gt; Save As.</source>
        <translation>Dieses Projekt ist schreibgeschützt. Sie können erkunden und exportieren. Um zu trainieren oder Angeheftetes zu behalten, wählen Sie Datei &gt; Speichern unter.</translation>
    </message>
    <message>
        <source>This project is open in another window too, so pins and other choices made here are not saved. File &gt; Save As keeps them in a copy.</source>
        <translation>Dieses Projekt ist auch in einem anderen Fenster geöffnet. Was Sie hier anheften oder wählen, wird daher nicht gespeichert. Datei &gt; Speichern unter sichert es in einer Kopie.</translation>
    </message>
</context>
<context>
    <name>biaslens::SettingsForm</name>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>compact takes about a minute. thesis is the published method, and takes hours for photographs without a GPU. vanilla, lff and disent are its baselines, and draw no pictures.</source>
        <translation>compact braucht etwa eine Minute. thesis ist die veröffentlichte Methode und braucht für Fotos ohne GPU Stunden. vanilla, lff und disent sind ihre Vergleichsmethoden und erzeugen keine Bilder.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>For all but compact: mlp suits small drawings on black, and resnet suits photographs.</source>
        <translation>Für alle außer compact: mlp eignet sich für kleine Zeichnungen auf Schwarz, resnet für Fotos.</translation>
    </message>
    <message>
        <source>Working size</source>
        <translation>Arbeitsgröße</translation>
    </message>
    <message>
        <source>Images are resized to a square of this many pixels, with nothing cropped.</source>
        <translation>Bilder werden ohne Beschnitt auf ein Quadrat mit dieser Seitenlänge in Pixeln skaliert.</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>An epoch is one pass over the training images. thesis may stop sooner.</source>
        <translation>Eine Epoche ist ein Durchgang durch die Trainingsbilder. thesis kann früher aufhören.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>Lower it if training diverges.</source>
        <translation>Senken Sie sie, wenn das Training divergiert.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>On the CPU, the same seed and number of threads give the same run.</source>
        <translation>Auf der CPU ergeben derselbe Seed und dieselbe Zahl von Threads denselben Lauf.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>auto uses an NVIDIA GPU if there is one.</source>
        <translation>auto nutzt eine NVIDIA-GPU, falls vorhanden.</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>auto uses one per processor core.</source>
        <translation>auto nutzt einen pro Prozessorkern.</translation>
    </message>
</context>
<context>
    <name>biaslens::ShortcutChooser</name>
    <message>
        <source>Shortcut</source>
        <translation>Abkürzung</translation>
    </message>
    <message>
        <source>Working out how to draw the shortcut</source>
        <translation>Darstellung der Abkürzung wird ermittelt</translation>
    </message>
    <message>
        <source>Learned by this run</source>
        <translation>Von diesem Lauf gelernt</translation>
    </message>
</context>
<context>
    <name>biaslens::SourceForm</name>
    <message>
        <source>A folder of class folders, a table of files and labels, or a data set file</source>
        <translation>Ordner mit Klassenordnern, Tabelle mit Dateien und Labels oder Datensatzdatei</translation>
    </message>
    <message>
        <source>Optional. It never steers training</source>
        <translation>Optional. Sie beeinflussen das Training nie</translation>
    </message>
    <message>
        <source>Where the table is</source>
        <translation>Wo die Tabelle liegt</translation>
    </message>
    <message>
        <source>Its images become the test set, which shows how a model does at a place it has never seen.</source>
        <translation>Seine Bilder werden zu den Testdaten. Sie zeigen, wie ein Modell an einem Ort abschneidet, den es nie gesehen hat.</translation>
    </message>
    <message>
        <source>Training data</source>
        <translation>Trainingsdaten</translation>
    </message>
    <message>
        <source>Test set</source>
        <translation>Testdaten</translation>
    </message>
    <message>
        <source>Image folder</source>
        <translation>Bildordner</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Hold out a site</source>
        <translation>Standort zurückhalten</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Some of the files</source>
        <translation>Einige der Dateien</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Aufteilung</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Drop a folder, a table or a data set file here, or choose one above.</source>
        <translation>Legen Sie hier einen Ordner, eine Tabelle oder eine Datensatzdatei ab oder wählen Sie oben aus.</translation>
    </message>
    <message>
        <source>Looking for images…</source>
        <translation>Bilder werden gesucht…</translation>
    </message>
    <message>
        <source>Files found: %1.</source>
        <translation>Gefundene Dateien: %1.</translation>
    </message>
    <message>
        <source>To be skipped: %1, such as %2. %3</source>
        <translation>Zu überspringen: %1, etwa %2. %3</translation>
    </message>
    <message>
        <source>(recognise)</source>
        <translation>(erkennen)</translation>
    </message>
    <message>
        <source>%1 (recognised)</source>
        <translation>%1 (erkannt)</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keine)</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>Textkodierung</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>From file names</source>
        <translation>Aus Dateinamen</translation>
    </message>
    <message>
        <source>Excel for Windows saves CSV files as windows-1252 in Western Europe and the Americas.</source>
        <translation>Excel für Windows speichert CSV-Dateien in Westeuropa und Amerika als windows-1252.</translation>
    </message>
    <message>
        <source>The task becomes this finding against all other images.</source>
        <translation>Die Aufgabe wird dieser Befund gegen alle anderen Bilder.</translation>
    </message>
    <message>
        <source>file names</source>
        <translation>Dateinamen</translation>
    </message>
    <message>
        <source>(a class per label)</source>
        <translation>(eine Klasse je Label)</translation>
    </message>
    <message>
        <source>(choose)</source>
        <translation>(wählen)</translation>
    </message>
    <message>
        <source>%1 against the rest</source>
        <translation>%1 gegen den Rest</translation>
    </message>
    <message>
        <source>(a class per combination of findings)</source>
        <translation>(eine Klasse je Kombination von Befunden)</translation>
    </message>
</context>
<context>
    <name>biaslens::StartStep</name>
    <message>
        <source>Try the demo</source>
        <translation>Demo ausprobieren</translation>
    </message>
    <message>
        <source>Open a folder of images…</source>
        <translation>Bildordner öffnen…</translation>
    </message>
    <message>
        <source>Open a label table…</source>
        <translation>Label-Tabelle öffnen…</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>Projekt öffnen…</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Letzte Projekte</translation>
    </message>
    <message>
        <source>Would a model learn the disease, or the scanner?</source>
        <translation>Würde ein Modell die Krankheit lernen oder den Scanner?</translation>
    </message>
    <message>
        <source>BiasLens finds the shortcut in your labelled images, shows it as a change to those images, and trains a classifier that ignores it. Nothing leaves this computer.</source>
        <translation>BiasLens findet die Abkürzung in Ihren gelabelten Bildern, zeigt sie als Änderung an diesen Bildern und trainiert einen Klassifikator, der sie ignoriert. Nichts verlässt diesen Computer.</translation>
    </message>
    <message>
        <source>In the demo’s synthetic tiles, tumour is nearly always stained purple. A model that learns the colour looks excellent, and fails on tiles like the last two.</source>
        <translation>In den synthetischen Kacheln der Demo ist Tumor fast immer violett gefärbt. Ein Modell, das die Farbe lernt, wirkt hervorragend und versagt bei Kacheln wie den letzten beiden.</translation>
    </message>
    <message>
        <source>Or drop a folder with one folder per class, or a table of files and labels, here. It may hold photos, DICOM, slides or volumes.</source>
        <translation>Oder legen Sie hier einen Ordner mit einem Ordner pro Klasse oder eine Tabelle mit Dateien und Labels ab. Möglich sind Fotos, DICOM, Schnittpräparate und Volumendaten.</translation>
    </message>
    <message>
        <source>nevus</source>
        <translation>Nävus</translation>
    </message>
    <message>
        <source>melanoma</source>
        <translation>Melanom</translation>
    </message>
    <message>
        <source>In the ruler demo’s synthetic images, melanoma nearly always has a ruler beside it. A model that learns the ruler looks excellent, and fails on images like the last two.</source>
        <translation>In den synthetischen Bildern der Lineal-Demo liegt neben einem Melanom fast immer ein Lineal. Ein Modell, das das Lineal lernt, wirkt ausgezeichnet und versagt bei Bildern wie den letzten beiden.</translation>
    </message>
    <message>
        <source>Try the ruler demo</source>
        <translation>Lineal-Demo ausprobieren</translation>
    </message>
    <message>
        <source>Try the stain demo</source>
        <translation>Färbungs-Demo ausprobieren</translation>
    </message>
</context>
<context>
    <name>biaslens::TargetList</name>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Target classes</source>
        <translation>Zielklassen</translation>
    </message>
    <message>
        <source>Move the shortcut towards</source>
        <translation>Abkürzung verschieben zu</translation>
    </message>
    <message>
        <source>The other class</source>
        <translation>Andere Klasse</translation>
    </message>
    <message>
        <source>The next class</source>
        <translation>Nächste Klasse</translation>
    </message>
</context>
<context>
    <name>biaslens::TeachDialog</name>
    <message>
        <source>Add the concept</source>
        <translation>Konzept hinzufügen</translation>
    </message>
    <message>
        <source>Teach a Concept</source>
        <translation>Ein Konzept anlernen</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>The image to draw a box on</source>
        <translation>Das Bild, auf dem ein Rahmen gezogen wird</translation>
    </message>
    <message>
        <source>Name, such as ruler</source>
        <translation>Name, etwa Lineal</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>1. Pick an image</source>
        <translation>1. Bild wählen</translation>
    </message>
    <message>
        <source>2. Drag a box around the object</source>
        <translation>2. Rahmen um das Objekt ziehen</translation>
    </message>
    <message>
        <source>3. Is it in these images?</source>
        <translation>3. Ist es in diesen Bildern?</translation>
    </message>
    <message>
        <source>Box the object in two or three images. Similar images appear on the right.</source>
        <translation>Rahmen Sie das Objekt in zwei oder drei Bildern ein. Ähnliche Bilder erscheinen rechts.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
</context>
<context>
    <name>biaslens::TrainStep</name>
    <message>
        <source>&amp;Train</source>
        <translation>&amp;Trainieren</translation>
    </message>
    <message>
        <source>&amp;Resume this run</source>
        <translation>&amp;Lauf fortsetzen</translation>
    </message>
    <message>
        <source>Next: explore</source>
        <translation>Weiter: Erkunden</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Held-out images, and pictures generated from them</source>
        <translation>Zurückgehaltene und daraus erzeugte Bilder</translation>
    </message>
    <message>
        <source>Run %1: %2, seed %3</source>
        <translation>Lauf %1: %2, Seed %3</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Fortfahren</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Skip</source>
        <translation>Über&amp;springen</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>Press Train. The settings are worked out from your images, and you can explore while it runs.</source>
        <translation>Klicken Sie auf „Trainieren“. Die Einstellungen werden aus Ihren Bildern ermittelt, und Sie können schon während des Laufs erkunden.</translation>
    </message>
    <message>
        <source>Stopping. The best weights so far are kept.</source>
        <translation>Wird gestoppt. Die bisher besten Gewichte bleiben erhalten.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Pausiert.</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>Balancierte Genauigkeit</translation>
    </message>
    <message>
        <source>The first pictures appear here once the shortcuts have been detected.</source>
        <translation>Die ersten Bilder erscheinen hier, sobald die Abkürzungen erkannt sind.</translation>
    </message>
</context>
<context>
    <name>biaslens::TrainingPlots</name>
    <message>
        <source>Plain accuracy, %</source>
        <translation>Einfache Genauigkeit, %</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation>Rekonstruktion</translation>
    </message>
    <message>
        <source>KL divergence</source>
        <translation>KL-Divergenz</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Shortcut: colour</source>
        <translation>Abkürzung: Farbe</translation>
    </message>
    <message>
        <source>Shortcut: patches</source>
        <translation>Abkürzung: Ausschnitte</translation>
    </message>
    <message>
        <source>Shortcut: place</source>
        <translation>Abkürzung: Stelle</translation>
    </message>
    <message>
        <source>Shortcut: texture</source>
        <translation>Abkürzung: Textur</translation>
    </message>
    <message>
        <source>With dots: held-out images. Thin: training images. Plain accuracy rewards the shortcut; balanced accuracy gives the images that go against it an equal say.</source>
        <translation>Mit Punkten: zurückgehaltene Bilder. Dünn: Trainingsbilder. Die einfache Genauigkeit belohnt die Abkürzung; die balancierte gibt den Bildern, die ihr widersprechen, gleiches Gewicht.</translation>
    </message>
</context>
</TS>
