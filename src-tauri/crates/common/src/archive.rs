//! What a game keeps for ever, apart from what it writes after every move.

use crate::{Fact, Invalid, PhotoId, Picture, Saved, Timestamp, Validate};

/// It grows without limit, so it has a file of its own, which is written only when it changes.
/// Copying one, and comparing it with an unchanged copy, must cost nothing.
pub trait Archive: Fact + Default + Saved {
    /// Adds whatever of the other it lacks.
    fn take_in(&mut self, other: Self);

    fn keepsakes(&self) -> Vec<Keepsake>;
}

/// A small picture of a photo, which stays when the photo has gone.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Keepsake {
    pub name: PhotoId,
    pub of: Picture,
}

impl Keepsake {
    /// Each finish has its own, so that removing one can take nothing from another player's wall.
    pub fn name(picture: &Picture, at: Timestamp) -> Option<PhotoId> {
        format!("{}-{:.40}", at.0, picture.photo()?.as_str()).try_into().ok()
    }
}

/// For a game that has none.
impl Archive for () {
    fn take_in(&mut self, (): Self) {}

    fn keepsakes(&self) -> Vec<Keepsake> {
        Vec::new()
    }
}

impl Validate for () {
    fn validate(&self) -> Result<(), Invalid> {
        Ok(())
    }
}

impl Saved for () {
    const FORMAT: u32 = 1;
}
