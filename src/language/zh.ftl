# A model-made translation of en.ftl, which says how to correct it.

language = zh
digit-separator = comma
list-separator = ；

## A board, in alt text

board = { $kind ->
        [shape] { $rows } 行 { $cols } 列范围内的图形，{ $tiles }。
       *[board] { $rows } 行 { $cols } 列的棋盘，{ $tiles }。
    }
tiles-all = 铺有 { $count } 块 L 形骨牌
tiles-none = 上面没有骨牌
tiles-given = 已放 { $count } 块 L 形骨牌，还有 { $free } 个空格
tiles-some = 已放 { $count } 块 L 形骨牌中的一部分
square = 第 { $row } 行第 { $col } 列
missing-one = 特殊方格位于{ $square }。
missing-few = 特殊方格位于{ $squares }。
missing-many = 共有 { $count } 个特殊方格。
window = 只显示从{ $square }起的 { $rows } 行 { $cols } 列。
gaps = 此图为示意图，省略了{ $lines }。
gap-rows = 第 { $first } 至 { $last } 行
gap-columns = 第 { $first } 至 { $last } 列
gap-row = 第 { $first } 行
gap-column = 第 { $first } 列
faults = 图中标出了 { $count } 处错误。
marks = 标记：{ $marks }。
marks-more = 另有 { $count } 个
mark-label = { $square }处的标签
mark-dot = { $square }处的圆点
mark-cross = { $square }处的叉号
mark-ghost = { $squares }处可能的骨牌
mark-region = 从{ $square }起 { $size } 区域的边框
mark-union = { $rectangles }的同一个边框
mark-rectangle = 从{ $square }起 { $size } 区域
mark-block = 从{ $square }起 { $size } 区域的色块
mark-arrow = 从{ $square }指向{ $target }的箭头
mark-line = 从{ $square }到{ $target }的线
mark-columns = 第 { $first } 至 { $last } 列的大括号
mark-rows = 第 { $first } 至 { $last } 行的大括号
mark-text = { $mark }，写着“{ $text }”
frame = 这是第 { $number } 帧。
frame-captioned = 这是第 { $number } 帧：{ $caption }。

## A handout's pictures, stated for a screen reader

stated-origin = 左上角是{ $square }。
stated-run = 第 { $row } 行第 { $first } 列到第 { $last } 列
stated-shape = 这个图形有这些方格：{ $squares }。
stated-notation = 每块骨牌用它转角处的方格和两边的方向表示。
stated-given = 已经放好的骨牌：{ $tiles }。
stated-laid = 放上的骨牌：{ $tiles }。
stated-numbered = { $number } 号在{ $tile }
stated-up-left = { $square }，向上和向左
stated-up-right = { $square }，向上和向右
stated-down-left = { $square }，向下和向左
stated-down-right = { $square }，向下和向右
stated-dots = 圆点：{ $squares }。
stated-ticks = 打勾的方格：{ $squares }。
stated-outline = 框出的部分：{ $squares }。
stated-stranded = “!”位于{ $squares }。
stated-quarters = 粗线把棋盘四等分。
stated-tile = 三个方格组成的 L 形：缺一个角的 2×2 方块。
stated-pieces = 要剪下的 L 形骨牌，每块三个方格，共 { $count } 块。
stated-tree = 调用树，每个框是一次调用。8×8 的调用进行四次 4×4 的调用，其中每次再进行四次 2×2 的调用。
stated-calls = 各次调用依次为：{ $calls }。
stated-call = { $size }，被占的方格 { $square }，骨牌 { $number }

## Steps

steps-by-tile = 骨牌逐块放置。
steps-by-level = 骨牌逐层放置。
step-start = 开始
step-tile = 第 { $number } 块
step-level = 第 { $number } 层
step-stuck = 走不通
step-stuck-reason = 这样走不通：{ $reason }。

## The proof

