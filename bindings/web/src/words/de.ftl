# A model-made translation of en.ftl.

## The frame

tabs = Was entstehen soll
tab-figure = Abbildung
tab-positions = Jede Lage
tab-handout = Arbeitsblätter
tab-check = Prüfen
undo = Rückgängig
redo = Wiederholen
open = Öffnen…
result = Ergebnis
controls = Einstellungen
working = In Arbeit…
page = Seite
previous = Vorige Seite
next = Nächste Seite
remove = Entfernen
view = Ansicht
more = Mehr

## Saving

save = Speichern
saved = Gespeichert: { $name }
page-to-play = Seite zum Spielen
format = Format
cancel = Abbrechen
copy = Kopieren
copied = Das Bild ist in der Zwischenablage.
not-copied = Kopieren ging nicht. Bitte speichern.
source = Rezept und Befehl
recipe = Das Rezept. Jede Option des Befehls kann hier stehen.
save-recipe = Rezept speichern
save-style = Stil speichern

## What went wrong. The core's message follows each heading, and may name a control.

error-Input = Das geht nicht.
error-Limit = Das ist zu groß.
error-Io = Eine Datei fehlt. Bitte öffnen oder hier ablegen.
error-Impossible = Das ist unmöglich.
error-GaveUp = Die Suche hat nichts gefunden.
error-TooLarge = Das ist zu groß für einen Browser. Der installierte Befehl schafft es.
error-WrongCommand = Dieser Befehl geht hier nicht.
control = „{ $name }“
control-with-value = „{ $name }“ ({ $value })
place-line = Zeile { $number }, { $key }
place-part = Teil { $number }
cannot-start = Das Studio kann hier nicht starten. Öffnen Sie es in einem aktuellen Chrome, Edge, Firefox oder Safari.
font-needed = Manche Zeichen brauchen eine Schriftdatei. Chinesisch steckt unter Windows in msyh.ttc, fast alles auf dem Mac in Arial Unicode.ttf. Schriften liegen meist in:
font-choose = Schriftdatei wählen…

## Figures

gallery = Vorlagen
figure-draw = Brett
figure-steps = Schritte
figure-explain-induction = Induktion
figure-explain-tree = Baum
figure-explain-recurrence = Zählung
figure-explain-blocks = Blöcke
figure-explain-why = Warum nicht
figure-explain-pieces = Steine
figure-explain-base-cases = Anfang
figure-explain-rep-tile = Rep-Tile
figure-lecture-hanoi = Hanoi
figure-lecture-merge-sort = Mergesort
figure-lecture-permutations = Anordnung
figure-lecture-queens = Damen
tools = Was das Zeigen bewirkt
tool-defect = Lücke bewegen
tool-defects = Mehr Lücken
tool-shape = Form
tool-tile = Stein
tool-label = Text
tool-dot = Punkt
tool-region = Rahmen
tool-block = Block
tool-brace = Klammer
tool-arrow = Pfeil
help-defect = Klicken oder ziehen, um die Lücke zu bewegen.
help-defects = Weitere Lücken malen oder wegwischen.
help-shape = Felder vom Brett nehmen oder zurückholen.
help-tile = Drei Felder legen einen Stein fest; ein Klick löst ihn.
help-point = Ein Feld anklicken, dann den Text in der Liste eingeben.
help-drag = Von Feld zu Feld ziehen, oder beide anklicken.
board-keys = Das Brett. Pfeiltasten bewegen, Eingabe wählt.
square = Zeile { $row }, Spalte { $col }
mark-text = Text
draw-unsolved = Ungelöst zeichnen
show-why = Begründung zeigen
panels = Teilbilder
all-panels = Zusammen
add-panel = Teilbild hinzufügen
another = Noch eins
rows = Zeilen
columns = Spalten
made-for = Gedacht für
preset-free = Frei
preset-slide = Folie
preset-column = Textspalte
preset-web = Web
look = Aussehen
words = Texte
exact-size = Größe und Anordnung

## Every position

