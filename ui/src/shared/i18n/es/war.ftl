## On the home screen

war-title = Guerra
war-tagline = Gana la carta más alta. Si hay empate, hay guerra.
war-daily = Una partida rápida de Casino
war-label =
    { $mode ->
       *[classic] Clásica
        [speed] Rápida
        [casino] Casino
        [tactics] Táctica
        [two] Dos jugadores
    } · ronda { $round } · { $player }–{ $computer }
war-score =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }, { $winner ->
        [player] victoria por { $player }–{ $computer }
        [computer] derrota por { $player }–{ $computer }
       *[nobody] empate { $player }–{ $computer }
    }

## The title screen

war-logo = GUERRA
war-motto = Gana la más alta · El empate es guerra
war-continue = Continuar
war-last-game = Última partida: { $outcome }
war-new = Nueva partida
war-daily-deal = Reto diario

## Options. The luck in Lucky and Unlucky is the computer's.

war-mode = Modo
war-mode-classic = Guerra clásica
war-mode-speed = Guerra rápida
war-mode-casino = Casino
war-mode-tactics = Táctica
war-mode-detail =
    { $mode ->
       *[classic] Tú sacas cada carta.
        [speed] Se juega sola una ronda cada 1,5 segundos.
        [casino] Apuesta puntos extra en cada ronda.
        [tactics] Ten tres cartas en la mano y elige.
    }
war-difficulty = Dificultad
war-fair = Justa
war-lucky = Con suerte
war-unlucky = Sin suerte
war-fair-note = igualada
war-lucky-note = más difícil
war-unlucky-note = para niños
war-bias =
    { $difficulty ->
       *[fair] Puro azar.
        [lucky] Máquina con suerte: gana el 60 % de las guerras.
        [unlucky] Máquina sin suerte: ganas el 70 % de las guerras.
    }
war-easy = Fácil
war-medium = Media
war-hard = Difícil
war-level-detail =
    { $level ->
       *[easy] La máquina juega casi cualquier carta.
        [medium] La máquina gana gastando lo mínimo.
        [hard] La máquina cuenta cartas, pero nunca ve las tuyas.
    }
war-length = Rondas
war-length-full = Sin límite
war-length-quick = 100
war-length-short = 20
war-first-lead =
    { $side ->
       *[player] 26 bazas. Sales tú.
        [computer] 26 bazas. Sale la máquina.
    }
war-options = Opciones
war-cards = Cartas
war-deck-letters = Letras
war-deck-figures = Figuras
war-deck-large-print = Letra grande
war-timer = Temporizador
war-timer-detail = 3 segundos para sacar. No funciona en Guerra rápida ni Táctica, con ¿Quién gana? ni con dos jugadores.

## Two players. $near and $far are their names.

war-two-players = Dos jugadores
war-two-players-detail = Guerra clásica, en este mismo dispositivo.
war-flat = Sobre la mesa
war-flat-detail = Los jugadores se sientan frente a frente, y los textos del lado opuesto miran a su jugador.
war-names = Nombres
# The colours of their sides of the table.
war-unnamed =
    { $side ->
       *[player] Oro
        [computer] Azul
    }
war-name-of =
    { $side ->
       *[player] Nombre del jugador de este lado
        [computer] Nombre del jugador de enfrente
    }
war-head-start = Ventaja
war-head-start-choice =
    { $headStart ->
        [none] Sin ventaja
       *[other] { $name } empieza con { $most } cartas contra { $fewer }
    }
war-games-won = Partidas ganadas: { $near } { $nearScore }, { $far } { $farScore }
war-pair = { $near } y { $far }
war-pair-score = { $nearScore }–{ $farScore }
war-tally-two = { $near }: { $nearScore } | { $far }: { $farScore } | Guerras: { $wars }
war-dealt-two = Nueva partida. { $near } tiene { $nearScore } cartas y { $far } tiene { $farScore }.
war-pile-of = Montón de { $name }
war-press = Pulsa tu montón
war-ready = ¡Ya!
war-round-won-by = ¡Gana { $name }!
war-round-spoken-two = { war-story }. Cartas: { $near } { $nearScore }, { $far } { $farScore }.

## Who wins?

