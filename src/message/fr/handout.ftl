# Handouts and books.
# This French translation is model-made, and no native speaker has checked it.

## Pages. `what` is one of the nouns or clauses that follow its message.

squares-would-be-tiny = { $what } ne tient qu’avec des cases de moins de { $smallest } mm
squares-too-large = { $what } ne tient pas avec des cases de { $given } mm
the-board = le plateau
a-page-of-boards = une page de { $count } plateaux
the-ladder = l’échelle
the-board-above-tree = le plateau au-dessus de l’arbre
smaller-board = choisissez un plateau plus petit
largest-square = le maximum est [cell={ $largest }mm]
squares-too-small = des cases de moins de { $smallest } mm sont trop petites
squares-too-small-hint = prenez [cell=10mm], ou retirez-le
or-fewer-per-page = ou réduisez la valeur de [per-page]
or-smaller-text = ou réduisez [text-size], ou choisissez plus grand dans [paper]
too-large-for-paper = { $what } pour ce papier et cette taille de texte
book-page-full = une page du livre est trop pleine
part-too-wide = une partie de la page est trop large
part-too-tall = une partie de la page est trop haute
footer-too-wide = le pied de page est trop large
footer-too-long = le pied de page est trop long
header-too-tall = le titre et les champs sont trop hauts
word-too-long = `{ $word }` est trop long
ruler-too-long = les légendes de la règle sont trop longues
too-large-for-paper-hint = réduisez [text-size] ou [margin], ou choisissez plus grand dans [paper]
example-too-wide = l’exemple est plus large que la page
header-fills-page = le titre et la consigne laissent trop peu de place
header-fills-page-hint = raccourcissez-les ou réduisez [text-size]
margin-fills-page = la marge laisse trop peu de place
margin-fills-page-hint = prenez [margin={ $widest }mm] ou moins
too-many-fields = la ligne a la place de { $most } champs, pas { $count }
too-many-fields-hint = donnez-en jusqu’à trois, comme [fields=Name,Class,Date]
labels-too-long = les libellés de [fields] ne laissent pas de place pour écrire
labels-too-long-hint = mettez-en moins ou de plus courts
in-field = dans `{ $label } { $value }`
handout-too-long = une fiche a au plus { $most } pages
smaller-number = réduisez la valeur de { $option }
needs-unit = { $option } demande une unité sur papier
needs-unit-hint = donnez mm, cm, in ou pt, comme { $example }

## Puzzles

one-of-the-shapes = une des formes
this-board = ce plateau
pupils-share = { $board } a peu d’énigmes ({ $count }), donc elles se répètent
levels-in-turn = les niveaux alternent, donc un départ les décale ; [level-column] les fixe
shapes-in-turn = les formes alternent ; gardez les partants dans la liste et imprimez les autres avec [only]
shape-number = forme { $number }
shapes-unused = les énigmes ne suffisent que pour { $used } des { $given } formes
no-room-for-tile = ce plateau n’a pas la place d’une pièce
no-room-for-tile-hint = choisissez un plateau plus grand ou plus libre
no-defects-work = aucun choix de cases manquantes ne donne un pavage
another-board = choisissez un autre plateau
recursion-one-defect = la récursion demande une seule case manquante
recursion-one-defect-hint = indiquez [defect] une fois ou pas du tout
cutout-sheets = chaque élève reçoit { $sheets } feuilles à découper
cutout-one-sheet = { $note } ; sans [cell], tout tient sur une
pieces-too-small = des cases de { $side } mm, sous { $least } mm, se découpent mal ; augmentez [cell] ou [paper], ou réduisez le plateau
ladder-keeps-words = des étapes gardent leur texte ; donnez-en cinq dans [instructions] : l’introduction puis chaque étape
easier-reasons = sur votre plateau, des raisons faciles peuvent remplacer les difficiles
too-few-boards = il y a trop peu de plateaux de cette taille avec et sans pavage
too-few-boards-hint = retirez la taille ou augmentez-la
tiles-added = des pièces sont ajoutées pour une solution unique ({ $added } dans la première énigme) ; la fiche au crayon le laisse tel quel
which-wrong-area = sans une case, l’aire de ce plateau n’est pas un multiple de 3
which-try-sizes = essayez [size=5], 5x8 ou 7
which-cross-out = changez [size] ou barrez { $defects_lacking } avec [defect]
one-square = une case
two-squares = deux cases
nothing-to-cut = cette fiche n’a rien à découper
write-pdf = enregistrez en PDF
no-puzzle-found = aucune énigme de ce niveau n’a été trouvée sur ce plateau
no-puzzle-found-hint = augmentez [size] ou baissez { $option }
unique-too-large = une énigme à solution unique a au plus { $most } cases
unique-too-large-hint = prenez [size=16] ou moins
puzzles-reduced = [puzzles={ $puzzles }] est ramené à { $count } : mettez le même nombre dans [copies]

