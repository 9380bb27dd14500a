## On the home screen

jigsaw-title = Jigsaw
jigsaw-tagline = From 6 pieces to 10,000, with our pictures or yours.
jigsaw-daily = A picture from the gallery
jigsaw-label = { $placed } of { $pieces } pieces
jigsaw-score =
    { $hints ->
        [0] { $pieces } pieces in { $time }
        [one] { $pieces } pieces in { $time } ({ $hints } hint)
       *[other] { $pieces } pieces in { $time } ({ $hints } hints)
    }

## The gallery

jigsaw-under-way = Under way
jigsaw-finished = Finished
jigsaw-just-finished = Just finished in { $time }
jigsaw-to-wall = See all
jigsaw-new = New puzzle
jigsaw-new-steps = Choose a size, then a picture.
jigsaw-upload = Upload Custom Image
jigsaw-size = Size
jigsaw-size-easy = Easy <small>4×4</small>
jigsaw-size-medium = Medium <small>5×5</small>
jigsaw-size-hard = Hard <small>6×6</small>
jigsaw-size-100 = 100 <small>pieces</small>
jigsaw-size-250 = 250 <small>pieces</small>
jigsaw-size-500 = 500 <small>pieces</small>
jigsaw-size-1000 = 1,000 <small>pieces</small>
jigsaw-best =
    { $aids ->
       *[unaided] Best { $time }
        [aided] Best { $time } with aids
        [unknown] Earlier best { $time }
    }
# Follows the best unaided time, and is quicker.
jigsaw-best-other =
    { $aids ->
       *[aided] { $time } with aids
        [unknown] earlier { $time }
    }
jigsaw-card-finished =
    { $times ->
        [one] Finished once
       *[other] Finished { $times } times
    }
jigsaw-card-soft = Pieces under 48 px
jigsaw-soft = These pieces are under 48 px and will look soft. This photo is sharp up to { $most }.
jigsaw-too-large = Too large for a phone
jigsaw-too-large-detail = This puzzle has about { $pieces } pieces, and a phone has memory for { $most }. Play it on a tablet or a computer. Nothing is lost.
jigsaw-progress = { $placed } of { $pieces }
jigsaw-card-progress = { $placed } of { $pieces } · { $time }
jigsaw-delete = Delete
jigsaw-delete-named = Delete { $title }
jigsaw-delete-question = Delete this puzzle?
jigsaw-delete-warning = { $title } has { $placed } of its { $pieces } pieces placed. This cannot be undone.
jigsaw-deleted = The puzzle is deleted.

## More sizes and cuts

jigsaw-more = More sizes and cuts
jigsaw-more-sizes = More sizes
# Follows the field that takes their number.
jigsaw-count = pieces
jigsaw-count-range = Type a whole number from { $fewest } to { $most }.
jigsaw-count-real = “{ $title }” makes { $pieces } pieces. Each picture’s card shows its own count.
jigsaw-count-real-soft = “{ $title }” makes { $pieces } pieces, which are under 48 px and will look soft. It is sharp up to { $most }.
jigsaw-count-phone-limit = A phone has memory for { $most } pieces. A tablet or a computer takes more.
jigsaw-count-cut-limit = This cut goes up to { $most } pieces.
jigsaw-cut = Cut
jigsaw-cut-name =
    { $style ->
       *[classic] Classic
        [hexagon] Hexagon
        [wooden] Wooden
    }
jigsaw-cut-detail =
    { $style ->
       *[classic] Rows of tabs and sockets
        [hexagon] Six sides to every piece
        [wooden] Flowing, with hidden figures
    }
jigsaw-done = Done

## The wall of finished puzzles

jigsaw-wall-count =
    { $puzzles ->
        [one] { $puzzles } puzzle
       *[other] { $puzzles } puzzles
    }
jigsaw-wall-time = { $time } in all
jigsaw-wall-empty = Every puzzle that you finish will hang here.
jigsaw-take-down = Take down
jigsaw-take-down-question = Take this puzzle down?
jigsaw-take-down-warning = “{ $title }” will leave the wall, and its time of { $time } will no longer count. This cannot be undone.
jigsaw-taken-down = The puzzle is taken down.

## Options

