//! The tests, each for any game.

use chrono::TimeDelta;
use parlor_common::PlayAction::{
    BringBack, Continue, Discard, Pause, PlayCode, PlayDaily, Resume, TryAgain,
};
use parlor_common::testing::{context, reloaded};
use parlor_common::{
    Context, Date, Millis, Origin, PlayAction, PlayEvent, PlayId, PlayView, Plays, Position,
    Refusal, Rng, streak,
};
use serde_json::{Value, json};

use crate::players::Playable;

#[derive(Clone, Default)]
pub struct Player<G: Playable> {
    plays: Plays<G>,
    days: i64,
    deals: u64,
}

impl<G: Playable> Player<G> {
    fn context(&self) -> Context {
        let context = context(self.deals);
        Context { now: context.now + TimeDelta::days(self.days), ..context }
    }

    fn today(&self) -> Date {
        self.context().today()
    }

    /// Returns the play that was set aside, if one was said to be.
    fn act(&mut self, action: PlayAction<G::Action>) -> Option<PlayId> {
        let events = self.plays.act(action, &self.context()).unwrap();
        events
            .iter()
            .find_map(|it| if let PlayEvent::SetAside { id, .. } = it { Some(*id) } else { None })
    }

    fn deal(&mut self) -> Option<PlayId> {
        self.deals += 1;
        self.act(G::deal(&self.plays).into())
    }

    fn daily(&mut self) -> PlayView {
        self.act(PlayDaily { date: None });
        self.on_table()
    }

    fn is_over(&mut self) -> bool {
        self.plays.position_mut().unwrap().progress() == parlor_common::Progress::Over
    }

    fn play(&mut self, moves: usize) -> PlayView {
        for _ in 0..moves {
            if self.is_over() {
                break;
            }
            self.act(G::next_move(&self.plays).into());
            self.plays.pass_time(Millis(100));
        }
        self.on_table()
    }

    fn finish(&mut self) -> PlayView {
        self.play(usize::MAX)
    }

    fn restart(&mut self) {
        self.plays = reloaded(&self.plays).unwrap();
    }

    fn on_table(&self) -> PlayView {
        G::on_table(self.plays.view()).unwrap()
    }

    fn position(&mut self) -> G::Position {
        self.plays.position_mut().unwrap().clone()
    }

    fn under_way(&self) -> Vec<PlayId> {
        self.plays.under_way().iter().map(|listing| listing.id).collect()
    }

    fn has_a_record(&self) -> bool {
        G::has_a_record(&json!(self.plays.save())["rules"])
    }

    fn streak(&self) -> u32 {
        streak(&self.plays.streak_dates(), &self.context())
    }

    fn daily_status(&self, date: Date) -> Value {
        json!(self.plays.standing(date).daily)
    }
}

pub fn an_untouched_play_is_not_under_way_and_goes_without_a_word<G: Playable>(
    mut player: Player<G>,
) {
    player.deal();
    assert_eq!(
        (player.under_way(), player.plays.standing(player.today()).to_continue),
        (vec![], None)
    );
    assert_eq!((player.deal(), player.under_way()), (None, vec![]));
}

pub fn no_number_of_slips_costs_a_play_with_real_progress<G: Playable>(mut player: Player<G>) {
    player.deal();
    let (long, position) = (player.play(6), player.position());
    assert_eq!(player.deal(), Some(long.id));
    for _ in 0..8 {
        let slip = player.play(1);
        assert_eq!(player.deal(), Some(slip.id));
    }
    player.restart();
    player.act(BringBack { id: long.id });
    assert_eq!((player.on_table(), player.position()), (long, position));
}

pub fn every_play_with_real_progress_stays_until_it_is_discarded<G: Playable>(
    mut player: Player<G>,
) {
    let mut ids = Vec::new();
    for _ in 0..8 {
        player.deal();
        ids.insert(0, player.play(3).id);
    }
    assert_eq!(player.under_way(), ids);
    let [on_table, set_aside] = [ids.remove(0), ids.remove(3)];
    player.act(Discard { id: on_table });
    player.act(Discard { id: set_aside });
    assert_eq!(player.under_way(), ids);
    assert_eq!(
        player.plays.act(BringBack { id: set_aside }, &context(0)).err(),
        Some(Refusal::PlayGone)
    );
}

pub fn continue_prefers_the_players_own_game_to_a_daily<G: Playable>(mut player: Player<G>) {
    player.deal();
    let own = player.play(3);
    player.daily();
    let daily = player.play(3);
    assert_eq!(player.plays.standing(player.today()).to_continue.unwrap().id, own.id);
    player.act(Continue);
    assert_eq!(player.on_table(), own);
    player.finish();
    player.act(Continue);
    assert_eq!(player.on_table(), daily);
}

pub fn a_pause_stops_the_clock_and_the_moves_and_survives_a_restart<G: Playable>(
    mut player: Player<G>,
) {
    player.deal();
    let (before, position) = (player.play(2), player.position());
    player.act(Pause);
    player.restart();
    let paused = player.play(2);
    assert_eq!(
        (paused.paused, paused.elapsed, player.position()),
        (true, before.elapsed, position)
    );
    player.act(Resume);
    assert_eq!(player.play(1).elapsed, Millis(before.elapsed.0 + 100));
    let finished = player.finish();
    player.act(Pause);
    assert!(!player.plays.pass_time(Millis(100)) && player.on_table() == finished);
}

pub fn the_last_result_can_be_opened_again<G: Playable>(mut player: Player<G>) {
    player.deal();
    let finished = player.finish();
    assert!(player.has_a_record());
    player.daily();
    player.play(1);
    player.restart();
    player.act(BringBack { id: finished.id });
    assert_eq!((player.on_table(), player.under_way().len()), (finished, 1));
}

