## The system's own dialogs

system-choose-photo = Выберите фото
system-pictures = Изображения
system-all-files = Все файлы
system-import = Импорт резервной копии
system-export = Экспорт всех данных
system-already-open = Parlor уже запущен. Найдите его окно.
system-understood = ОК

## The desktop entry and the software centres

listing-summary = Пятнашки, пазл и карточная игра «Пьяница»
# Search words, each ended by a semicolon.
listing-keywords = пазл;пятнашки;головоломка;карты;пьяница;
listing-description = Три классические игры в одном приложении: без интернета, регистрации и рекламы. Каждый ход сохраняется.
listing-sliding = Пятнашки до 10×10 с подсказками, тренером и разбором партий
listing-jigsaw = Пазлы из галереи или из ваших фотографий
listing-war = «Пьяница» с компьютером или другом, на удачу или с тактикой
listing-daily = Три игры дня и серия, которую хочется продлить
