sliding-title = Taquin
sliding-tagline = Faites glisser les tuiles pour les remettre en ordre.
sliding-daily-summary = Une grille de 4×4
sliding-label =
    { $mode ->
        [timeAttack] Chrono { sliding-sides }
       *[classic] { sliding-sides }
    } · { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
sliding-sides = { $width }×{ $height }
sliding-coached-score = { sliding-score }, avec le coach
sliding-score =
    { $moves ->
        [one] { $moves } coup en { $time } (par { $par })
       *[other] { $moves } coups en { $time } (par { $par })
    }

## Sizes and modes

sliding-difficulty = Difficulté
sliding-easy = Facile
sliding-medium = Moyen
sliding-hard = Difficile
sliding-size =
    { $size ->
        [easy] { sliding-easy }
        [medium] { sliding-medium }
        [hard] { sliding-hard }
       *[other] { sliding-sides }
    }
sliding-level =
    { $size ->
        [other] { sliding-sides }
       *[named] { sliding-size } { sliding-sides }
    }
sliding-level-and-mode = { $level } · { $mode }
sliding-time-attack = Chrono
sliding-image-mode = Mode image
sliding-number-mode = Mode chiffres
sliding-large-board = Grande grille

## The header

sliding-board = Grille
sliding-board-keys = Grille. Les flèches glissent une tuile dans la case vide. Maj avec une flèche lit la case voisine, R lit toutes les lignes et H donne un indice.
sliding-moves = Coups
sliding-time = Temps
sliding-time-left = Reste
sliding-par = Par
sliding-free-play = Jeu libre
sliding-shuffle-to-start = Mélangez pour jouer
sliding-daily = Défi

## Controls

sliding-pause = Pause
sliding-pause-tip = Pause (P)
sliding-paused = En pause
sliding-resume = Reprendre
sliding-shuffle = Mélanger
sliding-reset = Remettre
sliding-hint = Indice
sliding-hint-tip = Indice (H)
sliding-hint-name = Indice, il en reste { $left }
sliding-hint-needs-shuffle = Mélangez d’abord, et vous aurez trois indices.
sliding-hints-spent = Il ne reste plus d’indice. Le coach peut vous apprendre la suite.
sliding-undo = Annuler
sliding-undo-tip = Annuler (Ctrl+Z)
sliding-redo = Rétablir
sliding-redo-tip = Rétablir (Ctrl+Y)
sliding-give-up = Abandonner
sliding-give-up-question = Abandonner ?
sliding-give-up-warning = Vous verrez la solution depuis votre position. La partie prendra fin, sans record.
sliding-show-solution = Voir la solution

## Games set aside

sliding-last-game = Résultat de la dernière partie
sliding-set-aside = De côté : { $game }

## Pictures

sliding-show-preview = Voir le modèle
sliding-hide-preview = Masquer le modèle
sliding-whole-picture = L’image entière
sliding-upload = Votre image
sliding-pictures = Images
sliding-gradient = Dégradé
sliding-alike = Certaines tuiles se ressemblent : elles affichent donc leur numéro.
sliding-picture-failed = Cette image n’a pas pu être ouverte : les tuiles affichent des couleurs.

## Options

sliding-options = Options
sliding-push-lines = Pousser des lignes et colonnes entières
sliding-push-lines-detail = Un seul clic, et un coup par tuile poussée.
sliding-numbers-on-pictures = Numéros sur les images
sliding-numbers-on-pictures-detail = Un petit numéro au coin de chaque tuile.
sliding-numbers-when-alike = Numéros si les tuiles se ressemblent
sliding-numbers-when-alike-detail = Ils s’affichent d’eux-mêmes pour une telle image.
sliding-mark-home = Cocher les tuiles bien placées
sliding-mark-home-detail = Une coche sur chaque tuile à sa place.
sliding-colours = Couleurs
sliding-colours-detail = Une équerre est une ligne avec sa colonne.
sliding-colours-plain = Uni
sliding-colours-rows = Lignes
sliding-colours-fringe = Équerres
sliding-fully-random = Mélange total
sliding-fully-random-detail = Facile, Moyen et Difficile mélangés au maximum, avec leurs propres records.
sliding-speed = Mode vitesse
sliding-speed-detail = Les tuiles suivent le pointeur, rien n’est animé, et Espace donne une grille totalement mélangée.
sliding-hide-counters = Masquer le temps et les coups
sliding-hide-counters-detail = Le mode Chrono garde son compte à rebours.

## For screen readers

sliding-tile =
    { $note ->
        [hint] { sliding-tile-place }, indice
        [home] { sliding-tile-place }, à sa place
        [finished] { sliding-tile-place }, terminée
       *[none] { sliding-tile-place }
    }
sliding-tile-place = Tuile { $tile }, ligne { $row }, colonne { $column }
sliding-direction =
    { $direction ->
        [up] vers le haut
        [down] vers le bas
        [left] à gauche
       *[right] à droite
    }
sliding-say-slid =
    { $count ->
        [one] Tuile { $tiles } { sliding-direction }
       *[other] Tuiles { $tiles } { sliding-direction }
    }
sliding-say-hint =
    { $left ->
        [one] Glissez la tuile { $tile } { sliding-direction }. Il reste { $left } indice.
       *[other] Glissez la tuile { $tile } { sliding-direction }. Il reste { $left } indices.
    }
sliding-say-shuffled = Mélangé. La case vide est ligne { $row }, colonne { $column }.
sliding-say-laid-out = { $level }, dans l’ordre. Mélangez pour commencer.
sliding-say-returned =
    { $moves ->
        [one] Retour à { $level }, après { $moves } coup.
       *[other] Retour à { $level }, après { $moves } coups.
    }
sliding-say-gap = vide
sliding-say-gap-place = Case vide, ligne { $row }, colonne { $column }
sliding-say-row = Ligne { $row } : { $tiles }.
sliding-say-edge = Bord de la grille.
sliding-say-blocked = Rien ne peut glisser dans ce sens.
sliding-say-resumed = Reprise.
sliding-say-paused = En pause.
sliding-say-figure = { $label } : { $value }.
sliding-say-best-figure = { $label } : { $value }, nouveau record.

## The result

sliding-result = Résultat
sliding-show-board = Voir la grille
sliding-won = Bravo !
sliding-new-best-moves = Record de coups !
sliding-new-best-time = Meilleur temps !
sliding-daily-solved = Défi réussi.
sliding-known-board-note = Une grille connue n’établit pas de record.
sliding-under-par =
    { $moves ->
        [one] { $moves } coup sous le par : vous battez les { $par } du solveur !
       *[other] { $moves } coups sous le par : vous battez les { $par } du solveur !
    }
sliding-over-par =
    { $moves ->
        [0] Pile dans le par !
        [one] { $moves } coup au-dessus du par.
       *[other] { $moves } coups au-dessus du par.
    }
sliding-par-optimal = Le par est de { $par } (optimal).
sliding-par-best-known = Le par est de { $par } (meilleur connu).
sliding-time-up = Temps écoulé !
sliding-time-up-note = Tuiles bien placées : { $inPlace } sur { $tiles }.
sliding-in-place = En place
sliding-gave-up = On réessaie ?
sliding-gave-up-note = Une partie abandonnée n’établit pas de record.
sliding-play-again = Rejouer
sliding-try-again = Refaire cette grille

## Review

sliding-review = Analyse
sliding-review-close = Fermer l’analyse
sliding-review-tracks = Que revoir
sliding-review-played = Vos coups
sliding-review-rest = D’ici
sliding-review-too-large = Cette grille est trop grande pour mesurer la distance au but.
sliding-review-best = Solution
sliding-review-move = Coup
sliding-review-to-go = Reste
sliding-review-position = Coup { $move } sur { $moves }, reste { $toGo }
sliding-review-play = Lecture
sliding-review-back = Coup précédent
sliding-review-forward = Coup suivant
sliding-review-optimal =
    { $moves ->
        [one] { $moves } coup, l’optimum : aucune solution n’est plus courte.
       *[other] { $moves } coups, l’optimum : aucune solution n’est plus courte.
    }
sliding-review-best-known =
    { $moves ->
        [one] { $moves } coup, la meilleure solution connue.
       *[other] { $moves } coups, la meilleure solution connue.
    }
sliding-review-measuring = Mesure de la distance au but…
sliding-review-never-rose = Distance au but. Aucun coup ne vous en a éloigné.
sliding-review-rose =
    { $moves ->
        [one] Distance au but. Elle a augmenté sur { $moves } coup.
       *[other] Distance au but. Elle a augmenté sur { $moves } coups.
    }
sliding-review-rose-about =
    { $moves ->
        [one] Distance au but. Elle a augmenté sur environ { $moves } coup.
       *[other] Distance au but. Elle a augmenté sur environ { $moves } coups.
    }

## Records and history

sliding-records-and-history = Records et historique
sliding-records = Records
sliding-own-records =
    { $mode ->
        [timeAttack] Le mode Chrono a ses propres records.
       *[random] Le mélange total a ses propres records.
    }
sliding-best-moves = Moins de coups
sliding-best-time = Meilleur temps
sliding-new-record = Nouveau
sliding-history = Historique
sliding-history-empty = Vos 10 dernières victoires s’afficheront ici.
sliding-date = Date
sliding-hints = Indices
sliding-averages =
    { $mode ->
        [timeAttack] Moyenne de vos cinq derniers temps en mode Chrono, sans le meilleur ni le pire
       *[classic] Moyenne de vos cinq derniers temps, sans le meilleur ni le pire
    }
sliding-clear = Effacer
sliding-clear-records = Effacer les records
sliding-clear-records-question = Effacer les records ?
sliding-clear-records-warning = Vos records de coups et de temps seront effacés pour toutes les tailles et tous les modes.
sliding-clear-history = Effacer l’historique
sliding-clear-history-question = Effacer l’historique ?
sliding-clear-history-warning = Vos dernières parties, toutes vos résolutions et vos moyennes seront effacées. Vos records resteront.

## More sizes

sliding-more-sizes = Autres tailles
sliding-width = Largeur
sliding-height = Hauteur
sliding-shape-note = { $tiles } tuiles, totalement mélangées, avec leurs propres records.
sliding-shape-no-par = { $tiles } tuiles, totalement mélangées. Une si grande grille n’a ni par ni analyse.
sliding-use-shape = Choisir { $width }×{ $height }

## The coach

sliding-coach = Coach
sliding-coach-tip = Apprendre la méthode sur cette grille
sliding-coach-question = Apprendre avec le coach ?
sliding-coach-warning = Le coach vous montre comment on le résout, depuis votre position. Une partie avec le coach n’établit pas de record.
sliding-coach-start = Guidez-moi
sliding-coach-stop = Arrêter le coach
sliding-coached = Guidée
sliding-coached-why = Une partie avec le coach n’établit pas de record
sliding-coached-note = Une partie avec le coach n’établit pas de record.
sliding-show-move = Coup ?
sliding-show-lesson = Voir un exemple
sliding-aim-place = Amenez la tuile { $tile } à sa place : ligne { $row }, colonne { $column }.
sliding-aim-park = Garez la tuile { $tile } ligne { $row }, colonne { $column }, à la place de la { $partner }.
sliding-aim-bring =
    { $line ->
        [column] Laissez la { $partner } garée, et amenez la tuile { $tile } juste à sa droite.
       *[row] Laissez la { $partner } garée, et amenez la tuile { $tile } juste en dessous.
    }
sliding-aim-turn-in =
    { $line ->
        [column] Rentrez les deux : la { $tile } descend, et la { $partner } suit.
       *[row] Rentrez les deux : la { $tile } glisse à gauche, et la { $partner } suit.
    }
sliding-aim-finish =
    { $line ->
        [column] La tuile { $tile } suit la { $partner }, et la colonne est finie.
       *[row] La tuile { $tile } suit la { $partner }, et la ligne est finie.
    }
sliding-aim-free = La tuile { $tile } est coincée. Lâchez la { $partner }, et amenez la { $tile } ligne { $row }, colonne { $column }.
sliding-aim-park-again = Garez de nouveau la tuile { $tile } ligne { $row }, colonne { $column }, en tenant la { $partner } à l’écart.
sliding-aim-rotate =
    { $turn ->
        [clockwise] Tournez les trois dernières tuiles dans le sens horaire jusqu’à leur place.
       *[anticlockwise] Tournez les trois dernières tuiles dans le sens antihoraire jusqu’à leur place.
    }
sliding-gap-place =
    { $direction ->
        [up] au-dessus de la { $tile }
        [down] sous la { $tile }
        [left] à gauche de la { $tile }
       *[right] à droite de la { $tile }
    }
sliding-tip-gap = Placez le vide { sliding-gap-place }, en la contournant.
sliding-tip-gap-sparing = Placez le vide { sliding-gap-place }, sans bouger la { $tile } ni la { $partner }.
sliding-tip-slide = Glissez maintenant la { $tile } { sliding-direction }.
sliding-tip-rotate = Gardez le vide dans leur carré.
sliding-tip-move = Coup suivant : glissez la { $tile } { sliding-direction }.
sliding-lesson =
    { $lesson ->
       *[place] Placer une tuile
        [rowEnd] La fin d’une ligne
        [stuck] Coincée dans l’angle
        [lastRows] Les deux dernières lignes
        [square] Le carré final
    }
sliding-lesson-text =
    { $lesson ->
       *[place] Finissez une ligne à la fois, en partant d’en haut à gauche. Une tuile ne va que dans le vide : amenez le vide devant elle, glissez-la, et recommencez. Ne touchez plus aux tuiles finies.
        [rowEnd] Les deux dernières tuiles d’une ligne rentrent ensemble. Garez la première dans l’angle, amenez la dernière en dessous, et rentrez les deux.
        [stuck] Quand la seconde tuile est enfermée à côté de celle qui est garée, il n’y a pas d’issue. Éloignez-la de deux cases, garez de nouveau la première, et reprenez.
        [lastRows] Les deux dernières lignes se font colonne par colonne, depuis la gauche. Garez en haut la tuile du bas, amenez celle du haut à sa droite, et rentrez les deux.
        [square] Les trois dernières tuiles sont toujours dans le bon ordre. Il suffit de les faire tourner dans leur carré.
    }
sliding-lesson-end = Terminé.
sliding-lesson-done = Compris

## Speed-solving and all solves

sliding-speed-prompt = Espace mélange
sliding-session =
    { $count ->
        [0] { $level } : aucune résolution
        [one] { $level } : { $count } résolution
       *[other] { $level } : { $count } résolutions
    }
sliding-session-name = Session
sliding-session-times = Temps de la session
sliding-new-session = Nouvelle session
sliding-solves = Tout voir
sliding-solves-level = Taille et mode
sliding-solves-empty = Vos résolutions à cette taille s’afficheront ici.
sliding-solves-count = Résolutions
sliding-solves-more = Voir les précédentes
sliding-solve = Nº
sliding-solve-review = Analyser la résolution { $number }
sliding-solve-delete = Supprimer la résolution { $number }
sliding-solve-delete-question = Supprimer la résolution { $number } ?
sliding-solve-delete-warning = Cette résolution ({ $time }) sortira de vos moyennes, avec les records qu’elle détient.
sliding-delete = Supprimer
sliding-unfinished = DNF
sliding-mean = Moyenne
sliding-pace = Coups/s
sliding-current = Actuel
sliding-best = Meilleur
sliding-average-of =
    { $of ->
        [1] Unique
       *[other] Moyenne de { $of }
    }
sliding-average-of-five = Moy. de 5
sliding-averages-rule = Les moyennes écartent les 5 % meilleurs et les 5 % pires temps. Un abandon (DNF) compte comme le pire.
sliding-progress = Chaque temps, et la moyenne de { $of }.
sliding-your-pace = { $pace } coups/s
sliding-your-best = Record : { $time }
sliding-your-average = Moy. de 5 : { $time }

## Copying and pasting

sliding-notation = Copier-coller
sliding-copy-board = Copier la grille
sliding-copy-moves = Copier les coups
sliding-board-hidden = Masquée tant que le chrono est arrêté.
sliding-paste-prompt = Collez une grille à jouer ou une solution à regarder
sliding-paste-about = Les lignes sont séparées par / et 0 est le vide. Un coup indique où va la tuile : U (haut), D (bas), L (gauche) ou R (droite), comme dans R2ULD. Une grille collée n’établit pas de record.
sliding-paste-open = Ouvrir
board-empty = Collez d’abord une grille, comme 8 2 0/4 6 1/3 7 5.
board-word = « { $word } » n’est pas un numéro de tuile.
board-count =
    { $count ->
        [one] Un seul nombre ne fait pas une grille.
       *[other] { $count } nombres ne font pas une grille carrée. Séparez les lignes par /.
    }
board-row = Chaque ligne doit être aussi longue que la première, qui en a { $width }. La ligne { $row } en a { $length }.
board-shape = Une grille va de 2×3 à 10×10, et celle-ci fait { $width }×{ $height }.
board-tile = Il n’y a pas de tuile { $number } : celles de cette grille vont jusqu’à { $last }, avec 0 pour le vide.
board-repeats = Le { $number } apparaît plusieurs fois.
board-unsolvable = Cette grille est insoluble : il faudrait échanger deux tuiles.
board-in-order = Cette grille est déjà dans l’ordre.
board-too-long = C’est trop long pour une grille ou une solution.
moves-character = « { $character } » n’est pas un coup. Les coups sont U, D, L et R.
moves-impossible = Le coup { $number } est impossible : aucune tuile ne peut glisser dans ce sens.
moves-need-board = Ces coups ne résolvent aucune grille de cette taille. Collez leur grille avant eux.

## How to play

sliding-help-aim = Appuyez sur <strong>Mélanger</strong>, puis remettez les tuiles dans l’ordre, le vide en bas à droite. Un clic ou une touche abrège le mélange, et le chrono part à votre premier coup.
sliding-help-moving = Cliquez sur une tuile voisine du vide, balayez, ou utilisez les flèches ou <kbd>ZQSD</kbd> (<kbd>WASD</kbd> en QWERTY).
sliding-help-method = Faites d’abord la ligne du haut, puis la suivante. Prenez les deux dernières colonne par colonne, depuis la gauche.
sliding-help-coach = Le <strong>Coach</strong> vous apprend cette méthode, pas à pas, sur votre propre grille.
sliding-help-speed = <strong>Autres tailles</strong> va jusqu’à 10×10. En <strong>Mode vitesse</strong>, dans les Options, les tuiles suivent le pointeur et <kbd>Espace</kbd> mélange.
sliding-help-hints = <strong>Indice</strong> (<kbd>H</kbd>) désigne une tuile à bouger. Vous en avez trois par partie.
sliding-help-undo = Annuler (<kbd>Ctrl Z</kbd>) et rétablir (<kbd>Ctrl Y</kbd>) comptent chacun pour un coup. <kbd>P</kbd> met en pause.
sliding-help-par = Le <strong>par</strong> est la plus courte solution connue. Après la partie, l’<strong>Analyse</strong> la montre, ainsi que vos coups perdus.
sliding-help-time-attack = Le mode <strong>Chrono</strong> donne un mélange plus facile et 60 secondes, ou 90 en Difficile.
