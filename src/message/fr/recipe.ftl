# Recipes and their options.
# This French translation is model-made, and no native speaker has checked it.

## A run

cancelled = l’exécution a été annulée
cannot-use = impossible d’utiliser { $file }
or-else = ou bien : { $advice }
both = { $first } et { $second }

## Options that change nothing. Each of the reasons follows the colon of `idle`.

idle = { $option } ne change rien : { $why }
idle-no-text = cette figure n’a pas de texte
idle-no-tiles = aucune pièce n’est visible
idle-hatch = [hatch] remplace les couleurs par des motifs
idle-print-theme = le noir et blanc n’a pas de couleurs ; prenez un gris ou choisissez [theme=light]
idle-not-random = rien n’est aléatoire sans [shuffle] ou [defect=random]

## Lists and places

either = { $first } ou { $second }
comma = { $first }, { $second }
colon = { $first } : { $second }
at-line = ligne { $line }
did-you-mean = vouliez-vous dire `{ $name }` ?

## More reasons why an option changes nothing

idle-one-part = cette figure n’a qu’une partie
idle-no-square-named = cette figure ne nomme aucune case
idle-book = un livre est pour un lecteur, pas pour une classe
idle-own-numbers = chaque partie a son propre nombre
idle-no-list = il n’y a pas de liste de classe ; remplissez [names]
idle-laser = un fichier laser contient un plateau et ses pièces, sans pages
idle-map = une carte ne montre pas de pavage
idle-map-defect = cette carte n’a pas de case manquante
idle-marks-on-map = il n’y a de marques qu’avec [map]
idle-talk = un exposé montre les parties une à une ; indiquez-le dans la partie
idle-no-picture = cela ne touche que les images, comme [output=board.png]
idle-no-board-file = cela nomme un symbole du fichier de [board]
idle-no-alt = { $formats } n’ont pas de texte alternatif
idle-dpi = cela fixe la taille imprimée de { $formats } et convertit des longueurs comme [width=8cm]
idle-not-tex = cela ne vaut que pour TeX
idle-delay = cela ne vaut que pour GIF, ou SVG avec [layout=frames]
idle-columns = cela ne vaut qu’avec [layout=panels]
idle-letters = il n’y a de lettres qu’avec [layout=panels]
idle-no-levels = les niveaux demandent un côté 2^k et une case manquante, sans [shuffle]
idle-all-tiled = il ne reste aucune case libre
idle-no-defect = ce plateau n’a pas de case manquante
idle-small-squares = il faut des cases de { $least } px et non { $pitch } ; prenez [cell={ $least }] ou plus
idle-tex-font = TeX prend la police du document
idle-colour = rien dans la figure n’a cette couleur
idle-no-math = aucun texte ne contient $...$
idle-no-heir = aucune partie n’en hérite

## Values

out-of-range = { $number } est hors limites
give-range = donnez de { $least } à { $end }
too-many-values = il faut au plus { $most } valeurs, pas { $count }
too-many-values-hint = donnez-en moins, sans répéter
not-a-choice = `{ $value }` n’est pas un des choix
the-choices-are = les choix sont { $choices }
not-a-number = `{ $value }` n’est pas un nombre valable ici
give-whole-number = donnez un entier, comme 3
give-number = donnez un nombre, comme 3 ou 1.5
not-a-time = `{ $value }` n’est pas une durée
not-a-time-hint = donnez plus de 0 seconde, comme 2.5
not-an-option = `{ $name }` n’est pas une option
did-you-mean-option = vouliez-vous dire { $option } ?
help-lists-options = l’aide de [command:{ $command }] les énumère
option-not-taken = `{ $command }` n’accepte pas { $option }
option-goes-with = cela va avec ces commandes : { $commands }
options-clash = { $option } ne va pas avec { $other }
give-only-one = n’en gardez qu’un

## Recipe and style files

not-toml = ce n’est pas du TOML valide
too-many-tokens = le fichier dépasse { $most } clés, valeurs et signes
too-many-tokens-hint = réduisez les parties ou les listes
start-each-part = commencez chaque partie par [[part]]
key-once = donnez une clé une fois, et plusieurs valeurs en liste : output = ["a.png", "a.svg"]
straight-quotes = utilisez des guillemets droits : "
single-quotes = mettez le texte avec \ entre apostrophes droites
setting-a-line = écrivez un réglage par ligne, comme theme = "dark"
start-each-table = commencez chacune par { $table }
not-tables = il faut une liste de tables
no-tables = il n’y a pas de tables : retirez cette ligne
the-keys-are = les clés sont { $keys }
unknown-key = ligne { $line } : la clé `{ $key }` n’existe pas ici
wrong-type = ce type de valeur ne convient pas
wrong-type-hint = donnez un texte entre guillemets, un nombre, true, false ou une liste
not-a-command = `{ $text }` n’est pas une commande
option-a-line = mettez chaque option sur sa ligne, comme size = 8
the-commands-are = les commandes sont { $names }
give-one-of = choisissez parmi { $names }
set-already = la ligne { $first } règle déjà { $key }
give-once = donnez-le une fois
recipe-too-new = la recette est en version { $newer }, et ce triomino lit la { $version }
install-newer = prenez un triomino plus récent
not-a-version = `{ $value }` n’est pas une version
write-version = écrivez version = { $version }
not-a-list = il faut une valeur, pas une liste
no-brackets = retirez les crochets
no-command = le fichier ne nomme aucune commande
add-compose = ajoutez command = "compose" avant le premier [[part]]
add-command = ajoutez par exemple command = "draw" ; un fichier de style va dans [style]
caption-outside-part = seul un [[part]] a une caption
caption-outside-part-hint = au-dessus du tout va title, et dessous captions
nothing-to-compose = il n’y a rien à composer
nothing-to-compose-hint = ajoutez par figure un [[part]] et dessous, par exemple, command = "draw"
has-no-parts = `{ $command }` n’a pas de parties
has-no-parts-hint = écrivez command = "compose" pour des figures ou "handout" pour des livrets
not-a-sheet = `{ $command }` n’est pas un type de fiche
not-a-part = `{ $command }` ne peut pas être une partie
parts-are = une partie peut être { $names }
only-for-whole = cela vaut pour le tout, pas pour une partie
move-above-parts = placez { $key } avant le premier [[part]]
move-puzzles = placez puzzles avant le premier [[part]], ou book = true
recipe-too-many-parts = une recette a au plus { $most } parties, pas { $count }
split-recipe = divisez-la
nested-parts = une partie ne peut pas avoir de parties
nested-parts-hint = faites de chacune un [[part]] du tout

## A part of a recipe, as a place

at-part = partie { $number }
