## Who is playing

player-unnamed = Игрок { $number }
player-who = Кто играет?
player-switch-from = Играет { $name }. Сменить игрока
player-switched = Теперь играет { $name }.
# $text is a whole message about that player’s saves.
player-concerned = { $name }: { $text }

## The page in Settings

players-title = Игроки
players-note = Одно устройство на всех и игра без ставок.
players-open = Открыть
players-shared = У каждого игрока свои игры, рекорды, серия и настройки. Фото общие.
player-present = Сейчас играет
player-switch = Выбрать
player-switch-to = Выбрать игрока «{ $name }»
player-add = Добавить игрока
player-added = Игрок добавлен. Чтобы сменить игрока, нажмите на значок вверху главного экрана.
player-edit = Изменить игрока «{ $name }»

## A player’s form

player-name = Имя
player-picture = Значок
player-cat = Кошка
player-dog = Собака
player-rabbit = Кролик
player-bird = Птица
player-fish = Рыба
player-turtle = Черепаха
player-rocket = Ракета
player-flower = Цветок
player-colour = Цвет
player-blue = Синий
player-teal = Бирюзовый
player-green = Зелёный
player-yellow = Жёлтый
player-orange = Оранжевый
player-red = Красный
player-pink = Розовый
player-purple = Фиолетовый
player-no-betting = Без ставок
player-no-betting-detail = Скрывает «Казино». «Пьяница» дня — обычная быстрая партия.
player-save = Сохранить

## Removing

player-remove = Убрать
player-remove-question = Убрать игрока «{ $name }»?
player-remove-warning = Игры и рекорды останутся в разделе «Убранные игроки», пока вы не вернёте или не удалите игрока.
player-removed = Игрок «{ $name }» убран.
player-undo = Отменить
players-removed = Убранные игроки
player-restore = Вернуть
player-restore-named = Вернуть игрока «{ $name }»
player-restored = Игрок «{ $name }» возвращён.
player-delete = Удалить
player-delete-named = Удалить игрока «{ $name }»
player-delete-question = Удалить игрока «{ $name }» навсегда?
player-delete-warning = Игры, рекорды, серия и настройки этого игрока пропадут. Отменить это нельзя.
player-deleted = Игрок «{ $name }» удалён.

## Refusals and notices

player-gone = Этого игрока больше нет на устройстве.
player-is-last = Единственного игрока убрать нельзя.
player-not-deleted = Не удалось удалить игрока: { write-cause }.
players-found =
    { $count ->
        [one] Найдены игры { $count } игрока не из списка. Имя можно задать в настройках.
        [few] Найдены игры { $count } игроков не из списка. Имена можно задать в настройках.
       *[many] Найдены игры { $count } игроков не из списка. Имена можно задать в настройках.
    }
photo-needed-by-other = Это фото занято в игре другого игрока и останется, пока нужно ему.
photo-needed-by-removed = Это фото занято в игре убранного игрока и останется, пока вы не удалите его в настройках.
omitted-player-names = Имена и значки игроков: они не читаются

## With no betting

code-has-bets = Это код партии со ставками, а у вас они выключены. Введите другой код или начните новую игру.
war-plain-daily = Быстрая партия
war-plain-score =
    { $winner ->
        [player] Победа { $player }:{ $computer }
        [computer] Поражение { $player }:{ $computer }
       *[nobody] Ничья { $player }:{ $computer }
    }

## Help

players-help-own = У каждого игрока свои игры, рекорды, серия и настройки. Фото общие, а резервная копия хранит данные всех.
players-help-switch = Чтобы сменить игрока, нажмите на его значок вверху главного экрана.
players-help-removed = Убранный игрок ничего не теряет: его можно вернуть, пока вы его не удалили.
