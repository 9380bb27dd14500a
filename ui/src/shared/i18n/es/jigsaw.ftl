## On the home screen

jigsaw-title = Rompecabezas
jigsaw-tagline = De 6 a 10 000 piezas, con nuestras imágenes o las tuyas.
jigsaw-daily = Una imagen de la galería
jigsaw-label = { $placed } de { $pieces } piezas
jigsaw-score =
    { $hints ->
        [0] { $pieces } piezas en { $time }
        [one] { $pieces } piezas en { $time } ({ $hints } pista)
       *[other] { $pieces } piezas en { $time } ({ $hints } pistas)
    }

## The gallery

jigsaw-under-way = En curso
jigsaw-finished = Terminados
jigsaw-just-finished = Recién terminado en { $time }
jigsaw-to-wall = Ver todos
jigsaw-new = Nuevo rompecabezas
jigsaw-new-steps = Elige un tamaño y luego una imagen.
jigsaw-upload = Subir tu imagen
jigsaw-size = Tamaño
jigsaw-size-easy = Fácil <small>4×4</small>
jigsaw-size-medium = Media <small>5×5</small>
jigsaw-size-hard = Difícil <small>6×6</small>
jigsaw-size-100 = 100 <small>piezas</small>
jigsaw-size-250 = 250 <small>piezas</small>
jigsaw-size-500 = 500 <small>piezas</small>
jigsaw-size-1000 = 1000 <small>piezas</small>
jigsaw-best =
    { $aids ->
       *[unaided] Récord: { $time }
        [aided] Récord: { $time } con ayudas
        [unknown] Récord anterior: { $time }
    }
# Follows the best unaided time, and is quicker.
jigsaw-best-other =
    { $aids ->
       *[aided] { $time } con ayudas
        [unknown] antes { $time }
    }
jigsaw-card-finished =
    { $times ->
        [one] Terminado una vez
       *[other] Terminado { $times } veces
    }
jigsaw-card-soft = Piezas de menos de 48 px
jigsaw-soft = Estas piezas miden menos de 48 px y se verán borrosas. Esta foto es nítida hasta { $most }.
jigsaw-too-large = Demasiado grande para un teléfono
jigsaw-too-large-detail = Este rompecabezas tiene unas { $pieces } piezas, y un teléfono tiene memoria para { $most }. Juégalo en una tableta o un ordenador. No se pierde nada.
jigsaw-progress = { $placed } de { $pieces }
jigsaw-card-progress = { $placed } de { $pieces } · { $time }
jigsaw-delete = Eliminar
jigsaw-delete-named = Eliminar { $title }
jigsaw-delete-question = ¿Eliminar este rompecabezas?
jigsaw-delete-warning = «{ $title }» tiene colocadas { $placed } de sus { $pieces } piezas. Esto no se puede deshacer.
jigsaw-deleted = Rompecabezas eliminado.

## More sizes and cuts

jigsaw-more = Más tamaños y cortes
jigsaw-more-sizes = Más tamaños
# Follows the field that takes their number.
jigsaw-count = piezas
jigsaw-count-range = Escribe un número entero de { $fewest } a { $most }.
jigsaw-count-real = «{ $title }» da { $pieces } piezas. Cada imagen muestra su propia cantidad.
jigsaw-count-real-soft = «{ $title }» da { $pieces } piezas, de menos de 48 px, que se verán borrosas. Es nítida hasta { $most }.
jigsaw-count-phone-limit = Un teléfono tiene memoria para { $most } piezas. Una tableta o un ordenador admiten más.
jigsaw-count-cut-limit = Este corte llega hasta { $most } piezas.
jigsaw-cut = Corte
jigsaw-cut-name =
    { $style ->
       *[classic] Clásico
        [hexagon] Hexagonal
        [wooden] De madera
    }
jigsaw-cut-detail =
    { $style ->
       *[classic] Filas de salientes y huecos
        [hexagon] Seis lados en cada pieza
        [wooden] Ondulado, con figuras ocultas
    }
jigsaw-done = Listo

## The wall of finished puzzles

jigsaw-wall-count = { $puzzles } rompecabezas
jigsaw-wall-time = { $time } en total
jigsaw-wall-empty = Aquí colgará cada rompecabezas que termines.
jigsaw-take-down = Descolgar
jigsaw-take-down-question = ¿Descolgar este rompecabezas?
jigsaw-take-down-warning = «{ $title }» saldrá de la pared, y su tiempo de { $time } dejará de contar. Esto no se puede deshacer.
jigsaw-taken-down = Rompecabezas descolgado.

## Options

