## On the home screen

war-title = Bataille
war-tagline = La plus forte carte gagne. À égalité, bataille !
war-daily = Une partie rapide de Casino
war-label =
    { $mode ->
       *[classic] Classique
        [speed] Rapide
        [casino] Casino
        [tactics] Tactique
        [two] Deux joueurs
    } · tour { $round } · { $player }–{ $computer }
war-score =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, { $winner ->
        [player] victoire { $player }–{ $computer }
        [computer] défaite { $player }–{ $computer }
       *[nobody] égalité { $player }–{ $computer }
    }

## The title screen

war-logo = BATAILLE
war-motto = La plus forte gagne · Égalité, bataille
war-continue = Reprendre
war-last-game = Dernière partie : { $outcome }
war-new = Nouvelle partie
war-daily-deal = Donne du jour

## Options. The luck in Lucky and Unlucky is the computer's.

war-mode = Mode
war-mode-classic = Classique
war-mode-speed = Rapide
war-mode-casino = Casino
war-mode-tactics = Tactique
war-mode-detail =
    { $mode ->
       *[classic] Tirez chaque carte vous-même.
        [speed] Un tour se joue seul toutes les 1,5 seconde.
        [casino] Misez des points bonus à chaque tour.
        [tactics] Trois cartes en main : à vous de choisir.
    }
war-difficulty = Difficulté
war-fair = Loyal
war-lucky = Chanceux
war-unlucky = Malchanceux
war-fair-note = à égalité
war-lucky-note = plus dur
war-unlucky-note = pour enfants
war-bias =
    { $difficulty ->
       *[fair] Pur hasard.
        [lucky] Ordinateur chanceux : il gagne 60 % des batailles.
        [unlucky] Ordinateur malchanceux : vous gagnez 70 % des batailles.
    }
war-easy = Facile
war-medium = Moyen
war-hard = Difficile
war-level-detail =
    { $level ->
       *[easy] L’ordinateur joue presque n’importe quoi.
        [medium] L’ordinateur gagne au moindre coût.
        [hard] L’ordinateur compte les cartes, sans jamais voir les vôtres.
    }
war-length = Durée
war-length-full = Complète
war-length-quick = 100 tours
war-length-short = 20 tours
war-first-lead =
    { $side ->
       *[player] 26 plis. Vous entamez.
        [computer] 26 plis. L’ordinateur entame.
    }
war-options = Options
war-cards = Cartes
war-deck-letters = Lettres
war-deck-figures = Figures
war-deck-large-print = Gros chiffres
war-timer = Minuteur
war-timer-detail = 3 secondes pour tirer. Inactif en Rapide et Tactique, avec Qui gagne ? ou à deux.

## Two players. $near and $far are their names.

war-two-players = Deux joueurs
war-two-players-detail = La bataille classique, sur ce seul appareil.
war-flat = Posé à plat
war-flat-detail = Les joueurs se font face, et les textes d’en face sont tournés vers leur joueur.
war-names = Noms
# The colours of their sides of the table.
war-unnamed =
    { $side ->
       *[player] Or
        [computer] Bleu
    }
war-name-of =
    { $side ->
       *[player] Nom du joueur de ce côté
        [computer] Nom du joueur d’en face
    }
war-head-start = Avance
war-head-start-choice =
    { $headStart ->
        [none] Sans avance
       *[other] { $name } part avec { $most } cartes contre { $fewer }
    }
war-games-won = Parties gagnées : { $near } { $nearScore }, { $far } { $farScore }
war-pair = { $near } et { $far }
war-pair-score = { $nearScore }–{ $farScore }
war-tally-two = { $near } : { $nearScore } | { $far } : { $farScore } | Batailles : { $wars }
war-dealt-two = Nouvelle partie. { $near } a { $nearScore } cartes, et { $far } en a { $farScore }.
war-pile-of = Paquet : { $name }
war-press = Touchez votre paquet
war-ready = C’est bon !
war-round-won-by = { $name } gagne !
war-round-spoken-two = { war-story }. Cartes : { $near } { $nearScore }, { $far } { $farScore }.

## Who wins?

