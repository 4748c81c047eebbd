# Handouts and books. ../catalogue.rs has the rules for a template.

## Pages. `what` is one of the nouns or clauses that follow its message.

squares-would-be-tiny = { $what } would need squares under { $smallest } mm to fit the paper
squares-too-large = { $what } does not fit the paper with squares of { $given } mm
the-board = the board
a-page-of-boards = a page of { $count } boards
the-ladder = the ladder
the-board-above-tree = the board above the call tree
smaller-board = choose a smaller board
largest-square = the largest that fits is [cell={ $largest }mm]
squares-too-small = squares under { $smallest } mm are too small to use
squares-too-small-hint = give [cell=10mm], or leave it out
or-fewer-per-page = or give [per-page] a smaller number
or-smaller-text = or make [text-size] smaller, or give [paper] a larger size
too-large-for-paper = { $what } for the paper at this size of text
book-page-full = a page of the book is too full
part-too-wide = a part of the page is too wide
part-too-tall = a part of the page is too tall
footer-too-wide = the footer is too wide
footer-too-long = the footer is too long
header-too-tall = the title and the fields are too tall
word-too-long = `{ $word }` is too long
ruler-too-long = the labels of the ruler are too long
too-large-for-paper-hint = make [text-size] or [margin] smaller, or give [paper] a larger size
example-too-wide = the example is wider than the page
header-fills-page = the title and the instructions leave too little of the page
header-fills-page-hint = give them fewer lines, or make [text-size] smaller
margin-fills-page = the margin leaves too little of the page
margin-fills-page-hint = give [margin={ $widest }mm] or less
too-many-fields = the line has room for { $most } fields, and this has { $count }
too-many-fields-hint = give up to three, as in [fields=Name,Class,Date]
labels-too-long = the labels of [fields] leave no room to write
labels-too-long-hint = give shorter or fewer labels
in-field = in `{ $label } { $value }`
handout-too-long = a handout has at most { $most } pages
smaller-number = give { $option } a smaller number
needs-unit = { $option } needs a unit on paper
needs-unit-hint = give mm, cm, in or pt, as in { $example }

## Puzzles

one-of-the-shapes = one of the shapes
this-board = this board
pupils-share = { $board } has only { $count ->
    [1] 1 puzzle
   *[other] { $count } puzzles
    }, so pupils share
levels-in-turn = pupils get the levels in turn, so when one leaves the list, those below get other puzzles; to prevent that, put a level beside each name, and choose that column with [level-column]
shapes-in-turn = pupils get the shapes in turn, so when one leaves the list, those below get other puzzles; to prevent that, keep the name in the list, and print the others with [only]
shape-number = shape { $number }
shapes-unused = there are too few puzzles for all { $given } shapes, so the pages show only { $used }
no-room-for-tile = this board has no room for a tile
no-room-for-tile-hint = choose a larger board, or one with fewer squares taken
no-defects-work = no choice of defects gives this board a tiling
another-board = choose another board
recursion-one-defect = the recursion needs a board with just one defect
recursion-one-defect-hint = give [defect] once, or leave it out
cutout-sheets = each pupil gets { $sheets } sheets for the cutout
cutout-one-sheet = { $note }; without [cell], the squares are as large as fits one
pieces-too-small = the pieces have squares of { $side } mm, and under { $least } mm they are hard to cut out; give [cell] or [paper] a larger size, or choose a smaller board
ladder-keeps-words = some steps of the ladder keep their built-in words; give [instructions] five times: the introduction, and then each step
easier-reasons = on a board of your own, the harder reasons may not arise, and easier ones then stand in
too-few-boards = found too few different boards of that size, with a tiling and without
too-few-boards-hint = leave out the size, or choose a larger one
tiles-added = tiles are added to your board to leave one solution: { $added ->
    [1] 1 tile
   *[other] { $added } tiles
    } in the first puzzle; `handout pencil` prints it as it is
