//! The shell without its window: the real engines, saving through the real store plugin.

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;
use parlor_common::Timestamp;
use parlor_lib::parlor::Parlor;
use parlor_lib::saves::Folder;
use serde_json::{Value, json};
use tauri::test::{mock_builder, mock_context, noop_assets};

pub const GAMES: [&str; 3] = ["sliding", "jigsaw", "war"];

pub struct Launched {
    pub parlor: Arc<Parlor>,
    notices: Arc<Mutex<Vec<String>>>,
}

pub fn launch(root: &Path) -> Launched {
    let builder = mock_builder().plugin(tauri_plugin_store::Builder::new().build());
    let app = builder.build(mock_context(noop_assets())).unwrap();
    let folder = Folder::new(app.handle(), root.to_owned());
    let notices = Arc::new(Mutex::new(Vec::new()));
    let heard = Arc::clone(&notices);
    folder.notices().listen(move |notice| heard.lock().push(notice));
    Launched { parlor: Parlor::new(folder), notices }
}

impl Launched {
    fn peek(&self, game: &str) -> Value {
        self.parlor.games.named(game).unwrap().peek().unwrap()
    }

    pub fn view(&self, game: &str) -> Value {
        self.peek(game)["view"].take()
    }

    pub fn views(&self) -> [Value; 3] {
        GAMES.map(|game| self.view(game))
    }

    /// Returns the kinds of the events.
    pub fn act(&self, game: &str, action: Value) -> Vec<String> {
        let revision = self.peek(game)["revision"].as_u64().unwrap() as u32;
        let reply = self.parlor.games.named(game).unwrap().act(revision, action).unwrap();
        let events = reply["events"].as_array().unwrap().iter();
        events.map(|event| event["kind"].as_str().unwrap().to_owned()).collect()
    }

    pub fn tell(&self, game: &str, kind: &str) -> Vec<String> {
        self.act(game, json!({ "kind": kind }))
    }

    /// Starts a jigsaw and moves a piece, which puts the one before on the shelf.
    pub fn start_jigsaw(&self, picture: Value) {
        self.act(
            "jigsaw",
            json!({ "kind": "start", "picture": picture, "width": 480, "height": 320 }),
        );
        self.move_jigsaw_piece(100);
    }

    pub fn move_jigsaw_piece(&self, x: u32) {
        let step = json!({ "piece": 5, "to": [x, 0], "turn": 0, "with": [] });
        let sight = json!({ "unitsPerPixel": 1, "tray": false });
        let events = self.act("jigsaw", json!({ "kind": "drop", "step": step, "sight": sight }));
        assert_eq!(events, ["dropped"]);
    }

    /// Gets every game under way, with one jigsaw on the shelf, and saves.
    pub fn play_everything(&self) {
        // Free play, because a shuffle's solver would change the save at a moment of its own.
        self.act("sliding", json!({ "kind": "chooseSize", "size": "easy" }));
        self.act("sliding", json!({ "kind": "slide", "tile": 8 }));
        self.start_jigsaw(built_in("reef"));
        self.start_jigsaw(built_in("quilt"));
        self.tell("war", "playDaily");
        self.tell("war", "draw");
        self.parlor.save();
    }

    pub fn finish_war(&self) {
        self.tell("war", "playDaily");
        while !self.tell("war", "draw").contains(&"ended".to_owned()) {}
    }

    pub fn add_photo(&self) -> Value {
        let jpeg = Cursor::new(include_bytes!("../../../tests/fixtures/photos/baseline.jpg"));
        let picture = parlor_picture::import(jpeg, Default::default(), &|_| true).unwrap();
        let record = self.parlor.photos.add("Holiday", picture, Timestamp(0)).unwrap();
        json!({ "kind": "photo", "id": record.id })
    }

    /// What the player has been told since this was last asked.
    pub fn notices(&self) -> Vec<String> {
        std::mem::take(&mut self.notices.lock())
    }
}

pub fn built_in(name: &str) -> Value {
    json!({ "kind": "builtIn", "name": name })
}

pub fn save_path(root: &Path, name: &str) -> PathBuf {
    root.join(format!("saves/{name}.json"))
}

/// Every file under the folder, with its bytes.
pub fn files_in(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let mut files = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        match fs::read(&path) {
            Ok(bytes) => files.push((path, bytes)),
            Err(_) => files.extend(files_in(&path)),
        }
    }
    files.sort();
    files
}
