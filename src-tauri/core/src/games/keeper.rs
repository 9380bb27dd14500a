//! Looks after one game: loads it, passes actions to it, and saves it.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;
use parlor_common::{
    Archive, Change, Date, GameCode, Host, Invalid, Keepsake, PhotoId, Plays, Refusal, Rules,
};
use serde_json::Value;

use super::errands::Errands;
use super::files::{Files, Snapshot};
use super::reply::Sent;
use super::transfer::Transfer;
use super::{GameName, Keepsakes, PhotoUses, Recount, Reply, count};
use crate::failure::Failure;
use crate::notices::Notice;
use crate::saves::Saves;
use crate::world::World;

/// Wherever there is a `known`, it is the serial of the view that the ui holds.
pub trait AnyGame: Transfer + Send + Sync {
    fn name(&self) -> GameName;
    fn load(&self);
    fn deals(&self, code: GameCode) -> bool;
    /// Whether this player may have what the code deals.
    fn offers(&self, code: GameCode) -> Result<(), Refusal>;
    fn allow_betting(&self, allowed: bool);
    /// The view, with the clock left as it is.
    fn peek(&self, known: Option<u32>) -> Result<Reply, Failure>;
    /// The view. The player is now at the game, and its clock may run.
    fn open(&self, known: Option<u32>) -> Result<Reply, Failure>;
    fn act(&self, revision: u32, action: Value, known: Option<u32>) -> Result<Reply, Failure>;
    fn leave(&self);
    fn revision(&self) -> u32;
    fn standing(&self, date: Date) -> Result<Value, Failure>;
    fn streak_dates(&self) -> BTreeMap<Date, i32>;

    fn photos_in_use(&self) -> Vec<PhotoId>;
    /// Adds this game's part, if it has been read. It holds a photo as often as it needs it in
    /// memory or in its files, whichever is more.
    fn recount_photos(&self, recount: &mut Recount);
    fn photos_named(&self) -> Vec<PhotoId>;
    fn photo_in_play(&self) -> Option<(PhotoId, String)>;
    fn keepsakes(&self) -> Vec<Keepsake>;

    /// Whether all that was saved could be read.
    fn is_whole(&self) -> bool;
    fn has_result_to_save(&self) -> bool;
    /// Counts the time up to now, and writes what has changed, if the game has been read.
    fn save(&self);
}

pub struct Keeper<R: Rules> {
    pub(super) name: GameName,
    pub(super) saves: Saves,
    world: Arc<dyn World>,
    betting: AtomicBool,
    live: OnceLock<Arc<Live<R>>>,
}

/// Its locks are taken in the order of its fields. A write holds only the first, so that a slow
/// disk never delays a move.
pub(super) struct Live<R: Rules> {
    pub files: Mutex<Files>,
    pub host: Mutex<Host<R>>,
    errands: Mutex<Errands>,
    sent: Mutex<Sent>,
    photos_on_disk: Mutex<Vec<PhotoId>>,
    photos_counted: Mutex<PhotoUses>,
    is_whole: bool,
}

impl<R: Rules> Keeper<R> {
    pub fn boxed(
        name: GameName,
        saves: &Saves,
        world: &Arc<dyn World>,
        betting: bool,
    ) -> Box<dyn AnyGame> {
        let (saves, world) = (saves.clone(), Arc::clone(world));
        Box::new(Self { name, saves, world, betting: betting.into(), live: OnceLock::new() })
    }

    fn read_files(&self) -> (Files, Plays<R>) {
        let (files, mut plays) = Files::load(&self.saves, self.name, R::NAME);
        plays.allow_betting(self.betting.load(Ordering::SeqCst));
        (files, plays)
    }

    pub(super) fn live(&self) -> &Arc<Live<R>> {
        self.live.get_or_init(|| {
            let (files, plays) = self.read_files();
            let photos = plays.photos_in_use();
            // Far from any other player's, so that an action which comes late is stale for them.
            let revision = self.saves.owner.map_or(0, |player| player.0.wrapping_sub(1) << 24);
            Arc::new(Live {
                is_whole: files.is_whole,
                files: files.into(),
                host: Host::new(plays, revision).into(),
                errands: Mutex::default(),
                sent: Mutex::default(),
                photos_on_disk: photos.clone().into(),
                photos_counted: count(photos).into(),
            })
        })
    }

    pub(super) fn load_again(&self) {
        let live = self.live();
        let mut files = live.files.lock();
        let plays;
        (*files, plays) = self.read_files();
        *live.photos_on_disk.lock() = plays.photos_in_use();
        live.host.lock().replace(plays);
    }

    fn archive(&self) -> R::Archive {
        self.live().host.lock().plays.archive().cloned().unwrap_or_default()
    }

    fn read<T>(&self, read: impl FnOnce(&Plays<R>) -> T) -> T {
        read(&self.live().host.lock().plays)
    }

