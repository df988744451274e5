<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-translated, and not reviewed by a native speaker. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Help</name>
    <message>
        <source>must be a number in this range: </source>
        <translation>doit être un nombre dans cette plage&#xa0;: </translation>
    </message>
    <message>
        <source>BiasLens finds, shows and removes the shortcut in a set of labelled images.</source>
        <translation>BiasLens trouve, montre et supprime le raccourci dans un jeu d’images étiquetées.</translation>
    </message>
    <message>
        <source>must have the form </source>
        <translation>doit être de la forme </translation>
    </message>
    <message>
        <source>RECIPE=SOURCE, or NAME=a folder of train-NN.csv and test.csv</source>
        <translation>RECETTE=SOURCE, ou NOM=un dossier contenant train-NN.csv et test.csv</translation>
    </message>
    <message>
        <source>Separated by commas</source>
        <translation>Valeurs séparées par des virgules</translation>
    </message>
    <message>
        <source>Default: all</source>
        <translation>Par défaut&#xa0;: toutes</translation>
    </message>
    <message>
        <source>How many, from 0</source>
        <translation>Leur nombre, en partant de 0</translation>
    </message>
    <message>
        <source>For a quick trial. Default: each method&apos;s own</source>
        <translation>Pour un test rapide. Par défaut&#xa0;: selon la méthode</translation>
    </message>
    <message>
        <source>The folder with a table&apos;s images</source>
        <translation>Le dossier contenant les images d’un tableau</translation>
    </message>
    <message>
        <source>The sheet of a workbook</source>
        <translation>La feuille d’un classeur</translation>
    </message>
    <message>
        <source>The column that names the images</source>
        <translation>La colonne qui nomme les images</translation>
    </message>
    <message>
        <source>The column with the labels, or a level such as &quot;folder 2&quot;</source>
        <translation>La colonne des étiquettes, ou un niveau tel que &quot;folder 2&quot;</translation>
    </message>
    <message>
        <source>The column that identifies patients, or none</source>
        <translation>La colonne qui identifie les patients, ou none</translation>
    </message>
    <message>
        <source>Which of an .npz file&apos;s labels, from 0</source>
        <translation>Le numéro de l’étiquette d’un fichier .npz, à partir de 0</translation>
    </message>
    <message>
        <source>A test set, which never steers training</source>
        <translation>Un jeu de test, qui n’oriente jamais l’entraînement</translation>
    </message>
    <message>
        <source>The column with train, val and test, or none</source>
        <translation>La colonne contenant train, val et test, ou none</translation>
    </message>
    <message>
        <source>OLD=NEW. Labels with the same new name are merged</source>
        <translation>ANCIEN=NOUVEAU. Les étiquettes qui reçoivent le même nom sont fusionnées</translation>
    </message>
    <message>
        <source>A label to do without</source>
        <translation>Une étiquette à exclure</translation>
    </message>
    <message>
        <source>COLUMN=VALUE: the site that becomes the test set</source>
        <translation>COLONNE=VALEUR&#xa0;: le site qui devient le jeu de test</translation>
    </message>
    <message>
        <source>Of slides&apos; tiles</source>
        <translation>Celui des tuiles des lames</translation>
    </message>
    <message>
        <source>In pixels</source>
        <translation>En pixels</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Au maximum</translation>
    </message>
    <message>
        <source>Pass over the GeoJSON files beside slides</source>
        <translation>Ignorer les fichiers GeoJSON à côté des lames</translation>
    </message>
    <message>
        <source>Print the result as one JSON object</source>
        <translation>Afficher le résultat sous la forme d’un seul objet JSON</translation>
    </message>
    <message>
        <source>A project, folder or table to open in the window</source>
        <translation>Un projet, un dossier ou un tableau à ouvrir dans la fenêtre</translation>
    </message>
    <message>
        <source>Default: the system&apos;s, but English in JSON and in files</source>
        <translation>Par défaut&#xa0;: celle du système, mais l’anglais en JSON et dans les fichiers</translation>
    </message>
    <message>
        <source>Replace files that exist</source>
        <translation>Remplacer les fichiers existants</translation>
    </message>
    <message>
        <source>A folder of class folders, a table, or a data set file</source>
        <translation>Un dossier avec un sous-dossier par classe, un tableau ou un fichier de jeu de données</translation>
    </message>
    <message>
        <source>Where to compute</source>
        <translation>Où effectuer les calculs</translation>
    </message>
    <message>
        <source>Default: one per core</source>
        <translation>Par défaut&#xa0;: un par cœur</translation>
    </message>
    <message>
        <source>A project</source>
        <translation>Un projet</translation>
    </message>
    <message>
        <source>Default: the latest</source>
        <translation>Par défaut&#xa0;: le plus récent</translation>
    </message>
    <message>
        <source>Default: the run&apos;s own choice</source>
        <translation>Par défaut&#xa0;: celui que l’essai a retenu</translation>
    </message>
    <message>
        <source>In percent of the step to the class boundary</source>
        <translation>En pourcentage du pas jusqu’à la frontière de la classe</translation>
    </message>
    <message>
        <source>Show how the data is understood</source>
        <translation>Montrer comment les données sont interprétées</translation>
    </message>
    <message>
        <source>Write the skipped files to this CSV</source>
        <translation>Écrire la liste des fichiers ignorés dans ce CSV</translation>
    </message>
    <message>
        <source>Write the duplicates to this CSV</source>
        <translation>Écrire la liste des doublons dans ce CSV</translation>
    </message>
    <message>
        <source>Add data to a project without training</source>
        <translation>Ajouter des données à un projet sans entraîner</translation>
    </message>
    <message>
        <source>The project, new or existing</source>
        <translation>Le projet, nouveau ou existant</translation>
    </message>
    <message>
        <source>Write an image as it is decoded</source>
        <translation>Écrire une image telle qu’elle est décodée</translation>
    </message>
    <message>
        <source>An image file, or FILE#PART such as scan.nii#slice-3</source>
        <translation>Un fichier image, ou FICHIER#PARTIE, par exemple scan.nii#slice-3</translation>
    </message>
    <message>
        <source>The PNG file</source>
        <translation>Le fichier PNG</translation>
    </message>
    <message>
        <source>All of a DICOM file&apos;s values, not its window</source>
        <translation>Toutes les valeurs d’un fichier DICOM, sans son fenêtrage</translation>
    </message>
    <message>
        <source>Find source images that have moved</source>
        <translation>Retrouver les images sources déplacées</translation>
    </message>
    <message>
        <source>Where they are now</source>
        <translation>Leur emplacement actuel</translation>
    </message>
    <message>
        <source>Make a data set with a known bias</source>
        <translation>Créer un jeu de données au biais connu</translation>
    </message>
    <message>
        <source>The data that the recipe starts from</source>
        <translation>Les données de départ de la recette</translation>
    </message>
    <message>
        <source>Fetch the source first: </source>
        <translation>Télécharger d’abord la source&#xa0;: </translation>
    </message>
    <message>
        <source>For planted: the class that gets it. Default: the last</source>
        <translation>Pour planted&#xa0;: la classe qui reçoit le biais. Par défaut&#xa0;: la dernière</translation>
    </message>
    <message>
        <source>For planted. Default: 1</source>
        <translation>Pour planted. Par défaut&#xa0;: 1</translation>
    </message>
    <message>
        <source>The share that goes against the bias, such as 0.01</source>
        <translation>La part qui contredit le biais, par exemple 0.01</translation>
    </message>
    <message>
        <source>Default: 0</source>
        <translation>Par défaut&#xa0;: 0</translation>
    </message>
    <message>
        <source>A new folder</source>
        <translation>Un nouveau dossier</translation>
    </message>
    <message>
        <source>Train, and add the run to a project</source>
        <translation>Entraîner et ajouter l’essai à un projet</translation>
    </message>
    <message>
        <source>Add a run on the data that a project holds</source>
        <translation>Ajouter un essai sur les données d’un projet</translation>
    </message>
    <message>
        <source>Name the shortcut</source>
        <translation>Nommer le raccourci</translation>
    </message>
    <message>
        <source>Train five times more, to judge the classifiers on every image</source>
        <translation>Entraîner cinq fois de plus pour juger les classifieurs sur toutes les images</translation>
    </message>
    <message>
        <source>Compare a project&apos;s runs</source>
        <translation>Comparer les essais d’un projet</translation>
    </message>
    <message>
        <source>Write the whole audit as one file</source>
        <translation>Écrire tout l’audit dans un seul fichier</translation>
    </message>
    <message>
        <source>A .pdf or .html file</source>
        <translation>Un fichier .pdf ou .html</translation>
    </message>
    <message>
        <source>Write a classifier as ONNX</source>
        <translation>Écrire un classifieur au format ONNX</translation>
    </message>
    <message>
        <source>The .onnx file</source>
        <translation>Le fichier .onnx</translation>
    </message>
    <message>
        <source>Write what others need to train without the shortcut</source>
        <translation>Écrire ce dont d’autres ont besoin pour entraîner sans le raccourci</translation>
    </message>
    <message>
        <source>A CSV file, or for perturbed a new folder</source>
        <translation>Un fichier CSV ou, pour perturbed, un nouveau dossier</translation>
    </message>
    <message>
        <source>Run data sets × ratios × methods × seeds, and write the tables</source>
        <translation>Exécuter jeux de données × proportions × méthodes × graines, et écrire les tableaux</translation>
    </message>
    <message>
        <source>Its folder. One that holds a benchmark is resumed</source>
        <translation>Son dossier. S’il contient déjà un benchmark, celui-ci est repris</translation>
    </message>
    <message>
        <source>Run only this one, from 0</source>
        <translation>N’exécuter que cette cellule, numérotée à partir de 0</translation>
    </message>
    <message>
        <source>Run nothing: save the plan, and write the tables</source>
        <translation>Ne rien exécuter&#xa0;: enregistrer le plan et écrire les tableaux</translation>
    </message>
    <message>
        <source>Default: </source>
        <translation>Par défaut&#xa0;: </translation>
    </message>
    <message>
        <source>Go on with a run that was stopped or cut off</source>
        <translation>Reprendre un essai arrêté ou interrompu</translation>
    </message>
    <message>
        <source>For all methods but compact</source>
        <translation>Pour toutes les méthodes sauf compact</translation>
    </message>
    <message>
        <source>The working size in pixels</source>
        <translation>La taille de travail en pixels</translation>
    </message>
    <message>
        <source>Passes over the images; for thesis, at most</source>
        <translation>Nombre de passages sur les images&#xa0;; un maximum pour thesis</translation>
    </message>
    <message>
        <source>Default: the method&apos;s own</source>
        <translation>Par défaut&#xa0;: selon la méthode</translation>
    </message>
    <message>
        <source>Move images&apos; shortcut towards a class</source>
        <translation>Déplacer le raccourci des images vers une classe</translation>
    </message>
    <message>
        <source>The folder for the pictures</source>
        <translation>Le dossier des rendus</translation>
    </message>
    <message>
        <source>Image files</source>
        <translation>Des fichiers image</translation>
    </message>
    <message>
        <source>The class to move towards</source>
        <translation>La classe cible</translation>
    </message>
    <message>
        <source>Classify images</source>
        <translation>Classer des images</translation>
    </message>
    <message>
        <source>The CSV file</source>
        <translation>Le fichier CSV</translation>
    </message>
    <message>
        <source>Export the pinned views, or random ones</source>
        <translation>Exporter les vues épinglées, ou des vues tirées au hasard</translation>
    </message>
    <message>
        <source>A .png, .tif, .svg or .pdf file, or .gif for an animated sweep</source>
        <translation>Un fichier .png, .tif, .svg ou .pdf, ou .gif pour un balayage animé</translation>
    </message>
    <message>
        <source>Separated by commas: </source>
        <translation>Séparés par des virgules&#xa0;: </translation>
    </message>
    <message>
        <source>Colours the maps and makes the groups. Default: the label</source>
        <translation>Colore les cartes et définit les groupes. Par défaut&#xa0;: l’étiquette</translation>
    </message>
    <message>
        <source>Regenerate an export from its .settings.json</source>
        <translation>Régénérer un export à partir de son fichier .settings.json</translation>
    </message>
    <message>
        <source>Draw this many images at random</source>
        <translation>Tirer ce nombre d’images au hasard</translation>
    </message>
    <message>
        <source>Draw at random, from this seed</source>
        <translation>Tirer au hasard avec cette graine</translation>
    </message>
    <message>
        <source>In mm</source>
        <translation>En mm</translation>
    </message>
    <message>
        <source>Printed above the panel</source>
        <translation>Imprimé au-dessus du panneau</translation>
    </message>
    <message>
        <source>Each DICOM file&apos;s window or volume&apos;s range, not one range for the set</source>
        <translation>Le fenêtrage de chaque fichier DICOM ou la plage de chaque volume, et non une plage commune</translation>
    </message>
    <message>
        <source>LEVEL/WIDTH of the set&apos;s range, such as 40/80</source>
        <translation>CENTRE/LARGEUR de la plage du jeu, par exemple 40/80</translation>
    </message>
    <message>
        <source>Up to three channels, by name or by number from 1, such as 1,3 or DAPI,CD8</source>
        <translation>Jusqu’à trois canaux, par leur nom ou leur numéro à partir de 1, par exemple 1,3 ou DAPI,CD8</translation>
    </message>
    <message>
        <source>The id of the shortcut to draw. Default: the run&apos;s leading one</source>
        <translation>L’identifiant du raccourci à dessiner. Par défaut&#xa0;: le principal de l’essai</translation>
    </message>
    <message>
        <source>A column whose values may be printed</source>
        <translation>Une colonne dont les valeurs peuvent être imprimées</translation>
    </message>
    <message>
        <source>The column that names segmentation masks, or none to treat no file as a mask</source>
        <translation>La colonne qui nomme les masques de segmentation, ou none pour ne traiter aucun fichier comme un masque</translation>
    </message>
    <message>
        <source>Of a text table, such as windows-1252. Default: UTF-8</source>
        <translation>D’un tableau en texte, tel que windows-1252. Par défaut&#xa0;: UTF-8</translation>
    </message>
    <message>
        <source>The finding to tell from the rest, or none for a class per combination of findings</source>
        <translation>L’anomalie à distinguer du reste, ou none pour une classe par combinaison d’anomalies</translation>
    </message>
    <message>
        <source>Takes labels from file names: a regular expression with a group, or a template such as {label}_*</source>
        <translation>Tire les étiquettes des noms de fichiers&#xa0;: une expression régulière avec un groupe, ou un modèle tel que {label}_*</translation>
    </message>
    <message>
        <source>The same for patient ids, as in {patient}_*</source>
        <translation>De même pour les identifiants de patients, comme dans {patient}_*</translation>
    </message>
    <message>
        <source>The class of images with a blank label</source>
        <translation>La classe des images dont l’étiquette est vide</translation>
    </message>
    <message>
        <source>The class of images with the label -1</source>
        <translation>La classe des images dont l’étiquette est -1</translation>
    </message>
    <message>
        <source>A column whose values may be stored and printed</source>
        <translation>Une colonne dont les valeurs peuvent être enregistrées et affichées</translation>
    </message>
    <message>
        <source>The ids of the shortcuts to train against, separated by commas</source>
        <translation>Les identifiants des raccourcis à contrer, séparés par des virgules</translation>
    </message>
    <message>
        <source>The ids of the shortcuts that are real signal, separated by commas</source>
        <translation>Les identifiants des raccourcis qui sont un vrai signal, séparés par des virgules</translation>
    </message>
    <message>
        <source>Test whether a model uses the shortcuts</source>
        <translation>Vérifier si un modèle utilise les raccourcis</translation>
    </message>
    <message>
        <source>An .onnx file. Default: the run&apos;s classifiers</source>
        <translation>Un fichier .onnx. Par défaut&#xa0;: les classifieurs de l’essai</translation>
    </message>
    <message>
        <source>A table of files with predicted classes or scores</source>
        <translation>Un tableau de fichiers avec des classes prédites ou des scores</translation>
    </message>
    <message>
        <source>Default: what the model declares</source>
        <translation>Par défaut&#xa0;: ce que déclare le modèle</translation>
    </message>
    <message>
        <source>In pixels, for a model with a free input size</source>
        <translation>En pixels, pour un modèle à taille d’entrée libre</translation>
    </message>
    <message>
        <source>The class of each output, in order, separated by commas</source>
        <translation>La classe de chaque sortie, dans l’ordre, séparées par des virgules</translation>
    </message>
    <message>
        <source>Default: inferred from their range</source>
        <translation>Par défaut&#xa0;: déduit de leur plage de valeurs</translation>
    </message>
    <message>
        <source>Default: the test set, if there is one</source>
        <translation>Par défaut&#xa0;: le jeu de test, s’il existe</translation>
    </message>
    <message>
        <source>Default: 5000 for a model, 20000 for a table</source>
        <translation>Par défaut&#xa0;: 5000 pour un modèle, 20000 pour un tableau</translation>
    </message>
    <message>
        <source>How many images get each edit; 0 for none</source>
        <translation>Nombre d’images soumises à chaque retouche&#xa0;; 0 pour aucune</translation>
    </message>
    <message>
        <source>Audit the run&apos;s classifiers too</source>
        <translation>Auditer aussi les classifieurs de l’essai</translation>
    </message>
    <message>
        <source>The positive class, which the project remembers</source>
        <translation>La classe positive, que le projet mémorise</translation>
    </message>
    <message>
        <source>The probability from which an image is positive</source>
        <translation>La probabilité à partir de laquelle une image est positive</translation>
    </message>
    <message>
        <source>Verify or download the pretrained backbone</source>
        <translation>Vérifier ou télécharger le modèle préentraîné</translation>
    </message>
    <message>
        <source>A checkpoint directory, or one of: </source>
        <translation>Un répertoire de modèle, ou au choix : </translation>
    </message>
    <message>
        <source>Download it, unless the cache has it</source>
        <translation>Le télécharger, s’il n’est pas dans le cache</translation>
    </message>
    <message>
        <source>Give a concept a name</source>
        <translation>Donner un nom à un concept</translation>
    </message>
    <message>
        <source>Its id or its present name</source>
        <translation>Son identifiant ou son nom actuel</translation>
    </message>
    <message>
        <source>The new name</source>
        <translation>Le nouveau nom</translation>
    </message>
    <message>
        <source>Add a concept from boxes in a few images</source>
        <translation>Ajouter un concept à partir de cadres dans quelques images</translation>
    </message>
    <message>
        <source>The concept&apos;s name</source>
        <translation>Le nom du concept</translation>
    </message>
    <message>
        <source>FILE=X,Y,WIDTH,HEIGHT, in pixels from the top left</source>
        <translation>FILE=X,Y,WIDTH,HEIGHT, en pixels depuis le coin supérieur gauche</translation>
    </message>
    <message>
        <source>An image that has the concept</source>
        <translation>Une image qui contient le concept</translation>
    </message>
    <message>
        <source>An image that does not have it</source>
        <translation>Une image qui ne le contient pas</translation>
    </message>
    <message>
        <source>Show what matches, and save nothing</source>
        <translation>Afficher les correspondances sans rien enregistrer</translation>
    </message>
    <message>
        <source>For planted; one, or two separated by a comma: </source>
        <translation>Pour planted ; un biais, ou deux séparés par une virgule : </translation>
    </message>
    <message>
        <source>auto, none, the name of a pretrained backbone, or its directory</source>
        <translation>auto, none, le nom d’un backbone pré-entraîné ou son répertoire</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>The device must be auto, cpu or cuda.</source>
        <translation>Le périphérique doit être auto, cpu ou cuda.</translation>
    </message>
    <message>
        <source>No CUDA device can be used: there is no NVIDIA driver, or this libtorch was built for the CPU only. Choose the device auto or cpu.</source>
        <translation>Aucun périphérique CUDA n’est utilisable&#xa0;: il n’y a pas de pilote NVIDIA, ou cette libtorch a été compilée pour le CPU seul. Choisissez le périphérique auto ou cpu.</translation>
    </message>
    <message>
        <source>This network cannot be exported, because of this operation:</source>
        <translation>Ce réseau ne peut pas être exporté à cause de cette opération&#xa0;:</translation>
    </message>
    <message>
        <source>The run&apos;s weights are incomplete. This one is missing:</source>
        <translation>Les poids de l’essai sont incomplets. Il manque celui-ci&#xa0;:</translation>
    </message>
    <message>
        <source>Training diverged. Train again with a lower learning rate.</source>
        <translation>L’entraînement a divergé. Relancez-le avec un taux d’apprentissage plus faible.</translation>
    </message>
    <message>
        <source>This version of BiasLens does not have this method:</source>
        <translation>Cette version de BiasLens ne propose pas cette méthode&#xa0;:</translation>
    </message>
    <message>
        <source>The network must be auto, mlp or resnet.</source>
        <translation>Le réseau doit être auto, mlp ou resnet.</translation>
    </message>
    <message>
        <source>Only the method compact can be told what is bias and what is signal.</source>
        <translation>Seule la méthode compact permet d’indiquer ce qui est biais et ce qui est signal.</translation>
    </message>
    <message>
        <source>The working size must be between 28 and 256 pixels.</source>
        <translation>La taille de travail doit être comprise entre 28 et 256 pixels.</translation>
    </message>
    <message>
        <source>The GPU&apos;s memory is too small for this run. Close other programs that use it, choose a smaller working size, or choose the device cpu.</source>
        <translation>La mémoire du GPU est insuffisante pour cet essai. Fermez les autres programmes qui l’utilisent, réduisez la taille de travail ou choisissez le périphérique cpu.</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Reproduce the Thesis’s Tables</source>
        <translation>Reproduire les tableaux du mémoire</translation>
    </message>
    <message>
        <source>Each run takes minutes on Colored MNIST. On the other two, all but compact need a GPU. If you cancel, the same choices go on from there.</source>
        <translation>Chaque essai prend quelques minutes sur Colored MNIST. Sur les deux autres jeux, toutes les méthodes sauf compact exigent un GPU. Si vous annulez, relancez avec les mêmes choix pour reprendre au même point.</translation>
    </message>
    <message>
        <source>Its folder; empty to leave it out</source>
        <translation>Son dossier&#xa0;; vide pour l’exclure</translation>
    </message>
    <message>
        <source>Against the bias</source>
        <translation>Contraires au biais</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Méthodes</translation>
    </message>
    <message>
        <source>A folder for the results</source>
        <translation>Un dossier pour les résultats</translation>
    </message>
    <message>
        <source>&amp;Seeds</source>
        <translation>&amp;Graines</translation>
    </message>
    <message>
        <source>&amp;Write to</source>
        <translation>&amp;Destination</translation>
    </message>
    <message>
        <source>To change a benchmark&apos;s plan, give all of it again, with its data (--set NAME=DIR).</source>
        <translation>Pour modifier le plan d’un benchmark, redonnez-le en entier, avec ses données (--set NOM=DOSSIER).</translation>
    </message>
    <message>
        <source>The benchmark has the cells 0 to %1.</source>
        <translation>Les cellules du benchmark vont de 0 à %1.</translation>
    </message>
    <message>
        <source>Interrupted. The same command goes on from here.</source>
        <translation>Interrompu. La même commande reprendra à ce point.</translation>
    </message>
    <message>
        <source>Cells done: %1 of %2</source>
        <translation>Cellules terminées&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>That would replace the project. Choose another name.</source>
        <translation>Cela remplacerait le projet. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name, or add --replace.</source>
        <translation>%1 existe déjà. Choisissez un autre nom ou ajoutez --replace.</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>%1 ignoré&#xa0;: %2</translation>
    </message>
    <message>
        <source>Sets of duplicates: %1 (%2 across the split, %3 with different labels)</source>
        <translation>Groupes de doublons&#xa0;: %1 (%2 à cheval sur la répartition, %3 avec des étiquettes différentes)</translation>
    </message>
    <message>
        <source>Images: %1 (%2 training, %3 held out, %4 test)</source>
        <translation>Images&#xa0;: %1 (%2 d’entraînement, %3 réservées, %4 de test)</translation>
    </message>
    <message>
        <source>%1 contains copies of the images, so share it only as you would them.</source>
        <translation>%1 contient des copies des images&#xa0;: ne le partagez que comme vous les partageriez.</translation>
    </message>
    <message>
        <source>The images were found in %1.</source>
        <translation>Les images ont été retrouvées dans %1.</translation>
    </message>
    <message>
        <source>%1 holds no data. Import some first.</source>
        <translation>%1 ne contient pas de données. Importez-en d’abord.</translation>
    </message>
    <message>
        <source>The command relink finds them.</source>
        <translation>La commande relink permet de les retrouver.</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Création des rendus</translation>
    </message>
    <message>
        <source>%1 classifier, as asked for.</source>
        <translation>Classifieur «&#xa0;%1&#xa0;», comme demandé.</translation>
    </message>
    <message>
        <source>Images classified into %1: %2</source>
        <translation>Images classées dans %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 does not hold a figure&apos;s settings.</source>
        <translation>%1 ne contient pas les réglages d’une figure.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>, test %1</source>
        <translation>, test %1</translation>
    </message>
    <message>
        <source>No run has this data and these settings, so a new one starts.</source>
        <translation>Aucun essai n’a ces données et ces réglages&#xa0;; un nouvel essai commence.</translation>
    </message>
    <message>
        <source>Resuming run %1.</source>
        <translation>Reprise de l’essai %1.</translation>
    </message>
    <message>
        <source>Run %1 has finished already.</source>
        <translation>L’essai %1 est déjà terminé.</translation>
    </message>
    <message>
        <source>Drop one folder that holds all the class folders, or a table, if you like together with the folder of its images.</source>
        <translation>Déposez un seul dossier contenant tous les dossiers de classes, ou un tableau, éventuellement avec le dossier de ses images.</translation>
    </message>
    <message>
        <source>Choose a Label Table or a Data Set File</source>
        <translation>Choisir un tableau d’étiquettes ou un fichier de jeu de données</translation>
    </message>
    <message>
        <source>Open a Project</source>
        <translation>Ouvrir un projet</translation>
    </message>
    <message>
        <source>BiasLens projects (*.biaslens)</source>
        <translation>Projets BiasLens (*.biaslens)</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 existe déjà. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>Tableau CSV (*.csv)</translation>
    </message>
    <message>
        <source>Images classified into %1: %2.</source>
        <translation>Images classées dans %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>About BiasLens</source>
        <translation>À propos de BiasLens</translation>
    </message>
    <message>
        <source>BiasLens %1 finds, shows and removes the shortcut in a set of labelled images.

