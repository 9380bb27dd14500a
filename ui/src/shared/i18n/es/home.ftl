home-title = Parlor
home-settings = Ajustes

## The games

home-games = Juegos
home-play = Jugar
home-continue = Continuar

## Daily games

home-dailies = Retos diarios
home-streak =
    { $days ->
        [0] Aún sin racha
        [one] Racha de { $days } día
       *[other] Racha de { $days } días
    }
home-daily-button =
    { $state ->
        [underWay] Continuar
        [finished] Repetir
       *[waiting] Jugar
    }
home-daily-button-name =
    { $state ->
        [underWay] Continuar el reto de hoy: { game-title }
        [finished] Repetir el reto de hoy: { game-title }
       *[waiting] Jugar el reto de hoy: { game-title }
    }
home-daily-copy = Copiar el resultado de hoy: { game-title }
home-past-button-name =
    { $state ->
        [underWay] Continuar el reto del { $date }: { game-title }
        [finished] Repetir el reto del { $date }: { game-title }
       *[waiting] Jugar el reto del { $date }: { game-title }
    }
home-past-copy = Copiar el resultado del { $date }: { game-title }
home-back-to-today = Hoy
home-late-note = Un reto empezado después de su día queda marcado como atrasado y no recupera la racha.

## The calendar

home-previous-month = Mes anterior
home-next-month = Mes siguiente
home-day-finished =
    { $games ->
        [one] { $games } reto terminado
       *[other] { $games } retos terminados
    }
home-day-late = { $games } con retraso
home-day-under-way = { $games } en curso

## How to play

home-help-pick = <b>Elige un juego.</b> Cada uno tiene sus reglas en este mismo botón.
home-help-leave = <b>Sal cuando quieras.</b> Cada jugada se guarda, y el reloj se detiene mientras no estás.
home-help-dailies = Los <b>retos diarios</b> son iguales para todos. Termina cualquiera de los tres para mantener la racha. Solo el primer intento puede marcar un récord. Pulsa una fecha pasada del calendario para jugar sus retos.
home-help-codes = Los <b>códigos de partida</b> dan a un amigo el mismo tablero, corte o reparto. Están en <b>#</b>.
home-help-back = <kbd>Esc</kbd> o Atrás cierra lo que esté encima, o vuelve a la pantalla anterior.
