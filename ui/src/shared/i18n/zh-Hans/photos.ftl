## The gallery

pictures-gallery = 图库
pictures-to-gallery = 跳到图库
pictures-choose = 选择图片
picture-title =
    { $name ->
       *[harbour] 海港
        [reef] 珊瑚礁
        [flower-market] 花市
        [stained-glass] 彩绘玻璃
        [balloons] 热气球
        [quilt] 拼布
        [autumn-wood] 秋林
        [lanterns] 灯笼
        [bookshelves] 书架
        [koi-pond] 锦鲤池
        [winter-village] 冬日村庄
        [jungle] 丛林
        [cranes] 仙鹤
        [lighthouse] 灯塔
        [clockwork] 钟表齿轮
        [old-map] 古地图
        [herbarium] 植物图鉴
        [canyon] 峡谷快车
        [octopus] 章鱼马赛克
        [canal-town] 运河小镇
        [whale] 纸艺鲸鱼
        [rooster] 公鸡
        [farm] 农场
        [rocket] 火箭
    }

## The library

photos-title = 你的照片
photos-note = 照片只存于本机，若不保留，24小时后会自动移除。
photo-untitled = 你的照片
photo-last-played =
    { $game ->
        [sliding]
            { $size ->
                [easy] 简单 3×3
                [medium] 中等 4×4
                [hard] 困难 5×5
               *[other] { $size }
            }
       *[jigsaw]
            { $size ->
                [easy] 简单 4×4
                [medium] 中等 5×5
                [hard] 困难 6×6
               *[other] { $size }片
            }
    }
photo-stays =
    { $why ->
       *[kept] 永久保留
        [whileInUse] 使用期间保留
        [forLostSave] 为丢失的存档保留
        [notStored] 未能存储
    }
photo-goes-in-hours =
    { $hours ->
        [0] 即将移除
       *[other] { $hours }小时后移除
    }
photo-goes-in-days = { $days }天后移除
photo-keep = 保留
photo-keep-named = 保留{ $name }
photo-delete = 删除
photo-delete-named = 删除{ $name }
photo-delete-question = 删除这张照片？
photo-delete-warning = “{ $name }”将从Parlor的照片库中移除。原始文件不受影响。已完成的拼图会保留它的小图。
photo-deleted = 已删除{ $name }。
photo-in-use =
    { $sliding ->
        [0] 有{ $jigsaws }幅未完成的拼图正在使用这张照片，请先完成或删除。
       *[other]
            { $jigsaws ->
                [0] 数字华容道正在使用这张照片，请先为它另选一张图片。
               *[other] 数字华容道和{ $jigsaws }幅未完成的拼图正在使用这张照片，都不再使用后才能删除。
            }
    }
photo-rename = 重命名照片
photo-rename-named = 重命名{ $name }
photo-rename-save = 保存
photo-not-deleted = 无法删除这张照片，因为{ write-cause }。
photo-not-marked = 无法更改这张照片的标记，因为{ write-cause }。
photo-not-stored = 这张照片未能存储，关闭Parlor后可能无法继续用它玩的游戏。
photos-all-kept = Parlor无法确定你保留过哪些照片，因此已全部标为保留。

## Opening a photo

photo-upload = 上传图片
photo-drop = 松开即可用这张照片开始游戏
photo-opening = 正在打开照片
photo-empty = 文件是空的，请重新下载或复制照片。
photo-not-a-picture = 这不是图片文件，请选择JPEG或PNG等格式的照片。
photo-pdf = 这是PDF文件，请把页面另存为JPEG或PNG后再选择。
photo-video = 这是视频文件，请选择照片或先截图。
photo-cut-short = 图片不完整，请重新下载或复制。
photo-damaged = 图片已损坏，请换一个副本试试。
photo-too-small = 图片太小（{ $width }×{ $height }像素），请选择长宽都不小于64的图片。
photo-too-many-pixels = 图片太大（{ $width }×{ $height }像素），请选择不超过2.5亿像素的副本。
photo-too-many-bytes = 文件太大（{ $megabytes } MB），请选择不超过100 MB的副本。
photo-too-little-memory = 图片（{ $width }×{ $height }像素）超出了本机内存，请选择小一些的副本。
photo-unsupported = 这里无法打开{ $format }格式，请另存为JPEG或PNG后再选择。
photo-unusual-kind = 图片的编码方式很少见，这里无法打开，请重新保存为普通的JPEG或PNG。
photo-unreadable = 无法读取文件，请复制到本机后重试。
photo-cancelled = 已取消打开图片。
picture-empty = 这张图片没有尺寸，请另选一张。

## Several photos at once

photos-adding = 正在添加{ $count }张照片
photos-stopping = 正在停止…
photos-added =
    { $added ->
        [0] 没有添加照片。
       *[other] 已添加{ $added }张照片。
    }
photos-added-and-refused = { photos-added }有{ $refused }个文件无法打开。
photos-refused-why = 查看原因
photos-refused-title = 无法打开的文件

## Frame

frame = 取景
frame-named = 为{ $name }取景
frame-offer = 要移动、缩放或旋转照片吗？
frame-title = 调整取景
frame-stage = 网格后的图片。方向键移动，加号和减号缩放，R键旋转，回车键采用当前取景。
frame-by-mouse = 拖动可移动图片，滚动可缩放。
frame-by-touch = 拖动可移动图片，双指捏合可缩放。
frame-zoom = 缩放
frame-zoom-value = { $zoom }%
frame-turn = 旋转
frame-reset = 重置
frame-use = 使用此取景
frame-pose =
    缩放{ $zoom }%，中心位于横向{ $across }%、纵向{ $down }%处，{ $turns ->
       *[0] 未旋转。
        [1] 已向右旋转。
        [2] 已上下颠倒。
        [3] 已向左旋转。
    }
frame-picture-missing = 无法加载这张图片，因此不能取景。