pieces = L 形骨牌的四种方向：各是缺了一角的 2×2 方块。
base-cases = 四个各缺一格的 2×2 棋盘，每个只需一块 L 形骨牌即可覆盖。
top-left = 左上
top-right = 右上
bottom-left = 左下
bottom-right = 右下
induction = 缺一格的 { $side }×{ $side } 棋盘上的归纳步骤。在中心放一块骨牌，从其余三个子棋盘中各占一格，于是每个子棋盘都缺一格。
induction-whole = 棋盘缺一格
induction-centre = 在中心放一块骨牌
induction-quarters = 每个子棋盘都缺一格
rep-tile = 一个 L 由四个小 L 组成，每个小 L 又由四个更小的组成。
rep-tile-count = { $count } 块
tree = 覆盖 { $size } 棋盘的递归调用树。每个棋盘放一块骨牌，并分出四个子棋盘。
tree-step = 放下第 { $number } 块的调用及通向它的路径带有标记。
recurrence-level = { $count } 个 { $size } 棋盘
recurrence-more = 依此类推
recurrence-sum = 每个棋盘放一块骨牌：{ $sum }。
recurrence-total = 当 { $order } 时，总数为 { $total }。
blocks = { $size } 棋盘被分成一个 { $core } 的核心和由 2×3 砖块组成的矩形：{ $blocks }。每个砖块用两块骨牌，核心则直接覆盖。
blocks-cut = { $core } 的核心与 2×3 砖块
blocks-tiled = 每个砖块用两块骨牌
bricks = { $size } 棋盘由 2×3 砖块组成，每个砖块用两块骨牌。
bricks-cut = 全部由 2×3 砖块组成
core = { $size } 棋盘无法切下宽为 6 的长条，因此直接覆盖。
core-cut = 无法切下宽为 6 的长条
core-tiled = 直接覆盖

## Why a board has no tiling

no-tiling = 无法覆盖：{ $reason }。
reason-area = 每块骨牌盖住 3 格，而要覆盖的格数 { $area } 不是 3 的倍数
reason-unreachable = 没有骨牌能盖到方格 { $square }
reason-room = 方格 { $square } 所在的区域与其余部分隔开，而它的格数 { $count } 不是 3 的倍数
reason-neck = 方格 { $square } 所在的区域有 { $count } 格，唯一的出口是方格 { $door }；无论是否算上出口，格数都不是 3 的倍数
reason-doors = 门上的骨牌会占去某一侧的 2 个方格，而无论怎样选择，都不能使{ $count ->
        [1] { $square } 所在房间
       *[other] { $square } 所在房间等 { $count } 个房间各自
    }剩下的方格数是 3 的倍数
reason-passages = 无论怎样覆盖门和通道，都不能使{ $count ->
        [1] { $square } 所在房间
       *[other] { $square } 所在房间等 { $count } 个房间各自
    }剩下的方格数是 3 的倍数
reason-marked = 从方格 { $square } 起，每隔一行、每隔一列做一个标记；一块骨牌最多盖住一个标记，而标记有 { $marks } 个，骨牌只有 { $tiles } 块
reason-search = 对整个棋盘的完全搜索没有找到覆盖方法
reason-local = 完全搜索表明，即使允许骨牌伸出，也无法覆盖{ $rows }、{ $cols }
reason-cases = 方格 { $square }（圆点）有 { $count } 种盖法，每一种推下去都会留下一个盖不到的方格（!）
rows = { $count ->
        [1] 第 { $first } 行
       *[other] 第 { $first } 至 { $last } 行
    }
columns = { $count ->
        [1] 第 { $first } 列
       *[other] 第 { $first } 至 { $last } 列
    }

## Every position of the defect

sheet = { $kind ->
        [shape] 特殊方格在图形中每个位置时的覆盖，按该位置排列。
       *[board] 特殊方格在 { $size } 棋盘上每个位置时的覆盖，按该位置排列。
    }
sheet-part = 特殊方格从 { $first } 到 { $last }
sheet-blanks = 空白的棋盘无法覆盖。
tour = { $kind ->
        [shape] 特殊方格走遍整个图形，覆盖随之改变。
       *[board] 特殊方格走遍 { $size } 棋盘，覆盖随之改变。
    }
