## On the home screen

jigsaw-title = 拼图
jigsaw-tagline = 从6片到10,000片，用我们的图或你的照片。
jigsaw-daily = 图库中的一幅图
jigsaw-label = { $placed }/{ $pieces }片
jigsaw-score =
    { $hints ->
        [0] { $pieces }片，用时{ $time }
       *[other] { $pieces }片，用时{ $time }（提示{ $hints }次）
    }

## The gallery

jigsaw-under-way = 进行中
jigsaw-finished = 已完成
jigsaw-just-finished = 刚刚完成，用时{ $time }
jigsaw-to-wall = 查看全部
jigsaw-new = 新拼图
jigsaw-new-steps = 先选片数，再选图片。
jigsaw-upload = 上传自己的图片
jigsaw-size = 片数
jigsaw-size-easy = 简单 <small>4×4</small>
jigsaw-size-medium = 中等 <small>5×5</small>
jigsaw-size-hard = 困难 <small>6×6</small>
jigsaw-size-100 = 100 <small>片</small>
jigsaw-size-250 = 250 <small>片</small>
jigsaw-size-500 = 500 <small>片</small>
jigsaw-size-1000 = 1000 <small>片</small>
jigsaw-best =
    { $aids ->
       *[unaided] 最佳{ $time }
        [aided] 最佳{ $time }（有辅助）
        [unknown] 早期最佳{ $time }
    }
# Follows the best unaided time, and is quicker.
jigsaw-best-other =
    { $aids ->
       *[aided] 有辅助{ $time }
        [unknown] 早期{ $time }
    }
jigsaw-card-finished = 已完成{ $times }次
jigsaw-card-soft = 拼块小于48像素
jigsaw-soft = 这些拼块小于48像素，会显得模糊。这张照片在{ $most }片以内是清晰的。
jigsaw-too-large = 对手机来说太大了
jigsaw-too-large-detail = 这幅拼图约有{ $pieces }片，而手机的内存只够{ $most }片。请在平板或电脑上玩，进度不会丢失。
jigsaw-progress = { $placed }/{ $pieces }
jigsaw-card-progress = { $placed }/{ $pieces } · { $time }
jigsaw-delete = 删除
jigsaw-delete-named = 删除{ $title }
jigsaw-delete-question = 删除这幅拼图？
jigsaw-delete-warning = “{ $title }”共{ $pieces }片，已拼好{ $placed }片。此操作无法撤销。
jigsaw-deleted = 已删除拼图。

## More sizes and cuts

jigsaw-more = 更多片数和切法
jigsaw-more-sizes = 更多片数
# Follows the field that takes their number.
jigsaw-count = 片
jigsaw-count-range = 请输入{ $fewest }到{ $most }之间的整数。
jigsaw-count-real = “{ $title }”会切成{ $pieces }片。每幅图上都标有各自的片数。
jigsaw-count-real-soft = “{ $title }”会切成{ $pieces }片，每片小于48像素，会显得模糊。{ $most }片以内是清晰的。
jigsaw-count-phone-limit = 手机的内存只够{ $most }片。平板或电脑可以更多。
jigsaw-count-cut-limit = 这种切法最多{ $most }片。
jigsaw-cut = 切法
jigsaw-cut-name =
    { $style ->
       *[classic] 经典
        [hexagon] 六边形
        [wooden] 木质
    }
jigsaw-cut-detail =
    { $style ->
       *[classic] 一排排凸起和凹口
        [hexagon] 每片都有六条边
        [wooden] 线条流畅，藏有小图案
    }
jigsaw-done = 完成

## The wall of finished puzzles

jigsaw-wall-count = { $puzzles }幅拼图
jigsaw-wall-time = 共{ $time }
jigsaw-wall-empty = 你完成的每幅拼图都会挂在这里。
jigsaw-take-down = 取下
jigsaw-take-down-question = 取下这幅拼图？
jigsaw-take-down-warning = “{ $title }”将从墙上取下，其用时{ $time }不再计入。此操作无法撤销。
jigsaw-taken-down = 已取下拼图。

## Options

