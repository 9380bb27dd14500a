settings-title = Настройки
settings-looks = Язык, звук и оформление
settings-language = Язык
settings-system-language = Как в системе
settings-volume = Громкость
settings-theme = Тема
settings-system = Авто
settings-light = Светлая
settings-dark = Тёмная
settings-motion = Анимация
settings-motion-note = В простой нет полётов, вспышек и конфетти.
settings-full = Полная
settings-reduced = Простая
settings-data = Ваши данные
settings-backup = Копия и перенос
settings-backup-note = Игры, рекорды, настройки и фото в одном файле.
settings-export = Экспорт
settings-import = Импорт
settings-about = О программе
settings-about-title = О Parlor
settings-about-note = Версия и лицензии.

## About

about-motto = Три игры. Без регистрации, рекламы и интернета.
about-licence = Parlor — свободная программа под лицензией MIT. Картинки и звуки созданы специально для неё. В ней использован труд других авторов на условиях этих лицензий:
about-licences = Сторонние лицензии

## Help

settings-help-saved = Изменения сразу применяются и сохраняются.
settings-help-system = <b>Авто</b> — так же, как в настройках устройства.
settings-help-export = <b>Экспорт</b> записывает всё в один файл. <b>Импорт</b> на другом устройстве позволит продолжить там; прежние данные будут заменены, но останутся в разделе <b>Прежние состояния</b>.