map = { $kind ->
        [shape] 图形的分布图：{ $count } 个空格中有 { $good } 个可以作为特殊方格。
       *[board] { $size } 棋盘的分布图：{ $count } 个空格中有 { $good } 个可以作为特殊方格。
    }
gallery = { $kind ->
        [shape] 此图形中特殊方格的所有位置
       *[board] { $size } 棋盘上特殊方格的所有位置
    }
gallery-symmetry = { $heading }（对称的只算一个）
gallery-help = 位置图。请指向一个方格，或使用方向键。
gallery-previous = 上一个位置
gallery-next = 下一个位置

## Lectures

merge-sort = { $count } 个数的归并排序：不断对半拆分到单个数，再按顺序合并。
merge-sort-list = 原序列
merge-sort-split = 拆分
merge-sort-merge = 合并
hanoi = 有 { $count } 个圆盘的汉诺塔，圆盘起初在 A 柱上。
hanoi-rest = 把其余 { $count } 个移到 { $peg }
hanoi-largest = 把最大的移到 { $peg }
hanoi-illegal = { $way } 不合规则：{ $reason }
hanoi-empty = { $peg } 上没有圆盘
hanoi-smaller = { $peg } 上有更小的圆盘
permutations = 生成 { $letters } 的 { $count } 种排列的选择树，已固定的字母带有标记。
queens = { $size } 棋盘上的皇后，各行依次位于第 { $columns } 列。
queens-all = 放置 { $queens } 个皇后且互不攻击的全部 { $count } 种方法。
queens-search = 用回溯法放置 { $queens } 个皇后，受攻击的方格带有标记。
queens-placed = { $count } 个皇后
queens-solved = 完成
queens-stuck = 无路可走
trace = 分 { $count } 步跟踪递归，并显示伪代码和调用栈。
trace-stack = 调用栈
trace-called = 调用{ $call }。
trace-returns = { $call }返回：{ $result }。
trace-result = { $call } → { $result }
trace-done = 完成
trace-place = 当前代码为“{ $line }”，栈的深度为 { $depth }。
trace-tile-code =
    覆盖(棋盘, 缺口)：
      如果棋盘是 2×2：
        放一块骨牌；返回
      在中心放一块骨牌
      对每个子棋盘：
        覆盖(子棋盘, 它的缺口)
      返回
trace-tile-call = 覆盖({ $size }, 缺口 { $square })
trace-tile-laid = 放下第 { $number } 块。
trace-sort-code =
    排序(序列)：
      如果序列只有一个数：
        返回序列
      左 = 排序(前一半)
      右 = 排序(后一半)
      返回 合并(左, 右)
trace-sort-call = 排序({ $values })
trace-hanoi-code =
    汉诺塔(n, 起点, 终点, 中转)：
      如果 n = 1：
        移动圆盘 1；返回
      汉诺塔(n − 1, 起点, 中转, 终点)
      移动圆盘 n
      汉诺塔(n − 1, 中转, 终点, 起点)
      返回
trace-hanoi-call = 汉诺塔({ $count }, { $from }, { $to }, { $via })
trace-hanoi-moved = 圆盘 { $disc } 从 { $from } 移到 { $to }。
trace-permute-code =
    排列(已定, 其余)：
      如果其余只有一个字母：
        输出 已定 + 其余；返回
      对其余中每个不同的 x：
        排列(已定 + x, 其余 − x)
      返回
trace-permute-call = 排列(“{ $fixed }”, “{ $rest }”)
trace-permute-printed = 输出 { $word }。
trace-queens-code =
    求解(行)：
      如果没有剩余的行：返回 真
      对该行每个安全的方格：
        在那里放一个皇后
        如果 求解(行 + 1)：返回 真
        拿走这个皇后
      返回 假
trace-queens-call = 求解({ $row })
trace-queens-true = 真
trace-queens-false = 假
trace-queens-put = 在第 { $row } 行第 { $col } 列放一个皇后。
trace-queens-taken = 拿走第 { $row } 行第 { $col } 列的皇后。

