# Reading and judging boards.
# This Arabic translation is model-made, and no native speaker has checked it.

## The verdicts of `check`. `at` is a tile's first square.

verdict-valid = صحيح: { $board }
verdict-board = رقعة { $size }، عدد القطع { $tiles }، { $defects }
verdict-defect = المربع الناقص عند { $square }
verdict-defects = عدد المربعات الناقصة { $count }
verdict-of-board = الرقعة { $number }، من السطر { $line }: { $verdict }
fault-covers-defect = القطعة { $tile } عند { $at } تغطي المربع الناقص { $square }
fault-overlaps = القطعة { $tile } عند { $at } تتداخل مع القطعة { $other } عند { $square }
fault-leaves-board = القطعة { $tile } عند { $at } تخرج عن الرقعة عند { $square }
fault-straight = القطعة { $tile } مستقيمة من { $at } إلى { $end }، وليست على شكل L
fault-not-an-l = القطعة { $tile } ليست على شكل L: فهي تغطي { $at } و{ $second } و{ $third }
fault-size = عدد مربعات القطعة { $tile } عند { $at } هو { $count }، لا 3
fault-gap = { $count ->
    [1] المربع { $at } غير مغطى
   *[other] مربعات غير مغطاة ابتداءً من { $at }، عددها { $count }
    }
