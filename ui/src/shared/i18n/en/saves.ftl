## Trouble with a save. $file says what it holds, and $game whose it is.

save-subject =
    { $file ->
        [game] your { game-title } games
        [play] one unfinished { game-title } game
        [clock] your { game-title } game’s clock
        [finished] your finished { game-title } puzzles
        [photos] your photo library
        [players] the list of players
       *[settings] your settings
    }
save-restored = The save of { save-subject } was damaged, so Parlor set it aside and used the copy from just before.
save-lost = The save of { save-subject } was damaged and had no good copy, so Parlor set it aside and went on without it.
save-missing = The save of { save-subject } is missing. Parlor will take it up again if it is put back.
save-newer =
    { $file ->
        [play] A newer version of Parlor saved { save-subject }. Update Parlor to go on with it.
       *[other] A newer version of Parlor saved { save-subject }, so this one leaves that file as it is and saves beside it. Update Parlor to go on from it.
    }
save-unreadable =
    { $file ->
        [play] The save of { save-subject } could not be read, so Parlor leaves it as it is.
       *[other] The save of { save-subject } could not be read, so Parlor leaves it as it is and saves beside it.
    }
beside-taken-in = Your { game-title } save can be used again. The games and dailies that you played meanwhile have joined it, and their records are under Earlier states in Settings.
game-put-back = Something went wrong, so { game-title } is back at its last save.

# Ends a sentence, after "because".
write-cause =
    { $cause ->
        [disk-full] the disk is full
        [read-only] its folder is read-only
        [second-copy] another copy of Parlor is open
       *[other] its folder cannot be written to
    }
saving-failed = Parlor cannot save because { write-cause }; you can play on, and it will save as soon as it can.
saving-works = Saving works again, and everything is saved.

## Export

export-busy = Exporting…
export-done = Everything is exported to “{ $name }”.
export-partly-done = The rest is exported to “{ $name }”.
export-failed = “{ $name }” could not be written because { write-cause }.
export-unconfirmed = “{ $name }” did not keep what was written to it, as happens with some cloud drives. Export to this device, and then copy the file there.
picker-failed = The system could not hand that file over. Try again, or choose another.

## Import

import-question = Import a backup?
import-warning = Its players, games, records and settings will replace those on this device, which you can go back to. Its photos will join yours.
import-choose = Choose a file
import-busy = Importing…
import-done = Everything in “{ $name }” is imported.
import-partly-done = The rest of “{ $name }” is imported.
import-undo = Undo
backup-unreadable = “{ $name }” could not be opened. Your games are as they were.
not-a-backup = “{ $name }” is not a Parlor backup, or is cut short. Choose a whole file that Export made. Your games are as they were.
backup-damaged = “{ $name }” is damaged, and nothing in it could be read. Your games are as they were.
backup-newer = “{ $name }” comes from a newer version of Parlor; update this one first. Your games are as they were.
import-blocked = A save on this device is from a newer version or cannot be read, so an import could not be undone. Nothing has changed.
import-not-written =
    { $cause ->
        [disk-full] The disk that holds { $folder } is too full for this import. Your games are as they were.
        [read-only] Parlor’s folder, { $folder }, is read-only, so nothing can be imported. Your games are as they were.
       *[other] Parlor could not write to its folder, { $folder }. Your games are as they were.
    }
import-unfinished = The import could not be completed. Close Parlor and open it again, and it will be.

## What an export or an import left out

omitted-title = Something was left out
omitted-understood = OK
omitted-blocked-game = Your earlier { game-title } save, which is from a newer version or cannot be read
omitted-damaged-game = The { game-title } records and the game on its table, which are damaged
omitted-blocked-play = One unfinished { game-title } game, which is from a newer version or cannot be read
omitted-damaged-play = One unfinished { game-title } game, which is damaged
omitted-finished = The finished { game-title } puzzles and their best times, whose save cannot be used
omitted-damaged-photo = The photo “{ $name }”, which is damaged
omitted-missing-photo = The photo “{ $name }”, whose file is missing or cannot be read
omitted-photo-names = Some photos’ names and marks, which cannot be read
omitted-settings = The saved settings, which cannot be read

## Earlier states

earlier-title = Earlier states
earlier-whole = Your games, records and settings before an import.
earlier-beside = { game-title }, as you played it while its save could not be used.
earlier-restore = Restore
earlier-restore-named = Restore the state of { $date }
earlier-restore-question = Go back to this state?
earlier-restore-warning = What you have now will be replaced by the state of { $date }, and kept in this list.
earlier-delete = Delete
earlier-delete-named = Delete the state of { $date }
earlier-delete-question = Delete this state?
earlier-delete-warning = You will not be able to go back to { $date }. Your present games are not touched.
earlier-state-gone = That earlier state is no longer on this device. Your games are as they were.
earlier-state-not-deleted = That state could not be deleted because { write-cause }.
restore-busy = Restoring…
restore-done = The earlier state is back. All photos have stayed in your library.
