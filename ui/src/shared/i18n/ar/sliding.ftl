sliding-title = اللغز المنزلق
sliding-tagline = حرّك المربعات لتعيدها إلى ترتيبها.
sliding-daily-summary = لوحة 4×4
sliding-label =
    { $mode ->
        [timeAttack] سباق الوقت { sliding-sides }
       *[classic] { sliding-sides }
    } · { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }
sliding-sides = { $width }×{ $height }
sliding-coached-score = { sliding-score }، مع المدرّب
sliding-score =
    { $moves ->
        [zero] { $moves } نقلة في { $time } (المعيار { $par })
        [one] نقلة واحدة في { $time } (المعيار { $par })
        [two] نقلتان في { $time } (المعيار { $par })
        [few] { $moves } نقلات في { $time } (المعيار { $par })
        [many] { $moves } نقلة في { $time } (المعيار { $par })
       *[other] { $moves } نقلة في { $time } (المعيار { $par })
    }

## Sizes and modes

sliding-difficulty = الصعوبة
sliding-easy = سهل
sliding-medium = متوسط
sliding-hard = صعب
sliding-size =
    { $size ->
        [easy] { sliding-easy }
        [medium] { sliding-medium }
        [hard] { sliding-hard }
       *[other] { sliding-sides }
    }
sliding-level =
    { $size ->
        [other] { sliding-sides }
       *[named] { sliding-size } { sliding-sides }
    }
sliding-level-and-mode = { $level }، { $mode }
sliding-time-attack = سباق الوقت
sliding-image-mode = وضع الصورة
sliding-number-mode = وضع الأرقام
sliding-large-board = لوحة كبيرة

## The header

sliding-board = اللوحة
sliding-board-keys = اللوحة. تحرّك الأسهم مربعًا إلى الفراغ. يقرأ Shift مع سهم الخانة التالية، ويقرأ R كل الصفوف، ويعطي H تلميحًا.
sliding-moves = النقلات
sliding-time = الوقت
sliding-time-left = المتبقي
sliding-par = المعيار
sliding-free-play = لعب حر
sliding-shuffle-to-start = اخلط لتبدأ
sliding-daily = التحدي

## Controls

sliding-pause = إيقاف مؤقت
sliding-pause-tip = إيقاف مؤقت (P)
sliding-paused = متوقفة مؤقتًا
sliding-resume = استئناف
sliding-shuffle = خلط
sliding-reset = إعادة
sliding-hint = تلميح
sliding-hint-tip = تلميح (H)
sliding-hint-name = تلميح، المتبقي { $left }
sliding-hint-needs-shuffle = اخلط أولا، وستحصل على ثلاثة تلميحات.
sliding-hints-spent = نفدت التلميحات. يمكن للمدرّب أن يعلّمك الباقي.
sliding-undo = تراجع
sliding-undo-tip = تراجع (Ctrl+Z)
sliding-redo = تكرار
sliding-redo-tip = تكرار (Ctrl+Y)
sliding-give-up = استسلام
sliding-give-up-question = هل تستسلم؟
sliding-give-up-warning = سترى الحل من موضعك الحالي. وستنتهي اللعبة دون رقم قياسي.
sliding-show-solution = عرض الحل

## Games set aside

sliding-last-game = نتيجة آخر لعبة
sliding-set-aside = مؤجَّلة: { $game }

## Pictures

sliding-show-preview = إظهار المعاينة
sliding-hide-preview = إخفاء المعاينة
sliding-whole-picture = الصورة كاملة
sliding-upload = إضافة صورة
sliding-pictures = الصور
sliding-gradient = تدرّج لوني
sliding-alike = بعض المربعات متشابهة، لذا تظهر أرقامها.
sliding-picture-failed = تعذّر فتح تلك الصورة، لذا تظهر المربعات بالألوان.

## Options

