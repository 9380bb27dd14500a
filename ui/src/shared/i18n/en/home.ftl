home-title = Parlor
home-settings = Settings

## The games

home-games = Games
home-play = Play
home-continue = Continue

## Daily games

home-dailies = Daily games
home-streak =
    { $days ->
        [0] No streak yet
       *[other] { $days }-day streak
    }
home-daily-button =
    { $state ->
        [underWay] Continue
        [finished] Replay
       *[waiting] Play
    }
home-daily-button-name =
    { $state ->
        [underWay] Continue today’s { game-title }
        [finished] Replay today’s { game-title }
       *[waiting] Play today’s { game-title }
    }
home-daily-copy = Copy today’s { game-title } result
home-past-button-name =
    { $state ->
        [underWay] Continue the { game-title } of { $date }
        [finished] Replay the { game-title } of { $date }
       *[waiting] Play the { game-title } of { $date }
    }
home-past-copy = Copy the { game-title } result of { $date }
home-back-to-today = Today
home-late-note = A daily that is begun after its day is marked as late, and does not mend a streak.

## The calendar

home-previous-month = Previous month
home-next-month = Next month
home-day-finished =
    { $games ->
        [one] { $games } game finished
       *[other] { $games } games finished
    }
home-day-late = { $games } played late
home-day-under-way = { $games } under way

## How to play

home-help-pick = <b>Pick a game.</b> Each has its own rules under this same button.
home-help-leave = <b>Leave whenever you like.</b> Every move is saved, and the clock stops while you are away.
home-help-dailies = <b>Daily games</b> are the same for everyone. Finish any one of the three to keep your streak. Only a first try can set a record. Press a past date on the calendar to play its games.
home-help-codes = <b>Game codes</b> give a friend the very same board, cut or deal. Look under <b>#</b>.
home-help-back = <kbd>Esc</kbd> or Back closes whatever is on top, or goes up one screen.
