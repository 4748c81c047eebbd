# A model-made translation of en.ftl.

## The frame

tabs = Qué hacer
tab-figure = Figura
tab-positions = Cada posición
tab-handout = Fichas
tab-check = Comprobar
undo = Deshacer
redo = Rehacer
open = Abrir…
result = Resultado
controls = Ajustes
working = Trabajando…
page = Página
previous = Página anterior
next = Página siguiente
remove = Quitar
view = Qué mostrar
more = Más

## Saving

save = Guardar
saved = Guardado: { $name }
page-to-play = Página para jugar
format = Formato
cancel = Cancelar
copy = Copiar
copied = La imagen está en el portapapeles.
not-copied = No se pudo copiar. Guárdala.
source = Receta y comando
recipe = La receta. Aquí cabe cualquier opción del comando.
save-recipe = Guardar receta
save-style = Guardar estilo

## What went wrong. The core's message follows each heading, and may name a control.

error-Input = Eso no funciona.
error-Limit = Es demasiado grande.
error-Io = Falta un archivo. Ábrelo o suéltalo aquí.
error-Impossible = Eso es imposible.
error-GaveUp = La búsqueda no encontró nada.
error-TooLarge = Es demasiado grande para un navegador. El comando instalado puede hacerlo.
error-WrongCommand = Ese comando no se puede usar aquí.
control = «{ $name }»
control-with-value = «{ $name }» ({ $value })
place-line = Línea { $number }, { $key }
place-part = Parte { $number }
cannot-start = El estudio no puede iniciarse aquí. Ábrelo en una versión reciente de Chrome, Edge, Firefox o Safari.
font-needed = Algunas letras necesitan un archivo de fuente. El chino está en msyh.ttc en Windows, y casi todo en Arial Unicode.ttf en un Mac. Las fuentes suelen estar en:
font-choose = Elegir una fuente…

## Figures

gallery = Figuras de partida
figure-draw = Tablero
figure-steps = Pasos
figure-explain-induction = Inducción
figure-explain-tree = Árbol
figure-explain-recurrence = Recuento
figure-explain-blocks = Bloques
figure-explain-why = Por qué no
figure-explain-pieces = Piezas
figure-explain-base-cases = Casos base
figure-explain-rep-tile = Rep-tile
figure-lecture-hanoi = Hanói
figure-lecture-merge-sort = Mezcla
figure-lecture-permutations = Órdenes
figure-lecture-queens = Reinas
tools = Qué hace el puntero
tool-defect = Mover hueco
tool-defects = Más huecos
tool-shape = Forma
tool-tile = Pieza
tool-label = Etiqueta
tool-dot = Punto
tool-region = Contorno
tool-block = Bloque
tool-brace = Llave
tool-arrow = Flecha
help-defect = Haz clic o arrastra para mover el hueco.
help-defects = Pinta más huecos, o bórralos.
help-shape = Quita casillas del tablero, o devuélvelas.
help-tile = Señala tres casillas para fijar una pieza, o la pieza para soltarla.
help-point = Haz clic en una casilla. Luego escribe su texto en la lista.
help-drag = Arrastra de una casilla a otra, o haz clic en ambas.
board-keys = El tablero. Las flechas mueven, e Intro señala.
square = fila { $row }, columna { $col }
mark-text = Texto
draw-unsolved = Dibujarlo sin resolver
show-why = Mostrar el argumento
panels = Paneles
all-panels = Juntos
add-panel = Añadir un panel
another = Otro
rows = Filas
columns = Columnas
made-for = Hecho para
preset-free = Libre
preset-slide = Diapositiva
preset-column = Columna
preset-web = Web
look = Aspecto
words = Textos
exact-size = Tamaño y disposición

## Every position

view-sheet = Todas
view-works = Cuáles sirven
view-count = Cuántas
view-batch = Un archivo por posición
save-zip = Guardar todo en un zip

## Handouts

kinds = Páginas para cada alumno
handout-ladder = De pequeños a grandes
handout-ladder-help = Lleva a la idea de la demostración
handout-cutout = Recortar y cubrir
handout-cutout-help = Un tablero y sus piezas
handout-pencil = Tableros para dibujar
handout-pencil-help = Seis por página
handout-unique = Solo hay una manera
handout-unique-help = Un acertijo lógico, en tres niveles
handout-possible = ¿Qué tableros se cubren?
handout-possible-help = Algunos no, y hay que decir por qué
handout-trace = Sigue la recursión
handout-trace-help = Para un curso: las llamadas, su árbol y la recurrencia
handout-which = ¿Qué casilla puede faltar?
handout-which-help = Una investigación en un tablero
sheets = Hojas
key = Soluciones
guide = Guía
save-sheets = Guardar hojas
save-key = Guardar soluciones
save-guide = Guardar guía
other-puzzles = Otros problemas
names-help = Un nombre por línea, o pega de una hoja de cálculo
names-file = Elige o suelta un CSV o un libro…
names-private = Los nombres se quedan en este navegador y no se envían.
second-column = Y después
has-headings = La primera fila son encabezados
pupils = Alumnos leídos: { $count }

## Checking

check-paste = Pega lo que imprimió un programa
check-valid = La solución es correcta.
check-faults = Errores: { $count }

## Options, by their keys

option-size = Tamaño
option-mark = Marcas
option-lang = Idioma
option-caption = Pie de este panel
option-by = Cada paso coloca
option-discs = Discos
option-values = Números que ordenar
option-of = Letras que ordenar
option-overview = Solo la idea
option-search = Mostrar la búsqueda
option-unsolved = Dejar sin resolver
option-shuffle = Una solución variada
option-puzzle = Convertir en acertijo
option-up-to-symmetry = Omitir las simétricas
option-theme = Tema
option-palette = Colores
option-colouring = Colorear por
option-labels = En las piezas
option-axes = Ejes
option-grid = Cuadrícula
option-chequer = Tablero de ajedrez
option-quadrants = Cortes de la recursión
option-hatch = Tramas en vez de colores
option-title = Título
option-captions = Pies
option-alt = Descripción para lectores de pantalla
option-math = Matemáticas entre signos de dólar
option-width = Ancho
option-height = Alto
option-text-size = Tamaño del texto
option-cell = Casilla
option-layout = Disposición
option-columns = Paneles por fila
option-one-based = Contar desde 1
option-difficulty = Niveles, por turnos
option-paper = Papel
option-names = Nombres
option-copies = O copias sin nombre
option-name-column = Columna de nombres
option-level-column = Columna de niveles
option-encoding = Codificación
option-list-rows = Filas con alumnos
option-list-sheet = Hoja
option-per-page = Tableros por página
option-duplex = Para imprimir a doble cara

## Their values

word-default = –
word-none = Nada
word-tile = Una pieza
word-level = Nivel
word-easy = Fácil
word-medium = Medio
word-hard = Difícil
word-light = Claro
word-dark = Oscuro
word-auto = Automático
word-print = Blanco y negro
word-classic = Clásico
word-bold = Vivo
word-ocean = Océano
word-orchard = Huerto
word-pastel = Pastel
word-grey = Gris
word-four = Cuatro colores
word-three = Tres colores
word-corners = Cuatro, también en esquinas
word-orientation = Orientación
word-number = Números
word-index = Números
word-chess = Como en ajedrez
word-panels = En paralelo
word-frames = De uno en uno
