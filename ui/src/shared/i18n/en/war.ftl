## On the home screen

war-title = War
war-tagline = High card wins. A tie means war.
war-daily = A quick Casino game
war-label =
    { $mode ->
       *[classic] Classic
        [speed] Speed
        [casino] Casino
        [tactics] Tactics
        [two] Two players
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
war-mode-tactics = Tactics
war-mode-detail =
    { $mode ->
       *[classic] Draw each card yourself.
        [speed] A round plays itself every 1.5 seconds.
        [casino] Bet bonus points on each round.
        [tactics] Hold three cards, and choose.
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
war-easy = Easy
war-medium = Medium
war-hard = Hard
war-level-detail =
    { $level ->
       *[easy] The computer plays almost any card.
        [medium] The computer wins as cheaply as it can.
        [hard] The computer counts cards, but never sees yours.
    }
war-length = Length
war-length-full = Full
war-length-quick = 100 rounds
war-length-short = 20 rounds
war-first-lead =
    { $side ->
       *[player] 26 tricks. You lead first.
        [computer] 26 tricks. The computer leads first.
    }
war-options = Options
war-cards = Cards
war-deck-letters = Letters
war-deck-figures = Figures
war-deck-large-print = Large print
war-timer = Speed timer
war-timer-detail = 3 seconds to draw. Off in Speed War and Tactics, and with Who wins? or two players.

## Two players. $near and $far are their names.

war-two-players = Two players
war-two-players-detail = Classic War, on this one device.
war-flat = Lying flat
war-flat-detail = Two players sit opposite, and the far side’s words face its player.
war-names = Names
# The colours of their sides of the table.
war-unnamed =
    { $side ->
       *[player] Gold
        [computer] Blue
    }
war-name-of =
    { $side ->
       *[player] Name of the near player
        [computer] Name of the far player
    }
war-head-start = Head start
war-head-start-choice =
    { $headStart ->
        [none] No head start
       *[other] { $name } starts { $most } cards to { $fewer }
    }
war-games-won = Games won: { $near } { $nearScore }, { $far } { $farScore }
war-pair = { $near } and { $far }
war-pair-score = { $nearScore }–{ $farScore }
war-tally-two = { $near }: { $nearScore } | { $far }: { $farScore } | Wars: { $wars }
war-dealt-two = A new game. { $near } has { $nearScore } cards, and { $far } has { $farScore }.
war-pile-of = { $name }’s pile
war-press = Press your pile
war-ready = Ready!
war-round-won-by = { $name } wins!
war-round-spoken-two = { war-story }. Cards: { $near } { $nearScore }, { $far } { $farScore }.

## Who wins?

war-who-wins = Who wins?
war-who-wins-detail = For small children: press the higher card, and lay each card of a war. Not in Speed War or Tactics.
war-who-wins-spoken = Who wins: the { $left }, or the { $right }?
war-answer = The { $card } is higher
war-same = They are the same: war!
war-try-again = Look, and try again!
war-try-again-spoken = Not that one. From low to high, the ranks are 2 to 10, Jack, Queen, King and Ace.
war-ladder = The ranks, from low to high
war-ladder-hint = The higher step wins. The same step is a war.
war-lay = Lay a Card
war-tap-to-lay = Tap anywhere to lay a card

## Tactics

war-tactics-rules =
    { war-mode-tactics } · { $level ->
       *[easy] { war-easy }
        [medium] { war-medium }
        [hard] { war-hard }
    }
war-tactics-aim = Take the most cards.
war-trick-of = Trick { $round } of { $limit }
war-log-trick = Trick { $round }: { war-story }
war-hand = Your hand
war-hand-spoken = { $key }: { $card }.
war-no-card = No card
war-cards-won = { $figure } won
war-stock =
    { $cards ->
        [one] { $cards } card to draw
       *[other] { $cards } cards to draw
    }
war-they-lead = The computer leads the { $card }.
war-your-turn =
    { $turn ->
       *[lead] Your lead: choose a card.
        [reply] Your reply: choose a card.
    }
war-lesson =
    { $lesson ->
       *[lead] You lead: press any card. The computer sees it and replies, and the higher card takes both.
        [beat] You can beat that card. Win with the lowest that will do, and then you lead.
        [discard] Nothing of yours beats that card, so give up your lowest. An equal card makes a war.
        [pot] A tie is a war: those cards stay in the pot, and the winner of this trick takes them all.
        [counting] “Still out” shows the cards you have not seen. A card with none above it cannot lose.
        [lastCards] Nothing is left to draw, so the cards still out are the computer’s hand.
    }
war-still-out = Still out
war-rank-out = { war-rank-sign }: { $cards } still out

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
war-fast-off = Normal speed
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
        [named] { $name } had { war-cards-left } left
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
        [tied] Your { $yours } tied their { $theirs }
        [two-won] { $near }’s { $yours } beat { $far }’s { $theirs }
        [two-lost] { $far }’s { $theirs } beat { $near }’s { $yours }
        [two-short-won] { $far } ran short in a war
        [two-short-lost] { $near } ran short in a war
        [short-won] They ran short in a war
        [short-lost] You ran short in a war
        [both-short] Both ran short in a war
    }
war-round-spoken =
    { $cards ->
        [one] { war-story }. You have { $cards } card.
       *[other] { war-story }. You have { $cards } cards.
    }
war-standing-spoken = Cards: { $near } { $nearScore }, { $far } { $farScore }.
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
war-bet-spoken =
    { $points ->
        [0] No bet.
       *[other]
            { $on ->
               *[win] Bet { $points } on a win.
                [loss] Bet { $points } on a loss.
            }
    }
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
war-holds-all =
    { $who ->
       *[player] You hold all 52 cards.
        [computer] The computer holds all 52 cards.
        [named] { $name } holds all 52 cards.
    }
war-holds-most =
    { $who ->
       *[player] You hold the most cards, { $most } to { $fewer }.
        [computer] The computer holds the most cards, { $most } to { $fewer }.
        [named] { $name } holds the most cards, { $most } to { $fewer }.
        [none] Each side holds { $most } cards.
    }
war-holds-most-but-pot = { war-holds-most } The { $pot } left in the pot go to nobody.
war-ran-short = { war-shortage }, and a war needs four: three down and one up.
war-both-ran-short = { war-ran-short } Both sides were short, so the one with fewer loses.
war-your-cards = Your cards
war-their-cards = Computer’s cards
war-rounds = Rounds
war-cards-of = { $name }’s cards
war-tricks = Tricks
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
war-clear-warning = This erases War’s totals and records in every mode, and two players’ wins. Games under way and daily results stay.
war-clear = Clear

## How to play

war-help-round = Each side turns its top card. The higher one takes both. 2 is low and Ace is high.
war-help-war = A tie is a <strong>war</strong>: three cards down and a fourth up, and the higher fourth takes all ten. A side without those four cards loses the game.
war-help-winning = Take every card to win. In a shorter game, hold the most after 100 rounds, or 20.
war-help-casino = In <strong>Casino War</strong>, bet up to 5 points on winning or losing each round. Bets pay even money and never change the cards.
war-help-luck = <strong>Lucky</strong> and <strong>Unlucky</strong> name the computer’s luck. They sometimes reorder each side’s own pile before a war. The higher card shown always wins.
war-help-tactics = In <strong>Tactics</strong> you hold three cards. One side leads, the other replies, and the higher card takes the pot and leads next. A tie leaves the pot for the next trick. Most cards after 26 tricks wins.
war-help-two = <strong>Two players</strong> each press their own pile, and the round turns when both have.
war-help-who-wins = With <strong>Who wins?</strong>, under Options, press the higher card, or the swords for a tie. A wrong answer costs nothing.
war-help-hand = <kbd>1</kbd>, <kbd>2</kbd> or <kbd>3</kbd> plays a card in Tactics.
war-help-piles = <kbd>A</kbd> and <kbd>L</kbd> press two players’ piles.
war-help-answer = <kbd>←</kbd> or <kbd>→</kbd> chooses the higher card, and <kbd>↑</kbd> the swords.
war-help-keys = Keys
war-help-draw = <kbd>Space</kbd> or <kbd>Enter</kbd> draws, or skips the deal.
war-help-pause = <kbd>P</kbd> pauses Speed War or the timer, and <kbd>F</kbd> fast-forwards.
war-help-bet = <kbd>0</kbd> to <kbd>5</kbd> sets the bet, on a win (<kbd>W</kbd>) or a loss (<kbd>L</kbd>).
