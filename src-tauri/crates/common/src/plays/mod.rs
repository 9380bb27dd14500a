//! The layer under every game: which play is on the table, which are set aside, pause, dailies,
//! deals already seen, and whether a record counts.

mod action;
pub mod format1;
mod play;
mod save;
mod shelf;
mod standing;

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    Context, DailyResult, Date, Dealt, Effect, Errand, GameCode, Millis, Origin, Overview,
    Position, Progress, Refusal, Rules, Seat, Step,
};
pub use action::{PlayAction, PlayEvent};
pub use play::{Listing, Play, PlayId, PlayView};
pub use save::{Clock, Save};
use shelf::Shelf;
pub use shelf::ShelfKey;
pub use standing::Standing;

type Label<R> = <<R as Rules>::Position as Position>::Label;
type Event<R> = PlayEvent<<<R as Rules>::Position as Position>::Event>;
pub(crate) type Events<R> = Vec<Event<R>>;

#[derive(Clone)]
pub struct Plays<R: Rules> {
    /// See [`Save::lineage`].
    lineage: u32,
    rules: R,
    open: Option<Play<R>>,
    /// The latest finished play that has left the table, so that its result can be seen again.
    last: Option<Play<R>>,
    shelf: Shelf<R>,
    last_id: PlayId,
    /// The codes that have been played by typing them or by trying again.
    seen: BTreeSet<String>,
    /// The dates whose daily has been begun and has no result.
    tried: BTreeSet<Date>,
    dailies: BTreeMap<Date, DailyResult<R::Score>>,
}

impl<R: Rules> Default for Plays<R> {
    fn default() -> Self {
        Self::restore(Save::default(), [], |_| None)
    }
}

impl<R: Rules> Plays<R> {
    /// # Errors
    /// Why nothing changed, when the player should be told.
    pub fn act(
        &mut self,
        action: impl Into<PlayAction<R::Action>>,
        context: &Context,
    ) -> Result<Events<R>, Refusal> {
        match action.into() {
            PlayAction::Game(action) => return self.ask_the_rules(action, context),
            PlayAction::PlayDaily { date } => {
                return self.play_daily(date.unwrap_or(context.today()), context);
            }
            PlayAction::PlayCode { code } => {
                let dealt = Self::deal_code(self.allowed_code(code.parse()?)?)?;
                return Ok(self.replace(dealt, Origin::Known));
            }
            PlayAction::TryAgain => return self.try_again(context),
            PlayAction::BringBack { id } => return self.bring_back(id),
            PlayAction::Continue => {
                return self.to_continue().map_or(Ok(Vec::new()), |it| self.bring_back(it.id));
            }
            PlayAction::Discard { id } => self.discard(id),
            PlayAction::Pause => self.set_paused(true),
            PlayAction::Resume => self.set_paused(false),
        }
        Ok(Vec::new())
    }

    /// # Errors
    /// When the code is not one of this game's, in this version.
    pub fn deal_code(code: GameCode) -> Result<Dealt<R::Position>, Refusal> {
        if code.letter() != R::CODE_LETTER {
            return Err(Refusal::CodeOfAnotherGame);
        }
        R::Position::from_code(code).ok_or(Refusal::CodeUnknown)
    }

    pub fn knows_code(code: GameCode) -> bool {
        code.letter() == R::CODE_LETTER && R::Position::knows_code(code)
    }

    pub fn archive(&mut self) -> Option<&mut R::Archive> {
        self.rules.archive()
    }

    /// # Errors
    /// When it deals a game with bets to a player who has none.
    pub fn allowed_code(&self, code: GameCode) -> Result<GameCode, Refusal> {
        let is_barred = Self::knows_code(code) && !self.rules.offers_code(code);
        if is_barred { Err(Refusal::CodeHasBets) } else { Ok(code) }
    }

    /// While betting is not allowed, plays that have bets are kept, off the table and out of sight.
    pub fn allow_betting(&mut self, allowed: bool) {
        self.rules.allow_betting(allowed);
        if let Some(play) = self.open.take_if(|play| !self.rules.offers(&play.position.label())) {
            self.put_away(play);
            self.clear_the_table();
        }
    }

    /// The plays that are set aside and may be played, the latest first.
    fn set_aside(&self) -> impl Iterator<Item = Listing<Label<R>>> {
        self.shelf.listings().filter(|listing| self.rules.offers(&listing.label)).cloned()
    }