pub fn a_code_deals_the_same_play_and_sets_no_record<G: Playable>(mut player: Player<G>) {
    let mut friend = player.clone();
    player.deal();
    friend.act(PlayCode { code: player.on_table().code.unwrap() });
    assert_eq!((friend.position(), friend.on_table().sets_records), (player.position(), false));
    friend.finish();
    friend.act(TryAgain);
    assert_eq!(friend.position(), player.position());
    friend.finish();
    assert!(!friend.has_a_record());
}

pub fn a_play_whose_code_has_been_played_sets_no_record<G: Playable>(mut player: Player<G>) {
    player.deal();
    let PlayView { id, code, .. } = player.play(3);
    let code = code.unwrap();
    player.act(PlayCode { code: code.clone() });
    player.act(BringBack { id });
    assert!(player.on_table().sets_records, "only typing it shows nothing new");
    player.act(PlayCode { code });
    player.finish();
    player.restart();
    assert!(!player.plays.under_way()[0].sets_records);
    player.act(BringBack { id });
    assert!(!player.finish().sets_records && !player.has_a_record());
}

pub fn a_daily_that_was_played_by_its_code_is_no_first_try<G: Playable>(mut player: Player<G>) {
    let code = player.clone().daily().code.unwrap();
    player.act(PlayCode { code });
    player.finish();
    assert!(!player.daily().sets_records);
    player.finish();
    assert_eq!((player.has_a_record(), player.streak()), (false, 1));
    assert_eq!(player.daily_status(player.today())["result"]["firstTry"], false);
}

pub fn only_a_dailys_first_try_counts_and_its_first_result_stands<G: Playable>(
    mut player: Player<G>,
) {
    let date = player.today();
    assert_eq!(player.daily().origin, Origin::Daily { date, first_try: true, late: false });
    player.finish();
    let first = player.daily_status(date);
    assert!(player.has_a_record() && first["result"]["firstTry"] == true);
    assert_eq!(player.daily().origin, Origin::Daily { date, first_try: false, late: false });
    player.play(2);
    player.plays.pass_time(Millis(5000));
    assert_eq!(player.daily_status(date)["underWay"], true);
    player.finish();
    assert_eq!(player.daily_status(date), first);
}

pub fn a_daily_that_was_begun_and_discarded_is_no_first_try<G: Playable>(mut player: Player<G>) {
    player.daily();
    player.deal();
    assert!(player.daily().sets_records, "a look costs nothing");
    let id = player.play(1).id;
    player.act(Discard { id });
    player.restart();
    assert!(!player.daily().sets_records);
}

pub fn a_daily_begun_before_midnight_counts_for_its_own_date<G: Playable>(mut player: Player<G>) {
    let date = player.today();
    player.daily();
    let begun = player.play(1);
    for _ in 0..7 {
        player.days += 1;
        player.daily();
        player.play(1);
    }
    player.restart();
    assert_eq!(player.plays.standing(date).under_way.len(), 8);
    player.days = 1;
    player.act(PlayDaily { date: Some(date) });
    assert_eq!(player.on_table(), begun);
    player.finish();
    assert_eq!((player.plays.standing(date).finished, player.streak()), (vec![date], 1));
}

pub fn trying_yesterdays_daily_again_leaves_todays_first_try<G: Playable>(mut player: Player<G>) {
    let date = player.today();
    player.daily();
    player.days += 1;
    player.finish();
    player.act(TryAgain);
    assert_eq!(player.play(1).origin, Origin::Daily { date, first_try: false, late: true });
    assert!(player.daily().sets_records);
}

pub fn a_past_daily_is_late_and_mends_no_streak<G: Playable>(mut player: Player<G>) {
    let (date, on_its_day) = (player.today(), player.clone().daily());
    player.days += 1;
    player.act(PlayDaily { date: Some(date) });
    assert_eq!(player.finish().code, on_its_day.code);
    let standing = player.plays.standing(date);
    assert_eq!(
        (standing.finished, standing.finished_late, player.streak()),
        (vec![], vec![date], 0)
    );
    player.days = -1;
    let too_soon = player.plays.act(PlayDaily { date: Some(date) }, &player.context());
    assert_eq!(too_soon.err(), Some(Refusal::DailyNotYet));
}

pub fn a_wrong_clock_hides_no_daily<G: Playable>(mut player: Player<G>) {
    player.daily();
    let todays = player.play(1);
    player.days = 5 * 365;
    player.daily();
    player.play(1);
    player.days = 0;
    assert_eq!(player.daily_status(player.today())["underWay"], true);
    assert_eq!(player.daily(), todays);
}

pub fn play_goes_on_identically_after_every_restart<G: Playable>(mut player: Player<G>) {
    player.deal();
    let (mut restarted, mut rng) = (player.clone(), Rng::new(1));
    for _ in 0..80 {
        let (choice, place) = (rng.below(12), rng.below(3));
        for player in [&mut player, &mut restarted] {
            match choice {
                0 => _ = player.deal(),
                1 => _ = player.daily(),
                2 => player.days += 1,
                3 => _ = player.act(Pause),
                4 | 5 => _ = player.act(Resume),
                6 => _ = player.act(Continue),
                7 => _ = player.under_way().get(place).map(|&id| player.act(BringBack { id })),
                _ => _ = player.play(1),
            }
        }
        restarted.restart();
        assert_eq!(json!(restarted.plays.view()), json!(player.plays.view()));
    }
}
