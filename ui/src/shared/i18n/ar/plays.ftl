## What every game says of a play

game-title =
    { $game ->
        [sliding] { sliding-title }
        [jigsaw] { jigsaw-title }
       *[war] { war-title }
    }
play-daily = تحدي { $date }
play-daily-late = التحدي المتأخر، { $date }
play-no-record = بلا رقم قياسي
play-gone = لم تعد هذه اللعبة موجودة.

## Games set aside

bring-back = استرجاع
set-aside-game = وُضعت اللعبة جانبًا.
set-aside-daily = وُضع التحدي جانبًا.
set-aside-title = الألعاب المؤجَّلة
set-aside-count = الألعاب المؤجَّلة: { $games }
set-aside-delete = حذف
set-aside-delete-named = حذف { $game }
set-aside-delete-question = حذف هذه اللعبة؟
set-aside-delete-warning = ستُحذف «{ $game }» نهائيًا.
set-aside-deleted = حُذفت اللعبة.

## Dailies

daily-not-yet = لم يأت ذلك اليوم بعد.
daily-result =
    { $retry ->
        [true]
            { $late ->
                [true] { $score }، بعد الموعد وفي محاولة معادة
               *[false] { $score }، في محاولة معادة
            }
       *[false]
            { $late ->
                [true] { $score }، بعد الموعد
               *[false] { $score }
            }
    }
daily-shared = تحدي Parlor ليوم { $date } · { game-title }: { $result }
daily-copy = نسخ النتيجة

## Codes that cannot be played

code-length = يتكوّن رمز اللعبة من 10 أو 14 من الأحرف والأرقام، وفي هذا الرمز { $length }.
code-character = لا تحتوي الرموز على «{ $character }». تحقق من الرمز، فأحرفه لاتينية.
code-mistyped = في هذا الرمز خطأ كتابي. تحقق من كل حرف وحاول مجددًا.
code-of-another-game = هذا الرمز للعبة أخرى.
code-unknown = هذا الرمز للعبة غير موجودة في هذا الإصدار من Parlor.
