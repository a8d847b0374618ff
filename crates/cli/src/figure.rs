//! The `figure` subcommand.

use crate::Failure;
use crate::inputs::{BoardOptions, file, literal};
use clap::{Args, ValueEnum};
use std::path::PathBuf;
use ten_steps_engine::figure::{Figure, FigureText};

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
    /// Clicks such as "0,0 2,2x5". `-` is standard input
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    clicks: Option<String>,
    /// A table of counts to click. `-` is standard input
    #[arg(long, value_name = "FILE")]
    counts: Option<String>,
    /// board, tree, counts, odometer, pile, inverse, identity, or table for --counts unclicked [default: board]
    #[arg(long)]
    show: Option<String>,
    /// Which identity: its number from 1, recurrent, centre or corner [default: 1]
    #[arg(long)]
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
    /// Draw the whole play as stills with arrows between them
    #[arg(long)]
    strip: bool,
    /// A description for screen readers, which an SVG keeps
    #[arg(long)]
    title: Option<String>,
    /// The file to write: .svg, .png, .gif, .tikz or .tex. Without it, SVG, TikZ or LaTeX is printed
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// The format, where --out does not imply it [default: svg]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
}

/// What became of a figure.
pub enum Exported {
    Text(String),
    File(String),
}

impl FigureOptions {
    pub fn export(self) -> Result<Exported, Failure> {
        let implied = |path: &PathBuf| {
            let format =
                Format::from_str(&path.extension().unwrap_or_default().to_string_lossy(), true);
            format.map_err(|_| format!("{path:?} does not end in .svg, .png, .gif, .tikz or .tex"))
        };
        let format = match (self.format, &self.out) {
            (None, Some(path)) => implied(path)?,
            (format, _) => format.unwrap_or(Format::Svg),
        };
        let figure = Figure::new(&FigureText {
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
        })?;
        let bytes = match format {
            Format::Svg => figure.svg()?.into_bytes(),
            Format::Tikz => figure.tikz()?.into_bytes(),
            Format::Tex => figure.latex().into_bytes(),
            Format::Png => figure.png()?,
            Format::Gif => figure.animation(0)?.finish()?,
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
