# Boards, their squares and their tilings.
# This Arabic translation is model-made, and no native speaker has checked it.

## A board with no tiling. The reason comes from the catalogues of figures.

no-tiling = لا يمكن تغطية هذه الرقعة: { $reason }
no-tiling-change = غيّر الشكل أو المربعات الناقصة أو القطع المعطاة
no-tiling-two-defects = تحتاج هذه المساحة إلى مربعين ناقصين: حدّد [defect] مرتين
no-tiling-one-fewer = يلزم إنقاص المربعات الناقصة واحدًا أو زيادتها اثنين
no-tiling-one-more = يلزم زيادة المربعات الناقصة واحدًا أو إنقاصها اثنين
no-tiling-nearest = أقرب مربع يصلح أن يكون ناقصًا هو { $to }
no-tiling-move = يمكن تغطيتها بنقل المربع الناقص من { $from } إلى { $to }
no-tiling-add = يلزم مربع ناقص آخر: أضف [defect={ $square }]
no-tiling-unsolved = [unsolved] يرسمها كما هي

## Squares, sizes and limits

off-board = { $square } خارج الرقعة { $size }
board-ranges = الصفوف من { $first } إلى { $last_row } والأعمدة من { $first } إلى { $last_col }
count-from-one = للعدّ من 1، فعّل [one-based]
empty-board = الرقعة { $rows }×{ $cols } ليس فيها مربعات
empty-board-hint = حدّد حجمًا لا يقل عن 1، مثل [size=8]
count-too-wide = يمكن العدّ حتى ضلع أقصر طوله { $most }، وطوله هنا { $width }
count-too-wide-hint = يجوز أن يكون أحد الضلعين أطول، مثل [size={ $most }x30]
too-many-positions = عدد المواضع في هذه الرقعة { $count }، والحد الأقصى { $most }
too-many-squares = أقصى عدد من المربعات في { $format } هو { $most }، وعددها هنا { $count }
write-a-png = أو احفظ بصيغة PNG، فهي تتسع لأكثر بكثير
show-a-part = اختر رقعة أصغر؛ ويمكن للأمر `draw` عرض جزء منها، مثل [window=0,0,64x64]
not-a-length = `{ $text }` ليس طولًا
not-a-length-hint = حدّد عدد البكسلات، مثل 32، أو أضف px أو mm أو cm أو in أو pt أو texpt، مثل 8.5cm

## Defects, windows and ranges

defect-off-board = المربع الناقص { $name } خارج الرقعة { $size }
defect-not-free = المربع الناقص { $name } خارج الشكل أو تحت قطعة
choose-free-square = اختر مربعًا خاليًا
too-wide-for-chess = الرقعة { $size } أعرض من أن تناسب ترميز الشطرنج
too-wide-for-chess-hint = يكفي 26 عمودًا؛ استخدم الصف والعمود، مثل 2,3
rectangle-at = المستطيل { $rows }×{ $cols } عند { $corner }
empty-rectangle = { $name } بلا مربعات
empty-rectangle-hint = حدّد حجمًا مثل 16x16
rectangle-off-board = { $name } يتجاوز الرقعة { $size }
side-too-long = أقصى طول لضلع الرقعة { $side }
side-too-long-hint = الحد الأقصى [order={ $order }]
not-a-size = `{ $value }` ليس حجم رقعة
not-a-size-hint = حدّد الضلع مثل 8، أو الصفوف والأعمدة مثل 5x9
not-a-square = `{ $value }` ليس مربعًا
not-a-square-hint = اكتب 2,3 (الصف والعمود) أو b8 أو random أو none
not-a-window = `{ $value }` ليس نافذة
not-a-window-hint = حدّد المربع العلوي الأيسر والحجم، مثل 100,200,16x16
row-off-board = الصف { $number } خارج الرقعة { $size }
column-off-board = العمود { $number } خارج الرقعة { $size }
letters-for-rows = الحروف للأعمدة والأرقام للصفوف
not-a-range = `{ $value }` ليس نطاقًا
not-a-range-hint = حدّد طرفيه، مثل 0-3
chess-range = المربعات من a1 إلى { $last_file }{ $rank }
no-free-corner = يلزم مربع ناقص، وكل الزوايا مغطاة
no-free-corner-hint = حدّد في [defect] مربعًا أو none
corner-covered = الزاوية العلوية اليسرى مغطاة، فالناقص { $square }؛ غيّره في [defect]
random-defect = المربع الناقص العشوائي { $square } (البذرة { $seed })
no-square-for-defect = لا مربع خاليًا ليكون ناقصًا
give-untiled-shape = استخدم شكلًا لم يُغطَّ بعد
fewer-defects = قلّل المربعات الناقصة
with-defect-at = حين ينقص { $square }
several-boards = الشكل يعرض رقعة واحدة والملفات عدة
several-boards-hint = حدّد واحدًا؛ [command:check] يفحص عدة ملفات