    pub fn view(&self) -> R::View {
        let last = self.last.iter().filter(|play| self.rules.offers(&play.position.label()));
        let finished = self.open.iter().chain(last).find(|play| play.is_over());
        let untouched = || self.open.as_ref().filter(|play| !play.is_over()).map(Play::listing);
        self.rules.view(Overview {
            open: self.open.as_ref().map(|play| (&play.position, play.view())),
            last: finished.map(|play| (&play.position, play.view())),
            under_way: self.under_way(),
            to_continue: self.to_continue().or_else(untouched),
        })
    }

    /// Counts time that the player spent at this game. Returns whether a clock was running.
    pub fn pass_time(&mut self, elapsed: Millis) -> bool {
        self.open.as_mut().is_some_and(|play| play.pass_time(elapsed))
    }

    pub fn errand(&self) -> Option<Errand<R::Position>> {
        self.open.as_ref()?.position.errand()
    }

    /// For an errand's findings.
    pub fn position_mut(&mut self) -> Option<&mut R::Position> {
        self.open.as_mut().map(|play| &mut play.position)
    }

    /// The play on the table, and whether it is over.
    pub(crate) fn on_table(&self) -> Option<(PlayId, bool)> {
        self.open.as_ref().map(|play| (play.id, play.is_over()))
    }

    /// The most recently played first.
    pub fn under_way(&self) -> Vec<Listing<Label<R>>> {
        let open = self.open.iter().filter(|play| play.is_under_way()).map(Play::listing);
        let as_it_stands = |listing: Listing<Label<R>>| {
            let origin = self.origin_now(listing.origin, listing.code.as_ref());
            let picture = listing.picture.or_else(|| self.rules.picture());
            Listing { origin, sets_records: origin.sets_records(), picture, ..listing }
        };
        open.chain(self.set_aside()).map(as_it_stands).collect()
    }

    /// The player's own game comes before a daily, which has buttons of its own.
    fn to_continue(&self) -> Option<Listing<Label<R>>> {
        self.under_way().into_iter().min_by_key(|it| it.origin.daily_date().is_some())
    }

    /// A deal that has been played through its code sets no record, however it is reached again.
    fn origin_now(&self, origin: Origin, code: Option<&String>) -> Origin {
        if code.is_some_and(|code| self.seen.contains(code)) { origin.seen() } else { origin }
    }

    fn ask_the_rules(
        &mut self,
        action: R::Action,
        context: &Context,
    ) -> Result<Events<R>, Refusal> {
        if R::effect(&action) == Effect::Move {
            let Some(play) = self.open.as_mut().filter(|play| play.takes_moves()) else {
                return Ok(Vec::new());
            };
            play.moves = play.moves.saturating_add(1);
        }
        let was_over = self.open.as_ref().is_none_or(Play::is_over);
        let under_way = &self.under_way();
        let [open, last] =
            [&mut self.open, &mut self.last].map(|it| it.as_mut().map(|play| &mut play.position));
        let step = self.rules.act(action, Seat { open, last, under_way }, context)?;
        if let Some(play) = self.open.as_mut().filter(|play| play.position.is_assisted()) {
            play.origin = play.origin.seen();
        }
        match step {
            Step::Start(dealt) => Ok(self.replace(dealt, Origin::Fresh)),
            Step::StartKnown(dealt) => Ok(self.replace(dealt, Origin::Known)),
            Step::BringBack(id) => self.bring_back(id),
            Step::Stay(events) => {
                if !was_over {
                    self.note_progress(context);
                }
                Ok(events.into_iter().map(PlayEvent::Game).collect())
            }
        }
    }

    /// Remembers what the player has now seen, and enters a play that has just ended.
    fn note_progress(&mut self, context: &Context) {
        let touched = |play: &&mut Play<R>| play.position.progress() != Progress::Untouched;
        let Some(play) = self.open.as_mut().filter(touched) else { return };
        match play.origin {
            Origin::Known => self.seen.extend(play.code()),
            Origin::Daily { date, .. } => _ = self.tried.insert(date),
            Origin::Fresh => {}
        }
        if !play.is_over() {
            return;
        }
        play.paused = false;
        let view = play.view();
        let score = self.rules.finish(&mut play.position, &view, context);
        if let (Some(score), Origin::Daily { date, first_try, late }) = (score, play.origin) {
            let seconds_east_of_utc = context.now.offset().local_minus_utc();
            let result = DailyResult { score, first_try, late, seconds_east_of_utc };
            self.dailies.entry(date).or_insert(result);
            self.tried.remove(&date);
        }
    }

