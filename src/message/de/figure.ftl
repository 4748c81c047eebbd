# Figures: their sizes, marks and colours.
# This German translation is model-made, and no native speaker has checked it.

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

## Colours

four-colours-work = [colouring=four] geht immer
tiles-share-edge = mit gemeinsamer Kante
tiles-touch = mit Berührung
too-few-colours = { $count } Farben trennen nicht alle Steine { $touch }; es scheitert bei { $near }
too-few-colours-hint = { $use_four }; oder versuchen Sie eine andere Lösung, etwa [shuffle] [seed=1]
palette-length = die Palette braucht 4 Farben und hat { $count }
palette-length-hint = geben Sie vier an, etwa [palette=orange,powderblue,ivory,4C84C4]
palette-of-three = für [colouring=three] genügen drei
no-such-palette = es gibt keine Palette `{ $text }`
the-names-are = es gibt { $names }
or-four-colours = oder geben Sie vier Farben an, etwa orange,powderblue,ivory,4C84C4
not-a-colour = `{ $text }` ist keine Farbe
not-a-css-colour = `{ $word }` ist keine CSS-Farbe und kein #hex
not-a-colour-hint = geben Sie einen CSS-Namen wie teal oder 3 oder 6 Hexziffern wie 4C84C4 an
vision-usual = für alle
vision-protanopia = bei Rotblindheit
vision-deuteranopia = bei Grünblindheit
vision-tritanopia = bei Blaublindheit
vision-grey = im Graudruck
colours-alike = { $a } und { $b } sehen { $vision } gleich aus
colours-alike-hint = { $confusion }; machen Sie eine davon heller oder dunkler, oder wählen Sie bei [palette] einen Namen und lassen Sie der Lücke ihre übliche Farbe
ink-like-background = [ink-colour] ähnelt dem Hintergrund so, dass Text unsichtbar wird
accent-like-squares = [accent-colour] hebt sich von den freien Feldern nicht ab
part-has-own-theme = nur das Ganze kann dunkel oder hell sein, nicht ein Teil
too-many-tile-colours = Steine haben höchstens { $most } eigene Farben
share-a-colour = geben Sie mehreren dieselbe Farbe

## Marks

too-many-gaps = je Richtung sind { $most } Lücken möglich, und hier sind es { $count }
too-many-gaps-hint = fassen Sie einige zusammen
gaps-hide-all = die Lücken verdecken das ganze Brett
gaps-hide-all-hint = lassen Sie mindestens eine Zeile und Spalte stehen
too-many-tile-names = eine Abbildung zeigt höchstens { $most } Steinnamen
too-many-marks = ein Brett hat höchstens { $most } Markierungen, und hier sind es { $count }
too-many-marks-hint = nehmen Sie weniger; ein Bereich oder Block deckt viele Felder ab
ghost-not-an-l = die drei Felder bilden kein L
mark-needs-two = die Markierung braucht zwei verschiedene Felder
unsolved-has-given = ein ungelöstes Brett hat nur die vorgegebenen Steine
show-tile-numbers = [labels=number] zeigt alle Nummern bis { $all }
no-such-tile = es gibt keinen Stein { $number }
range-too-long = Bereiche umfassen höchstens { $most } Steine
range-too-long-hint = kürzen Sie den Bereich; [step] zeigt nur die ersten Steine
gap-not-allowed = diese Abbildung braucht jede Zeile und Spalte und verträgt keine Lücke
gap-not-allowed-hint = entfernen Sie die Lücke, oder nehmen Sie [command:draw]
not-a-pen-word = `{ $word }` ist weder dashed, shaded, thin, above, below, left, right noch eine Farbe
text-after-colon = Text steht nach einem Doppelpunkt
write-as-in = schreiben Sie etwa { $example }
brace-text-side = der Text einer Klammer steht an der Spitze; lassen Sie `{ $word }` weg
text-on-one-side = der Text kann nur auf einer Seite stehen
gap-has-no-text = eine Lücke hat keinen Text; setzen Sie ihn an eine Klammer
label-needs-text = eine Beschriftung braucht Text, nach einem Doppelpunkt
region-too-complex = ein Bereich vereint höchstens { $most } Rechtecke
gap-needs-axis = vor dem Bereich fehlt `rows` oder `cols`
not-a-mark = `{ $other }` ist keine Art von Markierung
mark-lacks = der Markierung fehlt { $wanted }
mark-needs = hier gehört { $wanted } hin
should-be = statt `{ $word }` wird { $wanted } erwartet
wanted-square = ein Feld wie 2,3 (ohne Leerzeichen) oder b8
wanted-rectangle = ein Eckfeld mit Größe, ohne Leerzeichen
wanted-tile = die Nummer oder der Name eines Steins
wanted-range = ein Zeilen- oder Spaltenbereich
wanted-side = top, bottom, left oder right

## What a figure does not show

hidden-highlight = [highlight] nennt Stein { $n }, der nicht zu sehen ist
ghost-on-taken = { $mark } liegt auf einem fehlenden Feld oder einem Stein
defect-under-block = ein Block verdeckt das fehlende Feld { $square }
recursion-under-block = Steine reichen unter einen Block; [shuffle] vermeidet das, wo es geht
tiles-under-block = Steine reichen unter einen Block, da sich keine andere Lösung fand
defect-in-gap = eine Lücke verdeckt das fehlende Feld { $square }
defects-in-gaps = Lücken verdecken das fehlende Feld { $square } und weitere ({ $more })
tile-text-hidden = ein Text bei [tile] liegt auf nichts Sichtbarem
mark-hidden = { $mark } liegt auf nichts Sichtbarem

## Lengths

lines-fill-squares = [outline] und [gap] lassen von Feldern mit { $side } px zu wenig übrig
lines-fill-squares-hint = bleiben Sie zusammen bei { $most } px, oder vergrößern Sie die Abbildung
too-small-for-hatch = Felder mit { $side } px sind zu klein für [hatch]
too-small-for-hatch-hint = nehmen Sie mindestens [cell={ $least }], oder zeigen Sie mit [window] einen Teil
margin-fills-figure = der Rand lässt keinen Platz für das Brett
margin-fills-figure-hint = verringern Sie [margin], oder erhöhen Sie [width] oder [height]
side-too-short = bei diesem Wert von [cell] muss { $side } { $needed } px sein statt { $given }
side-too-short-hint = lassen Sie [cell] weg, oder nehmen Sie mindestens { $larger }
text-crowds-boards = der Text lässt zu wenig Platz für die Bretter
box-text-shrunk = die Schrift in den Kästen hat { $size }, weil { $given } nicht passt; vergrößern Sie die Abbildung oder kürzen Sie die Eingabe
leave-out = lassen Sie { $option } weg
dpi-out-of-range = die Auflösung liegt außerhalb des Bereichs
dpi-out-of-range-hint = geben Sie 1 bis 100000 an, etwa [dpi=300]
under-a-pixel = { $given } ist weniger als ein Pixel
give-at-least = geben Sie mindestens { $least } an
text-tiny-on-paper = Schrift von { $text } hat auf Papier nur { $points } pt; ergänzen Sie eine Einheit, etwa 9pt
side-tiny-on-paper = { $side } sind auf Papier nur { $millimetres } mm; ergänzen Sie eine Einheit, etwa 8cm
