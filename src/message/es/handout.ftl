# Handouts and books.
# This Spanish translation is model-made, and no native speaker has checked it.

## Pages. `what` is one of the nouns or clauses that follow its message.

squares-would-be-tiny = { $what } solo cabe con casillas de menos de { $smallest } mm
squares-too-large = { $what } no cabe con casillas de { $given } mm
the-board = el tablero
a-page-of-boards = una página de { $count } tableros
the-ladder = la escalera
the-board-above-tree = el tablero sobre el árbol
smaller-board = elige un tablero menor
largest-square = como máximo cabe [cell={ $largest }mm]
squares-too-small = las casillas de menos de { $smallest } mm son muy pequeñas
squares-too-small-hint = usa [cell=10mm], o quítalo
or-fewer-per-page = o reduce el valor de [per-page]
or-smaller-text = o reduce [text-size], o elige un tamaño mayor en [paper]
too-large-for-paper = { $what } con este papel y este tamaño de letra
book-page-full = una página del libro queda muy llena
part-too-wide = una parte de la página es muy ancha
part-too-tall = una parte de la página es muy alta
footer-too-wide = el pie es muy ancho
footer-too-long = el pie es muy largo
header-too-tall = el título y los campos son muy altos
word-too-long = `{ $word }` es muy largo
ruler-too-long = los rótulos de la regla son muy largos
too-large-for-paper-hint = reduce [text-size] o [margin], o elige un tamaño mayor en [paper]
example-too-wide = el ejemplo es más ancho que la página
header-fills-page = el título y las instrucciones dejan poco sitio
header-fills-page-hint = acórtalos o reduce [text-size]
margin-fills-page = el margen deja poco sitio
margin-fills-page-hint = usa [margin={ $widest }mm] o menos
too-many-fields = en la línea caben { $most } campos, no { $count }
too-many-fields-hint = indica hasta tres, como [fields=Name,Class,Date]
labels-too-long = los rótulos de [fields] no dejan sitio para escribir
labels-too-long-hint = usa menos o más cortos
in-field = en `{ $label } { $value }`
handout-too-long = una ficha admite { $most } páginas
smaller-number = reduce el valor de { $option }
needs-unit = { $option } necesita una unidad en papel
needs-unit-hint = usa mm, cm, in o pt, como { $example }

## Puzzles

one-of-the-shapes = una de las formas
this-board = este tablero
pupils-share = { $board } tiene pocos retos ({ $count }), así que se repiten
levels-in-turn = los niveles se alternan, y una baja los desplaza; [level-column] los fija
shapes-in-turn = las formas se alternan; deja las bajas en la lista e imprime el resto con [only]
shape-number = forma { $number }
shapes-unused = los retos solo alcanzan para { $used } de las { $given } formas
no-room-for-tile = en este tablero no cabe una pieza
no-room-for-tile-hint = elige un tablero mayor o más libre
no-defects-work = no hay solución, falten las casillas que falten
another-board = elige otro tablero
recursion-one-defect = para la recursión debe faltar una sola casilla
recursion-one-defect-hint = indica [defect] una vez o ninguna
cutout-sheets = cada alumno recibe { $sheets } hojas para recortar
cutout-one-sheet = { $note }; sin [cell] todo cabe en una
pieces-too-small = las casillas de { $side } mm, menos de { $least } mm, cuestan de recortar; aumenta [cell] o [paper], o reduce el tablero
ladder-keeps-words = algunos pasos conservan su texto; pon cinco en [instructions]: la introducción y cada paso
easier-reasons = en un tablero propio, razones fáciles pueden sustituir a las difíciles
too-few-boards = hay pocos tableros de ese tamaño con y sin solución
too-few-boards-hint = quita el tamaño o auméntalo
tiles-added = se añaden piezas para que la solución sea única ({ $added } en el primer reto); la ficha de lápiz lo deja como está
which-wrong-area = sin una casilla, el área de este tablero no es múltiplo de 3
which-try-sizes = prueba [size=5], 5x8 o 7
which-cross-out = cambia [size] o tacha { $defects_lacking } con [defect]
one-square = una casilla
two-squares = dos casillas
nothing-to-cut = esta ficha no tiene nada que recortar
write-pdf = guarda un PDF
no-puzzle-found = no se halló un reto de ese nivel en este tablero
no-puzzle-found-hint = aumenta [size] o baja { $option }
unique-too-large = un reto de solución única admite { $most } casillas
unique-too-large-hint = usa [size=16] o menos
puzzles-reduced = [puzzles={ $puzzles }] se toma como { $count }: pon el mismo número en [copies]

## Books

no-book-answer = este reto no tiene respuesta para un libro
not-in-book = `{ $kind }` no puede ir en un libro: { $reason }
book-cutout = sus páginas se recortan
book-ladder = cada página enseña el mismo truco
book-trace = cada página hace las mismas preguntas
book-which = es una pregunta con una página de razonamiento
not-in-book-hint = elige `unique`, `pencil` o `possible`, o quita [book]
grades-stand-in = faltan retos de algún nivel, y otros los sustituyen
book-shorter = el tablero da pocos retos ({ $found }), y el libro es más corto
too-few-puzzles = el tablero da menos retos ({ $found }) de los necesarios ({ $count })
another-size = cambia [size]: si el área es múltiplo de 3, no falta ninguna casilla
fewer-puzzles = reduce el valor de [puzzles] o aumenta [size]
no-new-puzzle = esta parte no tiene retos nuevos
no-new-puzzle-hint = usa otro tablero o aumenta [size]
per-page-reduced = [per-page={ $asked }] se toma como { $count }: no caben más
book-too-long = un libro admite { $most } páginas
book-unsolved = un libro tiene muchos retos, y un tablero sin resolver es solo uno
book-unsolved-hint = quita [unsolved]; `possible` trae tableros sin solución
book-too-many-puzzles = un libro admite { $most } retos
several-books = haz varios, con otro valor en [seed]
book-needs-puzzles = las partes del libro necesitan al menos { $least } retos

## Pupils and their levels

no-name-printed = no se imprime ningún nombre: hace falta un campo o {"{"}name{"}"} en el título
copies-differ = la lista tiene { $count } nombres, pero [copies] vale { $copies }
levels-unused = la columna `{ $heading }` no se usa: solo hay niveles en { $names }
levels-taken = los niveles salen de la columna `{ $heading }`
level-column-unused = la columna `{ $heading }` no se usa, pues { $reason }; para usarla, elige { $option }
difficulty-given = se indicó [difficulty]
other-level = puede ser otro tipo de nivel
other-words = contiene más que fácil, medio y difícil
not-a-level = `{ $text }` no es un nivel
not-a-level-hint = escribe 1, 2 o 3; las celdas vacías siguen [difficulty]
not-a-pupil-number = `{ $text }` no es un número de alumno ni un intervalo
not-a-pupil-number-hint = cuenta desde 1, como [only=3] o [only=3-7]
no-such-pupil-number = no hay alumno { $last } en una clase de { $count }
give-whole-class = rellena [copies] o [names] como para toda la clase
pupil-ambiguous = `{ $text }` aparece en { $count } nombres
pupil-ambiguous-hint = indica el nombre completo o el número: { $names }
no-such-pupil = ningún alumno se llama `{ $text }`
give-list-or-number = pon la lista en [names], o un número desde 1
name-as-listed = escribe en [only] cada nombre como en la lista
not-an-encoding = `{ $label }` no es una codificación
not-an-encoding-hint = usa, por ejemplo, windows-1250, windows-1251, windows-1256 o gbk
