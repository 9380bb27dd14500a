home-title = Parlor
home-settings = Настройки

## The games

home-games = Игры
home-play = Играть
home-continue = Продолжить

## Daily games

home-dailies = Игры дня
home-streak =
    { $days ->
        [0] Серии пока нет
        [one] { $days } день подряд
        [few] { $days } дня подряд
       *[many] { $days } дней подряд
    }
home-daily-button =
    { $state ->
        [underWay] Продолжить
        [finished] Ещё раз
       *[waiting] Играть
    }
home-daily-button-name =
    { $state ->
        [underWay] Продолжить игру дня «{ game-title }»
        [finished] Ещё раз сыграть в игру дня «{ game-title }»
       *[waiting] Играть в игру дня «{ game-title }»
    }
home-daily-copy = Копировать сегодняшний результат игры «{ game-title }»
home-past-button-name =
    { $state ->
        [underWay] Продолжить игру «{ game-title }» за { $date }
        [finished] Ещё раз сыграть в игру «{ game-title }» за { $date }
       *[waiting] Играть в игру «{ game-title }» за { $date }
    }
home-past-copy = Копировать результат игры «{ game-title }» за { $date }
home-back-to-today = Сегодня
home-late-note = Игра, начатая позже своего дня, получает пометку об опоздании и не восстанавливает серию.

## The calendar

home-previous-month = Предыдущий месяц
home-next-month = Следующий месяц
home-day-finished = завершено игр: { $games }
home-day-late = с опозданием: { $games }
home-day-under-way = начато: { $games }

## How to play

home-help-pick = <b>Выберите игру.</b> Правила каждой открываются этой же кнопкой.
home-help-leave = <b>Выходите когда угодно.</b> Каждый ход сохраняется, а часы стоят, пока вас нет.
home-help-dailies = <b>Игры дня</b> у всех одинаковые. Завершите любую из трёх, чтобы продлить серию. Рекорд засчитывается только с первой попытки. Нажмите на прошедшую дату в календаре, чтобы открыть её игры.
home-help-codes = <b>Код игры</b> даст другу то же поле, ту же нарезку или раздачу. Ищите его под кнопкой <b>#</b>.
home-help-back = <kbd>Esc</kbd> или «Назад» закрывает верхнее окно или возвращает на предыдущий экран.