## Handouts

handout = 用 L 形骨牌覆盖棋盘的练习题。
lesson = 棋盘覆盖
laser = 棋盘和 L 形骨牌，单位为毫米。红线切割，蓝线刻痕。
field-name = 姓名
field-date = 日期
number = { $number } 号
seed = 种子 { $seed }
code = 校验码 { $code }
alphabet = a b c d e f g h i j k l m n o p q r s t u v w x y z
example-tile = L 形骨牌：
example = 示例：
ruler = 检查打印比例：这把尺子应长 10 厘米。
centimetres = { $length } 厘米
title-board = 覆盖这个棋盘
title-boards = 覆盖这些棋盘
title-unsolved = 这个棋盘能覆盖吗？
title-unique = 只有一种盖法
title-which = 可以缺哪一格？
title-ladder = 从小棋盘到大棋盘
title-possible = 哪些棋盘能覆盖？
title-trace = 跟踪递归过程
task-cutout = 剪下 L 形骨牌，把它们放到棋盘上，盖住所有空格，且互不重叠。骨牌可以旋转。
task-cutout-first = 剪下 L 形骨牌，把它们放到棋盘上，盖住所有空格，且互不重叠。骨牌可以旋转。骨牌不一定全部用上，请留着给下一个棋盘用。
task-cutout-again = 用你剪好的骨牌，不一定全部用上。把它们放到棋盘上，盖住所有空格，且互不重叠。骨牌可以旋转。
task-pencil = 沿着格线画线，把空格分成一个个由三格组成的 L 形。L 形可以朝任何方向。
task-which = 留出一格，其余方格都要用三格的 L 形盖住。先在小棋盘上试一试，再在大棋盘上给每个可以留出的方格打勾。如果有的不行，为什么？
task-ladder = 一个 L 形盖住三格，可以朝任何方向。画出 L 形，盖住这些棋盘。
task-possible = 这些棋盘中，有的能用三格的 L 形盖住，有的不能。请画出盖法，或写出不可能的理由。
task-trace = 下面的过程用三格的 L 形骨牌覆盖棋盘。请手工执行它。
task-given = 带阴影的已经放好了。
task-crossed = 打叉的方格不用盖。
task-forced = 答案只有一个，完全不需要猜。
task-trial = 答案只有一个。有时需要先试放一块。
task-unsolved = 如果做不到，请说明理由。
yes = 能
no = 不能，因为
ladder-1 = 每个小棋盘用一个 L 形盖住。
ladder-2 = 粗线把 4×4 棋盘分成四个小棋盘。先盖住有叉的那个。把一个 L 形放在哪里，能从其余三个中各占一格？完成棋盘 { $a }，再完成 { $b }。
ladder-3 = 棋盘 { $c } 由四个 4×4 棋盘组成。放一个 L 形，使每个都恰好被占一格，然后把它完成。
ladder-4 = 放一个 L 形，就使每个子棋盘都被占了一格。你把它放在哪里，朝哪个方向？如果是 16×16 的棋盘，可以怎样开始？
trace-procedure =
    每次调用得到的棋盘恰有一格被占：或者打了叉，或者已有骨牌。
    先在中心放一块骨牌，盖在没有被占方格的三个子棋盘上。
    然后，如果棋盘大于 2×2，就依次对左上、右上、左下、右下四个子棋盘递归调用。
trace-1 = 在棋盘 { $a } 上画出骨牌，并按放置的顺序从 1 开始编号。
trace-2 = 树 { $b } 中每个框是一次调用。在棋盘大小之后，写出调用开始时被占的方格，再写出它放置的骨牌的编号。
trace-naming = 方格先写行，再写列。
trace-3 = 设 { $count } 是边长为 { $side } 的棋盘上放置的骨牌数。写出它的递推式和初始条件，并求解。

## Books

book-title = 棋盘覆盖谜题
book-count = 共 { $count } 题
book-rules = 规则
book-rules-of = 规则：{ $title }
book-contents = 目录
book-puzzle = 第 { $number } 题
book-puzzles = 第 { $first }–{ $last } 题
book-answers = 答案

