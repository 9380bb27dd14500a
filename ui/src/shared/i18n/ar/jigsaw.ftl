## On the home screen

jigsaw-title = تركيب الصور
jigsaw-tagline = من 6 قطع إلى 10,000، بصورنا أو بصورك.
jigsaw-daily = صورة من المعرض
jigsaw-label = القطع: { $placed } من { $pieces }
jigsaw-score =
    { $hints ->
        [0] { jigsaw-fact-pieces } في { $time }
       *[other] { jigsaw-fact-pieces } في { $time } (التلميحات: { $hints })
    }

## The gallery

jigsaw-under-way = قيد التركيب
jigsaw-finished = المكتملة
jigsaw-just-finished = اكتملت للتو في { $time }
jigsaw-to-wall = عرض الكل
jigsaw-new = أحجية جديدة
jigsaw-new-steps = اختر الحجم ثم الصورة.
jigsaw-upload = إضافة صورتك
jigsaw-size = الحجم
jigsaw-size-easy = سهل <small>4×4</small>
jigsaw-size-medium = متوسط <small>5×5</small>
jigsaw-size-hard = صعب <small>6×6</small>
jigsaw-size-100 = 100 <small>قطعة</small>
jigsaw-size-250 = 250 <small>قطعة</small>
jigsaw-size-500 = 500 <small>قطعة</small>
jigsaw-size-1000 = 1000 <small>قطعة</small>
jigsaw-best =
    { $aids ->
       *[unaided] الأفضل { $time }
        [aided] الأفضل { $time } بمساعدات
        [unknown] الأفضل سابقًا { $time }
    }
# Follows the best unaided time, and is quicker.
jigsaw-best-other =
    { $aids ->
       *[aided] { $time } بمساعدات
        [unknown] سابقًا { $time }
    }
jigsaw-card-finished =
    { $times ->
        [zero] اكتملت { $times } مرة
        [one] اكتملت مرة واحدة
        [two] اكتملت مرتين
        [few] اكتملت { $times } مرات
        [many] اكتملت { $times } مرة
       *[other] اكتملت { $times } مرة
    }
jigsaw-card-soft = قطع أصغر من 48 بكسل
jigsaw-soft = هذه القطع أصغر من 48 بكسل وستبدو غير واضحة. تبقى هذه الصورة واضحة حتى { $most }.
jigsaw-too-large = أكبر من أن يتسع لها هاتف
jigsaw-too-large-detail = عدد قطع هذه الأحجية نحو { $pieces }، وذاكرة الهاتف تكفي { $most }. العبها على جهاز لوحي أو حاسوب. لم يضِع شيء.
jigsaw-progress = { $placed } من { $pieces }
jigsaw-card-progress = { $placed } من { $pieces } · { $time }
jigsaw-delete = حذف
jigsaw-delete-named = حذف { $title }
jigsaw-delete-question = حذف هذه الأحجية؟
jigsaw-delete-warning = القطع المركَّبة في «{ $title }»: { $placed } من { $pieces }. لا يمكن التراجع عن الحذف.
jigsaw-deleted = حُذفت الأحجية.

## More sizes and cuts

jigsaw-more = أحجام وقصّات أخرى
jigsaw-more-sizes = أحجام أخرى
# Follows the field that takes their number.
jigsaw-count = قطعة
jigsaw-count-range = اكتب عددًا صحيحًا من { $fewest } إلى { $most }.
jigsaw-count-real =
    { $pieces ->
        [zero] تعطي «{ $title }» { $pieces } قطعة. يظهر على كل صورة عدد قطعها.
        [one] تعطي «{ $title }» قطعة واحدة. يظهر على كل صورة عدد قطعها.
        [two] تعطي «{ $title }» قطعتين. يظهر على كل صورة عدد قطعها.
        [few] تعطي «{ $title }» { $pieces } قطع. يظهر على كل صورة عدد قطعها.
        [many] تعطي «{ $title }» { $pieces } قطعة. يظهر على كل صورة عدد قطعها.
       *[other] تعطي «{ $title }» { $pieces } قطعة. يظهر على كل صورة عدد قطعها.
    }
