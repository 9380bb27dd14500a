use parlor_common::{GameCode, Refusal, Rng, Seed};
use proptest::prelude::*;
use proptest::sample::Index;

const DIGITS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

fn any_code() -> impl Strategy<Value = GameCode> {
    (prop::sample::select(&['S', 'J', 'W']), any::<(u32, u32, bool)>()).prop_map(
        |(letter, (variant, seed, is_long))| match is_long {
            true => GameCode::long(letter, variant, Seed::from(seed)),
            false => GameCode::new(letter, variant as u16, Seed::from(seed)),
        },
    )
}

fn digits(code: GameCode) -> Vec<char> {
    code.to_string().chars().filter(|&digit| digit != '-').collect()
}

/// Run together, and in the code's own groups with dashes and with spaces.
fn assert_mistyped(typed: &[char]) {
    let plain = String::from_iter(typed);
    let mut dashed = plain.clone();
    [9, 5].into_iter().filter(|at| at + 5 <= typed.len()).for_each(|at| dashed.insert(at, '-'));
    for text in [plain, dashed.replace('-', " "), format!("It's {dashed}"), dashed] {
        assert_eq!(text.parse::<GameCode>(), Err(Refusal::CodeMistyped), "{text}");
    }
}

proptest! {
    #[test]
    fn case_spaces_dashes_and_look_alikes_do_not_matter(code in any_code()) {
        let typed = format!(" {code}\n").to_lowercase().replace('-', " – ");
        prop_assert_eq!(typed.replace('0', "O").replace('1', "l").parse(), Ok(code));
    }

    #[test]
    fn a_code_is_found_in_text_as_people_paste_it(code in any_code()) {
        let full_width = |c| char::from_u32(c as u32 + 0xFEE0).unwrap();
        for pasted in [
            format!("\u{200E}{code}"),
            format!("\u{2068}{code}\u{2069}"),
            format!("\u{FEFF}{code}\r\n"),
            format!("Try this: {code}"),
            format!("“{code}”."),
            format!("Play {code} next"),
            format!("Schau mal, {code}. Viel Glück!"),
            code.to_string().chars().map(full_width).collect(),
        ] {
            prop_assert_eq!(pasted.parse(), Ok(code), "{}", pasted);
        }
    }

    #[test]
    fn every_single_slip_is_caught(code in any_code(), place in any::<Index>()) {
        let mut typed = digits(code);
        let place = place.index(typed.len());
        let right = typed[place];
        for wrong in DIGITS.chars().filter(|&digit| digit != right) {
            typed[place] = wrong;
            assert_mistyped(&typed);
        }
    }

    #[test]
    fn every_swap_of_neighbours_is_caught(code in any_code(), place in any::<Index>()) {
        let mut typed = digits(code);
        let place = place.index(typed.len() - 1);
        prop_assume!(typed[place] != typed[place + 1]);
        typed.swap(place, place + 1);
        assert_mistyped(&typed);
    }

    #[test]
    fn text_that_is_taken_as_a_code_is_one(text in "[ -~é写]{0,18}") {
        if let Ok(code) = text.parse::<GameCode>() {
            prop_assert_eq!(code.to_string().parse(), Ok(code));
        }
    }
}

#[test]
fn a_mistake_is_named() {
    let code = GameCode::new('W', 0, Seed::from(1)).to_string();
    assert_eq!(code[..8].parse::<GameCode>(), Err(Refusal::CodeLength { length: 7 }));
    let parse = str::parse::<GameCode>;
    assert_eq!(parse("S12!4-56789"), Err(Refusal::CodeCharacter { character: '!' }));
    assert_eq!(parse("\u{200E}S057N-CGSG"), Err(Refusal::CodeLength { length: 9 }));
    assert_eq!(parse("Have a go at S057N-CGSG9!"), Err(Refusal::CodeMistyped));
}

#[test]
fn codes_and_chance_never_change() {
    let daily = Seed::daily('S', "2027-01-01".parse().unwrap());
    let mut rng = Rng::new(7);
    let mut row = [0, 1, 2, 3, 4, 5];
    rng.shuffle(&mut row);
    assert_eq!((row, rng.below(1000)), ([4, 3, 1, 2, 5, 0], 465));
    assert_eq!(rng.between(0.0, 1.0), 0.723_907_095_236_536_1);
    assert_eq!(GameCode::new('S', 5, daily).to_string(), "S057N-CGSG8");
    assert_eq!(GameCode::long('J', 123_456, daily).to_string(), "J03RJ-07NC-GSPHX");
}

#[test]
fn a_mistyped_code_in_a_message_is_refused_for_its_own_fault() {
    for code in ["S01DS-CECT", "S01DS-CECT0"] {
        let alone = code.parse::<GameCode>();
        assert!(alone.is_err());
        assert_eq!(format!("Absolutely try this: {code}!").parse::<GameCode>(), alone);
    }
}
