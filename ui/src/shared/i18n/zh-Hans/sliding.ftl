sliding-title = 数字华容道
sliding-tagline = 滑动方块，让它们回到正确的顺序。
sliding-daily-summary = 一局4×4
sliding-label =
    { $mode ->
        [timeAttack] 限时挑战 { sliding-sides }
       *[classic] { sliding-sides }
    } · { $moves }步
sliding-sides = { $width }×{ $height }
sliding-coached-score = { sliding-score }，有教练指导
sliding-score = { $moves }步，用时{ $time }（标准{ $par }步）

## Sizes and modes

sliding-difficulty = 难度
sliding-easy = 简单
sliding-medium = 中等
sliding-hard = 困难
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
sliding-level-and-mode = { $level }，{ $mode }
sliding-time-attack = 限时挑战
sliding-image-mode = 图片模式
sliding-number-mode = 数字模式
sliding-large-board = 大棋盘

## The header

sliding-board = 棋盘
sliding-board-keys = 棋盘。方向键把方块滑入空格。Shift加方向键朗读相邻一格，R键朗读每一行，H键给出提示。
sliding-moves = 步数
sliding-time = 用时
sliding-time-left = 剩余时间
sliding-par = 标准
sliding-free-play = 自由练习
sliding-shuffle-to-start = 打乱后开始
sliding-daily = 每日

## Controls

sliding-pause = 暂停
sliding-pause-tip = 暂停（P）
sliding-paused = 已暂停
sliding-resume = 继续
sliding-shuffle = 打乱
sliding-reset = 重置
sliding-hint = 提示
sliding-hint-tip = 提示（H）
sliding-hint-name = 提示，还剩{ $left }次
sliding-hint-needs-shuffle = 先打乱，就有三次提示机会。
sliding-hints-spent = 提示用完了。剩下的可以请教练来教。
sliding-undo = 撤销
sliding-undo-tip = 撤销（Ctrl+Z）
sliding-redo = 重做
sliding-redo-tip = 重做（Ctrl+Y）
sliding-give-up = 放弃
sliding-give-up-question = 要放弃吗？
sliding-give-up-warning = 你将看到从当前局面开始的解法。本局随即结束，不计纪录。
sliding-show-solution = 查看解法

## Games set aside

sliding-last-game = 上一局的成绩
sliding-set-aside = 已搁置：{ $game }

## Pictures

sliding-show-preview = 显示原图
sliding-hide-preview = 隐藏原图
sliding-whole-picture = 完整图片
sliding-upload = 上传图片
sliding-pictures = 图片
sliding-gradient = 渐变
sliding-alike = 有些方块很相似，因此显示了数字。
sliding-picture-failed = 无法打开该图片，方块改为显示颜色。

## Options

sliding-options = 选项
sliding-push-lines = 整行整列推动
sliding-push-lines-detail = 只需点一下，每推动一块算一步。
sliding-numbers-on-pictures = 图片上显示数字
sliding-numbers-on-pictures-detail = 在每个方块的角上显示小数字。
sliding-numbers-when-alike = 方块相似时显示数字
sliding-numbers-when-alike-detail = 遇到这类图片时自动开启。
sliding-mark-home = 标记已归位的方块
sliding-mark-home-detail = 位置正确的方块会打上勾。
sliding-colours = 配色
sliding-colours-detail = 一层指一行加上对应的一列。
sliding-colours-plain = 单色
sliding-colours-rows = 按行
sliding-colours-fringe = 按层
sliding-fully-random = 完全随机
sliding-fully-random-detail = 简单、中等和困难都彻底打乱，纪录单独计算。
sliding-speed = 竞速模式
sliding-speed-detail = 方块跟随指针移动，没有动画，按空格开始完全随机的一局。
sliding-hide-counters = 隐藏计时和步数
sliding-hide-counters-detail = 限时挑战仍显示倒计时。

## For screen readers

sliding-tile =
    { $note ->
        [hint] { sliding-tile-place }，提示
        [home] { sliding-tile-place }，已归位
        [finished] { sliding-tile-place }，已完成
       *[none] { sliding-tile-place }
    }