jigsaw-rotation = Giro
jigsaw-rotation-detail = Las piezas empiezan giradas
jigsaw-ghost = Imagen guía
jigsaw-ghost-detail = Una guía tenue en el tablero
jigsaw-outlines = Contornos de las piezas
jigsaw-outlines-detail = Dibujados en el tablero, hasta 36 piezas
jigsaw-clock = Reloj
jigsaw-clock-detail = Muestra tu tiempo mientras juegas
jigsaw-felt = Color de la mesa
jigsaw-felt-plain = Neutro
jigsaw-felt-green = Verde
jigsaw-felt-blue = Azul
jigsaw-felt-wine = Vino
jigsaw-felt-slate = Pizarra
jigsaw-tidy-pieces = Ordenar las piezas
jigsaw-tidy-all = Ordenar todo
jigsaw-sort = Ordenar por color
jigsaw-sort-short = Por color
jigsaw-frame-again = Encuadrar y empezar de nuevo
jigsaw-start-again = Empezar de nuevo

## Around the table

jigsaw-no-code = Un rompecabezas de una foto tuya no tiene código, porque la foto se queda en este dispositivo.
jigsaw-pause = Pausa
jigsaw-resume = Reanudar
jigsaw-paused = En pausa
jigsaw-preview = Mantén para ver
jigsaw-undo = Deshacer
jigsaw-hint = Pista
jigsaw-edges = Bordes
jigsaw-edges-detail = Solo piezas del borde
jigsaw-tidy = Ordenar
jigsaw-tidy-detail = Ordenar las piezas sueltas
jigsaw-select = Elegir
jigsaw-select-detail = Elegir varias
jigsaw-in = Acercar
jigsaw-out = Alejar
jigsaw-gather = Reunir
jigsaw-find = Buscar su pieza
jigsaw-zoom-in = Acercar
jigsaw-zoom-out = Alejar
jigsaw-fit = Ajustar
jigsaw-fit-detail = Ver toda la mesa
jigsaw-options = Opciones
jigsaw-options-detail = Opciones de la mesa
jigsaw-surface = Mesa del rompecabezas. Las flechas recorren las piezas, e Intro toma una y la suelta. H da una pista.
jigsaw-cutting = Cortando las piezas…
jigsaw-missing = Falta la imagen de este rompecabezas
jigsaw-missing-detail = No se pudo leer su archivo. Tu progreso se conserva por si el archivo reaparece.
jigsaw-retry = Reintentar
jigsaw-to-gallery = Volver a la galería

## Trays. $tray is a tray's name.

jigsaw-trays = Bandejas
jigsaw-trays-close = Cerrar las bandejas
jigsaw-trays-closed = Las bandejas están cerradas.
jigsaw-no-trays = Arrastra piezas aquí para crear una bandeja, o pulsa Clasificar.
jigsaw-no-trays-spoken = Aún no hay bandejas. Elige una pieza y pulsa 1 para crear una.
jigsaw-tray-empty = Arrastra aquí una pieza para apartarla.
jigsaw-tray-new = Nueva bandeja
jigsaw-tray-waiting = Sueltas
jigsaw-tray-numbered = Bandeja { $number }
jigsaw-tray-sort =
    { $sort ->
        [edges] Bordes
        [red] Rojo
        [orange] Naranja
        [brown] Marrón
        [yellow] Amarillo
        [green] Verde
        [turquoise] Turquesa
        [blue] Azul
        [purple] Morado
        [pink] Rosa
        [grey] Gris
        [pale] Claro
       *[others] Otras
    }
jigsaw-tray-holding = { $tray }, { jigsaw-fact-pieces }
jigsaw-tray-grid = { $tray }. Las flechas recorren sus piezas, y una cifra pone la pieza en esa bandeja.
jigsaw-sort-trays = Clasificar
jigsaw-sort-trays-detail = Clasificar las piezas sueltas en bandejas: bordes y luego colores
jigsaw-by-shape = Por forma
jigsaw-by-shape-detail = Ordenar las piezas por sus salientes y huecos
jigsaw-tip = Volcar
jigsaw-tip-detail = Extender estas piezas en la mesa
jigsaw-tray-rename = Renombrar
jigsaw-tray-rename-title = Renombrar la bandeja
jigsaw-tray-remove = Quitar
jigsaw-tray-remove-detail = Quitar la bandeja y devolver sus piezas
jigsaw-tray-removed = Se ha quitado la bandeja «{ $tray }». Deshacer la recupera.
jigsaw-stowed =
    { $pieces ->
        [one] { $pieces } pieza está ahora en «{ $tray }».
       *[other] { $pieces } piezas están ahora en «{ $tray }».
    }
jigsaw-sorted-into-trays = Las piezas sueltas están clasificadas en bandejas.
jigsaw-nothing-to-sort = No hay piezas sueltas que clasificar.
jigsaw-tipped-out = Las piezas están extendidas en la mesa.
jigsaw-all-in-trays = Las piezas sueltas están en otras bandejas. Pulsa la cifra de una para abrirla.
jigsaw-shortlist = Una de estas
jigsaw-shortlisted = Una de las piezas de la bandeja encaja ahí.
jigsaw-finding = Las flechas eligen un lugar vacío, e Intro muestra piezas para él.

