settings-title = Ajustes
settings-looks = Idioma, sonido y aspecto
settings-language = Idioma
settings-system-language = Sistema
settings-volume = Volumen
settings-theme = Tema
settings-system = Sistema
settings-light = Claro
settings-dark = Oscuro
settings-motion = Animación
settings-motion-note = La reducida no tiene vuelos, destellos ni confeti.
settings-full = Completa
settings-reduced = Reducida
settings-data = Tus datos
settings-backup = Copiar o trasladar
settings-backup-note = Partidas, récords, ajustes y fotos, en un solo archivo.
settings-export = Exportar
settings-import = Importar
settings-about = Acerca de
settings-about-title = Acerca de Parlor
settings-about-note = Versión y licencias.

## About

about-motto = Tres juegos. Sin cuenta, sin anuncios, sin red.
about-licence = Parlor es software libre con licencia MIT. Sus imágenes y sonidos son propios. Está hecho con el trabajo de otros, bajo estas licencias:
about-licences = Licencias de terceros

## Help

settings-help-saved = Los cambios se aplican y se guardan al instante.
settings-help-system = <b>Sistema</b> sigue la configuración de tu dispositivo.
settings-help-export = <b>Exportar</b> guarda todo en un archivo. Usa <b>Importar</b> en otro dispositivo para seguir allí; sustituye lo que había, que queda en <b>Estados anteriores</b>.