war-who-wins = Qui gagne ?
war-who-wins-detail = Pour les petits : toucher la plus forte carte, et poser chaque carte d’une bataille. Sauf en Rapide et Tactique.
war-who-wins-spoken = Qui gagne : { $left } ou { $right } ?
war-answer = La plus forte : { $card }
war-same = Elles sont égales : bataille !
war-try-again = Regarde bien, et réessaie !
war-try-again-spoken = Pas celle-là. De la plus faible à la plus forte : du 2 au 10, valet, dame, roi et as.
war-ladder = Les cartes, de la plus faible à la plus forte
war-ladder-hint = La plus haute marche gagne. Même marche : bataille.
war-lay = Poser une carte
war-tap-to-lay = Touchez pour poser une carte

## Tactics

war-tactics-rules =
    { war-mode-tactics } · { $level ->
       *[easy] { war-easy }
        [medium] { war-medium }
        [hard] { war-hard }
    }
war-tactics-aim = Prenez le plus de cartes.
war-trick-of = Pli { $round } sur { $limit }
war-log-trick = Pli { $round } : { war-story }
war-hand = Votre main
war-hand-spoken = { $key } : { $card }.
war-no-card = Pas de carte
war-cards-won = Gain { $figure }
war-stock =
    { $cards ->
        [one] { $cards } carte à piocher
       *[other] { $cards } cartes à piocher
    }
war-they-lead = L’ordinateur entame : { $card }.
war-your-turn =
    { $turn ->
       *[lead] À vous d’entamer : choisissez.
        [reply] À vous de répondre : choisissez.
    }
war-lesson =
    { $lesson ->
       *[lead] Vous entamez : touchez une carte. L’ordinateur la voit et répond, et la plus forte prend les deux.
        [beat] Vous pouvez battre cette carte. Gagnez avec la plus faible qui suffit, puis entamez.
        [discard] Rien chez vous ne bat cette carte : donnez la plus faible. Une carte égale fait bataille.
        [pot] Égalité, bataille : ces cartes restent au pot, et le gagnant de ce pli les prend toutes.
        [counting] « En jeu » montre les cartes que vous n’avez pas vues. Une carte sans rien au-dessus ne peut pas perdre.
        [lastCards] La pioche est vide : les cartes encore en jeu sont la main de l’ordinateur.
    }
war-still-out = En jeu
war-rank-out = { war-rank-sign } : encore { $cards } en jeu

## Cards. A rank runs from 2 to 14.

war-rank-sign =
    { $rank ->
        [11] V
        [12] D
        [13] R
        [14] A
       *[other] { $rank }
    }
war-card =
    { $rank ->
        [11] valet
        [12] dame
        [13] roi
        [14] as
       *[other] { $rank }
    } de { $suit ->
        [clubs] trèfle
        [diamonds] carreau
        [hearts] cœur
       *[spades] pique
    }

## The table

war-rules =
    { $mode ->
       *[classic] { war-mode-classic }
        [speed] { war-mode-speed }
        [casino] { war-mode-casino }
        [daily] { war-daily-deal }
    } · { $difficulty ->
       *[fair] { war-fair }
        [lucky] { war-lucky }
        [unlucky] { war-unlucky }
    }
war-time-to-beat = Meilleur temps : { $time }
war-round = Tour { $round } sur ?
war-round-of = Tour { $round } sur { $limit }
war-tally = Gagnés : { $wins } | Perdus : { $losses } | Batailles : { $wars }
war-computer = Ordi
war-you = Vous
# $figure is the number, set large.
war-pile =
    { $cards ->
        [one] { $figure } carte
       *[other] { $figure } cartes
    }
war-fast-off = Vitesse normale
war-zone = Champ de bataille
war-felt-print = La plus forte gagne
war-skip = Passer la donne
war-draw = Tirer une carte
war-tap = Touchez pour tirer une carte
war-pause = Pause
war-resume = Reprendre
war-paused = En pause
war-resumed = Reprise
war-fast = Accéléré 3×

## A round

war-dealt = Nouvelle partie. Chaque camp a { $cards } cartes.
war-round-won = Gagné !
war-round-lost = Perdu !
war-cry =
    { $depth ->
        [1] BATAILLE !
        [2] DOUBLE BATAILLE !!
        [3] TRIPLE BATAILLE !!!
       *[other] BATAILLE ×{ $depth } !!!
    }
