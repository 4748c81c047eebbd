# Reading and judging boards.
# This Spanish translation is model-made, and no native speaker has checked it.

## The verdicts of `check`. `at` is a tile's first square.

verdict-valid = correcto: { $board }
verdict-board = tablero de { $size }, piezas: { $tiles }, { $defects }
verdict-defect = falta la casilla { $square }
verdict-defects = casillas que faltan: { $count }
verdict-of-board = tablero { $number }, desde la línea { $line }: { $verdict }
fault-covers-defect = la pieza { $tile } en { $at } cubre la casilla que falta, { $square }
fault-overlaps = la pieza { $tile } en { $at } se solapa con la pieza { $other } en { $square }
fault-leaves-board = la pieza { $tile } en { $at } se sale del tablero en { $square }
fault-straight = la pieza { $tile } es recta, de { $at } a { $end }, y no una L
fault-not-an-l = la pieza { $tile } no es una L: cubre { $at }, { $second } y { $third }
fault-size = la pieza { $tile } en { $at } tiene { $count ->
    [one] 1 casilla
   *[other] { $count } casillas
    }, y no 3
fault-gap = { $count ->
    [1] la casilla { $at } no está cubierta
   *[other] hay { $count } casillas sin cubrir a partir de { $at }
    }
