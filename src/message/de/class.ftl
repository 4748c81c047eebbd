# Class lists.
# This German translation is model-made, and no native speaker has checked it.

## Class lists

wrong-encoding = Zeile { $line } ist nicht { $encoding }: Die Datei wurde in einer anderen Kodierung gespeichert
wrong-encoding-hint = speichern Sie sie erneut, mit der Kodierung UTF-8
list-other-encoding = oder wählen Sie [encoding={ $label }], wenn das stimmt: { $sample }
list-row-cells = Zeile { $number } enthält { $cells }
list-no-column = die Liste hat keine Spalte `{ $column }`
list-no-column-hint = geben Sie bei { $option } eine Überschrift oder eine Nummer an
list-several-fields = Zeile { $number } hat mehrere Felder, und keine Überschrift sagt, in welchem der Name steht
list-no-name-column = keine Spalte mit einer Überschrift für Namen enthält Namen
list-choose-columns = wählen Sie [name-column]; für Vor- und Nachnamen sind zwei Spalten möglich
list-row = Zeile { $number } (`{ $text }`)
list-private = { $row } enthält mehr als einen Namen, und das darf nicht gedruckt werden
list-private-hint = entfernen Sie, was auf den Namen folgt, oder verschieben Sie es in eine andere Spalte und wählen Sie [name-column]

## A row that may be no pupil. Each of the doubts is the `why` of `list-doubt`.

list-doubt = { $row } { $why }
doubt-no-name = enthält keinen Namen
doubt-lost-letters = hat beim Speichern der Datei Buchstaben verloren
doubt-no-letters = enthält keine Buchstaben
doubt-heading = sieht wie eine Überschrift aus
doubt-remark = scheint mehr als einen Namen zu enthalten
doubt-apart = steht abseits der übrigen
list-leave-out = korrigieren Sie die Liste, oder lassen Sie { $others ->
    [0] die Zeile
   *[other] sie und weitere fragliche Zeilen ({ $others })
    } mit [list-rows={ $rows }] weg
list-print-all = um jede Zeile unverändert zu drucken, geben Sie [list-rows={ $rows }] an
list-other-columns = wenn die Namen in anderen Spalten stehen, wählen Sie diese bei [name-column]

## More doubts about a row

doubt-formula = enthält eine fehlerhafte Formel statt eines Namens
doubt-repeats = wiederholt einen Namen, wie viele Zeilen
doubt-merged = ist wie eine Überschrift verbunden
doubt-unlike = { $how }, anders als die übrigen
doubt-no-comma = hat kein Komma
doubt-part-of-name = enthält nur einen Namensteil
doubt-signs = enthält Ziffern oder Zeichen
doubt-small-letters = enthält kleingeschriebene Wörter
doubt-capitals = enthält ein Wort in Großbuchstaben
doubt-teacher = nennt vielleicht eine Lehrkraft
doubt-comma = hat ein Komma
doubt-width = hat eine andere Zahl von Feldern ({ $fields } statt { $expected })
doubt-one-word = ist vielleicht eine Überschrift: Nur sie hat ein einziges Wort
doubt-empty-columns = ist leer, wo die übrigen gefüllt sind

## Columns and rows

list-same-headings = mehrere Spalten haben dieselbe Überschrift; sie wählt alle, eine Nummer nur eine
list-after-commas = nach den Kommas stehen Vornamen oder Notizen, die nicht gedruckt werden dürfen
list-many-columns = die Namen könnten in vielen Spalten stehen
list-rival-column = die Namen könnten unter { $headings } stehen, aber auch in Spalte { $column }
list-with = { $first } mit { $second }
save-as-list = speichern Sie als CSV UTF-8, .xlsx oder .ods
at-row = Zeile { $number }
at-cell = eine Zelle
list-open-quote = Zeile { $number }: In `{ $line }` bleibt ein Anführungszeichen offen
list-open-quote-hint = schließen oder entfernen Sie es
list-is-utf8 = die Liste ist UTF-8, wird aber als { $name } gelesen; stimmen die Namen nicht, lassen Sie [encoding] weg
list-is-xls = die Datei ist eine .xls-Mappe oder hat ein Passwort
save-without-password = speichern Sie ohne Passwort als CSV UTF-8, .xlsx oder .ods
list-has-no-sheets = die Liste ist Text und hat keine Blätter
name-too-long = { $row } ist länger als die { $most } Bytes für einen Namen
name-a-line = schreiben Sie einen Namen je Zeile
rows-left-out = ausgelassene Zeilen { $why } ({ $count }; Nr. { $numbers }): { $quoted }
rows-above = über den Namen
rows-no-pupil = ohne Namen
rows-beyond = außerhalb von [list-rows]
rows-beyond-with-pupils = außerhalb von [list-rows], vielleicht mit Namen
and-more = { $first } und weitere ({ $count })
under-headings = { $names } unter { $headings }
count-names = Namen ({ $count })
read-names = gelesen: { $names }, von { $first } bis { $last }
read-one-name = gelesen: { $names }: { $name }
first-row-is-pupil = `{ $name }` gilt als Name; ist das eine Überschrift, wählen Sie sie bei [name-column] statt einer Nummer
name-again = `{ $name }` steht in Zeile { $number } noch einmal und bekommt ein zweites Blatt
no-names-in-rows = in den Zeilen { $rows } stehen keine Namen
give-pupil-rows = geben Sie bei [list-rows] die Zeilen mit Namen an
no-names = die Liste enthält keine Namen
not-rows = `{ $text }` ist keine Liste von Zeilen
not-rows-hint = zählen Sie ab 1, etwa 3-30,32
one-name-or-two = `{ $first }, { $second }` kann ein Name sein oder zwei
for-two-pupils = trennen Sie zwei Namen durch Zeilen oder ein Semikolon
for-one-pupil = für einen Namen entfernen Sie das Komma, oder wählen Sie bei [name-column] 1 und 2
list-too-large = die Liste hat zu viele { $things } (über { $most })
noun-rows = Zeilen
noun-columns = Spalten
noun-cells = Zellen
give-one-class = nehmen Sie die Liste einer Klasse

## Workbooks

filled-sheets = gefüllt sind die Blätter `{ $sheets }`
choose-sheet = geben Sie bei [list-sheet] einen Namen oder eine Nummer an
no-such-sheet = es gibt kein Blatt `{ $wanted }`
several-sheets = mehrere Blätter sind gefüllt
took-sheet = gelesen wurde das zuletzt offene Blatt `{ $active }`; [list-sheet] wählt aus `{ $sheets }`
workbook-too-large = entpackt ist die Datei größer als { $mebibytes } MiB
workbook-too-large-hint = speichern Sie nur die Namen, oder als CSV UTF-8
workbook-damaged = die Arbeitsmappe ist nicht lesbar
hidden-rows = ausgeblendete Zeilen ausgelassen ({ $count }): { $numbers }