jigsaw-count-real-soft =
    { $pieces ->
        [zero] تعطي «{ $title }» { $pieces } قطعة أصغر من 48 بكسل، وستبدو غير واضحة. تبقى واضحة حتى { $most }.
        [one] تعطي «{ $title }» قطعة واحدة أصغر من 48 بكسل، وستبدو غير واضحة. تبقى واضحة حتى { $most }.
        [two] تعطي «{ $title }» قطعتين أصغر من 48 بكسل، وستبدو غير واضحة. تبقى واضحة حتى { $most }.
        [few] تعطي «{ $title }» { $pieces } قطع أصغر من 48 بكسل، وستبدو غير واضحة. تبقى واضحة حتى { $most }.
        [many] تعطي «{ $title }» { $pieces } قطعة أصغر من 48 بكسل، وستبدو غير واضحة. تبقى واضحة حتى { $most }.
       *[other] تعطي «{ $title }» { $pieces } قطعة أصغر من 48 بكسل، وستبدو غير واضحة. تبقى واضحة حتى { $most }.
    }
jigsaw-count-phone-limit =
    { $most ->
        [zero] تكفي ذاكرة الهاتف { $most } قطعة. ويتسع الجهاز اللوحي أو الحاسوب لأكثر.
        [one] تكفي ذاكرة الهاتف قطعة واحدة. ويتسع الجهاز اللوحي أو الحاسوب لأكثر.
        [two] تكفي ذاكرة الهاتف قطعتين. ويتسع الجهاز اللوحي أو الحاسوب لأكثر.
        [few] تكفي ذاكرة الهاتف { $most } قطع. ويتسع الجهاز اللوحي أو الحاسوب لأكثر.
        [many] تكفي ذاكرة الهاتف { $most } قطعة. ويتسع الجهاز اللوحي أو الحاسوب لأكثر.
       *[other] تكفي ذاكرة الهاتف { $most } قطعة. ويتسع الجهاز اللوحي أو الحاسوب لأكثر.
    }
jigsaw-count-cut-limit =
    { $most ->
        [zero] تصل هذه القصّة إلى { $most } قطعة.
        [one] تصل هذه القصّة إلى قطعة واحدة.
        [two] تصل هذه القصّة إلى قطعتين.
        [few] تصل هذه القصّة إلى { $most } قطع.
        [many] تصل هذه القصّة إلى { $most } قطعة.
       *[other] تصل هذه القصّة إلى { $most } قطعة.
    }
jigsaw-cut = شكل القص
jigsaw-cut-name =
    { $style ->
       *[classic] كلاسيكي
        [hexagon] سداسي
        [wooden] خشبي
    }
jigsaw-cut-detail =
    { $style ->
       *[classic] صفوف من البروزات والتجاويف
        [hexagon] لكل قطعة ستة أضلاع
        [wooden] انسيابي، فيه أشكال مخفية
    }
jigsaw-done = تم

## The wall of finished puzzles

jigsaw-wall-count =
    { $puzzles ->
        [zero] { $puzzles } أحجية
        [one] أحجية واحدة
        [two] أحجيتان
        [few] { $puzzles } أحجيات
        [many] { $puzzles } أحجية
       *[other] { $puzzles } أحجية
    }
jigsaw-wall-time = الإجمالي { $time }
jigsaw-wall-empty = ستُعلَّق هنا كل أحجية تكملها.
jigsaw-take-down = إزالة
jigsaw-take-down-question = إزالة هذه الأحجية من الجدار؟
jigsaw-take-down-warning = ستُزال «{ $title }» من الجدار، ولن يُحتسب وقتها { $time } بعد الآن. لا يمكن التراجع عن ذلك.
jigsaw-taken-down = أُزيلت الأحجية.

## Options

