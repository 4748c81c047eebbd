# Formats, files and batches. ../catalogue.rs has the rules for a template.

## What a format can hold. `subject` is a kind of file.

a-file = { $english_article } { $format } file
a-format = { $english_article } { $format }
an-image-in-memory = an image in memory
a-preview = a preview
pixels-a-side = { $most } px a side
pixels-in-all = { $most } px in all
width-by-height = { $width } by { $height }
too-many-pixels = { $subject } has at most { $broken_limit }, and this one would be { $size }
make-smaller = make [cell], [width] or [height] smaller
paper-too-large = { $subject } has at most { $most } pt a side, and this one would have { $side }
or-write-svg = { $hint }, or write an svg
deck-too-large = { $subject } holds at most { $most } squares in all, and its { $slides } slides have { $count }
fewer-frames = choose a smaller board or fewer frames
or-write-pdf = or write a pdf, which holds far more
no-clear-background = { $format } cannot have a clear background
no-clear-background-hint = give [background] a colour, or write a png or webp
program-see = { $program } (see { $setting })
png-may-be-refused = by default, { $programs } may refuse a png of { $width } by { $height } px
too-much-for-beamer = this tex figure fits an article, but may exhaust pdflatex's memory in Beamer; there, use a pdf
tex-other-typeface = pdflatex cannot set `{ $line }`, so the tex figure has it in another typeface than its other text; a pdf has one throughout
too-much-for-tex = these frames are too much for pdflatex: a tex file draws at most { $most } coordinates in all
too-much-for-tex-hint = draw fewer frames, or write a pdf instead, and use \includegraphics
not-a-format = `{ $text }` is not a format that triomino writes
the-formats-are = the formats are { $names }; name the file as in board.png
format-not-picture = { $format } is not a picture
write-png = write a png
only-pictures = this command draws pictures, and { $format } is not one
name-a-picture = name a picture, as in [output=figure.png]
styled-svg-too-large = an svg that plays or turns dark shows at most { $most } squares, and this has { $count }
or-still-picture = or write a still picture, with [theme=light] or [theme=dark]
animated-svg-too-large = an animated svg has at most { $most } squares in all its frames, and this has { $count }
or-write-gif = or write a gif
animated-svg-shapes = an animated svg has at most { $most } different shapes, and this has more
smaller-or-gif = choose a smaller input, or write a gif
one-frame-only = { $subject } holds one frame, and this has { $count }
one-frame-only-hint = put {"{"}n{"}"} in the name, as in [output=step-{"{"}n{"}"}.{ $format }], or write { $alternatives }
not-a-scale = `{ $value }` is not a scale
not-a-scale-hint = give numbers from 0.25 to 16, as in 1,1.5,2
not-a-delay = `{ $value }` is not a delay that a gif can have
not-a-delay-hint = give from 20 to 600000 milliseconds; browsers play anything shorter as 100
large-run = this run will write about { $size } GB

## Files that are read

file-too-large = it passes the limit of { $mebibytes } MiB for { $english_kind }
fewer-files = give fewer or smaller files, and name each once: parts inherit them from the whole
smaller-file = give a smaller file; perhaps this is not the one that was meant

## The page to play with

page-too-large = the { $size } board is too large for a page
page-largest-task = a board to solve is up to { $any }
page-largest-given = a board with given tiles is up to { $any }
page-largest = a page takes a side of 2^k up to { $side } with one defect, or any board up to { $any }
page-corners = [colouring=corners] needs a search, which a page cannot do at every move
page-corners-hint = use [colouring=four]
page-tile-look = the colour or text given in [tile] changes nothing: a page shows given tiles grey and dotted
page-own-colours = the player's tiles take the four colours of the palette

## Batches

template-hint = a template takes {"{"}row{"}"}, {"{"}col{"}"}, {"{"}chess{"}"}, {"{"}index{"}"}, {"{"}scale{"}"} and {"{"}ext{"}"}, as in r{"{"}row:02{"}"}-c{"{"}col:02{"}"}.{"{"}ext{"}"}
template-repeats = the template gives more than one file the name { $name }
template-flaw = the template gives `{ $name }`, which { $flaw }
flaw-outside = is not the name of a file inside the folder
flaw-placeholder = holds a placeholder that is not known
flaw-reserved = is a name that the batch needs for itself
flaw-extension = has the extension of another format
windows-cannot-unpack = Windows could not unpack `{ $part }`, which { $english_flaw }
plainer-name = choose a plainer name, with / between folders
batch-too-large = one run draws at most { $most } positions, and this has { $count }
batch-too-large-hint = split it, as in [shard=1/{ $shards }], or add [up-to-symmetry]
batch-advice = one run draws { $count }, and [shard] shares out more; choose a smaller board
batch-none-tried = none of the positions that were tried has a tiling
batch-draws-nothing = no position has a tiling, so nothing is drawn; { $advice }
batch-too-many-bytes = this batch would take about { $size } MiB, and a browser can save only { $most } MiB
batch-too-many-positions = this batch has { $count } positions, which is too many for a browser
batch-smaller = give [size] a smaller number, make the pictures smaller, or add [up-to-symmetry]
batch-impossible = no position has a tiling; with the defect at { $square }, { $reason }
batch-other-size = give [size] another value, or add [unsolved] to draw the boards as they are
batch-one-more-defect = the area needs one defect besides the one that moves: add [defect], or add [unsolved]
batch-two-more-defects = the area needs two defects besides the one that moves: add [defect] twice, or add [unsolved]
idle-no-symmetry = no mirror image or rotation of this board is the same board
idle-no-gallery = no page is written, since one can show only { $formats }
key-needs-unsolved = a batch has a key only with [unsolved]
key-needs-unsolved-hint = leave out [key]: the manifest says which positions can be tiled
key-offered = [key=FILE.csv] also writes which positions can be tiled

## Names of files, and what a batch wrote

numbered-panels = {"{"}n{"}"} numbers frames, and panels make one figure
numbered-panels-hint = leave out {"{"}n{"}"}, or give [layout=frames]
book-is-one-file = a book is one file, and has no pupils
book-is-one-file-hint = leave {"{"}name{"}"} out of the file's name
batch-wrote = { $positions ->
    [1] 1 position
   *[other] { $positions } positions
    }: wrote { $files ->
    [1] 1 file
   *[other] { $files } files
    } to { $container }
batch-kept = { $totals }, and kept { $files ->
    [1] 1 file
   *[other] { $files } files
    }
batch-skipped = { $totals }; { $count } impossible: { $squares }
