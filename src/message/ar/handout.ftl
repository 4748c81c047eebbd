# Handouts and books.
# This Arabic translation is model-made, and no native speaker has checked it.

## Pages. `what` is one of the nouns or clauses that follow its message.

squares-would-be-tiny = لا يتسع الورق لـ{ $what } إلا بمربعات دون { $smallest } مم
squares-too-large = لا يتسع الورق لـ{ $what } بمربعات { $given } مم
the-board = الرقعة
a-page-of-boards = صفحة الرقع ({ $count })
the-ladder = السلّم
the-board-above-tree = الرقعة فوق الشجرة
smaller-board = اختر رقعة أصغر
largest-square = أكبر ما يتسع [cell={ $largest }mm]
squares-too-small = المربعات دون { $smallest } مم صغيرة جدًا
squares-too-small-hint = استخدم [cell=10mm] أو اتركه
or-fewer-per-page = أو قلّل قيمة [per-page]
or-smaller-text = أو قلّل [text-size] أو اختر حجمًا أكبر في [paper]
too-large-for-paper = { $what } مع هذا الورق وحجم النص
book-page-full = صفحة من الكتاب ممتلئة جدًا
part-too-wide = جزء من الصفحة عريض جدًا
part-too-tall = جزء من الصفحة طويل جدًا
footer-too-wide = التذييل عريض جدًا
footer-too-long = التذييل طويل جدًا
header-too-tall = العنوان والحقول عالية جدًا
word-too-long = `{ $word }` طويل جدًا
ruler-too-long = تسميات المسطرة طويلة جدًا
too-large-for-paper-hint = قلّل [text-size] أو [margin] أو اختر حجمًا أكبر في [paper]
example-too-wide = المثال أعرض من الصفحة
header-fills-page = العنوان والتعليمات لا يتركان مكانًا كافيًا
header-fills-page-hint = اختصرهما أو قلّل [text-size]
margin-fills-page = الهامش لا يترك مكانًا كافيًا
margin-fills-page-hint = استخدم [margin={ $widest }mm] أو أقل
too-many-fields = حد الحقول في السطر { $most }، وهنا { $count }
too-many-fields-hint = حدّد حتى ثلاثة، مثل [fields=Name,Class,Date]
labels-too-long = تسميات [fields] لا تترك مكانًا للكتابة
labels-too-long-hint = اختصرها أو قلّلها
in-field = في `{ $label } { $value }`
handout-too-long = حد صفحات أوراق العمل { $most }
smaller-number = قلّل قيمة { $option }
needs-unit = يحتاج { $option } إلى وحدة على الورق
needs-unit-hint = استخدم mm أو cm أو in أو pt، مثل { $example }

## Puzzles

one-of-the-shapes = أحد الأشكال
this-board = هذه الرقعة
pupils-share = ألغاز { $board } قليلة ({ $count }) فتتكرر بين التلاميذ
levels-in-turn = تتناوب المستويات فيزيحها خروج تلميذ؛ [level-column] يثبّتها
shapes-in-turn = تتناوب الأشكال؛ أبقِ من غادر في القائمة واطبع الباقين عبر [only]
shape-number = الشكل { $number }
shapes-unused = الألغاز تكفي { $used } فقط من الأشكال ({ $given })
no-room-for-tile = لا مكان لقطعة في الرقعة
no-room-for-tile-hint = اختر رقعة أكبر أو أقل امتلاءً
no-defects-work = لا تغطية أيًا كانت المربعات الناقصة
another-board = اختر رقعة أخرى
recursion-one-defect = تحتاج العودية إلى مربع ناقص واحد
recursion-one-defect-hint = حدّد [defect] مرة أو اتركه
cutout-sheets = عدد أوراق القص لكل تلميذ { $sheets }
cutout-one-sheet = { $note }؛ من دون [cell] تكفي ورقة
pieces-too-small = مربعات { $side } مم (دون { $least } مم) يصعب قصها؛ كبّر [cell] أو [paper] أو صغّر الرقعة
ladder-keeps-words = تبقى بعض الدرجات بنصها؛ ضع في [instructions] خمسة نصوص: المقدمة ثم كل درجة
easier-reasons = في رقعتك قد تحل أسباب سهلة محل الصعبة
too-few-boards = الرقع بهذا الحجم، بتغطية ومن دونها، قليلة جدًا
too-few-boards-hint = اترك الحجم أو كبّره
tiles-added = أضيفت قطع ليكون الحل وحيدًا ({ $added } في اللغز الأول)؛ ورقة القلم تطبعها كما هي
which-wrong-area = بعد حذف مربع لا تكون المساحة مضاعفًا للعدد 3
which-try-sizes = جرّب [size=5] أو 5x8 أو 7
which-cross-out = غيّر [size] أو اشطب { $defects_lacking } عبر [defect]
one-square = مربعًا
two-squares = مربعين
nothing-to-cut = لا شيء للقص في هذه الورقة
write-pdf = احفظ PDF
no-puzzle-found = لم يوجد لغز بهذه الصعوبة على الرقعة
no-puzzle-found-hint = زِد [size] أو اخفض { $option }
unique-too-large = حد مربعات اللغز وحيد الحل { $most }
unique-too-large-hint = استخدم [size=16] أو أقل
puzzles-reduced = [puzzles={ $puzzles }] يُعدّ { $count }: ضع العدد نفسه في [copies]

