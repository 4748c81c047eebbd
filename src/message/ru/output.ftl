# Formats, files and batches.
# This Russian translation is model-made, and no native speaker has checked it.

## What a format can hold. `subject` is a kind of file.

a-file = файл { $format }
a-format = { $format }
an-image-in-memory = изображение в памяти
a-preview = предпросмотр
pixels-a-side = { $most } px по стороне
pixels-in-all = { $most } px всего
width-by-height = { $width }×{ $height }
too-many-pixels = { $subject } вмещает не больше { $broken_limit }, а нужно { $size }
make-smaller = уменьшите [cell], [width] или [height]
paper-too-large = { $subject } вмещает не больше { $most } pt по стороне, а нужно { $side }
or-write-svg = { $hint } или сохраните SVG
deck-too-large = { $subject } вмещает клеток не больше { $most }, а на слайдах ({ $slides }) их { $count }
fewer-frames = уменьшите доску или число кадров
or-write-pdf = или сохраните PDF: он вмещает куда больше
no-clear-background = в { $format } не бывает прозрачного фона
no-clear-background-hint = выберите цвет в [background] либо PNG или WebP
program-see = { $program } (см. { $setting })
png-may-be-refused = PNG { $width }×{ $height } px может не открыться в { $programs }
too-much-for-beamer = в Beamer этому рисунку TeX может не хватить памяти; там берите PDF
tex-other-typeface = pdflatex не наберёт `{ $line }`, и шрифт будет иным; в PDF он единый
too-much-for-tex = слишком много для pdflatex: предел координат — { $most }
too-much-for-tex-hint = сократите кадры или возьмите PDF и \includegraphics
not-a-format = triomino не пишет формат `{ $text }`
the-formats-are = есть { $names }; назовите файл, например, board.png
format-not-picture = { $format } — не картинка
write-png = сохраните PNG
only-pictures = здесь рисуются картинки, а { $format } — не картинка
name-a-picture = выберите картинку: [output=figure.png]
styled-svg-too-large = в SVG с анимацией или автотемой предел клеток — { $most }, а здесь { $count }
or-still-picture = или сохраните неподвижную картинку с [theme=light] или [theme=dark]
animated-svg-too-large = во всех кадрах SVG предел клеток — { $most }, а здесь { $count }
or-write-gif = или сохраните GIF
animated-svg-shapes = разных фигур в анимации SVG — не больше { $most }
smaller-or-gif = сократите данные или выберите GIF
one-frame-only = { $subject } вмещает один кадр, а здесь их { $count }
one-frame-only-hint = добавьте {"{"}n{"}"} в имя, как в [output=step-{"{"}n{"}"}.{ $format }], или выберите { $alternatives }
not-a-scale = `{ $value }` — не масштаб
not-a-scale-hint = укажите от 0.25 до 16: 1,1.5,2
not-a-delay = `{ $value }` — недопустимая задержка
not-a-delay-hint = укажите от 20 до 600000 миллисекунд
large-run = получится около { $size } ГБ

## Files that are read

file-too-large = превышен предел в { $mebibytes } МиБ
fewer-files = возьмите меньше файлов или файлы поменьше, каждый один раз
smaller-file = возьмите файл поменьше; возможно, это не тот

## The page to play with

page-too-large = доска { $size } слишком велика для игровой страницы
page-largest-task = доска для решения должна быть не больше { $any }
page-largest-given = доска с заданными уголками должна быть не больше { $any }
page-largest = подойдёт сторона 2^k до { $side } с одной вырезанной клеткой или любая доска до { $any }
page-corners = [colouring=corners] требует перебора, который страница не может выполнять при каждом ходе
page-corners-hint = выберите [colouring=four]
page-tile-look = цвет и текст в [tile] ничего не меняют: страница показывает заданные уголки серыми и с точками
page-own-colours = уголки игрока получают четыре цвета палитры

## Batches

template-hint = в шаблоне возможны {"{"}row{"}"}, {"{"}col{"}"}, {"{"}chess{"}"}, {"{"}index{"}"}, {"{"}scale{"}"} и {"{"}ext{"}"}
template-repeats = шаблон даёт нескольким файлам имя { $name }
template-flaw = шаблон даёт `{ $name }`, а это имя { $flaw }
flaw-outside = не обозначает файл в папке
flaw-placeholder = содержит неизвестное поле
flaw-reserved = зарезервировано
flaw-extension = имеет расширение другого формата
windows-cannot-unpack = Windows не сможет распаковать `{ $part }`
plainer-name = выберите имя проще, с / между папками
batch-too-large = предел позиций за запуск — { $most }, а здесь { $count }
batch-too-large-hint = разделите его, как в [shard=1/{ $shards }], или добавьте [up-to-symmetry]
batch-advice = за запуск рисуется { $count }, больше — лишь с [shard]; уменьшите доску
batch-none-tried = ни у одной проверенной позиции нет покрытия
batch-draws-nothing = ни у одной позиции нет покрытия; { $advice }
batch-too-many-bytes = получится около { $size } МиБ, а браузер сохранит лишь { $most } МиБ
batch-too-many-positions = позиций ({ $count }) слишком много для браузера
batch-smaller = уменьшите [size] или картинки либо добавьте [up-to-symmetry]
batch-impossible = ни у одной позиции нет покрытия; если вырезать { $square }: { $reason }
batch-other-size = измените [size] или нарисуйте доски как есть с [unsolved]
batch-one-more-defect = кроме перемещаемой клетки нужно вырезать ещё одну: добавьте [defect] или [unsolved]
batch-two-more-defects = кроме перемещаемой клетки нужно вырезать ещё две: добавьте [defect] дважды или добавьте [unsolved]
idle-no-symmetry = у доски нет симметрии
idle-no-gallery = страницы не будет: она показывает только { $formats }
key-needs-unsolved = ответы есть только с [unsolved]
key-needs-unsolved-hint = уберите [key]: решаемые позиции есть в описи
key-offered = [key=FILE.csv] запишет и то, какие позиции решаемы

## Names of files, and what a batch wrote

numbered-panels = {"{"}n{"}"} нумерует кадры, а здесь рисунок один
numbered-panels-hint = уберите {"{"}n{"}"} или выберите [layout=frames]
book-is-one-file = книга — один файл, без учеников
book-is-one-file-hint = уберите {"{"}name{"}"} из имени файла
batch-wrote = позиций: { $positions }; файлов в { $container }: { $files }
batch-kept = { $totals }; оставлено: { $files }
batch-skipped = { $totals }; без покрытия ({ $count }): { $squares }
