# Steps, explanations and lectures.
# This Chinese translation is model-made, and no native speaker has checked it.

## Steps, sheets and traces

too-many-parts = 共有 { $count } 个部分，上限为 { $most }
larger-steps = 请减少输入或加大步长，如[by=level]
caption-count = [captions]有 { $count } 条，而图有 { $parts } 个部分
caption-count-hint = 请每部分一条，用 | 分隔，或整体一条
sheet-too-large = 一张总览最多 { $most } 格，即 64×64 的全部覆盖
sheet-too-large-hint = 请选较小的棋盘、[map]或[command:batch]
no-position-works = 特殊方格放在哪里都无法覆盖
no-position-works-hint = 面积须是 3 的倍数加 1
sheet-pages = 为看清方格，总览占 { $pages } 页
smaller-or-batch = 请缩小棋盘，或用[command:batch]逐个保存
sheet-tile-text = 总览或巡游不能显示骨牌文字
sheet-tile-text-hint = 请去掉文字，或用[command:batch]
no-such-step = 没有第 { $step } 步
step-range = 步骤从 0 到 { $last }
trace-too-long = 跟踪最多 { $most } 帧
trace-too-long-hint = 请减少输入或去掉[trace]
trace-board-too-small = 跟踪至少需要 2×2 棋盘
try = 请试试{ $setting }
trace-by-level = 跟踪按调用进行，每次一块
trace-by-level-hint = 请去掉[by=level]或[trace]
no-given-tiles = [unsolved]只放给定的骨牌，但一块也没有
no-given-tiles-hint = 请按[tile=1,2 2,1 2,2]给出，或在[board]中给出文件
dead-end-hidden = 死路被省略处或块遮住了
no-dead-end = 每个空方格仍可覆盖，所以不显示死路
talk-in-panels = 有一部分逐帧显示，整体不能用分格
talk-in-panels-hint = 请去掉[layout=panels]，或该部分的[layout]
columns-reduced = [columns={ $columns }]按 { $count } 处理：没有更多部分
or-frames = 或用[layout=frames]和 PDF，每格一页
depth-reduced = [depth={ $depth }]按 { $levels } 处理：棋盘没有更多层

## Explanations

induction-too-small = 归纳步骤至少需要 4×4 棋盘
induction-too-small-hint = 2×2 见基础情形
figure-board-too-large = 这幅图最大 { $most }×{ $most }（[order={ $order }]），而棋盘是 { $whole }×{ $whole }
clearest-when-small = 小棋盘最清楚，如[size=8]
blocks-need-rectangle = 只有无骨牌、至多一个特殊方格的矩形能分块
blocks-need-rectangle-hint = 请试试[size=11] [defect=2,3]；其他棋盘用[command:draw]
tree-levels = 树可显示 1 到 { $most } 层，棋盘至少 2×2
tree-levels-hint = 请试试[size=8] [depth=3]
no-such-call = 没有调用放骨牌 { $step }
tile-range = 骨牌从 1 到 { $last }
give-depth = 请用[depth={ $level }]
smaller-board-as-in = 请选较小的棋盘，如[size=16]
call-too-deep = 骨牌 { $step } 在第 { $level } 层，而树只显示 { $levels } 层
rep-tile-too-deep = 深度最多为 { $most }
nothing-to-refute = 这个棋盘可以覆盖，无需反证
nothing-to-refute-hint = [command:draw]可显示它。缺口在 1,2 的 5×5 棋盘则无解

## Lectures. `what` is one of the nouns that follow.

lecture-too-large = 图中最多 { $most } 个{ $what }，而这里有 { $count } 个
lecture-text-too-long = 文本最多 { $most } 个{ $what }，而这里有 { $count } 个
lecture-trace-too-long = 跟踪最多 { $most } 个{ $what }，而这里有 { $count } 个
noun-discs = 圆盘
noun-panels = 分格
noun-letters = 字母
noun-arrangements = 排列
noun-values = 数值
noun-queens = 皇后
noun-discs-in-panels = 圆盘（逐帧时 { $most } 个）
noun-queens-in-panels = 皇后（逐帧时 { $most } 个）
noun-letters-drawn = 字母（4 个不同的）
noun-arrangements-drawn = 排列（4 个不同字母）
smaller-or-text = 请减少输入，或存为文本，如[output=answer.txt]
smaller-input = 请减少输入
illegal-move = 第 { $number } 步不合规则，演示到此结束
not-a-move = `{ $text }` 不是一步移动
not-a-move-hint = 每步写 A、B、C 中的两根柱子，如 AC,AB,CB
overview-needs-discs = 概览至少需要 2 个圆盘
not-numbers = `{ $text }` 不是数字列表
not-numbers-hint = 请给出至多 15 位的数，如 5,-2,9,1
lecture-format = 这幅图没有 { $format } 格式
lecture-format-hint = 请存为 txt 或图片
no-letters = 需要待排列的字母，且不含空格
queens-need-square = 皇后问题需要正方形棋盘
give-one-side = 请只给边长，如[size={ $rows }]
queens-attack = 这个摆法有 { $count } 处攻击
queens-impossible = 无法放置 { $size } 个皇后：{ $why }
queens-two = 任一格的皇后都攻击其余三格
queens-three = 中间行的皇后在中心攻击全盘，在边上只留下同列的两格
queens-impossible-hint = 其他大小都有解；请试试[size=4]
too-many-queens = 搜索最多放 { $most } 个皇后，而这里有 { $size } 个
board-needs-square = 棋盘至少要有一格
placement-misfit = 这个摆法放不进 { $size }×{ $size } 棋盘
placement-misfit-hint = 请从 0 起给出每行皇后的列，如 1,3,0,2；[size]可加大棋盘

## The figure that needs the recursion, which English calls by its command

this-figure = 这幅图
