## The system's own dialogs

system-choose-photo = Elige una foto
system-pictures = Imágenes
system-all-files = Todos los archivos
system-import = Importar una copia de seguridad
system-export = Exportar todo
system-already-open = Parlor ya está abierto. Busca su otra ventana.
system-understood = Aceptar

## The desktop entry and the software centres

listing-summary = Un puzle deslizante, un rompecabezas y el juego de cartas Guerra
# Search words, each ended by a semicolon.
listing-keywords = puzle;rompecabezas;deslizante;quince;cartas;guerra;
listing-description = Tres juegos clásicos en una aplicación sin conexión, sin cuenta y sin anuncios. Cada jugada se guarda.
listing-sliding = Un puzle deslizante de hasta 10×10, con pistas, entrenador y repaso de tus partidas
listing-jigsaw = Rompecabezas de la galería o de tus propias fotos
listing-war = Guerra, contra la máquina o un amigo, por suerte o por táctica
listing-daily = Un reto diario de cada juego, con racha
