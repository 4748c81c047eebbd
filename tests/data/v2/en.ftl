# Every word that triomino puts in a picture, on a page or in alt text, in Fluent: projectfluent.org.
# To translate or correct it, copy a file from this folder, edit it, and give it as --lang FILE.ftl.
# A message may use any variable that it has here. An indented line starts a new line on the page.

# Its code, from which its plurals and its direction follow.
language = en
# Between groups of three digits: comma, point or space.
digit-separator = comma
list-separator = {"; "}

## A board, in alt text

board = { $kind ->
        [shape] Shape within { $rows } by { $cols } squares, with { $tiles }.
       *[board] Board of { $rows } by { $cols } squares, with { $tiles }.
    }
tiles-all = { $count } L-shaped { $count ->
        [one] tile
       *[other] tiles
    }
tiles-none = no tiles on it
tiles-given = { $count } L-shaped { $count ->
        [one] tile
       *[other] tiles
    } in place and { $free } { $free ->
        [one] square
       *[other] squares
    } still free
tiles-some = some of its { $count } L-shaped tiles
square = row { $row }, column { $col }
missing-one = The missing square is at { $square }.
missing-few = Squares are missing at { $squares }.
missing-many = { $count } squares are missing.
window = Only the { $rows } by { $cols } squares from { $square } are shown.
gaps = The picture is schematic, and leaves out { $lines }.
gap-rows = rows { $first } to { $last }
gap-columns = columns { $first } to { $last }
gap-row = row { $first }
gap-column = column { $first }
faults = It has { $count } { $count ->
        [one] fault
       *[other] faults
    }, marked.
marks = Marks: { $marks }.
marks-more = and { $count } more
mark-label = a label at { $square }
mark-dot = a dot at { $square }
mark-cross = a cross at { $square }
mark-ghost = a possible tile on { $squares }
mark-region = an outline around the { $size } squares from { $square }
mark-union = one outline around { $rectangles }
mark-rectangle = the { $size } squares from { $square }
mark-block = a block over the { $size } squares from { $square }
mark-arrow = an arrow from { $square } to { $target }
mark-line = a line from { $square } to { $target }
mark-columns = a brace along columns { $first } to { $last }
mark-rows = a brace along rows { $first } to { $last }
mark-text = { $mark }, reading “{ $text }”
frame = This is frame { $number }.
frame-captioned = This is frame { $number }: { $caption }.

## A handout's pictures, stated for a screen reader

stated-origin = The top left corner is { $square }.
stated-run = row { $row }, columns { $first } to { $last }
stated-shape = The shape has these squares: { $squares }.
stated-notation = Each tile is named by the square at its bend, and the ways that its two arms point.
stated-given = Tiles already in place: { $tiles }.
stated-laid = Tiles laid: { $tiles }.
stated-numbered = number { $number } at { $tile }
stated-up-left = { $square }, up and left
stated-up-right = { $square }, up and right
stated-down-left = { $square }, down and left
stated-down-right = { $square }, down and right
stated-dots = Dots: { $squares }.
stated-ticks = Ticks: { $squares }.
stated-outline = Outlined: { $squares }.
stated-stranded = The “!” is at { $squares }.
stated-quarters = Heavy lines divide the board into four quarters.
stated-tile = Three squares in the shape of an L: a 2 by 2 block that lacks one corner.
stated-pieces = L-shaped pieces to cut out, of three squares each. Number of pieces: { $count }.
stated-tree = A tree with a box for each call. The 8×8 call makes four 4×4 calls, and each of those makes four 2×2 calls.
stated-calls = The calls in order: { $calls }.
stated-call = { $size }, taken square { $square }, tile { $number }

## Steps

steps-by-tile = It is laid tile by tile.
steps-by-level = It is laid level by level.
step-start = start
step-tile = tile { $number }
step-level = level { $number }
step-stuck = dead end
step-stuck-reason = That is a dead end: { $reason }.

## The proof

