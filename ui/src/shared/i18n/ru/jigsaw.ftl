## On the home screen

jigsaw-title = Пазл
jigsaw-tagline = От 6 до 10 000 деталей, из наших картинок или ваших.
jigsaw-daily = Картинка из галереи
jigsaw-label =
    { $pieces ->
        [one] { $placed } из { $pieces } детали
        [few] { $placed } из { $pieces } деталей
       *[many] { $placed } из { $pieces } деталей
    }
jigsaw-score =
    { $hints ->
        [0] { jigsaw-fact-pieces } за { $time }
        [one] { jigsaw-fact-pieces } за { $time } ({ $hints } совет)
        [few] { jigsaw-fact-pieces } за { $time } ({ $hints } совета)
       *[many] { jigsaw-fact-pieces } за { $time } ({ $hints } советов)
    }

## The gallery

jigsaw-under-way = Начатые
jigsaw-finished = Собранные
jigsaw-just-finished = Только что собран за { $time }
jigsaw-to-wall = Все
jigsaw-new = Новый пазл
jigsaw-new-steps = Выберите размер, затем картинку.
jigsaw-upload = Загрузить своё фото
jigsaw-size = Размер
jigsaw-size-easy = Легко <small>4×4</small>
jigsaw-size-medium = Средне <small>5×5</small>
jigsaw-size-hard = Сложно <small>6×6</small>
jigsaw-size-100 = 100 <small>деталей</small>
jigsaw-size-250 = 250 <small>деталей</small>
jigsaw-size-500 = 500 <small>деталей</small>
jigsaw-size-1000 = 1000 <small>деталей</small>
jigsaw-best =
    { $aids ->
       *[unaided] Рекорд { $time }
        [aided] Рекорд { $time } с подсказками
        [unknown] Прежний рекорд { $time }
    }
# Follows the best unaided time, and is quicker.
jigsaw-best-other =
    { $aids ->
       *[aided] { $time } с подсказками
        [unknown] ранее { $time }
    }
jigsaw-card-finished =
    { $times ->
        [one] Собран { $times } раз
        [few] Собран { $times } раза
       *[many] Собран { $times } раз
    }
jigsaw-card-soft = Детали меньше 48 пикс.
jigsaw-soft = Детали меньше 48 пикс. и будут размытыми. Это фото остаётся чётким, если их не больше { $most }.
jigsaw-too-large = Слишком велик для телефона
jigsaw-too-large-detail = Деталей в этом пазле около { $pieces }, а памяти телефона хватает на { $most }. Соберите его на планшете или компьютере. Ничего не потеряно.
jigsaw-progress = { $placed } из { $pieces }
jigsaw-card-progress = { $placed } из { $pieces } · { $time }
jigsaw-delete = Удалить
jigsaw-delete-named = Удалить «{ $title }»
jigsaw-delete-question = Удалить этот пазл?
jigsaw-delete-warning = В пазле «{ $title }» собрано деталей: { $placed } из { $pieces }. Отменить удаление будет нельзя.
jigsaw-deleted = Пазл удалён.

## More sizes and cuts

jigsaw-more = Размеры и нарезка
jigsaw-more-sizes = Другие размеры
# Follows the field that takes their number.
jigsaw-count = дет.
jigsaw-count-range = Введите целое число от { $fewest } до { $most }.
jigsaw-count-real =
    { $pieces ->
        [one] «{ $title }»: { $pieces } деталь. У каждой картинки указано своё число.
        [few] «{ $title }»: { $pieces } детали. У каждой картинки указано своё число.
       *[many] «{ $title }»: { $pieces } деталей. У каждой картинки указано своё число.
    }
jigsaw-count-real-soft =
    { $pieces ->
        [one] «{ $title }»: { $pieces } деталь меньше 48 пикс., будет размыто. Чётко, если их не больше { $most }.
        [few] «{ $title }»: { $pieces } детали меньше 48 пикс., будет размыто. Чётко, если их не больше { $most }.
       *[many] «{ $title }»: { $pieces } деталей меньше 48 пикс., будет размыто. Чётко, если их не больше { $most }.
    }
