//! Framed pictures, and photos that come several at once.

use std::cell::Cell;
use std::io::Cursor;

use parlor_common::Framing;
use parlor_core::failure::StorageError;
use parlor_core::games::GameName::{Jigsaw, Sliding};
use parlor_core::photos::{Batch, Draft, RefusedFile, Rendition};
use parlor_picture::{PhotoError, Size, Watcher, stored_size};
use serde_json::{Value, json};

use crate::support::{App, Device, built_in, fixture, photo};

fn framed(mut picture: Value, left: u32) -> Value {
    picture["framing"] =
        json!({ "turns": 1, "left": left, "top": 0, "right": 9000, "bottom": 5000 });
    picture
}

fn jigsaw_pictures(app: &App) -> Vec<Value> {
    app.jigsaws().iter().map(|listing| listing["picture"].clone()).collect()
}

#[test]
fn each_puzzle_keeps_its_own_frame_through_a_restart_and_a_backup() {
    let app = Device::new().launch();
    let id = app.upload("cat");
    let [first, second, tiles] = [0, 1000, 2000].map(|left| framed(photo(&id), left));
    for picture in [&first, &second] {
        app.start_jigsaw(picture.clone());
        app.move_jigsaw_piece(100);
    }
    app.act(Sliding, json!({ "kind": "choosePicture", "picture": tiles }));
    let app = app.restart();
    let other = Device::new().launch();
    other.import(&app.export().0).unwrap();
    for app in [app, other] {
        assert_eq!(jigsaw_pictures(&app), [second.clone(), first.clone()]);
        assert_eq!(app.view(Sliding)["options"]["picture"], tiles);
        let refusal = StorageError::PhotoInUse { sliding: 1, jigsaws: 2 };
        assert_eq!(app.parlor.delete_photo(&id), Err(refusal));
    }
}

#[test]
fn a_photos_card_goes_on_with_its_framed_jigsaw_and_has_its_best_time() {
    let app = Device::new().launch();
    let plain = photo(&app.upload("cat"));
    app.start_jigsaw(framed(plain.clone(), 0));
    app.move_jigsaw_piece(100);
    app.start_jigsaw(plain.clone());
    assert_eq!(app.view(Jigsaw)["open"]["picture"], framed(plain.clone(), 0));
    app.finish_jigsaw();
    assert_eq!(app.best(&plain, &json!("easy")), 0);
}

#[test]
fn a_frame_off_its_picture_is_not_taken_and_a_built_in_jigsaw_has_none() {
    let app = Device::new().launch();
    let choose = json!({ "kind": "choosePicture", "picture": framed(built_in("reef"), 9000) });
    assert!(app.try_act(Sliding, choose).is_err());
    app.start_jigsaw(framed(built_in("reef"), 0));
    assert_eq!(app.view(Jigsaw)["open"]["picture"], built_in("reef"));
}

#[test]
fn two_frames_of_one_photo_are_served_apart() {
    let app = Device::new().launch();
    let id = app.open_photo("card", fixture("photos/baseline.jpg")).id;
    let size = |turns| {
        let framing = Framing::new(turns, [0, 0, 5000, 10_000]).unwrap();
        stored_size(&app.parlor.photos.framed(&id, Rendition::Play, framing).unwrap())
    };
    assert_eq!([size(0), size(1)], [Some(Size::new(240, 320)), Some(Size::new(160, 480))]);
}

#[test]
fn a_title_outlasts_a_restart_and_a_second_upload() {
    let app = Device::new().launch();
    let upload = |app: &App| app.open_photo("IMG_1", fixture("photos/baseline.jpg")).id;
    app.parlor.photos.rename(&upload(&app), "  Our\u{202E} cat\n");
    let app = app.restart();
    upload(&app);
    assert_eq!(app.photo_names(), ["Our cat"]);
}

fn open(name: &&str, watcher: &Watcher) -> (String, Result<Draft, PhotoError>) {
    let file = Cursor::new(fixture(&format!("photos/{name}")));
    ((*name).to_owned(), Draft::open(file, watcher))
}

#[test]
fn several_photos_are_stored_as_they_come_and_a_bad_file_stops_no_other() {
    let app = Device::new().launch();
    let batch = app.parlor.add_photos(&["grey.jpg", "pdf.jpg", "rgb8.png"], open, &|_| true);
    let refused = vec![RefusedFile { name: "pdf.jpg".to_owned(), reason: PhotoError::Pdf }];
    assert_eq!(batch, Batch { added: 2, refused });
    assert_eq!(app.photo_names(), ["rgb8", "grey"]);
    assert!(app.photos().iter().all(|photo| app.device.photo_path(&photo.id).is_file()));
}

#[test]
fn cancelling_keeps_the_photos_that_have_arrived() {
    let app = Device::new().launch();
    let reached = Cell::new(0.0);
    let until_the_second = |done: f32| {
        assert!(done >= reached.replace(done));
        done < 0.4
    };
    let batch =
        app.parlor.add_photos(&["grey.jpg", "rgb8.png", "exif_6.jpg"], open, &until_the_second);
    assert_eq!(batch, Batch { added: 1, refused: Vec::new() });
    assert_eq!(app.photo_names(), ["grey"]);
}

#[test]
fn a_batch_stops_at_the_first_photo_that_cannot_be_stored() {
    let app = Device::new().launch();
    std::fs::write(app.device.root.join("photos"), "a file in the folder's place").unwrap();
    assert_eq!(app.parlor.add_photos(&["grey.jpg", "rgb8.png"], open, &|_| true), Batch::default());
    assert_eq!(app.photo_names(), ["grey"]);
}
