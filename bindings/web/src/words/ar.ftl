# A model-made translation of en.ftl.

## The frame

tabs = ماذا تصنع
tab-figure = شكل
tab-positions = كل المواضع
tab-handout = أوراق عمل
tab-check = تحقق
undo = تراجع
redo = إعادة
open = فتح…
result = النتيجة
controls = الإعدادات
working = جارٍ العمل…
page = الصفحة
previous = الصفحة السابقة
next = الصفحة التالية
remove = إزالة
view = ماذا يُعرض
more = المزيد

## Saving

save = حفظ
saved = تم حفظ { $name }
page-to-play = صفحة للعب
format = الصيغة
cancel = إلغاء
copy = نسخ
copied = الصورة في الحافظة.
not-copied = تعذّر النسخ. احفظها بدلًا من ذلك.
source = الوصفة والأمر
recipe = الوصفة. يمكن كتابة أي خيار من خيارات الأمر هنا.
save-recipe = حفظ الوصفة
save-style = حفظ النمط

## What went wrong. The core's message follows each heading, and may name a control.

error-Input = هذا لا يصلح.
error-Limit = هذا كبير جدًّا.
error-Io = ينقص ملف. افتحه أو أفلته هنا.
error-Impossible = هذا مستحيل.
error-GaveUp = لم يجد البحث شيئًا.
error-TooLarge = هذا أكبر مما يحتمله المتصفح. يستطيع الأمر المثبّت تنفيذه.
error-WrongCommand = لا يمكن استخدام هذا الأمر هنا.
control = «{ $name }»
control-with-value = «{ $name }» ({ $value })
place-line = السطر { $number }، { $key }
place-part = الجزء { $number }
cannot-start = تعذّر تشغيل الاستوديو هنا. افتحه في إصدار حديث من Chrome أو Edge أو Firefox أو Safari.
font-needed = بعض الحروف يحتاج إلى ملف خط. الصينية في msyh.ttc على ويندوز، ومعظم الكتابات في Arial Unicode.ttf على ماك. توجد الخطوط عادة في:
font-choose = اختر ملف خط…

## Figures

gallery = أشكال للبدء
figure-draw = لوحة
figure-steps = خطوات
figure-explain-induction = استقراء
figure-explain-tree = شجرة
figure-explain-recurrence = العدّ
figure-explain-blocks = كتل
figure-explain-why = لماذا لا
figure-explain-pieces = القطع
figure-explain-base-cases = الأساس
figure-explain-rep-tile = تكرار ذاتي
figure-lecture-hanoi = هانوي
figure-lecture-merge-sort = الدمج
figure-lecture-permutations = تباديل
figure-lecture-queens = الوزراء
tools = ما يفعله المؤشر
tool-defect = نقل الفراغ
tool-defects = فراغات أخرى
tool-shape = الشكل
tool-tile = قطعة
tool-label = تسمية
tool-dot = نقطة
tool-region = إطار
tool-block = كتلة
tool-brace = قوس
tool-arrow = سهم
help-defect = انقر أو اسحب لنقل المربع الناقص.
help-defects = ارسم مربعات ناقصة أخرى أو امسحها.
help-shape = أزل مربعات من اللوحة أو أعدها.
help-tile = أشر إلى ثلاثة مربعات لتثبيت قطعة، أو إليها لتحريرها.
help-point = انقر على مربع، ثم اكتب نصه في القائمة.
help-drag = اسحب من مربع إلى آخر، أو انقر على كليهما.
board-keys = اللوحة. الأسهم للتحريك و Enter للاختيار.
square = الصف { $row }، العمود { $col }
mark-text = النص
draw-unsolved = ارسمها دون حل
show-why = اعرض البرهان
panels = الأجزاء
all-panels = معًا
add-panel = أضف جزءًا
another = غيره
rows = الصفوف
columns = الأعمدة
made-for = الغرض
preset-free = حر
preset-slide = شريحة
preset-column = عمود مقال
preset-web = ويب
look = المظهر
words = النصوص
exact-size = الحجم والترتيب

## Every position