jigsaw-count-phone-limit =
    { $most ->
        [one] Памяти телефона хватает на { $most } деталь. На планшете или компьютере можно больше.
        [few] Памяти телефона хватает на { $most } детали. На планшете или компьютере можно больше.
       *[many] Памяти телефона хватает на { $most } деталей. На планшете или компьютере можно больше.
    }
jigsaw-count-cut-limit =
    { $most ->
        [one] У этой нарезки не больше { $most } детали.
        [few] У этой нарезки не больше { $most } деталей.
       *[many] У этой нарезки не больше { $most } деталей.
    }
jigsaw-cut = Нарезка
jigsaw-cut-name =
    { $style ->
       *[classic] Классика
        [hexagon] Соты
        [wooden] Деревянная
    }
jigsaw-cut-detail =
    { $style ->
       *[classic] Ряды выступов и выемок
        [hexagon] У каждой детали шесть сторон
        [wooden] Плавная, со спрятанными фигурками
    }
jigsaw-done = Готово

## The wall of finished puzzles

jigsaw-wall-count =
    { $puzzles ->
        [one] { $puzzles } пазл
        [few] { $puzzles } пазла
       *[many] { $puzzles } пазлов
    }
jigsaw-wall-time = всего { $time }
jigsaw-wall-empty = Здесь будет висеть каждый собранный вами пазл.
jigsaw-take-down = Снять
jigsaw-take-down-question = Снять этот пазл со стены?
jigsaw-take-down-warning = Пазл «{ $title }» исчезнет со стены, а его время, { $time }, перестанет учитываться. Отменить это будет нельзя.
jigsaw-taken-down = Пазл снят со стены.

## Options

jigsaw-rotation = Поворот
jigsaw-rotation-detail = Детали лежат повёрнутыми
jigsaw-ghost = Подложка
jigsaw-ghost-detail = Бледная картинка на поле
jigsaw-outlines = Контуры деталей
jigsaw-outlines-detail = Нарисованы на поле, до 36 деталей
jigsaw-clock = Часы
jigsaw-clock-detail = Показывают время сборки
jigsaw-felt = Цвет стола
jigsaw-felt-plain = Обычный
jigsaw-felt-green = Зелёный
jigsaw-felt-blue = Синий
jigsaw-felt-wine = Бордовый
jigsaw-felt-slate = Графит
jigsaw-tidy-pieces = Разложить детали
jigsaw-tidy-all = Разложить все
jigsaw-sort = Разложить по цвету
jigsaw-sort-short = По цвету
jigsaw-frame-again = Кадрировать и начать заново
jigsaw-start-again = Начать заново

## Around the table

jigsaw-no-code = У пазла из вашего фото нет кода, ведь фото остаётся на этом устройстве.
jigsaw-pause = Пауза
jigsaw-resume = Продолжить
jigsaw-paused = Пауза
jigsaw-preview = Подсмотреть
jigsaw-undo = Отмена
jigsaw-hint = Совет
jigsaw-edges = Края
jigsaw-edges-detail = Только крайние детали
jigsaw-tidy = Разложить
jigsaw-tidy-detail = Разложить свободные детали
jigsaw-select = Выбор
jigsaw-select-detail = Выбрать несколько
jigsaw-in = Ближе
jigsaw-out = Дальше
jigsaw-gather = Сгрести
jigsaw-find = Найти деталь
jigsaw-zoom-in = Приблизить
jigsaw-zoom-out = Отдалить
jigsaw-fit = Всё
jigsaw-fit-detail = Показать весь стол
jigsaw-options = Опции
jigsaw-options-detail = Опции стола
jigsaw-surface = Стол с пазлом. Стрелки перебирают детали, Enter берёт деталь и кладёт её. H даёт совет.
jigsaw-cutting = Нарезаем детали…
jigsaw-missing = Картинка этого пазла пропала
jigsaw-missing-detail = Её файл не читается. Всё собранное сохранено на случай, если он вернётся.
jigsaw-retry = Повторить
jigsaw-to-gallery = В галерею

## Trays. $tray is a tray's name.

