## The top bar

bar-home = На главную
bar-up = Назад
bar-code = Код игры
bar-help = Как играть
bar-mute = Без звука

## Dialogs and messages

dialog-close = Закрыть
dialog-cancel = Отмена
toast-offer-spoken = Кнопка: { $offer }.
toast-dismiss = Скрыть

## Game codes

code-about = По этому коду та же игра откроется у любого и на любом устройстве.
code-copy = Копировать
code-prompt = Сыграть по коду друга
code-play = Играть

## The app as a whole

copied = Скопировано.
not-copied = Буфер обмена недоступен. Вот текст: { $text }
unexpected = Что-то пошло не так. Ваши игры целы, а подробности записаны в журнал Parlor.
# What parts one sentence from the next.
between-sentences = {" "}
