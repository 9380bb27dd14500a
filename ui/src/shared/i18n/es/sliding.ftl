sliding-title = Puzle deslizante
sliding-tagline = Desliza las fichas hasta ordenarlas.
sliding-daily-summary = Un tablero de 4×4
sliding-label =
    { $mode ->
        [timeAttack] Contrarreloj { sliding-sides }
       *[classic] { sliding-sides }
    } · { $moves ->
        [one] { $moves } movimiento
       *[other] { $moves } movimientos
    }
sliding-sides = { $width }×{ $height }
sliding-coached-score = { sliding-score }, con entrenador
sliding-score =
    { $moves ->
        [one] { $moves } movimiento en { $time } (par { $par })
       *[other] { $moves } movimientos en { $time } (par { $par })
    }

## Sizes and modes

sliding-difficulty = Dificultad
sliding-easy = Fácil
sliding-medium = Media
sliding-hard = Difícil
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
sliding-time-attack = Contrarreloj
sliding-image-mode = Con imagen
sliding-number-mode = Con números
sliding-large-board = Tablero grande

## The header

sliding-board = Tablero
sliding-board-keys = Tablero. Las flechas deslizan una ficha al hueco. Mayús con una flecha lee la casilla siguiente, R lee todas las filas y H da una pista.
sliding-moves = Movs.
sliding-time = Tiempo
sliding-time-left = Quedan
sliding-par = Par
sliding-free-play = Juego libre
sliding-shuffle-to-start = Mezcla para empezar
sliding-daily = Reto

## Controls

sliding-pause = Pausa
sliding-pause-tip = Pausa (P)
sliding-paused = En pausa
sliding-resume = Reanudar
sliding-shuffle = Mezclar
sliding-reset = Reiniciar
sliding-hint = Pista
sliding-hint-tip = Pista (H)
sliding-hint-name =
    { $left ->
        [one] Pista, queda { $left }
       *[other] Pista, quedan { $left }
    }
sliding-hint-needs-shuffle = Mezcla primero y tendrás tres pistas.
sliding-hints-spent = No quedan pistas. El entrenador puede enseñarte el resto.
sliding-undo = Deshacer
sliding-undo-tip = Deshacer (Ctrl+Z)
sliding-redo = Rehacer
sliding-redo-tip = Rehacer (Ctrl+Y)
sliding-give-up = Rendirse
sliding-give-up-question = ¿Te rindes?
sliding-give-up-warning = Verás la solución desde donde estás. La partida terminará sin marcar ningún récord.
sliding-show-solution = Ver la solución

## Games set aside

sliding-last-game = Resultado de la última partida
sliding-set-aside = Apartada: { $game }

## Pictures

sliding-show-preview = Ver modelo
sliding-hide-preview = Ocultar modelo
sliding-whole-picture = La imagen completa
sliding-upload = Subir imagen
sliding-pictures = Imágenes
sliding-gradient = Degradado
sliding-alike = Algunas fichas se parecen, así que muestran su número.
sliding-picture-failed = No se pudo abrir esa imagen, así que las fichas muestran colores.

## Options

sliding-options = Opciones
sliding-push-lines = Empujar filas y columnas enteras
sliding-push-lines-detail = Un clic, y un movimiento por cada ficha empujada.
sliding-numbers-on-pictures = Números en las imágenes
sliding-numbers-on-pictures-detail = Un número pequeño en la esquina de cada ficha.
sliding-numbers-when-alike = Números si las fichas se parecen
sliding-numbers-when-alike-detail = Aparecen solos con una imagen así.
sliding-mark-home = Marcar las fichas colocadas
sliding-mark-home-detail = Una marca en cada ficha que está en su sitio.
sliding-colours = Colores
sliding-colours-detail = Una franja es una fila con su columna.
sliding-colours-plain = Lisos
sliding-colours-rows = Filas
sliding-colours-fringe = Franjas
sliding-fully-random = Todo al azar
sliding-fully-random-detail = Fácil, Media y Difícil mezcladas al máximo, con sus propios récords.
sliding-speed = Modo veloz
sliding-speed-detail = Las fichas siguen al puntero, no hay animaciones y Espacio da un tablero totalmente al azar.
sliding-hide-counters = Ocultar el tiempo y los movimientos
sliding-hide-counters-detail = Contrarreloj mantiene su cuenta atrás.

