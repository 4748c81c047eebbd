# Reading and judging boards.
# This Russian translation is model-made, and no native speaker has checked it.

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

## A board that is not the one that was set

set-size = доска { $size }, а задана { $rows }×{ $cols }
set-defect-off = заданной клетки нет на доске: { $reason }
set-shape = клеток вне заданной формы: { $count }
set-too-many = вырезано клеток: { $count }, а при { $size } нужно { $needed }
found-no-defect = вырезанной клетки нет
found-defect = вырезана { $square }
found-defects = вырезаны { $squares }
asked-none = не задано ни одной
asked-one = задана { $square }
asked-several = заданы { $squares }
found-and-asked = { $found }, а { $asked }
count-more = ещё { $count }
mistake-swapped = перепутаны строки и столбцы
mistake-size = размер отличается на единицу
mistake-order = возможно, показатель принят за сторону
mistake-side = возможно, сторона принята за показатель
mistake-base-case = выведен только базовый случай
mistake-from-one = сдвиг на единицу, будто счёт идёт с 1
mistake-from-zero = сдвиг на единицу, будто счёт идёт с 0
mistake-by-one = сдвиг на единицу
mistake-corner = она в углу, будто условие не учтено
mistake-from-bottom = строки считаются снизу
mistake-from-right = столбцы считаются справа
recursion-cannot = рекурсия не покроет { $size }: нужны сторона 2^k и одна вырезанная клетка
not-recursive-tile = уголок в { $at } рекурсия не кладёт
check-lists-faults = [command:check] перечислит ошибки и нарисует их с [output=faults.png]
no-board-given = покрытие не задано
no-board-given-hint = дайте файл для [command:check]; в рецепте — как board или board-text

## A text that cannot be read as a board

board-example = пишите по ряду в строке: `1 1 0 2`, `AAB.` или `..#.`
own-numbers = дайте каждому уголку свой номер, а вырезанной клетке 0, через пробел
give-set-size = укажите в [size] заданное значение
keep-only-board = оставьте только доску, по строкам и с пробелами
two-readings = текст неоднозначен: { $first } или { $second }
reading = { $form } со строки { $line } ({ $size }, { $verdict })
reading-no-tiling = не покрытие
reading-tiling = покрытие
count-boards = доски ({ $count })
form-grid = таблица
form-list = список уголков
form-walls = рисунок границ
the-blank = пробел
no-such-symbol = в тексте нет `{ $text }` для [free]
symbols-include = в нём есть { $symbols }
only-a-shape = в тексте нет уголков, только форма из { $free }
all-cells-empty = все ячейки пусты
headings-or-tiles = три клетки у края — заголовки или уголки
remove-or-give-size = уберите это или укажите в [size] заданное значение
stages = похоже, в тексте несколько этапов одного покрытия
keep-last = оставьте последний, со строки { $line }
json-no-symbols = в JSON нет символов для [free]
not-json-board = текст — не доска в JSON
json-form = образец даёт [command:draw] с [size=2] и [format=json]
json-too-new = версия JSON — { $version }, а читается { $most }
not-a-token = строка { $line }: `{ $word }` — не число и не символ клетки
other-directions = в списке иная нумерация поворотов
other-directions-hint = пишите 1, 2, 3 или 4, если нет левой верхней, правой верхней, левой нижней или правой нижней клетки
list-leaves-squares = в списке остаются клетки: вырезанные или непокрытые
too-many-symbols = символов так много, что вырезанную клетку не узнать
tile-or-uncovered = клетки с { $mark } — уголок или непокрытые
tile-or-uncovered-hint = нумеруйте с 1 или укажите { $mark } в [free], если это пустая клетка
three-zeros = три нуля — вырезанные клетки или неверный уголок 0
no-words = в тексте нет слов-меток
one-row-or-column = в тексте одна строка или один столбец
one-column = в тексте один столбец
no-tiles-in-any-reading = клетки не образуют уголков ни при каком чтении
labels-are-kinds = метки — виды или цвета, соседние уголки не различить
side-by-side = в тексте несколько досок рядом
one-below-other = выведите их одну под другой
empty-column = неясно, входит ли пустой столбец в доску
empty-column-hint = уберите его или заполните нулями
ruled-edge = неверен лишь крайний ряд, а это может быть рамка
text-has-several-boards = в тексте несколько досок, со строк { $first } и { $second }
one-board-a-file = оставьте одну на файл; несколько проверяет [command:check]
only-an-answer = в тексте нет доски, только ответ `{ $answer }`
only-an-answer-hint = есть ли покрытие, покажет [command:draw] с [size] и [defect]
text-empty = текст пуст
name-the-defects = укажите в [defect] все заданные вырезанные клетки
too-many-empty-cells = пустых ячеек больше { $most }
too-many-empty-cells-hint = удалите пустые ряды или ставьте . в свободных клетках
read-board-too-large = клеток на доске больше { $most }
only-signs = в тексте нет доски, лишь несколько знаков
defects-or-tile = клетки около { $square } — вырезанные или не положенный уголок
ragged-hint = выровняйте строки; клетка вне формы — это -
symbols-run-together = символы не разделены
one-long-line = в одной строке клеток { $width }, а в других куда меньше
short-line = в строке { $line } клеток { $found } вместо { $usual }
not-text = файл — книга или архив, а не текст
save-as-csv = сохраните лист как CSV
binary-file = файл — не текст: в строке { $line } управляющий символ
give-plain-text = нужен текст или CSV в UTF-8

