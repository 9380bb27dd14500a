//! What the games' migrations from format 1 share. There each game laid out its own plays, and a
//! daily's result was an English sentence.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::{Play, PlayId, Save, ShelfKey};
use crate::{DailyResult, Date, Invalid, Millis, Origin, Position, Rules};

/// A play with its position's fields among its own.
#[derive(Deserialize)]
pub struct OldPlay<P> {
    #[serde(default)]
    id: PlayId,
    origin: Origin,
    elapsed: Millis,
    #[serde(default)]
    paused: bool,
    #[serde(flatten)]
    position: P,
}

impl<R: Rules> From<OldPlay<R::Position>> for Play<R> {
    fn from(OldPlay { id, origin, elapsed, paused, position }: OldPlay<R::Position>) -> Self {
        Self { elapsed, paused, ..Self::new(id, origin, position) }
    }
}

/// How the sliding puzzle and War kept their plays.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Slots<P> {
    everyday: Option<OldPlay<P>>,
    replaced: Option<OldPlay<P>>,
    daily: Option<OldPlay<P>>,
    other_daily: Option<OldPlay<P>>,
    at_daily: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Sentence {
    text: String,
    seconds_east_of_utc: i32,
}

pub type Dailies = BTreeMap<Date, Sentence>;

/// The numbers in a sentence, with a time such as 1:12 as milliseconds.
fn numbers(text: &str) -> Vec<u32> {
    let number = |word: &str| {
        let add = |sum: u32, part: &str| sum.checked_mul(60)?.checked_add(part.parse().ok()?);
        let whole = word.split(':').try_fold(0, add)?;
        whole.checked_mul(if word.contains(':') { 1000 } else { 1 })
    };
    text.split(|c: char| !c.is_ascii_digit() && c != ':').filter_map(number).collect()
}

impl<R: Rules> Save<R> {
    /// `score` reads a daily's result from the numbers in its sentence.
    ///
    /// # Errors
    /// When a sentence is none that format 1 wrote.
    pub fn from_format_1(
        rules: R,
        dailies: Dailies,
        score: impl Fn(&[u32]) -> Option<R::Score>,
    ) -> Result<Self, Invalid> {
        let result = |(date, Sentence { text, seconds_east_of_utc })| {
            let unknown = || Invalid(format!("{text:?} is no daily's result"));
            let score = score(&numbers(&text)).ok_or_else(unknown)?;
            let first_try = !text.ends_with("on a retry");
            Ok((date, DailyResult { score, first_try, late: false, seconds_east_of_utc }))
        };
        let dailies = dailies.into_iter().map(result).collect::<Result<_, Invalid>>()?;
        Ok(Self { rules, dailies, ..Self::default() })
    }

    /// For the jigsaw, whose other plays had files of their own already.
    pub fn with_shelf(
        mut self,
        open: Option<OldPlay<R::Position>>,
        shelf: BTreeSet<ShelfKey>,
        tried: Option<Date>,
    ) -> Self {
        self.tried.extend(tried.filter(|date| !self.dailies.contains_key(date)));
        Self { open: open.map(Into::into), shelf, ..self }
    }

    pub fn with_slots(mut self, slots: Slots<R::Position>) -> Self {
        let Slots { everyday, replaced, daily, other_daily, at_daily } = slots;
        let (behind, open) = if at_daily { (everyday, daily) } else { (daily, everyday) };
        for (place, old) in (1..).zip([other_daily, replaced, behind, open]) {
            let Some(old) = old else { continue };
            let listed = old.position.seed().is_some();
            let play = Play { id: PlayId(place), listed, ..old.into() };
            let date = play.origin.daily_date();
            self.tried.extend(date.filter(|date| !self.dailies.contains_key(date)));
            match place {
                4 => self.open = Some(play),
                _ if play.is_over() => self.last = Some(play),
                _ if listed => _ = self.unfiled.insert(ShelfKey(place), play),
                _ => {}
            }
        }
        self
    }
}
