## The system's own dialogs

system-choose-photo = Choose a photo
system-pictures = Pictures
system-all-files = All files
system-import = Import a backup
system-export = Export everything
system-already-open = Parlor is already open. Look for its other window.
system-understood = OK

## The desktop entry and the software centres

listing-summary = A sliding puzzle, a jigsaw and the card game War
# Search words, each ended by a semicolon.
listing-keywords = puzzle;jigsaw;sliding;fifteen;cards;war;
listing-description = Three classic games in one offline app, with no account and no ads. Every move is saved.
listing-sliding = A sliding puzzle up to 10×10, with hints, a coach and a review of your games
listing-jigsaw = Jigsaws from the gallery or from your own photos
listing-war = War, against the computer or a friend, by luck or by tactics
listing-daily = A daily game of each, with a streak
