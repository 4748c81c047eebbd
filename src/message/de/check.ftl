# Reading and judging boards.
# This German translation is model-made, and no native speaker has checked it.

## The verdicts of `check`. `at` is a tile's first square.

verdict-valid = richtig: { $board }
verdict-board = { $size }-Brett, Steine: { $tiles }, { $defects }
verdict-defect = das Feld { $square } fehlt
verdict-defects = fehlende Felder: { $count }
verdict-of-board = Brett { $number }, ab Zeile { $line }: { $verdict }
fault-covers-defect = Stein { $tile } bei { $at } bedeckt das fehlende Feld { $square }
fault-overlaps = Stein { $tile } bei { $at } überlappt Stein { $other } auf { $square }
fault-leaves-board = Stein { $tile } bei { $at } ragt bei { $square } über das Brett hinaus
fault-straight = Stein { $tile } ist gerade, von { $at } bis { $end }, und kein L
fault-not-an-l = Stein { $tile } ist kein L: Er bedeckt { $at }, { $second } und { $third }
fault-size = Stein { $tile } bei { $at } hat { $count ->
    [one] 1 Feld
   *[other] { $count } Felder
    } statt 3
fault-gap = { $count ->
    [1] das Feld { $at } ist nicht bedeckt
   *[other] { $count } Felder ab { $at } sind nicht bedeckt
    }
