//! The app without its window, on a disk that a test can fill and under a clock that it sets.

use std::fs::{self, File};
use std::io::{self, Cursor, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use chrono::TimeDelta;
use parking_lot::Mutex;
use parlor_common::{Context, Envelope, PhotoId};
use parlor_core::Parlor;
use parlor_core::backup::{Imported, Omission, export, import};
use parlor_core::failure::Failure;
use parlor_core::games::GameName::{self, Jigsaw, Sliding, War};
use parlor_core::games::{Patch, Reply};
use parlor_core::notices::Notice;
use parlor_core::owner::{Owned, PlayerId};
use parlor_core::photos::{Draft, Photo};
use parlor_core::players::{Player, Profile, Roster};
use parlor_core::saves::{Disk, Folder, parse};
use parlor_core::world::World;
use serde_json::{Value, json};
use tempfile::TempDir;

pub const GAMES: [GameName; 3] = [Sliding, Jigsaw, War];

#[derive(Default)]
pub struct Conditions {
    pub disk_is_full: bool,
    pub read_only: bool,
    /// How many more changes reach the disk before the app is killed.
    pub steps_left: Option<usize>,
    pub bytes_written: usize,
    pub saves_read: Vec<PathBuf>,
    pub hours: i64,
    pub uptime: Duration,
    entropy: u64,
}

/// One device, which outlasts the app's runs on it.
#[derive(Clone)]
pub struct Device {
    pub root: PathBuf,
    pub conditions: Arc<Mutex<Conditions>>,
    _folder: Option<Arc<TempDir>>,
}

impl Device {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self {
            root: folder.path().to_owned(),
            conditions: Arc::default(),
            _folder: Some(folder.into()),
        }
    }

    pub fn at(root: &Path) -> Self {
        Self { root: root.to_owned(), conditions: Arc::default(), _folder: None }
    }

    /// Another device, with the same files.
    pub fn copy(&self) -> Self {
        let copy = Self::new();
        copy.take_files_of(&self.root);
        copy
    }

    pub fn take_files_of(&self, folder: &Path) {
        for (path, bytes) in files_in(folder) {
            let copy = self.root.join(path.strip_prefix(folder).unwrap());
            fs::create_dir_all(copy.parent().unwrap()).and(fs::write(copy, bytes)).unwrap();
        }
    }

    /// As the app starts, with its sweep.
    pub fn launch(&self) -> App {
        self.conditions.lock().steps_left = None;
        let app = self.start();
        app.parlor.tidy_up();
        app
    }

    pub fn start(&self) -> App {
        let folder = Folder::new(self.clone(), self.root.clone());
        let notices = Arc::new(Mutex::new(Vec::new()));
        let heard = Arc::clone(&notices);
        folder.notices.listen(move |notice| heard.lock().push(notice));
        App { parlor: Parlor::new(folder, Arc::new(self.clone())), device: self.clone(), notices }
    }

    pub fn save_path(&self, name: &str) -> PathBuf {
        self.root.join(format!("saves/{name}.json"))
    }

    /// The paths of all saves, as one text to search.
    pub fn save_names(&self) -> String {
        let paths = self.files("saves").into_iter().map(|(path, _)| path);
        paths.map(|path| format!("{:?}", path.strip_prefix(&self.root).unwrap())).collect()
    }

    pub fn photo_path(&self, id: &PhotoId) -> PathBuf {
        let ending = format!("{id}.jpg");
        let mut paths = self.files("photos").into_iter().map(|(path, _)| path);
        paths.find(|path| path.to_string_lossy().ends_with(&ending)).unwrap()
    }

    /// Every file under a part of the data folder, with its bytes.
    pub fn files(&self, part: &str) -> Vec<(PathBuf, Vec<u8>)> {
        files_in(&self.root.join(part))
    }

    pub fn wait(&self, hours: i64) {
        self.conditions.lock().hours += hours;
    }

    pub fn is_killed(&self) -> bool {
        self.conditions.lock().steps_left == Some(0)
    }

    fn step(&self, needs_room: bool) -> io::Result<()> {
        let conditions = &mut *self.conditions.lock();
        match &mut conditions.steps_left {
            Some(0) => Err(ErrorKind::Interrupted.into()),
            _ if conditions.read_only => Err(ErrorKind::PermissionDenied.into()),
            _ if needs_room && conditions.disk_is_full => Err(ErrorKind::StorageFull.into()),
            steps => {
                *steps = steps.map(|left| left - 1);
                Ok(())
            }
        }
    }
}

impl Disk for Device {
    fn read_save(&self, path: &Path) -> io::Result<Envelope> {
        self.conditions.lock().saves_read.push(path.to_owned());
        parse(&fs::read(path)?).map_err(|error| io::Error::new(ErrorKind::InvalidData, error))
    }

