//! Some of a game's turns, as a GIF or a strip.

use super::look::Role;
use super::{
    BoardPicture, Comeback, Face, Gif, Label, Link, Moment, NoFonts, Picture, Strip, Style,
    Subject, TablePicture, Turning, moments,
};
use crate::board::DEGREES_PER_TURN;
use crate::error::grouped;
use crate::{Board, Direction, Game, Result};

const FRAMES_PER_TURN: u64 = 5;

pub(super) fn directions(board: &Board) -> Vec<u8> {
    board.dials().iter().map(|&direction| direction as u8).collect()
}

pub(super) fn badges(counts: Vec<u64>) -> Vec<f64> {
    counts.into_iter().map(|count| count as f64).collect()
}

pub(super) fn table_of(counts: &[u64], columns: usize) -> TablePicture {
    TablePicture {
        columns,
        cells: counts.iter().map(u64::to_string).collect(),
        ..Default::default()
    }
}

/// A game from one of its turns to its end.
pub(super) struct Play {
    pub(super) game: Game,
    pub(super) first_turn: u64,
    /// The board that it should come back to, and the table of clicks that should take it there.
    pub(super) goal: Option<(Vec<u8>, Vec<u64>)>,
}

impl Play {
    fn turns(&self) -> u64 {
        self.game.turns() - self.first_turn
    }

    fn board_at(&mut self, position: f64) -> BoardPicture {
        let (made, size) = (position as u64, self.game.size());
        let frame = self.game.frame(self.first_turn + made);
        let is_running = position > 0.0 && made < self.turns();
        let linked = if is_running { frame.trail.len().min(made as usize) } else { 0 };
        let link =
            |&(dial, direction): &(usize, Direction)| Link { dial, direction: direction as u8 };
        BoardPicture {
            columns: size.columns(),
            directions: directions(&frame.board),
            turning: frame
                .next
                .filter(|_| is_running)
                .map(|dial| Turning { dial, progress: position.fract() }),
            trail: frame.trail[frame.trail.len() - linked..].iter().map(link).collect(),
            badges: badges(
                self.game.clicks().counts_in(frame.begun()..self.game.clicks().len(), size),
            ),
            ..Default::default()
        }
    }

    fn frame(&mut self, Moment { position, laid, .. }: Moment) -> Subject {
        let board = self.board_at(position);
        Subject::Picture(match &self.goal {
            Some((marks, counts)) => Picture::Comeback(Box::new(Comeback {
                table: table_of(counts, board.columns),
                live: BoardPicture { marks: marks.clone(), ..board },
                is_over: position as u64 == self.turns(),
                laid,
                labels: Default::default(),
            })),
            None => {
                let score =
                    grouped(&((self.first_turn + position as u64) * DEGREES_PER_TURN)) + "°";
                let size = self.game.size().rows().max(board.columns) as f64 / 10.0 + 0.1;
                let score = Label::new(&score, size, Face::Bold, Role::Ink);
                Picture::Column(vec![Picture::Board(board.into()), Picture::Label(score)])
            }
        })
    }

    pub(super) fn strip(mut self) -> Picture {
        let stops = Strip::stops(self.turns()).into_iter().map(|turn| turn as f64);
        Picture::Strip(Strip(
            stops.map(|turn| (turn, Picture::Board(self.board_at(turn).into()))).collect(),
        ))
    }
}

/// A play as a GIF in the making.
pub struct Animation {
    play: Play,
    moments: Vec<Moment>,
    drawn: usize,
    gif: Gif,
}

impl Animation {
    pub(super) fn new(mut play: Play, style: Style) -> Result<Self> {
        let moments = moments(play.turns(), FRAMES_PER_TURN, play.goal.is_some());
        let gif = Gif::new(&play.frame(moments[0]), style)?;
        Ok(Self { play, moments, drawn: 0, gif })
    }

    /// Draws one more frame, if there is one, and returns the share that is done.
    pub fn advance(&mut self) -> Result<f64> {
        if let Some(&moment) = self.moments.get(self.drawn) {
            self.gif.add(&self.play.frame(moment), moment.delay, &mut NoFonts)?;
            self.drawn += 1;
        }
        Ok(self.drawn as f64 / self.moments.len() as f64)
    }

    /// Draws what is left and returns the file.
    pub fn finish(mut self) -> Result<Vec<u8>> {
        while self.advance()? < 1.0 {}
        self.gif.finish()
    }
}
