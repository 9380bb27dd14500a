## On the home screen

war-title = Пьяница
war-tagline = Старшая карта берёт. Равные карты — спор.
war-daily = Быстрая партия в «Казино»
war-label =
    { $mode ->
       *[classic] Классика
        [speed] Блиц
        [casino] Казино
        [tactics] Тактика
        [two] Вдвоём
    } · раунд { $round } · { $player }:{ $computer }
war-score =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }, { $winner ->
        [player] победа { $player }:{ $computer }
        [computer] поражение { $player }:{ $computer }
       *[nobody] ничья { $player }:{ $computer }
    }

## The title screen

war-logo = ПЬЯНИЦА
war-motto = Старшая берёт · Равные спорят
war-continue = Продолжить
war-last-game = Прошлая партия: { $outcome }
war-new = Новая игра
war-daily-deal = Раздача дня

## Options. The luck in Lucky and Unlucky is the computer's.

war-mode = Режим
war-mode-classic = Классика
war-mode-speed = Блиц
war-mode-casino = Казино
war-mode-tactics = Тактика
war-mode-detail =
    { $mode ->
       *[classic] Каждую карту открываете вы.
        [speed] Раунд играется сам каждые 1,5 секунды.
        [casino] Ставьте бонусные очки в каждом раунде.
        [tactics] Три карты на руках, выбор за вами.
    }
war-difficulty = Сложность
war-fair = Честный
war-lucky = Везучий
war-unlucky = Невезучий
war-fair-note = на равных
war-lucky-note = сложнее
war-unlucky-note = для детей
war-bias =
    { $difficulty ->
       *[fair] Чистая случайность.
        [lucky] Везучий компьютер берёт 60 % споров.
        [unlucky] Компьютеру не везёт: вы берёте 70 % споров.
    }
war-easy = Легко
war-medium = Средне
war-hard = Сложно
war-level-detail =
    { $level ->
       *[easy] Компьютер ходит почти наугад.
        [medium] Компьютер бьёт самой младшей из подходящих.
        [hard] Компьютер считает карты, но ваших не видит.
    }
war-length = Раунды
war-length-full = До конца
war-length-quick = 100
war-length-short = 20
war-first-lead =
    { $side ->
       *[player] 26 взяток. Первый ход ваш.
        [computer] 26 взяток. Первым ходит компьютер.
    }
war-options = Опции
war-cards = Карты
war-deck-letters = Буквы
war-deck-figures = Фигуры
war-deck-large-print = Крупные
war-timer = Таймер
war-timer-detail = 3 секунды на ход. Не действует в «Блице», «Тактике», «Кто старше?» и вдвоём.

## Two players. $near and $far are their names.

war-two-players = Игра вдвоём
war-two-players-detail = Классика на одном устройстве.
war-flat = Лёжа на столе
war-flat-detail = Игроки сидят друг напротив друга, и надписи дальней стороны развёрнуты к её игроку.
war-names = Имена
# The colours of their sides of the table.
war-unnamed =
    { $side ->
       *[player] Золотой
        [computer] Синий
    }
war-name-of =
    { $side ->
       *[player] Имя ближнего игрока
        [computer] Имя дальнего игрока
    }
war-head-start = Фора
war-head-start-choice =
    { $headStart ->
        [none] Без форы
       *[other] { $name }: { $most } против { $fewer }
    }
war-games-won = Победы: { $near } — { $nearScore }, { $far } — { $farScore }
war-pair = { $near } и { $far }
war-pair-score = { $nearScore }:{ $farScore }
war-tally-two = { $near }: { $nearScore } | { $far }: { $farScore } | Споры: { $wars }
war-dealt-two = Новая игра. Карты: { $near } — { $nearScore }, { $far } — { $farScore }.
war-pile-of = Колода: { $name }
war-press = Нажмите на колоду
war-ready = Есть!
war-round-won-by = Побеждает { $name }!
war-round-spoken-two = { war-story }. Карты: { $near } — { $nearScore }, { $far } — { $farScore }.

## Who wins?