## How a board was read

took-free-and-defects = { $free } — свободные клетки, { $other } — вырезанные; изменить можно в [free]
took-free = { $mark } — свободные клетки; изменить можно в [free]
took-empty-cells = пустые ячейки — свободные клетки; изменить можно в [free]
took-tile = { $mark } считается уголком
took-tile-and-defect = { $mark } считается уголком, а один раз — вырезанной клеткой
took-defect = { $token } считается вырезанной клеткой
took-defects = { $mark } — вырезанные клетки ({ $count }); если они свободны, укажите это в [free]
skipped-frame = { $sign } по краю пропущено
skipped-headings = заголовки строк или столбцов пропущены
took-lines = доской считаются только строки с { $first } по { $last }
skipped-empty-board = пустая доска в начале пропущена
took-list = каждая строка — уголок, счёт с { $first }
took-shape = { $complaint }, значит, это форма, а не прямоугольник
took-blank = { $complaint }, поэтому пробел в ней — вырезанная клетка

## Grading

set-defect-random = заданная клетка не может быть случайной
set-defect-random-hint = укажите её или уберите [defect]
set-board-impossible = доску { $size } с таким числом вырезанных клеток ({ $defects }) не покрыть
set-board-impossible-hint = укажите в [size] и [defect] все заданные значения
recursion-needs = рекурсии нужны сторона 2^k и одна вырезанная клетка
more-faults = { $first }; других ошибок: { $more }
board-from-line = доска со строки { $line }
tiling-has-faults = ошибок в покрытии: { $faults }
boards-have-faults = ошибок: { $faults }; неверных досок: { $wrong } из { $boards }
picture-marks-faults = они отмечены на рисунке
fault-a-line = каждая — в своей строке
draw-faults = где они, покажет [output=faults.png]
tally = файлов: { $files }; верных: { $valid }, неверных: { $wrong }, не прочитано: { $unread }
check-unread-alone = проверьте непрочитанный файл отдельно, чтобы узнать причину
check-wrong-alone = проверьте неверный файл отдельно, чтобы увидеть все ошибки
picture-shows-board = на рисунке доска { $number }
picture-of-not-drawn = рисунка для { $file } не будет
picture-not-drawn = рисунка не будет
too-many-submissions = файлов за одну проверку — не больше { $most }
smaller-folder = возьмите меньше файлов