jigsaw-rotation = 旋转
jigsaw-rotation-detail = 拼块初始方向随机
jigsaw-ghost = 底图
jigsaw-ghost-detail = 在拼板上显示淡淡的原图
jigsaw-outlines = 拼块轮廓
jigsaw-outlines-detail = 画在拼板上，限36片以内
jigsaw-clock = 计时
jigsaw-clock-detail = 游戏时显示用时
jigsaw-felt = 桌面颜色
jigsaw-felt-plain = 素色
jigsaw-felt-green = 绿色
jigsaw-felt-blue = 蓝色
jigsaw-felt-wine = 酒红
jigsaw-felt-slate = 石板灰
jigsaw-tidy-pieces = 整理拼块
jigsaw-tidy-all = 全部整理
jigsaw-sort = 按颜色排列
jigsaw-sort-short = 按颜色
jigsaw-frame-again = 重新取景并开始
jigsaw-start-again = 重新开始

## Around the table

jigsaw-no-code = 用自己照片做的拼图没有代码，因为照片只存于本机。
jigsaw-pause = 暂停
jigsaw-resume = 继续
jigsaw-paused = 已暂停
jigsaw-preview = 按住预览
jigsaw-undo = 撤销
jigsaw-hint = 提示
jigsaw-edges = 边块
jigsaw-edges-detail = 只显示边块
jigsaw-tidy = 整理
jigsaw-tidy-detail = 整理散落的拼块
jigsaw-select = 多选
jigsaw-select-detail = 选择多片
jigsaw-in = 放大
jigsaw-out = 缩小
jigsaw-gather = 聚拢
jigsaw-find = 找这里的拼块
jigsaw-zoom-in = 放大
jigsaw-zoom-out = 缩小
jigsaw-fit = 全览
jigsaw-fit-detail = 显示整个桌面
jigsaw-options = 选项
jigsaw-options-detail = 桌面选项
jigsaw-surface = 拼图桌面。方向键切换拼块，回车键拿起或放下，H键给出提示。
jigsaw-cutting = 正在切割拼块…
jigsaw-missing = 这幅拼图的图片不见了
jigsaw-missing-detail = 无法读取图片文件。进度已保留，文件找回后可继续。
jigsaw-retry = 重试
jigsaw-to-gallery = 返回图库

## Trays. $tray is a tray's name.

jigsaw-trays = 托盘
jigsaw-trays-close = 关闭托盘
jigsaw-trays-closed = 托盘已收起。
jigsaw-no-trays = 把拼块拖到这里新建托盘，或点按“分拣”。
jigsaw-no-trays-spoken = 还没有托盘。选一片拼块后按1即可新建。
jigsaw-tray-empty = 把拼块拖到这里暂放。
jigsaw-tray-new = 新建托盘
jigsaw-tray-waiting = 散片
jigsaw-tray-numbered = 托盘{ $number }
jigsaw-tray-sort =
    { $sort ->
        [edges] 边块
        [red] 红色
        [orange] 橙色
        [brown] 棕色
        [yellow] 黄色
        [green] 绿色
        [turquoise] 青色
        [blue] 蓝色
        [purple] 紫色
        [pink] 粉色
        [grey] 灰色
        [pale] 浅色
       *[others] 其他
    }
jigsaw-tray-holding = { $tray }，{ $pieces }片
jigsaw-tray-grid = { $tray }。方向键切换其中的拼块，按数字键可放入对应的托盘。
jigsaw-sort-trays = 分拣
jigsaw-sort-trays-detail = 把散落的拼块分到托盘：先分边块，再分颜色
jigsaw-by-shape = 按形状
jigsaw-by-shape-detail = 按凸起和凹口排列拼块
jigsaw-tip = 倒出
jigsaw-tip-detail = 把这些拼块摊到桌面上
jigsaw-tray-rename = 重命名
jigsaw-tray-rename-title = 重命名托盘
jigsaw-tray-remove = 移除
jigsaw-tray-remove-detail = 移除托盘，并退回其中的拼块
jigsaw-tray-removed = 已移除“{ $tray }”。撤销即可恢复。
jigsaw-stowed = 已把{ $pieces }片放入“{ $tray }”。
jigsaw-sorted-into-trays = 散落的拼块已分到托盘。
jigsaw-nothing-to-sort = 没有可分拣的单片拼块。
jigsaw-tipped-out = 拼块已摊在桌面上。
jigsaw-all-in-trays = 剩下的拼块在其他托盘里。按托盘的数字键即可打开。
jigsaw-shortlist = 其中之一
jigsaw-shortlisted = 托盘里有一片正好能放在那里。
jigsaw-finding = 方向键选择空位，回车键列出候选拼块。

