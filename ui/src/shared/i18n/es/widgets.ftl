## The top bar

bar-home = Inicio
bar-up = Atrás
bar-code = Código de partida
bar-help = Cómo se juega
bar-mute = Silenciar

## Dialogs and messages

dialog-close = Cerrar
dialog-cancel = Cancelar
toast-offer-spoken = Botón: { $offer }.
toast-dismiss = Descartar

## Game codes

code-about = Con este código cualquiera juega la misma partida, en cualquier dispositivo.
code-copy = Copiar
code-prompt = Juega con el código de un amigo
code-play = Jugar

## The app as a whole

copied = Copiado.
not-copied = No se pudo usar el portapapeles. Este es el texto: { $text }
unexpected = Algo ha fallado. Tus partidas están a salvo, y los detalles están en el registro de Parlor.
# What parts one sentence from the next.
between-sentences = {" "}
