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

## A board that is not the one that was set

set-size = 棋盘是 { $size }，而题目要求 { $rows }×{ $cols }
set-defect-off = 指定的特殊方格不在棋盘上：{ $reason }
set-shape = 有 { $count } 格在指定形状之外
set-too-many = 标出了 { $count } 个特殊方格，而 { $size } 需要 { $needed } 个
found-no-defect = 棋盘没有特殊方格
found-defect = 特殊方格在 { $square }
found-defects = 特殊方格在 { $squares }
asked-none = 题目没有指定
asked-one = 题目要求 { $square }
asked-several = 题目要求 { $squares }
found-and-asked = { $found }，而{ $asked }
count-more = 另外 { $count } 个
mistake-swapped = 行列颠倒了
mistake-size = 大小差了 1
mistake-order = 可能把阶数当成了边长
mistake-side = 可能把边长当成了阶数
mistake-base-case = 只输出了基础情形
mistake-from-one = 差了 1，像是从 1 开始数
mistake-from-zero = 差了 1，像是从 0 开始数
mistake-by-one = 差了一格
mistake-corner = 它在角上，像是忽略了指定的方格
mistake-from-bottom = 行是从下往上数的
mistake-from-right = 列是从右往左数的
recursion-cannot = 分治法不能覆盖 { $size } 棋盘：需要边长 2^k 和一个特殊方格
not-recursive-tile = { $at } 处的骨牌不是分治法放的
check-lists-faults = [command:check]会列出所有错误，并可用[output=faults.png]画出
no-board-given = 没有给出覆盖
no-board-given-hint = 请给[command:check]一个文件；配方中用 board 或 board-text

## A text that cannot be read as a board

board-example = 请每行写一排，如 `1 1 0 2`、`AAB.` 或 `..#.`
own-numbers = 请给每块骨牌单独编号，特殊方格写 0，用空格分隔
give-set-size = 请在[size]中填题目要求的值
keep-only-board = 请只保留棋盘，每行一排，数字间加空格
two-readings = 文本可能是{ $first }，也可能是{ $second }
reading = 从第 { $line } 行起的{ $form }（{ $size }，{ $verdict }）
reading-no-tiling = 不是覆盖
reading-tiling = 是覆盖
count-boards = { $count } 个棋盘
form-grid = 网格
form-list = 骨牌列表
form-walls = 边线图
the-blank = 空白
no-such-symbol = 文本中没有[free]所指的 `{ $text }`
symbols-include = 其中的符号有 { $symbols }
only-a-shape = 文本没有骨牌，只有由 { $free } 组成的形状
all-cells-empty = 所有单元格都是空的
headings-or-tiles = 边上的三格可能是表头，也可能是骨牌
remove-or-give-size = 请删去，或在[size]中填题目要求的值
stages = 文本像是同一覆盖的几个阶段
keep-last = 请只保留第 { $line } 行起的最后一个
json-no-symbols = JSON 没有可供[free]指定的符号
not-json-board = 文本不是 JSON 棋盘
json-form = [command:draw]加[size=2]和[format=json]可显示格式
json-too-new = JSON 是版本 { $version }，而这里读取版本 { $most }
not-a-token = 第 { $line } 行：`{ $word }` 不是数字或方格符号
other-directions = 列表中方向的编号顺序不同
other-directions-hint = 缺左上、右上、左下、右下分别写 1、2、3、4
list-leaves-squares = 列表留下的几格可能是特殊方格，也可能未覆盖
too-many-symbols = 符号太多，认不出特殊方格
tile-or-uncovered = 标 { $mark } 的方格可能是骨牌，也可能未覆盖
tile-or-uncovered-hint = 请从 1 编号；若 { $mark } 表示未覆盖，请填入[free]
three-zeros = 三个 0 可能是特殊方格，也可能是不成 L 形的骨牌 0
no-words = 文本中没有作标签的词
one-row-or-column = 文本只有一行或一列
one-column = 文本只有一列
no-tiles-in-any-reading = 无论怎样读，方格都不成骨牌
labels-are-kinds = 标签是类型或颜色，分不清相邻的骨牌
side-by-side = 文本中有几个并排的棋盘
one-below-other = 请上下排列
empty-column = 有一个空列，不知是否属于棋盘
empty-column-hint = 请删去或填 0
ruled-edge = 只有边上一排有错，它可能是边框
text-has-several-boards = 文本有多个棋盘，分别从第 { $first } 行和第 { $second } 行起
one-board-a-file = 每个文件只留一个；[command:check]可检查多个
only-an-answer = 文本没有棋盘，只有答案 `{ $answer }`
only-an-answer-hint = [command:draw]加[size]和[defect]可判断是否有解
text-empty = 文本是空的
name-the-defects = 请在[defect]中给出每个指定的特殊方格
too-many-empty-cells = 空单元格超过 { $most } 个
too-many-empty-cells-hint = 请删去空行空列，或在空方格写 .
read-board-too-large = 棋盘超过 { $most } 格
only-signs = 文本没有棋盘，只有几个符号
defects-or-tile = { $square } 附近的空缺可能是特殊方格，也可能是漏放的骨牌
ragged-hint = 请让每行格数相同；形状之外写 -
symbols-run-together = 符号没有分开
one-long-line = 有一行有 { $width } 格，其他行少得多
short-line = 第 { $line } 行有 { $found } 格，其他行有 { $usual } 格
not-text = 文件是工作簿或压缩包，不是文本
save-as-csv = 请把工作表存为 CSV
binary-file = 文件不是文本：第 { $line } 行有控制字符
give-plain-text = 请用 UTF-8 的文本或 CSV