jigsaw-rotation = التدوير
jigsaw-rotation-detail = تبدأ القطع مُدارة
jigsaw-ghost = صورة باهتة
jigsaw-ghost-detail = دليل خفيف على اللوحة
jigsaw-outlines = حدود القطع
jigsaw-outlines-detail = مرسومة على اللوحة، حتى 36 قطعة
jigsaw-clock = الساعة
jigsaw-clock-detail = تعرض وقتك أثناء اللعب
jigsaw-felt = لون الطاولة
jigsaw-felt-plain = عادي
jigsaw-felt-green = أخضر
jigsaw-felt-blue = أزرق
jigsaw-felt-wine = عنّابي
jigsaw-felt-slate = رمادي
jigsaw-tidy-pieces = ترتيب القطع
jigsaw-tidy-all = ترتيب الكل
jigsaw-sort = فرز حسب اللون
jigsaw-sort-short = باللون
jigsaw-frame-again = تأطير وبدء من جديد
jigsaw-start-again = البدء من جديد

## Around the table

jigsaw-no-code = لا رمز لأحجية من صورتك، لأن الصورة تبقى على هذا الجهاز.
jigsaw-pause = إيقاف مؤقت
jigsaw-resume = استئناف
jigsaw-paused = متوقفة مؤقتًا
jigsaw-preview = اضغط للمعاينة
jigsaw-undo = تراجع
jigsaw-hint = تلميح
jigsaw-edges = الحواف
jigsaw-edges-detail = قطع الحواف فقط
jigsaw-tidy = ترتيب
jigsaw-tidy-detail = ترتيب القطع المتناثرة
jigsaw-select = تحديد
jigsaw-select-detail = تحديد عدة قطع
jigsaw-in = تكبير
jigsaw-out = تصغير
jigsaw-gather = تجميع
jigsaw-find = ابحث عن قطعته
jigsaw-zoom-in = تكبير
jigsaw-zoom-out = تصغير
jigsaw-fit = ملاءمة
jigsaw-fit-detail = عرض الطاولة كلها
jigsaw-options = خيارات
jigsaw-options-detail = خيارات الطاولة
jigsaw-surface = طاولة الأحجية. تتنقل الأسهم بين القطع، ويلتقط Enter قطعة ويضعها. ويعطي H تلميحًا.
jigsaw-cutting = جاري قص القطع…
jigsaw-missing = صورة هذه الأحجية مفقودة
jigsaw-missing-detail = تعذّرت قراءة ملفها. تقدّمك محفوظ تحسّبًا لعودة الملف.
jigsaw-retry = حاول مجددًا
jigsaw-to-gallery = العودة إلى المعرض

## Trays. $tray is a tray's name.

jigsaw-trays = الصواني
jigsaw-trays-close = إغلاق الصواني
jigsaw-trays-closed = الصواني مغلقة.
jigsaw-no-trays = اسحب قطعًا إلى هنا لتبدأ صينية، أو اضغط «فرز».
jigsaw-no-trays-spoken = لا صواني بعد. اختر قطعة واضغط 1 لإنشاء صينية.
jigsaw-tray-empty = اسحب قطعة إلى هنا لتضعها جانبًا.
jigsaw-tray-new = صينية جديدة
jigsaw-tray-waiting = متفرقة
jigsaw-tray-numbered = الصينية { $number }
jigsaw-tray-sort =
    { $sort ->
        [edges] الحواف
        [red] أحمر
        [orange] برتقالي
        [brown] بني
        [yellow] أصفر
        [green] أخضر
        [turquoise] فيروزي
        [blue] أزرق
        [purple] بنفسجي
        [pink] وردي
        [grey] رمادي
        [pale] فاتح
       *[others] أخرى
    }