## The box lid

jigsaw-lid = 盒盖
jigsaw-lid-detail = 让原图一直可见
jigsaw-lid-close = 关闭盒盖
jigsaw-lid-move = 拖动或用方向键移动盒盖
jigsaw-lid-resize = 调整盒盖大小
jigsaw-lid-picture = 完整图片。加号和减号缩放，方向键移动。

## Messages in play

jigsaw-edges-shown = 只显示边块。
jigsaw-all-shown = 显示全部拼块。
jigsaw-edges-placed = 所有边块都已拼好。
jigsaw-edges-done = 边框拼好了。这是其余的拼块。
jigsaw-hidden-by-edges = “边块”开启时，{ $pieces }片内部拼块被隐藏。
jigsaw-tidy-spared = 你亲手移动过的拼块仍在原处。
jigsaw-show-all = 全部显示
jigsaw-aside-singly = 只有单片拼块可以暂放。

## The result

jigsaw-finished-in = 用时{ $time }完成
jigsaw-new-best = 新纪录
jigsaw-fit-picture = 显示整幅图
jigsaw-play-again = 再玩一次
jigsaw-another = 换一幅图
# $lifetime is a whole message, such as "Goes in 24 hours".
jigsaw-photo-stay = 你的照片：{ $lifetime }
jigsaw-complete = 拼图完成。
jigsaw-complete-best = 拼图完成，并刷新了最佳用时。

## The result's facts, which are listed with dots between them

jigsaw-fact-pieces = { $pieces }片
jigsaw-fact-hints = 提示{ $hints }次
jigsaw-fact-about-pieces = 约{ $pieces }片
jigsaw-fact-rotation = 旋转
jigsaw-fact-no-rotation = 不旋转
jigsaw-fact-aids =
    { $aids ->
       *[aided] 有辅助
        [unknown] 未记录辅助情况
    }
jigsaw-fact-undated = 未记录日期
jigsaw-fact-beaten = 原纪录{ $time }
jigsaw-fact-best = 最佳{ $time }

## For screen readers. $piece is the whole sentence that jigsaw-piece gives.

jigsaw-piece =
    { $flats ->
        [0] 内部拼块
        [1] 边块
       *[other] 角块
    }，{ $colour }{ $group ->
        [1] {""}
       *[other] ，所在的一组共{ $group }片
    }：{ $shape }。
jigsaw-sides = 上{ $top }，右{ $right }，下{ $bottom }，左{ $left }
jigsaw-knobs = { $tabs }个凸起，{ $blanks }个凹口
jigsaw-side =
    { $shape ->
        [flat] 平
        [tab] 凸
       *[socket] 凹
    }
jigsaw-colour =
    { $shade ->
        [dark] 深{ jigsaw-hue }
        [pale] 浅{ jigsaw-hue }
       *[plain] { jigsaw-hue }
    }
jigsaw-hue =
    { $hue ->
        [red] 红色
        [orange] 橙色
        [brown] 棕色
        [yellow] 黄色
        [green] 绿色
        [turquoise] 青色
        [blue] 蓝色
        [purple] 紫色
        [pink] 粉色
       *[grey] 灰色
    }
jigsaw-stepped = 第{ $place }片，共{ $pieces }片。{ $piece }
jigsaw-tapped = { $piece }点按一个位置即可移过去。
jigsaw-turned = 已旋转。{ $piece }
jigsaw-hinted =
    { $piece }应放在第{ $row }行第{ $column }列{ $turns ->
        [0] 。
        [1] ，需旋转一次。
        [2] ，需旋转两次。
       *[other] ，需旋转{ $turns }次。
    }
jigsaw-picked-up = 已拿起。
jigsaw-over-empty = 第{ $row }行第{ $column }列，空位。
jigsaw-over-filled = 第{ $row }行第{ $column }列，已有拼块。
jigsaw-let-go = 已放回原处。
jigsaw-placed = 拼上了。已拼{ $placed }片，共{ $pieces }片。
jigsaw-joined = 已连上。这一组有{ $pieces }片。
jigsaw-waiting = 已放到待拼的拼块中。
jigsaw-no-fit = 放不进这里。
jigsaw-beside-board = 已放在拼板旁。
jigsaw-selected = 已选{ $pieces }片。拖动其中一片即可一起移动。
jigsaw-gathered = 已聚拢{ $pieces }片。
jigsaw-deselected = 未选择任何拼块。
jigsaw-undone = 已撤销。
jigsaw-nothing-to-undo = 没有可撤销的操作。
jigsaw-tidied = 散落的拼块已整理好。
jigsaw-sorted = 散落的拼块已按颜色排列。