war-who-wins = Кто старше?
war-who-wins-detail = Для малышей: нажимайте на старшую карту и сами кладите карты в споре. Кроме «Блица» и «Тактики».
war-who-wins-spoken = Кто старше: { $left } или { $right }?
war-answer = Старше { $card }
war-same = Они равны: спор!
war-try-again = Посмотри и попробуй ещё!
war-try-again-spoken = Не эта. От младшей к старшей: от двойки до десятки, валет, дама, король и туз.
war-ladder = Карты от младшей к старшей
war-ladder-hint = Кто выше, тот и берёт. На одной ступеньке — спор.
war-lay = Положить карту
war-tap-to-lay = Коснитесь, чтобы положить карту

## Tactics

war-tactics-rules =
    { war-mode-tactics } · { $level ->
       *[easy] { war-easy }
        [medium] { war-medium }
        [hard] { war-hard }
    }
war-tactics-aim = Возьмите больше карт.
war-trick-of = Взятка { $round } из { $limit }
war-log-trick = Взятка { $round }. { war-story }
war-hand = Ваши карты
war-hand-spoken = { $key }: { $card }.
war-no-card = Нет карты
war-cards-won = Взято { $figure }
war-stock =
    { $cards ->
        [one] В колоде { $cards } карта
        [few] В колоде { $cards } карты
       *[many] В колоде { $cards } карт
    }
war-they-lead = Ход компьютера: { $card }.
war-your-turn =
    { $turn ->
       *[lead] Ваш ход: выберите карту.
        [reply] Ваш ответ: выберите карту.
    }
war-lesson =
    { $lesson ->
       *[lead] Ваш ход: нажмите любую карту. Компьютер увидит её и ответит, старшая заберёт обе.
        [beat] Эту карту можно побить. Бейте самой младшей из подходящих, и ход перейдёт к вам.
        [discard] Побить нечем, поэтому отдайте самую младшую. Равная карта начнёт спор.
        [pot] Равные карты — спор: они остаются на кону, и всё заберёт тот, кто возьмёт эту взятку.
        [counting] «В игре» — карты, которых вы не видели. Карта, выше которой ничего нет, не проиграет.
        [lastCards] Колода кончилась, так что всё, что ещё в игре, — на руках у компьютера.
    }
war-still-out = В игре
war-rank-out = { war-rank-sign }: ещё в игре { $cards }

## Cards. A rank runs from 2 to 14.

war-rank-sign =
    { $rank ->
        [11] В
        [12] Д
        [13] К
        [14] Т
       *[other] { $rank }
    }
war-card =
    { $rank ->
        [2] двойка
        [3] тройка
        [4] четвёрка
        [5] пятёрка
        [6] шестёрка
        [7] семёрка
        [8] восьмёрка
        [9] девятка
        [10] десятка
        [11] валет
        [12] дама
        [13] король
       *[14] туз
    } { $suit ->
        [clubs] треф
        [diamonds] бубен
        [hearts] червей
       *[spades] пик
    }

## The table

war-rules =
    { $mode ->
       *[classic] { war-mode-classic }
        [speed] { war-mode-speed }
        [casino] { war-mode-casino }
        [daily] { war-daily-deal }
    } · { $difficulty ->
       *[fair] честная игра
        [lucky] ему везёт
        [unlucky] везёт вам
    }
war-time-to-beat = Лучшее время: { $time }
war-round = Раунд { $round } из ?
war-round-of = Раунд { $round } из { $limit }
war-tally = Взято: { $wins } | Отдано: { $losses } | Споры: { $wars }
war-computer = Компьютер
war-you = Вы
# $figure is the number, set large.
war-pile =
    { $cards ->
        [one] { $figure } карта
        [few] { $figure } карты
       *[many] { $figure } карт
    }
war-fast-off = Обычная скорость
war-zone = Игровое поле
war-felt-print = Старшая берёт
war-skip = Пропустить раздачу
war-draw = Открыть карту
war-tap = Коснитесь, чтобы открыть карту
war-pause = Пауза
war-resume = Продолжить
war-paused = Пауза
war-resumed = Игра продолжается
war-fast = Ускорение 3×

## A round

war-dealt =
    { $cards ->
        [one] Новая игра. У каждого { $cards } карта.
        [few] Новая игра. У каждого { $cards } карты.
       *[many] Новая игра. У каждого { $cards } карт.
    }
