# Boards, their squares and their tilings.
# This Russian translation is model-made, and no native speaker has checked it.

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

## Defects, windows and ranges

defect-off-board = вырезанная клетка { $name } вне доски { $size }
defect-not-free = вырезанная клетка { $name } вне формы или под уголком
choose-free-square = выберите свободную клетку
too-wide-for-chess = доска { $size } слишком широка для шахматной записи
too-wide-for-chess-hint = её хватает на 26 столбцов; укажите строку и столбец: 2,3
rectangle-at = прямоугольник { $rows }×{ $cols } в { $corner }
empty-rectangle = { $name } не содержит клеток
empty-rectangle-hint = задайте размер, например 16x16
rectangle-off-board = { $name } выходит за доску { $size }
side-too-long = сторона доски — не больше { $side }
side-too-long-hint = максимум — [order={ $order }]
not-a-size = `{ $value }` — не размер доски
not-a-size-hint = укажите сторону (8) или строки и столбцы (5x9)
not-a-square = `{ $value }` — не клетка
not-a-square-hint = напишите 2,3 (строка и столбец), b8, random или none
not-a-window = `{ $value }` — не фрагмент доски
not-a-window-hint = укажите левую верхнюю клетку и размер: 100,200,16x16
row-off-board = на доске { $size } нет строки { $number }
column-off-board = на доске { $size } нет столбца { $number }
letters-for-rows = буквами обозначают столбцы, а строки — числами
not-a-range = `{ $value }` — не диапазон
not-a-range-hint = укажите границы: 0-3
chess-range = клетки идут от a1 до { $last_file }{ $rank }
no-free-corner = нужно вырезать клетку, но все углы закрыты
no-free-corner-hint = укажите в [defect] клетку или none
corner-covered = левый верхний угол закрыт, поэтому вырезана { $square }; изменить можно в [defect]
random-defect = случайно вырезана { $square } (зерно { $seed })
no-square-for-defect = нет свободной клетки, чтобы её вырезать
give-untiled-shape = возьмите ещё не покрытую форму
fewer-defects = вырежьте меньше клеток
with-defect-at = если вырезать { $square }
several-boards = на рисунке одна доска, а файлов несколько
several-boards-hint = укажите один; несколько проверяет [command:check]

## Tiles and searches

no-such-tile-name = нет уголка `{ $name }`
no-such-tile-name-hint = укажите его номер или букву из файла
tile-name-shared = уголков с именем `{ $name }` несколько: { $count }
tile-name-shared-hint = укажите номер, например { $first } или { $second }
what-a-tile-is = уголок занимает три свободные клетки квадрата 2×2
tile-has-three = в уголке три клетки
square-twice = клетка { $word } указана в уголке дважды
word-too-many = `{ $word }` лишнее; текст пишут после двоеточия
count-memory = для подсчёта нужно больше { $most } ГиБ памяти
count-memory-hint = возьмите доску короче или уже
too-large-to-store = доску { $size } нужно держать в памяти, а предел клеток — { $most }
at-most-4096 = возьмите не больше 4096×4096
recursion-goes-further = больше может только простая рекурсия: [order=20] [window=0,0,64x64]
search-gave-up = поиск прекращён: трудная часть доски слишком велика
search-gave-up-hint = покрытие возможно; уменьшите доску или положите часть уголков
out-of-time = поиск не дал ответа за { $seconds } с
out-of-time-hint = дайте больше времени: [timeout={ $longer }]
needs-recursion = для { $what } нужна рекурсия, а у этого покрытия нет уровней
needs-recursion-hint = возьмите целую квадратную доску со стороной 2^k, например [size=8], с одной вырезанной клеткой, без закреплённых уголков и без [shuffle]

## Shapes and pictures

several-shapes = доска одна, а форм несколько
several-shapes-hint = укажите одну; несколько чередует [command:handout]
shape-trimmed = форма { $name } обрезана, чтобы её покрыть (клеток: { $count })
not-a-shape = нет встроенной формы `{ $word }`
not-a-shape-hint = есть { $names }; или дайте картинку, например cat.png
shape-too-large = сторона формы — не больше { $most }
shape-too-thin = при таком размере форма слишком тонка для уголка
shape-too-thin-hint = увеличьте значение [size] или возьмите сплошную форму без тонких частей
picture-blank = на картинке нет тёмных непрозрачных мест
picture-blank-hint = нужна тёмная фигура на светлом или прозрачном фоне
not-a-picture = файл — не картинка PNG, JPEG или WebP
not-a-picture-hint = сохраните его в одном из этих форматов
picture-too-large = предел пикселей — { $most }, а картинка { $width }×{ $height }
picture-too-large-hint = уменьшите её; хватит 1000 пикселей на сторону
picture-unreadable = картинка не читается
picture-unreadable-hint = пересохраните её в графическом редакторе