sliding-tile-place = 方块{ $tile }，第{ $row }行第{ $column }列
sliding-direction =
    { $direction ->
        [up] 向上
        [down] 向下
        [left] 向左
       *[right] 向右
    }
sliding-say-slid =
    { $count ->
        [1] 方块{ $tiles }{ sliding-direction }
       *[other] 方块{ $tiles }一起{ sliding-direction }
    }
sliding-say-hint = 把方块{ $tile }{ sliding-direction }滑。还剩{ $left }次提示。
sliding-say-shuffled = 已打乱。空格在第{ $row }行第{ $column }列。
sliding-say-laid-out = { $level }，已按顺序排好。打乱后开始。
sliding-say-returned = 已回到{ $level }，走了{ $moves }步。
sliding-say-gap = 空格
sliding-say-gap-place = 空格，第{ $row }行第{ $column }列
sliding-say-row = 第{ $row }行：{ $tiles }。
sliding-say-edge = 已到棋盘边缘。
sliding-say-blocked = 无法朝这个方向滑动。
sliding-say-resumed = 已继续。
sliding-say-paused = 已暂停。
sliding-say-figure = { $label }：{ $value }。
sliding-say-best-figure = { $label }：{ $value }，新纪录。

## The result

sliding-result = 成绩
sliding-show-board = 查看棋盘
sliding-won = 恭喜！
sliding-new-best-moves = 最少步数！
sliding-new-best-time = 最快用时！
sliding-daily-solved = 每日挑战完成。
sliding-known-board-note = 已知的棋盘不计纪录。
sliding-under-par = 比标准少{ $moves }步：你胜过了求解器的{ $par }步！
sliding-over-par =
    { $moves ->
        [0] 正好达到标准！
       *[other] 比标准多{ $moves }步。
    }
sliding-par-optimal = 标准为{ $par }步（最优）。
sliding-par-best-known = 标准为{ $par }步（已知最佳）。
sliding-time-up = 时间到！
sliding-time-up-note = { $tiles }个方块中已归位{ $inPlace }个。
sliding-in-place = 已归位
sliding-gave-up = 再来一局？
sliding-gave-up-note = 放弃的对局不计纪录。
sliding-play-again = 再玩一局
sliding-try-again = 重玩此棋盘

## Review

sliding-review = 复盘
sliding-review-close = 关闭复盘
sliding-review-tracks = 回放内容
sliding-review-played = 你的走法
sliding-review-rest = 从这里起
sliding-review-too-large = 棋盘太大，无法测算与目标的距离。
sliding-review-best = 最佳解法
sliding-review-move = 步
sliding-review-to-go = 还差
sliding-review-position = 第{ $move }步，共{ $moves }步，还差{ $toGo }步
sliding-review-play = 播放
sliding-review-back = 上一步
sliding-review-forward = 下一步
sliding-review-optimal = { $moves }步，已是最优：没有更短的解法。
sliding-review-best-known = { $moves }步，是已知的最佳解法。
sliding-review-measuring = 正在测算与目标的距离…
sliding-review-never-rose = 与目标的距离。没有一步走远。
sliding-review-rose = 与目标的距离。有{ $moves }步走远了。
sliding-review-rose-about = 与目标的距离。约有{ $moves }步走远了。

## Records and history

sliding-records-and-history = 纪录和历史
sliding-records = 纪录
sliding-own-records =
    { $mode ->
        [timeAttack] 限时挑战的纪录单独计算。
       *[random] 完全随机棋盘的纪录单独计算。
    }
sliding-best-moves = 最少步数
sliding-best-time = 最快用时
sliding-new-record = 新
sliding-history = 历史
sliding-history-empty = 最近10次获胜会列在这里。
sliding-date = 日期
sliding-hints = 提示
sliding-averages =
    { $mode ->
        [timeAttack] 最近五次限时挑战的平均用时（去掉最好和最差）
       *[classic] 最近五次的平均用时（去掉最好和最差）
    }
sliding-clear = 清除
sliding-clear-records = 清除纪录
sliding-clear-records-question = 清除纪录？
sliding-clear-records-warning = 所有尺寸和模式下的最少步数和最快用时都将被清除。
sliding-clear-history = 清除历史
sliding-clear-history-question = 清除历史？
sliding-clear-history-warning = 最近的对局、全部成绩和平均值都将被清除，纪录会保留。

