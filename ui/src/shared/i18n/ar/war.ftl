## On the home screen

war-title = الحرب
war-tagline = الورقة الأعلى تفوز، والتعادل يعني الحرب.
war-daily = لعبة كازينو سريعة
war-label =
    { $mode ->
       *[classic] كلاسيكية
        [speed] سريعة
        [casino] كازينو
        [tactics] تكتيك
        [two] لاعبان
    } · الجولة { $round } · { $player }–{ $computer }
war-score =
    { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }، { $winner ->
        [player] فوز { $player }–{ $computer }
        [computer] خسارة { $player }–{ $computer }
       *[nobody] تعادل { $player }–{ $computer }
    }

## The title screen

war-logo = الحرب
war-motto = الأعلى تفوز · التعادل حرب
war-continue = تابع
war-last-game = آخر لعبة: { $outcome }
war-new = لعبة جديدة
war-daily-deal = توزيعة اليوم

## Options. The luck in Lucky and Unlucky is the computer's.

war-mode = الوضع
war-mode-classic = حرب كلاسيكية
war-mode-speed = حرب سريعة
war-mode-casino = حرب الكازينو
war-mode-tactics = تكتيك
war-mode-detail =
    { $mode ->
       *[classic] اسحب كل ورقة بنفسك.
        [speed] تُلعب جولة تلقائيًا كل ثانية ونصف.
        [casino] راهن بنقاط إضافية في كل جولة.
        [tactics] في يدك ثلاث أوراق، فاختر.
    }
war-difficulty = الصعوبة
war-fair = عادل
war-lucky = محظوظ
war-unlucky = منحوس
war-fair-note = متكافئ
war-lucky-note = أصعب
war-unlucky-note = للأطفال
war-bias =
    { $difficulty ->
       *[fair] حظ خالص.
        [lucky] حاسوب محظوظ: يكسب 60% من الحروب.
        [unlucky] حاسوب منحوس: تكسب 70% من الحروب.
    }
war-easy = سهل
war-medium = متوسط
war-hard = صعب
war-level-detail =
    { $level ->
       *[easy] يلعب الحاسوب أي ورقة تقريبًا.
        [medium] يكسب الحاسوب بأصغر ورقة ممكنة.
        [hard] يعد الحاسوب الأوراق، لكنه لا يرى أوراقك.
    }
war-length = المدة
war-length-full = كاملة
war-length-quick = 100 جولة
war-length-short = 20 جولة
war-first-lead =
    { $side ->
       *[player] 26 لفّة. تبدأ أنت.
        [computer] 26 لفّة. يبدأ الحاسوب.
    }
war-options = خيارات
war-cards = الأوراق
war-deck-letters = أحرف
war-deck-figures = صور
war-deck-large-print = خط كبير
war-timer = مؤقّت السرعة
war-timer-detail = 3 ثوان للسحب. لا يعمل في الحرب السريعة والتكتيك، ولا مع «من يفوز؟» أو مع لاعبَين.

## Two players. $near and $far are their names.

war-two-players = لاعبان
war-two-players-detail = الحرب الكلاسيكية على هذا الجهاز.
war-flat = الجهاز على الطاولة
war-flat-detail = يجلس اللاعبان متقابلين، وتتجه كلمات الجهة البعيدة نحو لاعبها.
war-names = الأسماء
# The colours of their sides of the table.
war-unnamed =
    { $side ->
       *[player] الذهبي
        [computer] الأزرق
    }
war-name-of =
    { $side ->
       *[player] اسم اللاعب القريب
        [computer] اسم اللاعب البعيد
    }
war-head-start = أفضلية البداية
war-head-start-choice =
    { $headStart ->
        [none] بلا أفضلية
       *[other] أفضلية { $name }: { $most } مقابل { $fewer }
    }
