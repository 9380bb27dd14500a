//! When files are written, and what happens when they cannot be.

use std::time::Duration;

use parlor_core::failure::Cause;
use parlor_core::games::GameName::{Jigsaw, War};
use parlor_core::notices::Notice;
use serde_json::json;

use crate::support::{Device, built_in};

#[test]
fn every_game_comes_back_as_it_was() {
    let app = Device::new().launch();
    app.play_everything();
    assert_eq!(app.device.start().views(), app.views());
}

#[test]
fn a_result_is_on_disk_before_it_is_shown() {
    let app = Device::new().launch();
    app.finish_war();
    assert_eq!(app.device.start().view(War), app.view(War));
}

#[test]
fn a_repeated_action_changes_nothing() {
    let app = Device::new().launch();
    app.tell(War, "newGame");
    let draw = || app.parlor.act(War, 1, json!({ "kind": "draw" }), None).unwrap();
    let (first, again) = (draw(), draw());
    assert_eq!(app.view(War)["play"]["tally"]["rounds"], 1);
    assert_eq!((again.view, again.events), (first.view, vec![]));
}

#[test]
fn a_move_rewrites_only_its_own_game() {
    let app = Device::new().launch();
    app.play_everything();
    let before = app.device.files("saves");
    app.move_jigsaw_piece(7);
    app.parlor.save();
    let changed = app.device.files("saves").into_iter().filter(|file| !before.contains(file));
    let wanted = ["jigsaw", "jigsaw.previous"].map(|name| app.device.save_path(name));
    assert_eq!(Vec::from_iter(changed.map(|(path, _)| path)), wanted);
}

#[test]
fn a_running_clock_and_a_moved_view_write_a_small_file_and_survive_a_kill() {
    let app = Device::new().launch();
    app.act(Jigsaw, json!({ "kind": "setSize", "size": "1000" }));
    app.start_jigsaw(built_in("reef"));
    app.parlor.save();
    app.device.conditions.lock().bytes_written = 0;
    for step in 1..=3 {
        app.sit_at(Jigsaw, 700);
        app.act(Jigsaw, json!({ "kind": "look", "camera": { "centre": [step, 0], "span": 900 } }));
        app.parlor.save();
    }
    assert!(app.device.conditions.lock().bytes_written < 400);
    let resumed = app.device.start().view(Jigsaw);
    assert_eq!((&resumed["open"]["elapsed"], &resumed), (&json!(2100), &app.view(Jigsaw)));

    // That clock is now behind the game's own file.
    app.act(Jigsaw, json!({ "kind": "look", "camera": null }));
    app.move_jigsaw_piece(9);
    app.parlor.save();
    assert_eq!(app.device.start().view(Jigsaw), app.view(Jigsaw));
}

#[test]
fn time_counts_only_while_the_player_is_there_and_awake_whatever_the_wall_clock_does() {
    let app = Device::new().launch();
    app.start_jigsaw(built_in("reef"));
    let pass = |micros| {
        app.device.conditions.lock().uptime += Duration::from_micros(micros);
        app.parlor.save();
    };
    pass(2_000_000);
    app.parlor.player().games.named(Jigsaw).open(None).unwrap();
    (0..20).for_each(|_| pass(1500));
    pass(3_600_000_000);
    app.device.wait(-100_000);
    pass(1_000_000);
    assert_eq!(app.view(Jigsaw)["open"]["elapsed"], 1030);
}

#[test]
fn a_plays_files_go_with_it() {
    let app = Device::new().launch();
    app.play_everything();
    app.act(Jigsaw, json!({ "kind": "discard", "id": app.jigsaws()[1]["id"] }));
    app.parlor.save();
    assert!(!app.device.save_names().contains("shelf"));
    std::fs::remove_file(app.device.save_path("jigsaw")).unwrap();
    let from_previous = app.device.start();
    assert_eq!((from_previous.jigsaws().len(), from_previous.notices()), (1, vec![]));
}