## More sizes

sliding-more-sizes = 更多尺寸
sliding-width = 宽
sliding-height = 高
sliding-shape-note = { $tiles }个方块，完全打乱，纪录单独计算。
sliding-shape-no-par = { $tiles }个方块，完全打乱。这么大的棋盘没有标准步数和复盘。
sliding-use-shape = 使用{ $width }×{ $height }

## The coach

sliding-coach = 教练
sliding-coach-tip = 在这个棋盘上学习解法
sliding-coach-question = 跟教练学？
sliding-coach-warning = 教练会从当前局面起，教你人们常用的解法。有教练指导的对局不计纪录。
sliding-coach-start = 教教我
sliding-coach-stop = 停止指导
sliding-coached = 有指导
sliding-coached-why = 有教练指导的对局不计纪录
sliding-coached-note = 有教练指导的对局不计纪录。
sliding-show-move = 显示走法
sliding-show-lesson = 查看示例
sliding-aim-place = 把方块{ $tile }移回第{ $row }行第{ $column }列。
sliding-aim-park = 把方块{ $tile }暂放在第{ $row }行第{ $column }列，即{ $partner }的位置。
sliding-aim-bring =
    { $line ->
        [column] { $partner }先别动，把方块{ $tile }移到它的正右方。
       *[row] { $partner }先别动，把方块{ $tile }移到它的正下方。
    }
sliding-aim-turn-in =
    { $line ->
        [column] 两块一起转入：{ $tile }向下滑，{ $partner }跟上。
       *[row] 两块一起转入：{ $tile }向左滑，{ $partner }跟上。
    }
sliding-aim-finish =
    { $line ->
        [column] 方块{ $tile }跟上{ $partner }，这一列就完成了。
       *[row] 方块{ $tile }跟上{ $partner }，这一行就完成了。
    }
sliding-aim-free = 方块{ $tile }卡住了。先别管{ $partner }，把{ $tile }移到第{ $row }行第{ $column }列。
sliding-aim-park-again = 再把方块{ $tile }暂放到第{ $row }行第{ $column }列，别让{ $partner }靠近。
sliding-aim-rotate =
    { $turn ->
        [clockwise] 顺时针转动最后三个方块，直到归位。
       *[anticlockwise] 逆时针转动最后三个方块，直到归位。
    }
sliding-gap-place =
    { $direction ->
        [up] { $tile }的上方
        [down] { $tile }的下方
        [left] { $tile }的左边
       *[right] { $tile }的右边
    }
sliding-tip-gap = 绕过去，把空格移到{ sliding-gap-place }。
sliding-tip-gap-sparing = 把空格移到{ sliding-gap-place }，不要动{ $tile }和{ $partner }。
sliding-tip-slide = 现在把{ $tile }{ sliding-direction }滑。
sliding-tip-rotate = 让空格留在这个田字格里。
sliding-tip-move = 下一步：把{ $tile }{ sliding-direction }滑。
sliding-lesson =
    { $lesson ->
       *[place] 归位一个方块
        [rowEnd] 一行的最后两块
        [stuck] 卡在角落
        [lastRows] 最后两行
        [square] 最后的田字格
    }
sliding-lesson-text =
    { $lesson ->
       *[place] 从左上角起，一行一行完成。方块只能滑进空格，所以先把空格绕到它前面，再滑动，如此反复。已完成的方块不要再动。
        [rowEnd] 一行的最后两块要一起归位。先把前一块暂放在角上，把最后一块移到它下方，再一起转入。
        [stuck] 如果第二块被困在暂放的方块旁边，就无路可走了。把它移开两格，重新暂放第一块，再照常继续。
        [lastRows] 最后两行从左起一列一列完成。把下面那块暂放在上方，把上面那块移到它右边，再一起转入。
        [square] 最后三个方块的顺序总是对的，只需在田字格里转一转。
    }
sliding-lesson-end = 完成。
sliding-lesson-done = 明白了

## Speed-solving and all solves

sliding-speed-prompt = 按空格开始
sliding-session =
    { $count ->
        [0] { $level }：暂无成绩
       *[other] { $level }：{ $count }次
    }
