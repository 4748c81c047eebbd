# A model-made translation of en.ftl, which says how to correct it.

language = es
digit-separator = space
list-separator = {"; "}

## A board, in alt text

board = { $kind ->
        [shape] Figura dentro de { $rows } por { $cols } casillas, { $tiles }.
       *[board] Tablero de { $rows } por { $cols } casillas, { $tiles }.
    }
tiles-all = con { $count } { $count ->
        [one] pieza
       *[other] piezas
    } en forma de L
tiles-none = sin piezas
tiles-given = con { $count } { $count ->
        [one] pieza colocada
       *[other] piezas colocadas
    } y { $free } { $free ->
        [one] casilla libre
       *[other] casillas libres
    }
tiles-some = con algunas de sus { $count } piezas en forma de L
square = fila { $row }, columna { $col }
missing-one = Falta la casilla de { $square }.
missing-few = Faltan las casillas de { $squares }.
missing-many = Faltan { $count } casillas.
window = Solo se muestran { $rows } por { $cols } casillas a partir de { $square }.
gaps = La imagen es esquemática y omite { $lines }.
gap-rows = las filas { $first } a { $last }
gap-columns = las columnas { $first } a { $last }
gap-row = la fila { $first }
gap-column = la columna { $first }
faults = Tiene { $count } { $count ->
        [one] error, señalado
       *[other] errores, señalados
    }.
marks = Marcas: { $marks }.
marks-more = y { $count } más
mark-label = una etiqueta en { $square }
mark-dot = un punto en { $square }
mark-cross = una cruz en { $square }
mark-ghost = una posible pieza en { $squares }
mark-region = un contorno de { $size } casillas a partir de { $square }
mark-union = un solo contorno de { $rectangles }
mark-rectangle = { $size } casillas a partir de { $square }
mark-block = un bloque de { $size } casillas a partir de { $square }
mark-arrow = una flecha de { $square } a { $target }
mark-line = una línea de { $square } a { $target }
mark-columns = una llave sobre las columnas { $first } a { $last }
mark-rows = una llave junto a las filas { $first } a { $last }
mark-text = { $mark }, con el texto «{ $text }»
frame = Este es el fotograma { $number }.
frame-captioned = Este es el fotograma { $number }: { $caption }.

## A handout's pictures, stated for a screen reader

stated-origin = La esquina de arriba a la izquierda es { $square }.
stated-run = fila { $row }, columnas { $first } a { $last }
stated-shape = La figura tiene estas casillas: { $squares }.
stated-notation = De cada pieza se da la casilla de su codo y hacia dónde apuntan sus dos brazos.
stated-given = Piezas ya colocadas: { $tiles }.
stated-laid = Piezas añadidas: { $tiles }.
stated-numbered = número { $number } en { $tile }
stated-up-left = { $square }, arriba e izquierda
stated-up-right = { $square }, arriba y derecha
stated-down-left = { $square }, abajo e izquierda
stated-down-right = { $square }, abajo y derecha
stated-dots = Puntos: { $squares }.
stated-ticks = Casillas marcadas: { $squares }.
stated-outline = Zona rodeada: { $squares }.
stated-stranded = El «!» está en { $squares }.
stated-quarters = Unas líneas gruesas dividen el tablero en cuatro cuartos.
stated-tile = Tres casillas en forma de L: un bloque de 2 por 2 al que le falta una esquina.
stated-pieces = Piezas en forma de L para recortar, de tres casillas cada una. Número de piezas: { $count }.
stated-tree = Un árbol con una caja por llamada. La llamada de 8×8 hace cuatro llamadas de 4×4, y cada una de ellas hace cuatro de 2×2.
stated-calls = Las llamadas, en orden: { $calls }.
stated-call = { $size }, casilla ocupada { $square }, pieza { $number }

## Steps

steps-by-tile = Se cubre pieza a pieza.
steps-by-level = Se cubre nivel a nivel.
step-start = inicio
step-tile = pieza { $number }
step-level = nivel { $number }
step-stuck = sin salida
step-stuck-reason = Así no hay salida: { $reason }.

## The proof

