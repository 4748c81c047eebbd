# Reading and judging boards.
# This Arabic translation is model-made, and no native speaker has checked it.

## The verdicts of `check`. `at` is a tile's first square.

verdict-valid = صحيح: { $board }
verdict-board = رقعة { $size }، عدد القطع { $tiles }، { $defects }
verdict-defect = المربع الناقص عند { $square }
verdict-defects = عدد المربعات الناقصة { $count }
verdict-of-board = الرقعة { $number }، من السطر { $line }: { $verdict }
fault-covers-defect = القطعة { $tile } عند { $at } تغطي المربع الناقص { $square }
fault-overlaps = القطعة { $tile } عند { $at } تتداخل مع القطعة { $other } عند { $square }
fault-leaves-board = القطعة { $tile } عند { $at } تخرج عن الرقعة عند { $square }
fault-straight = القطعة { $tile } مستقيمة من { $at } إلى { $end }، وليست على شكل L
fault-not-an-l = القطعة { $tile } ليست على شكل L: فهي تغطي { $at } و{ $second } و{ $third }
fault-size = عدد مربعات القطعة { $tile } عند { $at } هو { $count }، لا 3
fault-gap = { $count ->
    [1] المربع { $at } غير مغطى
   *[other] مربعات غير مغطاة ابتداءً من { $at }، عددها { $count }
    }

## A board that is not the one that was set

set-size = الرقعة { $size } والمطلوب { $rows }×{ $cols }
set-defect-off = المربع المطلوب ليس على الرقعة: { $reason }
set-shape = عدد المربعات خارج الشكل المطلوب { $count }
set-too-many = المربعات الناقصة { $count }، واللازم في { $size } هو { $needed }
found-no-defect = لا مربع ناقصًا
found-defect = الناقص { $square }
found-defects = الناقصة { $squares }
asked-none = لم يُطلب أي مربع
asked-one = المطلوب { $square }
asked-several = المطلوب { $squares }
found-and-asked = { $found }، لكن { $asked }
count-more = { $count } أخرى
mistake-swapped = تبادلت الصفوف والأعمدة
mistake-size = الحجم يختلف بواحد
mistake-order = ربما عُدّ الأس ضلعًا
mistake-side = ربما عُدّ الضلع أسًا
mistake-base-case = طُبعت الحالة الأساسية فقط
mistake-from-one = إزاحة بواحد كأن العد من 1
mistake-from-zero = إزاحة بواحد كأن العد من 0
mistake-by-one = إزاحة بواحد
mistake-corner = هو في زاوية كأن المطلوب أُهمل
mistake-from-bottom = عُدّت الصفوف من الأسفل
mistake-from-right = عُدّت الأعمدة من اليمين
recursion-cannot = لا تغطي «فرّق تسد» رقعة { $size }: يلزم ضلع 2^k ومربع ناقص واحد
not-recursive-tile = القطعة عند { $at } لا تضعها «فرّق تسد»
check-lists-faults = [command:check] يسرد الأخطاء ويرسمها مع [output=faults.png]
no-board-given = لم تُعطَ تغطية
no-board-given-hint = أعطِ [command:check] ملفًا؛ وفي الوصفة board أو board-text

## A text that cannot be read as a board