war-stakes = { $cards } cartes en jeu !
war-tiebreak = Tour décisif
war-level = Égalité : un tour décide !
war-level-spoken = Les paquets sont à égalité. Un dernier tour décide de la partie.
war-short = { war-shortage } !
war-shortage =
    { $side ->
        [player] Vous n’aviez { war-cards-left }
        [computer] L’ordinateur n’avait { war-cards-left }
        [named] { $name } n’avait { war-cards-left }
       *[both] Les deux camps n’avaient { war-cards-left }
    }
war-cards-left =
    { $cards ->
        [0] plus de cartes
        [one] plus que { $cards } carte
       *[other] plus que { $cards } cartes
    }

## The log. $yours and $theirs are cards, drawn or named.

war-log = Journal des tours
war-log-title = Derniers tours
war-log-empty = Aucune carte tirée.
war-log-line = Tour { $round } : { war-story }
war-log-war = dans une bataille
war-story =
    { $story ->
       *[won] Gagné, { $yours } contre { $theirs }
        [lost] Perdu, { $yours } contre { $theirs }
        [tied] Égalité, { $yours } contre { $theirs }
        [two-won] { $near } gagne, { $yours } contre { $theirs }
        [two-lost] { $far } gagne, { $theirs } contre { $yours }
        [two-short-won] { $far } a manqué de cartes en bataille
        [two-short-lost] { $near } a manqué de cartes en bataille
        [short-won] L’adversaire a manqué de cartes en bataille
        [short-lost] Vous avez manqué de cartes en bataille
        [both-short] Les deux ont manqué de cartes en bataille
    }
war-round-spoken =
    { $cards ->
        [one] { war-story }. Vous avez { $cards } carte.
       *[other] { war-story }. Vous avez { $cards } cartes.
    }
war-standing-spoken = Cartes : { $near } { $nearScore }, { $far } { $farScore }.
war-round-spoken-bank = { war-round-spoken } Cagnotte : { $bank }.

## Bets

war-bets = Votre mise
war-bank = Cagnotte
war-bet-on = Miser sur
war-on-win = Je gagne
war-on-loss = Je perds
war-bet-points = Points à miser
war-no-bet = Rien
war-broke = Plus de points : jouez pour les cartes.
war-payout = Mise { $change }
war-bet-spoken =
    { $points ->
        [0] Pas de mise.
       *[other]
            { $on ->
               *[win] Mise de { $points } sur une victoire.
                [loss] Mise de { $points } sur une défaite.
            }
    }
war-late-bet =
    { $points ->
        [0] Ce tour est sans mise.
       *[other]
            { $on ->
               *[win] La mise de ce tour reste de { $points } sur une victoire.
                [loss] La mise de ce tour reste de { $points } sur une défaite.
            }
    } Le changement vaut pour le suivant.

## The end of a game

war-outcome =
    { $winner ->
        [player] Victoire !
        [computer] Défaite
       *[none] Match nul
    }
war-holds-all =
    { $who ->
       *[player] Vous avez les 52 cartes.
        [computer] L’ordinateur a les 52 cartes.
        [named] { $name } a les 52 cartes.
    }
war-holds-most =
    { $who ->
       *[player] Vous avez le plus de cartes, { $most } contre { $fewer }.
        [computer] L’ordinateur a le plus de cartes, { $most } contre { $fewer }.
        [named] { $name } a le plus de cartes, { $most } contre { $fewer }.
        [none] Chaque camp a { $most } cartes.
    }
war-holds-most-but-pot = { war-holds-most } Les { $pot } restées au pot ne vont à personne.
war-ran-short = { war-shortage }, or une bataille en demande quatre : trois cachées et une visible.
war-both-ran-short = { war-ran-short } Les deux camps en manquaient : celui qui en a le moins perd.
war-your-cards = Vos cartes
war-their-cards = Cartes adverses
war-rounds = Tours
war-cards-of = Cartes : { $name }
war-tricks = Plis
war-wars = Batailles
war-time = Temps
war-last-bet-won =
    { $points ->
        [one] Votre dernière mise a rapporté { $points } point.
       *[other] Votre dernière mise a rapporté { $points } points.
    }
