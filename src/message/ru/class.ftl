# Class lists.
# This Russian translation is model-made, and no native speaker has checked it.

## Class lists

wrong-encoding = строка { $line } — не { $encoding }: файл сохранён в другой кодировке
wrong-encoding-hint = сохраните его заново в кодировке UTF-8
list-other-encoding = или выберите [encoding={ $label }], если это верно: { $sample }
list-row-cells = в строке { $number }: { $cells }
list-no-column = в списке нет столбца `{ $column }`
list-no-column-hint = укажите в { $option } заголовок или номер
list-several-fields = в строке { $number } несколько полей, и нет заголовка, который указал бы, где имя
list-no-name-column = ни в одном столбце с заголовком для имён нет имён
list-choose-columns = выберите [name-column]; имя и фамилия могут быть в двух столбцах
list-row = строка { $number } (`{ $text }`)
list-private = { $row } содержит не только имя, и печатать это нельзя
list-private-hint = уберите то, что идёт после имени, или перенесите это в другой столбец и выберите [name-column]

## A row that may be no pupil. Each of the doubts is the `why` of `list-doubt`.

list-doubt = { $row } { $why }
doubt-no-name = не содержит имени
doubt-lost-letters = потеряла буквы при сохранении файла
doubt-no-letters = не содержит букв
doubt-heading = похожа на заголовок
doubt-remark = содержит, по-видимому, не только имя
doubt-apart = стоит отдельно от остальных
list-leave-out = исправьте список или пропустите { $others ->
    [0] эту строку
   *[other] эту и другие сомнительные строки ({ $others })
    }, задав [list-rows={ $rows }]
list-print-all = чтобы напечатать все строки как есть, задайте [list-rows={ $rows }]
list-other-columns = если имена в других столбцах, выберите их в [name-column]
