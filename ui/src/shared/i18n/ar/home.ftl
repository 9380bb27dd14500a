home-title = Parlor
home-settings = الإعدادات

## The games

home-games = الألعاب
home-play = العب
home-continue = تابع

## Daily games

home-dailies = التحديات اليومية
home-streak =
    { $days ->
        [0] لا سلسلة بعد
        [one] سلسلة: يوم واحد
        [two] سلسلة: يومان
        [few] سلسلة: { $days } أيام
        [many] سلسلة: { $days } يومًا
       *[other] سلسلة: { $days } يوم
    }
home-daily-button =
    { $state ->
        [underWay] تابع
        [finished] أعد اللعب
       *[waiting] العب
    }
home-daily-button-name =
    { $state ->
        [underWay] تابع تحدي اليوم: { game-title }
        [finished] أعد اللعب في تحدي اليوم: { game-title }
       *[waiting] العب تحدي اليوم: { game-title }
    }
home-daily-copy = نسخ نتيجة اليوم: { game-title }
home-past-button-name =
    { $state ->
        [underWay] تابع تحدي { $date }: { game-title }
        [finished] أعد اللعب في تحدي { $date }: { game-title }
       *[waiting] العب تحدي { $date }: { game-title }
    }
home-past-copy = نسخ نتيجة { $date }: { game-title }
home-back-to-today = اليوم
home-late-note = التحدي الذي يبدأ بعد يومه يُعد متأخرًا، ولا يعيد سلسلة انقطعت.

## The calendar

home-previous-month = الشهر السابق
home-next-month = الشهر التالي
home-day-finished = التحديات المكتملة: { $games }
home-day-late = المتأخرة: { $games }
home-day-under-way = الجارية: { $games }

## How to play

home-help-pick = <b>اختر لعبة.</b> تجد قواعد كل لعبة تحت هذا الزر نفسه.
home-help-leave = <b>غادر متى شئت.</b> تُحفظ كل نقلة، ويتوقف الوقت في غيابك.
home-help-dailies = <b>التحديات اليومية</b> واحدة للجميع. أكمل أيًّا من الثلاثة لتحافظ على سلسلتك. لا يُسجَّل رقم قياسي إلا من المحاولة الأولى. اضغط تاريخًا سابقًا في التقويم لتلعب تحدياته.
home-help-codes = <b>رموز الألعاب</b> تمنح صديقك اللوحة أو القطع أو التوزيعة نفسها. تجدها تحت <b>#</b>.
home-help-back = يغلق <kbd>Esc</kbd> أو زر الرجوع ما في المقدمة، أو يعود شاشة واحدة.
