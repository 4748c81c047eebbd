# Formats, files and batches.
# This German translation is model-made, and no native speaker has checked it.

## What a format can hold. `subject` is a kind of file.

a-file = eine { $format }-Datei
a-format = { $format }
an-image-in-memory = ein Bild im Speicher
a-preview = eine Vorschau
pixels-a-side = { $most } px je Seite
pixels-in-all = { $most } px insgesamt
width-by-height = { $width }×{ $height }
too-many-pixels = { $subject } hat höchstens { $broken_limit }, und hier wären es { $size }
make-smaller = verringern Sie [cell], [width] oder [height]
paper-too-large = { $subject } hat höchstens { $most } pt je Seite, und hier wären es { $side }
or-write-svg = { $hint }, oder speichern Sie als SVG
deck-too-large = { $subject } fasst höchstens { $most } Felder, und die Folien ({ $slides }) haben { $count }
fewer-frames = wählen Sie ein kleineres Brett oder weniger Bilder
or-write-pdf = oder speichern Sie als PDF, das weit mehr fasst
no-clear-background = { $format } kann nicht transparent sein
no-clear-background-hint = wählen Sie bei [background] eine Farbe, oder PNG oder WebP
program-see = { $program } (siehe { $setting })
png-may-be-refused = ein PNG mit { $width }×{ $height } px scheitert womöglich in { $programs }
too-much-for-beamer = in Beamer kann diese TeX-Abbildung den Speicher sprengen; nehmen Sie dort ein PDF
tex-other-typeface = pdflatex kann `{ $line }` nicht setzen, daher steht es in anderer Schrift; ein PDF ist einheitlich
too-much-for-tex = zu viel für pdflatex: Eine TeX-Datei hat höchstens { $most } Koordinaten
too-much-for-tex-hint = nehmen Sie weniger Bilder, oder ein PDF mit \includegraphics
not-a-format = `{ $text }` ist kein Format von triomino
the-formats-are = es gibt { $names }; nennen Sie die Datei etwa board.png
format-not-picture = { $format } ist kein Bild
write-png = speichern Sie als PNG
only-pictures = hier entstehen Bilder, und { $format } ist keines
name-a-picture = wählen Sie ein Bild, etwa [output=figure.png]
styled-svg-too-large = ein bewegtes oder umschaltendes SVG zeigt höchstens { $most } Felder, nicht { $count }
or-still-picture = oder speichern Sie ein Standbild, mit [theme=light] oder [theme=dark]
animated-svg-too-large = ein bewegtes SVG hat insgesamt höchstens { $most } Felder, nicht { $count }
or-write-gif = oder speichern Sie als GIF
animated-svg-shapes = ein bewegtes SVG hat höchstens { $most } verschiedene Formen
smaller-or-gif = wählen Sie eine kleinere Eingabe oder GIF
one-frame-only = { $subject } fasst ein Bild, und hier sind es { $count }
one-frame-only-hint = setzen Sie {"{"}n{"}"} in den Namen, etwa [output=step-{"{"}n{"}"}.{ $format }], oder wählen Sie { $alternatives }
not-a-scale = `{ $value }` ist kein Maßstab
not-a-scale-hint = geben Sie 0.25 bis 16 an, etwa 1,1.5,2
not-a-delay = `{ $value }` ist keine mögliche Bilddauer
not-a-delay-hint = geben Sie 20 bis 600000 Millisekunden an
large-run = das ergibt etwa { $size } GB

## Files that are read

file-too-large = die Grenze von { $mebibytes } MiB ist überschritten
fewer-files = nehmen Sie weniger oder kleinere Dateien, jede nur einmal
smaller-file = nehmen Sie eine kleinere Datei; vielleicht ist es die falsche

## The page to play with