war-games-won = مرات الفوز: { $near } { $nearScore }، { $far } { $farScore }
war-pair = { $near } و{ $far }
war-pair-score = { $nearScore }–{ $farScore }
war-tally-two = { $near }: { $nearScore } | { $far }: { $farScore } | حروب: { $wars }
war-dealt-two = لعبة جديدة. الأوراق: { $near } { $nearScore }، { $far } { $farScore }.
war-pile-of = كومة { $name }
war-press = اضغط كومتك
war-ready = جاهز!
war-round-won-by = الفوز من نصيب { $name }!
war-round-spoken-two = { war-story }. الأوراق: { $near } { $nearScore }، { $far } { $farScore }.

## Who wins?

war-who-wins = من يفوز؟
war-who-wins-detail = للصغار: اضغط الورقة الأعلى، وضع أوراق الحرب واحدة واحدة. لا يعمل في الحرب السريعة والتكتيك.
war-who-wins-spoken = من يفوز: { $left } أم { $right }؟
war-answer = الأعلى: { $card }
war-same = متساويتان: حرب!
war-try-again = انظر وحاول مجددًا!
war-try-again-spoken = ليست هذه. الترتيب من الأدنى إلى الأعلى: من 2 إلى 10، ثم الولد والبنت والملك والآس.
war-ladder = الأوراق من الأدنى إلى الأعلى
war-ladder-hint = الدرجة الأعلى تفوز. والدرجة نفسها حرب.
war-lay = ضع ورقة
war-tap-to-lay = المس أي مكان لوضع ورقة

## Tactics

war-tactics-rules =
    { war-mode-tactics } · { $level ->
       *[easy] { war-easy }
        [medium] { war-medium }
        [hard] { war-hard }
    }
war-tactics-aim = اجمع أكثر الأوراق.
war-trick-of = اللفّة { $round } من { $limit }
war-log-trick = اللفّة { $round }: { war-story }
war-hand = أوراق يدك
war-hand-spoken = { $key }: { $card }.
war-no-card = لا ورقة
war-cards-won = كسب { $figure }
war-stock = أوراق السحب المتبقية: { $cards }
war-they-lead = يبدأ الحاسوب بورقة { $card }.
war-your-turn =
    { $turn ->
       *[lead] دورك لتبدأ: اختر ورقة.
        [reply] دورك لترد: اختر ورقة.
    }
war-lesson =
    { $lesson ->
       *[lead] تبدأ أنت: اضغط أي ورقة. يراها الحاسوب ويرد، والأعلى تأخذ الاثنتين.
        [beat] يمكنك غلبة هذه الورقة. اكسب بأصغر ورقة تكفي، ثم تبدأ أنت.
        [discard] لا ورقة لديك تغلبها، فتخل عن أصغر أوراقك. الورقة المساوية تشعل حربًا.
        [pot] التعادل حرب: تبقى الأوراق في الوسط، ويأخذها كلها من يكسب هذه اللفّة.
        [counting] يعرض «المتبقي» الأوراق التي لم ترها. الورقة التي لا شيء فوقها لا تخسر.
        [lastCards] لم يبق ما يُسحب، فالأوراق التي لم تظهر هي يد الحاسوب.
    }
war-still-out = المتبقي
war-rank-out = { war-rank-sign }: المتبقي { $cards }

## Cards. A rank runs from 2 to 14.

war-rank-sign =
    { $rank ->
        [11] J
        [12] Q
        [13] K
        [14] A
       *[other] { $rank }
    }
war-card =
    { $rank ->
        [11] ولد
        [12] بنت
        [13] ملك
        [14] آس
       *[other] { $rank }
    } { $suit ->
        [clubs] السباتي
        [diamonds] الديناري
        [hearts] الكبّة
       *[spades] البستوني
    }

## The table

war-rules =
    { $mode ->
       *[classic] { war-mode-classic }
        [speed] { war-mode-speed }
        [casino] { war-mode-casino }
        [daily] { war-daily-deal }
    } · { $difficulty ->
       *[fair] { war-fair }
        [lucky] { war-lucky }
        [unlucky] { war-unlucky }
    }
