//! Exported figures, decoded again.

use crate::support::table_of;
use ten_steps_engine::figure::{Figure, FigureText};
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
fn a_gif_s_frames_add_up_to_the_last_board_within_twelve_seconds() {
    for (clicks, show, end) in [
        ("0,0x2 0,1", "board", "DDRD"),
        ("0,0x2 0,1", "inverse", "UUUU"),
        ("0,0x240001", "board", "RRUU"),
        ("", "board", "UUUU"),
    ] {
        let options = FigureText { width: Some("275".into()), ..figure("2", clicks, show) };
        let file = Figure::new(&options).unwrap().animation(0).unwrap().finish().unwrap();
        let mut decoder = gif::Decoder::new(&file[..]).unwrap();
        let palette = decoder.global_palette().unwrap().to_vec();
        let (mut screen, mut hundredths) = (vec![[0u8; 275]; 275], 0);
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            hundredths += frame.delay;
            let (left, top, width) =
                (frame.left.into(), frame.top.into(), usize::from(frame.width));
            for (at, &index) in frame.buffer.iter().enumerate() {
                if Some(index) != frame.transparent {
                    screen[top..][at / width][left..][at % width] = index;
                }
            }
        }
        assert_eq!(needles(|x, y| palette[3 * usize::from(screen[y][x])] < 90), end);
        assert!(hundredths <= 1200);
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
