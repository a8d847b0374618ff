//! The figures of a game that are asked for in text: its board, its tables and its play.

use super::play::{Animation, Play, badges, directions, table_of};
use super::sheet::SIDES;
use super::{BoardPicture, NoFonts, Picture, Style, Subject, TablePicture, tex};
use crate::error::InField;
use crate::group::board_vector;
use crate::study::ElementText;
use crate::text::{self, SetupText};
use crate::{Clicks, ErrorKind, Game, Result, Setup, Study};

const SHOW_CHOICES: [&str; 8] =
    ["board", "tree", "counts", "odometer", "pile", "inverse", "identity", "table"];
/// Pictures are about this many pixels across unless told otherwise.
const USUAL_SIDE: f64 = 600.0;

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
    /// Whether to leave out the paper.
    pub transparent: bool,
    /// Whether a still shows the whole play, as a strip.
    pub strip: bool,
}

/// A game's board, or one of its tables.
pub struct Figure {
    game: Game,
    table: Option<Vec<u64>>,
    show: &'static str,
    style: Style,
    strip: bool,
}

impl FigureText {
    /// How it is to be written, with the title that it has unless it gives one.
    pub fn style(&self, title: &str) -> Result<Style> {
        let theme = choice(self.theme.as_deref(), &["light", "dark"]).in_field("theme")?;
        let longer = self.width.as_deref().map(|width| text::number_in(width, SIDES));
        Ok(Style {
            width: None,
            longer: longer.transpose().in_field("width")?.map(|pixels| pixels as f64),
            dark: theme == "dark",
            transparent: self.transparent,
            title: self.title.as_deref().unwrap_or(title).into(),
            quick: false,
        })
    }
}

impl Style {
    /// With the size that a figure has unless it is told.
    pub(super) fn in_pixels(&self, is_strip: bool) -> Self {
        let usual = if is_strip { 3.0 * USUAL_SIDE } else { USUAL_SIDE };
        Self { longer: self.longer.or(Some(usual)), ..self.clone() }
    }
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
        let style = options.style(&format!("Ten Steps, {} {show}", game.size()))?;
        Ok(Self { game, table, show, style, strip: options.strip })
    }

    fn still(&self) -> Result<Subject> {
        let Self { game, show, .. } = self;
        let columns = game.size().columns();
        let board =
            BoardPicture { columns, directions: directions(game.board()), ..Default::default() };
        Ok(Subject::Picture(match &self.table {
            _ if self.strip => self.play(0)?.strip(),
            Some(table) => {
                let arrows = match *show {
                    "inverse" => directions(&game.setup().start),
                    "counts" | "identity" => board.directions,
                    _ => Vec::new(),
                };
                Picture::Table(TablePicture { arrows, ..table_of(table, columns) })
            }
            None if *show == "tree" => Picture::Board(BoardPicture { tree: true, ..board }.into()),
            None => Picture::Board(BoardPicture { badges: badges(game.counts()), ..board }.into()),
        }))
    }

    /// A standalone SVG document.
    pub fn svg(&self) -> Result<String> {
        self.still()?.svg(&self.style.in_pixels(self.strip))
    }

    /// A PNG file.
    pub fn png(&self) -> Result<Vec<u8>> {
        self.still()?.png(&self.style.in_pixels(self.strip), &mut NoFonts)
    }

    /// A `tikzpicture`.
    pub fn tikz(&self) -> Result<String> {
        self.still()?.tikz(&self.style)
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
        tex::matrix(environment, &cells, self.game.size().columns())
    }

    /// The play as a GIF, from the click with this index on. An identity, an inverse or a
    /// `table` is played after the clicks.
    pub fn animation(&self, from: u64) -> Result<Animation> {
        Animation::new(self.play(from)?, self.style.in_pixels(false))
    }

    fn play(&self, from: u64) -> Result<Play> {
        let mut game = Game::new(self.game.setup().clone());
        game.play(self.game.clicks().clone())?;
        let played =
            self.table.as_ref().filter(|_| ["identity", "inverse", "table"].contains(&self.show));
        let Some(table) = played else {
            return Ok(Play {
                first_turn: game.turns_after(from).in_field("from")?,
                goal: None,
                game,
            });
        };
        let home = if self.show == "inverse" { &game.setup().start } else { game.board() };
        let (goal, first_turn) = (Some((directions(home), table.clone())), game.turns());
        game.play(Clicks::from_counts(table)?)?;
        Ok(Play { game, first_turn, goal })
    }
}
