# The words of the studio.

## The frame

tabs = What to make
tab-figure = Figure
tab-positions = Every position
tab-handout = Handouts
tab-check = Check
undo = Undo
redo = Redo
open = Open…
result = Result
controls = Settings
working = Working…
page = Page
previous = Previous page
next = Next page
remove = Remove
view = What to show
more = More

## Saving

save = Save
saved = Saved { $name }
page-to-play = Page to play
format = Format
cancel = Cancel
copy = Copy
copied = The picture is on the clipboard.
not-copied = It could not be copied. Save it instead.
source = Recipe and command
recipe = The recipe. Every option of the command can be typed here.
save-recipe = Save recipe
save-style = Save style

## What went wrong. The core's message follows each heading, and may name a control.

error-Input = That does not work.
error-Limit = That is too large.
error-Io = A file is missing. Open it, or drop it here.
error-Impossible = That cannot be done.
error-GaveUp = The search found nothing.
error-TooLarge = That is too large for a browser. The installed command can do it.
error-WrongCommand = That command cannot be used here.
control = “{ $name }”
control-with-value = “{ $name }” ({ $value })
place-line = Line { $number }, { $key }
place-part = Part { $number }
cannot-start = The studio cannot start here. Open it in a recent Chrome, Edge, Firefox or Safari.
font-needed = Some letters need a font file. Chinese is in msyh.ttc on Windows, and most scripts are in Arial Unicode.ttf on a Mac. Fonts are usually in:
font-choose = Choose a font file…

## Figures

gallery = Figures to start from
figure-draw = Board
figure-steps = Steps
figure-explain-induction = Induction
figure-explain-tree = Tree
figure-explain-recurrence = Count
figure-explain-blocks = Blocks
figure-explain-why = Why not
figure-explain-pieces = Pieces
figure-explain-base-cases = Base cases
figure-explain-rep-tile = Rep-tile
figure-lecture-hanoi = Hanoi
figure-lecture-merge-sort = Merge sort
figure-lecture-permutations = Orders
figure-lecture-queens = Queens
tools = What pointing does
tool-defect = Move gap
tool-defects = More gaps
tool-shape = Shape
tool-tile = Tile
tool-label = Label
tool-dot = Dot
tool-region = Outline
tool-block = Block
tool-brace = Brace
tool-arrow = Arrow
help-defect = Click or drag to move the missing square.
help-defects = Paint more missing squares, or wipe them.
help-shape = Paint squares away from the board, or back.
help-tile = Point at three squares to fix a tile, or at it to free it.
help-point = Click a square. Then give it its text in the list.
help-drag = Drag from one square to another, or click both.
board-keys = The board. Arrow keys move, and Enter points.
square = row { $row }, column { $col }
mark-text = Text
draw-unsolved = Draw it unsolved
show-why = Show the argument
panels = Panels
all-panels = Together
add-panel = Add a panel
another = Another one
rows = Rows
columns = Columns
made-for = Made for
preset-free = Any size
preset-slide = Slide
preset-column = Column
preset-web = Web
look = Look
words = Words
exact-size = Size and layout

## Every position

view-sheet = All tilings
view-works = Which work
view-count = How many
view-batch = A file for each position
save-zip = Save all as a zip

## Handouts

kinds = Pages for each pupil
handout-ladder = From small boards to large
handout-ladder-help = Leads to the idea of the proof
handout-cutout = Cut out and cover
handout-cutout-help = A board, and its pieces
handout-pencil = Boards to draw on
handout-pencil-help = Six to a page
handout-unique = Only one way
handout-unique-help = A logic puzzle, at three levels
handout-possible = Which boards can be covered?
handout-possible-help = Some cannot, and pupils say why
handout-trace = Trace the recursion
handout-trace-help = For a course: the calls, their tree and the recurrence
handout-which = Which square can be missing?
handout-which-help = An investigation on one board
sheets = Sheets
key = Key
guide = Guide
save-sheets = Save sheets
save-key = Save key
save-guide = Save guide
other-puzzles = Other puzzles
names-help = A name a line, or paste from a spreadsheet
names-file = Choose or drop a CSV or a workbook…
names-private = Names stay in this browser, and are never sent anywhere.
second-column = And then
has-headings = The first row holds headings
pupils = Pupils read: { $count }

## Checking

check-paste = Paste what a program printed
check-valid = The tiling is right.
check-faults = Faults: { $count }

## Options, by their keys

option-size = Size
option-mark = Marks
option-lang = Language
option-caption = Caption of this panel
option-by = Each step lays
option-discs = Discs
option-values = Numbers to sort
option-of = Letters to arrange
option-overview = Only the idea
option-search = Show the search
option-unsolved = Leave it unsolved
option-shuffle = A varied tiling
option-puzzle = Make it a puzzle
option-up-to-symmetry = Skip mirror images
option-theme = Theme
option-palette = Colours
option-colouring = Colour the tiles by
option-labels = On tiles
option-axes = Axes
option-grid = Grid lines
option-chequer = Chessboard
option-quadrants = Cuts of the recursion
option-hatch = Patterns, not colours
option-title = Title
option-captions = Captions
option-alt = Description for screen readers
option-math = Mathematics between dollar signs
option-width = Width
option-height = Height
option-text-size = Text size
option-cell = Square
option-layout = Layout
option-columns = Panels in a row
option-one-based = Count rows and columns from 1
option-difficulty = Levels, dealt in turn
option-paper = Paper
option-names = Names
option-copies = Or copies without names
option-name-column = Column of names
option-level-column = Column of levels
option-encoding = Encoding
option-list-rows = Rows with pupils
option-list-sheet = Sheet
option-per-page = Boards a page
option-duplex = For printing on both sides

## Their values

word-default = –
word-none = None
word-tile = One tile
word-level = Level
word-easy = Easy
word-medium = Medium
word-hard = Hard
word-light = Light
word-dark = Dark
word-auto = Automatic
word-print = Black and white
word-classic = Classic
word-bold = Bold
word-ocean = Ocean
word-orchard = Orchard
word-pastel = Pastel
word-grey = Grey
word-four = Four colours
word-three = Three colours
word-corners = Four, apart at corners too
word-orientation = Direction
word-number = Numbers
word-index = Numbers
word-chess = As in chess
word-panels = Side by side
word-frames = One at a time
