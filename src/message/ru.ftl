# Errors, hints and warnings in Russian. This translation is model-made, and no native speaker has
# checked it. en.ftl says what must stay as it is.

## A run

cancelled = выполнение отменено
cannot-use = не удаётся использовать { $file }
or-else = или: { $advice }
both = { $first } и { $second }

## A board with no tiling. The reason comes from the catalogues of figures.

no-tiling = эту доску нельзя покрыть: { $reason }
no-tiling-change = измените форму, вырезанные клетки или заданные уголки
no-tiling-two-defects = при такой площади нужно вырезать две клетки: укажите [defect] дважды
no-tiling-one-fewer = нужно вырезать на одну клетку меньше или на две больше
no-tiling-one-more = нужно вырезать на одну клетку больше или на две меньше
no-tiling-nearest = ближайшая клетка, которую можно вырезать, — { $to }
no-tiling-move = покрытие есть, если вырезать { $to } вместо { $from }
no-tiling-add = нужно вырезать ещё одну клетку: добавьте [defect={ $square }]
no-tiling-unsolved = [unsolved] рисует её как есть

## Squares, sizes and limits

off-board = { $square } находится вне доски { $size }
board-ranges = строки идут от { $first } до { $last_row }, а столбцы — от { $first } до { $last_col }
count-from-one = чтобы считать с 1, включите [one-based]
empty-board = на доске { $rows }×{ $cols } нет клеток
empty-board-hint = укажите размер от 1, например [size=8]
count-too-wide = подсчёт возможен, пока короткая сторона не больше { $most }, а здесь она равна { $width }
count-too-wide-hint = одна сторона может быть длиннее, например [size={ $most }x30]
too-many-positions = позиций на этой доске ({ $count }) больше предела ({ $most })
too-many-squares = предел числа клеток для { $format } — { $most }, а здесь их { $count }
write-a-png = или сохраните PNG: он вмещает гораздо больше
show-a-part = выберите доску поменьше; `draw` может показать и её часть, например [window=0,0,64x64]
not-a-length = `{ $text }` — не длина
not-a-length-hint = укажите пиксели, например 32, или добавьте px, mm, cm, in, pt или texpt, например 8.5cm

## A figure that does not fit

too-few-pixels = в картинке меньше пикселей, чем клеток на доске
too-few-pixels-hint = нужно не меньше, чем { $sides }
text-fills-page = текст не оставляет места для доски
text-fills-page-hint = увеличьте значение [width] или [height] либо сократите текст
text-shrunk = размер текста — { $size }, так как обычный { $default } не помещается; в рисунке побольше он поместится
text-too-large = текст размером { $size } оставляет слишком мало места для досок
fits-with-text-size = подойдёт [text-size={ $size }]
fits-with-sides = он поместится, если задать { $sides }
fewer-words = или сократите текст
fewer-words-or-frames = или сократите текст, или выберите [layout=frames]
text-too-small = высота текста была бы { $height }: его не прочесть
make-larger = увеличьте рисунок, например: { $sizes }
show-less = или покажите меньше: возьмите доску поменьше, выберите [layout=frames] для частей либо отключите [axes], [labels] или [captions]

## Mathematics and fonts

in-formula = в ${ $source }$
unclosed-dollar = в `{ $source }` не закрыт знак `$`
unclosed-dollar-hint = закройте его или пишите \$ для знака доллара
unmatched-braces = фигурные скобки не парные
unmatched-braces-hint = закройте каждую {"{"} скобкой {"}"}, а видимые скобки пишите как \{"{"} и \{"}"}
unknown-math-command = triomino не умеет набирать команду `\{ $name }`
nearest-math-command = возможно, имелось в виду \{ $name }?
known-math-commands = доступны греческие буквы, обычные операторы и стрелки, \frac, \sqrt и \text
missing-glyph = ни в одном шрифте нет `{ $character }` (U+{ $code })
missing-glyph-hint = установите подходящий шрифт, укажите его через [font=FILE] или уберите этот знак
browser-fonts = некоторые знаки взяты из шрифтов этого браузера и могут выглядеть иначе, если создать файл на другом устройстве

## The page to play with

page-too-large = доска { $size } слишком велика для игровой страницы
page-largest-task = доска для решения должна быть не больше { $any }
page-largest-given = доска с заданными уголками должна быть не больше { $any }
page-largest = подойдёт сторона 2^k до { $side } с одной вырезанной клеткой или любая доска до { $any }
page-corners = [colouring=corners] требует перебора, который страница не может выполнять при каждом ходе
page-corners-hint = выберите [colouring=four]
page-tile-look = цвет и текст в [tile] ничего не меняют: страница показывает заданные уголки серыми и с точками
page-own-colours = уголки игрока получают четыре цвета палитры

## Options that change nothing. Each of the reasons follows the colon of `idle`.

idle = { $option } ничего не меняет: { $why }
idle-no-text = на этом рисунке нет текста
idle-no-tiles = не показано ни одного уголка
idle-hatch = [hatch] заменяет цвета узорами
idle-print-theme = в чёрно-белой теме нет цветов; возьмите серый или выберите [theme=light]
idle-not-random = без [shuffle] или [defect=random] нет ничего случайного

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

## The verdicts of `check`. `at` is a tile's first square.

verdict-valid = верно: { $board }
verdict-board = доска { $size }, уголков: { $tiles }, { $defects }
verdict-defect = вырезана клетка { $square }
verdict-defects = вырезано клеток: { $count }
verdict-of-board = доска { $number }, со строки { $line }: { $verdict }
fault-covers-defect = уголок { $tile } в { $at } закрывает вырезанную клетку { $square }
fault-overlaps = уголок { $tile } в { $at } перекрывает уголок { $other } в клетке { $square }
fault-leaves-board = уголок { $tile } в { $at } выходит за доску в клетке { $square }
fault-straight = фигура { $tile } прямая, от { $at } до { $end }, а не уголок
fault-not-an-l = фигура { $tile } — не уголок: она закрывает { $at }, { $second } и { $third }
fault-size = у фигуры { $tile } в { $at } число клеток — { $count }, а не 3
fault-gap = { $count ->
    [1] клетка { $at } не покрыта
   *[other] не покрыты клетки начиная с { $at }, всего { $count }
    }