pieces = El triominó en L en sus cuatro orientaciones: un bloque de 2 por 2 al que le falta una esquina.
base-cases = Los cuatro tableros de 2 por 2 a los que les falta una casilla. Una sola L cubre cada uno.
top-left = arriba a la izquierda
top-right = arriba a la derecha
bottom-left = abajo a la izquierda
bottom-right = abajo a la derecha
induction = El paso inductivo en un tablero de { $side } por { $side } al que le falta una casilla. Una pieza en el centro ocupa una casilla de cada uno de los otros tres cuadrantes, de modo que a todos les falta una.
induction-whole = Falta una casilla
induction-centre = Una pieza en el centro
induction-quarters = A cada cuadrante le falta una casilla
rep-tile = Una L formada por cuatro más pequeñas, cada una formada a su vez por otras cuatro.
rep-tile-count = { $count } { $count ->
        [one] pieza
       *[other] piezas
    }
tree = El árbol de llamadas que cubre un tablero de { $size }. Cada tablero coloca una pieza y tiene cuatro hijos, sus cuadrantes.
tree-step = Se señalan la llamada que pone la pieza { $number } y el camino hasta ella.
recurrence-level = { $count } { $count ->
        [one] tablero
       *[other] tableros
    } de { $size }
recurrence-more = etcétera
recurrence-sum = Cada tablero coloca una pieza: { $sum }.
recurrence-total = Con { $order }, el total es { $total }.
blocks = El tablero de { $size } se corta en un núcleo de { $core } y bloques de ladrillos de 2×3: { $blocks }. Cada ladrillo lleva dos piezas, y el núcleo se cubre directamente.
blocks-cut = Un núcleo de { $core } y bloques de ladrillos de 2×3
blocks-tiled = Cada ladrillo lleva dos piezas
bricks = El tablero de { $size } está hecho de ladrillos de 2×3, y cada uno lleva dos piezas.
bricks-cut = Solo ladrillos de 2×3
core = Del tablero de { $size } no se puede cortar una franja de ancho 6, así que se cubre directamente.
core-cut = No se puede cortar una franja de ancho 6
core-tiled = Se cubre directamente

## Why a board has no tiling

no-tiling = No se puede cubrir: { $reason }.
reason-area = cada pieza cubre 3 casillas, y el área que hay que cubrir, { $area }, no es múltiplo de 3
reason-unreachable = ninguna pieza llega a la casilla { $square }
reason-room = la zona de la casilla { $square } está aislada, y su número de casillas, { $count }, no es múltiplo de 3
reason-neck = la zona de la casilla { $square } tiene { $count } { $count ->
        [one] casilla
       *[other] casillas
    }, y su única puerta es la casilla { $door }; con la puerta o sin ella, no es múltiplo de 3
reason-doors = la pieza de una puerta ocupa 2 casillas de un lado, y ninguna elección de lados deja un múltiplo de 3 en { $count ->
        [1] la sala de { $square }
       *[other] cada una de las { $count } salas, desde la de { $square }
    }
reason-passages = ninguna forma de cubrir las puertas y los pasillos deja un múltiplo de 3 casillas en { $count ->
        [1] la sala de { $square }
       *[other] cada una de las { $count } salas, desde la de { $square }
    }
reason-marked = marca una casilla de cada dos en una fila de cada dos, desde { $square }; una pieza cubre como mucho una marca, y hay { $marks } marcas pero solo { $tiles } { $tiles ->
        [one] pieza
       *[other] piezas
    }
reason-search = una búsqueda completa en todo el tablero no halla ninguna forma
reason-local = una búsqueda completa no halla forma de cubrir { $rows } de { $cols }, ni siquiera con piezas que sobresalgan
reason-cases = hay { $count } formas de cubrir la casilla { $square } (punto), y las piezas que cada una obliga a poner dejan una casilla inalcanzable (!)
rows = { $count ->
        [1] la fila { $first }
       *[other] las filas { $first } a { $last }
    }
columns = { $count ->
        [1] la columna { $first }
       *[other] las columnas { $first } a { $last }
    }

## Every position of the defect

sheet = { $kind ->
        [shape] La figura, una vez por cada posición del hueco, cada una en el lugar de su hueco.
       *[board] El tablero de { $size }, una vez por cada posición del hueco, cada uno en el lugar de su hueco.
    }
sheet-part = Huecos de { $first } a { $last }
sheet-blanks = Los tableros en blanco no se pueden cubrir.
tour = { $kind ->
        [shape] El hueco recorre la figura, y las piezas lo siguen.
       *[board] El hueco recorre el tablero de { $size }, y las piezas lo siguen.
    }
