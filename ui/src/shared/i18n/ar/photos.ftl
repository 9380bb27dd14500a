## The gallery

pictures-gallery = المعرض
pictures-to-gallery = انتقل إلى المعرض
pictures-choose = اختر صورة
picture-title =
    { $name ->
       *[harbour] الميناء
        [reef] الشعاب المرجانية
        [flower-market] سوق الزهور
        [stained-glass] زجاج معشَّق
        [balloons] المناطيد
        [quilt] لحاف ملوّن
        [autumn-wood] غابة الخريف
        [lanterns] الفوانيس
        [bookshelves] رفوف الكتب
        [koi-pond] بركة الأسماك
        [winter-village] قرية الشتاء
        [jungle] الأدغال
        [cranes] طيور الكركي
        [lighthouse] المنارة
        [clockwork] تروس الساعة
        [old-map] خريطة قديمة
        [herbarium] دفتر الأعشاب
        [canyon] قطار الوادي
        [octopus] الأخطبوط
        [canal-town] مدينة القنوات
        [whale] حيتان ورقية
        [rooster] الديك
        [farm] المزرعة
        [rocket] الصاروخ
    }

## The library

photos-title = صورك
photos-note = تبقى على هذا الجهاز، وتُزال بعد 24 ساعة ما لم تحتفظ بها.
photo-untitled = صورتك
photo-last-played =
    { $game ->
        [sliding]
            { $size ->
                [easy] سهل 3×3
                [medium] متوسط 4×4
                [hard] صعب 5×5
               *[other] { $size }
            }
       *[jigsaw]
            { $size ->
                [easy] سهل 4×4
                [medium] متوسط 5×5
                [hard] صعب 6×6
               *[other] { $size } قطعة
            }
    }
photo-stays =
    { $why ->
       *[kept] محفوظة دائمًا
        [whileInUse] تبقى ما دامت مستخدمة
        [forLostSave] تبقى لملف حفظ مفقود
        [notStored] تعذّر تخزينها
    }
photo-goes-in-hours =
    { $hours ->
        [0] تُزال قريبًا جدًا
        [one] تُزال بعد ساعة
        [two] تُزال بعد ساعتين
        [few] تُزال بعد { $hours } ساعات
        [many] تُزال بعد { $hours } ساعة
       *[other] تُزال بعد { $hours } ساعة
    }
photo-goes-in-days =
    { $days ->
        [zero] تُزال بعد { $days } يوم
        [one] تُزال بعد يوم واحد
        [two] تُزال بعد يومين
        [few] تُزال بعد { $days } أيام
        [many] تُزال بعد { $days } يومًا
       *[other] تُزال بعد { $days } يوم
    }
photo-keep = احتفاظ
photo-keep-named = الاحتفاظ بالصورة { $name }
photo-delete = حذف
photo-delete-named = حذف { $name }
photo-delete-question = حذف هذه الصورة؟
photo-delete-warning = ستُزال «{ $name }» من مكتبة Parlor. لن يتأثر ملفك الأصلي. وتحتفظ الأحجيات المكتملة بنسخة صغيرة منها.
photo-deleted = حُذفت الصورة { $name }.
photo-in-use =
    { $sliding ->
        [0] هذه الصورة مستخدمة في أحجيات غير مكتملة (عددها { $jigsaws })، فأكملها أو احذفها أولا.
       *[other]
            { $jigsaws ->
                [0] يستخدم اللغز المنزلق هذه الصورة، فاختر له صورة أخرى أولا.
               *[other] هذه الصورة مستخدمة في اللغز المنزلق وفي أحجيات غير مكتملة (عددها { $jigsaws })، فتبقى إلى أن تستغني عنها كلها.
            }
    }
photo-rename = إعادة تسمية الصورة
photo-rename-named = إعادة تسمية { $name }
photo-rename-save = حفظ
photo-not-deleted = تعذّر حذف هذه الصورة لأن { write-cause }.
photo-not-marked = تعذّر تغيير علامة هذه الصورة لأن { write-cause }.
photo-not-stored = تعذّر تخزين هذه الصورة، فقد لا يمكن استئناف لعبتها بعد إغلاق Parlor.
photos-all-kept = لا يعرف Parlor يقينًا أي الصور احتفظت بها، فاحتفظ بها كلها.