pieces = The L-shaped triomino in its four orientations: a 2 by 2 block that lacks one corner.
base-cases = The four 2 by 2 boards with one square missing. A single L-shaped tile covers each.
top-left = top left
top-right = top right
bottom-left = bottom left
bottom-right = bottom right
induction = The inductive step on a board of { $side } by { $side } squares with one missing. One tile at the centre takes a square from each of the other three quarters, so that every quarter lacks one square.
induction-whole = One square is missing
induction-centre = One tile at the centre of the quarters
induction-quarters = Now each quarter lacks one square
rep-tile = An L made of four smaller Ls, each made of four smaller ones again.
rep-tile-count = { $count } { $count ->
        [one] tile
       *[other] tiles
    }
tree = The tree of calls that tiles a board of { $size } squares. Each board lays one tile and has four children, its quarters.
tree-step = The call that lays tile { $number } is marked, with the path to it.
recurrence-level = { $count } { $count ->
        [one] board
       *[other] boards
    } of { $size }
recurrence-more = and so on
recurrence-sum = Each board lays one tile: { $sum }.
recurrence-total = With { $order }, that is { $total }.
blocks = The { $size } board is cut into a core of { $core } and blocks of 2×3 bricks: { $blocks }. Each brick takes two tiles, and the core is tiled directly.
blocks-cut = A core of { $core }, and blocks of 2×3 bricks
blocks-tiled = Each brick takes two tiles
bricks = The { $size } board is made of 2×3 bricks, each of which takes two tiles.
bricks-cut = Nothing but 2×3 bricks
core = No strip of width 6 can be cut from the { $size } board, so it is tiled directly.
core-cut = No strip of width 6 comes off
core-tiled = It is tiled directly

## Why a board has no tiling. Each reason is a clause in lower case.

no-tiling = No tiling: { $reason }.
reason-area = each tile covers 3 squares, and the area to cover, { $area }, is not a multiple of 3
reason-unreachable = no tile can reach the square at { $square }
reason-room = the room around { $square } is shut off from the rest, and its { $count } squares are not a multiple of 3
reason-neck = the room around { $square } has { $count } { $count ->
        [one] square
       *[other] squares
    }, and its only door is the square at { $door }; with the door or without it, that is not a multiple of 3
reason-doors = the tile on a door takes 2 squares from one side, and no choice of sides leaves a multiple of 3 in { $count ->
        [1] the room around { $square }
       *[other] each of the { $count } rooms, from the one around { $square }
    }
reason-passages = however the doors and passages are covered, that does not leave a multiple of 3 squares in { $count ->
        [1] the room around { $square }
       *[other] each of the { $count } rooms, from the one around { $square }
    }
reason-marked = mark every second square of every second row, from { $square }; a tile covers at most one mark, and there are { $marks } marks but only { $tiles } { $tiles ->
        [one] tile
       *[other] tiles
    }
reason-search = a complete search of the whole board finds no way to cover it
reason-local = a complete search finds no way to cover { $rows } of { $cols }, even with tiles that stick out
reason-cases = there are { $count } ways to cover the square at { $square } (dot), and the tiles that each one forces leave a square that no tile can reach (!)
rows = { $count ->
        [1] row { $first }
       *[other] rows { $first } to { $last }
    }
columns = { $count ->
        [1] column { $first }
       *[other] columns { $first } to { $last }
    }

## Every position of the defect

sheet = { $kind ->
        [shape] The shape once for each position of the defect, each standing at its defect's place.
       *[board] The { $size } board once for each position of the defect, each standing at its defect's place.
    }
sheet-part = Defects from { $first } to { $last }
sheet-blanks = The blank boards have no tiling.
tour = { $kind ->
        [shape] The defect tours the shape, and the tiling follows it.
       *[board] The defect tours the { $size } board, and the tiling follows it.
    }
map = { $kind ->
        [shape] Map of the shape: the defect can stand on { $good } of its { $count } free squares.
       *[board] Map of the { $size } board: the defect can stand on { $good } of its { $count } free squares.
    }
gallery = { $kind ->
        [shape] Every defect position in this shape
       *[board] Every defect position on the { $size } board
    }
gallery-symmetry = { $heading }, up to symmetry
gallery-help = Map of the positions. Point at a square, or use the arrow keys.
gallery-previous = Previous position
gallery-next = Next position

## Lectures

merge-sort = Merge sort of { $count } values: split in halves down to single values, then merged in order.
merge-sort-list = the list
merge-sort-split = split
merge-sort-merge = merge
hanoi = The towers of Hanoi with { $count } { $count ->
        [one] disc, which starts
       *[other] discs, which start
    } on peg A.
