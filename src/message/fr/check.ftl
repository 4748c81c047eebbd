# Reading and judging boards.
# This French translation is model-made, and no native speaker has checked it.

## The verdicts of `check`. `at` is a tile's first square.

verdict-valid = correct : { $board }
verdict-board = plateau de { $size }, pièces : { $tiles }, { $defects }
verdict-defect = il manque la case { $square }
verdict-defects = cases manquantes : { $count }
verdict-of-board = plateau { $number }, à partir de la ligne { $line } : { $verdict }
fault-covers-defect = la pièce { $tile } en { $at } couvre la case manquante { $square }
fault-overlaps = la pièce { $tile } en { $at } chevauche la pièce { $other } en { $square }
fault-leaves-board = la pièce { $tile } en { $at } sort du plateau en { $square }
fault-straight = la pièce { $tile } est droite, de { $at } à { $end }, et non en L
fault-not-an-l = la pièce { $tile } n’est pas un L : elle couvre { $at }, { $second } et { $third }
fault-size = la pièce { $tile } en { $at } a { $count ->
    [one] 1 case
   *[other] { $count } cases
    }, et non 3
fault-gap = { $count ->
    [1] la case { $at } n’est pas couverte
   *[other] { $count } cases, à partir de { $at }, ne sont pas couvertes
    }
