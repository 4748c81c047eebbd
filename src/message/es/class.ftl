# Class lists.
# This Spanish translation is model-made, and no native speaker has checked it.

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

## More doubts about a row

doubt-formula = tiene una fórmula fallida en lugar de un nombre
doubt-repeats = repite un nombre, como muchas filas
doubt-merged = está combinada como un título
doubt-unlike = { $how }, a diferencia del resto
doubt-no-comma = no tiene coma
doubt-part-of-name = solo tiene parte de un nombre
doubt-signs = tiene cifras o signos
doubt-small-letters = tiene palabras en minúsculas
doubt-capitals = tiene una palabra en mayúsculas
doubt-teacher = puede ser un docente
doubt-comma = tiene una coma
doubt-width = tiene otro número de campos ({ $fields } en vez de { $expected })
doubt-one-word = puede ser un título: es la única de una palabra
doubt-empty-columns = está vacía donde las demás no

## Columns and rows

list-same-headings = varias columnas tienen el mismo título; el título las toma todas, y un número solo una
list-after-commas = tras las comas puede haber nombres o notas que no deben imprimirse
list-many-columns = los nombres pueden estar en muchas columnas
list-rival-column = los nombres pueden estar en { $headings }, y también en la columna { $column }
list-with = { $first } con { $second }
save-as-list = guárdalo como CSV UTF-8, .xlsx u .ods
at-row = fila { $number }
at-cell = una celda
list-open-quote = fila { $number }: `{ $line }` abre comillas y no las cierra
list-open-quote-hint = ciérralas o quítalas
list-is-utf8 = la lista es UTF-8, pero se lee como { $name }; si los nombres salen mal, quita [encoding]
list-is-xls = el archivo es .xls o tiene contraseña
save-without-password = guárdalo sin contraseña como CSV UTF-8, .xlsx u .ods
list-has-no-sheets = la lista es texto y no tiene hojas
name-too-long = { $row } supera los { $most } bytes de un nombre
name-a-line = escribe un nombre por línea
rows-left-out = filas omitidas { $why } ({ $count }; n.º { $numbers }): { $quoted }
rows-above = encima de los nombres
rows-no-pupil = sin alumno
rows-beyond = fuera de [list-rows]
rows-beyond-with-pupils = fuera de [list-rows], quizá con alumnos
and-more = { $first } y { $count } más
under-headings = { $names } bajo { $headings }
count-names = nombres ({ $count })
read-names = se han leído: { $names }, de { $first } a { $last }
read-one-name = se han leído: { $names }: { $name }
first-row-is-pupil = `{ $name }` se toma por alumno; si es un título, indícalo en [name-column] en vez de un número
name-again = `{ $name }` se repite en la fila { $number } y recibe otra ficha
no-names-in-rows = no hay nombres en las filas { $rows }
give-pupil-rows = indica en [list-rows] las filas con alumnos
no-names = la lista no tiene nombres
not-rows = `{ $text }` no es una lista de filas
not-rows-hint = cuenta desde 1, como 3-30,32
one-name-or-two = `{ $first }, { $second }` puede ser un nombre o dos
for-two-pupils = separa dos nombres con líneas o punto y coma
for-one-pupil = para uno, quita la coma o elige 1 y 2 en [name-column]
list-too-large = la lista tiene más de { $most } { $things }
noun-rows = filas
noun-columns = columnas
noun-cells = celdas
give-one-class = usa la lista de una sola clase

## Workbooks

filled-sheets = las hojas con datos son `{ $sheets }`
choose-sheet = indica en [list-sheet] un nombre o un número
no-such-sheet = no existe la hoja `{ $wanted }`
several-sheets = hay varias hojas con datos
took-sheet = se leyó la hoja `{ $active }`, abierta al guardar; [list-sheet] elige entre `{ $sheets }`
workbook-too-large = descomprimido, el archivo supera los { $mebibytes } MiB
workbook-too-large-hint = guarda solo los nombres, o como CSV UTF-8
workbook-damaged = no se puede leer el libro
hidden-rows = filas ocultas omitidas ({ $count }): { $numbers }