## For screen readers

sliding-tile =
    { $note ->
        [hint] { sliding-tile-place }, pista
        [home] { sliding-tile-place }, en su sitio
        [finished] { sliding-tile-place }, terminada
       *[none] { sliding-tile-place }
    }
sliding-tile-place = Ficha { $tile }, fila { $row }, columna { $column }
sliding-direction =
    { $direction ->
        [up] hacia arriba
        [down] hacia abajo
        [left] a la izquierda
       *[right] a la derecha
    }
sliding-say-slid =
    { $count ->
        [one] Ficha { $tiles } { sliding-direction }
       *[other] Fichas { $tiles } { sliding-direction }
    }
sliding-say-hint =
    { $left ->
        [one] Desliza la ficha { $tile } { sliding-direction }. Queda { $left } pista.
       *[other] Desliza la ficha { $tile } { sliding-direction }. Quedan { $left } pistas.
    }
sliding-say-shuffled = Mezclado. El hueco está en la fila { $row }, columna { $column }.
sliding-say-laid-out = { $level }, en orden. Mezcla para empezar.
sliding-say-returned =
    { $moves ->
        [one] De vuelta en { $level }, tras { $moves } movimiento.
       *[other] De vuelta en { $level }, tras { $moves } movimientos.
    }
sliding-say-gap = hueco
sliding-say-gap-place = Hueco, fila { $row }, columna { $column }
sliding-say-row = Fila { $row }: { $tiles }.
sliding-say-edge = Borde del tablero.
sliding-say-blocked = Nada puede deslizarse hacia ahí.
sliding-say-resumed = Reanudado.
sliding-say-paused = En pausa.
sliding-say-figure = { $label }: { $value }.
sliding-say-best-figure = { $label }: { $value }, nuevo récord.

## The result

sliding-result = Resultado
sliding-show-board = Ver el tablero
sliding-won = ¡Felicidades!
sliding-new-best-moves = ¡Récord de movs.!
sliding-new-best-time = ¡Mejor tiempo!
sliding-daily-solved = Reto resuelto.
sliding-known-board-note = Un tablero conocido no marca récord.
sliding-under-par =
    { $moves ->
        [one] { $moves } movimiento bajo par: ¡has mejorado los { $par } del programa!
       *[other] { $moves } movimientos bajo par: ¡has mejorado los { $par } del programa!
    }
sliding-over-par =
    { $moves ->
        [0] ¡Justo en el par!
        [one] { $moves } movimiento sobre par.
       *[other] { $moves } movimientos sobre par.
    }
sliding-par-optimal = El par es { $par } (óptimo).
sliding-par-best-known = El par es { $par } (el mejor conocido).
sliding-time-up = ¡Se acabó el tiempo!
sliding-time-up-note = Tenías { $inPlace } de { $tiles } fichas en su sitio.
sliding-in-place = En su sitio
sliding-gave-up = ¿Otra vez?
sliding-gave-up-note = Una partida abandonada no marca récord.
sliding-play-again = Jugar de nuevo
sliding-try-again = Repetir este tablero

## Review

sliding-review = Repaso
sliding-review-close = Cerrar el repaso
sliding-review-tracks = Qué reproducir
sliding-review-played = Tu partida
sliding-review-rest = Desde aquí
sliding-review-too-large = Este tablero es demasiado grande para medir la distancia a la meta.
sliding-review-best = La mejor
sliding-review-move = Mov.
sliding-review-to-go = Faltan
sliding-review-position = Movimiento { $move } de { $moves }, faltan { $toGo }
sliding-review-play = Reproducir
sliding-review-back = Paso atrás
sliding-review-forward = Paso adelante
sliding-review-optimal =
    { $moves ->
        [one] { $moves } movimiento, lo óptimo: no hay solución más corta.
       *[other] { $moves } movimientos, lo óptimo: no hay solución más corta.
    }
