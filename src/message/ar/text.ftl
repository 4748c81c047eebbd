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
cannot-embed-font-hint = اختر ملفًا آخر في [font] أو احفظ SVG

browser-fonts = بعض الحروف مأخوذة من خطوط هذا المتصفح، وقد يختلف شكلها إذا أنشأت الملف على جهاز آخر
