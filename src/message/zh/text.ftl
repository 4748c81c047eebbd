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
cannot-embed-font-hint = 请在[font]中换一个文件，或存为 SVG

browser-fonts = 部分字符使用了此浏览器的字体，在其他设备上生成时外观可能不同