sliding-session-name = 本组
sliding-session-times = 本组用时
sliding-new-session = 新的一组
sliding-solves = 全部成绩
sliding-solves-level = 尺寸和模式
sliding-solves-empty = 此尺寸的成绩会列在这里。
sliding-solves-count = 次数
sliding-solves-more = 显示更早的成绩
sliding-solve = 序号
sliding-solve-review = 复盘第{ $number }次
sliding-solve-delete = 删除第{ $number }次成绩
sliding-solve-delete-question = 删除第{ $number }次成绩？
sliding-solve-delete-warning = 这次成绩（{ $time }）将不再计入平均值，它保持的纪录也会一并删除。
sliding-delete = 删除
sliding-unfinished = DNF
sliding-mean = 平均
sliding-pace = 步/秒
sliding-current = 当前
sliding-best = 最佳
sliding-average-of =
    { $of ->
        [1] 单次
       *[other] { $of }次平均
    }
sliding-average-of-five = 5次平均
sliding-averages-rule = 平均值会去掉最好和最差的各5%。放弃的一次（DNF）算作最差。
sliding-progress = 每次用时及{ $of }次平均。
sliding-your-pace = { $pace }步/秒
sliding-your-best = 最佳{ $time }
sliding-your-average = 5次平均：{ $time }

## Copying and pasting

sliding-notation = 复制和粘贴
sliding-copy-board = 复制棋盘
sliding-copy-moves = 复制走法
sliding-board-hidden = 计时暂停期间不显示。
sliding-paste-prompt = 粘贴棋盘来玩，或粘贴解法来看
sliding-paste-about = 各行用/分隔，0表示空格。每一步写方块移动的方向：U上、D下、L左、R右，例如R2ULD。粘贴的棋盘不计纪录。
sliding-paste-open = 打开
board-empty = 请先粘贴棋盘，例如8 2 0/4 6 1/3 7 5。
board-word = “{ $word }”不是方块的数字。
board-count = { $count }个数字组不成方形棋盘。请用/分隔各行。
board-row = 每行都应和第一行一样有{ $width }个数，而第{ $row }行有{ $length }个。
board-shape = 棋盘应在2×3到10×10之间，而这个是{ $width }×{ $height }。
board-tile = 没有方块{ $number }：此棋盘最大到{ $last }，0表示空格。
board-repeats = { $number }出现了不止一次。
board-unsolvable = 此棋盘无解：需要对调其中两个方块。
board-in-order = 此棋盘已经排好了。
board-too-long = 内容太长，不像是棋盘或解法。
moves-character = “{ $character }”不是走法。走法只有U、D、L和R。
moves-impossible = 第{ $number }步走不了：没有方块能朝那个方向滑。
moves-need-board = 这些走法解不开此尺寸的任何棋盘。请在前面粘贴对应的棋盘。

## How to play

sliding-help-aim = 点按<strong>打乱</strong>，再把方块滑回正确顺序，让空格留在右下角。点一下或按任意键可跳过打乱动画，走第一步时开始计时。
sliding-help-moving = 点按空格旁的方块、滑动屏幕，或使用方向键或<kbd>WASD</kbd>。
sliding-help-method = 先完成最上面一行，再做下一行。最后两行从左起一列一列完成。
sliding-help-coach = <strong>教练</strong>会在你的棋盘上一步步教你这个方法。
sliding-help-speed = <strong>更多尺寸</strong>最大可到10×10。在选项中开启<strong>竞速模式</strong>后，方块跟随指针移动，按<kbd>空格</kbd>开始新的一局。
sliding-help-hints = <strong>提示</strong>（<kbd>H</kbd>）会标出该移动的方块，每局三次。
sliding-help-undo = 撤销（<kbd>Ctrl Z</kbd>）和重做（<kbd>Ctrl Y</kbd>）各算一步。<kbd>P</kbd>暂停。
sliding-help-par = <strong>标准</strong>是已知最短解法的步数。结束后，<strong>复盘</strong>会演示它，并指出你在哪里多走了。
sliding-help-time-attack = <strong>限时挑战</strong>打乱得较轻，限时60秒，困难难度为90秒。