## The box lid

jigsaw-lid = Tapa de la caja
jigsaw-lid-detail = Mantiene la imagen a la vista
jigsaw-lid-close = Cerrar la tapa
jigsaw-lid-move = Arrastra o usa las flechas para mover la tapa
jigsaw-lid-resize = Cambiar el tamaño de la tapa
jigsaw-lid-picture = La imagen completa. Más y menos cambian el zoom, y las flechas la mueven.

## Messages in play

jigsaw-edges-shown = Solo se muestran las piezas del borde.
jigsaw-all-shown = Se muestran todas las piezas.
jigsaw-edges-placed = Todas las piezas del borde ya están colocadas.
jigsaw-edges-done = El borde está completo. Aquí están las demás piezas.
jigsaw-hidden-by-edges =
    { $pieces ->
        [one] Esa pieza interior está oculta mientras Bordes esté activado.
       *[other] { $pieces } piezas interiores están ocultas mientras Bordes esté activado.
    }
jigsaw-tidy-spared = Las piezas que moviste tú siguen donde estaban.
jigsaw-show-all = Mostrar todas
jigsaw-aside-singly = Solo se pueden apartar piezas sueltas.

## The result

jigsaw-finished-in = Terminado en { $time }
jigsaw-new-best = Nuevo récord
jigsaw-fit-picture = Ver toda la imagen
jigsaw-play-again = Jugar de nuevo
jigsaw-another = Otra imagen
# $lifetime is a whole message, such as "Goes in 24 hours".
jigsaw-photo-stay = Tu foto: { $lifetime }
jigsaw-complete = La imagen está completa.
jigsaw-complete-best = La imagen está completa, en tiempo récord.

## The result's facts, which are listed with dots between them

jigsaw-fact-pieces =
    { $pieces ->
        [one] { $pieces } pieza
       *[other] { $pieces } piezas
    }
jigsaw-fact-hints =
    { $hints ->
        [one] { $hints } pista
       *[other] { $hints } pistas
    }
jigsaw-fact-about-pieces = Unas { $pieces } piezas
jigsaw-fact-rotation = con giro
jigsaw-fact-no-rotation = sin giro
jigsaw-fact-aids =
    { $aids ->
       *[aided] con ayudas
        [unknown] ayudas sin registrar
    }
jigsaw-fact-undated = fecha sin registrar
jigsaw-fact-beaten = antes { $time }
jigsaw-fact-best = récord { $time }

## For screen readers. $piece is the whole sentence that jigsaw-piece gives.

jigsaw-piece =
    { $flats ->
        [0] Pieza interior
        [1] Pieza de borde
       *[other] Pieza de esquina
    }, color { $colour }{ $group ->
        [1] {""}
       *[other] , en un grupo de { $group }
    }: { $shape }.
jigsaw-sides = arriba { $top }, derecha { $right }, abajo { $bottom }, izquierda { $left }
jigsaw-knobs =
    { $tabs ->
        [one] { $tabs } saliente
       *[other] { $tabs } salientes
    }, { $blanks ->
        [one] { $blanks } hueco
       *[other] { $blanks } huecos
    }
jigsaw-side =
    { $shape ->
        [flat] recto
        [tab] saliente
       *[socket] hueco
    }
jigsaw-colour =
    { $shade ->
        [dark] { jigsaw-hue } oscuro
        [pale] { jigsaw-hue } claro
       *[plain] { jigsaw-hue }
    }
jigsaw-hue =
    { $hue ->
        [red] rojo
        [orange] naranja
        [brown] marrón
        [yellow] amarillo
        [green] verde
        [turquoise] turquesa
        [blue] azul
        [purple] morado
        [pink] rosa
       *[grey] gris
    }
jigsaw-stepped = { $place } de { $pieces }. { $piece }
jigsaw-tapped = { $piece } Toca un lugar para llevarla allí.
jigsaw-turned = Girada. { $piece }
jigsaw-hinted =
    { $piece } Va en la fila { $row }, columna { $column }{ $turns ->
        [0] .
        [1] , girada una vez.
        [2] , girada dos veces.
       *[other] , girada { $turns } veces.
    }
