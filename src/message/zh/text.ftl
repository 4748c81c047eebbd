# Mathematics and fonts.
# This Chinese translation is model-made, and no native speaker has checked it.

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
missing-emoji-hint = 无法绘制彩色表情符号；Noto Emoji 字体提供黑白版本

## Texts

text-too-long = 文字最多 { $most } 个字符，现有 { $count } 个
shorten = 请缩短
texts-too-long = 全部文字最多 { $most } 个字符
texts-too-long-hint = 请减少或缩短
unknown-placeholder = { $option }中的 { $name } 不会被替换；可用的占位符：{ $choices }
none = 无
placeholder-needs-defect = { $placeholder } 要求恰好一个特殊方格
leave-it-out = 请去掉它
cannot-embed-font = 该字体不能嵌入 PDF
font-forbids-embedding = 字体 { $name } 的许可不允许将其嵌入 PDF
cannot-embed-font-hint = 请在[font]中换一个文件，或存为 SVG

browser-fonts = 部分字符使用了此浏览器的字体，在其他设备上生成时外观可能不同

## Font files

not-a-font = 文件不是字体
not-a-font-hint = 请用 .ttf、.otf 或 .ttc
font-without-outlines = 该字体没有 Unicode 文字的轮廓
font-without-outlines-hint = 请勿用纯位图、彩色或符号字体
no-such-font = 没有名为 { $name } 的文件或字体
no-such-font-hint = 请用 .ttf、.otf、.ttc 或 Noto Serif 等字体族

## Mistakes in a formula

math-control-character = \ 在 { $source } 中产生了控制字符
math-single-quotes = 在 TOML 中请用单引号括住公式
math-empty = 公式是空的
math-empty-hint = 请把公式写在单个 $ 之间
math-unmatched = { $first } 和 { $second } 不配对
math-left-right-hint = 请写在同一组内，无括号处用 \left. 或 \right.
math-begin-end-hint = 写法如 \begin{"{"}pmatrix{"}"} a & b \end{"{"}pmatrix{"}"}
math-lacks-argument = 缺少参数
math-too-deep = 公式嵌套超过 { $most } 层
math-simplify = 请简化
math-no-letter = \{ $command } 没有 `{ $plain }`
math-only-capitals = 只能用大写字母，如 \mathcal{"{"}T{"}"}_n
math-only-brackets = 只有括号能伸缩
math-only-brackets-hint = 请用 ( 或 \lfloor 等括号，或一个点
math-no-environment = 不支持 `{ $name }` 环境
math-cannot-strike = \not 不能划去它
math-cannot-strike-hint = 请放在关系符前，如 \not\equiv
math-square-roots = 只支持平方根
math-write-power = 请写成幂，如 n^{"{"}1/3{"}"}
math-choose = \choose 需要自己的花括号
math-upright = 只有普通文字能用正体
math-upright-hint = 请写 \text{"{"}...{"}"}
math-not-a-symbol = `{ $character }` 不是数学符号
math-words-hint = 文字请放在 \text{"{"}...{"}"} 中或 $ 之外
math-double-script = 一个符号有两个上标或下标
math-double-script-hint = 请分组，如 2^{"{"}2^k{"}"}
