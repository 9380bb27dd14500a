home-title = Parlor
home-settings = Réglages

## The games

home-games = Jeux
home-play = Jouer
home-continue = Reprendre

## Daily games

home-dailies = Défis du jour
home-streak =
    { $days ->
        [0] Pas encore de série
        [one] Série de { $days } jour
       *[other] Série de { $days } jours
    }
home-daily-button =
    { $state ->
        [underWay] Reprendre
        [finished] Rejouer
       *[waiting] Jouer
    }
home-daily-button-name =
    { $state ->
        [underWay] Reprendre le défi du jour : { game-title }
        [finished] Rejouer le défi du jour : { game-title }
       *[waiting] Jouer le défi du jour : { game-title }
    }
home-daily-copy = Copier le résultat du jour : { game-title }
home-past-button-name =
    { $state ->
        [underWay] Reprendre le défi du { $date } : { game-title }
        [finished] Rejouer le défi du { $date } : { game-title }
       *[waiting] Jouer le défi du { $date } : { game-title }
    }
home-past-copy = Copier le résultat du { $date } : { game-title }
home-back-to-today = Aujourd’hui
home-late-note = Un défi commencé après sa date est marqué en retard et ne répare pas une série.

## The calendar

home-previous-month = Mois précédent
home-next-month = Mois suivant
home-day-finished =
    { $games ->
        [one] { $games } défi terminé
       *[other] { $games } défis terminés
    }
home-day-late = { $games } en retard
home-day-under-way = { $games } en cours

## How to play

home-help-pick = <b>Choisissez un jeu.</b> Chacun a ses règles sous ce même bouton.
home-help-leave = <b>Partez quand vous voulez.</b> Chaque coup est enregistré, et le chrono s’arrête en votre absence.
home-help-dailies = Les <b>défis du jour</b> sont les mêmes pour tous. Terminez l’un des trois pour prolonger votre série. Seul le premier essai peut établir un record. Choisissez une date passée du calendrier pour jouer ses défis.
home-help-codes = Les <b>codes de partie</b> donnent à un ami la même grille, la même découpe ou la même donne. Voyez sous <b>#</b>.
home-help-back = <kbd>Échap</kbd> ou Retour ferme ce qui est au premier plan, ou remonte d’un écran.
