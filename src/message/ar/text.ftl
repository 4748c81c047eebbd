# Mathematics and fonts.
# This Arabic translation is model-made, and no native speaker has checked it.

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
missing-emoji-hint = لا يمكن رسم الرموز التعبيرية الملوّنة؛ خط Noto Emoji يحتوي عليها بالأبيض والأسود

## Texts

text-too-long = حد حروف النص { $most }، وهنا { $count }
shorten = اختصره
texts-too-long = حد حروف النصوص كلها { $most }
texts-too-long-hint = قلّلها أو اختصرها
unknown-placeholder = لا يُستبدل { $name } في { $option }؛ المتاح: { $choices }
none = لا شيء
placeholder-needs-defect = يتطلب { $placeholder } مربعًا ناقصًا واحدًا فقط
leave-it-out = احذفه
cannot-embed-font = لا يمكن تضمين الخط في PDF
font-forbids-embedding = ترخيص الخط { $name } لا يسمح بتضمينه في PDF
cannot-embed-font-hint = اختر ملفًا آخر في [font] أو احفظ SVG

browser-fonts = بعض الحروف مأخوذة من خطوط هذا المتصفح، وقد يختلف شكلها إذا أنشأت الملف على جهاز آخر

## Font files

not-a-font = الملف ليس خطًا
not-a-font-hint = استخدم ttf أو otf أو ttc
font-without-outlines = ليس في الخط محارف متجهية لنص Unicode
font-without-outlines-hint = استخدم خطًا ليس نقطيًا أو ملوّنًا أو رموزًا فقط
no-such-font = لا ملف ولا خط باسم { $name }
no-such-font-hint = استخدم ttf أو otf أو ttc أو عائلة مثل Noto Serif

## Mistakes in a formula

math-control-character = أدخلت \ محرف تحكم في { $source }
math-single-quotes = في TOML ضع الصيغ بين علامتي اقتباس مفردتين
math-empty = الصيغة فارغة
math-empty-hint = ضع الصيغة بين علامتي $ مفردتين
math-unmatched = { $first } و{ $second } غير متطابقين
math-left-right-hint = ضعهما في مجموعة واحدة، مع \left. أو \right. حيث لا قوس
math-begin-end-hint = اكتب مثلًا \begin{"{"}pmatrix{"}"} a & b \end{"{"}pmatrix{"}"}
math-lacks-argument = ينقص معامل
math-too-deep = تداخل الصيغة يتجاوز { $most }
math-simplify = بسّطها
math-no-letter = ليس في \{ $command } الحرف `{ $plain }`
math-only-capitals = استخدم الحروف الكبيرة فقط، مثل \mathcal{"{"}T{"}"}_n
math-only-brackets = الأقواس وحدها تكبر
math-only-brackets-hint = استخدم قوسًا مثل ( أو \lfloor، أو نقطة
math-no-environment = البيئة `{ $name }` غير مدعومة
math-cannot-strike = لا يشطب \not هذا
math-cannot-strike-hint = ضعه قبل علاقة، مثل \not\equiv
math-square-roots = الجذور التربيعية وحدها مدعومة
math-write-power = اكتب أسًا، مثل n^{"{"}1/3{"}"}
math-choose = يحتاج \choose إلى قوسين خاصين
math-upright = الكلمات العادية وحدها تُكتب قائمة
math-upright-hint = اكتب \text{"{"}...{"}"}
math-not-a-symbol = `{ $character }` ليس رمزًا رياضيًا
math-words-hint = ضع الكلمات في \text{"{"}...{"}"} أو خارج $
math-double-script = لرمز واحد أسان أو دليلان
math-double-script-hint = اجمعهما، مثل 2^{"{"}2^k{"}"}
