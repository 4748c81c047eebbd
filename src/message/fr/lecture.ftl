# Steps, explanations and lectures.
# This French translation is model-made, and no native speaker has checked it.

## Steps, sheets and traces

too-many-parts = il y a { $count } parties, et la limite est de { $most }
larger-steps = réduisez l’entrée ou agrandissez les étapes, comme [by=level]
caption-count = le nombre de textes dans [captions] ({ $count }) n’est pas celui des parties ({ $parts })
caption-count-hint = donnez-en un par partie, séparés par |, ou un pour le tout
sheet-too-large = une planche tient au plus { $most } cases : tous les pavages de 64×64
sheet-too-large-hint = choisissez un plateau plus petit, [map] ou [command:batch]
no-position-works = aucune position de la case manquante ne donne un pavage
no-position-works-hint = l’aire doit être un multiple de 3 plus 1
sheet-pages = la planche prend { $pages } pages pour que les cases se voient
smaller-or-batch = réduisez le plateau, ou faites un fichier par position avec [command:batch]
sheet-tile-text = une planche ou une tournée ne montre pas le texte d’une pièce
sheet-tile-text-hint = retirez le texte ou utilisez [command:batch]
no-such-step = il n’y a pas d’étape { $step }
step-range = les étapes vont de 0 à { $last }
trace-too-long = une trace a au plus { $most } images
trace-too-long-hint = réduisez l’entrée ou retirez [trace]
trace-board-too-small = une trace demande au moins 2×2
try = essayez { $setting }
trace-by-level = une trace suit les appels, pièce par pièce
trace-by-level-hint = retirez [by=level] ou [trace]
no-given-tiles = [unsolved] ne pose que les pièces données, et il n’y en a pas
no-given-tiles-hint = donnez-en, comme [tile=1,2 2,1 2,2], ou un fichier dans [board]
dead-end-hidden = une coupure ou un bloc cache l’impasse
no-dead-end = chaque case libre peut encore être couverte ; pas d’impasse à montrer
talk-in-panels = une partie défile image par image, donc le tout ne peut être en panneaux
talk-in-panels-hint = retirez [layout=panels], ou [layout] dans la partie
columns-reduced = [columns={ $columns }] est ramené à { $count } : il n’y a pas plus de parties
or-frames = ou prenez [layout=frames] et un PDF, avec une page par panneau
depth-reduced = [depth={ $depth }] est ramené à { $levels } : le plateau n’a pas plus de niveaux

## Explanations

induction-too-small = l’hérédité demande au moins 4×4
induction-too-small-hint = les cas de base montrent 2×2
figure-board-too-large = cette figure va jusqu’à { $most }×{ $most } ([order={ $order }]), et le plateau fait { $whole }×{ $whole }
clearest-when-small = l’idée est plus claire sur un petit, comme [size=8]
blocks-need-rectangle = seul un rectangle sans pièces, avec au plus une case manquante, se découpe
blocks-need-rectangle-hint = essayez [size=11] [defect=2,3] ; [command:draw] pave les autres
tree-levels = un arbre montre de 1 à { $most } niveaux, à partir de 2×2
tree-levels-hint = essayez [size=8] [depth=3]
no-such-call = aucun appel ne pose la pièce { $step }
tile-range = les pièces vont de 1 à { $last }
give-depth = choisissez [depth={ $level }]
smaller-board-as-in = choisissez un plateau plus petit, comme [size=16]
call-too-deep = la pièce { $step } est au niveau { $level }, et l’arbre en montre { $levels }
rep-tile-too-deep = la profondeur est d’au plus { $most }
nothing-to-refute = ce plateau a un pavage ; il n’y a rien à réfuter
nothing-to-refute-hint = [command:draw] le montre. Une grille 5×5 avec le trou en 1,2 n’en a pas

## Lectures. `what` is one of the nouns that follow.

lecture-too-large = la figure se lit jusqu’à { $most } { $what }, et en aurait { $count }
lecture-text-too-long = le texte va jusqu’à { $most } { $what }, et il y en a { $count }
lecture-trace-too-long = une trace va jusqu’à { $most } { $what }, et il y en a { $count }
noun-discs = disques
noun-panels = panneaux
noun-letters = lettres
noun-arrangements = arrangements
noun-values = valeurs
noun-queens = dames
noun-discs-in-panels = disques en panneaux ({ $most } en images)
noun-queens-in-panels = dames en panneaux ({ $most } en images)
noun-letters-drawn = lettres (4 différentes)
noun-arrangements-drawn = arrangements (ceux de 4 lettres)
smaller-or-text = réduisez l’entrée ou écrivez du texte, comme [output=answer.txt]
smaller-input = réduisez l’entrée
illegal-move = le coup { $number } est interdit ; la partie s’arrête là
not-a-move = `{ $text }` n’est pas un coup
not-a-move-hint = nommez deux des tiges A, B et C, comme AC,AB,CB
overview-needs-discs = l’aperçu demande au moins 2 disques
not-numbers = `{ $text }` n’est pas une liste de nombres
not-numbers-hint = donnez des nombres d’au plus 15 chiffres, comme 5,-2,9,1
lecture-format = cette figure n’existe pas en { $format }
lecture-format-hint = enregistrez en txt ou en image
no-letters = il faut des lettres à arranger, sans espaces
queens-need-square = les dames demandent un plateau carré
give-one-side = donnez un seul côté, comme [size={ $rows }]
queens-attack = attaques dans ce placement : { $count }
queens-impossible = on ne peut pas placer { $size } dames : { $why }
queens-two = une dame attaque toujours les trois autres cases
queens-three = la dame de la ligne du milieu attaque tout depuis le centre, et du bord ne laisse que deux cases d’une colonne
queens-impossible-hint = toute autre taille a une solution ; essayez [size=4]
too-many-queens = la recherche place jusqu’à { $most } dames, pas { $size }
board-needs-square = un plateau demande au moins une case
placement-misfit = ce placement ne tient pas sur { $size }×{ $size }
placement-misfit-hint = donnez la colonne de chaque ligne dès 0, comme 1,3,0,2 ; [size] agrandit le plateau

## The figure that needs the recursion, which English calls by its command

this-figure = cette figure
