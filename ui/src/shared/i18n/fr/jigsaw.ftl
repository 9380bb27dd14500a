## On the home screen

jigsaw-title = Puzzle
jigsaw-tagline = De 6 à 10 000 pièces, avec nos images ou les vôtres.
jigsaw-daily = Une image de la galerie
jigsaw-label = Pièces : { $placed } sur { $pieces }
jigsaw-score =
    { $hints ->
        [0] { $pieces } pièces en { $time }
        [one] { $pieces } pièces en { $time } ({ $hints } indice)
       *[other] { $pieces } pièces en { $time } ({ $hints } indices)
    }

## The gallery

jigsaw-under-way = En cours
jigsaw-finished = Terminés
jigsaw-just-finished = Tout juste terminé en { $time }
jigsaw-to-wall = Tout voir
jigsaw-new = Nouveau puzzle
jigsaw-new-steps = Choisissez une taille, puis une image.
jigsaw-upload = Ajouter votre image
jigsaw-size = Taille
jigsaw-size-easy = Facile <small>4×4</small>
jigsaw-size-medium = Moyen <small>5×5</small>
jigsaw-size-hard = Difficile <small>6×6</small>
jigsaw-size-100 = 100 <small>pièces</small>
jigsaw-size-250 = 250 <small>pièces</small>
jigsaw-size-500 = 500 <small>pièces</small>
jigsaw-size-1000 = 1 000 <small>pièces</small>
jigsaw-best =
    { $aids ->
       *[unaided] Record : { $time }
        [aided] Record : { $time } avec aides
        [unknown] Ancien record : { $time }
    }
# Follows the best unaided time, and is quicker.
jigsaw-best-other =
    { $aids ->
       *[aided] { $time } avec aides
        [unknown] avant : { $time }
    }
jigsaw-card-finished =
    { $times ->
        [one] Terminé une fois
       *[other] Terminé { $times } fois
    }
jigsaw-card-soft = Pièces de moins de 48 px
jigsaw-soft = Ces pièces font moins de 48 px et seront floues. Cette photo reste nette jusqu’à { $most }.
jigsaw-too-large = Trop grand pour un téléphone
jigsaw-too-large-detail = Ce puzzle compte environ { $pieces } pièces, et un téléphone a de la mémoire pour { $most }. Jouez-y sur tablette ou ordinateur. Rien n’est perdu.
jigsaw-progress = { $placed } sur { $pieces }
jigsaw-card-progress = { $placed } sur { $pieces } · { $time }
jigsaw-delete = Supprimer
jigsaw-delete-named = Supprimer { $title }
jigsaw-delete-question = Supprimer ce puzzle ?
jigsaw-delete-warning = Pièces placées dans « { $title } » : { $placed } sur { $pieces }. Cette action est définitive.
jigsaw-deleted = Le puzzle est supprimé.

## More sizes and cuts

jigsaw-more = Autres tailles et découpes
jigsaw-more-sizes = Autres tailles
# Follows the field that takes their number.
jigsaw-count = pièces
jigsaw-count-range = Saisissez un nombre entier de { $fewest } à { $most }.
jigsaw-count-real = « { $title } » donne { $pieces } pièces. Chaque image affiche son propre nombre.
jigsaw-count-real-soft = « { $title } » donne { $pieces } pièces de moins de 48 px, qui seront floues. Elle reste nette jusqu’à { $most }.
jigsaw-count-phone-limit = Un téléphone a de la mémoire pour { $most } pièces. Une tablette ou un ordinateur en accepte plus.
jigsaw-count-cut-limit = Cette découpe va jusqu’à { $most } pièces.
jigsaw-cut = Découpe
jigsaw-cut-name =
    { $style ->
       *[classic] Classique
        [hexagon] Hexagones
        [wooden] Bois
    }
jigsaw-cut-detail =
    { $style ->
       *[classic] Des rangs de tenons et de creux
        [hexagon] Six côtés à chaque pièce
        [wooden] Sinueuse, avec des figurines cachées
    }
jigsaw-done = Terminé

## The wall of finished puzzles

jigsaw-wall-count =
    { $puzzles ->
        [one] { $puzzles } puzzle
       *[other] { $puzzles } puzzles
    }
jigsaw-wall-time = { $time } en tout
jigsaw-wall-empty = Chaque puzzle terminé sera accroché ici.
jigsaw-take-down = Décrocher
jigsaw-take-down-question = Décrocher ce puzzle ?
jigsaw-take-down-warning = « { $title } » quittera le mur, et son temps de { $time } ne comptera plus. Cette action est définitive.
jigsaw-taken-down = Le puzzle est décroché.

## Options