It builds on Moritz Vandenhirtz’s thesis “Interpretable Approach to Discover and Remove Hidden Biases” (ETH Zürich, 2022).

It is a research tool, not a medical device, and free software under the GNU GPL, version 3 or later.</source>
        <translation>BiasLens %1 trouve, montre et supprime le raccourci dans un jeu d’images étiquetées.

Il s’appuie sur le mémoire de Moritz Vandenhirtz, «&#xa0;Interpretable Approach to Discover and Remove Hidden Biases&#xa0;» (ETH Zürich, 2022).

C’est un outil de recherche, pas un dispositif médical, et un logiciel libre sous licence GNU GPL, version 3 ou ultérieure.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>New from a &amp;Folder…</source>
        <translation>&amp;Nouveau depuis un dossier…</translation>
    </message>
    <message>
        <source>Choose a Folder of Class Folders</source>
        <translation>Choisir un dossier avec un sous-dossier par classe</translation>
    </message>
    <message>
        <source>New from a &amp;Table…</source>
        <translation>Nouveau depuis un &amp;tableau…</translation>
    </message>
    <message>
        <source>New from a R&amp;ecipe…</source>
        <translation>Nouveau depuis une r&amp;ecette…</translation>
    </message>
    <message>
        <source>Run a &amp;Benchmark…</source>
        <translation>Lancer un &amp;benchmark…</translation>
    </message>
    <message>
        <source>&amp;Open a Project…</source>
        <translation>&amp;Ouvrir un projet…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Projets &amp;récents</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>BiasLens project, with copies of the images (*.biaslens)</source>
        <translation>Projet BiasLens, avec des copies des images (*.biaslens)</translation>
    </message>
    <message>
        <source>Find &amp;Moved Images…</source>
        <translation>Retrouver les &amp;images déplacées…</translation>
    </message>
    <message>
        <source>Choose Where the Images Are Now</source>
        <translation>Choisir l’emplacement actuel des images</translation>
    </message>
    <message>
        <source>&amp;Classify New Images</source>
        <translation>&amp;Classer de nouvelles images</translation>
    </message>
    <message>
        <source>In a &amp;Folder…</source>
        <translation>Dans un &amp;dossier…</translation>
    </message>
    <message>
        <source>Choose the Images to Classify</source>
        <translation>Choisir les images à classer</translation>
    </message>
    <message>
        <source>From a &amp;Table…</source>
        <translation>Depuis un &amp;tableau…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ai&amp;de</translation>
    </message>
    <message>
        <source>&amp;Help on This Step</source>
        <translation>&amp;Aide sur cette étape</translation>
    </message>
    <message>
        <source>&amp;When Not to Trust It</source>
        <translation>&amp;Quand ne pas s’y fier</translation>
    </message>
    <message>
        <source>&amp;About BiasLens</source>
        <translation>À &amp;propos de BiasLens</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Comme le &amp;système</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clair</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>S&amp;ombre</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>Make a Data Set with a Known Shortcut</source>
        <translation>Créer un jeu de données au raccourci connu</translation>
    </message>
    <message>
        <source>The data that the recipe starts from</source>
        <translation>Les données de départ de la recette</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, depuis %2</translation>
    </message>
    <message>
        <source>The last</source>
        <translation>La dernière</translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation>Un dossier nouveau ou vide</translation>
    </message>
    <message>
        <source>&amp;Recipe</source>
        <translation>&amp;Recette</translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation>&amp;Source</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>&amp;Télécharger</translation>
    </message>
    <message>
        <source>&amp;Plant</source>
        <translation>&amp;Implanter</translation>
    </message>
    <message>
        <source>In the &amp;class</source>
        <translation>Dans la &amp;classe</translation>
    </message>
    <message>
        <source>S&amp;trength</source>
        <translation>&amp;Force</translation>
    </message>
    <message>
        <source>Images &amp;against the shortcut</source>
        <translation>Images c&amp;ontraires au raccourci</translation>
    </message>
    <message>
        <source>S&amp;eed</source>
        <translation>&amp;Graine</translation>
    </message>
    <message>
        <source>%1 for training, %2 held out, %3 in the test set</source>
        <translation>%1 pour l’entraînement, %2 réservées, %3 dans le jeu de test</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucune</translation>
    </message>
    <message>
        <source>Saving pictures</source>
        <translation>Enregistrement des rendus</translation>
    </message>
    <message>
        <source>Drag to reorder, or press Alt with an arrow key.</source>
        <translation>Faites glisser pour réordonner, ou appuyez sur Alt et une flèche.</translation>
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
        <translation>tumeur</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Exactitude</translation>
    </message>
    <message>
        <source>Test set</source>
        <translation>Jeu de test</translation>
    </message>
    <message>
        <source>Held out, plain</source>
        <translation>Réservées (brute)</translation>
    </message>
    <message>
        <source>Test: %1</source>
        <translation>Test&#xa0;: %1</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>retournées</translation>
    </message>
    <message>
        <source>turned</source>
        <translation>pivotées</translation>
    </message>
    <message>
        <source>tilted</source>
        <translation>inclinées</translation>
    </message>
    <message>
        <source>shifted</source>
        <translation>décalées</translation>
    </message>
    <message>
        <source>colour or brightness</source>
        <translation>la couleur ou la luminosité</translation>
    </message>
    <message>
        <source>sharpness or noise</source>
        <translation>la netteté ou le bruit</translation>
    </message>
    <message>
        <source>what lies at a fixed place</source>
        <translation>ce qui se trouve à un endroit fixe</translation>
    </message>
    <message>
        <source>New images get the ordinary classifier, since this method trains no other.</source>
        <translation>Les nouvelles images passent par le classifieur ordinaire, car cette méthode n’en entraîne pas d’autre.</translation>
    </message>
    <message>
        <source>New images get the debiased classifier, since this method trains no ordinary one.</source>
        <translation>Les nouvelles images passent par le classifieur débiaisé, car cette méthode n’en entraîne pas d’ordinaire.</translation>
    </message>
    <message>
        <source>New images get the debiased classifier, as asked for.</source>
        <translation>Les nouvelles images passent par le classifieur débiaisé, comme demandé.</translation>
    </message>
    <message>
        <source>New images get the ordinary classifier, since %1.</source>
        <translation>Les nouvelles images passent par le classifieur ordinaire, car %1.</translation>
    </message>
    <message>
        <source>training ended before the two could be compared</source>
        <translation>l’entraînement a pris fin avant que les deux aient pu être comparés</translation>
    </message>
    <message>
        <source>Method %1 (%2) at %3 × %3 pixels, on the %4.</source>
        <translation>Méthode %1 (%2) en %3 × %3 pixels, sur le %4.</translation>
    </message>
    <message>
        <source>It kept the weights of epoch %1, which had the lowest held-out loss.</source>
        <translation>Les poids conservés sont ceux de l’époque %1, où la perte sur les images réservées était la plus faible.</translation>
    </message>
    <message>
        <source>Two larger networks then joined the debiased one, for %1 steps.</source>
        <translation>Deux réseaux plus grands ont ensuite rejoint le débiaisé, pendant %1 itérations.</translation>
    </message>
    <message>
        <source>Two larger networks then joined the ordinary one, for %1 steps.</source>
        <translation>Deux réseaux plus grands ont ensuite rejoint l’ordinaire, pendant %1 itérations.</translation>
    </message>
    <message>
        <source>Finished in %1.</source>
        <translation>Terminé en %1.</translation>
    </message>
    <message>
        <source>Stopped after %1.</source>
        <translation>Arrêté après %1.</translation>
    </message>
    <message>
        <source>This run has not finished. If it was cut off, it can be resumed.</source>
        <translation>Cet essai n’est pas terminé. S’il a été interrompu, il peut être repris.</translation>
    </message>
    <message>
        <source>Debiased</source>
        <translation>Débiaisé</translation>
    </message>
    <message>
        <source>Ordinary</source>
        <translation>Ordinaire</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Raccourci</translation>
    </message>
    <message>
        <source>Preparing the images</source>
        <translation>Préparation des images</translation>
    </message>
    <message>
        <source>Working out how to draw the shortcut</source>
        <translation>Mise au point du rendu du raccourci</translation>
    </message>
    <message>
        <source>Checking whether images may be mirrored or turned</source>
        <translation>Vérification que les images peuvent être retournées ou pivotées</translation>
    </message>
    <message>
        <source>Training the ordinary and the debiased classifier</source>
        <translation>Entraînement des classifieurs ordinaire et débiaisé</translation>
    </message>
    <message>
        <source>The labels are hard to learn, so larger networks follow. Stop keeps the small one</source>
        <translation>Les étiquettes sont difficiles à apprendre&#xa0;: des réseaux plus grands prennent la suite. «&#xa0;Arrêter&#xa0;» conserve le petit</translation>
    </message>
    <message>
        <source>Classifying every image</source>
        <translation>Classification de toutes les images</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>%1, epoch %2</source>
        <translation>%1, époque %2</translation>
    </message>
    <message>
        <source>%1. About %2 left</source>
        <translation>%1. Encore %2 environ</translation>
    </message>
    <message>
        <source>It gets %1 of the %2 test images right.</source>
        <translation>Il classe correctement %1 des %2 images de test.</translation>
    </message>
    <message>
        <source>%1 is a bias</source>
        <translation>%1 est un biais</translation>
    </message>
    <message>
        <source>%1 is signal</source>
        <translation>%1 est un signal</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>Réservées</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Values from %1 to %2 are shown as black to white.</source>
        <translation>Les valeurs de %1 à %2 sont affichées du noir au blanc.</translation>
    </message>
    <message>
        <source>Labels left out: %1.</source>
        <translation>Étiquettes exclues&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Blank labels: %1.</source>
        <translation>Étiquettes vides&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Skipped files: %1. The first is %2: %3</source>
        <translation>Fichiers ignorés&#xa0;: %1. Le premier est %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Test images that are copies of training images: %1. They flatter the test accuracy.</source>
        <translation>Images de test qui sont des copies d’images d’entraînement&#xa0;: %1. Elles gonflent l’exactitude de test.</translation>
    </message>
    <message>
        <source>Images that occur more than once, with different labels: %1.</source>
        <translation>Images présentes plusieurs fois, avec des étiquettes différentes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Impossible de lire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Cannot create the folder %1. Choose a place that you may write to.</source>
        <translation>Impossible de créer le dossier %1. Choisissez un emplacement accessible en écriture.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Impossible d’écrire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1&#xa0;s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1&#xa0;min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1&#xa0;h</translation>
    </message>
    <message>
        <source>There is no class “%1”. Choose one of: %2.</source>
        <translation>Il n’y a pas de classe «&#xa0;%1&#xa0;». Choisissez parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>There is no column “%1”: the data has only files and labels.</source>
        <translation>Il n’y a pas de colonne «&#xa0;%1&#xa0;»&#xa0;: les données ne comportent que des fichiers et des étiquettes.</translation>
    </message>
    <message>
        <source>There is no column “%1”. Choose one of: %2.</source>
        <translation>Il n’y a pas de colonne «&#xa0;%1&#xa0;». Choisissez parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>training</source>
        <translation>entraînement</translation>
    </message>
    <message>
        <source>held out</source>
        <translation>réservée</translation>
    </message>
    <message>
        <source>test</source>
        <translation>test</translation>
    </message>
    <message>
        <source>The file holds no image.</source>
        <translation>Le fichier ne contient pas d’image.</translation>
    </message>
    <message>
        <source>Reading file %1 of %2</source>
        <translation>Lecture du fichier %1 sur %2</translation>
    </message>
    <message>
        <source>Reading images</source>
        <translation>Lecture des images</translation>
    </message>
    <message>
        <source>%1 holds no image that can be used.</source>
        <translation>%1 ne contient aucune image utilisable.</translation>
    </message>
    <message>
        <source>Its annotations are not valid GeoJSON: %1.</source>
        <translation>Ses annotations ne sont pas du GeoJSON valide&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Its annotations have no region with a class. Classify them in QuPath, or do without them (--no-annotations).</source>
        <translation>Ses annotations n’ont aucune région dotée d’une classe. Classez-les dans QuPath ou ignorez-les (--no-annotations).</translation>
    </message>
    <message>
        <source>NumPy arrays are read if they hold little-endian numbers in C order. Text, objects and Fortran order are not.</source>
        <translation>Les tableaux NumPy sont lus s’ils contiennent des nombres little-endian en ordre C. Le texte, les objets et l’ordre Fortran ne le sont pas.</translation>
    </message>
    <message>
        <source>it does not hold bytes</source>
        <translation>il ne contient pas des octets</translation>
    </message>
    <message>
        <source>There are %1 labels for %2 images.</source>
        <translation>Il y a %1 étiquettes pour %2 images.</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>Impossible d’ouvrir %1.</translation>
    </message>
    <message>
        <source>label</source>
        <translation>étiquette</translation>
    </message>
    <message>
        <source>Each image has %1 labels. Choose one, from 0 to %2 (--label-index).</source>
        <translation>Chaque image a %1 étiquettes. Choisissez-en une, de 0 à %2 (--label-index).</translation>
    </message>
    <message>
        <source>It has no array such as “train_images”. Its arrays are: %1.</source>
        <translation>Il ne contient aucun tableau tel que «&#xa0;train_images&#xa0;». Ses tableaux sont&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The DICOM file holds no image: it is a report, an index or the like.</source>
        <translation>Le fichier DICOM ne contient pas d’image&#xa0;: c’est un compte rendu, un index ou un objet similaire.</translation>
    </message>
    <message>
        <source>DICOM compressed as HTJ2K cannot be read. Export it in another form.</source>
        <translation>Le DICOM compressé en HTJ2K ne peut pas être lu. Exportez-le sous une autre forme.</translation>
    </message>
    <message>
        <source>DICOM video (MPEG or HEVC) cannot be read. Export its frames.</source>
        <translation>La vidéo DICOM (MPEG ou HEVC) ne peut pas être lue. Exportez ses trames.</translation>
    </message>
    <message>
        <source>It is a DICOM segmentation, not an image.</source>
        <translation>C’est une segmentation DICOM, pas une image.</translation>
    </message>
    <message>
        <source>DICOM in the transfer syntax %1 cannot be read. Export it uncompressed.</source>
        <translation>Le DICOM en syntaxe de transfert %1 ne peut pas être lu. Exportez-le sans compression.</translation>
    </message>
    <message>
        <source>It is a DICOM dose map, not an image.</source>
        <translation>C’est une carte de dose DICOM, pas une image.</translation>
    </message>
    <message>
        <source>DICOM with 32-bit colour, or 32-bit big-endian grey, cannot be read.</source>
        <translation>Le DICOM en couleur 32 bits, ou en gris 32 bits big-endian, ne peut pas être lu.</translation>
    </message>
    <message>
        <source>DICOM with %1 samples of %2 bits cannot be read.</source>
        <translation>Le DICOM à %1 échantillons de %2 bits ne peut pas être lu.</translation>
    </message>
    <message>
        <source>frames are missing</source>
        <translation>il manque des trames</translation>
    </message>
    <message>
        <source>pixels are missing</source>
        <translation>il manque des pixels</translation>
    </message>
    <message>
        <source>its header and its pixels disagree</source>
        <translation>son en-tête et ses pixels ne concordent pas</translation>
    </message>
    <message>
        <source>a lookup table is too short</source>
        <translation>une table de correspondance est trop courte</translation>
    </message>
    <message>
        <source>DICOM in the colour model %1 cannot be read with this many bits.</source>
        <translation>Le DICOM au modèle de couleur %1 ne peut pas être lu avec ce nombre de bits.</translation>
    </message>
    <message>
        <source>DICOM palettes with indirect segments cannot be read.</source>
        <translation>Les palettes DICOM à segments indirects ne peuvent pas être lues.</translation>
    </message>
    <message>
        <source>its palette makes no sense</source>
        <translation>sa palette est incohérente</translation>
    </message>
    <message>
        <source>The %1 file is damaged or incomplete</source>
        <translation>Le fichier (%1) est endommagé ou incomplet</translation>
    </message>
    <message>
        <source>JPEG 2000 in YCbCr is read with 8 bits and without alpha only.</source>
        <translation>Le JPEG 2000 en YCbCr n’est lu qu’en 8 bits et sans canal alpha.</translation>
    </message>
    <message>
        <source>%1 of its %2 slices are blank.</source>
        <translation>Coupes vides&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>NIfTI of type %1 cannot be read.</source>
        <translation>Le NIfTI de type %1 ne peut pas être lu.</translation>
    </message>
    <message>
        <source>Animated WebP cannot be read. Save its frames as images.</source>
        <translation>Le WebP animé ne peut pas être lu. Enregistrez ses trames sous forme d’images.</translation>
    </message>
    <message>
        <source>The file is damaged, or is not an image of a kind that BiasLens reads.</source>
        <translation>Le fichier est endommagé, ou n’est pas une image d’un type lu par BiasLens.</translation>
    </message>
    <message>
        <source>Its pixels are of a kind that cannot be read, such as complex numbers.</source>
        <translation>Ses pixels sont d’un type qui ne peut pas être lu, comme des nombres complexes.</translation>
    </message>
    <message>
        <source>The slide is damaged, or OpenSlide does not know its format.</source>
        <translation>La lame est endommagée, ou OpenSlide ne connaît pas son format.</translation>
    </message>
    <message>
        <source>It was scanned at %1×, below the %2× asked for. Choose less (--magnification).</source>
        <translation>Elle a été numérisée à %1×, en deçà des %2× demandés. Choisissez un grossissement plus faible (--magnification).</translation>
    </message>
    <message>
        <source>Larger slides give %1 tiles each, drawn at random.</source>
        <translation>Les lames plus grandes donnent chacune %1 tuiles, tirées au hasard.</translation>
    </message>
    <message>
        <source>Slides that do not state their magnification are tiled at full resolution.</source>
        <translation>Les lames qui n’indiquent pas leur grossissement sont découpées en tuiles à pleine résolution.</translation>
    </message>
    <message>
        <source>slide</source>
        <translation>lame</translation>
    </message>
    <message>
        <source>No tile of the slide is at least half tissue.</source>
        <translation>Aucune tuile de la lame ne contient au moins 50&#xa0;% de tissu.</translation>
    </message>
    <message>
        <source>No tile of tissue lies inside its annotations.</source>
        <translation>Aucune tuile de tissu ne se trouve à l’intérieur de ses annotations.</translation>
    </message>
    <message>
        <source>This kind of TIFF cannot be read: %1.</source>
        <translation>Ce type de TIFF ne peut pas être lu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>TIFF with %1 bits of this kind cannot be read.</source>
        <translation>Le TIFF à %1 bits de ce type ne peut pas être lu.</translation>
    </message>
    <message>
        <source>The TIFF has %1 channels. Save it as grey or RGB.</source>
        <translation>Le TIFF a %1 canaux. Enregistrez-le en niveaux de gris ou en RVB.</translation>
    </message>
    <message>
        <source>An image in the project is damaged. Import the data again.</source>
        <translation>Une image du projet est endommagée. Importez de nouveau les données.</translation>
    </message>
    <message>
        <source>It has no such part. The first is “%1”.</source>
        <translation>Cette partie n’existe pas. La première est «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The file was not found.</source>
        <translation>Le fichier est introuvable.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Impossible de lire le fichier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>Some pixels are not numbers.</source>
        <translation>Certains pixels ne sont pas des nombres.</translation>
    </message>
    <message>
        <source>The image cannot be decoded: %1.</source>
        <translation>Impossible de décoder l’image&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is not enough memory to decode it.</source>
        <translation>La mémoire est insuffisante pour décoder l’image.</translation>
    </message>
    <message>
        <source>It has no label.</source>
        <translation>L’image n’a pas d’étiquette.</translation>
    </message>
    <message>
        <source>All images of %1 are test images, so none is left to train on.</source>
        <translation>Toutes les images de %1 sont des images de test&#xa0;: il n’en reste aucune pour l’entraînement.</translation>
    </message>
    <message>
        <source>Looking for images</source>
        <translation>Recherche des images</translation>
    </message>
    <message>
        <source>No image has the label “%1”. The labels are: %2.</source>
        <translation>Aucune image n’a l’étiquette «&#xa0;%1&#xa0;». Les étiquettes sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>No training image has its label, “%1”.</source>
        <translation>Aucune image d’entraînement n’a son étiquette, «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The file is damaged: its image has no pixels.</source>
        <translation>Le fichier est endommagé&#xa0;: son image n’a pas de pixels.</translation>
    </message>
    <message>
        <source>The image has %1 × %2 pixels, and the limit is %3 in all. Shrink it, or save it as a tiled TIFF, which is read as a slide.</source>
        <translation>L’image fait %1 × %2 pixels, et la limite est de %3 au total. Réduisez-la, ou enregistrez-la en TIFF tuilé, qui est lu comme une lame.</translation>
    </message>
    <message>
        <source>The file holds more than the limit of 2 GB. Split it.</source>
        <translation>Le contenu du fichier dépasse la limite de 2 Go. Scindez-le.</translation>
    </message>
    <message>
        <source>There are more than %1 rows or images, which is the limit. Use a part of the data.</source>
        <translation>La limite de %1 lignes ou images est dépassée. Utilisez une partie des données.</translation>
    </message>
    <message>
        <source>There are more than %1 classes, which is the limit. Check that the right column holds the labels (--label-column).</source>
        <translation>La limite de %1 classes est dépassée. Vérifiez que la colonne des étiquettes est la bonne (--label-column).</translation>
    </message>
    <message>
        <source>%1 needs exactly one column called “%2”.</source>
        <translation>%1 doit avoir une colonne «&#xa0;%2&#xa0;», et une seule.</translation>
    </message>
    <message>
        <source>%1 Its columns are: %2.</source>
        <translation>%1 Ses colonnes sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Images with the same “%1” stay together.</source>
        <translation>Les images ayant la même valeur de «&#xa0;%1&#xa0;» restent ensemble.</translation>
    </message>
    <message>
        <source>the label is blank.</source>
        <translation>l’étiquette est vide.</translation>
    </message>
    <message>
        <source>In %1, the classes could be “%2” (%3) or “%4” (%5). Choose one (--label-column).</source>
        <translation>Dans %1, les classes peuvent être «&#xa0;%2&#xa0;» (%3) ou «&#xa0;%4&#xa0;» (%5). Faites un choix (--label-column).</translation>
    </message>
    <message>
        <source>The folder %1 is empty. Choose one that holds a folder of images for each class.</source>
        <translation>Le dossier %1 est vide. Choisissez-en un qui contient un dossier d’images par classe.</translation>
    </message>
    <message>
        <source>It is not inside a class folder.</source>
        <translation>Le fichier n’est pas dans un dossier de classe.</translation>
    </message>
    <message>
        <source>The labels come from %1.</source>
        <translation>Les étiquettes proviennent de %1.</translation>
    </message>
    <message>
        <source>%1 holds several tables: %2. Choose the one with the labels.</source>
        <translation>%1 contient plusieurs tableaux&#xa0;: %2. Choisissez celui des étiquettes.</translation>
    </message>
    <message>
        <source>%1 does not exist. Check the path.</source>
        <translation>%1 n’existe pas. Vérifiez le chemin.</translation>
    </message>
    <message>
        <source>%1 is a single image. Choose a folder with a folder per class, or a table of files and labels.</source>
        <translation>%1 est une image isolée. Choisissez un dossier avec un sous-dossier par classe, ou un tableau de fichiers et d’étiquettes.</translation>
    </message>
    <message>
        <source>%1 has a test set of its own. Leave out the second one, or name the training part alone.</source>
        <translation>%1 a son propre jeu de test. Retirez le second, ou n’indiquez que la partie d’entraînement.</translation>
    </message>
    <message>
        <source>Several columns of %1 could name the images. Choose one (--file-column).</source>
        <translation>Plusieurs colonnes de %1 pourraient nommer les images. Choisissez-en une (--file-column).</translation>
    </message>
    <message>
        <source>No column of %1 names files that are in %2. Choose the folder with the images (--images). Its columns are: %3.</source>
        <translation>Aucune colonne de %1 ne nomme de fichiers présents dans %2. Choisissez le dossier des images (--images). Les colonnes sont&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Choose the column of %1 that names the images (--file-column).</source>
        <translation>Choisissez la colonne de %1 qui nomme les images (--file-column).</translation>
    </message>
    <message>
        <source>%1 has no header row. Add a first row such as “file,label”.</source>
        <translation>%1 n’a pas de ligne d’en-tête. Ajoutez une première ligne telle que «&#xa0;file,label&#xa0;».</translation>
    </message>
    <message>
        <source>It is not clear which column of %1 holds %2. Choose one (%3).</source>
        <translation>Impossible de savoir quelle colonne de %1 contient %2. Choisissez-en une (%3).</translation>
    </message>
    <message>
        <source>the labels</source>
        <translation>les étiquettes</translation>
    </message>
    <message>
        <source>the patients</source>
        <translation>les patients</translation>
    </message>
    <message>
        <source>the split</source>
        <translation>la répartition</translation>
    </message>
    <message>
        <source>%1 has no rows below its header.</source>
        <translation>%1 n’a aucune ligne sous son en-tête.</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>it could be %1 or %2. Give its folder and extension.</source>
        <translation>il peut s’agir de %1 ou de %2. Précisez le dossier et l’extension.</translation>
    </message>
    <message>
        <source>no file is named.</source>
        <translation>aucun fichier n’est indiqué.</translation>
    </message>
    <message>
        <source>the file was not found.</source>
        <translation>le fichier est introuvable.</translation>
    </message>
    <message>
        <source>Several sheets of %1 name images: %2. Choose one (--sheet).</source>
        <translation>Plusieurs feuilles de %1 nomment des images&#xa0;: %2. Choisissez-en une (--sheet).</translation>
    </message>
    <message>
        <source>The image folder %1 does not exist. Check the path.</source>
        <translation>Le dossier d’images %1 n’existe pas. Vérifiez le chemin.</translation>
    </message>
    <message>
        <source>All DICOM files have one patient id, so images of one study stay together.</source>
        <translation>Tous les fichiers DICOM ont le même identifiant patient&#xa0;; ce sont donc les images d’un même examen qui restent ensemble.</translation>
    </message>
    <message>
        <source>All DICOM files have one patient id, so it cannot keep patients apart.</source>
        <translation>Tous les fichiers DICOM ont le même identifiant patient&#xa0;; il ne permet donc pas de séparer les patients.</translation>
    </message>
    <message>
        <source>Images with the same DICOM patient id stay together.</source>
        <translation>Les images ayant le même identifiant patient DICOM restent ensemble.</translation>
    </message>
    <message>
        <source>The tiles, slices or frames of one source stay together.</source>
        <translation>Les tuiles, coupes ou trames d’une même source restent ensemble.</translation>
    </message>
    <message>
        <source>Name the folder with %1 (--source).</source>
        <translation>Indiquez le dossier contenant %1 (--source).</translation>
    </message>
    <message>
        <source>%1 is not %2. It needs the official files, or the folders train and test with ten class folders each.</source>
        <translation>%1 n’est pas %2. Il faut les fichiers officiels, ou les dossiers train et test avec dix dossiers de classes chacun.</translation>
    </message>
    <message>
        <source>Name the folder with WILDS&apos;s Camelyon17 (--source).</source>
        <translation>Indiquez le dossier contenant Camelyon17 de WILDS (--source).</translation>
    </message>
    <message>
        <source>%1 is not Camelyon17: it needs normal and tumour tiles from five centres.</source>
        <translation>%1 n’est pas Camelyon17&#xa0;: il faut des tuiles normales et tumorales de cinq centres.</translation>
    </message>
    <message>
        <source>Downloading %1, kB</source>
        <translation>Téléchargement de %1, en ko</translation>
    </message>
    <message>
        <source>%1 could not be downloaded: %2.</source>
        <translation>Impossible de télécharger %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1” cannot be downloaded. Choose one of: %2.</source>
        <translation>Impossible de télécharger «&#xa0;%1&#xa0;». Choisissez parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is there already, with other content. Choose another folder.</source>
        <translation>%1 existe déjà, avec un autre contenu. Choisissez un autre dossier.</translation>
    </message>
    <message>
        <source>The download of %1 does not match its checksum, so it was not kept.</source>
        <translation>Le téléchargement de %1 ne correspond pas à sa somme de contrôle&#xa0;; il n’a pas été conservé.</translation>
    </message>
    <message>
        <source>Choose what to plant (--bias): %1.</source>
        <translation>Choisissez le biais à implanter (--bias)&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Name the data to plant it in (--source).</source>
        <translation>Indiquez les données dans lesquelles l’implanter (--source).</translation>
    </message>
    <message>
        <source>Making images</source>
        <translation>Création des images</translation>
    </message>
    <message>
        <source>There is no recipe called “%1”. Choose one of: %2.</source>
        <translation>Il n’y a pas de recette «&#xa0;%1&#xa0;». Choisissez parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The conflicting share must be between 0 and 1: write 0.01 for 1%.</source>
        <translation>La part d’images contraires doit être comprise entre 0 et 1&#xa0;: écrivez 0.01 pour 1&#xa0;%.</translation>
    </message>
    <message>
        <source>%1 holds a data set already. Choose a new folder.</source>
        <translation>%1 contient déjà un jeu de données. Choisissez un nouveau dossier.</translation>
    </message>
    <message>
        <source>The data has a test set already, so no site can be held out as one. Leave out that set, or do without the split (--split-column none).</source>
        <translation>Les données ont déjà un jeu de test&#xa0;: aucun site ne peut être réservé à cet usage. Retirez ce jeu ou ignorez la répartition (--split-column none).</translation>
    </message>
    <message>
        <source>No image has “%1” in the column “%2”. It holds, for example: %3.</source>
        <translation>Aucune image n’a «&#xa0;%1&#xa0;» dans la colonne «&#xa0;%2&#xa0;». Celle-ci contient par exemple&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Its patient also has images from the site that is held out.</source>
        <translation>Son patient a aussi des images provenant du site réservé.</translation>
    </message>
    <message>
        <source>The images with “%1” in “%2” are the test set.</source>
        <translation>Les images ayant «&#xa0;%1&#xa0;» dans «&#xa0;%2&#xa0;» forment le jeu de test.</translation>
    </message>
    <message>
        <source>There is only one class, “%1”, and training needs at least two. Choose the folder that holds all the class folders, or a table of files and labels.</source>
        <translation>Il n’y a qu’une classe, «&#xa0;%1&#xa0;», et l’entraînement en exige au moins deux. Choisissez le dossier qui contient tous les dossiers de classes, ou un tableau de fichiers et d’étiquettes.</translation>
    </message>
    <message>
        <source>%1 is an archive, or a spreadsheet that is old, encrypted or not Excel&apos;s. Unpack it, or save it as .xlsx or “CSV UTF-8”.</source>
        <translation>%1 est une archive, ou un classeur ancien, chiffré ou d’un autre format qu’Excel. Décompressez-le, ou enregistrez-le en .xlsx ou en «&#xa0;CSV UTF-8&#xa0;».</translation>
    </message>
    <message>
        <source>Row %1 of %2 opens a quotation mark that is never closed. Mend that row.</source>
        <translation>La ligne %1 de %2 ouvre un guillemet qui n’est jamais refermé. Corrigez cette ligne.</translation>
    </message>
    <message>
        <source>%1 has no sheet “%2”. Choose one of: %3.</source>
        <translation>%1 n’a pas de feuille «&#xa0;%2&#xa0;». Choisissez parmi&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 has no header row. Name each column in the first row.</source>
        <translation>%1 n’a pas de ligne d’en-tête. Nommez chaque colonne dans la première ligne.</translation>
    </message>
    <message>
        <source>Row %1 of %2 has more cells than the header has names. Name every column, and put quotation marks around cells that hold the separator.</source>
        <translation>La ligne %1 de %2 a plus de cellules que l’en-tête n’a de noms. Nommez chaque colonne et mettez entre guillemets les cellules qui contiennent le séparateur.</translation>
    </message>
    <message>
        <source>%1 is damaged. Delete it, and run again.</source>
        <translation>%1 est endommagé. Supprimez-le, puis relancez.</translation>
    </message>
    <message>
        <source>%1 holds no benchmark. Name its data (--set NAME=DIR).</source>
        <translation>%1 ne contient pas de benchmark. Indiquez ses données (--set NOM=DOSSIER).</translation>
    </message>
    <message>
        <source>A benchmark needs data, a method, and ratios from 0 to 1: write 0.01 for 1%.</source>
        <translation>Un benchmark exige des données, une méthode et des proportions de 0 à 1&#xa0;: écrivez 0.01 pour 1&#xa0;%.</translation>
    </message>
    <message>
        <source>The set “%1” needs a plain name other than planted, and a folder that exists.</source>
        <translation>Le jeu «&#xa0;%1&#xa0;» doit avoir un nom simple autre que planted, et un dossier existant.</translation>
    </message>
    <message>
        <source>%1 holds a benchmark with other sources or epochs. Choose a new folder.</source>
        <translation>%1 contient un benchmark avec d’autres sources ou un autre nombre d’époques. Choisissez un nouveau dossier.</translation>
    </message>
    <message>
        <source>The name %1 must end in .pdf or .html.</source>
        <translation>Le nom %1 doit se terminer par .pdf ou .html.</translation>
    </message>
    <message>
        <source>The figure is higher than the %1 mm that this preset allows. Show fewer images or panels.</source>
        <translation>La figure dépasse les %1 mm de hauteur permis par ce préréglage. Affichez moins d’images ou de panneaux.</translation>
    </message>
    <message>
        <source>The PNG file could not be written: %1.</source>
        <translation>Impossible d’écrire le fichier PNG&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The name %1 must end in .png, .tif, .svg, .pdf or .gif.</source>
        <translation>Le nom %1 doit se terminer par .png, .tif, .svg, .pdf ou .gif.</translation>
    </message>
    <message>
        <source>There is no preset “%1”. Choose one of: %2.</source>
        <translation>Il n’y a pas de préréglage «&#xa0;%1&#xa0;». Choisissez parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The preset %1 is %2 to %3 mm wide.</source>
        <translation>Le préréglage %1 fait de %2 à %3 mm de large.</translation>
    </message>
    <message>
        <source>(blank)</source>
        <translation>(vide)</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rouges</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orangées</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>jaunes</translation>
    </message>
    <message>
        <source>green</source>
        <translation>vertes</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>cyan</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>bleues</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>violettes</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>roses</translation>
    </message>
    <message>
        <source>less %1</source>
        <translation>moins %1</translation>
    </message>
    <message>
        <source>more %1</source>
        <translation>plus %1</translation>
    </message>
    <message>
        <source>top left</source>
        <translation>en haut à gauche</translation>
    </message>
    <message>
        <source>top</source>
        <translation>en haut</translation>
    </message>
    <message>
        <source>top right</source>
        <translation>en haut à droite</translation>
    </message>
    <message>
        <source>left</source>
        <translation>à gauche</translation>
    </message>
    <message>
        <source>middle</source>
        <translation>au centre</translation>
    </message>
    <message>
        <source>right</source>
        <translation>à droite</translation>
    </message>
    <message>
        <source>bottom left</source>
        <translation>en bas à gauche</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>en bas</translation>
    </message>
    <message>
        <source>bottom right</source>
        <translation>en bas à droite</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Luminosité</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Image size</source>
        <translation>Taille d’image</translation>
    </message>
    <message>
        <source>File format</source>
        <translation>Format de fichier</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Contraste</translation>
    </message>
    <message>
        <source>Sharpness</source>
        <translation>Netteté</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Bruit</translation>
    </message>
    <message>
        <source>The border</source>
        <translation>Bordure</translation>
    </message>
    <message>
        <source>One region</source>
        <translation>Région fixe</translation>
    </message>
    <message>
        <source>too few for an interval</source>
        <translation>trop peu pour un intervalle</translation>
    </message>
    <message>
        <source>%1 alone predicts %2 of the labels (%3; chance is %4).</source>
        <translation>À lui seul, l’indice «&#xa0;%1&#xa0;» prédit %2 des étiquettes (%3&#xa0;; hasard&#xa0;: %4).</translation>
    </message>
    <message>
        <source>The place is at the %1.</source>
        <translation>La région se trouve %1.</translation>
    </message>
    <message>
        <source>“%1” images are %2 than the others.</source>
        <translation>Les images «&#xa0;%1&#xa0;» sont %2 que les autres.</translation>
    </message>
    <message>
        <source>“%1” images are typically %2; the others %3.</source>
        <translation>Les images «&#xa0;%1&#xa0;» sont généralement en %2, les autres en %3.</translation>
    </message>
    <message>
        <source>brighter</source>
        <translation>plus claires</translation>
    </message>
    <message>
        <source>darker</source>
        <translation>plus sombres</translation>
    </message>
    <message>
        <source>higher in contrast</source>
        <translation>plus contrastées</translation>
    </message>
    <message>
        <source>lower in contrast</source>
        <translation>moins contrastées</translation>
    </message>
    <message>
        <source>sharper</source>
        <translation>plus nettes</translation>
    </message>
    <message>
        <source>more blurred</source>
        <translation>plus floues</translation>
    </message>
    <message>
        <source>noisier</source>
        <translation>plus bruitées</translation>
    </message>
    <message>
        <source>smoother</source>
        <translation>plus lisses</translation>
    </message>
    <message>
        <source>lighter at the edge</source>
        <translation>plus claires en bordure</translation>
    </message>
    <message>
        <source>darker at the edge</source>
        <translation>plus sombres en bordure</translation>
    </message>
    <message>
        <source>exposure, windows or scanners</source>
        <translation>l’exposition, le fenêtrage ou les scanners</translation>
    </message>
    <message>
        <source>staining, lighting, cameras or scanners</source>
        <translation>la coloration, l’éclairage, les caméras ou les scanners</translation>
    </message>
    <message>
        <source>devices, cropping or export settings</source>
        <translation>les appareils, le recadrage ou les réglages d’export</translation>
    </message>
    <message>
        <source>archives or export settings</source>
        <translation>les archives ou les réglages d’export</translation>
    </message>
    <message>
        <source>windows, processing or scanners</source>
        <translation>le fenêtrage, le post-traitement ou les scanners</translation>
    </message>
    <message>
        <source>focus, magnification, resizing or compression</source>
        <translation>la mise au point, le grossissement, le redimensionnement ou la compression</translation>
    </message>
    <message>
        <source>dose, sensors or reconstruction</source>
        <translation>la dose, les capteurs ou la reconstruction</translation>
    </message>
    <message>
        <source>frames, padding, collimation or vignetting</source>
        <translation>les cadres, les marges, la collimation ou le vignettage</translation>
    </message>
    <message>
        <source>markers, stamps, rulers or positioning</source>
        <translation>les marqueurs, les tampons, les réglettes ou le positionnement</translation>
    </message>
    <message>
        <source>BiasLens cannot know whether this is a true sign. Check whether the classes differ in %1.</source>
        <translation>BiasLens ne peut pas savoir s’il s’agit d’un vrai signe. Vérifiez si les classes diffèrent par %1.</translation>
    </message>
    <message>
        <source>%1 images</source>
        <translation>%1 images</translation>
    </message>
    <message>
        <source>the debiased one gets %1 right (%2)</source>
        <translation>le modèle débiaisé obtient %1 de bonnes réponses (%2)</translation>
    </message>
    <message>
        <source>Cross-validation would test all of them.</source>
        <translation>La validation croisée les testerait toutes.</translation>
    </message>
    <message>
        <source>Columns that follow both the label and the shortcut: %1.</source>
        <translation>Colonnes liées à la fois à l’étiquette et au raccourci&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Set aside as real signal, or as its echo: %1.</source>
        <translation>Indices mis à part comme vrai signal, ou comme son écho&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No shortcut found</source>
        <translation>Aucun raccourci trouvé</translation>
    </message>
    <message>
        <source>A possible shortcut: %1</source>
        <translation>Un raccourci possible&#xa0;: %1</translation>
    </message>
    <message>
        <source>A strong shortcut: %1</source>
        <translation>Un raccourci fort&#xa0;: %1</translation>
    </message>
    <message>
        <source>In %1, none of these predicts the label to a degree worth noting: colour, brightness, contrast, sharpness, noise, the border, a fixed region, image size and file format.</source>
        <translation>Sur %1, aucun de ces indices ne prédit l’étiquette de façon notable&#xa0;: couleur, luminosité, contraste, netteté, bruit, bordure, région fixe, taille d’image et format de fichier.</translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Pictures change it</source>
        <translation>Modifié au rendu</translation>
    </message>
    <message>
        <source>all classes</source>
        <translation>toutes les classes</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>With label</source>
        <translation>Avec l’étiquette</translation>
    </message>
    <message>
        <source>With shortcut</source>
        <translation>Avec le raccourci</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Classifieur</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensibilité</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>Spécificité</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>Train to see how the classifiers do in each group.</source>
        <translation>Entraînez pour voir les performances des classifieurs dans chaque groupe.</translation>
    </message>
    <message>
        <source>On cross-validated and test images, worst group first.</source>
        <translation>Sur les images de validation croisée et de test, en commençant par le pire groupe.</translation>
    </message>
    <message>
        <source>On held-out and test images, worst group first.</source>
        <translation>Sur les images réservées et de test, en commençant par le pire groupe.</translation>
    </message>
    <message>
        <source>“%1” counts as positive.</source>
        <translation>«&#xa0;%1&#xa0;» est la classe positive.</translation>
    </message>
    <message>
        <source>Sensitivity, specificity and AUC are means over the classes.</source>
        <translation>La sensibilité, la spécificité et l’AUC sont des moyennes sur les classes.</translation>
    </message>
    <message>
        <source>“%1” images with %2 = %3</source>
        <translation>images «&#xa0;%1&#xa0;» avec %2 = %3</translation>
    </message>
    <message>
        <source>%1 is not a BiasLens project. Choose another file.</source>
        <translation>%1 n’est pas un projet BiasLens. Choisissez un autre fichier.</translation>
    </message>
    <message>
        <source>The project %1 is damaged, or was copied only in part (%2). Copy it again, or import the data into a new project.</source>
        <translation>Le projet %1 est endommagé ou n’a été copié qu’en partie (%2). Copiez-le de nouveau, ou importez les données dans un nouveau projet.</translation>
    </message>
    <message>
        <source>The project %1 was moved or deleted while it was open. Open it again.</source>
        <translation>Le projet %1 a été déplacé ou supprimé alors qu’il était ouvert. Rouvrez-le.</translation>
    </message>
    <message>
        <source>The disk with %1 is full. What was saved before is safe. Free some space, then try again or resume the run.</source>
        <translation>Le disque contenant %1 est plein. Ce qui a déjà été enregistré est intact. Libérez de l’espace, puis réessayez ou reprenez l’essai.</translation>
    </message>
    <message>
        <source>The project %1 or its folder is read-only, or not yours to open. Use a copy in a folder that you may write to.</source>
        <translation>Le projet %1 ou son dossier est en lecture seule, ou vous n’y avez pas accès. Utilisez une copie dans un dossier accessible en écriture.</translation>
    </message>
    <message>
        <source>Another program is writing to %1. Try again when it has finished.</source>
        <translation>Un autre programme écrit dans %1. Réessayez quand il aura terminé.</translation>
    </message>
    <message>
        <source>The project %1 cannot be used: %2.</source>
        <translation>Le projet %1 est inutilisable&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The project %1 does not exist. Check the path.</source>
        <translation>Le projet %1 n’existe pas. Vérifiez le chemin.</translation>
    </message>
    <message>
        <source>%1 is empty: its import or its copying was cut off. Do that again.</source>
        <translation>%1 est vide&#xa0;: son import ou sa copie a été interrompu. Recommencez l’opération.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer BiasLens. Update BiasLens to open it.</source>
        <translation>%1 a été enregistré par une version plus récente de BiasLens. Mettez BiasLens à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>its end is missing</source>
        <translation>il en manque la fin</translation>
    </message>
    <message>
        <source>%1 has no run %2.</source>
        <translation>%1 n’a pas d’essai %2.</translation>
    </message>
    <message>
        <source>%1 has not been trained yet. Train it first.</source>
        <translation>%1 n’a pas encore été entraîné. Entraînez-le d’abord.</translation>
    </message>
    <message>
        <source>Run %1 ended before it had any weights. Choose another run.</source>
        <translation>L’essai %1 a pris fin avant d’avoir des poids. Choisissez un autre essai.</translation>
    </message>
    <message>
        <source>Difference: black is no change, purple 5%, orange 25% and pale yellow 50% or more of the intensity range.</source>
        <translation>Différence&#xa0;: le noir indique l’absence de changement, le violet 5&#xa0;%, l’orange 25&#xa0;% et le jaune pâle 50&#xa0;% ou plus de la plage d’intensité.</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation>Reconstruction</translation>
    </message>
    <message>
        <source>Shortcut moved</source>
        <translation>Raccourci déplacé</translation>
    </message>
    <message>
        <source>Change on original</source>
        <translation>Effet sur l’original</translation>
    </message>
    <message>
        <source>DisEnt swap</source>
        <translation>Échange DisEnt</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Différence</translation>
    </message>
    <message>
        <source>No image has the shortcut of %1</source>
        <translation>Aucune image n’a le raccourci de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Already has the shortcut of %1</source>
        <translation>A déjà le raccourci de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Cannot be moved to %1</source>
        <translation>Déplacement impossible vers «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>How well each cue alone predicts the label, out of fold, from 0 at chance to 1 (%1 images).</source>
        <translation>Capacité de chaque indice à prédire seul l’étiquette, en validation croisée, de 0 (hasard) à 1 (%1 images).</translation>
    </message>
    <message>
        <source>Where the classes differ</source>
        <translation>Où les classes diffèrent</translation>
    </message>
    <message>
        <source>Standard deviations</source>
        <translation>Écarts-types</translation>
    </message>
    <message>
        <source>At each place, the difference in mean brightness between one class and the rest.</source>
        <translation>En chaque point, la différence de luminosité moyenne entre une classe et les autres.</translation>
    </message>
    <message>
        <source>Accuracy by group needs a run that has ended.</source>
        <translation>L’exactitude par groupe exige un essai terminé.</translation>
    </message>
    <message>
        <source>Accuracy by %1 on images that the classifiers did not learn from; the worst groups, up to 8.</source>
        <translation>Exactitude par %1 sur des images qui n’ont pas servi à entraîner les classifieurs&#xa0;; les pires groupes, 8 au plus.</translation>
    </message>
    <message>
        <source>Shortcut, component %1</source>
        <translation>Raccourci, composante %1</translation>
    </message>
    <message>
        <source>Signal, component %1</source>
        <translation>Signal, composante %1</translation>
    </message>
    <message>
        <source>Principal components of the %1 latents of %2 images, coloured by %3.</source>
        <translation>Composantes principales des vecteurs latents de %1 pour %2 images, colorées par %3.</translation>
    </message>
    <message>
        <source>bias</source>
        <translation>biais</translation>
    </message>
    <message>
        <source>signal</source>
        <translation>signal</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Époque</translation>
    </message>
    <message>
        <source>%1 on the held-out images during training.</source>
        <translation>%1 sur les images réservées pendant l’entraînement.</translation>
    </message>
    <message>
        <source>The column “%1” has one value, or so many that they could name patients. Choose another.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» n’a qu’une valeur, ou en a tant qu’elles pourraient identifier des patients. Choisissez-en une autre.</translation>
    </message>
    <message>
        <source>There is no panel “%1”. Choose among: %2.</source>
        <translation>Il n’y a pas de panneau «&#xa0;%1&#xa0;». Choisissez parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>Test: ordinary</source>
        <translation>Test&#xa0;: ordinaire</translation>
    </message>
    <message>
        <source>Test: debiased</source>
        <translation>Test&#xa0;: débiaisé</translation>
    </message>
    <message>
        <source>Held out, balanced: ordinary</source>
        <translation>Réservées (équil.)&#xa0;: ordinaire</translation>
    </message>
    <message>
        <source>Held out, balanced: debiased</source>
        <translation>Réservées (équil.)&#xa0;: débiaisé</translation>
    </message>
    <message>
        <source>Testing the classifiers</source>
        <translation>Test des classifieurs</translation>
    </message>
    <message>
        <source>There are too few images or patients to cross-validate.</source>
        <translation>Il y a trop peu d’images ou de patients pour une validation croisée.</translation>
    </message>
    <message>
        <source>Cross-validating</source>
        <translation>Validation croisée</translation>
    </message>
    <message>
        <source>Rows of images</source>
        <translation>Lignes d’images</translation>
    </message>
    <message>
        <source>Grid of target classes</source>
        <translation>Grille des classes cibles</translation>
    </message>
    <message>
        <source>Overshoot sweep</source>
        <translation>Balayage du dépassement</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Rendus</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>Indices</translation>
    </message>
    <message>
        <source>Where classes differ</source>
        <translation>Où les classes diffèrent</translation>
    </message>
    <message>
        <source>Accuracy by group</source>
        <translation>Exactitude par groupe</translation>
    </message>
    <message>
        <source>Map of the shortcut</source>
        <translation>Carte du raccourci</translation>
    </message>
    <message>
        <source>Map of the signal</source>
        <translation>Carte du signal</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>Exactitude équilibrée</translation>
    </message>
    <message>
        <source>Plain accuracy</source>
        <translation>Exactitude brute</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Perte</translation>
    </message>
    <message>
        <source>Choose at least one panel.</source>
        <translation>Choisissez au moins un panneau.</translation>
    </message>
    <message>
        <source>The originals are synthetic, not real specimens.</source>
        <translation>Les originaux sont synthétiques&#xa0;; ce ne sont pas de vrais prélèvements.</translation>
    </message>
    <message>
        <source>Placing the images</source>
        <translation>Placement des images</translation>
    </message>
    <message>
        <source>(generated)</source>
        <translation>(généré)</translation>
    </message>
    <message>
        <source>Difference, of the intensity range</source>
        <translation>Différence, en part de la plage d’intensité</translation>
    </message>
    <message>
        <source>The figure&apos;s settings belong to other data.</source>
        <translation>Les réglages de la figure correspondent à d’autres données.</translation>
    </message>
    <message>
        <source>The images were picked by the user.</source>
        <translation>Les images ont été choisies par l’utilisateur.</translation>
    </message>
    <message>
        <source>The images were drawn at random (seed %1).</source>
        <translation>Les images ont été tirées au hasard (graine %1).</translation>
    </message>
    <message>
        <source>The images were drawn at random (seed %1), class by class, from those that both classifiers get right.</source>
        <translation>Les images ont été tirées au hasard (graine %1), classe par classe, parmi celles que les deux classifieurs classent correctement.</translation>
    </message>
    <message>
        <source>Originals, and pictures generated from them by moving their shortcut towards another class.</source>
        <translation>Originaux, et rendus générés à partir d’eux en déplaçant leur raccourci vers une autre classe.</translation>
    </message>
    <message>
        <source>Percentages give the overshoot: at 100% the shortcut is neutral between the image&apos;s class and the target.</source>
        <translation>Les pourcentages indiquent le dépassement&#xa0;: à 100&#xa0;%, le raccourci est neutre entre la classe de l’image et la cible.</translation>
    </message>
    <message>
        <source>At 200% it is typical of the target.</source>
        <translation>À 200&#xa0;%, il est typique de la cible.</translation>
    </message>
    <message>
        <source>There is no layout “%1”. Choose rows, grid or sweep.</source>
        <translation>Il n’y a pas de disposition «&#xa0;%1&#xa0;». Choisissez rows, grid ou sweep.</translation>
    </message>
    <message>
        <source>The predictions would replace %1. Choose another name.</source>
        <translation>Les prédictions remplaceraient %1. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>The source images are no longer in %1. Until they are found, pictures at full resolution use the project&apos;s smaller copies.</source>
        <translation>Les images sources ne sont plus dans %1. Tant qu’elles ne sont pas retrouvées, les rendus à pleine résolution utilisent les copies réduites du projet.</translation>
    </message>
    <message>
        <source>%1 does not hold this project&apos;s images, such as %2. Choose the folder that does.</source>
        <translation>%1 ne contient pas les images de ce projet, par exemple %2. Choisissez le dossier qui les contient.</translation>
    </message>
    <message>
        <source>%1 has the right name, but is not the image that was imported. Nothing was changed.</source>
        <translation>%1 porte le bon nom, mais n’est pas l’image qui a été importée. Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>The data</source>
        <translation>Les données</translation>
    </message>
    <message>
        <source>The images are generated, not real specimens.</source>
        <translation>Les images sont générées&#xa0;; ce ne sont pas de vrais prélèvements.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>The share of the uncertainty about the label, and about the shortcut, that a column removes for patients that it has not seen.</source>
        <translation>La part d’incertitude sur l’étiquette, et sur le raccourci, qu’une colonne lève pour des patients qu’elle n’a pas vus.</translation>
    </message>
    <message>
        <source>The classifiers</source>
        <translation>Les classifieurs</translation>
    </message>
    <message>
        <source>This report is about run %1. Its settings were the defaults, with %2.</source>
        <translation>Ce rapport porte sur l’essai %1. Ses réglages étaient ceux par défaut, avec %2.</translation>
    </message>
    <message>
        <source>The pictures and the debiased classifier build on Vandenhirtz, “Interpretable Approach to Discover and Remove Hidden Biases” (ETH Zürich, 2022). The test set never steers training. Made with BiasLens %1.</source>
        <translation>Les rendus et le classifieur débiaisé s’appuient sur Vandenhirtz, «&#xa0;Interpretable Approach to Discover and Remove Hidden Biases&#xa0;» (ETH Zürich, 2022). Le jeu de test n’oriente jamais l’entraînement. Réalisé avec BiasLens %1.</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limites</translation>
    </message>
    <message>
        <source>Shortcut audit: %1</source>
        <translation>Audit des raccourcis&#xa0;: %1</translation>
    </message>
    <message>
        <source>Another BiasLens is training run %1. Wait for it, or stop it first.</source>
        <translation>Une autre instance de BiasLens entraîne l’essai %1. Attendez qu’elle ait fini, ou arrêtez-la d’abord.</translation>
    </message>
    <message>
        <source>The method %1 only classifies: it has no decoder to draw pictures with. Train with compact or thesis to see the shortcut.</source>
        <translation>La méthode %1 ne fait que classer&#xa0;: elle n’a pas de décodeur pour produire des rendus. Entraînez avec compact ou thesis pour voir le raccourci.</translation>
    </message>
    <message>
        <source>Run %1 has no %2 classifier. Choose one of %3 (--classifier), or train again.</source>
        <translation>L’essai %1 n’a pas de classifieur %2. Choisissez parmi %3 (--classifier), ou entraînez de nouveau.</translation>
    </message>
    <message>
        <source>No image goes against the shortcut, so no weighting can undo it. Export perturbed copies instead.</source>
        <translation>Aucune image ne contredit le raccourci&#xa0;: aucune pondération ne peut le neutraliser. Exportez plutôt des copies perturbées.</translation>
    </message>
    <message>
        <source>Too few images go against the shortcut for a balanced subset. Export weights instead.</source>
        <translation>Trop peu d’images contredisent le raccourci pour former un sous-ensemble équilibré. Exportez plutôt des poids.</translation>
    </message>
    <message>
        <source>%1 holds images already. Choose a new folder.</source>
        <translation>%1 contient déjà des images. Choisissez un nouveau dossier.</translation>
    </message>
    <message>
        <source>Making perturbed copies</source>
        <translation>Création des copies perturbées</translation>
    </message>
    <message>
        <source>This run needs about %1 of memory, and %2 are free. Close other programs, choose a smaller working size (--size), or use the method compact.</source>
        <translation>Cet essai demande environ %1 de mémoire, pour %2 disponibles. Fermez d’autres programmes, réduisez la taille de travail (--size) ou utilisez la méthode compact.</translation>
    </message>
    <message>
        <source>Images that go against the shortcut</source>
        <translation>Images qui contredisent le raccourci</translation>
    </message>
    <message>
        <source>Show in Explore</source>
        <translation>Voir dans Explorer</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Exporter en CSV…</translation>
    </message>
    <message>
        <source>The plainest cases come first. They are the most valuable images, or mislabelled: check their labels.</source>
        <translation>Les cas les plus nets viennent en premier. Ce sont les images les plus précieuses, ou bien elles sont mal étiquetées&#xa0;: vérifiez leurs étiquettes.</translation>
    </message>
    <message>
        <source>%1
