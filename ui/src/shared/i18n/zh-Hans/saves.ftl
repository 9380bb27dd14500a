## Trouble with a save. $file says what it holds, and $game whose it is.

save-subject =
    { $file ->
        [game] { game-title }游戏
        [play] 一局未完成的{ game-title }
        [clock] { game-title }计时
        [finished] 已完成的{ game-title }
        [photos] 照片库
        [players] 玩家名单
       *[settings] 设置
    }
save-restored = { save-subject }的存档已损坏，Parlor已将其另存，并改用此前最近的副本。
save-lost = { save-subject }的存档已损坏且没有完好的副本，Parlor已将其另存，不再使用。
save-missing = { save-subject }的存档不见了。放回原处后，Parlor会重新使用它。
save-newer =
    { $file ->
        [play] { save-subject }由更新版本的Parlor保存。请更新Parlor后继续。
       *[other] { save-subject }由更新版本的Parlor保存，此版本不会改动该文件，而是另行保存。请更新Parlor后继续使用它。
    }
save-unreadable =
    { $file ->
        [play] 无法读取{ save-subject }的存档，Parlor不会改动它。
       *[other] 无法读取{ save-subject }的存档，Parlor不会改动它，而是另行保存。
    }
beside-taken-in = { game-title }的存档又能用了。期间玩过的游戏和每日挑战已并入其中，相应纪录在“设置”的“先前状态”里。
game-put-back = 出了点问题，{ game-title }已回到上次保存的状态。

# Ends a sentence, after "because".
write-cause =
    { $cause ->
        [disk-full] 磁盘已满
        [read-only] 文件夹为只读
        [second-copy] 另一个Parlor正在运行
       *[other] 无法写入文件夹
    }
saving-failed = Parlor无法保存，因为{ write-cause }。你可以继续玩，恢复后会立即保存。
saving-works = 保存已恢复正常，所有内容均已保存。

## Export

export-busy = 正在导出…
export-done = 已全部导出到“{ $name }”。
export-partly-done = 其余内容已导出到“{ $name }”。
export-failed = 无法写入“{ $name }”，因为{ write-cause }。
export-unconfirmed = “{ $name }”没有保留写入的内容，部分云盘会出现这种情况。请先导出到本机，再把文件复制过去。
picker-failed = 系统无法提供该文件。请重试或另选一个。

## Import

import-question = 导入备份？
import-warning = 备份中的玩家、游戏、纪录和设置将替换本机现有内容，之后仍可恢复。其中的照片会加入你的照片库。
import-choose = 选择文件
import-busy = 正在导入…
import-done = 已导入“{ $name }”中的全部内容。
import-partly-done = 已导入“{ $name }”中的其余内容。
import-undo = 撤销
backup-unreadable = 无法打开“{ $name }”。你的游戏没有变动。
not-a-backup = “{ $name }”不是Parlor的备份，或者不完整。请选择由“导出”生成的完整文件。你的游戏没有变动。
backup-damaged = “{ $name }”已损坏，无法读取任何内容。你的游戏没有变动。
backup-newer = “{ $name }”来自更新版本的Parlor，请先更新。你的游戏没有变动。
import-blocked = 本机有存档来自更新的版本或无法读取，导入后将无法撤销。未做任何更改。
import-not-written =
    { $cause ->
        [disk-full] { $folder }所在的磁盘空间不足，无法导入。你的游戏没有变动。
        [read-only] Parlor的文件夹{ $folder }为只读，无法导入。你的游戏没有变动。
       *[other] Parlor无法写入文件夹{ $folder }。你的游戏没有变动。
    }
import-unfinished = 导入未能完成。关闭并重新打开Parlor即可完成。

## What an export or an import left out

omitted-title = 部分内容未包含
omitted-understood = 确定
omitted-blocked-game = 先前的{ game-title }存档：来自更新的版本或无法读取
omitted-damaged-game = { game-title }的纪录和当前一局：已损坏
omitted-blocked-play = 一局未完成的{ game-title }：来自更新的版本或无法读取
omitted-damaged-play = 一局未完成的{ game-title }：已损坏
omitted-finished = 已完成的{ game-title }及其最佳用时：存档无法使用
omitted-damaged-photo = 照片“{ $name }”：已损坏
omitted-missing-photo = 照片“{ $name }”：文件丢失或无法读取
omitted-photo-names = 部分照片的名称和标记：无法读取
omitted-settings = 已保存的设置：无法读取

## Earlier states

earlier-title = 先前状态
earlier-whole = 导入之前的游戏、纪录和设置。
earlier-beside = 存档不可用期间玩的{ game-title }。
earlier-restore = 恢复
earlier-restore-named = 恢复{ $date }的状态
earlier-restore-question = 回到这个状态？
earlier-restore-warning = 现有内容将被{ $date }的状态替换，并保留在此列表中。
earlier-delete = 删除
earlier-delete-named = 删除{ $date }的状态
earlier-delete-question = 删除这个状态？
earlier-delete-warning = 之后将无法回到{ $date }。现有的游戏不受影响。
earlier-state-gone = 该状态已不在本机上。你的游戏没有变动。
earlier-state-not-deleted = 无法删除该状态，因为{ write-cause }。
restore-busy = 正在恢复…
restore-done = 已恢复先前状态。所有照片仍在照片库中。
