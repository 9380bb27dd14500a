//! The finished jigsaws, which have a file of their own.

use std::fs;

use parlor_core::backup::{Omission, restore_earlier_state};
use parlor_core::games::GameName::Jigsaw;
use parlor_core::notices::{Notice, Subject};
use parlor_core::photos::Rendition;
use serde_json::{Value, json};

use crate::support::{App, Device, built_in, photo};

const FILE: &str = "jigsaw-finished";

fn finish(app: &App, picture: Value) {
    app.device.wait(1);
    app.start_jigsaw(picture);
    app.finish_jigsaw();
}

fn with_finished(names: &[&str]) -> App {
    let app = Device::new().launch();
    names.iter().for_each(|name| finish(&app, built_in(name)));
    app
}

/// The oldest first.
fn names(app: &App) -> Vec<String> {
    app.wall().iter().rev().map(|it| it["picture"]["name"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_move_writes_no_more_for_a_full_wall() {
    let bytes_a_move = |finished| {
        let app = with_finished(&vec!["reef"; finished]);
        app.start_jigsaw(built_in("quilt"));
        app.parlor.save();
        app.device.conditions.lock().bytes_written = 0;
        app.move_jigsaw_piece(7);
        app.parlor.save();
        app.device.conditions.lock().bytes_written
    };
    // One finish takes over 200 bytes, and the stamps and seeds vary by a few.
    assert!(bytes_a_move(20) < bytes_a_move(1) + 100);
}

#[test]
fn looking_at_the_wall_writes_nothing() {
    let app = Device::new().launch();
    let before = app.device.files("saves");
    assert!(app.wall().is_empty());
    assert_eq!(app.close().files("saves"), before);
}

#[test]
fn a_kill_while_finishing_leaves_the_puzzle_under_way_or_on_the_wall() {
    for steps in 0.. {
        let app = with_finished(&["reef"]);
        app.start_jigsaw(built_in("quilt"));
        app.parlor.save();
        let device = app.device.clone();
        device.conditions.lock().steps_left = Some(steps);
        app.finish_jigsaw();
        let was_killed = device.is_killed();
        drop(app);
        let app = device.launch();
        let names = names(&app);
        assert!(names == ["reef", "quilt"] || names == ["reef"] && app.jigsaws().len() == 1);
        if !was_killed {
            return assert_eq!(names.len(), 2);
        }
    }
}

#[test]
fn the_wall_outlives_the_games_own_file_and_one_copy_of_its_own() {
    let device = with_finished(&["reef", "quilt"]).close();
    for name in ["jigsaw", "jigsaw.previous", FILE] {
        fs::write(device.save_path(name), "{").unwrap();
    }
    let app = device.launch();
    assert!(app.notices().contains(&Notice::SaveRestored(Subject::Finished { game: Jigsaw })));
    assert_eq!(names(&app.restart()), ["reef", "quilt"]);
}

#[test]
fn a_wall_that_is_mended_is_joined_by_what_was_finished_meanwhile() {
    for stand_in in ["{", r#"{"format": 99}"#] {
        let device = with_finished(&["reef"]).close();
        let sound = fs::read(device.save_path(FILE)).unwrap();
        for name in [FILE, &format!("{FILE}.previous")] {
            fs::write(device.save_path(name), stand_in).unwrap();
        }
        let app = device.launch();
        assert_eq!(app.export().1, [Omission::OmittedFinished { game: Jigsaw }]);
        finish(&app, built_in("quilt"));
        let app = app.restart();
        assert_eq!(names(&app), ["quilt"]);
        drop(app.close());

        fs::write(device.save_path(FILE), sound).unwrap();
        assert_eq!(names(&device.launch().restart()), ["reef", "quilt"]);
    }
}

#[test]
fn what_is_taken_down_stays_down() {
    let app = with_finished(&["reef", "quilt"]);
    app.act(Jigsaw, json!({ "kind": "takeDown", "finish": app.wall()[0] }));
    assert_eq!(names(&app.restart()), ["reef"]);
}

#[test]
fn an_import_replaces_the_wall_and_its_undo_brings_it_back() {
    let (theirs, ours) = (with_finished(&["reef", "quilt"]), with_finished(&["jungle"]));
    let imported = ours.import(&theirs.export().0).unwrap();
    let ours = ours.restart();
    assert_eq!(ours.wall(), theirs.wall());
    assert!(!fs::read_to_string(ours.device.save_path("jigsaw")).unwrap().contains("keepsake"));
    restore_earlier_state(&ours.parlor, imported.earlier_state, &|_| true).unwrap();
    assert_eq!(names(&ours.restart()), ["jungle"]);
}

/// The width and height of the latest finish's small picture.
fn keepsake(app: &App) -> Option<(u32, u32)> {
    let name = serde_json::from_value(app.wall()[0]["keepsake"].take()).unwrap();
    let jpeg = app.parlor.photos.rendition(&name, Rendition::Keepsake)?;
    parlor_picture::stored_size(&jpeg).map(|size| (size.width, size.height))
}

#[test]
fn a_finished_photos_framed_part_outlasts_it_and_travels_in_a_backup() {
    let app = Device::new().launch();
    let mut picture = photo(&app.upload("cat"));
    picture["framing"] = json!({ "turns": 0, "left": 0, "top": 0, "right": 5000, "bottom": 5000 });
    finish(&app, picture);
    let at_first = keepsake(&app);
    assert_eq!(at_first, Some((240, 160)));
    app.device.wait(25);
    let app = app.restart();
    assert_eq!((app.photos(), keepsake(&app)), (vec![], at_first));

    let other = Device::new().launch();
    assert_eq!(other.import(&app.export().0).unwrap().omissions, []);
    assert_eq!(keepsake(&other), at_first);
    other.act(Jigsaw, json!({ "kind": "takeDown", "finish": other.wall()[0] }));
    assert_eq!(other.device.files("finished"), []);
}

#[test]
fn a_small_picture_that_could_not_be_written_is_made_before_its_photo_goes() {
    for is_swept in [true, false] {
        let app = Device::new().launch();
        let id = app.upload("cat");
        app.device.conditions.lock().disk_is_full = true;
        finish(&app, photo(&id));
        assert_eq!(keepsake(&app), None);
        app.device.conditions.lock().disk_is_full = false;
        app.parlor.save();
        let first = app.roster().present;
        app.switch_to(app.join("Ann"));
        if is_swept {
            app.device.wait(25);
            app.parlor.tidy_up();
        } else {
            app.parlor.delete_photo(&id).unwrap();
        }
        assert!(app.wall().is_empty(), "each player has their own");
        app.switch_to(first);
        assert_eq!((app.photos(), keepsake(&app)), (vec![], Some((480, 320))));
    }
}

#[test]
fn a_player_who_is_deleted_takes_only_their_own_small_pictures() {
    let app = Device::new().launch();
    let (first, cat, ann) = (app.roster().present, photo(&app.upload("cat")), app.join("Ann"));
    for player in [ann, first] {
        app.switch_to(player);
        finish(&app, cat.clone());
    }
    app.parlor.remove_player(ann).and_then(|_| app.parlor.delete_player(ann)).unwrap();
    assert_eq!((app.device.files("finished").len(), keepsake(&app)), (1, Some((480, 320))));
}
