# Reading and judging boards.
# This Spanish translation is model-made, and no native speaker has checked it.

## The verdicts of `check`. `at` is a tile's first square.

verdict-valid = correcto: { $board }
verdict-board = tablero de { $size }, piezas: { $tiles }, { $defects }
verdict-defect = falta la casilla { $square }
verdict-defects = casillas que faltan: { $count }
verdict-of-board = tablero { $number }, desde la línea { $line }: { $verdict }
fault-covers-defect = la pieza { $tile } en { $at } cubre la casilla que falta, { $square }
fault-overlaps = la pieza { $tile } en { $at } se solapa con la pieza { $other } en { $square }
fault-leaves-board = la pieza { $tile } en { $at } se sale del tablero en { $square }
fault-straight = la pieza { $tile } es recta, de { $at } a { $end }, y no una L
fault-not-an-l = la pieza { $tile } no es una L: cubre { $at }, { $second } y { $third }
fault-size = la pieza { $tile } en { $at } tiene { $count ->
    [one] 1 casilla
   *[other] { $count } casillas
    }, y no 3
fault-gap = { $count ->
    [1] la casilla { $at } no está cubierta
   *[other] hay { $count } casillas sin cubrir a partir de { $at }
    }

## A board that is not the one that was set

set-size = el tablero es de { $size }, y se pidió { $rows }×{ $cols }
set-defect-off = la casilla pedida no está en el tablero: { $reason }
set-shape = casillas fuera de la forma pedida: { $count }
set-too-many = casillas que faltan: { $count }, pero en { $size } deben ser { $needed }
found-no-defect = no falta ninguna casilla
found-defect = falta { $square }
found-defects = faltan { $squares }
asked-none = no se pidió ninguna
asked-one = se pidió { $square }
asked-several = se pidieron { $squares }
found-and-asked = { $found }, pero { $asked }
count-more = { $count } más
mistake-swapped = filas y columnas están intercambiadas
mistake-size = el tamaño difiere en uno
mistake-order = quizá se tomó el exponente por el lado
mistake-side = quizá se tomó el lado por el exponente
mistake-base-case = solo se imprime el caso base
mistake-from-one = hay un desfase de uno, como si se contara desde 1
mistake-from-zero = hay un desfase de uno, como si se contara desde 0
mistake-by-one = hay un desfase de uno
mistake-corner = está en una esquina, como si se ignorara lo pedido
mistake-from-bottom = las filas se cuentan desde abajo
mistake-from-right = las columnas se cuentan desde la derecha
recursion-cannot = divide y vencerás no cubre { $size }: requiere lado 2^k y una casilla de menos
not-recursive-tile = divide y vencerás no pone la pieza de { $at }
check-lists-faults = [command:check] enumera los fallos y los dibuja con [output=faults.png]
no-board-given = no se dio ninguna solución
no-board-given-hint = da un archivo a [command:check]; en una receta, como board o board-text

## A text that cannot be read as a board

