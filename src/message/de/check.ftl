# Reading and judging boards.
# This German translation is model-made, and no native speaker has checked it.

## The verdicts of `check`. `at` is a tile's first square.

verdict-valid = richtig: { $board }
verdict-board = { $size }-Brett, Steine: { $tiles }, { $defects }
verdict-defect = das Feld { $square } fehlt
verdict-defects = fehlende Felder: { $count }
verdict-of-board = Brett { $number }, ab Zeile { $line }: { $verdict }
fault-covers-defect = Stein { $tile } bei { $at } bedeckt das fehlende Feld { $square }
fault-overlaps = Stein { $tile } bei { $at } überlappt Stein { $other } auf { $square }
fault-leaves-board = Stein { $tile } bei { $at } ragt bei { $square } über das Brett hinaus
fault-straight = Stein { $tile } ist gerade, von { $at } bis { $end }, und kein L
fault-not-an-l = Stein { $tile } ist kein L: Er bedeckt { $at }, { $second } und { $third }
fault-size = Stein { $tile } bei { $at } hat { $count ->
    [one] 1 Feld
   *[other] { $count } Felder
    } statt 3
fault-gap = { $count ->
    [1] das Feld { $at } ist nicht bedeckt
   *[other] { $count } Felder ab { $at } sind nicht bedeckt
    }

## A board that is not the one that was set

set-size = das Brett ist { $size }, verlangt war { $rows }×{ $cols }
set-defect-off = das verlangte fehlende Feld liegt nicht auf dem Brett: { $reason }
set-shape = Felder außerhalb der verlangten Form: { $count }
set-too-many = fehlende Felder: { $count }, bei { $size } sind es aber { $needed }
found-no-defect = es fehlt kein Feld
found-defect = es fehlt { $square }
found-defects = es fehlen { $squares }
asked-none = verlangt war keines
asked-one = verlangt war { $square }
asked-several = verlangt waren { $squares }
found-and-asked = { $found }, aber { $asked }
count-more = { $count } weitere
mistake-swapped = Zeilen und Spalten sind vertauscht
mistake-size = die Größe weicht um eins ab
mistake-order = vielleicht wurde der Exponent als Seite genommen
mistake-side = vielleicht wurde die Seite als Exponent genommen
mistake-base-case = nur der Basisfall wird ausgegeben
mistake-from-one = um eins verschoben, als würde ab 1 gezählt
mistake-from-zero = um eins verschoben, als würde ab 0 gezählt
mistake-by-one = um eins verschoben
mistake-corner = es liegt in der Ecke, als wäre die Vorgabe übergangen
mistake-from-bottom = die Zeilen zählen von unten
mistake-from-right = die Spalten zählen von rechts
recursion-cannot = Teile und herrsche löst { $size } nicht: Es braucht die Seite 2^k und ein fehlendes Feld
not-recursive-tile = den Stein bei { $at } legt Teile und herrsche nicht
check-lists-faults = [command:check] nennt alle Fehler und zeichnet sie mit [output=faults.png]
no-board-given = es wurde keine Lösung angegeben
no-board-given-hint = geben Sie für [command:check] eine Datei an; im Rezept als board oder board-text

## A text that cannot be read as a board

