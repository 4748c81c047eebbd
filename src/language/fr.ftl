# A model-made translation of en.ftl, which says how to correct it.

language = fr
digit-separator = space
list-separator = {" ; "}

## A board, in alt text

board = { $kind ->
        [shape] Figure inscrite dans { $rows } cases sur { $cols }, { $tiles }.
       *[board] Grille de { $rows } cases sur { $cols }, { $tiles }.
    }
tiles-all = avec { $count } { $count ->
        [one] pièce
       *[other] pièces
    } en L
tiles-none = sans aucune pièce
tiles-given = avec { $count } { $count ->
        [one] pièce posée
       *[other] pièces posées
    } et { $free } { $free ->
        [one] case libre
       *[other] cases libres
    }
tiles-some = avec une partie de ses { $count } pièces en L
square = ligne { $row }, colonne { $col }
missing-one = La case manquante est en { $square }.
missing-few = Il manque des cases en { $squares }.
missing-many = Il manque { $count } cases.
window = Seule une zone de { $rows } cases sur { $cols } est montrée, à partir de { $square }.
gaps = L’image est schématique et omet { $lines }.
gap-rows = les lignes { $first } à { $last }
gap-columns = les colonnes { $first } à { $last }
gap-row = la ligne { $first }
gap-column = la colonne { $first }
faults = Elle comporte { $count } { $count ->
        [one] erreur, signalée
       *[other] erreurs, signalées
    }.
marks = Repères : { $marks }.
marks-more = et { $count } de plus
mark-label = une étiquette en { $square }
mark-dot = un point en { $square }
mark-cross = une croix en { $square }
mark-ghost = une pièce possible en { $squares }
mark-region = un contour de { $size } cases à partir de { $square }
mark-union = un seul contour de { $rectangles }
mark-rectangle = { $size } cases à partir de { $square }
mark-block = un bloc de { $size } cases à partir de { $square }
mark-arrow = une flèche de { $square } à { $target }
mark-line = un trait de { $square } à { $target }
mark-columns = une accolade le long des colonnes { $first } à { $last }
mark-rows = une accolade le long des lignes { $first } à { $last }
mark-text = { $mark }, avec le texte « { $text } »
frame = Ceci est l’image { $number }.
frame-captioned = Ceci est l’image { $number } : { $caption }.

## A handout's pictures, stated for a screen reader

stated-origin = Le coin en haut à gauche est en { $square }.
stated-run = ligne { $row }, colonnes { $first } à { $last }
stated-shape = La forme a ces cases : { $squares }.
stated-notation = Chaque pièce est donnée par la case de son coude et par les directions de ses deux bras.
stated-given = Pièces déjà en place : { $tiles }.
stated-laid = Pièces posées : { $tiles }.
stated-numbered = numéro { $number } en { $tile }
stated-up-left = { $square }, vers le haut et la gauche
stated-up-right = { $square }, vers le haut et la droite
stated-down-left = { $square }, vers le bas et la gauche
stated-down-right = { $square }, vers le bas et la droite
stated-dots = Points : { $squares }.
stated-ticks = Cases cochées : { $squares }.
stated-outline = Partie entourée : { $squares }.
stated-stranded = Le « ! » est en { $squares }.
stated-quarters = Des traits épais partagent la grille en quatre quarts.
stated-tile = Trois cases en forme de L : un bloc de 2 sur 2 auquel il manque un coin.
stated-pieces = Des pièces en L à découper, de trois cases chacune. Nombre de pièces : { $count }.
stated-tree = Un arbre avec une boîte par appel. L’appel 8×8 fait quatre appels 4×4, et chacun d’eux fait quatre appels 2×2.
stated-calls = Les appels, dans l’ordre : { $calls }.
stated-call = { $size }, case prise { $square }, pièce { $number }

## Steps

steps-by-tile = Le pavage se fait pièce par pièce.
steps-by-level = Le pavage se fait niveau par niveau.
step-start = départ
step-tile = pièce { $number }
step-level = niveau { $number }
step-stuck = impasse
step-stuck-reason = C’est une impasse : { $reason }.

## The proof