labelled %2, but the shortcut says %3</source>
        <translation>%1
étiquetée %2, mais le raccourci indique %3</translation>
    </message>
    <message>
        <source>another class</source>
        <translation>une autre classe</translation>
    </message>
    <message>
        <source>Labels by group</source>
        <translation>Étiquettes par groupe</translation>
    </message>
    <message>
        <source>This is a bias</source>
        <translation>C’est un biais</translation>
    </message>
    <message>
        <source>Trains again, so that the classifier gains nothing from this column.</source>
        <translation>Relance l’entraînement pour que le classifieur ne tire rien de cette colonne.</translation>
    </message>
    <message>
        <source>This column has too many values to make groups of.</source>
        <translation>Cette colonne a trop de valeurs pour former des groupes.</translation>
    </message>
    <message>
        <source>Add columns such as site or scanner to your table, to see which follow the shortcut.</source>
        <translation>Ajoutez à votre tableau des colonnes telles que le site ou le scanner pour voir lesquelles sont liées au raccourci.</translation>
    </message>
    <message>
        <source>This is real signal</source>
        <translation>C’est un vrai signal</translation>
    </message>
    <message>
        <source>Trains again, keeps this cue, and looks for the next shortcut.</source>
        <translation>Relance l’entraînement, conserve cet indice et cherche le raccourci suivant.</translation>
    </message>
    <message>
        <source>Averaged over the images. Black is no difference, and pale yellow %1 standard deviations.</source>
        <translation>Moyenne sur les images. Noir&#xa0;: aucune différence&#xa0;; jaune pâle&#xa0;: %1 écarts-types.</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Colorer par</translation>
    </message>
    <message>
        <source>Alike images lie close together. Hover to see one, and draw a loop to send some to Explore.</source>
        <translation>Les images semblables sont proches. Survolez un point pour voir l’image, et entourez-en plusieurs pour les envoyer dans Explorer.</translation>
    </message>
    <message>
        <source>What the shortcut sees</source>
        <translation>Ce que voit le raccourci</translation>
    </message>
    <message>
        <source>What the debiased classifier sees</source>
        <translation>Ce que voit le classifieur débiaisé</translation>
    </message>
    <message>
        <source>The maps appear once training has ended.</source>
        <translation>Les cartes apparaissent à la fin de l’entraînement.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>Placing the images…</source>
        <translation>Placement des images…</translation>
    </message>
    <message>
        <source>Accuracy alone</source>
        <translation>Exactitude (seul)</translation>
    </message>
    <message>
        <source>Tells apart</source>
        <translation>Distingue</translation>
    </message>
    <message>
        <source>Your word</source>
        <translation>Votre consigne</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Retenu</translation>
    </message>
    <message>
        <source>A cell is grey where the image already has the target’s shortcut, or cannot be given it.</source>
        <translation>Une case grise signale une cible dont l’image a déjà le raccourci, ou ne peut pas le recevoir.</translation>
    </message>
    <message>
        <source>%1 (not finished)</source>
        <translation>%1 (non terminé)</translation>
    </message>
    <message>
        <source>Cells whose set has no train-NN.csv for their share were not run.</source>
        <translation>Les cellules dont le jeu n’a pas de train-NN.csv pour leur proportion n’ont pas été calculées.</translation>
    </message>
    <message>
        <source>This is run %1, on the earlier import “%2”.</source>
        <translation>Il s’agit de l’essai %1, sur l’import antérieur « %2 ».</translation>
    </message>
    <message>
        <source>This is the import “%1”, which has no run yet. --run names a run on an earlier one.</source>
        <translation>Il s’agit de l’import « %1 », encore sans essai. --run en désigne un sur un import antérieur.</translation>
    </message>
    <message>
        <source>This run has no classifier for new images yet.</source>
        <translation>Cet essai n’a pas encore de classifieur pour de nouvelles images.</translation>
    </message>
    <message>
        <source>The other classifier gets %1.</source>
        <translation>L’autre classifieur obtient %1.</translation>
    </message>
    <message>
        <source>Many images are nearly black in the set&apos;s range. If the files&apos; units differ, as in MRI, import them each in its own window (--own-window).</source>
        <translation>Beaucoup d’images sont presque noires dans la plage du jeu. Si les unités des fichiers diffèrent, comme en IRM, importez chacun avec son propre fenêtrage (--own-window).</translation>
    </message>
    <message>
        <source>%1 is a project, not data. To train on the data in it, use retrain.</source>
        <translation>%1 est un projet, pas des données. Pour entraîner sur ses données, utilisez retrain.</translation>
    </message>
    <message>
        <source>Rows %1 and %2 of %3 give the folder %4 different labels. Choose the column that tells their images apart (--file-column).</source>
        <translation>Les lignes %1 et %2 de %3 donnent au dossier %4 des étiquettes différentes. Choisissez la colonne qui distingue leurs images (--file-column).</translation>
    </message>
    <message>
        <source>row %1 has named this folder already.</source>
        <translation>la ligne %1 désigne déjà ce dossier.</translation>
    </message>
    <message>
        <source>There are too few images or patients to hold any out. Each class needs at least two, and far more for a useful result. A slide or a volume counts as one.</source>
        <translation>Il y a trop peu d’images ou de patients pour en réserver. Chaque classe en demande au moins deux, et bien plus pour un résultat utile. Une lame ou un volume compte pour un.</translation>
    </message>
    <message>
        <source>Where brightness differs</source>
        <translation>Où la luminosité diffère</translation>
    </message>
    <message>
        <source>Some have too few patients for a reliable figure.</source>
        <translation>Certains ont trop peu de patients pour un chiffre fiable.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Données</translation>
    </message>
    <message>
        <source>%1, import %2</source>
        <translation>%1, import %2</translation>
    </message>
    <message>
        <source>The name %1 must end in .onnx.</source>
        <translation>Le nom %1 doit se terminer par .onnx.</translation>
    </message>
    <message>
        <source>To use blank or uncertain labels, give them a class: --blank-as 0, --uncertain-as 1.</source>
        <translation>Pour utiliser les étiquettes vides ou incertaines, donnez-leur une classe&#xa0;: --blank-as 0, --uncertain-as 1.</translation>
    </message>
    <message>
        <source>%1 classifier: held out %2 (%3 balanced over %4)</source>
        <translation>Classifieur «&#xa0;%1&#xa0;»&#xa0;: réservées %2 (%3 équilibrée selon&#xa0;: %4)</translation>
    </message>
    <message>
        <source>Stopped before training began.</source>
        <translation>Arrêté avant le début de l’entraînement.</translation>
    </message>
    <message>
        <source>Trains again, against this cue and any other that you have called a bias.</source>
        <translation>Entraîne à nouveau, contre cet indice et tout autre que vous avez désigné comme biais.</translation>
    </message>
    <message>
        <source>Tables and data sets (*.csv *.tsv *.txt *.xlsx *.jsonl *.json *.npz);;All files (*)</source>
        <translation>Tableaux et jeux de données (*.csv *.tsv *.txt *.xlsx *.jsonl *.json *.npz);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Held out, balanced over %1</source>
        <translation>Réservées, équilibrée selon&#xa0;: %1</translation>
    </message>
    <message>
        <source>&gt; %1 to %2</source>
        <translation>&gt; %1 à %2</translation>
    </message>
    <message>
        <source>range %1</source>
        <translation>plage %1</translation>
    </message>
    <message>
        <source>Looking for shortcuts</source>
        <translation>Recherche de raccourcis</translation>
    </message>
    <message>
        <source>Columns not stored, as identifiers, dates or free text: %1.</source>
        <translation>Colonnes non enregistrées, car identifiants, dates ou texte libre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Columns stored as pseudonyms: %1.</source>
        <translation>Colonnes enregistrées sous pseudonymes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Patients: %1.</source>
        <translation>Patients&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No patients are known, so images of one patient may be on both sides of the split.</source>
        <translation>Aucun patient n’est connu&#xa0;: les images d’un même patient peuvent se trouver des deux côtés de la répartition.</translation>
    </message>
    <message>
        <source>Images with a segmentation mask: %1. Masks are not trained on.</source>
        <translation>Images ayant un masque de segmentation&#xa0;: %1. Les masques ne servent pas à l’entraînement.</translation>
    </message>
    <message>
        <source>other</source>
        <translation>autre</translation>
    </message>
    <message>
        <source>value %1</source>
        <translation>valeur %1</translation>
    </message>
    <message>
        <source>Row %1 of %2 is not a JSON object. Write one object per line.</source>
        <translation>La ligne %1 de %2 n’est pas un objet JSON. Écrivez un objet par ligne.</translation>
    </message>
    <message>
        <source>%1 has more than %2 distinct keys. Write one object per image.</source>
        <translation>%1 a plus de %2 clés distinctes. Écrivez un objet par image.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON.</source>
        <translation>%1 n’est pas du JSON valide.</translation>
    </message>
    <message>
        <source>Looking for duplicates</source>
        <translation>Recherche des doublons</translation>
    </message>
    <message>
        <source>Images of one DICOM study stay together.</source>
        <translation>Les images d’une même étude DICOM restent ensemble.</translation>
    </message>
    <message>
        <source>Images without a patient id: %1.</source>
        <translation>Images sans identifiant de patient&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The test set shares patients with the training set (%1, such as the one of %2), so its accuracy would be too high. Put each patient in one set only.</source>
        <translation>Le jeu de test a des patients en commun avec le jeu d’entraînement (%1, par exemple celui de %2)&#xa0;: son exactitude serait surestimée. Ne placez chaque patient que dans un seul jeu.</translation>
    </message>
    <message>
        <source>Validation images moved to training, where their patients or duplicates are: %1.</source>
        <translation>Images de validation déplacées vers l’entraînement, où se trouvent leurs patients ou leurs doublons&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The encoding “%1” is unknown. Choose one such as windows-1252, ISO-8859-2 or Shift_JIS (--encoding).</source>
        <translation>L’encodage «&#xa0;%1&#xa0;» est inconnu. Choisissez-en un tel que windows-1252, ISO-8859-2 ou Shift_JIS (--encoding).</translation>
    </message>
    <message>
        <source>%1 is not a table in %2 text. Choose its encoding, such as windows-1252 (--encoding windows-1252), or save it as “CSV UTF-8”.</source>
        <translation>%1 n’est pas un tableau en texte %2. Choisissez son encodage, tel que windows-1252 (--encoding windows-1252), ou enregistrez-le en «&#xa0;CSV UTF-8&#xa0;».</translation>
    </message>
    <message>
        <source>There is no shortcut “%1”. A column needs at least two values to be one. Choose among: %2.</source>
        <translation>Il n’y a pas de raccourci «&#xa0;%1&#xa0;». Une colonne doit pour cela avoir au moins deux valeurs. Choisissez parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1” cannot be both a bias and real signal.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être à la fois un biais et un vrai signal.</translation>
    </message>
    <message>
        <source>Every cue is set aside as real signal or as its echo. Name fewer.</source>
        <translation>Tous les indices sont écartés comme vrai signal ou comme son écho. Nommez-en moins.</translation>
    </message>
    <message>
        <source>The array “%1” is not N × height × width, with optional axes for channels or slices.</source>
        <translation>Le tableau «&#xa0;%1&#xa0;» n’est pas de la forme N × hauteur × largeur, avec des axes facultatifs pour les canaux ou les coupes.</translation>
    </message>
    <message>
        <source>It has no channel “%1” (--channels). Its channels are: %2.</source>
        <translation>Le fichier n’a pas de canal «&#xa0;%1&#xa0;» (--channels). Ses canaux sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Select at most %1 channels, by name or by number from 1.</source>
        <translation>Sélectionnez au plus %1 canaux, par leur nom ou leur numéro à partir de 1.</translation>
    </message>
    <message>
        <source>The first three of these channels are used, unless you select others (--channels): %1.</source>
        <translation>Les trois premiers de ces canaux sont utilisés, sauf si vous en sélectionnez d’autres (--channels)&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These arrays are not named train, val or test, and were skipped: %1.</source>
        <translation>Ces tableaux ne s’appellent ni train, ni val, ni test, et ont été ignorés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>its run-length header has invalid segment offsets</source>
        <translation>son en-tête RLE contient des positions de segment invalides</translation>
    </message>
    <message>
        <source>DICOM slides whose levels are split over several files cannot be read.</source>
        <translation>Les lames DICOM dont un niveau est réparti sur plusieurs fichiers ne peuvent pas être lues.</translation>
    </message>
    <message>
        <source>It is a reduced level of the slide %1.</source>
        <translation>C’est un niveau réduit de la lame %1.</translation>
    </message>
    <message>
        <source>Only the first focal plane and optical path of a DICOM slide is tiled.</source>
        <translation>Seuls le premier plan focal et le premier chemin optique d’une lame DICOM sont découpés en tuiles.</translation>
    </message>
    <message>
        <source>It is a slide&apos;s label, overview or thumbnail, not a scan of its tissue.</source>
        <translation>C’est l’étiquette, la vue d’ensemble ou la vignette d’une lame, et non une numérisation de son tissu.</translation>
    </message>
    <message>
        <source>DICOM slides without a total pixel matrix give their frames as tiles.</source>
        <translation>Pour les lames DICOM sans matrice totale de pixels, les trames servent de tuiles.</translation>
    </message>
    <message>
        <source>calibrated values</source>
        <translation>valeurs calibrées</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 bits</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (de %2 à %3)</translation>
    </message>
    <message>
        <source>The files&apos; values have no common scale, so a difference in brightness between these kinds may come from the import: %1.</source>
        <translation>Les valeurs des fichiers n’ont pas d’échelle commune&#xa0;: une différence de luminosité entre ces types peut donc venir de l’importation&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Files of different bit depths share one scale from black to white: %1.</source>
        <translation>Les fichiers de profondeurs différentes partagent une même échelle du noir au blanc&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Its values, %1, cannot be mapped to those of the training images: %2. Convert it as they were converted.</source>
        <translation>Ses valeurs, %1, ne peuvent pas être ramenées à celles des images d’entraînement&#xa0;: %2. Convertissez-la de la même façon.</translation>
    </message>
    <message>
        <source>Only the first time point of each 4D NIfTI file is used. To choose other volumes, select them as channels (--channels).</source>
        <translation>Seul le premier instant de chaque fichier NIfTI 4D est utilisé. Pour choisir d’autres volumes, sélectionnez-les comme canaux (--channels).</translation>
    </message>
    <message>
        <source>page %1 cannot be read</source>
        <translation>la page %1 est illisible</translation>
    </message>
    <message>
        <source>Only the first of its %1 scenes or planes is tiled.</source>
        <translation>Seul le premier de ses %1 plans ou scènes est découpé en tuiles.</translation>
    </message>
    <message>
        <source>it has %1 of %2 pages</source>
        <translation>il contient %1 pages sur %2</translation>
    </message>
    <message>
        <source>Its channels are spread over several OME-TIFF files. Export them as one file.</source>
        <translation>Ses canaux sont répartis sur plusieurs fichiers OME-TIFF. Exportez-les en un seul fichier.</translation>
    </message>
    <message>
        <source>The project holds only pseudonyms for the column “%1”, and its source cannot be read: %2</source>
        <translation>Le projet ne contient que des pseudonymes pour la colonne «&#xa0;%1&#xa0;», et sa source est illisible&#xa0;: %2</translation>
    </message>
    <message>
        <source>The column “%1” of %2 has changed since the import, so its values cannot be restored. Import the data again.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» de %2 a changé depuis l’importation, ses valeurs ne peuvent donc pas être rétablies. Importez de nouveau les données.</translation>
    </message>
    <message>
        <source>The column “%1” was not stored, since its values identify patients. It cannot be shown.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» n’a pas été enregistrée, car ses valeurs identifient des patients. Elle ne peut pas être affichée.</translation>
    </message>
    <message>
        <source>The labels come from the one-hot columns “%1” to “%2”.</source>
        <translation>Les étiquettes proviennent des colonnes one-hot «&#xa0;%1&#xa0;» à «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>its split is none of train, val and test.</source>
        <translation>sa répartition n’est ni train, ni val, ni test.</translation>
    </message>
    <message>
        <source>It is a segmentation mask without an image.</source>
        <translation>C’est un masque de segmentation sans image.</translation>
    </message>
    <message>
        <source>%1 has no class folders. Put the images of each class in a folder of their own, choose a table of files and labels, or take the labels from the file names (--label-pattern).</source>
        <translation>%1 n’a pas de dossiers de classes. Placez les images de chaque classe dans un dossier distinct, choisissez un tableau de fichiers et d’étiquettes, ou tirez les étiquettes des noms de fichiers (--label-pattern).</translation>
    </message>
    <message>
        <source>The pattern “%1” is not valid: %2. Write a regular expression with a capture group, or a template such as “{%3}_*”.</source>
        <translation>Le motif «&#xa0;%1&#xa0;» n’est pas valide&#xa0;: %2. Écrivez une expression régulière avec un groupe de capture, ou un modèle tel que «&#xa0;{%3}_*&#xa0;».</translation>
    </message>
    <message>
        <source>Its name does not match the label pattern.</source>
        <translation>Son nom ne correspond pas au motif d’étiquette.</translation>
    </message>
    <message>
        <source>The labels come from the file names.</source>
        <translation>Les étiquettes proviennent des noms de fichiers.</translation>
    </message>
    <message>
        <source>The pattern “%1” matches no file name, such as %2. Write a regular expression with a capture group, or a template such as “{%3}_*”.</source>
        <translation>Le motif «&#xa0;%1&#xa0;» ne correspond à aucun nom de fichier, tel que %2. Écrivez une expression régulière avec un groupe de capture, ou un modèle tel que «&#xa0;{%3}_*&#xa0;».</translation>
    </message>
    <message>
        <source>Choose the finding to tell from the rest (--positive): %1.</source>
        <translation>Choisissez l’anomalie à distinguer du reste (--positive)&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No image of %1 has the finding “%2”.</source>
        <translation>Aucune image de %1 ne présente l’anomalie «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The task is “%1” against the rest.</source>
        <translation>La tâche est «&#xa0;%1&#xa0;» contre le reste.</translation>
    </message>
    <message>
        <source>The labels of %1 are inside its files, so no finding can be chosen (--positive). Merge the other labels instead (--rename).</source>
        <translation>Les étiquettes de %1 sont dans ses fichiers, aucune anomalie ne peut donc être choisie (--positive). Fusionnez plutôt les autres étiquettes (--rename).</translation>
    </message>
    <message>
        <source>Some images of %1 have several findings, in one cell or in rows that disagree.</source>
        <translation>Certaines images de %1 ont plusieurs anomalies, dans une même cellule ou dans des lignes qui divergent.</translation>
    </message>
    <message>
        <source>The column “%1” of %2 may identify patients: it has %3 values, which repeat. Choose the patient column (--patient-column), or “none”.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» de %2 identifie peut-être des patients&#xa0;: elle a %3 valeurs, qui se répètent. Choisissez la colonne des patients (--patient-column), ou «&#xa0;none&#xa0;» (aucune).</translation>
    </message>
    <message>
        <source>The file paths of %1 may identify %2 patients, such as “%3”. If they do, use that pattern (--patient-pattern &apos;%4&apos;). Otherwise choose “none” as the patient (--patient-column none).</source>
        <translation>Les chemins de %1 identifient peut-être %2 patients, tels que «&#xa0;%3&#xa0;». Si c’est le cas, utilisez ce motif (--patient-pattern &apos;%4&apos;). Sinon, ne choisissez aucune colonne de patients (--patient-column none).</translation>
    </message>
    <message>
        <source>Images whose paths name the same slide, exam or source image stay together.</source>
        <translation>Les images dont les chemins nomment la même lame, le même examen ou la même image source restent ensemble.</translation>
    </message>
    <message>
        <source>The patients come from the file paths, and their images stay together.</source>
        <translation>Les patients proviennent des chemins des fichiers, et leurs images restent ensemble.</translation>
    </message>
    <message>
        <source>Some of them occur in both the training and the test set.</source>
        <translation>Certains figurent à la fois dans le jeu d’entraînement et dans le jeu de test.</translation>
    </message>
    <message>
        <source>Columns left out, since they describe rows and not images: %1.</source>
        <translation>Colonnes écartées, car elles décrivent des lignes et non des images&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Images with several rows, each imported once: %1.</source>
        <translation>Images ayant plusieurs lignes, importées une seule fois&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 has no labels, so it is not used.</source>
        <translation>%1 n’a pas d’étiquettes et n’est donc pas utilisé.</translation>
    </message>
    <message>
        <source>%1 has no label column, and no column “%2” that holds only 1, 0, -1 and blanks. Choose the label column (--label-column) or another finding (--positive).</source>
        <translation>%1 n’a ni colonne d’étiquettes, ni colonne «&#xa0;%2&#xa0;» ne contenant que 1, 0, -1 et des cellules vides. Choisissez la colonne des étiquettes (--label-column) ou une autre anomalie (--positive).</translation>
    </message>
    <message>
        <source>Or choose the finding to tell from the rest (--positive): %1.</source>
        <translation>Ou choisissez l’anomalie à distinguer du reste (--positive)&#xa0;: %1.</translation>
    </message>
    <message>
        <source>possible</source>
        <translation>possible</translation>
    </message>
    <message>
        <source>strong</source>
        <translation>fort</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>real signal</source>
        <translation>vrai signal</translation>
    </message>
    <message>
        <source>%1 images (from %2 patients)</source>
        <translation>%1 images (de %2 patients)</translation>
    </message>
    <message>
        <source>%1 images (in %2 independent groups)</source>
        <translation>%1 images (en %2 groupes indépendants)</translation>
    </message>
    <message>
        <source>No patients are known, so the split is not by patient. If a patient has several images, these figures are too optimistic.</source>
        <translation>Aucun patient n’est connu, la répartition ne se fait donc pas par patient. Si un patient a plusieurs images, ces chiffres sont trop optimistes.</translation>
    </message>
    <message>
        <source>Of the %1, %2 go against %3.</source>
        <translation>Sur %1, %2 contredisent ce raccourci&#xa0;: %3.</translation>
    </message>
    <message>
        <source>No measured cue accounts for that. If the images show it, a model can use it: call the column a bias to train against it.</source>
        <translation>Aucun indice mesuré ne l’explique. Si les images le montrent, un modèle peut s’en servir&#xa0;: désignez la colonne comme biais pour la contrer.</translation>
    </message>
    <message>
        <source>“%1” images that match “%2” images in %3</source>
        <translation>des images «&#xa0;%1&#xa0;» semblables aux images «&#xa0;%2&#xa0;» (%3)</translation>
    </message>
    <message>
        <source>“%1” images that match the other classes in %2</source>
        <translation>des images «&#xa0;%1&#xa0;» semblables aux autres classes (%2)</translation>
    </message>
    <message>
        <source>These data cannot answer the question</source>
        <translation>Ces données ne permettent pas de répondre</translation>
    </message>
    <message>
        <source>Strong shortcuts: %1</source>
        <translation>Des raccourcis forts&#xa0;: %1</translation>
    </message>
    <message>
        <source>With %1, there are too few to tell a shortcut from luck.</source>
        <translation>Avec %1, il y en a trop peu pour distinguer un raccourci du hasard.</translation>
    </message>
    <message>
        <source>These data cannot answer whether a model needs %1. Training patients (or images, without ids) that go against it: %2. Training against it takes at least %3.</source>
        <translation>Ces données ne disent pas si un modèle a besoin de ce raccourci&#xa0;: %1. Patients d’entraînement (ou images, sans identifiants) qui le contredisent&#xa0;: %2. Il en faut au moins %3 pour le contrer.</translation>
    </message>
    <message>
        <source>These data cannot answer whether a model needs %1. Held-out patients (or images, without ids) that go against it: %2. Testing a classifier takes at least %3.</source>
        <translation>Ces données ne disent pas si un modèle a besoin de ce raccourci&#xa0;: %1. Patients réservés (ou images, sans identifiants) qui le contredisent&#xa0;: %2. Il en faut au moins %3 pour tester un classifieur.</translation>
    </message>
    <message>
        <source>Collect images from at least %1 patients.</source>
        <translation>Recueillez des images d’au moins %1 patients.</translation>
    </message>
    <message>
        <source>Collect images that break the link, from some dozens of patients each: %1.</source>
        <translation>Recueillez des images qui rompent le lien, de quelques dizaines de patients chacune&#xa0;: %1.</translation>
    </message>
    <message>
        <source>the ordinary classifier gets %1 right (%2)</source>
        <translation>le modèle ordinaire obtient %1 de bonnes réponses (%2)</translation>
    </message>
    <message>
        <source>Cross-validated on the %1 images that go against %2, %3.</source>
        <translation>En validation croisée sur les %1 images qui contredisent le raccourci (%2), %3.</translation>
    </message>
    <message>
        <source>Of the %1 held-out images that go against %2, %3.</source>
        <translation>Sur les %1 images réservées qui contredisent le raccourci (%2), %3.</translation>
    </message>
    <message>
        <source>Learning to recognise the shortcut</source>
        <translation>Apprentissage de la reconnaissance du raccourci</translation>
    </message>
    <message>
        <source>Its worst test group is “%1”, with %2 of %3 right.</source>
        <translation>Son pire groupe de test est «&#xa0;%1&#xa0;», avec %2 bonnes réponses sur %3.</translation>
    </message>
    <message>
        <source>Its worst held-out group is “%1”, with %2 of %3 right.</source>
        <translation>Son pire groupe réservé est «&#xa0;%1&#xa0;», avec %2 bonnes réponses sur %3.</translation>
    </message>
    <message>
        <source>No classifier was trained or balanced against these columns, which predict the label better than any cue: %1.</source>
        <translation>Aucun classifieur n’a été entraîné ni équilibré contre ces colonnes, qui prédisent l’étiquette mieux que tout indice&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 is a fact of the files, which a picture cannot show.</source>
        <translation>%1&#xa0;: c’est une propriété des fichiers, qu’une image ne peut pas montrer.</translation>
    </message>
    <message>
        <source>Balanced over %1</source>
        <translation>Équilibrée selon&#xa0;: %1</translation>
    </message>
    <message>
        <source>A mixture of cues</source>
        <translation>Un mélange d’indices</translation>
    </message>
    <message>
        <source>The column “%1”</source>
        <translation>La colonne «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the shortcut that this run learned</source>
        <translation>le raccourci appris par cet essai</translation>
    </message>
    <message>
        <source>%1 alone tells %2 from the other classes in %3 of cases (%4; chance is %5).</source>
        <translation>%1&#xa0;: cet indice seul distingue %2 des autres classes dans %3 des cas (%4&#xa0;; hasard&#xa0;: %5).</translation>
    </message>
    <message>
        <source>It was found by a small network that sees colour, texture and fixed places, but no shapes.</source>
        <translation>Il a été trouvé par un petit réseau qui voit la couleur, la texture et des endroits fixes, mais pas les formes.</translation>
    </message>
    <message>
        <source>devices, sites or processing</source>
        <translation>les appareils, les sites ou le traitement</translation>
    </message>
    <message>
        <source>New images get the debiased classifier, since the held-out images show that the label can be told without %1.</source>
        <translation>Les nouvelles images passent par le classifieur débiaisé, car les images réservées montrent que l’étiquette se reconnaît sans le raccourci (%1).</translation>
    </message>
    <message>
        <source>the earlier version that trained this run took no shortcut for strong</source>
        <translation>la version antérieure qui a entraîné cet essai n’a jugé aucun raccourci fort</translation>
    </message>
    <message>
        <source>too few images go against %1 to show that the label can be told without it. If you know that it is no true sign, call it a bias (--bias)</source>
        <translation>trop peu d’images contredisent le raccourci (%1) pour montrer que l’étiquette se reconnaît sans lui. Si vous savez que ce n’est pas un vrai signe, désignez-le comme biais (--bias)</translation>
    </message>
    <message>
        <source>the held-out images that go against %1 do not show that the label can be told without it. It may be a true sign, and those images mislabelled</source>
        <translation>les images réservées qui contredisent le raccourci (%1) ne montrent pas que l’étiquette se reconnaît sans lui. Ce peut être un vrai signe, et ces images mal étiquetées</translation>
    </message>
    <message>
        <source>the debiased one is not better on the held-out images that go against %1, or not in balanced accuracy</source>
        <translation>le débiaisé n’est pas meilleur sur les images réservées qui contredisent le raccourci (%1), ou pas en exactitude équilibrée</translation>
    </message>
    <message>
        <source>The debiased classifier was trained against the bias that this method learned by itself.</source>
        <translation>Le classifieur débiaisé a été entraîné contre le biais que cette méthode a appris d’elle-même.</translation>
    </message>
    <message>
        <source>The debiased classifier was trained against %1, by giving more weight to the images that go against it.</source>
        <translation>Le classifieur débiaisé a été entraîné contre le raccourci (%1), en donnant plus de poids aux images qui le contredisent.</translation>
    </message>
    <message>
        <source>turned grey</source>
        <translation>en niveaux de gris</translation>
    </message>
    <message>
        <source>evened out in brightness and contrast</source>
        <translation>égalisée en luminosité et en contraste</translation>
    </message>
    <message>
        <source>slightly blurred</source>
        <translation>légèrement floutée</translation>
    </message>
    <message>
        <source>partly masked</source>
        <translation>partiellement masquée</translation>
    </message>
    <message>
        <source>The debiased classifier was trained against %1, and sees every image %2.</source>
        <translation>Le classifieur débiaisé a été entraîné contre le raccourci (%1), et voit chaque image %2.</translation>
    </message>
    <message>
        <source>The classifiers learned at %1 × %1 from %2 images, for %3 steps.</source>
        <translation>Les classifieurs ont appris en %1 × %1 sur des images %2, pendant %3 pas.</translation>
    </message>
    <message>
        <source>The pictures change the bias that this method learned by itself.</source>
        <translation>Les images modifient le biais que cette méthode a appris d’elle-même.</translation>
    </message>
    <message>
        <source>The pictures change %1.</source>
        <translation>Les images modifient&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The pictures show %1 only as far as it differs in %2.</source>
        <translation>Les images ne montrent %1 que par cette différence&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The pictures change %1, which was not found to be a shortcut.</source>
        <translation>Les images modifient un indice qui n’a pas été reconnu comme raccourci&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The pictures change %1, a possible shortcut.</source>
        <translation>Les images modifient un raccourci possible&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The pictures change %1, a strong shortcut.</source>
        <translation>Les images modifient un raccourci fort&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Accuracy, balanced over %1</source>
        <translation>Exactitude, équilibrée selon&#xa0;: %1</translation>
    </message>
    <message>
        <source>The last point is that of the weights that were kept.</source>
        <translation>Le dernier point est celui des poids conservés.</translation>
    </message>
    <message>
        <source>Balanced over</source>
        <translation>Équilibrée selon</translation>
    </message>
    <message>
        <source>No shortcut was found in the images, so there is nothing to balance. To balance a column, call it a bias first.</source>
        <translation>Aucun raccourci n’a été trouvé dans les images, il n’y a donc rien à équilibrer. Pour équilibrer une colonne, désignez-la d’abord comme biais.</translation>
    </message>
    <message>
        <source>%1 of the %2 combinations of class and shortcut group have no image, so %3 still says something about the label.</source>
        <translation>%1 des %2 combinaisons de classe et de groupe n’ont aucune image&#xa0;: le raccourci (%3) renseigne donc encore sur l’étiquette.</translation>
    </message>
    <message>
        <source>%1 of %2 “%3” images</source>
        <translation>%1 des %2 images «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>Too few images go against the shortcut, so the subset keeps only %1. Exported weights keep every image.</source>
        <translation>Trop peu d’images contredisent le raccourci&#xa0;: le sous-ensemble ne garde que %1. Les poids exportés gardent toutes les images.</translation>
    </message>
    <message>
        <source>The weights rest on few images that go against the shortcut: %1. A model may memorize them.</source>
        <translation>Les poids reposent sur peu d’images qui contredisent le raccourci&#xa0;: %1. Un modèle peut les mémoriser.</translation>
    </message>
    <message>
        <source>The table is empty: no shortcut was found in the images, or no image goes against it.</source>
        <translation>Le tableau est vide&#xa0;: aucun raccourci n’a été trouvé dans les images, ou aucune image ne le contredit.</translation>
    </message>
    <message>
        <source>This run has no network for that map.</source>
        <translation>Cet essai n’a pas de réseau pour cette carte.</translation>
    </message>
    <message>
        <source>Copies that are at most %1 pixels wide, because their source file is missing or has changed: %2 of %3.</source>
        <translation>Copies d’au plus %1 pixels de large, car leur fichier source manque ou a changé&#xa0;: %2 sur %3.</translation>
    </message>
    <message>
        <source>Images without a copy, because they have another class&apos;s shortcut already or cannot be given it: %1 of %2.</source>
        <translation>Images sans copie, car elles ont déjà le raccourci d’une autre classe ou ne peuvent pas le recevoir&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>The files declare burnt-in text in these images, so none is picked automatically. Check some in Explore, and pin them.</source>
        <translation>Les fichiers signalent du texte incrusté dans ces images, aucune n’est donc choisie automatiquement. Vérifiez-en quelques-unes dans Explorer et épinglez-les.</translation>
    </message>
    <message>
        <source>Skipped files: %1. Sets of duplicates: %2, of which %3 cross the split and %4 have different labels.</source>
        <translation>Fichiers ignorés&#xa0;: %1. Ensembles de doublons&#xa0;: %2, dont %3 traversent la répartition et %4 ont des étiquettes différentes.</translation>
    </message>
    <message>
        <source>Each cue and column is judged on every image but the test set, by five-fold cross-validation, with every class counting alike. Images of one known patient or source file, and duplicates, stay in one fold and count as one in the 95% intervals in brackets. A verdict is corrected for the number of cues or columns tried. A single cue is called strong where it gets 70% of the way from chance to perfect, or 90% for a single class, or 50% if the images form separate clusters.</source>
        <translation>Chaque indice et chaque colonne est jugé sur toutes les images hors jeu de test, par validation croisée à cinq plis, chaque classe comptant autant. Les images d’un même patient connu ou fichier source, et les doublons, restent dans un même pli et comptent pour une dans les intervalles à 95 % entre parenthèses. Un verdict est corrigé du nombre d’indices ou de colonnes essayés. Un indice seul est dit fort s’il fait 70 % du chemin du hasard à la perfection, 90 % pour une seule classe, ou 50 % si les images forment des groupes séparés.</translation>
    </message>
    <message>
        <source>Generated pictures are not for diagnosis, and the classifiers are small research models. BiasLens is not a medical device.</source>
        <translation>Les images générées ne servent pas au diagnostic, et les classifieurs sont de petits modèles de recherche. BiasLens n’est pas un dispositif médical.</translation>
    </message>
    <message>
        <source>%1 has over %2 values, which are too many to train against.</source>
        <translation>%1 a plus de %2 valeurs, ce qui est trop pour la contrer.</translation>
    </message>
    <message>
        <source>Too few images go against %1 for the debiased classifier to learn to ignore it.</source>
        <translation>Trop peu d’images contredisent le raccourci (%1) pour que le classifieur débiaisé apprenne à l’ignorer.</translation>
    </message>
    <message>
        <source>The project has no trained classifier. Train one, or name a model or a table of predictions.</source>
        <translation>Le projet n’a pas de classifieur entraîné. Entraînez-en un, ou indiquez un modèle ou un tableau de prédictions.</translation>
    </message>
    <message>
        <source>The table has no scores, so a threshold changes nothing.</source>
        <translation>Le tableau n’a pas de scores&#xa0;: un seuil ne change donc rien.</translation>
    </message>
    <message>
        <source>The backbone %1 is verified, in %2.</source>
        <translation>Le modèle préentraîné %1 est vérifié, dans %2.</translation>
    </message>
    <message>
        <source>The backbone %1 is not downloaded. --fetch downloads %2 MB from %3, under the licence %4.</source>
        <translation>Le modèle préentraîné %1 n’est pas téléchargé. --fetch télécharge %2 Mo depuis %3, sous la licence %4.</translation>
    </message>
    <message>
        <source>The backbone is set to “none”.</source>
        <translation>Le modèle préentraîné est réglé sur « none ».</translation>
    </message>
    <message>
        <source>The data set has no image %1. Write its name as “export shortcuts” does.</source>
        <translation>Le jeu de données ne contient pas d’image %1. Écrivez son nom comme le fait «&#xa0;export shortcuts&#xa0;».</translation>
    </message>
    <message>
        <source>--box must have the form FILE=X,Y,WIDTH,HEIGHT, but is “%1”.</source>
        <translation>--box doit avoir la forme FILE=X,Y,WIDTH,HEIGHT, mais vaut «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The box “%1” is empty or outside its image of %2 × %3 pixels.</source>
        <translation>Le cadre «&#xa0;%1&#xa0;» est vide ou hors de son image de %2 × %3 pixels.</translation>
    </message>
    <message>
        <source>Audit %1</source>
        <translation>Auditer %1</translation>
    </message>
    <message>
        <source>As the model declares</source>
        <translation>Comme le déclare le modèle</translation>
    </message>
    <message>
        <source>ImageNet mean and deviation (most PyTorch models)</source>
        <translation>Moyenne et écart type d’ImageNet (la plupart des modèles PyTorch)</translation>
    </message>
    <message>
        <source>0 to 1</source>
        <translation>0 à 1</translation>
    </message>
    <message>
        <source>−1 to 1 (ViT, Inception, MobileNet)</source>
        <translation>−1 à 1 (ViT, Inception, MobileNet)</translation>
    </message>
    <message>
        <source>0 to 255 (models that rescale by themselves)</source>
        <translation>0 à 255 (modèles qui normalisent eux-mêmes)</translation>
    </message>
    <message>
        <source>The class of each output, in order, separated by commas</source>
        <translation>La classe de chaque sortie, dans l’ordre, séparées par des virgules</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatique</translation>
    </message>
    <message>
        <source>logits</source>
        <translation>logits</translation>
    </message>
    <message>
        <source>probabilities</source>
        <translation>probabilités</translation>
    </message>
    <message>
        <source>Pixel values</source>
        <translation>Valeurs des pixels</translation>
    </message>
    <message>
        <source>Input size</source>
        <translation>Taille d’entrée</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Verifying the backbone</source>
        <translation>Vérification du modèle préentraîné</translation>
    </message>
    <message>
        <source>The backbone %1 is ready.</source>
        <translation>Le modèle préentraîné %1 est prêt.</translation>
    </message>
    <message>
        <source>Choose a Directory with config.json and model.safetensors</source>
        <translation>Choisir un répertoire contenant config.json et model.safetensors</translation>
    </message>
    <message>
        <source>Pretrained Backbone</source>
        <translation>Modèle préentraîné</translation>
    </message>
    <message>
        <source>To find objects such as rulers and burnt-in text, BiasLens needs a pretrained backbone.