war-round-won = Взяли!
war-round-lost = Отдали!
war-cry =
    { $depth ->
        [1] СПОР!
        [2] ДВОЙНОЙ СПОР!!
        [3] ТРОЙНОЙ СПОР!!!
       *[other] СПОР ×{ $depth }!!!
    }
war-stakes =
    { $cards ->
        [one] На кону { $cards } карта!
        [few] На кону { $cards } карты!
       *[many] На кону { $cards } карт!
    }
war-tiebreak = Решающий раунд
war-level = Поровну: всё решит один раунд!
war-level-spoken = Карт поровну. Партию решит один дополнительный раунд.
war-short = { war-shortage }!
war-shortage =
    { $side ->
        [player] У вас { war-cards-left }
        [computer] У компьютера { war-cards-left }
        [named] У игрока { $name } { war-cards-left }
       *[both] У обоих { war-cards-left }
    }
war-cards-left =
    { $cards ->
        [0] не осталось карт
        [one] осталась всего { $cards } карта
        [few] осталось всего { $cards } карты
       *[many] осталось всего { $cards } карт
    }

## The log. $yours and $theirs are cards, drawn or named.

war-log = Журнал раундов
war-log-title = Последние раунды
war-log-empty = Карты ещё не открывали.
war-log-line = Раунд { $round }. { war-story }
war-log-war = в споре
war-story =
    { $story ->
       *[won] Взято: { $yours } и { $theirs }
        [lost] Отдано: { $yours } и { $theirs }
        [tied] Равны: { $yours } и { $theirs }
        [two-won] Берёт { $near }: { $yours } и { $theirs }
        [two-lost] Берёт { $far }: { $theirs } и { $yours }
        [two-short-won] Игроку { $far } не хватило карт
        [two-short-lost] Игроку { $near } не хватило карт
        [short-won] Сопернику не хватило карт
        [short-lost] Вам не хватило карт
        [both-short] Обоим не хватило карт
    }
war-round-spoken =
    { $cards ->
        [one] { war-story }. У вас { $cards } карта.
        [few] { war-story }. У вас { $cards } карты.
       *[many] { war-story }. У вас { $cards } карт.
    }
war-standing-spoken = Карты: { $near } { $nearScore }, { $far } { $farScore }.
war-round-spoken-bank = { war-round-spoken } Банк: { $bank }.

## Bets

war-bets = Ваша ставка
war-bank = Банк
war-bet-on = Ставка на
war-on-win = Возьму
war-on-loss = Отдам
war-bet-points = Размер ставки
war-no-bet = Пас
war-broke = Очки кончились: играйте ради карт.
war-payout = Ставка { $change }
war-bet-spoken =
    { $points ->
        [0] Без ставки.
       *[other]
            { $on ->
               *[win] Ставка { $points } на выигрыш.
                [loss] Ставка { $points } на проигрыш.
            }
    }
war-late-bet =
    { $points ->
        [0] В этом раунде ставки нет.
       *[other]
            { $on ->
               *[win] В этом раунде остаётся ставка { $points } на выигрыш.
                [loss] В этом раунде остаётся ставка { $points } на проигрыш.
            }
    } Новая — со следующего.

## The end of a game

war-outcome =
    { $winner ->
        [player] Победа!
        [computer] Поражение
       *[none] Ничья
    }
war-holds-all =
    { $who ->
       *[player] Все 52 карты у вас.
        [computer] Все 52 карты у компьютера.
        [named] { $name } забирает все 52 карты.
    }
war-holds-most =
    { $who ->
       *[player] У вас больше карт: { $most } против { $fewer }.
        [computer] У компьютера больше карт: { $most } против { $fewer }.
        [named] { $name } набирает больше карт: { $most } против { $fewer }.
        [none] Карт поровну: по { $most }.
    }
war-holds-most-but-pot = { war-holds-most } Карты на кону ({ $pot }) не достаются никому.
war-ran-short = { war-shortage }, а для спора нужно четыре: три закрытые и одна открытая.
war-both-ran-short = { war-ran-short } Не хватило обоим, поэтому проигрывает тот, у кого меньше.
war-your-cards = Ваши карты
war-their-cards = Карты компьютера
war-rounds = Раунды
war-cards-of = Карты: { $name }
war-tricks = Взятки
war-wars = Споры
war-time = Время
war-last-bet-won =
    { $points ->
        [one] Последняя ставка принесла { $points } очко.
        [few] Последняя ставка принесла { $points } очка.
       *[many] Последняя ставка принесла { $points } очков.
    }