pieces = Le triomino en L dans ses quatre orientations : un carré de 2 sur 2 privé d’un coin.
base-cases = Les quatre grilles de 2 sur 2 privées d’une case. Un seul L recouvre chacune.
top-left = en haut à gauche
top-right = en haut à droite
bottom-left = en bas à gauche
bottom-right = en bas à droite
induction = L’étape de récurrence sur une grille de { $side } sur { $side } privée d’une case. Une pièce au centre prend une case à chacun des trois autres quarts, si bien qu’il manque une case à chaque quart.
induction-whole = Il manque une case
induction-centre = Une pièce au centre
induction-quarters = Il manque une case à chaque quart
rep-tile = Un L formé de quatre L plus petits, eux-mêmes formés de quatre autres.
rep-tile-count = { $count } { $count ->
        [one] pièce
       *[other] pièces
    }
tree = L’arbre des appels qui pave une grille { $size }. Chaque grille pose une pièce et a quatre enfants, ses quarts.
tree-step = L’appel qui pose la pièce { $number } est signalé, ainsi que le chemin qui y mène.
recurrence-level = { $count } { $count ->
        [one] grille
       *[other] grilles
    } { $size }
recurrence-more = et ainsi de suite
recurrence-sum = Chaque grille pose une pièce : { $sum }.
recurrence-total = Pour { $order }, cela fait { $total }.
blocks = La grille { $size } est découpée en un noyau { $core } et en blocs de briques 2×3 : { $blocks }. Chaque brique prend deux pièces, et le noyau est pavé directement.
blocks-cut = Un noyau { $core } et des blocs de briques 2×3
blocks-tiled = Chaque brique prend deux pièces
bricks = La grille { $size } est faite de briques 2×3, qui prennent chacune deux pièces.
bricks-cut = Rien que des briques 2×3
core = Aucune bande de largeur 6 ne se détache de la grille { $size }, qui est donc pavée directement.
core-cut = Aucune bande de largeur 6 ne se détache
core-tiled = On la pave directement

## Why a board has no tiling

no-tiling = Aucun pavage : { $reason }.
reason-area = chaque pièce couvre 3 cases, et l’aire à couvrir, { $area }, n’est pas un multiple de 3
reason-unreachable = aucune pièce n’atteint la case { $square }
reason-room = la zone de la case { $square } est isolée, et son nombre de cases, { $count }, n’est pas un multiple de 3
reason-neck = la zone de la case { $square } compte { $count } { $count ->
        [one] case
       *[other] cases
    }, et sa seule porte est la case { $door } ; avec ou sans la porte, ce n’est pas un multiple de 3
reason-doors = la pièce posée sur une porte prend 2 cases d’un côté, et aucun choix de côtés ne laisse un multiple de 3 dans { $count ->
        [1] la salle autour de { $square }
       *[other] chacune des { $count } salles, à partir de celle autour de { $square }
    }
reason-passages = aucune façon de couvrir les portes et les couloirs ne laisse un multiple de 3 cases dans { $count ->
        [1] la salle autour de { $square }
       *[other] chacune des { $count } salles, à partir de celle autour de { $square }
    }
reason-marked = marquons une case sur deux d’une ligne sur deux, à partir de { $square } ; une pièce couvre au plus une marque, or il y a { $marks } marques et seulement { $tiles } { $tiles ->
        [one] pièce
       *[other] pièces
    }
reason-search = une recherche complète sur toute la grille n’en trouve aucun
reason-local = une recherche complète ne parvient pas à couvrir { $rows } dans { $cols }, même avec des pièces qui dépassent
reason-cases = il y a { $count } façons de couvrir la case { $square } (point), et les pièces que chacune impose laissent une case inaccessible (!)
rows = { $count ->
        [1] la ligne { $first }
       *[other] les lignes { $first } à { $last }
    }
columns = { $count ->
        [1] la colonne { $first }
       *[other] les colonnes { $first } à { $last }
    }

## Every position of the defect

sheet = { $kind ->
        [shape] La figure, une fois pour chaque position du trou, chacune à la place de son trou.
       *[board] La grille { $size }, une fois pour chaque position du trou, chacune à la place de son trou.
    }
sheet-part = Trous de { $first } à { $last }
sheet-blanks = Les grilles vides n’ont pas de pavage.
tour = { $kind ->
        [shape] Le trou parcourt la figure, et le pavage le suit.
       *[board] Le trou parcourt la grille { $size }, et le pavage le suit.
    }
map = { $kind ->
        [shape] Carte de la figure : le trou peut occuper { $good } de ses { $count } cases libres.
       *[board] Carte de la grille { $size } : le trou peut occuper { $good } de ses { $count } cases libres.
    }
