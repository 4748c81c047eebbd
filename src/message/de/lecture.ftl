# Steps, explanations and lectures.
# This German translation is model-made, and no native speaker has checked it.

## Steps, sheets and traces

too-many-parts = das sind mehr Teile ({ $count }) als erlaubt ({ $most })
larger-steps = wählen Sie eine kleinere Eingabe oder größere Schritte, etwa [by=level]
caption-count = die Zahl der Texte bei [captions] ({ $count }) ist nicht die der Teile ({ $parts })
caption-count-hint = geben Sie einen je Teil an, getrennt durch |, oder einen für alles
sheet-too-large = eine Übersicht fasst höchstens { $most } Felder: alle Lösungen von 64×64
sheet-too-large-hint = wählen Sie ein kleineres Brett, [map] oder [command:batch]
no-position-works = welches Feld auch fehlt, es gibt keine Lösung
no-position-works-hint = die Fläche muss ein Vielfaches von 3 plus 1 sein
sheet-pages = die Übersicht braucht { $pages } Seiten, damit die Felder erkennbar sind
smaller-or-batch = wählen Sie ein kleineres Brett, oder speichern Sie mit [command:batch] einzelne Dateien
sheet-tile-text = eine Übersicht oder Tour zeigt keinen Text auf Steinen
sheet-tile-text-hint = entfernen Sie den Text, oder nehmen Sie [command:batch]
no-such-step = es gibt keinen Schritt { $step }
step-range = die Schritte gehen von 0 bis { $last }
trace-too-long = ein Ablauf hat höchstens { $most } Bilder
trace-too-long-hint = wählen Sie eine kleinere Eingabe, oder lassen Sie [trace] weg
trace-board-too-small = ein Ablauf braucht mindestens 2×2
try = versuchen Sie { $setting }
trace-by-level = ein Ablauf folgt den Aufrufen, Stein für Stein
trace-by-level-hint = lassen Sie [by=level] oder [trace] weg
no-given-tiles = [unsolved] legt nur vorgegebene Steine, und es gibt keine
no-given-tiles-hint = geben Sie welche an, etwa [tile=1,2 2,1 2,2], oder eine Datei bei [board]
dead-end-hidden = eine Lücke oder ein Block verdeckt die Sackgasse
no-dead-end = jedes freie Feld lässt sich noch bedecken; es gibt keine Sackgasse zu zeigen
talk-in-panels = ein Teil läuft Bild für Bild, daher geht das Ganze nicht nebeneinander
talk-in-panels-hint = lassen Sie [layout=panels] weg, oder [layout] im Teil
columns-reduced = [columns={ $columns }] gilt als { $count }: Mehr Teile gibt es nicht
or-frames = oder nehmen Sie [layout=frames] und ein PDF, mit einer Seite je Bild
depth-reduced = [depth={ $depth }] gilt als { $levels }: Mehr Ebenen hat das Brett nicht

## Explanations

induction-too-small = der Induktionsschritt braucht mindestens 4×4
induction-too-small-hint = die Basisfälle zeigen 2×2
figure-board-too-large = diese Abbildung geht bis { $most }×{ $most } ([order={ $order }]), und das Brett ist { $whole }×{ $whole }
clearest-when-small = am klarsten ist ein kleines Brett, etwa [size=8]
blocks-need-rectangle = zerlegt wird nur ein Rechteck ohne Steine, dem höchstens ein Feld fehlt
blocks-need-rectangle-hint = versuchen Sie [size=11] [defect=2,3]; andere Bretter löst [command:draw]
tree-levels = ein Baum zeigt 1 bis { $most } Ebenen, ab 2×2
tree-levels-hint = versuchen Sie [size=8] [depth=3]
no-such-call = kein Aufruf legt Stein { $step }
tile-range = die Steine gehen von 1 bis { $last }
give-depth = wählen Sie [depth={ $level }]
smaller-board-as-in = wählen Sie ein kleineres Brett, etwa [size=16]
call-too-deep = Stein { $step } liegt auf Ebene { $level }, und der Baum zeigt { $levels }
rep-tile-too-deep = die Tiefe ist höchstens { $most }
nothing-to-refute = dieses Brett hat eine Lösung; es gibt nichts zu widerlegen
nothing-to-refute-hint = [command:draw] zeigt sie. Ein 5×5-Brett mit der Lücke bei 1,2 hat keine

## Lectures. `what` is one of the nouns that follow.

lecture-too-large = die Abbildung ist lesbar bis { $most } ({ $what }), und hier sind es { $count }
lecture-text-too-long = der Text geht bis { $most } ({ $what }), und hier sind es { $count }
lecture-trace-too-long = ein Ablauf geht bis { $most } ({ $what }), und hier sind es { $count }
noun-discs = Scheiben
noun-panels = Teilbilder
noun-letters = Buchstaben
noun-arrangements = Anordnungen
noun-values = Werte
noun-queens = Damen
noun-discs-in-panels = Scheiben; { $most } als Einzelbilder
noun-queens-in-panels = Damen; { $most } als Einzelbilder
noun-letters-drawn = Buchstaben, 4 verschiedene
noun-arrangements-drawn = Anordnungen von 4 Buchstaben
smaller-or-text = wählen Sie eine kleinere Eingabe oder Text, etwa [output=answer.txt]
smaller-input = wählen Sie eine kleinere Eingabe
illegal-move = Zug { $number } ist verboten; dort endet die Wiedergabe
not-a-move = `{ $text }` ist kein Zug
not-a-move-hint = nennen Sie je zwei der Stäbe A, B und C, etwa AC,AB,CB
overview-needs-discs = der Überblick braucht mindestens 2 Scheiben
not-numbers = `{ $text }` ist keine Zahlenliste
not-numbers-hint = geben Sie Zahlen mit bis zu 15 Ziffern an, etwa 5,-2,9,1
lecture-format = diese Abbildung gibt es nicht als { $format }
lecture-format-hint = speichern Sie txt oder ein Bild
no-letters = es braucht Buchstaben zum Anordnen, ohne Leerzeichen
queens-need-square = die Damen brauchen ein quadratisches Brett
give-one-side = geben Sie eine Seite an, etwa [size={ $rows }]
queens-attack = Angriffe in dieser Stellung: { $count }
queens-impossible = { $size } Damen lassen sich nicht aufstellen: { $why }
queens-two = jede Dame greift die drei anderen Felder an
queens-three = die Dame der mittleren Zeile greift vom Zentrum alles an und lässt vom Rand nur zwei Felder einer Spalte frei
queens-impossible-hint = jede andere Größe geht; versuchen Sie [size=4]
too-many-queens = die Suche stellt bis zu { $most } Damen auf, nicht { $size }
board-needs-square = ein Brett braucht mindestens ein Feld
placement-misfit = diese Stellung passt nicht auf { $size }×{ $size }
placement-misfit-hint = nennen Sie je Zeile die Spalte ab 0, etwa 1,3,0,2; [size] vergrößert das Brett

## The figure that needs the recursion, which English calls by its command

this-figure = diese Abbildung
