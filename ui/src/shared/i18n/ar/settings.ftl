settings-title = الإعدادات
settings-looks = اللغة والصوت والمظهر
settings-language = اللغة
settings-system-language = لغة النظام
settings-volume = مستوى الصوت
settings-theme = المظهر
settings-system = النظام
settings-light = فاتح
settings-dark = داكن
settings-motion = الحركة
settings-motion-note = المخفَّفة بلا تطاير ولا وميض ولا قصاصات.
settings-full = كاملة
settings-reduced = مخفَّفة
settings-data = بياناتك
settings-backup = نسخ احتياطي أو نقل
settings-backup-note = الألعاب والأرقام القياسية والإعدادات والصور في ملف واحد.
settings-export = تصدير
settings-import = استيراد
settings-about = حول
settings-about-title = حول Parlor
settings-about-note = الإصدار والتراخيص.

## About

about-motto = ثلاث ألعاب. بلا حساب ولا إعلانات ولا إنترنت.
about-licence = تطبيق Parlor برنامج حر برخصة MIT، وصوره وأصواته خاصة به. وقد بُني على أعمال آخرين بموجب هذه التراخيص:
about-licences = تراخيص الأطراف الأخرى

## Help

settings-help-saved = تُطبَّق التغييرات وتُحفظ فورًا.
settings-help-system = يتبع خيار <b>النظام</b> إعدادات جهازك.
settings-help-export = يكتب <b>التصدير</b> كل شيء في ملف واحد. <b>استورده</b> على جهاز آخر لتتابع هناك؛ فيحل محل ما كان عليه، ويبقى القديم تحت <b>الحالات السابقة</b>.