jigsaw-rotation = Rotation
jigsaw-rotation-detail = Les pièces sont tournées au départ
jigsaw-ghost = Image en filigrane
jigsaw-ghost-detail = Un guide discret sur le plateau
jigsaw-outlines = Contours des pièces
jigsaw-outlines-detail = Tracés sur le plateau, jusqu’à 36 pièces
jigsaw-clock = Chrono
jigsaw-clock-detail = Affiche votre temps pendant le jeu
jigsaw-felt = Couleur de la table
jigsaw-felt-plain = Neutre
jigsaw-felt-green = Vert
jigsaw-felt-blue = Bleu
jigsaw-felt-wine = Bordeaux
jigsaw-felt-slate = Ardoise
jigsaw-tidy-pieces = Ranger les pièces
jigsaw-tidy-all = Tout ranger
jigsaw-sort = Trier par couleur
jigsaw-sort-short = Par couleur
jigsaw-frame-again = Cadrer et recommencer
jigsaw-start-again = Recommencer

## Around the table

jigsaw-no-code = Un puzzle tiré de votre photo n’a pas de code, car la photo reste sur cet appareil.
jigsaw-pause = Pause
jigsaw-resume = Reprendre
jigsaw-paused = En pause
jigsaw-preview = Maintenir pour voir
jigsaw-undo = Annuler
jigsaw-hint = Indice
jigsaw-edges = Bords
jigsaw-edges-detail = Pièces de bord seulement
jigsaw-tidy = Ranger
jigsaw-tidy-detail = Ranger les pièces libres
jigsaw-select = Choisir
jigsaw-select-detail = Choisir plusieurs pièces
jigsaw-in = Plus
jigsaw-out = Moins
jigsaw-gather = Regrouper
jigsaw-find = Trouver sa pièce
jigsaw-zoom-in = Zoom avant
jigsaw-zoom-out = Zoom arrière
jigsaw-fit = Ajuster
jigsaw-fit-detail = Voir toute la table
jigsaw-options = Options
jigsaw-options-detail = Options de la table
jigsaw-surface = Table du puzzle. Les flèches parcourent les pièces, et Entrée en prend une puis la pose. H donne un indice.
jigsaw-cutting = Découpe des pièces…
jigsaw-missing = L’image de ce puzzle est introuvable
jigsaw-missing-detail = Son fichier est illisible. Votre progression est gardée, au cas où il reviendrait.
jigsaw-retry = Réessayer
jigsaw-to-gallery = Retour à la galerie

## Trays. $tray is a tray's name.

jigsaw-trays = Bacs
jigsaw-trays-close = Fermer les bacs
jigsaw-trays-closed = Les bacs sont fermés.
jigsaw-no-trays = Glissez des pièces ici pour créer un bac, ou appuyez sur Trier.
jigsaw-no-trays-spoken = Il n’y a pas encore de bac. Choisissez une pièce et appuyez sur 1 pour en créer un.
jigsaw-tray-empty = Glissez une pièce ici pour la mettre de côté.
jigsaw-tray-new = Nouveau bac
jigsaw-tray-waiting = En vrac
jigsaw-tray-numbered = Bac { $number }
jigsaw-tray-sort =
    { $sort ->
        [edges] Bords
        [red] Rouge
        [orange] Orange
        [brown] Marron
        [yellow] Jaune
        [green] Vert
        [turquoise] Turquoise
        [blue] Bleu
        [purple] Violet
        [pink] Rose
        [grey] Gris
        [pale] Clair
       *[others] Autres
    }
jigsaw-tray-holding = { $tray }, { jigsaw-fact-pieces }
jigsaw-tray-grid = { $tray }. Les flèches parcourent ses pièces, et un chiffre en met une dans le bac correspondant.
jigsaw-sort-trays = Trier
jigsaw-sort-trays-detail = Trier les pièces libres dans des bacs : les bords, puis les couleurs
jigsaw-by-shape = Par forme
jigsaw-by-shape-detail = Classer les pièces selon leurs tenons et leurs creux
jigsaw-tip = Vider
jigsaw-tip-detail = Étaler ces pièces sur la table
jigsaw-tray-rename = Renommer
jigsaw-tray-rename-title = Renommer le bac
jigsaw-tray-remove = Retirer
jigsaw-tray-remove-detail = Retirer le bac et rendre ses pièces
jigsaw-tray-removed = Le bac « { $tray } » est retiré. Annuler le fait revenir.
jigsaw-stowed =
    { $pieces ->
        [one] { $pieces } pièce est maintenant dans « { $tray } ».
       *[other] { $pieces } pièces sont maintenant dans « { $tray } ».
    }
