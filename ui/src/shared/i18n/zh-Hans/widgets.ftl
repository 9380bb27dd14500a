## The top bar

bar-home = 首页
bar-up = 返回
bar-code = 游戏代码
bar-help = 玩法说明
bar-mute = 静音

## Dialogs and messages

dialog-close = 关闭
dialog-cancel = 取消
toast-offer-spoken = 按钮：{ $offer }。
toast-dismiss = 忽略

## Game codes

code-about = 任何人在任何设备上输入此代码，都能玩到同一局。
code-copy = 复制
code-prompt = 输入朋友的代码
code-play = 开始

## The app as a whole

copied = 已复制。
not-copied = 无法使用剪贴板。内容如下：{ $text }
unexpected = 出了点问题。你的游戏进度完好，详情见Parlor的日志。
# What parts one sentence from the next.
between-sentences = {""}
