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

## More doubts about a row

doubt-formula = has a failed formula in place of a part of its name
doubt-repeats = repeats a name, as many rows do
doubt-merged = is merged across the columns, as a heading is
doubt-unlike = { $how }, unlike the rest
doubt-no-comma = has no comma
doubt-part-of-name = has only a part of a name
doubt-signs = has digits or signs
doubt-small-letters = has words in small letters
doubt-capitals = has a word in capitals
doubt-teacher = may be a teacher
doubt-comma = has a comma
doubt-width = has { $fields ->
    [1] 1 field
   *[other] { $fields } fields
    }, where others have { $expected }
doubt-one-word = may be a heading: it is the only name of one word
doubt-empty-columns = has nothing in the columns that the rest fill

## Columns and rows

list-same-headings = several of its columns have the same heading; a heading takes them all, and a number takes one
list-after-commas = what follows its commas could be first names, or notes that must not be printed
list-many-columns = many of its columns could hold the names
list-rival-column = several of its columns could hold the names: { $headings }, and also column { $column }
list-with = { $first } with { $second }
save-as-list = save it as CSV UTF-8, .xlsx or .ods
at-row = row { $number }
at-cell = a cell
list-open-quote = row { $number }: the line `{ $line }` opens a quotation mark, and does not close it
list-open-quote-hint = close it, or take it out
list-is-utf8 = the list is valid UTF-8, but is read as { $name }; if the names are wrong, leave out [encoding]
list-is-xls = it is an .xls workbook, or one with a password
save-without-password = save the sheet as CSV UTF-8, .xlsx or .ods, with no password
list-has-no-sheets = the list is text, and only a workbook has sheets
name-too-long = { $row } is longer than the limit of { $most } bytes for a name
name-a-line = write a name a line
rows-left-out = left out { $count ->
    [1] 1 row
   *[other] { $count } rows
    } ({ $numbers }) { $why }: { $quoted }
rows-above = above the names
rows-no-pupil = with no pupil
rows-beyond = beyond [list-rows]
rows-beyond-with-pupils = beyond [list-rows] that may hold pupils
and-more = { $first }, and { $count } more
under-headings = { $names } under { $headings }
count-names = { $count ->
    [1] one name
   *[other] { $count } names
    }
read-names = read { $names }, from { $first } to { $last }
read-one-name = read { $names }: { $name }
first-row-is-pupil = `{ $name }` is taken for a pupil; if that row holds headings, give those to [name-column] in place of numbers
name-again = `{ $name }` comes again in row { $number }, and gets a second sheet
no-names-in-rows = the list has no names in rows { $rows }
give-pupil-rows = give [list-rows] the rows that hold pupils
no-names = the list holds no names
not-rows = `{ $text }` is not a list of rows
not-rows-hint = number them from 1, as the spreadsheet does, as in 3-30,32
one-name-or-two = `{ $first }, { $second }` could be one name or two
for-two-pupils = for two pupils, write a name a line, or put a semicolon between them
for-one-pupil = for one pupil, leave out the comma, or give [name-column] both 1 and 2
list-too-large = the list has more than { $most } { $things }
noun-rows = rows
noun-columns = columns
noun-cells = cells
give-one-class = give the list of one class

## Workbooks

filled-sheets = its filled sheets are `{ $sheets }`
choose-sheet = give [list-sheet] a name, or a number from 1
no-such-sheet = it has no sheet `{ $wanted }`
several-sheets = it has several filled sheets
took-sheet = took the sheet `{ $active }`, which was open when the workbook was saved; [list-sheet] chooses among `{ $sheets }`
workbook-too-large = unpacked, it is larger than the limit of { $mebibytes } MiB
workbook-too-large-hint = save only the cells with the names, or save it as "CSV UTF-8"
workbook-damaged = it is not a workbook that can be read ({ $english_cause })
hidden-rows = left out { $count ->
    [1] 1 hidden row
   *[other] { $count } hidden rows
    } ({ $numbers })
