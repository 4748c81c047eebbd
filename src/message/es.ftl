# Errors, hints and warnings in Spanish. This translation is model-made, and no native speaker has
# checked it. en.ftl says what must stay as it is.

## A run

cancelled = se canceló la ejecución
cannot-use = no se puede usar { $file }
or-else = o bien: { $advice }
both = { $first } y { $second }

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

## A figure that does not fit

too-few-pixels = la imagen tiene menos píxeles que casillas el tablero
too-few-pixels-hint = hace falta al menos { $sides }
text-fills-page = el texto no deja sitio para el tablero
text-fills-page-hint = aumenta [width] o [height], o acorta el texto
text-shrunk = el texto es de { $size }, porque el tamaño habitual de { $default } no cabe; en una figura más grande sí cabría
text-too-large = un texto de { $size } deja muy poco sitio para los tableros
fits-with-text-size = [text-size={ $size }] cabría
fits-with-sides = cabría con { $sides }
fewer-words = o acorta el texto
fewer-words-or-frames = o acorta el texto, o elige [layout=frames]
text-too-small = el texto mediría { $height } de alto, demasiado poco para leerlo
make-larger = agranda la figura, por ejemplo con { $sizes }
show-less = o muestra menos: un tablero más pequeño, [layout=frames] si hay varias partes, o quita [axes], [labels] o [captions]

## Mathematics and fonts

in-formula = en ${ $source }$
unclosed-dollar = hay un `$` sin cerrar en `{ $source }`
unclosed-dollar-hint = ciérralo, o escribe \$ para un signo de dólar
unmatched-braces = las llaves no están emparejadas
unmatched-braces-hint = cierra cada {"{"} con una {"}"}, y escribe \{"{"} y \{"}"} para llaves visibles
unknown-math-command = `\{ $name }` no es un comando que triomino pueda componer
nearest-math-command = ¿querías decir \{ $name }?
known-math-commands = admite letras griegas, los operadores y flechas habituales, \frac, \sqrt y \text
missing-glyph = ninguna fuente tiene `{ $character }` (U+{ $code })
missing-glyph-hint = instala una que lo tenga, indica una con [font=FILE] o quita el carácter
browser-fonts = algunos caracteres proceden de las fuentes de este navegador y pueden verse distintos si creas esto en otro dispositivo

## The page to play with

page-too-large = el tablero de { $size } es demasiado grande para una página de juego
page-largest-task = un tablero para resolver mide como máximo { $any }
page-largest-given = un tablero con piezas dadas mide como máximo { $any }
page-largest = una página admite un lado de 2^k hasta { $side } con una casilla que falta, o cualquier tablero hasta { $any }
page-corners = [colouring=corners] necesita una búsqueda, que una página no puede hacer en cada jugada
page-corners-hint = usa [colouring=four]
page-tile-look = el color o el texto de [tile] no cambia nada: una página muestra las piezas dadas en gris y con puntos
page-own-colours = las piezas de quien juega toman los cuatro colores de la paleta

## Options that change nothing. Each of the reasons follows the colon of `idle`.

idle = { $option } no cambia nada: { $why }
idle-no-text = esta figura no tiene texto
idle-no-tiles = no se muestra ninguna pieza
idle-hatch = [hatch] sustituye los colores por tramas
idle-print-theme = en blanco y negro no hay colores; usa un gris o elige [theme=light]
idle-not-random = nada es aleatorio sin [shuffle] o [defect=random]

## Class lists

wrong-encoding = la línea { $line } no es { $encoding }: el archivo se guardó con otra codificación
wrong-encoding-hint = guárdalo de nuevo con la codificación UTF-8
list-other-encoding = o elige [encoding={ $label }] si esto es correcto: { $sample }
list-row-cells = la fila { $number } contiene { $cells }
list-no-column = la lista no tiene ninguna columna `{ $column }`
list-no-column-hint = indica en { $option } un encabezado o un número
list-several-fields = la fila { $number } tiene varios campos, y ningún encabezado dice cuál es el nombre
list-no-name-column = ninguna columna con un encabezado de nombres contiene nombres
list-choose-columns = elige [name-column]; el nombre y los apellidos pueden estar en dos columnas
list-row = la fila { $number } (`{ $text }`)
list-private = { $row } contiene algo más que un nombre, y eso no debe imprimirse
list-private-hint = quita lo que sigue al nombre, o pásalo a otra columna y elige [name-column]

## A row that may be no pupil. Each of the doubts is the `why` of `list-doubt`.

list-doubt = { $row } { $why }
doubt-no-name = no tiene nombre
doubt-lost-letters = perdió letras al guardarse el archivo
doubt-no-letters = no tiene letras
doubt-heading = parece un encabezado
doubt-remark = parece contener algo más que un nombre
doubt-apart = está separada de las demás
list-leave-out = corrige la lista, u omite { $others ->
    [0] esa fila
   *[other] esa fila y otras dudosas ({ $others })
    } con [list-rows={ $rows }]
list-print-all = para imprimir todas las filas tal cual, indica [list-rows={ $rows }]
list-other-columns = si los nombres están en otras columnas, elígelas en [name-column]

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
