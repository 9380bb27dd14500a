## On the home screen

war-title = 比大小
war-tagline = 牌大者胜，平局就开战。
war-daily = 一局快速下注赛
war-label =
    { $mode ->
       *[classic] 经典
        [speed] 极速
        [casino] 下注
        [tactics] 策略
        [two] 双人
    } · 第{ $round }回合 · { $player }:{ $computer }
war-score =
    { $points }分，{ $winner ->
        [player] { $player }:{ $computer }获胜
        [computer] { $player }:{ $computer }落败
       *[nobody] { $player }:{ $computer }战平
    }

## The title screen

war-logo = 比大小
war-motto = 牌大者胜 · 平局开战
war-continue = 继续
war-last-game = 上一局：{ $outcome }
war-new = 新游戏
war-daily-deal = 每日牌局

## Options. The luck in Lucky and Unlucky is the computer's.

war-mode = 模式
war-mode-classic = 经典模式
war-mode-speed = 极速模式
war-mode-casino = 下注模式
war-mode-tactics = 策略模式
war-mode-detail =
    { $mode ->
       *[classic] 每张牌都由你来翻。
        [speed] 每1.5秒自动进行一回合。
        [casino] 每回合用奖励分下注。
        [tactics] 手握三张牌，自己选着出。
    }
war-difficulty = 难度
war-fair = 公平
war-lucky = 走运
war-unlucky = 倒霉
war-fair-note = 势均力敌
war-lucky-note = 更难
war-unlucky-note = 适合儿童
war-bias =
    { $difficulty ->
       *[fair] 全凭运气。
        [lucky] 电脑走运：开战时它有60%的胜率。
        [unlucky] 电脑倒霉：开战时你有70%的胜率。
    }
war-easy = 简单
war-medium = 中等
war-hard = 困难
war-level-detail =
    { $level ->
       *[easy] 电脑几乎随便出牌。
        [medium] 电脑尽量用小牌取胜。
        [hard] 电脑会记牌，但看不到你的牌。
    }
war-length = 回合
war-length-full = 不限
war-length-quick = 100
war-length-short = 20
war-first-lead =
    { $side ->
       *[player] 共26墩，你先出。
        [computer] 共26墩，电脑先出。
    }
war-options = 选项
war-cards = 牌面
war-deck-letters = 字母
war-deck-figures = 人像
war-deck-large-print = 大字
war-timer = 翻牌计时
war-timer-detail = 限3秒翻牌。极速模式、策略模式、“谁更大？”和双人对战时不生效。

## Two players. $near and $far are their names.

war-two-players = 双人对战
war-two-players-detail = 在这一台设备上玩经典模式。
war-flat = 平放设备
war-flat-detail = 两人面对面坐，对面的文字会朝向对面的玩家。
war-names = 名字
# The colours of their sides of the table.
war-unnamed =
    { $side ->
       *[player] 金方
        [computer] 蓝方
    }
war-name-of =
    { $side ->
       *[player] 这一侧玩家的名字
        [computer] 对面玩家的名字
    }
war-head-start = 让牌
war-head-start-choice =
    { $headStart ->
        [none] 不让牌
       *[other] { $name }以{ $most }张对{ $fewer }张开局
    }
war-games-won = 胜局：{ $near } { $nearScore }，{ $far } { $farScore }
war-pair = { $near }和{ $far }
war-pair-score = { $nearScore }:{ $farScore }
war-tally-two = { $near }：{ $nearScore } | { $far }：{ $farScore } | 开战：{ $wars }
war-dealt-two = 新的一局。{ $near }有{ $nearScore }张牌，{ $far }有{ $farScore }张。
war-pile-of = { $name }的牌堆
war-press = 按下你的牌堆
war-ready = 准备好了！
war-round-won-by = { $name }赢了！
war-round-spoken-two = { war-story }。牌数：{ $near } { $nearScore }，{ $far } { $farScore }。

## Who wins?

war-who-wins = 谁更大？
war-who-wins-detail = 适合幼儿：点按较大的牌，开战时一张张亲手放牌。不用于极速和策略模式。
war-who-wins-spoken = 谁更大：{ $left }还是{ $right }？
war-answer = { $card }更大
war-same = 一样大：开战！
war-try-again = 看一看，再试一次！
war-try-again-spoken = 不是这张。从小到大依次是2到10、J、Q、K、A。
war-ladder = 牌的大小，从小到大
war-ladder-hint = 台阶高的赢，一样高就开战。
war-lay = 放一张牌
war-tap-to-lay = 点按任意位置放牌

## Tactics

war-tactics-rules =
    { war-mode-tactics } · { $level ->
       *[easy] { war-easy }
        [medium] { war-medium }
        [hard] { war-hard }
    }
