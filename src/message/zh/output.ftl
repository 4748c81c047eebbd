# Formats, files and batches.
# This Chinese translation is model-made, and no native speaker has checked it.

## What a format can hold. `subject` is a kind of file.

a-file = { $format } 文件
a-format = { $format }
an-image-in-memory = 内存中的图像
a-preview = 预览
pixels-a-side = 每边 { $most } px
pixels-in-all = 共 { $most } px
width-by-height = { $width }×{ $height }
too-many-pixels = { $subject }最多{ $broken_limit }，而这里是 { $size }
make-smaller = 请减小[cell]、[width]或[height]
paper-too-large = { $subject }每边最多 { $most } pt，而这里是 { $side }
or-write-svg = { $hint }，或存为 SVG
deck-too-large = { $subject }最多 { $most } 格，而 { $slides } 张幻灯片共有 { $count } 格
fewer-frames = 请缩小棋盘或减少帧数
or-write-pdf = 或存为容量大得多的 PDF
no-clear-background = { $format } 不能用透明背景
no-clear-background-hint = 请在[background]中选颜色，或存为 PNG 或 WebP
program-see = { $program }（见 { $setting }）
png-may-be-refused = { $programs } 默认可能拒绝 { $width }×{ $height } px 的 PNG
too-much-for-beamer = 这幅 TeX 图在 Beamer 中可能耗尽内存；那里请用 PDF
tex-other-typeface = pdflatex 排不了 `{ $line }`，其字体会不同；PDF 则字体一致
too-much-for-tex = pdflatex 处理不了：TeX 文件最多 { $most } 个坐标
too-much-for-tex-hint = 请减少帧数，或用 PDF 加 \includegraphics
not-a-format = triomino 不支持 `{ $text }` 格式
the-formats-are = 可选 { $names }；文件名如 board.png
format-not-picture = { $format } 不是图片
write-png = 请存为 PNG
only-pictures = 这里只生成图片，{ $format } 不是图片
name-a-picture = 请选图片，如[output=figure.png]
styled-svg-too-large = 动画或自动变暗的 SVG 最多 { $most } 格，而这里有 { $count } 格
or-still-picture = 或用[theme=light]或[theme=dark]保存静态图
animated-svg-too-large = SVG 动画各帧合计最多 { $most } 格，而这里有 { $count } 格
or-write-gif = 或存为 GIF
animated-svg-shapes = SVG 动画最多有 { $most } 种图形
smaller-or-gif = 请减少输入或存为 GIF
one-frame-only = { $subject }只能放一帧，而这里有 { $count } 帧
one-frame-only-hint = 请在文件名中加 {"{"}n{"}"}，如[output=step-{"{"}n{"}"}.{ $format }]，或存为 { $alternatives }
not-a-scale = `{ $value }` 不是缩放倍数
not-a-scale-hint = 请给出 0.25 到 16，如 1,1.5,2
not-a-delay = `{ $value }` 不是可用的帧间隔
not-a-delay-hint = 请给出 20 到 600000 毫秒
large-run = 将写入约 { $size } GB

## Files that are read

file-too-large = 超过了 { $mebibytes } MiB 的上限
fewer-files = 请用更少或更小的文件，每个只给一次
smaller-file = 请用较小的文件；也许选错了

## The page to play with

page-too-large = { $size } 的棋盘太大，无法做成游戏页面
page-largest-task = 供求解的棋盘最大为 { $any }
page-largest-given = 带有给定骨牌的棋盘最大为 { $any }
page-largest = 页面支持边长为 2^k（最大 { $side }）且只有一个特殊方格的棋盘，或不超过 { $any } 的任意棋盘
page-corners = [colouring=corners]需要搜索，页面无法在每一步都这样做
page-corners-hint = 请使用[colouring=four]
page-tile-look = [tile]的颜色和文字不起作用：页面把给定的骨牌显示为带点的灰色
page-own-colours = 玩家的骨牌使用调色板的四种颜色

## Batches

template-hint = 模板可用 {"{"}row{"}"}、{"{"}col{"}"}、{"{"}chess{"}"}、{"{"}index{"}"}、{"{"}scale{"}"} 和 {"{"}ext{"}"}
template-repeats = 模板把多个文件都命名为 { $name }
template-flaw = 模板得到 `{ $name }`，它{ $flaw }
flaw-outside = 不是文件夹内的文件
flaw-placeholder = 含未知的占位符
flaw-reserved = 是保留名称
flaw-extension = 用了其他格式的扩展名
windows-cannot-unpack = Windows 无法解压 `{ $part }`
plainer-name = 请用更简单的名称，文件夹间用 /
batch-too-large = 一次最多画 { $most } 个位置，现有 { $count } 个
batch-too-large-hint = 请拆分，如[shard=1/{ $shards }]，或加上[up-to-symmetry]
batch-advice = 一次可画 { $count } 个，更多需用[shard]；请选较小的棋盘
batch-none-tried = 试过的位置都无法覆盖
batch-draws-nothing = 所有位置都无法覆盖；{ $advice }
batch-too-many-bytes = 约需 { $size } MiB，而浏览器只能保存 { $most } MiB
batch-too-many-positions = { $count } 个位置对浏览器来说太多
batch-smaller = 请减小[size]或图片，或加上[up-to-symmetry]
batch-impossible = 所有位置都无法覆盖；特殊方格在 { $square } 时：{ $reason }
batch-other-size = 请更改[size]，或用[unsolved]按原样画出
batch-one-more-defect = 除了移动的特殊方格，还需要一个：请加上[defect]，或加上[unsolved]
batch-two-more-defects = 除了移动的特殊方格，还需要两个：请加上两次[defect]，或加上[unsolved]
idle-no-symmetry = 这个棋盘没有对称性
idle-no-gallery = 不生成页面，因为它只能显示 { $formats }
key-needs-unsolved = 只有用[unsolved]时才有答案
key-needs-unsolved-hint = 请去掉[key]：清单已列出可覆盖的位置
key-offered = [key=FILE.csv]还可写出哪些位置能覆盖

## Names of files, and what a batch wrote

numbered-panels = {"{"}n{"}"} 用于给帧编号，而分格只有一幅图
numbered-panels-hint = 请去掉 {"{"}n{"}"}，或选择[layout=frames]
book-is-one-file = 书是一个文件，没有学生
book-is-one-file-hint = 请去掉文件名中的 {"{"}name{"}"}
batch-wrote = { $positions } 个位置：已向 { $container } 写入 { $files } 个文件
batch-kept = { $totals }，保留 { $files } 个
batch-skipped = { $totals }；{ $count } 个无法覆盖：{ $squares }