jigsaw-tray-holding = { $tray }، { jigsaw-fact-pieces }
jigsaw-tray-grid = { $tray }. تتنقل الأسهم بين قطعها، ويضع الرقم القطعة في الصينية التي تحمله.
jigsaw-sort-trays = فرز
jigsaw-sort-trays-detail = فرز القطع المتناثرة في الصواني: الحواف ثم الألوان
jigsaw-by-shape = بالشكل
jigsaw-by-shape-detail = ترتيب القطع حسب بروزاتها وتجاويفها
jigsaw-tip = إفراغ
jigsaw-tip-detail = فرد هذه القطع على الطاولة
jigsaw-tray-rename = تسمية
jigsaw-tray-rename-title = إعادة تسمية الصينية
jigsaw-tray-remove = إزالة
jigsaw-tray-remove-detail = إزالة الصينية وإرجاع قطعها
jigsaw-tray-removed = أُزيلت «{ $tray }». يعيدها التراجع.
jigsaw-stowed = نُقل إلى «{ $tray }»: { jigsaw-fact-pieces }.
jigsaw-sorted-into-trays = فُرزت القطع المتناثرة في الصواني.
jigsaw-nothing-to-sort = لا قطع مفردة لفرزها.
jigsaw-tipped-out = فُردت القطع على الطاولة.
jigsaw-all-in-trays = القطع المتبقية في الصواني الأخرى. اضغط رقم صينية لفتحها.
jigsaw-shortlist = إحدى هذه
jigsaw-shortlisted = إحدى قطع الصينية تناسب ذلك المكان.
jigsaw-finding = تختار الأسهم مكانًا فارغًا، ويعرض Enter قطعًا له.

## The box lid

jigsaw-lid = غطاء العلبة
jigsaw-lid-detail = يُبقي الصورة أمامك
jigsaw-lid-close = إغلاق غطاء العلبة
jigsaw-lid-move = اسحب الغطاء أو استخدم الأسهم لتحريكه
jigsaw-lid-resize = تغيير حجم الغطاء
jigsaw-lid-picture = الصورة كاملة. يكبّرها ويصغّرها زائد وناقص، وتحرّكها الأسهم.

## Messages in play

jigsaw-edges-shown = تظهر قطع الحواف فقط.
jigsaw-all-shown = تظهر كل القطع.
jigsaw-edges-placed = كل قطع الحواف في أماكنها بالفعل.
jigsaw-edges-done = اكتمل الإطار. إليك بقية القطع.
jigsaw-hidden-by-edges = القطع الداخلية المخفية أثناء تفعيل «الحواف»: { $pieces }.
jigsaw-tidy-spared = بقيت القطع التي حرّكتها بنفسك في أماكنها.
jigsaw-show-all = إظهار الكل
jigsaw-aside-singly = لا توضع جانبًا إلا القطع المفردة.

## The result

jigsaw-finished-in = اكتملت في { $time }
jigsaw-new-best = رقم قياسي جديد
jigsaw-fit-picture = عرض الصورة كلها
jigsaw-play-again = العب مجددًا
jigsaw-another = صورة أخرى
# $lifetime is a whole message, such as "Goes in 24 hours".
jigsaw-photo-stay = صورتك: { $lifetime }
jigsaw-complete = اكتملت الصورة.
jigsaw-complete-best = اكتملت الصورة في وقت قياسي جديد.

## The result's facts, which are listed with dots between them

jigsaw-fact-pieces =
    { $pieces ->
        [zero] { $pieces } قطعة
        [one] قطعة واحدة
        [two] قطعتان
        [few] { $pieces } قطع
        [many] { $pieces } قطعة
       *[other] { $pieces } قطعة
    }
jigsaw-fact-hints = التلميحات: { $hints }
jigsaw-fact-about-pieces =
    { $pieces ->
        [zero] نحو { $pieces } قطعة
        [one] نحو قطعة واحدة
        [two] نحو قطعتين
        [few] نحو { $pieces } قطع
        [many] نحو { $pieces } قطعة
       *[other] نحو { $pieces } قطعة
    }