which-wrong-area = `which` leaves out one square, and the rest of this board is no multiple of 3
which-try-sizes = try [size=5], 5x8 or 7
which-cross-out = give [size] another value, or cross out { $defects_lacking } with [defect]
one-square = one square
two-squares = two squares
nothing-to-cut = this kind of handout has nothing to cut out
write-pdf = write a pdf file
no-puzzle-found = found no puzzle of that difficulty on this board
no-puzzle-found-hint = give [size] a larger number, or { $option } a lower level
unique-too-large = a unique puzzle has at most { $most } squares
unique-too-large-hint = use [size=16] or less
puzzles-reduced = [puzzles={ $puzzles }] is taken as { $count }: give [copies] the same number

## Books

no-book-answer = this puzzle has no answer that a book could list
not-in-book = `{ $kind }` cannot be in a book: { $reason }
book-cutout = its pages are cut up
book-ladder = it teaches one trick, which is the same on every page
book-trace = it is an exercise whose questions are the same on every page
book-which = it is one question, with a page of argument for its answer
not-in-book-hint = choose unique, pencil or possible, or leave out [book]
grades-stand-in = this board has too few puzzles of some grade, so others stand in for them
book-shorter = this board gives only { $found ->
    [1] 1 different puzzle
   *[other] { $found } different puzzles
    }, so the book is shorter
too-few-puzzles = this board gives only { $found ->
    [1] 1 different puzzle
   *[other] { $found } different puzzles
    }, and { $count } are needed
another-size = give [size] another value: where the area is a multiple of 3, no defect can move about
fewer-puzzles = give [puzzles] a smaller number, or [size] a larger one
no-new-puzzle = this part has no puzzle that the book does not have already
no-new-puzzle-hint = give it another board, or give [size] a larger number
per-page-reduced = [per-page={ $asked }] is taken as { $count }: a page has no room for more
book-too-long = a book has at most { $most } pages
book-unsolved = a book has many puzzles, and an unsolved board is only one
book-unsolved-hint = leave out [unsolved]; the kind `possible` has boards that fail
book-too-many-puzzles = a book has at most { $most } puzzles
several-books = make several, and give [seed] another number for each
book-needs-puzzles = the parts of this book need at least { $least ->
    [1] 1 puzzle
   *[other] { $least } puzzles
    }

## Pupils and their levels

no-name-printed = no pupil's name is printed: a name needs a field, or {"{"}name{"}"} in the title
copies-differ = the list has { $count } names, but [copies] is { $copies }
levels-unused = the column `{ $heading }` is not used: only { $names } have levels
levels-taken = took each pupil's level from the column `{ $heading }`
level-column-unused = the column `{ $heading }` is not used, since { $reason }; to use it, choose { $option }
difficulty-given = [difficulty] is given
other-level = it may be another kind of level
other-words = it holds more than easy, medium and hard
not-a-level = `{ $text }` is not a level
not-a-level-hint = write easy, medium or hard, or 1, 2 or 3; an empty cell gets its level from [difficulty]
not-a-pupil-number = `{ $text }` is not a pupil's number, or a range of them
not-a-pupil-number-hint = count from 1 and upwards, as in [only=3] or [only=3-7]
no-such-pupil-number = there is no pupil { $last } in a class of { $count ->
    [1] 1 pupil
   *[other] { $count } pupils
    }
give-whole-class = give [copies] or [names] as for the whole class
pupil-ambiguous = `{ $text }` is in the names of { $count } pupils
pupil-ambiguous-hint = give a whole name or a number: { $names }
no-such-pupil = no pupil is called `{ $text }`
give-list-or-number = give the class list as [names], or a number from 1
name-as-listed = write a name as the list has it, and repeat [only] for each
not-an-encoding = `{ $label }` is not an encoding
not-an-encoding-hint = give one such as windows-1250 (Central European), windows-1251 (Cyrillic), windows-1256 (Arabic) or gbk (Chinese)