war-time-to-beat = أسرع وقت: { $time }
war-round = الجولة { $round } من ؟
war-round-of = الجولة { $round } من { $limit }
war-tally = فوز: { $wins } | خسارة: { $losses } | حروب: { $wars }
war-computer = الحاسوب
war-you = أنت
# $figure is the number, set large.
war-pile =
    { $cards ->
        [zero] { $figure } ورقة
        [one] { $figure } ورقة
        [two] { $figure } ورقة
        [few] { $figure } أوراق
        [many] { $figure } ورقة
       *[other] { $figure } ورقة
    }
war-fast-off = السرعة العادية
war-zone = ساحة المعركة
war-felt-print = الأعلى تفوز
war-skip = تخطي التوزيع
war-draw = اسحب ورقة
war-tap = المس أي مكان للسحب
war-pause = إيقاف
war-resume = استئناف
war-paused = متوقفة مؤقتًا
war-resumed = استُؤنفت اللعبة
war-fast = تسريع 3×

## A round

war-dealt = لعبة جديدة. أوراق كل طرف: { $cards }.
war-round-won = فزت!
war-round-lost = خسرت!
war-cry =
    { $depth ->
        [1] حرب!
        [2] حرب مزدوجة!!
        [3] حرب ثلاثية!!!
       *[other] حرب ×{ $depth }!!!
    }
war-stakes =
    { $cards ->
        [zero] { $cards } ورقة على المحك!
        [one] ورقة واحدة على المحك!
        [two] ورقتان على المحك!
        [few] { $cards } أوراق على المحك!
        [many] { $cards } ورقة على المحك!
       *[other] { $cards } ورقة على المحك!
    }
war-tiebreak = جولة الحسم
war-level = تعادل: جولة واحدة تحسم!
war-level-spoken = الكومتان متساويتان. جولة واحدة تحسم اللعبة.
war-short = { war-shortage }!
war-shortage =
    { $side ->
        [player] لم يبق لديك { war-cards-left }
        [computer] لم يبق لدى الحاسوب { war-cards-left }
        [named] لم يبق لدى { $name } { war-cards-left }
       *[both] لم يبق لدى الطرفين { war-cards-left }
    }
war-cards-left =
    { $cards ->
        [0] أي ورقة
        [one] سوى ورقة واحدة
        [two] سوى ورقتين
        [few] سوى { $cards } أوراق
        [many] سوى { $cards } ورقة
       *[other] سوى { $cards } ورقة
    }

## The log. $yours and $theirs are cards, drawn or named.

war-log = سجل الجولات
war-log-title = آخر الجولات
war-log-empty = لم تُسحب أي ورقة بعد.
war-log-line = الجولة { $round }: { war-story }
war-log-war = في حرب
war-story =
    { $story ->
       *[won] ورقتك { $yours } غلبت ورقته { $theirs }
        [lost] ورقته { $theirs } غلبت ورقتك { $yours }
        [tied] ورقتك { $yours } عادلت ورقته { $theirs }
        [two-won] { $near }: ورقة { $yours } غلبت { $theirs }
        [two-lost] { $far }: ورقة { $theirs } غلبت { $yours }
        [two-short-won] نفدت أوراق { $far } في حرب
        [two-short-lost] نفدت أوراق { $near } في حرب
        [short-won] نفدت أوراقه في حرب
        [short-lost] نفدت أوراقك في حرب
        [both-short] نفدت أوراق الطرفين في حرب
    }
war-round-spoken =
    { $cards ->
        [zero] { war-story }. لديك { $cards } ورقة.
        [one] { war-story }. لديك ورقة واحدة.
        [two] { war-story }. لديك ورقتان.
        [few] { war-story }. لديك { $cards } أوراق.
        [many] { war-story }. لديك { $cards } ورقة.
       *[other] { war-story }. لديك { $cards } ورقة.
    }
war-standing-spoken = الأوراق: { $near } { $nearScore }، { $far } { $farScore }.
war-round-spoken-bank = { war-round-spoken } الرصيد { $bank }.

## Bets