war-tactics-aim = 赢得更多的牌。
war-trick-of = 第{ $round }/{ $limit }墩
war-log-trick = 第{ $round }墩：{ war-story }
war-hand = 你的手牌
war-hand-spoken = { $key }：{ $card }。
war-no-card = 没有牌
war-cards-won = 赢得{ $figure }
war-stock = 还有{ $cards }张可摸
war-they-lead = 电脑先出{ $card }。
war-your-turn =
    { $turn ->
       *[lead] 你先出：选一张牌。
        [reply] 你跟牌：选一张牌。
    }
war-lesson =
    { $lesson ->
       *[lead] 你先出：点按任意一张。电脑看到后跟牌，大的一方赢走两张。
        [beat] 你能压过这张牌。用够大的最小一张去赢，下一墩就由你先出。
        [discard] 你没有更大的牌，那就垫最小的一张。出一样大的牌会开战。
        [pot] 平局就开战：这些牌留在牌池里，赢下这一墩的人全部拿走。
        [counting] “未出”显示的是你还没见过的牌。上面没有更大的，这张牌就不会输。
        [lastCards] 牌已摸完，未出的牌就是电脑的手牌。
    }
war-still-out = 未出
war-rank-out = { war-rank-sign }：还有{ $cards }张未出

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
    { $suit ->
        [clubs] 梅花
        [diamonds] 方块
        [hearts] 红桃
       *[spades] 黑桃
    }{ war-rank-sign }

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
war-time-to-beat = 最快用时：{ $time }
war-round = 第{ $round }回合
war-round-of = 第{ $round }/{ $limit }回合
war-tally = 胜：{ $wins } | 负：{ $losses } | 开战：{ $wars }
war-computer = 电脑
war-you = 你
# $figure is the number, set large.
war-pile =
    { $cards ->
       *[other] { $figure }张
    }
war-fast-off = 正常速度
war-zone = 对战区
war-felt-print = 牌大者胜
war-skip = 跳过发牌
war-draw = 翻牌
war-tap = 点按任意位置翻牌
war-pause = 暂停
war-resume = 继续
war-paused = 已暂停
war-resumed = 已继续
war-fast = 3倍速

## A round

war-dealt = 新的一局。双方各有{ $cards }张牌。
war-round-won = 你赢了！
war-round-lost = 你输了！
war-cry =
    { $depth ->
        [1] 开战！
        [2] 二连战！！
        [3] 三连战！！！
       *[other] { $depth }连战！！！
    }
war-stakes = { $cards }张牌一决胜负！
war-tiebreak = 决胜回合
war-level = 打平了：一回合定胜负！
war-level-spoken = 双方牌数相同，由一个决胜回合定胜负。
war-short = { war-shortage }！
war-shortage =
    { $side ->
        [player] 你{ war-cards-left }
        [computer] 电脑{ war-cards-left }
        [named] { $name }{ war-cards-left }
       *[both] 双方都{ war-cards-left }
    }
war-cards-left =
    { $cards ->
        [0] 没有牌了
       *[other] 只剩{ $cards }张牌
    }

## The log. $yours and $theirs are cards, drawn or named.

war-log = 回合记录
war-log-title = 最近回合
war-log-empty = 还没有翻牌。
war-log-line = 第{ $round }回合：{ war-story }
war-log-war = 经过开战
war-story =
    { $story ->
       *[won] 你的{ $yours }胜过对方的{ $theirs }
        [lost] 对方的{ $theirs }胜过你的{ $yours }
        [tied] 你的{ $yours }与对方的{ $theirs }打平
        [two-won] { $near }的{ $yours }胜过{ $far }的{ $theirs }
        [two-lost] { $far }的{ $theirs }胜过{ $near }的{ $yours }
        [two-short-won] { $far }开战时牌不够
        [two-short-lost] { $near }开战时牌不够
        [short-won] 对方开战时牌不够
        [short-lost] 你开战时牌不够
        [both-short] 双方开战时牌都不够
    }
war-round-spoken = { war-story }。你有{ $cards }张牌。
war-standing-spoken = 牌数：{ $near } { $nearScore }，{ $far } { $farScore }。
war-round-spoken-bank = { war-round-spoken }积分{ $bank }。

## Bets

war-bets = 你的下注
war-bank = 积分
war-bet-on = 押注
war-on-win = 押赢
war-on-loss = 押输
war-bet-points = 下注分数
war-no-bet = 不押
war-broke = 积分用完了：继续为牌而战吧。
war-payout = 下注{ $change }
war-bet-spoken =
    { $points ->
        [0] 不下注。
       *[other]
            { $on ->
               *[win] 下注{ $points }分，押赢。
                [loss] 下注{ $points }分，押输。
            }
    }
