# Mathematics and fonts.
# This German translation is model-made, and no native speaker has checked it.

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

## Texts

text-too-long = ein Text hat höchstens { $most } Zeichen, nicht { $count }
shorten = kürzen Sie ihn
texts-too-long = alle Texte zusammen haben höchstens { $most } Zeichen
texts-too-long-hint = nehmen Sie weniger oder kürzere
unknown-placeholder = { $name } wird in { $option } nicht ersetzt; mögliche Platzhalter: { $choices }
none = keine
placeholder-needs-defect = { $placeholder } setzt genau ein fehlendes Feld voraus
leave-it-out = lassen Sie es weg
cannot-embed-font = die Schrift lässt sich nicht in ein PDF einbetten
cannot-embed-font-hint = wählen Sie bei [font] eine andere Datei, oder SVG

browser-fonts = einige Zeichen stammen aus den Schriftarten dieses Browsers und können anders aussehen, wenn Sie dies auf einem anderen Gerät erstellen
