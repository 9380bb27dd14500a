## On the home screen

war-title = War
war-tagline = High card wins. A tie means war.
war-daily = A quick Casino game
war-label =
    { $mode ->
       *[classic] Classic
        [speed] Speed
        [casino] Casino
    } · round { $round } · { $player }–{ $computer }
war-score =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, { $winner ->
        [player] won { $player }–{ $computer }
        [computer] lost { $player }–{ $computer }
       *[nobody] drew { $player }–{ $computer }
    }

## The title screen

war-logo = WAR
war-motto = High card wins · A tie means war
war-continue = Continue
war-last-game = Last game: { $outcome }
war-new = New Game
war-daily-deal = Daily deal

## Options. The luck in Lucky and Unlucky is the computer's.

war-mode = Mode
war-mode-classic = Classic War
war-mode-speed = Speed War
war-mode-casino = Casino War
war-mode-detail =
    { $mode ->
       *[classic] Draw each card yourself.
        [speed] A round plays itself every 1.5 seconds.
        [casino] Bet bonus points on each round.
    }
war-difficulty = Difficulty
war-fair = Fair
war-lucky = Lucky
war-unlucky = Unlucky
war-fair-note = even
war-lucky-note = harder
war-unlucky-note = for children
war-bias =
    { $difficulty ->
       *[fair] Pure chance.
        [lucky] Lucky computer: it wins 60% of wars.
        [unlucky] Unlucky computer: you win 70% of wars.
    }
war-quick = Quick game
war-quick-detail = Most cards after 100 rounds wins.
war-timer = Speed timer
war-timer-detail = 3 seconds to draw, in Classic and Casino.

## Cards. A rank runs from 2 to 14.

war-rank-sign =
    { $rank ->
        [11] J
        [12] Q
        [13] K
        [14] A
       *[other] { $rank }
    }
war-card =
    { $rank ->
        [11] Jack
        [12] Queen
        [13] King
        [14] Ace
       *[other] { $rank }
    } of { $suit ->
        [clubs] clubs
        [diamonds] diamonds
        [hearts] hearts
       *[spades] spades
    }

## The table

war-rules =
    { $mode ->
       *[classic] { war-mode-classic }
        [speed] { war-mode-speed }
        [casino] { war-mode-casino }
        [daily] { war-daily-deal }
    } · { $difficulty ->
       *[fair] { war-fair }
        [lucky] { war-lucky }
        [unlucky] { war-unlucky }
    }
war-time-to-beat = Fastest time: { $time }
war-round = Round { $round } of ?
war-round-of = Round { $round } of { $limit }
war-tally = Wins: { $wins } | Losses: { $losses } | Wars: { $wars }
war-computer = Computer
war-you = You
# $figure is the number, set large.
war-pile =
    { $cards ->
        [one] { $figure } card
       *[other] { $figure } cards
    }
war-zone = Battle zone
war-felt-print = High card wins
war-skip = Skip the deal
war-draw = Draw Card
war-tap = Tap anywhere to draw
war-pause = Pause
war-resume = Resume
war-paused = Paused
war-resumed = Resumed
war-fast = Fast-forward 3×

## A round

war-dealt = A new game. Each side has { $cards } cards.
war-round-won = You Win!
war-round-lost = You Lose!
war-cry =
    { $depth ->
        [1] WAR!
        [2] DOUBLE WAR!!
        [3] TRIPLE WAR!!!
       *[other] { $depth }× WAR!!!
    }
war-stakes = { $cards } cards at stake!
war-tiebreak = Tiebreak
war-level = All level: one round decides!
war-level-spoken = The piles are level. One tiebreak round decides the game.
war-short = { war-shortage }!
war-shortage =
    { $side ->
        [player] You had { war-cards-left } left
        [computer] The computer had { war-cards-left } left
       *[both] Both sides had { war-cards-left } left
    }
war-cards-left =
    { $cards ->
        [0] no cards
        [one] only { $cards } card
       *[other] only { $cards } cards
    }

## The log. $yours and $theirs are cards, drawn or named.

war-log = Round log
war-log-title = Last rounds
war-log-empty = No cards drawn yet.
war-log-line = Round { $round }: { war-story }
war-log-war = in a war
war-story =
    { $story ->
       *[won] Your { $yours } beat their { $theirs }
        [lost] Their { $theirs } beat your { $yours }
        [they-short] They ran short in a war
        [you-short] You ran short in a war
        [both-short] Both ran short in a war
    }
