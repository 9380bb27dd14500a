sliding-title = Пятнашки
sliding-tagline = Двигайте фишки и расставьте их по порядку.
sliding-daily-summary = Поле 4×4
sliding-label =
    { $mode ->
        [timeAttack] На время, { sliding-sides }
       *[classic] { sliding-sides }
    } · { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
sliding-sides = { $width }×{ $height }
sliding-coached-score = { sliding-score }, с тренером
sliding-score =
    { $moves ->
        [one] { $moves } ход за { $time } (норма { $par })
        [few] { $moves } хода за { $time } (норма { $par })
       *[many] { $moves } ходов за { $time } (норма { $par })
    }

## Sizes and modes

sliding-difficulty = Уровень
sliding-easy = Легко
sliding-medium = Средне
sliding-hard = Сложно
sliding-size =
    { $size ->
        [easy] { sliding-easy }
        [medium] { sliding-medium }
        [hard] { sliding-hard }
       *[other] { sliding-sides }
    }
sliding-level =
    { $size ->
        [other] { sliding-sides }
       *[named] { sliding-size } { sliding-sides }
    }
sliding-level-and-mode = { $level } · { $mode }
sliding-time-attack = На время
sliding-image-mode = Картинка
sliding-number-mode = Числа
sliding-large-board = Крупное поле

## The header

sliding-board = Поле
sliding-board-keys = Поле. Стрелки сдвигают фишку в пустую клетку. Shift со стрелкой читает соседнюю клетку, R читает все ряды, H даёт совет.
sliding-moves = Ходы
sliding-time = Время
sliding-time-left = Осталось
sliding-par = Норма
sliding-free-play = Разминка
sliding-shuffle-to-start = Перемешайте
sliding-daily = Игра дня

## Controls

sliding-pause = Пауза
sliding-pause-tip = Пауза (P)
sliding-paused = Пауза
sliding-resume = Продолжить
sliding-shuffle = Перемешать
sliding-reset = Сброс
sliding-hint = Совет
sliding-hint-tip = Совет (H)
sliding-hint-name = Совет, осталось: { $left }
sliding-hint-needs-shuffle = Сначала перемешайте — и у вас будет три совета.
sliding-hints-spent = Советы закончились. Остальному научит тренер.
sliding-undo = Отменить
sliding-undo-tip = Отменить (Ctrl+Z)
sliding-redo = Повторить
sliding-redo-tip = Повторить (Ctrl+Y)
sliding-give-up = Сдаться
sliding-give-up-question = Сдаться?
sliding-give-up-warning = Вы увидите решение из текущей позиции. Игра закончится и в зачёт не пойдёт.
sliding-show-solution = Показать решение

## Games set aside

sliding-last-game = Итог прошлой игры
sliding-set-aside = Отложено: { $game }

## Pictures

sliding-show-preview = Образец
sliding-hide-preview = Скрыть образец
sliding-whole-picture = Вся картинка
sliding-upload = Своё фото
sliding-pictures = Картинки
sliding-gradient = Градиент
sliding-alike = Некоторые фишки похожи, поэтому на них показаны числа.
sliding-picture-failed = Картинка не открылась, поэтому фишки просто цветные.

## Options

sliding-options = Опции
sliding-push-lines = Сдвигать целые ряды и столбцы
sliding-push-lines-detail = Одно нажатие, по ходу за каждую фишку.
sliding-numbers-on-pictures = Числа на картинках
sliding-numbers-on-pictures-detail = Маленькое число в углу каждой фишки.
sliding-numbers-when-alike = Числа на похожих фишках
sliding-numbers-when-alike-detail = Для такой картинки они включаются сами.
sliding-mark-home = Отмечать фишки на месте
sliding-mark-home-detail = Галочка на каждой фишке, стоящей на своём месте.
sliding-colours = Цвета
sliding-colours-detail = Уголок — это ряд вместе со своим столбцом.
sliding-colours-plain = Один
sliding-colours-rows = Ряды
sliding-colours-fringe = Уголки
sliding-fully-random = Случайное поле
sliding-fully-random-detail = Все три уровня перемешаны до предела, и рекорды у них свои.
sliding-speed = Скоростная сборка
sliding-speed-detail = Фишки следуют за указателем, анимации нет, а пробел даёт полностью случайное поле.
sliding-hide-counters = Скрыть время и счётчик ходов
sliding-hide-counters-detail = В игре на время отсчёт остаётся.

## For screen readers

sliding-tile =
    { $note ->
        [hint] { sliding-tile-place }, совет
        [home] { sliding-tile-place }, на месте
        [finished] { sliding-tile-place }, готова
       *[none] { sliding-tile-place }
    }
sliding-tile-place = Фишка { $tile }, ряд { $row }, столбец { $column }
sliding-direction =
    { $direction ->
        [up] вверх
        [down] вниз
        [left] влево
       *[right] вправо
    }
sliding-say-slid =
    { $count ->
        [1] Фишка { $tiles } { sliding-direction }
       *[other] Фишки { $tiles } { sliding-direction }
    }
sliding-say-hint = Сдвиньте фишку { $tile } { sliding-direction }. Осталось советов: { $left }.
sliding-say-shuffled = Перемешано. Пустая клетка: ряд { $row }, столбец { $column }.
sliding-say-laid-out = { $level }, всё по порядку. Перемешайте, чтобы начать.
sliding-say-returned =
    { $moves ->
        [one] Игра возвращена: { $level }, { $moves } ход.
        [few] Игра возвращена: { $level }, { $moves } хода.
       *[many] Игра возвращена: { $level }, { $moves } ходов.
    }
sliding-say-gap = пусто
sliding-say-gap-place = Пустая клетка, ряд { $row }, столбец { $column }
sliding-say-row = Ряд { $row }: { $tiles }.
sliding-say-edge = Край поля.
sliding-say-blocked = В эту сторону хода нет.
sliding-say-resumed = Игра продолжается.
sliding-say-paused = Пауза.
sliding-say-figure = { $label }: { $value }.
sliding-say-best-figure = { $label }: { $value }, новый рекорд.

## The result

sliding-result = Итог
sliding-show-board = Показать поле
sliding-won = Поздравляем!
sliding-new-best-moves = Рекорд ходов!
sliding-new-best-time = Лучшее время!
sliding-daily-solved = Игра дня пройдена.
sliding-known-board-note = Знакомое поле не идёт в зачёт.
sliding-under-par =
    { $moves ->
        [one] На { $moves } ход меньше нормы: вы побили результат программы, { $par }!
        [few] На { $moves } хода меньше нормы: вы побили результат программы, { $par }!
       *[many] На { $moves } ходов меньше нормы: вы побили результат программы, { $par }!
    }
sliding-over-par =
    { $moves ->
        [0] Точно в норму!
        [one] На { $moves } ход больше нормы.
        [few] На { $moves } хода больше нормы.
       *[many] На { $moves } ходов больше нормы.
    }
sliding-par-optimal = Норма — { $par } (оптимум).
sliding-par-best-known = Норма — { $par } (лучшее известное).
sliding-time-up = Время вышло!
sliding-time-up-note = Фишек на месте: { $inPlace } из { $tiles }.
sliding-in-place = На месте
sliding-gave-up = Ещё разок?
sliding-gave-up-note = Сданная игра не идёт в зачёт.
sliding-play-again = Играть снова
sliding-try-again = Повторить это поле

## Review

sliding-review = Разбор
sliding-review-close = Закрыть разбор
sliding-review-tracks = Что показать
sliding-review-played = Ваши ходы
sliding-review-rest = Отсюда
sliding-review-too-large = Поле слишком велико, чтобы измерить расстояние до цели.
sliding-review-best = Лучшее
sliding-review-move = Ход
sliding-review-to-go = До цели
sliding-review-position = Ход { $move } из { $moves }, до цели { $toGo }
sliding-review-play = Воспроизвести
sliding-review-back = Шаг назад
sliding-review-forward = Шаг вперёд
sliding-review-optimal =
    { $moves ->
        [one] { $moves } ход — это оптимум: короче решить нельзя.
        [few] { $moves } хода — это оптимум: короче решить нельзя.
       *[many] { $moves } ходов — это оптимум: короче решить нельзя.
    }
sliding-review-best-known =
    { $moves ->
        [one] { $moves } ход — лучшее известное решение.
        [few] { $moves } хода — лучшее известное решение.
       *[many] { $moves } ходов — лучшее известное решение.
    }
sliding-review-measuring = Измеряем расстояние до цели…
sliding-review-never-rose = Расстояние до цели. Ни один ход не увёл от неё.
sliding-review-rose =
    { $moves ->
        [one] Расстояние до цели. Оно росло { $moves } раз.
        [few] Расстояние до цели. Оно росло { $moves } раза.
       *[many] Расстояние до цели. Оно росло { $moves } раз.
    }
sliding-review-rose-about =
    { $moves ->
        [one] Расстояние до цели. Оно росло примерно { $moves } раз.
        [few] Расстояние до цели. Оно росло примерно { $moves } раза.
       *[many] Расстояние до цели. Оно росло примерно { $moves } раз.
    }

## Records and history

sliding-records-and-history = Рекорды и история
sliding-records = Рекорды
sliding-own-records =
    { $mode ->
        [timeAttack] У игры на время свои рекорды.
       *[random] У полностью случайных полей свои рекорды.
    }
sliding-best-moves = Ходы
sliding-best-time = Время
sliding-new-record = Новый
sliding-history = История
sliding-history-empty = Здесь появятся ваши последние 10 побед.
sliding-date = Дата
sliding-hints = Советы
sliding-averages =
    { $mode ->
        [timeAttack] Среднее пяти последних игр на время, без лучшей и худшей
       *[classic] Среднее время пяти последних игр, без лучшей и худшей
    }
sliding-clear = Очистить
sliding-clear-records = Стереть рекорды
sliding-clear-records-question = Стереть рекорды?
sliding-clear-records-warning = Рекорды ходов и времени будут стёрты для всех размеров и режимов.
sliding-clear-history = Очистить историю
sliding-clear-history-question = Очистить историю?
sliding-clear-history-warning = Последние игры, все сборки и средние будут стёрты. Рекорды останутся.

## More sizes

sliding-more-sizes = Другие размеры
sliding-width = Ширина
sliding-height = Высота
sliding-shape-note =
    { $tiles ->
        [one] { $tiles } фишка, полное перемешивание, свои рекорды.
        [few] { $tiles } фишки, полное перемешивание, свои рекорды.
       *[many] { $tiles } фишек, полное перемешивание, свои рекорды.
    }
sliding-shape-no-par =
    { $tiles ->
        [one] { $tiles } фишка, полное перемешивание. У такого большого поля нет нормы и разбора.
        [few] { $tiles } фишки, полное перемешивание. У такого большого поля нет нормы и разбора.
       *[many] { $tiles } фишек, полное перемешивание. У такого большого поля нет нормы и разбора.
    }
sliding-use-shape = Выбрать { $width }×{ $height }

## The coach

sliding-coach = Тренер
sliding-coach-tip = Освоить метод на этом поле
sliding-coach-question = Учиться с тренером?
sliding-coach-warning = Тренер покажет, как пятнашки собирают люди, начиная с вашей позиции. Игра с тренером не идёт в зачёт.
sliding-coach-start = Учиться
sliding-coach-stop = Отключить тренера
sliding-coached = С тренером
sliding-coached-why = Игра с тренером не идёт в зачёт
sliding-coached-note = Игра с тренером не идёт в зачёт.
sliding-show-move = Ход?
sliding-show-lesson = Показать пример
sliding-aim-place = Поставьте фишку { $tile } на место: ряд { $row }, столбец { $column }.
sliding-aim-park = Пока поставьте { $tile } в ряд { $row }, столбец { $column }, на место фишки { $partner }.
sliding-aim-bring =
    { $line ->
        [column] Не трогая фишку { $partner }, поставьте { $tile } справа от неё.
       *[row] Не трогая фишку { $partner }, поставьте { $tile } прямо под ней.
    }
sliding-aim-turn-in =
    { $line ->
        [column] Заведите обе: { $tile } идёт вниз, { $partner } — следом.
       *[row] Заведите обе: { $tile } идёт влево, { $partner } — следом.
    }
sliding-aim-finish =
    { $line ->
        [column] Фишка { $tile } идёт за { $partner }, и столбец готов.
       *[row] Фишка { $tile } идёт за { $partner }, и ряд готов.
    }
sliding-aim-free = Фишка { $tile } застряла. Отпустите { $partner } и уведите { $tile } в ряд { $row }, столбец { $column }.
sliding-aim-park-again = Снова поставьте { $tile } в ряд { $row }, столбец { $column }, не подпуская фишку { $partner }.
sliding-aim-rotate =
    { $turn ->
        [clockwise] Крутите три последние фишки по часовой стрелке, пока не встанут на места.
       *[anticlockwise] Крутите три последние фишки против часовой стрелки, пока не встанут на места.
    }
sliding-gap-place =
    { $direction ->
        [up] над фишкой { $tile }
        [down] под фишкой { $tile }
        [left] слева от фишки { $tile }
       *[right] справа от фишки { $tile }
    }
sliding-tip-gap = Освободите клетку { sliding-gap-place }, обходя её.
sliding-tip-gap-sparing = Освободите клетку { sliding-gap-place }, не двигая { $tile } и { $partner }.
sliding-tip-slide = Теперь сдвиньте { $tile } { sliding-direction }.
sliding-tip-rotate = Держите пустую клетку в их квадрате.
sliding-tip-move = Следующий ход: { $tile } { sliding-direction }.
sliding-lesson =
    { $lesson ->
       *[place] Фишку на место
        [rowEnd] Конец ряда
        [stuck] Застряла в углу
        [lastRows] Два последних ряда
        [square] Последний квадрат
    }
sliding-lesson-text =
    { $lesson ->
       *[place] Собирайте ряд за рядом, начиная слева сверху. Фишка ходит только на пустую клетку, поэтому освободите клетку перед ней, сдвиньте её и повторите. Готовые фишки не трогайте.
        [rowEnd] Две последние фишки ряда встают вместе. Поставьте первую в угол, последнюю — под неё, и заведите обе.
        [stuck] Если вторая фишка заперта рядом с первой, выхода нет. Уведите её на две клетки, снова поставьте первую в угол и продолжайте как прежде.
        [lastRows] Два последних ряда собирают по столбцам, слева направо. Поставьте нижнюю фишку наверх, верхнюю — справа от неё, и заведите обе.
        [square] Три последние фишки всегда стоят в верном порядке. Остаётся прокрутить их по квадрату.
    }
sliding-lesson-end = Готово.
sliding-lesson-done = Понятно

## Speed-solving and all solves

sliding-speed-prompt = Жмите пробел
sliding-session =
    { $count ->
        [0] { $level }: сборок пока нет
        [one] { $level }: { $count } сборка
        [few] { $level }: { $count } сборки
       *[many] { $level }: { $count } сборок
    }
sliding-session-name = Сессия
sliding-session-times = Результаты сессии
sliding-new-session = Новая сессия
sliding-solves = Все сборки
sliding-solves-level = Размер и режим
sliding-solves-empty = Здесь появятся ваши сборки этого размера.
sliding-solves-count = Сборки
sliding-solves-more = Показать более ранние
sliding-solve = №
sliding-solve-review = Разобрать сборку { $number }
sliding-solve-delete = Удалить сборку { $number }
sliding-solve-delete-question = Удалить сборку { $number }?
sliding-solve-delete-warning = Эта сборка ({ $time }) исчезнет из средних вместе со своими рекордами.
sliding-delete = Удалить
sliding-unfinished = DNF
sliding-mean = Среднее
sliding-pace = Ход/с
sliding-current = Сейчас
sliding-best = Лучшее
sliding-average-of =
    { $of ->
        [1] Одна
       *[other] Среднее из { $of }
    }
sliding-average-of-five = Ср. из 5
sliding-averages-rule = В средних не учитываются 5 % лучших и худших. Сданная сборка (DNF) считается худшей.
sliding-progress = Каждое время и среднее из { $of }.
sliding-your-pace = { $pace } хода/с
sliding-your-best = Рекорд { $time }
sliding-your-average = Ср. из 5: { $time }

## Copying and pasting

sliding-notation = Запись игры
sliding-copy-board = Копировать поле
sliding-copy-moves = Копировать ходы
sliding-board-hidden = Скрыто, пока часы стоят.
sliding-paste-prompt = Вставьте поле, чтобы сыграть, или решение, чтобы посмотреть
sliding-paste-about = Ряды разделяются знаком /, а 0 — пустая клетка. Ход — это направление фишки: U (вверх), D (вниз), L (влево) или R (вправо), например R2ULD. Вставленное поле не идёт в зачёт.
sliding-paste-open = Открыть
board-empty = Сначала вставьте поле, например 8 2 0/4 6 1/3 7 5.
board-word = «{ $word }» — не номер фишки.
board-count =
    { $count ->
        [one] Из { $count } числа не выйдет квадратного поля. Разделите ряды знаком /.
        [few] Из { $count } чисел не выйдет квадратного поля. Разделите ряды знаком /.
       *[many] Из { $count } чисел не выйдет квадратного поля. Разделите ряды знаком /.
    }
board-row = Все ряды должны быть одной длины с первым, а в нём { $width }. В ряду { $row } — { $length }.
board-shape = Поле бывает от 2×3 до 10×10, а это — { $width }×{ $height }.
board-tile = Фишки { $number } не бывает: на этом поле номера идут до { $last }, а 0 — пустая клетка.
board-repeats = Число { $number } повторяется.
board-unsolvable = Это поле нерешаемо: две фишки пришлось бы поменять местами.
board-in-order = Это поле уже собрано.
board-too-long = Слишком длинно для поля или решения.
moves-character = «{ $character }» — не ход. Ходы обозначаются U, D, L и R.
moves-impossible = Ход { $number } невозможен: в эту сторону двигать нечего.
moves-need-board = Эти ходы не решают ни одно поле такого размера. Вставьте перед ними их поле.

## How to play

sliding-help-aim = Нажмите <strong>Перемешать</strong> и расставьте фишки по порядку, чтобы пустая клетка была справа внизу. Щелчок или клавиша пропускает перемешивание, а часы пойдут с первого хода.
sliding-help-moving = Нажмите на фишку рядом с пустой клеткой, проведите пальцем или используйте стрелки либо <kbd>WASD</kbd>.
sliding-help-method = Соберите верхний ряд, затем следующий. Два последних собирайте по столбцам, слева направо.
sliding-help-coach = <strong>Тренер</strong> шаг за шагом научит этому методу на вашем поле.
sliding-help-speed = <strong>Другие размеры</strong> — вплоть до 10×10. Если включить в опциях <strong>скоростную сборку</strong>, фишки следуют за указателем, а <kbd>Пробел</kbd> даёт новое поле.
sliding-help-hints = <strong>Совет</strong> (<kbd>H</kbd>) отмечает фишку, которой стоит пойти. Их три на игру.
sliding-help-undo = Отмена (<kbd>Ctrl Z</kbd>) и повтор (<kbd>Ctrl Y</kbd>) считаются за ход. <kbd>P</kbd> — пауза.
sliding-help-par = <strong>Норма</strong> — кратчайшее известное решение. После игры <strong>Разбор</strong> покажет его и места, где вы потеряли ходы.
sliding-help-time-attack = В игре <strong>На время</strong> поле перемешано слабее и даётся 60 секунд, а на сложном уровне — 90.
