//! Large sandpiles against plain toppling. Their published hashes are checked in `tests/node`.

use crate::plain_toppling::topple_plainly;
use crate::support::*;
use proptest::prelude::*;
use ten_steps_engine::piles::{Computation, Field, Limits, Palette, Recipe, Sandpile};
use ten_steps_engine::random::Random;
use ten_steps_engine::{Group, Size};

fn check(recipe: Recipe) {
    let expected = topple_plainly(recipe);
    for simd in [true, false] {
        assert!(
            Computation::with_kernel(recipe, simd).unwrap().finish() == expected,
            "{recipe:?}, SIMD {simd}"
        );
    }
}

#[test]
fn every_small_identity_matches_plain_toppling() {
    (1..=70).chain([127, 128, 129, 130]).for_each(|side| check(Recipe::Identity(side)));
}

#[test]
fn every_small_pile_does_too() {
    (0..=1200)
        .chain((1201..12_000).step_by(397))
        .chain([33_333])
        .for_each(|grains| check(Recipe::Pile(grains)));
}

fn on_threads(threads: usize, recipe: Recipe) -> Sandpile {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    pool.install(|| Computation::new(recipe).unwrap().finish())
}

#[test]
fn threads_change_nothing() {
    for recipe in [Recipe::Identity(97), Recipe::Pile(20_000)] {
        assert!(on_threads(3, recipe) == topple_plainly(recipe), "{recipe:?}");
    }
    for recipe in [Recipe::Identity(1001), Recipe::Pile(1_500_000)] {
        assert!(on_threads(3, recipe) == on_threads(1, recipe), "{recipe:?}");
    }
}

/// Its strips are longer than one word of marks. A grain that went astray would leave a wild height.
#[test]
fn a_very_wide_identity_is_stable_and_has_its_square_of_twos() {
    let Sandpile { side, cells, .. } = on_threads(2, Recipe::Identity(4200));
    assert!(cells.iter().all(|&height| height <= 3));
    let middle = side * 3 / 10..side * 7 / 10;
    let is_twos =
        |row: usize| cells[row * side..][middle.clone()].iter().all(|&height| height == 2);
    assert!(middle.clone().all(is_twos));
}

#[test]
fn the_identity_is_the_group_s() {
    let cells = Computation::new(Recipe::Identity(20)).unwrap().finish().cells;
    assert_eq!(
        cells.into_iter().map(u64::from).collect::<Vec<_>>(),
        Group::of_grid(Size::new(20, 20).unwrap()).identity().unwrap()
    );
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_guess_ends_at_the_same_picture(seed: u64, size in 1..75u64, is_pile: bool, level in -3000..3000i32, roughness in 1..5000u64) {
        let recipe = if is_pile { Recipe::Pile(size * 120) } else { Recipe::Identity(size) };
        let mut random = Random::new(seed);
        let drawn = Computation::from_guess(recipe, seed % 2 == 0, |_, _| level + random.below(roughness) as i32).unwrap().finish();
        prop_assert!(drawn == topple_plainly(recipe));
    }

    #[test]
    fn a_recurrent_pile_comes_back_when_the_identity_is_added(side in 1..40u64, drops in prop::collection::vec((0..99u64, 0..99u64, 0..240u64), 0..5)) {
        let identity = Computation::new(Recipe::Identity(side)).unwrap().finish();
        let mut field = Field::new(&identity).unwrap();
        for (row, column, grains) in drops {
            field.drop_grains(row % side, column % side, grains).unwrap();
            prop_assert!(field.topple(u64::MAX));
        }
        let before = field.sandpile().cells;
        field.add(&identity.cells).unwrap();
        field.topple(u64::MAX);
        prop_assert_eq!(field.sandpile().cells, before);
    }
}

#[test]
fn previews_are_exact_smaller_piles_and_progress_ends_at_one() {
    let mut computation = Computation::new(Recipe::Pile(16_000)).unwrap();
    let mut previews = Vec::new();
    while !computation.is_finished() {
        computation.advance();
        previews.extend(computation.sandpile());
    }
    assert!(
        previews.len() > 3
            && previews
                .iter()
                .all(|sandpile| *sandpile == topple_plainly(Recipe::Pile(sandpile.grains)))
    );
    assert_eq!(computation.progress(), 1.0);
}

#[test]
fn files_hold_the_heights() {
    let sandpile = Computation::new(Recipe::Identity(3)).unwrap().finish();
    assert_eq!(sandpile.text(), b"212\n101\n212\n");
    let file = sandpile.png(&Palette::named("safe").unwrap()).unwrap();
    let (mut reader, mut pixels) =
        (png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap(), [0; 9]);
    reader.next_frame(&mut pixels).unwrap();
    assert_eq!(pixels[..], sandpile.cells);
}

#[test]
fn a_picture_shrinks_by_averaging_and_grows_by_whole_pixels() {
    let sandpile = Sandpile::from_cells(2, vec![0, 1, 2, 3]).unwrap();
    let greys = Palette([0, 40, 80, 200, 255].map(|grey| [grey; 3]));
    let reds = |width: usize| {
        let file = std::io::Cursor::new(
            ten_steps_engine::piles::Scaled::new(&sandpile.cells, greys, width)
                .unwrap()
                .png()
                .unwrap(),
        );
        let mut pixels = vec![0; 3 * width * width];
        png::Decoder::new(file).read_info().unwrap().next_frame(&mut pixels).unwrap();
        pixels.into_iter().step_by(3).collect::<Vec<_>>()
    };
    assert_eq!(reds(1), [80]);
    assert_eq!(reds(2), [0, 40, 80, 200]);
    assert_eq!(reds(3), [0, 40, 40, 80, 200, 200, 80, 200, 200]);
    assert_eq!(reds(4)[4..12], [0, 0, 40, 40, 80, 80, 200, 200]);
}

#[test]
fn limits_are_named() {
    assert_eq!(Limits::PAGE.pile("3e7"), Ok(Recipe::Pile(30_000_000)));
    assert!(Limits::PAGE.identity("2049").unwrap_err().to_string().contains("2048"));
    assert!(
        Limits::COMMAND.pile("200,000,001").is_err()
            && Computation::new(Recipe::Identity(0)).is_err()
    );
    assert!(
        Field::new(&topple_plainly(Recipe::Identity(2))).unwrap().drop_grains(0, 0, 250).is_err()
    );
}
