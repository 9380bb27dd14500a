## What every game says of a play

game-title =
    { $game ->
        [sliding] { sliding-title }
        [jigsaw] { jigsaw-title }
       *[war] { war-title }
    }
play-daily = Défi du { $date }
play-daily-late = Défi en retard, { $date }
play-no-record = Hors record
play-gone = Cette partie n’existe plus.

## Games set aside

bring-back = La reprendre
set-aside-game = Partie mise de côté.
set-aside-daily = Partie du jour mise de côté.
set-aside-title = Parties mises de côté
set-aside-count =
    { $games ->
        [one] { $games } partie de côté
       *[other] { $games } parties de côté
    }
set-aside-delete = Supprimer
set-aside-delete-named = Supprimer { $game }
set-aside-delete-question = Supprimer cette partie ?
set-aside-delete-warning = « { $game } » sera perdue pour de bon.
set-aside-deleted = La partie est supprimée.

## Dailies

daily-not-yet = Ce jour n’est pas encore arrivé.
daily-result =
    { $retry ->
        [true]
            { $late ->
                [true] { $score }, en retard et après un autre essai
               *[false] { $score }, après un autre essai
            }
       *[false]
            { $late ->
                [true] { $score }, en retard
               *[false] { $score }
            }
    }
daily-shared = Défi Parlor du { $date } · { game-title } : { $result }
daily-copy = Copier le résultat

## Codes that cannot be played

code-length = Un code compte 10 ou 14 lettres et chiffres, et celui-ci en a { $length }.
code-character = Un code ne contient jamais « { $character } ». Vérifiez-le et réessayez.
code-mistyped = Ce code contient une faute de frappe. Vérifiez chaque caractère et réessayez.
code-of-another-game = Ce code est celui d’un autre jeu.
code-unknown = Ce code est celui d’un jeu absent de cette version de Parlor.
