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