hanoi-rest = move the other { $count } to { $peg }
hanoi-largest = move the largest to { $peg }
hanoi-illegal = { $way } is illegal: { $reason }
hanoi-empty = { $peg } is empty
hanoi-smaller = { $peg } has a smaller disc
permutations = The tree of choices that gives the { $count } arrangements of { $letters }, with the fixed letters marked.
queens = Queens on a { $size } board, row by row in columns { $columns }.
queens-all = All { $count } { $count ->
        [one] way
       *[other] ways
    } of placing { $queens } queens so that none attacks another.
queens-search = Backtracking to place { $queens } queens, with the attacked squares marked.
queens-placed = { $count } { $count ->
        [one] queen
       *[other] queens
    }
queens-solved = solved
queens-stuck = dead end
trace = The recursion is traced in { $count } steps, with its pseudocode and its stack of calls.
trace-stack = call stack
trace-called = { $call } is called.
trace-returns = { $call } returns: { $result }.
trace-result = { $call } → { $result }
trace-done = done
trace-place = The code is at “{ $line }”, and the stack is { $depth } deep.
# Pseudocode may be reworded, but each line must keep its place. Spaces at its start indent it.
trace-tile-code =
    tile(board, hole):
      if the board is 2×2:
        lay one tile; return
      lay a tile at the centre
      for each quarter:
        tile(quarter, its hole)
      return
trace-tile-call = tile({ $size }, hole { $square })
trace-tile-laid = Tile { $number } is laid.
trace-sort-code =
    sort(list):
      if the list has one value:
        return the list
      left = sort(first half)
      right = sort(second half)
      return merge(left, right)
trace-sort-call = sort({ $values })
trace-hanoi-code =
    hanoi(n, from, to, via):
      if n = 1:
        move disc 1; return
      hanoi(n − 1, from, via, to)
      move disc n
      hanoi(n − 1, via, to, from)
      return
trace-hanoi-call = hanoi({ $count }, { $from }, { $to }, { $via })
trace-hanoi-moved = Disc { $disc } moves from { $from } to { $to }.
trace-permute-code =
    permute(fixed, rest):
      if rest is one letter:
        print fixed + rest; return
      for each different x in rest:
        permute(fixed + x, rest − x)
      return
trace-permute-call = permute("{ $fixed }", "{ $rest }")
trace-permute-printed = { $word } is printed.
trace-queens-code =
    solve(row):
      if no row is left: return true
      for each safe square in the row:
        put a queen there
        if solve(row + 1): return true
        take the queen back
      return false
trace-queens-call = solve({ $row })
trace-queens-true = true
trace-queens-false = false
trace-queens-put = A queen is put in row { $row }, column { $col }.
trace-queens-taken = The queen in row { $row }, column { $col } is taken back.

## Handouts

handout = Puzzles about covering a board with L-shaped tiles.
lesson = Covering boards with Ls
laser = A board and its L-shaped pieces, in millimetres. Cut the red lines and score the blue ones.
field-name = Name
field-date = Date
number = #{ $number }
seed = seed { $seed }
code = code { $code }
# The letters of the boards on a page, in order, with spaces between them.
alphabet = a b c d e f g h i j k l m n o p q r s t u v w x y z
example-tile = An L:
example = Example:
ruler = To check the printing: this ruler must be 10 cm long.
centimetres = { $length } cm
title-board = Cover the board
title-boards = Cover the boards
title-unsolved = Can you cover the board?
title-unique = Only one way
title-which = Which square can be missing?
title-ladder = From small boards to large
title-possible = Which boards can be covered?
title-trace = Trace the recursion
task-cutout = Cut out the L-shaped pieces. Lay them on the board so that they cover every empty square, with no overlaps. You may turn them.
task-cutout-first = Cut out the L-shaped pieces. Lay them on the board so that they cover every empty square, with no overlaps. You may turn them. Keep them for the next board; you may not need them all.
task-cutout-again = Use the pieces that you have cut out; you may not need them all. Lay them on the board so that they cover every empty square, with no overlaps. You may turn them.
task-pencil = Draw along the grid lines to divide the empty squares into L shapes of three squares each. An L may point any way.
task-which = One square is left out, and L shapes of three squares must cover all the others. Try it on the small boards. On the large board, tick each square that can be the one left out. If some cannot, why not?
task-ladder = An L covers three squares and may point any way. Draw Ls to cover the boards.
task-possible = Some of these boards can be covered with L shapes of three squares, and some cannot. Draw the Ls, or write down why nobody could.
task-trace = The procedure below covers a board with L-shaped tiles of three squares. Follow it by hand.
task-given = The shaded ones are in place already.
task-crossed = A crossed square stays uncovered.
task-forced = There is exactly one solution, so you need never guess.
task-trial = There is exactly one solution. If you are stuck, try an L and see what follows.
task-unsolved = If it cannot be done, explain why.
yes = yes
no = no, because
ladder-1 = Cover each small board with one L.
ladder-2 = The heavy lines cut a 4×4 board into four small boards. Cover the one with the crossed square. Where can a single L take one square from each of the other three? Finish board { $a }, then { $b }.
ladder-3 = Board { $c } is four 4×4 boards. Place one L so that each of them has one square taken. Then finish it.
ladder-4 = One L gave each quarter a taken square. Where did you put it, and which way does it point? How could you start a 16×16 board?
trace-procedure =
    Each call gets a board of which exactly one square is taken: it is crossed, or has a tile on it already.
    First it lays one tile at the centre, on the three quarters that have no taken square.
    Then, if the board is larger than 2×2, it calls itself on each quarter in turn: top left, top right, bottom left, bottom right.