war-round-spoken =
    { $cards ->
        [one] { war-story }. You have { $cards } card.
       *[other] { war-story }. You have { $cards } cards.
    }
war-round-spoken-bank = { war-round-spoken } Bank { $bank }.

## Bets

war-bets = Your bet
war-bank = Bank
war-bet-on = Bet on
war-on-win = On a win
war-on-loss = On a loss
war-bet-points = Points to bet
war-no-bet = No bet
war-broke = Out of points: play on for the cards.
war-payout = Bet { $change }
war-late-bet =
    { $points ->
        [0] This round has no bet.
       *[other]
            { $on ->
               *[win] This round’s bet stays { $points } on a win.
                [loss] This round’s bet stays { $points } on a loss.
            }
    } Your change is for the next round.

## The end of a game

war-outcome =
    { $winner ->
        [player] Victory!
        [computer] Defeat
       *[none] A Draw
    }
war-won-all = You hold all 52 cards.
war-lost-all = The computer holds all 52 cards.
war-won-most = You hold the most cards, { $player } to { $computer }.
war-lost-most = The computer holds the most cards, { $computer } to { $player }.
war-ran-short = { war-shortage }, and a war needs four: three down and one up.
war-both-ran-short = { war-ran-short } Both sides were short, so the one with fewer loses.
war-ending-spoken =
    { $rounds ->
        [one] { $reason } { $rounds } round played.
       *[other] { $reason } { $rounds } rounds played.
    }
war-your-cards = Your cards
war-their-cards = Computer’s cards
war-rounds = Rounds
war-wars = Wars
war-time = Time
war-last-bet-won =
    { $points ->
        [one] Your last bet won { $points } point.
       *[other] Your last bet won { $points } points.
    }
war-last-bet-lost =
    { $points ->
        [one] Your last bet lost { $points } point.
       *[other] Your last bet lost { $points } points.
    }
war-daily-score =
    { $points ->
        [one] Daily score: { $points } point
       *[other] Daily score: { $points } points
    }
war-replay-score =
    { $points ->
        [one] Replay: { $points } point, which does not count
       *[other] Replay: { $points } points, which do not count
    }
war-replay = Replay this deal
war-new-record = New record
war-no-records = A deal that may have been seen before sets no records.
war-play-again = Play Again
war-menu = Menu
war-done = Done

## Statistics

war-statistics = Statistics
war-all = All
war-filter-classic = Classic
war-filter-speed = Speed
war-filter-casino = Casino
war-played = Played
war-won = Won
war-lost = Lost
war-win-rate = Win rate
war-percent = { $percent }%
war-total-wars = Total wars
war-record =
    { $record ->
       *[longestStreak] Longest win streak
        [biggestWar] Most cards won in one war
        [fewestRounds] Fastest game
        [bestTime] Fastest time
        [bestBank] Best final bank
    }
war-round-count =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
war-clear-statistics = Clear statistics
war-clear-question = Clear statistics?
war-clear-warning = This erases War’s totals and records in every mode. Games under way and daily results stay.
war-clear = Clear

## How to play

war-help-round = Each side turns its top card. The higher one takes both. 2 is low and Ace is high.
war-help-war = A tie is a <strong>war</strong>: three cards down and a fourth up, and the higher fourth takes all ten. A side without those four cards loses the game.
war-help-winning = Take every card to win. In a quick game, hold the most after 100 rounds.
war-help-casino = In <strong>Casino War</strong>, bet up to 5 points on winning or losing each round. Bets pay even money and never change the cards.
war-help-luck = <strong>Lucky</strong> and <strong>Unlucky</strong> name the computer’s luck. They sometimes reorder each side’s own pile before a war. The higher card shown always wins.
war-help-keys = Keys
war-help-draw = <kbd>Space</kbd> or <kbd>Enter</kbd> draws, or skips the deal.
war-help-pause = <kbd>P</kbd> pauses Speed War or the timer, and <kbd>F</kbd> fast-forwards.
war-help-bet = <kbd>0</kbd> to <kbd>5</kbd> sets the bet, on a win (<kbd>W</kbd>) or a loss (<kbd>L</kbd>).
