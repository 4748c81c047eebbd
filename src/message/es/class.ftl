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
