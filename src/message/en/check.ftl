# Reading and judging boards. ../catalogue.rs has the rules for a template.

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

## A board that is not the one that was set

set-size = the board is { $size }, and { $rows }×{ $cols } was set
set-defect-off = the defect that was set is not on the board: { $reason }
set-shape = { $count ->
    [1] 1 square is
   *[other] { $count } squares are
    } outside the shape that was set
set-too-many = { $count ->
    [1] 1 square is
   *[other] { $count } squares are
    } marked as missing, and a { $size } { $english_kind } needs { $needed ->
    [0] none
   *[other] only { $needed }
    }
found-no-defect = the board has no defect
found-defect = the defect is at { $square }
found-defects = the defects are at { $squares }
asked-none = none was set
asked-one = { $square } was set
asked-several = { $squares } were set
found-and-asked = { $found }, and { $asked }
count-more = { $count } more
mistake-swapped = rows and columns are swapped
mistake-size = the size is off by one
mistake-order = the order may have been taken for the side
mistake-side = the side may have been taken for the order
mistake-base-case = only the base case is printed
mistake-from-one = it is off by one, as if rows and columns counted from 1
mistake-from-zero = it is off by one, as if rows and columns counted from 0
mistake-by-one = it is off by one
mistake-corner = it is in a corner, as if the square that was set were ignored
mistake-from-bottom = rows are counted from the bottom
mistake-from-right = columns are counted from the right
recursion-cannot = divide and conquer does not tile this { $size } board: it needs a side of 2^k and one defect
not-recursive-tile = the tile at { $at } is not one that divide and conquer lays
check-lists-faults = [command:check] lists every fault, and draws them with [output=faults.png]
no-board-given = no tiling was given
no-board-given-hint = give [command:check] its file; in a recipe, as board or board-text

## A text that cannot be read as a board

board-example = write a row a line, such as `1 1 0 2`, `AAB.` or `..#.`
own-numbers = print each tile's own number on its three squares, with spaces between, and 0 on the defect
give-set-size = give [size] the value that was set
keep-only-board = keep only the board in the file, with a row a line and spaces between its numbers
two-readings = the text could be { $first }, or { $second }
reading = { $form } from line { $line } ({ $size }, and { $verdict })
reading-no-tiling = no tiling
reading-tiling = a tiling
count-boards = { $count ->
    [1] 1 board
   *[other] { $count } boards
    }
form-grid = a grid
form-list = a list of tiles
form-walls = a drawing of walls
the-blank = the blank
no-such-symbol = the text has no `{ $text }` for [free] to name
symbols-include = its symbols include { $symbols }
only-a-shape = the text shows no tiles, only a shape made of { $free }
all-cells-empty = all the cells are empty
headings-or-tiles = the three squares along one edge may be headings, or tiles
remove-or-give-size = take that out, or give [size] the value that was set
stages = the text holds several boards, which look like the stages of one tiling
keep-last = keep only the last, from line { $line }
json-no-symbols = JSON has no symbols for [free] to name
not-json-board = the text is not a board in JSON: { $english_cause }
json-form = [command:draw] with [size=2] and [format=json] shows the form
json-too-new = the text is version { $version } of the JSON form, and this reads { $most }
not-a-token = line { $line }: `{ $word }` is not a number or a symbol for a square
other-directions = the text lists tiles, and numbers their directions in another order
other-directions-hint = write 1, 2, 3 or 4 for a tile that lacks the top left, top right, bottom left or bottom right
list-leaves-squares = the text lists tiles, and leaves several squares that may be defects or uncovered
too-many-symbols = the text has too many kinds of mark to tell which is the defect
tile-or-uncovered = the squares with { $mark } may be a tile, or may never have been covered
tile-or-uncovered-hint = number the tiles from 1; or, if { $mark } is an uncovered square, name it with [free]
three-zeros = three of the zeros may be defects, or a tile 0 that is no L
no-words = the text has no words for labels
one-row-or-column = the text has only one row or one column
one-column = the text has only one column
no-tiles-in-any-reading = the text's squares do not form tiles in any way that it can be read
labels-are-kinds = the text's labels are kinds or colours, so tiles that touch cannot be told apart
side-by-side = the text holds several boards, side by side
one-below-other = print them one below the other
empty-column = the text has an empty column, which may or may not be a part of the board
empty-column-hint = take that out, or write 0 in its cells
ruled-edge = the text's only fault is a row or a column at its edge, which may be a rule
text-has-several-boards = the text holds several boards, from line { $first } and again from line { $second }
one-board-a-file = keep one board in a file; [command:check] judges each of several
only-an-answer = the text holds no board, only the answer `{ $answer }`
only-an-answer-hint = [command:draw] with [size] and [defect] says whether a board has a tiling
text-empty = the text is empty
name-the-defects = name each square that was set as missing with [defect]
too-many-empty-cells = the text has more than the limit of { $most } empty cells
too-many-empty-cells-hint = delete the empty rows and columns, or write . on each free square
read-board-too-large = the board has more than the limit of { $most } squares
only-signs = the text shows no board, only a few signs
defects-or-tile = the missing squares around { $square } could hold a tile: they may be defects, or a tile that was never laid
ragged-hint = give every row the same number of squares; write - for one outside the shape
symbols-run-together = the text's symbols do not stand apart
one-long-line = one line has { $width } squares, and most have far fewer
short-line = line { $line } has { $found ->
    [1] 1 square
   *[other] { $found } squares
    }, where other rows have { $usual }
