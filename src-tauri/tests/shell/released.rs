//! The saves that each released format really wrote, which every later version must open whole.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use parlor_lib::backup::import;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::support::{Launched, files_in, launch};

fn formats() -> Vec<PathBuf> {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures/saves");
    let formats =
        Vec::from_iter(fs::read_dir(fixtures).unwrap().map(|entry| entry.unwrap().path()));
    assert!(!formats.is_empty());
    formats
}

/// A later version may show more, but nothing less and nothing else.
fn assert_holds(now: &Value, then: &Value, at: &str) {
    match then {
        Value::Object(fields) => {
            for (name, then) in fields {
                assert_holds(&now[name], then, &format!("{at}/{name}"));
            }
        }
        Value::Array(items) => {
            assert_eq!(now.as_array().map(Vec::len), Some(items.len()), "{at}");
            for (index, then) in items.iter().enumerate() {
                assert_holds(&now[index], then, &format!("{at}/{index}"));
            }
        }
        Value::Number(number) => assert_eq!(now.as_f64(), number.as_f64(), "{at}"),
        _ => assert_eq!(now, then, "{at}"),
    }
}

fn assert_shows_what_it_showed(app: &Launched, format: &Path) {
    let photos = app.parlor.photos.records();
    let now =
        json!({ "views": app.views(), "settings": app.parlor.settings.get(), "photos": photos });
    let then = serde_json::from_slice(&fs::read(format.join("shown.json")).unwrap()).unwrap();
    assert_holds(&now, &then, "");
    assert!(photos.iter().all(|photo| app.parlor.photos.jpeg(&photo.id).is_some()));
    assert_eq!(app.notices(), [""; 0]);
}

#[test]
fn every_released_data_folder_opens_whole() {
    for format in formats() {
        let (data, root) = (format.join("data"), tempdir().unwrap());
        for (path, bytes) in files_in(&data) {
            let copy = root.path().join(path.strip_prefix(&data).unwrap());
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::write(copy, bytes).unwrap();
        }
        assert_shows_what_it_showed(&launch(root.path()), &format);
    }
}

#[test]
fn every_released_backup_imports_whole() {
    for format in formats() {
        let root = tempdir().unwrap();
        let backup = File::open(format.join("backup.parlor")).unwrap();
        import(&launch(root.path()).parlor, "backup.parlor", backup).unwrap();
        assert_shows_what_it_showed(&launch(root.path()), &format);
    }
}
