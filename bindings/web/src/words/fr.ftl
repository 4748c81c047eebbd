# A model-made translation of en.ftl.

## The frame

tabs = Que faire
tab-figure = Figure
tab-positions = Chaque position
tab-handout = Fiches
tab-check = Vérifier
undo = Annuler
redo = Rétablir
open = Ouvrir…
result = Résultat
controls = Réglages
working = En cours…
page = Page
previous = Page précédente
next = Page suivante
remove = Retirer
view = Que montrer
more = Plus

## Saving

save = Enregistrer
saved = Enregistré : { $name }
page-to-play = Page à jouer
format = Format
cancel = Arrêter
copy = Copier
copied = L’image est dans le presse-papiers.
not-copied = La copie a échoué. Enregistrez l’image.
source = Recette et commande
recipe = La recette. Toute option de la commande peut s’écrire ici.
save-recipe = Enregistrer la recette
save-style = Enregistrer le style

## What went wrong. The core's message follows each heading, and may name a control.

error-Input = Cela ne convient pas.
error-Limit = C’est trop grand.
error-Io = Il manque un fichier. Ouvrez-le ou déposez-le ici.
error-Impossible = C’est impossible.
error-GaveUp = La recherche n’a rien trouvé.
error-TooLarge = C’est trop grand pour un navigateur. La commande installée peut le faire.
error-WrongCommand = Cette commande ne s’utilise pas ici.
control = « { $name } »
control-with-value = « { $name } » ({ $value })
place-line = Ligne { $number }, { $key }
place-part = Partie { $number }
cannot-start = Le studio ne peut pas démarrer ici. Ouvrez-le dans une version récente de Chrome, Edge, Firefox ou Safari.
font-needed = Certaines lettres demandent un fichier de police. Le chinois est dans msyh.ttc sous Windows, et presque tout dans Arial Unicode.ttf sur Mac. Les polices sont en général dans :
font-choose = Choisir une police…

## Figures

gallery = Figures de départ
figure-draw = Grille
figure-steps = Étapes
figure-explain-induction = Hérédité
figure-explain-tree = Arbre
figure-explain-recurrence = Décompte
figure-explain-blocks = Blocs
figure-explain-why = Impossible
figure-explain-pieces = Pièces
figure-explain-base-cases = Cas de base
figure-explain-rep-tile = Rep-tuile
figure-lecture-hanoi = Hanoï
figure-lecture-merge-sort = Tri fusion
figure-lecture-permutations = Ordres
figure-lecture-queens = Dames
tools = Effet du pointeur
tool-defect = Déplacer le trou
tool-defects = Autres trous
tool-shape = Forme
tool-tile = Pièce
tool-label = Étiquette
tool-dot = Point
tool-region = Contour
tool-block = Bloc
tool-brace = Accolade
tool-arrow = Flèche
help-defect = Cliquez ou faites glisser pour déplacer le trou.
help-defects = Peignez d’autres trous, ou effacez-les.
help-shape = Enlevez des cases de la grille, ou remettez-les.
help-tile = Désignez trois cases pour fixer une pièce, ou la pièce pour la libérer.
help-point = Cliquez sur une case, puis tapez son texte dans la liste.
help-drag = Glissez d’une case à une autre, ou cliquez sur les deux.
board-keys = La grille. Les flèches déplacent, Entrée désigne.
square = ligne { $row }, colonne { $col }
mark-text = Texte
draw-unsolved = La dessiner non résolue
show-why = Montrer l’argument
panels = Panneaux
all-panels = Ensemble
add-panel = Ajouter un panneau
another = Un autre
rows = Lignes
columns = Colonnes
made-for = Destination
preset-free = Libre
preset-slide = Diapositive
preset-column = Colonne
preset-web = Web
look = Aspect
words = Textes
exact-size = Taille et disposition

## Every position

view-sheet = Tous les pavages
view-works = Lesquelles vont
view-count = Combien
view-batch = Un fichier par position
save-zip = Tout enregistrer en zip

## Handouts

kinds = Pages pour chaque élève
handout-ladder = Des petites aux grandes
handout-ladder-help = Mène à l’idée de la preuve
handout-cutout = Découper et recouvrir
handout-cutout-help = Une grille et ses pièces
handout-pencil = Grilles à tracer
handout-pencil-help = Six par page
handout-unique = Une seule façon
handout-unique-help = Un casse-tête, à trois niveaux
handout-possible = Quelles grilles sont possibles ?
handout-possible-help = Certaines non, et il faut dire pourquoi
handout-trace = Dérouler la récursion
handout-trace-help = Pour un cours : les appels, leur arbre et la récurrence
handout-which = Quelle case peut manquer ?
handout-which-help = Une recherche sur une grille
sheets = Fiches
key = Corrigé
guide = Guide
save-sheets = Enregistrer les fiches
save-key = Enregistrer le corrigé
save-guide = Enregistrer le guide
other-puzzles = D’autres problèmes
names-help = Un nom par ligne, ou collez depuis un tableur
names-file = Choisir ou déposer un CSV ou un classeur…
names-private = Les noms restent dans ce navigateur et ne sont jamais envoyés.
second-column = Puis
has-headings = La première ligne porte les en-têtes
pupils = Élèves lus : { $count }

## Checking

check-paste = Collez la sortie d’un programme
check-valid = Le pavage est correct.
check-faults = Erreurs : { $count }

## Options, by their keys

option-size = Taille
option-mark = Repères
option-lang = Langue
option-caption = Légende de ce panneau
option-by = Chaque étape pose
option-discs = Disques
option-values = Nombres à trier
option-of = Lettres à permuter
option-overview = Seulement l’idée
option-search = Montrer la recherche
option-unsolved = Laisser non résolu
option-shuffle = Un pavage varié
option-puzzle = En faire un casse-tête
option-up-to-symmetry = Omettre les symétriques
option-theme = Thème
option-palette = Couleurs
option-colouring = Colorier selon
option-labels = Sur les pièces
option-axes = Axes
option-grid = Quadrillage
option-chequer = Échiquier
option-quadrants = Coupes de la récursion
option-hatch = Motifs au lieu de couleurs
option-title = Titre
option-captions = Légendes
option-alt = Description pour les lecteurs d’écran
option-math = Mathématiques entre dollars
option-width = Largeur
option-height = Hauteur
option-text-size = Taille du texte
option-cell = Case
option-layout = Disposition
option-columns = Panneaux par rangée
option-one-based = Compter à partir de 1
option-difficulty = Niveaux, distribués tour à tour
option-paper = Papier
option-names = Noms
option-copies = Ou exemplaires sans nom
option-name-column = Colonne des noms
option-level-column = Colonne des niveaux
option-encoding = Encodage
option-list-rows = Lignes des élèves
option-list-sheet = Feuille
option-per-page = Grilles par page
option-duplex = Pour le recto verso

## Their values

word-default = –
word-none = Aucun
word-tile = Une pièce
word-level = Niveau
word-easy = Facile
word-medium = Moyen
word-hard = Difficile
word-light = Clair
word-dark = Sombre
word-auto = Automatique
word-print = Noir et blanc
word-classic = Classique
word-bold = Vif
word-ocean = Océan
word-orchard = Verger
word-pastel = Pastel
word-grey = Gris
word-four = Quatre couleurs
word-three = Trois couleurs
word-corners = Quatre, coins compris
word-orientation = Orientation
word-number = Numéros
word-index = Nombres
word-chess = Comme aux échecs
word-panels = Côte à côte
word-frames = Un à un
