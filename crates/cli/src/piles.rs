//! The `identity` and `pile` subcommands.

use crate::Failure;
use crate::layout::counted;
use crate::progress::Progress;
use crate::show::Show;
use crate::threads::Threads;
use clap::Args;
use serde::Serialize;
use std::fs::{self, OpenOptions};
use std::path::{Path, PathBuf};
use ten_steps_engine::error::InField;
use ten_steps_engine::piles::{Computation, Palette, Recipe, Sandpile, Scaled};
use ten_steps_engine::text;

const WIDEST: u64 = 16_384;

#[derive(Args)]
pub struct PileOptions {
    /// A .png, or a .txt with a row of digits a line
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// identity, pile, or safe for colour-blind readers [default: the article's for this picture]
    #[arg(long)]
    palette: Option<String>,
    /// The PNG's width in pixels [default: one for each cell]
    #[arg(long, value_name = "PIXELS", requires = "out")]
    width: Option<String>,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Serialize)]
pub struct Drawn {
    side: usize,
    grains: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    topplings: Option<u64>,
    #[serde(skip)]
    file: Option<PathBuf>,
}

impl PileOptions {
    pub fn draw(self, recipe: Recipe) -> Result<Drawn, Failure> {
        let usual = if matches!(recipe, Recipe::Identity(_)) { "identity" } else { "pile" };
        let palette = Palette::named(self.palette.as_deref().unwrap_or(usual))?;
        let target =
            self.out.as_deref().map(|path| Ok::<_, Failure>((path, is_png(path)?))).transpose()?;
        let width = self.width.as_deref().map(|width| text::number_in(width, 1..=WIDEST));
        let width = width.transpose().in_field("width")?;
        if width.is_some() && matches!(target, Some((_, false))) {
            return Err("width: only a .png has a width".into());
        }
        let mut computation = Computation::new(recipe)?;
        let bar = Progress::new()?;
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.count()).build()?;
        let pile = pool.install(|| {
            while !computation.is_finished() {
                computation.advance();
                bar.show(computation.progress());
            }
            computation.finish()
        });
        if let Some((path, is_png)) = target {
            let bytes = match width {
                Some(width) => Scaled::new(&pile.cells, palette, width as usize)?.png()?,
                None if is_png => pile.png(&palette)?,
                None => pile.text(),
            };
            fs::write(path, bytes).map_err(|error| cannot_write(path, &error))?;
        }
        let Sandpile { side, grains, topplings, .. } = pile;
        Ok(Drawn { side, grains, topplings, file: self.out })
    }
}

/// Also tries the file, so that minutes of work are not lost to a wrong folder.
fn is_png(path: &Path) -> Result<bool, Failure> {
    let is =
        |ending: &str| path.extension().is_some_and(|given| given.eq_ignore_ascii_case(ending));
    if !is("png") && !is("txt") {
        return Err(format!("out: {path:?} should end in .png or .txt").into());
    }
    let existed = path.symlink_metadata().is_ok();
    OpenOptions::new()
        .append(true)
        .create(true)
        .open(path)
        .map_err(|error| cannot_write(path, &error))?;
    if !existed {
        fs::remove_file(path)?;
    }
    Ok(is("png"))
}

fn cannot_write(path: &Path, error: &std::io::Error) -> Failure {
    format!("cannot write {path:?}: {error}").into()
}

impl Show for Drawn {
    fn show(&self) -> String {
        let Self { side, grains, topplings, file } = self;
        let topplings =
            topplings.map_or(String::new(), |count| format!(", {}", counted(&count, "toppling")));
        let file = file
            .as_ref()
            .map_or("Add --out FILE.png or --out FILE.txt for the picture".into(), |path| {
                format!("Wrote {}", path.display())
            });
        format!(
            "{} a side, {}{topplings}\n{file}\n",
            counted(side, "cell"),
            counted(grains, "grain")
        )
    }
}