## Keys

key = L 形骨牌练习题的答案。
key-title = 答案：{ $title }
key-compare = 批改前，请核对练习纸底部的校验码与答案处的校验码是否一致。
key-compare-one = 批改前，请确认练习纸底部的校验码是 { $code }。
key-about = “{ $title }”：{ $text }
key-any = 每题给出一种解法。用 L 形盖住同样方格的其他方法也是正确的。
key-unique = 每题的唯一解。颜色较深的骨牌是题目给出的。按数字的顺序，可以逐一推出其余的骨牌。
key-ladder = 第一个 L 形（图中深色）放在中心，缺口朝向有叉的子棋盘。这样每个子棋盘都恰好被占一格，成为边长减半的同一个问题。16×16 的棋盘也这样开始。8×8 的棋盘还有其他盖法，同样正确。
key-possible = 能覆盖的棋盘给出一种解法，不能的给出一个理由。其他答案也可能正确。
key-trace = 骨牌按调用的顺序编号。树中每个框给出一次调用的棋盘大小、被占的方格和骨牌。递推式为 { $recurrence }，{ $base }。逐步展开得到 { $sum }，所以 { $formula }。这个棋盘上共有 21 块。
key-impossible = 无法覆盖。
key-levels = 练习纸底部的符号表示难度：{ $levels }。
level-easy = 简单
level-medium = 中等
level-hard = 困难
key-area = 不能：{ $count } 不是 3 的倍数。
key-unreachable = 不能：L 形盖不到“!”。
key-room = 不能：框出的部分被隔开，而 { $count } 不是 3 的倍数。
key-marked = 不能：一个 L 形最多盖一个点。点有 { $dots } 个，L 形只有 { $tiles } 个。
key-ticked = 可以留出的方格有 { $count } 个，已在图中打勾。
key-examples = 下面是其中一些的盖法。
key-all-examples = 每种情况都可由下面的盖法旋转或翻转得到。
key-dots = 如果留出的方格上没有点，就要盖住 { $dots } 个点。一个 L 形最多盖一个点，而 L 形只有 { $tiles } 个。所以留出的方格上必须有点。
dots-from-corner = 从左上角开始，每隔一行、每隔一列点一个点。
dots-from-anywhere = 每隔一行、每隔一列点一个点。起点有四种选法，请逐一尝试。
argument-area = 每个 L 形盖住 3 格。要盖住的方格有 { $count } 个，不是 3 的倍数。
argument-unreachable = L 形盖不到标有“!”的方格。
argument-cut-off = 没有 L 形能伸出框出的部分。这部分有 { $count } 格，不是 3 的倍数。
argument-door = 框出的部分有 { $count } 格，唯一的出口是有点的方格。盖住这个点的 L 形要么占其中两格，要么一格也不占。剩下 { $fewer } 格或 { $count } 格，都不是 3 的倍数。
argument-dots = 一个 L 形最多盖一个点，所以 L 形的个数不能少于点数。点有 { $dots } 个，L 形只有 { $tiles } 个。
argument-cases = 这是盖住有点方格的所有方法，以及由此推出的 L 形。每种方法都会留下一个标有“!”的方格，L 形盖不到它。
key-not-here = 不能是打叉的方格，也不能是与它对称的方格。
key-not-at = 不能是{ $square }的方格。
key-nor-alike = 也不能是与它对称的方格。
key-counting = 行和列从 { $first } 开始编号。

## The teacher's guide

