# Steps, explanations and lectures. ../catalogue.rs has the rules for a template.

## Steps, sheets and traces

too-many-parts = this has { $count } parts, and the limit is { $most }
larger-steps = choose a smaller input, or larger steps, as in [by=level]
caption-count = [captions] gives { $count }, and this figure has { $parts ->
    [1] 1 part
   *[other] { $parts } parts
    }
caption-count-hint = give one for each part, with | between them, or one for the whole
sheet-too-large = a sheet holds at most { $most } squares: every tiling of 64×64
sheet-too-large-hint = choose a smaller board, [map], or [command:batch]
no-position-works = no position of the defect leaves a tiling
no-position-works-hint = the area must be one more than a multiple of 3
sheet-pages = the sheet takes { $pages } pages, so that its squares can be seen
smaller-or-batch = choose a smaller board, or write a file for each with [command:batch]
sheet-tile-text = a sheet or a tour cannot show the text of a tile
sheet-tile-text-hint = leave out the text, or draw each position with [command:batch]
no-such-step = there is no step { $step }
step-range = the steps run from 0 to { $last }
trace-too-long = a trace can have up to { $most } frames, and this would have more
trace-too-long-hint = choose a smaller input, or leave out [trace]
trace-board-too-small = a trace needs a board of 2×2 or more
try = try { $setting }
trace-by-level = a trace follows the calls, which lay one tile at a time
trace-by-level-hint = leave out [by=level] or [trace]
no-given-tiles = [unsolved] lays only given tiles, and there are none
no-given-tiles-hint = give each as in [tile=1,2 2,1 2,2], or give [board] a file that has some
dead-end-hidden = the dead end is in a gap or under a block, so this figure does not show it
no-dead-end = each free square can still be covered, so no dead end is shown
talk-in-panels = a part is shown frame by frame, so the whole cannot be panels
talk-in-panels-hint = leave out [layout=panels], or leave out [layout] in the part
columns-reduced = [columns={ $columns }] is taken as { $count }: this figure has no more parts
or-frames = or give each panel a page of its own, with [layout=frames] and a pdf
depth-reduced = [depth={ $depth }] is taken as { $levels }: this board has only { $levels ->
    [1] 1 level
   *[other] { $levels } levels
    }

## Explanations

induction-too-small = the inductive step needs a board of 4×4 or more
induction-too-small-hint = `explain base-cases` shows 2×2
figure-board-too-large = this figure takes a board of up to { $most }×{ $most } ([order={ $order }]), and this is { $whole }×{ $whole }
clearest-when-small = the idea is clearest on a small one, as in [size=8]
blocks-need-rectangle = only a rectangle with at most one defect and no tiles is cut into blocks
blocks-need-rectangle-hint = try [size=11] [defect=2,3]; [command:draw] tiles any other board
tree-levels = a tree can show from 1 to { $most } levels, of a board of 2×2 or more
tree-levels-hint = try [size=8] [depth=3]
no-such-call = no call lays a tile { $step }
tile-range = the tiles run from 1 to { $last }
give-depth = give [depth={ $level }]
smaller-board-as-in = choose a smaller board, as in [size=16]
call-too-deep = tile { $step } is laid at level { $level }, and this tree shows { $levels }
rep-tile-too-deep = a rep-tile can be drawn to a depth of { $most }
nothing-to-refute = this board has a tiling, so there is nothing to refute
nothing-to-refute-hint = [command:draw] shows it. A 5×5 board with the defect at 1,2 has none

## Lectures. `what` is one of the nouns that follow.

lecture-too-large = this figure can be read with up to { $most } { $what }, and would have { $count }
lecture-text-too-long = the text is written for up to { $most } { $what }, and this has { $count }
lecture-trace-too-long = a trace can have up to { $most } { $what }, and this has { $count }
noun-discs = discs
noun-panels = panels
noun-letters = letters
noun-arrangements = arrangements
noun-values = values
noun-queens = queens
noun-discs-in-panels = discs in panels ({ $most } as frames)
noun-queens-in-panels = queens in panels ({ $most } as frames)
noun-letters-drawn = letters (4 different ones to arrange)
noun-arrangements-drawn = arrangements (those of 4 different letters)
smaller-or-text = choose a smaller input, or write it as text, as in [output=answer.txt]
smaller-input = choose a smaller input
illegal-move = move { $number } is illegal, since { $english_why }; the replay ends there
not-a-move = `{ $text }` is not a move
not-a-move-hint = name two of the pegs A, B and C for each, as in AC,AB,CB
overview-needs-discs = the overview needs 2 discs or more
not-numbers = `{ $text }` is not a list of numbers
not-numbers-hint = give numbers of up to 15 digits, as in 5,-2,9,1
lecture-format = a lecture has no { $format }
lecture-format-hint = write txt, or a picture
no-letters = there must be letters to arrange, with no spaces
queens-need-square = the queens need a square board
give-one-side = give one side, as in [size={ $rows }]
queens-attack = this placement has { $count ->
    [1] 1 attack
   *[other] { $count } attacks
    }
queens-impossible = { $size } queens cannot be placed: { $why }
queens-two = a queen on any square attacks the other three
queens-three = the queen in the middle row attacks the whole board from the centre, and from the side leaves only two squares, which share a column
queens-impossible-hint = every other size has a solution; try [size=4]
too-many-queens = the search places up to { $most } queens, and this has { $size }
board-needs-square = a board needs at least one square
placement-misfit = that placement does not fit a board of { $size }×{ $size }
placement-misfit-hint = give the column of each row's queen, from 0, as in 1,3,0,2; [size] sets a larger board

## The figure that needs the recursion, which English calls by its command

this-figure = { $english_command }