Download %1 (%2 MB, licence %3) from %4? No image leaves this computer.

Without it, objects are not looked for. You can change this later under View &gt; Backbone.</source>
        <translation>Pour trouver des objets tels que des règles ou du texte incrusté, BiasLens a besoin d’un modèle préentraîné.

Télécharger %1 (%2 Mo, licence %3) depuis %4 ? Aucune image ne quitte cet ordinateur.

Sans lui, les objets ne sont pas recherchés. Vous pourrez changer ce choix dans Affichage &gt; Modèle préentraîné.</translation>
    </message>
    <message>
        <source>&amp;Choose a Directory…</source>
        <translation>&amp;Choisir un répertoire…</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>&amp;Pas maintenant</translation>
    </message>
    <message>
        <source>&amp;Backbone</source>
        <translation>&amp;Modèle préentraîné</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Aucun</translation>
    </message>
    <message>
        <source>&amp;Download %1…</source>
        <translation>&amp;Télécharger %1…</translation>
    </message>
    <message>
        <source>Teach a concept…</source>
        <translation>Enseigner un concept…</translation>
    </message>
    <message>
        <source>Concepts</source>
        <translation>Concepts</translation>
    </message>
    <message>
        <source>Box an object that is missing here in a few images, and BiasLens finds the rest.</source>
        <translation>Encadrez dans quelques images un objet qui manque ici, et BiasLens trouve les autres.</translation>
    </message>
    <message>
        <source>No recurring object, background or source was found.</source>
        <translation>Aucun objet récurrent, arrière-plan ou source n’a été trouvé.</translation>
    </message>
    <message>
        <source>A preview from the first %1 images. The rest are being checked.</source>
        <translation>Un aperçu tiré des %1 premières images. Les autres sont en cours d’examen.</translation>
    </message>
    <message>
        <source>These may be true signs. Nothing is trained against them unless you call them a bias.</source>
        <translation>Il peut s’agir de vrais signes. Rien n’est entraîné contre eux, sauf si vous les déclarez comme biais.</translation>
    </message>
    <message>
        <source>Choose a Model or a Table of Predictions</source>
        <translation>Choisir un modèle ou un tableau de prédictions</translation>
    </message>
    <message>
        <source>Models and tables (*.onnx *.csv *.tsv *.txt *.xlsx *.jsonl *.json);;All files (*)</source>
        <translation>Modèles et tableaux (*.onnx *.csv *.tsv *.txt *.xlsx *.jsonl *.json);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Open the Ru&amp;ler Demo</source>
        <translation>Ouvrir la démo de la règ&amp;le</translation>
    </message>
    <message>
        <source>Open the Stain &amp;Demo</source>
        <translation>Ouvrir la &amp;démo de la coloration</translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation>Chargement du modèle</translation>
    </message>
    <message>
        <source>Running the model</source>
        <translation>Exécution du modèle</translation>
    </message>
    <message>
        <source>A&amp;lso plant</source>
        <translation>Implanter a&amp;ussi</translation>
    </message>
    <message>
        <source>Reading the predictions</source>
        <translation>Lecture des prédictions</translation>
    </message>
    <message>
        <source>The model&apos;s input is fixed at %1 × %2 pixels, so its size cannot be %3.</source>
        <translation>L’entrée du modèle est fixée à %1 × %2 pixels&#xa0;: sa taille ne peut pas être %3.</translation>
    </message>
    <message>
        <source>The model does not declare how its input is normalized. Choose the preprocessing that it was trained with (--preprocess imagenet|unit|signed|raw).</source>
        <translation>Le modèle ne déclare pas comment son entrée est normalisée. Choisissez le prétraitement avec lequel il a été entraîné (--preprocess imagenet|unit|signed|raw).</translation>
    </message>
    <message>
        <source>The model&apos;s input is bytes, so its preprocessing must be raw.</source>
        <translation>L’entrée du modèle est en octets&#xa0;: son prétraitement doit donc être raw.</translation>
    </message>
    <message>
        <source>Input: the central %1 of each image at %2 × %3 pixels, as values from 0 to 255, minus %4, divided by %5.</source>
        <translation>Entrée&#xa0;: les %1 centraux de chaque image, en %2 × %3 pixels, en valeurs de 0 à 255, moins %4, divisées par %5.</translation>
    </message>
    <message>
        <source>Output: logits of %1.</source>
        <translation>Sortie&#xa0;: logits de %1.</translation>
    </message>
    <message>
        <source>Output: probabilities of %1.</source>
        <translation>Sortie&#xa0;: probabilités de %1.</translation>
    </message>
    <message>
        <source>The model names no classes, so the project&apos;s order was assumed.</source>
        <translation>Le modèle ne nomme aucune classe&#xa0;: l’ordre du projet a été supposé.</translation>
    </message>
    <message>
        <source>No column of %1 names images of this project, such as %2.</source>
        <translation>Aucune colonne de %1 ne nomme des images de ce projet, comme %2.</translation>
    </message>
    <message>
        <source>%1 has no column “predicted” and no column of scores that is named for a class. Its columns are: %2.</source>
        <translation>%1 n’a ni colonne «&#xa0;predicted&#xa0;» ni colonne de scores au nom d’une classe. Ses colonnes sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>no such image in the project</source>
        <translation>image absente du projet</translation>
    </message>
    <message>
        <source>matches %1 images</source>
        <translation>correspond à %1 images</translation>
    </message>
    <message>
        <source>“%1” is not a class</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une classe</translation>
    </message>
    <message>
        <source>“%1” is not a score</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un score</translation>
    </message>
    <message>
        <source>repeats an earlier row&apos;s image</source>
        <translation>répète l’image d’une ligne précédente</translation>
    </message>
    <message>
        <source>No row of %1 is usable. Row %2: %3.</source>
        <translation>Aucune ligne de %1 n’est utilisable. Ligne %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Columns read: %1.</source>
        <translation>Colonnes lues&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The scores were ignored, since they contradict the predicted classes. Name their column for the class that they belong to.</source>
        <translation>Les scores ont été ignorés, car ils contredisent les classes prédites. Donnez à leur colonne le nom de leur classe.</translation>
    </message>
    <message>
        <source>A single score suits 2 classes, but the project has %1.</source>
        <translation>Un score unique convient à 2 classes, mais le projet en a %1.</translation>
    </message>
    <message>
        <source>There are %1 scores per image, but %2 class names. Name the class of each score, in order (--classes).</source>
        <translation>Il y a %1 scores par image, mais %2 noms de classe. Indiquez la classe de chaque score, dans l’ordre (--classes).</translation>
    </message>
    <message>
        <source>The project has no class “%1”. Name the class of each score, in order (--classes), among: %2.</source>
        <translation>Le projet n’a pas de classe «&#xa0;%1&#xa0;». Indiquez la classe de chaque score, dans l’ordre (--classes), parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A score lies outside 0 to 1, so the scores are not probabilities. Read them as logits (--scores logits).</source>
        <translation>Un score sort de l’intervalle de 0 à 1&#xa0;: ce ne sont donc pas des probabilités. Lisez-les comme des logits (--scores logits).</translation>
    </message>
    <message>
        <source>its lock file cannot be created</source>
        <translation>son fichier de verrouillage ne peut pas être créé</translation>
    </message>
    <message>
        <source>Waiting for another download of %1</source>
        <translation>En attente d’un autre téléchargement de %1</translation>
    </message>
    <message>
        <source>the response exceeds %1 bytes</source>
        <translation>la réponse dépasse %1 octets</translation>
    </message>
    <message>
        <source>no data arrived for %1 s</source>
        <translation>aucune donnée reçue pendant %1 s</translation>
    </message>
    <message>
        <source>the connection closed after %1 of %2 bytes</source>
        <translation>la connexion a été fermée après %1 octets sur %2</translation>
    </message>
    <message>
        <source>There is no preprocessing “%1”. Choose among: %2.</source>
        <translation>Il n’y a pas de prétraitement «&#xa0;%1&#xa0;». Choisissez parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The model settings in %1 are invalid: %2</source>
        <translation>Les réglages du modèle dans %1 sont invalides&#xa0;: %2</translation>
    </message>
    <message>
        <source>The model %1 has %2 inputs. Expected one tensor of images.</source>
        <translation>Le modèle %1 a %2 entrées. Un seul tenseur d’images est attendu.</translation>
    </message>
    <message>
        <source>The input of %1 has the shape %2. Expected N × C × H × W or N × H × W × C, with 1 or 3 channels, as floating-point numbers or bytes.</source>
        <translation>L’entrée de %1 a la forme %2. Forme attendue&#xa0;: N × C × H × W ou N × H × W × C, avec 1 ou 3 canaux, en flottants ou en octets.</translation>
    </message>
    <message>
        <source>The input of %1 has the shape %2. No dimension may exceed %3.</source>
        <translation>L’entrée de %1 a la forme %2. Aucune dimension ne doit dépasser %3.</translation>
    </message>
    <message>
        <source>The model %1 has no output of floating-point class scores.</source>
        <translation>Le modèle %1 n’a aucune sortie de scores de classe en flottants.</translation>
    </message>
    <message>
        <source>The model %1 is not a readable file.</source>
        <translation>Le modèle %1 n’est pas un fichier lisible.</translation>
    </message>
    <message>
        <source>The model %1 needs about %2 of memory, but %3 is available.</source>
        <translation>Le modèle %1 demande environ %2 de mémoire, mais %3 sont disponibles.</translation>
    </message>
    <message>
        <source>ONNX Runtime cannot load %1: %2</source>
        <translation>ONNX Runtime ne peut pas charger %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The model %1 failed on an input of shape %2: %3</source>
        <translation>Le modèle %1 a échoué sur une entrée de forme %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>the batch has more than %1 values.</source>
        <translation>le lot compte plus de %1 valeurs.</translation>
    </message>
    <message>
        <source>the output has the shape %1. Expected a row of class scores per image.</source>
        <translation>la sortie a la forme %1. Une ligne de scores de classe par image est attendue.</translation>
    </message>
    <message>
        <source>the output contains NaN or infinity.</source>
        <translation>la sortie contient NaN ou l’infini.</translation>
    </message>
    <message>
        <source>This needs the backbone %1 (SHA-256 %2), which is not installed. Download it (biaslens backbone --fetch), or name its directory in BIASLENS_BACKBONE.</source>
        <translation>Cela nécessite le backbone %1 (SHA-256 %2), qui n’est pas installé. Téléchargez-le (biaslens backbone --fetch) ou indiquez son répertoire dans BIASLENS_BACKBONE.</translation>
    </message>
    <message>
        <source>“%1” must name one bias, or two different ones.</source>
        <translation>« %1 » doit nommer un biais, ou deux biais différents.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Calibration error</source>
        <translation>Erreur de calibration</translation>
    </message>
    <message>
        <source>Relies on</source>
        <translation>S’appuie sur</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Errors in the group</source>
        <translation>Erreurs dans le groupe</translation>
    </message>
    <message>
        <source>Errors in the others</source>
        <translation>Erreurs ailleurs</translation>
    </message>
    <message>
        <source>Gap in points</source>
        <translation>Écart en points</translation>
    </message>
    <message>
        <source>Significant</source>
        <translation>Significatif</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Retouche</translation>
    </message>
    <message>
        <source>Predictions changed</source>
        <translation>Prédictions changées</translation>
    </message>
    <message>
        <source>By the control</source>
        <translation>Par le témoin</translation>
    </message>
    <message>
        <source>Probability, in points</source>
        <translation>Probabilité, en points</translation>
    </message>
    <message>
        <source>typical of %1</source>
        <translation>typique de %1</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Sous-groupe</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Raison</translation>
    </message>
    <message>
        <source>Label ↓, predicted →</source>
        <translation>Étiquette ↓, prédiction →</translation>
    </message>
    <message>
        <source>Positive predictive value</source>
        <translation>Valeur prédictive positive</translation>
    </message>
    <message>
        <source>all</source>
        <translation>tous</translation>
    </message>
    <message>
        <source>Accuracy: %1. Images: %2 (%3).</source>
        <translation>Exactitude&#xa0;: %1. Images&#xa0;: %2 (%3).</translation>
    </message>
    <message>
        <source>They are a random sample of %1.</source>
        <translation>C’est un échantillon aléatoire parmi %1.</translation>
    </message>
    <message>
        <source>A model makes few errors on its own training images, so any of those among them shrink the error gaps.</source>
        <translation>Un modèle se trompe peu sur ses propres images d’entraînement&#xa0;: s’il y en a parmi elles, les écarts d’erreur diminuent.</translation>
    </message>
    <message>
        <source>Unmatched rows: %1.</source>
        <translation>Lignes non appariées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The model misclassifies %1 of the “%2” images in the group “%3”, and %4 of the others.</source>
        <translation>Le modèle classe mal %1 des images «&#xa0;%2&#xa0;» du groupe «&#xa0;%3&#xa0;», et %4 des autres.</translation>
    </message>
    <message>
        <source>It matches %1.</source>
        <translation>Elle correspond à&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Imitating another group&apos;s colour, texture or fixed marks changes %1 of its predictions, and a control edit %2.</source>
        <translation>Imiter la couleur, la texture ou les marques fixes d’un autre groupe change %1 de ses prédictions, et une retouche témoin %2.</translation>
    </message>
    <message>
        <source>Editing it changes %1 of the predictions, and a control edit %2.</source>
        <translation>Sa retouche change %1 des prédictions, et une retouche témoin %2.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 %2 (control %3)</source>
        <translation>%1 %2 (témoin %3)</translation>
    </message>
    <message>
        <source>Standard edits that change its predictions: %1.</source>
        <translation>Retouches standard qui changent ses prédictions&#xa0;: %1.</translation>
    </message>
    <message>
        <source>With the masked object hidden, its accuracy goes from %1 to %2. What remains comes from the background or the object&apos;s outline.</source>
        <translation>Quand l’objet du masque est caché, son exactitude passe de %1 à %2. Ce qui reste vient du fond ou du contour de l’objet.</translation>
    </message>
    <message>
        <source>%1 classifier</source>
        <translation>Classifieur «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Recadrage</translation>
    </message>
    <message>
        <source>Masked border</source>
        <translation>Bordure masquée</translation>
    </message>
    <message>
        <source>Greyscale</source>
        <translation>Niveaux de gris</translation>
    </message>
    <message>
        <source>Stain shift</source>
        <translation>Coloration modifiée</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>Flou</translation>
    </message>
    <message>
        <source>JPEG compression</source>
        <translation>Compression JPEG</translation>
    </message>
    <message>
        <source>Object only</source>
        <translation>Objet seul</translation>
    </message>
    <message>
        <source>Background only</source>
        <translation>Fond seul</translation>
    </message>
    <message>
        <source>test set</source>
        <translation>jeu de test</translation>
    </message>
    <message>
        <source>held-out set</source>
        <translation>images réservées</translation>
    </message>
    <message>
        <source>all splits</source>
        <translation>tous les jeux</translation>
    </message>
    <message>
        <source>Relies on %1</source>
        <translation>S’appuie sur&#xa0;: %1</translation>
    </message>
    <message>
        <source>No reliance on a known shortcut found</source>
        <translation>Aucune dépendance à un raccourci connu n’a été trouvée</translation>
    </message>
    <message>
        <source>Too few images to test for reliance</source>
        <translation>Trop peu d’images pour tester une dépendance</translation>
    </message>
    <message>
        <source>The classes look permuted</source>
        <translation>Les classes semblent permutées</translation>
    </message>
    <message>
        <source>Accuracy is near chance</source>
        <translation>L’exactitude est proche du hasard</translation>
    </message>
    <message>
        <source>The classes look permuted: balanced accuracy is %1, but would be %2 with %3.</source>
        <translation>Les classes semblent permutées&#xa0;: l’exactitude équilibrée est de %1, mais serait de %2 avec %3.</translation>
    </message>
    <message>
        <source>Check the order of the classes (--classes).</source>
        <translation>Vérifiez l’ordre des classes (--classes).</translation>
    </message>
    <message>
        <source>Balanced accuracy is %1, not clearly above chance (%2).</source>
        <translation>L’exactitude équilibrée est de %1, sans dépasser nettement le hasard (%2).</translation>
    </message>
    <message>
        <source>Check the preprocessing and the classes before you trust a finding.</source>
        <translation>Vérifiez le prétraitement et les classes avant de vous fier à un résultat.</translation>
    </message>
    <message>
        <source>Reliance on a shortcut can cause this too.</source>
        <translation>La dépendance à un raccourci peut aussi en être la cause.</translation>
    </message>
    <message>
        <source>It also responds to %1.</source>
        <translation>Il réagit aussi à&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Its errors also follow %1, but not once %2 is held constant.</source>
        <translation>Ses erreurs suivent aussi&#xa0;: %1. Cela cesse si l’on tient constant&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Its errors follow no known shortcut or column. Groups of fewer than %1 images of a class were not compared.</source>
        <translation>Ses erreurs ne suivent aucun raccourci connu ni aucune colonne. Les groupes de moins de %1 images d’une classe n’ont pas été comparés.</translation>
    </message>
    <message>
        <source>Failing slices that no known shortcut explains: %1.</source>
        <translation>Sous-groupes en échec qu’aucun raccourci connu n’explique&#xa0;: %1.</translation>
    </message>
    <message>
        <source>“%1” counts as positive, which is a guess from the class names.</source>
        <translation>«&#xa0;%1&#xa0;» compte comme positif, ce qui est deviné d’après les noms des classes.</translation>
    </message>
    <message>
        <source>Images unlike the training set: %1. The column out_of_distribution marks them; do not trust their predictions.</source>
        <translation>Images différentes du jeu d’entraînement&#xa0;: %1. La colonne out_of_distribution les signale&#xa0;; ne vous fiez pas à leurs prédictions.</translation>
    </message>
    <message>
        <source>%1 of “%2” images</source>
        <translation>%1 des images «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>at most %1 of any other class</source>
        <translation>au plus %1 de toute autre classe</translation>
    </message>
    <message>
        <source>It is in %1.</source>
        <translation>Il est présent dans %1.</translation>
    </message>
    <message>
        <source>It supplies %1.</source>
        <translation>Elle fournit %1.</translation>
    </message>
    <message>
        <source>may be a true sign</source>
        <translation>peut-être un vrai signe</translation>
    </message>
    <message>
        <source>no clear link</source>
        <translation>pas de lien net</translation>
    </message>
    <message>
        <source>possible shortcut</source>
        <translation>raccourci possible</translation>
    </message>
    <message>
        <source>strong shortcut</source>
        <translation>raccourci fort</translation>
    </message>
    <message>
        <source>BiasLens cannot know whether this is a true sign. Look at its outlined examples: rulers, text, markers and devices are not.</source>
        <translation>BiasLens ne peut pas savoir s’il s’agit d’un vrai signe. Regardez les exemples entourés&#xa0;: règles, texte, marqueurs et dispositifs n’en sont pas.</translation>
    </message>
    <message>
        <source>BiasLens cannot know whether this is a true sign. Look at its outlined examples: the surroundings of a subject seldom are.</source>
        <translation>BiasLens ne peut pas savoir s’il s’agit d’un vrai signe. Regardez les exemples entourés&#xa0;: l’entourage d’un sujet en est rarement un.</translation>
    </message>
    <message>
        <source>These images form a cluster of their own. Check whether they come from another hospital, device or group of patients.</source>
        <translation>Ces images forment un groupe à part. Vérifiez si elles proviennent d’un autre hôpital, appareil ou groupe de patients.</translation>
    </message>
    <message>
        <source>Objects such as rulers or text, and sources such as hospitals, were not looked for: that takes a run with the pretrained backbone.</source>
        <translation>Les objets tels que règles ou texte, et les sources telles que les hôpitaux, n’ont pas été recherchés&#xa0;: il faut pour cela un entraînement avec le backbone pré-entraîné.</translation>
    </message>
    <message>
        <source>Objects and sources were not looked for, since the images are small.</source>
        <translation>Les objets et les sources n’ont pas été recherchés, car les images sont petites.</translation>
    </message>
    <message>
        <source>Objects and sources, and the images that go against them, were looked for in a sample of %1 of the %2 images.</source>
        <translation>Les objets, les sources et les images qui les contredisent ont été recherchés dans un échantillon de %1 des %2 images.</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Concept</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Identifiant</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Présence</translation>
    </message>
    <message>
        <source>“%1” images with %2</source>
        <translation>images «&#xa0;%1&#xa0;» avec %2</translation>
    </message>
    <message>
        <source>“%1” images without %2</source>
        <translation>images «&#xa0;%1&#xa0;» sans %2</translation>
    </message>
    <message>
        <source>A test on data from elsewhere is still the best check.</source>
        <translation>Un test sur des données venues d’ailleurs reste la meilleure vérification.</translation>
    </message>
    <message>
        <source>Nor does any object, background or source that resembles a shortcut.</source>
        <translation>Il en va de même de tout objet, arrière-plan ou source qui ressemble à un raccourci.</translation>
    </message>
    <message>
        <source>Computing the backbone&apos;s features</source>
        <translation>Calcul des caractéristiques du backbone</translation>
    </message>
    <message>
        <source>Fitting the classifiers to the backbone&apos;s features</source>
        <translation>Ajustement des classifieurs aux caractéristiques du backbone</translation>
    </message>
    <message>
        <source>It gets %1 of a sample of %2 test images right.</source>
        <translation>Il classe correctement %1 d’un échantillon de %2 images de test.</translation>
    </message>
    <message>
        <source>Object %1</source>
        <translation>Objet %1</translation>
    </message>
    <message>
        <source>Background %1</source>
        <translation>Arrière-plan %1</translation>
    </message>
    <message>
        <source>Source %1</source>
        <translation>Source %1</translation>
    </message>
    <message>
        <source>no shortcut is strong</source>
        <translation>aucun raccourci n’est fort</translation>
    </message>
    <message>
        <source>The debiased classifier was trained against %1. Where rebalancing would not help, what a region&apos;s appearance explains is subtracted from the features.</source>
        <translation>Le classifieur débiaisé a été entraîné contre %1. Là où le rééquilibrage n’aiderait pas, ce qu’explique l’aspect d’une région est soustrait des caractéristiques.</translation>
    </message>
    <message>
        <source>Linear classifiers on the backbone&apos;s features of %1 images joined the networks.</source>
        <translation>Des classifieurs linéaires sur les caractéristiques du backbone de %1 images ont rejoint les réseaux.</translation>
    </message>
    <message>
        <source>The classifiers are linear in the backbone&apos;s features, and were cross-validated on %1 images.</source>
        <translation>Les classifieurs sont linéaires dans les caractéristiques du backbone et ont fait l’objet d’une validation croisée sur %1 images.</translation>
    </message>
    <message>
        <source>The pictures remove %1, or add a real one from another image.</source>
        <translation>Les images retirent %1, ou en ajoutent un exemplaire réel pris dans une autre image.</translation>
    </message>
    <message>
        <source>The pictures replace %1, or put it behind the subject, with texture from another image.</source>
        <translation>Les images remplacent %1, ou le placent derrière le sujet, avec la texture d’une autre image.</translation>
    </message>
    <message>
        <source>Most similar real image</source>
        <translation>Image réelle la plus proche</translation>
    </message>
    <message>
        <source>%1 has no tensor %2.</source>
        <translation>%1 ne contient pas de tenseur %2.</translation>
    </message>
    <message>
        <source>Tensor %1 of %2 has the shape %3, but config.json implies %4.</source>
        <translation>Le tenseur %1 de %2 a la forme %3, mais config.json implique %4.</translation>
    </message>
    <message>
        <source>%1 has more layers than num_hidden_layers (%2) in config.json.</source>
        <translation>%1 a plus de couches que num_hidden_layers (%2) dans config.json.</translation>
    </message>
    <message>
        <source>%1 needs %2 MB of memory, but only %3 MB are available.</source>
        <translation>%1 demande %2 Mo de mémoire, mais seuls %3 Mo sont disponibles.</translation>
    </message>
    <message>
        <source>The backbone %1 is not downloaded. Run “biaslens backbone %1 --fetch”, or name a directory with its config.json and model.safetensors.</source>
        <translation>Le modèle préentraîné %1 n’est pas téléchargé. Lancez « biaslens backbone %1 --fetch », ou indiquez un répertoire contenant ses fichiers config.json et model.safetensors.</translation>
    </message>
    <message>
        <source>The backbone “%1” is neither a directory with config.json and model.safetensors, nor one of: %2.</source>
        <translation>Le modèle préentraîné « %1 » n’est ni un répertoire contenant config.json et model.safetensors, ni l’un de ceux-ci : %2.</translation>
    </message>
    <message>
        <source>%1 does not have the expected SHA-256 (%2). Restore the file, or repair a downloaded backbone with “biaslens backbone --fetch”.</source>
        <translation>%1 n’a pas le SHA-256 attendu (%2). Restaurez le fichier, ou réparez un modèle téléchargé avec « biaslens backbone --fetch ».</translation>
    </message>
    <message>
        <source>%1 is not a JSON object of at most 16 MB.</source>
        <translation>%1 n’est pas un objet JSON de 16 Mo au plus.</translation>
    </message>
    <message>
        <source>an integer</source>
        <translation>un entier</translation>
    </message>
    <message>
        <source>%1 has the %2 “%3”, which is not supported. Supported: %4.</source>
        <translation>%1 a pour %2 la valeur « %3 », qui n’est pas prise en charge. Valeurs prises en charge : %4.</translation>
    </message>
    <message>
        <source>one number or three</source>
        <translation>un nombre ou trois</translation>
    </message>
    <message>
        <source>%1 has no valid value for %2. Expected: %3.</source>
        <translation>%1 n’a pas de valeur valide pour %2. Attendu : %3.</translation>
    </message>
    <message>
        <source>a divisor of hidden_size (%1)</source>
        <translation>un diviseur de hidden_size (%1)</translation>
    </message>
    <message>
        <source>the header length (%1) exceeds %2 bytes</source>
        <translation>la longueur de l’en-tête (%1) dépasse %2 octets</translation>
    </message>
    <message>
        <source>Tensor %1 of %2 has the dtype %3. Only F32, F16 and BF16 are supported.</source>
        <translation>Le tenseur %1 de %2 a le dtype %3. Seuls F32, F16 et BF16 sont pris en charge.</translation>
    </message>
    <message>
        <source>the byte count of tensor %1 does not match its shape and dtype</source>
        <translation>le nombre d’octets du tenseur %1 ne correspond pas à sa forme et à son dtype</translation>
    </message>
    <message>
        <source>tensor %1 contains NaN or infinity</source>
        <translation>le tenseur %1 contient NaN ou l’infini</translation>
    </message>
    <message>
        <source>it is truncated</source>
        <translation>il est tronqué</translation>
    </message>
    <message>
        <source>the header is not a JSON object</source>
        <translation>l’en-tête n’est pas un objet JSON</translation>
    </message>
    <message>
        <source>tensor %1 has an invalid dtype, shape or data_offsets</source>
        <translation>dtype, shape ou data_offsets du tenseur %1 n’est pas valide</translation>
    </message>
    <message>
        <source>the data_offsets of tensor %1 are out of range</source>
        <translation>les data_offsets du tenseur %1 sont hors limites</translation>
    </message>
    <message>
        <source>tensor %1 overlaps another tensor</source>
        <translation>le tenseur %1 chevauche un autre tenseur</translation>
    </message>
    <message>
        <source>%1 is not a valid safetensors file: %2.</source>
        <translation>%1 n’est pas un fichier safetensors valide : %2.</translation>
    </message>
    <message>
        <source>1 − specificity</source>
        <translation>1 − spécificité</translation>
    </message>
    <message>
        <source>Predicted probability</source>
        <translation>Probabilité prédite</translation>
    </message>
    <message>
        <source>Observed fraction</source>
        <translation>Proportion observée</translation>
    </message>
    <message>
        <source>Error gap</source>
        <translation>Écart d’erreur</translation>
    </message>
    <message>
        <source>Flip rate above the control</source>
        <translation>Taux de bascule au-delà du témoin</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Hasard</translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation>Idéal</translation>
    </message>
    <message>
        <source>No audit has the data for the panel “%1”. Audit a model first.</source>
        <translation>Aucun audit n’a les données du panneau «&#xa0;%1&#xa0;». Auditez d’abord un modèle.</translation>
    </message>
    <message>
        <source>The largest difference, within a class, between the error rates with and without each shortcut. Small gaps arise by chance.</source>
        <translation>La plus grande différence, au sein d’une classe, entre les taux d’erreur avec et sans chaque raccourci. De petits écarts sont dus au hasard.</translation>
    </message>
    <message>
        <source>The fraction of the predictions that each edit changes, minus that of its control edit.</source>
        <translation>La proportion de prédictions que change chaque retouche, moins celle de sa retouche témoin.</translation>
    </message>
    <message>
        <source>ROC curves for “%1”.</source>
        <translation>Courbes ROC pour «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The fraction of “%1” among the images in each of ten intervals of predicted probability.</source>
        <translation>La proportion de «&#xa0;%1&#xa0;» parmi les images de chacun de dix intervalles de probabilité prédite.</translation>
    </message>
    <message>
        <source>Testing edited images</source>
        <translation>Test des images retouchées</translation>
    </message>
    <message>
        <source>Comparing images</source>
        <translation>Comparaison des images</translation>
    </message>
    <message>
        <source>not typical of %1</source>
        <translation>non typique de %1</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>groupe %1</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>absent</translation>
    </message>
    <message>
        <source>present</source>
        <translation>présent</translation>
    </message>
    <message>
        <source>low</source>
        <translation>faible</translation>
    </message>
    <message>
        <source>high</source>
        <translation>élevé</translation>
    </message>
    <message>
        <source>%1 has changed since it was audited. Audit it again.</source>
        <translation>%1 a changé depuis son audit. Auditez-le de nouveau.</translation>
    </message>
    <message>
        <source>Slice %1</source>
        <translation>Sous-groupe %1</translation>
    </message>
    <message>
        <source>Misclassified images of each failing slice.</source>
        <translation>Images mal classées de chaque sous-groupe en échec.</translation>
    </message>
    <message>
        <source>Audited models</source>
        <translation>Modèles audités</translation>
    </message>
    <message>
        <source>The split “%1” has no images to audit. Choose another (--split).</source>
        <translation>Le jeu «&#xa0;%1&#xa0;» n’a aucune image à auditer. Choisissez-en un autre (--split).</translation>
    </message>
    <message>
        <source>Running the model (about %1 left)</source>
        <translation>Exécution du modèle (encore environ %1)</translation>
    </message>
    <message>
        <source>A concept&apos;s name may have at most %1 characters, and no comma.</source>
        <translation>Le nom d’un concept compte au plus %1 caractères, sans virgule.</translation>
    </message>
    <message>
        <source>“%1” names another shortcut already. Choose another name.</source>
        <translation>«&#xa0;%1&#xa0;» désigne déjà un autre raccourci. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>“%1” is not a concept, so it cannot be renamed.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un concept et ne peut donc pas être renommé.</translation>
    </message>
    <message>
        <source>%1 is a test image or outside the sample, so a concept cannot be taught on it.</source>
        <translation>%1 est une image de test ou hors de l’échantillon&#xa0;: on ne peut pas y enseigner un concept.</translation>
    </message>
    <message>
        <source>Draw a box around the object in at least one image.</source>
        <translation>Tracez un cadre autour de l’objet dans au moins une image.</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Avec</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>Sans</translation>
    </message>
    <message>
        <source>There is no concept to show.</source>
        <translation>Il n’y a aucun concept à montrer.</translation>
    </message>
    <message>
        <source>Real images with and without each of the leading concepts. Outlines mark where an object or a background was detected.</source>
        <translation>Images réelles avec et sans chacun des principaux concepts. Les contours indiquent où un objet ou un arrière-plan a été détecté.</translation>
    </message>
    <message>
        <source>Only the sample of %1 images on which concepts were measured is exported.</source>
        <translation>Seul l’échantillon de %1 images sur lequel les concepts ont été mesurés est exporté.</translation>
    </message>
    <message>
        <source>Audit: error gaps</source>
        <translation>Audit&#xa0;: écarts d’erreur</translation>
    </message>
    <message>
        <source>Audit: flip rates</source>
        <translation>Audit&#xa0;: taux de bascule</translation>
    </message>
    <message>
        <source>Audit: ROC</source>
        <translation>Audit&#xa0;: ROC</translation>
    </message>
    <message>
        <source>Audit: calibration</source>
        <translation>Audit&#xa0;: calibration</translation>
    </message>
    <message>
        <source>Percentages give the overshoot: removal is complete at 100%, and addition at 200%.</source>
        <translation>Les pourcentages indiquent le dépassement&#xa0;: le retrait est complet à 100%, et l’ajout à 200%.</translation>
    </message>
    <message>
        <source>Its backbone is %1, with the SHA-256 %2.</source>
        <translation>Son backbone est %1, de SHA-256 %2.</translation>
    </message>
    <message>
        <source>BiasLens cannot know whether a cue is a true sign of disease. It looks at colour, brightness, contrast, sharpness, noise, the border, fixed regions and facts of the files and, with a backbone, at objects, backgrounds and sources. A faint or rare shortcut can escape it. Finding none does not show that a model will work elsewhere.</source>
        <translation>BiasLens ne peut pas savoir si un indice est un vrai signe de maladie. Il examine la couleur, la luminosité, le contraste, la netteté, le bruit, le bord, des régions fixes et les propriétés des fichiers et, avec un backbone, les objets, les arrière-plans et les sources. Un raccourci ténu ou rare peut lui échapper. N’en trouver aucun ne prouve pas qu’un modèle fonctionnera ailleurs.</translation>
    </message>
    <message>
        <source>This report names no image files. It prints the values of a column only if they are of a harmless kind or were approved, and only those that five or more patients share. Text that is burnt into a picture without its file saying so is shown with it.</source>
        <translation>Ce rapport ne nomme aucun fichier d’image. Il n’imprime les valeurs d’une colonne que si elles sont d’un type inoffensif ou ont été approuvées, et seulement celles que partagent au moins cinq patients. Un texte incrusté dans une image sans que son fichier le signale est montré avec elle.</translation>
    </message>
    <message>
        <source>No concept predicts the label in the first %1 images. Checking the rest</source>
        <translation>Aucun concept ne prédit l’étiquette dans les %1 premières images. Examen des autres</translation>
    </message>
    <message>
        <source>The first %1 images show %2. Checking the rest</source>
        <translation>Les %1 premières images montrent %2. Examen des autres</translation>
    </message>
    <message>
        <source>Looking for objects and sources</source>
        <translation>Recherche d’objets et de sources</translation>
    </message>
    <message>
        <source>Imported models count on test images only.</source>
        <translation>Les modèles importés ne comptent que sur les images de test.</translation>
    </message>
    <message>
        <source>Test: imported</source>
        <translation>Test&#xa0;: importé</translation>
    </message>
    <message>
        <source>No similar image was found. That takes a search for concepts</source>
        <translation>Aucune image semblable. Il faut pour cela une recherche de concepts</translation>
    </message>
