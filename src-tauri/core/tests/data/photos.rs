//! The photo library and its sweep.

use std::fs;
use std::io::Cursor;

use parlor_core::failure::{Cause, StorageError};
use parlor_core::games::GameName::{Jigsaw, Sliding};
use parlor_core::notices::Notice;
use parlor_core::photos::{LastPlayed, Lifetime, Rendition};
use parlor_picture::{Options, import};
use serde_json::json;

use crate::support::{App, Device, built_in, fixture, photo};

fn after(app: App, hours: i64) -> App {
    let device = app.close();
    device.wait(hours);
    device.launch()
}

#[test]
fn a_photo_is_served_at_once_and_stored_under_a_timestamped_name() {
    let app = Device::new().launch();
    let id = app.open_photo("Holiday", fixture("photos/exif_6.jpg")).id;
    let jpeg = app.parlor.photos.jpeg(&id).unwrap();
    assert_eq!(app.device.files("photos"), []);
    let app = app.restart();
    let path = app.device.root.join(format!("photos/20270101-120000-{id}.jpg"));
    assert!(app.device.files("photos") == [(path, jpeg)]);
    assert_eq!(app.photo_names(), ["Holiday"]);
}

#[test]
fn a_name_is_one_short_line_of_whole_characters_that_turns_nothing_backwards() {
    let app = Device::new().launch();
    let family = "👨‍👩‍👧";
    for name in ["../<b>Zoë</b>\n", "\u{202E}gpj.exe", " \t", &family.repeat(90)] {
        app.upload(name);
    }
    assert_eq!(app.photo_names(), [&family.repeat(80), "", "gpj.exe", "../<b>Zoë</b>"]);
}

#[test]
fn a_large_jpeg_is_played_from_a_quick_copy_and_stored_in_full() {
    let app = Device::new().launch();
    let file = fixture("photos/panorama_17000x1000.jpg");
    let quick = app.open_photo("wide", file.clone());
    assert_eq!((quick.width, quick.height), (2048, 683));
    app.parlor.photos.store_new();
    let full = import(Cursor::new(file), Options::default(), &|_| true).unwrap();
    assert!(fs::read(app.device.photo_path(&quick.id)).unwrap() == full.jpeg);
    assert_eq!(app.photos()[0].width, 3000);
}

#[test]
fn a_thumbnail_is_made_once_and_goes_with_its_photo() {
    let app = Device::new().launch();
    let id = app.upload("small");
    let thumbnail = app.parlor.photos.rendition(&id, Rendition::Thumbnail);
    fs::write(app.device.photo_path(&id), "no longer needed for it").unwrap();
    let app = app.restart();
    assert!(
        thumbnail.is_some() && app.parlor.photos.rendition(&id, Rendition::Thumbnail) == thumbnail
    );
    app.parlor.delete_photo(&id).unwrap();
    assert_eq!((app.device.files("photos"), app.device.files("thumbnails")), (vec![], vec![]));
}

#[test]
fn a_card_gives_the_size_last_played() {
    let app = Device::new().launch();
    let id = app.upload("garden");
    app.start_jigsaw(photo(&id));
    app.act(Jigsaw, json!({ "kind": "setSize", "size": "100" }));
    app.start_jigsaw(photo(&id));
    let played = |size: &str| Some(LastPlayed { game: Jigsaw, size: size.to_owned() });
    assert_eq!(app.photos()[0].last_played, played("100"));
    app.act(Jigsaw, json!({ "kind": "bringBack", "id": app.jigsaws()[1]["id"] }));
    assert_eq!(app.photos()[0].last_played, played("easy"));
}

#[test]
fn a_photo_goes_after_24_hours_and_the_same_one_twice_starts_them_again() {
    let app = Device::new().launch();
    let [first, _] = ["twice", "once"].map(|name| app.upload(name));
    let app = after(app, 20);
    assert_eq!(app.upload("twice"), first);
    let app = after(app, 4);
    assert_eq!(app.photo_names(), ["twice", "once"]);
    let app = after(app, 1);
    assert_eq!(
        (app.photo_names(), app.device.files("photos").len()),
        (vec!["twice".to_owned()], 1)
    );
    assert_eq!(after(app, 20).device.files("photos"), []);
}

#[test]
fn the_24_hours_start_when_the_last_puzzle_ends() {
    let app = Device::new().launch();
    app.start_jigsaw(photo(&app.upload("long in the making")));
    let app = after(app, 72);
    app.finish_jigsaw();
    // Killed on the result.
    let device = app.device.clone();
    drop(app);
    let app = after(device.launch(), 23);
    assert_eq!(app.photos().len(), 1);
    assert_eq!(after(app, 2).photos(), []);
}

