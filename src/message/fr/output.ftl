# Formats, files and batches.
# This French translation is model-made, and no native speaker has checked it.

## What a format can hold. `subject` is a kind of file.

a-file = un fichier { $format }
a-format = { $format }
an-image-in-memory = une image en mémoire
a-preview = un aperçu
pixels-a-side = { $most } px de côté
pixels-in-all = { $most } px en tout
width-by-height = { $width }×{ $height }
too-many-pixels = { $subject } a au plus { $broken_limit }, et il faudrait { $size }
make-smaller = réduisez [cell], [width] ou [height]
paper-too-large = { $subject } a au plus { $most } pt de côté, et il faudrait { $side }
or-write-svg = { $hint }, ou enregistrez en SVG
deck-too-large = { $subject } tient au plus { $most } cases, et ses diapositives ({ $slides }) en ont { $count }
fewer-frames = réduisez le plateau ou le nombre d’images
or-write-pdf = ou enregistrez en PDF, qui en tient bien plus
no-clear-background = { $format } n’a pas de fond transparent
no-clear-background-hint = choisissez une couleur dans [background], ou PNG ou WebP
program-see = { $program } (voir { $setting })
png-may-be-refused = un PNG de { $width }×{ $height } px peut être refusé par { $programs }
too-much-for-beamer = dans Beamer, cette figure TeX peut épuiser la mémoire ; prenez-y un PDF
tex-other-typeface = pdflatex ne compose pas `{ $line }`, qui change de police ; un PDF reste uniforme
too-much-for-tex = trop pour pdflatex : un fichier TeX a au plus { $most } coordonnées
too-much-for-tex-hint = réduisez les images, ou prenez un PDF avec \includegraphics
not-a-format = `{ $text }` n’est pas un format de triomino
the-formats-are = il y a { $names } ; nommez le fichier comme board.png
format-not-picture = { $format } n’est pas une image
write-png = enregistrez en PNG
only-pictures = on dessine ici des images, et { $format } n’en est pas une
name-a-picture = choisissez une image, comme [output=figure.png]
styled-svg-too-large = un SVG animé ou à thème automatique a au plus { $most } cases, pas { $count }
or-still-picture = ou enregistrez une image fixe, avec [theme=light] ou [theme=dark]
animated-svg-too-large = un SVG animé a au plus { $most } cases en tout, pas { $count }
or-write-gif = ou enregistrez en GIF
animated-svg-shapes = un SVG animé a au plus { $most } formes différentes
smaller-or-gif = réduisez l’entrée ou prenez GIF
one-frame-only = { $subject } tient une image, et il y en a { $count }
one-frame-only-hint = mettez {"{"}n{"}"} dans le nom, comme [output=step-{"{"}n{"}"}.{ $format }], ou choisissez { $alternatives }
not-a-scale = `{ $value }` n’est pas une échelle
not-a-scale-hint = donnez de 0.25 à 16, comme 1,1.5,2
not-a-delay = `{ $value }` n’est pas une durée possible
not-a-delay-hint = donnez de 20 à 600000 millisecondes
large-run = cela fera environ { $size } Go

## Files that are read

file-too-large = la limite de { $mebibytes } Mio est dépassée
fewer-files = donnez moins de fichiers ou de plus petits, une fois chacun
smaller-file = donnez un fichier plus petit ; ce n’est peut-être pas le bon

## The page to play with

page-too-large = la grille de { $size } est trop grande pour une page de jeu
page-largest-task = une grille à résoudre mesure au plus { $any }
page-largest-given = une grille avec des pièces données mesure au plus { $any }
page-largest = une page accepte un côté de 2^k jusqu’à { $side } avec une case manquante, ou toute grille jusqu’à { $any }
page-corners = [colouring=corners] demande une recherche, qu’une page ne peut pas faire à chaque coup
page-corners-hint = choisissez [colouring=four]
page-tile-look = la couleur ou le texte de [tile] ne change rien : une page montre les pièces données en gris, avec des points
page-own-colours = les pièces posées prennent les quatre couleurs de la palette

## Batches

template-hint = un modèle accepte {"{"}row{"}"}, {"{"}col{"}"}, {"{"}chess{"}"}, {"{"}index{"}"}, {"{"}scale{"}"} et {"{"}ext{"}"}
template-repeats = le modèle nomme { $name } plusieurs fichiers
template-flaw = le modèle donne `{ $name }`, qui { $flaw }
flaw-outside = n’est pas un fichier du dossier
flaw-placeholder = contient un champ inconnu
flaw-reserved = est réservé
flaw-extension = a l’extension d’un autre format
windows-cannot-unpack = Windows ne pourrait pas extraire `{ $part }`
plainer-name = choisissez un nom plus simple, avec / entre les dossiers
batch-too-large = une exécution dessine au plus { $most } positions, pas { $count }
batch-too-large-hint = divisez-la, comme [shard=1/{ $shards }], ou ajoutez [up-to-symmetry]
batch-advice = une exécution en dessine { $count }, plus seulement avec [shard] ; réduisez le plateau
batch-none-tried = aucune position essayée n’a de pavage
batch-draws-nothing = aucune position n’a de pavage ; { $advice }
batch-too-many-bytes = cela ferait environ { $size } Mio, et un navigateur n’enregistre que { $most } Mio
batch-too-many-positions = { $count } positions, c’est trop pour un navigateur
batch-smaller = réduisez [size] ou les images, ou ajoutez [up-to-symmetry]
batch-impossible = aucune position n’a de pavage ; s’il manque { $square } : { $reason }
batch-other-size = changez [size], ou dessinez les plateaux tels quels avec [unsolved]
batch-one-more-defect = outre la case qui se déplace, il doit en manquer une autre : ajoutez [defect], ou ajoutez [unsolved]
batch-two-more-defects = outre la case qui se déplace, il doit en manquer deux autres : ajoutez [defect] deux fois, ou ajoutez [unsolved]
idle-no-symmetry = ce plateau n’a pas de symétrie
idle-no-gallery = la page n’est pas créée, car elle ne montre que { $formats }
key-needs-unsolved = il n’y a de corrigé qu’avec [unsolved]
key-needs-unsolved-hint = retirez [key] : l’index dit quelles positions se pavent
key-offered = [key=FILE.csv] note aussi quelles positions se pavent

## Names of files, and what a batch wrote

numbered-panels = {"{"}n{"}"} numérote des images, et il n’y en a qu’une
numbered-panels-hint = retirez {"{"}n{"}"} ou choisissez [layout=frames]
book-is-one-file = un livre est un seul fichier, sans élèves
book-is-one-file-hint = retirez {"{"}name{"}"} du nom du fichier
batch-wrote = positions : { $positions } ; fichiers dans { $container } : { $files }
batch-kept = { $totals } ; conservés : { $files }
batch-skipped = { $totals } ; sans pavage ({ $count }) : { $squares }
