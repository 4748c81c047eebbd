# Class lists.
# This Chinese translation is model-made, and no native speaker has checked it.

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

## More doubts about a row

doubt-formula = 的姓名处是出错的公式
doubt-repeats = 和许多行一样重复了姓名
doubt-merged = 像标题一样跨列合并
doubt-unlike = { $how }，与其他行不同
doubt-no-comma = 没有逗号
doubt-part-of-name = 只有部分姓名
doubt-signs = 含数字或符号
doubt-small-letters = 含小写的词
doubt-capitals = 含全大写的词
doubt-teacher = 可能是老师
doubt-comma = 含逗号
doubt-width = 有 { $fields } 个字段，其他行有 { $expected } 个
doubt-one-word = 可能是标题：只有它是单个词
doubt-empty-columns = 在其他行有内容的列中是空的

## Columns and rows

list-same-headings = 有几列表头相同；用表头会全选，用编号只选一列
list-after-commas = 逗号后可能是名字，也可能是不应打印的备注
list-many-columns = 许多列都可能是姓名
list-rival-column = 姓名可能在 { $headings }，也可能在第 { $column } 列
list-with = { $first } 加 { $second }
save-as-list = 请存为 CSV UTF-8、.xlsx 或 .ods
at-row = 第 { $number } 行
at-cell = 单元格
list-open-quote = 第 { $number } 行：`{ $line }` 的引号没有闭合
list-open-quote-hint = 请闭合或删去
list-is-utf8 = 名单是 UTF-8，却按 { $name } 读取；若姓名不对，请去掉[encoding]
list-is-xls = 文件是 .xls 或有密码
save-without-password = 请不加密码存为 CSV UTF-8、.xlsx 或 .ods
list-has-no-sheets = 名单是文本，没有工作表
name-too-long = { $row }超过了姓名的 { $most } 字节上限
name-a-line = 请每行写一个姓名
rows-left-out = 已略去{ $why }的 { $count } 行（{ $numbers }）：{ $quoted }
rows-above = 姓名上方
rows-no-pupil = 没有学生
rows-beyond = [list-rows]之外
rows-beyond-with-pupils = [list-rows]之外可能有学生
and-more = { $first } 及另外 { $count } 个
under-headings = { $headings } 下的{ $names }
count-names = { $count } 个姓名
read-names = 已读取{ $names }，从 { $first } 到 { $last }
read-one-name = 已读取{ $names }：{ $name }
first-row-is-pupil = `{ $name }` 被当作学生；若是表头，请在[name-column]中用它代替编号
name-again = `{ $name }` 在第 { $number } 行重复，会多得一份
no-names-in-rows = 第 { $rows } 行没有姓名
give-pupil-rows = 请在[list-rows]中填有学生的行
no-names = 名单中没有姓名
not-rows = `{ $text }` 不是行号列表
not-rows-hint = 请从 1 数起，如 3-30,32
one-name-or-two = `{ $first }, { $second }` 可能是一个或两个姓名
for-two-pupils = 两个人请分行写，或用分号隔开
for-one-pupil = 一个人请去掉逗号，或在[name-column]中选 1 和 2
list-too-large = 名单超过 { $most } { $things }
noun-rows = 行
noun-columns = 列
noun-cells = 个单元格
give-one-class = 请只给一个班的名单

## Workbooks

filled-sheets = 有内容的工作表是 `{ $sheets }`
choose-sheet = 请在[list-sheet]中填名称或编号
no-such-sheet = 没有工作表 `{ $wanted }`
several-sheets = 有多个工作表有内容
took-sheet = 已读取保存时打开的工作表 `{ $active }`；可用[list-sheet]从 `{ $sheets }` 中选择
workbook-too-large = 文件解压后超过 { $mebibytes } MiB
workbook-too-large-hint = 请只保存姓名，或存为 CSV UTF-8
workbook-damaged = 无法读取工作簿
hidden-rows = 已略去 { $count } 个隐藏行（{ $numbers }）
