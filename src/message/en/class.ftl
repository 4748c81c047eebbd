# Class lists. ../catalogue.rs has the rules for a template.

## Class lists

wrong-encoding = line { $line } is not { $encoding }: the file was saved in another encoding
wrong-encoding-hint = save it again, and choose the encoding UTF-8
list-other-encoding = or give [encoding={ $label }] if this is right: { $sample }
list-row-cells = row { $number } has { $cells }
list-no-column = it has no column `{ $column }`
list-no-column-hint = give { $option } a heading or a number
list-several-fields = row { $number } has several fields, and no header says which holds the name
list-no-name-column = no column under a heading for names holds names
list-choose-columns = give [name-column] a heading or a number; repeat it for first and last names
list-row = row { $number } (`{ $text }`)
list-private = { $row } holds more than a name, which must not be printed
list-private-hint = take out what follows the name, or move it to another column and choose the names with [name-column]

## A row that may be no pupil. Each of the doubts is the `why` of `list-doubt`.

list-doubt = { $row } { $why }
doubt-no-name = has no name
doubt-lost-letters = has letters that were lost when the file was saved
doubt-no-letters = has no letters
doubt-heading = looks like a heading
doubt-remark = seems to hold more than a name
doubt-apart = stands apart from the rest
list-leave-out = correct the list, or leave { $others ->
    [0] it
   *[other] it and { $others } more in doubt
    } out with [list-rows={ $rows }]
list-print-all = to print every row as it stands, give [list-rows={ $rows }]
list-other-columns = if the names are in other columns, choose those with [name-column]