</context>
<context>
    <name>biaslens::AuditImagesTab</name>
    <message>
        <source>Show in Explore</source>
        <translation>Voir dans Explorer</translation>
    </message>
    <message>
        <source>Misclassified images</source>
        <translation>Images mal classées</translation>
    </message>
    <message>
        <source>Misclassified on the side with more errors, with the predicted class: %1</source>
        <translation>Mal classées du côté où il y a le plus d’erreurs, avec la classe prédite&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>biaslens::AuditJobs</name>
    <message>
        <source>Open the labelled images first, then add the model that you want to audit.</source>
        <translation>Ouvrez d’abord les images étiquetées, puis ajoutez le modèle à auditer.</translation>
    </message>
</context>
<context>
    <name>biaslens::AuditMetricsTab</name>
    <message>
        <source>The probability from which an image is positive</source>
        <translation>La probabilité à partir de laquelle une image est positive</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Matrice de confusion</translation>
    </message>
    <message>
        <source>Sensitivity and specificity</source>
        <translation>Sensibilité et spécificité</translation>
    </message>
    <message>
        <source>Positive class</source>
        <translation>Classe positive</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>Grouper par</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Seuil</translation>
    </message>
    <message>
        <source>model&apos;s own</source>
        <translation>celui du modèle</translation>
    </message>
