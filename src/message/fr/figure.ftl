# Figures: their sizes, marks and colours.
# This French translation is model-made, and no native speaker has checked it.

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

## Colours

four-colours-work = [colouring=four] marche toujours
tiles-share-edge = ayant un côté commun
tiles-touch = qui se touchent
too-few-colours = { $count } couleurs ne séparent pas toutes les pièces { $touch } ; cela bloque vers { $near }
too-few-colours-hint = { $use_four } ; ou essayez un autre pavage, comme [shuffle] [seed=1]
palette-length = la palette demande 4 couleurs et en a { $count }
palette-length-hint = donnez-en quatre, comme [palette=orange,powderblue,ivory,4C84C4]
palette-of-three = trois suffisent pour [colouring=three]
no-such-palette = la palette `{ $text }` n’existe pas
the-names-are = les noms sont { $names }
or-four-colours = ou donnez quatre couleurs, comme orange,powderblue,ivory,4C84C4
not-a-colour = `{ $text }` n’est pas une couleur
not-a-css-colour = `{ $word }` n’est ni une couleur CSS ni #hex
not-a-colour-hint = donnez un nom CSS, comme teal, ou 3 ou 6 chiffres hexadécimaux, comme 4C84C4
vision-usual = pour tout le monde
vision-protanopia = en cas de protanopie
vision-deuteranopia = en cas de deutéranopie
vision-tritanopia = en cas de tritanopie
vision-grey = imprimés en gris
colours-alike = { $a } et { $b } se confondent { $vision }
colours-alike-hint = { $confusion } ; éclaircissez ou foncez l’une des deux, ou choisissez un nom dans [palette] et gardez la couleur habituelle du trou
ink-like-background = [ink-colour] est si proche du fond que le texte ne se verra pas
accent-like-squares = [accent-colour] ne se verra pas sur les cases libres
part-has-own-theme = seul l’ensemble peut être sombre ou clair, pas une partie
too-many-tile-colours = les pièces ont au plus { $most } couleurs propres
share-a-colour = donnez la même couleur à plusieurs

## Marks

too-many-gaps = il y a au plus { $most } coupures par direction, et ici { $count }
too-many-gaps-hint = fusionnez-en
gaps-hide-all = les coupures cachent tout le plateau
gaps-hide-all-hint = gardez au moins une ligne et une colonne
too-many-tile-names = une figure montre au plus { $most } noms de pièces
too-many-marks = un plateau a au plus { $most } marques, et ici { $count }
too-many-marks-hint = mettez-en moins ; une région ou un bloc couvre bien des cases
ghost-not-an-l = les trois cases ne forment pas un L
mark-needs-two = la marque demande deux cases différentes
unsolved-has-given = un plateau non résolu n’a que les pièces données
show-tile-numbers = [labels=number] montre les numéros jusqu’à { $all }
no-such-tile = il n’y a pas de pièce { $number }
range-too-long = les intervalles couvrent au plus { $most } pièces
range-too-long-hint = réduisez l’intervalle ; [step] ne montre que les premières pièces
gap-not-allowed = cette figure utilise toutes les lignes et colonnes, sans coupure
gap-not-allowed-hint = retirez la coupure ou utilisez [command:draw]
not-a-pen-word = `{ $word }` n’est ni dashed, shaded, thin, above, below, left, right ni une couleur
text-after-colon = le texte suit un deux-points
write-as-in = écrivez par exemple { $example }
brace-text-side = le texte d’une accolade est à sa pointe ; retirez `{ $word }`
text-on-one-side = le texte ne peut être que d’un côté
gap-has-no-text = une coupure n’a pas de texte ; mettez-le sur une accolade
label-needs-text = une étiquette demande un texte, après un deux-points
region-too-complex = une région réunit au plus { $most } rectangles
gap-needs-axis = il manque `rows` ou `cols` avant l’intervalle
not-a-mark = `{ $other }` n’est pas un type de marque
mark-lacks = il manque à la marque { $wanted }
mark-needs = la marque demande { $wanted }
should-be = `{ $word }` devrait être { $wanted }
wanted-square = une case comme 2,3 (sans espace) ou b8
wanted-rectangle = un coin et une taille, sans espace
wanted-tile = le numéro ou le nom d’une pièce
wanted-range = un intervalle de lignes ou de colonnes
wanted-side = top, bottom, left ou right

## What a figure does not show

hidden-highlight = [highlight] désigne la pièce { $n }, qui n’est pas visible
ghost-on-taken = { $mark } est sur une case manquante ou une pièce
defect-under-block = un bloc cache la case manquante { $square }
recursion-under-block = des pièces passent sous un bloc ; [shuffle] l’évite si possible
tiles-under-block = des pièces passent sous un bloc, faute d’autre pavage trouvé
defect-in-gap = une coupure cache la case manquante { $square }
defects-in-gaps = des coupures cachent la case manquante { $square } et { $more } de plus
tile-text-hidden = un texte de [tile] n’est sur rien de visible
mark-hidden = { $mark } n’est sur rien de visible

## Lengths

lines-fill-squares = [outline] et [gap] laissent trop peu des cases de { $side } px
lines-fill-squares-hint = restez à { $most } px en tout, ou agrandissez la figure
too-small-for-hatch = des cases de { $side } px sont trop petites pour [hatch]
too-small-for-hatch-hint = prenez [cell={ $least }] ou plus, ou montrez une partie avec [window]
margin-fills-figure = la marge ne laisse pas de place au plateau
margin-fills-figure-hint = réduisez [margin] ou augmentez [width] ou [height]
side-too-short = avec cette valeur de [cell], { $side } doit valoir { $needed } px et non { $given }
side-too-short-hint = retirez [cell] ou prenez { $larger } ou plus
text-crowds-boards = le texte laisse trop peu de place aux plateaux
box-text-shrunk = le texte des cases fait { $size }, car { $given } ne tient pas ; agrandissez la figure ou réduisez l’entrée
leave-out = retirez { $option }
dpi-out-of-range = la résolution est hors limites
dpi-out-of-range-hint = donnez de 1 à 100000, comme [dpi=300]
under-a-pixel = { $given } fait moins d’un pixel
give-at-least = donnez { $least } ou plus
text-tiny-on-paper = un texte de { $text } ne fait que { $points } pt sur papier ; ajoutez une unité, comme 9pt
side-tiny-on-paper = { $side } ne fait que { $millimetres } mm sur papier ; ajoutez une unité, comme 8cm
