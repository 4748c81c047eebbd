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
cannot-embed-font-hint = выберите другой файл в [font] или SVG

browser-fonts = некоторые знаки взяты из шрифтов этого браузера и могут выглядеть иначе, если создать файл на другом устройстве
