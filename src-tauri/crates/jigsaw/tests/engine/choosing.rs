//! Sizes, and what is known of a puzzle before it starts.

use parlor_common::testing::context;
use parlor_common::{BuiltIn, GameCode, Picture, PlayAction, Refusal, Seed};
use parlor_jigsaw::*;
use proptest::prelude::*;
use serde_json::json;

use crate::player::{HARBOUR, Player};

fn photo(width: u32, height: u32) -> Choice {
    let picture = Picture::Photo { id: "cat".to_owned().try_into().unwrap(), framing: None };
    Choice { picture, width, height }
}

#[test]
fn a_size_is_any_count_from_six_to_ten_thousand() {
    let size = |text: &str| serde_json::from_value::<Size>(json!(text)).ok();
    assert_eq!(["6", "10000"].map(|it| size(it).unwrap().pieces()), [6, 10_000]);
    assert_eq!(["5", "10001", "", "-7", "huge"].map(size), [None; 5]);
    assert_eq!(json!(["16", "hard", "1000"].map(size)), json!(["easy", "hard", "1000"]));
}

#[test]
fn the_count_that_is_shown_beforehand_is_the_puzzles() {
    let harbour = Choice { picture: HARBOUR, width: 0, height: 0 };
    for (choice, pieces) in [(photo(3000, 1000), 6), (photo(700, 900), 47), (harbour, 130)] {
        for style in Style::ALL {
            let (mut player, size) = (Player::default(), Size::about(pieces));
            let shown = player.prospect(choice.clone(), Setup { size, style, rotation: false });
            let Choice { picture, width, height } = choice.clone();
            player.act(Action::SetSize { size });
            player.act(Action::SetStyle { style });
            player.act(Action::ChoosePicture { picture, width, height });
            player.act(TableAction::Hint { piece: None });
            assert_eq!(player.game.under_way()[0].label.pieces as usize, shown.pieces);
        }
    }
}

#[test]
fn a_photo_is_sharp_while_its_pieces_have_48_pixels() {
    let mut player = Player::default();
    let setup = Setup { size: Size::about(1000), ..Setup::default() };
    let mut limit = |choice| player.prospect(choice, setup).sharp_up_to;
    assert_eq!(limit(photo(480, 480)), Some(100));
    assert_eq!(limit(photo(4096, 3072)), Some(5461));
    assert_eq!(limit(photo(4800, 480)), Some(300), "what is cropped away does not count");
    assert_eq!(limit(Choice { picture: HARBOUR, width: 0, height: 0 }), None);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn every_puzzle_has_a_code_that_is_short_if_it_can_be(
        name in prop::sample::select(&BuiltIn::ALL),
        style in prop::sample::select(&Style::ALL),
        pieces in prop_oneof![6..60u32, Just(16), Just(100)],
        rotation: bool,
    ) {
        let (mut player, size) = (Player::default(), Size::about(pieces));
        player.act(Action::SetSize { size });
        player.act(Action::SetStyle { style });
        player.act(Action::SetRotation { on: rotation });
        let picture = Picture::BuiltIn { name, framing: None };
        player.act(Action::ChoosePicture { picture: picture.clone(), width: 0, height: 0 });
        let code = player.puzzle().play.code.unwrap();
        let is_short = style == Style::Classic && [16, 25, 36, 100].contains(&pieces);
        prop_assert_eq!(code.replace('-', "").len(), if is_short { 10 } else { 14 });

        let mut friend = Player::default();
        let read = friend.answer(Question::ReadCode { code: code.clone() });
        prop_assert_eq!(read, Answer::ReadCode { setup: Setup { size, style, rotation } });
        friend.ask(PlayAction::PlayCode { code });
        prop_assert_eq!(friend.puzzle().picture, picture);
        prop_assert_eq!(friend.act(TableAction::Cut), player.act(TableAction::Cut));
    }
}

#[test]
fn a_long_code_for_no_puzzle_is_refused() {
    let mut game = Player::default().game;
    for variant in
        [2 << 15 | 10_000 << 1, 5 << 1, 10_001 << 1, 7 << 15 | 50 << 1, 24 << 18 | 50 << 1]
    {
        let code = GameCode::long('J', variant, Seed::from(1)).to_string();
        let refusal = game.act(PlayAction::PlayCode { code }, &context(0)).err();
        assert_eq!(refusal, Some(Refusal::CodeUnknown));
    }
}

#[test]
fn a_size_follows_a_cut_that_cannot_have_so_many_pieces() {
    let mut player = Player::default();
    player.act(Action::SetSize { size: Size::about(10_000) });
    player.act(Action::SetStyle { style: Style::Wooden });
    assert_eq!(player.game.view().options.size.pieces(), Style::Wooden.most_pieces());
}

#[test]
fn the_wooden_sample_of_every_picture_has_a_figure() {
    for subject in BuiltIn::ALL.map(Some).into_iter().chain([None]) {
        let Answer::Samples { samples } = Player::default().answer(Question::Samples { subject })
        else {
            panic!("another question was answered");
        };
        assert_eq!(Vec::from_iter(samples.iter().map(|it| it.figures.len())), [0, 0, 1]);
    }
}

#[test]
fn a_wooden_code_deals_the_cut_of_its_seed_and_picture() {
    let mut player = Player::default();
    player.ask(PlayAction::PlayCode { code: "J0202-8000-0B6N5".to_owned() });
    let (grid, subject) = (Grid::of_aspect(4.0 / 3.0, 36), Some(BuiltIn::Harbour));
    assert_eq!(player.cut(), Cut::new(Style::Wooden, grid, Seed::from(11), subject));
}