jigsaw-picked-up = Pieza tomada.
jigsaw-over-empty = Sobre la fila { $row }, columna { $column }, libre.
jigsaw-over-filled = Sobre la fila { $row }, columna { $column }, ocupada.
jigsaw-let-go = Dejada donde estaba.
jigsaw-placed = Encaja. Colocadas: { $placed } de { $pieces }.
jigsaw-joined = Unida. El grupo tiene { $pieces } piezas.
jigsaw-waiting = Está con las piezas en espera.
jigsaw-no-fit = Ahí no encaja.
jigsaw-beside-board = Dejada junto al tablero.
jigsaw-selected = Elegidas: { $pieces }. Arrastra una para moverlas todas.
jigsaw-gathered = Piezas reunidas: { $pieces }.
jigsaw-deselected = No hay nada elegido.
jigsaw-undone = Deshecho.
jigsaw-nothing-to-undo = No hay nada que deshacer.
jigsaw-tidied = Las piezas sueltas están ordenadas.
jigsaw-sorted = Las piezas sueltas están ordenadas por color.

## How to play

jigsaw-help-drag = Arrastra cada pieza a su lugar en el tablero. Encaja sola cuando está cerca.
jigsaw-help-join = Las piezas vecinas se unen en cualquier parte de la mesa, y luego se mueven juntas.
jigsaw-help-tap = También puedes tocar una pieza y luego un lugar.
jigsaw-help-camera = Arrastra la mesa para moverla. Pellizca o usa la rueda para ampliar. Un doble toque alterna entre cerca y lejos.
jigsaw-help-rotation = Con el giro activado, toca una pieza o haz clic derecho para girarla.
jigsaw-help-tools = Las herramientas
jigsaw-help-undo = Deshace un movimiento.
jigsaw-help-hint = Muestra dónde va una pieza. Si antes tocas un lugar vacío, presenta una docena de piezas, y una encaja ahí.
jigsaw-help-edges = Muestra solo las piezas del borde.
jigsaw-help-select = Permite tocar o rodear varias piezas, para reunirlas o moverlas juntas.
jigsaw-help-trays = Los rompecabezas grandes tienen bandejas para clasificar piezas. Arrastra una al nombre de una bandeja, o deja que <strong>Clasificar</strong> las llene.
jigsaw-help-lid = La tapa de la caja mantiene la imagen a la vista. También está en las opciones.
jigsaw-help-fit = Muestra todas las piezas, y luego solo el tablero.
jigsaw-help-options = Ordena, clasifica por color y cambia el aspecto de la mesa.
jigsaw-help-keyboard = Con teclado
jigsaw-help-step = Las flechas recorren las piezas, e <kbd>Intro</kbd> toma una.
jigsaw-help-walk = Luego las flechas la mueven casilla a casilla. <kbd>R</kbd> la gira e <kbd>Intro</kbd> la suelta.
jigsaw-help-cancel = <kbd>Esc</kbd> cancela, <kbd>Retroceso</kbd> aparta la pieza y <kbd>Ctrl Z</kbd> deshace.
jigsaw-help-aids = <kbd>H</kbd> da una pista, <kbd>E</kbd> muestra solo los bordes, <kbd>L</kbd> abre la tapa y mantener <kbd>P</kbd> muestra la imagen.
jigsaw-help-tray-keys = <kbd>T</kbd> abre las bandejas, y de <kbd>1</kbd> a <kbd>9</kbd> pone una pieza en una. <kbd>F</kbd> busca una pieza para un lugar vacío. <kbd>C</kbd> deja una pieza seleccionada y <kbd>G</kbd> las reúne.
jigsaw-help-zoom = <kbd>+</kbd> y <kbd>−</kbd> cambian el zoom, <kbd>0</kbd> muestra toda la mesa, <kbd>Z</kbd> alterna entre cerca y lejos, y <kbd>Mayús</kbd> con una flecha la mueve.

## The figures in a wooden puzzle

jigsaw-figures-found = Figuras encontradas
jigsaw-figure =
    { $figure ->
       *[anchor] ancla
        [apple] manzana
        [balloon] globo
        [bell] campana
        [bird] pájaro
        [butterfly] mariposa
        [cactus] cactus
        [camel] camello
        [car] coche
        [cat] gato
        [crab] cangrejo
        [crown] corona
        [dinosaur] dinosaurio
        [dog] perro
        [dolphin] delfín
        [duck] pato
        [elephant] elefante
        [fir] abeto
        [fish] pez
        [flower] flor
        [giraffe] jirafa
        [heart] corazón
        [horse] caballo
        [house] casa
        [key] llave
        [leaf] hoja
        [moon] luna
        [mushroom] seta
        [octopus] pulpo
        [owl] búho
        [pig] cerdo
        [plane] avión
        [rabbit] conejo
        [rocket] cohete
        [rooster] gallo
        [sailboat] velero
        [seahorse] caballito de mar
        [snail] caracol
        [snowman] muñeco de nieve
        [squirrel] ardilla
        [star] estrella
        [teapot] tetera
        [turtle] tortuga
        [umbrella] paraguas
        [whale] ballena
    }
