# Mathematics and fonts.
# This Spanish translation is model-made, and no native speaker has checked it.

## Mathematics and fonts

in-formula = en ${ $source }$
unclosed-dollar = hay un `$` sin cerrar en `{ $source }`
unclosed-dollar-hint = ciérralo, o escribe \$ para un signo de dólar
unmatched-braces = las llaves no están emparejadas
unmatched-braces-hint = cierra cada {"{"} con una {"}"}, y escribe \{"{"} y \{"}"} para llaves visibles
unknown-math-command = `\{ $name }` no es un comando que triomino pueda componer
nearest-math-command = ¿querías decir \{ $name }?
known-math-commands = admite letras griegas, los operadores y flechas habituales, \frac, \sqrt y \text
missing-glyph = ninguna fuente tiene `{ $character }` (U+{ $code })
missing-glyph-hint = instala una que lo tenga, indica una con [font=FILE] o quita el carácter

## Texts

text-too-long = un texto admite { $most } caracteres, no { $count }
shorten = acórtalo
texts-too-long = los textos admiten { $most } caracteres en total
texts-too-long-hint = usa menos o más cortos
unknown-placeholder = { $name } no se sustituye en { $option }; marcadores posibles: { $choices }
none = ninguno
placeholder-needs-defect = { $placeholder } requiere que falte una sola casilla
leave-it-out = quítalo
cannot-embed-font = la fuente no se puede incrustar en un PDF
cannot-embed-font-hint = elige otro archivo en [font], o SVG

browser-fonts = algunos caracteres proceden de las fuentes de este navegador y pueden verse distintos si creas esto en otro dispositivo
