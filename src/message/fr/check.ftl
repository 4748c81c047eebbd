# Reading and judging boards.
# This French translation is model-made, and no native speaker has checked it.

## The verdicts of `check`. `at` is a tile's first square.

verdict-valid = correct : { $board }
verdict-board = plateau de { $size }, pièces : { $tiles }, { $defects }
verdict-defect = il manque la case { $square }
verdict-defects = cases manquantes : { $count }
verdict-of-board = plateau { $number }, à partir de la ligne { $line } : { $verdict }
fault-covers-defect = la pièce { $tile } en { $at } couvre la case manquante { $square }
fault-overlaps = la pièce { $tile } en { $at } chevauche la pièce { $other } en { $square }
fault-leaves-board = la pièce { $tile } en { $at } sort du plateau en { $square }
fault-straight = la pièce { $tile } est droite, de { $at } à { $end }, et non en L
fault-not-an-l = la pièce { $tile } n’est pas un L : elle couvre { $at }, { $second } et { $third }
fault-size = la pièce { $tile } en { $at } a { $count ->
    [one] 1 case
   *[other] { $count } cases
    }, et non 3
fault-gap = { $count ->
    [1] la case { $at } n’est pas couverte
   *[other] { $count } cases, à partir de { $at }, ne sont pas couvertes
    }

## A board that is not the one that was set

set-size = le plateau fait { $size }, et il fallait { $rows }×{ $cols }
set-defect-off = la case demandée n’est pas sur le plateau : { $reason }
set-shape = cases hors de la forme demandée : { $count }
set-too-many = cases manquantes : { $count }, mais en { $size } il en faut { $needed }
found-no-defect = aucune case ne manque
found-defect = il manque { $square }
found-defects = il manque { $squares }
asked-none = il n’en fallait aucune
asked-one = il fallait { $square }
asked-several = il fallait { $squares }
found-and-asked = { $found }, mais { $asked }
count-more = { $count } de plus
mistake-swapped = lignes et colonnes sont inversées
mistake-size = la taille est décalée de un
mistake-order = l’exposant a peut-être été pris pour le côté
mistake-side = le côté a peut-être été pris pour l’exposant
mistake-base-case = seul le cas de base est affiché
mistake-from-one = c’est décalé de un, comme en comptant dès 1
mistake-from-zero = c’est décalé de un, comme en comptant dès 0
mistake-by-one = c’est décalé de un
mistake-corner = elle est dans un coin, comme si la consigne était ignorée
mistake-from-bottom = les lignes sont comptées du bas
mistake-from-right = les colonnes sont comptées de la droite
recursion-cannot = diviser pour régner ne pave pas { $size } : il faut un côté 2^k et une case manquante
not-recursive-tile = diviser pour régner ne pose pas la pièce en { $at }
check-lists-faults = [command:check] liste les fautes et les dessine avec [output=faults.png]
no-board-given = aucun pavage n’a été donné
no-board-given-hint = donnez un fichier à [command:check] ; dans une recette, par board ou board-text

## A text that cannot be read as a board