#[test]
fn a_clock_that_jumps_ten_years_costs_nothing_that_is_kept_or_in_use() {
    let app = Device::new().launch();
    let [_, kept, sliding, shelved, open] =
        ["idle", "kept", "sliding", "shelved", "open"].map(|name| app.upload(name));
    app.parlor.photos.keep(&kept, true).unwrap();
    app.act(Sliding, json!({ "kind": "choosePicture", "picture": photo(&sliding) }));
    app.start_jigsaw(photo(&shelved));
    app.start_jigsaw(photo(&open));
    let decade = 10 * 365 * 24;
    let app = after(app, -decade);
    assert_eq!(app.photos().len(), 5);
    let app = after(app, 2 * decade);
    assert_eq!(app.photo_names(), ["open", "shelved", "sliding", "kept"]);

    app.parlor.photos.keep(&kept, false).unwrap();
    app.act(Sliding, json!({ "kind": "choosePicture", "picture": built_in("reef") }));
    app.act(Jigsaw, json!({ "kind": "discard", "id": app.jigsaws()[0]["id"] }));
    assert_eq!(after(app, 25).photo_names(), ["shelved"]);
}

#[test]
fn no_photo_is_swept_on_the_word_of_an_index_that_was_lost_or_is_behind() {
    let damages: [&dyn Fn(&Device); 4] = [
        &|device| fs::write(device.save_path("photos"), "").unwrap(),
        &|device| fs::remove_file(device.save_path("photos")).unwrap(),
        &|device| {
            ["photos", "photos.previous"]
                .into_iter()
                .for_each(|it| fs::remove_file(device.save_path(it)).unwrap())
        },
        &|device| fs::write(device.save_path("photos"), r#"{"format": 99}"#).unwrap(),
    ];
    for (damage, steps) in damages.into_iter().flat_map(|it| (0..5).map(move |steps| (it, steps))) {
        let app = Device::new().launch();
        for name in ["one", "two"] {
            app.upload(name);
            app.parlor.save();
        }
        let device = app.close();
        damage(&device);
        // Killed while it recovers.
        device.conditions.lock().steps_left = Some(steps);
        device.start().parlor.tidy_up();
        let app = after(after(device.launch(), 25), 25);
        assert_eq!(Vec::from_iter(app.photos().iter().map(|photo| photo.keep)), [true, true]);
    }
}

#[test]
fn keep_holds_on_a_full_disk_and_is_refused_in_a_read_only_folder() {
    let app = Device::new().launch();
    let [full, read_only] = ["full", "read-only"].map(|name| app.upload(name));
    app.parlor.save();
    app.device.conditions.lock().read_only = true;
    let refusal = StorageError::PhotoNotMarked { cause: Cause::ReadOnly };
    assert_eq!(app.parlor.photos.keep(&read_only, true), Err(refusal));
    app.device.conditions.lock().read_only = false;
    app.device.conditions.lock().disk_is_full = true;
    app.parlor.photos.keep(&full, true).unwrap();
    app.parlor.save();
    assert_eq!(app.notices(), [Notice::SavingFailed { cause: Cause::DiskFull }]);
    let device = app.close();
    device.conditions.lock().disk_is_full = false;
    assert_eq!(after(device.launch(), 25).photo_names(), ["full"]);
}

#[test]
fn a_file_that_is_moved_out_and_put_back_has_the_same_name_and_mark() {
    let app = Device::new().launch();
    let id = app.upload("Grandma");
    app.parlor.photos.keep(&id, true).unwrap();
    app.start_jigsaw(photo(&id));
    let (before, path) = (app.photos(), app.device.photo_path(&id));
    let away = app.device.root.join("away");
    fs::rename(&path, &away).unwrap();
    let app = after(app, 100);
    assert_eq!(app.photos(), []);
    fs::rename(away, path).unwrap();
    assert_eq!(app.restart().photos(), before);
}

#[test]
fn the_same_file_brings_back_its_best_time_and_rescues_its_puzzle() {
    let app = Device::new().launch();
    let id = app.upload("Grandma");
    app.start_jigsaw(photo(&id));
    app.finish_jigsaw();
    let app = after(app, 25);
    assert_eq!(app.photos(), []);
    assert_eq!(app.best(&photo(&app.upload("Grandma")), &"easy".into()), 0);

    app.start_jigsaw(photo(&id));
    let sound = app.parlor.photos.jpeg(&id);
    fs::write(app.device.photo_path(&id), "damaged").unwrap();
    app.upload("Grandma");
    assert!(app.restart().parlor.photos.jpeg(&id) == sound);
}

#[test]
fn a_photo_that_cannot_be_stored_is_still_served_and_noted_once_but_cannot_be_kept() {
    let app = Device::new().launch();
    app.device.conditions.lock().disk_is_full = true;
    let id = app.upload("homeless");
    assert!(!app.parlor.photos.store_new() && app.parlor.photos.jpeg(&id).is_some());
    assert_eq!(app.notices(), [Notice::PhotoNotStored]);
    assert!(app.parlor.photos.keep(&id, true).is_err());
    assert_eq!(app.parlor.list_photos()[0].lifetime, Lifetime::NotStored);
}