sliding-options = خيارات
sliding-push-lines = دفع صفوف وأعمدة كاملة
sliding-push-lines-detail = نقرة واحدة، وتُحسب نقلة لكل مربع.
sliding-numbers-on-pictures = أرقام على الصور
sliding-numbers-on-pictures-detail = رقم صغير في زاوية كل مربع.
sliding-numbers-when-alike = أرقام عند تشابه المربعات
sliding-numbers-when-alike-detail = تظهر تلقائيًا مع مثل هذه الصورة.
sliding-mark-home = تمييز المربعات التي في مكانها
sliding-mark-home-detail = علامة صح على كل مربع في مكانه.
sliding-colours = الألوان
sliding-colours-detail = الزاوية صف مع عموده.
sliding-colours-plain = موحَّد
sliding-colours-rows = صفوف
sliding-colours-fringe = زوايا
sliding-fully-random = عشوائي تمامًا
sliding-fully-random-detail = المستويات الثلاثة مخلوطة إلى أقصى حد، ولها أرقامها القياسية.
sliding-speed = الحل السريع
sliding-speed-detail = تتبع المربعات المؤشر بلا رسوم متحركة، ويعطي مفتاح المسافة لوحة عشوائية تمامًا.
sliding-hide-counters = إخفاء الوقت وعدّاد النقلات
sliding-hide-counters-detail = يبقى العد التنازلي في سباق الوقت.

## For screen readers

sliding-tile =
    { $note ->
        [hint] { sliding-tile-place }، تلميح
        [home] { sliding-tile-place }، في مكانه
        [finished] { sliding-tile-place }، مكتمل
       *[none] { sliding-tile-place }
    }
sliding-tile-place = المربع { $tile }، الصف { $row }، العمود { $column }
sliding-direction =
    { $direction ->
        [up] إلى الأعلى
        [down] إلى الأسفل
        [left] إلى اليسار
       *[right] إلى اليمين
    }
sliding-say-slid =
    { $count ->
        [1] المربع { $tiles } { sliding-direction }
        [2] المربعان { $tiles } { sliding-direction }
       *[other] المربعات { $tiles } { sliding-direction }
    }
sliding-say-hint = حرّك المربع { $tile } { sliding-direction }. التلميحات المتبقية: { $left }.
sliding-say-shuffled = تم الخلط. الفراغ في الصف { $row }، العمود { $column }.
sliding-say-laid-out = { $level }، بالترتيب. اخلط لتبدأ.
sliding-say-returned = عدت إلى { $level }، وعدد النقلات { $moves }.
sliding-say-gap = فراغ
sliding-say-gap-place = الفراغ، الصف { $row }، العمود { $column }
sliding-say-row = الصف { $row }: { $tiles }.
sliding-say-edge = حافة اللوحة.
sliding-say-blocked = لا شيء يتحرك في هذا الاتجاه.
sliding-say-resumed = استؤنف اللعب.
sliding-say-paused = متوقفة مؤقتًا.
sliding-say-figure = { $label }: { $value }.
sliding-say-best-figure = { $label }: { $value }، رقم قياسي جديد.

## The result

sliding-result = النتيجة
sliding-show-board = عرض اللوحة
sliding-won = تهانينا!
sliding-new-best-moves = أقل نقلات!
sliding-new-best-time = أفضل وقت!
sliding-daily-solved = حُل التحدي اليومي.
sliding-known-board-note = اللوحة المعروفة لا تسجّل رقمًا قياسيًا.
sliding-under-par =
    { $moves ->
        [zero] أقل من المعيار بفارق { $moves } نقلة: تفوّقت على رقم البرنامج، { $par }!
        [one] أقل من المعيار بفارق نقلة واحدة: تفوّقت على رقم البرنامج، { $par }!
        [two] أقل من المعيار بفارق نقلتين: تفوّقت على رقم البرنامج، { $par }!
        [few] أقل من المعيار بفارق { $moves } نقلات: تفوّقت على رقم البرنامج، { $par }!
        [many] أقل من المعيار بفارق { $moves } نقلة: تفوّقت على رقم البرنامج، { $par }!
       *[other] أقل من المعيار بفارق { $moves } نقلة: تفوّقت على رقم البرنامج، { $par }!
    }
