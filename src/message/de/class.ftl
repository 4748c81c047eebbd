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
