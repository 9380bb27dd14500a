## Trouble with a save. $file says what it holds, and $game whose it is.

save-subject =
    { $file ->
        [game] игры «{ game-title }»
        [play] одной незаконченной партии в игре «{ game-title }»
        [clock] часов игры «{ game-title }»
        [finished] собранных картинок игры «{ game-title }»
        [photos] вашей фототеки
        [players] списка игроков
       *[settings] ваших настроек
    }
save-restored = Сохранение { save-subject } было повреждено. Parlor отложил его и взял предыдущую копию.
save-lost = Сохранение { save-subject } было повреждено, а целой копии не нашлось. Parlor отложил его и продолжил без него.
save-missing = Сохранение { save-subject } пропало. Если вернуть файл, Parlor снова его подхватит.
save-newer =
    { $file ->
        [play] Сохранение { save-subject } сделано в более новой версии Parlor. Обновите Parlor, чтобы продолжить.
       *[other] Сохранение { save-subject } сделано в более новой версии Parlor, поэтому эта не трогает файл и сохраняет рядом. Обновите Parlor, чтобы продолжить с него.
    }
save-unreadable =
    { $file ->
        [play] Сохранение { save-subject } не удалось прочитать, поэтому Parlor его не трогает.
       *[other] Сохранение { save-subject } не удалось прочитать, поэтому Parlor его не трогает и сохраняет рядом.
    }
beside-taken-in = Сохранение игры «{ game-title }» снова доступно. В него добавлены партии и игры дня, сыгранные за это время, а их рекорды лежат в настройках, в разделе «Прежние состояния».
game-put-back = Что-то пошло не так, и игра «{ game-title }» вернулась к последнему сохранению.

# Ends a sentence, after "because".
write-cause =
    { $cause ->
        [disk-full] диск заполнен
        [read-only] папка доступна только для чтения
        [second-copy] открыта другая копия Parlor
       *[other] в папку нельзя записывать
    }
saving-failed = Parlor не может сохранить игру: { write-cause }. Играйте дальше, всё сохранится при первой возможности.
saving-works = Сохранение снова работает, всё сохранено.

## Export

export-busy = Экспорт…
export-done = Всё экспортировано в файл «{ $name }».
export-partly-done = Остальное экспортировано в файл «{ $name }».
export-failed = Не удалось записать файл «{ $name }»: { write-cause }.
export-unconfirmed = Записанное не сохранилось в файле «{ $name }» — так бывает с облачными дисками. Экспортируйте на это устройство, а потом скопируйте файл в облако.
picker-failed = Система не смогла передать этот файл. Попробуйте снова или выберите другой.

## Import

import-question = Импортировать копию?
import-warning = Игроки, игры, рекорды и настройки из копии заменят нынешние, но к ним можно будет вернуться. Фото добавятся к вашим.
import-choose = Выбрать файл
import-busy = Импорт…
import-done = Всё из файла «{ $name }» импортировано.
import-partly-done = Остальное из файла «{ $name }» импортировано.
import-undo = Отменить
backup-unreadable = Не удалось открыть файл «{ $name }». Ваши игры не изменились.
not-a-backup = Файл «{ $name }» — не копия Parlor, или он обрезан. Выберите целый файл, созданный при экспорте. Ваши игры не изменились.
backup-damaged = Файл «{ $name }» повреждён, из него ничего не удалось прочитать. Ваши игры не изменились.
backup-newer = Файл «{ $name }» создан в более новой версии Parlor. Сначала обновите эту. Ваши игры не изменились.
import-blocked = Одно из сохранений на этом устройстве сделано в более новой версии или не читается, поэтому импорт нельзя было бы отменить. Ничего не изменилось.
import-not-written =
    { $cause ->
        [disk-full] На диске с папкой { $folder } не хватает места для импорта. Ваши игры не изменились.
        [read-only] Папка Parlor, { $folder }, доступна только для чтения, поэтому импорт невозможен. Ваши игры не изменились.
       *[other] Parlor не смог записать в свою папку, { $folder }. Ваши игры не изменились.
    }
import-unfinished = Импорт не завершён. Закройте Parlor и откройте снова, чтобы он завершился.

## What an export or an import left out

omitted-title = Кое-что пропущено
omitted-understood = ОК
omitted-blocked-game = Прежнее сохранение игры «{ game-title }»: оно из более новой версии или не читается
omitted-damaged-game = Рекорды и текущая партия игры «{ game-title }»: они повреждены
omitted-blocked-play = Одна незаконченная партия в игре «{ game-title }»: она из более новой версии или не читается
omitted-damaged-play = Одна незаконченная партия в игре «{ game-title }»: она повреждена
omitted-finished = Собранные картинки игры «{ game-title }» и их лучшее время: сохранение непригодно
omitted-damaged-photo = Фото «{ $name }»: оно повреждено
omitted-missing-photo = Фото «{ $name }»: его файл пропал или не читается
omitted-photo-names = Названия и пометки некоторых фото: они не читаются
omitted-settings = Сохранённые настройки: они не читаются

## Earlier states

earlier-title = Прежние состояния
earlier-whole = Ваши игры, рекорды и настройки до импорта.
earlier-beside = { game-title }: то, что вы сыграли, пока сохранение было недоступно.
earlier-restore = Восстановить
earlier-restore-named = Восстановить состояние на { $date }
earlier-restore-question = Вернуться к этому состоянию?
earlier-restore-warning = Нынешние данные заменит состояние на { $date }, а сами они останутся в этом списке.
earlier-delete = Удалить
earlier-delete-named = Удалить состояние на { $date }
earlier-delete-question = Удалить это состояние?
earlier-delete-warning = Вернуться к состоянию на { $date } будет нельзя. Нынешние игры не пострадают.
earlier-state-gone = Этого состояния на устройстве больше нет. Ваши игры не изменились.
earlier-state-not-deleted = Не удалось удалить состояние: { write-cause }.
restore-busy = Восстановление…
restore-done = Прежнее состояние восстановлено. Все фото остались в фототеке.