    fn write_save(&self, path: &Path, envelope: &Envelope) -> io::Result<()> {
        self.step(true)?;
        let bytes = serde_json::to_vec(envelope)?;
        self.conditions.lock().bytes_written += bytes.len();
        fs::write(path, bytes)
    }

    fn create(&self, path: &Path) -> io::Result<File> {
        // A mark is an empty file.
        self.step(path.extension().is_none_or(|it| it != "keep"))?;
        File::create(path)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.step(false).and_then(|()| fs::rename(from, to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.step(false).and_then(|()| fs::remove_file(path))
    }
}

impl World for Device {
    fn uptime(&self) -> Duration {
        self.conditions.lock().uptime
    }

    fn context(&self) -> Context {
        let conditions = &mut *self.conditions.lock();
        conditions.entropy += 1;
        let context = parlor_common::testing::context(conditions.entropy);
        Context { now: context.now + TimeDelta::hours(conditions.hours), ..context }
    }
}

/// Dropping it is a kill: nothing more is saved.
pub struct App {
    pub parlor: Arc<Parlor>,
    pub device: Device,
    notices: Arc<Mutex<Vec<Owned<Notice>>>>,
}

impl Drop for App {
    fn drop(&mut self) {
        self.parlor.folder.close();
    }
}

impl App {
    /// Closes the app, as a player would.
    pub fn close(self) -> Device {
        self.parlor.save_everything();
        self.device.clone()
    }

    pub fn restart(self) -> Self {
        self.close().launch()
    }

    pub fn bare_view(&self, game: GameName) -> Value {
        bare_view_of(&self.parlor.player(), game)
    }

    pub fn view(&self, game: GameName) -> Value {
        view_of(&self.parlor.player(), game)
    }

    pub fn views(&self) -> [Value; 3] {
        GAMES.map(|game| self.view(game))
    }

    pub fn try_act(&self, game: GameName, action: Value) -> Result<Reply, Failure> {
        self.parlor.act(game, self.parlor.player().games.named(game).revision(), action, None)
    }

    /// Returns the kinds of the events.
    pub fn act(&self, game: GameName, action: Value) -> Vec<String> {
        let events = self.try_act(game, action).unwrap().events;
        events.iter().map(|event| event["kind"].as_str().unwrap().to_owned()).collect()
    }

    pub fn tell(&self, game: GameName, kind: &str) -> Vec<String> {
        self.act(game, json!({ "kind": kind }))
    }

    pub fn sit_at(&self, game: GameName, millis: u64) {
        self.parlor.player().games.named(game).open(None).unwrap();
        self.device.conditions.lock().uptime += Duration::from_millis(millis);
        self.parlor.leave_games();
    }

    /// Starts a jigsaw and moves a piece, which sets the one before aside.
    pub fn start_jigsaw(&self, picture: Value) {
        let start =
            json!({ "kind": "choosePicture", "picture": picture, "width": 480, "height": 320 });
        if self.act(Jigsaw, start).contains(&"broughtBack".to_owned()) {
            self.tell(Jigsaw, "startAgain");
        }
        self.move_jigsaw_piece(100);
    }

    pub fn move_jigsaw_piece(&self, x: u32) {
        assert_eq!(self.drop_piece(5, [x.into(), 0]), ["changed", "dropped"]);
    }

    fn drop_piece(&self, piece: u64, to: [u64; 2]) -> Vec<String> {
        let step = json!({ "piece": piece, "to": to, "turn": 0, "with": [] });
        let screen = json!({ "unitsPerPixel": 1, "strip": false });
        self.act(Jigsaw, json!({ "kind": "drop", "step": step, "screen": screen }))
    }

    pub fn finish_jigsaw(&self) {
        let grid = self.view(Jigsaw)["open"]["grid"].take();
        let [columns, rows, height] =
            ["columns", "rows", "cellHeight"].map(|it| grid[it].as_u64().unwrap());
        for piece in 0..columns * rows {
            self.drop_piece(
                piece,
                [piece % columns * 1000 + 500, piece / columns * height + height / 2],
            );
        }
    }

    pub fn ask(&self, question: Value) -> Value {
        let action = json!({ "kind": "ask", "question": question });
        self.try_act(Jigsaw, action).unwrap().events[0]["answer"].take()
    }

    /// The finished jigsaws, the latest first.
    pub fn wall(&self) -> Vec<Value> {
        let answer = self.ask(json!({ "kind": "wall", "from": 0, "count": 99 }));
        answer["finishes"].as_array().unwrap().clone()
    }

    /// The best time that a picture's card shows, with no rotation.
    pub fn best(&self, picture: &Value, size: &Value) -> Value {
        let choices = json!([{ "picture": picture, "width": 480, "height": 320 }]);
        let setup = json!({ "size": size, "rotation": false });
        let answer = self.ask(json!({ "kind": "survey", "setup": setup, "choices": choices }));
        answer["prospects"][0]["bests"].get(0).map_or(Value::Null, |best| best["time"].clone())
    }

    pub fn jigsaws(&self) -> Vec<Value> {
        self.view(Jigsaw)["underWay"].as_array().unwrap().clone()
    }

    /// Gets every game under way, with one jigsaw set aside, and saves.
    pub fn play_everything(&self) {
        // Free play, because a shuffle's solver would change the save at a moment of its own.
        self.act(Sliding, json!({ "kind": "chooseShape", "shape": { "width": 3, "height": 3 } }));
        self.act(Sliding, json!({ "kind": "slide", "tile": 8 }));
        self.start_jigsaw(built_in("reef"));
        self.start_jigsaw(built_in("quilt"));
        self.tell(War, "playDaily");
        self.tell(War, "draw");
        self.parlor.save();
    }

    pub fn finish_war(&self) {
        self.tell(War, "playDaily");
        while !self.tell(War, "draw").contains(&"ended".to_owned()) {}
    }

    pub fn roster(&self) -> Roster {
        self.parlor.players.roster()
    }

    /// Adds a player, and switches to them.
    pub fn join(&self, name: &str) -> PlayerId {
        let profile = Profile { name: Some(name.to_owned()), ..self.parlor.suggest_player() };
        let id = self.parlor.add_player(profile).unwrap().members.last().unwrap().id;
        self.switch_to(id);
        id
    }

    pub fn switch_to(&self, id: PlayerId) {
        self.parlor.switch_player(id).unwrap();
    }

    /// All that each player has, be they removed, without switching to any.
    pub fn household(&self) -> Value {
        let has = |id| {
            let player = self.parlor.players.open(id);
            json!([GAMES.map(|game| view_of(&player, game)), player.settings.get()])
        };
        json!([self.roster(), Vec::from_iter(self.roster().ids().into_iter().map(has))])
    }

    /// Each name gives a different photo, and always the same one.
    pub fn upload(&self, name: &str) -> PhotoId {
        let id = self
            .open_photo(name, [&fixture("photos/baseline.jpg")[..], name.as_bytes()].concat())
            .id;
        self.parlor.photos.store_new();
        id
    }

    pub fn open_photo(&self, name: &str, file: Vec<u8>) -> Photo {
        self.parlor.add_photo(name, Draft::open(Cursor::new(file), &|_| true).unwrap())
    }

    pub fn photos(&self) -> Vec<Photo> {
        self.parlor.list_photos().into_iter().map(|listing| listing.photo).collect()
    }

    pub fn photo_names(&self) -> Vec<String> {
        self.photos().into_iter().map(|photo| photo.name.unwrap_or_default()).collect()
    }

    pub fn export(&self) -> (Vec<u8>, Vec<Omission>) {
        let mut backup = Vec::new();
        let omissions = export(&self.parlor, &mut backup, &|_| true).unwrap();
        (backup, messages(omissions))
    }

    pub fn import(&self, backup: &[u8]) -> Result<Imported, Failure> {
        import(&self.parlor, "trip.parlor", file_of(backup), &|_| true).map(Option::unwrap)
    }

    /// What the player has been told since this was last asked.
    pub fn notices(&self) -> Vec<Notice> {
        messages(self.owned_notices())
    }

    pub fn owned_notices(&self) -> Vec<Owned<Notice>> {
        std::mem::take(&mut self.notices.lock())
    }
}

/// With an open jigsaw's pieces, which the ui asks for apart.
pub fn view_of(player: &Player, name: GameName) -> Value {
    let (mut view, game) = (bare_view_of(player, name), player.games.named(name));
    if name == Jigsaw && view["open"].is_object() {
        let mut reply = game.act(game.revision(), json!({ "kind": "survey" }), None).unwrap();
        view["open"]["survey"] = reply.events[0]["change"].take();
    }
    view
}

fn bare_view_of(player: &Player, game: GameName) -> Value {
    let Patch::Whole(view) = player.games.named(game).peek(None).unwrap().view else {
        panic!("a view that was not known came in part");
    };
    view
}

pub fn messages<Message>(owned: Vec<Owned<Message>>) -> Vec<Message> {
    owned.into_iter().map(|it| it.message).collect()
}

pub fn file_of(bytes: &[u8]) -> File {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(bytes).and_then(|()| file.rewind()).unwrap();
    file
}

pub fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures")
}

pub fn fixture(name: &str) -> Vec<u8> {
    fs::read(fixtures().join(name)).unwrap()
}

pub fn built_in(name: &str) -> Value {
    json!({ "kind": "builtIn", "name": name })
}

pub fn photo(id: &PhotoId) -> Value {
    json!({ "kind": "photo", "id": id })
}

pub fn files_in(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let mut files = Vec::new();
    for path in fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()) {
        match fs::read(&path) {
            _ if path.ends_with("lock") => {}
            Ok(bytes) => files.push((path, bytes)),
            Err(_) => files.extend(files_in(&path)),
        }
    }
    files.sort();
    files
}
