# Errors, hints and warnings in German. This translation is model-made, and no native speaker has
# checked it. en.ftl says what must stay as it is.

## A run

cancelled = der Vorgang wurde abgebrochen
cannot-use = { $file } ist nicht verwendbar
or-else = oder: { $advice }
both = { $first } und { $second }

## A board with no tiling. The reason comes from the catalogues of figures.

no-tiling = dieses Brett lässt sich nicht auslegen: { $reason }
no-tiling-change = ändern Sie die Form, die fehlenden Felder oder die vorgegebenen Steine
no-tiling-two-defects = bei dieser Fläche müssen zwei Felder fehlen: Geben Sie [defect] zweimal an
no-tiling-one-fewer = es muss ein Feld weniger fehlen, oder zwei mehr
no-tiling-one-more = es muss ein Feld mehr fehlen, oder zwei weniger
no-tiling-nearest = das nächste Feld, das fehlen darf, ist { $to }
no-tiling-move = es geht, wenn { $to } statt { $from } fehlt
no-tiling-add = es muss ein weiteres Feld fehlen: Ergänzen Sie [defect={ $square }]
no-tiling-unsolved = [unsolved] zeichnet es so, wie es ist

## Squares, sizes and limits

off-board = { $square } liegt außerhalb des { $size }-Bretts
board-ranges = die Zeilen gehen von { $first } bis { $last_row } und die Spalten von { $first } bis { $last_col }
count-from-one = um ab 1 zu zählen, wählen Sie [one-based]
empty-board = ein { $rows }×{ $cols }-Brett hat keine Felder
empty-board-hint = geben Sie mindestens 1 an, etwa [size=8]
count-too-wide = zählen lässt sich bis zu einer kurzen Seite von { $most }, und hier ist sie { $width }
count-too-wide-hint = eine Seite darf länger sein, etwa [size={ $most }x30]
too-many-positions = dieses Brett hat mehr Positionen ({ $count }) als erlaubt ({ $most })
too-many-squares = { $format } fasst höchstens { $most } Felder, und hier sind es { $count }
write-a-png = oder speichern Sie als PNG, das weit mehr fasst
show-a-part = wählen Sie ein kleineres Brett; `draw` kann auch einen Ausschnitt zeigen, etwa mit [window=0,0,64x64]
not-a-length = `{ $text }` ist keine Länge
not-a-length-hint = geben Sie Pixel an, etwa 32, oder ergänzen Sie px, mm, cm, in, pt oder texpt, etwa 8.5cm

## A figure that does not fit

too-few-pixels = das Bild hat weniger Pixel als das Brett Felder
too-few-pixels-hint = nötig ist mindestens { $sides }
text-fills-page = der Text lässt keinen Platz für das Brett
text-fills-page-hint = erhöhen Sie [width] oder [height], oder kürzen Sie den Text
text-shrunk = die Schrift hat { $size }, weil die üblichen { $default } nicht passen; eine größere Abbildung hätte Platz dafür
text-too-large = eine Schrift von { $size } lässt zu wenig Platz für die Bretter
fits-with-text-size = [text-size={ $size }] würde passen
fits-with-sides = es würde passen mit { $sides }
fewer-words = oder kürzen Sie den Text
fewer-words-or-frames = oder kürzen Sie den Text, oder wählen Sie [layout=frames]
text-too-small = die Schrift wäre { $height } hoch und damit zu klein zum Lesen
make-larger = vergrößern Sie die Abbildung, etwa mit { $sizes }
show-less = oder zeigen Sie weniger: ein kleineres Brett, [layout=frames] bei mehreren Teilen, oder verzichten Sie auf [axes], [labels] oder [captions]

## Mathematics and fonts

in-formula = in ${ $source }$
unclosed-dollar = in `{ $source }` ist ein `$` nicht geschlossen
unclosed-dollar-hint = schließen Sie es, oder schreiben Sie \$ für ein Dollarzeichen
unmatched-braces = die geschweiften Klammern passen nicht zusammen
unmatched-braces-hint = schließen Sie jede {"{"} mit einer {"}"}, und schreiben Sie \{"{"} und \{"}"} für sichtbare Klammern
unknown-math-command = `\{ $name }` ist kein Befehl, den triomino setzen kann
nearest-math-command = meinten Sie \{ $name }?
known-math-commands = möglich sind griechische Buchstaben, die üblichen Operatoren und Pfeile, \frac, \sqrt und \text
missing-glyph = keine Schriftart enthält `{ $character }` (U+{ $code })
missing-glyph-hint = installieren Sie eine passende, nennen Sie eine mit [font=FILE], oder lassen Sie das Zeichen weg
browser-fonts = einige Zeichen stammen aus den Schriftarten dieses Browsers und können anders aussehen, wenn Sie dies auf einem anderen Gerät erstellen

## The page to play with

page-too-large = das Brett mit { $size } Feldern ist zu groß für eine Spielseite
page-largest-task = ein Brett zum Lösen hat höchstens { $any } Felder
page-largest-given = ein Brett mit vorgegebenen Steinen hat höchstens { $any } Felder
page-largest = möglich ist eine Seitenlänge von 2^k bis { $side } mit einem fehlenden Feld oder jedes Brett bis { $any }
page-corners = [colouring=corners] braucht eine Suche, die eine Spielseite nicht bei jedem Zug schafft
page-corners-hint = wählen Sie [colouring=four]
page-tile-look = Farbe und Text bei [tile] bewirken nichts: eine Spielseite zeigt vorgegebene Steine grau und gepunktet
page-own-colours = die selbst gelegten Steine erhalten die vier Farben der Palette

## Options that change nothing. Each of the reasons follows the colon of `idle`.

idle = { $option } bewirkt nichts: { $why }
idle-no-text = diese Abbildung hat keinen Text
idle-no-tiles = es ist kein Stein zu sehen
idle-hatch = [hatch] ersetzt die Farben durch Muster
idle-print-theme = Schwarzweiß hat keine Farben; nehmen Sie ein Grau, oder wählen Sie [theme=light]
idle-not-random = ohne [shuffle] oder [defect=random] ist nichts zufällig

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
