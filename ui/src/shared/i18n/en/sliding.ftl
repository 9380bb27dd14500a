sliding-title = Sliding Puzzle
sliding-tagline = Slide the tiles back into order.
sliding-daily-summary = A 4×4 board
sliding-label =
    { $mode ->
        [timeAttack] Time Attack { sliding-sides }
       *[classic] { sliding-sides }
    } · { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
sliding-sides = { $width }×{ $height }
sliding-coached-score = { $moves } moves in { $time } (par { $par }), coached
sliding-score = { $moves } moves in { $time } (par { $par })

## Sizes and modes

sliding-difficulty = Difficulty
sliding-easy = Easy
sliding-medium = Medium
sliding-hard = Hard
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
sliding-level-and-mode = { $level }, { $mode }
sliding-time-attack = Time Attack
sliding-image-mode = Image Mode
sliding-number-mode = Number Mode
sliding-large-board = Large board

## The header

sliding-board = Board
sliding-board-keys = Board. The arrows slide a tile into the gap. Shift with an arrow reads the next cell, R reads every row, and H gives a hint.
sliding-moves = Moves
sliding-time = Time
sliding-time-left = Time left
sliding-par = Par
sliding-free-play = Free play
sliding-shuffle-to-start = Shuffle to start
sliding-daily = Daily

## Controls

sliding-pause = Pause
sliding-pause-tip = Pause (P)
sliding-paused = Paused
sliding-resume = Resume
sliding-shuffle = Shuffle
sliding-reset = Reset
sliding-hint = Hint
sliding-hint-tip = Hint (H)
sliding-hint-name = Hint, { $left } left
sliding-hint-needs-shuffle = Shuffle first, and you will have three hints.
sliding-hints-spent = No hints are left. The coach can teach you the rest.
sliding-undo = Undo
sliding-undo-tip = Undo (Ctrl+Z)
sliding-redo = Redo
sliding-redo-tip = Redo (Ctrl+Y)
sliding-give-up = Give up
sliding-give-up-question = Give up?
sliding-give-up-warning = You will see the solution from where you stand. The game will end, and set no record.
sliding-show-solution = Show the solution

## Games set aside

sliding-last-game = Last game’s result
sliding-set-aside = Set aside: { $game }

## Pictures

sliding-show-preview = Show Preview
sliding-hide-preview = Hide Preview
sliding-whole-picture = The whole picture
sliding-upload = Upload Image
sliding-pictures = Pictures
sliding-gradient = Gradient
sliding-alike = Some tiles look alike, so they show their numbers.
sliding-picture-failed = That picture could not be opened, so the tiles show colours.

## Options

sliding-options = Options
sliding-push-lines = Push whole rows and columns
sliding-push-lines-detail = One click, and a move for each tile pushed.
sliding-numbers-on-pictures = Numbers on pictures
sliding-numbers-on-pictures-detail = A small number in each tile’s corner.
sliding-numbers-when-alike = Numbers when tiles look alike
sliding-numbers-when-alike-detail = They come on by themselves for such a picture.
sliding-mark-home = Mark tiles that are home
sliding-mark-home-detail = A tick on each tile that is in its place.
sliding-colours = Colours
sliding-colours-detail = A fringe is a row with its column.
sliding-colours-plain = Plain
sliding-colours-rows = Rows
sliding-colours-fringe = Fringe
sliding-fully-random = Fully random
sliding-fully-random-detail = Easy, Medium and Hard as mixed as can be, with their own records.
sliding-speed = Speed-solving
sliding-speed-detail = Tiles follow the pointer, nothing animates, and Space deals a fully random board.
sliding-hide-counters = Hide the timer and move counter
sliding-hide-counters-detail = Time Attack keeps its countdown.

## For screen readers

sliding-tile =
    { $note ->
        [hint] { sliding-tile-place }, hint
        [home] { sliding-tile-place }, home
        [finished] { sliding-tile-place }, finished
       *[none] { sliding-tile-place }
    }
sliding-tile-place = Tile { $tile }, row { $row }, column { $column }
sliding-direction =
    { $direction ->
        [up] up
        [down] down
        [left] left
       *[right] right
    }
sliding-say-slid =
    { $count ->
        [one] Tile { $tiles } { sliding-direction }
       *[other] Tiles { $tiles } { sliding-direction }
    }
sliding-say-hint =
    { $left ->
        [one] Slide tile { $tile } { sliding-direction }. { $left } hint left.
       *[other] Slide tile { $tile } { sliding-direction }. { $left } hints left.
    }
sliding-say-shuffled = Shuffled. The gap is at row { $row }, column { $column }.
sliding-say-laid-out = { $level }, in order. Shuffle to start.
sliding-say-returned =
    { $moves ->
        [one] Back at { $level }, after { $moves } move.
       *[other] Back at { $level }, after { $moves } moves.
    }
sliding-say-gap = gap
sliding-say-gap-place = Gap, row { $row }, column { $column }
sliding-say-row = Row { $row }: { $tiles }.
sliding-say-edge = Edge of the board.
sliding-say-blocked = Nothing can slide that way.
sliding-say-resumed = Resumed.
sliding-say-paused = Paused.
sliding-say-figure = { $label } { $value }.
sliding-say-best-figure = { $label } { $value }, new best.

## The result

sliding-result = Result
sliding-show-board = Show the board
sliding-won = Congratulations!
sliding-new-best-moves = Best moves!
sliding-new-best-time = Best time!
sliding-daily-solved = Daily solved.
sliding-known-board-note = A known board sets no record.
sliding-under-par =
    { $moves ->
        [one] { $moves } move under par: you beat the solver’s { $par }!
       *[other] { $moves } moves under par: you beat the solver’s { $par }!
    }
sliding-over-par =
    { $moves ->
        [0] Right on par!
        [one] { $moves } move over par.
       *[other] { $moves } moves over par.
    }
sliding-par-optimal = Par is { $par } (optimal).
sliding-par-best-known = Par is { $par } (best known).
sliding-time-up = Time's Up!
sliding-time-up-note = You had { $inPlace } of { $tiles } tiles in place.
sliding-in-place = In place
sliding-gave-up = Another go?
sliding-gave-up-note = A game that is given up sets no record.
sliding-play-again = Play Again
sliding-try-again = Try this board again

## Review

sliding-review = Review
sliding-review-close = Close review
sliding-review-tracks = What to replay
sliding-review-played = Your moves
sliding-review-rest = From here
sliding-review-too-large = This board is too large to measure the distance to the goal.
sliding-review-best = Best solution
sliding-review-move = Move
sliding-review-to-go = To go
sliding-review-position = Move { $move } of { $moves }, { $toGo } to go
sliding-review-play = Play
sliding-review-back = Step back
sliding-review-forward = Step forward
sliding-review-optimal =
    { $moves ->
        [one] { $moves } move, optimal: no solution is shorter.
       *[other] { $moves } moves, optimal: no solution is shorter.
    }
sliding-review-best-known =
    { $moves ->
        [one] { $moves } move, the best solution known.
       *[other] { $moves } moves, the best solution known.
    }
sliding-review-measuring = Measuring the distance to the goal…
sliding-review-never-rose = Distance to the goal. No move led away from it.
sliding-review-rose =
    { $moves ->
        [one] Distance to the goal. It rose on { $moves } move.
       *[other] Distance to the goal. It rose on { $moves } moves.
    }
sliding-review-rose-about =
    { $moves ->
        [one] Distance to the goal. It rose on about { $moves } move.
       *[other] Distance to the goal. It rose on about { $moves } moves.
    }

## Records and history

sliding-records-and-history = Records and history
sliding-records = Records
sliding-own-records =
    { $mode ->
        [timeAttack] Time Attack has its own records.
       *[random] Fully random boards have their own records.
    }
sliding-best-moves = Best Moves
sliding-best-time = Best Time
sliding-new-record = New
sliding-history = History
sliding-history-empty = Your last 10 wins will be listed here.
sliding-date = Date
sliding-hints = Hints
sliding-averages =
    { $mode ->
        [timeAttack] Average of your last five Time Attack times, less best and worst
       *[classic] Average of your last five times, less best and worst
    }
sliding-clear = Clear
sliding-clear-records = Clear Records
sliding-clear-records-question = Clear Records?
sliding-clear-records-warning = Your best moves and times will be erased for every size and mode.
sliding-clear-history = Clear History
sliding-clear-history-question = Clear History?
sliding-clear-history-warning = Your last games, all your solves and your averages will be erased. Your records will stay.

## More sizes

sliding-more-sizes = More sizes
sliding-width = Width
sliding-height = Height
sliding-shape-note = { $tiles } tiles, fully mixed, with records of their own.
sliding-shape-no-par = { $tiles } tiles, fully mixed. A board this large has no par or review.
sliding-use-shape = Use { $width }×{ $height }

## The coach

sliding-coach = Coach
sliding-coach-tip = Learn the method on this board
sliding-coach-question = Learn with the coach?
sliding-coach-warning = The coach shows you how people solve it, from where you stand. A coached game sets no record.
sliding-coach-start = Coach me
sliding-coach-stop = Stop the coach
sliding-coached = Coached
sliding-coached-why = A coached game sets no record
sliding-coached-note = A coached game sets no record.
sliding-show-move = Show move
sliding-show-lesson = Show an example
sliding-aim-place = Bring tile { $tile } home to row { $row }, column { $column }.
sliding-aim-park = Park tile { $tile } in row { $row }, column { $column }, where { $partner } belongs.
sliding-aim-bring =
    { $line ->
        [column] Leave { $partner } parked, and bring tile { $tile } just to its right.
       *[row] Leave { $partner } parked, and bring tile { $tile } just below it.
    }
sliding-aim-turn-in =
    { $line ->
        [column] Turn both in: { $tile } slides down, and { $partner } follows.
       *[row] Turn both in: { $tile } slides left, and { $partner } follows.
    }
sliding-aim-finish =
    { $line ->
        [column] Tile { $tile } follows { $partner }, and the column is done.
       *[row] Tile { $tile } follows { $partner }, and the row is done.
    }
sliding-aim-free = Tile { $tile } is stuck. Let { $partner } go, and take { $tile } to row { $row }, column { $column }.
sliding-aim-park-again = Park tile { $tile } again in row { $row }, column { $column }, keeping { $partner } away.
sliding-aim-rotate =
    { $turn ->
        [clockwise] Turn the last three tiles clockwise until they are home.
       *[anticlockwise] Turn the last three tiles anticlockwise until they are home.
    }
sliding-gap-place =
    { $direction ->
        [up] above { $tile }
        [down] below { $tile }
        [left] to the left of { $tile }
       *[right] to the right of { $tile }
    }
sliding-tip-gap = Get the gap { sliding-gap-place }, going round it.
sliding-tip-gap-sparing = Get the gap { sliding-gap-place }, without moving { $tile } or { $partner }.
sliding-tip-slide = Now slide { $tile } { sliding-direction }.
sliding-tip-rotate = Keep the gap in their square.
sliding-tip-move = Next move: slide { $tile } { sliding-direction }.
sliding-lesson =
    { $lesson ->
       *[place] Place a tile
        [rowEnd] A row’s last two
        [stuck] Stuck in the corner
        [lastRows] The last two rows
        [square] The final square
    }
sliding-lesson-text =
    { $lesson ->
       *[place] Finish one row at a time, from the top left. A tile only moves into the gap, so take the gap round to its front, slide it, and repeat. Leave finished tiles alone.
        [rowEnd] A row’s last two tiles go in together. Park the first in the corner, bring the last one below it, and turn both in.
        [stuck] When the second tile is shut in beside the parked one, no way leads out. Take it two steps away, park the first again, and go on as before.
        [lastRows] The last two rows go a column at a time, from the left. Park the lower tile at the top, bring the upper one to its right, and turn both in.
        [square] The last three tiles are always in the right order. They only need turning round their square.
    }
sliding-lesson-end = Done.
sliding-lesson-done = Got it

## Speed-solving and all solves

sliding-speed-prompt = Space deals
sliding-session =
    { $count ->
        [0] { $level }: no solves yet
        [one] { $level }: { $count } solve
       *[other] { $level }: { $count } solves
    }
sliding-session-name = Session
sliding-session-times = The session’s times
sliding-new-session = New session
sliding-solves = All solves
sliding-solves-level = Size and mode
sliding-solves-empty = Your solves at this size will be listed here.
sliding-solves-count = Solves
sliding-solves-more = Show earlier solves
sliding-solve = Solve
sliding-solve-review = Review solve { $number }
sliding-solve-delete = Delete solve { $number }
sliding-solve-delete-question = Delete solve { $number }?
sliding-solve-delete-warning = This solve ({ $time }) will leave your averages, and take with it any record that it holds.
sliding-delete = Delete
sliding-unfinished = DNF
sliding-mean = Mean
sliding-pace = Moves/s
sliding-current = Current
sliding-best = Best
sliding-average-of =
    { $of ->
        [1] Single
       *[other] Average of { $of }
    }
sliding-average-of-five = Avg of 5
sliding-averages-rule = Averages leave out the best and worst 5%. A solve that you gave up (DNF) is the worst.
sliding-progress = Each time, and the average of { $of }.
sliding-your-pace = { $pace } moves/s
sliding-your-best = Best { $time }
sliding-your-average = Avg of 5: { $time }

## Copying and pasting

sliding-notation = Copy and paste
sliding-copy-board = Copy the board
sliding-copy-moves = Copy the moves
sliding-board-hidden = Hidden while the clock is stopped.
sliding-paste-prompt = Paste a board to play, or a solution to watch
sliding-paste-about = Rows are parted by /, and 0 is the gap. A move is the way that a tile travels: U, D, L or R, as in R2ULD. A pasted board sets no record.
sliding-paste-open = Open
board-empty = Paste a board first, such as 8 2 0/4 6 1/3 7 5.
board-word = “{ $word }” is not a tile’s number.
board-count =
    { $count ->
        [one] One number makes no board.
       *[other] { $count } numbers make no square board. Part the rows with /.
    }
board-row = Every row must be as long as the first, which has { $width }. Row { $row } has { $length }.
board-shape = A board is from 2×3 to 10×10, and this one is { $width }×{ $height }.
board-tile = There is no tile { $number }: this board’s go up to { $last }, with 0 for the gap.
board-repeats = { $number } appears more than once.
board-unsolvable = This board cannot be solved: two of its tiles would have to be swapped.
board-in-order = This board is already in order.
board-too-long = That is too long to be a board or a solution.
moves-character = “{ $character }” is not a move. Moves are U, D, L and R.
moves-impossible = Move { $number } cannot be made: there is no tile to slide that way.
moves-need-board = These moves solve no board of this size. Paste their board before them.

## How to play

sliding-help-aim = Press <strong>Shuffle</strong>, then slide the tiles back into order, with the gap at the bottom right. A click or a key skips the shuffle, and the clock starts at your first move.
sliding-help-moving = Click a tile next to the gap, or swipe, or use the arrow keys or <kbd>WASD</kbd>.
sliding-help-method = Solve the top row first, then the next. Take the last two rows a column at a time, from the left.
sliding-help-coach = <strong>Coach</strong> teaches you that method, step by step, on your own board.
sliding-help-speed = <strong>More sizes</strong> goes up to 10×10. With <strong>Speed-solving</strong>, in Options, tiles follow the pointer and <kbd>Space</kbd> deals.
sliding-help-hints = <strong>Hint</strong> (<kbd>H</kbd>) marks a tile to move. You have three a game.
sliding-help-undo = Undo (<kbd>Ctrl Z</kbd>) and redo (<kbd>Ctrl Y</kbd>) each count as a move. <kbd>P</kbd> pauses.
sliding-help-par = <strong>Par</strong> is the shortest solution known. After a game, <strong>Review</strong> shows it, and where you lost moves.
sliding-help-time-attack = <strong>Time Attack</strong> gives you an easier shuffle and 60 seconds, or 90 on Hard.