sliding-over-par =
    { $moves ->
        [0] على المعيار تمامًا!
        [one] أكثر من المعيار بفارق نقلة واحدة.
        [two] أكثر من المعيار بفارق نقلتين.
        [few] أكثر من المعيار بفارق { $moves } نقلات.
        [many] أكثر من المعيار بفارق { $moves } نقلة.
       *[other] أكثر من المعيار بفارق { $moves } نقلة.
    }
sliding-par-optimal = المعيار { $par } (الأمثل).
sliding-par-best-known = المعيار { $par } (أفضل المعروف).
sliding-time-up = انتهى الوقت!
sliding-time-up-note = المربعات التي في مكانها: { $inPlace } من { $tiles }.
sliding-in-place = في مكانها
sliding-gave-up = محاولة أخرى؟
sliding-gave-up-note = اللعبة التي تستسلم فيها لا تسجّل رقمًا قياسيًا.
sliding-play-again = العب مجددًا
sliding-try-again = أعد هذه اللوحة

## Review

sliding-review = مراجعة
sliding-review-close = إغلاق المراجعة
sliding-review-tracks = ما يُعرض
sliding-review-played = نقلاتك
sliding-review-rest = من هنا
sliding-review-too-large = هذه اللوحة أكبر من أن يُقاس بُعدها عن الهدف.
sliding-review-best = أفضل حل
sliding-review-move = النقلة
sliding-review-to-go = المتبقي
sliding-review-position = النقلة { $move } من { $moves }، والمتبقي { $toGo }
sliding-review-play = تشغيل
sliding-review-back = خطوة إلى الوراء
sliding-review-forward = خطوة إلى الأمام
sliding-review-optimal =
    { $moves ->
        [zero] { $moves } نقلة، وهو الأمثل: لا حل أقصر منه.
        [one] نقلة واحدة، وهو الأمثل: لا حل أقصر منه.
        [two] نقلتان، وهو الأمثل: لا حل أقصر منه.
        [few] { $moves } نقلات، وهو الأمثل: لا حل أقصر منه.
        [many] { $moves } نقلة، وهو الأمثل: لا حل أقصر منه.
       *[other] { $moves } نقلة، وهو الأمثل: لا حل أقصر منه.
    }
sliding-review-best-known =
    { $moves ->
        [zero] { $moves } نقلة، وهو أفضل حل معروف.
        [one] نقلة واحدة، وهو أفضل حل معروف.
        [two] نقلتان، وهو أفضل حل معروف.
        [few] { $moves } نقلات، وهو أفضل حل معروف.
        [many] { $moves } نقلة، وهو أفضل حل معروف.
       *[other] { $moves } نقلة، وهو أفضل حل معروف.
    }
sliding-review-measuring = جاري قياس البعد عن الهدف…
sliding-review-never-rose = البعد عن الهدف. لم تُبعدك عنه أي نقلة.
sliding-review-rose =
    { $moves ->
        [zero] البعد عن الهدف. زاد في { $moves } نقلة.
        [one] البعد عن الهدف. زاد في نقلة واحدة.
        [two] البعد عن الهدف. زاد في نقلتين.
        [few] البعد عن الهدف. زاد في { $moves } نقلات.
        [many] البعد عن الهدف. زاد في { $moves } نقلة.
       *[other] البعد عن الهدف. زاد في { $moves } نقلة.
    }
sliding-review-rose-about =
    { $moves ->
        [zero] البعد عن الهدف. زاد في { $moves } نقلة تقريبًا.
        [one] البعد عن الهدف. زاد في نقلة واحدة تقريبًا.
        [two] البعد عن الهدف. زاد في نقلتين تقريبًا.
        [few] البعد عن الهدف. زاد في { $moves } نقلات تقريبًا.
        [many] البعد عن الهدف. زاد في { $moves } نقلة تقريبًا.
       *[other] البعد عن الهدف. زاد في { $moves } نقلة تقريبًا.
    }

## Records and history

sliding-records-and-history = الأرقام القياسية والسجل
sliding-records = الأرقام القياسية
sliding-own-records =
    { $mode ->
        [timeAttack] لسباق الوقت أرقامه القياسية.
       *[random] للّوحات العشوائية تمامًا أرقامها القياسية.
    }
