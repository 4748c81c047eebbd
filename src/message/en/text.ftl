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
cannot-embed-font-hint = give [font] another file, or write an svg

browser-fonts = some characters come from this browser's fonts, and may look different if you make this on another device
