## Who is playing

player-unnamed = Jugador { $number }
player-who = ¿Quién juega?
player-switch-from = Juega { $name }. Cambiar de jugador
player-switched = Ahora juega { $name }.
# $text is a whole message about that player’s saves.
player-concerned = { $name }: { $text }

## The page in Settings

players-title = Jugadores
players-note = Comparte este dispositivo o quita las apuestas.
players-open = Gestionar
players-shared = Cada jugador tiene sus propias partidas, récords, racha y ajustes. Las fotos se comparten.
player-present = Jugando ahora
player-switch = Cambiar
player-switch-to = Cambiar a { $name }
player-add = Añadir jugador
player-added = Añadido. Para cambiar de jugador, pulsa su dibujo en lo alto de la pantalla de inicio.
player-edit = Editar a { $name }

## A player’s form

player-name = Nombre
player-picture = Dibujo
player-cat = Gato
player-dog = Perro
player-rabbit = Conejo
player-bird = Pájaro
player-fish = Pez
player-turtle = Tortuga
player-rocket = Cohete
player-flower = Flor
player-colour = Color
player-blue = Azul
player-teal = Turquesa
player-green = Verde
player-yellow = Amarillo
player-orange = Naranja
player-red = Rojo
player-pink = Rosa
player-purple = Morado
player-no-betting = Sin apuestas
player-no-betting-detail = Oculta el modo Casino. La Guerra diaria es una partida rápida normal.
player-save = Guardar

## Removing

player-remove = Quitar
player-remove-question = ¿Quitar a { $name }?
player-remove-warning = Sus partidas y récords se conservan en Jugadores quitados, hasta que lo recuperes o lo elimines.
player-removed = Se ha quitado a { $name }.
player-undo = Deshacer
players-removed = Jugadores quitados
player-restore = Recuperar
player-restore-named = Recuperar a { $name }
player-restored = { $name } ha vuelto.
player-delete = Eliminar
player-delete-named = Eliminar a { $name }
player-delete-question = ¿Eliminar a { $name } para siempre?
player-delete-warning = Se perderán sus partidas, récords, racha y ajustes. No se puede deshacer.
player-deleted = Se ha eliminado a { $name }.

## Refusals and notices

player-gone = Ese jugador ya no está en este dispositivo.
player-is-last = No se puede quitar al único jugador.
player-not-deleted = No se pudo eliminar a ese jugador porque { write-cause }.
players-found =
    { $count ->
        [one] Parlor ha encontrado las partidas de { $count } jugador que faltaba en su lista. Puedes ponerle nombre en Ajustes.
       *[other] Parlor ha encontrado las partidas de { $count } jugadores que faltaban en su lista. Puedes ponerles nombre en Ajustes.
    }
photo-needed-by-other = Una partida de otro jugador usa esta foto, así que se queda hasta que deje de usarla.
photo-needed-by-removed = Una partida de un jugador quitado usa esta foto, así que se queda hasta que elimines a ese jugador en Ajustes.
omitted-player-names = Los nombres y dibujos de los jugadores, que no se pueden leer

## With no betting

code-has-bets = Ese código es de una partida con apuestas, y tú las tienes desactivadas. Prueba otro código o empieza una partida nueva.
war-plain-daily = Una partida rápida
war-plain-score =
    { $winner ->
        [player] Victoria por { $player }–{ $computer }
        [computer] Derrota por { $player }–{ $computer }
       *[nobody] Empate { $player }–{ $computer }
    }

## Help

players-help-own = Cada jugador tiene sus propias partidas, récords, racha y ajustes. Las fotos se comparten, y una copia de seguridad los incluye a todos.
players-help-switch = Para cambiar, pulsa el dibujo del jugador en lo alto de la pantalla de inicio.
players-help-removed = Un jugador quitado no pierde nada, y puedes recuperarlo mientras no lo elimines.
