//! Runs a game's background work, one errand at a time.

use parlor_common::{Cancel, Errand, Findings};

#[derive(Default)]
pub struct Errands {
    latest: Option<(u64, Cancel)>,
}

impl Errands {
    /// Starts `wanted` unless it is the latest errand already, and cancels the one that it replaces.
    pub fn follow<G: 'static>(
        &mut self,
        wanted: Option<Errand<G>>,
        deliver: impl FnOnce(Findings<G>) + Send + 'static,
    ) {
        if wanted.as_ref().map(Errand::key) == self.latest.as_ref().map(|(key, _)| *key) {
            return;
        }
        if let Some((_, cancel)) = self.latest.take() {
            cancel.cancel();
        }
        let Some(errand) = wanted else { return };
        let cancel = Cancel::default();
        self.latest = Some((errand.key(), cancel.clone()));
        std::thread::spawn(move || {
            let findings = errand.run(&cancel);
            if !cancel.is_cancelled() {
                deliver(findings);
            }
        });
    }
}