jigsaw-sorted-into-trays = Les pièces libres sont triées dans des bacs.
jigsaw-nothing-to-sort = Il n’y a aucune pièce isolée à trier.
jigsaw-tipped-out = Les pièces sont étalées sur la table.
jigsaw-all-in-trays = Les pièces libres sont dans d’autres bacs. Tapez le chiffre d’un bac pour l’ouvrir.
jigsaw-shortlist = L’une d’elles
jigsaw-shortlisted = L’une des pièces du bac va à cet endroit.
jigsaw-finding = Les flèches choisissent une place vide, et Entrée propose des pièces pour elle.

## The box lid

jigsaw-lid = Couvercle
jigsaw-lid-detail = Garde l’image sous les yeux
jigsaw-lid-close = Fermer le couvercle
jigsaw-lid-move = Faites glisser ou utilisez les flèches pour déplacer le couvercle
jigsaw-lid-resize = Redimensionner le couvercle
jigsaw-lid-picture = L’image entière. Plus et moins zooment, et les flèches la déplacent.

## Messages in play

jigsaw-edges-shown = Seules les pièces du bord sont affichées.
jigsaw-all-shown = Toutes les pièces sont affichées.
jigsaw-edges-placed = Toutes les pièces de bord sont déjà placées.
jigsaw-edges-done = Le contour est terminé. Voici les autres pièces.
jigsaw-hidden-by-edges =
    { $pieces ->
        [one] Cette pièce intérieure est masquée tant que Bords est activé.
       *[other] { $pieces } pièces intérieures sont masquées tant que Bords est activé.
    }
jigsaw-tidy-spared = Les pièces que vous avez déplacées sont restées en place.
jigsaw-show-all = Tout afficher
jigsaw-aside-singly = Seules les pièces isolées peuvent être mises de côté.

## The result

jigsaw-finished-in = Terminé en { $time }
jigsaw-new-best = Nouveau record
jigsaw-fit-picture = Voir toute l’image
jigsaw-play-again = Rejouer
jigsaw-another = Autre image
# $lifetime is a whole message, such as "Goes in 24 hours".
jigsaw-photo-stay = Votre photo : { $lifetime }
jigsaw-complete = L’image est complète.
jigsaw-complete-best = L’image est complète, en un temps record.

## The result's facts, which are listed with dots between them

jigsaw-fact-pieces =
    { $pieces ->
        [one] { $pieces } pièce
       *[other] { $pieces } pièces
    }
jigsaw-fact-hints =
    { $hints ->
        [one] { $hints } indice
       *[other] { $hints } indices
    }
jigsaw-fact-about-pieces = Environ { $pieces } pièces
jigsaw-fact-rotation = rotation
jigsaw-fact-no-rotation = sans rotation
jigsaw-fact-aids =
    { $aids ->
       *[aided] avec aides
        [unknown] aides non notées
    }
jigsaw-fact-undated = date non notée
jigsaw-fact-beaten = avant : { $time }
jigsaw-fact-best = record : { $time }

## For screen readers. $piece is the whole sentence that jigsaw-piece gives.

jigsaw-piece =
    { $flats ->
        [0] Pièce intérieure
        [1] Pièce de bord
       *[other] Pièce d’angle
    }, couleur { $colour }{ $group ->
        [1] {""}
       *[other] , dans un groupe de { $group }
    } : { $shape }.
jigsaw-sides = haut { $top }, droite { $right }, bas { $bottom }, gauche { $left }
jigsaw-knobs =
    { $tabs ->
        [one] { $tabs } tenon, { $blanks } creux
       *[other] { $tabs } tenons, { $blanks } creux
    }
jigsaw-side =
    { $shape ->
        [flat] plat
        [tab] tenon
       *[socket] creux
    }
jigsaw-colour =
    { $shade ->
        [dark] { jigsaw-hue } foncé
        [pale] { jigsaw-hue } clair
       *[plain] { jigsaw-hue }
    }
jigsaw-hue =
    { $hue ->
        [red] rouge
        [orange] orange
        [brown] marron
        [yellow] jaune
        [green] vert
        [turquoise] turquoise
        [blue] bleu
        [purple] violet
        [pink] rose
       *[grey] gris
    }
jigsaw-stepped = { $place } sur { $pieces }. { $piece }
jigsaw-tapped = { $piece } Touchez un endroit pour l’y déplacer.
jigsaw-turned = Tournée. { $piece }
jigsaw-hinted =
    { $piece } Elle va ligne { $row }, colonne { $column }{ $turns ->
        [0] .
        [1] , tournée une fois.
        [2] , tournée deux fois.
       *[other] , tournée { $turns } fois.
    }
