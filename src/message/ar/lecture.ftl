# Steps, explanations and lectures.
# This Arabic translation is model-made, and no native speaker has checked it.

## Steps, sheets and traces

too-many-parts = عدد الأجزاء { $count } والحد { $most }
larger-steps = قلّل المدخلات أو كبّر الخطوات، مثل [by=level]
caption-count = عدد النصوص في [captions] هو { $count } وعدد الأجزاء { $parts }
caption-count-hint = اكتب نصًا لكل جزء بينها |، أو نصًا للكل
sheet-too-large = حد مربعات الورقة { $most }: كل تغطيات 64×64
sheet-too-large-hint = اختر رقعة أصغر أو [map] أو [command:batch]
no-position-works = لا تغطية أيًا كان المربع الناقص
no-position-works-hint = يجب أن تزيد المساحة واحدًا على مضاعف للعدد 3
sheet-pages = عدد الصفحات { $pages } لتظهر المربعات
smaller-or-batch = صغّر الرقعة أو احفظ ملفًا لكل موضع عبر [command:batch]
sheet-tile-text = لا تعرض الورقة أو الجولة نص القطعة
sheet-tile-text-hint = أزل النص أو استخدم [command:batch]
no-such-step = لا توجد خطوة { $step }
step-range = الخطوات من 0 إلى { $last }
trace-too-long = حد إطارات التتبع { $most }
trace-too-long-hint = قلّل المدخلات أو اترك [trace]
trace-board-too-small = يحتاج التتبع إلى 2×2 على الأقل
try = جرّب { $setting }
trace-by-level = يتبع التتبع الاستدعاءات قطعة قطعة
trace-by-level-hint = اترك [by=level] أو [trace]
no-given-tiles = [unsolved] يضع القطع المعطاة فقط، ولا توجد
no-given-tiles-hint = حدّدها كما في [tile=1,2 2,1 2,2]، أو بملف في [board]
dead-end-hidden = فجوة أو كتلة تخفي الطريق المسدود
no-dead-end = ما زال كل مربع خالٍ قابلًا للتغطية، فلا طريق مسدودًا
talk-in-panels = جزء يُعرض إطارًا إطارًا، فلا يكون الكل لوحات
talk-in-panels-hint = اترك [layout=panels]، أو [layout] في الجزء
columns-reduced = [columns={ $columns }] يُعدّ { $count }: لا أجزاء أخرى
or-frames = أو استخدم [layout=frames] وPDF، بصفحة لكل لوحة
depth-reduced = [depth={ $depth }] يُعدّ { $levels }: لا مستويات أخرى

## Explanations

induction-too-small = تحتاج خطوة الاستقراء إلى 4×4 على الأقل
induction-too-small-hint = الحالات الأساسية تعرض 2×2
figure-board-too-large = حد هذا الشكل { $most }×{ $most } ([order={ $order }])، والرقعة { $whole }×{ $whole }
clearest-when-small = الفكرة أوضح على رقعة صغيرة، مثل [size=8]
blocks-need-rectangle = لا يُقسم إلا مستطيل بلا قطع ينقصه مربع على الأكثر
blocks-need-rectangle-hint = جرّب [size=11] [defect=2,3]؛ [command:draw] يغطي غيرها
tree-levels = مستويات الشجرة من 1 إلى { $most }، والرقعة 2×2 فأكثر
tree-levels-hint = جرّب [size=8] [depth=3]
no-such-call = لا استدعاء يضع القطعة { $step }
tile-range = القطع من 1 إلى { $last }
give-depth = اختر [depth={ $level }]
smaller-board-as-in = اختر رقعة أصغر، مثل [size=16]
call-too-deep = القطعة { $step } في المستوى { $level }، والشجرة تعرض { $levels }
rep-tile-too-deep = أقصى عمق { $most }
nothing-to-refute = لهذه الرقعة تغطية، فلا شيء يُدحض
nothing-to-refute-hint = [command:draw] يعرضها. ولا تغطية للوحة 5×5 فراغها عند 1,2

## Lectures. `what` is one of the nouns that follow.

lecture-too-large = حد الشكل { $most } ({ $what })، وهنا { $count }
lecture-text-too-long = حد النص { $most } ({ $what })، وهنا { $count }
lecture-trace-too-long = حد التتبع { $most } ({ $what })، وهنا { $count }
noun-discs = أقراص
noun-panels = لوحات
noun-letters = حروف
noun-arrangements = ترتيبات
noun-values = قيم
noun-queens = وزراء
noun-discs-in-panels = أقراص؛ { $most } في الإطارات
noun-queens-in-panels = وزراء؛ { $most } في الإطارات
noun-letters-drawn = حروف، 4 منها مختلفة
noun-arrangements-drawn = ترتيبات 4 حروف
smaller-or-text = قلّل المدخلات أو احفظ نصًا، مثل [output=answer.txt]
smaller-input = قلّل المدخلات
illegal-move = النقلة { $number } غير جائزة، وعندها ينتهي العرض
not-a-move = `{ $text }` ليس نقلة
not-a-move-hint = سمِّ عمودين من A وB وC، مثل AC,AB,CB
overview-needs-discs = تحتاج النظرة العامة إلى قرصين على الأقل
not-numbers = `{ $text }` ليس قائمة أعداد
not-numbers-hint = حدّد أعدادًا حتى 15 خانة، مثل 5,-2,9,1
lecture-format = لا يُحفظ هذا الشكل بصيغة { $format }
lecture-format-hint = احفظ txt أو صورة
no-letters = تلزم حروف للترتيب، بلا مسافات
queens-need-square = يحتاج الوزراء إلى رقعة مربعة
give-one-side = حدّد ضلعًا واحدًا، مثل [size={ $rows }]
queens-attack = عدد الهجمات في هذا الترتيب { $count }
queens-impossible = يتعذر وضع الوزراء ({ $size }): { $why }
queens-two = يهاجم الوزير من أي مربع الثلاثة الأخرى
queens-three = وزير الصف الأوسط يهاجم الكل من المركز، ومن الجانب يترك مربعين في عمود واحد
queens-impossible-hint = لكل حجم آخر حل؛ جرّب [size=4]
too-many-queens = حد الوزراء في البحث { $most }، وهنا { $size }
board-needs-square = تحتاج الرقعة إلى مربع على الأقل
placement-misfit = هذا الترتيب لا يناسب رقعة { $size }×{ $size }
placement-misfit-hint = حدّد عمود كل صف بدءًا من 0، مثل 1,3,0,2؛ [size] يكبّر الرقعة

## The figure that needs the recursion, which English calls by its command

this-figure = هذا الشكل