guide = 教师指南
guide-aim = 教学目标
guide-aim-text = 学生用 L 形骨牌覆盖棋盘，从动手尝试走向推理：怎样知道一件事总能做到，或者永远做不到？
guide-aim-trace = 学生手工执行递归过程，写出它的调用树，再写出骨牌数的递推式并求解。
guide-materials = 材料
guide-pencils = 练习纸，每人一支铅笔和一块橡皮。
guide-scissors = 还需要剪刀。请按 100% 比例打印，并核对纸上的尺子。
guide-timing = 时间安排：约 { $minutes } 分钟
guide-opening = 展示 L 形，一起盖住一个小棋盘
guide-opening-plain = 一起阅读这个过程
guide-cutting = 剪下骨牌
guide-closing = 交流答案，归纳理由
guide-minutes = { $minutes } 分钟：{ $activity }
guide-hints = “{ $title }”的提示（逐条给出）
hint-count-pieces = 要盖住多少格？需要多少块骨牌？
hint-count-squares = 数一数空格。需要多少个 L 形？
hint-corners = 从角上开始，那里的选择最少。
hint-corners-crossed = 从角上和打叉的方格旁边开始，那里的选择最少。
hint-shut-in = 每画一个 L 形，检查有没有方格被围死。
hint-bricks = 两个 L 形能拼成 2×3 的砖块。能不能留下一片正好用砖块填满的区域？
hint-quarters = 把棋盘分成四个子棋盘。能不能用一个 L 形，从不缺格的三个中各占一格？
hint-only-one = 找一个只有一种盖法的方格。
hint-discard = 排除会把某个方格围死的放法，还剩下什么？
hint-trial = 有两种放法时，先轻轻画出一种，看看能推出什么。
hint-symmetry = 对称的方格结果相同。最少只需试几个方格？
hint-turn = 如果一个 L 形和留出的方格正好组成 2×2 的方块，就在方块里旋转这个 L 形。现在留出的是哪一格？
hint-unreachable = 有没有 L 形盖不到的方格？
hint-cut-off = 有没有盖不到的方格，或者被隔开的区域？
hint-door = 有没有只有狭窄出口的区域？数一数它的方格。
hint-dots-from-corner = { dots-from-corner }
hint-dots-compare = 一个 L 形能盖住几个点？比较点数和 L 形的个数。
hint-cases = 选一个盖法很少的方格。逐一尝试，看看能推出什么。
hints-ladder =
    四个小棋盘中，哪一个你已经会盖了？为什么？
    其余三个要怎样才能变得和它一样？
    它们最靠里的三个方格组成了一个你熟悉的图形。
hints-trace =
    一次调用先完成整个子棋盘，再开始下一个。
    四个子棋盘中有三个，被占的方格就在上一层调用刚放的骨牌下面。
    每次调用自己放一块骨牌。树的每一层有多少次调用？
guide-proof = 证明
guide-proof-text = 边长为 { $side } 且缺一格的棋盘总能被覆盖。2×2 的棋盘缺一格后正好是一个 L 形。把更大的棋盘分成四个子棋盘，其中一个含有缺的那一格。在中心放一个 L 形，从其余三个中各占一格。这样每个子棋盘都是边长减半的同一个问题，如此下去直到 2×2。
guide-covering = 一种盖法就是证明
guide-covering-text = 要证明棋盘能被覆盖，只需盖出一次。这是本课的一个棋盘。
guide-bricks-text = 两个 L 形能拼成 2×3 的砖块。这里要盖住 { $squares } 格，框出的砖块占了其中 { $covered } 格。
guide-unique = 为什么只有一个解
guide-unique-text = 请按数字的顺序看本课的这个棋盘。每一步中，这个 L 形都有一格无法用别的方法盖住：其他放法要么放不下，要么走进死路。每一步都没有选择，所以没有第二个解。
guide-impossible = 为什么有的棋盘无法覆盖
guide-impossible-text = 找不到方法不算证明。本课中无法覆盖的棋盘，理由如下面的例子。
guide-extensions = 拓展
extension-rectangles = 哪些不缺格的矩形能被覆盖？试试 2×3、3×3、3×4 和 5×6。
extension-large-l = 用四个小 L 拼出一个大 L，再用四个大 L 拼出更大的。
extension-own-puzzle = 给同伴出一道题。先盖满一个棋盘，再尽量多擦去一些 L 形，但要保证只有一个解。
extension-other-boards = 对其他棋盘提出同样的问题，例如 2×5、4×7 和 5×8。哪些棋盘可以缺任何一格？
extension-impossible = 自己设计一个棋盘，使它的格数是 3 的倍数，却无法覆盖。
extension-depth = 在边长为 { $side } 的棋盘上，最多同时有多少次调用尚未结束？运行时间随方格数怎样增长？
extension-induction = 把证明写成对 { $k } 的数学归纳法：基础是 2×2，归纳步骤从边长 { $half } 到边长 { $side }。
extension-count = 设 { $count } 是边长为 { $side } 且缺一格的棋盘上 L 形的个数。说明为什么 { $base } 且 { $recurrence }。由此可得 { $formula }，所以 { $multiple } 总是 3 的倍数。

