//! A pile on a graph as a still, a strip or a film of its firing.

use super::{GraphPicture, has_busy_sink, lay_out};
use crate::Result;
use crate::figure::{FigureText, Gif, Lettering, Picture, Strip, Style, Subject, moments, tex};
use crate::network::Network;
use crate::report::{NetworkFrame, NetworkGraph, NetworkMotion};
use crate::study::Study;

const FRAMES_PER_WAVE: usize = 12;
/// The edges that are drawn in all of a film's frames together. It cuts a dense graph's film short.
const MOST_EDGES_DRAWN: usize = 160_000;

plain_data! {
    /// As much of a pile's firing as is worth drawing.
    pub struct GraphFilm {
        /// The position before each step, and after the last.
        pub frames: Vec<NetworkFrame>,
        /// The frames of a GIF that one step is worth.
        pub pace: usize,
    }
}

impl GraphFilm {
    /// A step is a wave, or in a strip one firing if it has room for them all.
    pub fn of(network: &Network, for_strip: bool) -> Self {
        let affordable = (MOST_EDGES_DRAWN / network.all_edges().len().max(1)).max(1);
        let mut motion = network.fire_in_waves();
        if for_strip {
            motion = motion.one_by_one(affordable.min(Strip::MOST_STILLS as usize - 1));
        }
        let mut frames = NetworkMotion::of(motion).frames;
        if affordable < crate::figure::film::MOST_FRAMES as usize {
            frames.truncate(affordable + 1);
        }
        let pace = (affordable / (frames.len() - 1).max(1)).clamp(1, FRAMES_PER_WAVE);
        Self { frames, pace }
    }
}

/// A graph with a pile on it.
pub struct GraphFigure {
    network: Network,
    /// All but the pile.
    bare: GraphPicture,
    options: FigureText,
    style: Style,
}

impl GraphFigure {
    /// Of the options, it uses those that say how to write it.
    pub fn new(network: Network, options: FigureText) -> Result<Self> {
        let NetworkGraph { names, edges, .. } = NetworkGraph::of(&network);
        // Where the names need no font, nothing else should.
        let has_words = names.iter().any(|name| name.bytes().any(|byte| !byte.is_ascii_digit()));
        let bare = GraphPicture {
            places: lay_out(&network),
            stubs: has_busy_sink(&network),
            sink: if has_words { "sink" } else { "" }.into(),
            names,
            edges,
            ..Default::default()
        };
        Ok(Self { style: options.style("Ten Steps, chips on a graph")?, network, bare, options })
    }

    fn showing(&self, frame: &NetworkFrame, flown: f64) -> Picture {
        let NetworkFrame { chips, firings, ready, flights, .. } = frame.clone();
        let picture = GraphPicture { chips, firings, ready, flights, flown, ..self.bare.clone() };
        Picture::Graph(picture.into())
    }

    fn still(&self) -> Subject {
        Subject::Picture(if self.options.strip {
            let GraphFilm { frames, .. } = GraphFilm::of(&self.network, true);
            let still = |step: u64| (step as f64, self.showing(&frames[step as usize], 0.0));
            let stops = Strip::stops(frames.len() as u64 - 1);
            Picture::Strip(Strip(stops.into_iter().map(still).collect()))
        } else {
            self.showing(&NetworkFrame::of(&self.network, Vec::new()), 0.0)
        })
    }

    /// A standalone SVG document.
    pub fn svg(&self) -> Result<String> {
        self.still().svg(&self.style.in_pixels(self.options.strip))
    }

    /// A PNG file.
    pub fn png(&self, lettering: &mut dyn Lettering) -> Result<Vec<u8>> {
        self.still().png(&self.style.in_pixels(self.options.strip), lettering)
    }

    /// A `tikzpicture`.
    pub fn tikz(&self) -> Result<String> {
        self.still().tikz(&self.style)
    }

    /// The Laplacian as a `pmatrix`, for amsmath's maths mode.
    pub fn latex(&self) -> String {
        let laplacian = Study::of_graph(self.network.graph().clone()).matrices().laplacian;
        let cells = Vec::from_iter(laplacian.iter().flatten().map(ToString::to_string));
        tex::matrix("pmatrix", &cells, laplacian.len())
    }

    /// The firing, wave by wave, as a GIF.
    pub fn gif(&self, lettering: &mut dyn Lettering) -> Result<Vec<u8>> {
        let GraphFilm { frames, pace } = GraphFilm::of(&self.network, false);
        let at = |step: f64| Subject::Picture(self.showing(&frames[step as usize], step.fract()));
        let mut gif = Gif::new(&at(0.0), self.style.in_pixels(false))?;
        for moment in moments(frames.len() as u64 - 1, pace as u64, false) {
            gif.add(&at(moment.position), moment.delay, lettering)?;
        }
        gif.finish()
    }
}
