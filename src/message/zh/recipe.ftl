# Recipes and their options.
# This Chinese translation is model-made, and no native speaker has checked it.

## A run

cancelled = 运行已取消
cannot-use = 无法使用 { $file }
or-else = 或者：{ $advice }
both = { $first }和{ $second }

## Options that change nothing. Each of the reasons follows the colon of `idle`.

idle = { $option }不起作用：{ $why }
idle-no-text = 这幅图没有文字
idle-no-tiles = 没有显示任何骨牌
idle-hatch = [hatch]用图案代替了颜色
idle-print-theme = 黑白主题没有颜色；请用灰色，或选择[theme=light]
idle-not-random = 没有[shuffle]或 [defect=random] 就没有随机的内容

## Lists and places

either = { $first } 或 { $second }
comma = { $first }、{ $second }
colon = { $first }：{ $second }
at-line = 第 { $line } 行
did-you-mean = 是指 `{ $name }` 吗？

## More reasons why an option changes nothing

idle-one-part = 这幅图只有一部分
idle-no-square-named = 这幅图没有提到方格
idle-book = 书是给一位读者的，不是给全班的
idle-own-numbers = 每部分都有自己的数量
idle-no-list = 没有班级名单；请填写[names]
idle-laser = 激光切割文件只有棋盘和骨牌，没有页面
idle-map = 分布图不显示覆盖
idle-map-defect = 这张分布图没有特殊方格
idle-marks-on-map = 只有用[map]时才能加标记
idle-talk = 演示逐个显示各部分；请在部分中设置
idle-no-picture = 它只影响图片，如[output=board.png]
idle-no-board-file = 它指[board]文件中的符号
idle-no-alt = { $formats } 文件没有替代文本
idle-dpi = 它决定 { $formats } 的打印大小，并换算[width=8cm]这样的长度
idle-not-tex = 它只用于 TeX
idle-delay = 它只用于 GIF 或带[layout=frames]的 SVG
idle-columns = 它只用于[layout=panels]
idle-letters = 只有[layout=panels]才有字母
idle-no-levels = 只有边长 2^k、一个特殊方格且不用[shuffle]时才有层级
idle-all-tiled = 没有剩余的方格
idle-no-defect = 这个棋盘没有特殊方格
idle-small-squares = 它需要 { $least } px 的方格，现为 { $pitch }；请至少用[cell={ $least }]
idle-tex-font = TeX 使用所在文档的字体
idle-colour = 图中没有用到这种颜色
idle-no-math = 文字中没有 $...$
idle-no-heir = 没有哪部分沿用它

## Values

out-of-range = { $number } 超出范围
give-range = 请给出 { $least } 到 { $end }
too-many-values = 最多 { $most } 个值，现有 { $count } 个
too-many-values-hint = 请减少，且不要重复
not-a-choice = `{ $value }` 不是可选的值
the-choices-are = 可选 { $choices }
not-a-number = `{ $value }` 不是这里可用的数
give-whole-number = 请给出整数，如 3
give-number = 请给出数字，如 3 或 1.5
not-a-time = `{ $value }` 不是时间
not-a-time-hint = 请给出大于 0 的秒数，如 2.5
not-an-option = 没有 `{ $name }` 这个选项
did-you-mean-option = 是指{ $option }吗？
help-lists-options = [command:{ $command }]的帮助中有列表
option-not-taken = `{ $command }` 不接受{ $option }
option-goes-with = 它用于这些命令：{ $commands }
options-clash = { $option }不能与{ $other }同用
give-only-one = 请只用其一

## Recipe and style files

not-toml = 这不是有效的 TOML
too-many-tokens = 键、值和符号超过 { $most } 个
too-many-tokens-hint = 请减少部分或缩短列表
start-each-part = 每部分以 [[part]] 开头
key-once = 每个键只写一次，多个值用列表：output = ["a.png", "a.svg"]
straight-quotes = 请用直引号：" 或 '
single-quotes = 含 \ 的文字请用单引号
setting-a-line = 每行一项设置，如 theme = "dark"
start-each-table = 每个以 { $table } 开头
not-tables = 这里应是表的列表
no-tables = 这里没有表：请删去该行
the-keys-are = 可用的键有 { $keys }
unknown-key = 第 { $line } 行：这里没有键 `{ $key }`
wrong-type = 这里不能用这种类型的值
wrong-type-hint = 请给出带引号的文字、数字、true、false 或列表
not-a-command = `{ $text }` 不是命令
option-a-line = 每个选项单独一行，如 size = 8
the-commands-are = 命令有 { $names }
give-one-of = 请从 { $names } 中选择
set-already = 第 { $first } 行已设置 { $key }
give-once = 请只写一次
recipe-too-new = 配方是版本 { $newer }，而此 triomino 读取版本 { $version }
install-newer = 请用更新的 triomino
not-a-version = `{ $value }` 不是版本号
write-version = 请写 version = { $version }
not-a-list = 这里要一个值，不是列表
no-brackets = 请去掉方括号
no-command = 文件没有指明命令
add-compose = 请在第一个 [[part]] 前加 command = "compose"
add-command = 请加上如 command = "draw"；样式文件用[style]给出
caption-outside-part = 只有 [[part]] 才有 caption
caption-outside-part-hint = 整体上方用 title，下方用 captions
nothing-to-compose = 没有可组合的内容
nothing-to-compose-hint = 请为每幅图加 [[part]]，其下写如 command = "draw"
has-no-parts = `{ $command }` 没有部分
has-no-parts-hint = 拼图用 command = "compose"，小册子用 "handout"
not-a-sheet = `{ $command }` 不是练习单类型
not-a-part = `{ $command }` 不能作为一部分
parts-are = 部分可以是 { $names }
only-for-whole = 这项用于整体，不用于部分
move-above-parts = 请把 { $key } 移到第一个 [[part]] 前
move-puzzles = 请把 puzzles 移到第一个 [[part]] 前，或设 book = true
recipe-too-many-parts = 配方最多 { $most } 个部分，现有 { $count } 个
split-recipe = 请拆成几份
nested-parts = 部分不能再含部分
nested-parts-hint = 请把每个写成整体的 [[part]]

## A part of a recipe, as a place

at-part = 第 { $number } 部分