war-last-bet-lost =
    { $points ->
        [one] Votre dernière mise a coûté { $points } point.
       *[other] Votre dernière mise a coûté { $points } points.
    }
war-daily-score =
    { $points ->
        [one] Score du jour : { $points } point
       *[other] Score du jour : { $points } points
    }
war-replay-score =
    { $points ->
        [one] Partie rejouée : { $points } point, qui ne compte pas
       *[other] Partie rejouée : { $points } points, qui ne comptent pas
    }
war-replay = Rejouer cette donne
war-new-record = Nouveau record
war-no-records = Une donne peut-être déjà vue n’établit pas de record.
war-play-again = Rejouer
war-menu = Menu
war-done = Terminé

## Statistics

war-statistics = Statistiques
war-all = Tout
war-filter-classic = Classique
war-filter-speed = Rapide
war-filter-casino = Casino
war-played = Jouées
war-won = Gagnées
war-lost = Perdues
war-win-rate = Réussite
war-total-wars = Total des batailles
war-record =
    { $record ->
       *[longestStreak] Meilleure série
        [biggestWar] Plus grosse bataille
        [fewestRounds] Partie la plus courte
        [bestTime] Meilleur temps
        [bestBank] Meilleure cagnotte finale
    }
war-round-count =
    { $rounds ->
        [one] { $rounds } tour
       *[other] { $rounds } tours
    }
war-clear-statistics = Effacer les statistiques
war-clear-question = Effacer les statistiques ?
war-clear-warning = Les totaux et records de la Bataille seront effacés dans tous les modes, ainsi que les victoires à deux. Les parties en cours et les résultats du jour restent.
war-clear = Effacer

## How to play

war-help-round = Chaque camp retourne sa première carte. La plus forte prend les deux. Le 2 est la plus faible, l’as la plus forte.
war-help-war = À égalité, il y a <strong>bataille</strong> : trois cartes cachées, une quatrième visible, et la plus forte prend les dix. Le camp qui n’a pas ces quatre cartes perd la partie.
war-help-winning = Prenez toutes les cartes pour gagner. En partie courte, ayez-en le plus après 100 tours, ou 20.
war-help-casino = En <strong>Casino</strong>, misez jusqu’à 5 points sur le gain ou la perte de chaque tour. Les mises paient un pour un et ne changent jamais les cartes.
war-help-luck = <strong>Chanceux</strong> et <strong>Malchanceux</strong> parlent de l’ordinateur. Ils réordonnent parfois le paquet de chaque camp avant une bataille. La plus forte carte visible gagne toujours.
war-help-tactics = En <strong>Tactique</strong>, vous tenez trois cartes. Un camp entame, l’autre répond, et la plus forte prend le pot puis entame. À égalité, le pot reste pour le pli suivant. Qui a le plus de cartes après 26 plis gagne.
war-help-two = À <strong>Deux joueurs</strong>, chacun touche son paquet, et le tour se joue quand les deux l’ont fait.
war-help-who-wins = Avec <strong>Qui gagne ?</strong>, dans les Options, touchez la plus forte carte, ou les épées en cas d’égalité. Une erreur ne coûte rien.
war-help-hand = <kbd>1</kbd>, <kbd>2</kbd> ou <kbd>3</kbd> joue une carte en Tactique.
war-help-piles = <kbd>Q</kbd> (<kbd>A</kbd> en QWERTY) et <kbd>L</kbd> touchent les paquets des deux joueurs.
war-help-answer = <kbd>←</kbd> ou <kbd>→</kbd> choisit la plus forte carte, et <kbd>↑</kbd> les épées.
war-help-keys = Touches
war-help-draw = <kbd>Espace</kbd> ou <kbd>Entrée</kbd> tire une carte ou passe la donne.
war-help-pause = <kbd>P</kbd> met en pause le mode Rapide ou le minuteur, et <kbd>F</kbd> accélère.
war-help-bet = <kbd>0</kbd> à <kbd>5</kbd> fixe la mise, sur une victoire (<kbd>W</kbd>) ou une défaite (<kbd>L</kbd>).
