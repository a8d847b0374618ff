//! Exported figures, decoded again.

use crate::support::table_of;
use ten_steps_engine::figure::{Figure, FigureText, Strip, moments};
use ten_steps_engine::text::SetupText;

fn figure(size: &str, clicks: &str, show: &str) -> FigureText {
    let setup = SetupText { size: Some(size.into()), ..SetupText::default() };
    FigureText {
        setup,
        clicks: Some(clicks.into()),
        show: Some(show.into()),
        width: Some("244".into()),
        ..FigureText::default()
    }
}

/// Reads the needles of a 2×2 board with 100 pixels a cell: only a head is wide beside the hub.
fn needles(is_ink: impl Fn(usize, usize) -> bool) -> String {
    let heads = [(7, -14, 'U'), (14, 7, 'R'), (-7, 14, 'D'), (-14, -7, 'L')];
    let needle = |(x, y): (isize, isize)| {
        heads
            .iter()
            .filter(|head| is_ink((x + head.0) as usize, (y + head.1) as usize))
            .map(|head| head.2)
            .collect::<String>()
    };
    [(72, 72), (172, 72), (72, 172), (172, 172)].map(needle).concat()
}

#[test]
fn a_png_shows_the_board() {
    let file = Figure::new(&figure("2", "0,0x2 0,1", "board")).unwrap().png().unwrap();
    let mut decoder = png::Decoder::new(std::io::Cursor::new(file));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut pixels = vec![0; 244 * 244 * 3];
    decoder.read_info().unwrap().next_frame(&mut pixels).unwrap();
    assert_eq!(needles(|x, y| pixels[3 * (244 * y + x)] < 90), "DDRD");
}

#[test]
fn a_film_rests_at_both_ends_and_lasts_twelve_seconds_at_most() {
    for steps in [0, 1, 2, 7, 31, 77, 140, 157, 1 << 40] {
        for (pace, comes_back) in [(5, false), (5, true), (12, false)] {
            let film = moments(steps, pace, comes_back);
            let (first, last) = (film[0], film[film.len() - 1]);
            assert_eq!((first.position, last.position, last.laid), (0.0, steps as f64, 0.0));
            assert!(first.delay >= 100 && last.delay >= 200);
            assert!(film.is_sorted_by_key(|moment| moment.position));
            assert!(film.iter().map(|moment| moment.delay).sum::<u16>() <= 1200);
            assert_eq!(film.iter().any(|moment| moment.laid == 1.0), comes_back && steps > 0);
        }
    }
}

#[test]
fn a_strip_has_every_step_of_a_short_run_and_both_ends_of_a_long_one() {
    assert_eq!(Strip::stops(3), [0, 1, 2, 3]);
    for steps in [0, 23, 24, 47, 1000, 1 << 40] {
        let stops = Strip::stops(steps);
        assert!(stops.len() <= 24 && stops.is_sorted_by(|one, next| one < next));
        assert_eq!((stops[0], stops[stops.len() - 1]), (0, steps));
    }
}

#[test]
fn the_identity_s_gif_fits_a_chat() {
    let options = FigureText { width: Some("720".into()), ..figure("5", "", "identity") };
    let file = Figure::new(&options).unwrap().animation(0).unwrap().finish().unwrap();
    assert!(file.len() <= 1_000_000, "{} bytes", file.len());
}

#[test]
fn latex_is_read_back_as_the_same_table() {
    let latex = Figure::new(&figure("2x12", "0,11x1000 1,0", "counts")).unwrap().latex();
    assert!(latex.starts_with("\\setcounter{MaxMatrixCols}{12}"));
    let counts = table_of(&latex, None).unwrap().counts().unwrap();
    assert_eq!((counts[11], counts[12], counts.iter().sum::<u64>()), (1000, 1, 1001));
    assert_eq!(
        Figure::new(&figure("1x2", "0,1", "board")).unwrap().latex(),
        "\\begin{matrix}\n\\uparrow & \\rightarrow\n\\end{matrix}\n"
    );
}

#[test]
fn a_title_stays_text_in_an_svg() {
    let options =
        FigureText { title: Some("</title><script>&\u{1}".into()), ..figure("5", "2,2", "pile") };
    let svg = Figure::new(&options).unwrap().svg().unwrap();
    assert!(svg.contains("<title>&lt;/title&gt;&lt;script&gt;&amp; </title>"));
    assert_eq!(svg.matches("<text").count(), 25);
}

#[test]
fn a_table_is_drawn_unclicked_and_played_after_the_clicks() {
    let figure = |show: &str, counts: Option<&str>| {
        Figure::new(&FigureText {
            clicks: Some("0,1".into()),
            counts: counts.map(String::from),
            show: Some(show.into()),
            width: Some("64".into()),
            ..FigureText::default()
        })
    };
    let identity = Some("21112/10001/10001/10001/21112");
    let [table, same] = [figure("table", identity), figure("identity", None)].map(Result::unwrap);
    assert_eq!(table.latex(), same.latex());
    assert_eq!(table.animation(0).unwrap().finish(), same.animation(0).unwrap().finish());
    assert_eq!(figure("table", None).err().unwrap().field(), Some("counts"));
}