    /// Returns whether all is on disk. The player has been told if not, and the next save tries again.
    pub(super) fn write(&self) -> Result<bool, Invalid> {
        let live = self.live();
        let mut files = live.files.lock();
        let mut host = live.host.lock();
        host.tick(self.world.uptime());
        let stale = std::mem::take(&mut files.is_stale);
        let change = host.take_change().max(if stale { Change::Game } else { Change::Nothing });
        let clock = files.stamp().and_then(|stamp| host.plays.clock(stamp));
        let outcome = match (change, clock) {
            (Change::Nothing, _) => Ok(()),
            (Change::Clock, Some(clock)) => {
                drop(host);
                files.save_clock(&clock)
            }
            _ => {
                let (mut save, photos) = (host.plays.save(), host.plays.photos_in_use());
                drop(host);
                if let Some(archive) = save.archive() {
                    files.archive.take_from(archive)?;
                }
                let snapshot = Snapshot::of(save)?;
                files.save(&snapshot, change == Change::Result).map(|()| {
                    let plays = &mut live.host.lock().plays;
                    snapshot.unfiled.iter().for_each(|(key, _)| plays.mark_filed(*key));
                    *live.photos_on_disk.lock() = photos;
                })
            }
        };
        files.remove_spent_plays();
        if outcome.is_err() {
            // Not a result again, or every action would wait for a disk that is failing.
            live.host.lock().note(change.min(Change::Game));
        }
        Ok(outcome.is_ok())
    }

    /// Work that panics or breaks an invariant may leave the game half changed, so it is then put
    /// back to its last save.
    fn guarded<T>(&self, work: impl FnOnce() -> Result<T, Invalid>) -> Result<T, Failure> {
        let panicked = |_| Err(Invalid("it panicked".to_owned()));
        catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(panicked).map_err(|fault| {
            self.load_again();
            Failure::unexpected(format!("{} is put back to its last save: {fault}", R::NAME))
        })
    }

    fn send(&self, reply: parlor_common::Reply<R>, known: Option<u32>) -> Result<Reply, Failure> {
        Ok(self.live().sent.lock().reply(reply, known)?)
    }
}

impl<R: Rules> Live<R> {
    fn follow_errands(self: &Arc<Self>) {
        let host = self.host.lock();
        let live = Arc::clone(self);
        self.errands.lock().follow(host.plays.errand(), move |findings| {
            let mut host = live.host.lock();
            host.plays.position_mut().map(findings);
            host.note(Change::Game);
            drop(host);
            live.follow_errands();
        });
    }
}

impl<R: Rules> AnyGame for Keeper<R> {
    fn name(&self) -> GameName {
        self.name
    }

    fn load(&self) {
        self.live();
    }

    fn deals(&self, code: GameCode) -> bool {
        Plays::<R>::knows_code(code)
    }

    fn offers(&self, code: GameCode) -> Result<(), Refusal> {
        self.read(|plays| plays.allowed_code(code).map(drop))
    }

    fn allow_betting(&self, allowed: bool) {
        if self.betting.swap(allowed, Ordering::SeqCst) != allowed {
            self.live().host.lock().allow_betting(allowed);
        }
    }

    fn peek(&self, known: Option<u32>) -> Result<Reply, Failure> {
        let reply = self.live().host.lock().peek();
        self.send(reply, known)
    }

    fn open(&self, known: Option<u32>) -> Result<Reply, Failure> {
        let reply = self.live().host.lock().open(self.world.uptime());
        self.live().follow_errands();
        self.send(reply, known)
    }

    fn act(&self, revision: u32, action: Value, known: Option<u32>) -> Result<Reply, Failure> {
        let (live, world) = (self.live(), &self.world);
        let action = serde_json::from_value(action)?;
        let act = || live.host.lock().act(revision, action, world.uptime(), &world.context());
        let before = self.archive();
        let reply = self.guarded(|| Ok(act()))??;
        live.follow_errands();
        let keepsakes = Keepsakes::between(&before, &self.archive());
        Ok(Reply { keepsakes, ..self.send(reply, known)? })
    }

    fn leave(&self) {
        if let Some(live) = self.live.get() {
            live.host.lock().leave(self.world.uptime());
        }
    }

    fn revision(&self) -> u32 {
        self.live().host.lock().revision()
    }

    fn standing(&self, date: Date) -> Result<Value, Failure> {
        Ok(serde_json::to_value(self.read(|plays| plays.standing(date)))?)
    }

    fn streak_dates(&self) -> BTreeMap<Date, i32> {
        self.read(Plays::streak_dates)
    }

    fn photos_in_use(&self) -> Vec<PhotoId> {
        self.read(Plays::photos_in_use)
    }

    fn recount_photos(&self, recount: &mut Recount) {
        let Some(live) = self.live.get() else { return };
        let mut held = count(self.photos_in_use());
        for (id, on_disk) in count(live.photos_on_disk.lock().clone()) {
            let uses = held.entry(id).or_default();
            *uses = on_disk.max(*uses);
        }
        let before = std::mem::replace(&mut *live.photos_counted.lock(), held.clone());
        for (sums, uses) in [(&mut recount.before, before), (&mut recount.now, held)] {
            uses.into_iter().for_each(|(id, uses)| *sums.entry(id).or_default() += uses);
        }
    }

    fn photos_named(&self) -> Vec<PhotoId> {
        self.read(Plays::photos_named)
    }

    fn photo_in_play(&self) -> Option<(PhotoId, String)> {
        self.read(Plays::photo_in_play)
    }

    fn keepsakes(&self) -> Vec<Keepsake> {
        self.archive().keepsakes()
    }

    fn is_whole(&self) -> bool {
        self.live().is_whole
    }

    fn has_result_to_save(&self) -> bool {
        self.live().host.lock().change() == Change::Result
    }

    fn save(&self) {
        if self.live.get().is_some() && self.guarded(|| self.write()).is_err() {
            self.saves.tell(Notice::GamePutBack { game: self.name });
        }
    }
}
