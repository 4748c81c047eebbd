# Reading and judging boards.
# This Chinese translation is model-made, and no native speaker has checked it.

## The verdicts of `check`. `at` is a tile's first square.

verdict-valid = 正确：{ $board }
verdict-board = { $size } 的棋盘，{ $tiles } 块骨牌，{ $defects }
verdict-defect = 特殊方格在 { $square }
verdict-defects = { $count } 个特殊方格
verdict-of-board = 第 { $number } 个棋盘，从第 { $line } 行起：{ $verdict }
fault-covers-defect = 位于 { $at } 的骨牌 { $tile } 盖住了特殊方格 { $square }
fault-overlaps = 位于 { $at } 的骨牌 { $tile } 在 { $square } 与骨牌 { $other } 重叠
fault-leaves-board = 位于 { $at } 的骨牌 { $tile } 在 { $square } 超出了棋盘
fault-straight = 骨牌 { $tile } 从 { $at } 到 { $end } 是直的，不是 L 形
fault-not-an-l = 骨牌 { $tile } 不是 L 形：它盖住了 { $at }、{ $second } 和 { $third }
fault-size = 位于 { $at } 的骨牌 { $tile } 有 { $count } 个方格，而不是 3 个
fault-gap = { $count ->
    [1] 方格 { $at } 没有被盖住
   *[other] 从 { $at } 起有 { $count } 个方格没有被盖住
    }
