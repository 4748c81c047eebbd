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
missing-emoji-hint = farbige Emojis lassen sich nicht zeichnen; die Schrift Noto Emoji hat sie in Schwarzweiß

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
font-forbids-embedding = die Lizenz der Schrift { $name } erlaubt das Einbetten in ein PDF nicht
cannot-embed-font-hint = wählen Sie bei [font] eine andere Datei, oder SVG

browser-fonts = einige Zeichen stammen aus den Schriftarten dieses Browsers und können anders aussehen, wenn Sie dies auf einem anderen Gerät erstellen

## Font files

not-a-font = die Datei ist keine Schriftart
not-a-font-hint = nehmen Sie .ttf, .otf oder .ttc
font-without-outlines = die Schrift hat keine Umrisse für Unicode-Text
font-without-outlines-hint = nehmen Sie keine reine Bitmap-, Farb- oder Symbolschrift
no-such-font = es gibt keine Datei und keine Schrift namens { $name }
no-such-font-hint = nehmen Sie .ttf, .otf, .ttc oder eine Familie wie Noto Serif

## Mistakes in a formula

math-control-character = ein \ hat in { $source } ein Steuerzeichen erzeugt
math-single-quotes = setzen Sie Formeln in TOML in einfache Anführungszeichen
math-empty = die Formel ist leer
math-empty-hint = setzen Sie Formeln zwischen einfache $
math-unmatched = { $first } und { $second } passen nicht zusammen
math-left-right-hint = setzen Sie beide in eine Gruppe, notfalls als \left. oder \right.
math-begin-end-hint = schreiben Sie etwa \begin{"{"}pmatrix{"}"} a & b \end{"{"}pmatrix{"}"}
math-lacks-argument = ein Argument fehlt
math-too-deep = die Formel ist tiefer als { $most } verschachtelt
math-simplify = vereinfachen Sie sie
math-no-letter = \{ $command } hat kein `{ $plain }`
math-only-capitals = nehmen Sie nur Großbuchstaben, etwa \mathcal{"{"}T{"}"}_n
math-only-brackets = nur Klammern können wachsen
math-only-brackets-hint = nehmen Sie eine Klammer wie ( oder \lfloor, oder einen Punkt
math-no-environment = die Umgebung `{ $name }` gibt es nicht
math-cannot-strike = \not kann das nicht durchstreichen
math-cannot-strike-hint = setzen Sie es vor eine Relation, etwa \not\equiv
math-square-roots = es gibt nur Quadratwurzeln
math-write-power = schreiben Sie eine Potenz, etwa n^{"{"}1/3{"}"}
math-choose = \choose braucht eigene Klammern
math-upright = aufrecht gehen nur einfache Wörter
math-upright-hint = schreiben Sie \text{"{"}...{"}"}
math-not-a-symbol = `{ $character }` ist kein mathematisches Zeichen
math-words-hint = setzen Sie Wörter in \text{"{"}...{"}"} oder außerhalb der $
math-double-script = ein Zeichen hat zwei Exponenten oder Indizes
math-double-script-hint = gruppieren Sie sie, etwa 2^{"{"}2^k{"}"}