war-late-bet =
    { $points ->
        [0] 本回合没有下注。
       *[other]
            { $on ->
               *[win] 本回合仍是{ $points }分押赢。
                [loss] 本回合仍是{ $points }分押输。
            }
    }更改从下一回合生效。

## The end of a game

war-outcome =
    { $winner ->
        [player] 胜利！
        [computer] 落败
       *[none] 平局
    }
war-holds-all =
    { $who ->
       *[player] 52张牌全归你了。
        [computer] 52张牌全归电脑了。
        [named] 52张牌全归{ $name }了。
    }
war-holds-most =
    { $who ->
       *[player] 你的牌更多，{ $most }比{ $fewer }。
        [computer] 电脑的牌更多，{ $most }比{ $fewer }。
        [named] { $name }的牌更多，{ $most }比{ $fewer }。
        [none] 双方各有{ $most }张牌。
    }
war-holds-most-but-pot = { war-holds-most }牌池里剩下的{ $pot }张不归任何一方。
war-ran-short = { war-shortage }，而开战需要四张：三张扣着，一张翻开。
war-both-ran-short = { war-ran-short }双方的牌都不够，牌少的一方输。
war-your-cards = 你的牌
war-their-cards = 电脑的牌
war-rounds = 回合
war-cards-of = { $name }的牌
war-tricks = 墩数
war-wars = 开战
war-time = 用时
war-last-bet-won = 最后一注赢了{ $points }分。
war-last-bet-lost = 最后一注输了{ $points }分。
war-daily-score = 每日得分：{ $points }分
war-replay-score = 重玩：{ $points }分，不计入成绩
war-replay = 重玩这副牌
war-new-record = 新纪录
war-no-records = 可能见过的牌局不计纪录。
war-play-again = 再玩一局
war-menu = 菜单
war-done = 完成

## Statistics

war-statistics = 统计
war-all = 全部
war-filter-classic = 经典
war-filter-speed = 极速
war-filter-casino = 下注
war-played = 局数
war-won = 胜
war-lost = 负
war-win-rate = 胜率
war-total-wars = 开战总数
war-record =
    { $record ->
       *[longestStreak] 最长连胜
        [biggestWar] 单次开战赢牌最多
        [fewestRounds] 最少回合
        [bestTime] 最快用时
        [bestBank] 最高最终积分
    }
war-round-count = { $rounds }回合
war-clear-statistics = 清除统计
war-clear-question = 清除统计？
war-clear-warning = 这会清除比大小各模式的总计和纪录，以及双人对战的胜局。进行中的游戏和每日成绩会保留。
war-clear = 清除

## How to play

war-help-round = 双方各翻开最上面的一张牌，大的赢走两张。2最小，A最大。
war-help-war = 平局就<strong>开战</strong>：各扣三张，再翻开第四张，大的一方赢走全部十张。凑不够四张牌的一方输掉整局。
war-help-winning = 赢走所有牌即获胜。短局中，100或20回合后牌多者胜。
war-help-casino = 在<strong>下注模式</strong>中，每回合最多用5分押赢或押输。赔率一比一，下注不会改变牌。
war-help-luck = <strong>走运</strong>和<strong>倒霉</strong>说的是电脑的运气。开战前，双方各自牌堆的顺序有时会被调整。翻开的牌总是大的赢。
war-help-tactics = 在<strong>策略模式</strong>中你手握三张牌。一方先出，另一方跟牌，大的赢走牌池并先出下一墩。平局时牌池留到下一墩。26墩后牌多者胜。
war-help-two = <strong>双人对战</strong>时各按自己的牌堆，两人都按下后翻牌。
war-help-who-wins = 在选项中开启<strong>谁更大？</strong>后，点按较大的牌，平局则点按双剑。答错没有惩罚。
war-help-hand = 策略模式中按<kbd>1</kbd>、<kbd>2</kbd>或<kbd>3</kbd>出牌。
war-help-piles = <kbd>A</kbd>和<kbd>L</kbd>分别按下两位玩家的牌堆。
war-help-answer = <kbd>←</kbd>或<kbd>→</kbd>选择较大的牌，<kbd>↑</kbd>选择双剑。
war-help-keys = 按键
war-help-draw = <kbd>空格</kbd>或<kbd>回车</kbd>翻牌，或跳过发牌。
war-help-pause = <kbd>P</kbd>暂停极速模式或计时，<kbd>F</kbd>加速。
war-help-bet = <kbd>0</kbd>到<kbd>5</kbd>设定下注分数，<kbd>W</kbd>押赢，<kbd>L</kbd>押输。