view-sheet = Alle Belegungen
view-works = Welche gehen
view-count = Wie viele
view-batch = Eine Datei je Lage
save-zip = Alle als Zip speichern

## Handouts

kinds = Seiten für jedes Kind
handout-ladder = Von klein zu groß
handout-ladder-help = Führt zur Beweisidee
handout-cutout = Ausschneiden und legen
handout-cutout-help = Ein Brett und seine Steine
handout-pencil = Bretter zum Zeichnen
handout-pencil-help = Sechs pro Seite
handout-unique = Nur eine Lösung
handout-unique-help = Ein Logikrätsel in drei Stufen
handout-possible = Welche Bretter gehen?
handout-possible-help = Manche nicht, und warum
handout-trace = Die Rekursion nachvollziehen
handout-trace-help = Für die Vorlesung: Aufrufe, ihr Baum und die Rekurrenz
handout-which = Welches Feld darf fehlen?
handout-which-help = Eine Untersuchung an einem Brett
sheets = Blätter
key = Lösungen
guide = Anleitung
save-sheets = Blätter speichern
save-key = Lösungen speichern
save-guide = Anleitung speichern
other-puzzles = Andere Aufgaben
names-help = Ein Name je Zeile, oder aus einer Tabelle einfügen
names-file = CSV oder Arbeitsmappe wählen oder ablegen…
names-private = Namen bleiben in diesem Browser und werden nie gesendet.
second-column = Und dann
has-headings = Die erste Zeile enthält Überschriften
pupils = Gelesene Namen: { $count }

## Checking

check-paste = Die Ausgabe eines Programms einfügen
check-valid = Die Belegung ist richtig.
check-faults = Fehler: { $count }

## Options, by their keys

option-size = Größe
option-mark = Markierungen
option-lang = Sprache
option-caption = Unterschrift dieses Teilbilds
option-by = Jeder Schritt legt
option-discs = Scheiben
option-values = Zu sortierende Zahlen
option-of = Buchstaben
option-overview = Nur die Idee
option-search = Die Suche zeigen
option-unsolved = Ungelöst lassen
option-shuffle = Eine bunte Belegung
option-puzzle = Als Rätsel
option-up-to-symmetry = Spiegelbilder auslassen
option-theme = Thema
option-palette = Farben
option-colouring = Färben nach
option-labels = Auf Steinen
option-axes = Achsen
option-grid = Gitterlinien
option-chequer = Schachbrett
option-quadrants = Schnitte der Rekursion
option-hatch = Muster statt Farben
option-title = Titel
option-captions = Unterschriften
option-alt = Beschreibung für Screenreader
option-math = Mathematik zwischen Dollarzeichen
option-width = Breite
option-height = Höhe
option-text-size = Schriftgröße
option-cell = Feld
option-layout = Anordnung
option-columns = Teilbilder je Reihe
option-one-based = Ab 1 zählen
option-difficulty = Stufen, reihum verteilt
option-paper = Papier
option-names = Namen
option-copies = Oder Exemplare ohne Namen
option-name-column = Spalte der Namen
option-level-column = Spalte der Stufen
option-encoding = Kodierung
option-list-rows = Zeilen mit Namen
option-list-sheet = Tabellenblatt
option-per-page = Bretter je Seite
option-duplex = Für beidseitigen Druck

## Their values

word-default = –
word-none = Keine
word-tile = Einen Stein
word-level = Ebene
word-easy = Leicht
word-medium = Mittel
word-hard = Schwer
word-light = Hell
word-dark = Dunkel
word-auto = Automatisch
word-print = Schwarzweiß
word-classic = Klassisch
word-bold = Kräftig
word-ocean = Ozean
word-orchard = Obstgarten
word-pastel = Pastell
word-grey = Grau
word-four = Vier Farben
word-three = Drei Farben
word-corners = Vier, auch an Ecken
word-orientation = Richtung
word-number = Nummern
word-index = Zahlen
word-chess = Wie im Schach
word-panels = Nebeneinander
word-frames = Nacheinander
