use parlor_common::{Origin, PhotoId, Picture};
use parlor_sliding::Switch;

use super::*;

fn under_way() -> Sliding {
    let mut game = shuffled(Size::Easy, 9);
    move_once(&mut game);
    game.pass_time(Millis(2_000));
    game
}

fn daily(first_try: bool) -> Origin {
    Origin::Daily { date: context(0).today(), first_try }
}

#[test]
fn a_game_that_is_replaced_can_be_brought_back_even_after_a_second_slip() {
    let slips = [
        Action::Shuffle,
        Action::Reset,
        Action::ChooseSize { size: Size::Hard },
        Action::ChooseMode { mode: Mode::TimeAttack },
        Action::PlayCode { code: shuffled(Size::Hard, 2).view().code.unwrap() },
    ];
    for slip in slips {
        let mut game = under_way();
        let before = game.view();
        assert_eq!(act(&mut game, slip.clone())[0], Event::SetAside);
        assert!(!act(&mut game, slip).contains(&Event::SetAside));
        assert_eq!(game.view().set_aside.unwrap(), "3×3 · 1 move");
        act(&mut game, Action::BringBack);
        assert_eq!(game.view(), before);
    }
}

#[test]
fn the_daily_has_its_own_slot_and_resumes() {
    let mut game = under_way();
    act(&mut game, Action::PlayDaily);
    move_once(&mut game);
    let left = game.view();
    assert_eq!((left.level.size, left.origin, left.set_aside), (Size::Medium, daily(true), None));
    assert_eq!(game.summary().daily_under_way, Some(context(0).today()));

    assert_eq!(act(&mut game, Action::Reset), [Event::LeftDaily, Event::LaidOut]);
    assert_eq!(act(&mut game, Action::PlayDaily), [Event::Returned]);
    assert_eq!((game.view().board, game.view().moves), (left.board, 1));
}

#[test]
fn an_unfinished_daily_does_not_hide_the_everyday_game() {
    let mut game = under_way();
    let everyday = game.view();
    act(&mut game, Action::PlayDaily);
    move_once(&mut game);
    assert_eq!(game.summary().under_way.unwrap().label, "3×3 · 1 move");
    act(&mut game, Action::Continue);
    assert_eq!(game.view(), everyday);
}

#[test]
fn a_daily_begun_before_midnight_is_brought_back_after_it() {
    let mut game = Sliding::default();
    act(&mut game, Action::PlayDaily);
    move_once(&mut game);
    let left = game.view();
    let mut tomorrow = context(1);
    tomorrow.now += chrono::TimeDelta::days(1);
    game.act(Action::Reset, &tomorrow).unwrap();
    assert_eq!(game.act(Action::BringBackDaily, &tomorrow), Ok(vec![Event::Returned]));
    assert_eq!(game.view(), left);
}

#[test]
fn the_next_daily_keeps_an_unfinished_one_and_each_counts_for_its_own_date() {
    let mut game = Sliding::default();
    act(&mut game, Action::PlayDaily);
    move_once(&mut game);
    let left = game.view();
    let mut tomorrow = context(1);
    tomorrow.now += chrono::TimeDelta::days(1);
    assert_eq!(game.act(Action::PlayDaily, &tomorrow).unwrap()[0], Event::ReplacedDaily);
    let next = game.view();

    game = parlor_common::testing::reloaded(&mut game).unwrap();
    act(&mut game, Action::BringBackOtherDaily);
    assert_eq!(game.view(), left);
    win_in(&mut game, 1_000);
    assert_eq!(Vec::from_iter(game.summary().dailies.dates()), [context(0).today()]);
    assert_eq!(game.summary().daily_under_way, Some(tomorrow.today()));
    assert_eq!(game.act(Action::PlayDaily, &tomorrow), Ok(vec![Event::Returned]));
    assert_eq!((game.view().board, game.view().origin), (next.board, next.origin));
}

#[test]
fn a_finished_daily_is_logged_and_continue_turns_to_the_other_game() {
    let mut game = under_way();
    let everyday = game.view().board;
    act(&mut game, Action::PlayDaily);
    win_in(&mut game, 72_000);
    let (view, summary) = (game.view(), game.summary());
    let text = format!("{} moves in 1:12 (par {})", view.moves, view.par.unwrap().moves);
    assert_eq!(summary.dailies.get(context(0).today()).unwrap().text, text);
    assert!(view.records[1].best.is_some());
    assert_eq!(summary.daily_under_way, None);
    assert_eq!(summary.under_way.unwrap().label, "3×3 · 1 move");
    act(&mut game, Action::Continue);
    assert_eq!(game.view().board, everyday);
}

#[test]
fn a_second_try_of_the_daily_keeps_the_streak_and_sets_no_record() {
    for again in [Action::PlayDaily, Action::TryAgain] {
        let mut game = Sliding::default();
        act(&mut game, Action::PlayDaily);
        act(&mut game, Action::GiveUp);
        act(&mut game, again);
        assert_eq!(game.view().origin, daily(false));
        win_in(&mut game, 1_000);
        assert_eq!(game.summary().dailies.streak(&context(0)), 1);
        assert_eq!(game.view().records[1].best, None);
    }
}

#[test]
fn the_chosen_photo_is_in_use_from_game_to_game_in_either_look() {
    let id = PhotoId::try_from("2027-a".to_owned()).unwrap();
    let mut game = Sliding::default();
    act(&mut game, Action::ChoosePicture { picture: Some(Picture::Photo { id: id.clone() }) });
    assert!(game.view().options.image_mode);
    act(&mut game, Action::Set { switch: Switch::ImageMode, on: false });
    act(&mut game, Action::Shuffle);
    assert_eq!(game.photos_in_use(), [id]);
}