## Tiles and searches

no-such-tile-name = لا قطعة باسم `{ $name }`
no-such-tile-name-hint = حدّد رقمها أو حرفها في الملف
tile-name-shared = عدد القطع المسماة `{ $name }` هو { $count }
tile-name-shared-hint = حدّد رقمًا، مثل { $first } أو { $second }
what-a-tile-is = تغطي القطعة ثلاثة مربعات خالية من كتلة 2×2
tile-has-three = للقطعة ثلاثة مربعات
square-twice = المربع { $word } مكرر في القطعة
word-too-many = `{ $word }` زائد؛ يأتي النص بعد نقطتين
count-memory = يحتاج العدّ إلى ذاكرة تفوق { $most } GiB
count-memory-hint = اختر رقعة أقصر أو أضيق
too-large-to-store = يجب حفظ الرقعة { $size } في الذاكرة، وحد المربعات { $most }
at-most-4096 = استخدم 4096×4096 على الأكثر
recursion-goes-further = العودية البسيطة وحدها تتجاوز ذلك، مثل [order=20] [window=0,0,64x64]
search-gave-up = توقف البحث: الجزء الصعب كبير جدًا
search-gave-up-hint = قد يوجد حل؛ صغّر الرقعة أو ضع بعض القطع
out-of-time = لم يجد البحث جوابًا خلال { $seconds } ث
out-of-time-hint = امنح وقتًا أطول، مثل [timeout={ $longer }]
needs-recursion = { $what } يحتاج إلى العودية، وهذه التغطية بلا مستويات
needs-recursion-hint = استخدم لوحة مربعة كاملة ضلعها 2^k، مثل [size=8]، بمربع ناقص واحد، من دون قطع مثبتة ومن دون [shuffle]

## Shapes and pictures

several-shapes = الرقعة واحدة والأشكال عدة
several-shapes-hint = حدّد واحدًا؛ [command:handout] يناوب بين عدة أشكال
shape-trimmed = قُصّ { $name } لتمكن تغطيته (المربعات: { $count })
not-a-shape = `{ $word }` ليس شكلًا مدمجًا
not-a-shape-hint = المتاح { $names }؛ أو استخدم صورة مثل cat.png
shape-too-large = أقصى طول لضلع الشكل { $most }
shape-too-thin = الشكل بهذا الحجم أرفع من أن يسع قطعة
shape-too-thin-hint = زِد قيمة [size] أو اختر شكلًا مصمتًا بلا أجزاء رفيعة
picture-blank = لا جزء داكنًا معتمًا في الصورة
picture-blank-hint = استخدم شكلًا داكنًا على خلفية فاتحة أو شفافة
not-a-picture = الملف ليس صورة PNG أو JPEG أو WebP
not-a-picture-hint = احفظه بإحدى هذه الصيغ
picture-too-large = حد البكسلات { $most }، والصورة { $width }×{ $height }
picture-too-large-hint = صغّرها؛ يكفي 1000 بكسل للضلع
picture-unreadable = تتعذر قراءة الصورة
picture-unreadable-hint = أعد حفظها بمحرر صور