gallery = { $kind ->
        [shape] Toutes les positions du trou dans cette figure
       *[board] Toutes les positions du trou sur la grille { $size }
    }
gallery-symmetry = { $heading }, à symétrie près
gallery-help = Carte des positions. Pointe une case, ou utilise les flèches.
gallery-previous = Position précédente
gallery-next = Position suivante

## Lectures

merge-sort = Tri fusion de { $count } valeurs : coupées en deux jusqu’à être isolées, puis fusionnées dans l’ordre.
merge-sort-list = la liste
merge-sort-split = diviser
merge-sort-merge = fusionner
hanoi = Les tours de Hanoï avec { $count } { $count ->
        [one] disque
       *[other] disques
    }, au départ sur la tige A.
hanoi-rest = déplacer { $count ->
        [one] l’autre
       *[other] les { $count } autres
    } vers { $peg }
hanoi-largest = déplacer le plus grand vers { $peg }
hanoi-illegal = { $way } est interdit : { $reason }
hanoi-empty = { $peg } est vide
hanoi-smaller = { $peg } porte un disque plus petit
permutations = L’arbre des choix qui donne les { $count } permutations de { $letters }, les lettres fixées étant signalées.
queens = Des dames sur un échiquier { $size }, ligne par ligne dans les colonnes { $columns }.
queens-all = { $count ->
        [one] L’unique façon
       *[other] Les { $count } façons
    } de placer { $queens } dames sans qu’elles s’attaquent.
queens-search = Retour sur trace pour placer { $queens } dames, les cases attaquées étant signalées.
queens-placed = { $count } { $count ->
        [one] dame
       *[other] dames
    }
queens-solved = résolu
queens-stuck = impasse
trace = La récursion est suivie en { $count } étapes, avec son pseudo-code et sa pile d’appels.
trace-stack = pile d’appels
trace-called = Appel de { $call }.
trace-returns = Retour de { $call } : { $result }.
trace-result = { $call } → { $result }
trace-done = fini
trace-place = Le code en est à « { $line } », et la pile est de profondeur { $depth }.
trace-tile-code =
    paver(grille, trou) :
      si la grille est 2×2 :
        poser une pièce ; retour
      poser une pièce au centre
      pour chaque quart :
        paver(quart, son trou)
      retour
trace-tile-call = paver({ $size }, trou { $square })
trace-tile-laid = La pièce { $number } est posée.
trace-sort-code =
    trier(liste) :
      si la liste n’a qu’une valeur :
        renvoyer la liste
      gauche = trier(première moitié)
      droite = trier(seconde moitié)
      renvoyer fusion(gauche, droite)
trace-sort-call = trier({ $values })
trace-hanoi-code =
    hanoï(n, de, vers, par) :
      si n = 1 :
        déplacer le disque 1 ; retour
      hanoï(n − 1, de, par, vers)
      déplacer le disque n
      hanoï(n − 1, par, vers, de)
      retour
trace-hanoi-call = hanoï({ $count }, { $from }, { $to }, { $via })
trace-hanoi-moved = Le disque { $disc } va de { $from } à { $to }.
trace-permute-code =
    permuter(fixe, reste) :
      si reste est une lettre :
        écrire fixe + reste ; retour
      pour chaque x distinct de reste :
        permuter(fixe + x, reste − x)
      retour
trace-permute-call = permuter("{ $fixed }", "{ $rest }")
trace-permute-printed = On écrit { $word }.
trace-queens-code =
    placer(ligne) :
      s’il n’en reste pas : renvoyer vrai
      pour chaque case sûre de la ligne :
        y poser une dame
        si placer(ligne + 1) : renvoyer vrai
        retirer la dame
      renvoyer faux
trace-queens-call = placer({ $row })
trace-queens-true = vrai
trace-queens-false = faux
trace-queens-put = Une dame est posée ligne { $row }, colonne { $col }.
trace-queens-taken = La dame de la ligne { $row }, colonne { $col } est retirée.

## Handouts

