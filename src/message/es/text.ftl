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
missing-emoji-hint = los emojis en color no se pueden dibujar; la fuente Noto Emoji los tiene en blanco y negro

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
font-forbids-embedding = la licencia de la fuente { $name } no permite incrustarla en un PDF
cannot-embed-font-hint = elige otro archivo en [font], o SVG

browser-fonts = algunos caracteres proceden de las fuentes de este navegador y pueden verse distintos si creas esto en otro dispositivo

## Font files

not-a-font = el archivo no es una fuente
not-a-font-hint = usa .ttf, .otf o .ttc
font-without-outlines = la fuente no tiene contornos para texto Unicode
font-without-outlines-hint = usa una que no sea solo de mapas de bits, glifos en color o símbolos
no-such-font = no hay archivo ni fuente llamados { $name }
no-such-font-hint = usa .ttf, .otf, .ttc o una familia como Noto Serif

## Mistakes in a formula

math-control-character = una \ puso un carácter de control en { $source }
math-single-quotes = en TOML, pon las fórmulas entre comillas simples
math-empty = la fórmula está vacía
math-empty-hint = pon las fórmulas entre $ simples
math-unmatched = { $first } y { $second } no se corresponden
math-left-right-hint = pon ambos en un grupo, con \left. o \right. si no hay paréntesis
math-begin-end-hint = escribe, por ejemplo, \begin{"{"}pmatrix{"}"} a & b \end{"{"}pmatrix{"}"}
math-lacks-argument = falta un argumento
math-too-deep = la fórmula anida más de { $most } niveles
math-simplify = simplifícala
math-no-letter = \{ $command } no tiene `{ $plain }`
math-only-capitals = usa solo mayúsculas, como \mathcal{"{"}T{"}"}_n
math-only-brackets = solo los paréntesis pueden crecer
math-only-brackets-hint = usa un signo como ( o \lfloor, o un punto
math-no-environment = el entorno `{ $name }` no se admite
math-cannot-strike = \not no puede tachar esto
math-cannot-strike-hint = ponlo ante una relación, como \not\equiv
math-square-roots = solo hay raíces cuadradas
math-write-power = escribe una potencia, como n^{"{"}1/3{"}"}
math-choose = \choose necesita sus propias llaves
math-upright = solo las palabras simples pueden ir en redonda
math-upright-hint = escribe \text{"{"}...{"}"}
math-not-a-symbol = `{ $character }` no es un símbolo matemático
math-words-hint = pon las palabras en \text{"{"}...{"}"} o fuera de los $
math-double-script = un símbolo tiene dos exponentes o subíndices
math-double-script-hint = agrúpalos, como 2^{"{"}2^k{"}"}
