# Boards, their squares and their tilings.
# This German translation is model-made, and no native speaker has checked it.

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

## Defects, windows and ranges

defect-off-board = das fehlende Feld { $name } liegt außerhalb des { $size }-Bretts
defect-not-free = das fehlende Feld { $name } liegt außerhalb der Form oder unter einem Stein
choose-free-square = wählen Sie ein freies Feld
too-wide-for-chess = das { $size }-Brett ist zu breit für Schachnamen
too-wide-for-chess-hint = sie reichen für 26 Spalten; nehmen Sie Zeile und Spalte, etwa 2,3
rectangle-at = das { $rows }×{ $cols }-Rechteck bei { $corner }
empty-rectangle = { $name } hat keine Felder
empty-rectangle-hint = geben Sie eine Größe wie 16x16 an
rectangle-off-board = { $name } ragt über das { $size }-Brett hinaus
side-too-long = ein Brett hat höchstens { $side } Felder je Seite
side-too-long-hint = das Größte ist [order={ $order }]
not-a-size = `{ $value }` ist keine Brettgröße
not-a-size-hint = geben Sie die Seite an, etwa 8, oder Zeilen mal Spalten, etwa 5x9
not-a-square = `{ $value }` ist kein Feld
not-a-square-hint = schreiben Sie 2,3 (Zeile und Spalte), b8, random oder none
not-a-window = `{ $value }` ist kein Ausschnitt
not-a-window-hint = geben Sie das Feld oben links und die Größe an, etwa 100,200,16x16
row-off-board = das { $size }-Brett hat keine Zeile { $number }
column-off-board = das { $size }-Brett hat keine Spalte { $number }
letters-for-rows = Spalten haben Buchstaben, Zeilen Nummern
not-a-range = `{ $value }` ist kein Bereich
not-a-range-hint = geben Sie die Enden an, etwa 0-3
chess-range = die Felder gehen von a1 bis { $last_file }{ $rank }
no-free-corner = ein Feld muss fehlen, aber alle Ecken sind bedeckt
no-free-corner-hint = geben Sie bei [defect] ein Feld oder none an
corner-covered = die Ecke oben links ist bedeckt, daher fehlt { $square }; [defect] ändert das
random-defect = zufällig fehlt { $square } (Startwert { $seed })
no-square-for-defect = es gibt kein freies Feld, das fehlen könnte
give-untiled-shape = nehmen Sie eine noch nicht ausgelegte Form
fewer-defects = lassen Sie weniger Felder fehlen
with-defect-at = wenn { $square } fehlt
several-boards = eine Abbildung zeigt ein Brett, aber es sind mehrere Dateien
several-boards-hint = geben Sie eine an; [command:check] prüft mehrere

## Tiles and searches

no-such-tile-name = kein Stein heißt `{ $name }`
no-such-tile-name-hint = geben Sie seine Nummer oder seinen Buchstaben aus der Datei an
tile-name-shared = { $count } Steine heißen `{ $name }`
tile-name-shared-hint = geben Sie eine Nummer an, etwa { $first } oder { $second }
what-a-tile-is = ein Stein bedeckt drei freie Felder eines 2×2-Blocks
tile-has-three = ein Stein hat drei Felder
square-twice = der Stein hat das Feld { $word } zweimal
word-too-many = `{ $word }` ist zu viel; Text steht nach einem Doppelpunkt
count-memory = die Zählung bräuchte über { $most } GiB Speicher
count-memory-hint = wählen Sie ein kürzeres oder schmaleres Brett
too-large-to-store = das { $size }-Brett muss in den Speicher, der höchstens { $most } Felder fasst
at-most-4096 = nehmen Sie höchstens 4096×4096
recursion-goes-further = nur die reine Rekursion geht weiter, etwa [order=20] [window=0,0,64x64]
search-gave-up = die Suche gab auf: Der schwierige Teil ist zu groß
search-gave-up-hint = es kann eine Lösung geben; verkleinern Sie das Brett oder legen Sie einige Steine
out-of-time = die Suche fand in { $seconds } s keine Antwort
out-of-time-hint = erlauben Sie mehr Zeit, etwa [timeout={ $longer }]
needs-recursion = { $what } braucht die Rekursion, und diese Lösung hat keine Ebenen
needs-recursion-hint = nehmen Sie ein volles quadratisches Brett der Seite 2^k, etwa [size=8], mit einem fehlenden Feld, ohne feste Steine und ohne [shuffle]

## Shapes and pictures

several-shapes = es gibt ein Brett, aber mehrere Formen
several-shapes-hint = geben Sie eine an; [command:handout] nimmt mehrere reihum
shape-trimmed = { $name } wurde zum Auslegen beschnitten (Felder: { $count })
not-a-shape = `{ $word }` ist keine eingebaute Form
not-a-shape-hint = es gibt { $names }; oder nehmen Sie ein Bild wie cat.png
shape-too-large = eine Form hat höchstens { $most } Felder je Seite
shape-too-thin = in dieser Größe ist die Form zu dünn für einen Stein
shape-too-thin-hint = erhöhen Sie den Wert bei [size], oder nehmen Sie eine gefüllte Form ohne dünne Teile
picture-blank = kein Teil des Bildes ist dunkel und deckend
picture-blank-hint = nehmen Sie eine dunkle Form auf hellem oder transparentem Grund
not-a-picture = die Datei ist kein PNG-, JPEG- oder WebP-Bild
not-a-picture-hint = speichern Sie sie in einem dieser Formate
picture-too-large = ein Bild hat höchstens { $most } Pixel, und dieses hat { $width }×{ $height }
picture-too-large-hint = verkleinern Sie es; 1000 Pixel je Seite genügen
picture-unreadable = das Bild ist nicht lesbar
picture-unreadable-hint = speichern Sie es in einem Bildprogramm neu
