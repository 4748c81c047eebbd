# Handouts and books.
# This Russian translation is model-made, and no native speaker has checked it.

## Pages. `what` is one of the nouns or clauses that follow its message.

squares-would-be-tiny = { $what } поместится лишь с клетками меньше { $smallest } мм
squares-too-large = { $what } не помещается с клетками { $given } мм
the-board = доска
a-page-of-boards = страница с досками ({ $count })
the-ladder = лесенка
the-board-above-tree = доска над деревом
smaller-board = выберите доску поменьше
largest-square = помещается не больше [cell={ $largest }mm]
squares-too-small = клетки меньше { $smallest } мм слишком малы
squares-too-small-hint = задайте [cell=10mm] или уберите значение
or-fewer-per-page = или уменьшите значение [per-page]
or-smaller-text = или уменьшите [text-size] либо выберите формат больше в [paper]
too-large-for-paper = { $what } при такой бумаге и размере текста
book-page-full = страница книги переполнена
part-too-wide = часть страницы слишком широка
part-too-tall = часть страницы слишком высока
footer-too-wide = колонтитул слишком широк
footer-too-long = колонтитул слишком длинный
header-too-tall = заголовок и поля слишком высоки
word-too-long = `{ $word }` слишком длинно
ruler-too-long = подписи линейки слишком длинны
too-large-for-paper-hint = уменьшите [text-size] или [margin] либо выберите формат больше в [paper]
example-too-wide = пример шире страницы
header-fills-page = заголовок и задание занимают почти всю страницу
header-fills-page-hint = сократите их или уменьшите [text-size]
margin-fills-page = поля оставляют мало места
margin-fills-page-hint = задайте [margin={ $widest }mm] или меньше
too-many-fields = полей в строке — не больше { $most }, а здесь { $count }
too-many-fields-hint = укажите до трёх: [fields=Name,Class,Date]
labels-too-long = подписи в [fields] не оставляют места для записи
labels-too-long-hint = сократите их
in-field = в `{ $label } { $value }`
handout-too-long = страниц в раздатке — не больше { $most }
smaller-number = уменьшите значение { $option }
needs-unit = для { $option } на бумаге нужна единица
needs-unit-hint = укажите mm, cm, in или pt: { $example }

## Puzzles

one-of-the-shapes = одна из форм
this-board = эта доска
pupils-share = { $board } даёт мало задач ({ $count }), поэтому они повторяются
levels-in-turn = уровни идут по кругу, и выбывший их сдвигает; [level-column] их закрепляет
shapes-in-turn = формы идут по кругу; оставьте выбывших в списке, а остальных печатайте через [only]
shape-number = форма { $number }
shapes-unused = задач хватает не на все формы: { $used } из { $given }
no-room-for-tile = на доске нет места для уголка
no-room-for-tile-hint = выберите доску больше или свободнее
no-defects-work = какие клетки ни вырезать, покрытия нет
another-board = выберите другую доску
recursion-one-defect = для рекурсии нужна ровно одна вырезанная клетка
recursion-one-defect-hint = укажите [defect] один раз или не указывайте
cutout-sheets = листов для вырезания на ученика: { $sheets }
cutout-one-sheet = { $note }; без [cell] всё поместится на одном
pieces-too-small = клетки { $side } мм (меньше { $least } мм) трудно вырезать; увеличьте [cell] или [paper] либо уменьшите доску
ladder-keeps-words = часть ступеней сохранит свой текст; дайте в [instructions] пять текстов: введение и каждую ступень
easier-reasons = на своей доске трудные причины могут замениться лёгкими
too-few-boards = досок такого размера с покрытием и без него слишком мало
too-few-boards-hint = уберите размер или увеличьте его
tiles-added = для единственности решения добавлены уголки (в первой задаче: { $added }); лист для карандаша оставит доску как есть
which-wrong-area = без одной клетки площадь доски не делится на 3
which-try-sizes = попробуйте [size=5], 5x8 или 7
which-cross-out = измените [size] или вычеркните { $defects_lacking } через [defect]
one-square = одну клетку
two-squares = две клетки
nothing-to-cut = в этом листе нечего вырезать
write-pdf = сохраните PDF
no-puzzle-found = задачи такой трудности на этой доске не нашлось
no-puzzle-found-hint = увеличьте [size] или снизьте { $option }
unique-too-large = клеток в задаче с одним решением — не больше { $most }
unique-too-large-hint = задайте [size=16] или меньше
puzzles-reduced = [puzzles={ $puzzles }] заменено на { $count }: укажите то же число в [copies]

## Books

no-book-answer = у задачи нет ответа для книги
not-in-book = `{ $kind }` не годится для книги: { $reason }
book-cutout = страницы разрезают
book-ladder = на каждой странице один и тот же приём
book-trace = на каждой странице те же вопросы
book-which = это один вопрос с ответом на страницу
not-in-book-hint = выберите `unique`, `pencil` или `possible` либо уберите [book]
grades-stand-in = задач одного из уровней мало, их заменят другие
book-shorter = разных задач на доске лишь { $found }, и книга короче
too-few-puzzles = разных задач на доске лишь { $found }, а нужно { $count }
another-size = измените [size]: если площадь кратна 3, вырезать нечего
fewer-puzzles = уменьшите значение [puzzles] или увеличьте [size]
no-new-puzzle = в этой части нет новых задач
no-new-puzzle-hint = возьмите другую доску или увеличьте [size]
per-page-reduced = [per-page={ $asked }] заменено на { $count }: больше не помещается
book-too-long = страниц в книге — не больше { $most }
book-unsolved = в книге много задач, а нерешённая доска — одна
book-unsolved-hint = уберите [unsolved]; доски без решения есть в `possible`
book-too-many-puzzles = задач в книге — не больше { $most }
several-books = сделайте несколько, меняя [seed]
book-needs-puzzles = частям книги нужно задач не меньше { $least }

## Pupils and their levels

no-name-printed = имена не печатаются: нужно поле или {"{"}name{"}"} в заголовке
copies-differ = имён в списке { $count }, а в [copies] — { $copies }
levels-unused = столбец `{ $heading }` не используется: уровни есть только у { $names }
levels-taken = уровни взяты из столбца `{ $heading }`
level-column-unused = столбец `{ $heading }` не используется, так как { $reason }; чтобы его использовать, выберите { $option }
difficulty-given = задано [difficulty]
other-level = это может быть другой уровень
other-words = в нём не только лёгкий, средний и трудный
not-a-level = `{ $text }` — не уровень
not-a-level-hint = пишите 1, 2 или 3; для пустых ячеек действует [difficulty]
not-a-pupil-number = `{ $text }` — не номер ученика и не диапазон
not-a-pupil-number-hint = считайте с 1: [only=3] или [only=3-7]
no-such-pupil-number = ученика { $last } нет: в классе их { $count }
give-whole-class = заполните [copies] или [names] как для всего класса
pupil-ambiguous = `{ $text }` есть в нескольких именах ({ $count })
pupil-ambiguous-hint = укажите полное имя или номер: { $names }
no-such-pupil = нет ученика `{ $text }`
give-list-or-number = задайте список в [names] или номер от 1
name-as-listed = пишите в [only] каждое имя как в списке
not-an-encoding = `{ $label }` — не кодировка
not-an-encoding-hint = укажите, например, windows-1250, windows-1251, windows-1256 или gbk
