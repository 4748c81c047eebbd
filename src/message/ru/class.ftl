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

## More doubts about a row

doubt-formula = содержит ошибку формулы вместо имени
doubt-repeats = повторяет имя, как и многие строки
doubt-merged = объединена, как заголовок
doubt-unlike = { $how }, в отличие от остальных
doubt-no-comma = не содержит запятой
doubt-part-of-name = содержит лишь часть имени
doubt-signs = содержит цифры или знаки
doubt-small-letters = содержит слова со строчной буквы
doubt-capitals = содержит слово заглавными
doubt-teacher = похожа на имя учителя
doubt-comma = содержит запятую
doubt-width = содержит другое число полей ({ $fields } вместо { $expected })
doubt-one-word = похожа на заголовок: только в ней одно слово
doubt-empty-columns = пуста там, где остальные заполнены

## Columns and rows

list-same-headings = у нескольких столбцов один заголовок; он выбирает все, а номер — один
list-after-commas = после запятых — имена или заметки, которые нельзя печатать
list-many-columns = имена могут быть во многих столбцах
list-rival-column = имена могут быть в { $headings }, но и в столбце { $column }
list-with = { $first } с { $second }
save-as-list = сохраните как CSV UTF-8, .xlsx или .ods
at-row = строка { $number }
at-cell = ячейка
list-open-quote = строка { $number }: в `{ $line }` не закрыта кавычка
list-open-quote-hint = закройте или уберите её
list-is-utf8 = список в UTF-8, но читается как { $name }; если имена искажены, уберите [encoding]
list-is-xls = файл — книга .xls или защищён паролем
save-without-password = сохраните без пароля как CSV UTF-8, .xlsx или .ods
list-has-no-sheets = список — текст, листов в нём нет
name-too-long = { $row } длиннее предела для имени (байт: { $most })
name-a-line = пишите по имени в строке
rows-left-out = пропущены строки { $why } ({ $count }; № { $numbers }): { $quoted }
rows-above = над именами
rows-no-pupil = без ученика
rows-beyond = вне [list-rows]
rows-beyond-with-pupils = вне [list-rows], возможно с учениками
and-more = { $first } и ещё { $count }
under-headings = { $names } в { $headings }
count-names = имена ({ $count })
read-names = прочитаны { $names }, от { $first } до { $last }
read-one-name = прочитаны { $names }: { $name }
first-row-is-pupil = `{ $name }` считается учеником; если это заголовок, укажите его в [name-column] вместо номера
name-again = `{ $name }` повторяется в строке { $number } и получит второй лист
no-names-in-rows = в строках { $rows } нет имён
give-pupil-rows = укажите в [list-rows] строки с учениками
no-names = в списке нет имён
not-rows = `{ $text }` — не список строк
not-rows-hint = считайте с 1: 3-30,32
one-name-or-two = `{ $first }, { $second }` — одно имя или два
for-two-pupils = два имени разделите строкой или точкой с запятой
for-one-pupil = для одного уберите запятую или выберите 1 и 2 в [name-column]
list-too-large = в списке больше { $most } { $things }
noun-rows = строк
noun-columns = столбцов
noun-cells = ячеек
give-one-class = дайте список одного класса

## Workbooks

filled-sheets = заполнены листы `{ $sheets }`
choose-sheet = укажите в [list-sheet] имя или номер
no-such-sheet = нет листа `{ $wanted }`
several-sheets = заполнено несколько листов
took-sheet = взят лист `{ $active }`, открытый при сохранении; в [list-sheet] можно выбрать из `{ $sheets }`
workbook-too-large = распакованный файл больше { $mebibytes } МиБ
workbook-too-large-hint = сохраните только имена или CSV UTF-8
workbook-damaged = книга не читается
hidden-rows = пропущены скрытые строки ({ $count }): { $numbers }
