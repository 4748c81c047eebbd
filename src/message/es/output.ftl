# Formats, files and batches.
# This Spanish translation is model-made, and no native speaker has checked it.

## What a format can hold. `subject` is a kind of file.

a-file = un archivo { $format }
a-format = { $format }
an-image-in-memory = una imagen en memoria
a-preview = una vista previa
pixels-a-side = { $most } px por lado
pixels-in-all = { $most } px en total
width-by-height = { $width }×{ $height }
too-many-pixels = { $subject } admite { $broken_limit }, y aquí serían { $size }
make-smaller = reduce [cell], [width] o [height]
paper-too-large = { $subject } admite { $most } pt por lado, y aquí serían { $side }
or-write-svg = { $hint }, o guarda un SVG
deck-too-large = { $subject } admite { $most } casillas, y sus diapositivas ({ $slides }) tienen { $count }
fewer-frames = elige un tablero menor o menos fotogramas
or-write-pdf = o guarda un PDF, que admite mucho más
no-clear-background = { $format } no admite fondo transparente
no-clear-background-hint = elige un color en [background], o PNG o WebP
program-see = { $program } (véase { $setting })
png-may-be-refused = un PNG de { $width }×{ $height } px puede fallar en { $programs }
too-much-for-beamer = en Beamer esta figura TeX puede agotar la memoria; usa allí un PDF
tex-other-typeface = pdflatex no compone `{ $line }`, que sale con otra letra; un PDF es uniforme
too-much-for-tex = demasiado para pdflatex: un archivo TeX admite { $most } coordenadas
too-much-for-tex-hint = usa menos fotogramas, o un PDF con \includegraphics
not-a-format = `{ $text }` no es un formato de triomino
the-formats-are = hay { $names }; llama al archivo, por ejemplo, board.png
format-not-picture = { $format } no es una imagen
write-png = guarda un PNG
only-pictures = aquí se dibujan imágenes, y { $format } no lo es
name-a-picture = elige una imagen, como [output=figure.png]
styled-svg-too-large = un SVG animado o de tema automático admite { $most } casillas, no { $count }
or-still-picture = o guarda una imagen fija, con [theme=light] o [theme=dark]
animated-svg-too-large = un SVG animado admite { $most } casillas en total, no { $count }
or-write-gif = o guarda un GIF
animated-svg-shapes = un SVG animado admite { $most } formas distintas
smaller-or-gif = elige una entrada menor o GIF
one-frame-only = { $subject } admite un fotograma, y hay { $count }
one-frame-only-hint = pon {"{"}n{"}"} en el nombre, como [output=step-{"{"}n{"}"}.{ $format }], o elige { $alternatives }
not-a-scale = `{ $value }` no es una escala
not-a-scale-hint = indica de 0.25 a 16, como 1,1.5,2
not-a-delay = `{ $value }` no es una duración válida
not-a-delay-hint = indica de 20 a 600000 milisegundos
large-run = se escribirán unos { $size } GB

## Files that are read

file-too-large = se supera el límite de { $mebibytes } MiB
fewer-files = usa menos archivos o más pequeños, cada uno una vez
smaller-file = usa un archivo menor; quizá no sea el correcto

## The page to play with

page-too-large = el tablero de { $size } es demasiado grande para una página de juego
page-largest-task = un tablero para resolver mide como máximo { $any }
page-largest-given = un tablero con piezas dadas mide como máximo { $any }
page-largest = una página admite un lado de 2^k hasta { $side } con una casilla que falta, o cualquier tablero hasta { $any }
page-corners = [colouring=corners] necesita una búsqueda, que una página no puede hacer en cada jugada
page-corners-hint = usa [colouring=four]
page-tile-look = el color o el texto de [tile] no cambia nada: una página muestra las piezas dadas en gris y con puntos
page-own-colours = las piezas de quien juega toman los cuatro colores de la paleta

## Batches

template-hint = una plantilla admite {"{"}row{"}"}, {"{"}col{"}"}, {"{"}chess{"}"}, {"{"}index{"}"}, {"{"}scale{"}"} y {"{"}ext{"}"}
template-repeats = la plantilla llama { $name } a varios archivos
template-flaw = la plantilla da `{ $name }`, que { $flaw }
flaw-outside = no es un archivo de la carpeta
flaw-placeholder = tiene un marcador desconocido
flaw-reserved = está reservado
flaw-extension = tiene la extensión de otro formato
windows-cannot-unpack = Windows no podría extraer `{ $part }`
plainer-name = elige un nombre más simple, con / entre carpetas
batch-too-large = una ejecución dibuja como máximo { $most } posiciones, no { $count }
batch-too-large-hint = divídela, como [shard=1/{ $shards }], o añade [up-to-symmetry]
batch-advice = una ejecución dibuja { $count }, y más solo con [shard]; elige un tablero menor
batch-none-tried = ninguna posición probada tiene solución
batch-draws-nothing = ninguna posición tiene solución; { $advice }
batch-too-many-bytes = serían unos { $size } MiB, y un navegador solo guarda { $most } MiB
batch-too-many-positions = { $count } posiciones son demasiadas para un navegador
batch-smaller = reduce [size] o las imágenes, o añade [up-to-symmetry]
batch-impossible = ninguna posición tiene solución; si falta { $square }: { $reason }
batch-other-size = cambia [size], o dibuja los tableros tal cual con [unsolved]
batch-one-more-defect = además de la casilla que se mueve, debe faltar otra: añade [defect], o añade [unsolved]
batch-two-more-defects = además de la casilla que se mueve, deben faltar otras dos: añade [defect] dos veces, o añade [unsolved]
idle-no-symmetry = este tablero no tiene simetría
idle-no-gallery = no se crea la página, pues solo muestra { $formats }
key-needs-unsolved = solo hay soluciones con [unsolved]
key-needs-unsolved-hint = quita [key]: el índice dice qué posiciones tienen solución
key-offered = [key=FILE.csv] guarda también qué posiciones tienen solución

## Names of files, and what a batch wrote

numbered-panels = {"{"}n{"}"} numera fotogramas, y aquí hay una sola figura
numbered-panels-hint = quita {"{"}n{"}"} o elige [layout=frames]
book-is-one-file = un libro es un solo archivo, sin alumnos
book-is-one-file-hint = quita {"{"}name{"}"} del nombre del archivo
batch-wrote = posiciones: { $positions }; archivos en { $container }: { $files }
batch-kept = { $totals }; conservados: { $files }
batch-skipped = { $totals }; sin solución ({ $count }): { $squares }
