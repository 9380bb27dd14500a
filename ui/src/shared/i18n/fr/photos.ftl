## The gallery

pictures-gallery = Galerie
pictures-to-gallery = Aller à la galerie
pictures-choose = Choisir une image
picture-title =
    { $name ->
       *[harbour] Port
        [reef] Récif
        [flower-market] Fleuriste
        [stained-glass] Vitrail
        [balloons] Montgolfières
        [quilt] Patchwork
        [autumn-wood] Bois d’automne
        [lanterns] Lanternes
        [bookshelves] Bibliothèque
        [koi-pond] Bassin aux koïs
        [winter-village] Village d’hiver
        [jungle] Jungle
        [cranes] Grues
        [lighthouse] Phare
        [clockwork] Rouages
        [old-map] Carte ancienne
        [herbarium] Herbier
        [canyon] Canyon
        [octopus] Poulpe
        [canal-town] Canaux
        [whale] Baleines
        [rooster] Coq
        [farm] Ferme
        [rocket] Fusée
    }

## The library

photos-title = Vos photos
photos-note = Elles restent sur cet appareil et disparaissent après 24 heures, sauf si vous les gardez.
photo-untitled = Votre photo
photo-last-played =
    { $game ->
        [sliding]
            { $size ->
                [easy] Facile 3×3
                [medium] Moyen 4×4
                [hard] Difficile 5×5
               *[other] { $size }
            }
       *[jigsaw]
            { $size ->
                [easy] Facile 4×4
                [medium] Moyen 5×5
                [hard] Difficile 6×6
               *[other] { $size } pièces
            }
    }
photo-stays =
    { $why ->
       *[kept] Gardée pour de bon
        [whileInUse] Reste tant qu’elle sert
        [forLostSave] Reste pour un fichier perdu
        [notStored] N’a pas pu être stockée
    }
photo-goes-in-hours =
    { $hours ->
        [0] Disparaît très bientôt
        [one] Disparaît dans { $hours } heure
       *[other] Disparaît dans { $hours } heures
    }
photo-goes-in-days =
    { $days ->
        [one] Disparaît dans { $days } jour
       *[other] Disparaît dans { $days } jours
    }
photo-keep = Garder
photo-keep-named = Garder { $name }
photo-delete = Supprimer
photo-delete-named = Supprimer { $name }
photo-delete-question = Supprimer cette photo ?
photo-delete-warning = « { $name } » quittera la photothèque de Parlor. Votre fichier d’origine n’est pas touché. Les puzzles terminés en gardent une petite image.
photo-deleted = Photo supprimée : { $name }.
photo-in-use =
    { $sliding ->
        [0]
            { $jigsaws ->
                [one] Un puzzle inachevé utilise cette photo : terminez-le ou supprimez-le d’abord.
               *[other] { $jigsaws } puzzles inachevés utilisent cette photo : terminez-les ou supprimez-les d’abord.
            }
       *[other]
            { $jigsaws ->
                [0] Le taquin utilise cette photo : choisissez-lui d’abord une autre image.
                [one] Le taquin et un puzzle inachevé utilisent cette photo : elle reste tant que l’un d’eux s’en sert.
               *[other] Le taquin et { $jigsaws } puzzles inachevés utilisent cette photo : elle reste tant que l’un d’eux s’en sert.
            }
    }
photo-rename = Renommer la photo
photo-rename-named = Renommer { $name }
photo-rename-save = Enregistrer
photo-not-deleted = Impossible de supprimer cette photo, car { write-cause }.
photo-not-marked = Impossible de changer la marque de cette photo, car { write-cause }.
photo-not-stored = Cette photo n’a pas pu être stockée : son puzzle risque de ne pas pouvoir être repris après la fermeture de Parlor.
photos-all-kept = Parlor ne sait plus avec certitude quelles photos vous gardiez : il les garde donc toutes.

## Opening a photo

photo-upload = Ajouter une image
photo-drop = Déposez la photo pour en faire un puzzle
photo-opening = Ouverture de votre photo
photo-empty = Ce fichier est vide : téléchargez ou copiez de nouveau la photo.
photo-not-a-picture = Ce fichier n’est pas une image : choisissez une photo, en JPEG ou PNG par exemple.
photo-pdf = Ce fichier est un PDF : enregistrez sa page en JPEG ou PNG, puis choisissez-la.
photo-video = Ce fichier est une vidéo : choisissez une photo ou faites-en une capture d’écran.
photo-cut-short = Cette image est tronquée : téléchargez-la ou copiez-la de nouveau.
photo-damaged = Cette image est endommagée : essayez-en une autre copie.
photo-too-small = Cette image est trop petite ({ $width }×{ $height } pixels) : choisissez-en une d’au moins 64 de côté.
photo-too-many-pixels = Cette image est trop grande ({ $width }×{ $height } pixels) : choisissez une copie de 250 mégapixels au plus.
photo-too-many-bytes = Ce fichier est trop lourd ({ $megabytes } Mo) : choisissez une copie de 100 Mo au plus.
photo-too-little-memory = Cette image ({ $width }×{ $height } pixels) dépasse la mémoire de cet appareil : choisissez une copie plus petite.
photo-unsupported = Le format de cette image, { $format }, ne s’ouvre pas ici : enregistrez-la en JPEG ou PNG, puis choisissez-la.
photo-unusual-kind = Cette image utilise un codage rare qui ne s’ouvre pas ici : réenregistrez-la en JPEG ou PNG ordinaire.
photo-unreadable = Ce fichier est illisible : copiez-le sur cet appareil et réessayez.
photo-cancelled = L’ouverture de l’image a été annulée.
picture-empty = Cette image n’a pas de dimensions : choisissez-en une autre.

## Several photos at once

photos-adding =
    { $count ->
        [one] Ajout de { $count } photo
       *[other] Ajout de { $count } photos
    }
photos-stopping = Arrêt…
photos-added =
    { $added ->
        [0] Aucune photo n’a été ajoutée.
        [one] { $added } photo a été ajoutée.
       *[other] { $added } photos ont été ajoutées.
    }
photos-added-and-refused =
    { $refused ->
        [one] { photos-added } { $refused } fichier n’a pas pu être ouvert.
       *[other] { photos-added } { $refused } fichiers n’ont pas pu être ouverts.
    }
photos-refused-why = Voir pourquoi
photos-refused-title = Fichiers impossibles à ouvrir

## Frame

frame = Cadrer
frame-named = Cadrer { $name }
frame-offer = Déplacer, zoomer ou pivoter votre photo ?
frame-title = Cadrer l’image
frame-stage = L’image derrière la grille du puzzle. Les flèches la déplacent, plus et moins zooment, R la fait pivoter et Entrée valide ce cadrage.
frame-by-mouse = Faites glisser l’image pour la déplacer, et zoomez à la molette.
frame-by-touch = Faites glisser l’image pour la déplacer, et pincez pour zoomer.
frame-zoom = Zoom
frame-zoom-value = { $zoom } %
frame-turn = Pivoter
frame-reset = Rétablir
frame-use = Valider
frame-pose =
    Zoom à { $zoom } %, centrée à { $across } % en largeur et { $down } % en hauteur, { $turns ->
       *[0] à l’endroit.
        [1] tournée vers la droite.
        [2] à l’envers.
        [3] tournée vers la gauche.
    }
frame-picture-missing = Cette image n’a pas pu être chargée : impossible de la cadrer.