war-bets = رهانك
war-bank = الرصيد
war-bet-on = الرهان على
war-on-win = على الفوز
war-on-loss = على الخسارة
war-bet-points = نقاط الرهان
war-no-bet = بلا رهان
war-broke = نفدت النقاط: تابع اللعب من أجل الأوراق.
war-payout = الرهان { $change }
war-bet-spoken =
    { $points ->
        [0] بلا رهان.
       *[other]
            { $on ->
               *[win] الرهان { $points } على الفوز.
                [loss] الرهان { $points } على الخسارة.
            }
    }
war-late-bet =
    { $points ->
        [0] لا رهان في هذه الجولة.
       *[other]
            { $on ->
               *[win] يبقى رهان هذه الجولة { $points } على الفوز.
                [loss] يبقى رهان هذه الجولة { $points } على الخسارة.
            }
    } يسري تغييرك في الجولة التالية.

## The end of a game

war-outcome =
    { $winner ->
        [player] انتصار!
        [computer] هزيمة
       *[none] تعادل
    }
war-holds-all =
    { $who ->
       *[player] لديك الأوراق الـ52 كلها.
        [computer] لدى الحاسوب الأوراق الـ52 كلها.
        [named] لدى { $name } الأوراق الـ52 كلها.
    }
war-holds-most =
    { $who ->
       *[player] لديك أوراق أكثر: { $most } مقابل { $fewer }.
        [computer] لدى الحاسوب أوراق أكثر: { $most } مقابل { $fewer }.
        [named] لدى { $name } أوراق أكثر: { $most } مقابل { $fewer }.
        [none] أوراق كل طرف: { $most }.
    }
war-holds-most-but-pot = { war-holds-most } الأوراق الباقية في الوسط ({ $pot }) لا يأخذها أحد.
war-ran-short = { war-shortage }، والحرب تحتاج إلى أربع: ثلاث مقلوبة وواحدة مكشوفة.
war-both-ran-short = { war-ran-short } نقصت أوراق الطرفين، فيخسر صاحب الأقل.
war-your-cards = أوراقك
war-their-cards = أوراق الحاسوب
war-rounds = الجولات
war-cards-of = أوراق { $name }
war-tricks = اللفّات
war-wars = الحروب
war-time = الوقت
war-last-bet-won =
    { $points ->
        [zero] ربح رهانك الأخير { $points } نقطة.
        [one] ربح رهانك الأخير نقطة واحدة.
        [two] ربح رهانك الأخير نقطتين.
        [few] ربح رهانك الأخير { $points } نقاط.
        [many] ربح رهانك الأخير { $points } نقطة.
       *[other] ربح رهانك الأخير { $points } نقطة.
    }
war-last-bet-lost =
    { $points ->
        [zero] خسر رهانك الأخير { $points } نقطة.
        [one] خسر رهانك الأخير نقطة واحدة.
        [two] خسر رهانك الأخير نقطتين.
        [few] خسر رهانك الأخير { $points } نقاط.
        [many] خسر رهانك الأخير { $points } نقطة.
       *[other] خسر رهانك الأخير { $points } نقطة.
    }
war-daily-score =
    { $points ->
        [zero] نتيجة اليوم: { $points } نقطة
        [one] نتيجة اليوم: نقطة واحدة
        [two] نتيجة اليوم: نقطتان
        [few] نتيجة اليوم: { $points } نقاط
        [many] نتيجة اليوم: { $points } نقطة
       *[other] نتيجة اليوم: { $points } نقطة
    }
war-replay-score =
    { $points ->
        [zero] إعادة لا تُحتسب: { $points } نقطة
        [one] إعادة لا تُحتسب: نقطة واحدة
        [two] إعادة لا تُحتسب: نقطتان
        [few] إعادة لا تُحتسب: { $points } نقاط
        [many] إعادة لا تُحتسب: { $points } نقطة
       *[other] إعادة لا تُحتسب: { $points } نقطة
    }
war-replay = أعد هذه التوزيعة
war-new-record = رقم قياسي جديد
war-no-records = التوزيعة التي ربما شوهدت من قبل لا تسجّل أرقامًا قياسية.
war-play-again = العب مجددًا
war-menu = القائمة
war-done = تم