war-who-wins = ¿Quién gana?
war-who-wins-detail = Para los más pequeños: pulsa la carta más alta y pon cada carta de una guerra. No en Guerra rápida ni Táctica.
war-who-wins-spoken = ¿Quién gana: { $left } o { $right }?
war-answer = Es más alta: { $card }
war-same = Son iguales: ¡guerra!
war-try-again = ¡Mira bien y prueba otra vez!
war-try-again-spoken = Esa no. De menor a mayor, las cartas van del 2 al 10, jota, reina, rey y as.
war-ladder = Las cartas, de menor a mayor
war-ladder-hint = Gana el escalón más alto. El mismo escalón es guerra.
war-lay = Poner carta
war-tap-to-lay = Toca para poner una carta

## Tactics

war-tactics-rules =
    { war-mode-tactics } · { $level ->
       *[easy] { war-easy }
        [medium] { war-medium }
        [hard] { war-hard }
    }
war-tactics-aim = Llévate más cartas.
war-trick-of = Baza { $round } de { $limit }
war-log-trick = Baza { $round }: { war-story }
war-hand = Tu mano
war-hand-spoken = { $key }: { $card }.
war-no-card = Sin carta
war-cards-won = Lleva { $figure }
war-stock =
    { $cards ->
        [one] { $cards } carta por robar
       *[other] { $cards } cartas por robar
    }
war-they-lead = La máquina sale con { $card }.
war-your-turn =
    { $turn ->
       *[lead] Sales tú: elige una carta.
        [reply] Respondes tú: elige una carta.
    }
war-lesson =
    { $lesson ->
       *[lead] Sales tú: pulsa cualquier carta. La máquina la ve y responde, y la más alta se lleva las dos.
        [beat] Puedes superar esa carta. Gana con la más baja que sirva, y saldrás tú.
        [discard] Ninguna de las tuyas la supera, así que entrega la más baja. Una carta igual provoca una guerra.
        [pot] Un empate es guerra: esas cartas quedan en el bote, y quien gane esta baza se las lleva todas.
        [counting] «Por salir» muestra las cartas que no has visto. Una carta sin ninguna por encima no puede perder.
        [lastCards] No queda nada por robar, así que las cartas por salir son la mano de la máquina.
    }
war-still-out = Por salir
war-rank-out = { war-rank-sign }: { $cards } por salir

## Cards. A rank runs from 2 to 14.

war-rank-sign =
    { $rank ->
        [11] J
        [12] Q
        [13] K
        [14] A
       *[other] { $rank }
    }
war-card =
    { $rank ->
        [11] jota
        [12] reina
        [13] rey
        [14] as
       *[other] { $rank }
    } de { $suit ->
        [clubs] tréboles
        [diamonds] diamantes
        [hearts] corazones
       *[spades] picas
    }

## The table

war-rules =
    { $mode ->
       *[classic] { war-mode-classic }
        [speed] { war-mode-speed }
        [casino] { war-mode-casino }
        [daily] { war-daily-deal }
    } · { $difficulty ->
       *[fair] { war-fair }
        [lucky] { war-lucky }
        [unlucky] { war-unlucky }
    }
war-time-to-beat = Mejor tiempo: { $time }
war-round = Ronda { $round } de ?
war-round-of = Ronda { $round } de { $limit }
war-tally = Ganadas: { $wins } | Perdidas: { $losses } | Guerras: { $wars }
war-computer = Máquina
war-you = Tú
# $figure is the number, set large.
war-pile =
    { $cards ->
        [one] { $figure } carta
       *[other] { $figure } cartas
    }
war-fast-off = Velocidad normal
war-zone = Zona de batalla
war-felt-print = Gana la más alta
war-skip = Saltar el reparto
war-draw = Sacar carta
war-tap = Toca para sacar una carta
war-pause = Pausa
war-resume = Reanudar
war-paused = En pausa
war-resumed = Reanudada
war-fast = Avance rápido 3×

## A round

war-dealt = Nueva partida. Cada lado tiene { $cards } cartas.
war-round-won = ¡Ganas!
war-round-lost = ¡Pierdes!
war-cry =
    { $depth ->
        [1] ¡GUERRA!
        [2] ¡¡GUERRA DOBLE!!
        [3] ¡¡¡GUERRA TRIPLE!!!
       *[other] ¡¡¡GUERRA ×{ $depth }!!!
    }
