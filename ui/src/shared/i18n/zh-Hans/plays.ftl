## What every game says of a play

game-title =
    { $game ->
        [sliding] { sliding-title }
        [jigsaw] { jigsaw-title }
       *[war] { war-title }
    }
play-daily = 每日挑战，{ $date }
play-daily-late = 补玩，{ $date }
play-no-record = 不计纪录
play-gone = 该局已不存在。

## Games set aside

bring-back = 恢复
set-aside-game = 本局已搁置。
set-aside-daily = 每日挑战已搁置。
set-aside-title = 搁置的游戏
set-aside-count = 已搁置{ $games }局
set-aside-delete = 删除
set-aside-delete-named = 删除{ $game }
set-aside-delete-question = 删除这一局？
set-aside-delete-warning = “{ $game }”将被永久删除。
set-aside-deleted = 已删除该局。

## Dailies

daily-not-yet = 还没到那一天。
daily-result =
    { $retry ->
        [true]
            { $late ->
                [true] { $score }，补玩且非首次尝试
               *[false] { $score }，非首次尝试
            }
       *[false]
            { $late ->
                [true] { $score }，补玩
               *[false] { $score }
            }
    }
daily-shared = Parlor每日挑战 { $date } · { game-title }：{ $result }
daily-copy = 复制成绩

## Codes that cannot be played

code-length = 游戏代码由10个或14个字母和数字组成，而这个有{ $length }个。
code-character = 游戏代码中不会出现“{ $character }”。请检查后重试。
code-mistyped = 代码输入有误。请逐个字符检查后重试。
code-of-another-game = 这是另一款游戏的代码。
code-unknown = 此版本的Parlor没有该代码对应的游戏。
