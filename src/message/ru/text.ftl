# Mathematics and fonts.
# This Russian translation is model-made, and no native speaker has checked it.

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
missing-emoji-hint = цветные эмодзи нарисовать нельзя; в шрифте Noto Emoji они чёрно-белые

## Texts

text-too-long = знаков в тексте — не больше { $most }, а здесь { $count }
shorten = сократите его
texts-too-long = знаков во всех текстах — не больше { $most }
texts-too-long-hint = сократите их
unknown-placeholder = { $name } не подставляется в { $option }; возможные поля: { $choices }
none = нет
placeholder-needs-defect = для { $placeholder } нужна ровно одна вырезанная клетка
leave-it-out = уберите это
cannot-embed-font = шрифт нельзя встроить в PDF
font-forbids-embedding = лицензия шрифта { $name } не разрешает встраивать его в PDF
cannot-embed-font-hint = выберите другой файл в [font] или SVG

browser-fonts = некоторые знаки взяты из шрифтов этого браузера и могут выглядеть иначе, если создать файл на другом устройстве

## Font files

not-a-font = файл — не шрифт
not-a-font-hint = нужен .ttf, .otf или .ttc
font-without-outlines = в шрифте нет контуров для текста Unicode
font-without-outlines-hint = нужен не растровый, не цветной и не символьный шрифт
no-such-font = нет файла или шрифта { $name }
no-such-font-hint = дайте .ttf, .otf, .ttc или семейство вроде Noto Serif

## Mistakes in a formula

math-control-character = из-за \ в { $source } попал управляющий символ
math-single-quotes = в TOML берите формулы в одинарные кавычки
math-empty = формула пуста
math-empty-hint = пишите формулы между одиночными $
math-unmatched = { $first } и { $second } не согласованы
math-left-right-hint = ставьте оба в одной группе; без скобки — \left. или \right.
math-begin-end-hint = напишите, например, \begin{"{"}pmatrix{"}"} a & b \end{"{"}pmatrix{"}"}
math-lacks-argument = не хватает аргумента
math-too-deep = вложенность формулы больше { $most }
math-simplify = упростите её
math-no-letter = в \{ $command } нет `{ $plain }`
math-only-capitals = пишите только заглавные: \mathcal{"{"}T{"}"}_n
math-only-brackets = растягиваются только скобки
math-only-brackets-hint = поставьте скобку вроде ( или \lfloor либо точку
math-no-environment = окружение `{ $name }` не поддерживается
math-cannot-strike = \not не может это перечеркнуть
math-cannot-strike-hint = ставьте его перед отношением: \not\equiv
math-square-roots = есть только квадратные корни
math-write-power = напишите степень: n^{"{"}1/3{"}"}
math-choose = \choose нужны свои скобки
math-upright = прямым шрифтом набираются только слова
math-upright-hint = пишите \text{"{"}...{"}"}
math-not-a-symbol = `{ $character }` — не математический знак
math-words-hint = пишите слова в \text{"{"}...{"}"} или вне $
math-double-script = у символа две степени или два индекса
math-double-script-hint = сгруппируйте их: 2^{"{"}2^k{"}"}
