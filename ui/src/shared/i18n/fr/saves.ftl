## Trouble with a save. $file says what it holds, and $game whose it is.

save-subject =
    { $file ->
        [game] vos parties de { game-title }
        [play] votre partie inachevée de { game-title }
        [clock] votre chrono de { game-title }
        [finished] vos parties terminées de { game-title }
        [photos] votre photothèque
        [players] votre liste de joueurs
       *[settings] vos réglages
    }
save-restored = Le fichier de { save-subject } était endommagé : Parlor l’a mis de côté et a repris la copie précédente.
save-lost = Le fichier de { save-subject } était endommagé et sans copie valable : Parlor l’a mis de côté et continue sans lui.
save-missing = Le fichier de { save-subject } est introuvable. Parlor le reprendra s’il est remis en place.
save-newer =
    { $file ->
        [play] Une version plus récente de Parlor a enregistré { save-subject }. Mettez Parlor à jour pour la reprendre.
       *[other] Une version plus récente de Parlor a enregistré { save-subject } : celle-ci laisse ce fichier intact et enregistre à côté. Mettez Parlor à jour pour le reprendre.
    }
save-unreadable =
    { $file ->
        [play] Le fichier de { save-subject } est illisible : Parlor le laisse intact.
       *[other] Le fichier de { save-subject } est illisible : Parlor le laisse intact et enregistre à côté.
    }
beside-taken-in = Votre fichier de { game-title } est de nouveau utilisable. Les parties et défis joués entre-temps l’ont rejoint, et leurs records sont dans les Réglages, sous États précédents.
game-put-back = Un problème est survenu : le jeu { game-title } est revenu à son dernier enregistrement.

# Ends a sentence, after "because".
write-cause =
    { $cause ->
        [disk-full] le disque est plein
        [read-only] son dossier est en lecture seule
        [second-copy] une autre copie de Parlor est ouverte
       *[other] son dossier est inaccessible en écriture
    }
saving-failed = Parlor ne peut pas enregistrer, car { write-cause } ; continuez à jouer, il le fera dès que possible.
saving-works = L’enregistrement fonctionne de nouveau, et tout est enregistré.

## Export

export-busy = Exportation…
export-done = Tout est exporté dans « { $name } ».
export-partly-done = Le reste est exporté dans « { $name } ».
export-failed = Impossible d’écrire « { $name } », car { write-cause }.
export-unconfirmed = « { $name } » n’a pas gardé ce qui y a été écrit, comme il arrive avec certains stockages en ligne. Exportez sur cet appareil, puis copiez-y le fichier.
picker-failed = Le système n’a pas pu fournir ce fichier. Réessayez ou choisissez-en un autre.

## Import

import-question = Importer une sauvegarde ?
import-warning = Ses joueurs, parties, records et réglages remplaceront ceux de cet appareil, auxquels vous pourrez revenir. Ses photos rejoindront les vôtres.
import-choose = Choisir un fichier
import-busy = Importation…
import-done = Tout le contenu de « { $name } » est importé.
import-partly-done = Le reste de « { $name } » est importé.
import-undo = Annuler
backup-unreadable = Impossible d’ouvrir « { $name } ». Vos parties sont inchangées.
not-a-backup = « { $name } » n’est pas une sauvegarde de Parlor, ou est tronqué. Choisissez un fichier entier créé par Exporter. Vos parties sont inchangées.
backup-damaged = « { $name } » est endommagé, et rien n’a pu y être lu. Vos parties sont inchangées.
backup-newer = « { $name } » vient d’une version plus récente de Parlor ; mettez d’abord celle-ci à jour. Vos parties sont inchangées.
import-blocked = Un fichier de cet appareil vient d’une version plus récente ou est illisible : une importation ne pourrait pas être annulée. Rien n’a changé.
import-not-written =
    { $cause ->
        [disk-full] Le disque qui contient { $folder } est trop plein pour cette importation. Vos parties sont inchangées.
        [read-only] Le dossier de Parlor, { $folder }, est en lecture seule : rien ne peut être importé. Vos parties sont inchangées.
       *[other] Parlor n’a pas pu écrire dans son dossier, { $folder }. Vos parties sont inchangées.
    }
import-unfinished = L’importation n’a pas pu aboutir. Fermez Parlor et rouvrez-le pour la terminer.

## What an export or an import left out

omitted-title = Des éléments ont été omis
omitted-understood = OK
omitted-blocked-game = Votre ancien fichier de { game-title }, qui vient d’une version plus récente ou est illisible
omitted-damaged-game = Les records de { game-title } et la partie en cours, qui sont endommagés
omitted-blocked-play = Une partie inachevée de { game-title }, qui vient d’une version plus récente ou est illisible
omitted-damaged-play = Une partie inachevée de { game-title }, qui est endommagée
omitted-finished = Les parties terminées de { game-title } et leurs meilleurs temps, dont le fichier est inutilisable
omitted-damaged-photo = La photo « { $name } », qui est endommagée
omitted-missing-photo = La photo « { $name } », dont le fichier est absent ou illisible
omitted-photo-names = Les noms et marques de certaines photos, qui sont illisibles
omitted-settings = Les réglages enregistrés, qui sont illisibles

## Earlier states

earlier-title = États précédents
earlier-whole = Vos parties, records et réglages avant une importation.
earlier-beside = { game-title } : ce que vous avez joué pendant que son fichier était inutilisable.
earlier-restore = Restaurer
earlier-restore-named = Restaurer l’état du { $date }
earlier-restore-question = Revenir à cet état ?
earlier-restore-warning = Vos données actuelles seront remplacées par l’état du { $date }, et gardées dans cette liste.
earlier-delete = Supprimer
earlier-delete-named = Supprimer l’état du { $date }
earlier-delete-question = Supprimer cet état ?
earlier-delete-warning = Vous ne pourrez plus revenir au { $date }. Vos parties actuelles ne sont pas touchées.
earlier-state-gone = Cet état n’est plus sur cet appareil. Vos parties sont inchangées.
earlier-state-not-deleted = Impossible de supprimer cet état, car { write-cause }.
restore-busy = Restauration…
restore-done = L’état précédent est restauré. Toutes les photos sont restées dans votre photothèque.
