# Reading and judging boards.
# This Russian translation is model-made, and no native speaker has checked it.

## The verdicts of `check`. `at` is a tile's first square.

verdict-valid = верно: { $board }
verdict-board = доска { $size }, уголков: { $tiles }, { $defects }
verdict-defect = вырезана клетка { $square }
verdict-defects = вырезано клеток: { $count }
verdict-of-board = доска { $number }, со строки { $line }: { $verdict }
fault-covers-defect = уголок { $tile } в { $at } закрывает вырезанную клетку { $square }
fault-overlaps = уголок { $tile } в { $at } перекрывает уголок { $other } в клетке { $square }
fault-leaves-board = уголок { $tile } в { $at } выходит за доску в клетке { $square }
fault-straight = фигура { $tile } прямая, от { $at } до { $end }, а не уголок
fault-not-an-l = фигура { $tile } — не уголок: она закрывает { $at }, { $second } и { $third }
fault-size = у фигуры { $tile } в { $at } число клеток — { $count }, а не 3
fault-gap = { $count ->
    [1] клетка { $at } не покрыта
   *[other] не покрыты клетки начиная с { $at }, всего { $count }
    }