map = { $kind ->
        [shape] Mapa de la figura: el hueco puede estar en { $good } de sus { $count } casillas libres.
       *[board] Mapa del tablero de { $size }: el hueco puede estar en { $good } de sus { $count } casillas libres.
    }
gallery = { $kind ->
        [shape] Todas las posiciones del hueco en esta figura
       *[board] Todas las posiciones del hueco en el tablero de { $size }
    }
gallery-symmetry = { $heading }, salvo simetría
gallery-help = Mapa de posiciones. Señala una casilla o usa las flechas.
gallery-previous = Posición anterior
gallery-next = Posición siguiente

## Lectures

merge-sort = Ordenación por mezcla de { $count } valores: se dividen en mitades hasta quedar sueltos, y luego se mezclan en orden.
merge-sort-list = la lista
merge-sort-split = dividir
merge-sort-merge = mezclar
hanoi = Las torres de Hanói con { $count } { $count ->
        [one] disco, que empieza
       *[other] discos, que empiezan
    } en la varilla A.
hanoi-rest = mover { $count ->
        [one] el otro
       *[other] los otros { $count }
    } a { $peg }
hanoi-largest = mover el mayor a { $peg }
hanoi-illegal = { $way } no es válido: { $reason }
hanoi-empty = { $peg } está vacía
hanoi-smaller = { $peg } tiene un disco menor
permutations = El árbol de elecciones que da las { $count } permutaciones de { $letters }, con las letras fijas señaladas.
queens = Reinas en un tablero de { $size }, fila por fila en las columnas { $columns }.
queens-all = { $count ->
        [one] La única forma
       *[other] Las { $count } formas
    } de colocar { $queens } reinas sin que se ataquen.
queens-search = Vuelta atrás para colocar { $queens } reinas, con las casillas atacadas señaladas.
queens-placed = { $count } { $count ->
        [one] reina
       *[other] reinas
    }
queens-solved = resuelto
queens-stuck = sin salida
trace = La recursión se sigue en { $count } pasos, con su pseudocódigo y su pila de llamadas.
trace-stack = pila de llamadas
trace-called = Se llama a { $call }.
trace-returns = { $call } termina: { $result }.
trace-result = { $call } → { $result }
trace-done = hecho
trace-place = El código está en «{ $line }», y la pila tiene profundidad { $depth }.
trace-tile-code =
    cubrir(tablero, hueco):
      si el tablero es de 2×2:
        poner una pieza; volver
      poner una pieza en el centro
      para cada cuadrante:
        cubrir(cuadrante, su hueco)
      volver
trace-tile-call = cubrir({ $size }, hueco { $square })
trace-tile-laid = Se pone la pieza { $number }.
trace-sort-code =
    ordenar(lista):
      si la lista tiene un solo valor:
        devolver la lista
      izq = ordenar(primera mitad)
      der = ordenar(segunda mitad)
      devolver mezclar(izq, der)
trace-sort-call = ordenar({ $values })
trace-hanoi-code =
    hanói(n, de, a, por):
      si n = 1:
        mover el disco 1; volver
      hanói(n − 1, de, por, a)
      mover el disco n
      hanói(n − 1, por, a, de)
      volver
trace-hanoi-call = hanói({ $count }, { $from }, { $to }, { $via })
trace-hanoi-moved = El disco { $disc } pasa de { $from } a { $to }.
trace-permute-code =
    permutar(fijas, resto):
      si resto es una letra:
        escribir fijas + resto; volver
      para cada x distinta de resto:
        permutar(fijas + x, resto − x)
      volver
trace-permute-call = permutar("{ $fixed }", "{ $rest }")
trace-permute-printed = Se escribe { $word }.
trace-queens-code =
    resolver(fila):
      si no quedan filas: devolver sí
      para cada casilla segura de la fila:
        poner allí una reina
        si resolver(fila + 1): devolver sí
        quitar la reina
      devolver no
trace-queens-call = resolver({ $row })
trace-queens-true = sí
trace-queens-false = no
trace-queens-put = Se pone una reina en la fila { $row }, columna { $col }.
trace-queens-taken = Se quita la reina de la fila { $row }, columna { $col }.

## Handouts

