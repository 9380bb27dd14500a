## Who is playing

player-unnamed = 玩家{ $number }
player-who = 谁来玩？
player-switch-from = 当前玩家：{ $name }。切换玩家
player-switched = 现在是{ $name }在玩。
# $text is a whole message about that player’s saves.
player-concerned = { $name }：{ $text }

## The page in Settings

players-title = 玩家
players-note = 多人共用本机，或关闭下注。
players-open = 管理
players-shared = 每位玩家都有自己的游戏、纪录、连续天数和设置。照片是共用的。
player-present = 当前玩家
player-switch = 切换
player-switch-to = 切换到{ $name }
player-add = 添加玩家
player-added = 已添加。要切换玩家，请点按首页顶部的头像。
player-edit = 编辑{ $name }

## A player’s form

player-name = 名字
player-picture = 头像
player-cat = 小猫
player-dog = 小狗
player-rabbit = 兔子
player-bird = 小鸟
player-fish = 小鱼
player-turtle = 乌龟
player-rocket = 火箭
player-flower = 花朵
player-colour = 颜色
player-blue = 蓝色
player-teal = 青色
player-green = 绿色
player-yellow = 黄色
player-orange = 橙色
player-red = 红色
player-pink = 粉色
player-purple = 紫色
player-no-betting = 不下注
player-no-betting-detail = 隐藏下注模式。每日比大小改为普通的快速对局。
player-save = 保存

## Removing

player-remove = 移除
player-remove-question = 移除{ $name }？
player-remove-warning = 该玩家的游戏和纪录会保留在“已移除的玩家”中，直到你将其恢复或删除。
player-removed = 已移除{ $name }。
player-undo = 撤销
players-removed = 已移除的玩家
player-restore = 恢复
player-restore-named = 恢复{ $name }
player-restored = 已恢复{ $name }。
player-delete = 删除
player-delete-named = 删除{ $name }
player-delete-question = 永久删除{ $name }？
player-delete-warning = 该玩家的游戏、纪录、连续天数和设置都将被删除，且无法撤销。
player-deleted = 已删除{ $name }。

## Refusals and notices

player-gone = 该玩家已不在本机上。
player-is-last = 无法移除唯一的玩家。
player-not-deleted = 无法删除该玩家，因为{ write-cause }。
players-found = Parlor找到了{ $count }位不在名单上的玩家的游戏。你可以在设置中为其命名。
photo-needed-by-other = 另一位玩家的拼图正在使用这张照片，用完之前会一直保留。
photo-needed-by-removed = 一位已移除玩家的拼图正在使用这张照片，在设置中删除该玩家之前会一直保留。
omitted-player-names = 玩家的名字和头像：无法读取

## With no betting

code-has-bets = 该代码对应的游戏需要下注，而你的下注已关闭。请换一个代码，或开始新游戏。
war-plain-daily = 一局快速对局
war-plain-score =
    { $winner ->
        [player] { $player }:{ $computer }获胜
        [computer] { $player }:{ $computer }落败
       *[nobody] { $player }:{ $computer }战平
    }

## Help

players-help-own = 每位玩家都有自己的游戏、纪录、连续天数和设置。照片是共用的，备份包含所有玩家。
players-help-switch = 要切换玩家，请点按首页顶部的头像。
players-help-removed = 已移除的玩家不会丢失任何内容，删除之前随时可以恢复。
