//! What the rest of the app asks of a game: its place on the home screen, and its photos.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::{Label, Listing, Plays};
use crate::{DailyStatus, Date, PhotoId, Picture, Position, Rules};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct Standing<Label, Score> {
    /// The play that Continue turns to.
    pub to_continue: Option<Listing<Label>>,
    /// Of the date that was asked about.
    pub daily: DailyStatus<Score>,
    /// The dates whose daily is finished, and was begun in time.
    pub finished: Vec<Date>,
    pub finished_late: Vec<Date>,
    pub under_way: Vec<Date>,
}

impl<R: Rules> Plays<R> {
    pub fn standing(&self, date: Date) -> Standing<Label<R>, R::Score> {
        let dates = |late| self.dailies.iter().filter(move |(_, result)| result.late == late);
        let listings = self.under_way();
        let under_way = Vec::from_iter(listings.iter().filter_map(|it| it.origin.daily_date()));
        let result = self.dailies.get(&date).cloned();
        Standing {
            to_continue: self.to_continue(),
            daily: DailyStatus { under_way: under_way.contains(&date), result },
            finished: dates(false).map(|(&date, _)| date).collect(),
            finished_late: dates(true).map(|(&date, _)| date).collect(),
            under_way,
        }
    }

    /// What this game adds to the [`streak`](crate::streak).
    pub fn streak_dates(&self) -> BTreeMap<Date, i32> {
        let in_time = self.dailies.iter().filter(|(_, result)| !result.late);
        in_time.map(|(&date, result)| (date, result.seconds_east_of_utc)).collect()
    }

    /// The photos that the game needs, each as often as it is needed.
    pub fn photos_in_use(&self) -> Vec<PhotoId> {
        let open = self.open.iter().filter(|play| !play.is_over());
        let open = open.filter_map(|play| play.position.picture());
        let set_aside = self.shelf.listings().filter_map(|listing| listing.picture.clone());
        let photos = open.chain(set_aside).filter_map(Picture::into_photo);
        photos.chain(self.rules.chosen_photo().cloned()).collect()
    }

    /// Those in use, and those that records were set with.
    pub fn photos_named(&self) -> Vec<PhotoId> {
        [self.photos_in_use(), self.rules.photos_in_records()].concat()
    }

    /// The photo of the play on the table, and the size that it is played at.
    pub fn photo_in_play(&self) -> Option<(PhotoId, String)> {
        let position = &self.open.as_ref()?.position;
        let picture = position.picture().or_else(|| self.rules.picture())?;
        Some((picture.into_photo()?, position.seed().and(position.size_name())?))
    }
}
