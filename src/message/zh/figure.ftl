# Figures: their sizes, marks and colours.
# This Chinese translation is model-made, and no native speaker has checked it.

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

## Colours

four-colours-work = [colouring=four]总是可行
tiles-share-edge = 共边
tiles-touch = 相接
too-few-colours = { $count } 种颜色无法区分所有{ $touch }的骨牌；问题在 { $near } 附近
too-few-colours-hint = { $use_four }；或换一种覆盖，如[shuffle] [seed=1]
palette-length = 调色板需要 4 种颜色，现有 { $count } 种
palette-length-hint = 请给出四种，如[palette=orange,powderblue,ivory,4C84C4]
palette-of-three = [colouring=three]只需三种
no-such-palette = 没有名为 `{ $text }` 的调色板
the-names-are = 可选 { $names }
or-four-colours = 或给出四种颜色，如 orange,powderblue,ivory,4C84C4
not-a-colour = `{ $text }` 不是颜色
not-a-css-colour = `{ $word }` 不是 CSS 颜色或 #hex
not-a-colour-hint = 请给出 CSS 名称（如 teal）或 3 或 6 位十六进制数（如 4C84C4）
vision-usual = 在任何人看来
vision-protanopia = 在红色盲者看来
vision-deuteranopia = 在绿色盲者看来
vision-tritanopia = 在蓝色盲者看来
vision-grey = 在灰度打印时
colours-alike = { $a } 和 { $b } { $vision }很相似
colours-alike-hint = { $confusion }；请把其中一个调浅或调深，或在[palette]中选现成的一项，并让缺口保持默认颜色
ink-like-background = [ink-colour]与背景太接近，文字会看不见
accent-like-squares = [accent-colour]与空方格太接近，会看不见
part-has-own-theme = 只有整体能设深浅主题，部分不能
too-many-tile-colours = 骨牌最多有 { $most } 种自定颜色
share-a-colour = 请让几块同色

## Marks

too-many-gaps = 每个方向最多 { $most } 处省略，现有 { $count } 处
too-many-gaps-hint = 请合并几处
gaps-hide-all = 整个棋盘都被省略了
gaps-hide-all-hint = 请至少保留一行一列
too-many-tile-names = 一幅图最多显示 { $most } 个骨牌名称
too-many-marks = 棋盘最多 { $most } 个标记，现有 { $count } 个
too-many-marks-hint = 请减少；一个区域或块可盖住多格
ghost-not-an-l = 这三格不成 L 形
mark-needs-two = 标记需要两个不同的方格
unsolved-has-given = 未解的棋盘只有给定的骨牌
show-tile-numbers = [labels=number]会显示全部 { $all } 个编号
no-such-tile = 没有骨牌 { $number }
range-too-long = 范围最多含 { $most } 块骨牌
range-too-long-hint = 请缩短范围；[step]只显示前几块
gap-not-allowed = 这幅图涉及每一行列，不能省略
gap-not-allowed-hint = 请去掉省略，或用[command:draw]
not-a-pen-word = `{ $word }` 不是 dashed、shaded、thin、above、below、left、right 或颜色
text-after-colon = 文字写在冒号后
write-as-in = 写法如 { $example }
brace-text-side = 括号的文字在尖端，请去掉 `{ $word }`
text-on-one-side = 文字只能在一侧
gap-has-no-text = 省略处没有文字；请写在括号上
label-needs-text = 标签需要文字，写在冒号后
region-too-complex = 一个区域最多由 { $most } 个矩形组成
gap-needs-axis = 范围前需要 `rows` 或 `cols`
not-a-mark = `{ $other }` 不是标记类型
mark-lacks = 标记缺少{ $wanted }
mark-needs = 标记需要{ $wanted }
should-be = `{ $word }` 应为{ $wanted }
wanted-square = 方格，如 2,3（无空格）或 b8
wanted-rectangle = 左上方格和大小（无空格）
wanted-tile = 骨牌的编号或名称
wanted-range = 行或列的范围
wanted-side = top、bottom、left 或 right

## What a figure does not show

hidden-highlight = [highlight]指定的骨牌 { $n } 没有显示
ghost-on-taken = { $mark }落在特殊方格或给定骨牌上
defect-under-block = 特殊方格 { $square } 被块遮住了
recursion-under-block = 有骨牌伸到块下；[shuffle]会尽量避免
tiles-under-block = 有骨牌伸到块下，因为没找到别的覆盖
defect-in-gap = 特殊方格 { $square } 在省略处，没有显示
defects-in-gaps = 特殊方格 { $square } 及另外 { $more } 个在省略处
tile-text-hidden = [tile]的文字不在可见范围内
mark-hidden = { $mark }不在可见范围内

## Lengths

lines-fill-squares = [outline]和[gap]几乎占满了 { $side } px 的方格
lines-fill-squares-hint = 请合计不超过 { $most } px，或放大图形
too-small-for-hatch = { $side } px 的方格太小，不能用[hatch]
too-small-for-hatch-hint = 请至少用[cell={ $least }]，或用[window]显示局部
margin-fills-figure = 边距没有给棋盘留下空间
margin-fills-figure-hint = 请减小[margin]，或加大[width]或[height]
side-too-short = 按[cell]的这个值，{ $side }须为 { $needed } px，而不是 { $given }
side-too-short-hint = 请去掉[cell]，或至少用{ $larger }
text-crowds-boards = 文字给棋盘留的空间太少
box-text-shrunk = 框内文字为 { $size }，因为 { $given } 放不下；可放大图形或减少输入
leave-out = 请去掉{ $option }
dpi-out-of-range = 分辨率超出范围
dpi-out-of-range-hint = 请给出 1 到 100000，如[dpi=300]
under-a-pixel = { $given }不足一个像素
give-at-least = 请至少给出 { $least }
text-tiny-on-paper = { $text } 的文字在纸上只有 { $points } pt；请加单位，如 9pt
side-tiny-on-paper = { $side } 在纸上只有 { $millimetres } mm；请加单位，如 8cm
