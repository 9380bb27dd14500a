use parlor_common::restore;
use parlor_common::testing::{reloaded, run_errands};
use parlor_sliding::{Direction, Switch};
use proptest::prelude::*;
use serde_json::json;

use super::*;

#[derive(Clone, Debug)]
enum Step {
    Act(Action),
    Wait(u32),
    Search,
    Win,
}

fn step() -> impl Strategy<Value = Step> {
    use Action::*;
    use Direction::*;
    let rare = vec![
        Pause,
        Resume,
        GiveUp,
        Reset,
        TryAgain,
        PlayDaily,
        Continue,
        BringBack,
        BringBackOtherDaily,
        OpenReview,
        CloseReview,
        ClearRecords,
        ClearHistory,
        ChooseSize { size: Size::Easy },
        ChooseMode { mode: Mode::TimeAttack },
        ChooseMode { mode: Mode::Classic },
        Set { switch: Switch::PushLines, on: true },
    ];
    let mut common = vec![Undo, Redo, Hint, Shuffle];
    common.extend([Up, Down, Left, Right].map(|direction| Nudge { direction }));
    prop_oneof![
        4 => prop::sample::select(rare).prop_map(Step::Act),
        6 => prop::sample::select(common).prop_map(Step::Act),
        2 => (1..16u8).prop_map(|number| Step::Act(Slide { tile: tile(number) })),
        2 => (0..70_000u32).prop_map(Step::Wait),
        1 => Just(Step::Search),
        1 => Just(Step::Win),
    ]
}

fn take(game: &mut Sliding, step: &Step, entropy: u64) -> Vec<Event> {
    match step {
        Step::Act(action) => return game.act(action.clone(), &context(entropy)).unwrap(),
        Step::Wait(millis) => _ = game.pass_time(Millis(*millis)),
        Step::Search if game.view().review.is_none() => run_errands(game),
        Step::Win if !game.view().board.is_solved() => return win_in(game, 1_000),
        _ => {}
    }
    Vec::new()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn play_goes_on_identically_after_every_reload(steps in prop::collection::vec(step(), 40)) {
        let mut game = shuffled(Size::Easy, 1);
        for (entropy, step) in (0..).zip(&steps) {
            let mut copy = reloaded(&mut game).unwrap();
            prop_assert_eq!(take(&mut copy, step, entropy), take(&mut game, step, entropy));
            prop_assert_eq!(&copy, &game);
        }
    }
}

#[test]
fn an_impossible_save_is_refused() {
    let mut game = time_attack(Size::Easy);
    run_errands(&mut game);
    move_once(&mut game);
    let saved = serde_json::to_value(&game).unwrap();
    assert_eq!(restore(&saved), Ok(game));

    for (path, wrong) in [
        ("track/board", json!([2, 1, 3, 4, 5, 6, 7, 8, 0])),
        ("track/board", json!([1, 2, 3, 4, 5, 6, 7, 8, 0])),
        ("track/moves", json!([])),
        ("track/undoable", json!([24])),
        ("track/redoable", json!([24])),
        ("elapsed", json!(60_000)),
        ("seed", json!(null)),
        ("phase", json!({ "kind": "free" })),
        ("phase", json!({ "kind": "timeUp" })),
        ("phase", json!({ "kind": "won", "beaten": { "moves": true, "time": true } })),
        ("origin", json!({ "kind": "daily", "date": "2027-01-01", "firstTry": true })),
        ("hints/used", json!(4)),
        ("hints/shown", json!(24)),
        ("par/moves", json!([1])),
        ("reviewing", json!(true)),
    ] {
        let mut damaged = saved.clone();
        *damaged.pointer_mut(&format!("/slots/everyday/{path}")).unwrap() = wrong.clone();
        assert!(restore::<Sliding>(&damaged).is_err(), "{path} was accepted as {wrong}");
    }
}
