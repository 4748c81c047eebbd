# Handouts and books.
# This German translation is model-made, and no native speaker has checked it.

## Pages. `what` is one of the nouns or clauses that follow its message.

squares-would-be-tiny = { $what } passt nur mit Feldern unter { $smallest } mm aufs Papier
squares-too-large = { $what } passt mit Feldern von { $given } mm nicht aufs Papier
the-board = das Brett
a-page-of-boards = eine Seite mit { $count } Brettern
the-ladder = die Leiter
the-board-above-tree = das Brett über dem Baum
smaller-board = wählen Sie ein kleineres Brett
largest-square = es passt höchstens [cell={ $largest }mm]
squares-too-small = Felder unter { $smallest } mm sind zu klein
squares-too-small-hint = nehmen Sie [cell=10mm], oder lassen Sie es weg
or-fewer-per-page = oder verringern Sie den Wert bei [per-page]
or-smaller-text = oder verringern Sie [text-size], oder wählen Sie bei [paper] ein größeres Format
too-large-for-paper = { $what }, bei diesem Papier und dieser Schriftgröße
book-page-full = eine Buchseite ist zu voll
part-too-wide = ein Teil der Seite ist zu breit
part-too-tall = ein Teil der Seite ist zu hoch
footer-too-wide = die Fußzeile ist zu breit
footer-too-long = die Fußzeile ist zu lang
header-too-tall = Titel und Felder sind zu hoch
word-too-long = `{ $word }` ist zu lang
ruler-too-long = die Beschriftung des Lineals ist zu lang
too-large-for-paper-hint = verringern Sie [text-size] oder [margin], oder wählen Sie bei [paper] ein größeres Format
example-too-wide = das Beispiel ist breiter als die Seite
header-fills-page = Titel und Anleitung lassen zu wenig Platz
header-fills-page-hint = kürzen Sie sie, oder verringern Sie [text-size]
margin-fills-page = der Rand lässt zu wenig Platz
margin-fills-page-hint = nehmen Sie höchstens [margin={ $widest }mm]
too-many-fields = die Zeile hat Platz für { $most } Felder, nicht { $count }
too-many-fields-hint = geben Sie bis zu drei an, etwa [fields=Name,Class,Date]
labels-too-long = die Texte bei [fields] lassen keinen Platz zum Schreiben
labels-too-long-hint = nehmen Sie kürzere oder weniger
in-field = in `{ $label } { $value }`
handout-too-long = ein Arbeitsblatt hat höchstens { $most } Seiten
smaller-number = verringern Sie den Wert bei { $option }
needs-unit = { $option } braucht auf Papier eine Einheit
needs-unit-hint = nehmen Sie mm, cm, in oder pt, etwa { $example }

## Puzzles

one-of-the-shapes = eine der Formen
this-board = dieses Brett
pupils-share = { $board } hat zu wenige Rätsel ({ $count }), daher wiederholen sie sich
levels-in-turn = die Stufen gehen reihum, ein Abgang verschiebt sie also; [level-column] hält sie fest
shapes-in-turn = die Formen gehen reihum; lassen Sie Abgänge in der Liste, und drucken Sie die übrigen mit [only]
shape-number = Form { $number }
shapes-unused = die Rätsel reichen nur für { $used } der { $given } Formen
no-room-for-tile = auf diesem Brett hat kein Stein Platz
no-room-for-tile-hint = wählen Sie ein größeres oder freieres Brett
no-defects-work = welche Felder auch fehlen, es gibt keine Lösung
another-board = wählen Sie ein anderes Brett
recursion-one-defect = für die Rekursion muss genau ein Feld fehlen
recursion-one-defect-hint = geben Sie [defect] einmal oder gar nicht an
cutout-sheets = jedes Kind bekommt { $sheets } Blätter zum Ausschneiden
cutout-one-sheet = { $note }; ohne [cell] passt alles auf eines
pieces-too-small = Felder von { $side } mm, also unter { $least } mm, sind schwer auszuschneiden; vergrößern Sie [cell] oder [paper], oder verkleinern Sie das Brett
ladder-keeps-words = einige Stufen behalten ihren Text; geben Sie bei [instructions] fünf Texte an: die Einleitung und jede Stufe
easier-reasons = auf einem eigenen Brett ersetzen womöglich leichtere Gründe die schweren
too-few-boards = in dieser Größe gibt es zu wenige Bretter mit und ohne Lösung
too-few-boards-hint = lassen Sie die Größe weg, oder erhöhen Sie sie
tiles-added = für eine eindeutige Lösung kommen Steine hinzu (im ersten Rätsel: { $added }); das Blatt zum Einzeichnen lässt das Brett, wie es ist
which-wrong-area = ohne ein Feld ist die Fläche dieses Bretts kein Vielfaches von 3
which-try-sizes = versuchen Sie [size=5], 5x8 oder 7
which-cross-out = ändern Sie [size], oder streichen Sie { $defects_lacking } mit [defect]
one-square = ein Feld
two-squares = zwei Felder
nothing-to-cut = bei diesem Arbeitsblatt gibt es nichts auszuschneiden
write-pdf = speichern Sie als PDF
no-puzzle-found = auf diesem Brett fand sich kein Rätsel dieser Stufe
no-puzzle-found-hint = erhöhen Sie [size], oder senken Sie { $option }
unique-too-large = ein eindeutiges Rätsel hat höchstens { $most } Felder
unique-too-large-hint = nehmen Sie höchstens [size=16]
puzzles-reduced = [puzzles={ $puzzles }] gilt als { $count }: Geben Sie bei [copies] dieselbe Zahl an