## How a board was read

took-free-and-defects = 已把 { $free } 当作空方格，{ $other } 当作特殊方格；可用[free]更改
took-free = 已把 { $mark } 当作空方格；可用[free]更改
took-empty-cells = 已把空单元格当作空方格；可用[free]更改
took-tile = 已把 { $mark } 当作骨牌
took-tile-and-defect = 已把 { $mark } 当作骨牌，多出的一格当作特殊方格
took-defect = 已把 { $token } 当作特殊方格
took-defects = 已把 { $mark } 当作 { $count } 个特殊方格；若是空方格，请填入[free]
skipped-frame = 已跳过边上的 { $sign }
skipped-headings = 已跳过行列的表头
took-lines = 只把第 { $first } 到 { $last } 行当作棋盘
skipped-empty-board = 已跳过前面的空棋盘
took-list = 已把每行当作一块骨牌，行列从 { $first } 起
took-shape = { $complaint }，所以这是形状而非矩形
took-blank = { $complaint }，所以把其中的空白当作特殊方格

## Grading

set-defect-random = 指定的特殊方格不能是随机的
set-defect-random-hint = 请给出方格，或去掉[defect]
set-board-impossible = 有 { $defects } 个特殊方格的 { $size } 棋盘无法覆盖
set-board-impossible-hint = 请在[size]和[defect]中填全题目的值
recursion-needs = 分治法需要边长 2^k 和一个特殊方格
more-faults = { $first }；另有 { $more } 处错误
board-from-line = 从第 { $line } 行起的棋盘
tiling-has-faults = 覆盖有 { $faults } 处错误
boards-have-faults = { $boards } 个棋盘中有 { $wrong } 个出错，共 { $faults } 处
picture-marks-faults = 图中已标出
fault-a-line = 每处各占一行
draw-faults = [output=faults.png]可显示位置
tally = { $files } 个文件：{ $valid } 个正确，{ $wrong } 个错误，{ $unread } 个未能读取
check-unread-alone = 单独检查未能读取的文件可看到原因
check-wrong-alone = 单独检查错误的文件可看到全部错误
picture-shows-board = 图中是第 { $number } 个棋盘
picture-of-not-drawn = 未画出 { $file } 的图
picture-not-drawn = 未画出图
too-many-submissions = 一次最多检查 { $most } 个文件
smaller-folder = 请减少文件
