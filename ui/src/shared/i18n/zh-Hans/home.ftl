home-title = Parlor
home-settings = 设置

## The games

home-games = 游戏
home-play = 开始
home-continue = 继续

## Daily games

home-dailies = 每日挑战
home-streak =
    { $days ->
        [0] 尚无连续纪录
       *[other] 连续{ $days }天
    }
home-daily-button =
    { $state ->
        [underWay] 继续
        [finished] 重玩
       *[waiting] 开始
    }
home-daily-button-name =
    { $state ->
        [underWay] 继续今天的{ game-title }
        [finished] 重玩今天的{ game-title }
       *[waiting] 开始今天的{ game-title }
    }
home-daily-copy = 复制今天的{ game-title }成绩
home-past-button-name =
    { $state ->
        [underWay] 继续{ $date }的{ game-title }
        [finished] 重玩{ $date }的{ game-title }
       *[waiting] 开始{ $date }的{ game-title }
    }
home-past-copy = 复制{ $date }的{ game-title }成绩
home-back-to-today = 今天
home-late-note = 过了当天才开始的挑战会标为补玩，不能接上中断的连续纪录。

## The calendar

home-previous-month = 上个月
home-next-month = 下个月
home-day-finished = 已完成{ $games }局
home-day-late = 补玩{ $games }局
home-day-under-way = { $games }局进行中

## How to play

home-help-pick = <b>选一款游戏。</b>每款游戏的规则都在这个按钮里。
home-help-leave = <b>随时可以离开。</b>每一步都会保存，离开时计时暂停。
home-help-dailies = <b>每日挑战</b>人人相同。完成三个中的任意一个即可保持连续纪录。只有首次尝试能创造纪录。点按日历上过去的日期可以补玩。
home-help-codes = <b>游戏代码</b>能让朋友玩到完全相同的棋盘、切法或牌局。点按<b>#</b>查看。
home-help-back = 按<kbd>Esc</kbd>或返回键可关闭最上层的内容，或回到上一屏。
