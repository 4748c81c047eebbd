# Boards, their squares and their tilings.
# This French translation is model-made, and no native speaker has checked it.

## A board with no tiling. The reason comes from the catalogues of figures.

no-tiling = ce plateau n’a pas de pavage : { $reason }
no-tiling-change = changez la forme, les cases manquantes ou les pièces données
no-tiling-two-defects = avec cette aire, il doit manquer deux cases : indiquez [defect] deux fois
no-tiling-one-fewer = il faut une case manquante de moins, ou deux de plus
no-tiling-one-more = il faut une case manquante de plus, ou deux de moins
no-tiling-nearest = la case la plus proche qui peut manquer est { $to }
no-tiling-move = un pavage existe s’il manque { $to } au lieu de { $from }
no-tiling-add = il faut une case manquante de plus : ajoutez [defect={ $square }]
no-tiling-unsolved = [unsolved] le dessine tel quel

## Squares, sizes and limits

off-board = { $square } est hors du plateau de { $size }
board-ranges = les lignes vont de { $first } à { $last_row } et les colonnes de { $first } à { $last_col }
count-from-one = pour compter à partir de 1, activez [one-based]
empty-board = un plateau de { $rows }×{ $cols } n’a aucune case
empty-board-hint = indiquez au moins 1, par exemple [size=8]
count-too-wide = on peut compter jusqu’à un petit côté de { $most }, et il est ici de { $width }
count-too-wide-hint = un côté peut être plus long, par exemple [size={ $most }x30]
too-many-positions = ce plateau a plus de positions ({ $count }) que la limite ({ $most })
too-many-squares = { $format } contient au plus { $most } cases, et il y en a ici { $count }
write-a-png = ou enregistrez un PNG, qui en contient bien plus
show-a-part = choisissez un plateau plus petit ; `draw` peut aussi en montrer une partie, avec [window=0,0,64x64]
not-a-length = `{ $text }` n’est pas une longueur
not-a-length-hint = indiquez des pixels, comme 32, ou ajoutez px, mm, cm, in, pt ou texpt, comme 8.5cm

## Defects, windows and ranges

defect-off-board = la case manquante { $name } est hors du plateau { $size }
defect-not-free = la case manquante { $name } est hors de la forme ou sous une pièce
choose-free-square = choisissez une case libre
too-wide-for-chess = le plateau { $size } est trop large pour la notation des échecs
too-wide-for-chess-hint = elle couvre 26 colonnes ; donnez ligne et colonne, comme 2,3
rectangle-at = le rectangle { $rows }×{ $cols } en { $corner }
empty-rectangle = { $name } n’a pas de cases
empty-rectangle-hint = donnez une taille comme 16x16
rectangle-off-board = { $name } dépasse du plateau { $size }
side-too-long = un plateau a au plus { $side } cases de côté
side-too-long-hint = le maximum est [order={ $order }]
not-a-size = `{ $value }` n’est pas une taille de plateau
not-a-size-hint = donnez le côté, comme 8, ou lignes par colonnes, comme 5x9
not-a-square = `{ $value }` n’est pas une case
not-a-square-hint = écrivez 2,3 (ligne et colonne), b8, random ou none
not-a-window = `{ $value }` n’est pas un extrait
not-a-window-hint = donnez la case en haut à gauche et la taille, comme 100,200,16x16
row-off-board = le plateau { $size } n’a pas de ligne { $number }
column-off-board = le plateau { $size } n’a pas de colonne { $number }
letters-for-rows = les colonnes ont des lettres, et les lignes des numéros
not-a-range = `{ $value }` n’est pas un intervalle
not-a-range-hint = donnez ses bornes, comme 0-3
chess-range = les cases vont de a1 à { $last_file }{ $rank }
no-free-corner = une case doit manquer, mais tous les coins sont couverts
no-free-corner-hint = indiquez dans [defect] une case ou none
corner-covered = le coin en haut à gauche est couvert, donc { $square } manque ; [defect] change cela
random-defect = la case tirée au hasard est { $square } (graine { $seed })
no-square-for-defect = aucune case libre ne peut manquer
give-untiled-shape = prenez une forme pas encore pavée
fewer-defects = retirez moins de cases
with-defect-at = s’il manque { $square }
several-boards = une figure montre un plateau, et il y a plusieurs fichiers
several-boards-hint = donnez-en un ; [command:check] en vérifie plusieurs

## Tiles and searches

no-such-tile-name = aucune pièce ne s’appelle `{ $name }`
no-such-tile-name-hint = donnez son numéro ou sa lettre dans le fichier
tile-name-shared = { $count } pièces s’appellent `{ $name }`
tile-name-shared-hint = donnez un numéro, comme { $first } ou { $second }
what-a-tile-is = une pièce couvre trois cases libres d’un bloc 2×2
tile-has-three = une pièce a trois cases
square-twice = la pièce a deux fois la case { $word }
word-too-many = `{ $word }` est de trop ; le texte suit un deux-points
count-memory = le décompte prendrait plus de { $most } Gio de mémoire
count-memory-hint = choisissez un plateau plus court ou plus étroit
too-large-to-store = le plateau { $size } doit tenir en mémoire, et la limite est de { $most } cases
at-most-4096 = prenez au plus 4096×4096
recursion-goes-further = seule la récursion simple va plus loin, comme [order=20] [window=0,0,64x64]
search-gave-up = la recherche a abandonné : la partie difficile est trop grande
search-gave-up-hint = un pavage peut exister ; réduisez le plateau ou posez des pièces
out-of-time = la recherche n’a pas abouti en { $seconds } s
out-of-time-hint = accordez plus de temps, comme [timeout={ $longer }]
needs-recursion = { $what } demande la récursion, et ce pavage n’a pas de niveaux
needs-recursion-hint = prenez une grille carrée entière de côté 2^k, comme [size=8], avec une case manquante, sans pièce fixée et sans [shuffle]

## Shapes and pictures

several-shapes = il y a un plateau et plusieurs formes
several-shapes-hint = donnez-en une ; [command:handout] en alterne plusieurs
shape-trimmed = { $name } a été rogné pour être pavable (cases : { $count })
not-a-shape = `{ $word }` n’est pas une forme intégrée
not-a-shape-hint = il y a { $names } ; ou donnez une image comme cat.png
shape-too-large = une forme a au plus { $most } cases de côté
shape-too-thin = à cette taille, la forme est trop fine pour une pièce
shape-too-thin-hint = augmentez la valeur de [size] ou prenez une forme pleine sans parties fines
picture-blank = rien dans l’image n’est sombre et opaque
picture-blank-hint = prenez une forme sombre sur fond clair ou transparent
not-a-picture = le fichier n’est pas une image PNG, JPEG ou WebP
not-a-picture-hint = enregistrez-le dans un de ces formats
picture-too-large = une image a au plus { $most } pixels, et celle-ci fait { $width }×{ $height }
picture-too-large-hint = réduisez-la ; 1000 pixels de côté suffisent
picture-unreadable = l’image est illisible
picture-unreadable-hint = réenregistrez-la dans un éditeur d’images