#[test]
fn a_full_disk_is_told_once_and_saving_resumes() {
    let app = Device::new().launch();
    app.play_everything();
    let saved = app.device.files("");
    app.device.conditions.lock().disk_is_full = true;
    app.start_jigsaw(built_in("harbour"));
    for _ in 0..3 {
        app.tell(War, "draw");
        app.parlor.save();
    }
    assert_eq!(app.notices(), [Notice::SavingFailed { cause: Cause::DiskFull }]);
    assert_eq!(app.device.files(""), saved);

    app.device.conditions.lock().disk_is_full = false;
    app.parlor.save();
    assert_eq!(app.notices(), [Notice::SavingWorks]);
    assert_eq!(app.device.start().views(), app.views());
}

#[test]
fn a_second_copy_writes_nothing_while_the_first_is_open() {
    let first = Device::new().launch();
    first.play_everything();
    let saved = first.device.files("");
    let second = first.device.launch();
    second.play_everything();
    assert_eq!(second.notices(), [Notice::SavingFailed { cause: Cause::SecondCopy }]);
    assert_eq!(first.device.files(""), saved);
}

#[cfg(windows)]
mod held_by_a_scanner {
    use std::fs::File;
    use std::os::windows::fs::OpenOptionsExt;
    use std::path::Path;
    use std::sync::mpsc;
    use std::{io, thread};

    use parlor_common::Envelope;
    use parlor_core::Parlor;
    use parlor_core::saves::{Disk, Folder};

    use super::*;

    /// Tells the scanner of each step that it has got in the way of.
    struct Watched(Device, mpsc::SyncSender<()>);

    impl Watched {
        fn tell<T>(&self, outcome: io::Result<T>) -> io::Result<T> {
            if outcome.as_ref().is_err_and(|error| error.kind() != io::ErrorKind::NotFound) {
                // The second is taken only once the file has been let go of.
                self.1.send(()).and_then(|()| self.1.send(())).ok();
            }
            outcome
        }
    }

    impl Disk for Watched {
        fn read_save(&self, path: &Path) -> io::Result<Envelope> {
            self.tell(self.0.read_save(path))
        }
        fn write_save(&self, path: &Path, envelope: &Envelope) -> io::Result<()> {
            self.tell(self.0.write_save(path, envelope))
        }
        fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
            self.tell(self.0.rename(from, to))
        }
    }

    fn hold(path: &Path) -> File {
        File::options().read(true).share_mode(0).open(path).unwrap()
    }

    #[test]
    fn a_save_is_read_and_written_as_soon_as_it_is_let_go_of() {
        let app = Device::new().launch();
        app.play_everything();
        let device = app.close();
        let (blocked, scanner) = mpsc::sync_channel(0);
        let folder = Folder::new(Watched(device.clone(), blocked), device.root.clone());
        let (told, notices) = mpsc::channel();
        folder.notices.listen(move |notice| told.send(notice.message).unwrap());
        let parlor = Parlor::new(folder, std::sync::Arc::new(device.clone()));

        let draw = || drop(parlor.act(War, 0, json!({ "kind": "draw" }), None).unwrap());
        for work in [&draw as &(dyn Fn() + Sync), &|| parlor.save()] {
            let held = hold(&device.save_path("war"));
            thread::scope(|scope| {
                scope.spawn(work);
                scanner.recv_timeout(Duration::from_secs(60)).expect("the file was in the way");
                drop(held);
                scanner.recv().unwrap();
            });
        }
        assert_eq!(Vec::from_iter(notices.try_iter()), []);
        assert_eq!(device.start().view(War)["play"]["tally"]["rounds"], 2);
    }

    #[test]
    fn a_save_that_stays_held_is_reported_and_written_later() {
        let app = Device::new().launch();
        app.play_everything();
        let held = hold(&app.device.save_path("war"));
        app.tell(War, "draw");
        app.parlor.save();
        drop(held);
        app.parlor.save();
        assert!(matches!(app.notices()[..], [Notice::SavingFailed { .. }, Notice::SavingWorks]));
    }
}
