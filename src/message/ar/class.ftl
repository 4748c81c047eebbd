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
