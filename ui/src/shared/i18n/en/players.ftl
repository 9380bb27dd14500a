## Who is playing

player-unnamed = Player { $number }
player-who = Who is playing?
player-switch-from = { $name } is playing. Switch player
player-switched = { $name } is playing now.
# $text is a whole message about that player’s saves.
player-concerned = { $name }: { $text }

## The page in Settings

players-title = Players
players-note = Share this device, or turn betting off.
players-open = Manage
players-shared = Each player has their own games, records, streak and settings. Photos are shared.
player-present = Playing now
player-switch = Switch
player-switch-to = Switch to { $name }
player-add = Add a player
player-added = Added. To switch players, press the picture at the top of the home screen.
player-edit = Edit { $name }

## A player’s form

player-name = Name
player-picture = Picture
player-cat = Cat
player-dog = Dog
player-rabbit = Rabbit
player-bird = Bird
player-fish = Fish
player-turtle = Turtle
player-rocket = Rocket
player-flower = Flower
player-colour = Colour
player-blue = Blue
player-teal = Teal
player-green = Green
player-yellow = Yellow
player-orange = Orange
player-red = Red
player-pink = Pink
player-purple = Purple
player-no-betting = No betting
player-no-betting-detail = Hides Casino War. The daily War is a plain quick game.
player-save = Save

## Removing

player-remove = Remove
player-remove-question = Remove { $name }?
player-remove-warning = Their games and records are kept under Removed players, until you bring them back or delete them.
player-removed = Removed { $name }.
player-undo = Undo
players-removed = Removed players
player-restore = Bring back
player-restore-named = Bring back { $name }
player-restored = { $name } is back.
player-delete = Delete
player-delete-named = Delete { $name }
player-delete-question = Delete { $name } for good?
player-delete-warning = Their games, records, streak and settings will be gone. This cannot be undone.
player-deleted = Deleted { $name }.

## Refusals and notices

player-gone = That player is no longer on this device.
player-is-last = The only player cannot be removed.
player-not-deleted = That player could not be deleted because { write-cause }.
players-found =
    { $count ->
        [one] Parlor found the games of { $count } player who was missing from its list. You can name that player in Settings.
       *[other] Parlor found the games of { $count } players who were missing from its list. You can name them in Settings.
    }
photo-needed-by-other = Another player’s puzzle is using this photo, so it stays until they let it go.
photo-needed-by-removed = A removed player’s puzzle is using this photo, so it stays until you delete that player in Settings.
omitted-player-names = The players’ names and pictures, which cannot be read

## With no betting

code-has-bets = That code is for a game with bets, and betting is off for you. Try another code, or start a new game.
war-plain-daily = A quick game
war-plain-score =
    { $winner ->
        [player] Won { $player }–{ $computer }
        [computer] Lost { $player }–{ $computer }
       *[nobody] Drew { $player }–{ $computer }
    }

## Help

players-help-own = Each player has their own games, records, streak and settings. Photos are shared, and a backup holds everyone.
players-help-switch = To switch, press the player’s picture at the top of the home screen.
players-help-removed = A removed player loses nothing, and can be brought back until you delete them.