jigsaw-rotation = Rotation
jigsaw-rotation-detail = Pieces start turned
jigsaw-ghost = Ghost picture
jigsaw-ghost-detail = A faint guide on the board
jigsaw-outlines = Piece outlines
jigsaw-outlines-detail = Drawn on the board, up to 36 pieces
jigsaw-clock = Clock
jigsaw-clock-detail = Shows your time as you play
jigsaw-felt = Table colour
jigsaw-felt-plain = Plain
jigsaw-felt-green = Green
jigsaw-felt-blue = Blue
jigsaw-felt-wine = Wine
jigsaw-felt-slate = Slate
jigsaw-tidy-pieces = Tidy pieces
jigsaw-tidy-all = Tidy all
jigsaw-sort = Sort by colour
jigsaw-sort-short = By colour
jigsaw-frame-again = Frame and start again
jigsaw-start-again = Start again

## Around the table

jigsaw-no-code = A puzzle from your own photo has no code, since the photo stays on this device.
jigsaw-pause = Pause
jigsaw-resume = Resume
jigsaw-paused = Paused
jigsaw-preview = Hold to Preview
jigsaw-undo = Undo
jigsaw-hint = Hint
jigsaw-edges = Edges
jigsaw-edges-detail = Edge pieces only
jigsaw-tidy = Tidy
jigsaw-tidy-detail = Tidy the loose pieces
jigsaw-select = Select
jigsaw-select-detail = Select several
jigsaw-in = In
jigsaw-out = Out
jigsaw-gather = Gather
jigsaw-find = Find its piece
jigsaw-zoom-in = Zoom in
jigsaw-zoom-out = Zoom out
jigsaw-fit = Fit
jigsaw-fit-detail = Fit the table
jigsaw-options = Options
jigsaw-options-detail = Table options
jigsaw-surface = Jigsaw table. The arrows step through the pieces, and Enter picks one up and drops it. H gives a hint.
jigsaw-cutting = Cutting the pieces…
jigsaw-missing = This puzzle’s picture is missing
jigsaw-missing-detail = Its file could not be read. Your progress is kept, in case the file comes back.
jigsaw-retry = Try again
jigsaw-to-gallery = Back to the gallery

## Trays. $tray is a tray's name.

jigsaw-trays = Trays
jigsaw-trays-close = Close the trays
jigsaw-trays-closed = The trays are closed.
jigsaw-no-trays = Drag pieces here to start a tray, or press Sort.
jigsaw-no-trays-spoken = There are no trays yet. Choose a piece and press 1 to start one.
jigsaw-tray-empty = Drag a piece here to put it aside.
jigsaw-tray-new = New tray
jigsaw-tray-waiting = Loose
jigsaw-tray-numbered = Tray { $number }
jigsaw-tray-sort =
    { $sort ->
        [edges] Edges
        [red] Red
        [orange] Orange
        [brown] Brown
        [yellow] Yellow
        [green] Green
        [turquoise] Turquoise
        [blue] Blue
        [purple] Purple
        [pink] Pink
        [grey] Grey
        [pale] Pale
       *[others] Others
    }
jigsaw-tray-holding =
    { $pieces ->
        [one] { $tray }, { $pieces } piece
       *[other] { $tray }, { $pieces } pieces
    }
jigsaw-tray-grid = { $tray }. The arrows step through its pieces, and a digit puts one into that tray.
jigsaw-sort-trays = Sort
jigsaw-sort-trays-detail = Sort the loose pieces into trays: edges, then colours
jigsaw-by-shape = By shape
jigsaw-by-shape-detail = Order the pieces by their tabs and sockets
jigsaw-tip = Tip out
jigsaw-tip-detail = Lay these pieces out on the table
jigsaw-tray-rename = Rename
jigsaw-tray-rename-title = Rename the tray
jigsaw-tray-remove = Remove
jigsaw-tray-remove-detail = Remove the tray, and return its pieces
jigsaw-tray-removed = “{ $tray }” is removed. Undo brings it back.
jigsaw-stowed =
    { $pieces ->
        [one] { $pieces } piece is now in “{ $tray }”.
       *[other] { $pieces } pieces are now in “{ $tray }”.
    }
jigsaw-sorted-into-trays = The loose pieces are sorted into trays.
jigsaw-nothing-to-sort = There are no loose single pieces to sort.
jigsaw-tipped-out = The pieces are laid out on the table.
jigsaw-all-in-trays = The loose pieces are in other trays. Press a tray’s digit to open it.
jigsaw-shortlist = One of these
jigsaw-shortlisted = One of the pieces in the tray fits there.
jigsaw-finding = The arrows choose an empty place, and Enter brings up pieces for it.

