//! The photo library and its sweep, on a clock that the test sets.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use parlor_common::{PhotoId, Timestamp};
use parlor_lib::photos::{Draft, Record};
use parlor_picture::{Options, import};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::support::{Launched, built_in, files_in, launch, save_path};

const HOUR: i64 = 60 * 60 * 1000;
/// 25 December 2026, at 10:00 UTC.
const START: i64 = 1_798_192_800_000;

/// Each `side` gives a different photo.
fn upload(app: &Launched, name: &str, side: u32, hours: i64) -> Record {
    let file = File::open("../tests/fixtures/photos/exif_6.jpg").unwrap();
    let picture = import(file, Options { max_side: side, ..Options::default() }, &|_| true);
    app.parlor.photos.add(name, picture.unwrap(), Timestamp(START + hours * HOUR)).unwrap()
}

fn sweep(app: &Launched, millis: i64) {
    app.parlor.save();
    app.parlor.photos.sweep(Timestamp(START + millis), || app.parlor.games.photos_in_use());
    app.parlor.save();
}

fn names(app: &Launched) -> Vec<String> {
    app.parlor.photos.records().into_iter().map(|record| record.name).collect()
}

fn path(root: &Path, id: &PhotoId) -> PathBuf {
    root.join(format!("photos/{id}.jpg"))
}

fn picture(record: &Record) -> Value {
    json!({ "kind": "photo", "id": record.id })
}

fn damage(root: &Path, save: &str) {
    fs::write(save_path(root, save), "{").unwrap();
    fs::write(save_path(root, &format!("{save}.previous")), "").unwrap();
}

#[test]
fn a_photo_is_served_at_once_and_stored_under_a_timestamped_name() {
    let root = tempdir().unwrap();
    let app = launch(root.path());
    let record = upload(&app, "../<b>Zoë</b>\n", 200, 0);
    assert!(record.id.to_string().starts_with("20261225-100000-"), "{}", record.id);
    assert_eq!(record.name, "../<b>Zoë</b>");
    let jpeg = app.parlor.photos.jpeg(&record.id).unwrap();
    assert!(!path(root.path(), &record.id).exists());

    app.parlor.photos.change(&record.id, |record| record.difficulty = Some("Hard".to_owned()));
    app.parlor.save();
    let stored = files_in(&root.path().join("photos"));
    assert!(stored == [(path(root.path(), &record.id), jpeg)]);
    drop(app);
    let played = Record { difficulty: Some("Hard".to_owned()), ..record };
    assert_eq!(launch(root.path()).parlor.photos.records(), [played]);
}

#[test]
fn a_large_jpeg_is_played_from_a_quick_copy_and_stored_in_full() {
    let root = tempdir().unwrap();
    let app = launch(root.path());
    let file = || File::open("../tests/fixtures/photos/panorama_17000x1000.jpg").unwrap();
    let add = || {
        let draft = Draft::open(file(), &|_| true).unwrap();
        app.parlor.photos.add("wide", draft, Timestamp(START)).unwrap()
    };
    let quick = add();
    assert_eq!((quick.width, quick.height), (2048, 683));
    app.parlor.save();
    let full = import(file(), Options::default(), &|_| true).unwrap();
    assert!(fs::read(path(root.path(), &quick.id)).unwrap() == full.jpeg);
    assert_eq!(add(), Record { width: 3000, height: 1000, ..quick });
}

#[test]
fn a_photo_goes_after_24_hours_with_its_file() {
    let root = tempdir().unwrap();
    let app = launch(root.path());
    let (old, new) = (upload(&app, "old", 200, 0), upload(&app, "new", 201, 2));
    sweep(&app, 24 * HOUR);
    assert_eq!(names(&app), ["new", "old"]);
    sweep(&app, 24 * HOUR + 1);
    assert!(!path(root.path(), &old.id).exists() && path(root.path(), &new.id).exists());
    drop(app);
    assert_eq!(names(&launch(root.path())), ["new"]);
}

#[test]
fn the_same_photo_twice_is_stored_once_and_its_hours_start_again() {
    let root = tempdir().unwrap();
    let app = launch(root.path());
    let first = upload(&app, "first", 200, 0);
    assert_eq!(upload(&app, "before it is stored", 200, 1).id, first.id);
    app.parlor.save();
    assert_eq!(upload(&app, "after it is stored", 200, 20).id, first.id);
    sweep(&app, 43 * HOUR);
    assert_eq!(files_in(&root.path().join("photos")).len(), 1);
    sweep(&app, 45 * HOUR);
    assert!(names(&app).is_empty());
}

