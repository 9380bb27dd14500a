use parlor_common::testing::{read, reloaded, run_errands, written};
use parlor_sliding::{Direction, Switch};
use proptest::prelude::*;
use serde_json::json;

use super::*;

#[derive(Clone, Debug)]
enum Step {
    Act(PlayAction<Action>),
    Wait(u32),
    Search,
    Win,
}

fn step() -> impl Strategy<Value = Step> {
    use Action::*;
    use Direction::*;
    let rare = vec![
        GiveUp,
        Reset,
        OpenReview,
        CloseReview,
        ClearRecords,
        ClearHistory,
        StartCoach,
        StopCoach,
        NewSession,
        Paste { text: "3 1/0 2/5 4".into() },
        ChooseShape { shape: Shape::new(4, 2).unwrap() },
        Set { switch: Switch::Speed, on: true },
        Set { switch: Switch::Speed, on: false },
        ChooseShape { shape: Shape::EASY },
        ChooseMode { mode: Mode::TimeAttack },
        ChooseMode { mode: Mode::Classic },
        Set { switch: Switch::PushLines, on: true },
    ];
    let mut common = vec![Undo, Redo, Hint, Shuffle];
    common.extend([Up, Down, Left, Right].map(|direction| Nudge { direction }));
    prop_oneof![
        3 => prop::sample::select(rare).prop_map(|action| Step::Act(action.into())),
        6 => prop::sample::select(common).prop_map(|action| Step::Act(action.into())),
        1 => prop::sample::select(vec![PlayAction::TryAgain, PlayAction::Continue]).prop_map(Step::Act),
        2 => (1..16u8).prop_map(|number| Step::Act(Slide { tile: tile(number) }.into())),
        2 => (0..70_000u32).prop_map(Step::Wait),
        1 => Just(Step::Search),
        1 => Just(Step::Win),
    ]
}

fn take(game: &mut Game, step: &Step, entropy: u64) -> Vec<Event> {
    match step {
        Step::Act(action) => {
            return game_events(game.act(action.clone(), &context(entropy)).unwrap());
        }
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
        let mut game = shuffled(Shape::EASY, 1);
        for (entropy, step) in (0..).zip(&steps) {
            let mut copy = reloaded(&game).unwrap();
            prop_assert_eq!(take(&mut copy, step, entropy), take(&mut game, step, entropy));
            // A review's analysis is not saved, but done again.
            if game.view().review.is_some() {
                run_errands(&mut copy);
run_errands(&mut game);
            }
            prop_assert_eq!(copy.view(), game.view());
        }
    }
}

#[test]
fn an_impossible_save_is_refused() {
    let mut game = time_attack(Shape::EASY);
    run_errands(&mut game);
    move_once(&mut game);
    let saved: serde_json::Value = written(&game).unwrap().parse().unwrap();
    let opens = |path: &str, value| {
        let mut edited = saved.clone();
        *edited.pointer_mut(&format!("/data/open/position/{path}")).unwrap() = value;
        read::<Sliding>(&edited.to_string()).is_ok()
    };
    assert!(opens("hints/used", json!(4)), "another release may allow more hints");

    for (path, wrong) in [
        ("track/board", json!("2 1 3/4 5 6/7 8 0")),
        ("track/board", json!("1 2 3/4 5 6/7 8 0")),
        ("track/moves", json!([])),
        ("track/undoable", json!([24])),
        ("track/redoable", json!([24])),
        ("seed", json!(null)),
        ("phase", json!({ "kind": "free" })),
        ("phase", json!({ "kind": "won", "beaten": { "moves": true, "time": true } })),
        ("hints/shown", json!(24)),
        ("par/moves", json!([1])),
        ("reviewing", json!(true)),
    ] {
        assert!(!opens(path, wrong.clone()), "{path} was accepted as {wrong}");
    }
}