handout = Problemas sobre cubrir un tablero con piezas en forma de L.
lesson = Cubrir tableros con eles
laser = Un tablero y sus piezas en L, en milímetros. Corta las líneas rojas y marca las azules.
field-name = Nombre
field-date = Fecha
number = n.º { $number }
seed = semilla { $seed }
code = código { $code }
alphabet = a b c d e f g h i j k l m n ñ o p q r s t u v w x y z
example-tile = Una L:
example = Ejemplo:
ruler = Para comprobar la impresión: esta regla debe medir 10 cm.
centimetres = { $length } cm
title-board = Cubre el tablero
title-boards = Cubre los tableros
title-unsolved = ¿Puedes cubrir el tablero?
title-unique = Solo hay una manera
title-which = ¿Qué casilla puede faltar?
title-ladder = De tableros pequeños a grandes
title-possible = ¿Qué tableros se pueden cubrir?
title-trace = Sigue la recursión
task-cutout = Recorta las piezas en forma de L. Colócalas en el tablero de modo que cubran todas las casillas vacías, sin solaparse. Puedes girarlas.
task-cutout-first = Recorta las piezas en forma de L. Colócalas en el tablero de modo que cubran todas las casillas vacías, sin solaparse. Puedes girarlas. Guárdalas para el siguiente tablero; puede que no las necesites todas.
task-cutout-again = Usa las piezas que has recortado; puede que no las necesites todas. Colócalas en el tablero de modo que cubran todas las casillas vacías, sin solaparse. Puedes girarlas.
task-pencil = Dibuja sobre la cuadrícula para dividir las casillas vacías en eles de tres casillas. Una L puede apuntar a cualquier lado.
task-which = Se deja fuera una casilla, y hay que cubrir las demás con eles de tres casillas. Prueba en los tableros pequeños. En el grande, marca cada casilla que puede quedar fuera. Si alguna no puede, ¿por qué?
task-ladder = Una L cubre tres casillas y puede apuntar a cualquier lado. Dibuja eles para cubrir los tableros.
task-possible = Algunos de estos tableros se pueden cubrir con eles de tres casillas, y otros no. Dibuja las eles, o escribe por qué es imposible.
task-trace = El procedimiento de abajo cubre un tablero con piezas en L de tres casillas. Síguelo a mano.
task-given = Las sombreadas ya están colocadas.
task-crossed = Una casilla tachada no se cubre.
task-forced = Hay una única solución, y no hace falta adivinar.
task-trial = Hay una única solución. Si te atascas, prueba una L y mira qué pasa.
task-unsolved = Si no se puede, explica por qué.
yes = sí
no = no, porque
ladder-1 = Cubre cada tablero pequeño con una L.
ladder-2 = Las líneas gruesas dividen un tablero de 4×4 en cuatro pequeños. Cubre el de la casilla tachada. ¿Dónde puede una sola L ocupar una casilla de cada uno de los otros tres? Termina el tablero { $a }, y luego el { $b }.
ladder-3 = El tablero { $c } está formado por cuatro de 4×4. Coloca una L de modo que cada uno tenga una casilla ocupada. Luego termínalo.
ladder-4 = Con una sola L, cada cuadrante quedó con una casilla ocupada. ¿Dónde la pusiste, y hacia dónde apunta? ¿Cómo podrías empezar un tablero de 16×16?
trace-procedure =
    Cada llamada recibe un tablero con justo una casilla ocupada: está tachada, o ya tiene una pieza.
    Primero coloca una pieza en el centro, sobre los tres cuadrantes sin casilla ocupada.
    Luego, si el tablero es mayor que 2×2, se llama a sí misma con cada cuadrante: superior izquierdo, superior derecho, inferior izquierdo, inferior derecho.
trace-1 = Dibuja las piezas en el tablero { $a }. Numéralas desde 1, en el orden en que se colocan.
trace-2 = En el árbol { $b }, cada caja es una llamada. Tras su tamaño, escribe la casilla que está ocupada al empezar, y luego el número de la pieza que coloca.
trace-naming = Indica cada casilla como fila,columna.
trace-3 = Sea { $count } el número de piezas colocadas en un tablero de lado { $side }. Escribe una recurrencia, con su caso base, y resuélvela.

## Books

book-title = Pasatiempos con triominós
book-count = { $count } { $count ->
        [one] problema
       *[other] problemas
    }
book-rules = Las reglas
book-rules-of = Las reglas: { $title }
book-contents = Índice
book-puzzle = Problema { $number }
book-puzzles = Problemas { $first }–{ $last }
book-answers = Soluciones

## Keys