## Books

no-book-answer = cette énigme n’a pas de réponse pour un livre
not-in-book = `{ $kind }` ne peut pas aller dans un livre : { $reason }
book-cutout = ses pages se découpent
book-ladder = chaque page enseigne la même astuce
book-trace = chaque page pose les mêmes questions
book-which = c’est une question avec une page de raisonnement
not-in-book-hint = choisissez `unique`, `pencil` ou `possible`, ou retirez [book]
grades-stand-in = il manque des énigmes d’un niveau, et d’autres les remplacent
book-shorter = le plateau donne peu d’énigmes ({ $found }), donc le livre est plus court
too-few-puzzles = le plateau donne moins d’énigmes ({ $found }) qu’il n’en faut ({ $count })
another-size = changez [size] : si l’aire est un multiple de 3, aucune case ne manque
fewer-puzzles = réduisez la valeur de [puzzles] ou augmentez [size]
no-new-puzzle = cette partie n’a pas d’énigme nouvelle
no-new-puzzle-hint = prenez un autre plateau ou augmentez [size]
per-page-reduced = [per-page={ $asked }] est ramené à { $count } : la page n’en tient pas plus
book-too-long = un livre a au plus { $most } pages
book-unsolved = un livre a bien des énigmes, et un plateau non résolu n’en est qu’une
book-unsolved-hint = retirez [unsolved] ; `possible` propose des plateaux impossibles
book-too-many-puzzles = un livre a au plus { $most } énigmes
several-books = faites-en plusieurs, en changeant [seed]
book-needs-puzzles = les parties du livre demandent au moins { $least } énigmes

## Pupils and their levels

no-name-printed = aucun nom n’est imprimé : il faut un champ ou {"{"}name{"}"} dans le titre
copies-differ = la liste a { $count } noms, mais [copies] vaut { $copies }
levels-unused = la colonne `{ $heading }` ne sert pas : seuls { $names } ont des niveaux
levels-taken = les niveaux viennent de la colonne `{ $heading }`
level-column-unused = la colonne `{ $heading }` ne sert pas, car { $reason } ; pour l’utiliser, choisissez { $option }
difficulty-given = [difficulty] est indiqué
other-level = c’est peut-être un autre niveau
other-words = elle contient autre chose que facile, moyen et difficile
not-a-level = `{ $text }` n’est pas un niveau
not-a-level-hint = écrivez 1, 2 ou 3 ; une cellule vide suit [difficulty]
not-a-pupil-number = `{ $text }` n’est ni un numéro d’élève ni un intervalle
not-a-pupil-number-hint = comptez dès 1, comme [only=3] ou [only=3-7]
no-such-pupil-number = il n’y a pas d’élève { $last } dans une classe de { $count }
give-whole-class = remplissez [copies] ou [names] comme pour toute la classe
pupil-ambiguous = `{ $text }` figure dans { $count } noms
pupil-ambiguous-hint = donnez le nom entier ou le numéro : { $names }
no-such-pupil = aucun élève ne s’appelle `{ $text }`
give-list-or-number = donnez la liste dans [names], ou un numéro dès 1
name-as-listed = écrivez dans [only] chaque nom comme dans la liste
not-an-encoding = `{ $label }` n’est pas un encodage
not-an-encoding-hint = prenez par exemple windows-1250, windows-1251, windows-1256 ou gbk