jigsaw-trays = Лотки
jigsaw-trays-close = Закрыть лотки
jigsaw-trays-closed = Лотки закрыты.
jigsaw-no-trays = Перетащите сюда детали, чтобы завести лоток, или нажмите «Разобрать».
jigsaw-no-trays-spoken = Лотков пока нет. Выберите деталь и нажмите 1, чтобы создать лоток.
jigsaw-tray-empty = Перетащите деталь сюда, чтобы отложить.
jigsaw-tray-new = Новый лоток
jigsaw-tray-waiting = Россыпь
jigsaw-tray-numbered = Лоток { $number }
jigsaw-tray-sort =
    { $sort ->
        [edges] Края
        [red] Красные
        [orange] Оранжевые
        [brown] Коричневые
        [yellow] Жёлтые
        [green] Зелёные
        [turquoise] Бирюзовые
        [blue] Синие
        [purple] Фиолетовые
        [pink] Розовые
        [grey] Серые
        [pale] Светлые
       *[others] Прочие
    }
jigsaw-tray-holding = { $tray }, { jigsaw-fact-pieces }
jigsaw-tray-grid = { $tray }. Стрелки перебирают детали, а цифра кладёт деталь в лоток с этим номером.
jigsaw-sort-trays = Разобрать
jigsaw-sort-trays-detail = Разобрать свободные детали по лоткам: края, затем цвета
jigsaw-by-shape = По форме
jigsaw-by-shape-detail = Упорядочить детали по выступам и выемкам
jigsaw-tip = Высыпать
jigsaw-tip-detail = Выложить эти детали на стол
jigsaw-tray-rename = Назвать
jigsaw-tray-rename-title = Название лотка
jigsaw-tray-remove = Убрать
jigsaw-tray-remove-detail = Убрать лоток и вернуть его детали
jigsaw-tray-removed = Лоток «{ $tray }» убран. Отмена вернёт его.
jigsaw-stowed = В лоток «{ $tray }»: { jigsaw-fact-pieces }.
jigsaw-sorted-into-trays = Свободные детали разобраны по лоткам.
jigsaw-nothing-to-sort = Разбирать нечего: одиночных деталей нет.
jigsaw-tipped-out = Детали выложены на стол.
jigsaw-all-in-trays = Свободные детали лежат в других лотках. Нажмите цифру лотка, чтобы открыть его.
jigsaw-shortlist = Одна из этих
jigsaw-shortlisted = Сюда подходит одна из деталей в лотке.
jigsaw-finding = Стрелки выбирают пустое место, а Enter подбирает для него детали.

## The box lid

jigsaw-lid = Крышка коробки
jigsaw-lid-detail = Картинка всегда перед глазами
jigsaw-lid-close = Убрать крышку
jigsaw-lid-move = Перетащите крышку или двигайте её стрелками
jigsaw-lid-resize = Изменить размер крышки
jigsaw-lid-picture = Вся картинка. Плюс и минус меняют масштаб, стрелки двигают её.

## Messages in play

jigsaw-edges-shown = Показаны только крайние детали.
jigsaw-all-shown = Показаны все детали.
jigsaw-edges-placed = Все крайние детали уже на месте.
jigsaw-edges-done = Рамка собрана. Вот остальные детали.
jigsaw-hidden-by-edges =
    { $pieces ->
        [one] Пока включены «Края», скрыта { $pieces } внутренняя деталь.
        [few] Пока включены «Края», скрыты { $pieces } внутренние детали.
       *[many] Пока включены «Края», скрыто { $pieces } внутренних деталей.
    }
jigsaw-tidy-spared = Детали, которые вы двигали сами, остались на местах.
jigsaw-show-all = Показать все
jigsaw-aside-singly = Отложить можно только одиночные детали.

## The result

jigsaw-finished-in = Собран за { $time }
jigsaw-new-best = Новый рекорд
jigsaw-fit-picture = Показать всю картинку
jigsaw-play-again = Собрать снова
jigsaw-another = Другая картинка
# $lifetime is a whole message, such as "Goes in 24 hours".
jigsaw-photo-stay = Ваше фото: { $lifetime }
jigsaw-complete = Картинка собрана.
jigsaw-complete-best = Картинка собрана за рекордное время.