key = Las soluciones de unos problemas con piezas en forma de L.
key-title = Soluciones: { $title }
key-compare = Antes de corregir una hoja, compare el código de su pie con el de la solución.
key-compare-one = Antes de corregir una hoja, compruebe que el código de su pie es { $code }.
key-about = «{ $title }»: { $text }
key-any = Una solución de cada problema. Cualquier otra forma de cubrir las mismas casillas con eles también es correcta.
key-unique = La única solución de cada problema. Las piezas más oscuras venían dadas. Los números dan un orden en el que se puede deducir cada una de las demás.
key-ladder = La primera L, aquí oscura, va en el centro, con su hueco hacia el cuadrante de la casilla tachada. Así cada cuadrante tiene justo una casilla ocupada, y es el mismo problema a mitad de tamaño. Un tablero de 16×16 se empieza igual. El tablero de 8×8 también se puede cubrir de otras maneras, y todas son correctas.
key-possible = Una solución de cada tablero que la tiene, y una razón para los demás. Puede haber otras respuestas correctas.
key-trace = Las piezas están numeradas en el orden de las llamadas. Cada caja del árbol tiene el tamaño, la casilla ocupada y la pieza de una llamada. La recurrencia es { $recurrence } con { $base }. Al desarrollarla se obtiene la suma { $sum }, así que { $formula }. En este tablero son 21 piezas.
key-impossible = No se puede.
key-levels = El signo al pie de cada hoja indica su nivel: { $levels }.
level-easy = fácil
level-medium = medio
level-hard = difícil
key-area = No: { $count } no es múltiplo de 3.
key-unreachable = No: ninguna L llega al «!».
key-room = No: la zona señalada está aislada, y { $count } no es múltiplo de 3.
key-marked = No: una L cubre como mucho un punto. Puntos: { $dots }. Eles: { $tiles }.
key-ticked = La casilla que falta puede estar en { $count } { $count ->
        [one] lugar, marcado
       *[other] lugares, marcados
    } aquí.
key-examples = Estas son soluciones para algunos.
key-all-examples = Cada caso es una de estas soluciones, girada o reflejada.
key-dots = Si la casilla que falta no tiene punto, hay que cubrir { $dots } puntos. Una L cubre como mucho uno, y solo hay { $tiles } eles. Así que debe faltar una casilla con punto.
dots-from-corner = Pon un punto en una casilla de cada dos, en una fila de cada dos, empezando por la esquina superior izquierda.
dots-from-anywhere = Pon un punto en una casilla de cada dos, en una fila de cada dos. Hay cuatro maneras de empezar: pruébalas todas.
argument-area = Cada L cubre 3 casillas. El número de casillas que hay que cubrir es { $count }, que no es múltiplo de 3.
argument-unreachable = Ninguna L llega a la casilla del «!».
argument-cut-off = Ninguna L sale de la zona señalada. Su número de casillas es { $count }, que no es múltiplo de 3.
argument-door = La zona señalada tiene { $count } casillas, y su única salida es la casilla del punto. La L del punto cubre dos de ellas o ninguna. Quedan { $fewer } o { $count }, y ninguno de los dos es múltiplo de 3.
argument-dots = Una L cubre como mucho un punto, así que hacen falta tantas eles como puntos. Puntos: { $dots }. Eles: { $tiles }.
argument-cases = Estas son todas las maneras de cubrir la casilla del punto, cada una con las eles a las que obliga. Todas dejan una casilla con «!», a la que no llega ninguna L.
key-not-here = No puede ser la casilla tachada, ni una simétrica de ella.
key-not-at = No puede ser la casilla de { $square }.
key-nor-alike = Tampoco una simétrica de ella.
key-counting = Las filas y las columnas se cuentan desde { $first }.

## The teacher's guide

