# Errors, hints and warnings in French. This translation is model-made, and no native speaker has
# checked it. en.ftl says what must stay as it is.

## A run

cancelled = l’exécution a été annulée
cannot-use = impossible d’utiliser { $file }
or-else = ou bien : { $advice }
both = { $first } et { $second }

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

## A figure that does not fit

too-few-pixels = l’image a moins de pixels que le plateau n’a de cases
too-few-pixels-hint = il faut au moins { $sides }
text-fills-page = le texte ne laisse pas de place au plateau
text-fills-page-hint = augmentez [width] ou [height], ou raccourcissez le texte
text-shrunk = le texte est en { $size }, car la taille habituelle de { $default } ne tient pas ; une figure plus grande le permettrait
text-too-large = un texte en { $size } laisse trop peu de place aux plateaux
fits-with-text-size = [text-size={ $size }] conviendrait
fits-with-sides = il tiendrait avec { $sides }
fewer-words = ou raccourcissez le texte
fewer-words-or-frames = ou raccourcissez le texte, ou choisissez [layout=frames]
text-too-small = le texte ferait { $height } de haut, trop peu pour être lu
make-larger = agrandissez la figure, par exemple avec { $sizes }
show-less = ou montrez-en moins : un plateau plus petit, [layout=frames] s’il y a plusieurs parties, ou retirez [axes], [labels] ou [captions]

## Mathematics and fonts

in-formula = dans ${ $source }$
unclosed-dollar = un `$` n’est pas fermé dans `{ $source }`
unclosed-dollar-hint = fermez-le, ou écrivez \$ pour un signe dollar
unmatched-braces = les accolades ne sont pas appariées
unmatched-braces-hint = fermez chaque {"{"} par une {"}"}, et écrivez \{"{"} et \{"}"} pour des accolades visibles
unknown-math-command = `\{ $name }` n’est pas une commande que triomino sait composer
nearest-math-command = vouliez-vous dire \{ $name } ?
known-math-commands = il connaît les lettres grecques, les opérateurs et flèches usuels, \frac, \sqrt et \text
missing-glyph = aucune police ne contient `{ $character }` (U+{ $code })
missing-glyph-hint = installez-en une qui le contient, indiquez-en une avec [font=FILE] ou retirez ce caractère
browser-fonts = certains caractères viennent des polices de ce navigateur et peuvent changer d’aspect si vous créez ceci sur un autre appareil

## The page to play with

page-too-large = la grille de { $size } est trop grande pour une page de jeu
page-largest-task = une grille à résoudre mesure au plus { $any }
page-largest-given = une grille avec des pièces données mesure au plus { $any }
page-largest = une page accepte un côté de 2^k jusqu’à { $side } avec une case manquante, ou toute grille jusqu’à { $any }
page-corners = [colouring=corners] demande une recherche, qu’une page ne peut pas faire à chaque coup
page-corners-hint = choisissez [colouring=four]
page-tile-look = la couleur ou le texte de [tile] ne change rien : une page montre les pièces données en gris, avec des points
page-own-colours = les pièces posées prennent les quatre couleurs de la palette

## Options that change nothing. Each of the reasons follows the colon of `idle`.

idle = { $option } ne change rien : { $why }
idle-no-text = cette figure n’a pas de texte
idle-no-tiles = aucune pièce n’est visible
idle-hatch = [hatch] remplace les couleurs par des motifs
idle-print-theme = le noir et blanc n’a pas de couleurs ; prenez un gris ou choisissez [theme=light]
idle-not-random = rien n’est aléatoire sans [shuffle] ou [defect=random]

## Class lists

wrong-encoding = la ligne { $line } n’est pas en { $encoding } : le fichier a été enregistré dans un autre encodage
wrong-encoding-hint = enregistrez-le de nouveau en UTF-8
list-other-encoding = ou choisissez [encoding={ $label }] si ceci est correct : { $sample }
list-row-cells = la ligne { $number } contient { $cells }
list-no-column = la liste n’a pas de colonne `{ $column }`
list-no-column-hint = indiquez dans { $option } un en-tête ou un numéro
list-several-fields = la ligne { $number } a plusieurs champs, et aucun en-tête ne dit lequel contient le nom
list-no-name-column = aucune colonne dont l’en-tête annonce des noms ne contient de noms
list-choose-columns = choisissez [name-column] ; le prénom et le nom peuvent être dans deux colonnes
list-row = la ligne { $number } (`{ $text }`)
list-private = { $row } contient autre chose qu’un nom, et cela ne doit pas être imprimé
list-private-hint = retirez ce qui suit le nom, ou déplacez-le dans une autre colonne et choisissez [name-column]

## A row that may be no pupil. Each of the doubts is the `why` of `list-doubt`.

list-doubt = { $row } { $why }
doubt-no-name = n’a pas de nom
doubt-lost-letters = a perdu des lettres à l’enregistrement du fichier
doubt-no-letters = ne contient aucune lettre
doubt-heading = ressemble à un en-tête
doubt-remark = semble contenir autre chose qu’un nom
doubt-apart = est à l’écart des autres
list-leave-out = corrigez la liste, ou écartez { $others ->
    [0] cette ligne
   *[other] cette ligne et d’autres lignes douteuses ({ $others })
    } avec [list-rows={ $rows }]
list-print-all = pour imprimer toutes les lignes telles quelles, indiquez [list-rows={ $rows }]
list-other-columns = si les noms sont dans d’autres colonnes, choisissez-les dans [name-column]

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
