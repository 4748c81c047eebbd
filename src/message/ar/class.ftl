# Class lists.
# This Arabic translation is model-made, and no native speaker has checked it.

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

## More doubts about a row

doubt-formula = فيه صيغة فاشلة مكان الاسم
doubt-repeats = يكرر اسمًا كصفوف كثيرة
doubt-merged = مدمج كالعنوان
doubt-unlike = { $how }، بخلاف البقية
doubt-no-comma = بلا فاصلة
doubt-part-of-name = فيه جزء من اسم فقط
doubt-signs = فيه أرقام أو رموز
doubt-small-letters = فيه كلمات بحروف صغيرة
doubt-capitals = فيه كلمة بحروف كبيرة
doubt-teacher = قد يكون معلمًا
doubt-comma = فيه فاصلة
doubt-width = عدد حقوله { $fields } بدل { $expected }
doubt-one-word = قد يكون عنوانًا: هو وحده من كلمة واحدة
doubt-empty-columns = فارغ حيث البقية ممتلئة

## Columns and rows

list-same-headings = لعدة أعمدة العنوان نفسه؛ العنوان يختارها كلها والرقم واحدًا
list-after-commas = ما بعد الفواصل أسماء أو ملاحظات لا يجوز طبعها
list-many-columns = قد تكون الأسماء في أعمدة كثيرة
list-rival-column = قد تكون الأسماء في { $headings } وكذلك في العمود { $column }
list-with = { $first } مع { $second }
save-as-list = احفظه بصيغة CSV UTF-8 أو xlsx أو ods
at-row = الصف { $number }
at-cell = خلية
list-open-quote = الصف { $number }: في `{ $line }` علامة اقتباس لم تُغلق
list-open-quote-hint = أغلقها أو احذفها
list-is-utf8 = القائمة UTF-8 لكنها تُقرأ { $name }؛ إن فسدت الأسماء فاترك [encoding]
list-is-xls = الملف xls أو محمي بكلمة مرور
save-without-password = احفظه بلا كلمة مرور بصيغة CSV UTF-8 أو xlsx أو ods
list-has-no-sheets = القائمة نص بلا أوراق
name-too-long = { $row } أطول من حد الاسم ({ $most } بايت)
name-a-line = اكتب اسمًا في كل سطر
rows-left-out = صفوف أُهملت { $why } ({ $count }؛ أرقامها { $numbers }): { $quoted }
rows-above = فوق الأسماء
rows-no-pupil = بلا تلميذ
rows-beyond = خارج [list-rows]
rows-beyond-with-pupils = خارج [list-rows] وقد تحوي تلاميذ
and-more = { $first } وغيرها ({ $count })
under-headings = { $names } تحت { $headings }
count-names = أسماء ({ $count })
read-names = قُرئت { $names }، من { $first } إلى { $last }
read-one-name = قُرئت { $names }: { $name }
first-row-is-pupil = عُدّ `{ $name }` تلميذًا؛ إن كان عنوانًا فضعه في [name-column] بدل الرقم
name-again = يتكرر `{ $name }` في الصف { $number } وله ورقة ثانية
no-names-in-rows = لا أسماء في الصفوف { $rows }
give-pupil-rows = حدّد في [list-rows] صفوف التلاميذ
no-names = لا أسماء في القائمة
not-rows = `{ $text }` ليس قائمة صفوف
not-rows-hint = عُدّ من 1، مثل 3-30,32
one-name-or-two = `{ $first }, { $second }` اسم أو اسمان
for-two-pupils = افصل الاسمين بسطر أو فاصلة منقوطة
for-one-pupil = للاسم الواحد احذف الفاصلة أو اختر 1 و2 في [name-column]
list-too-large = عدد { $things } في القائمة يتجاوز { $most }
noun-rows = الصفوف
noun-columns = الأعمدة
noun-cells = الخلايا
give-one-class = استخدم قائمة صف واحد

## Workbooks

filled-sheets = الأوراق الممتلئة `{ $sheets }`
choose-sheet = حدّد في [list-sheet] اسمًا أو رقمًا
no-such-sheet = لا ورقة باسم `{ $wanted }`
several-sheets = عدة أوراق ممتلئة
took-sheet = قُرئت الورقة `{ $active }` المفتوحة عند الحفظ؛ [list-sheet] يختار من `{ $sheets }`
workbook-too-large = يتجاوز الملف بعد فكه { $mebibytes } MiB
workbook-too-large-hint = احفظ الأسماء فقط، أو بصيغة CSV UTF-8
workbook-damaged = تتعذر قراءة المصنف
hidden-rows = أُهملت صفوف مخفية ({ $count }): { $numbers }
