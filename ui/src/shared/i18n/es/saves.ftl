## Trouble with a save. $file says what it holds, and $game whose it is.

save-subject =
    { $file ->
        [game] tus partidas de { game-title }
        [play] una partida sin terminar de { game-title }
        [clock] tu reloj de { game-title }
        [finished] tus partidas terminadas de { game-title }
        [photos] tu biblioteca de fotos
        [players] los nombres de los jugadores
       *[settings] tus ajustes
    }
save-restored = El archivo de { save-subject } estaba dañado, así que Parlor lo apartó y usó la copia inmediatamente anterior.
save-lost = El archivo de { save-subject } estaba dañado y no tenía copia válida, así que Parlor lo apartó y siguió sin él.
save-missing = Falta el archivo de { save-subject }. Parlor volverá a usarlo si se repone.
save-newer =
    { $file ->
        [play] Una versión más reciente de Parlor guardó { save-subject }. Actualiza Parlor para continuarla.
       *[other] Una versión más reciente de Parlor guardó { save-subject }, así que esta deja ese archivo intacto y guarda aparte. Actualiza Parlor para seguir con él.
    }
save-unreadable =
    { $file ->
        [play] No se pudo leer el archivo de { save-subject }, así que Parlor lo deja intacto.
       *[other] No se pudo leer el archivo de { save-subject }, así que Parlor lo deja intacto y guarda aparte.
    }
beside-taken-in = Tu archivo de { game-title } vuelve a funcionar. Se le han sumado las partidas y los retos que jugaste entretanto, y sus récords están en Ajustes, en Estados anteriores.
game-put-back = Algo ha fallado, así que { game-title } ha vuelto a lo último guardado.

# Ends a sentence, after "because".
write-cause =
    { $cause ->
        [disk-full] el disco está lleno
        [read-only] su carpeta es de solo lectura
        [second-copy] hay otra copia de Parlor abierta
       *[other] no se puede escribir en su carpeta
    }
saving-failed = Parlor no puede guardar porque { write-cause }; puedes seguir jugando, y guardará en cuanto pueda.
saving-works = Ya se puede guardar, y todo está guardado.

## Export

export-busy = Exportando…
export-done = Todo se ha exportado a «{ $name }».
export-partly-done = El resto se ha exportado a «{ $name }».
export-failed = No se pudo escribir «{ $name }» porque { write-cause }.
export-unconfirmed = «{ $name }» no conservó lo escrito, como pasa con algunas unidades en la nube. Exporta a este dispositivo y luego copia allí el archivo.
picker-failed = El sistema no pudo entregar ese archivo. Vuelve a intentarlo o elige otro.

## Import

import-question = ¿Importar una copia de seguridad?
import-warning = Sus jugadores, partidas, récords y ajustes sustituirán a los de este dispositivo, a los que podrás volver. Sus fotos se sumarán a las tuyas.
import-choose = Elegir archivo
import-busy = Importando…
import-done = Se ha importado todo lo de «{ $name }».
import-partly-done = Se ha importado el resto de «{ $name }».
import-undo = Deshacer
backup-unreadable = No se pudo abrir «{ $name }». Tus partidas siguen igual.
not-a-backup = «{ $name }» no es una copia de Parlor, o está incompleto. Elige un archivo entero creado con Exportar. Tus partidas siguen igual.
backup-damaged = «{ $name }» está dañado y no se pudo leer nada. Tus partidas siguen igual.
backup-newer = «{ $name }» viene de una versión más reciente de Parlor; actualiza esta primero. Tus partidas siguen igual.
import-blocked = Un archivo guardado en este dispositivo es de una versión más reciente o no se puede leer, así que la importación no podría deshacerse. No ha cambiado nada.
import-not-written =
    { $cause ->
        [disk-full] El disco donde está { $folder } no tiene espacio para esta importación. Tus partidas siguen igual.
        [read-only] La carpeta de Parlor, { $folder }, es de solo lectura, así que no se puede importar nada. Tus partidas siguen igual.
       *[other] Parlor no pudo escribir en su carpeta, { $folder }. Tus partidas siguen igual.
    }
import-unfinished = No se pudo completar la importación. Cierra Parlor y vuelve a abrirlo, y se completará.

## What an export or an import left out

omitted-title = Algo ha quedado fuera
omitted-understood = Aceptar
omitted-blocked-game = Tu archivo anterior de { game-title }, que es de una versión más reciente o no se puede leer
omitted-damaged-game = Los récords de { game-title } y la partida en la mesa, que están dañados
omitted-blocked-play = Una partida sin terminar de { game-title }, que es de una versión más reciente o no se puede leer
omitted-damaged-play = Una partida sin terminar de { game-title }, que está dañada
omitted-finished = Las partidas terminadas de { game-title } y sus mejores tiempos, cuyo archivo no se puede usar
omitted-damaged-photo = La foto «{ $name }», que está dañada
omitted-missing-photo = La foto «{ $name }», cuyo archivo falta o no se puede leer
omitted-photo-names = Los nombres y marcas de algunas fotos, que no se pueden leer
omitted-settings = Los ajustes guardados, que no se pueden leer

## Earlier states

earlier-title = Estados anteriores
earlier-whole = Tus partidas, récords y ajustes antes de una importación.
earlier-beside = { game-title }: lo que jugaste mientras su archivo no se podía usar.
earlier-restore = Restaurar
earlier-restore-named = Restaurar el estado del { $date }
earlier-restore-question = ¿Volver a este estado?
earlier-restore-warning = Lo que tienes ahora se sustituirá por el estado del { $date } y quedará en esta lista.
earlier-delete = Eliminar
earlier-delete-named = Eliminar el estado del { $date }
earlier-delete-question = ¿Eliminar este estado?
earlier-delete-warning = No podrás volver al { $date }. Tus partidas actuales no se tocan.
earlier-state-gone = Ese estado anterior ya no está en este dispositivo. Tus partidas siguen igual.
earlier-state-not-deleted = No se pudo eliminar ese estado porque { write-cause }.
restore-busy = Restaurando…
restore-done = Se ha restaurado el estado anterior. Todas las fotos siguen en tu biblioteca.