board-example = schreiben Sie jede Reihe in eine Zeile, etwa `1 1 0 2`, `AAB.` oder `..#.`
own-numbers = geben Sie jedem Stein eine eigene Nummer und dem fehlenden Feld 0, mit Leerzeichen dazwischen
give-set-size = geben Sie bei [size] den verlangten Wert an
keep-only-board = lassen Sie nur das Brett stehen, zeilenweise und mit Leerzeichen
two-readings = der Text ist mehrdeutig: { $first } oder { $second }
reading = { $form } ab Zeile { $line } ({ $size }, { $verdict })
reading-no-tiling = keine Lösung
reading-tiling = eine Lösung
count-boards = { $count } Bretter
form-grid = ein Raster
form-list = eine Steinliste
form-walls = eine Strichzeichnung
the-blank = das Leerzeichen
no-such-symbol = der Text enthält kein `{ $text }` für [free]
symbols-include = er enthält etwa { $symbols }
only-a-shape = der Text zeigt keine Steine, nur eine Form aus { $free }
all-cells-empty = alle Zellen sind leer
headings-or-tiles = die drei Felder am Rand können Überschriften oder Steine sein
remove-or-give-size = entfernen Sie das, oder geben Sie bei [size] den verlangten Wert an
stages = der Text zeigt wohl mehrere Stadien einer Lösung
keep-last = behalten Sie nur das letzte, ab Zeile { $line }
json-no-symbols = JSON hat keine Zeichen für [free]
not-json-board = der Text ist kein Brett in JSON
json-form = [command:draw] mit [size=2] und [format=json] zeigt die Form
json-too-new = das JSON hat Version { $version }, lesbar ist { $most }
not-a-token = Zeile { $line }: `{ $word }` ist weder Zahl noch Zeichen für ein Feld
other-directions = die Steinliste nummeriert die Richtungen anders
other-directions-hint = schreiben Sie 1, 2, 3 oder 4, wenn oben links, oben rechts, unten links oder unten rechts fehlt
list-leaves-squares = die Liste lässt Felder übrig, die fehlen oder unbedeckt sein können
too-many-symbols = bei so vielen Zeichen ist unklar, welches Feld fehlt
tile-or-uncovered = die Felder mit { $mark } können ein Stein oder unbedeckt sein
tile-or-uncovered-hint = nummerieren Sie ab 1, oder nennen Sie { $mark } bei [free], wenn es unbedeckt heißt
three-zeros = drei Nullen können fehlende Felder oder ein Stein 0 ohne L-Form sein
no-words = der Text hat keine Wörter als Beschriftung
one-row-or-column = der Text hat nur eine Zeile oder Spalte
one-column = der Text hat nur eine Spalte
no-tiles-in-any-reading = die Felder bilden in keiner Lesart Steine
labels-are-kinds = die Zeichen stehen für Arten oder Farben, daher sind Nachbarsteine nicht zu trennen
side-by-side = der Text hat mehrere Bretter nebeneinander
one-below-other = geben Sie sie untereinander aus
empty-column = eine leere Spalte gehört vielleicht zum Brett, vielleicht nicht
empty-column-hint = entfernen Sie sie, oder füllen Sie sie mit 0
ruled-edge = falsch ist nur eine Randreihe, die auch eine Linie sein kann
text-has-several-boards = der Text hat mehrere Bretter, ab Zeile { $first } und ab Zeile { $second }
one-board-a-file = lassen Sie ein Brett je Datei; [command:check] prüft auch mehrere
only-an-answer = der Text hat kein Brett, nur die Antwort `{ $answer }`
only-an-answer-hint = [command:draw] mit [size] und [defect] zeigt, ob es eine Lösung gibt
text-empty = der Text ist leer
name-the-defects = nennen Sie bei [defect] jedes Feld, das fehlen soll
too-many-empty-cells = der Text hat über { $most } leere Zellen
too-many-empty-cells-hint = löschen Sie leere Zeilen und Spalten, oder schreiben Sie . auf freie Felder
read-board-too-large = das Brett hat über { $most } Felder
only-signs = der Text zeigt kein Brett, nur ein paar Zeichen
defects-or-tile = die Felder um { $square } können fehlen oder ein nie gelegter Stein sein
ragged-hint = machen Sie alle Zeilen gleich lang; - steht für ein Feld außerhalb der Form
symbols-run-together = die Zeichen stehen nicht getrennt
one-long-line = eine Zeile hat { $width } Felder, die meisten weit weniger
short-line = Zeile { $line } hat die Länge { $found } statt { $usual }
not-text = die Datei ist eine Arbeitsmappe oder ein Archiv, kein Text
save-as-csv = speichern Sie das Blatt als CSV
binary-file = die Datei ist kein Text: Zeile { $line } enthält ein Steuerzeichen
give-plain-text = nehmen Sie Text oder CSV in UTF-8

## How a board was read

took-free-and-defects = { $free } gilt als frei und { $other } als fehlend; [free] ändert das
took-free = { $mark } gilt als freies Feld; [free] ändert das
took-empty-cells = leere Zellen gelten als frei; [free] ändert das
took-tile = { $mark } gilt als Stein
took-tile-and-defect = { $mark } gilt als Stein und einmal als fehlendes Feld
took-defect = { $token } gilt als fehlendes Feld
took-defects = { $mark } gilt als fehlend (Felder: { $count }); sind sie frei, nennen Sie es bei [free]
skipped-frame = { $sign } am Rand wurde übergangen
skipped-headings = die Zeilen- oder Spaltenköpfe wurden übergangen
took-lines = nur die Zeilen { $first } bis { $last } gelten als Brett
skipped-empty-board = das leere Brett davor wurde übergangen
took-list = jede Zeile gilt als Stein, gezählt ab { $first }
took-shape = { $complaint }, also ist das eine Form und kein Rechteck
took-blank = { $complaint }, also gilt eine Lücke darin als fehlendes Feld

## Grading

set-defect-random = das verlangte Feld kann nicht zufällig sein
set-defect-random-hint = nennen Sie es, oder lassen Sie [defect] weg
set-board-impossible = ein { $size }-Brett mit so vielen fehlenden Feldern ({ $defects }) hat keine Lösung
set-board-impossible-hint = geben Sie bei [size] und [defect] alle verlangten Werte an
recursion-needs = Teile und herrsche braucht die Seite 2^k und ein fehlendes Feld
more-faults = { $first }; weitere Fehler: { $more }
board-from-line = das Brett ab Zeile { $line }
tiling-has-faults = Fehler in der Lösung: { $faults }
boards-have-faults = Fehler: { $faults }, auf { $wrong } von { $boards } Brettern
picture-marks-faults = das Bild markiert sie
fault-a-line = jeder hat eine eigene Zeile
draw-faults = [output=faults.png] zeigt, wo
tally = Dateien: { $files }; richtig: { $valid }, falsch: { $wrong }, ungelesen: { $unread }
check-unread-alone = prüfen Sie eine ungelesene Datei einzeln, um den Grund zu sehen
check-wrong-alone = prüfen Sie eine falsche Datei einzeln, um alle Fehler zu sehen
picture-shows-board = das Bild zeigt Brett { $number }
picture-of-not-drawn = das Bild zu { $file } wird nicht gezeichnet
picture-not-drawn = das Bild wird nicht gezeichnet
too-many-submissions = ein Lauf prüft höchstens { $most } Dateien
smaller-folder = nehmen Sie weniger Dateien
