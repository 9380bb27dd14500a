## The system's own dialogs

system-choose-photo = اختر صورة
system-pictures = الصور
system-all-files = كل الملفات
system-import = استيراد نسخة احتياطية
system-export = تصدير كل شيء
system-already-open = تطبيق Parlor مفتوح بالفعل. ابحث عن نافذته الأخرى.
system-understood = حسنًا

## The desktop entry and the software centres

listing-summary = لغز منزلق وتركيب صور ولعبة الورق «الحرب»
# Search words, each ended by a semicolon.
listing-keywords = لغز;أحجية;بازل;تركيب;ورق;حرب;
listing-description = ثلاث ألعاب كلاسيكية في تطبيق واحد يعمل دون إنترنت، بلا حساب ولا إعلانات. تُحفظ كل نقلة.
listing-sliding = لغز منزلق حتى 10×10، مع تلميحات ومدرّب ومراجعة لألعابك
listing-jigsaw = تركيب صور من المعرض أو من صورك
listing-war = الحرب، ضد الحاسوب أو صديق، بالحظ أو بالتكتيك
listing-daily = تحديات يومية لكل لعبة، مع سلسلة أيام