## The page to play with

play-title = 棋盘覆盖
play-controls = 操作
play-explore = 探索
play-solve = 解题
play-size = 棋盘大小
play-puzzle = 题目
play-back = 后退一步
play-forward = 前进一步
play-play = 播放
play-pause = 暂停
play-tiles = 骨牌
play-levels = 层数
play-by = 每一步放什么
play-by-tile = 逐块
play-by-level = 逐层
play-shaded = 按层着色
play-key-missing = 视为特殊方格
play-key-given = 已给出的骨牌
play-turn = 旋转
play-undo = 撤销
play-hint = 提示
play-clear = 清空
play-save-svg = 保存 SVG
play-save-png = 保存 PNG
play-move-help = 点击、拖动或用方向键移动特殊方格。
play-step-help = 按 + 和 − 键或用翻页笔可以逐步演示。
play-solve-help = 点击方格，把骨牌的拐角放在那里；点击骨牌可以取回。按键：方向键移动，Enter 放置或取回，R 旋转，U 撤销，H 提示。
play-no-script = 本页面需要 JavaScript。
play-board = { $rows } 行 { $cols } 列的棋盘。
play-shape = { $rows } 行 { $cols } 列范围内的图形。
play-count = { $shown } / { $total }
play-laid = 共 { $total } 块，已放 { $shown } 块。
play-start = { $size } 棋盘有一个特殊方格，还没有放骨牌。
play-level = 第 { $level } 层，共 { $levels } 层。
play-split = 把从{ $square }起的 { $size } 棋盘分成四块。在中心放一块骨牌后，每块都有一个特殊方格。
play-split-all = 把每个 { $size } 棋盘分成四块。在各中心放一块骨牌后，每块都有一个特殊方格。
play-base = 从{ $square }起的 { $size } 棋盘有一个特殊方格，一块骨牌正好盖住其余方格。
play-base-all = 每个 { $size } 棋盘都有一个特殊方格，一块骨牌正好盖住其余方格。
play-paused = 已暂停。
play-shrunk = 棋盘已缩小：提示最多支持 { $size }。
play-kept = 你放的骨牌都还在。要换一个特殊方格，请先清空。
play-bad-link = 地址中有一部分无法使用，已略去。
play-solved = 完成！所有方格都盖住了。
play-to-go = 还差 { $count } 块。
play-no-move = 已经无法再放：没有位置放得下骨牌。
play-placed = 已在{ $square }放置骨牌。
play-removed = 已取回骨牌。
play-turned = 已旋转骨牌。
play-no-room = 骨牌的拐角不能放在那里。
play-given = 这块骨牌是已给出的，不能移动。
play-stuck = 这块骨牌没有旋转的空间。
play-next = 下一块骨牌的缺口在{ $corner }。
play-undone = 已撤销。
play-cleared = 已清空。
play-thinking = 思考中…
play-hinted = 提示：从{ $square }起放一块。
play-hinted-only = 提示：只有这一种放法能覆盖{ $square }。
play-hinted-strands = 提示：在{ $square }用其他放法，都会有一个方格无法覆盖。
play-hinted-dead-ends = 提示：在{ $square }用其他放法都走不通。
play-dead-end = 这样放下去走不通，请取回几块。
play-impossible = 这个棋盘无法覆盖。你能说出理由吗？
play-on-free = { $square }：空。
play-on-taken = { $square }：已占。
