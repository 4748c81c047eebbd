# Figures: their sizes, marks and colours.
# This Arabic translation is model-made, and no native speaker has checked it.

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

## Colours

four-colours-work = [colouring=four] ينجح دائمًا
tiles-share-edge = المشتركة في ضلع
tiles-touch = المتلامسة
too-few-colours = الألوان ({ $count }) لا تكفي لتمييز كل القطع { $touch }؛ المشكلة قرب { $near }
too-few-colours-hint = { $use_four }؛ أو جرّب تغطية أخرى، مثل [shuffle] [seed=1]
palette-length = تحتاج اللوحة إلى 4 ألوان وفيها { $count }
palette-length-hint = حدّد أربعة، مثل [palette=orange,powderblue,ivory,4C84C4]
palette-of-three = تكفي ثلاثة مع [colouring=three]
no-such-palette = لا لوحة ألوان باسم `{ $text }`
the-names-are = الأسماء هي { $names }
or-four-colours = أو حدّد أربعة ألوان، مثل orange,powderblue,ivory,4C84C4
not-a-colour = `{ $text }` ليس لونًا
not-a-css-colour = `{ $word }` ليس لون CSS ولا #hex
not-a-colour-hint = حدّد اسم CSS مثل teal، أو 3 أو 6 خانات ست عشرية مثل 4C84C4
vision-usual = للجميع
vision-protanopia = مع عمى الأحمر
vision-deuteranopia = مع عمى الأخضر
vision-tritanopia = مع عمى الأزرق
vision-grey = عند الطباعة بالرمادي
colours-alike = يتشابه { $a } و{ $b } { $vision }
colours-alike-hint = { $confusion }؛ اجعل أحدهما أفتح أو أغمق، أو اختر اسمًا في [palette] واترك للفراغ لونه المعتاد
ink-like-background = [ink-colour] قريب من الخلفية فلن يظهر النص
accent-like-squares = [accent-colour] لن يظهر على المربعات الخالية
part-has-own-theme = السمة الداكنة أو الفاتحة للكل لا للجزء
too-many-tile-colours = حد الألوان الخاصة بالقطع { $most }
share-a-colour = أعطِ عدة قطع اللون نفسه

## Marks

too-many-gaps = حد الفجوات في كل اتجاه { $most }، وهنا { $count }
too-many-gaps-hint = ادمج بعضها
gaps-hide-all = الفجوات تخفي الرقعة كلها
gaps-hide-all-hint = أبقِ صفًا وعمودًا على الأقل
too-many-tile-names = حد أسماء القطع في الشكل { $most }
too-many-marks = حد العلامات { $most }، وهنا { $count }
too-many-marks-hint = قلّلها؛ المنطقة أو الكتلة تغطي مربعات كثيرة
ghost-not-an-l = المربعات الثلاثة لا تشكّل L
mark-needs-two = تحتاج العلامة إلى مربعين مختلفين
unsolved-has-given = ليس في الرقعة غير المحلولة إلا القطع المعطاة
show-tile-numbers = [labels=number] يعرض الأرقام حتى { $all }
no-such-tile = لا توجد قطعة { $number }
range-too-long = حد القطع في النطاقات { $most }
range-too-long-hint = قصّر النطاق؛ [step] يعرض القطع الأولى فقط
gap-not-allowed = يحتاج هذا الشكل إلى كل الصفوف والأعمدة فلا يقبل فجوة
gap-not-allowed-hint = أزل الفجوة أو استخدم [command:draw]
not-a-pen-word = `{ $word }` ليس dashed أو shaded أو thin أو above أو below أو left أو right أو لونًا
text-after-colon = يأتي النص بعد نقطتين
write-as-in = اكتب مثلًا { $example }
brace-text-side = نص القوس عند رأسه، فاحذف `{ $word }`
text-on-one-side = يكون النص في جهة واحدة فقط
gap-has-no-text = لا نص للفجوة؛ ضعه على قوس
label-needs-text = تحتاج التسمية إلى نص بعد نقطتين
region-too-complex = حد المستطيلات في المنطقة { $most }
gap-needs-axis = يلزم `rows` أو `cols` قبل النطاق
not-a-mark = `{ $other }` ليس نوع علامة
mark-lacks = ينقص العلامة: { $wanted }
mark-needs = تحتاج العلامة إلى { $wanted }
should-be = المتوقع بدل `{ $word }`: { $wanted }
wanted-square = مربع مثل 2,3 (بلا مسافة) أو b8
wanted-rectangle = مربع الزاوية والحجم بلا مسافة
wanted-tile = رقم قطعة أو اسمها
wanted-range = نطاق صفوف أو أعمدة
wanted-side = top أو bottom أو left أو right

## What a figure does not show

hidden-highlight = القطعة { $n } المحددة في [highlight] غير ظاهرة
ghost-on-taken = { $mark } على مربع ناقص أو قطعة معطاة
defect-under-block = كتلة تخفي المربع الناقص { $square }
recursion-under-block = تمتد قطع تحت كتلة؛ [shuffle] يتجنب ذلك إن أمكن
tiles-under-block = تمتد قطع تحت كتلة إذ لم توجد تغطية أخرى
defect-in-gap = فجوة تخفي المربع الناقص { $square }
defects-in-gaps = فجوات تخفي المربع الناقص { $square } وغيره ({ $more })
tile-text-hidden = نص من [tile] ليس على شيء ظاهر
mark-hidden = { $mark } ليس على شيء ظاهر

## Lengths

lines-fill-squares = [outline] و[gap] لا يتركان ما يكفي من مربعات { $side } px
lines-fill-squares-hint = اجعل مجموعهما { $most } px أو كبّر الشكل
too-small-for-hatch = مربعات { $side } px أصغر من أن تناسب [hatch]
too-small-for-hatch-hint = استخدم [cell={ $least }] أو أكثر، أو اعرض جزءًا عبر [window]
margin-fills-figure = الهامش لا يترك مكانًا للرقعة
margin-fills-figure-hint = قلّل [margin] أو زِد [width] أو [height]
side-too-short = بهذه القيمة لـ[cell] يلزم أن يكون { $side } { $needed } px لا { $given }
side-too-short-hint = اترك [cell] أو استخدم { $larger } أو أكثر
text-crowds-boards = النص لا يترك مكانًا كافيًا للرقع
box-text-shrunk = نص الصناديق { $size } لأن { $given } لا يتسع؛ كبّر الشكل أو قلّل المدخلات
leave-out = اترك { $option }
dpi-out-of-range = الدقة خارج النطاق
dpi-out-of-range-hint = حدّد من 1 إلى 100000، مثل [dpi=300]
under-a-pixel = { $given } أقل من بكسل
give-at-least = حدّد { $least } أو أكثر
text-tiny-on-paper = نص { $text } يساوي { $points } pt فقط على الورق؛ أضف وحدة مثل 9pt
side-tiny-on-paper = { $side } يساوي { $millimetres } مم فقط على الورق؛ أضف وحدة مثل 8cm
