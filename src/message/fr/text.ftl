# Mathematics and fonts.
# This French translation is model-made, and no native speaker has checked it.

## Mathematics and fonts

in-formula = dans ${ $source }$
unclosed-dollar = un `$` n’est pas fermé dans `{ $source }`
unclosed-dollar-hint = fermez-le, ou écrivez \$ pour un signe dollar
unmatched-braces = les accolades ne sont pas appariées
unmatched-braces-hint = fermez chaque {"{"} par une {"}"}, et écrivez \{"{"} et \{"}"} pour des accolades visibles
unknown-math-command = `\{ $name }` n’est pas une commande que triomino sait composer
nearest-math-command = vouliez-vous dire \{ $name } ?
known-math-commands = il connaît les lettres grecques, les opérateurs et flèches usuels, \frac, \sqrt et \text
missing-glyph = aucune police ne contient `{ $character }` (U+{ $code })
missing-glyph-hint = installez-en une qui le contient, indiquez-en une avec [font=FILE] ou retirez ce caractère
missing-emoji-hint = les émojis en couleur ne peuvent pas être dessinés ; la police Noto Emoji les a en noir et blanc

## Texts

text-too-long = un texte a au plus { $most } caractères, pas { $count }
shorten = raccourcissez-le
texts-too-long = les textes ont au plus { $most } caractères en tout
texts-too-long-hint = mettez-en moins ou de plus courts
unknown-placeholder = { $name } n’est pas remplacé dans { $option } ; champs possibles : { $choices }
none = aucun
placeholder-needs-defect = { $placeholder } demande une seule case manquante
leave-it-out = retirez-le
cannot-embed-font = la police ne peut pas être incorporée à un PDF
font-forbids-embedding = la licence de la police { $name } ne permet pas de l’incorporer à un PDF
cannot-embed-font-hint = choisissez un autre fichier dans [font], ou SVG

browser-fonts = certains caractères viennent des polices de ce navigateur et peuvent changer d’aspect si vous créez ceci sur un autre appareil

## Font files

not-a-font = le fichier n’est pas une police
not-a-font-hint = donnez un .ttf, .otf ou .ttc
font-without-outlines = la police n’a pas de contours pour le texte Unicode
font-without-outlines-hint = prenez-en une qui n’ait pas que des bitmaps, des glyphes en couleur ou des symboles
no-such-font = aucun fichier ni police ne s’appelle { $name }
no-such-font-hint = donnez un .ttf, .otf, .ttc ou une famille comme Noto Serif

## Mistakes in a formula

math-control-character = un \ a mis un caractère de contrôle dans { $source }
math-single-quotes = en TOML, mettez les formules entre apostrophes droites
math-empty = la formule est vide
math-empty-hint = mettez les formules entre $ simples
math-unmatched = { $first } et { $second } ne se correspondent pas
math-left-right-hint = mettez les deux dans un groupe, avec \left. ou \right. sans parenthèse
math-begin-end-hint = écrivez par exemple \begin{"{"}pmatrix{"}"} a & b \end{"{"}pmatrix{"}"}
math-lacks-argument = il manque un argument
math-too-deep = la formule a plus de { $most } niveaux
math-simplify = simplifiez-la
math-no-letter = \{ $command } n’a pas de `{ $plain }`
math-only-capitals = ne mettez que des capitales, comme \mathcal{"{"}T{"}"}_n
math-only-brackets = seules les parenthèses peuvent grandir
math-only-brackets-hint = donnez un signe comme ( ou \lfloor, ou un point
math-no-environment = l’environnement `{ $name }` n’est pas pris en charge
math-cannot-strike = \not ne peut pas barrer cela
math-cannot-strike-hint = mettez-le devant une relation, comme \not\equiv
math-square-roots = il n’y a que des racines carrées
math-write-power = écrivez une puissance, comme n^{"{"}1/3{"}"}
math-choose = \choose demande ses propres accolades
math-upright = seuls des mots simples peuvent être droits
math-upright-hint = écrivez \text{"{"}...{"}"}
math-not-a-symbol = `{ $character }` n’est pas un symbole mathématique
math-words-hint = mettez les mots dans \text{"{"}...{"}"} ou hors des $
math-double-script = un symbole a deux exposants ou indices
math-double-script-hint = groupez-les, comme 2^{"{"}2^k{"}"}