board-example = écrivez une rangée par ligne, comme `1 1 0 2`, `AAB.` ou `..#.`
own-numbers = donnez à chaque pièce son numéro et 0 à la case manquante, avec des espaces
give-set-size = indiquez dans [size] la valeur demandée
keep-only-board = ne gardez que le plateau, ligne par ligne et avec des espaces
two-readings = le texte peut être { $first } ou { $second }
reading = { $form } dès la ligne { $line } ({ $size }, { $verdict })
reading-no-tiling = pas un pavage
reading-tiling = un pavage
count-boards = { $count } plateaux
form-grid = une grille
form-list = une liste de pièces
form-walls = un dessin de contours
the-blank = le blanc
no-such-symbol = le texte n’a pas de `{ $text }` pour [free]
symbols-include = il contient notamment { $symbols }
only-a-shape = le texte ne montre pas de pièces, seulement une forme en { $free }
all-cells-empty = toutes les cellules sont vides
headings-or-tiles = les trois cases du bord peuvent être des titres ou des pièces
remove-or-give-size = retirez cela ou indiquez dans [size] la valeur demandée
stages = le texte semble montrer plusieurs étapes d’un pavage
keep-last = ne gardez que la dernière, dès la ligne { $line }
json-no-symbols = JSON n’a pas de symboles pour [free]
not-json-board = le texte n’est pas un plateau en JSON
json-form = [command:draw] avec [size=2] et [format=json] montre la forme
json-too-new = le JSON est en version { $version }, et on lit la { $most }
not-a-token = ligne { $line } : `{ $word }` n’est ni un nombre ni un symbole de case
other-directions = la liste numérote les orientations autrement
other-directions-hint = écrivez 1, 2, 3 ou 4 s’il manque le haut gauche, le haut droit, le bas gauche ou le bas droit
list-leaves-squares = la liste laisse des cases manquantes ou non couvertes
too-many-symbols = avec tant de symboles, la case manquante est incertaine
tile-or-uncovered = les cases avec { $mark } peuvent être une pièce ou non couvertes
tile-or-uncovered-hint = numérotez dès 1, ou indiquez { $mark } dans [free] si c’est une case libre
three-zeros = trois zéros peuvent être des cases manquantes ou une pièce 0 non en L
no-words = le texte n’a pas de mots pour étiquettes
one-row-or-column = le texte n’a qu’une ligne ou colonne
one-column = le texte n’a qu’une colonne
no-tiles-in-any-reading = les cases ne forment des pièces dans aucune lecture
labels-are-kinds = les étiquettes sont des types ou couleurs, et ne séparent pas les pièces voisines
side-by-side = le texte a plusieurs plateaux côte à côte
one-below-other = mettez-les l’un sous l’autre
empty-column = une colonne vide fait peut-être partie du plateau
empty-column-hint = retirez-la ou remplissez-la de 0
ruled-edge = seule une rangée du bord est fausse, et c’est peut-être un filet
text-has-several-boards = le texte a plusieurs plateaux, dès les lignes { $first } et { $second }
one-board-a-file = gardez-en un par fichier ; [command:check] en vérifie plusieurs
only-an-answer = le texte n’a pas de plateau, seulement la réponse `{ $answer }`
only-an-answer-hint = [command:draw] avec [size] et [defect] dit s’il existe un pavage
text-empty = le texte est vide
name-the-defects = indiquez dans [defect] chaque case qui doit manquer
too-many-empty-cells = le texte dépasse { $most } cellules vides
too-many-empty-cells-hint = supprimez lignes et colonnes vides, ou mettez . sur les cases libres
read-board-too-large = le plateau dépasse { $most } cases
only-signs = le texte ne montre pas de plateau, juste quelques signes
defects-or-tile = les cases vers { $square } peuvent manquer ou être une pièce jamais posée
ragged-hint = égalisez les lignes ; - marque une case hors de la forme
symbols-run-together = les symboles ne sont pas séparés
one-long-line = une ligne a { $width } cases, et la plupart bien moins
short-line = la ligne { $line } a une longueur de { $found } au lieu de { $usual }
not-text = le fichier est un classeur ou une archive, pas du texte
save-as-csv = enregistrez la feuille en CSV
binary-file = le fichier n’est pas du texte : la ligne { $line } a un caractère de contrôle
give-plain-text = donnez du texte ou du CSV en UTF-8

## How a board was read

took-free-and-defects = { $free } est lu comme libre et { $other } comme manquant ; [free] change cela
took-free = { $mark } est lu comme case libre ; [free] change cela
took-empty-cells = les cellules vides sont lues comme libres ; [free] change cela
took-tile = { $mark } est lu comme une pièce
took-tile-and-defect = { $mark } est lu comme une pièce, et une fois comme la case manquante
took-defect = { $token } est lu comme la case manquante
took-defects = { $mark } est lu comme manquant (cases : { $count }) ; si elles sont libres, indiquez-le dans [free]
skipped-frame = { $sign } au bord a été ignoré
skipped-headings = les titres des lignes ou colonnes ont été ignorés
took-lines = seules les lignes { $first } à { $last } sont lues comme le plateau
skipped-empty-board = le plateau vide qui précède a été ignoré
took-list = chaque ligne est lue comme une pièce, en comptant dès { $first }
took-shape = { $complaint }, donc c’est une forme et non un rectangle
took-blank = { $complaint }, donc un blanc y est lu comme la case manquante

## Grading

set-defect-random = la case demandée ne peut pas être aléatoire
set-defect-random-hint = indiquez-la ou retirez [defect]
set-board-impossible = un plateau { $size } avec autant de cases manquantes ({ $defects }) n’a pas de pavage
set-board-impossible-hint = indiquez dans [size] et [defect] toutes les valeurs demandées
recursion-needs = diviser pour régner demande un côté 2^k et une case manquante
more-faults = { $first } ; autres fautes : { $more }
board-from-line = le plateau dès la ligne { $line }
tiling-has-faults = fautes dans le pavage : { $faults }
boards-have-faults = fautes : { $faults }, dans { $wrong } des { $boards } plateaux
picture-marks-faults = l’image les marque
fault-a-line = chacune a sa ligne
draw-faults = [output=faults.png] montre où
tally = fichiers : { $files } ; justes : { $valid }, faux : { $wrong }, non lus : { $unread }
check-unread-alone = vérifiez seul un fichier non lu pour en voir la cause
check-wrong-alone = vérifiez seul un fichier faux pour voir ses fautes
picture-shows-board = l’image montre le plateau { $number }
picture-of-not-drawn = l’image de { $file } n’est pas dessinée
picture-not-drawn = l’image n’est pas dessinée
too-many-submissions = on vérifie au plus { $most } fichiers à la fois
smaller-folder = donnez moins de fichiers