## The result's facts, which are listed with dots between them

jigsaw-fact-pieces =
    { $pieces ->
        [one] { $pieces } деталь
        [few] { $pieces } детали
       *[many] { $pieces } деталей
    }
jigsaw-fact-hints =
    { $hints ->
        [one] { $hints } совет
        [few] { $hints } совета
       *[many] { $hints } советов
    }
jigsaw-fact-about-pieces =
    { $pieces ->
        [one] Около { $pieces } детали
        [few] Около { $pieces } деталей
       *[many] Около { $pieces } деталей
    }
jigsaw-fact-rotation = с поворотом
jigsaw-fact-no-rotation = без поворота
jigsaw-fact-aids =
    { $aids ->
       *[aided] с подсказками
        [unknown] подсказки не учтены
    }
jigsaw-fact-undated = дата не записана
jigsaw-fact-beaten = было { $time }
jigsaw-fact-best = рекорд { $time }

## For screen readers. $piece is the whole sentence that jigsaw-piece gives.

jigsaw-piece =
    { $flats ->
        [0] Внутренняя деталь
        [1] Крайняя деталь
       *[other] Угловая деталь
    }, цвет { $colour }{ $group ->
        [1] {""}
       *[other] , деталей в группе — { $group }
    }: { $shape }.
jigsaw-sides = сверху { $top }, справа { $right }, снизу { $bottom }, слева { $left }
jigsaw-knobs =
    { $tabs ->
        [one] { $tabs } выступ
        [few] { $tabs } выступа
       *[many] { $tabs } выступов
    }, { $blanks ->
        [one] { $blanks } выемка
        [few] { $blanks } выемки
       *[many] { $blanks } выемок
    }
jigsaw-side =
    { $shape ->
        [flat] ровно
        [tab] выступ
       *[socket] выемка
    }
jigsaw-colour =
    { $shade ->
        [dark] тёмно-{ jigsaw-hue }
        [pale] светло-{ jigsaw-hue }
       *[plain] { jigsaw-hue }
    }
jigsaw-hue =
    { $hue ->
        [red] красный
        [orange] оранжевый
        [brown] коричневый
        [yellow] жёлтый
        [green] зелёный
        [turquoise] бирюзовый
        [blue] синий
        [purple] фиолетовый
        [pink] розовый
       *[grey] серый
    }
jigsaw-stepped = { $place } из { $pieces }. { $piece }
jigsaw-tapped = { $piece } Коснитесь места, куда её положить.
jigsaw-turned = Повёрнута. { $piece }
jigsaw-hinted =
    { $piece } Её место: ряд { $row }, столбец { $column }{ $turns ->
        [0] .
        [1] , повернуть один раз.
        [2] , повернуть два раза.
       *[other] , поворотов — { $turns }.
    }
jigsaw-picked-up = Деталь взята.
jigsaw-over-empty = Ряд { $row }, столбец { $column }, свободно.
jigsaw-over-filled = Ряд { $row }, столбец { $column }, занято.
jigsaw-let-go = Деталь лежит на прежнем месте.
jigsaw-placed = Подошла. Собрано { $placed } из { $pieces }.
jigsaw-joined =
    { $pieces ->
        [one] Соединилась. В группе { $pieces } деталь.
        [few] Соединилась. В группе { $pieces } детали.
       *[many] Соединилась. В группе { $pieces } деталей.
    }
jigsaw-waiting = Деталь среди отложенных.
jigsaw-no-fit = Сюда не подходит.
jigsaw-beside-board = Деталь лежит рядом с полем.
jigsaw-selected = Выбрано: { $pieces }. Потяните за одну, чтобы сдвинуть все.
jigsaw-gathered = Деталей сдвинуто вместе: { $pieces }.
jigsaw-deselected = Ничего не выбрано.
jigsaw-undone = Отменено.
jigsaw-nothing-to-undo = Отменять нечего.
jigsaw-tidied = Свободные детали разложены.
jigsaw-sorted = Свободные детали разложены по цвету.