handout = Des problèmes de pavage d’une grille par des pièces en L.
lesson = Paver des grilles avec des L
laser = Une grille et ses pièces en L, en millimètres. Découper les traits rouges et graver les bleus.
field-name = Nom
field-date = Date
number = n° { $number }
seed = graine { $seed }
code = code { $code }
alphabet = a b c d e f g h i j k l m n o p q r s t u v w x y z
example-tile = Un L :
example = Exemple :
ruler = Pour vérifier l’impression : cette règle doit mesurer 10 cm.
centimetres = { $length } cm
title-board = Recouvre la grille
title-boards = Recouvre les grilles
title-unsolved = Peux-tu recouvrir la grille ?
title-unique = Une seule façon
title-which = Quelle case peut manquer ?
title-ladder = Des petites grilles aux grandes
title-possible = Quelles grilles peut-on recouvrir ?
title-trace = Dérouler la récursion
task-cutout = Découpe les pièces en L. Pose-les sur la grille pour recouvrir toutes les cases vides, sans qu’elles se chevauchent. Tu peux les tourner.
task-cutout-first = Découpe les pièces en L. Pose-les sur la grille pour recouvrir toutes les cases vides, sans qu’elles se chevauchent. Tu peux les tourner. Garde-les pour la grille suivante ; il peut t’en rester.
task-cutout-again = Reprends les pièces que tu as découpées ; il peut t’en rester. Pose-les sur la grille pour recouvrir toutes les cases vides, sans qu’elles se chevauchent. Tu peux les tourner.
task-pencil = Trace des traits le long du quadrillage pour partager les cases vides en L de trois cases. Un L peut être tourné dans tous les sens.
task-which = On laisse une case de côté, et des L de trois cases doivent recouvrir toutes les autres. Essaie sur les petites grilles. Sur la grande, coche chaque case qu’on peut laisser de côté. Si certaines ne conviennent pas, pourquoi ?
task-ladder = Un L couvre trois cases et peut être tourné dans tous les sens. Dessine des L pour recouvrir les grilles.
task-possible = Certaines de ces grilles peuvent être recouvertes par des L de trois cases, d’autres non. Dessine les L, ou écris pourquoi c’est impossible.
task-trace = La procédure ci-dessous recouvre une grille de pièces en L de trois cases. Déroule-la à la main.
task-given = Les L grisés sont déjà en place.
task-crossed = Une case barrée reste découverte.
task-forced = Il y a une seule solution, et il n’est jamais utile de deviner.
task-trial = Il y a une seule solution. Si tu bloques, essaie un L et regarde ce qui en découle.
task-unsolved = Si c’est impossible, explique pourquoi.
yes = oui
no = non, car
ladder-1 = Recouvre chaque petite grille avec un L.
ladder-2 = Les traits épais coupent une grille 4×4 en quatre petites grilles. Recouvre celle de la case barrée. Où un seul L peut-il prendre une case à chacune des trois autres ? Termine la grille { $a }, puis la { $b }.
ladder-3 = La grille { $c } est faite de quatre grilles 4×4. Place un L pour que chacune ait une case prise, puis termine-la.
ladder-4 = Grâce à un seul L, chaque quart avait une case prise. Où l’as-tu placé, et comment est-il tourné ? Comment pourrais-tu commencer une grille 16×16 ?
trace-procedure =
    Chaque appel reçoit une grille dont exactement une case est prise : elle est barrée, ou porte déjà une pièce.
    Il pose d’abord une pièce au centre, sur les trois quarts qui n’ont aucune case prise.
    Puis, si la grille dépasse 2×2, il s’appelle sur chaque quart : en haut à gauche, en haut à droite, en bas à gauche, en bas à droite.
trace-1 = Dessine les pièces sur la grille { $a }. Numérote-les à partir de 1, dans l’ordre où elles sont posées.
trace-2 = Dans l’arbre { $b }, chaque boîte est un appel. Après sa taille, écris la case qui est prise au début de l’appel, puis le numéro de la pièce qu’il pose.
trace-naming = Note une case sous la forme ligne,colonne.
trace-3 = Soit { $count } le nombre de pièces posées sur une grille de côté { $side }. Écris une relation de récurrence, avec son cas de base, et résous-la.

## Books

book-title = Casse-tête de triominos
book-count = { $count } { $count ->
        [one] problème
       *[other] problèmes
    }
book-rules = Les règles
book-rules-of = Les règles : { $title }
book-contents = Sommaire
book-puzzle = Problème { $number }
book-puzzles = Problèmes { $first } à { $last }
book-answers = Solutions

## Keys