war-last-bet-lost =
    { $points ->
        [one] На последней ставке вы потеряли { $points } очко.
        [few] На последней ставке вы потеряли { $points } очка.
       *[many] На последней ставке вы потеряли { $points } очков.
    }
war-daily-score =
    { $points ->
        [one] Счёт дня: { $points } очко
        [few] Счёт дня: { $points } очка
       *[many] Счёт дня: { $points } очков
    }
war-replay-score =
    { $points ->
        [one] Повтор: { $points } очко, вне зачёта
        [few] Повтор: { $points } очка, вне зачёта
       *[many] Повтор: { $points } очков, вне зачёта
    }
war-replay = Переиграть раздачу
war-new-record = Новый рекорд
war-no-records = Раздача, которую могли видеть раньше, не идёт в зачёт.
war-play-again = Играть снова
war-menu = Меню
war-done = Готово

## Statistics

war-statistics = Статистика
war-all = Все
war-filter-classic = Классика
war-filter-speed = Блиц
war-filter-casino = Казино
war-played = Партии
war-won = Победы
war-lost = Поражения
war-win-rate = Успех
war-total-wars = Всего споров
war-record =
    { $record ->
       *[longestStreak] Лучшая серия побед
        [biggestWar] Самый крупный спор
        [fewestRounds] Самая короткая партия
        [bestTime] Лучшее время
        [bestBank] Лучший итоговый банк
    }
war-round-count =
    { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
       *[many] { $rounds } раундов
    }
war-clear-statistics = Очистить статистику
war-clear-question = Очистить статистику?
war-clear-warning = Итоги и рекорды «Пьяницы» во всех режимах и счёт игр вдвоём будут стёрты. Начатые партии и результаты игр дня останутся.
war-clear = Очистить

## How to play

war-help-round = Каждый открывает верхнюю карту. Старшая забирает обе. Двойка — младшая, туз — старший.
war-help-war = Равные карты — это <strong>спор</strong>: три карты кладут закрытыми, четвёртую открывают, и старшая забирает все десять. У кого нет четырёх карт, тот проиграл партию.
war-help-winning = Чтобы победить, заберите все карты. В короткой игре побеждает тот, у кого их больше после 100 или 20 раундов.
war-help-casino = В <strong>Казино</strong> ставьте до 5 очков на выигрыш или проигрыш раунда. Выплата — один к одному, на карты ставки не влияют.
war-help-luck = <strong>Везучий</strong> и <strong>Невезучий</strong> — это про компьютер. Перед спором порядок карт в колоде каждого иногда меняется. Старшая из открытых карт берёт всегда.
war-help-tactics = В <strong>Тактике</strong> у вас три карты на руках. Один ходит, другой отвечает, старшая карта забирает кон и даёт право хода. При равных кон переходит в следующую взятку. Побеждает тот, у кого больше карт после 26 взяток.
war-help-two = В <strong>игре вдвоём</strong> каждый нажимает на свою колоду, и карты открываются, когда нажали оба.
war-help-who-wins = Включив в опциях <strong>Кто старше?</strong>, нажимайте на старшую карту, а при равных — на мечи. За ошибку ничего не будет.
war-help-hand = <kbd>1</kbd>, <kbd>2</kbd> или <kbd>3</kbd> — ход картой в «Тактике».
war-help-piles = <kbd>A</kbd> и <kbd>L</kbd> — колоды в игре вдвоём.
war-help-answer = <kbd>←</kbd> или <kbd>→</kbd> выбирает старшую карту, а <kbd>↑</kbd> — мечи.
war-help-keys = Клавиши
war-help-draw = <kbd>Пробел</kbd> или <kbd>Enter</kbd> открывает карту или пропускает раздачу.
war-help-pause = <kbd>P</kbd> ставит на паузу «Блиц» или таймер, <kbd>F</kbd> ускоряет.
war-help-bet = От <kbd>0</kbd> до <kbd>5</kbd> — размер ставки, на выигрыш (<kbd>W</kbd>) или проигрыш (<kbd>L</kbd>).
