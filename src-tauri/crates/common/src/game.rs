//! The one shape of every game.

use chrono::{DateTime, FixedOffset};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use ts_rs::TS;

use crate::{DailyLog, Date, Errand, Millis, Parts, PhotoId, Picture, Timestamp};

/// Everything that one game keeps: the play under way, its options and its records.
///
/// The whole value is the save, so a result and the records that it changes are one write.
pub trait Game: Default + Serialize + DeserializeOwned + Validate + Send + 'static {
    /// Names the game's save file and route.
    const NAME: &'static str;
    /// What the player calls it, for messages.
    const TITLE: &'static str;
    /// Starts the game's codes.
    const CODE_LETTER: char;

    type Action: DeserializeOwned;
    /// Says what happened, for animation and sound.
    type Event: Serialize;
    /// All that the ui may know, complete enough to draw from.
    type View: Serialize;

    /// Applies one action. A move that the rules do not allow changes nothing and is no error.
    ///
    /// # Errors
    /// A sentence for the player, such as for a mistyped code. The game is then unchanged.
    fn act(&mut self, action: Self::Action, context: &Context)
    -> Result<Vec<Self::Event>, Refusal>;

    fn view(&self) -> Self::View;

    /// Counts time that the player spent at this game. Returns whether a clock was running.
    fn pass_time(&mut self, elapsed: Millis) -> bool;

    /// Whether the event reports a result, which must be on disk before the player sees it.
    fn is_result(event: &Self::Event) -> bool;

    fn summary(&self) -> Summary;

    /// The photos that must not be swept away.
    fn photos_in_use(&self) -> Vec<PhotoId> {
        Vec::new()
    }

    /// Slow work that the game would like done in the background, asked for after every change.
    fn errand(&self) -> Option<Errand<Self>> {
        None
    }

    /// The game's [`Shelf`](crate::Shelf), whose items are saved in files of their own.
    fn shelf(&mut self) -> Option<&mut dyn Parts> {
        None
    }
}

/// The outside world, as an action sees it.
#[derive(Clone, Copy, Debug)]
pub struct Context {
    /// The player's wall clock.
    pub now: DateTime<FixedOffset>,
    /// Fresh random bits, for starting a new game.
    pub entropy: u64,
}

impl Context {
    pub fn today(&self) -> Date {
        Date(self.now.date_naive())
    }

    pub fn timestamp(&self) -> Timestamp {
        Timestamp(self.now.timestamp_millis())
    }
}

/// One plain sentence that tells the player why nothing happened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

/// What the home screen shows of a game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    pub under_way: Option<UnderWay>,
    /// The date of a daily game that is started and not finished.
    pub daily_under_way: Option<Date>,
    pub dailies: DailyLog,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct UnderWay {
    /// A few words, such as "4×4 · 23 moves".
    pub label: String,
    /// From 0 to 1.
    pub progress: f32,
    pub picture: Option<Picture>,
}

/// The rule that saved data breaks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(pub String);

/// The checks that a value's types cannot make, run on everything that is loaded.
pub trait Validate {
    /// # Errors
    /// The first rule that is broken.
    fn validate(&self) -> Result<(), Invalid>;
}

impl<T: Validate> Validate for Option<T> {
    fn validate(&self) -> Result<(), Invalid> {
        self.as_ref().map_or(Ok(()), T::validate)
    }
}

/// # Errors
/// `broken`, unless the rule holds.
pub fn ensure(holds: bool, broken: &str) -> Result<(), Invalid> {
    holds.then_some(()).ok_or_else(|| Invalid(broken.to_owned()))
}

/// Reads saved data and checks it whole.
///
/// # Errors
/// When the data has the wrong shape or breaks a rule.
pub fn restore<T: DeserializeOwned + Validate>(saved: &Value) -> Result<T, Invalid> {
    let restored = T::deserialize(saved).map_err(|error| Invalid(error.to_string()))?;
    restored.validate()?;
    Ok(restored)
}