board-example = escribe una fila por línea, como `1 1 0 2`, `AAB.` o `..#.`
own-numbers = da a cada pieza su número y 0 a la casilla que falta, con espacios
give-set-size = indica en [size] el valor pedido
keep-only-board = deja solo el tablero, una fila por línea y con espacios
two-readings = el texto puede ser { $first } o { $second }
reading = { $form } desde la línea { $line } ({ $size }, { $verdict })
reading-no-tiling = no es solución
reading-tiling = es solución
count-boards = { $count } tableros
form-grid = una cuadrícula
form-list = una lista de piezas
form-walls = un dibujo de bordes
the-blank = el espacio
no-such-symbol = el texto no tiene `{ $text }` para [free]
symbols-include = contiene, entre otros, { $symbols }
only-a-shape = el texto no muestra piezas, solo una forma de { $free }
all-cells-empty = todas las celdas están vacías
headings-or-tiles = las tres casillas del borde pueden ser títulos o piezas
remove-or-give-size = quita eso o indica en [size] el valor pedido
stages = el texto parece mostrar varias etapas de una solución
keep-last = deja solo la última, desde la línea { $line }
json-no-symbols = JSON no tiene símbolos para [free]
not-json-board = el texto no es un tablero en JSON
json-form = [command:draw] con [size=2] y [format=json] muestra la forma
json-too-new = el JSON es de la versión { $version }, y se lee la { $most }
not-a-token = línea { $line }: `{ $word }` no es un número ni un símbolo de casilla
other-directions = la lista numera las orientaciones de otro modo
other-directions-hint = escribe 1, 2, 3 o 4 si falta arriba a la izquierda, arriba a la derecha, abajo a la izquierda o abajo a la derecha
list-leaves-squares = la lista deja casillas que pueden faltar o estar sin cubrir
too-many-symbols = con tantos símbolos no se sabe qué casilla falta
tile-or-uncovered = las casillas con { $mark } pueden ser una pieza o estar sin cubrir
tile-or-uncovered-hint = numera desde 1, o indica { $mark } en [free] si significa sin cubrir
three-zeros = tres ceros pueden ser casillas que faltan o una pieza 0 que no es L
no-words = el texto no tiene palabras como etiquetas
one-row-or-column = el texto solo tiene una fila o columna
one-column = el texto solo tiene una columna
no-tiles-in-any-reading = las casillas no forman piezas en ninguna lectura
labels-are-kinds = las etiquetas son tipos o colores, y no separan piezas vecinas
side-by-side = el texto tiene varios tableros lado a lado
one-below-other = ponlos uno debajo de otro
empty-column = una columna vacía puede ser o no parte del tablero
empty-column-hint = quítala o rellénala con 0
ruled-edge = solo falla una línea del borde, que puede ser un marco
text-has-several-boards = el texto tiene varios tableros, desde las líneas { $first } y { $second }
one-board-a-file = deja uno por archivo; [command:check] revisa varios
only-an-answer = el texto no tiene tablero, solo la respuesta `{ $answer }`
only-an-answer-hint = [command:draw] con [size] y [defect] dice si hay solución
text-empty = el texto está vacío
name-the-defects = indica en [defect] cada casilla que debe faltar
too-many-empty-cells = el texto supera las { $most } celdas vacías
too-many-empty-cells-hint = borra filas y columnas vacías, o pon . en las casillas libres
read-board-too-large = el tablero supera las { $most } casillas
only-signs = el texto no muestra un tablero, solo unos signos
defects-or-tile = las casillas junto a { $square } pueden faltar o ser una pieza sin poner
ragged-hint = iguala las filas; - marca una casilla fuera de la forma
symbols-run-together = los símbolos no están separados
one-long-line = una línea tiene { $width } casillas, y la mayoría muchas menos
short-line = la línea { $line } mide { $found } en vez de { $usual }
not-text = el archivo es un libro o un comprimido, no texto
save-as-csv = guarda la hoja como CSV
binary-file = el archivo no es texto: la línea { $line } tiene un carácter de control
give-plain-text = usa texto o CSV en UTF-8

## How a board was read

took-free-and-defects = { $free } se tomó por libre y { $other } por ausente; [free] lo cambia
took-free = { $mark } se tomó por casilla libre; [free] lo cambia
took-empty-cells = las celdas vacías se tomaron por libres; [free] lo cambia
took-tile = { $mark } se tomó por una pieza
took-tile-and-defect = { $mark } se tomó por una pieza y una vez por la casilla que falta
took-defect = { $token } se tomó por la casilla que falta
took-defects = { $mark } se tomó por ausente (casillas: { $count }); si están libres, indícalo en [free]
skipped-frame = se omitió { $sign } en el borde
skipped-headings = se omitieron los títulos de filas o columnas
took-lines = solo las líneas { $first } a { $last } se tomaron por el tablero
skipped-empty-board = se omitió el tablero vacío anterior
took-list = cada línea se tomó por una pieza, contando desde { $first }
took-shape = { $complaint }, así que es una forma y no un rectángulo
took-blank = { $complaint }, así que un espacio se tomó por la casilla que falta

## Grading

set-defect-random = la casilla pedida no puede ser aleatoria
set-defect-random-hint = indícala o quita [defect]
set-board-impossible = un tablero de { $size } con esas casillas de menos ({ $defects }) no tiene solución
set-board-impossible-hint = indica en [size] y [defect] todos los valores pedidos
recursion-needs = divide y vencerás requiere lado 2^k y una casilla de menos
more-faults = { $first }; otros fallos: { $more }
board-from-line = el tablero desde la línea { $line }
tiling-has-faults = fallos en la solución: { $faults }
boards-have-faults = fallos: { $faults }, en { $wrong } de { $boards } tableros
picture-marks-faults = la imagen los marca
fault-a-line = cada uno tiene su línea
draw-faults = [output=faults.png] muestra dónde
tally = archivos: { $files }; correctos: { $valid }, erróneos: { $wrong }, sin leer: { $unread }
check-unread-alone = revisa por separado un archivo sin leer para ver la causa
check-wrong-alone = revisa por separado un archivo erróneo para ver sus fallos
picture-shows-board = la imagen muestra el tablero { $number }
picture-of-not-drawn = no se dibuja la imagen de { $file }
picture-not-drawn = no se dibuja la imagen
too-many-submissions = se revisan como máximo { $most } archivos a la vez
smaller-folder = usa menos archivos
