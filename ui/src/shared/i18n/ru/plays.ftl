## What every game says of a play

game-title =
    { $game ->
        [sliding] { sliding-title }
        [jigsaw] { jigsaw-title }
       *[war] { war-title }
    }
play-daily = Игра дня, { $date }
play-daily-late = Игра за { $date }, с опозданием
play-no-record = Вне зачёта
play-gone = Этой игры больше нет.

## Games set aside

bring-back = Вернуть
set-aside-game = Игра отложена.
set-aside-daily = Игра дня отложена.
set-aside-title = Отложенные игры
set-aside-count =
    { $games ->
        [one] { $games } отложенная игра
        [few] { $games } отложенные игры
       *[many] { $games } отложенных игр
    }
set-aside-delete = Удалить
set-aside-delete-named = Удалить: { $game }
set-aside-delete-question = Удалить эту игру?
set-aside-delete-warning = Игра «{ $game }» будет удалена навсегда.
set-aside-deleted = Игра удалена.

## Dailies

daily-not-yet = Этот день ещё не наступил.
daily-result =
    { $retry ->
        [true]
            { $late ->
                [true] { $score }, с опозданием и не с первой попытки
               *[false] { $score }, не с первой попытки
            }
       *[false]
            { $late ->
                [true] { $score }, с опозданием
               *[false] { $score }
            }
    }
daily-shared = Игра дня в Parlor, { $date } · { game-title }: { $result }
daily-copy = Копировать результат

## Codes that cannot be played

code-length = В коде игры 10 или 14 букв и цифр, а в этом — { $length }.
code-character = В кодах не бывает знака «{ $character }». Проверьте код: буквы в нём латинские.
code-mistyped = В коде опечатка. Проверьте каждый знак и попробуйте снова.
code-of-another-game = Это код другой игры.
code-unknown = Это код игры, которой нет в этой версии Parlor.