sliding-review-best-known =
    { $moves ->
        [one] { $moves } movimiento, la mejor solución conocida.
       *[other] { $moves } movimientos, la mejor solución conocida.
    }
sliding-review-measuring = Midiendo la distancia a la meta…
sliding-review-never-rose = Distancia a la meta. Ningún movimiento te alejó.
sliding-review-rose =
    { $moves ->
        [one] Distancia a la meta. Aumentó en { $moves } movimiento.
       *[other] Distancia a la meta. Aumentó en { $moves } movimientos.
    }
sliding-review-rose-about =
    { $moves ->
        [one] Distancia a la meta. Aumentó en { $moves } movimiento, más o menos.
       *[other] Distancia a la meta. Aumentó en { $moves } movimientos, más o menos.
    }

## Records and history

sliding-records-and-history = Récords e historial
sliding-records = Récords
sliding-own-records =
    { $mode ->
        [timeAttack] Contrarreloj tiene sus propios récords.
       *[random] Los tableros totalmente al azar tienen sus propios récords.
    }
sliding-best-moves = Menos movs.
sliding-best-time = Mejor tiempo
sliding-new-record = Nuevo
sliding-history = Historial
sliding-history-empty = Aquí aparecerán tus últimas 10 victorias.
sliding-date = Fecha
sliding-hints = Pistas
sliding-averages =
    { $mode ->
        [timeAttack] Media de tus últimos cinco tiempos en Contrarreloj, sin el mejor ni el peor
       *[classic] Media de tus últimos cinco tiempos, sin el mejor ni el peor
    }
sliding-clear = Borrar
sliding-clear-records = Borrar récords
sliding-clear-records-question = ¿Borrar los récords?
sliding-clear-records-warning = Se borrarán tus récords de movimientos y de tiempo en todos los tamaños y modos.
sliding-clear-history = Borrar historial
sliding-clear-history-question = ¿Borrar el historial?
sliding-clear-history-warning = Se borrarán tus últimas partidas, todas tus resoluciones y tus medias. Los récords se conservan.

## More sizes

sliding-more-sizes = Más tamaños
sliding-width = Ancho
sliding-height = Alto
sliding-shape-note = { $tiles } fichas, mezcladas del todo, con sus propios récords.
sliding-shape-no-par = { $tiles } fichas, mezcladas del todo. Un tablero tan grande no tiene par ni repaso.
sliding-use-shape = Usar { $width }×{ $height }

## The coach

sliding-coach = Entrenador
sliding-coach-tip = Aprende el método en este tablero
sliding-coach-question = ¿Aprender con el entrenador?
sliding-coach-warning = El entrenador te enseña cómo lo resuelve una persona, desde donde estás. Una partida con entrenador no marca récord.
sliding-coach-start = Enséñame
sliding-coach-stop = Detener al entrenador
sliding-coached = Con ayuda
sliding-coached-why = Una partida con entrenador no marca récord
sliding-coached-note = Una partida con entrenador no marca récord.
sliding-show-move = Ver jugada
sliding-show-lesson = Ver un ejemplo
sliding-aim-place = Lleva la ficha { $tile } a su sitio: fila { $row }, columna { $column }.
sliding-aim-park = Deja la ficha { $tile } en la fila { $row }, columna { $column }, donde va la { $partner }.
sliding-aim-bring =
    { $line ->
        [column] No muevas la { $partner } y lleva la ficha { $tile } justo a su derecha.
       *[row] No muevas la { $partner } y lleva la ficha { $tile } justo debajo.
    }
