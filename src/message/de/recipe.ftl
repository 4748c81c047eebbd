# Recipes and their options.
# This German translation is model-made, and no native speaker has checked it.

## A run

cancelled = der Vorgang wurde abgebrochen
cannot-use = { $file } ist nicht verwendbar
or-else = oder: { $advice }
both = { $first } und { $second }

## Options that change nothing. Each of the reasons follows the colon of `idle`.

idle = { $option } bewirkt nichts: { $why }
idle-no-text = diese Abbildung hat keinen Text
idle-no-tiles = es ist kein Stein zu sehen
idle-hatch = [hatch] ersetzt die Farben durch Muster
idle-print-theme = Schwarzweiß hat keine Farben; nehmen Sie ein Grau, oder wählen Sie [theme=light]
idle-not-random = ohne [shuffle] oder [defect=random] ist nichts zufällig

## Lists and places

either = { $first } oder { $second }
comma = { $first }, { $second }
colon = { $first }: { $second }
at-line = Zeile { $line }
did-you-mean = meinten Sie `{ $name }`?

## More reasons why an option changes nothing

idle-one-part = diese Abbildung hat nur einen Teil
idle-no-square-named = diese Abbildung benennt kein Feld
idle-book = ein Buch ist für eine Person, nicht für eine Klasse
idle-own-numbers = jeder Teil hat seine eigene Zahl
idle-no-list = es gibt keine Klassenliste; füllen Sie [names] aus
idle-laser = eine Laserdatei enthält ein Brett samt Steinen, keine Seiten
idle-map = eine Karte zeigt keine Lösung
idle-map-defect = diese Karte zeigt kein fehlendes Feld
idle-marks-on-map = Markierungen gibt es nur mit [map]
idle-talk = ein Vortrag zeigt die Teile einzeln; geben Sie es im Teil an
idle-no-picture = es wirkt nur auf Bilder, etwa [output=board.png]
idle-no-board-file = es nennt ein Zeichen der Datei bei [board]
idle-no-alt = in { $formats } gibt es keinen Alternativtext
idle-dpi = es bestimmt die Druckgröße von { $formats } und rechnet Längen wie [width=8cm] um
idle-not-tex = es gilt nur für TeX
idle-delay = es gilt nur für GIF, oder für SVG mit [layout=frames]
idle-columns = es gilt nur mit [layout=panels]
idle-letters = Buchstaben gibt es nur mit [layout=panels]
idle-no-levels = Ebenen gibt es nur bei Seite 2^k und einem fehlenden Feld, ohne [shuffle]
idle-all-tiled = kein Feld ist mehr frei
idle-no-defect = diesem Brett fehlt kein Feld
idle-small-squares = es braucht Felder mit { $least } px statt { $pitch }; nehmen Sie mindestens [cell={ $least }]
idle-tex-font = TeX nimmt die Schrift des Dokuments
idle-colour = nichts in der Abbildung hat diese Farbe
idle-no-math = kein Text enthält $...$
idle-no-heir = kein Teil übernimmt es

## Values

out-of-range = { $number } liegt außerhalb des Bereichs
give-range = geben Sie { $least } bis { $end } an
too-many-values = möglich sind { $most } Werte, nicht { $count }
too-many-values-hint = geben Sie weniger an, jeden nur einmal
not-a-choice = `{ $value }` steht nicht zur Wahl
the-choices-are = es gibt { $choices }
not-a-number = `{ $value }` ist hier keine passende Zahl
give-whole-number = geben Sie eine ganze Zahl an, etwa 3
give-number = geben Sie eine Zahl an, etwa 3 oder 1.5
not-a-time = `{ $value }` ist keine Zeit
not-a-time-hint = geben Sie über 0 Sekunden an, etwa 2.5
not-an-option = `{ $name }` ist keine Option
did-you-mean-option = meinten Sie { $option }?
help-lists-options = die Hilfe zu [command:{ $command }] nennt alle
option-not-taken = { $option } gibt es bei `{ $command }` nicht
option-goes-with = es gehört zu diesen Befehlen: { $commands }
options-clash = { $option } geht nicht zusammen mit { $other }
give-only-one = wählen Sie nur eines

## Recipe and style files

not-toml = das ist kein gültiges TOML
too-many-tokens = die Datei hat über { $most } Schlüssel, Werte und Zeichen
too-many-tokens-hint = nehmen Sie weniger Teile oder kürzere Listen
start-each-part = beginnen Sie jeden Teil mit [[part]]
key-once = nennen Sie einen Schlüssel einmal, mehrere Werte als Liste: output = ["a.png", "a.svg"]
straight-quotes = nehmen Sie gerade Anführungszeichen: " oder '
single-quotes = setzen Sie Text mit \ in einfache Anführungszeichen
setting-a-line = schreiben Sie eine Einstellung je Zeile, etwa theme = "dark"
start-each-table = beginnen Sie jede mit { $table }
not-tables = hier gehört eine Liste von Tabellen hin
no-tables = Tabellen gibt es nicht; entfernen Sie die Zeile
the-keys-are = die Schlüssel sind { $keys }
unknown-key = Zeile { $line }: Den Schlüssel `{ $key }` gibt es hier nicht
wrong-type = ein solcher Wert passt hier nicht
wrong-type-hint = geben Sie Text in Anführungszeichen, eine Zahl, true, false oder eine Liste an
not-a-command = `{ $text }` ist kein Befehl
option-a-line = schreiben Sie jede Option in eine eigene Zeile, etwa size = 8
the-commands-are = die Befehle sind { $names }
give-one-of = wählen Sie aus { $names }
set-already = Zeile { $first } setzt { $key } bereits
give-once = geben Sie es einmal an
recipe-too-new = das Rezept hat Version { $newer }, und dieses triomino liest { $version }
install-newer = nehmen Sie ein neueres triomino
not-a-version = `{ $value }` ist keine Version
write-version = schreiben Sie version = { $version }
not-a-list = hier gehört ein Wert hin, keine Liste
no-brackets = lassen Sie die Klammern weg
no-command = die Datei nennt keinen Befehl
add-compose = schreiben Sie command = "compose" über das erste [[part]]
add-command = ergänzen Sie etwa command = "draw"; eine Stildatei gehört zu [style]
caption-outside-part = nur ein [[part]] hat caption
caption-outside-part-hint = über dem Ganzen steht title, darunter captions
nothing-to-compose = es gibt nichts zusammenzustellen
nothing-to-compose-hint = ergänzen Sie je Abbildung [[part]] und darunter etwa command = "draw"
has-no-parts = `{ $command }` hat keine Teile
has-no-parts-hint = schreiben Sie command = "compose" für Abbildungen oder "handout" für Hefte
not-a-sheet = `{ $command }` ist keine Art von Arbeitsblatt
not-a-part = `{ $command }` kann kein Teil sein
parts-are = als Teil gehen { $names }
only-for-whole = das gilt für das Ganze, nicht für einen Teil
move-above-parts = setzen Sie { $key } über das erste [[part]]
move-puzzles = setzen Sie puzzles über das erste [[part]], oder book = true
recipe-too-many-parts = ein Rezept hat höchstens { $most } Teile, nicht { $count }
split-recipe = teilen Sie es auf
nested-parts = ein Teil kann keine Teile haben
nested-parts-hint = machen Sie jeden zu einem [[part]] des Ganzen

## A part of a recipe, as a place

at-part = Teil { $number }
