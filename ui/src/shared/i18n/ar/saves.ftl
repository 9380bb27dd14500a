## Trouble with a save. $file says what it holds, and $game whose it is.

save-subject =
    { $file ->
        [game] ألعابك في «{ game-title }»
        [play] لعبة غير مكتملة في «{ game-title }»
        [clock] ساعة «{ game-title }»
        [finished] أحجياتك المكتملة في «{ game-title }»
        [photos] مكتبة صورك
        [players] قائمة اللاعبين
       *[settings] إعداداتك
    }
save-restored = كان ملف حفظ { save-subject } تالفًا، فوضعه Parlor جانبًا واستخدم النسخة التي سبقته مباشرة.
save-lost = كان ملف حفظ { save-subject } تالفًا ولا نسخة سليمة منه، فوضعه Parlor جانبًا وتابع من دونه.
save-missing = ملف حفظ { save-subject } مفقود. سيستخدمه Parlor مجددًا إن أُعيد إلى مكانه.
save-newer =
    { $file ->
        [play] حفظ إصدار أحدث من Parlor { save-subject }. حدّث التطبيق لتتابعها.
       *[other] حفظ إصدار أحدث من Parlor { save-subject }، لذا يترك هذا الإصدار الملف كما هو ويحفظ بجانبه. حدّث التطبيق لتتابع منه.
    }
save-unreadable =
    { $file ->
        [play] تعذّرت قراءة ملف حفظ { save-subject }، لذا يتركه Parlor كما هو.
       *[other] تعذّرت قراءة ملف حفظ { save-subject }، لذا يتركه Parlor كما هو ويحفظ بجانبه.
    }
beside-taken-in = عاد ملف حفظ «{ game-title }» صالحًا. أُضيف إليه ما لعبته في الأثناء من ألعاب وتحديات، وأرقامها القياسية تحت «الحالات السابقة» في الإعدادات.
game-put-back = حدث خطأ ما، فعادت لعبة «{ game-title }» إلى آخر حفظ.

# Ends a sentence, after "because".
write-cause =
    { $cause ->
        [disk-full] القرص ممتلئ
        [read-only] المجلد للقراءة فقط
        [second-copy] نسخة أخرى من Parlor مفتوحة
       *[other] الكتابة في المجلد متعذّرة
    }
saving-failed = يتعذّر الحفظ لأن { write-cause }؛ يمكنك متابعة اللعب، وسيحفظ Parlor حالما يستطيع.
saving-works = عاد الحفظ يعمل، وحُفظ كل شيء.

## Export

export-busy = جاري التصدير…
export-done = صُدِّر كل شيء إلى «{ $name }».
export-partly-done = صُدِّر الباقي إلى «{ $name }».
export-failed = تعذّرت كتابة «{ $name }» لأن { write-cause }.
export-unconfirmed = لم يحتفظ الملف «{ $name }» بما كُتب فيه، كما يحدث مع بعض خدمات التخزين السحابي. صدّر إلى هذا الجهاز ثم انسخ الملف إلى هناك.
picker-failed = تعذّر على النظام تسليم هذا الملف. حاول مجددًا أو اختر غيره.

## Import

import-question = استيراد نسخة احتياطية؟
import-warning = سيحل لاعبوها وألعابها وأرقامها القياسية وإعداداتها محل ما على هذا الجهاز، ويمكنك الرجوع إليه. وستُضاف صورها إلى صورك.
import-choose = اختر ملفًا
import-busy = جاري الاستيراد…
import-done = استُورد كل ما في «{ $name }».
import-partly-done = استُورد باقي ما في «{ $name }».
import-undo = تراجع
backup-unreadable = تعذّر فتح «{ $name }». ألعابك كما كانت.
not-a-backup = الملف «{ $name }» ليس نسخة احتياطية من Parlor، أو هو ناقص. اختر ملفًا كاملا أنشأه التصدير. ألعابك كما كانت.
backup-damaged = الملف «{ $name }» تالف، وتعذّرت قراءة أي شيء منه. ألعابك كما كانت.
backup-newer = الملف «{ $name }» من إصدار أحدث من Parlor؛ حدّث هذا الإصدار أولا. ألعابك كما كانت.
import-blocked = على هذا الجهاز ملف حفظ من إصدار أحدث أو تتعذّر قراءته، فلن يمكن التراجع عن الاستيراد. لم يتغير شيء.
import-not-written =
    { $cause ->
        [disk-full] لا تكفي مساحة القرص الذي فيه { $folder } لهذا الاستيراد. ألعابك كما كانت.
        [read-only] مجلد Parlor، وهو { $folder }، للقراءة فقط، فلا يمكن استيراد شيء. ألعابك كما كانت.
       *[other] تعذّر على Parlor الكتابة في مجلده { $folder }. ألعابك كما كانت.
    }
import-unfinished = تعذّر إكمال الاستيراد. أغلق Parlor وافتحه مجددًا ليكتمل.

## What an export or an import left out

omitted-title = استُبعدت بعض العناصر
omitted-understood = حسنًا
omitted-blocked-game = ملف حفظ «{ game-title }» السابق، فهو من إصدار أحدث أو تتعذّر قراءته
omitted-damaged-game = أرقام «{ game-title }» القياسية واللعبة الجارية، فهي تالفة
omitted-blocked-play = لعبة غير مكتملة في «{ game-title }»، فهي من إصدار أحدث أو تتعذّر قراءتها
omitted-damaged-play = لعبة غير مكتملة في «{ game-title }»، فهي تالفة
omitted-finished = الأحجيات المكتملة في «{ game-title }» وأفضل أوقاتها، فملف حفظها غير صالح
omitted-damaged-photo = الصورة «{ $name }»، فهي تالفة
omitted-missing-photo = الصورة «{ $name }»، فملفها مفقود أو تتعذّر قراءته
omitted-photo-names = أسماء بعض الصور وعلاماتها، إذ تتعذّر قراءتها
omitted-settings = الإعدادات المحفوظة، إذ تتعذّر قراءتها

## Earlier states

earlier-title = الحالات السابقة
earlier-whole = ألعابك وأرقامك القياسية وإعداداتك قبل الاستيراد.
earlier-beside = { game-title }: ما لعبته حين كان ملف الحفظ غير صالح.
earlier-restore = استعادة
earlier-restore-named = استعادة حالة { $date }
earlier-restore-question = الرجوع إلى هذه الحالة؟
earlier-restore-warning = ستحل حالة { $date } محل ما لديك الآن، وسيبقى محفوظًا في هذه القائمة.
earlier-delete = حذف
earlier-delete-named = حذف حالة { $date }
earlier-delete-question = حذف هذه الحالة؟
earlier-delete-warning = لن تتمكن من الرجوع إلى { $date }. لن تتأثر ألعابك الحالية.
earlier-state-gone = لم تعد تلك الحالة على هذا الجهاز. ألعابك كما كانت.
earlier-state-not-deleted = تعذّر حذف تلك الحالة لأن { write-cause }.
restore-busy = جاري الاستعادة…
restore-done = عادت الحالة السابقة. وبقيت كل الصور في مكتبتك.