## Opening a photo

photo-upload = إضافة صورة
photo-drop = أفلت الصورة لتصنع منها أحجية
photo-opening = جاري فتح صورتك
photo-empty = هذا الملف فارغ، فجرّب تنزيل الصورة أو نسخها مجددًا.
photo-not-a-picture = هذا الملف ليس صورة، فاختر صورة بصيغة مثل JPEG أو PNG.
photo-pdf = هذا ملف PDF، فاحفظ صفحته بصيغة JPEG أو PNG ثم اخترها.
photo-video = هذا ملف فيديو، فاختر صورة أو التقط منه لقطة شاشة.
photo-cut-short = هذه الصورة ناقصة، فجرّب تنزيلها أو نسخها مجددًا.
photo-damaged = هذه الصورة تالفة، فجرّب نسخة أخرى منها.
photo-too-small = هذه الصورة صغيرة جدًا ({ $width }×{ $height } بكسل)، فاختر صورة لا يقل ضلعها عن 64.
photo-too-many-pixels = هذه الصورة كبيرة جدًا ({ $width }×{ $height } بكسل)، فاختر نسخة لا تتجاوز 250 ميغابكسل.
photo-too-many-bytes = هذا الملف كبير جدًا ({ $megabytes } ميغابايت)، فاختر نسخة لا تتجاوز 100 ميغابايت.
photo-too-little-memory = هذه الصورة ({ $width }×{ $height } بكسل) أكبر من ذاكرة الجهاز، فاختر نسخة أصغر.
photo-unsupported = لا يمكن فتح صيغة { $format } هنا، فاحفظ الصورة بصيغة JPEG أو PNG ثم اخترها.
photo-unusual-kind = هذه الصورة مرمَّزة بطريقة نادرة لا تُفتح هنا، فاحفظها مجددًا بصيغة JPEG أو PNG عادية.
photo-unreadable = تعذّرت قراءة هذا الملف، فانسخه إلى هذا الجهاز وحاول مجددًا.
photo-cancelled = أُلغي فتح الصورة.
picture-empty = ليس لهذه الصورة أبعاد، فاختر غيرها.

## Several photos at once

photos-adding =
    { $count ->
        [zero] جاري إضافة { $count } صورة
        [one] جاري إضافة صورة واحدة
        [two] جاري إضافة صورتين
        [few] جاري إضافة { $count } صور
        [many] جاري إضافة { $count } صورة
       *[other] جاري إضافة { $count } صورة
    }
photos-stopping = جاري الإيقاف…
photos-added =
    { $added ->
        [0] لم تُضف أي صورة.
        [one] تمت إضافة صورة واحدة.
        [two] تمت إضافة صورتين.
        [few] تمت إضافة { $added } صور.
        [many] تمت إضافة { $added } صورة.
       *[other] تمت إضافة { $added } صورة.
    }
photos-added-and-refused = { photos-added } الملفات التي تعذّر فتحها: { $refused }.
photos-refused-why = اعرف السبب
photos-refused-title = ملفات تعذّر فتحها

## Frame

frame = تأطير
frame-named = تأطير { $name }
frame-offer = هل تريد تحريك صورتك أو تكبيرها أو تدويرها؟
frame-title = تأطير الصورة
frame-stage = الصورة خلف شبكة الأحجية. تحرّكها الأسهم، ويكبّرها ويصغّرها زائد وناقص، ويدوّرها R، ويعتمد Enter هذا الإطار.
frame-by-mouse = اسحب الصورة لتحريكها، ومرّر للتكبير.
frame-by-touch = اسحب الصورة لتحريكها، وباعد إصبعيك للتكبير.
frame-zoom = التكبير
frame-zoom-value = { $zoom }%
frame-turn = تدوير
frame-reset = إعادة ضبط
frame-use = اعتماد
frame-pose =
    التكبير { $zoom }%، والمركز عند { $across }% أفقيًا و{ $down }% رأسيًا، { $turns ->
       *[0] والصورة معتدلة.
        [1] والصورة مُدارة يمينًا.
        [2] والصورة مقلوبة.
        [3] والصورة مُدارة يسارًا.
    }
frame-picture-missing = تعذّر تحميل هذه الصورة، فلا يمكن تأطيرها.