## How to play

jigsaw-help-drag = 把每片拼块拖到拼板上的正确位置，靠近时会自动吸附。
jigsaw-help-join = 相邻的拼块在桌面任何地方都能连上，之后会一起移动。
jigsaw-help-tap = 也可以先点按拼块，再点按位置。
jigsaw-help-camera = 拖动桌面可平移，双指捏合或滚动滚轮可缩放。双击可在近看和全览之间切换。
jigsaw-help-rotation = 开启旋转后，点按或右键单击拼块即可旋转。
jigsaw-help-tools = 工具
jigsaw-help-undo = 撤销一步。
jigsaw-help-hint = 指出一片拼块的位置。先点按一个空位，则会列出十二片，其中一片正好能放进去。
jigsaw-help-edges = 只显示边块。
jigsaw-help-select = 点选或框选多片拼块，以便聚拢或一起移动。
jigsaw-help-trays = 较大的拼图有托盘可供分拣。把拼块拖到托盘名称上，或让<strong>分拣</strong>自动装入。
jigsaw-help-lid = 盒盖让原图一直可见，在选项中也能打开。
jigsaw-help-fit = 显示所有拼块，再按则只显示拼板。
jigsaw-help-options = 整理、按颜色排列，以及更改桌面外观。
jigsaw-help-keyboard = 使用键盘
jigsaw-help-step = 方向键切换拼块，<kbd>回车</kbd>拿起一片。
jigsaw-help-walk = 之后方向键逐格移动它，<kbd>R</kbd>旋转，<kbd>回车</kbd>放下。
jigsaw-help-cancel = <kbd>Esc</kbd>取消，<kbd>退格</kbd>暂放拼块，<kbd>Ctrl Z</kbd>撤销。
jigsaw-help-aids = <kbd>H</kbd>提示，<kbd>E</kbd>只显示边块，<kbd>L</kbd>打开盒盖，按住<kbd>P</kbd>查看原图。
jigsaw-help-tray-keys = <kbd>T</kbd>打开托盘，<kbd>1</kbd>到<kbd>9</kbd>把拼块放入对应托盘。<kbd>F</kbd>为空位寻找拼块。<kbd>C</kbd>保持选中当前拼块，<kbd>G</kbd>将选中的拼块聚拢。
jigsaw-help-zoom = <kbd>+</kbd>和<kbd>−</kbd>缩放，<kbd>0</kbd>显示整个桌面，<kbd>Z</kbd>在近景和远景间切换，<kbd>Shift</kbd>加方向键平移。

## The figures in a wooden puzzle

jigsaw-figures-found = 找到的图案
jigsaw-figure =
    { $figure ->
       *[anchor] 船锚
        [apple] 苹果
        [balloon] 热气球
        [bell] 铃铛
        [bird] 小鸟
        [butterfly] 蝴蝶
        [cactus] 仙人掌
        [camel] 骆驼
        [car] 汽车
        [cat] 猫
        [crab] 螃蟹
        [crown] 王冠
        [dinosaur] 恐龙
        [dog] 狗
        [dolphin] 海豚
        [duck] 鸭子
        [elephant] 大象
        [fir] 松树
        [fish] 鱼
        [flower] 花
        [giraffe] 长颈鹿
        [heart] 爱心
        [horse] 马
        [house] 房子
        [key] 钥匙
        [leaf] 树叶
        [moon] 月亮
        [mushroom] 蘑菇
        [octopus] 章鱼
        [owl] 猫头鹰
        [pig] 猪
        [plane] 飞机
        [rabbit] 兔子
        [rocket] 火箭
        [rooster] 公鸡
        [sailboat] 帆船
        [seahorse] 海马
        [snail] 蜗牛
        [snowman] 雪人
        [squirrel] 松鼠
        [star] 星星
        [teapot] 茶壶
        [turtle] 乌龟
        [umbrella] 雨伞
        [whale] 鲸鱼
    }