## Statistics

war-statistics = الإحصاءات
war-all = الكل
war-filter-classic = كلاسيكية
war-filter-speed = سريعة
war-filter-casino = كازينو
war-played = الألعاب
war-won = الفوز
war-lost = الخسارة
war-win-rate = نسبة الفوز
war-total-wars = مجموع الحروب
war-record =
    { $record ->
       *[longestStreak] أطول سلسلة فوز
        [biggestWar] أكثر أوراق في حرب واحدة
        [fewestRounds] أقصر لعبة
        [bestTime] أسرع وقت
        [bestBank] أفضل رصيد نهائي
    }
war-round-count =
    { $rounds ->
        [zero] { $rounds } جولة
        [one] جولة واحدة
        [two] جولتان
        [few] { $rounds } جولات
        [many] { $rounds } جولة
       *[other] { $rounds } جولة
    }
war-clear-statistics = مسح الإحصاءات
war-clear-question = مسح الإحصاءات؟
war-clear-warning = سيمسح هذا مجاميع «الحرب» وأرقامها القياسية في كل الأوضاع، ونتائج اللعب الثنائي. وتبقى الألعاب الجارية والنتائج اليومية.
war-clear = مسح

## How to play

war-help-round = يكشف كل طرف ورقته العليا، والأعلى تأخذ الاثنتين. أدناها 2 وأعلاها الآس.
war-help-war = التعادل <strong>حرب</strong>: ثلاث أوراق مقلوبة ورابعة مكشوفة، والرابعة الأعلى تأخذ العشر كلها. ومن لا يملك هذه الأربع يخسر اللعبة.
war-help-winning = خذ كل الأوراق لتفوز. وفي اللعبة القصيرة يفوز صاحب الأكثر بعد 100 جولة أو 20.
war-help-casino = في <strong>حرب الكازينو</strong> راهن بما يصل إلى 5 نقاط على الفوز بكل جولة أو خسارتها. يربح الرهان مثل قيمته، ولا يغيّر الأوراق أبدًا.
war-help-luck = <strong>محظوظ</strong> و<strong>منحوس</strong> وصفان لحظ الحاسوب. قد يُعاد فيهما ترتيب كومة كل طرف قبل الحرب. والورقة المكشوفة الأعلى تفوز دائمًا.
war-help-tactics = في <strong>التكتيك</strong> تحمل ثلاث أوراق. يبدأ طرف ويرد الآخر، وصاحب الأعلى يأخذ ما في الوسط ويبدأ التالية. التعادل يترك الأوراق للّفّة التالية. يفوز صاحب أكثر الأوراق بعد 26 لفّة.
war-help-two = حين يلعب <strong>لاعبان</strong> يضغط كل منهما كومته، وتُكشف الجولة متى ضغط الاثنان.
war-help-who-wins = مع <strong>من يفوز؟</strong> في الخيارات، اضغط الورقة الأعلى، أو السيفين عند التعادل. الإجابة الخاطئة لا تكلّف شيئًا.
war-help-hand = يلعب <kbd>1</kbd> أو <kbd>2</kbd> أو <kbd>3</kbd> ورقة في التكتيك، بدءًا من اليسار.
war-help-piles = يضغط <kbd>A</kbd> و<kbd>L</kbd> كومتي اللاعبَين.
war-help-answer = يختار <kbd>→</kbd> أو <kbd>←</kbd> الورقة الأعلى، ويختار <kbd>↑</kbd> السيفين.
war-help-keys = المفاتيح
war-help-draw = اضغط <kbd>المسافة</kbd> أو <kbd>Enter</kbd> للسحب أو لتخطي التوزيع.
war-help-pause = يوقف <kbd>P</kbd> الحرب السريعة أو المؤقّت، ويسرّع <kbd>F</kbd> اللعب.
war-help-bet = تحدد المفاتيح من <kbd>0</kbd> إلى <kbd>5</kbd> الرهان، على الفوز (<kbd>W</kbd>) أو الخسارة (<kbd>L</kbd>).