#[test]
fn a_clock_that_jumps_ten_years_costs_nothing_that_is_kept_or_in_use() {
    let root = tempdir().unwrap();
    let app = launch(root.path());
    let [_, kept, sliding, shelved, open] =
        [(0, "idle"), (1, "kept"), (2, "sliding"), (3, "shelved"), (4, "open")]
            .map(|(at, name)| upload(&app, name, 200 + at, 0));
    app.parlor.photos.change(&kept.id, |record| record.keep = true);
    app.act("sliding", json!({ "kind": "choosePicture", "picture": picture(&sliding) }));
    app.start_jigsaw(picture(&shelved));
    app.start_jigsaw(picture(&open));
    app.parlor.save();
    drop(app);

    let app = launch(root.path());
    let decade = 10 * 365 * 24 * HOUR;
    sweep(&app, -decade);
    assert_eq!(names(&app).len(), 5);
    sweep(&app, decade);
    assert_eq!(names(&app), ["open", "shelved", "sliding", "kept"]);
    assert_eq!(files_in(&root.path().join("photos")).len(), 4);

    app.parlor.photos.change(&kept.id, |record| record.keep = false);
    app.act("sliding", json!({ "kind": "choosePicture", "picture": built_in("reef") }));
    let id = app.view("jigsaw")["open"]["id"].take();
    app.act("jigsaw", json!({ "kind": "delete", "id": id }));
    sweep(&app, decade);
    assert_eq!(names(&app), ["shelved"]);
}

#[test]
fn nothing_is_swept_while_a_games_save_cannot_be_read() {
    let root = tempdir().unwrap();
    let app = launch(root.path());
    upload(&app, "old", 200, 0);
    app.parlor.save();
    drop(app);
    damage(root.path(), "jigsaw");
    let app = launch(root.path());
    sweep(&app, 100 * HOUR);
    assert_eq!(names(&app), ["old"]);
}

#[test]
fn a_lost_index_is_rebuilt_with_every_photo_kept() {
    let root = tempdir().unwrap();
    let app = launch(root.path());
    let record = upload(&app, "precious", 200, 0);
    app.parlor.save();
    drop(app);
    damage(root.path(), "photos");
    let app = launch(root.path());
    sweep(&app, 100 * HOUR);
    sweep(&app, 200 * HOUR);
    let found = Record {
        name: "Photo".to_owned(),
        keep: true,
        added: Timestamp(START + 100 * HOUR),
        ..record
    };
    assert_eq!(app.parlor.photos.records(), [found]);
}

#[test]
fn a_newer_versions_library_is_left_untouched() {
    let root = tempdir().unwrap();
    let app = launch(root.path());
    upload(&app, "old", 200, 0);
    app.parlor.save();
    drop(app);
    fs::write(save_path(root.path(), "photos"), r#"{"format":99}"#).unwrap();
    let before = files_in(root.path());
    let app = launch(root.path());
    sweep(&app, 100 * HOUR);
    sweep(&app, 200 * HOUR);
    assert!(files_in(root.path()) == before);
}

#[test]
fn a_crash_between_a_file_and_its_record_leaves_neither_behind() {
    let root = tempdir().unwrap();
    let app = launch(root.path());
    let record = upload(&app, "lost its file", 200, 0);
    app.parlor.save();
    let stray = path(root.path(), &"stray".to_owned().try_into().unwrap());
    fs::rename(path(root.path(), &record.id), &stray).unwrap();
    sweep(&app, HOUR);
    assert_eq!(names(&app), ["Photo"]);
    sweep(&app, 26 * HOUR);
    assert!(names(&app).is_empty() && !stray.exists());
}

#[test]
fn a_photo_that_cannot_be_stored_is_still_served_and_noted_once() {
    let root = tempdir().unwrap();
    fs::write(root.path().join("photos"), "a file in the folder's place").unwrap();
    let app = launch(root.path());
    let record = upload(&app, "homeless", 200, 0);
    sweep(&app, HOUR);
    assert!(app.parlor.photos.jpeg(&record.id).is_some());
    let notices = app.notices();
    assert!(matches!(&notices[..], [note] if note.contains("could not be stored")), "{notices:?}");
}
