## The system's own dialogs

system-choose-photo = 选择照片
system-pictures = 图片
system-all-files = 所有文件
system-import = 导入备份
system-export = 导出全部数据
system-already-open = Parlor已在运行，请查找它的另一个窗口。
system-understood = 确定

## The desktop entry and the software centres

listing-summary = 数字华容道、拼图和纸牌游戏比大小
# Search words, each ended by a semicolon.
listing-keywords = 拼图;华容道;益智;纸牌;扑克;比大小;
listing-description = 三款经典游戏，一个离线应用，无需账号，没有广告。每一步都会自动保存。
listing-sliding = 最大10×10的数字华容道，带提示、教练和复盘
listing-jigsaw = 用图库或自己的照片玩拼图
listing-war = 与电脑或朋友比大小，拼运气或拼策略
listing-daily = 每款游戏都有每日挑战和连续纪录
