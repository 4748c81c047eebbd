# Errors, hints and warnings that can be translated. [key] is an option, which each front end names
# in its own way, and [key=value] is one with a value. A translation keeps both as they are, and uses
# every variable. A message has no capital and no full stop, which the studio adds.

## A run

cancelled = the run was cancelled
cannot-use = cannot use { $file }
or-else = or { $advice }
both = { $first } and { $second }

## A board with no tiling. The reason comes from the catalogues of figures.

no-tiling = this board has no tiling: { $reason }
no-tiling-change = change the shape, the defects or the given tiles
no-tiling-two-defects = the area needs two defects: give [defect] twice
no-tiling-one-fewer = the area needs one defect fewer, or two more
no-tiling-one-more = the area needs one more defect, or two fewer
no-tiling-nearest = the nearest defect that works is { $to }
no-tiling-move = it can be tiled with the defect at { $from } moved to { $to }
no-tiling-add = it needs one more defect: add [defect={ $square }]
no-tiling-unsolved = [unsolved] draws it as it is

## Squares, sizes and limits

off-board = { $square } is off the { $size } board
board-ranges = rows run from { $first } to { $last_row } and columns from { $first } to { $last_col }
count-from-one = to count from 1, add [one-based]
empty-board = a { $rows }×{ $cols } board has no squares
empty-board-hint = give a size of 1 or more, such as [size=8]
count-too-wide = tilings can be counted up to a narrow side of { $most }, and this board's is { $width }
count-too-wide-hint = one side may be longer, as in [size={ $most }x30]
too-many-positions = this board has { $count } positions, and the limit is { $most }
too-many-squares = { $format } holds at most { $most } squares, and this has { $count }
write-a-png = or write a png, which holds far more
show-a-part = choose a smaller board; `draw` can also show a part, as in [window=0,0,64x64]
not-a-length = `{ $text }` is not a length
not-a-length-hint = give pixels, as in 32, or add px, mm, cm, in, pt or texpt, as in 8.5cm

## A figure that does not fit

too-few-pixels = the picture has fewer pixels than the board has squares
too-few-pixels-hint = it needs { $sides } or more
text-fills-page = the text leaves no room for the board
text-fills-page-hint = give a larger [width] or [height], or less text
text-shrunk = the text is { $size }, since the default { $default } does not fit; a larger figure has room for it
text-too-large = text of { $size } leaves too little room for the boards
fits-with-text-size = [text-size={ $size }] would fit
fits-with-sides = it would fit with { $sides }
fewer-words = or give fewer words
fewer-words-or-frames = or give fewer words, or [layout=frames]
text-too-small = the text would be { $height } high, too small to read
make-larger = make the figure larger, as in { $sizes }
show-less = or show less: a smaller board, [layout=frames] for parts, or no [axes], [labels] or [captions]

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
browser-fonts = some characters come from this browser's fonts, and may look different if you make this on another device

## The page to play with

page-too-large = the { $size } board is too large for a page
page-largest-task = a board to solve is up to { $any }
page-largest-given = a board with given tiles is up to { $any }
page-largest = a page takes a side of 2^k up to { $side } with one defect, or any board up to { $any }
page-corners = [colouring=corners] needs a search, which a page cannot do at every move
page-corners-hint = use [colouring=four]
page-tile-look = the colour or text of a [tile] changes nothing: a page shows given tiles grey and dotted
page-own-colours = the player's tiles take the four colours of the palette

## Options that change nothing. Each of the reasons follows the colon of `idle`.

idle = { $option } changes nothing: { $why }
idle-no-text = this figure has no text
idle-no-tiles = no tile is shown
idle-hatch = [hatch] uses patterns in place of colours
idle-print-theme = the print theme has no colours: give a grey, or choose [theme=light]
idle-not-random = nothing is random without [shuffle] or [defect=random]

## Class lists

wrong-encoding = line { $line } is not { $encoding }: the file was saved in another encoding
wrong-encoding-hint = save it again, and choose the encoding UTF-8
list-other-encoding = or give [encoding={ $label }] if this is right: { $sample }
list-row-cells = row { $number } has { $cells }
list-no-column = it has no column `{ $column }`
list-no-column-hint = give { $option } a heading or a number
list-several-fields = row { $number } has several fields, and no header says which holds the name
list-no-name-column = no column under a heading for names holds names
list-choose-columns = give [name-column] a heading or a number; repeat it for first and last names
list-row = row { $number } (`{ $text }`)
list-private = { $row } holds more than a name, which must not be printed
list-private-hint = take out what follows the name, or move it to another column and choose the names with [name-column]

## A row that may be no pupil. Each of the doubts is the `why` of `list-doubt`.

list-doubt = { $row } { $why }
doubt-no-name = has no name
doubt-lost-letters = has letters that were lost when the file was saved
doubt-no-letters = has no letters
doubt-heading = looks like a heading
doubt-remark = seems to hold more than a name
doubt-apart = stands apart from the rest
list-leave-out = correct the list, or leave { $others ->
    [0] it
   *[other] it and { $others } more in doubt
    } out with [list-rows={ $rows }]
list-print-all = to print every row as it stands, give [list-rows={ $rows }]
list-other-columns = if the names are in other columns, choose those with [name-column]

## The verdicts of `check`. `at` is a tile's first square.

verdict-valid = valid: { $board }
verdict-board = { $size } board, { $tiles ->
    [one] 1 tile
   *[other] { $tiles } tiles
    }, { $defects }
verdict-defect = the defect at { $square }
verdict-defects = { $count ->
    [0] no defect
   *[other] { $count } defects
    }
verdict-of-board = board { $number }, from line { $line }: { $verdict }
fault-covers-defect = tile { $tile } at { $at } covers the defect at { $square }
fault-overlaps = tile { $tile } at { $at } overlaps tile { $other } at { $square }
fault-leaves-board = tile { $tile } at { $at } leaves the board at { $square }
fault-straight = tile { $tile } at { $at } is straight, from { $at } to { $end }, not an L
fault-not-an-l = tile { $tile } at { $at } is not an L: it covers { $at }, { $second } and { $third }
fault-size = tile { $tile } at { $at } has { $count ->
    [one] 1 square
   *[other] { $count } squares
    }, not 3
fault-gap = { $count ->
    [1] the square at { $at } is not covered
   *[other] { $count } squares, starting at { $at }, are not covered
    }