## The box lid

jigsaw-lid = Box lid
jigsaw-lid-detail = Keeps the picture in sight
jigsaw-lid-close = Close the box lid
jigsaw-lid-move = Drag it, or use the arrows, to move the box lid
jigsaw-lid-resize = Resize the box lid
jigsaw-lid-picture = The whole picture. Plus and minus zoom, and the arrows move it.

## Messages in play

jigsaw-edges-shown = Only the edge pieces are shown.
jigsaw-all-shown = All the pieces are shown.
jigsaw-edges-placed = Every edge piece is already in place.
jigsaw-edges-done = The border is complete. Here are the other pieces.
jigsaw-hidden-by-edges =
    { $pieces ->
        [one] That inner piece is hidden while Edges is on.
       *[other] { $pieces } inner pieces are hidden while Edges is on.
    }
jigsaw-tidy-spared = Pieces that you moved yourself have stayed where they are.
jigsaw-show-all = Show all
jigsaw-aside-singly = Only single pieces can be put aside.

## The result

jigsaw-finished-in = Finished in { $time }
jigsaw-new-best = New best
jigsaw-fit-picture = Fit the picture
jigsaw-play-again = Play again
jigsaw-another = Another picture
# $lifetime is a whole message, such as "Goes in 24 hours".
jigsaw-photo-stay = Your photo: { $lifetime }
jigsaw-complete = The picture is complete.
jigsaw-complete-best = The picture is complete, in a new best time.

## The result's facts, which are listed with dots between them

jigsaw-fact-pieces =
    { $pieces ->
        [one] { $pieces } piece
       *[other] { $pieces } pieces
    }
jigsaw-fact-hints =
    { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    }
jigsaw-fact-about-pieces = About { $pieces } pieces
jigsaw-fact-rotation = rotation
jigsaw-fact-no-rotation = no rotation
jigsaw-fact-aids =
    { $aids ->
       *[aided] with aids
        [unknown] aids not recorded
    }
jigsaw-fact-undated = date not recorded
jigsaw-fact-beaten = was { $time }
jigsaw-fact-best = best { $time }

## For screen readers. $piece is the whole sentence that jigsaw-piece gives.

jigsaw-piece =
    { $flats ->
        [0] Inner piece
        [1] Edge piece
       *[other] Corner piece
    }, { $colour }{ $group ->
        [1] {""}
       *[other] , in a group of { $group }
    }: { $shape }.
jigsaw-sides = top { $top }, right { $right }, bottom { $bottom }, left { $left }
jigsaw-knobs =
    { $tabs ->
        [one] { $tabs } tab
       *[other] { $tabs } tabs
    }, { $blanks ->
        [one] { $blanks } socket
       *[other] { $blanks } sockets
    }
jigsaw-side =
    { $shape ->
        [flat] flat
        [tab] tab
       *[socket] socket
    }
jigsaw-colour =
    { $shade ->
        [dark] dark { jigsaw-hue }
        [pale] pale { jigsaw-hue }
       *[plain] { jigsaw-hue }
    }
jigsaw-hue =
    { $hue ->
        [red] red
        [orange] orange
        [brown] brown
        [yellow] yellow
        [green] green
        [turquoise] turquoise
        [blue] blue
        [purple] purple
        [pink] pink
       *[grey] grey
    }
jigsaw-stepped = { $place } of { $pieces }. { $piece }
jigsaw-tapped = { $piece } Tap a place to move it there.
jigsaw-turned = Turned. { $piece }
jigsaw-hinted =
    { $turns ->
        [0] { $piece } It goes in row { $row }, column { $column }.
        [1] { $piece } It goes in row { $row }, column { $column }, turned once.
        [2] { $piece } It goes in row { $row }, column { $column }, turned twice.
       *[other] { $piece } It goes in row { $row }, column { $column }, turned { $turns } times.
    }
