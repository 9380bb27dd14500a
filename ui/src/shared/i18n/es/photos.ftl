## The gallery

pictures-gallery = Galería
pictures-to-gallery = Saltar a la galería
pictures-choose = Elige una imagen
picture-title =
    { $name ->
       *[harbour] Puerto
        [reef] Arrecife
        [flower-market] Flores
        [stained-glass] Vidriera
        [balloons] Globos
        [quilt] Colcha
        [autumn-wood] Bosque otoñal
        [lanterns] Farolillos
        [bookshelves] Estanterías
        [koi-pond] Estanque de koi
        [winter-village] Pueblo nevado
        [jungle] Selva
        [cranes] Grullas
        [lighthouse] Faro
        [clockwork] Engranajes
        [old-map] Mapa antiguo
        [herbarium] Herbario
        [canyon] Cañón
        [octopus] Pulpo
        [canal-town] Canales
        [whale] Ballenas
        [rooster] Gallo
        [farm] Granja
        [rocket] Cohete
    }

## The library

photos-title = Tus fotos
photos-note = Se quedan en este dispositivo y se borran a las 24 horas, salvo que las conserves.
photo-untitled = Tu foto
photo-last-played =
    { $game ->
        [sliding]
            { $size ->
                [easy] Fácil 3×3
                [medium] Media 4×4
                [hard] Difícil 5×5
               *[other] { $size }
            }
       *[jigsaw]
            { $size ->
                [easy] Fácil 4×4
                [medium] Media 5×5
                [hard] Difícil 6×6
               *[other] { $size } piezas
            }
    }
photo-stays =
    { $why ->
       *[kept] Conservada
        [whileInUse] Se queda mientras se use
        [forLostSave] Se queda por una partida perdida
        [notStored] No se pudo guardar
    }
photo-goes-in-hours =
    { $hours ->
        [0] Se borra muy pronto
        [one] Se borra en { $hours } hora
       *[other] Se borra en { $hours } horas
    }
photo-goes-in-days =
    { $days ->
        [one] Se borra en { $days } día
       *[other] Se borra en { $days } días
    }
photo-keep = Conservar
photo-keep-named = Conservar { $name }
photo-delete = Eliminar
photo-delete-named = Eliminar { $name }
photo-delete-question = ¿Eliminar esta foto?
photo-delete-warning = «{ $name }» saldrá de la biblioteca de Parlor. Tu archivo original no se toca. Los rompecabezas terminados conservan una imagen pequeña.
photo-deleted = Se ha eliminado { $name }.
photo-in-use =
    { $sliding ->
        [0]
            { $jigsaws ->
                [one] Un rompecabezas sin terminar usa esta foto: termínalo o elimínalo primero.
               *[other] { $jigsaws } rompecabezas sin terminar usan esta foto: termínalos o elimínalos primero.
            }
       *[other]
            { $jigsaws ->
                [0] El puzle deslizante usa esta foto: elige antes otra imagen para él.
                [one] El puzle deslizante y un rompecabezas sin terminar usan esta foto, así que se queda hasta que ambos la suelten.
               *[other] El puzle deslizante y { $jigsaws } rompecabezas sin terminar usan esta foto, así que se queda hasta que todos la suelten.
            }
    }
photo-rename = Renombrar la foto
photo-rename-named = Renombrar { $name }
photo-rename-save = Guardar
photo-not-deleted = No se pudo eliminar esta foto porque { write-cause }.
photo-not-marked = No se pudo cambiar la marca de esta foto porque { write-cause }.
photo-not-stored = No se pudo guardar esta foto, así que quizá su puzle no pueda reanudarse tras cerrar Parlor.
photos-all-kept = Parlor no sabe con certeza qué fotos conservabas, así que las ha marcado todas con Conservar.

## Opening a photo

photo-upload = Subir imagen
photo-drop = Suelta la foto para convertirla en puzle
photo-opening = Abriendo tu foto
photo-empty = Este archivo está vacío: vuelve a descargar o copiar la foto.
photo-not-a-picture = Este archivo no es una imagen: elige una foto, como un JPEG o un PNG.
photo-pdf = Este archivo es un PDF: guarda su página como JPEG o PNG y elige esa imagen.
photo-video = Este archivo es un vídeo: elige una foto o haz una captura de pantalla.
photo-cut-short = Esta imagen está incompleta: vuelve a descargarla o copiarla.
photo-damaged = Esta imagen está dañada: prueba con otra copia.
photo-too-small = Esta imagen es demasiado pequeña ({ $width }×{ $height } píxeles): elige una de al menos 64 por lado.
photo-too-many-pixels = Esta imagen es demasiado grande ({ $width }×{ $height } píxeles): elige una copia de 250 megapíxeles como máximo.
photo-too-many-bytes = Este archivo es demasiado grande ({ $megabytes } MB): elige una copia de 100 MB como máximo.
photo-too-little-memory = Esta imagen ({ $width }×{ $height } píxeles) no cabe en la memoria del dispositivo: elige una copia más pequeña.
photo-unsupported = El formato de esta imagen, { $format }, no se puede abrir aquí: guárdala como JPEG o PNG y elige esa copia.
photo-unusual-kind = Esta imagen usa una codificación poco común que no se puede abrir aquí: guárdala de nuevo como JPEG o PNG normal.
photo-unreadable = No se pudo leer este archivo: cópialo a este dispositivo y vuelve a intentarlo.
photo-cancelled = Se canceló la apertura de la imagen.
picture-empty = Esta imagen no tiene tamaño: elige otra.

## Several photos at once

photos-adding =
    { $count ->
        [one] Añadiendo { $count } foto
       *[other] Añadiendo { $count } fotos
    }
photos-stopping = Deteniendo…
photos-added =
    { $added ->
        [0] No se añadió ninguna foto.
        [one] Se añadió { $added } foto.
       *[other] Se añadieron { $added } fotos.
    }
photos-added-and-refused =
    { $refused ->
        [one] { photos-added } No se pudo abrir { $refused } archivo.
       *[other] { photos-added } No se pudieron abrir { $refused } archivos.
    }
photos-refused-why = Ver por qué
photos-refused-title = Archivos que no se pudieron abrir

## Frame

frame = Encuadrar
frame-named = Encuadrar { $name }
frame-offer = ¿Mover, ampliar o girar tu foto?
frame-title = Encuadra la imagen
frame-stage = La imagen tras la cuadrícula del puzle. Las flechas la mueven, más y menos cambian el zoom, R la gira e Intro usa este encuadre.
frame-by-mouse = Arrastra la imagen para moverla y usa la rueda para ampliar.
frame-by-touch = Arrastra la imagen para moverla y pellizca para ampliar.
frame-zoom = Zoom
frame-zoom-value = { $zoom } %
frame-turn = Girar
frame-reset = Restablecer
frame-use = Usar encuadre
frame-pose =
    Zoom al { $zoom } %, centrada al { $across } % en horizontal y al { $down } % en vertical, { $turns ->
       *[0] derecha.
        [1] girada a la derecha.
        [2] boca abajo.
        [3] girada a la izquierda.
    }
frame-picture-missing = No se pudo cargar esta imagen, así que no se puede encuadrar.