trace-1 = Draw the tiles on board { $a }. Number them from 1, in the order in which they are laid.
trace-2 = In tree { $b }, each box is one call. After its size, write the square that is taken when the call starts, and then the number of the tile that it lays.
trace-naming = Give a square as row,column.
trace-3 = Let { $count } be the number of tiles laid on a board with { $side } squares a side. Write a recurrence for it, with its base case, and solve it.

## Books

book-title = Triomino Puzzles
book-count = { $count } { $count ->
        [one] puzzle
       *[other] puzzles
    }
book-rules = The rules
book-rules-of = The rules: { $title }
book-contents = Contents
book-puzzle = Puzzle { $number }
book-puzzles = Puzzles { $first }–{ $last }
book-answers = Answers

## Keys

key = The answers to puzzles about L-shaped tiles.
key-title = Answers: { $title }
key-compare = Before you mark a sheet, compare the code at its foot with the code at the answer.
key-compare-one = Before you mark a sheet, check that the code at its foot is { $code }.
key-about = “{ $title }”: { $text }
key-any = A solution to each puzzle. Any other way to cover the same squares with Ls is right too.
key-unique = The only solution to each puzzle. Any darker tiles were given. The numbers give an order in which each of the others can be worked out.
key-ladder = The first L, which is dark here, goes at the centre, with its gap towards the quarter that has the crossed square. Every quarter then has exactly one square taken, and is the same puzzle at half the size. A 16×16 board starts in the same way. The 8×8 board can be covered in other ways too, and any of them is right.
key-possible = A solution to each board that has one, and for each other a reason. Others may be right too.
key-trace = The tiles are numbered in the order of the calls. Each box of the tree has the size, the taken square and the tile of one call. The recurrence is { $recurrence } with { $base }. Unrolling it gives the sum { $sum }, so { $formula }. On this board that is 21 tiles.
key-impossible = It cannot be done.
key-levels = The sign at the foot of a sheet gives its level: { $levels }.
level-easy = easy
level-medium = medium
level-hard = hard
key-area = No: { $count } is not a multiple of 3.
key-unreachable = No: no L can reach the “!”.
key-room = No: the outlined part is cut off, and { $count } is not a multiple of 3.
key-marked = No: an L covers one dot at most. Dots: { $dots }. Ls: { $tiles }.
key-ticked = The missing square can be on { $count } { $count ->
        [one] square
       *[other] squares
    }, ticked here.
