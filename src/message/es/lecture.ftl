# Steps, explanations and lectures.
# This Spanish translation is model-made, and no native speaker has checked it.

## Steps, sheets and traces

too-many-parts = hay { $count } partes, y el límite es { $most }
larger-steps = elige una entrada menor o pasos mayores, como [by=level]
caption-count = los textos de [captions] ({ $count }) no coinciden con las partes ({ $parts })
caption-count-hint = pon uno por parte, separados por |, o uno para todo
sheet-too-large = una lámina admite { $most } casillas: todas las soluciones de 64×64
sheet-too-large-hint = elige un tablero menor, [map] o [command:batch]
no-position-works = no hay solución, falte la casilla que falte
no-position-works-hint = el área debe ser un múltiplo de 3 más 1
sheet-pages = la lámina ocupa { $pages } páginas para que se vean las casillas
smaller-or-batch = elige un tablero menor, o guarda archivos sueltos con [command:batch]
sheet-tile-text = una lámina o un recorrido no muestra texto en las piezas
sheet-tile-text-hint = quita el texto o usa [command:batch]
no-such-step = no existe el paso { $step }
step-range = los pasos van de 0 a { $last }
trace-too-long = una traza tiene como máximo { $most } fotogramas
trace-too-long-hint = elige una entrada menor o quita [trace]
trace-board-too-small = una traza necesita al menos 2×2
try = prueba { $setting }
trace-by-level = una traza sigue las llamadas, pieza a pieza
trace-by-level-hint = quita [by=level] o [trace]
no-given-tiles = [unsolved] solo pone las piezas dadas, y no hay ninguna
no-given-tiles-hint = indícalas como en [tile=1,2 2,1 2,2], o un archivo en [board]
dead-end-hidden = un hueco o un bloque oculta el callejón sin salida
no-dead-end = toda casilla libre aún puede cubrirse; no hay callejón que mostrar
talk-in-panels = una parte va por fotogramas, así que el conjunto no puede ir en paneles
talk-in-panels-hint = quita [layout=panels], o [layout] en la parte
columns-reduced = [columns={ $columns }] se toma como { $count }: no hay más partes
or-frames = o usa [layout=frames] y un PDF, con una página por panel
depth-reduced = [depth={ $depth }] se toma como { $levels }: el tablero no tiene más niveles

## Explanations

induction-too-small = el paso inductivo necesita al menos 4×4
induction-too-small-hint = los casos base muestran 2×2
figure-board-too-large = esta figura llega a { $most }×{ $most } ([order={ $order }]), y el tablero es de { $whole }×{ $whole }
clearest-when-small = se ve mejor en uno pequeño, como [size=8]
blocks-need-rectangle = solo se divide un rectángulo sin piezas al que falte como mucho una casilla
blocks-need-rectangle-hint = prueba [size=11] [defect=2,3]; [command:draw] cubre los demás
tree-levels = un árbol muestra de 1 a { $most } niveles, desde 2×2
tree-levels-hint = prueba [size=8] [depth=3]
no-such-call = ninguna llamada pone la pieza { $step }
tile-range = las piezas van de 1 a { $last }
give-depth = elige [depth={ $level }]
smaller-board-as-in = elige un tablero menor, como [size=16]
call-too-deep = la pieza { $step } está en el nivel { $level }, y el árbol muestra { $levels }
rep-tile-too-deep = la profundidad máxima es { $most }
nothing-to-refute = este tablero tiene solución; no hay nada que refutar
nothing-to-refute-hint = [command:draw] la muestra. Un tablero de 5×5 con el hueco en 1,2 no tiene

## Lectures. `what` is one of the nouns that follow.

lecture-too-large = la figura se lee con hasta { $most } { $what }, y tendría { $count }
lecture-text-too-long = el texto admite hasta { $most } { $what }, y hay { $count }
lecture-trace-too-long = una traza admite hasta { $most } { $what }, y hay { $count }
noun-discs = discos
noun-panels = paneles
noun-letters = letras
noun-arrangements = ordenaciones
noun-values = valores
noun-queens = reinas
noun-discs-in-panels = discos en paneles ({ $most } en fotogramas)
noun-queens-in-panels = reinas en paneles ({ $most } en fotogramas)
noun-letters-drawn = letras (4 distintas)
noun-arrangements-drawn = ordenaciones (las de 4 letras)
smaller-or-text = elige una entrada menor o texto, como [output=answer.txt]
smaller-input = elige una entrada menor
illegal-move = el movimiento { $number } no es válido; la repetición acaba ahí
not-a-move = `{ $text }` no es un movimiento
not-a-move-hint = indica dos de los postes A, B y C, como AC,AB,CB
overview-needs-discs = el resumen necesita al menos 2 discos
not-numbers = `{ $text }` no es una lista de números
not-numbers-hint = indica números de hasta 15 cifras, como 5,-2,9,1
lecture-format = esta figura no existe en { $format }
lecture-format-hint = guarda txt o una imagen
no-letters = hacen falta letras que ordenar, sin espacios
queens-need-square = las reinas necesitan un tablero cuadrado
give-one-side = indica un lado, como [size={ $rows }]
queens-attack = ataques en esta colocación: { $count }
queens-impossible = no se pueden colocar { $size } reinas: { $why }
queens-two = una reina ataca siempre las otras tres casillas
queens-three = la reina de la fila central lo ataca todo desde el centro, y desde el lado solo deja dos casillas de una columna
queens-impossible-hint = los demás tamaños tienen solución; prueba [size=4]
too-many-queens = la búsqueda coloca hasta { $most } reinas, no { $size }
board-needs-square = un tablero necesita al menos una casilla
placement-misfit = esa colocación no cabe en { $size }×{ $size }
placement-misfit-hint = indica la columna de cada fila desde 0, como 1,3,0,2; [size] agranda el tablero

## The figure that needs the recursion, which English calls by its command

this-figure = esta figura
