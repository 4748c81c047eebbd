# Formats, files and batches.
# This Arabic translation is model-made, and no native speaker has checked it.

## What a format can hold. `subject` is a kind of file.

a-file = ملف { $format }
a-format = { $format }
an-image-in-memory = صورة في الذاكرة
a-preview = المعاينة
pixels-a-side = { $most } px للضلع
pixels-in-all = { $most } px إجمالًا
width-by-height = { $width }×{ $height }
too-many-pixels = حد { $subject } هو { $broken_limit }، والمطلوب { $size }
make-smaller = قلّل [cell] أو [width] أو [height]
paper-too-large = حد ضلع { $subject } هو { $most } pt، والمطلوب { $side }
or-write-svg = { $hint }، أو احفظ SVG
deck-too-large = حد مربعات { $subject } هو { $most }، وفي الشرائح ({ $slides }) { $count }
fewer-frames = صغّر الرقعة أو قلّل الإطارات
or-write-pdf = أو احفظ PDF فهو يسع أكثر
no-clear-background = { $format } لا يقبل خلفية شفافة
no-clear-background-hint = اختر لونًا في [background]، أو PNG أو WebP
program-see = { $program } (انظر { $setting })
png-may-be-refused = قد يرفض { $programs } ملف PNG بحجم { $width }×{ $height } px
too-much-for-beamer = قد يستنفد شكل TeX هذا الذاكرة في Beamer؛ استخدم PDF هناك
tex-other-typeface = لا ينضّد pdflatex النص `{ $line }` فيظهر بخط آخر؛ في PDF الخط واحد
too-much-for-tex = هذا كثير على pdflatex: حد الإحداثيات { $most }
too-much-for-tex-hint = قلّل الإطارات أو استخدم PDF مع \includegraphics
not-a-format = `{ $text }` ليس من صيغ triomino
the-formats-are = الصيغ هي { $names }؛ سمِّ الملف مثل board.png
format-not-picture = { $format } ليس صورة
write-png = احفظ PNG
only-pictures = الناتج هنا صور، و{ $format } ليس صورة
name-a-picture = اختر صورة، مثل [output=figure.png]
styled-svg-too-large = حد مربعات SVG المتحرك أو التلقائي السمة { $most }، وهنا { $count }
or-still-picture = أو احفظ صورة ثابتة مع [theme=light] أو [theme=dark]
animated-svg-too-large = حد مربعات كل إطارات SVG هو { $most }، وهنا { $count }
or-write-gif = أو احفظ GIF
animated-svg-shapes = حد الأشكال المختلفة في SVG المتحرك { $most }
smaller-or-gif = قلّل المدخلات أو احفظ GIF
one-frame-only = { $subject } يسع إطارًا واحدًا، وهنا { $count }
one-frame-only-hint = ضع {"{"}n{"}"} في الاسم، مثل [output=step-{"{"}n{"}"}.{ $format }]، أو اختر { $alternatives }
not-a-scale = `{ $value }` ليس مقياسًا
not-a-scale-hint = حدّد من 0.25 إلى 16، مثل 1,1.5,2
not-a-delay = `{ $value }` ليس مدة صالحة
not-a-delay-hint = حدّد من 20 إلى 600000 ملّي ثانية
large-run = سيُكتب نحو { $size } GB

## Files that are read

file-too-large = تم تجاوز حد { $mebibytes } MiB
fewer-files = استخدم ملفات أقل أو أصغر، كلًا مرة واحدة
smaller-file = استخدم ملفًا أصغر؛ لعله ليس المقصود

## The page to play with

page-too-large = اللوحة { $size } أكبر من أن تتسع لها صفحة لعب
page-largest-task = أكبر لوحة للحل هي { $any }
page-largest-given = أكبر لوحة فيها قطع معطاة هي { $any }
page-largest = تقبل الصفحة ضلعًا طوله 2^k حتى { $side } مع مربع ناقص واحد، أو أي لوحة حتى { $any }
page-corners = [colouring=corners] يحتاج إلى بحث لا تستطيع الصفحة إجراءه عند كل حركة
page-corners-hint = استخدم [colouring=four]
page-tile-look = لون [tile] أو نصه لا يغيّر شيئًا: تعرض الصفحة القطع المعطاة رمادية ومنقّطة
page-own-colours = تأخذ قطع اللاعب الألوان الأربعة من مجموعة الألوان

## Batches

template-hint = يقبل القالب {"{"}row{"}"} و{"{"}col{"}"} و{"{"}chess{"}"} و{"{"}index{"}"} و{"{"}scale{"}"} و{"{"}ext{"}"}
template-repeats = يسمّي القالب عدة ملفات { $name }
template-flaw = يعطي القالب `{ $name }`، وهو { $flaw }
flaw-outside = ليس ملفًا داخل المجلد
flaw-placeholder = يحوي حقلًا مجهولًا
flaw-reserved = اسم محجوز
flaw-extension = بامتداد صيغة أخرى
windows-cannot-unpack = لن يستطيع Windows فك `{ $part }`
plainer-name = اختر اسمًا أبسط، مع / بين المجلدات
batch-too-large = حد المواضع في المرة { $most }، وهنا { $count }
batch-too-large-hint = قسّمها مثل [shard=1/{ $shards }] أو أضف [up-to-symmetry]
batch-advice = يُرسم { $count } في المرة والمزيد عبر [shard]؛ اختر رقعة أصغر
batch-none-tried = لا تغطية لأي موضع جُرّب
batch-draws-nothing = لا تغطية لأي موضع؛ { $advice }
batch-too-many-bytes = يلزم نحو { $size } MiB والمتصفح يحفظ { $most } MiB فقط
batch-too-many-positions = المواضع ({ $count }) أكثر مما يحتمل المتصفح
batch-smaller = قلّل [size] أو صغّر الصور أو أضف [up-to-symmetry]
batch-impossible = لا تغطية لأي موضع؛ حين ينقص { $square }: { $reason }
batch-other-size = غيّر [size] أو ارسم الرقع كما هي مع [unsolved]
batch-one-more-defect = يلزم مربع ناقص غير المربع المتنقل: أضف [defect]، أو أضف [unsolved]
batch-two-more-defects = يلزم مربعان ناقصان غير المربع المتنقل: أضف [defect] مرتين، أو أضف [unsolved]
idle-no-symmetry = لا تماثل في الرقعة
idle-no-gallery = لا تُكتب الصفحة لأنها تعرض { $formats } فقط
key-needs-unsolved = الإجابات مع [unsolved] فقط
key-needs-unsolved-hint = اترك [key]: الفهرس يبيّن المواضع القابلة للتغطية
key-offered = [key=FILE.csv] يكتب أيضًا المواضع القابلة للتغطية

## Names of files, and what a batch wrote

numbered-panels = يرقّم {"{"}n{"}"} الإطارات، وهنا شكل واحد
numbered-panels-hint = احذف {"{"}n{"}"} أو اختر [layout=frames]
book-is-one-file = الكتاب ملف واحد بلا تلاميذ
book-is-one-file-hint = احذف {"{"}name{"}"} من اسم الملف
batch-wrote = المواضع: { $positions }؛ الملفات في { $container }: { $files }
batch-kept = { $totals }؛ المحتفظ بها: { $files }
batch-skipped = { $totals }؛ بلا تغطية ({ $count }): { $squares }