</context>
<context>
    <name>biaslens::AuditStep</name>
    <message>
        <source>Settings…</source>
        <translation>Réglages…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Audit this run&apos;s classifiers</source>
        <translation>Auditer les classifieurs de cet essai</translation>
    </message>
    <message>
        <source>Add a model or predictions…</source>
        <translation>Ajouter un modèle ou des prédictions…</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Does your model use the shortcut?</source>
        <translation>Votre modèle utilise-t-il le raccourci&#xa0;?</translation>
    </message>
    <message>
        <source>Drop an ONNX model here, or a table with a file and a predicted class or scores in each row.</source>
        <translation>Déposez ici un modèle ONNX, ou un tableau dont chaque ligne donne un fichier et une classe prédite ou des scores.</translation>
    </message>
    <message>
        <source>BiasLens compares its errors with and without each shortcut. It also tests a model on edited images.</source>
        <translation>BiasLens compare ses erreurs avec et sans chaque raccourci. Il teste aussi un modèle sur des images retouchées.</translation>
    </message>
    <message>
        <source>Audited models</source>
        <translation>Modèles audités</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Comparaison</translation>
    </message>
    <message>
        <source>Errors by shortcut</source>
        <translation>Erreurs par raccourci</translation>
    </message>
    <message>
        <source>Edited images</source>
        <translation>Images retouchées</translation>
    </message>
    <message>
        <source>Failing slices</source>
        <translation>Sous-groupes en échec</translation>
    </message>
    <message>
        <source>Clinical metrics</source>
        <translation>Mesures cliniques</translation>
    </message>
    <message>
        <source>Unmatched rows</source>
        <translation>Lignes non appariées</translation>
    </message>
    <message>
        <source>Each class&apos;s error rate with and without each shortcut. Intervals are 95% and count patients; significance is corrected for the number of rows.</source>
        <translation>Le taux d’erreur de chaque classe avec et sans chaque raccourci. Les intervalles à 95 % comptent les patients&#xa0;; la significativité est corrigée du nombre de lignes.</translation>
    </message>
    <message>
        <source>Only a model can be tested on edited images, not a table of its predictions.</source>
        <translation>Seul un modèle peut être testé sur des images retouchées, pas un tableau de ses prédictions.</translation>
    </message>
    <message>
        <source>Each edit stands beside a control edit of the same size. The probability is that of the target class or, for a standard edit, of the class first predicted.</source>
        <translation>Chaque retouche est comparée à une retouche témoin de même ampleur. La probabilité est celle de la classe cible ou, pour une retouche standard, de la classe d’abord prédite.</translation>
    </message>
    <message>
        <source>No group of similar images fails significantly more often than the rest of its class.</source>
        <translation>Aucun groupe d’images semblables n’échoue significativement plus souvent que le reste de sa classe.</translation>
    </message>
    <message>
        <source>Groups of similar images that fail more often than the rest of their class, where no known shortcut explains it. Look for what they share.</source>
        <translation>Groupes d’images semblables qui échouent plus souvent que le reste de leur classe, sans qu’un raccourci connu l’explique. Cherchez leur point commun.</translation>
    </message>
    <message>
        <source>These rows of the table were not used.</source>
        <translation>Ces lignes du tableau n’ont pas été utilisées.</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Résultats</translation>
    </message>
