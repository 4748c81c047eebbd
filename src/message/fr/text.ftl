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
cannot-embed-font-hint = choisissez un autre fichier dans [font], ou SVG

browser-fonts = certains caractères viennent des polices de ce navigateur et peuvent changer d’aspect si vous créez ceci sur un autre appareil