sliding-aim-turn-in =
    { $line ->
        [column] Mete las dos: la { $tile } baja y la { $partner } la sigue.
       *[row] Mete las dos: la { $tile } va a la izquierda y la { $partner } la sigue.
    }
sliding-aim-finish =
    { $line ->
        [column] La ficha { $tile } sigue a la { $partner }, y la columna queda lista.
       *[row] La ficha { $tile } sigue a la { $partner }, y la fila queda lista.
    }
sliding-aim-free = La ficha { $tile } está atascada. Suelta la { $partner } y lleva la { $tile } a la fila { $row }, columna { $column }.
sliding-aim-park-again = Vuelve a dejar la ficha { $tile } en la fila { $row }, columna { $column }, con la { $partner } lejos.
sliding-aim-rotate =
    { $turn ->
        [clockwise] Gira las tres últimas fichas en sentido horario hasta colocarlas.
       *[anticlockwise] Gira las tres últimas fichas en sentido antihorario hasta colocarlas.
    }
sliding-gap-place =
    { $direction ->
        [up] encima de la { $tile }
        [down] debajo de la { $tile }
        [left] a la izquierda de la { $tile }
       *[right] a la derecha de la { $tile }
    }
sliding-tip-gap = Pon el hueco { sliding-gap-place }, rodeándola.
sliding-tip-gap-sparing = Pon el hueco { sliding-gap-place }, sin mover la { $tile } ni la { $partner }.
sliding-tip-slide = Ahora desliza la { $tile } { sliding-direction }.
sliding-tip-rotate = Mantén el hueco en su cuadrado.
sliding-tip-move = Siguiente: desliza la { $tile } { sliding-direction }.
sliding-lesson =
    { $lesson ->
       *[place] Colocar una ficha
        [rowEnd] El final de una fila
        [stuck] Atascada en la esquina
        [lastRows] Las dos últimas filas
        [square] El cuadrado final
    }
sliding-lesson-text =
    { $lesson ->
       *[place] Completa una fila cada vez, desde arriba a la izquierda. Una ficha solo entra en el hueco, así que lleva el hueco delante de ella, deslízala y repite. No toques las fichas terminadas.
        [rowEnd] Las dos últimas fichas de una fila entran juntas. Deja la primera en la esquina, pon la última debajo y mete las dos.
        [stuck] Si la segunda ficha queda encerrada junto a la primera, no hay salida. Aléjala dos pasos, vuelve a dejar la primera en la esquina y sigue como antes.
        [lastRows] Las dos últimas filas se hacen por columnas, desde la izquierda. Deja arriba la ficha de abajo, pon la de arriba a su derecha y mete las dos.
        [square] Las tres últimas fichas siempre están en el orden correcto. Solo hay que girarlas en su cuadrado.
    }
sliding-lesson-end = Listo.
sliding-lesson-done = Entendido

## Speed-solving and all solves

sliding-speed-prompt = Pulsa Espacio
sliding-session =
    { $count ->
        [0] { $level }: aún sin resoluciones
        [one] { $level }: { $count } resolución
       *[other] { $level }: { $count } resoluciones
    }
sliding-session-name = Sesión
sliding-session-times = Tiempos de la sesión
sliding-new-session = Nueva sesión
sliding-solves = Ver todas
sliding-solves-level = Tamaño y modo
sliding-solves-empty = Aquí aparecerán tus resoluciones en este tamaño.
sliding-solves-count = Resueltas
sliding-solves-more = Ver las anteriores
sliding-solve = N.º
sliding-solve-review = Repasar la resolución { $number }
sliding-solve-delete = Eliminar la resolución { $number }
sliding-solve-delete-question = ¿Eliminar la resolución { $number }?
sliding-solve-delete-warning = Esta resolución ({ $time }) saldrá de tus medias y se llevará los récords que tenga.
sliding-delete = Eliminar
sliding-unfinished = DNF
sliding-mean = Media
sliding-pace = Movs./s
sliding-current = Actual
sliding-best = Mejor
sliding-average-of =
    { $of ->
        [1] Individual
       *[other] Media de { $of }
    }