jigsaw-fact-rotation = مع التدوير
jigsaw-fact-no-rotation = بلا تدوير
jigsaw-fact-aids =
    { $aids ->
       *[aided] بمساعدات
        [unknown] المساعدات غير مسجَّلة
    }
jigsaw-fact-undated = التاريخ غير مسجَّل
jigsaw-fact-beaten = السابق { $time }
jigsaw-fact-best = الأفضل { $time }

## For screen readers. $piece is the whole sentence that jigsaw-piece gives.

jigsaw-piece =
    { $flats ->
        [0] قطعة داخلية
        [1] قطعة حافة
       *[other] قطعة زاوية
    }، لونها { $colour }{ $group ->
        [1] {""}
       *[other] ، ضمن مجموعة من { $group }
    }: { $shape }.
jigsaw-sides = الأعلى { $top }، اليمين { $right }، الأسفل { $bottom }، اليسار { $left }
jigsaw-knobs = البروزات { $tabs }، التجاويف { $blanks }
jigsaw-side =
    { $shape ->
        [flat] مستقيم
        [tab] بروز
       *[socket] تجويف
    }
jigsaw-colour =
    { $shade ->
        [dark] { jigsaw-hue } داكن
        [pale] { jigsaw-hue } فاتح
       *[plain] { jigsaw-hue }
    }
jigsaw-hue =
    { $hue ->
        [red] أحمر
        [orange] برتقالي
        [brown] بني
        [yellow] أصفر
        [green] أخضر
        [turquoise] فيروزي
        [blue] أزرق
        [purple] بنفسجي
        [pink] وردي
       *[grey] رمادي
    }
jigsaw-stepped = { $place } من { $pieces }. { $piece }
jigsaw-tapped = { $piece } المس مكانًا لتنقلها إليه.
jigsaw-turned = أُديرت. { $piece }
jigsaw-hinted =
    { $piece } مكانها الصف { $row }، العمود { $column }{ $turns ->
        [0] .
        [1] ، بعد تدويرها مرة.
        [2] ، بعد تدويرها مرتين.
       *[other] ، بعد تدويرها { $turns } مرات.
    }
jigsaw-picked-up = التُقطت القطعة.
jigsaw-over-empty = فوق الصف { $row }، العمود { $column }، فارغ.
jigsaw-over-filled = فوق الصف { $row }، العمود { $column }، مشغول.
jigsaw-let-go = أُعيدت إلى مكانها.
jigsaw-placed = في مكانها. رُكِّب { $placed } من { $pieces }.
jigsaw-joined = اتصلت. عدد قطع المجموعة { $pieces }.
jigsaw-waiting = هي الآن مع القطع المنتظرة.
jigsaw-no-fit = لا تناسب هذا المكان.
jigsaw-beside-board = وُضعت بجانب اللوحة.
jigsaw-selected = المحدَّد: { $pieces }. اسحب واحدة لتحريكها كلها.
jigsaw-gathered = القطع المجمَّعة: { $pieces }.
jigsaw-deselected = لا شيء محدَّد.
jigsaw-undone = تم التراجع.
jigsaw-nothing-to-undo = لا شيء للتراجع عنه.
jigsaw-tidied = رُتِّبت القطع المتناثرة.
jigsaw-sorted = فُرزت القطع المتناثرة حسب اللون.

## How to play

