# Boards, their squares and their tilings.
# This Spanish translation is model-made, and no native speaker has checked it.

## A board with no tiling. The reason comes from the catalogues of figures.

no-tiling = este tablero no se puede cubrir: { $reason }
no-tiling-change = cambia la forma, las casillas que faltan o las piezas dadas
no-tiling-two-defects = con esta área deben faltar dos casillas: indica [defect] dos veces
no-tiling-one-fewer = debe faltar una casilla menos, o dos más
no-tiling-one-more = debe faltar una casilla más, o dos menos
no-tiling-nearest = la casilla más cercana que puede faltar es { $to }
no-tiling-move = se puede cubrir si falta { $to } en lugar de { $from }
no-tiling-add = debe faltar una casilla más: añade [defect={ $square }]
no-tiling-unsolved = [unsolved] lo dibuja tal como está

## Squares, sizes and limits

off-board = { $square } está fuera del tablero de { $size }
board-ranges = las filas van de { $first } a { $last_row } y las columnas de { $first } a { $last_col }
count-from-one = para contar desde 1, activa [one-based]
empty-board = un tablero de { $rows }×{ $cols } no tiene casillas
empty-board-hint = indica 1 o más, por ejemplo [size=8]
count-too-wide = se puede contar hasta un lado corto de { $most }, y aquí es de { $width }
count-too-wide-hint = un lado puede ser más largo, por ejemplo [size={ $most }x30]
too-many-positions = este tablero tiene más posiciones ({ $count }) que el límite ({ $most })
too-many-squares = { $format } admite como máximo { $most } casillas, y aquí hay { $count }
write-a-png = o guarda un PNG, que admite muchas más
show-a-part = elige un tablero más pequeño; `draw` también puede mostrar una parte, como con [window=0,0,64x64]
not-a-length = `{ $text }` no es una longitud
not-a-length-hint = indica píxeles, como 32, o añade px, mm, cm, in, pt o texpt, como 8.5cm

## Defects, windows and ranges

defect-off-board = la casilla que falta, { $name }, queda fuera del tablero de { $size }
defect-not-free = la casilla que falta, { $name }, está fuera de la forma o bajo una pieza
choose-free-square = elige una casilla libre
too-wide-for-chess = el tablero de { $size } es muy ancho para nombres de ajedrez
too-wide-for-chess-hint = llegan a 26 columnas; usa fila y columna, como 2,3
rectangle-at = el rectángulo de { $rows }×{ $cols } en { $corner }
empty-rectangle = { $name } no tiene casillas
empty-rectangle-hint = dale un tamaño como 16x16
rectangle-off-board = { $name } se sale del tablero de { $size }
side-too-long = un tablero tiene como máximo { $side } casillas por lado
side-too-long-hint = el máximo es [order={ $order }]
not-a-size = `{ $value }` no es un tamaño de tablero
not-a-size-hint = indica el lado, como 8, o filas por columnas, como 5x9
not-a-square = `{ $value }` no es una casilla
not-a-square-hint = escribe 2,3 (fila y columna), b8, random o none
not-a-window = `{ $value }` no es un recorte
not-a-window-hint = indica la casilla superior izquierda y el tamaño, como 100,200,16x16
row-off-board = el tablero de { $size } no tiene fila { $number }
column-off-board = el tablero de { $size } no tiene columna { $number }
letters-for-rows = las letras son para columnas, y las filas llevan números
not-a-range = `{ $value }` no es un intervalo
not-a-range-hint = indica sus extremos, como 0-3
chess-range = las casillas van de a1 a { $last_file }{ $rank }
no-free-corner = debe faltar una casilla, pero todas las esquinas están cubiertas
no-free-corner-hint = indica en [defect] una casilla o none
corner-covered = la esquina superior izquierda está cubierta, así que falta { $square }; [defect] lo cambia
random-defect = al azar falta { $square } (semilla { $seed })
no-square-for-defect = no hay casilla libre que pueda faltar
give-untiled-shape = usa una forma aún sin cubrir
fewer-defects = quita menos casillas
with-defect-at = si falta { $square }
several-boards = una figura muestra un tablero, y hay varios archivos
several-boards-hint = indica uno; [command:check] revisa varios

## Tiles and searches

no-such-tile-name = ninguna pieza se llama `{ $name }`
no-such-tile-name-hint = indica su número o su letra en el archivo
tile-name-shared = { $count } piezas se llaman `{ $name }`
tile-name-shared-hint = indica un número, como { $first } o { $second }
what-a-tile-is = una pieza cubre tres casillas libres de un bloque de 2×2
tile-has-three = una pieza tiene tres casillas
square-twice = la pieza repite la casilla { $word }
word-too-many = sobra `{ $word }`; el texto va tras dos puntos
count-memory = el recuento necesitaría más de { $most } GiB de memoria
count-memory-hint = elige un tablero más corto o estrecho
too-large-to-store = el tablero de { $size } debe caber en memoria, y el límite es de { $most } casillas
at-most-4096 = usa como máximo 4096×4096
recursion-goes-further = solo la recursión simple llega más lejos, como [order=20] [window=0,0,64x64]
search-gave-up = la búsqueda se rindió: la parte difícil es demasiado grande
search-gave-up-hint = puede haber solución; reduce el tablero o pon algunas piezas
out-of-time = la búsqueda no halló respuesta en { $seconds } s
out-of-time-hint = da más tiempo, como [timeout={ $longer }]
needs-recursion = { $what } requiere la recursión, y esta solución no tiene niveles
needs-recursion-hint = usa un tablero cuadrado completo de lado 2^k, como [size=8], con una casilla de menos, sin piezas fijas y sin [shuffle]

## Shapes and pictures

several-shapes = hay un tablero y varias formas
several-shapes-hint = indica una; [command:handout] alterna varias
shape-trimmed = { $name } se recortó para poder cubrirse (casillas: { $count })
not-a-shape = `{ $word }` no es una forma incluida
not-a-shape-hint = hay { $names }; o usa una imagen como cat.png
shape-too-large = una forma tiene como máximo { $most } casillas por lado
shape-too-thin = a este tamaño la forma es muy fina para una pieza
shape-too-thin-hint = aumenta el valor de [size] o usa una forma rellena sin partes finas
picture-blank = nada en la imagen es oscuro y opaco
picture-blank-hint = usa una forma oscura sobre fondo claro o transparente
not-a-picture = el archivo no es una imagen PNG, JPEG ni WebP
not-a-picture-hint = guárdalo en uno de esos formatos
picture-too-large = una imagen tiene como máximo { $most } píxeles, y esta mide { $width }×{ $height }
picture-too-large-hint = redúcela; bastan 1000 píxeles por lado
picture-unreadable = no se puede leer la imagen
picture-unreadable-hint = guárdala de nuevo con un editor de imágenes