sliding-best-moves = أقل نقلات
sliding-best-time = أفضل وقت
sliding-new-record = جديد
sliding-history = السجل
sliding-history-empty = ستظهر هنا آخر 10 مرات فزت فيها.
sliding-date = التاريخ
sliding-hints = تلميحات
sliding-averages =
    { $mode ->
        [timeAttack] متوسط آخر خمسة أوقات في سباق الوقت، دون الأفضل والأسوأ
       *[classic] متوسط آخر خمسة أوقات، دون الأفضل والأسوأ
    }
sliding-clear = مسح
sliding-clear-records = مسح الأرقام
sliding-clear-records-question = مسح الأرقام القياسية؟
sliding-clear-records-warning = ستُمسح أفضل نقلاتك وأوقاتك في كل الأحجام والأوضاع.
sliding-clear-history = مسح السجل
sliding-clear-history-question = مسح السجل؟
sliding-clear-history-warning = ستُمسح آخر ألعابك وكل حلولك ومتوسطاتك. وستبقى أرقامك القياسية.

## More sizes

sliding-more-sizes = أحجام أخرى
sliding-width = العرض
sliding-height = الارتفاع
sliding-shape-note =
    { $tiles ->
        [zero] { $tiles } مربع بخلط كامل، ولهذا الحجم أرقامه القياسية.
        [one] مربع واحد بخلط كامل، ولهذا الحجم أرقامه القياسية.
        [two] مربعان بخلط كامل، ولهذا الحجم أرقامه القياسية.
        [few] { $tiles } مربعات بخلط كامل، ولهذا الحجم أرقامه القياسية.
        [many] { $tiles } مربعًا بخلط كامل، ولهذا الحجم أرقامه القياسية.
       *[other] { $tiles } مربع بخلط كامل، ولهذا الحجم أرقامه القياسية.
    }
sliding-shape-no-par =
    { $tiles ->
        [zero] { $tiles } مربع بخلط كامل. لا معيار ولا مراجعة للوحة بهذا الحجم.
        [one] مربع واحد بخلط كامل. لا معيار ولا مراجعة للوحة بهذا الحجم.
        [two] مربعان بخلط كامل. لا معيار ولا مراجعة للوحة بهذا الحجم.
        [few] { $tiles } مربعات بخلط كامل. لا معيار ولا مراجعة للوحة بهذا الحجم.
        [many] { $tiles } مربعًا بخلط كامل. لا معيار ولا مراجعة للوحة بهذا الحجم.
       *[other] { $tiles } مربع بخلط كامل. لا معيار ولا مراجعة للوحة بهذا الحجم.
    }
sliding-use-shape = استخدم { $width }×{ $height }

## The coach

sliding-coach = المدرّب
sliding-coach-tip = تعلّم الطريقة على هذه اللوحة
sliding-coach-question = هل تتعلّم مع المدرّب؟
sliding-coach-warning = يريك المدرّب كيف يحلّها الناس، بدءًا من موضعك الحالي. اللعبة مع المدرّب لا تسجّل رقمًا قياسيًا.
sliding-coach-start = درّبني
sliding-coach-stop = إيقاف المدرّب
sliding-coached = مع المدرّب
sliding-coached-why = اللعبة مع المدرّب لا تسجّل رقمًا قياسيًا
sliding-coached-note = اللعبة مع المدرّب لا تسجّل رقمًا قياسيًا.
sliding-show-move = أرني النقلة
sliding-show-lesson = عرض مثال
sliding-aim-place = أوصل المربع { $tile } إلى مكانه في الصف { $row }، العمود { $column }.
sliding-aim-park = اركن المربع { $tile } في الصف { $row }، العمود { $column }، مكان المربع { $partner }.
sliding-aim-bring =
    { $line ->
        [column] اترك { $partner } مركونًا، وضع المربع { $tile } على يمينه مباشرة.
       *[row] اترك { $partner } مركونًا، وضع المربع { $tile } تحته مباشرة.
    }
sliding-aim-turn-in =
    { $line ->
        [column] أدخلهما معًا: ينزلق { $tile } إلى الأسفل ويتبعه { $partner }.
       *[row] أدخلهما معًا: ينزلق { $tile } إلى اليسار ويتبعه { $partner }.
    }
