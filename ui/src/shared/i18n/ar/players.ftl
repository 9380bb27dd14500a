## Who is playing

player-unnamed = اللاعب { $number }
player-who = من يلعب؟
player-switch-from = اللاعب الحالي: { $name }. تبديل اللاعب
player-switched = اللاعب الآن: { $name }.
# $text is a whole message about that player’s saves.
player-concerned = { $name }: { $text }

## The page in Settings

players-title = اللاعبون
players-note = شارك هذا الجهاز، أو أوقف الرهان.
players-open = إدارة
players-shared = لكل لاعب ألعابه وأرقامه القياسية وسلسلته وإعداداته. أما الصور فمشتركة.
player-present = اللاعب الحالي
player-switch = تبديل
player-switch-to = التبديل إلى { $name }
player-add = إضافة لاعب
player-added = تمت الإضافة. لتبديل اللاعب، اضغط رسمته أعلى الشاشة الرئيسية.
player-edit = تعديل { $name }

## A player’s form

player-name = الاسم
player-picture = الرسمة
player-cat = قطة
player-dog = كلب
player-rabbit = أرنب
player-bird = عصفور
player-fish = سمكة
player-turtle = سلحفاة
player-rocket = صاروخ
player-flower = زهرة
player-colour = اللون
player-blue = أزرق
player-teal = فيروزي
player-green = أخضر
player-yellow = أصفر
player-orange = برتقالي
player-red = أحمر
player-pink = وردي
player-purple = بنفسجي
player-no-betting = بلا رهان
player-no-betting-detail = يخفي حرب الكازينو، وتصير الحرب اليومية لعبة سريعة عادية.
player-save = حفظ

## Removing

player-remove = إزالة
player-remove-question = إزالة { $name }؟
player-remove-warning = تبقى ألعاب هذا اللاعب وأرقامه القياسية في «اللاعبون المُزالون» حتى تسترجعه أو تحذفه.
player-removed = تمت إزالة { $name }.
player-undo = تراجع
players-removed = اللاعبون المُزالون
player-restore = استرجاع
player-restore-named = استرجاع { $name }
player-restored = تم استرجاع { $name }.
player-delete = حذف
player-delete-named = حذف { $name }
player-delete-question = حذف { $name } نهائيًا؟
player-delete-warning = ستُحذف ألعاب هذا اللاعب وأرقامه القياسية وسلسلته وإعداداته، ولا يمكن التراجع عن ذلك.
player-deleted = تم حذف { $name }.

## Refusals and notices

player-gone = لم يعد هذا اللاعب على هذا الجهاز.
player-is-last = لا يمكن إزالة اللاعب الوحيد.
player-not-deleted = تعذّر حذف ذلك اللاعب لأن { write-cause }.
players-found =
    { $count ->
        [zero] عثر Parlor على ألعاب { $count } لاعب من خارج قائمته. يمكنك تسميتهم في الإعدادات.
        [one] عثر Parlor على ألعاب لاعب واحد من خارج قائمته. يمكنك تسميته في الإعدادات.
        [two] عثر Parlor على ألعاب لاعبَين من خارج قائمته. يمكنك تسميتهما في الإعدادات.
        [few] عثر Parlor على ألعاب { $count } لاعبين من خارج قائمته. يمكنك تسميتهم في الإعدادات.
        [many] عثر Parlor على ألعاب { $count } لاعبًا من خارج قائمته. يمكنك تسميتهم في الإعدادات.
       *[other] عثر Parlor على ألعاب { $count } لاعب من خارج قائمته. يمكنك تسميتهم في الإعدادات.
    }
photo-needed-by-other = تستخدم هذه الصورة أحجية لاعب آخر، فتبقى حتى يفرغ منها.
photo-needed-by-removed = تستخدم هذه الصورة أحجية لاعب مُزال، فتبقى حتى تحذف ذلك اللاعب من الإعدادات.
omitted-player-names = أسماء اللاعبين ورسماتهم، إذ تتعذّر قراءتها

## With no betting

code-has-bets = هذا الرمز للعبة فيها رهان، والرهان متوقف عندك. جرّب رمزًا آخر أو ابدأ لعبة جديدة.
war-plain-daily = لعبة سريعة
war-plain-score =
    { $winner ->
        [player] فوز { $player }–{ $computer }
        [computer] خسارة { $player }–{ $computer }
       *[nobody] تعادل { $player }–{ $computer }
    }

## Help

players-help-own = لكل لاعب ألعابه وأرقامه القياسية وسلسلته وإعداداته. الصور مشتركة، والنسخة الاحتياطية تضم الجميع.
players-help-switch = لتبديل اللاعب، اضغط رسمته أعلى الشاشة الرئيسية.
players-help-removed = لا يفقد اللاعب المُزال شيئًا، ويمكن استرجاعه ما لم تحذفه.
