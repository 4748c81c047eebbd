# Boards, their squares and their tilings.
# This Chinese translation is model-made, and no native speaker has checked it.

## A board with no tiling. The reason comes from the catalogues of figures.

no-tiling = 这个棋盘无法覆盖：{ $reason }
no-tiling-change = 请更改形状、特殊方格或已给定的骨牌
no-tiling-two-defects = 这个面积需要两个特殊方格：请给出两次 [defect]
no-tiling-one-fewer = 需要少一个特殊方格，或多两个
no-tiling-one-more = 需要多一个特殊方格，或少两个
no-tiling-nearest = 最近的可行特殊方格是 { $to }
no-tiling-move = 把特殊方格从 { $from } 移到 { $to } 就能覆盖
no-tiling-add = 还需要一个特殊方格：请加上 [defect={ $square }]
no-tiling-unsolved = [unsolved]可按原样画出

## Squares, sizes and limits

off-board = { $square } 不在 { $size } 的棋盘上
board-ranges = 行号从 { $first } 到 { $last_row }，列号从 { $first } 到 { $last_col }
count-from-one = 要从 1 数起，请开启[one-based]
empty-board = { $rows }×{ $cols } 的棋盘没有方格
empty-board-hint = 大小至少为 1，例如[size=8]
count-too-wide = 短边不超过 { $most } 才能计数，而这个棋盘的短边是 { $width }
count-too-wide-hint = 另一边可以更长，例如[size={ $most }x30]
too-many-positions = 这个棋盘有 { $count } 个位置，上限是 { $most }
too-many-squares = { $format } 最多容纳 { $most } 个方格，而这里有 { $count } 个
write-a-png = 或者保存为 PNG，它能容纳的多得多
show-a-part = 请选择较小的棋盘；`draw` 也可以只显示一部分，例如 [window=0,0,64x64]
not-a-length = `{ $text }` 不是长度
not-a-length-hint = 请给出像素数，如 32，或加上 px、mm、cm、in、pt 或 texpt，如 8.5cm

## Defects, windows and ranges

defect-off-board = 特殊方格 { $name } 不在 { $size } 棋盘上
defect-not-free = 特殊方格 { $name } 在形状之外或骨牌之下
choose-free-square = 请选一个空方格
too-wide-for-chess = { $size } 棋盘太宽，不能用国际象棋记法
too-wide-for-chess-hint = 它最多 26 列；请用行和列，如 2,3
rectangle-at = { $corner } 处的 { $rows }×{ $cols } 矩形
empty-rectangle = { $name }没有方格
empty-rectangle-hint = 请给出大小，如 16x16
rectangle-off-board = { $name }超出了 { $size } 棋盘
side-too-long = 棋盘每边最多 { $side } 格
side-too-long-hint = 最大为[order={ $order }]
not-a-size = `{ $value }` 不是棋盘大小
not-a-size-hint = 请给出边长（如 8）或行列数（如 5x9）
not-a-square = `{ $value }` 不是方格
not-a-square-hint = 请写 2,3（行和列）、b8、random 或 none
not-a-window = `{ $value }` 不是窗口
not-a-window-hint = 请给出左上方格和大小，如 100,200,16x16
row-off-board = { $size } 棋盘没有第 { $number } 行
column-off-board = { $size } 棋盘没有第 { $number } 列
letters-for-rows = 字母表示列，行用数字
not-a-range = `{ $value }` 不是范围
not-a-range-hint = 请给出两端，如 0-3
chess-range = 方格从 a1 到 { $last_file }{ $rank }
no-free-corner = 需要一个特殊方格，但四角都被盖住了
no-free-corner-hint = 请在[defect]中填一个方格或 none
corner-covered = 左上角被盖住，所以特殊方格是 { $square }；可用[defect]更改
random-defect = 随机的特殊方格是 { $square }（种子 { $seed }）
no-square-for-defect = 没有空方格可作特殊方格
give-untiled-shape = 请用尚未覆盖的形状
fewer-defects = 请减少特殊方格
with-defect-at = 特殊方格在 { $square } 时
several-boards = 一幅图只有一个棋盘，却给了多个文件
several-boards-hint = 请只给一个；[command:check]可检查多个

## Tiles and searches

no-such-tile-name = 没有名为 `{ $name }` 的骨牌
no-such-tile-name-hint = 请给出编号或它在文件中的字母
tile-name-shared = 有 { $count } 块骨牌名为 `{ $name }`
tile-name-shared-hint = 请给出编号，如 { $first } 或 { $second }
what-a-tile-is = 骨牌占 2×2 方块中的三个空方格
tile-has-three = 一块骨牌有三个方格
square-twice = 骨牌中方格 { $word } 出现了两次
word-too-many = `{ $word }` 是多余的；文字写在冒号后
count-memory = 计数需要超过 { $most } GiB 内存
count-memory-hint = 请用更短或更窄的棋盘
too-large-to-store = { $size } 棋盘须存入内存，上限为 { $most } 格
at-most-4096 = 最多用 4096×4096
recursion-goes-further = 只有纯递归能更大，如[order=20] [window=0,0,64x64]
search-gave-up = 搜索已放弃：难解的部分太大
search-gave-up-hint = 仍可能有解；请缩小棋盘或先放几块骨牌
out-of-time = 搜索 { $seconds } 秒仍无结果
out-of-time-hint = 请延长时间，如[timeout={ $longer }]
needs-recursion = { $what }需要递归，而这个覆盖没有层级
needs-recursion-hint = 请用边长 2^k 的完整正方形棋盘，如[size=8]，只有一个特殊方格，没有固定的骨牌，且不用[shuffle]

## Shapes and pictures

several-shapes = 只有一个棋盘，却给了多个形状
several-shapes-hint = 请只给一个；[command:handout]可轮流用多个
shape-trimmed = { $name } 已去掉 { $count } 格，以便覆盖
not-a-shape = `{ $word }` 不是内置形状
not-a-shape-hint = 可选 { $names }；或给出图片，如 cat.png
shape-too-large = 形状每边最多 { $most } 格
shape-too-thin = 这个大小下形状太细，放不下骨牌
shape-too-thin-hint = 请加大[size]的值，或用没有细部的实心形状
picture-blank = 图片中没有深色不透明的部分
picture-blank-hint = 请用浅色或透明背景上的深色形状
not-a-picture = 文件不是 PNG、JPEG 或 WebP 图片
not-a-picture-hint = 请存为其中一种格式
picture-too-large = 图片最多 { $most } 像素，而这张是 { $width }×{ $height }
picture-too-large-hint = 请缩小；每边 1000 像素足够
picture-unreadable = 无法读取图片
picture-unreadable-hint = 请用图片编辑器重新保存