not-text = the file is a workbook or an archive, not text
save-as-csv = save the sheet as CSV, and give that
binary-file = the file is binary, not text: line { $line } holds a control character
give-plain-text = give a plain text or CSV file, in UTF-8

## How a board was read

took-free-and-defects = took { $free } for the free squares and { $other } for the defects; [free] changes that
took-free = took { $mark } for the free squares; [free] changes that
took-empty-cells = took the empty cells for free squares; [free] changes that
took-tile = took { $mark } for a tile
took-tile-and-defect = took { $mark } for a tile, and one more square of it for the defect
took-defect = took { $token } for the defect
took-defects = took { $mark } for { $count ->
    [1] 1 defect
   *[other] { $count } defects
    }; if those squares are free, name it with [free]
skipped-frame = skipped the { $sign } along the edge
skipped-headings = skipped the headings of the rows or columns
took-lines = took lines { $first } to { $last } for the board, and skipped the rest
skipped-empty-board = skipped the empty board before it
took-list = took each line for a tile, with rows and columns from { $first }
took-shape = { $complaint }, so this is a shape and not a rectangle
took-blank = { $complaint }, so took a blank in it for the defect

## Grading

set-defect-random = a defect that was set is not random
set-defect-random-hint = give its square, or leave out [defect] to accept any
set-board-impossible = no tiling covers a { $size } board with { $defects ->
    [1] 1 defect
   *[other] { $defects } defects
    }
set-board-impossible-hint = give [size] and [defect] all the values that were set
recursion-needs = divide and conquer needs a side of 2^k and one defect
more-faults = { $first }; and { $more ->
    [1] 1 more fault
   *[other] { $more } more faults
    }
board-from-line = the board from line { $line }
tiling-has-faults = the tiling has { $faults ->
    [1] 1 fault
   *[other] { $faults } faults
    }
boards-have-faults = the { $boards } boards have { $faults ->
    [1] 1 fault
   *[other] { $faults } faults
    }, in { $wrong } of them
picture-marks-faults = the picture marks them
fault-a-line = each has a line of its own
draw-faults = add [output=faults.png] to see where
tally = { $files ->
    [1] 1 file
   *[other] { $files } files
    }: { $valid } valid, { $wrong } wrong, { $unread } unread
check-unread-alone = check an unread file by itself to see what would settle it
check-wrong-alone = check a wrong file by itself to see all its faults
picture-shows-board = the picture shows board { $number }
picture-of-not-drawn = the picture of { $file } is not drawn
picture-not-drawn = the picture is not drawn
too-many-submissions = one run checks at most { $most } files
smaller-folder = name a smaller folder