</context>
<context>
    <name>biaslens::Banner</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>biaslens::ColumnApprovalTab</name>
    <message>
        <source>Apply and import again</source>
        <translation>Appliquer et réimporter</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>In reports and figures</source>
        <translation>Dans les rapports et les figures</translation>
    </message>
    <message>
        <source>Tick a column to store and print its values. A value that fewer than %1 patients share is never printed.</source>
        <translation>Cochez une colonne pour enregistrer et afficher ses valeurs. Une valeur commune à moins de %1 patients n’est jamais affichée.</translation>
    </message>
    <message>
        <source>values, as you approved</source>
        <translation>valeurs, selon votre accord</translation>
    </message>
    <message>
        <source>values</source>
        <translation>valeurs</translation>
    </message>
    <message>
        <source>pseudonyms</source>
        <translation>pseudonymes</translation>
    </message>
    <message>
        <source>never: it identifies patients and is not stored</source>
        <translation>jamais&#xa0;: elle identifie des patients et n’est pas enregistrée</translation>
    </message>
</context>
<context>
    <name>biaslens::ConceptCard</name>
    <message>
        <source>%1: type a name</source>
        <translation>%1&#xa0;: saisissez un nom</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Biais</translation>
    </message>
    <message>
        <source>Trains again, against this concept and any other that you have called a bias.</source>
        <translation>Entraîne à nouveau, contre ce concept et tout autre que vous avez déclaré comme biais.</translation>
    </message>
    <message>
        <source>Real signal</source>
        <translation>Vrai signal</translation>
    </message>
    <message>
        <source>Trains again, keeps this concept, and looks for the next shortcut.</source>
        <translation>Entraîne à nouveau, conserve ce concept et cherche le raccourci suivant.</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorer</translation>
    </message>
    <message>
        <source>Removes it from these images, or adds it to them, with the slider.</source>
        <translation>Le retire de ces images, ou l’y ajoute, avec le curseur.</translation>
    </message>
    <message>
        <source>With it, outlined</source>
        <translation>Avec, entouré</translation>
    </message>
    <message>
        <source>From this source</source>
        <translation>De cette source</translation>
    </message>
    <message>
        <source>Without it</source>
        <translation>Sans</translation>
    </message>
    <message>
        <source>From elsewhere</source>
        <translation>D’ailleurs</translation>
    </message>
    <message>
        <source>Accuracy alone: %1. Chance is %2.</source>
        <translation>Exactitude à lui seul&#xa0;: %1. Le hasard donne %2.</translation>
    </message>
</context>
<context>
    <name>biaslens::CurvePlot</name>
    <message>
        <source>Epoch</source>
        <translation>Époque</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>hasard</translation>
    </message>
    <message>
        <source>%1, %2, epoch %3: %4</source>
        <translation>%1, %2, époque %3&#xa0;: %4</translation>
    </message>
    <message>
        <source>held out</source>
        <translation>images réservées</translation>
    </message>
    <message>
        <source>training</source>
        <translation>entraînement</translation>
    </message>
</context>
<context>
    <name>biaslens::DataStep</name>
    <message>
        <source>Change columns, labels or test set</source>
        <translation>Modifier colonnes, étiquettes ou jeu de test</translation>
    </message>
    <message>
        <source>Next: train</source>
        <translation>Suite&#xa0;: entraîner</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Effectifs</translation>
    </message>
    <message>
        <source>Choose your images</source>
        <translation>Choisissez vos images</translation>
    </message>
    <message>
        <source>%1 %2 images in %3 classes: %4.</source>
        <translation>%1 images %2, réparties en %3 classes&#xa0;: %4.</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>en niveaux de gris</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>en couleur</translation>
    </message>
    <message>
        <source>They are generated, not real specimens.</source>
        <translation>Elles sont générées&#xa0;; ce ne sont pas de vrais prélèvements.</translation>
    </message>
    <message>
        <source>%1 (synthetic)</source>
        <translation>%1 (synthétique)</translation>
    </message>
    <message>
        <source>Every file was used.</source>
        <translation>Tous les fichiers ont été utilisés.</translation>
    </message>
    <message>
        <source>These were left out.</source>
        <translation>Ces fichiers ont été ignorés.</translation>
    </message>
    <message>
        <source>Duplicates (%1)</source>
        <translation>Doublons (%1)</translation>
    </message>
    <message>
        <source>Skipped files (%1)</source>
        <translation>Fichiers ignorés (%1)</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>No image is a copy of another.</source>
        <translation>Aucune image n’est la copie d’une autre.</translation>
    </message>
    <message>
        <source>The images of a set are copies of each other, perhaps resized or saved again. Sets with different labels or across the split come first.</source>
        <translation>Les images d’un groupe sont des copies les unes des autres, peut-être redimensionnées ou réenregistrées. Les groupes aux étiquettes différentes ou à cheval sur la répartition viennent en premier.</translation>
    </message>
</context>
<context>
    <name>biaslens::ExploreStep</name>
    <message>
        <source>&amp;Pin to the figure</source>
        <translation>Épin&amp;gler à la figure</translation>
    </message>
    <message>
        <source>Save pictures…</source>
        <translation>Enregistrer les rendus…</translation>
    </message>
    <message>
        <source>Also show</source>
        <translation>Afficher aussi</translation>
    </message>
    <message>
        <source>The same change, added to your own image at its full resolution.</source>
        <translation>La même modification, appliquée à votre propre image à pleine résolution.</translation>
    </message>
    <message>
        <source>For comparison: the whole bias latent of another image that has the target’s shortcut.</source>
        <translation>Pour comparaison&#xa0;: tout le vecteur latent de biais d’une autre image qui a le raccourci de la cible.</translation>
    </message>
    <message>
        <source>Where the changed picture differs from the reconstruction.</source>
        <translation>Où le rendu modifié diffère de la reconstruction.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Rendus</translation>
    </message>
    <message>
        <source>Adds every view shown here to the figure, at this overshoot.</source>
        <translation>Ajoute à la figure toutes les vues affichées ici, avec ce dépassement.</translation>
    </message>
    <message>
        <source>The framed image looks like</source>
        <translation>L’image encadrée évoque</translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to pan.</source>
        <translation>Molette pour zoomer, glisser pour déplacer.</translation>
    </message>
    <message>
        <source>No image passes this filter. Choose another on the left.</source>
        <translation>Aucune image ne correspond à ce filtre. Choisissez-en un autre à gauche.</translation>
    </message>
    <message>
        <source>Pick one or several images on the left.</source>
        <translation>Choisissez une ou plusieurs images à gauche.</translation>
    </message>
    <message>
        <source>A figure holds at most %1 views. Pick fewer, or remove some in the Figure step.</source>
        <translation>Une figure contient au plus %1 vues. Choisissez-en moins, ou retirez-en à l’étape Figure.</translation>
    </message>
    <message>
        <source>Choose a Folder for the Pictures</source>
        <translation>Choisir un dossier pour les rendus</translation>
    </message>
    <message>
        <source>The pictures are in %1.</source>
        <translation>Les rendus sont dans %1.</translation>
    </message>
    <message>
        <source>Next: findings (%1 pinned)</source>
        <translation>Suite&#xa0;: résultats (%1 épingl.)</translation>
    </message>
    <message>
        <source>For comparison: the most similar real image that has the target’s shortcut.</source>
        <translation>À titre de comparaison&#xa0;: l’image réelle la plus proche qui a le raccourci de la cible.</translation>
    </message>
</context>
<context>
    <name>biaslens::ExportableTable</name>
    <message>
        <source>Export as CSV…</source>
        <translation>Exporter en CSV…</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>Tableau CSV (*.csv)</translation>
    </message>
    <message>
        <source>Empty table</source>
        <translation>Tableau vide</translation>
    </message>
</context>
<context>
    <name>biaslens::FigureForm</name>
    <message>
        <source>Images drawn at random</source>
        <translation>Images tirées au hasard</translation>
    </message>
    <message>
        <source>Pinned views</source>
        <translation>Vues épinglées</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Panneaux</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Rendus</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Textes</translation>
    </message>
    <message>
        <source>Type to reword; clear to restore</source>
        <translation>Reformulez, ou videz pour rétablir</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Overshoot</source>
        <translation>Dépassement</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Debiased, or shortcut moved</source>
        <translation>Débiaisé, ou raccourci déplacé</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>Taille libre</translation>
    </message>
    <message>
        <source>Nature, two columns</source>
        <translation>Nature, deux colonnes</translation>
    </message>
    <message>
        <source>Nature, one column</source>
        <translation>Nature, une colonne</translation>
    </message>
    <message>
        <source>PLOS</source>
        <translation>PLOS</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Diapositives</translation>
    </message>
    <message>
        <source>Made for</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Groups by</source>
        <translation>Grouper par</translation>
    </message>
    <message>
        <source>Pinned views (pin some in Explore)</source>
        <translation>Vues épinglées (via Explorer)</translation>
    </message>
    <message>
        <source>Pinned views (%1)</source>
        <translation>Vues épinglées (%1)</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Étiquette</translation>
    </message>
</context>
<context>
    <name>biaslens::FigurePreview</name>
    <message>
        <source>Figure preview</source>
        <translation>Aperçu de la figure</translation>
    </message>
