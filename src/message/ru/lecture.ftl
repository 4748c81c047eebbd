# Steps, explanations and lectures.
# This Russian translation is model-made, and no native speaker has checked it.

## Steps, sheets and traces

too-many-parts = частей здесь { $count }, а предел — { $most }
larger-steps = сократите данные или укрупните шаги: [by=level]
caption-count = текстов в [captions] — { $count }, а частей — { $parts }
caption-count-hint = дайте по одному на часть через | или один на всё
sheet-too-large = предел клеток на листе — { $most }: все покрытия 64×64
sheet-too-large-hint = выберите доску поменьше, [map] или [command:batch]
no-position-works = какую клетку ни вырезать, покрытия нет
no-position-works-hint = площадь должна давать остаток 1 при делении на 3
sheet-pages = чтобы клетки были видны, страниц будет { $pages }
smaller-or-batch = уменьшите доску или сохраните отдельные файлы через [command:batch]
sheet-tile-text = на листе и в обходе текст уголка не показывается
sheet-tile-text-hint = уберите текст или используйте [command:batch]
no-such-step = нет шага { $step }
step-range = шаги идут от 0 до { $last }
trace-too-long = кадров в трассировке — не больше { $most }
trace-too-long-hint = сократите данные или уберите [trace]
trace-board-too-small = для трассировки нужна доска от 2×2
try = попробуйте { $setting }
trace-by-level = трассировка идёт по вызовам, по одному уголку
trace-by-level-hint = уберите [by=level] или [trace]
no-given-tiles = [unsolved] кладёт только заданные уголки, а их нет
no-given-tiles-hint = задайте их, как в [tile=1,2 2,1 2,2], или файлом в [board]
dead-end-hidden = тупик скрыт пропуском или блоком
no-dead-end = каждую свободную клетку ещё можно покрыть, тупика не видно
talk-in-panels = часть идёт по кадрам, поэтому целое не может быть панелями
talk-in-panels-hint = уберите [layout=panels] или [layout] в части
columns-reduced = [columns={ $columns }] заменено на { $count }: больше частей нет
or-frames = или выберите [layout=frames] и PDF, по странице на панель
depth-reduced = [depth={ $depth }] заменено на { $levels }: больше уровней нет

## Explanations

induction-too-small = для шага индукции нужна доска от 4×4
induction-too-small-hint = 2×2 показано в базе индукции
figure-board-too-large = этот рисунок — до { $most }×{ $most } ([order={ $order }]), а доска { $whole }×{ $whole }
clearest-when-small = нагляднее малая доска: [size=8]
blocks-need-rectangle = на блоки делится лишь прямоугольник без уголков, где вырезано не больше клетки
blocks-need-rectangle-hint = попробуйте [size=11] [defect=2,3]; прочие доски покрывает [command:draw]
tree-levels = уровней в дереве — от 1 до { $most }, доска — от 2×2
tree-levels-hint = попробуйте [size=8] [depth=3]
no-such-call = ни один вызов не кладёт уголок { $step }
tile-range = уголки идут от 1 до { $last }
give-depth = задайте [depth={ $level }]
smaller-board-as-in = выберите доску поменьше: [size=16]
call-too-deep = уголок { $step } на уровне { $level }, а в дереве уровней { $levels }
rep-tile-too-deep = глубина — не больше { $most }
nothing-to-refute = у этой доски есть покрытие, опровергать нечего
nothing-to-refute-hint = его покажет [command:draw]. У доски 5×5 с вырезом в 1,2 покрытия нет

## Lectures. `what` is one of the nouns that follow.

lecture-too-large = для рисунка предел — { $most } ({ $what }), а здесь { $count }
lecture-text-too-long = для текста предел — { $most } ({ $what }), а здесь { $count }
lecture-trace-too-long = для трассировки предел — { $most } ({ $what }), а здесь { $count }
noun-discs = диски
noun-panels = панели
noun-letters = буквы
noun-arrangements = перестановки
noun-values = числа
noun-queens = ферзи
noun-discs-in-panels = диски; по кадрам — { $most }
noun-queens-in-panels = ферзи; по кадрам — { $most }
noun-letters-drawn = буквы, из них 4 разных
noun-arrangements-drawn = перестановки 4 букв
smaller-or-text = сократите данные или сохраните текст: [output=answer.txt]
smaller-input = сократите данные
illegal-move = ход { $number } запрещён; на нём показ кончается
not-a-move = `{ $text }` — не ход
not-a-move-hint = называйте по два стержня из A, B, C: AC,AB,CB
overview-needs-discs = для обзора нужно хотя бы 2 диска
not-numbers = `{ $text }` — не список чисел
not-numbers-hint = укажите числа до 15 цифр: 5,-2,9,1
lecture-format = этот рисунок не сохраняется в { $format }
lecture-format-hint = сохраните txt или картинку
no-letters = нужны буквы для перестановки, без пробелов
queens-need-square = ферзям нужна квадратная доска
give-one-side = укажите одну сторону: [size={ $rows }]
queens-attack = нападений в этой расстановке: { $count }
queens-impossible = { $size } ферзя расставить нельзя: { $why }
queens-two = ферзь с любой клетки бьёт три остальные
queens-three = ферзь средней строки из центра бьёт всё, а с края оставляет две клетки одного столбца
queens-impossible-hint = при других размерах решение есть; попробуйте [size=4]
too-many-queens = предел ферзей в поиске — { $most }, а здесь { $size }
board-needs-square = доске нужна хотя бы одна клетка
placement-misfit = расстановка не помещается на доске { $size }×{ $size }
placement-misfit-hint = укажите столбец для каждой строки, с 0: 1,3,0,2; доску увеличивает [size]

## The figure that needs the recursion, which English calls by its command

this-figure = этого рисунка
