# Errors, hints and warnings in Chinese. This translation is model-made, and no native speaker has
# checked it. en.ftl says what must stay as it is.

## A run

cancelled = 运行已取消
cannot-use = 无法使用 { $file }
or-else = 或者：{ $advice }
both = { $first }和{ $second }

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

## A figure that does not fit

too-few-pixels = 图片的像素比棋盘的方格还少
too-few-pixels-hint = 至少需要{ $sides }
text-fills-page = 文字没有给棋盘留下空间
text-fills-page-hint = 请加大[width]或[height]，或减少文字
text-shrunk = 文字大小为 { $size }，因为通常的 { $default } 放不下；图再大一些就放得下
text-too-large = { $size } 的文字给棋盘留下的空间太少
fits-with-text-size = [text-size={ $size }]可以放下
fits-with-sides = 设为{ $sides }就能放下
fewer-words = 或者减少文字
fewer-words-or-frames = 或者减少文字，或选择[layout=frames]
text-too-small = 文字只有 { $height } 高，小得看不清
make-larger = 请把图放大，例如{ $sizes }
show-less = 或者少显示一些：用较小的棋盘，多个部分时选择[layout=frames]，或去掉[axes]、[labels]或[captions]

## Mathematics and fonts

in-formula = 在 ${ $source }$ 中
unclosed-dollar = `{ $source }` 中有一个 `$` 没有闭合
unclosed-dollar-hint = 请把它闭合，或用 \$ 表示美元符号
unmatched-braces = 花括号不配对
unmatched-braces-hint = 每个 {"{"} 都要用 {"}"} 闭合；要显示花括号，请写 \{"{"} 和 \{"}"}
unknown-math-command = triomino 无法排版命令 `\{ $name }`
nearest-math-command = 是不是想写 \{ $name }？
known-math-commands = 可用的有希腊字母、常用运算符和箭头、\frac、\sqrt 和 \text
missing-glyph = 没有字体包含 `{ $character }`（U+{ $code }）
missing-glyph-hint = 请安装包含它的字体，用 [font=FILE] 指定一个，或删去这个字符
browser-fonts = 部分字符使用了此浏览器的字体，在其他设备上生成时外观可能不同

## The page to play with

page-too-large = { $size } 的棋盘太大，无法做成游戏页面
page-largest-task = 供求解的棋盘最大为 { $any }
page-largest-given = 带有给定骨牌的棋盘最大为 { $any }
page-largest = 页面支持边长为 2^k（最大 { $side }）且只有一个特殊方格的棋盘，或不超过 { $any } 的任意棋盘
page-corners = [colouring=corners]需要搜索，页面无法在每一步都这样做
page-corners-hint = 请使用[colouring=four]
page-tile-look = [tile]的颜色和文字不起作用：页面把给定的骨牌显示为带点的灰色
page-own-colours = 玩家的骨牌使用调色板的四种颜色

## Options that change nothing. Each of the reasons follows the colon of `idle`.

idle = { $option }不起作用：{ $why }
idle-no-text = 这幅图没有文字
idle-no-tiles = 没有显示任何骨牌
idle-hatch = [hatch]用图案代替了颜色
idle-print-theme = 黑白主题没有颜色；请用灰色，或选择[theme=light]
idle-not-random = 没有[shuffle]或 [defect=random] 就没有随机的内容

## Class lists

wrong-encoding = 第 { $line } 行不是 { $encoding }：文件是用别的编码保存的
wrong-encoding-hint = 请重新保存，并选择 UTF-8 编码
list-other-encoding = 如果以下内容正确，也可选择[encoding={ $label }]：{ $sample }
list-row-cells = 第 { $number } 行有 { $cells }
list-no-column = 名单中没有 `{ $column }` 这一列
list-no-column-hint = 请为{ $option }给出列标题或列号
list-several-fields = 第 { $number } 行有多个字段，却没有表头说明哪个是姓名
list-no-name-column = 没有哪一列既有姓名类的标题又含有姓名
list-choose-columns = 请选择[name-column]；姓和名可以分在两列
list-row = 第 { $number } 行（`{ $text }`）
list-private = { $row }除姓名外还有别的内容，不应印出来
list-private-hint = 请删去姓名后面的内容，或把它移到另一列再选择[name-column]

## A row that may be no pupil. Each of the doubts is the `why` of `list-doubt`.

list-doubt = { $row }{ $why }
doubt-no-name = 没有姓名
doubt-lost-letters = 有些字符在保存文件时丢失了
doubt-no-letters = 没有文字
doubt-heading = 像是标题
doubt-remark = 似乎不只有姓名
doubt-apart = 与其他行是分开的
list-leave-out = 请更正名单，或用[list-rows={ $rows }]略去{ $others ->
    [0] 这一行
   *[other] 这一行和另外 { $others } 个有疑问的行
    }
list-print-all = 要原样印出每一行，请给出[list-rows={ $rows }]
list-other-columns = 如果姓名在别的列，请在[name-column]中选择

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
