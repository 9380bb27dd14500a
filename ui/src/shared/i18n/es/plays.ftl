## What every game says of a play

game-title =
    { $game ->
        [sliding] { sliding-title }
        [jigsaw] { jigsaw-title }
       *[war] { war-title }
    }
play-daily = Reto del { $date }
play-daily-late = Reto atrasado, { $date }
play-no-record = Sin récord
play-gone = Esa partida ya no está.

## Games set aside

bring-back = Recuperar
set-aside-game = Partida apartada.
set-aside-daily = Reto apartado.
set-aside-title = Partidas apartadas
set-aside-count =
    { $games ->
        [one] { $games } partida apartada
       *[other] { $games } partidas apartadas
    }
set-aside-delete = Eliminar
set-aside-delete-named = Eliminar { $game }
set-aside-delete-question = ¿Eliminar esta partida?
set-aside-delete-warning = «{ $game }» se perderá para siempre.
set-aside-deleted = Partida eliminada.

## Dailies

daily-not-yet = Ese día aún no ha llegado.
daily-result =
    { $retry ->
        [true]
            { $late ->
                [true] { $score }, con retraso y en otro intento
               *[false] { $score }, en otro intento
            }
       *[false]
            { $late ->
                [true] { $score }, con retraso
               *[false] { $score }
            }
    }
daily-shared = Reto diario de Parlor { $date } · { game-title }: { $result }
daily-copy = Copiar resultado

## Codes that cannot be played

code-length = Un código tiene 10 o 14 letras y cifras, y este tiene { $length }.
code-character = Los códigos nunca llevan «{ $character }». Revísalo y vuelve a intentarlo.
code-mistyped = Ese código tiene una errata. Revisa cada carácter y vuelve a intentarlo.
code-of-another-game = Ese código es de otro juego.
code-unknown = Ese código es de un juego que esta versión de Parlor no tiene.
