# Figures: their sizes, marks and colours.
# This Spanish translation is model-made, and no native speaker has checked it.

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

## Colours

four-colours-work = [colouring=four] siempre funciona
tiles-share-edge = con un lado común
tiles-touch = que se tocan
too-few-colours = { $count } colores no separan todas las piezas { $touch }; el problema está cerca de { $near }
too-few-colours-hint = { $use_four }; o prueba otra solución, como [shuffle] [seed=1]
palette-length = la paleta necesita 4 colores y tiene { $count }
palette-length-hint = indica cuatro, como [palette=orange,powderblue,ivory,4C84C4]
palette-of-three = para [colouring=three] bastan tres
no-such-palette = no existe la paleta `{ $text }`
the-names-are = los nombres son { $names }
or-four-colours = o indica cuatro colores, como orange,powderblue,ivory,4C84C4
not-a-colour = `{ $text }` no es un color
not-a-css-colour = `{ $word }` no es un color CSS ni #hex
not-a-colour-hint = indica un nombre CSS, como teal, o 3 o 6 cifras hexadecimales, como 4C84C4
vision-usual = para cualquiera
vision-protanopia = con protanopía
vision-deuteranopia = con deuteranopía
vision-tritanopia = con tritanopía
vision-grey = impresos en gris
colours-alike = { $a } y { $b } se confunden { $vision }
colours-alike-hint = { $confusion }; aclara u oscurece uno de ellos, o elige un nombre en [palette] y deja al hueco su color habitual
ink-like-background = [ink-colour] se parece tanto al fondo que el texto no se verá
accent-like-squares = [accent-colour] no se verá sobre las casillas libres
part-has-own-theme = solo el conjunto puede ser oscuro o claro, no una parte
too-many-tile-colours = las piezas tienen como máximo { $most } colores propios
share-a-colour = da el mismo color a varias

## Marks

too-many-gaps = caben { $most } huecos por dirección, y hay { $count }
too-many-gaps-hint = une algunos
gaps-hide-all = los huecos ocultan todo el tablero
gaps-hide-all-hint = deja al menos una fila y una columna
too-many-tile-names = una figura muestra como máximo { $most } nombres de piezas
too-many-marks = un tablero admite { $most } marcas, y hay { $count }
too-many-marks-hint = usa menos; una región o bloque abarca muchas casillas
ghost-not-an-l = las tres casillas no forman una L
mark-needs-two = la marca necesita dos casillas distintas
unsolved-has-given = un tablero sin resolver solo tiene las piezas dadas
show-tile-numbers = [labels=number] muestra los números hasta { $all }
no-such-tile = no existe la pieza { $number }
range-too-long = los intervalos abarcan como máximo { $most } piezas
range-too-long-hint = acorta el intervalo; [step] muestra solo las primeras piezas
gap-not-allowed = esta figura usa todas las filas y columnas, y no admite huecos
gap-not-allowed-hint = quita el hueco o usa [command:draw]
not-a-pen-word = `{ $word }` no es dashed, shaded, thin, above, below, left, right ni un color
text-after-colon = el texto va tras dos puntos
write-as-in = escribe, por ejemplo, { $example }
brace-text-side = el texto de una llave va en la punta; quita `{ $word }`
text-on-one-side = el texto solo puede ir a un lado
gap-has-no-text = un hueco no lleva texto; ponlo en una llave
label-needs-text = una etiqueta necesita texto, tras dos puntos
region-too-complex = una región une como máximo { $most } rectángulos
gap-needs-axis = falta `rows` o `cols` antes del intervalo
not-a-mark = `{ $other }` no es un tipo de marca
mark-lacks = a la marca le falta { $wanted }
mark-needs = la marca necesita { $wanted }
should-be = `{ $word }` debería ser { $wanted }
wanted-square = una casilla como 2,3 (sin espacio) o b8
wanted-rectangle = una esquina y un tamaño, sin espacios
wanted-tile = el número o nombre de una pieza
wanted-range = un intervalo de filas o columnas
wanted-side = top, bottom, left o right

## What a figure does not show

hidden-highlight = [highlight] indica la pieza { $n }, que no se ve
ghost-on-taken = { $mark } cae en una casilla que falta o en una pieza
defect-under-block = un bloque tapa la casilla que falta, { $square }
recursion-under-block = hay piezas que entran bajo un bloque; [shuffle] lo evita si puede
tiles-under-block = hay piezas bajo un bloque, pues no se halló otra solución
defect-in-gap = un hueco oculta la casilla que falta, { $square }
defects-in-gaps = los huecos ocultan la casilla que falta, { $square }, y { $more } más
tile-text-hidden = un texto de [tile] no cae en nada visible
mark-hidden = { $mark } no cae en nada visible

## Lengths

lines-fill-squares = [outline] y [gap] dejan muy poco de casillas de { $side } px
lines-fill-squares-hint = no pases de { $most } px en total, o agranda la figura
too-small-for-hatch = las casillas de { $side } px son muy pequeñas para [hatch]
too-small-for-hatch-hint = usa [cell={ $least }] o más, o muestra una parte con [window]
margin-fills-figure = el margen no deja sitio al tablero
margin-fills-figure-hint = reduce [margin] o aumenta [width] o [height]
side-too-short = con este valor de [cell], { $side } debe ser { $needed } px y no { $given }
side-too-short-hint = quita [cell] o usa { $larger } o más
text-crowds-boards = el texto deja poco sitio a los tableros
box-text-shrunk = el texto de las cajas mide { $size }, pues { $given } no cabe; agranda la figura o reduce la entrada
leave-out = quita { $option }
dpi-out-of-range = la resolución está fuera de rango
dpi-out-of-range-hint = indica de 1 a 100000, como [dpi=300]
under-a-pixel = { $given } es menos de un píxel
give-at-least = indica { $least } o más
text-tiny-on-paper = un texto de { $text } mide solo { $points } pt en papel; añade una unidad, como 9pt
side-tiny-on-paper = { $side } son solo { $millimetres } mm en papel; añade una unidad, como 8cm
