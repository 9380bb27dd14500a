//! Keeping the index true to the folder and to the games, and sweeping what nobody wants.

use std::collections::BTreeSet;
use std::fs;

use parlor_common::{PhotoId, Timestamp};

use super::files::size_of;
use super::{Library, Photo};
use crate::games::Recount;
use crate::owner::PlayerId;
use crate::players::{Player, Players};
use crate::saves::Saves;

impl Library {
    /// Takes up files that have come back, and their marks. A file that the index does not know is
    /// marked Keep, since nobody can say that it was not.
    pub(crate) fn look_over_folder(&self, now: Timestamp) {
        let _no_other_change = self.copies.lock();
        let Ok(found) = self.files.find() else { return };
        let listed =
            BTreeSet::from_iter(self.state.lock().index.photos.iter().map(|it| it.id.clone()));
        let strays = found.copies.iter().filter(|(id, _)| !listed.contains(id));
        let adopted = strays.filter_map(|(id, path)| {
            Some(Photo { keep: true, ..Photo::new(id.clone(), "", size_of(path)?, now) })
        });
        let adopted = Vec::from_iter(adopted);

        let state = &mut *self.state.lock();
        state.changed |= !adopted.is_empty();
        adopted.into_iter().for_each(|photo| state.index.merge(photo));
        for photo in state.index.photos.iter_mut().filter(|it| found.marks.contains(&it.id)) {
            state.changed |= !std::mem::replace(&mut photo.keep, true);
        }
        state.paths = found.copies.into_iter().collect();
    }

    /// Follows what the games take up and let go of in play. A use that is out of sight, as in a
    /// game that has not been read or a save that has vanished, was not let go of and stays counted.
    pub(crate) fn count_uses(&self, players: &Players, now: Timestamp) {
        // Holding this keeps two counts in order.
        let _one_at_a_time = self.document.lock();
        let is_uncounted = std::mem::take(&mut self.state.lock().index.is_uncounted);
        let may_be_needed =
            is_uncounted.then(|| named_out_of_sight(&players.open(PlayerId::FIRST)));
        let mut recount = Recount::default();
        for player in players.opened() {
            player.games.iter().for_each(|game| game.recount_photos(&mut recount));
        }

        let state = &mut *self.state.lock();
        for photo in &mut state.index.photos {
            let [was, is] = [&recount.before, &recount.now]
                .map(|uses| uses.get(&photo.id).copied().unwrap_or(0));
            let doubt = may_be_needed.as_ref().is_some_and(|it| was == 0 && it(&photo.id));
            let uses = photo.uses.saturating_sub(was).max(doubt.into()).saturating_add(is);
            state.changed |= std::mem::replace(&mut photo.uses, uses) != uses;
            if is < was {
                photo.renewed = Some(now);
                state.changed = true;
            }
        }
    }

    /// Removes what nobody has wanted for 24 hours, unless the index on disk is in any doubt.
    pub(crate) fn sweep(&self, now: Timestamp, is_in_use: impl Fn(&PhotoId) -> bool) {
        if self.is_blocked() || !self.save_index() {
            return;
        }
        let ids = Vec::from_iter(self.state.lock().index.photos.iter().map(|it| it.id.clone()));
        for id in ids {
            let _no_other_change = self.copies.lock();
            let has_expired =
                self.state.lock().index.get(&id).is_some_and(|it| it.has_expired(now));
            if has_expired
                && !is_in_use(&id)
                && let Err(error) = self.remove(&id)
            {
                log::warn!("could not sweep the photo {id}: {error}");
            }
        }
    }
}

/// For an index from format 1: whether a save that is out of sight may need a photo.
fn named_out_of_sight(player: &Player) -> impl Fn(&PhotoId) -> bool + use<> {
    let (is_whole, folder) = (player.games.are_whole(), &player.saves.folder);
    let is_set_aside = |name: &String| name.contains(".damaged-") || name.ends_with(".parlor");
    let names = [player.saves.file_names(), Saves::of_device(folder).file_names()];
    let names = names.into_iter().flatten().filter(is_set_aside);
    let bytes =
        Vec::from_iter(names.flat_map(|name| fs::read(folder.saves().join(name))).flatten());
    let text = String::from_utf8_lossy(&bytes).into_owned();
    move |id| !is_whole || text.contains(id.as_str())
}
