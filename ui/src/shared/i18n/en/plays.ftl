## What every game says of a play

game-title =
    { $game ->
        [sliding] { sliding-title }
        [jigsaw] { jigsaw-title }
       *[war] { war-title }
    }
play-daily = Daily, { $date }
play-daily-late = Late daily, { $date }
play-no-record = No record
play-gone = That game is no longer here.

## Games set aside

bring-back = Bring it back
set-aside-game = Game set aside.
set-aside-daily = Daily set aside.
set-aside-title = Games set aside
set-aside-count =
    { $games ->
        [one] { $games } game set aside
       *[other] { $games } games set aside
    }
set-aside-delete = Delete
set-aside-delete-named = Delete { $game }
set-aside-delete-question = Delete this game?
set-aside-delete-warning = “{ $game }” will be gone for good.
set-aside-deleted = The game is deleted.

## Dailies

daily-not-yet = That day has not come yet.
daily-result =
    { $retry ->
        [true]
            { $late ->
                [true] { $score }, late and on a retry
               *[false] { $score }, on a retry
            }
       *[false]
            { $late ->
                [true] { $score }, played late
               *[false] { $score }
            }
    }
daily-shared = Parlor daily { $date } · { game-title }: { $result }
daily-copy = Copy result

## Codes that cannot be played

code-length = A game code has 10 or 14 letters and digits, and this one has { $length }.
code-character = Game codes never contain “{ $character }”. Check the code and try again.
code-mistyped = That code has a typing mistake. Check each character and try again.
code-of-another-game = That code is for another game.
code-unknown = That code is for a game that this version of Parlor does not have.