sliding-average-of-five = Media de 5
sliding-averages-rule = Las medias excluyen el 5 % mejor y el 5 % peor. Una resolución abandonada (DNF) es la peor.
sliding-progress = Cada tiempo, y la media de { $of }.
sliding-your-pace = { $pace } movs./s
sliding-your-best = Récord: { $time }
sliding-your-average = Media de 5: { $time }

## Copying and pasting

sliding-notation = Copiar y pegar
sliding-copy-board = Copiar el tablero
sliding-copy-moves = Copiar los movimientos
sliding-board-hidden = Oculto mientras el reloj está parado.
sliding-paste-prompt = Pega un tablero para jugarlo o una solución para verla
sliding-paste-about = Las filas se separan con / y 0 es el hueco. Un movimiento indica hacia dónde va la ficha: U (arriba), D (abajo), L (izquierda) o R (derecha), como en R2ULD. Un tablero pegado no marca récord.
sliding-paste-open = Abrir
board-empty = Pega primero un tablero, como 8 2 0/4 6 1/3 7 5.
board-word = «{ $word }» no es el número de una ficha.
board-count =
    { $count ->
        [one] Un solo número no forma un tablero.
       *[other] { $count } números no forman un tablero cuadrado. Separa las filas con /.
    }
board-row = Todas las filas deben medir lo mismo que la primera, que tiene { $width }. La fila { $row } tiene { $length }.
board-shape = Un tablero va de 2×3 a 10×10, y este es de { $width }×{ $height }.
board-tile = No existe la ficha { $number }: las de este tablero llegan hasta { $last }, con 0 para el hueco.
board-repeats = El { $number } aparece más de una vez.
board-unsolvable = Este tablero no tiene solución: habría que intercambiar dos fichas.
board-in-order = Este tablero ya está en orden.
board-too-long = Es demasiado largo para ser un tablero o una solución.
moves-character = «{ $character }» no es un movimiento. Los movimientos son U, D, L y R.
moves-impossible = El movimiento { $number } no es posible: no hay ficha que deslizar en esa dirección.
moves-need-board = Estos movimientos no resuelven ningún tablero de este tamaño. Pega su tablero delante.

## How to play

sliding-help-aim = Pulsa <strong>Mezclar</strong> y desliza las fichas hasta ordenarlas, con el hueco abajo a la derecha. Un clic o una tecla salta la mezcla, y el reloj arranca con tu primer movimiento.
sliding-help-moving = Haz clic en una ficha junto al hueco, desliza el dedo, o usa las flechas o <kbd>WASD</kbd>.
sliding-help-method = Resuelve primero la fila de arriba y luego la siguiente. Haz las dos últimas por columnas, desde la izquierda.
sliding-help-coach = El <strong>Entrenador</strong> te enseña ese método, paso a paso, en tu propio tablero.
sliding-help-speed = <strong>Más tamaños</strong> llega hasta 10×10. Con el <strong>Modo veloz</strong>, en Opciones, las fichas siguen al puntero y <kbd>Espacio</kbd> mezcla.
sliding-help-hints = <strong>Pista</strong> (<kbd>H</kbd>) señala una ficha que mover. Tienes tres por partida.
sliding-help-undo = Deshacer (<kbd>Ctrl Z</kbd>) y rehacer (<kbd>Ctrl Y</kbd>) cuentan como un movimiento. <kbd>P</kbd> pausa.
sliding-help-par = El <strong>par</strong> es la solución más corta conocida. Tras la partida, el <strong>Repaso</strong> la muestra, y también dónde perdiste movimientos.
sliding-help-time-attack = <strong>Contrarreloj</strong> te da una mezcla más fácil y 60 segundos, o 90 en Difícil.
