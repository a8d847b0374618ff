//! The `figure` subcommand.

use crate::Failure;
use crate::fonts::Fonts;
use crate::inputs::{BoardOptions, GraphFile, Reading, file, literal};
use clap::{Args, ValueEnum};
use std::path::PathBuf;
use ten_steps_engine::figure::{Figure, FigureText, GraphFigure};
use ten_steps_engine::text::graph_format;

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Svg,
    Png,
    Gif,
    Tikz,
    Tex,
}

#[derive(Args)]
pub struct FigureOptions {
    #[command(flatten)]
    board: BoardOptions,
    #[command(flatten)]
    file: GraphFile,
    /// The pile on the graph, such as "a=100 b=50". A GIF or a strip fires it
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, requires = "graph")]
    chips: Option<String>,
    /// Clicks such as "0,0 2,2x5". `-` is standard input
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with = "graph")]
    clicks: Option<String>,
    /// A table of counts to click. `-` is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "graph")]
    counts: Option<String>,
    /// board, tree, counts, odometer, pile, inverse, identity, or table for --counts unclicked [default: board]
    #[arg(long, conflicts_with = "graph")]
    show: Option<String>,
    /// Which identity: its number from 1, recurrent, centre or corner [default: 1]
    #[arg(long, conflicts_with = "graph")]
    identity: Option<String>,
    /// light or dark [default: light]
    #[arg(long)]
    theme: Option<String>,
    /// The longer side in pixels, up to 4000 [default: 600]
    #[arg(long, allow_hyphen_values = true)]
    width: Option<String>,
    /// Leave out the paper
    #[arg(long)]
    transparent: bool,
    /// Draw the whole play or firing as stills with arrows between them
    #[arg(long)]
    strip: bool,
    /// A description for screen readers, which an SVG keeps
    #[arg(long)]
    title: Option<String>,
    /// The file to write: .svg, .png, .gif, .tikz or .tex. Without it, SVG, TikZ or LaTeX is printed
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// svg, png, gif, tikz or tex, where --out does not imply it [default: svg]. With --graph, also what its rows are: edges, lists, matrix or columns. Give it twice for both
    #[arg(long)]
    format: Vec<String>,
}

/// What became of a figure.
pub enum Exported {
    Text(String),
    File(String),
}

impl FigureOptions {
    /// The format to write, and that of the graph's rows. No word names both.
    fn formats(&self) -> Result<(Option<Format>, Option<&str>), Failure> {
        let (mut written, mut rows) = (None, None);
        for word in &self.format {
            let is_second = match Format::from_str(word, true) {
                Ok(format) => written.replace(format).is_some(),
                Err(_) if self.file.graph.is_some() && graph_format(word).is_ok() => {
                    rows.replace(word.as_str()).is_some()
                }
                Err(_) => Err(format!(
                    "--format {word:?} is not svg, png, gif, tikz or tex, nor with --graph edges, lists, matrix or columns"
                ))?,
            };
            if is_second {
                Err(format!("--format {word:?} follows another of its kind; give one"))?;
            }
        }
        Ok((written, rows))
    }

    pub fn export(self, reading: &mut Reading) -> Result<Exported, Failure> {
        let (format, rows) = self.formats()?;
        let implied = |path: &PathBuf| {
            let format =
                Format::from_str(&path.extension().unwrap_or_default().to_string_lossy(), true);
            format.map_err(|_| format!("{path:?} does not end in .svg, .png, .gif, .tikz or .tex"))
        };
        let format = match (format, &self.out) {
            (None, Some(path)) => implied(path)?,
            (format, _) => format.unwrap_or(Format::Svg),
        };
        let network = self.file.read(rows, &self.board, reading)?;
        let options = FigureText {
            setup: self.board.setup()?,
            clicks: self.clicks.map(literal).transpose()?,
            counts: self.counts.map(file).transpose()?,
            show: self.show,
            identity: self.identity,
            theme: self.theme,
            width: self.width,
            title: self.title,
            transparent: self.transparent,
            strip: self.strip,
        };
        let bytes = match network {
            Some(bare) => {
                let chips = self.chips.map(literal).transpose()?.unwrap_or_default();
                of_graph(&GraphFigure::new(bare.with_chips(&chips)?, options)?, format)?
            }
            None => of_game(&Figure::new(&options)?, format)?,
        };
        let Some(path) = self.out else {
            return Ok(Exported::Text(
                String::from_utf8(bytes).map_err(|_| "a PNG or GIF needs --out FILE")?,
            ));
        };
        std::fs::write(&path, bytes).map_err(|error| format!("cannot write {path:?}: {error}"))?;
        Ok(Exported::File(path.display().to_string()))
    }
}

fn of_game(figure: &Figure, format: Format) -> Result<Vec<u8>, Failure> {
    Ok(match format {
        Format::Svg => figure.svg()?.into_bytes(),
        Format::Tikz => figure.tikz()?.into_bytes(),
        Format::Tex => figure.latex().into_bytes(),
        Format::Png => figure.png()?,
        Format::Gif => figure.animation(0)?.finish()?,
    })
}

fn of_graph(figure: &GraphFigure, format: Format) -> Result<Vec<u8>, Failure> {
    Ok(match format {
        Format::Svg => figure.svg()?.into_bytes(),
        Format::Tikz => figure.tikz()?.into_bytes(),
        Format::Tex => figure.latex().into_bytes(),
        Format::Png => figure.png(&mut Fonts::default())?,
        Format::Gif => figure.gif(&mut Fonts::default())?,
    })
}
