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
sliding-sides =
    { $size ->
        [easy] 3×3
        [hard] 5×5
       *[medium] 4×4
    }
sliding-score = { $moves } moves in { $time } (par { $par })

## Sizes and modes

sliding-difficulty = Difficulty
sliding-easy = Easy
sliding-medium = Medium
sliding-hard = Hard
sliding-size =
    { $size ->
        [easy] { sliding-easy }
        [hard] { sliding-hard }
       *[medium] { sliding-medium }
    }
sliding-level = { sliding-size } { $side }×{ $side }
sliding-time-attack = Time Attack
sliding-image-mode = Image Mode
sliding-number-mode = Number Mode
sliding-large-board = Large board

## The header

sliding-board = Board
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
sliding-hints-spent = No hints are left in this game.
sliding-undo = Undo
sliding-undo-tip = Undo (Ctrl+Z)
sliding-redo = Redo
sliding-redo-tip = Redo (Ctrl+Y)
sliding-give-up = Give up
sliding-give-up-question = Give up?
sliding-give-up-warning = You will see the solution. The game will end, and nothing will be recorded.
sliding-show-solution = Show the solution

## Games set aside

sliding-set-aside = Set aside: { $game }

## Pictures

sliding-show-preview = Show Preview
sliding-hide-preview = Hide Preview
sliding-whole-picture = The whole picture
sliding-upload = Upload Image
sliding-pictures = Pictures
sliding-gradient = Gradient
sliding-picture-failed = That picture could not be opened, so the tiles show colours.

## Options

sliding-options = Options
sliding-push-lines = Push whole rows and columns
sliding-push-lines-detail = One click, and a move for each tile pushed.
sliding-numbers-on-pictures = Numbers on pictures
sliding-numbers-on-pictures-detail = For pictures with parts that look alike.
sliding-hide-counters = Hide the timer and move counter
sliding-hide-counters-detail = Time Attack keeps its countdown.

## For screen readers

sliding-tile = Tile { $tile }, row { $row }, column { $column }
sliding-hinted-tile = { sliding-tile }, hint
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
sliding-gave-up-note = This game was not recorded.
sliding-play-again = Play Again
sliding-try-again = Try this board again

## Review

sliding-review = Review
sliding-review-close = Close review
sliding-review-tracks = What to replay
sliding-review-played = Your moves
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
sliding-time-attack-records = Time Attack has its own records.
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
sliding-clear-records-warning = Your best moves and times will be erased for every difficulty, Time Attack included.
sliding-clear-history = Clear History
sliding-clear-history-question = Clear History?
sliding-clear-history-warning = Your last games and your averages will be erased. Your records will stay.

## How to play

sliding-help-aim = Press <strong>Shuffle</strong>, then slide the tiles back into order, with the gap at the bottom right. A click or a key skips the shuffle, and the clock starts at your first move.
sliding-help-moving = Click a tile next to the gap, or swipe, or use the arrow keys or <kbd>WASD</kbd>.
sliding-help-method = Solve the top row first, then the next. Take the last two rows a column at a time, from the left.
sliding-help-hints = <strong>Hint</strong> (<kbd>H</kbd>) marks a tile to move. You have three a game.
sliding-help-undo = Undo (<kbd>Ctrl Z</kbd>) and redo (<kbd>Ctrl Y</kbd>) each count as a move. <kbd>P</kbd> pauses.
sliding-help-par = <strong>Par</strong> is the shortest solution known. After a game, <strong>Review</strong> shows it, and where you lost moves.
sliding-help-time-attack = <strong>Time Attack</strong> gives you an easier shuffle and 60 seconds, or 90 on Hard.