guide = Para el docente
guide-aim = Objetivo
guide-aim-text = El alumnado cubre tableros con piezas en L, y pasa de probar a razonar: ¿cómo sabemos que algo se puede hacer siempre, o nunca?
guide-aim-trace = El alumnado sigue a mano un procedimiento recursivo, anota sus llamadas en un árbol, y después plantea y resuelve la recurrencia del número de piezas.
guide-materials = Material
guide-pencils = Las hojas, y lápiz y goma para cada uno.
guide-scissors = También tijeras. Imprima al 100 % y compruebe la regla de la hoja.
guide-timing = Tiempo: unos { $minutes } min
guide-opening = Mostrar la L y cubrir juntos un tablero pequeño
guide-opening-plain = Leer juntos el procedimiento
guide-cutting = Recortar las piezas
guide-closing = Comparar respuestas y reunir las razones
guide-minutes = { $minutes } min: { $activity }
guide-hints = Pistas para «{ $title }», de una en una
hint-count-pieces = ¿Cuántas casillas hay que cubrir, y cuántas piezas hacen falta?
hint-count-squares = Cuenta las casillas vacías. ¿Cuántas eles harían falta?
hint-corners = Empieza por las esquinas, donde hay menos opciones.
hint-corners-crossed = Empieza por las esquinas y junto a la casilla tachada, donde hay menos opciones.
hint-shut-in = Después de cada L, comprueba que ninguna casilla ha quedado encerrada.
hint-bricks = Dos eles forman un ladrillo de 2×3. ¿Puedes dejar una zona que se llene con ladrillos?
hint-quarters = Divide el tablero en cuadrantes. ¿Puede una sola L ocupar una casilla de cada uno de los tres a los que no les falta ninguna?
hint-only-one = Busca una casilla que solo se pueda cubrir de una manera.
hint-discard = Descarta las eles que encerrarían una casilla. ¿Qué queda?
hint-trial = Donde haya dos eles posibles, prueba una con trazo suave y mira a qué obliga.
hint-symmetry = Las casillas simétricas tienen la misma respuesta. ¿Cuántas casillas basta probar?
hint-turn = Si una L y la casilla que falta llenan un bloque de 2×2, gira la L dentro de ese bloque. ¿Qué casilla falta ahora?
hint-unreachable = ¿Hay alguna casilla a la que no llega ninguna L?
hint-cut-off = ¿Hay una casilla a la que no llega ninguna L, o una zona aislada?
hint-door = ¿Hay una zona que solo tenga una salida estrecha? Cuenta sus casillas.
hint-dots-from-corner = { dots-from-corner }
hint-dots-compare = ¿Cuántos puntos puede cubrir una L? Compara el número de puntos con el de eles.
hint-cases = Elige una casilla que pocas eles puedan cubrir. Prueba cada una y mira a qué obliga.
hints-ladder =
    ¿Cuál de los cuatro tableros pequeños sabes cubrir ya, y por qué?
    ¿Qué les haría falta a los otros tres para ser como ese?
    Sus tres casillas más interiores forman una figura que conoces.
hints-trace =
    Una llamada termina un cuadrante entero antes de empezar el siguiente.
    En tres de los cuatro cuadrantes, la casilla ocupada está bajo la pieza que acaba de colocar la llamada superior.
    Cada llamada coloca una pieza. ¿Cuántas llamadas hay en cada nivel del árbol?
guide-proof = La demostración
guide-proof-text = Todo tablero de lado { $side } al que le falta una casilla se puede cubrir. En uno de 2×2, lo que queda es una L. Divida uno mayor en cuadrantes: a uno de ellos le falta la casilla. Ponga una L en el centro, de modo que ocupe una casilla de cada uno de los otros tres. Ahora cada cuadrante es el mismo problema a mitad de tamaño, y así hasta llegar a 2×2.
guide-covering = Una solución es una demostración
guide-covering-text = Para demostrar que un tablero se puede cubrir, basta con cubrirlo una vez. Este es uno de los tableros de la sesión.
guide-bricks-text = Dos eles forman un ladrillo de 2×3. Aquí los ladrillos señalados ocupan { $covered } de las { $squares } casillas que hay que cubrir.
guide-unique = Por qué solo hay una solución
guide-unique-text = Siga los números en este tablero de la sesión. En cada paso, una de las casillas de esa L no se puede cubrir de otra manera: cualquier otra L no cabe, o lleva a un callejón sin salida. Ningún paso deja elección, así que no hay una segunda solución.
guide-impossible = Por qué algunos tableros no se pueden cubrir
guide-impossible-text = No encontrar la manera no demuestra nada. Los tableros imposibles de esta sesión fallan por razones como estas.
guide-extensions = Ampliaciones
extension-rectangles = ¿Qué rectángulos se pueden cubrir sin quitar casillas? Prueba 2×3, 3×3, 3×4 y 5×6.
extension-large-l = Construye una L grande con cuatro pequeñas, y otra mayor con cuatro de esas.
extension-own-puzzle = Inventa un problema para otra persona. Cubre un tablero y borra todas las eles que puedas mientras quede una sola solución.
extension-other-boards = Hazte la misma pregunta con otros tableros, como 2×5, 4×7 y 5×8. ¿En cuáles puede faltar cualquier casilla?
extension-impossible = Inventa un tablero que no se pueda cubrir aunque su número de casillas sea múltiplo de 3.
extension-depth = ¿Cuántas llamadas hay pendientes a la vez, como mucho, en un tablero de lado { $side }? ¿Cómo crece el tiempo de ejecución con el número de casillas?
extension-induction = Escribe la demostración por inducción sobre { $k }: la base es 2×2, y el paso va del lado { $half } al lado { $side }.
extension-count = Sea { $count } el número de eles de un tablero de lado { $side } al que le falta una casilla. Explica por qué { $base } y { $recurrence }. Se deduce que { $formula }, así que { $multiple } siempre es múltiplo de 3.