jigsaw-picked-up = Picked up.
jigsaw-over-empty = Over row { $row }, column { $column }, empty.
jigsaw-over-filled = Over row { $row }, column { $column }, filled.
jigsaw-let-go = Put down where it was.
jigsaw-placed = It fits. { $placed } of { $pieces } placed.
jigsaw-joined = Joined. The group has { $pieces } pieces.
jigsaw-waiting = It is with the waiting pieces.
jigsaw-no-fit = It does not fit there.
jigsaw-beside-board = Put down beside the board.
jigsaw-selected = { $pieces } selected. Drag one to move them all.
jigsaw-gathered = { $pieces } pieces are gathered.
jigsaw-deselected = Nothing is selected.
jigsaw-undone = Undone.
jigsaw-nothing-to-undo = There is nothing to undo.
jigsaw-tidied = The loose pieces are tidied.
jigsaw-sorted = The loose pieces are sorted by colour.

## How to play

jigsaw-help-drag = Drag each piece to its place on the board. It clicks in when it is close.
jigsaw-help-join = Pieces that belong together join anywhere on the table, and then move as one.
jigsaw-help-tap = You can also tap a piece and then tap a place.
jigsaw-help-camera = Drag the table to move it. Pinch, or turn the wheel, to zoom. A double tap flips between close and far.
jigsaw-help-rotation = With rotation on, tap or right-click a piece to turn it.
jigsaw-help-tools = The tools
jigsaw-help-undo = Undoes a move.
jigsaw-help-hint = Shows where a piece goes. Tap an empty place first, and it brings up a dozen pieces, of which one fits there.
jigsaw-help-edges = Shows only the edge pieces.
jigsaw-help-select = Lets you tap or drag around several pieces, to gather them or move them together.
jigsaw-help-trays = Larger puzzles have trays to sort pieces into. Drag a piece onto a tray’s name, or let <strong>Sort</strong> fill them.
jigsaw-help-lid = The box lid keeps the picture in sight. It is in the options too.
jigsaw-help-fit = Shows every piece, and then just the board.
jigsaw-help-options = Tidies, sorts by colour, and changes how the table looks.
jigsaw-help-keyboard = With a keyboard
jigsaw-help-step = The arrows step through the pieces, and <kbd>Enter</kbd> picks one up.
jigsaw-help-walk = The arrows then move it cell by cell. <kbd>R</kbd> turns it and <kbd>Enter</kbd> drops it.
jigsaw-help-cancel = <kbd>Esc</kbd> cancels, <kbd>Backspace</kbd> puts the piece aside, and <kbd>Ctrl</kbd> <kbd>Z</kbd> undoes.
jigsaw-help-aids = <kbd>H</kbd> gives a hint, <kbd>E</kbd> shows only the edges, <kbd>L</kbd> opens the box lid, and holding <kbd>P</kbd> shows the picture.
jigsaw-help-tray-keys = <kbd>T</kbd> opens the trays, and <kbd>1</kbd> to <kbd>9</kbd> put a piece into one. <kbd>F</kbd> finds a piece for an empty place. <kbd>C</kbd> keeps a piece selected, and <kbd>G</kbd> gathers.
jigsaw-help-zoom = <kbd>+</kbd> and <kbd>−</kbd> zoom, <kbd>0</kbd> fits the table, <kbd>Z</kbd> flips between close and far, and <kbd>Shift</kbd> with an arrow moves it.

## The figures in a wooden puzzle

jigsaw-figures-found = Figures found
jigsaw-figure =
    { $figure ->
       *[anchor] anchor
        [apple] apple
        [balloon] hot-air balloon
        [bell] bell
        [bird] bird
        [butterfly] butterfly
        [cactus] cactus
        [camel] camel
        [car] car
        [cat] cat
        [crab] crab
        [crown] crown
        [dinosaur] dinosaur
        [dog] dog
        [dolphin] dolphin
        [duck] duck
        [elephant] elephant
        [fir] fir tree
        [fish] fish
        [flower] flower
        [giraffe] giraffe
        [heart] heart
        [horse] horse
        [house] house
        [key] key
        [leaf] leaf
        [moon] moon
        [mushroom] mushroom
        [octopus] octopus
        [owl] owl
        [pig] pig
        [plane] plane
        [rabbit] rabbit
        [rocket] rocket
        [rooster] rooster
        [sailboat] sailing boat
        [seahorse] seahorse
        [snail] snail
        [snowman] snowman
        [squirrel] squirrel
        [star] star
        [teapot] teapot
        [turtle] turtle
        [umbrella] umbrella
        [whale] whale
    }