key-examples = Here are tilings for some of them.
key-all-examples = Each of them is one of these tilings, turned or mirrored.
key-dots = If the missing square has no dot, { $dots } dots must be covered. An L covers at most one, and there are only { $tiles } Ls. So the missing square must be one with a dot.
dots-from-corner = Put a dot on every second square of every second row, starting in the top left corner.
dots-from-anywhere = Put a dot on every second square of every second row. There are four ways to start, so try each.
argument-area = Each L covers 3 squares. The number of squares to cover is { $count }, which is not a multiple of 3.
argument-unreachable = No L can reach the square with the “!”.
argument-cut-off = No L leads out of the outlined part. Its number of squares is { $count }, which is not a multiple of 3.
argument-door = The outlined part has { $count } squares, and its only way out is the square with the dot. The L on the dot covers two of them or none. That leaves { $fewer } or { $count }, and neither is a multiple of 3.
argument-dots = An L covers at most one dot, so there must be as many Ls as dots. Dots: { $dots }. Ls: { $tiles }.
argument-cases = These are all the ways to cover the square with the dot, each with the Ls that it forces. Each leaves a square with a “!”, which no L can reach.
key-not-here = It cannot be the crossed square, or a mirror image of that.
key-not-at = It cannot be the square at { $square }.
key-nor-alike = Nor can it be one that is like it by symmetry.
key-counting = Rows and columns count from { $first }.

## The teacher's guide. Each line of hints-ladder and hints-trace is one hint.

guide = For the teacher
guide-aim = Aim
guide-aim-text = Pupils cover boards with L-shaped tiles, and move from trying to reasoning: how do we know that something can always be done, or never?
guide-aim-trace = Students follow a recursive procedure by hand, record its calls in a tree, and then set up and solve the recurrence for the number of tiles.
guide-materials = Materials
guide-pencils = The sheets, and a pencil and an eraser each.
guide-scissors = Scissors too. Print at 100%, and check the ruler on the sheet.
guide-timing = Timing: about { $minutes } min
guide-opening = Show the L, and cover a small board together
guide-opening-plain = Read the procedure together
guide-cutting = Cut out the pieces
guide-closing = Compare answers, and gather the reasons
guide-minutes = { $minutes } min: { $activity }
guide-hints = Hints for “{ $title }”, one at a time
hint-count-pieces = How many squares are there to cover, and how many pieces does that take?
hint-count-squares = Count the empty squares. How many Ls would that take?
hint-corners = Start in the corners, where there is least choice.
hint-corners-crossed = Start in the corners and beside any crossed square, where there is least choice.
hint-shut-in = After each L, check that no square has been shut in.
hint-bricks = Two Ls make a 2×3 brick. Can you leave a part that bricks will fill?
hint-quarters = Cut the board into quarters. Can one L take a square from each of the three that have none missing?
hint-only-one = Look for a square that only one L can cover.
hint-discard = Cross out any L that would shut a square in. What is left?
hint-trial = Where two Ls are possible, try one lightly, and follow what it forces.
hint-symmetry = Squares that are alike by symmetry have the same answer. How few squares need trying?
hint-turn = If an L and the missing square fill a 2×2 block, turn the L in that block. Which square is missing now?
hint-unreachable = Is there a square that no L can reach?
hint-cut-off = Is there a square that no L can reach, or a part that is cut off?
hint-door = Is there a part with only a narrow way out? Count its squares.
hint-dots-from-corner = { dots-from-corner }
hint-dots-compare = How many dots can one L cover? Compare the number of dots with the number of Ls.
hint-cases = Choose a square that few Ls can cover. Try each of them, and follow what it forces.
hints-ladder =
    Which of the four small boards can you cover already, and why?
    What would each of the other three need, to be like that one?
    Their three innermost squares make a shape that you know.
hints-trace =
    A call finishes the whole of one quarter before it starts the next.
    In three of the four quarters, the taken square is under the tile that their caller has just laid.
    Each call lays one tile itself. How many calls are there on each level of the tree?