sliding-aim-finish =
    { $line ->
        [column] يتبع المربع { $tile } المربع { $partner }، فيكتمل العمود.
       *[row] يتبع المربع { $tile } المربع { $partner }، فيكتمل الصف.
    }
sliding-aim-free = المربع { $tile } عالق. دع { $partner }، وانقل { $tile } إلى الصف { $row }، العمود { $column }.
sliding-aim-park-again = اركن المربع { $tile } مجددًا في الصف { $row }، العمود { $column }، وأبق { $partner } بعيدًا.
sliding-aim-rotate =
    { $turn ->
        [clockwise] أدِر المربعات الثلاثة الأخيرة مع عقارب الساعة حتى تبلغ أماكنها.
       *[anticlockwise] أدِر المربعات الثلاثة الأخيرة عكس عقارب الساعة حتى تبلغ أماكنها.
    }
sliding-gap-place =
    { $direction ->
        [up] فوق { $tile }
        [down] تحت { $tile }
        [left] على يسار { $tile }
       *[right] على يمين { $tile }
    }
sliding-tip-gap = اجعل الفراغ { sliding-gap-place } بالالتفاف حوله.
sliding-tip-gap-sparing = اجعل الفراغ { sliding-gap-place } دون تحريك { $tile } أو { $partner }.
sliding-tip-slide = والآن حرّك { $tile } { sliding-direction }.
sliding-tip-rotate = أبق الفراغ داخل ركنها.
sliding-tip-move = النقلة التالية: حرّك { $tile } { sliding-direction }.
sliding-lesson =
    { $lesson ->
       *[place] وضع مربع
        [rowEnd] آخر مربعين في الصف
        [stuck] عالق في الزاوية
        [lastRows] الصفّان الأخيران
        [square] الركن الأخير
    }
sliding-lesson-text =
    { $lesson ->
       *[place] أكمل صفًا بعد صف، بدءًا من أعلى اليسار. لا يتحرك المربع إلا إلى الفراغ، فانقل الفراغ أمامه ثم حرّكه وكرّر. ولا تمس المربعات المنتهية.
        [rowEnd] يدخل آخر مربعين في الصف معًا. اركن الأول في الزاوية، وضع الأخير تحته، ثم أدخلهما معًا.
        [stuck] إذا انحبس المربع الثاني بجانب المركون فلا مخرج له. أبعده خطوتين، واركن الأول مجددًا، وتابع كما سبق.
        [lastRows] يُحل الصفّان الأخيران عمودًا بعد عمود، من اليسار. اركن المربع السفلي في الأعلى، وضع العلوي على يمينه، ثم أدخلهما معًا.
        [square] المربعات الثلاثة الأخيرة مرتبة دائمًا، ولا ينقصها إلا أن تدور في ركنها.
    }
sliding-lesson-end = تم.
sliding-lesson-done = فهمت

## Speed-solving and all solves

sliding-speed-prompt = اضغط المسافة
sliding-session =
    { $count ->
        [0] { $level }: لا حلول بعد
       *[other] { $level }، الحلول: { $count }
    }
sliding-session-name = الجلسة
sliding-session-times = أوقات الجلسة
sliding-new-session = جلسة جديدة
sliding-solves = كل الحلول
sliding-solves-level = الحجم والوضع
sliding-solves-empty = ستظهر هنا حلولك بهذا الحجم.
sliding-solves-count = الحلول
sliding-solves-more = عرض الحلول الأقدم
sliding-solve = الحل
sliding-solve-review = مراجعة الحل { $number }
sliding-solve-delete = حذف الحل { $number }
sliding-solve-delete-question = حذف الحل { $number }؟
sliding-solve-delete-warning = سيخرج هذا الحل ({ $time }) من متوسطاتك، ومعه أي رقم قياسي يحمله.
sliding-delete = حذف
sliding-unfinished = لم يُكمل
sliding-mean = المتوسط
sliding-pace = نقلة/ث
sliding-current = الحالي
sliding-best = الأفضل
sliding-average-of =
    { $of ->
        [1] منفرد
       *[other] متوسط { $of }
    }