## The page to play with

play-title = El tablero defectuoso
play-controls = Controles
play-explore = Explorar
play-solve = Resolver
play-size = Tamaño del tablero
play-puzzle = Problema
play-back = Un paso atrás
play-forward = Un paso adelante
play-play = Iniciar
play-pause = Pausa
play-tiles = Piezas
play-levels = Niveles
play-by = Qué coloca cada paso
play-by-tile = Pieza a pieza
play-by-level = Nivel a nivel
play-shaded = Color por nivel
play-key-missing = cuenta como hueco
play-key-given = pieza dada
play-turn = Girar
play-undo = Deshacer
play-hint = Pista
play-clear = Borrar
play-save-svg = Guardar SVG
play-save-png = Guardar PNG
play-move-help = Haz clic o arrastra para mover el hueco, o usa las flechas.
play-step-help = Las teclas + y − avanzan y retroceden, igual que un mando de presentación.
play-solve-help = Haz clic en una casilla para poner ahí la esquina de una pieza, y en una pieza para quitarla. Teclas: las flechas mueven, Intro pone o quita, R gira, U deshace, H da una pista.
play-no-script = Esta página necesita JavaScript.
play-board = Tablero de { $rows } por { $cols } casillas.
play-shape = Figura dentro de { $rows } por { $cols } casillas.
play-count = { $shown } de { $total }
play-laid = Piezas colocadas: { $shown } de { $total }.
play-start = Al tablero de { $size } le falta una casilla, y aún no hay piezas.
play-level = Nivel { $level } de { $levels }.
play-split = Se divide el tablero de { $size } que empieza en { $square }. Con una pieza en su centro, a cada cuarto le falta una casilla.
play-split-all = Se divide cada tablero de { $size }. Con una pieza en cada centro, a cada cuarto le falta una casilla.
play-base = Al tablero de { $size } que empieza en { $square } le falta una casilla, así que una pieza lo cubre.
play-base-all = A cada tablero de { $size } le falta una casilla, así que una pieza lo cubre.
play-paused = En pausa.
play-shrunk = Ahora el tablero es menor: las pistas solo llegan a { $size }.
play-kept = Tus piezas siguen donde las dejaste. Para probar otro hueco, bórralas primero.
play-bad-link = Una parte de este enlace no se pudo leer y se ha omitido.
play-solved = ¡Resuelto! Todas las casillas están cubiertas.
play-to-go = Por colocar: { $count }.
play-no-move = No quedan jugadas: no cabe ninguna pieza.
play-placed = Pieza colocada en { $square }.
play-removed = Pieza quitada.
play-turned = Pieza girada.
play-no-room = Ninguna pieza puede tener ahí su esquina.
play-given = Esa pieza viene dada y no se mueve.
play-stuck = Esa pieza no tiene sitio para girar.
play-next = La siguiente pieza tiene el hueco { $corner }.
play-undone = Deshecho.
play-cleared = Borrado.
play-thinking = Pensando…
play-hinted = Pista: una pieza desde { $square }.
play-hinted-only = Pista: ninguna otra pieza puede cubrir la casilla de { $square }.
play-hinted-strands = Pista: cualquier otra pieza en { $square } deja una casilla que no se puede cubrir.
play-hinted-dead-ends = Pista: ninguna otra pieza en { $square } lleva a una solución.
play-dead-end = Estas piezas no llevan a una solución. Quita algunas.
play-impossible = No hay forma de cubrir este tablero. ¿Sabes por qué?
play-on-free = En { $square }: libre.
play-on-taken = En { $square }: ocupada.
