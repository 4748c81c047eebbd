# Handouts and books.
# This Chinese translation is model-made, and no native speaker has checked it.

## Pages. `what` is one of the nouns or clauses that follow its message.

squares-would-be-tiny = { $what }要用小于 { $smallest } mm 的方格才放得下
squares-too-large = 方格为 { $given } mm 时纸上放不下{ $what }
the-board = 棋盘
a-page-of-boards = 一页 { $count } 个棋盘
the-ladder = 阶梯
the-board-above-tree = 调用树上方的棋盘
smaller-board = 请选较小的棋盘
largest-square = 最大可用[cell={ $largest }mm]
squares-too-small = 小于 { $smallest } mm 的方格太小
squares-too-small-hint = 请用[cell=10mm]，或留空
or-fewer-per-page = 或减小[per-page]的值
or-smaller-text = 或减小[text-size]，或在[paper]中选更大的纸
too-large-for-paper = 按这种纸张和字号，{ $what }
book-page-full = 书中有一页太满
part-too-wide = 页面有一部分太宽
part-too-tall = 页面有一部分太高
footer-too-wide = 页脚太宽
footer-too-long = 页脚太长
header-too-tall = 标题和填写栏太高
word-too-long = `{ $word }` 太长
ruler-too-long = 标尺文字太长
too-large-for-paper-hint = 请减小[text-size]或[margin]，或在[paper]中选更大的纸
example-too-wide = 示例比页面宽
header-fills-page = 标题和说明占了太多页面
header-fills-page-hint = 请减少行数或减小[text-size]
margin-fills-page = 边距占了太多页面
margin-fills-page-hint = 请至多用[margin={ $widest }mm]
too-many-fields = 一行可放 { $most } 栏，现有 { $count } 栏
too-many-fields-hint = 最多三栏，如[fields=Name,Class,Date]
labels-too-long = [fields]的文字太长，没有书写空间
labels-too-long-hint = 请缩短或减少
in-field = 在 `{ $label } { $value }` 中
handout-too-long = 练习单最多 { $most } 页
smaller-number = 请减小{ $option }的值
needs-unit = { $option }在纸上需要单位
needs-unit-hint = 请用 mm、cm、in 或 pt，如{ $example }

## Puzzles

one-of-the-shapes = 有一个形状
this-board = 这个棋盘
pupils-share = { $board }只有 { $count } 道题，所以会有学生同题
levels-in-turn = 难度按名单轮流分配，删去一人会使后面错位；[level-column]可固定难度
shapes-in-turn = 形状按名单轮流分配；请保留离开的学生，用[only]打印其他人
shape-number = 形状 { $number }
shapes-unused = 题目太少，{ $given } 个形状只用到 { $used } 个
no-room-for-tile = 这个棋盘放不下骨牌
no-room-for-tile-hint = 请选更大或更空的棋盘
no-defects-work = 无论怎样选特殊方格都无法覆盖
another-board = 请换一个棋盘
recursion-one-defect = 递归要求恰好一个特殊方格
recursion-one-defect-hint = [defect]请只给一次或留空
cutout-sheets = 每位学生有 { $sheets } 张剪纸页
cutout-one-sheet = { $note }；不设[cell]则可放进一张
pieces-too-small = 方格为 { $side } mm，小于 { $least } mm 很难剪；请加大[cell]或[paper]，或缩小棋盘
ladder-keeps-words = 有些步骤仍用内置文字；请在[instructions]中给五段：引言和每一步
easier-reasons = 自定棋盘上可能没有较难的理由，会用较易的代替
too-few-boards = 这个大小下有解和无解的棋盘太少
too-few-boards-hint = 请不设大小，或选更大的
tiles-added = 为使解唯一添加了骨牌（第一题 { $added } 块）；铅笔练习单会按原样打印
which-wrong-area = 去掉一格后，这个棋盘的面积不是 3 的倍数
which-try-sizes = 请试试[size=5]、5x8 或 7
which-cross-out = 请更改[size]，或用[defect]划去{ $defects_lacking }
one-square = 一格
two-squares = 两格
nothing-to-cut = 这种练习单没有可剪的内容
write-pdf = 请存为 PDF
no-puzzle-found = 这个棋盘上找不到该难度的题
no-puzzle-found-hint = 请加大[size]或降低{ $option }
unique-too-large = 唯一解题目最多 { $most } 格
unique-too-large-hint = 请至多用[size=16]
puzzles-reduced = [puzzles={ $puzzles }]按 { $count } 处理：请在[copies]中填同样的数

## Books

no-book-answer = 这道题没有可列入书中的答案
not-in-book = `{ $kind }` 不能放进书里：{ $reason }
book-cutout = 它的页面要剪开
book-ladder = 每页教的技巧都一样
book-trace = 每页的问题都一样
book-which = 它只有一问，答案是一整页论证
not-in-book-hint = 请选 `unique`、`pencil` 或 `possible`，或去掉[book]
grades-stand-in = 某一难度的题太少，用其他题代替
book-shorter = 这个棋盘只有 { $found } 道不同的题，所以书较短
too-few-puzzles = 这个棋盘只有 { $found } 道不同的题，需要 { $count } 道
another-size = 请更改[size]：面积是 3 的倍数时没有特殊方格
fewer-puzzles = 请减小[puzzles]的值或加大[size]
no-new-puzzle = 这部分没有新题
no-new-puzzle-hint = 请换棋盘或加大[size]
per-page-reduced = [per-page={ $asked }]按 { $count } 处理：一页放不下更多
book-too-long = 一本书最多 { $most } 页
book-unsolved = 书有许多题，而未解的棋盘只是一道
book-unsolved-hint = 请去掉[unsolved]；`possible` 中有无解的棋盘
book-too-many-puzzles = 一本书最多 { $most } 道题
several-books = 请分几本，每本用不同的[seed]
book-needs-puzzles = 这本书各部分至少需要 { $least } 道题

## Pupils and their levels

no-name-printed = 不会打印姓名：需要填写栏或标题中的 {"{"}name{"}"}
copies-differ = 名单有 { $count } 人，而[copies]是 { $copies }
levels-unused = 未使用 `{ $heading }` 列：只有 { $names } 分难度
levels-taken = 难度取自 `{ $heading }` 列
level-column-unused = 未使用 `{ $heading }` 列，因为{ $reason }；要使用它，请选择{ $option }
difficulty-given = 已设置[difficulty]
other-level = 它可能是别的等级
other-words = 其中不只有简单、中等和困难
not-a-level = `{ $text }` 不是难度
not-a-level-hint = 请写 1、2 或 3；空单元格按[difficulty]
not-a-pupil-number = `{ $text }` 不是学生编号或范围
not-a-pupil-number-hint = 请从 1 数起，如[only=3]或[only=3-7]
no-such-pupil-number = { $count } 人的班里没有 { $last } 号
give-whole-class = 请按全班填写[copies]或[names]
pupil-ambiguous = 有 { $count } 个姓名含 `{ $text }`
pupil-ambiguous-hint = 请给出全名或编号：{ $names }
no-such-pupil = 没有叫 `{ $text }` 的学生
give-list-or-number = 请在[names]中给出名单，或给出编号
name-as-listed = 请在[only]中按名单写每个姓名
not-an-encoding = `{ $label }` 不是编码
not-an-encoding-hint = 可用 windows-1250、windows-1251、windows-1256 或 gbk 等
