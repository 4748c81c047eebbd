# Recipes and their options. ../catalogue.rs has the rules for a template.

## A run

cancelled = the run was cancelled
cannot-use = cannot use { $file }
or-else = or { $advice }
both = { $first } and { $second }

## Options that change nothing. Each of the reasons follows the colon of `idle`.

idle = { $option } changes nothing: { $why }
idle-no-text = this figure has no text
idle-no-tiles = no tile is shown
idle-hatch = [hatch] uses patterns in place of colours
idle-print-theme = the print theme has no colours: give a grey, or choose [theme=light]
idle-not-random = nothing is random without [shuffle] or [defect=random]

## Lists and places

either = { $first } or { $second }
comma = { $first }, { $second }
colon = { $first }: { $second }
at-line = line { $line }
did-you-mean = did you mean `{ $name }`?

## More reasons why an option changes nothing

idle-one-part = this figure has one part
idle-no-square-named = this figure names no square
idle-book = a book is for one reader, and not for a class
idle-own-numbers = every part has a number of its own
idle-no-list = there is no class list; give [names]
idle-laser = a laser cutter's file holds one board and its pieces, and no pages
idle-map = a map shows no tiling
idle-map-defect = this map shows no defect
idle-marks-on-map = marks go on the one board that [map] draws
idle-talk = a talk shows its parts one at a time; give it in a part
idle-no-picture = it changes pictures only: add one, as in [output=board.png], or leave it out
idle-no-board-file = it names a symbol in the file of [board]
idle-no-alt = { $formats } files hold no alt text
idle-dpi = it sets the size of a { $formats } on paper, and converts lengths such as [width=8cm]
idle-not-tex = it wraps a tex file
idle-delay = it paces the frames of a gif, or of an svg with [layout=frames]
idle-columns = it arranges the panels of [layout=panels]
idle-letters = only [layout=panels] has letters
idle-no-levels = this tiling has no levels, which take a side of 2^k and one defect, without [shuffle]
idle-all-tiled = no square is left to tile
idle-no-defect = this board has no defect
idle-small-squares = it needs squares of { $least } px, and these have { $pitch }; give [cell={ $least }] or more
idle-tex-font = tex takes the font of the document that it is put in
idle-colour = nothing in this figure has that colour
idle-no-math = none of your text has $...$ in it
idle-no-heir = no part takes it over

## Values

out-of-range = { $number } is out of range
give-range = give from { $least } to { $end }
too-many-values = it takes at most { $most } values, and this has { $count }
too-many-values-hint = give fewer, and each only once
not-a-choice = `{ $value }` is not one of the choices
the-choices-are = they are { $choices }
not-a-number = `{ $value }` is not a number that will do here
give-whole-number = give a whole number, such as 3
give-number = give a number, such as 3 or 1.5
not-a-time = `{ $value }` is not a time
not-a-time-hint = give more than 0 seconds, as in 2.5 or 600
not-an-option = `{ $name }` is not an option
did-you-mean-option = did you mean { $option }?
help-lists-options = the help of [command:{ $command }] lists them
option-not-taken = `{ $command }` does not take { $option }
option-goes-with = it goes with these commands: { $commands }
options-clash = { $option } cannot be used with { $other }
give-only-one = give only one of them

## Recipe and style files

not-toml = { $english_cause }
too-many-tokens = it has more than the limit of { $most } keys, values and signs
too-many-tokens-hint = give fewer parts or shorter lists
start-each-part = start each part with a line [[part]], in double brackets
key-once = give a key once, and several values as a list, as in output = ["a.png", "a.svg"]
straight-quotes = use straight quotes: " or '
single-quotes = put text with backslashes in single quotes
setting-a-line = write a setting a line, with text in quotes, as in theme = "dark"
start-each-table = start each with a line { $table }, in double brackets
not-tables = it should be a list of tables
no-tables = there are no { $english_tables }: leave out that line
the-keys-are = the keys are { $keys }
unknown-key = line { $line }: `{ $key }` is not a { $english_kind } key
wrong-type = this { $english_type } is no value for it
wrong-type-hint = give text in quotes, a number, true, false or a list
not-a-command = `{ $text }` is not a command
option-a-line = give each option on a line of its own, as in size = 8
the-commands-are = the commands are { $names }
give-one-of = give one of { $names }
set-already = line { $first } sets { $key } already
give-once = give it once
recipe-too-new = this recipe has version { $newer }, and this triomino reads version { $version }
install-newer = install a newer triomino
not-a-version = `{ $value }` is not a version
write-version = write version = { $version }
not-a-list = it takes one value, and not a list
no-brackets = leave out the brackets
no-command = it names no command
add-compose = add the line command = "compose" above the first [[part]]
add-command = add a line such as command = "draw"; a style file is given with [style]
caption-outside-part = only a [[part]] has a caption
caption-outside-part-hint = for words over the whole give a title, and for words under it, captions
nothing-to-compose = there is nothing to compose
nothing-to-compose-hint = add a line [[part]] for each figure, and under it a recipe such as command = "draw"
has-no-parts = `{ $command }` has no parts
has-no-parts-hint = write command = "compose" to put figures side by side, or "handout" for booklets
not-a-sheet = `{ $command }` is no kind of sheet
not-a-part = `{ $command }` draws no figure that could be a part
parts-are = a part is one of { $names }
only-for-whole = it holds for the whole, and not for one part
move-above-parts = move { $key } above the first [[part]]
move-puzzles = move puzzles above the first [[part]], or make a book with book = true
recipe-too-many-parts = a recipe has at most { $most } parts, and this has { $count }
split-recipe = make several recipes of it
nested-parts = a part cannot have parts
nested-parts-hint = give each as a [[part]] of the whole

## A part of a recipe, as a place

at-part = part { $number }
