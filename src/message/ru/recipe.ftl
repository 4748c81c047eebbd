# Recipes and their options.
# This Russian translation is model-made, and no native speaker has checked it.

## A run

cancelled = выполнение отменено
cannot-use = не удаётся использовать { $file }
or-else = или: { $advice }
both = { $first } и { $second }

## Options that change nothing. Each of the reasons follows the colon of `idle`.

idle = { $option } ничего не меняет: { $why }
idle-no-text = на этом рисунке нет текста
idle-no-tiles = не показано ни одного уголка
idle-hatch = [hatch] заменяет цвета узорами
idle-print-theme = в чёрно-белой теме нет цветов; возьмите серый или выберите [theme=light]
idle-not-random = без [shuffle] или [defect=random] нет ничего случайного

## Lists and places

either = { $first } или { $second }
comma = { $first }, { $second }
colon = { $first }: { $second }
at-line = строка { $line }
did-you-mean = может быть, `{ $name }`?

## More reasons why an option changes nothing

idle-one-part = в рисунке одна часть
idle-no-square-named = на рисунке не названы клетки
idle-book = книга — для одного читателя, не для класса
idle-own-numbers = у каждой части своё число
idle-no-list = нет списка класса; заполните [names]
idle-laser = в файле для лазера — доска и уголки, без страниц
idle-map = на карте нет покрытия
idle-map-defect = на карте нет вырезанной клетки
idle-marks-on-map = пометки возможны только с [map]
idle-talk = в докладе части идут по одной; задайте это в части
idle-no-picture = это влияет только на картинки, как [output=board.png]
idle-no-board-file = это символ из файла в [board]
idle-no-alt = в { $formats } нет замещающего текста
idle-dpi = это задаёт размер { $formats } на бумаге и переводит длины вроде [width=8cm]
idle-not-tex = это только для TeX
idle-delay = это только для GIF или SVG с [layout=frames]
idle-columns = это действует только с [layout=panels]
idle-letters = буквы есть только с [layout=panels]
idle-no-levels = уровни есть лишь при стороне 2^k и одной вырезанной клетке, без [shuffle]
idle-all-tiled = свободных клеток нет
idle-no-defect = на доске нет вырезанной клетки
idle-small-squares = нужны клетки в { $least } px, а не { $pitch }; задайте [cell={ $least }] или больше
idle-tex-font = TeX берёт шрифт документа
idle-colour = на рисунке нет ничего этого цвета
idle-no-math = в тексте нет $...$
idle-no-heir = ни одна часть это не наследует

## Values

out-of-range = { $number } вне допустимых пределов
give-range = укажите от { $least } до { $end }
too-many-values = предел значений — { $most }, а здесь { $count }
too-many-values-hint = укажите меньше, без повторов
not-a-choice = варианта `{ $value }` нет
the-choices-are = есть { $choices }
not-a-number = `{ $value }` — не подходящее здесь число
give-whole-number = укажите целое число, например 3
give-number = укажите число, например 3 или 1.5
not-a-time = `{ $value }` — не время
not-a-time-hint = укажите больше 0 секунд, например 2.5
not-an-option = нет параметра `{ $name }`
did-you-mean-option = может быть, { $option }?
help-lists-options = они перечислены в справке [command:{ $command }]
option-not-taken = `{ $command }` не принимает { $option }
option-goes-with = это для команд: { $commands }
options-clash = { $option } нельзя сочетать с { $other }
give-only-one = оставьте что-то одно

## Recipe and style files

not-toml = это не правильный TOML
too-many-tokens = ключей, значений и знаков больше { $most }
too-many-tokens-hint = сократите части или списки
start-each-part = начинайте каждую часть с [[part]]
key-once = пишите ключ один раз, а значения списком: output = ["a.png", "a.svg"]
straight-quotes = используйте прямые кавычки: " или '
single-quotes = текст с \ берите в одинарные кавычки
setting-a-line = пишите по настройке в строке: theme = "dark"
start-each-table = начинайте каждую с { $table }
not-tables = здесь нужен список таблиц
no-tables = таблиц здесь нет: уберите строку
the-keys-are = есть ключи { $keys }
unknown-key = строка { $line }: ключа `{ $key }` здесь нет
wrong-type = значение такого типа не подходит
wrong-type-hint = укажите текст в кавычках, число, true, false или список
not-a-command = нет команды `{ $text }`
option-a-line = пишите каждый параметр отдельной строкой: size = 8
the-commands-are = есть команды { $names }
give-one-of = выберите из { $names }
set-already = { $key } уже задано в строке { $first }
give-once = укажите один раз
recipe-too-new = версия рецепта — { $newer }, а triomino читает { $version }
install-newer = обновите triomino
not-a-version = `{ $value }` — не версия
write-version = напишите version = { $version }
not-a-list = нужно одно значение, а не список
no-brackets = уберите скобки
no-command = в файле нет команды
add-compose = добавьте command = "compose" перед первой [[part]]
add-command = добавьте, например, command = "draw"; файл стиля задают в [style]
caption-outside-part = caption бывает только у [[part]]
caption-outside-part-hint = над целым пишут title, под ним — captions
nothing-to-compose = нечего объединять
nothing-to-compose-hint = добавьте на каждый рисунок [[part]], а под ним, например, command = "draw"
has-no-parts = у `{ $command }` нет частей
has-no-parts-hint = напишите command = "compose" для рисунков или "handout" для буклетов
not-a-sheet = `{ $command }` — не вид листа
not-a-part = `{ $command }` не может быть частью
parts-are = частью может быть { $names }
only-for-whole = это задаётся для целого, а не для части
move-above-parts = перенесите { $key } выше первой [[part]]
move-puzzles = перенесите puzzles выше первой [[part]] или задайте book = true
recipe-too-many-parts = частей в рецепте — не больше { $most }, а здесь { $count }
split-recipe = разделите его
nested-parts = у части не бывает частей
nested-parts-hint = сделайте каждую [[part]] целого

## A part of a recipe, as a place

at-part = часть { $number }
