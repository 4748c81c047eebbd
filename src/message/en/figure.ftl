# Figures: their sizes, marks and colours. ../catalogue.rs has the rules for a template.

## A figure that does not fit

too-few-pixels = the picture has fewer pixels than the board has squares
too-few-pixels-hint = it needs { $sides } or more
text-fills-page = the text leaves no room for the board
text-fills-page-hint = make [width] or [height] larger, or give less text
text-shrunk = the text is { $size }, since the default { $default } does not fit; a larger figure has room for it
text-too-large = text of { $size } leaves too little room for the boards
fits-with-text-size = [text-size={ $size }] would fit
fits-with-sides = it would fit with { $sides }
fewer-words = or give fewer words
fewer-words-or-frames = or give fewer words, or choose [layout=frames]
text-too-small = the text would be { $height } high, too small to read
make-larger = make the figure larger, as in { $sizes }
show-less = or show less: a smaller board, [layout=frames] for parts, or leave out [axes], [labels] or [captions]

## Colours

four-colours-work = [colouring=four] always works
tiles-share-edge = share an edge
tiles-touch = touch
too-few-colours = { $count } colours cannot keep apart all the tiles that { $touch } in this tiling; the trouble is around { $near }
too-few-colours-hint = { $use_four }; or try another tiling, as in [shuffle] [seed=1]
palette-length = the palette needs 4 colours, and has { $count }
palette-length-hint = give four, as in [palette=orange,powderblue,ivory,4C84C4]
palette-of-three = three are enough for [colouring=three]
no-such-palette = there is no palette called `{ $text }`
the-names-are = the names are { $names }
or-four-colours = or give four colours, as in orange,powderblue,ivory,4C84C4
not-a-colour = `{ $text }` is not a colour
not-a-css-colour = `{ $word }` is not a CSS colour or #hex
not-a-colour-hint = give a CSS name, as in teal, or 3 or 6 hex digits, as in 4C84C4
vision-usual = to anyone
vision-protanopia = with protanopia
vision-deuteranopia = with deuteranopia
vision-tritanopia = with tritanopia
vision-grey = when printed in grey
colours-alike = { $a } and { $b } look alike { $vision }
colours-alike-hint = { $confusion }; make one of them lighter or darker, or give [palette] a name and keep the defect's usual colour
ink-like-background = [ink-colour] is so like the background that text will not show on it
accent-like-squares = [accent-colour] is so like the free squares that it will not show on them
part-has-own-theme = a part lies on the ground of the whole, so only the whole can be dark or light
too-many-tile-colours = tiles have at most { $most } colours of their own
share-a-colour = give several the same colour

## Marks

too-many-gaps = a board has at most { $most } gaps in its { $english_noun }s, and this has { $count }
too-many-gaps-hint = join some of them into one
gaps-hide-all = the gaps leave no { $english_noun } to show
gaps-hide-all-hint = keep at least one { $english_noun } out of them
too-many-tile-names = a figure shows the names of at most { $most } tiles
too-many-marks = a board has at most { $most } marks, and this has { $count }
too-many-marks-hint = give fewer; one region or block can cover many squares
ghost-not-an-l = the mark's three squares do not form an L
mark-needs-two = the mark needs two different squares
unsolved-has-given = an unsolved board has only its given tiles
show-tile-numbers = [labels=number] shows the numbers of all { $all }
no-such-tile = there is no tile { $number } to { $english_verb }
range-too-long = ranges hold at most { $most } tiles
range-too-long-hint = give a shorter range; [step] shows only the first tiles
gap-not-allowed = this figure speaks of every row and column, so a gap cannot leave any out
gap-not-allowed-hint = leave out the gap, or draw the board with [command:draw]
not-a-pen-word = `{ $word }` is not dashed, shaded, thin, above, below, left, right, a CSS colour or #hex
text-after-colon = text comes after a colon
write-as-in = write it as in { $example }
brace-text-side = a brace has its text at its tip, so leave out `{ $word }`
text-on-one-side = the mark's text can stand on only one side
gap-has-no-text = a gap has no text; put that on a brace that spans it
label-needs-text = a label needs its text, after a colon
region-too-complex = a region joins at most { $most } rectangles
gap-needs-axis = the gap needs `rows` or `cols` before its range
not-a-mark = `{ $other }` is not a kind of mark
mark-lacks = the mark lacks { $wanted }
mark-needs = the mark needs { $wanted }
should-be = `{ $word }` should be { $wanted }
wanted-square = a square: ROW,COL with no space, or a chess name
wanted-rectangle = a top-left square and a size, with no space
wanted-tile = the number or the name of a tile
wanted-range = a range of rows or columns
wanted-side = top, bottom, left or right

## What a figure does not show

hidden-highlight = [highlight] names tile { $n }, which is not shown
ghost-on-taken = { $mark } lies on a defect or a given tile, where no tile could go
defect-under-block = the defect { $square } is under a block, so this figure does not show it
recursion-under-block = tiles of the recursion go on under a block; [shuffle] avoids that where it can
tiles-under-block = tiles go on under a block, since no tiling was found that keeps to its edge
defect-in-gap = the defect { $square } is in a gap, so this figure does not show it
defects-in-gaps = the defect { $square } and { $more } more are in gaps, so this figure does not show them
tile-text-hidden = a text of [tile] is on nothing that this figure shows
mark-hidden = { $mark } is on nothing that this figure shows

## Lengths

lines-fill-squares = [outline] and [gap] leave too little of squares of { $side } px
lines-fill-squares-hint = keep them to { $most } px together, or make the figure larger
too-small-for-hatch = squares of { $side } px are too small for [hatch]
too-small-for-hatch-hint = give [cell={ $least }] or more, or show a part with [window]
margin-fills-figure = the margin leaves no room for the board
margin-fills-figure-hint = make [margin] smaller, or [width] or [height] larger
side-too-short = with this value of [cell], { $side } must be { $needed } px, but is { $given }
side-too-short-hint = leave out [cell], or give { $larger } or more
text-crowds-boards = the text leaves too little room for the boards
box-text-shrunk = the text in the boxes is { $size }, since { $given } does not fit; a larger figure or a smaller input has room for more
leave-out = leave out { $option }
dpi-out-of-range = the DPI is out of range
dpi-out-of-range-hint = give from 1 to 100000, such as [dpi=300]
under-a-pixel = { $given } is less than a pixel
give-at-least = give { $least } or more
text-tiny-on-paper = text of { $text } is only { $points } pt on paper; add a unit, as in 9pt
side-tiny-on-paper = { $side } is only { $millimetres } mm on paper; add a unit, as in 8cm
