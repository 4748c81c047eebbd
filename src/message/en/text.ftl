# Mathematics and fonts. ../catalogue.rs has the rules for a template.

## Mathematics and fonts

in-formula = in ${ $source }$
unclosed-dollar = a `$` is not closed in `{ $source }`
unclosed-dollar-hint = close it, or write \$ for a dollar
unmatched-braces = its braces do not match
unmatched-braces-hint = close each {"{"} with a {"}"}, and write \{"{"} and \{"}"} for braces that show
unknown-math-command = `\{ $name }` is not a command that triomino can set
nearest-math-command = did you mean \{ $name }?
known-math-commands = it knows Greek letters, the usual operators and arrows, \frac, \sqrt and \text
missing-glyph = no font has `{ $character }` (U+{ $code })
missing-glyph-hint = install one that has it, name one with [font=FILE], or leave it out
missing-emoji-hint = emoji in colour cannot be drawn; the font Noto Emoji has them in black and white

## Texts

text-too-long = a text has at most { $most } characters, and this has { $count }
shorten = shorten it
texts-too-long = the texts of a run have at most { $most } characters in all
texts-too-long-hint = give fewer or shorter ones
unknown-placeholder = { $name } is not filled in, in { $option }; of placeholders, that takes { $choices }
none = none
placeholder-needs-defect = { $placeholder } stands for the one defect of a figure, and this has none or many
leave-it-out = leave it out
cannot-embed-font = the font cannot be embedded in a PDF
font-forbids-embedding = the licence of the font { $name } does not allow it to be embedded in a PDF
cannot-embed-font-hint = give [font] another file, or write an svg

browser-fonts = some characters come from this browser's fonts, and may look different if you make this on another device

## Font files

not-a-font = it is not a font
not-a-font-hint = give a TrueType or OpenType file: .ttf, .otf or .ttc
font-without-outlines = the font has no outlines for Unicode text
font-without-outlines-hint = give a font that is not only of bitmaps, colour glyphs or symbols
no-such-font = cannot use { $name }: no file or installed font has that name
no-such-font-hint = give a .ttf, .otf or .ttc file, or a family such as 'Noto Serif'

## Mistakes in a formula

math-control-character = a backslash has put a control character in { $source }
math-single-quotes = in a TOML file, put mathematics in single quotes
math-empty = it is empty
math-empty-hint = put mathematics between single dollars
math-unmatched = { $first } and { $second } do not match
math-left-right-hint = give both in one group, with \left. or \right. where there is no bracket
math-begin-end-hint = write them as in \begin{"{"}pmatrix{"}"} a & b \\ c & d \end{"{"}pmatrix{"}"}
math-lacks-argument = something lacks its argument
math-too-deep = it nests more than { $most } deep
math-simplify = simplify it
math-no-letter = \{ $command } has no `{ $plain }`
math-only-capitals = put only capitals in its braces, as in \mathcal{"{"}T{"}"}_n
math-only-brackets = only a bracket can grow
math-only-brackets-hint = give one of ( [ \{"{"} | \| \lfloor \lceil \langle, its partner, or a dot
math-no-environment = `{ $name }` is not an environment that can be set
math-cannot-strike = \not cannot strike this out
math-cannot-strike-hint = put it before a usual relation, as in \not\equiv
math-square-roots = only square roots can be set
math-write-power = write a power, as in n^{"{"}1/3{"}"}
math-choose = \choose needs braces of its own
math-upright = only plain words can be upright
math-upright-hint = write them as in \text{"{"}if odd{"}"}
math-not-a-symbol = `{ $character }` is not a symbol of mathematics
math-words-hint = put words in \text{"{"}...{"}"}, or outside the dollars
math-double-script = one symbol has two exponents or two indices
math-double-script-hint = group them, as in 2^{"{"}2^k{"}"}