war-stakes = ¡{ $cards } cartas en juego!
war-tiebreak = Desempate
war-level = Empate: ¡una ronda decide!
war-level-spoken = Los montones están igualados. Una ronda de desempate decide la partida.
war-short = ¡{ war-shortage }!
war-shortage =
    { $side ->
        [player] Te quedaste { war-cards-left }
        [computer] La máquina se quedó { war-cards-left }
        [named] { $name } se quedó { war-cards-left }
       *[both] Ambos lados se quedaron { war-cards-left }
    }
war-cards-left =
    { $cards ->
        [0] sin cartas
        [one] con solo { $cards } carta
       *[other] con solo { $cards } cartas
    }

## The log. $yours and $theirs are cards, drawn or named.

war-log = Registro de rondas
war-log-title = Últimas rondas
war-log-empty = Aún no ha salido ninguna carta.
war-log-line = Ronda { $round }: { war-story }
war-log-war = en una guerra
war-story =
    { $story ->
       *[won] Tu { $yours } gana a su { $theirs }
        [lost] Su { $theirs } gana a tu { $yours }
        [tied] Tu { $yours } empata con su { $theirs }
        [two-won] Gana { $near }: { $yours } contra { $theirs }
        [two-lost] Gana { $far }: { $theirs } contra { $yours }
        [two-short-won] A { $far } le faltaron cartas en una guerra
        [two-short-lost] A { $near } le faltaron cartas en una guerra
        [short-won] Le faltaron cartas en una guerra
        [short-lost] Te faltaron cartas en una guerra
        [both-short] A ambos les faltaron cartas en una guerra
    }
war-round-spoken =
    { $cards ->
        [one] { war-story }. Tienes { $cards } carta.
       *[other] { war-story }. Tienes { $cards } cartas.
    }
war-standing-spoken = Cartas: { $near } { $nearScore }, { $far } { $farScore }.
war-round-spoken-bank = { war-round-spoken } Saldo: { $bank }.

## Bets

war-bets = Tu apuesta
war-bank = Saldo
war-bet-on = Apostar a
war-on-win = A ganar
war-on-loss = A perder
war-bet-points = Puntos que apostar
war-no-bet = Nada
war-broke = Sin puntos: sigue jugando por las cartas.
war-payout = Apuesta { $change }
war-bet-spoken =
    { $points ->
        [0] Sin apuesta.
       *[other]
            { $on ->
               *[win] Apuesta de { $points } a ganar.
                [loss] Apuesta de { $points } a perder.
            }
    }
war-late-bet =
    { $points ->
        [0] Esta ronda no tiene apuesta.
       *[other]
            { $on ->
               *[win] La apuesta de esta ronda sigue siendo { $points } a ganar.
                [loss] La apuesta de esta ronda sigue siendo { $points } a perder.
            }
    } El cambio vale para la siguiente.

## The end of a game

war-outcome =
    { $winner ->
        [player] ¡Victoria!
        [computer] Derrota
       *[none] Empate
    }
war-holds-all =
    { $who ->
       *[player] Tienes las 52 cartas.
        [computer] La máquina tiene las 52 cartas.
        [named] { $name } tiene las 52 cartas.
    }
war-holds-most =
    { $who ->
       *[player] Tienes más cartas: { $most } contra { $fewer }.
        [computer] La máquina tiene más cartas: { $most } contra { $fewer }.
        [named] { $name } tiene más cartas: { $most } contra { $fewer }.
        [none] Cada lado tiene { $most } cartas.
    }
war-holds-most-but-pot = { war-holds-most } Las { $pot } que quedan en el bote no son de nadie.
war-ran-short = { war-shortage }, y una guerra requiere cuatro: tres boca abajo y una boca arriba.
war-both-ran-short = { war-ran-short } A ambos les faltaban, así que pierde quien tenía menos.
war-your-cards = Tus cartas
war-their-cards = Cartas de la máquina
war-rounds = Rondas
war-cards-of = Cartas de { $name }
war-tricks = Bazas
war-wars = Guerras
war-time = Tiempo
war-last-bet-won =
    { $points ->
        [one] Tu última apuesta ganó { $points } punto.
       *[other] Tu última apuesta ganó { $points } puntos.
    }