## Books

no-book-answer = dieses Rätsel hat keine Lösung für ein Buch
not-in-book = `{ $kind }` passt nicht in ein Buch: { $reason }
book-cutout = die Seiten werden zerschnitten
book-ladder = jede Seite lehrt denselben Kniff
book-trace = jede Seite stellt dieselben Fragen
book-which = es ist eine Frage mit einer Seite Begründung
not-in-book-hint = wählen Sie `unique`, `pencil` oder `possible`, oder lassen Sie [book] weg
grades-stand-in = für eine Stufe gibt es zu wenige Rätsel, daher springen andere ein
book-shorter = das Brett hat wenige Rätsel ({ $found }), daher ist das Buch kürzer
too-few-puzzles = das Brett hat weniger Rätsel ({ $found }) als nötig ({ $count })
another-size = ändern Sie [size]: Ist die Fläche durch 3 teilbar, fehlt kein Feld
fewer-puzzles = verringern Sie den Wert bei [puzzles], oder erhöhen Sie [size]
no-new-puzzle = dieser Teil hat kein neues Rätsel
no-new-puzzle-hint = nehmen Sie ein anderes Brett, oder erhöhen Sie [size]
per-page-reduced = [per-page={ $asked }] gilt als { $count }: Mehr passt nicht auf eine Seite
book-too-long = ein Buch hat höchstens { $most } Seiten
book-unsolved = ein Buch hat viele Rätsel, ein ungelöstes Brett ist nur eines
book-unsolved-hint = lassen Sie [unsolved] weg; unlösbare Bretter bietet `possible`
book-too-many-puzzles = ein Buch hat höchstens { $most } Rätsel
several-books = machen Sie mehrere, mit je anderem Wert bei [seed]
book-needs-puzzles = die Teile des Buchs brauchen mindestens { $least } Rätsel

## Pupils and their levels

no-name-printed = kein Name wird gedruckt: Er braucht ein Feld oder {"{"}name{"}"} im Titel
copies-differ = die Liste hat { $count } Namen, aber bei [copies] steht { $copies }
levels-unused = die Spalte `{ $heading }` bleibt ungenutzt: Stufen gibt es nur bei { $names }
levels-taken = die Stufen stammen aus der Spalte `{ $heading }`
level-column-unused = die Spalte `{ $heading }` bleibt ungenutzt, denn { $reason }; um sie zu nutzen, wählen Sie { $option }
difficulty-given = [difficulty] ist gesetzt
other-level = sie meint vielleicht andere Stufen
other-words = sie enthält mehr als leicht, mittel und schwer
not-a-level = `{ $text }` ist keine Stufe
not-a-level-hint = schreiben Sie 1, 2 oder 3; für leere Zellen gilt [difficulty]
not-a-pupil-number = `{ $text }` ist keine Nummer und kein Bereich
not-a-pupil-number-hint = zählen Sie ab 1, etwa [only=3] oder [only=3-7]
no-such-pupil-number = es gibt keine Nummer { $last } in einer Klasse von { $count }
give-whole-class = füllen Sie [copies] oder [names] wie für die ganze Klasse aus
pupil-ambiguous = `{ $text }` kommt in { $count } Namen vor
pupil-ambiguous-hint = geben Sie den ganzen Namen oder die Nummer an: { $names }
no-such-pupil = niemand heißt `{ $text }`
give-list-or-number = geben Sie die Liste bei [names] an, oder eine Nummer ab 1
name-as-listed = schreiben Sie bei [only] jeden Namen wie in der Liste
not-an-encoding = `{ $label }` ist keine Kodierung
not-an-encoding-hint = nehmen Sie etwa windows-1250, windows-1251, windows-1256 oder gbk