key = Le corrigé de problèmes de pavage par des pièces en L.
key-title = Corrigé : { $title }
key-compare = Avant de corriger une fiche, comparez le code au bas de celle-ci avec celui de la solution.
key-compare-one = Avant de corriger une fiche, vérifiez que le code au bas de celle-ci est { $code }.
key-about = « { $title } » : { $text }
key-any = Une solution pour chaque problème. Toute autre façon de recouvrir les mêmes cases avec des L est juste aussi.
key-unique = L’unique solution de chaque problème. Les pièces plus foncées étaient données. Les numéros donnent un ordre dans lequel on peut déduire chacune des autres.
key-ladder = Le premier L, ici foncé, va au centre, son creux tourné vers le quart qui contient la case barrée. Chaque quart a alors exactement une case prise : c’est le même problème, deux fois plus petit. Une grille 16×16 se commence de la même façon. La grille 8×8 peut aussi être recouverte autrement, et toutes ces façons sont justes.
key-possible = Une solution pour chaque grille qui en a une, et une raison pour les autres. D’autres réponses peuvent être justes.
key-trace = Les pièces sont numérotées dans l’ordre des appels. Chaque boîte de l’arbre donne la taille, la case prise et la pièce d’un appel. On a { $recurrence } avec { $base }. En déroulant la récurrence, on obtient la somme { $sum }, donc { $formula }. Sur cette grille, cela fait 21 pièces.
key-impossible = C’est impossible.
key-levels = Le signe au bas d’une fiche indique son niveau : { $levels }.
level-easy = facile
level-medium = moyen
level-hard = difficile
key-area = Non : { $count } n’est pas un multiple de 3.
key-unreachable = Non : aucun L n’atteint le « ! ».
key-room = Non : la zone entourée est isolée, et { $count } n’est pas un multiple de 3.
key-marked = Non : un L couvre au plus un point. Points : { $dots }. L : { $tiles }.
key-ticked = La case manquante peut être à { $count } { $count ->
        [one] endroit, coché
       *[other] endroits, cochés
    } ici.
key-examples = Voici des pavages pour certains d’entre eux.
key-all-examples = Chaque cas est l’un de ces pavages, tourné ou retourné.
key-dots = Si la case manquante n’a pas de point, il faut couvrir { $dots } points. Un L en couvre au plus un, et il n’y a que { $tiles } L. La case manquante porte donc un point.
dots-from-corner = Mets un point sur une case sur deux, une ligne sur deux, en partant du coin en haut à gauche.
dots-from-anywhere = Mets un point sur une case sur deux, une ligne sur deux. Il y a quatre façons de commencer : essaie-les toutes.
argument-area = Chaque L couvre 3 cases. Le nombre de cases à recouvrir est { $count }, qui n’est pas un multiple de 3.
argument-unreachable = Aucun L n’atteint la case marquée « ! ».
argument-cut-off = Aucun L ne sort de la zone entourée. Son nombre de cases est { $count }, qui n’est pas un multiple de 3.
argument-door = La zone entourée a { $count } cases, et sa seule sortie est la case du point. Le L posé sur le point en couvre deux ou aucune. Il en reste { $fewer } ou { $count }, et aucun de ces nombres n’est un multiple de 3.
argument-dots = Un L couvre au plus un point, il faut donc autant de L que de points. Points : { $dots }. L : { $tiles }.
argument-cases = Voici toutes les façons de couvrir la case du point, chacune avec les L qu’elle impose. Chacune laisse une case marquée « ! », qu’aucun L n’atteint.
key-not-here = Ce ne peut être ni la case barrée, ni l’une de ses symétriques.
key-not-at = Ce ne peut pas être la case en { $square }.
key-nor-alike = Ni l’une de ses symétriques.
key-counting = Les lignes et les colonnes sont numérotées à partir de { $first }.

## The teacher's guide