## Books

no-book-answer = ليس لهذا اللغز جواب يصلح لكتاب
not-in-book = لا يصلح `{ $kind }` لكتاب: { $reason }
book-cutout = صفحاته تُقص
book-ladder = كل صفحة تعلّم الحيلة نفسها
book-trace = الأسئلة نفسها في كل صفحة
book-which = هو سؤال واحد جوابه صفحة برهان
not-in-book-hint = اختر `unique` أو `pencil` أو `possible`، أو اترك [book]
grades-stand-in = ألغاز أحد المستويات قليلة فحلّ غيرها محلها
book-shorter = ألغاز الرقعة { $found } فقط، فالكتاب أقصر
too-few-puzzles = ألغاز الرقعة { $found } فقط، والمطلوب { $count }
another-size = غيّر [size]: إن كانت المساحة مضاعفًا للعدد 3 فلا مربع ناقصًا
fewer-puzzles = قلّل قيمة [puzzles] أو زِد [size]
no-new-puzzle = لا لغز جديدًا في هذا الجزء
no-new-puzzle-hint = استخدم رقعة أخرى أو زِد [size]
per-page-reduced = [per-page={ $asked }] يُعدّ { $count }: لا تسع الصفحة أكثر
book-too-long = حد صفحات الكتاب { $most }
book-unsolved = في الكتاب ألغاز كثيرة والرقعة غير المحلولة لغز واحد
book-unsolved-hint = اترك [unsolved]؛ في `possible` رقع بلا حل
book-too-many-puzzles = حد ألغاز الكتاب { $most }
several-books = اصنع عدة كتب مع تغيير [seed]
book-needs-puzzles = أقل عدد ألغاز لأجزاء الكتاب { $least }

## Pupils and their levels

no-name-printed = لا يُطبع أي اسم: يلزم حقل أو {"{"}name{"}"} في العنوان
copies-differ = عدد الأسماء { $count }، وقيمة [copies] هي { $copies }
levels-unused = العمود `{ $heading }` غير مستخدم: المستويات في { $names } فقط
levels-taken = أُخذت المستويات من العمود `{ $heading }`
level-column-unused = العمود `{ $heading }` غير مستخدم إذ { $reason }؛ لاستخدامه اختر { $option }
difficulty-given = حُدّد [difficulty]
other-level = قد يكون مستوى من نوع آخر
other-words = فيه غير سهل ومتوسط وصعب
not-a-level = `{ $text }` ليس مستوى
not-a-level-hint = اكتب 1 أو 2 أو 3؛ الخلية الفارغة تتبع [difficulty]
not-a-pupil-number = `{ $text }` ليس رقم تلميذ ولا نطاقًا
not-a-pupil-number-hint = عُدّ من 1، مثل [only=3] أو [only=3-7]
no-such-pupil-number = لا تلميذ رقمه { $last } في صف عدده { $count }
give-whole-class = املأ [copies] أو [names] كما للصف كله
pupil-ambiguous = يرد `{ $text }` في عدة أسماء ({ $count })
pupil-ambiguous-hint = حدّد الاسم كاملًا أو الرقم: { $names }
no-such-pupil = لا تلميذ باسم `{ $text }`
give-list-or-number = ضع القائمة في [names] أو رقمًا من 1
name-as-listed = اكتب في [only] كل اسم كما في القائمة
not-an-encoding = `{ $label }` ليس ترميزًا
not-an-encoding-hint = استخدم مثلًا windows-1250 أو windows-1251 أو windows-1256 أو gbk