    fn play_daily(&mut self, date: Date, context: &Context) -> Result<Events<R>, Refusal> {
        let open = self.open.iter().filter(|play| !play.is_over()).map(Play::listing);
        let is_that_daily = |it: &Listing<Label<R>>| it.origin.daily_date() == Some(date);
        let unfinished = open.chain(self.set_aside()).find(is_that_daily);
        if let Some(listing) = unfinished {
            return self.bring_back(listing.id);
        }
        if date > context.today() {
            return Err(Refusal::DailyNotYet);
        }
        let first_try = !self.tried.contains(&date) && !self.dailies.contains_key(&date);
        let origin = Origin::Daily { date, first_try, late: date < context.today() };
        let (position, events) = self.rules.daily(date);
        self.start(position, origin);
        Ok(events.into_iter().map(PlayEvent::Game).collect())
    }

    fn try_again(&mut self, context: &Context) -> Result<Events<R>, Refusal> {
        let finished = self.open.as_ref().filter(|play| play.is_over());
        match finished.map(|play| (play.origin.daily_date(), play.position.again())) {
            Some((Some(date), _)) => self.play_daily(date, context),
            Some((None, Some(dealt))) => Ok(self.replace(dealt, Origin::Known)),
            _ => Ok(Vec::new()),
        }
    }

    /// Starts a play that may have been a slip, and so says which one made room.
    fn replace(&mut self, (position, events): Dealt<R::Position>, origin: Origin) -> Events<R> {
        let set_aside = self.start(position, origin);
        set_aside.into_iter().chain(events.into_iter().map(PlayEvent::Game)).collect()
    }

    fn start(&mut self, position: R::Position, origin: Origin) -> Option<Event<R>> {
        let play = Play::new(self.new_id(), origin, position);
        self.put_on_table(play)
    }

    fn new_id(&mut self) -> PlayId {
        self.last_id.0 = self.last_id.0.wrapping_add(1);
        self.last_id
    }

    /// Returns the event that says which play was set aside, if one was.
    fn put_on_table(&mut self, mut play: Play<R>) -> Option<Event<R>> {
        if !play.is_over() {
            play.origin = self.origin_now(play.origin, play.code().as_ref());
        }
        let old = self.open.replace(play)?;
        self.put_away(old)
    }

    fn put_away(&mut self, old: Play<R>) -> Option<Event<R>> {
        if old.is_over() {
            self.last = Some(old);
            return None;
        }
        let set_aside = PlayEvent::SetAside { id: old.id, daily: old.origin.daily_date() };
        old.is_under_way().then(|| {
            self.shelf.put(old);
            self.shelf.drop_old_slight_plays();
            set_aside
        })
    }

    fn bring_back(&mut self, id: PlayId) -> Result<Events<R>, Refusal> {
        if self.open.as_ref().is_none_or(|play| play.id != id) {
            let is_it = |it: &Listing<Label<R>>| it.id == id && self.rules.offers(&it.label);
            let play = match self.last.take_if(|play| is_it(&play.listing())) {
                None if self.shelf.listings().any(is_it) => self.shelf.take(id),
                last => last,
            };
            self.put_on_table(play.ok_or(Refusal::PlayGone)?);
        }
        Ok(vec![PlayEvent::BroughtBack])
    }

    fn discard(&mut self, id: PlayId) {
        let date = self.under_way().iter().find(|it| it.id == id).map(|it| it.origin.daily_date());
        self.tried.extend(date.flatten().filter(|date| !self.dailies.contains_key(date)));
        self.shelf.discard(id);
        if self.open.take_if(|play| play.id == id).is_some() {
            self.clear_the_table();
        }
    }

    fn clear_the_table(&mut self) {
        let undealt = R::Position::undealt();
        self.open = undealt.map(|position| Play::new(self.new_id(), Origin::Fresh, position));
    }

    fn set_paused(&mut self, paused: bool) {
        let can_pause = |play: &&mut Play<R>| !play.is_over() && play.position.is_dealt();
        if let Some(play) = self.open.as_mut().filter(can_pause) {
            play.paused = paused;
        }
    }
}
