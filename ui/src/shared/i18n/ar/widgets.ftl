## The top bar

bar-home = الرئيسية
bar-up = رجوع
bar-code = رمز اللعبة
bar-help = طريقة اللعب
bar-mute = كتم الصوت

## Dialogs and messages

dialog-close = إغلاق
dialog-cancel = إلغاء
toast-offer-spoken = زر: { $offer }.
toast-dismiss = إخفاء

## Game codes

code-about = يفتح هذا الرمز اللعبة نفسها لأي شخص وعلى أي جهاز.
code-copy = نسخ
code-prompt = العب برمز من صديق
code-play = العب

## The app as a whole

copied = تم النسخ.
not-copied = تعذّر الوصول إلى الحافظة. إليك النص: { $text }
unexpected = حدث خطأ ما. ألعابك سليمة، والتفاصيل في سجل Parlor.
# What parts one sentence from the next.
between-sentences = {" "}
