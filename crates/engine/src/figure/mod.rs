//! Pictures as SVG, PNG, TikZ and GIF, for places that allow no scripts. Every format is written
//! from one list of shapes, so they agree.
//!
//! ```
//! use ten_steps_engine::figure::{Figure, FigureText};
//!
//! let text = FigureText { clicks: Some("2,2".into()), show: Some("inverse".into()), ..FigureText::default() };
//! assert!(Figure::new(&text)?.latex().contains("0 & 0 & 3 & 0 & 0"));
//! # Ok::<(), ten_steps_engine::Error>(())
//! ```

/// Declares types that the page gives as plain objects, with their names in camel case.
macro_rules! picture_data {
    ($($item:item)*) => {$(
        #[derive(serde::Deserialize, Clone, Debug, PartialEq)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}

mod board;
mod comeback;
mod digits;
mod distance;
mod film;
mod gif;
mod graph;
mod heights;
pub mod look;
mod of_game;
mod palette;
mod pgf;
mod picture;
mod play;
mod png;
mod raster;
mod shapes;
mod sheet;
mod strip;
mod svg;
mod table;
pub mod tex;
mod tikz;

pub use board::{BoardPicture, Link, Turning};
pub use comeback::Comeback;
pub use digits::is_numerals;
pub use film::{Moment, moments};
pub use gif::Gif;
pub use graph::{
    GraphArrow, GraphDrawing, GraphFigure, GraphFilm, GraphPicture, has_busy_sink, lay_out,
};
pub use heights::Heights;
pub use of_game::{Figure, FigureText};
pub use picture::{Inset, Label, Picture, Sign};
pub use play::Animation;
pub use raster::{Lettering, Letters, NoFonts};
pub use shapes::{Anchor, Colour, Face, Form, Point, Shape};
pub use sheet::{Style, Subject};
pub use strip::Strip;
pub use svg::{SANS, SERIF};
pub use table::{Shade, TablePicture};
