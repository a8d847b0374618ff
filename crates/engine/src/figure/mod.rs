//! Boards and tables as SVG, PNG and LaTeX, and plays as animated GIFs, for places that allow no
//! scripts. Every picture is drawn from one list of shapes, so the formats agree.
//!
//! ```
//! use ten_steps_engine::figure::{Figure, FigureText};
//!
//! let text = FigureText { clicks: Some("2,2".into()), show: Some("inverse".into()), ..FigureText::default() };
//! assert!(Figure::new(&text)?.latex().contains("0 & 0 & 3 & 0 & 0"));
//! # Ok::<(), ten_steps_engine::Error>(())
//! ```

mod animation;
mod digits;
mod drawing;
mod raster;
mod shapes;
mod svg;

pub use animation::Animation;

use crate::error::InField;
use crate::group::board_vector;
use crate::report::rows;
use crate::study::ElementText;
use crate::text::{self, SetupText};
use crate::{Clicks, ErrorKind, Game, Result, Setup, Study};
use drawing::BoardMarks;
use shapes::{Diagram, Theme};

const SHOW_CHOICES: [&str; 8] =
    ["board", "tree", "counts", "odometer", "pile", "inverse", "identity", "table"];
/// Pictures are about this many pixels across unless told otherwise.
const USUAL_WIDTH: u32 = 600;
const WIDEST: u64 = 4000;

/// A figure's options, as typed.
#[derive(Clone, Debug, Default)]
pub struct FigureText {
    /// The size and the start.
    pub setup: SetupText,
    /// The clicks to make.
    pub clicks: Option<String>,
    /// Or a table of them.
    pub counts: Option<String>,
    /// `board` (the default), `tree`, `counts`, `odometer`, `pile`, `inverse`, `identity`, or
    /// `table`, which draws `counts` without clicking it.
    pub show: Option<String>,
    /// Which identity: its number from 1, `recurrent`, `centre` or `corner`.
    pub identity: Option<String>,
    /// `light` (the default) or `dark`.
    pub theme: Option<String>,
    /// The longer side in pixels.
    pub width: Option<String>,
    /// A description for screen readers, which an SVG keeps.
    pub title: Option<String>,
}

/// A game's board, or one of its tables.
pub struct Figure {
    game: Game,
    table: Option<Vec<u64>>,
    show: &'static str,
    theme: &'static Theme,
    pixels: u32,
    title: String,
}

fn choice<'a>(given: Option<&str>, choices: &[&'a str]) -> Result<&'a str> {
    let wanted = given.map_or(choices[0], str::trim);
    let found = choices.iter().find(|choice| choice.eq_ignore_ascii_case(wanted));
    found.copied().ok_or_else(|| ErrorKind::NotAChoice.with(&[&wanted, &choices.join(", ")]))
}

impl Figure {
    /// Checks the options and makes the clicks.
    pub fn new(options: &FigureText) -> Result<Self> {
        let table: Vec<ElementText> =
            options.counts.iter().cloned().map(ElementText::Counts).collect();
        let study = Study::of_board(&options.setup, &table)?;
        let mut game = Game::new(Setup::free(study.start()?.clone()));
        game.play(
            text::clicks(options.clicks.as_deref().unwrap_or(""), game.size())
                .in_field("clicks")?,
        )?;
        let show = choice(options.show.as_deref(), &SHOW_CHOICES).in_field("show")?;
        let read = |counts| study.clickable(&study.element(counts)?);
        let typed = table.first().map(read).transpose()?;
        if let Some(counts) = typed.as_ref().filter(|_| show != "table") {
            game.play(Clicks::from_counts(counts)?)?;
        }
        let table = match show {
            "counts" => Some(game.counts()),
            "odometer" => Some(game.odometer().to_vec()),
            "pile" => Some(game.group().recurrent(&board_vector(game.board())?)?),
            "inverse" => Some(game.inverse()?),
            "identity" => Some(
                game.identity(options.identity.as_deref()).in_field("identity")?.counts.concat(),
            ),
            "table" => Some(typed.ok_or_else(|| ErrorKind::NoTable.with(&[]).in_field("counts"))?),
            _ => None,
        };
        let is_dark =
            choice(options.theme.as_deref(), &["light", "dark"]).in_field("theme")? == "dark";
        let pixels = options
            .width
            .as_deref()
            .map(|width| text::number_in(width, 16..=WIDEST))
            .transpose()
            .in_field("width")?;
        Ok(Self {
            title: options
                .title
                .clone()
                .unwrap_or_else(|| format!("Ten Steps, {} {show}", game.size())),
            game,
            table,
            show,
            theme: if is_dark { &Theme::DARK } else { &Theme::LIGHT },
            pixels: pixels.map_or(USUAL_WIDTH, |pixels| pixels as u32),
        })
    }

    fn diagram(&self) -> Diagram {
        match &self.table {
            Some(table) => drawing::table(self.game.size(), table),
            None if self.show == "tree" => drawing::board(
                self.game.board(),
                &BoardMarks { tree: true, ..BoardMarks::default() },
            ),
            None => drawing::board(
                self.game.board(),
                &BoardMarks { badges: self.game.counts(), ..BoardMarks::default() },
            ),
        }
    }

    /// A standalone SVG document.
    pub fn svg(&self) -> String {
        svg::write(&self.diagram(), self.theme, self.pixels, &self.title)
    }

    /// A PNG file.
    pub fn png(&self) -> Result<Vec<u8>> {
        raster::png(&self.diagram(), self.theme, self.pixels)
    }

    /// A `pmatrix` of counts or a `matrix` of arrows, for amsmath's maths mode.
    pub fn latex(&self) -> String {
        let arrows = ["\\uparrow", "\\rightarrow", "\\downarrow", "\\leftarrow"];
        let (environment, cells): (_, Vec<String>) = match &self.table {
            Some(table) => ("pmatrix", table.iter().map(u64::to_string).collect()),
            None => (
                "matrix",
                self.game
                    .board()
                    .dials()
                    .iter()
                    .map(|&direction| arrows[direction as usize].into())
                    .collect(),
            ),
        };
        let size = self.game.size();
        let body = rows(size, &cells)
            .iter()
            .map(|row| row.join(" & "))
            .collect::<Vec<_>>()
            .join(" \\\\\n");
        // amsmath stops at ten columns unless it is told.
        let room = if size.columns() > 10 {
            format!("\\setcounter{{MaxMatrixCols}}{{{}}}\n", size.columns())
        } else {
            String::new()
        };
        format!("{room}\\begin{{{environment}}}\n{body}\n\\end{{{environment}}}\n")
    }

    /// The play as a GIF, from the click with this index on. An identity, an inverse or a
    /// `table` is played after the clicks.
    pub fn into_animation(mut self, from: u64) -> Result<Animation> {
        let mut first_turn = self.game.turns_after(from).in_field("from")?;
        if let Some(table) =
            self.table.filter(|_| matches!(self.show, "identity" | "inverse" | "table"))
        {
            first_turn = self.game.turns();
            self.game.play(Clicks::from_counts(&table)?)?;
        }
        Animation::new(self.game, first_turn, self.theme, self.pixels.min(1000))
    }
}