guide-proof = The proof
guide-proof-text = Every board with { $side } squares a side and one of them missing can be covered. On a 2×2 board, what is left is an L. Cut any larger board into quarters, one of which has the missing square. Put an L at the centre so that it takes one square from each of the other three. Now every quarter is the same puzzle at half the size, and so on down to 2×2.
guide-covering = One covering is a proof
guide-covering-text = To show that a board can be covered, it is enough to cover it once. Here is one of the lesson’s boards.
guide-bricks-text = Two Ls make a 2×3 brick. Here the outlined bricks take { $covered } of the { $squares } squares to cover.
guide-unique = Why there is only one solution
guide-unique-text = Follow the numbers on this board from the lesson. At each step, one of the squares of that L can be covered in no other way: any other L there does not fit, or leads to a dead end. No step leaves a choice, so there is no second solution.
guide-impossible = Why some boards cannot be covered
guide-impossible-text = Failing to find a way is no proof. The boards of this lesson that cannot be covered fail for reasons such as these.
guide-extensions = Extensions
extension-rectangles = Which rectangles can be covered with no square missing? Try 2×3, 3×3, 3×4 and 5×6.
extension-large-l = Build a large L from four small ones, and then a larger one from four of those.
extension-own-puzzle = Make a puzzle for a partner. Cover a board, and then rub out as many Ls as you can while only one solution remains.
extension-other-boards = Ask the same question of other boards, such as 2×5, 4×7 and 5×8. On which of them can any square be missing?
extension-impossible = Make a board of your own that cannot be covered, although its number of squares is a multiple of 3.
extension-depth = How many calls are unfinished at once, at most, on a board with { $side } squares a side? How does the running time grow with the number of squares?
extension-induction = Write the proof as an induction on { $k }: the base is 2×2, and the step goes from a side of { $half } to one of { $side }.
extension-count = Let { $count } be the number of Ls on a board with { $side } squares a side and one missing. Explain why { $base } and { $recurrence }. It follows that { $formula }, so { $multiple } is always a multiple of 3.

## The page to play with. Its script fills in the variables, so they cannot choose among forms.

play-title = The defective chessboard
play-controls = Controls
play-explore = Explore
play-solve = Solve
play-size = Size of the board
play-puzzle = Puzzle
play-back = One step back
play-forward = One step on
play-play = Play
play-pause = Pause
play-tiles = Tiles
play-levels = Levels
play-by = What one step lays
play-by-tile = Tile by tile
play-by-level = Level by level
play-shaded = Colour by level
play-key-missing = counts as missing
play-key-given = given tile
play-turn = Turn
play-undo = Undo
play-hint = Hint
play-clear = Clear
play-save-svg = Save SVG
play-save-png = Save PNG
play-move-help = Click or drag to move the missing square, or use the arrow keys.
play-step-help = The keys + and − step, and so does a presenter’s remote.
play-solve-help = Click a square to put a tile’s corner on it, and click a tile to take it back. Keys: arrows move, Enter places or removes, R turns, U undoes, H gives a hint.
play-no-script = This puzzle needs JavaScript.
play-board = Board of { $rows } by { $cols } squares.
play-shape = Shape within { $rows } by { $cols } squares.
play-count = { $shown } of { $total }
play-laid = { $shown } of { $total } tiles are laid.
play-start = The { $size } board lacks one square, and no tile is laid yet.
play-level = Level { $level } of { $levels }.
play-split = The { $size } board from { $square } is split. With a tile at its centre, each quarter lacks one square.
play-split-all = Every { $size } board is split. With a tile at each centre, each quarter lacks one square.
play-base = The { $size } board from { $square } lacks one square, so one tile covers it.
play-base-all = Every { $size } board lacks one square, so one tile covers it.
play-paused = Paused.
play-shrunk = The board is smaller now: hints reach only { $size }.
play-kept = Your tiles are as you left them. To try another missing square, clear them first.
play-bad-link = Part of this link could not be read, and is left out.
play-solved = Solved! Every square is covered.
play-to-go = { $count } to go.
play-no-move = No move is left: no tile fits anywhere.
play-placed = Tile placed at { $square }.
play-removed = Tile removed.
play-turned = Tile turned.
play-no-room = No tile can have its corner there.
play-given = That tile is given, and stays.
play-stuck = That tile has no room to turn.
play-next = The next tile lacks its { $corner }.
play-undone = Undone.
play-cleared = Cleared.
play-thinking = Thinking…
play-hinted = Hint: a tile from { $square }.
play-hinted-only = Hint: no other tile can cover { $square }.
play-hinted-strands = Hint: any other tile on { $square } leaves a square that no tile can cover.
play-hinted-dead-ends = Hint: any other tile on { $square } leads to a dead end.
play-dead-end = These tiles lead to a dead end. Take some back.
play-impossible = There is no way to cover this board. Can you say why?
play-on-free = On { $square }: free.
play-on-taken = On { $square }: taken.
