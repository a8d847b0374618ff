//! What people type.

use crate::support::*;
use proptest::prelude::*;
use ten_steps_engine::{Clicks, ErrorKind, Size, text};

#[test]
fn sizes_in_every_form() {
    for form in ["5x5", "5X5", "5×5", "5*5", "5 x 5", "5", " ５ｘ５ "] {
        assert_eq!(text::size(form), Ok(Size::CLASSIC), "{form}");
    }
    for form in ["0x5", "21", "5x-1", "1e30"] {
        assert_eq!(text::size(form).unwrap_err().kind(), ErrorKind::SizeLimit, "{form}");
    }
    for form in ["", "5x", "5x5x5", "2.5", "five"] {
        assert_eq!(text::size(form).unwrap_err().kind(), ErrorKind::BadSize, "{form}");
    }
}

#[test]
fn numbers_in_every_form() {
    for form in [
        "10000",
        "10,000",
        "10 000",
        "１００００",
        "1e4",
        "10^4",
        "0.1e5",
        "10000.0",
        "10\u{202f}000",
    ] {
        assert_eq!(text::integer(form), Ok(10_000.into()), "{form}");
    }
    for form in ["", "1,00", "1.5", "1e-1", "ten", "0,001", "--1"] {
        assert_eq!(text::integer(form).unwrap_err().kind(), ErrorKind::NotWhole, "{form}");
    }
    assert_eq!(text::integer("10.000").unwrap_err().kind(), ErrorKind::AmbiguousNumber);
    assert_eq!(text::integer("9^999999999").unwrap_err().kind(), ErrorKind::TooManyDigits);
}

#[test]
fn clicks_in_every_form() {
    let read = |form| text::clicks(form, Size::CLASSIC).map(|clicks| clicks.to_text(Size::CLASSIC));
    let forms = [
        "0,0 2,2x2",
        "(0,0), (2,2)×2",
        "（0，0）、（2，2）×2",
        "0,0;2,2;2,2",
        "0, 0\r\n2, 2 * 2\r\n",
        "[[0,0],[2,2],[2,2]]",
    ];
    for form in forms {
        assert_eq!(read(form).as_deref(), Ok("0,0 2,2x2"), "{form}");
    }
    assert_eq!(read("2,2x1,000,000 1,1x1e3").as_deref(), Ok("2,2x1000000 1,1x1000"));
    assert_eq!(read("[]").as_deref(), Ok(""));
    for form in ["1", "1,2,3", "1.5,2", "1,2.5", "-1,0", "(1,2", "1,2x", "[[1,2,3]]", "1 2"] {
        assert_eq!(read(form).unwrap_err().kind(), ErrorKind::BadClick, "{form}");
    }
    assert_eq!(read("0,0x1e9 0,1").unwrap_err().kind(), ErrorKind::TooManyClicks);
    assert!(
        read("0,0\n5,0")
            .unwrap_err()
            .to_string()
            .starts_with("line 2: dial 5,0 is off the 5x5 board")
    );
}

#[test]
fn boards_in_every_form() {
    for form in
        ["UR/DL", "ur\r\ndl\r\n", "↑→/↓←", "^ >\nv <", "上右／下左", "[\"UR\",\"DL\"]", "U,R\nD,L"]
    {
        assert_eq!(text::board(form).unwrap().to_string(), "UR/DL", "{form}");
    }
    for (form, kind) in [
        ("UR/D", ErrorKind::Ragged),
        ("UX", ErrorKind::BadDirection),
        ("UR DL", ErrorKind::AmbiguousBoard),
        ("/", ErrorKind::NoRows),
    ] {
        assert_eq!(text::board(form).unwrap_err().kind(), kind, "{form}");
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn what_is_printed_is_read_back((board, dials) in with_dials(boards(20), 12), repeats in 1..2000u64) {
        let size = board.size();
        let clicks = Clicks::from_runs(dials.into_iter().map(|dial| (dial, repeats))).unwrap();
        prop_assert_eq!(text::clicks(&clicks.to_text(size), size), Ok(clicks));
        prop_assert_eq!(text::size(&size.to_string()), Ok(size));
        prop_assert_eq!(text::board(&board.to_string()), Ok(board));
    }
}

#[test]
fn numbers_as_chinese_writes_them() {
    for form in ["3000万", "3,000 万", "三千万", "３千万", "0.3亿"] {
        assert_eq!(text::integer(form), Ok(30_000_000.into()), "{form}");
    }
    for form in ["万", "一万五", "十三万", "1.00001万", "1e3万", "三"] {
        assert_eq!(text::integer(form).unwrap_err().kind(), ErrorKind::NotWhole, "{form}");
    }
}

#[test]
fn ranges_in_every_form() {
    for form in ["1 1000", "1-1,000", "1 – 1e3", "1..1000", "1～1000", "1到1千"] {
        assert_eq!(text::range(form), Ok([1.into(), 1000.into()]), "{form}");
    }
}

#[test]
fn small_numbers_are_read_as_big_ones_are() {
    let limit = ten_steps_engine::BigInt::from(1) << 3001;
    let around_limit = [format!("{}^2", &limit - 1), format!("{limit}^2"), format!("{limit}^0")];
    let usual = "0|-0|007|+5|-3|1,000|10.000|1.50e3|0.05e2|1.5|3000万|三千万|0^0|0^9|-2^3|010^2|2^63|2^64\
        |18446744073709551615|18446744073709551616|1e30|1e2001|7^2000|16^1500|16^1501|2^|x|";
    for typed in usual.split('|').chain(around_limit.iter().map(String::as_str)) {
        let expected = text::integer(typed).and_then(|value| {
            u64::try_from(&value).map_err(|_| ErrorKind::OutOfRange.with(&[&value, &0, &u64::MAX]))
        });
        let small = text::number_in(typed, 0..=u64::MAX).map_err(|error| error.kind());
        assert_eq!(small, expected.map_err(|error| error.kind()), "{typed}");
    }
}

#[test]
fn a_message_has_the_singular_for_one() {
    let needs = |chips: u8| ErrorKind::CannotFire.with(&[&"a", &chips, &0]).to_string();
    assert_eq!(needs(1), "a needs 1 chip to fire, and has 0");
    assert_eq!(needs(11), "a needs 11 chips to fire, and has 0");
}

#[test]
fn a_page_or_a_back_up_is_not_taken_for_a_graph() {
    let refusal = |typed| text::read_graph(typed, Default::default()).unwrap_err().kind();
    assert_eq!(refusal("<html><body>"), ErrorKind::OtherFormat);
    assert_eq!(refusal(r#"{"version":1,"backup":{}}"#), ErrorKind::IsSavedWork);
}
