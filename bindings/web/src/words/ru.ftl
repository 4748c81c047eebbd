# A model-made translation of en.ftl.

## The frame

tabs = Что сделать
tab-figure = Рисунок
tab-positions = Все положения
tab-handout = Листы
tab-check = Проверка
undo = Отменить
redo = Повторить
open = Открыть…
result = Результат
controls = Настройки
working = Идёт работа…
page = Страница
previous = Предыдущая страница
next = Следующая страница
remove = Убрать
view = Что показать
more = Ещё

## Saving

save = Сохранить
saved = Сохранено: { $name }
page-to-play = Страница для игры
format = Формат
cancel = Отмена
copy = Копировать
copied = Рисунок в буфере обмена.
not-copied = Скопировать не удалось. Сохраните файл.
source = Рецепт и команда
recipe = Рецепт. Сюда можно вписать любой параметр команды.
save-recipe = Сохранить рецепт
save-style = Сохранить стиль

## What went wrong. The core's message follows each heading, and may name a control.

error-Input = Так не получится.
error-Limit = Это слишком много.
error-Io = Не хватает файла. Откройте его или перетащите сюда.
error-Impossible = Это невозможно.
error-GaveUp = Поиск ничего не дал.
error-TooLarge = Для браузера это слишком много. Установленная команда справится.
error-WrongCommand = Эту команду здесь использовать нельзя.
control = «{ $name }»
control-with-value = «{ $name }» ({ $value })
place-line = Строка { $number }, { $key }
place-part = Часть { $number }
cannot-start = Студия не может здесь запуститься. Откройте её в свежей версии Chrome, Edge, Firefox или Safari.
font-needed = Для некоторых букв нужен файл шрифта. В Windows китайский есть в msyh.ttc, на Mac почти всё есть в Arial Unicode.ttf. Обычно шрифты лежат в:
font-choose = Выбрать шрифт…

## Figures

gallery = Заготовки
figure-draw = Доска
figure-steps = Шаги
figure-explain-induction = Индукция
figure-explain-tree = Дерево
figure-explain-recurrence = Подсчёт
figure-explain-blocks = Блоки
figure-explain-why = Почему нет
figure-explain-pieces = Уголки
figure-explain-base-cases = База
figure-explain-rep-tile = Самоподобие
figure-lecture-hanoi = Ханой
figure-lecture-merge-sort = Слияние
figure-lecture-permutations = Порядки
figure-lecture-queens = Ферзи
tools = Что делает указатель
tool-defect = Двигать вырез
tool-defects = Ещё вырезы
tool-shape = Форма
tool-tile = Уголок
tool-label = Подпись
tool-dot = Точка
tool-region = Рамка
tool-block = Блок
tool-brace = Скобка
tool-arrow = Стрелка
help-defect = Щёлкните или тяните, чтобы сдвинуть вырез.
help-defects = Рисуйте новые вырезы или стирайте их.
help-shape = Убирайте клетки с доски или возвращайте их.
help-tile = Укажите три клетки, чтобы закрепить уголок, или его, чтобы снять.
help-point = Щёлкните по клетке и впишите текст в списке.
help-drag = Тяните от клетки к клетке или щёлкните по обеим.
board-keys = Доска. Стрелки двигают, Enter указывает.
square = строка { $row }, столбец { $col }
mark-text = Текст
draw-unsolved = Нарисовать без решения
show-why = Показать довод
panels = Части
all-panels = Вместе
add-panel = Добавить часть
another = Другой вариант
rows = Строки
columns = Столбцы
made-for = Назначение
preset-free = Авто
preset-slide = Слайд
preset-column = Колонка
preset-web = Веб
look = Вид
words = Надписи
exact-size = Размер и расположение

## Every position

view-sheet = Все покрытия
view-works = Какие годятся
view-count = Сколько
view-batch = Файл на каждое положение
save-zip = Сохранить всё в zip

## Handouts

kinds = Страницы для каждого ученика
handout-ladder = От маленьких к большим
handout-ladder-help = Подводит к идее доказательства
handout-cutout = Вырежи и покрой
handout-cutout-help = Доска и уголки
handout-pencil = Доски для рисования
handout-pencil-help = По шесть на странице
handout-unique = Только один способ
handout-unique-help = Головоломка трёх уровней
handout-possible = Какие доски можно покрыть?
handout-possible-help = Некоторые нельзя: нужно объяснить
handout-trace = Проследи рекурсию
handout-trace-help = Для курса: вызовы, их дерево и рекуррентное соотношение
handout-which = Какую клетку можно вырезать?
handout-which-help = Исследование одной доски
sheets = Листы
key = Ответы
guide = Для учителя
save-sheets = Сохранить листы
save-key = Сохранить ответы
save-guide = Сохранить памятку
other-puzzles = Другие задачи
names-help = По имени в строке, или вставьте из таблицы
names-file = Выберите или перетащите CSV или книгу…
names-private = Имена остаются в этом браузере и никуда не отправляются.
second-column = И затем
has-headings = В первой строке заголовки
pupils = Прочитано учеников: { $count }

## Checking

check-paste = Вставьте вывод программы
check-valid = Покрытие верное.
check-faults = Ошибок: { $count }

## Options, by their keys

option-size = Размер
option-mark = Пометки
option-lang = Язык
option-caption = Подпись этой части
option-by = За шаг кладётся
option-discs = Диски
option-values = Числа
option-of = Буквы
option-overview = Только идея
option-search = Показать поиск
option-unsolved = Без решения
option-shuffle = Случайное покрытие
option-puzzle = Сделать головоломкой
option-up-to-symmetry = Без симметричных
option-theme = Тема
option-palette = Цвета
option-colouring = Раскраска
option-labels = На уголках
option-axes = Оси
option-grid = Сетка
option-chequer = Шахматная доска
option-quadrants = Разрезы рекурсии
option-hatch = Штриховка вместо цвета
option-title = Заголовок
option-captions = Подписи
option-alt = Описание для чтения с экрана
option-math = Формулы между знаками доллара
option-width = Ширина
option-height = Высота
option-text-size = Размер текста
option-cell = Клетка
option-layout = Расположение
option-columns = Частей в ряду
option-one-based = Считать с 1
option-difficulty = Уровни, по очереди
option-paper = Бумага
option-names = Имена
option-copies = Или экземпляры без имён
option-name-column = Столбец имён
option-level-column = Столбец уровней
option-encoding = Кодировка
option-list-rows = Строки с учениками
option-list-sheet = Лист
option-per-page = Досок на странице
option-duplex = Для двусторонней печати

## Their values

word-default = –
word-none = Нет
word-tile = Один уголок
word-level = Уровень
word-easy = Лёгкий
word-medium = Средний
word-hard = Трудный
word-light = Светлая
word-dark = Тёмная
word-auto = Автоматически
word-print = Чёрно-белая
word-classic = Классика
word-bold = Яркие
word-ocean = Океан
word-orchard = Сад
word-pastel = Пастель
word-grey = Серые
word-four = Четыре цвета
word-three = Три цвета
word-corners = Четыре, и по углам
word-orientation = Направление
word-number = Номера
word-index = Числа
word-chess = Как в шахматах
word-panels = Рядом
word-frames = По одному