## How to play

jigsaw-help-drag = Перетащите каждую деталь на её место. Оказавшись рядом, она защёлкнется.
jigsaw-help-join = Соседние детали соединяются в любом месте стола и дальше двигаются вместе.
jigsaw-help-tap = Можно и коснуться детали, а затем места для неё.
jigsaw-help-camera = Стол можно перетаскивать. Масштаб меняется двумя пальцами или колёсиком. Двойное касание приближает или отдаляет стол.
jigsaw-help-rotation = Если включён поворот, коснитесь детали или щёлкните правой кнопкой, чтобы повернуть её.
jigsaw-help-tools = Инструменты
jigsaw-help-undo = Отменяет ход.
jigsaw-help-hint = Показывает место детали. Если сначала коснуться пустого места, появится дюжина деталей, одна из которых туда подходит.
jigsaw-help-edges = Оставляет только крайние детали.
jigsaw-help-select = Позволяет отметить или обвести несколько деталей, чтобы сгрести их или сдвинуть вместе.
jigsaw-help-trays = У больших пазлов есть лотки для деталей. Перетащите деталь на название лотка или нажмите <strong>Разобрать</strong>.
jigsaw-help-lid = Крышка коробки держит картинку перед глазами. Она есть и в опциях.
jigsaw-help-fit = Показывает все детали, а затем только поле.
jigsaw-help-options = Раскладывает детали, в том числе по цвету, и меняет вид стола.
jigsaw-help-keyboard = С клавиатуры
jigsaw-help-step = Стрелки перебирают детали, <kbd>Enter</kbd> берёт выбранную.
jigsaw-help-walk = Затем стрелки двигают её по клеткам. <kbd>R</kbd> поворачивает, <kbd>Enter</kbd> кладёт.
jigsaw-help-cancel = <kbd>Esc</kbd> возвращает деталь, <kbd>Backspace</kbd> откладывает её, <kbd>Ctrl Z</kbd> отменяет ход.
jigsaw-help-aids = <kbd>H</kbd> — совет, <kbd>E</kbd> — только края, <kbd>L</kbd> — крышка коробки, удержание <kbd>P</kbd> — образец.
jigsaw-help-tray-keys = <kbd>T</kbd> открывает лотки, цифры от <kbd>1</kbd> до <kbd>9</kbd> кладут в них деталь. <kbd>F</kbd> ищет деталь для пустого места. <kbd>C</kbd> оставляет деталь выбранной, <kbd>G</kbd> собирает выбранные.
jigsaw-help-zoom = <kbd>+</kbd> и <kbd>−</kbd> меняют масштаб, <kbd>0</kbd> показывает весь стол, <kbd>Z</kbd> переключает крупный и общий план, <kbd>Shift</kbd> со стрелкой двигает стол.

## The figures in a wooden puzzle

jigsaw-figures-found = Найденные фигурки
jigsaw-figure =
    { $figure ->
       *[anchor] якорь
        [apple] яблоко
        [balloon] воздушный шар
        [bell] колокол
        [bird] птица
        [butterfly] бабочка
        [cactus] кактус
        [camel] верблюд
        [car] машина
        [cat] кошка
        [crab] краб
        [crown] корона
        [dinosaur] динозавр
        [dog] собака
        [dolphin] дельфин
        [duck] утка
        [elephant] слон
        [fir] ёлка
        [fish] рыба
        [flower] цветок
        [giraffe] жираф
        [heart] сердце
        [horse] лошадь
        [house] дом
        [key] ключ
        [leaf] лист
        [moon] месяц
        [mushroom] гриб
        [octopus] осьминог
        [owl] сова
        [pig] свинья
        [plane] самолёт
        [rabbit] кролик
        [rocket] ракета
        [rooster] петух
        [sailboat] парусник
        [seahorse] морской конёк
        [snail] улитка
        [snowman] снеговик
        [squirrel] белка
        [star] звезда
        [teapot] чайник
        [turtle] черепаха
        [umbrella] зонт
        [whale] кит
    }
