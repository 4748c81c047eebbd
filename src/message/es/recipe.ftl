# Recipes and their options.
# This Spanish translation is model-made, and no native speaker has checked it.

## A run

cancelled = se canceló la ejecución
cannot-use = no se puede usar { $file }
or-else = o bien: { $advice }
both = { $first } y { $second }

## Options that change nothing. Each of the reasons follows the colon of `idle`.

idle = { $option } no cambia nada: { $why }
idle-no-text = esta figura no tiene texto
idle-no-tiles = no se muestra ninguna pieza
idle-hatch = [hatch] sustituye los colores por tramas
idle-print-theme = en blanco y negro no hay colores; usa un gris o elige [theme=light]
idle-not-random = nada es aleatorio sin [shuffle] o [defect=random]

## Lists and places

either = { $first } o { $second }
comma = { $first }, { $second }
colon = { $first }: { $second }
at-line = línea { $line }
did-you-mean = ¿querías decir `{ $name }`?

## More reasons why an option changes nothing

idle-one-part = esta figura tiene una sola parte
idle-no-square-named = esta figura no nombra casillas
idle-book = un libro es para un lector, no para una clase
idle-own-numbers = cada parte tiene su propio número
idle-no-list = no hay lista de clase; rellena [names]
idle-laser = un archivo para láser lleva un tablero y sus piezas, sin páginas
idle-map = un mapa no muestra soluciones
idle-map-defect = en este mapa no falta ninguna casilla
idle-marks-on-map = solo hay marcas con [map]
idle-talk = una charla muestra las partes de una en una; indícalo en la parte
idle-no-picture = solo afecta a imágenes, como [output=board.png]
idle-no-board-file = nombra un símbolo del archivo de [board]
idle-no-alt = { $formats } no llevan texto alternativo
idle-dpi = fija el tamaño impreso de { $formats } y convierte medidas como [width=8cm]
idle-not-tex = solo vale para TeX
idle-delay = solo vale para GIF, o SVG con [layout=frames]
idle-columns = solo vale con [layout=panels]
idle-letters = solo hay letras con [layout=panels]
idle-no-levels = solo hay niveles con lado 2^k y una casilla de menos, sin [shuffle]
idle-all-tiled = no queda casilla libre
idle-no-defect = a este tablero no le falta ninguna casilla
idle-small-squares = necesita casillas de { $least } px y no { $pitch }; usa [cell={ $least }] o más
idle-tex-font = TeX usa la letra del documento
idle-colour = nada en la figura tiene ese color
idle-no-math = ningún texto contiene $...$
idle-no-heir = ninguna parte lo hereda

## Values

out-of-range = { $number } está fuera de rango
give-range = indica de { $least } a { $end }
too-many-values = se admiten { $most } valores, no { $count }
too-many-values-hint = indica menos, sin repetir
not-a-choice = `{ $value }` no es una de las opciones
the-choices-are = las opciones son { $choices }
not-a-number = `{ $value }` no es un número válido aquí
give-whole-number = indica un entero, como 3
give-number = indica un número, como 3 o 1.5
not-a-time = `{ $value }` no es un tiempo
not-a-time-hint = indica más de 0 segundos, como 2.5
not-an-option = `{ $name }` no es una opción
did-you-mean-option = ¿querías decir { $option }?
help-lists-options = la ayuda de [command:{ $command }] las enumera
option-not-taken = `{ $command }` no admite { $option }
option-goes-with = va con estas órdenes: { $commands }
options-clash = { $option } no se puede usar con { $other }
give-only-one = elige solo uno

## Recipe and style files

not-toml = esto no es TOML válido
too-many-tokens = el archivo supera las { $most } claves, valores y signos
too-many-tokens-hint = usa menos partes o listas más cortas
start-each-part = empieza cada parte con [[part]]
key-once = pon cada clave una vez, y varios valores en lista: output = ["a.png", "a.svg"]
straight-quotes = usa comillas rectas: " o '
single-quotes = pon el texto con \ entre comillas simples
setting-a-line = escribe un ajuste por línea, como theme = "dark"
start-each-table = empieza cada una con { $table }
not-tables = debería ser una lista de tablas
no-tables = no hay tablas: quita esa línea
the-keys-are = las claves son { $keys }
unknown-key = línea { $line }: la clave `{ $key }` no existe aquí
wrong-type = ese tipo de valor no sirve aquí
wrong-type-hint = indica texto entre comillas, un número, true, false o una lista
not-a-command = `{ $text }` no es una orden
option-a-line = pon cada opción en su línea, como size = 8
the-commands-are = las órdenes son { $names }
give-one-of = elige entre { $names }
set-already = la línea { $first } ya fija { $key }
give-once = indícalo una vez
recipe-too-new = la receta es de la versión { $newer }, y este triomino lee la { $version }
install-newer = usa un triomino más reciente
not-a-version = `{ $value }` no es una versión
write-version = escribe version = { $version }
not-a-list = aquí va un valor, no una lista
no-brackets = quita los corchetes
no-command = el archivo no indica ninguna orden
add-compose = añade command = "compose" antes del primer [[part]]
add-command = añade, por ejemplo, command = "draw"; un archivo de estilo va en [style]
caption-outside-part = solo un [[part]] lleva caption
caption-outside-part-hint = sobre el conjunto va title, y debajo captions
nothing-to-compose = no hay nada que componer
nothing-to-compose-hint = añade por figura un [[part]] y debajo, por ejemplo, command = "draw"
has-no-parts = `{ $command }` no tiene partes
has-no-parts-hint = escribe command = "compose" para figuras o "handout" para cuadernillos
not-a-sheet = `{ $command }` no es un tipo de ficha
not-a-part = `{ $command }` no puede ser una parte
parts-are = una parte puede ser { $names }
only-for-whole = esto vale para el conjunto, no para una parte
move-above-parts = pon { $key } antes del primer [[part]]
move-puzzles = pon puzzles antes del primer [[part]], o book = true
recipe-too-many-parts = una receta admite { $most } partes, no { $count }
split-recipe = divídela en varias
nested-parts = una parte no puede tener partes
nested-parts-hint = haz de cada una un [[part]] del conjunto

## A part of a recipe, as a place

at-part = parte { $number }
