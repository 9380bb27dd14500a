## The top bar

bar-home = Accueil
bar-up = Retour
bar-code = Code de partie
bar-help = Comment jouer
bar-mute = Couper le son

## Dialogs and messages

dialog-close = Fermer
dialog-cancel = Annuler
toast-offer-spoken = Bouton : { $offer }.
toast-dismiss = Masquer

## Game codes

code-about = Ce code donne la même partie à tout le monde, sur n’importe quel appareil.
code-copy = Copier
code-prompt = Jouer le code d’un ami
code-play = Jouer

## The app as a whole

copied = Copié.
not-copied = Le presse-papiers est inaccessible. Voici le texte : { $text }
unexpected = Un problème est survenu. Vos parties sont intactes, et les détails sont dans le journal de Parlor.
# What parts one sentence from the next.
between-sentences = {" "}