jigsaw-help-drag = اسحب كل قطعة إلى مكانها على اللوحة، وستستقر فيه حين تقترب منه.
jigsaw-help-join = تتصل القطع المتجاورة في أي مكان على الطاولة، ثم تتحرك معًا.
jigsaw-help-tap = يمكنك أيضًا لمس قطعة ثم لمس مكان.
jigsaw-help-camera = اسحب الطاولة لتحريكها. وللتكبير باعد إصبعيك أو أدِر العجلة. والنقر المزدوج يبدّل بين القريب والبعيد.
jigsaw-help-rotation = عند تفعيل التدوير، المس القطعة أو انقرها بالزر الأيمن لتدويرها.
jigsaw-help-tools = الأدوات
jigsaw-help-undo = يتراجع عن نقلة.
jigsaw-help-hint = يبيّن مكان قطعة. وإن لمست مكانًا فارغًا أولا عرض اثنتي عشرة قطعة تناسبه إحداها.
jigsaw-help-edges = يعرض قطع الحواف فقط.
jigsaw-help-select = يتيح لمس عدة قطع أو السحب حولها، لتجميعها أو تحريكها معًا.
jigsaw-help-trays = تُفرز قطع الأحجيات الكبيرة في الصواني. اسحب قطعة إلى اسم صينية، أو دع زر <strong>فرز</strong> يملؤها.
jigsaw-help-lid = يُبقي غطاء العلبة الصورة أمامك. وتجده في الخيارات أيضًا.
jigsaw-help-fit = يعرض كل القطع، ثم اللوحة وحدها.
jigsaw-help-options = يرتّب ويفرز حسب اللون ويغيّر شكل الطاولة.
jigsaw-help-keyboard = بلوحة المفاتيح
jigsaw-help-step = تتنقل الأسهم بين القطع، ويلتقط <kbd>Enter</kbd> إحداها.
jigsaw-help-walk = ثم تحرّكها الأسهم خانة خانة. يدوّرها <kbd>R</kbd> ويضعها <kbd>Enter</kbd>.
jigsaw-help-cancel = يلغي <kbd>Esc</kbd>، ويضع <kbd>Backspace</kbd> القطعة جانبًا، ويتراجع <kbd>Ctrl Z</kbd>.
jigsaw-help-aids = يعطي <kbd>H</kbd> تلميحًا، ويعرض <kbd>E</kbd> الحواف فقط، ويفتح <kbd>L</kbd> غطاء العلبة، والضغط المطوّل على <kbd>P</kbd> يعرض الصورة.
jigsaw-help-tray-keys = يفتح <kbd>T</kbd> الصواني، وتضع المفاتيح من <kbd>1</kbd> إلى <kbd>9</kbd> قطعة في إحداها. ويبحث <kbd>F</kbd> عن قطعة لمكان فارغ. ويُبقي <kbd>C</kbd> القطعة محددة، ويجمع <kbd>G</kbd> القطع المحددة.
jigsaw-help-zoom = يكبّر <kbd>+</kbd> ويصغّر <kbd>−</kbd>، ويعرض <kbd>0</kbd> الطاولة كلها، ويبدّل <kbd>Z</kbd> بين القريب والبعيد، ويحرّكها <kbd>Shift</kbd> مع سهم.

## The figures in a wooden puzzle

jigsaw-figures-found = الأشكال المكتشفة
jigsaw-figure =
    { $figure ->
       *[anchor] مرساة
        [apple] تفاحة
        [balloon] منطاد
        [bell] جرس
        [bird] طائر
        [butterfly] فراشة
        [cactus] صبّار
        [camel] جمل
        [car] سيارة
        [cat] قطة
        [crab] سلطعون
        [crown] تاج
        [dinosaur] ديناصور
        [dog] كلب
        [dolphin] دلفين
        [duck] بطة
        [elephant] فيل
        [fir] شجرة تنّوب
        [fish] سمكة
        [flower] زهرة
        [giraffe] زرافة
        [heart] قلب
        [horse] حصان
        [house] بيت
        [key] مفتاح
        [leaf] ورقة شجر
        [moon] هلال
        [mushroom] فطر
        [octopus] أخطبوط
        [owl] بومة
        [pig] خنزير
        [plane] طائرة
        [rabbit] أرنب
        [rocket] صاروخ
        [rooster] ديك
        [sailboat] قارب شراعي
        [seahorse] حصان البحر
        [snail] حلزون
        [snowman] رجل ثلج
        [squirrel] سنجاب
        [star] نجمة
        [teapot] إبريق شاي
        [turtle] سلحفاة
        [umbrella] مظلة
        [whale] حوت
    }
