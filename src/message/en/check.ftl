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
