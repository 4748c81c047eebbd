# Figures: their sizes, marks and colours.
# This Russian translation is model-made, and no native speaker has checked it.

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

## Colours

four-colours-work = [colouring=four] подходит всегда
tiles-share-edge = с общей стороной
tiles-touch = с общей точкой
too-few-colours = цветов ({ $count }) мало, чтобы различить все уголки { $touch }; помеха около { $near }
too-few-colours-hint = { $use_four }; или возьмите другое покрытие: [shuffle] [seed=1]
palette-length = в палитре нужно 4 цвета, а их { $count }
palette-length-hint = укажите четыре: [palette=orange,powderblue,ivory,4C84C4]
palette-of-three = для [colouring=three] хватит трёх
no-such-palette = нет палитры `{ $text }`
the-names-are = есть { $names }
or-four-colours = или укажите четыре цвета: orange,powderblue,ivory,4C84C4
not-a-colour = `{ $text }` — не цвет
not-a-css-colour = `{ $word }` — не цвет CSS и не #hex
not-a-colour-hint = укажите имя CSS (teal) либо 3 или 6 шестнадцатеричных цифр (4C84C4)
vision-usual = для всех
vision-protanopia = при протанопии
vision-deuteranopia = при дейтеранопии
vision-tritanopia = при тританопии
vision-grey = при чёрно-белой печати
colours-alike = { $a } и { $b } неразличимы { $vision }
colours-alike-hint = { $confusion }; сделайте один из них светлее или темнее либо выберите готовый вариант в [palette] и оставьте вырезу обычный цвет
ink-like-background = [ink-colour] почти совпадает с фоном, и текст не будет виден
accent-like-squares = [accent-colour] сливается со свободными клетками
part-has-own-theme = тёмным или светлым бывает только весь рисунок, а не часть
too-many-tile-colours = своих цветов у уголков — не больше { $most }
share-a-colour = дайте нескольким один цвет

## Marks

too-many-gaps = пропусков по одной оси — не больше { $most }, а здесь { $count }
too-many-gaps-hint = объедините некоторые
gaps-hide-all = пропуски скрывают всю доску
gaps-hide-all-hint = оставьте хотя бы одну строку и столбец
too-many-tile-names = имён уголков на рисунке — не больше { $most }
too-many-marks = пометок на доске — не больше { $most }, а здесь { $count }
too-many-marks-hint = уберите часть; область или блок охватывает много клеток
ghost-not-an-l = три клетки не образуют уголок
mark-needs-two = пометке нужны две разные клетки
unsolved-has-given = на нерешённой доске есть только заданные уголки
show-tile-numbers = [labels=number] показывает все номера до { $all }
no-such-tile = нет уголка { $number }
range-too-long = уголков в диапазонах — не больше { $most }
range-too-long-hint = сократите диапазон; [step] показывает только первые уголки
gap-not-allowed = здесь важны все строки и столбцы, пропуски невозможны
gap-not-allowed-hint = уберите пропуск или используйте [command:draw]
not-a-pen-word = `{ $word }` — не dashed, shaded, thin, above, below, left, right и не цвет
text-after-colon = текст пишут после двоеточия
write-as-in = напишите, например, { $example }
brace-text-side = текст скобки стоит у острия; уберите `{ $word }`
text-on-one-side = текст может стоять лишь с одной стороны
gap-has-no-text = у пропуска нет текста; поставьте его на скобку
label-needs-text = подписи нужен текст после двоеточия
region-too-complex = прямоугольников в области — не больше { $most }
gap-needs-axis = перед диапазоном нужно `rows` или `cols`
not-a-mark = `{ $other }` — не вид пометки
mark-lacks = в пометке ожидается { $wanted }
mark-needs = в пометке ожидается { $wanted }
should-be = вместо `{ $word }` ожидается { $wanted }
wanted-square = клетка вида 2,3 (без пробела) или b8
wanted-rectangle = угловая клетка с размером, без пробелов
wanted-tile = номер или имя уголка
wanted-range = диапазон строк или столбцов
wanted-side = top, bottom, left или right

## What a figure does not show

hidden-highlight = уголок { $n }, указанный в [highlight], не виден
ghost-on-taken = { $mark } лежит на вырезанной клетке или уголке
defect-under-block = блок скрывает вырезанную клетку { $square }
recursion-under-block = уголки заходят под блок; [shuffle] по возможности избегает этого
tiles-under-block = уголки заходят под блок: иного покрытия не найдено
defect-in-gap = пропуск скрывает вырезанную клетку { $square }
defects-in-gaps = пропуски скрывают вырезанную клетку { $square } и ещё { $more }
tile-text-hidden = текст из [tile] не попал на видимую часть
mark-hidden = { $mark } не попадает на видимую часть

## Lengths

lines-fill-squares = [outline] и [gap] почти закрывают клетки в { $side } px
lines-fill-squares-hint = уложитесь в { $most } px в сумме или увеличьте рисунок
too-small-for-hatch = клетки в { $side } px слишком малы для [hatch]
too-small-for-hatch-hint = задайте [cell={ $least }] или больше либо покажите часть через [window]
margin-fills-figure = поля не оставляют места для доски
margin-fills-figure-hint = уменьшите [margin] или увеличьте [width] или [height]
side-too-short = при таком значении [cell] в { $side } нужно { $needed } px, а не { $given }
side-too-short-hint = уберите [cell] или задайте { $larger } или больше
text-crowds-boards = текст оставляет мало места для досок
box-text-shrunk = текст в рамках — { $size }, так как { $given } не помещается; увеличьте рисунок или сократите данные
leave-out = уберите { $option }
dpi-out-of-range = разрешение вне допустимых пределов
dpi-out-of-range-hint = укажите от 1 до 100000: [dpi=300]
under-a-pixel = { $given } — меньше пикселя
give-at-least = укажите { $least } или больше
text-tiny-on-paper = текст { $text } на бумаге — лишь { $points } pt; добавьте единицу: 9pt
side-tiny-on-paper = { $side } на бумаге — лишь { $millimetres } мм; добавьте единицу: 8cm