guide = Pour l’enseignant
guide-aim = Objectif
guide-aim-text = Les élèves recouvrent des grilles avec des pièces en L, et passent des essais au raisonnement : comment sait-on qu’une chose est toujours possible, ou jamais ?
guide-aim-trace = Les étudiants exécutent à la main une procédure récursive, notent ses appels dans un arbre, puis posent et résolvent la récurrence du nombre de pièces.
guide-materials = Matériel
guide-pencils = Les fiches, et pour chacun un crayon et une gomme.
guide-scissors = Des ciseaux aussi. Imprimez à 100 % et vérifiez la règle de la fiche.
guide-timing = Durée : environ { $minutes } min
guide-opening = Montrer le L et recouvrir ensemble une petite grille
guide-opening-plain = Lire la procédure ensemble
guide-cutting = Découper les pièces
guide-closing = Comparer les réponses et rassembler les arguments
guide-minutes = { $minutes } min : { $activity }
guide-hints = Indices pour « { $title } », un par un
hint-count-pieces = Combien y a-t-il de cases à recouvrir, et combien faut-il de pièces ?
hint-count-squares = Compte les cases vides. Combien faudrait-il de L ?
hint-corners = Commence dans les coins, là où il y a le moins de choix.
hint-corners-crossed = Commence dans les coins et près de la case barrée, là où il y a le moins de choix.
hint-shut-in = Après chaque L, vérifie qu’aucune case n’est enfermée.
hint-bricks = Deux L forment une brique 2×3. Peux-tu laisser une zone que des briques rempliront ?
hint-quarters = Coupe la grille en quarts. Un seul L peut-il prendre une case à chacun des trois quarts auxquels il n’en manque aucune ?
hint-only-one = Cherche une case qu’un seul L peut couvrir.
hint-discard = Élimine les L qui enfermeraient une case. Que reste-t-il ?
hint-trial = Quand deux L sont possibles, traces-en un au crayon léger et suis ce qu’il impose.
hint-symmetry = Des cases symétriques ont la même réponse. Combien de cases suffit-il d’essayer ?
hint-turn = Si un L et la case manquante remplissent un bloc 2×2, tourne le L dans ce bloc. Quelle case manque maintenant ?
hint-unreachable = Y a-t-il une case qu’aucun L ne peut atteindre ?
hint-cut-off = Y a-t-il une case qu’aucun L n’atteint, ou une zone isolée ?
hint-door = Y a-t-il une zone dont on ne sort que par un passage étroit ? Compte ses cases.
hint-dots-from-corner = { dots-from-corner }
hint-dots-compare = Combien de points un L peut-il couvrir ? Compare le nombre de points et le nombre de L.
hint-cases = Choisis une case que peu de L peuvent couvrir. Essaie chacun d’eux et suis ce qu’il impose.
hints-ladder =
    Laquelle des quatre petites grilles sais-tu déjà recouvrir, et pourquoi ?
    Que faudrait-il aux trois autres pour lui ressembler ?
    Leurs trois cases les plus proches du centre forment une figure que tu connais.
hints-trace =
    Un appel termine tout un quart avant de commencer le suivant.
    Dans trois des quatre quarts, la case prise est sous la pièce que leur appelant vient de poser.
    Chaque appel pose lui-même une pièce. Combien y a-t-il d’appels à chaque niveau de l’arbre ?
guide-proof = La démonstration
guide-proof-text = Toute grille de côté { $side } privée d’une case peut être recouverte. Sur une grille 2×2, ce qui reste est un L. Coupez une grille plus grande en quarts : l’un d’eux contient la case manquante. Posez un L au centre, de façon qu’il prenne une case à chacun des trois autres. Chaque quart est alors le même problème, deux fois plus petit, et ainsi de suite jusqu’à 2×2.
guide-covering = Un pavage est une preuve
guide-covering-text = Pour montrer qu’une grille peut être recouverte, il suffit de le faire une fois. Voici l’une des grilles de la séance.
guide-bricks-text = Deux L forment une brique 2×3. Ici, les briques entourées occupent { $covered } des { $squares } cases à recouvrir.
guide-unique = Pourquoi il n’y a qu’une solution
guide-unique-text = Suivez les numéros sur cette grille de la séance. À chaque étape, l’une des cases de ce L ne peut pas être couverte autrement : tout autre L n’y tient pas, ou mène à une impasse. Aucune étape ne laisse de choix, il n’y a donc pas de seconde solution.
guide-impossible = Pourquoi certaines grilles sont impossibles
guide-impossible-text = Ne pas trouver ne prouve rien. Les grilles impossibles de cette séance le sont pour des raisons comme celles-ci.
guide-extensions = Prolongements
extension-rectangles = Quels rectangles peut-on recouvrir sans enlever de case ? Essaie 2×3, 3×3, 3×4 et 5×6.
extension-large-l = Construis un grand L avec quatre petits, puis un plus grand avec quatre de ceux-là.
extension-own-puzzle = Invente un problème pour quelqu’un d’autre. Recouvre une grille, puis efface le plus de L possible tant qu’il ne reste qu’une solution.
extension-other-boards = Pose la même question pour d’autres grilles, comme 2×5, 4×7 et 5×8. Sur lesquelles n’importe quelle case peut-elle manquer ?
extension-impossible = Invente une grille impossible à recouvrir, bien que son nombre de cases soit un multiple de 3.
extension-depth = Combien d’appels au plus sont en cours à la fois, sur une grille de côté { $side } ? Comment le temps de calcul croît-il avec le nombre de cases ?
extension-induction = Rédige la démonstration par récurrence sur { $k } : l’initialisation est 2×2, et l’hérédité passe du côté { $half } au côté { $side }.
extension-count = Soit { $count } le nombre de L sur une grille de côté { $side } privée d’une case. Explique pourquoi { $base } et { $recurrence }. On en déduit { $formula }, donc { $multiple } est toujours un multiple de 3.