sliding-average-of-five = متوسط 5
sliding-averages-rule = تستبعد المتوسطات أفضل 5% وأسوأ 5%. والحل الذي لم تكمله هو الأسوأ.
sliding-progress = كل وقت، ومتوسط { $of }.
sliding-your-pace = { $pace } نقلة/ث
sliding-your-best = الأفضل { $time }
sliding-your-average = متوسط 5: { $time }

## Copying and pasting

sliding-notation = نسخ ولصق
sliding-copy-board = نسخ اللوحة
sliding-copy-moves = نسخ النقلات
sliding-board-hidden = مخفية ما دام الوقت متوقفًا.
sliding-paste-prompt = الصق لوحة لتلعبها أو حلا لتشاهده
sliding-paste-about = تُفصل الصفوف بالعلامة /، والصفر هو الفراغ. النقلة اتجاه حركة المربع: U للأعلى، وD للأسفل، وL لليسار، وR لليمين، كما في R2ULD. اللوحة الملصقة لا تسجّل رقمًا قياسيًا.
sliding-paste-open = فتح
board-empty = الصق لوحة أولا، مثل {"\u2066"}8 2 0/4 6 1/3 7 5{"\u2069"}.
board-word = ليس «{ $word }» رقم مربع.
board-count = عدد الأرقام ({ $count }) لا يصنع لوحة مربعة. افصل الصفوف بالعلامة /.
board-row = يجب أن يساوي كل صف الأول طولا، وفيه { $width }. أما الصف { $row } ففيه { $length }.
board-shape = حجم اللوحة من 2×3 إلى 10×10، وهذه { $width }×{ $height }.
board-tile = لا يوجد مربع { $number }: أرقام هذه اللوحة تصل إلى { $last }، والصفر للفراغ.
board-repeats = الرقم { $number } مكرر.
board-unsolvable = لا حل لهذه اللوحة: يلزم تبديل مربعين فيها.
board-in-order = هذه اللوحة مرتبة بالفعل.
board-too-long = هذا أطول من أن يكون لوحة أو حلا.
moves-character = ليس «{ $character }» نقلة. النقلات هي U وD وL وR.
moves-impossible = النقلة { $number } غير ممكنة: لا مربع ينزلق في ذلك الاتجاه.
moves-need-board = لا تحل هذه النقلات أي لوحة بهذا الحجم. الصق لوحتها قبلها.

## How to play

sliding-help-aim = اضغط <strong>خلط</strong>، ثم أعد المربعات إلى ترتيبها بحيث يكون الفراغ أسفل اليمين. تتخطى الخلط بنقرة أو مفتاح، ويبدأ الوقت مع أول نقلة.
sliding-help-moving = انقر مربعًا بجانب الفراغ، أو اسحب بإصبعك، أو استخدم الأسهم أو <kbd>WASD</kbd>.
sliding-help-method = حل الصف العلوي أولا ثم الذي يليه. وخذ الصفين الأخيرين عمودًا بعد عمود من اليسار.
sliding-help-coach = يعلّمك <strong>المدرّب</strong> هذه الطريقة خطوة بخطوة على لوحتك.
sliding-help-speed = تصل <strong>أحجام أخرى</strong> إلى 10×10. ومع <strong>الحل السريع</strong> في الخيارات تتبع المربعات المؤشر، وتعطي <kbd>المسافة</kbd> لوحة جديدة.
sliding-help-hints = يشير <strong>التلميح</strong> (<kbd>H</kbd>) إلى مربع تحرّكه. لك ثلاثة في كل لعبة.
sliding-help-undo = يُحسب كل من التراجع (<kbd>Ctrl Z</kbd>) والتكرار (<kbd>Ctrl Y</kbd>) نقلة. ويوقف <kbd>P</kbd> اللعبة مؤقتًا.
sliding-help-par = <strong>المعيار</strong> أقصر حل معروف. بعد اللعبة تعرضه <strong>المراجعة</strong>، وتبيّن أين أضعت نقلات.
sliding-help-time-attack = يمنحك <strong>سباق الوقت</strong> خلطًا أسهل و60 ثانية، أو 90 في المستوى الصعب.