view-sheet = كل التغطيات
view-works = أيها يصلح
view-count = كم عددها
view-batch = ملف لكل موضع
save-zip = حفظ الكل في ملف zip

## Handouts

kinds = صفحات كل تلميذ
handout-ladder = من الصغيرة إلى الكبيرة
handout-ladder-help = يقود إلى فكرة البرهان
handout-cutout = قُصّ وغطِّ
handout-cutout-help = لوحة وقطعها
handout-pencil = لوحات للرسم
handout-pencil-help = ست في الصفحة
handout-unique = طريقة واحدة فقط
handout-unique-help = لغز منطقي بثلاثة مستويات
handout-possible = أي اللوحات يمكن تغطيتها؟
handout-possible-help = بعضها مستحيل، ويشرح التلاميذ السبب
handout-trace = تتبّع الاستدعاء الذاتي
handout-trace-help = لمقرر جامعي: الاستدعاءات وشجرتها والعلاقة التراجعية
handout-which = أي مربع يمكن أن ينقص؟
handout-which-help = استقصاء على لوحة واحدة
sheets = الأوراق
key = الإجابات
guide = الدليل
save-sheets = حفظ الأوراق
save-key = حفظ الإجابات
save-guide = حفظ الدليل
other-puzzles = ألغاز أخرى
names-help = اسم في كل سطر، أو الصق من جدول
names-file = اختر أو أفلت ملف CSV أو مصنفًا…
names-private = تبقى الأسماء في هذا المتصفح ولا تُرسل إلى أي مكان.
second-column = ثم
has-headings = الصف الأول عناوين
pupils = عدد التلاميذ: { $count }

## Checking

check-paste = الصق ما طبعه البرنامج
check-valid = التغطية صحيحة.
check-faults = الأخطاء: { $count }

## Options, by their keys

option-size = الحجم
option-mark = العلامات
option-lang = اللغة
option-caption = تعليق هذا الجزء
option-by = كل خطوة تضع
option-discs = الأقراص
option-values = الأعداد
option-of = الحروف
option-overview = الفكرة فقط
option-search = اعرض البحث
option-unsolved = دون حل
option-shuffle = تغطية متنوعة
option-puzzle = اجعلها لغزًا
option-up-to-symmetry = تخطَّ المتناظرة
option-theme = السمة
option-palette = الألوان
option-colouring = التلوين
option-labels = على القطع
option-axes = المحاور
option-grid = خطوط الشبكة
option-chequer = رقعة شطرنج
option-quadrants = خطوط التقسيم
option-hatch = نقوش بدل الألوان
option-title = العنوان
option-captions = التعليقات
option-alt = وصف لقارئات الشاشة
option-math = رياضيات بين علامتي دولار
option-width = العرض
option-height = الارتفاع
option-text-size = حجم النص
option-cell = المربع
option-layout = الترتيب
option-columns = الأجزاء في الصف
option-one-based = ابدأ العد من 1
option-difficulty = المستويات، بالتناوب
option-paper = الورق
option-names = الأسماء
option-copies = أو نسخ دون أسماء
option-name-column = عمود الأسماء
option-level-column = عمود المستويات
option-encoding = الترميز
option-list-rows = صفوف الطلاب
option-list-sheet = ورقة العمل
option-per-page = لوحات في الصفحة
option-duplex = للطباعة على الوجهين

## Their values

word-default = –
word-none = بلا
word-tile = قطعة واحدة
word-level = مستوى
word-easy = سهل
word-medium = متوسط
word-hard = صعب
word-light = فاتح
word-dark = داكن
word-auto = تلقائي
word-print = أبيض وأسود
word-classic = تقليدي
word-bold = زاهٍ
word-ocean = محيط
word-orchard = بستان
word-pastel = هادئ
word-grey = رمادي
word-four = أربعة ألوان
word-three = ثلاثة ألوان
word-corners = أربعة، حتى عند الزوايا
word-orientation = الاتجاه
word-number = أرقام
word-index = أرقام
word-chess = كالشطرنج
word-panels = جنبًا إلى جنب
word-frames = واحدًا واحدًا
