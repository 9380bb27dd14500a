use parlor_common::testing::context;
use parlor_common::{GameCode, Millis, PhotoId, Picture, PlayAction, Seed};
use parlor_jigsaw::*;
use serde_json::json;

use crate::player::{ASIDE, Player};

/// The picture, the count, and an FNV-1a hash of the cut and of where the pieces start.
fn fingerprint(player: &mut Player) -> String {
    let PuzzleView { picture, pieces, .. } = player.puzzle();
    let Some(Event::Cut { outlines, .. }) = player.act(TableAction::Cut).pop() else {
        panic!("no puzzle is open");
    };
    let loose =
        Vec::from_iter(player.loose().into_iter().map(|it| (it.origin, it.turn, true, it.pieces)));
    // As the first release wrote them, whose hashes these are.
    let text = format!(r#"[[{{"kind":"cut","outlines":{}}}],{}]"#, json!(outlines), json!(loose));
    let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let Picture::BuiltIn { name, .. } = picture else { panic!("a code names a built-in picture") };
    format!("{name:?} {pieces} {:08x}", text.bytes().fold(0x811c_9dc5, mix))
}

#[test]
fn codes_and_dates_give_the_same_puzzles_for_ever() {
    let mut player = Player::default();
    let mut seen = Vec::new();
    let wide = [(0, 1), (1 << 4 | 3 << 1 | 1, 2), (11 << 4 | 6 << 1, 33_554_431)];
    let other_shapes =
        [(12 << 4 | 3 << 1, 3), (13 << 4, 4), (17 << 4 | 6 << 1, 5), (23 << 4 | 4 << 1, 6)];
    for (variant, seed) in wide.into_iter().chain(other_shapes) {
        let code = GameCode::new('J', variant, Seed::from(seed)).to_string();
        player.ask(PlayAction::PlayCode { code: code.clone() });
        seen.push(format!("{code} {}", fingerprint(&mut player)));
    }
    let long = [(6 << 1, 7), (13 << 18 | 777 << 1 | 1, 8), (23 << 18 | 10_000 << 1, 9)];
    let hexagons = (1 << 18 | 1 << 15 | 100 << 1 | 1, 10);
    for (variant, seed) in long.into_iter().chain([hexagons]) {
        let code = GameCode::long('J', variant, Seed::from(seed)).to_string();
        player.ask(PlayAction::PlayCode { code: code.clone() });
        seen.push(format!("{code} {}", fingerprint(&mut player)));
    }
    for now in ["2027-01-01T12:00:00Z", "2027-01-02T00:30:00+13:00", "2040-02-29T23:00:00-08:00"] {
        let today = parlor_common::Context { now: now.parse().unwrap(), entropy: 0 };
        player.game.act(PlayAction::PlayDaily { date: None }, &today).unwrap();
        seen.push(format!("{} {}", today.today(), fingerprint(&mut player)));
    }
    let pinned = [
        "J0000-0019K Harbour 16 2071dc91",
        "J0Q00-002TM Reef 99 09c1fe00",
        "J5WZZ-ZZZBS Jungle 999 14346d33",
        "J6600-003QN Cranes 99 274b2ad9",
        "J6G00-0048T Lighthouse 16 65d59fbf",
        "J8W00-005YM Canyon 990 5ff4bdbf",
        "JBR00-0063A Rocket 256 aefd05d1",
        "J0000-C000-07D87 Harbour 6 7c69a8eb",
        "J381G-K000-08N6P Lighthouse 780 b30f7a87",
        "J5RKH-0000-09TP0 Rocket 10000 32c856bc",
        "J0906-9000-0ASSE Reef 103 44450554",
        "2027-01-01 WinterVillage 36 4b4ae1f4",
        "2027-01-02 StainedGlass 99 05b53244",
        "2040-02-29 KoiPond 36 d0dc0415",
    ];
    assert_eq!(seen, pinned);
}

#[test]
fn a_puzzles_code_deals_it_again_but_sets_no_record() {
    let mut player = Player::at(Size::MEDIUM);
    let mut friend = Player::default();
    friend.ask(PlayAction::PlayCode { code: player.puzzle().play.code.unwrap().to_lowercase() });
    assert_eq!(fingerprint(&mut friend), fingerprint(&mut player));
    assert!(!friend.puzzle().play.sets_records);
}

#[test]
fn a_bad_code_or_picture_is_refused_and_changes_nothing() {
    let mut game = Player::at(Size::EASY).game;
    let before = game.clone();
    let code = |letter, variant| GameCode::new(letter, variant, Seed::from(1)).to_string();
    let codes = ["J123".to_owned(), code('S', 0), code('J', 7 << 1), code('J', 63 << 4)];
    let picture = Picture::Photo { id: "flat".to_owned().try_into().unwrap(), framing: None };
    let flat = Action::ChoosePicture { picture, width: 100, height: 0 };
    for action in codes.map(|code| PlayAction::PlayCode { code }).into_iter().chain([flat.into()]) {
        assert!(game.act(action, &context(0)).is_err());
        assert_eq!(game.save(), before.save());
    }
}

#[test]
fn a_photo_is_in_use_until_its_puzzle_is_finished_or_deleted() {
    let id: PhotoId = "holiday".to_owned().try_into().unwrap();
    let start = Action::ChoosePicture {
        picture: Picture::Photo { id: id.clone(), framing: None },
        width: 9,
        height: 7,
    };
    let mut player = Player::default();
    player.act(start);
    player.drop(0, ASIDE);
    let shelved = player.puzzle().play.id;
    player.act(Action::StartAgain);
    player.finish();
    assert_eq!((player.game.photos_in_use(), player.puzzle().play.code), (vec![id], None));
    player.ask(PlayAction::Discard { id: shelved });
    assert_eq!(player.game.photos_in_use(), []);
}

#[test]
fn a_hint_or_a_sort_is_enough_to_put_a_puzzle_under_way() {
    for action in [
        TableAction::Hint { piece: None },
        TableAction::Tidy { order: Vec::new(), everything: false },
    ] {
        let mut player = Player::at(Size::EASY);
        assert_eq!(player.game.under_way(), []);
        player.act(action);
        assert_eq!(player.game.under_way().len(), 1);
    }
}

#[test]
fn choosing_a_picture_goes_on_with_its_puzzle_of_that_size_unless_that_came_from_a_code() {
    let mut player = Player::at(Size::EASY);
    player.drop(0, Point::ORIGIN);
    let own = player.puzzle();
    player.start(Size::MEDIUM);
    assert_eq!(player.game.view().begun, []);
    player.ask(PlayAction::PlayCode { code: GameCode::new('J', 0, Seed::from(1)).to_string() });
    player.drop(0, Point::ORIGIN);
    player.start(Size::EASY);
    assert_eq!((player.game.view().begun, player.puzzle()), (vec![own.play.id], own));
}

#[test]
fn a_daily_that_was_only_looked_over_keeps_its_time() {
    let mut player = Player::default();
    player.ask(PlayAction::PlayDaily { date: None });
    player.game.pass_time(Millis(3000));
    player.start(Size::EASY);
    player.ask(PlayAction::PlayDaily { date: None });
    assert_eq!(player.puzzle().play.elapsed, Millis(3000));
}
