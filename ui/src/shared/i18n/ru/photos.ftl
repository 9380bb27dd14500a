## The gallery

pictures-gallery = Галерея
pictures-to-gallery = Перейти к галерее
pictures-choose = Выберите картинку
picture-title =
    { $name ->
       *[harbour] Гавань
        [reef] Риф
        [flower-market] Рынок цветов
        [stained-glass] Витраж
        [balloons] Аэростаты
        [quilt] Лоскуты
        [autumn-wood] Осенний лес
        [lanterns] Фонарики
        [bookshelves] Книжные полки
        [koi-pond] Пруд с карпами
        [winter-village] Зимняя деревня
        [jungle] Джунгли
        [cranes] Журавли
        [lighthouse] Маяк
        [clockwork] Шестерёнки
        [old-map] Старинная карта
        [herbarium] Гербарий
        [canyon] Каньон
        [octopus] Осьминог
        [canal-town] Город каналов
        [whale] Бумажные киты
        [rooster] Петух
        [farm] Ферма
        [rocket] Ракета
    }

## The library

photos-title = Ваши фото
photos-note = Они хранятся только на этом устройстве и удаляются через 24 часа, если их не оставить.
photo-untitled = Ваше фото
photo-last-played =
    { $game ->
        [sliding]
            { $size ->
                [easy] Легко 3×3
                [medium] Средне 4×4
                [hard] Сложно 5×5
               *[other] { $size }
            }
       *[jigsaw]
            { $size ->
                [easy] Легко 4×4
                [medium] Средне 5×5
                [hard] Сложно 6×6
               *[other] { $size } дет.
            }
    }
photo-stays =
    { $why ->
       *[kept] Оставлено насовсем
        [whileInUse] Хранится, пока нужно игре
        [forLostSave] Ждёт пропавшее сохранение
        [notStored] Не удалось сохранить
    }
photo-goes-in-hours =
    { $hours ->
        [0] Скоро удалится
        [one] Удалится через { $hours } час
        [few] Удалится через { $hours } часа
       *[many] Удалится через { $hours } часов
    }
photo-goes-in-days =
    { $days ->
        [one] Удалится через { $days } день
        [few] Удалится через { $days } дня
       *[many] Удалится через { $days } дней
    }
photo-keep = Оставить
photo-keep-named = Оставить «{ $name }»
photo-delete = Удалить
photo-delete-named = Удалить «{ $name }»
photo-delete-question = Удалить это фото?
photo-delete-warning = Фото «{ $name }» исчезнет из фототеки Parlor. Исходный файл не пострадает. У собранных пазлов останется его уменьшенная копия.
photo-deleted = Фото «{ $name }» удалено.
photo-in-use =
    { $sliding ->
        [0]
            { $jigsaws ->
                [one] Это фото используется в { $jigsaws } незаконченном пазле. Сначала соберите или удалите его.
                [few] Это фото используется в { $jigsaws } незаконченных пазлах. Сначала соберите или удалите их.
               *[many] Это фото используется в { $jigsaws } незаконченных пазлах. Сначала соберите или удалите их.
            }
       *[other]
            { $jigsaws ->
                [0] Это фото используется в пятнашках. Сначала выберите для них другую картинку.
                [one] Это фото используется в пятнашках и в { $jigsaws } незаконченном пазле, поэтому останется, пока оно им нужно.
                [few] Это фото используется в пятнашках и в { $jigsaws } незаконченных пазлах, поэтому останется, пока оно им нужно.
               *[many] Это фото используется в пятнашках и в { $jigsaws } незаконченных пазлах, поэтому останется, пока оно им нужно.
            }
    }
photo-rename = Переименовать фото
photo-rename-named = Переименовать «{ $name }»
photo-rename-save = Сохранить
photo-not-deleted = Не удалось удалить фото: { write-cause }.
photo-not-marked = Не удалось изменить пометку фото: { write-cause }.
photo-not-stored = Не удалось сохранить фото, поэтому после закрытия Parlor игру с ним, возможно, не получится продолжить.
photos-all-kept = Parlor не знает точно, какие фото вы оставили, поэтому оставил все.

## Opening a photo

photo-upload = Загрузить фото
photo-drop = Отпустите фото, чтобы сделать из него головоломку
photo-opening = Открываем фото
photo-empty = Файл пуст. Скачайте или скопируйте фото ещё раз.
photo-not-a-picture = Это не изображение. Выберите фото, например в формате JPEG или PNG.
photo-pdf = Это PDF. Сохраните его страницу в JPEG или PNG и выберите её.
photo-video = Это видео. Выберите фото или сделайте снимок экрана.
photo-cut-short = Файл изображения обрезан. Скачайте или скопируйте его ещё раз.
photo-damaged = Изображение повреждено. Попробуйте другую копию.
photo-too-small = Изображение слишком мало: { $width }×{ $height } пикс. Нужно не меньше 64 по каждой стороне.
photo-too-many-pixels = Изображение слишком велико: { $width }×{ $height } пикс. Выберите копию не больше 250 мегапикселей.
photo-too-many-bytes = Файл слишком велик: { $megabytes } МБ. Выберите копию не больше 100 МБ.
photo-too-little-memory = Для изображения { $width }×{ $height } пикс. не хватает памяти устройства. Выберите копию поменьше.
photo-unsupported = Формат { $format } здесь не открывается. Сохраните изображение в JPEG или PNG и выберите его.
photo-unusual-kind = Изображение закодировано редким способом и здесь не открывается. Пересохраните его как обычный JPEG или PNG.
photo-unreadable = Не удалось прочитать файл. Скопируйте его на это устройство и попробуйте снова.
photo-cancelled = Открытие изображения отменено.
picture-empty = У этого изображения нет размеров. Выберите другое.

## Several photos at once

photos-adding = Добавляем { $count } фото
photos-stopping = Останавливаем…
photos-added =
    { $added ->
        [0] Ни одно фото не добавлено.
       *[other] Добавлено { $added } фото.
    }
photos-added-and-refused =
    { $refused ->
        [one] { photos-added } Не удалось открыть { $refused } файл.
        [few] { photos-added } Не удалось открыть { $refused } файла.
       *[many] { photos-added } Не удалось открыть { $refused } файлов.
    }
photos-refused-why = Почему?
photos-refused-title = Файлы, которые не открылись

## Frame

frame = Кадрировать
frame-named = Кадрировать «{ $name }»
frame-offer = Сдвинуть, увеличить или повернуть фото?
frame-title = Кадрирование
frame-stage = Картинка под сеткой головоломки. Стрелки двигают её, плюс и минус меняют масштаб, R поворачивает, Enter применяет кадр.
frame-by-mouse = Перетаскивайте картинку, а масштаб меняйте колёсиком.
frame-by-touch = Перетаскивайте картинку, а масштаб меняйте двумя пальцами.
frame-zoom = Масштаб
frame-zoom-value = { $zoom } %
frame-turn = Повернуть
frame-reset = Сбросить
frame-use = Готово
frame-pose =
    Масштаб { $zoom } %, центр на { $across } % по горизонтали и { $down } % по вертикали, { $turns ->
       *[0] без поворота.
        [1] поворот вправо.
        [2] вверх ногами.
        [3] поворот влево.
    }
frame-picture-missing = Картинка не загрузилась, поэтому кадрировать её нельзя.