board-example = اكتب صفًا في كل سطر، مثل `1 1 0 2` أو `AAB.` أو `..#.`
own-numbers = أعطِ كل قطعة رقمها والمربع الناقص 0، بينها مسافات
give-set-size = حدّد في [size] القيمة المطلوبة
keep-only-board = أبقِ الرقعة وحدها، صفًا في كل سطر وبمسافات
two-readings = قد يكون النص { $first } أو { $second }
reading = { $form } من السطر { $line } ({ $size }، { $verdict })
reading-no-tiling = ليست تغطية
reading-tiling = تغطية
count-boards = رقع ({ $count })
form-grid = شبكة
form-list = قائمة قطع
form-walls = رسم حدود
the-blank = الفراغ
no-such-symbol = ليس في النص `{ $text }` ليسمّيه [free]
symbols-include = من رموزه { $symbols }
only-a-shape = لا قطع في النص، بل شكل من { $free }
all-cells-empty = كل الخلايا فارغة
headings-or-tiles = مربعات الحافة الثلاثة عناوين أو قطع
remove-or-give-size = احذف ذلك أو حدّد في [size] القيمة المطلوبة
stages = يبدو أن النص مراحل لتغطية واحدة
keep-last = أبقِ الأخيرة فقط، من السطر { $line }
json-no-symbols = لا رموز في JSON ليسمّيها [free]
not-json-board = النص ليس رقعة بصيغة JSON
json-form = [command:draw] مع [size=2] و[format=json] يعرض الصيغة
json-too-new = إصدار JSON هو { $version } والمقروء { $most }
not-a-token = السطر { $line }: `{ $word }` ليس عددًا ولا رمز مربع
other-directions = ترقّم القائمة الاتجاهات بترتيب آخر
other-directions-hint = اكتب 1 أو 2 أو 3 أو 4 لنقص أعلى اليسار أو أعلى اليمين أو أسفل اليسار أو أسفل اليمين
list-leaves-squares = تترك القائمة مربعات قد تكون ناقصة أو غير مغطاة
too-many-symbols = الرموز كثيرة فلا يُعرف المربع الناقص
tile-or-uncovered = مربعات { $mark } قطعة أو غير مغطاة
tile-or-uncovered-hint = رقّم من 1، أو حدّد { $mark } في [free] إن كان مربعًا خاليًا
three-zeros = ثلاثة أصفار مربعات ناقصة أو قطعة 0 ليست L
no-words = لا كلمات في النص للتسمية
one-row-or-column = في النص صف أو عمود واحد
one-column = في النص عمود واحد
no-tiles-in-any-reading = لا تشكّل المربعات قطعًا بأي قراءة
labels-are-kinds = التسميات أنواع أو ألوان فلا تتميز القطع المتجاورة
side-by-side = في النص عدة رقع متجاورة
one-below-other = ضع بعضها تحت بعض
empty-column = عمود فارغ قد يكون من الرقعة وقد لا يكون
empty-column-hint = احذفه أو املأه بـ0
ruled-edge = الخطأ الوحيد صف على الحافة قد يكون إطارًا
text-has-several-boards = في النص عدة رقع، من السطر { $first } ومن السطر { $second }
one-board-a-file = أبقِ رقعة في كل ملف؛ [command:check] يفحص عدة رقع
only-an-answer = لا رقعة في النص، بل الجواب `{ $answer }`
only-an-answer-hint = [command:draw] مع [size] و[defect] يبيّن هل توجد تغطية
text-empty = النص فارغ
name-the-defects = حدّد في [defect] كل مربع ناقص مطلوب
too-many-empty-cells = الخلايا الفارغة تتجاوز { $most }
too-many-empty-cells-hint = احذف الصفوف والأعمدة الفارغة أو اكتب . في الخالية
read-board-too-large = مربعات الرقعة تتجاوز { $most }
only-signs = لا رقعة في النص، بل بضعة رموز
defects-or-tile = المربعات حول { $square } ناقصة أو قطعة لم توضع
ragged-hint = ساوِ بين الصفوف؛ واكتب - لما هو خارج الشكل
symbols-run-together = الرموز غير مفصولة
one-long-line = في سطر { $width } من المربعات وفي أكثرها أقل بكثير
short-line = طول السطر { $line } هو { $found } بدل { $usual }
not-text = الملف مصنف أو أرشيف لا نص
save-as-csv = احفظ الورقة بصيغة CSV
binary-file = الملف ليس نصًا: في السطر { $line } محرف تحكم
give-plain-text = استخدم نصًا أو CSV بترميز UTF-8

## How a board was read

took-free-and-defects = عُدّ { $free } خاليًا و{ $other } ناقصًا؛ غيّره في [free]
took-free = عُدّ { $mark } مربعًا خاليًا؛ غيّره في [free]
took-empty-cells = عُدّت الخلايا الفارغة خالية؛ غيّره في [free]
took-tile = عُدّ { $mark } قطعة
took-tile-and-defect = عُدّ { $mark } قطعة، ومرة المربع الناقص
took-defect = عُدّ { $token } المربع الناقص
took-defects = عُدّ { $mark } ناقصًا (المربعات: { $count })؛ إن كانت خالية فحدّده في [free]
skipped-frame = أُهمل { $sign } على الحافة
skipped-headings = أُهملت عناوين الصفوف أو الأعمدة
took-lines = عُدّت الأسطر { $first } إلى { $last } وحدها الرقعة
skipped-empty-board = أُهملت الرقعة الفارغة قبلها
took-list = عُدّ كل سطر قطعة، والعد من { $first }
took-shape = { $complaint }، فهذا شكل لا مستطيل
took-blank = { $complaint }، فعُدّ فراغ فيه المربع الناقص

## Grading

set-defect-random = لا يكون المربع المطلوب عشوائيًا
set-defect-random-hint = حدّده أو اترك [defect]
set-board-impossible = لا تغطية لرقعة { $size } عدد مربعاتها الناقصة { $defects }
set-board-impossible-hint = حدّد في [size] و[defect] كل القيم المطلوبة
recursion-needs = تحتاج «فرّق تسد» إلى ضلع 2^k ومربع ناقص واحد
more-faults = { $first }؛ أخطاء أخرى: { $more }
board-from-line = الرقعة من السطر { $line }
tiling-has-faults = عدد أخطاء التغطية { $faults }
boards-have-faults = الأخطاء { $faults }، في { $wrong } من الرقع ({ $boards })
picture-marks-faults = الصورة تبيّنها
fault-a-line = لكل منها سطر
draw-faults = [output=faults.png] يبيّن مواضعها
tally = الملفات: { $files }؛ صحيحة: { $valid }، خاطئة: { $wrong }، غير مقروءة: { $unread }
check-unread-alone = افحص الملف غير المقروء وحده لترى السبب
check-wrong-alone = افحص الملف الخاطئ وحده لترى أخطاءه
picture-shows-board = تعرض الصورة الرقعة { $number }
picture-of-not-drawn = لم تُرسم صورة { $file }
picture-not-drawn = لم تُرسم الصورة
too-many-submissions = حد الملفات في الفحص { $most }
smaller-folder = استخدم ملفات أقل
