# Boards, their squares and their tilings. ../catalogue.rs has the rules for a template.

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

## Defects, windows and ranges

defect-off-board = the defect { $name } is off the { $size } board
defect-not-free = the defect { $name } is outside the shape or under a given tile
choose-free-square = choose one of the board's free squares
too-wide-for-chess = the { $size } board is too wide for chess names
too-wide-for-chess-hint = they reach 26 columns; use rows and columns, as in 2,3
rectangle-at = the { $rows }×{ $cols } rectangle at { $corner }
empty-rectangle = { $name } has no squares
empty-rectangle-hint = give it a size such as 16x16
rectangle-off-board = { $name } reaches off the { $size } board
side-too-long = a board has at most { $side } squares a side
side-too-long-hint = the largest is [order={ $order }]
not-a-size = `{ $value }` is not a board size
not-a-size-hint = give the side, as in 8, or rows by columns, as in 5x9
not-a-square = `{ $value }` is not a square
not-a-square-hint = give ROW,COL, as in 2,3, a chess name, as in b8, random or none
not-a-window = `{ $value }` is not a window
not-a-window-hint = give its top-left square and its size, as in 100,200,16x16
row-off-board = row { $number } is off the { $size } board
column-off-board = column { $number } is off the { $size } board
letters-for-rows = letters name columns, and rows have numbers
not-a-range = `{ $value }` is not a range
not-a-range-hint = give its ends, as in 0-3
chess-range = squares run from a1 to { $last_file }{ $rank }
no-free-corner = the area needs a defect, and tiles cover all the corners
no-free-corner-hint = give [defect] a square, or none
corner-covered = a tile covers the top-left corner, so the defect is { $square }; [defect] chooses it
random-defect = the random defect is { $square } (seed { $seed })
no-square-for-defect = this board has no free square for a defect
give-untiled-shape = give a shape that is not tiled yet
fewer-defects = ask for fewer defects
with-defect-at = with the defect at { $square }
several-boards = a figure shows one board, and several files are given
several-boards-hint = give one; [command:check] judges several

## Tiles and searches

no-such-tile-name = no tile is called `{ $name }`
no-such-tile-name-hint = give a tile's number, or the letter that it has in the board's file
tile-name-shared = { $count } tiles are called `{ $name }`
tile-name-shared-hint = give the number of one, such as { $first } or { $second }
what-a-tile-is = a tile is three squares of a 2×2 block, and each must be free
tile-has-three = a tile has three squares
square-twice = the tile has the square { $word } twice
word-too-many = `{ $word }` is too much; text comes after a colon
count-memory = this count would take more than { $most } GiB of memory
count-memory-hint = count a shorter or a narrower board
too-large-to-store = this { $size } board must be held in memory, and the limit for that is { $most } squares
at-most-4096 = use at most 4096×4096
recursion-goes-further = only the plain recursion goes further, as in [order=20] [window=0,0,64x64]
search-gave-up = the search gave up: the hard part of this board is too large
search-gave-up-hint = a tiling may still exist; try a smaller board, or give some of its tiles
out-of-time = { $english_search } ran out of time after { $seconds } s, without an answer
out-of-time-hint = allow more, as in [timeout={ $longer }]
needs-recursion = { $what } needs the recursion, and this tiling has no levels
needs-recursion-hint = use a whole square board of side 2^k, such as [size=8], with one defect, no given tiles and no [shuffle]

## Shapes and pictures

several-shapes = there is one board, and several shapes are given
several-shapes-hint = give one; [command:handout] takes several in turn
shape-trimmed = { $name } is trimmed by { $count ->
    [1] 1 square
   *[other] { $count } squares
    }, so that it can be tiled
not-a-shape = `{ $word }` is not a built-in shape
not-a-shape-hint = they are { $names }; or give a picture, such as cat.png
shape-too-large = a shape has at most { $most } squares a side
shape-too-thin = at this size the shape is too thin to hold a tile
shape-too-thin-hint = give [size] a larger number, or choose a shape that is filled in and has no thin parts
picture-blank = no part of the picture is dark and opaque
picture-blank-hint = give a dark shape on a light or clear background
not-a-picture = it is not a PNG, JPEG or WebP picture
not-a-picture-hint = save it in one of those formats
picture-too-large = a picture has at most { $most } pixels, and this is { $width }×{ $height }
picture-too-large-hint = scale it down; 1,000 pixels a side are plenty
picture-unreadable = the picture cannot be read: { $english_cause }
picture-unreadable-hint = open it in a picture editor, and save it again