jigsaw-picked-up = Pièce prise.
jigsaw-over-empty = Ligne { $row }, colonne { $column }, libre.
jigsaw-over-filled = Ligne { $row }, colonne { $column }, occupée.
jigsaw-let-go = Reposée à sa place.
jigsaw-placed = Elle s’emboîte. Placées : { $placed } sur { $pieces }.
jigsaw-joined = Assemblée. Le groupe compte { $pieces } pièces.
jigsaw-waiting = Elle est avec les pièces en attente.
jigsaw-no-fit = Elle ne va pas là.
jigsaw-beside-board = Posée à côté du plateau.
jigsaw-selected = Pièces choisies : { $pieces }. Faites-en glisser une pour toutes les déplacer.
jigsaw-gathered = Pièces regroupées : { $pieces }.
jigsaw-deselected = Aucune pièce n’est choisie.
jigsaw-undone = Annulé.
jigsaw-nothing-to-undo = Il n’y a rien à annuler.
jigsaw-tidied = Les pièces libres sont rangées.
jigsaw-sorted = Les pièces libres sont triées par couleur.

## How to play

jigsaw-help-drag = Faites glisser chaque pièce à sa place sur le plateau. Elle s’emboîte dès qu’elle en est proche.
jigsaw-help-join = Les pièces voisines s’assemblent n’importe où sur la table, puis se déplacent ensemble.
jigsaw-help-tap = Vous pouvez aussi toucher une pièce, puis un endroit.
jigsaw-help-camera = Faites glisser la table pour la déplacer. Pincez ou tournez la molette pour zoomer. Un double appui bascule entre près et loin.
jigsaw-help-rotation = Avec la rotation, touchez une pièce ou faites un clic droit pour la tourner.
jigsaw-help-tools = Les outils
jigsaw-help-undo = Annule un coup.
jigsaw-help-hint = Montre où va une pièce. Touchez d’abord une place vide, et une douzaine de pièces sont proposées, dont une va là.
jigsaw-help-edges = N’affiche que les pièces de bord.
jigsaw-help-select = Permet de toucher ou d’entourer plusieurs pièces, pour les regrouper ou les déplacer ensemble.
jigsaw-help-trays = Les grands puzzles ont des bacs pour trier les pièces. Glissez-en une sur le nom d’un bac, ou laissez <strong>Trier</strong> les remplir.
jigsaw-help-lid = Le couvercle garde l’image sous vos yeux. Il est aussi dans les options.
jigsaw-help-fit = Montre toutes les pièces, puis seulement le plateau.
jigsaw-help-options = Range, trie par couleur et change l’aspect de la table.
jigsaw-help-keyboard = Au clavier
jigsaw-help-step = Les flèches parcourent les pièces, et <kbd>Entrée</kbd> en prend une.
jigsaw-help-walk = Les flèches la déplacent ensuite case par case. <kbd>R</kbd> la tourne et <kbd>Entrée</kbd> la pose.
jigsaw-help-cancel = <kbd>Échap</kbd> abandonne, <kbd>Retour arrière</kbd> met la pièce de côté et <kbd>Ctrl Z</kbd> annule.
jigsaw-help-aids = <kbd>H</kbd> donne un indice, <kbd>E</kbd> n’affiche que les bords, <kbd>L</kbd> ouvre le couvercle et maintenir <kbd>P</kbd> montre l’image.
jigsaw-help-tray-keys = <kbd>T</kbd> ouvre les bacs, et <kbd>1</kbd> à <kbd>9</kbd> y mettent une pièce. <kbd>F</kbd> cherche une pièce pour une place vide. <kbd>C</kbd> garde une pièce sélectionnée et <kbd>G</kbd> les rassemble.
jigsaw-help-zoom = <kbd>+</kbd> et <kbd>−</kbd> zooment, <kbd>0</kbd> montre toute la table, <kbd>Z</kbd> bascule entre près et loin, et <kbd>Maj</kbd> avec une flèche la déplace.

## The figures in a wooden puzzle

jigsaw-figures-found = Figurines trouvées
jigsaw-figure =
    { $figure ->
       *[anchor] ancre
        [apple] pomme
        [balloon] montgolfière
        [bell] cloche
        [bird] oiseau
        [butterfly] papillon
        [cactus] cactus
        [camel] chameau
        [car] voiture
        [cat] chat
        [crab] crabe
        [crown] couronne
        [dinosaur] dinosaure
        [dog] chien
        [dolphin] dauphin
        [duck] canard
        [elephant] éléphant
        [fir] sapin
        [fish] poisson
        [flower] fleur
        [giraffe] girafe
        [heart] cœur
        [horse] cheval
        [house] maison
        [key] clé
        [leaf] feuille
        [moon] lune
        [mushroom] champignon
        [octopus] pieuvre
        [owl] hibou
        [pig] cochon
        [plane] avion
        [rabbit] lapin
        [rocket] fusée
        [rooster] coq
        [sailboat] voilier
        [seahorse] hippocampe
        [snail] escargot
        [snowman] bonhomme de neige
        [squirrel] écureuil
        [star] étoile
        [teapot] théière
        [turtle] tortue
        [umbrella] parapluie
        [whale] baleine
    }
