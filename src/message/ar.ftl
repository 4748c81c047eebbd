# Errors, hints and warnings in Arabic. This translation is model-made, and no native speaker has
# checked it. en.ftl says what must stay as it is.

## A run

cancelled = أُلغي التشغيل
cannot-use = تعذّر استخدام { $file }
or-else = أو: { $advice }
both = { $first } و{ $second }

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

## A figure that does not fit

too-few-pixels = بكسلات الصورة أقل من مربعات الرقعة
too-few-pixels-hint = يلزم على الأقل { $sides }
text-fills-page = النص لا يترك مكانًا للرقعة
text-fills-page-hint = زِد [width] أو [height]، أو اختصر النص
text-shrunk = حجم النص { $size } لأن الحجم المعتاد { $default } لا يتسع له المكان؛ وسيتسع له شكل أكبر
text-too-large = نص بحجم { $size } لا يترك مكانًا كافيًا للرقع
fits-with-text-size = يناسبه [text-size={ $size }]
fits-with-sides = سيتسع المكان مع { $sides }
fewer-words = أو اختصر النص
fewer-words-or-frames = أو اختصر النص، أو اختر [layout=frames]
text-too-small = سيكون ارتفاع النص { $height }، وهو أصغر من أن يُقرأ
make-larger = كبّر الشكل، مثل { $sizes }
show-less = أو اعرض أقل: رقعة أصغر، أو [layout=frames] للأجزاء، أو أزل [axes] أو [labels] أو [captions]

## Mathematics and fonts

in-formula = في ${ $source }$
unclosed-dollar = توجد علامة `$` غير مغلقة في `{ $source }`
unclosed-dollar-hint = أغلقها، أو اكتب \$ لعلامة الدولار
unmatched-braces = الأقواس المعقوفة غير متطابقة
unmatched-braces-hint = أغلق كل {"{"} بالقوس {"}"}، واكتب \{"{"} و \{"}"} للأقواس الظاهرة
unknown-math-command = `\{ $name }` ليس أمرًا يستطيع triomino تنضيده
nearest-math-command = هل تقصد \{ $name }؟
known-math-commands = المتاح هو الحروف اليونانية والعمليات والأسهم المعتادة و \frac و \sqrt و \text
missing-glyph = لا يوجد خط يحتوي على `{ $character }` (U+{ $code })
missing-glyph-hint = ثبّت خطًا يحتوي عليه، أو حدّد خطًا عبر [font=FILE]، أو احذف الحرف
browser-fonts = بعض الحروف مأخوذة من خطوط هذا المتصفح، وقد يختلف شكلها إذا أنشأت الملف على جهاز آخر

## The page to play with

page-too-large = اللوحة { $size } أكبر من أن تتسع لها صفحة لعب
page-largest-task = أكبر لوحة للحل هي { $any }
page-largest-given = أكبر لوحة فيها قطع معطاة هي { $any }
page-largest = تقبل الصفحة ضلعًا طوله 2^k حتى { $side } مع مربع ناقص واحد، أو أي لوحة حتى { $any }
page-corners = [colouring=corners] يحتاج إلى بحث لا تستطيع الصفحة إجراءه عند كل حركة
page-corners-hint = استخدم [colouring=four]
page-tile-look = لون [tile] أو نصه لا يغيّر شيئًا: تعرض الصفحة القطع المعطاة رمادية ومنقّطة
page-own-colours = تأخذ قطع اللاعب الألوان الأربعة من مجموعة الألوان

## Options that change nothing. Each of the reasons follows the colon of `idle`.

idle = { $option } لا يغيّر شيئًا: { $why }
idle-no-text = ليس في هذا الشكل نص
idle-no-tiles = لا تظهر أي قطعة
idle-hatch = [hatch] يستبدل الألوان بأنماط
idle-print-theme = سمة الطباعة بلا ألوان؛ استخدم الرمادي أو اختر [theme=light]
idle-not-random = لا شيء عشوائي من دون [shuffle] أو [defect=random]

## Class lists

wrong-encoding = السطر { $line } ليس بترميز { $encoding }: حُفظ الملف بترميز آخر
wrong-encoding-hint = احفظه من جديد بترميز UTF-8
list-other-encoding = أو اختر [encoding={ $label }] إن كان هذا صحيحًا: { $sample }
list-row-cells = الصف { $number } فيه { $cells }
list-no-column = ليس في القائمة عمود `{ $column }`
list-no-column-hint = حدّد في { $option } عنوانًا أو رقمًا
list-several-fields = في الصف { $number } عدة حقول، ولا عنوان يبيّن أيها يحمل الاسم
list-no-name-column = لا يوجد عمود عنوانه للأسماء ويحتوي على أسماء
list-choose-columns = اختر [name-column]؛ ويجوز أن يكون الاسم واللقب في عمودين
list-row = الصف { $number } (`{ $text }`)
list-private = { $row } يحتوي على أكثر من الاسم، ويجب ألا يُطبع ذلك
list-private-hint = احذف ما يلي الاسم، أو انقله إلى عمود آخر واختر [name-column]

## A row that may be no pupil. Each of the doubts is the `why` of `list-doubt`.

list-doubt = { $row } { $why }
doubt-no-name = ليس فيه اسم
doubt-lost-letters = ضاعت منه حروف عند حفظ الملف
doubt-no-letters = ليس فيه حروف
doubt-heading = يبدو عنوانًا
doubt-remark = يبدو أن فيه أكثر من الاسم
doubt-apart = منفصل عن بقية الصفوف
list-leave-out = صحّح القائمة، أو استبعد { $others ->
    [0] هذا الصف
   *[other] هذا الصف وصفوفًا أخرى مشكوكًا فيها ({ $others })
    } عبر [list-rows={ $rows }]
list-print-all = لطباعة كل الصفوف كما هي، حدّد [list-rows={ $rows }]
list-other-columns = إن كانت الأسماء في أعمدة أخرى فاخترها في [name-column]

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