## The page to play with

play-title = L’échiquier troué
play-controls = Commandes
play-explore = Explorer
play-solve = Résoudre
play-size = Taille de la grille
play-puzzle = Problème
play-back = Une étape en arrière
play-forward = Une étape en avant
play-play = Lancer
play-pause = Pause
play-tiles = Pièces
play-levels = Niveaux
play-by = Ce que pose une étape
play-by-tile = Pièce par pièce
play-by-level = Niveau par niveau
play-shaded = Couleur par niveau
play-key-missing = compte comme un trou
play-key-given = pièce donnée
play-turn = Tourner
play-undo = Annuler
play-hint = Indice
play-clear = Effacer
play-save-svg = Enregistrer SVG
play-save-png = Enregistrer PNG
play-move-help = Clique ou fais glisser pour déplacer la case manquante, ou utilise les flèches.
play-step-help = Les touches + et − avancent et reculent, comme une télécommande de présentation.
play-solve-help = Clique sur une case pour y poser le coin d’une pièce, et sur une pièce pour la reprendre. Touches : les flèches déplacent, Entrée pose ou retire, R tourne, U annule, H donne un indice.
play-no-script = Cette page a besoin de JavaScript.
play-board = Grille de { $rows } cases sur { $cols }.
play-shape = Figure inscrite dans { $rows } cases sur { $cols }.
play-count = { $shown } sur { $total }
play-laid = Pièces posées : { $shown } sur { $total }.
play-start = Il manque une case à la grille { $size }, et aucune pièce n’est posée.
play-level = Niveau { $level } sur { $levels }.
play-split = On partage la grille { $size } qui part de { $square }. Avec une pièce au centre, il manque une case à chaque quart.
play-split-all = On partage chaque grille { $size }. Avec une pièce à chaque centre, il manque une case à chaque quart.
play-base = Il manque une case à la grille { $size } qui part de { $square } : une pièce la recouvre.
play-base-all = Il manque une case à chaque grille { $size } : une pièce la recouvre.
play-paused = En pause.
play-shrunk = La grille a rétréci : les indices s’arrêtent à { $size }.
play-kept = Tes pièces sont restées en place. Pour essayer un autre trou, efface-les d’abord.
play-bad-link = Une partie de ce lien est illisible et a été ignorée.
play-solved = Bravo ! Toutes les cases sont recouvertes.
play-to-go = Encore { $count }.
play-no-move = Il ne reste aucun coup : aucune pièce ne tient.
play-placed = Pièce posée en { $square }.
play-removed = Pièce retirée.
play-turned = Pièce tournée.
play-no-room = Aucune pièce ne peut avoir son coin ici.
play-given = Cette pièce est donnée et reste en place.
play-stuck = Cette pièce n’a pas la place de tourner.
play-next = La prochaine pièce a son creux { $corner }.
play-undone = Annulé.
play-cleared = Effacé.
play-thinking = Recherche…
play-hinted = Indice : une pièce à partir de { $square }.
play-hinted-only = Indice : aucune autre pièce ne peut couvrir la case en { $square }.
play-hinted-strands = Indice : toute autre pièce en { $square } laisse une case impossible à couvrir.
play-hinted-dead-ends = Indice : toute autre pièce en { $square } mène à une impasse.
play-dead-end = Ces pièces mènent à une impasse. Retires-en quelques-unes.
play-impossible = Cette grille ne peut pas être recouverte. Sais-tu pourquoi ?
play-on-free = En { $square } : libre.
play-on-taken = En { $square } : prise.