</context>
<context>
    <name>biaslens::FigureStep</name>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>%1 × %2 mm, shown at about its printed size.</source>
        <translation>%1 × %2 mm, affichée à peu près à sa taille d’impression.</translation>
    </message>
    <message>
        <source>%1 × %2 mm, shown smaller.</source>
        <translation>%1 × %2 mm, affichée en réduction.</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>Image PNG (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Document PDF (*.pdf)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>Dessin SVG (*.svg)</translation>
    </message>
    <message>
        <source>TIFF image (*.tif)</source>
        <translation>Image TIFF (*.tif)</translation>
    </message>
    <message>
        <source>Animated sweep (*.gif)</source>
        <translation>Balayage animé (*.gif)</translation>
    </message>
    <message>
        <source>The figure was exported to %1, with a caption draft and its settings beside it.</source>
        <translation>La figure a été exportée vers %1, accompagnée d’une ébauche de légende et de ses réglages.</translation>
    </message>
    <message>
        <source>The figure is on the clipboard.</source>
        <translation>La figure est dans le presse-papiers.</translation>
    </message>
</context>
<context>
    <name>biaslens::FindingsStep</name>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>Indices</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Images against it</source>
        <translation>Images contraires</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>Double-click a run to open it. Balanced accuracy follows each run&apos;s own shortcut, so compare runs on the test set.</source>
        <translation>Double-cliquez sur un essai pour l’ouvrir. L’exactitude équilibrée dépend du raccourci propre à chaque essai&#xa0;: comparez donc les essais sur le jeu de test.</translation>
    </message>
    <message>
        <source>Trains five times more, so that the classifiers are judged on every image, not only the held-out ones.</source>
        <translation>Entraîne cinq fois de plus, pour juger les classifieurs sur toutes les images et pas seulement sur les images réservées.</translation>
    </message>
    <message>
        <source>Next: figure</source>
        <translation>Suite&#xa0;: figure</translation>
    </message>
    <message>
        <source>Choose an Empty Folder</source>
        <translation>Choisir un dossier vide</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>Tableau CSV (*.csv)</translation>
    </message>
    <message>
        <source>&amp;Report…</source>
        <translation>&amp;Rapport…</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Document PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Page web (*.html)</translation>
    </message>
    <message>
        <source>&amp;Classifier as ONNX…</source>
        <translation>&amp;Classifieur en ONNX…</translation>
    </message>
    <message>
        <source>ONNX model (*.onnx)</source>
        <translation>Modèle ONNX (*.onnx)</translation>
    </message>
    <message>
        <source>To train your own model</source>
        <translation>Pour entraîner votre propre modèle</translation>
    </message>
    <message>
        <source>&amp;Weight for each image…</source>
        <translation>&amp;Poids de chaque image…</translation>
    </message>
    <message>
        <source>&amp;Balanced subset…</source>
        <translation>&amp;Sous-ensemble équilibré…</translation>
    </message>
    <message>
        <source>&amp;Perturbed copies…</source>
        <translation>C&amp;opies perturbées…</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1&#xa0;: %2 sur %3</translation>
    </message>
    <message>
        <source>Looking for shortcuts…</source>
        <translation>Recherche de raccourcis…</translation>
    </message>
    <message>
        <source>Cross-validate (about %1)</source>
        <translation>Validation croisée (env. %1)</translation>
    </message>
    <message>
        <source>&amp;Shortcut scores…</source>
        <translation>&amp;Scores des raccourcis…</translation>
    </message>
    <message>
        <source>Concepts</source>
        <translation>Concepts</translation>
    </message>
</context>
<context>
    <name>biaslens::HelpPanel</name>
    <message>
        <source>What a shortcut is</source>
        <translation>Qu’est-ce qu’un raccourci&#xa0;?</translation>
    </message>
    <message>
        <source>A model learns whatever tells your classes apart most easily. If the tumour slides came from one laboratory and the normal ones from another, the easiest thing is the stain, not the tumour. That is a **shortcut**: a confounder that can be seen in the image.</source>
        <translation>Un modèle apprend ce qui distingue le plus facilement vos classes. Si les lames tumorales viennent d’un laboratoire et les lames normales d’un autre, le plus facile est la coloration, pas la tumeur. C’est un **raccourci**&#xa0;: un facteur de confusion visible dans l’image.</translation>
    </message>
    <message>
        <source>Such a model scores well on your own images, which share the shortcut, and fails at the next hospital. Typical shortcuts are stain and lighting, a scanner&apos;s sharpness or noise, side markers, rulers and dark frames.</source>
        <translation>Un tel modèle obtient de bons résultats sur vos propres images, qui partagent le raccourci, et échoue dans un autre hôpital. Les raccourcis typiques sont la coloration et l’éclairage, la netteté ou le bruit d’un scanner, les marqueurs de côté, les réglettes et les cadres sombres.</translation>
    </message>
    <message>
        <source>Images that **go against** the shortcut, such as a tumour in the normal slides&apos; stain, show whether a model has learned the disease. They are the most valuable images that you have.</source>
        <translation>Les images qui **contredisent** le raccourci (ou images contraires), comme une tumeur ayant la coloration des lames normales, montrent si un modèle a appris la maladie. Ce sont vos images les plus précieuses.</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Vos données</translation>
    </message>
    <message>
        <source>Drop a folder with one folder per class, or a table of file names and labels. Check the counts, the duplicates and the skipped files before you train.</source>
        <translation>Déposez un dossier avec un sous-dossier par classe, ou un tableau de noms de fichiers et d’étiquettes. Vérifiez les effectifs, les doublons et les fichiers ignorés avant d’entraîner.</translation>
    </message>
    <message>
        <source>A patient column keeps each patient&apos;s images on one side of the split. Columns such as site or scanner let BiasLens say where a shortcut comes from.</source>
        <translation>Une colonne patient maintient les images de chaque patient du même côté de la répartition. Des colonnes telles que le site ou le scanner permettent à BiasLens de dire d’où vient un raccourci.</translation>
    </message>
    <message>
        <source>**A project contains copies of your images**, with their file names, labels and columns. Share it only as you would share those. BiasLens itself sends nothing anywhere.</source>
        <translation>**Un projet contient des copies de vos images**, avec leurs noms de fichiers, leurs étiquettes et leurs colonnes. Ne le partagez que comme vous partageriez ces données. BiasLens lui-même n’envoie rien nulle part.</translation>
    </message>
    <message>
        <source>Reading the training</source>
        <translation>Lire l’entraînement</translation>
    </message>
    <message>
        <source>Two classifiers are trained. The **ordinary** one may use anything. The **debiased** one is kept from using the shortcut.</source>
        <translation>Deux classifieurs sont entraînés. Le classifieur **ordinaire** peut tout utiliser. Le classifieur **débiaisé** est empêché d’utiliser le raccourci.</translation>
    </message>
    <message>
        <source>Held-out images are set aside to judge them. They share the shortcut, so plain accuracy flatters the ordinary one. **Balanced accuracy** gives the images that go against the shortcut equal weight: judge by that.</source>
        <translation>Des images réservées sont mises de côté pour les juger. Comme elles partagent le raccourci, l’exactitude brute avantage le classifieur ordinaire. L’**exactitude équilibrée** donne le même poids aux images qui contredisent le raccourci&#xa0;: fiez-vous à celle-ci.</translation>
    </message>
    <message>
        <source>A run that was stopped or cut off can be resumed, and then ends as if nothing had happened.</source>
        <translation>Un essai arrêté ou interrompu peut être repris&#xa0;; il se termine alors comme si de rien n’était.</translation>
    </message>
    <message>
        <source>Reading the pictures</source>
        <translation>Lire les rendus</translation>
    </message>
    <message>
        <source>The slider changes only the shortcut in your image, towards that of the target class. At **0%** nothing is changed. At **100%** the shortcut is neutral. At **200%** the image has the target&apos;s typical shortcut, and beyond that it is exaggerated.</source>
        <translation>Le curseur ne modifie que le raccourci dans votre image, en le rapprochant de celui de la classe cible. À **0&#xa0;%**, rien ne change. À **100&#xa0;%**, le raccourci est neutre. À **200&#xa0;%**, l’image a le raccourci typique de la cible&#xa0;; au-delà, il est exagéré.</translation>
    </message>
    <message>
        <source>Ask what changes, and whether you would base a diagnosis on it. If it is the stain or a marker, a model can be misled. If it is a true sign, such as the pigment of a naevus, it is no bias.</source>
        <translation>Demandez-vous ce qui change, et si vous fonderiez un diagnostic là-dessus. Si c’est la coloration ou un marqueur, un modèle peut être induit en erreur. Si c’est un vrai signe, comme le pigment d’un nævus, ce n’est pas un biais.</translation>
    </message>
    <message>
        <source>The bars show each classifier&apos;s opinion before and after. One that changes its mind as you drag relies on the shortcut.</source>
        <translation>Les barres montrent l’avis de chaque classifieur avant et après. Celui qui change d’avis quand vous déplacez le curseur s’appuie sur le raccourci.</translation>
    </message>
    <message>
        <source>Reading the verdict</source>
        <translation>Lire le verdict</translation>
    </message>
    <message>
        <source>**Strong** means that a simple cue alone gives most labels away. **Possible** means that it helps, and deserves a look. **None** means only that none of the cues that were looked for does.</source>
        <translation>**Fort** signifie qu’un indice simple trahit à lui seul la plupart des étiquettes. **Possible** signifie qu’il y contribue et mérite un examen. **Aucun** signifie seulement qu’aucun des indices recherchés ne le fait.</translation>
    </message>
    <message>
        <source>Figures in brackets are 95% confidence intervals, which count patients and not images.</source>
        <translation>Les chiffres entre parenthèses sont des intervalles de confiance à 95&#xa0;%, qui comptent les patients et non les images.</translation>
    </message>
    <message>
        <source>You have the last word. Call a cue a bias to train against it, or real signal to keep it and look for the next.</source>
        <translation>Vous avez le dernier mot. Déclarez un indice comme biais pour entraîner contre lui, ou comme vrai signal pour le conserver et chercher le suivant.</translation>
    </message>
    <message>
        <source>Making a figure</source>
        <translation>Créer une figure</translation>
    </message>
    <message>
        <source>Pin views in Explore, or let images be drawn at random. A random draw is more convincing, and the caption draft says which you did.</source>
        <translation>Épinglez des vues dans Explorer, ou laissez tirer des images au hasard. Un tirage au hasard est plus convaincant, et l’ébauche de légende précise votre choix.</translation>
    </message>
    <message>
        <source>Choose the journal under Page. PDF and SVG keep text editable. Always tell your readers which pictures are generated.</source>
        <translation>Choisissez la revue sous Page. En PDF et en SVG, le texte reste modifiable. Indiquez toujours à vos lecteurs quelles images sont générées.</translation>
    </message>
    <message>
        <source>When not to trust it</source>
        <translation>Quand ne pas s’y fier</translation>
    </message>
    <message>
        <source>BiasLens cannot tell a bias from a true sign of disease. That takes your knowledge.</source>
        <translation>BiasLens ne sait pas distinguer un biais d’un vrai signe de maladie. Il y faut vos connaissances.</translation>
    </message>
    <message>
        <source>With few patients, or few images that go against the shortcut, the figures are uncertain and the pictures may mix in real differences. Without a patient column, accuracy may be too high.</source>
        <translation>Avec peu de patients, ou peu d’images qui contredisent le raccourci, les chiffres sont incertains et les rendus peuvent y mêler de vraies différences. Sans colonne patient, l’exactitude peut être surestimée.</translation>
    </message>
    <message>
        <source>Generated pictures show no real patient, and the classifiers are small. Use neither for diagnosis.</source>
        <translation>Les rendus générés ne montrent aucun patient réel, et les classifieurs sont petits. N’utilisez ni les uns ni les autres pour un diagnostic.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Clavier</translation>
    </message>
    <message>
        <source>Among images, the arrow keys move and **Shift** extends the selection. On the slider they change the overshoot. Among pictures, **+** and **−** zoom.</source>
        <translation>Parmi les images, les flèches déplacent la sélection et **Maj** l’étend. Sur le curseur, elles modifient le dépassement. Parmi les rendus, **+** et **−** règlent le zoom.</translation>
    </message>
    <message>
        <source>In the Figure step, **Alt** with an arrow key reorders, **Ctrl+Z** undoes, and **Ctrl+E** exports.</source>
        <translation>À l’étape Figure, **Alt** avec une flèche réordonne, **Ctrl+Z** annule et **Ctrl+E** exporte.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Rubrique</translation>
    </message>
    <message>
        <source>BiasLens is a research tool, not a medical device.</source>
        <translation>BiasLens est un outil de recherche, pas un dispositif médical.</translation>
    </message>
    <message>
        <source>**These data cannot answer** means that there are too few patients, or too few who go against the shortcut. The text then says which images to collect.</source>
        <translation>**Ces données ne permettent pas de répondre** signifie qu’il y a trop peu de patients, ou trop peu qui contredisent le raccourci. Le texte indique alors les images à recueillir.</translation>
    </message>
    <message>
        <source>A **concept** is an object, a background or a source that recurs in your images. Its card shows examples, so that you can name it and judge it.</source>
        <translation>Un **concept** est un objet, un arrière-plan ou une source qui revient dans vos images. Sa fiche montre des exemples, pour que vous puissiez le nommer et le juger.</translation>
    </message>
    <message>
        <source>Auditing your model</source>
        <translation>Auditer votre modèle</translation>
    </message>
    <message>
        <source>Drop an ONNX model or a table of its predictions. Use images that it was not trained on: it makes few errors on the others.</source>
        <translation>Déposez un modèle ONNX ou un tableau de ses prédictions. Utilisez des images sur lesquelles il n’a pas été entraîné&#xa0;: il se trompe peu sur les autres.</translation>
    </message>
    <message>
        <source>The **error gap** is how much more often a class is misclassified with a shortcut than without it. The **flip rate** is how often an edit changes the prediction. Any edit does some damage, so compare it with the **control**.</source>
        <translation>L’**écart d’erreur** indique combien une classe est plus souvent mal classée avec un raccourci que sans. Le **taux de bascule** indique à quelle fréquence une retouche change la prédiction. Toute retouche abîme un peu l’image&#xa0;: comparez donc au **témoin**.</translation>
    </message>
    <message>
        <source>If accuracy is near chance, check the pixel values and the order of the classes under Settings. Finding no reliance does not show that a model is safe.</source>
        <translation>Si l’exactitude est proche du hasard, vérifiez dans Réglages les valeurs des pixels et l’ordre des classes. Ne trouver aucune dépendance ne prouve pas qu’un modèle est sûr.</translation>
    </message>
    <message>
        <source>It can miss a faint, tiny or rare object, and without the backbone it looks for none. If you know of one, teach it.</source>
        <translation>Un objet ténu, minuscule ou rare peut lui échapper, et sans le backbone il n’en cherche aucun. Si vous en connaissez un, enseignez-le.</translation>
    </message>
    <message>
        <source>**Ctrl+1** to **Ctrl+7** go to the steps, and **Tab** moves between controls. **F1** opens this help, and **Esc** closes it.</source>
        <translation>**Ctrl+1** à **Ctrl+7** mènent aux étapes, et **Tab** passe d’une commande à l’autre. **F1** ouvre cette aide et **Échap** la ferme.</translation>
    </message>
</context>
<context>
    <name>biaslens::ImagePicker</name>
    <message>
        <source>Both classifiers get them right</source>
        <translation>Bien classées par les deux</translation>
    </message>
    <message>
        <source>They follow the shortcut</source>
        <translation>Conformes au raccourci</translation>
    </message>
    <message>
        <source>They go against the shortcut</source>
        <translation>Contraires au raccourci</translation>
    </message>
    <message>
        <source>All images</source>
        <translation>Toutes les images</translation>
    </message>
    <message>
        <source>An image follows the shortcut (it is bias-aligned) if the shortcut alone gives its label. Otherwise it goes against it (it is bias-conflicting).</source>
        <translation>Une image est conforme au raccourci (bias-aligned) si celui-ci suffit à donner son étiquette. Sinon, elle lui est contraire (bias-conflicting).</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Sent from Findings</source>
        <translation>Envoyées depuis Résultats</translation>
    </message>
    <message>
        <source>Kind of image</source>
        <translation>Type d’image</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Toutes les classes</translation>
    </message>
    <message>
        <source>Only the first %1 picked are drawn.</source>
        <translation>Seules les %1 premières choisies sont affichées.</translation>
    </message>
    <message>
        <source>Images: %1. Ctrl+click picks several.</source>
        <translation>Images&#xa0;: %1. Ctrl+clic pour en choisir plusieurs.</translation>
    </message>
</context>
<context>
    <name>biaslens::JobRunner</name>
    <message>
        <source>BiasLens is busy. Wait for the current task, or stop it first.</source>
        <translation>BiasLens est occupé. Attendez la fin de la tâche en cours, ou arrêtez-la d’abord.</translation>
    </message>
</context>
<context>
    <name>biaslens::LabelEditor</name>
    <message>
        <source>Labels</source>
        <translation>Étiquettes</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Effectif</translation>
    </message>
    <message>
        <source>Class (click to rename or merge)</source>
        <translation>Classe (cliquer pour renommer ou fusionner)</translation>
    </message>
    <message>
        <source>(blank)</source>
        <translation>(vide)</translation>
    </message>
</context>
<context>
    <name>biaslens::MainWindow</name>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Données</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entraîner</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorer</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figure</translation>
    </message>
    <message>
        <source>Take me there</source>
        <translation>Y aller</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1&#xa0;: %2 sur %3</translation>
    </message>
    <message>
        <source>This step needs images. Open the demo or your own data first.</source>
        <translation>Cette étape nécessite des images. Ouvrez d’abord la démo ou vos propres données.</translation>
    </message>
    <message>
        <source>The first pictures are on their way.</source>
        <translation>Les premiers rendus arrivent.</translation>
    </message>
    <message>
        <source>This step needs a trained model. Train one first.</source>
        <translation>Cette étape nécessite un modèle entraîné. Entraînez-en un d’abord.</translation>
    </message>
    <message>
        <source>A research tool, not a medical device. Press F1 for help.</source>
        <translation>Un outil de recherche, pas un dispositif médical. F1 pour l’aide.</translation>
    </message>
    <message>
        <source>Saved as you work, with copies of the images, in %1</source>
        <translation>Enregistré en continu, avec des copies des images, dans %1</translation>
    </message>
    <message>
        <source>Choices made here are not saved in %1</source>
        <translation>Les choix faits ici ne sont pas enregistrés dans %1</translation>
    </message>
    <message>
        <source>Training Is Running</source>
        <translation>Entraînement en cours</translation>
    </message>
    <message>
        <source>Stop training and close? The run is kept, and can be resumed.</source>
        <translation>Arrêter l’entraînement et fermer&#xa0;? L’essai est conservé et pourra être repris.</translation>
    </message>
    <message>
        <source>%1, run %2</source>
        <translation>%1, essai %2</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Audit</translation>
    </message>
</context>
<context>
    <name>biaslens::ModelResponsePanel</name>
    <message>
        <source>Response of</source>
        <translation>Réponse de</translation>
    </message>
    <message>
        <source>Occlusion map</source>
        <translation>Carte d’occultation</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>Aucun modèle</translation>
    </message>
    <message>
        <source>Overshoot</source>
        <translation>Dépassement</translation>
    </message>
    <message>
        <source>Hiding the bright regions weakens “%1”</source>
        <translation>Cacher les zones claires affaiblit «&#xa0;%1&#xa0;»</translation>
    </message>
</context>
<context>
    <name>biaslens::OvershootSlider</name>
    <message>
        <source>&amp;Overshoot</source>
        <translation>Dé&amp;passement</translation>
    </message>
    <message>
        <source>Overshoot in percent</source>
        <translation>Dépassement en pourcentage</translation>
    </message>
    <message>
        <source>How far the shortcut is moved towards the target class. The picture is drawn from z + sδ, where δ is the shortest step that carries the bias latent z into that class.</source>
        <translation>Ampleur du déplacement du raccourci vers la classe cible. Le rendu est calculé à partir de z + sδ, où δ est le plus court pas qui amène le vecteur latent de biais z dans cette classe.</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>inchangé</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>neutre</translation>
    </message>
    <message>
        <source>target’s shortcut</source>
        <translation>raccourci cible</translation>
    </message>
    <message>
        <source>exaggerated</source>
        <translation>exagéré</translation>
    </message>
</context>
<context>
    <name>biaslens::PathField</name>
    <message>
        <source>Folder…</source>
        <translation>Dossier…</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>Choisir un dossier</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Fichier…</translation>
    </message>
</context>
<context>
    <name>biaslens::PatternForm</name>
    <message>
        <source>Use as patients</source>
        <translation>Utiliser comme patients</translation>
    </message>
    <message>
        <source>Label pattern</source>
        <translation>Motif d’étiquette</translation>
    </message>
    <message>
        <source>Patient pattern</source>
        <translation>Motif de patient</translation>
    </message>
    <message>
        <source>Optional, such as %1</source>
        <translation>Facultatif, par exemple %1</translation>
    </message>
    <message>
        <source>A template such as %1, in which * is any text, or a regular expression with a capture group. The list below shows the result.</source>
        <translation>Un modèle tel que %1, où * désigne un texte quelconque, ou une expression régulière avec un groupe de capture. La liste ci-dessous montre le résultat.</translation>
    </message>
</context>
<context>
    <name>biaslens::PictureGrid</name>
    <message>
        <source>generated</source>
        <translation>généré</translation>
    </message>
    <message>
        <source>gen.</source>
        <translation>gén.</translation>
    </message>
</context>
<context>
    <name>biaslens::ProbabilityBars</name>
    <message>
        <source>Probabilities</source>
        <translation>Probabilités</translation>
    </message>
    <message>
        <source>The shortcut classifier reads the bias latent, which the slider moves. The other classifiers look at the original with the change added.</source>
        <translation>Le classifieur «&#xa0;Raccourci&#xa0;» lit le vecteur latent de biais, que le curseur déplace. Les autres classifieurs examinent l’original auquel la modification est appliquée.</translation>
    </message>
    <message>
        <source>original</source>
        <translation>original</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>modifié</translation>
    </message>
    <message>
        <source>%1 classifier</source>
        <translation>Classifieur «&#xa0;%1&#xa0;»</translation>
    </message>
</context>
<context>
    <name>biaslens::ReadingForm</name>
    <message>
        <source>Labels from GeoJSON annotations</source>
        <translation>Étiquettes issues des annotations GeoJSON</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Each image has one label</source>
        <translation>Une seule étiquette par image</translation>
    </message>
    <message>
        <source>Of several labels, number </source>
        <translation>Parmi plusieurs étiquettes, la nº </translation>
    </message>
    <message>
        <source>Which label</source>
        <translation>Choix de l’étiquette</translation>
    </message>
    <message>
        <source>Tile slides at</source>
        <translation>Découper les lames à</translation>
    </message>
    <message>
        <source>tile size</source>
        <translation>taille des tuiles</translation>
    </message>
    <message>
        <source>tiles per slide, at most</source>
        <translation>tuiles par lame, au plus</translation>
    </message>
    <message>
        <source>%1: level %L2, width %L3</source>
        <translation>%1 : centre %L2, largeur %L3</translation>
    </message>
    <message>
        <source>Grey values</source>
        <translation>Niveaux de gris</translation>
    </message>
    <message>
        <source>This is also what the classifiers see. A window for each file can hide a difference between scanners, or add one.</source>
        <translation>C’est aussi ce que voient les classifieurs. Un fenêtrage par fichier peut masquer une différence entre appareils, ou en créer une.</translation>
    </message>
    <message>
        <source>Grey values: one range for the whole set</source>
        <translation>Niveaux de gris : une plage pour tout le jeu</translation>
    </message>
    <message>
        <source>Grey values: each file&apos;s own window or range</source>
        <translation>Niveaux de gris : fenêtrage ou plage de chaque fichier</translation>
    </message>
    <message>
        <source>CT brain</source>
        <translation>TDM cerveau</translation>
    </message>
    <message>
        <source>CT soft tissue</source>
        <translation>TDM tissus mous</translation>
    </message>
    <message>
        <source>CT lung</source>
        <translation>TDM poumon</translation>
    </message>
    <message>
        <source>CT bone</source>
        <translation>TDM os</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Canaux</translation>
    </message>
    <message>
        <source>The first three</source>
        <translation>Les trois premiers</translation>
    </message>
    <message>
        <source>Up to three channels, by name or by number from 1, such as 1,3 or DAPI,CD8</source>
        <translation>Jusqu’à trois canaux, par leur nom ou leur numéro à partir de 1, par exemple 1,3 ou DAPI,CD8</translation>
    </message>
</context>
<context>
    <name>biaslens::Session</name>
    <message>
        <source>Opening the project</source>
        <translation>Ouverture du projet</translation>
    </message>
    <message>
        <source>Saving the project</source>
        <translation>Enregistrement du projet</translation>
    </message>
    <message>
        <source>%1 is open in another window. Close that first, or choose another name.</source>
        <translation>%1 est ouvert dans une autre fenêtre. Fermez-la d’abord, ou choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Saved as %1. A project contains copies of the images, so share it only as you would them.</source>
        <translation>Enregistré sous %1. Un projet contient des copies des images&#xa0;: ne le partagez que comme vous les partageriez.</translation>
    </message>
    <message>
        <source>Opening the run</source>
        <translation>Ouverture de l’essai</translation>
    </message>
    <message>
        <source>The images were found in %1.</source>
        <translation>Les images ont été retrouvées dans %1.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export en cours</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Exporté vers %1.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>Run %1 has not finished. If it was cut off, resume it in the Train step.</source>
        <translation>L’essai %1 n’est pas terminé. S’il a été interrompu, reprenez-le à l’étape Entraîner.</translation>
    </message>
    <message>
        <source>The earlier runs stay with the earlier import. Choose them in the Train step.</source>
        <translation>Les essais précédents restent liés à l’import précédent. Choisissez-les à l’étape Entraîner.</translation>
    </message>
    <message>
        <source>This project is read-only. You can explore and export. To train or to keep your pins, use File &gt; Save As.</source>
        <translation>Ce projet est en lecture seule. Vous pouvez explorer et exporter. Pour entraîner ou conserver vos vues épinglées, utilisez Fichier &gt; Enregistrer sous.</translation>
    </message>
    <message>
        <source>This project is open in another window too, so pins and other choices made here are not saved. File &gt; Save As keeps them in a copy.</source>
        <translation>Ce projet est aussi ouvert dans une autre fenêtre&#xa0;: les vues épinglées et les autres choix faits ici ne sont pas enregistrés. Fichier &gt; Enregistrer sous les conserve dans une copie.</translation>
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
        <translation>Méthode</translation>
    </message>
    <message>
        <source>compact takes about a minute. thesis is the published method, and takes hours for photographs without a GPU. vanilla, lff and disent are its baselines, and draw no pictures.</source>
        <translation>compact prend environ une minute. thesis est la méthode publiée&#xa0;; sans GPU, elle prend des heures sur des photographies. vanilla, lff et disent sont ses méthodes de référence et ne produisent pas de rendus.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Réseau</translation>
    </message>
    <message>
        <source>For all but compact: mlp suits small drawings on black, and resnet suits photographs.</source>
        <translation>Pour toutes les méthodes sauf compact&#xa0;: mlp convient aux petits dessins sur fond noir, resnet aux photographies.</translation>
    </message>
    <message>
        <source>Working size</source>
        <translation>Taille de travail</translation>
    </message>
    <message>
        <source>Images are resized to a square of this many pixels, with nothing cropped.</source>
        <translation>Les images sont ramenées à un carré de ce nombre de pixels de côté, sans recadrage.</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Époques</translation>
    </message>
    <message>
        <source>An epoch is one pass over the training images. thesis may stop sooner.</source>
        <translation>Une époque est un passage sur les images d’entraînement. thesis peut s’arrêter plus tôt.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Taux d’apprentissage</translation>
    </message>
    <message>
        <source>Lower it if training diverges.</source>
        <translation>Réduisez-le si l’entraînement diverge.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>On the CPU, the same seed and number of threads give the same run.</source>
        <translation>Sur le CPU, la même graine et le même nombre de threads donnent le même essai.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Périphérique</translation>
    </message>
    <message>
        <source>auto uses an NVIDIA GPU if there is one.</source>
        <translation>auto utilise un GPU NVIDIA s’il y en a un.</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>auto uses one per processor core.</source>
        <translation>auto en utilise un par cœur de processeur.</translation>
    </message>
</context>
<context>
    <name>biaslens::ShortcutChooser</name>
    <message>
        <source>Shortcut</source>
        <translation>Raccourci</translation>
    </message>
    <message>
        <source>Working out how to draw the shortcut</source>
        <translation>Mise au point du rendu du raccourci</translation>
    </message>
    <message>
        <source>Learned by this run</source>
        <translation>Appris par cet essai</translation>
    </message>
</context>
<context>
    <name>biaslens::SourceForm</name>
    <message>
        <source>A folder of class folders, a table of files and labels, or a data set file</source>
        <translation>Un dossier avec un sous-dossier par classe, un tableau de fichiers et d’étiquettes, ou un fichier de jeu de données</translation>
    </message>
    <message>
        <source>Optional. It never steers training</source>
        <translation>Facultatif. Il n’oriente jamais l’entraînement</translation>
    </message>
    <message>
        <source>Where the table is</source>
        <translation>Celui du tableau</translation>
    </message>
    <message>
        <source>Its images become the test set, which shows how a model does at a place it has never seen.</source>
        <translation>Ses images deviennent le jeu de test, qui montre comment un modèle se comporte sur un site qu’il n’a jamais vu.</translation>
    </message>
    <message>
        <source>Training data</source>
        <translation>Données d’entraînement</translation>
    </message>
    <message>
        <source>Test set</source>
        <translation>Jeu de test</translation>
    </message>
    <message>
        <source>Image folder</source>
        <translation>Dossier d’images</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Hold out a site</source>
        <translation>Réserver un site</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Some of the files</source>
        <translation>Quelques fichiers</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Répartition</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importer</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Drop a folder, a table or a data set file here, or choose one above.</source>
        <translation>Déposez ici un dossier, un tableau ou un fichier de jeu de données, ou choisissez-en un ci-dessus.</translation>
    </message>
    <message>
        <source>Looking for images…</source>
        <translation>Recherche des images…</translation>
    </message>
    <message>
        <source>Files found: %1.</source>
        <translation>Fichiers trouvés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>To be skipped: %1, such as %2. %3</source>
        <translation>À ignorer&#xa0;: %1, par exemple %2. %3</translation>
    </message>
    <message>
        <source>(recognise)</source>
        <translation>(détecter)</translation>
    </message>
    <message>
        <source>%1 (recognised)</source>
        <translation>%1 (détecté)</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(aucun)</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>Encodage du texte</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Anomalie</translation>
    </message>
    <message>
        <source>From file names</source>
        <translation>D’après les noms de fichiers</translation>
    </message>
    <message>
        <source>Excel for Windows saves CSV files as windows-1252 in Western Europe and the Americas.</source>
        <translation>Excel pour Windows enregistre les fichiers CSV en windows-1252 en Europe de l’Ouest et dans les Amériques.</translation>
    </message>
    <message>
        <source>The task becomes this finding against all other images.</source>
        <translation>La tâche devient cette anomalie contre toutes les autres images.</translation>
    </message>
    <message>
        <source>file names</source>
        <translation>noms de fichiers</translation>
    </message>
    <message>
        <source>(a class per label)</source>
        <translation>(une classe par étiquette)</translation>
    </message>
    <message>
        <source>(choose)</source>
        <translation>(choisir)</translation>
    </message>
    <message>
        <source>%1 against the rest</source>
        <translation>%1 contre le reste</translation>
    </message>
    <message>
        <source>(a class per combination of findings)</source>
        <translation>(une classe par combinaison d’anomalies)</translation>
    </message>
</context>
<context>
    <name>biaslens::StartStep</name>
    <message>
        <source>Try the demo</source>
        <translation>Essayer la démo</translation>
    </message>
    <message>
        <source>Open a folder of images…</source>
        <translation>Ouvrir un dossier d’images…</translation>
    </message>
    <message>
        <source>Open a label table…</source>
        <translation>Ouvrir un tableau…</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>Ouvrir un projet…</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Projets récents</translation>
    </message>
    <message>
        <source>Would a model learn the disease, or the scanner?</source>
        <translation>Un modèle apprend-il la maladie ou le scanner&#xa0;?</translation>
    </message>
    <message>
        <source>BiasLens finds the shortcut in your labelled images, shows it as a change to those images, and trains a classifier that ignores it. Nothing leaves this computer.</source>
        <translation>BiasLens trouve le raccourci dans vos images étiquetées, le montre en modifiant ces images et entraîne un classifieur qui l’ignore. Rien ne quitte cet ordinateur.</translation>
    </message>
    <message>
        <source>In the demo’s synthetic tiles, tumour is nearly always stained purple. A model that learns the colour looks excellent, and fails on tiles like the last two.</source>
        <translation>Dans les tuiles synthétiques de la démo, la tumeur est presque toujours colorée en violet. Un modèle qui apprend la couleur paraît excellent, mais échoue sur des tuiles comme les deux dernières.</translation>
    </message>
    <message>
        <source>Or drop a folder with one folder per class, or a table of files and labels, here. It may hold photos, DICOM, slides or volumes.</source>
        <translation>Ou déposez ici un dossier avec un sous-dossier par classe, ou un tableau de fichiers et d’étiquettes. Photos, DICOM, lames et volumes sont acceptés.</translation>
    </message>
    <message>
        <source>nevus</source>
        <translation>nævus</translation>
    </message>
    <message>
        <source>melanoma</source>
        <translation>mélanome</translation>
    </message>
    <message>
        <source>In the ruler demo’s synthetic images, melanoma nearly always has a ruler beside it. A model that learns the ruler looks excellent, and fails on images like the last two.</source>
        <translation>Dans les images synthétiques de cette démo, le mélanome est presque toujours accompagné d’une règle. Un modèle qui apprend la règle semble excellent, et échoue sur des images comme les deux dernières.</translation>
    </message>
    <message>
        <source>Try the ruler demo</source>
        <translation>Essayer la démo de la règle</translation>
    </message>
    <message>
        <source>Try the stain demo</source>
        <translation>Essayer la démo de la coloration</translation>
    </message>
</context>
<context>
    <name>biaslens::TargetList</name>
    <message>
        <source>All</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Target classes</source>
        <translation>Classes cibles</translation>
    </message>
    <message>
        <source>Move the shortcut towards</source>
        <translation>Déplacer le raccourci vers</translation>
    </message>
    <message>
        <source>The other class</source>
        <translation>L’autre classe</translation>
    </message>
    <message>
        <source>The next class</source>
        <translation>La classe suivante</translation>
    </message>
</context>
<context>
    <name>biaslens::TeachDialog</name>
    <message>
        <source>Add the concept</source>
        <translation>Ajouter le concept</translation>
    </message>
    <message>
        <source>Teach a Concept</source>
        <translation>Enseigner un concept</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>The image to draw a box on</source>
        <translation>L’image sur laquelle tracer un cadre</translation>
    </message>
    <message>
        <source>Name, such as ruler</source>
        <translation>Nom, par exemple règle</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>1. Pick an image</source>
        <translation>1. Choisissez une image</translation>
    </message>
    <message>
        <source>2. Drag a box around the object</source>
        <translation>2. Tracez un cadre autour de l’objet</translation>
    </message>
    <message>
        <source>3. Is it in these images?</source>
        <translation>3. Est-il dans ces images&#xa0;?</translation>
    </message>
    <message>
        <source>Box the object in two or three images. Similar images appear on the right.</source>
        <translation>Encadrez l’objet dans deux ou trois images. Les images semblables apparaissent à droite.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
</context>
<context>
    <name>biaslens::TrainStep</name>
    <message>
        <source>&amp;Train</source>
        <translation>&amp;Entraîner</translation>
    </message>
    <message>
        <source>&amp;Resume this run</source>
        <translation>&amp;Reprendre cet essai</translation>
    </message>
    <message>
        <source>Next: explore</source>
        <translation>Suite&#xa0;: explorer</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Exactitude</translation>
    </message>
    <message>
        <source>Held-out images, and pictures generated from them</source>
        <translation>Images réservées, et rendus générés à partir d’elles</translation>
    </message>
    <message>
        <source>Run %1: %2, seed %3</source>
        <translation>Essai %1&#xa0;: %2, graine %3</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Continuer</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Skip</source>
        <translation>Pa&amp;sser</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>Arrê&amp;ter</translation>
    </message>
    <message>
        <source>Press Train. The settings are worked out from your images, and you can explore while it runs.</source>
        <translation>Cliquez sur Entraîner. Les réglages sont déduits de vos images, et vous pouvez explorer pendant l’entraînement.</translation>
    </message>
    <message>
        <source>Stopping. The best weights so far are kept.</source>
        <translation>Arrêt en cours. Les meilleurs poids obtenus sont conservés.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>En pause.</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>Exactitude équilibrée</translation>
    </message>
    <message>
        <source>The first pictures appear here once the shortcuts have been detected.</source>
        <translation>Les premières images apparaissent ici une fois les raccourcis détectés.</translation>
    </message>
</context>
<context>
    <name>biaslens::TrainingPlots</name>
    <message>
        <source>Plain accuracy, %</source>
        <translation>Exactitude brute, %</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Perte</translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation>Reconstruction</translation>
    </message>
    <message>
        <source>KL divergence</source>
        <translation>Divergence KL</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Shortcut: colour</source>
        <translation>Raccourci&#xa0;: couleur</translation>
    </message>
    <message>
        <source>Shortcut: patches</source>
        <translation>Raccourci&#xa0;: fragments</translation>
    </message>
    <message>
        <source>Shortcut: place</source>
        <translation>Raccourci&#xa0;: position</translation>
    </message>
    <message>
        <source>Shortcut: texture</source>
        <translation>Raccourci&#xa0;: texture</translation>
    </message>
    <message>
        <source>With dots: held-out images. Thin: training images. Plain accuracy rewards the shortcut; balanced accuracy gives the images that go against it an equal say.</source>
        <translation>Avec points&#xa0;: images réservées. Trait fin&#xa0;: images d’entraînement. L’exactitude brute récompense le raccourci&#xa0;; l’exactitude équilibrée donne le même poids aux images qui le contredisent.</translation>
    </message>
</context>
</TS>