war-last-bet-lost =
    { $points ->
        [one] Tu última apuesta perdió { $points } punto.
       *[other] Tu última apuesta perdió { $points } puntos.
    }
war-daily-score =
    { $points ->
        [one] Puntuación del día: { $points } punto
       *[other] Puntuación del día: { $points } puntos
    }
war-replay-score =
    { $points ->
        [one] Repetición: { $points } punto, que no cuenta
       *[other] Repetición: { $points } puntos, que no cuentan
    }
war-replay = Repetir este reparto
war-new-record = Nuevo récord
war-no-records = Un reparto que quizá ya se haya visto no marca récords.
war-play-again = Jugar de nuevo
war-menu = Menú
war-done = Listo

## Statistics

war-statistics = Estadísticas
war-all = Todo
war-filter-classic = Clásica
war-filter-speed = Rápida
war-filter-casino = Casino
war-played = Jugadas
war-won = Ganadas
war-lost = Perdidas
war-win-rate = Éxito
war-total-wars = Guerras en total
war-record =
    { $record ->
       *[longestStreak] Mejor racha de victorias
        [biggestWar] Mayor guerra ganada
        [fewestRounds] Partida más corta
        [bestTime] Mejor tiempo
        [bestBank] Mejor saldo final
    }
war-round-count =
    { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
war-clear-statistics = Borrar estadísticas
war-clear-question = ¿Borrar las estadísticas?
war-clear-warning = Se borrarán los totales y récords de Guerra en todos los modos, y las victorias a dos jugadores. Las partidas en curso y los resultados diarios se conservan.
war-clear = Borrar

## How to play

war-help-round = Cada lado voltea su primera carta. La más alta se lleva las dos. El 2 es la más baja y el as, la más alta.
war-help-war = Un empate es una <strong>guerra</strong>: tres cartas boca abajo y una cuarta boca arriba, y la cuarta más alta se lleva las diez. Quien no tenga esas cuatro cartas pierde la partida.
war-help-winning = Para ganar, llévate todas las cartas. En una partida corta, ten más tras 100 rondas, o 20.
war-help-casino = En <strong>Casino</strong>, apuesta hasta 5 puntos a ganar o perder cada ronda. Las apuestas pagan uno a uno y nunca cambian las cartas.
war-help-luck = <strong>Con suerte</strong> y <strong>Sin suerte</strong> se refieren a la máquina. A veces reordenan el montón de cada lado antes de una guerra. La carta más alta a la vista siempre gana.
war-help-tactics = En <strong>Táctica</strong> tienes tres cartas. Un lado sale, el otro responde, y la más alta se lleva el bote y sale después. Un empate deja el bote para la baza siguiente. Gana quien tenga más cartas tras 26 bazas.
war-help-two = Con <strong>Dos jugadores</strong>, cada uno pulsa su montón, y la ronda se juega cuando lo han hecho ambos.
war-help-who-wins = Con <strong>¿Quién gana?</strong>, en Opciones, pulsa la carta más alta, o las espadas si empatan. Fallar no cuesta nada.
war-help-hand = <kbd>1</kbd>, <kbd>2</kbd> o <kbd>3</kbd> juega una carta en Táctica.
war-help-piles = <kbd>A</kbd> y <kbd>L</kbd> pulsan los montones de dos jugadores.
war-help-answer = <kbd>←</kbd> o <kbd>→</kbd> elige la carta más alta, y <kbd>↑</kbd> las espadas.
war-help-keys = Teclas
war-help-draw = <kbd>Espacio</kbd> o <kbd>Intro</kbd> saca una carta o salta el reparto.
war-help-pause = <kbd>P</kbd> pausa la Guerra rápida o el temporizador, y <kbd>F</kbd> acelera.
war-help-bet = De <kbd>0</kbd> a <kbd>5</kbd> fija la apuesta, a ganar (<kbd>W</kbd>) o a perder (<kbd>L</kbd>).
