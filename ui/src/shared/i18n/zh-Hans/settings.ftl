settings-title = 设置
settings-looks = 语言、声音和外观
settings-language = 语言
settings-system-language = 跟随系统
settings-volume = 音量
settings-theme = 主题
settings-system = 跟随系统
settings-light = 浅色
settings-dark = 深色
settings-motion = 动画
settings-motion-note = 减弱后没有飞行、闪烁和彩纸效果。
settings-full = 完整
settings-reduced = 减弱
settings-data = 你的数据
settings-backup = 备份或迁移
settings-backup-note = 游戏、纪录、设置和照片，都在一个文件里。
settings-export = 导出
settings-import = 导入
settings-about = 关于
settings-about-title = 关于Parlor
settings-about-note = 版本和许可证。

## About

about-motto = 三款游戏。无账号，无广告，不联网。
about-licence = Parlor是采用MIT许可证的自由软件，图片和声音均为原创。它也用到了他人的成果，许可证如下：
about-licences = 第三方许可证

## Help

settings-help-saved = 更改会立即生效并保存。
settings-help-system = <b>跟随系统</b>会采用设备的设置。
settings-help-export = <b>导出</b>会把所有内容写入一个文件。在另一台设备上<b>导入</b>即可接着玩；该设备原有的内容会被替换，但仍保留在<b>先前状态</b>中。