page-too-large = das Brett mit { $size } Feldern ist zu groß für eine Spielseite
page-largest-task = ein Brett zum Lösen hat höchstens { $any } Felder
page-largest-given = ein Brett mit vorgegebenen Steinen hat höchstens { $any } Felder
page-largest = möglich ist eine Seitenlänge von 2^k bis { $side } mit einem fehlenden Feld oder jedes Brett bis { $any }
page-corners = [colouring=corners] braucht eine Suche, die eine Spielseite nicht bei jedem Zug schafft
page-corners-hint = wählen Sie [colouring=four]
page-tile-look = Farbe und Text bei [tile] bewirken nichts: eine Spielseite zeigt vorgegebene Steine grau und gepunktet
page-own-colours = die selbst gelegten Steine erhalten die vier Farben der Palette

## Batches

template-hint = eine Vorlage kennt {"{"}row{"}"}, {"{"}col{"}"}, {"{"}chess{"}"}, {"{"}index{"}"}, {"{"}scale{"}"} und {"{"}ext{"}"}
template-repeats = die Vorlage nennt mehrere Dateien { $name }
template-flaw = die Vorlage ergibt `{ $name }`, und das { $flaw }
flaw-outside = ist keine Datei im Ordner
flaw-placeholder = enthält einen unbekannten Platzhalter
flaw-reserved = ist reserviert
flaw-extension = hat die Endung eines anderen Formats
windows-cannot-unpack = Windows könnte `{ $part }` nicht entpacken
plainer-name = wählen Sie einen einfacheren Namen, mit / zwischen Ordnern
batch-too-large = ein Lauf zeichnet höchstens { $most } Positionen, nicht { $count }
batch-too-large-hint = teilen Sie ihn, etwa [shard=1/{ $shards }], oder wählen Sie [up-to-symmetry]
batch-advice = ein Lauf zeichnet { $count }, mehr nur mit [shard]; wählen Sie ein kleineres Brett
batch-none-tried = keine der geprüften Positionen hat eine Lösung
batch-draws-nothing = keine Position hat eine Lösung; { $advice }
batch-too-many-bytes = das ergäbe etwa { $size } MiB, und ein Browser speichert nur { $most } MiB
batch-too-many-positions = so viele Positionen ({ $count }) sind zu viel für einen Browser
batch-smaller = verringern Sie [size] oder die Bildgröße, oder wählen Sie [up-to-symmetry]
batch-impossible = keine Position hat eine Lösung; wenn { $square } fehlt: { $reason }
batch-other-size = ändern Sie [size], oder zeichnen Sie die Bretter mit [unsolved] ungelöst
batch-one-more-defect = außer dem wandernden Feld muss ein weiteres fehlen: Ergänzen Sie [defect], oder wählen Sie [unsolved]
batch-two-more-defects = außer dem wandernden Feld müssen zwei weitere fehlen: Ergänzen Sie [defect] zweimal, oder wählen Sie [unsolved]
idle-no-symmetry = dieses Brett hat keine Symmetrie
idle-no-gallery = die Seite entfällt, da sie nur { $formats } zeigen kann
key-needs-unsolved = Lösungen gibt es nur mit [unsolved]
key-needs-unsolved-hint = lassen Sie [key] weg: Das Verzeichnis nennt die lösbaren Positionen
key-offered = [key=FILE.csv] speichert auch, welche Positionen lösbar sind

## Names of files, and what a batch wrote

numbered-panels = {"{"}n{"}"} nummeriert Einzelbilder, und hier entsteht nur eines
numbered-panels-hint = lassen Sie {"{"}n{"}"} weg, oder wählen Sie [layout=frames]
book-is-one-file = ein Buch ist eine Datei, ohne Namen
book-is-one-file-hint = lassen Sie {"{"}name{"}"} im Dateinamen weg
batch-wrote = Positionen: { $positions }; Dateien in { $container }: { $files }
batch-kept = { $totals }; behalten: { $files }
batch-skipped = { $totals }; ohne Lösung ({ $count }): { $squares }
