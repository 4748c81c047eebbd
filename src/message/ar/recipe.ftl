# Recipes and their options.
# This Arabic translation is model-made, and no native speaker has checked it.

## A run

cancelled = أُلغي التشغيل
cannot-use = تعذّر استخدام { $file }
or-else = أو: { $advice }
both = { $first } و{ $second }

## Options that change nothing. Each of the reasons follows the colon of `idle`.

idle = { $option } لا يغيّر شيئًا: { $why }
idle-no-text = ليس في هذا الشكل نص
idle-no-tiles = لا تظهر أي قطعة
idle-hatch = [hatch] يستبدل الألوان بأنماط
idle-print-theme = سمة الطباعة بلا ألوان؛ استخدم الرمادي أو اختر [theme=light]
idle-not-random = لا شيء عشوائي من دون [shuffle] أو [defect=random]

## Lists and places

either = { $first } أو { $second }
comma = { $first }، { $second }
colon = { $first }: { $second }
at-line = السطر { $line }
did-you-mean = هل تقصد `{ $name }`؟

## More reasons why an option changes nothing

idle-one-part = للشكل جزء واحد
idle-no-square-named = لا يسمّي الشكل أي مربع
idle-book = الكتاب لقارئ واحد لا لصف
idle-own-numbers = لكل جزء عدده
idle-no-list = لا قائمة للصف؛ املأ [names]
idle-laser = ملف الليزر فيه رقعة وقطعها بلا صفحات
idle-map = الخريطة لا تعرض تغطية
idle-map-defect = لا مربع ناقصًا في الخريطة
idle-marks-on-map = العلامات مع [map] فقط
idle-talk = العرض يُظهر الأجزاء تباعًا؛ حدّده في الجزء
idle-no-picture = يؤثر في الصور فقط، مثل [output=board.png]
idle-no-board-file = يسمّي رمزًا في ملف [board]
idle-no-alt = لا نص بديلًا في { $formats }
idle-dpi = يحدد حجم { $formats } على الورق ويحوّل أطوالًا مثل [width=8cm]
idle-not-tex = هذا لملفات TeX فقط
idle-delay = هذا لـGIF أو لـSVG مع [layout=frames] فقط
idle-columns = يعمل مع [layout=panels] فقط
idle-letters = الحروف مع [layout=panels] فقط
idle-no-levels = المستويات تتطلب ضلعًا 2^k ومربعًا ناقصًا واحدًا من دون [shuffle]
idle-all-tiled = لم يبقَ مربع خالٍ
idle-no-defect = لا مربع ناقصًا في الرقعة
idle-small-squares = يلزم مربعات { $least } px لا { $pitch }؛ استخدم [cell={ $least }] أو أكثر
idle-tex-font = يأخذ TeX خط المستند
idle-colour = لا شيء في الشكل بهذا اللون
idle-no-math = لا نص يحوي $...$
idle-no-heir = لا جزء يرثه

## Values

out-of-range = { $number } خارج النطاق
give-range = حدّد من { $least } إلى { $end }
too-many-values = حد القيم { $most }، وهنا { $count }
too-many-values-hint = قلّلها ولا تكررها
not-a-choice = `{ $value }` ليس من الخيارات
the-choices-are = الخيارات هي { $choices }
not-a-number = `{ $value }` ليس عددًا صالحًا هنا
give-whole-number = حدّد عددًا صحيحًا مثل 3
give-number = حدّد عددًا مثل 3 أو 1.5
not-a-time = `{ $value }` ليس مدة
not-a-time-hint = حدّد أكثر من 0 ثانية، مثل 2.5
not-an-option = `{ $name }` ليس خيارًا
did-you-mean-option = هل تقصد { $option }؟
help-lists-options = تسردها مساعدة [command:{ $command }]
option-not-taken = `{ $command }` لا يقبل { $option }
option-goes-with = يُستخدم مع الأوامر: { $commands }
options-clash = لا يُستخدم { $option } مع { $other }
give-only-one = اختر أحدهما فقط

## Recipe and style files

not-toml = هذا ليس TOML صالحًا
too-many-tokens = المفاتيح والقيم والرموز تتجاوز { $most }
too-many-tokens-hint = قلّل الأجزاء أو قصّر القوائم
start-each-part = ابدأ كل جزء بـ[[part]]
key-once = اكتب المفتاح مرة والقيم في قائمة: output = ["a.png", "a.svg"]
straight-quotes = استخدم علامات اقتباس مستقيمة: " أو '
single-quotes = ضع النص الذي فيه \ بين علامتي اقتباس مفردتين
setting-a-line = اكتب إعدادًا في كل سطر، مثل theme = "dark"
start-each-table = ابدأ كلًا منها بـ{ $table }
not-tables = يلزم هنا قائمة جداول
no-tables = لا جداول هنا: احذف السطر
the-keys-are = المفاتيح هي { $keys }
unknown-key = السطر { $line }: لا مفتاح `{ $key }` هنا
wrong-type = هذا النوع من القيم لا يصلح
wrong-type-hint = اكتب نصًا مقتبسًا أو عددًا أو true أو false أو قائمة
not-a-command = `{ $text }` ليس أمرًا
option-a-line = اكتب كل خيار في سطر، مثل size = 8
the-commands-are = الأوامر هي { $names }
give-one-of = اختر من { $names }
set-already = السطر { $first } يحدد { $key } من قبل
give-once = حدّده مرة واحدة
recipe-too-new = إصدار الوصفة { $newer }، وtriomino هذا يقرأ { $version }
install-newer = استخدم إصدارًا أحدث من triomino
not-a-version = `{ $value }` ليس إصدارًا
write-version = اكتب version = { $version }
not-a-list = تلزم قيمة واحدة لا قائمة
no-brackets = احذف الأقواس
no-command = الملف لا يذكر أمرًا
add-compose = أضف command = "compose" قبل أول [[part]]
add-command = أضف مثلًا command = "draw"؛ ملف النمط يوضع في [style]
caption-outside-part = لا يكون caption إلا في [[part]]
caption-outside-part-hint = فوق الكل title وتحته captions
nothing-to-compose = لا شيء لتركيبه
nothing-to-compose-hint = أضف لكل شكل [[part]] وتحته مثلًا command = "draw"
has-no-parts = `{ $command }` بلا أجزاء
has-no-parts-hint = اكتب command = "compose" للأشكال أو "handout" للكراسات
not-a-sheet = `{ $command }` ليس نوع ورقة عمل
not-a-part = لا يصلح `{ $command }` جزءًا
parts-are = يكون الجزء أحد: { $names }
only-for-whole = هذا للكل لا لجزء
move-above-parts = انقل { $key } قبل أول [[part]]
move-puzzles = انقل puzzles قبل أول [[part]] أو اكتب book = true
recipe-too-many-parts = حد أجزاء الوصفة { $most }، وهنا { $count }
split-recipe = قسّمها
nested-parts = لا يكون للجزء أجزاء
nested-parts-hint = اجعل كلًا منها [[part]] من الكل

## A part of a recipe, as a place

at-part = الجزء { $number }
