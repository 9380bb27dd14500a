## Who is playing

player-unnamed = Joueur { $number }
player-who = Qui joue ?
player-switch-from = { $name } joue. Changer de joueur
player-switched = C’est à { $name } de jouer.
# $text is a whole message about that player’s saves.
player-concerned = { $name } : { $text }

## The page in Settings

players-title = Joueurs
players-note = Partager cet appareil, ou désactiver les mises.
players-open = Gérer
players-shared = Chaque joueur a ses parties, ses records, sa série et ses réglages. Les photos sont communes.
player-present = En train de jouer
player-switch = Changer
player-switch-to = Passer à { $name }
player-add = Ajouter un joueur
player-added = Joueur ajouté. Pour changer de joueur, touchez son image en haut de l’accueil.
player-edit = Modifier { $name }

## A player’s form

player-name = Nom
player-picture = Image
player-cat = Chat
player-dog = Chien
player-rabbit = Lapin
player-bird = Oiseau
player-fish = Poisson
player-turtle = Tortue
player-rocket = Fusée
player-flower = Fleur
player-colour = Couleur
player-blue = Bleu
player-teal = Turquoise
player-green = Vert
player-yellow = Jaune
player-orange = Orange
player-red = Rouge
player-pink = Rose
player-purple = Violet
player-no-betting = Sans mises
player-no-betting-detail = Masque le mode Casino. La Bataille du jour est une simple partie rapide.
player-save = Enregistrer

## Removing

player-remove = Retirer
player-remove-question = Retirer { $name } ?
player-remove-warning = Ses parties et ses records restent sous Joueurs retirés, jusqu’à ce que vous rétablissiez ou supprimiez ce joueur.
player-removed = Joueur retiré : { $name }.
player-undo = Annuler
players-removed = Joueurs retirés
player-restore = Rétablir
player-restore-named = Rétablir { $name }
player-restored = { $name } est de retour.
player-delete = Supprimer
player-delete-named = Supprimer { $name }
player-delete-question = Supprimer { $name } définitivement ?
player-delete-warning = Ses parties, ses records, sa série et ses réglages seront perdus. C’est irréversible.
player-deleted = Joueur supprimé : { $name }.

## Refusals and notices

player-gone = Ce joueur n’est plus sur cet appareil.
player-is-last = Impossible de retirer le seul joueur.
player-not-deleted = Impossible de supprimer ce joueur, car { write-cause }.
players-found =
    { $count ->
        [one] Parlor a trouvé les parties de { $count } joueur absent de sa liste. Vous pouvez le nommer dans les Réglages.
       *[other] Parlor a trouvé les parties de { $count } joueurs absents de sa liste. Vous pouvez les nommer dans les Réglages.
    }
photo-needed-by-other = Un jeu d’un autre joueur utilise cette photo : elle reste tant qu’il en a besoin.
photo-needed-by-removed = Un jeu d’un joueur retiré utilise cette photo : elle reste tant que vous n’avez pas supprimé ce joueur dans les Réglages.
omitted-player-names = Les noms et les images des joueurs, qui sont illisibles

## With no betting

code-has-bets = Ce code est celui d’une partie avec mises, et les mises sont désactivées pour vous. Essayez un autre code, ou lancez une nouvelle partie.
war-plain-daily = Une partie rapide
war-plain-score =
    { $winner ->
        [player] Victoire { $player }–{ $computer }
        [computer] Défaite { $player }–{ $computer }
       *[nobody] Égalité { $player }–{ $computer }
    }

## Help

players-help-own = Chaque joueur a ses parties, ses records, sa série et ses réglages. Les photos sont communes, et une sauvegarde contient tout le monde.
players-help-switch = Pour changer de joueur, touchez son image en haut de l’accueil.
players-help-removed = Un joueur retiré ne perd rien, et peut être rétabli tant que vous ne l’avez pas supprimé.
