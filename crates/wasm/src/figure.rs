//! The `Figure` and `Animation` classes.

use crate::arguments::{FigureOptions, Options, whole};
use crate::figure_options::{STYLE, read, style};
use crate::lettering::CanvasLettering;
use crate::reply::Fallible;
use js_sys::Number;
use ten_steps_engine::figure::{self, GraphFigure};
use ten_steps_engine::network::Network;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = r#"
/** A graph in place of a board. */
export interface GraphFigureOptions extends GraphOptions, Pick<FigureOptions, "theme" | "width" | "title" | "background" | "strip"> {
    graph: string | object;
    chips?: string | object;
}"#;

fn read_graph(options: &JsValue) -> Fallible<GraphFigure> {
    let own = ["graph", "chips", "format", "directed", "undirected", "header", "sink", "stored"];
    let options = Options::new(options, &[&own[..], &STYLE].concat())?;
    let graph = options.text("graph")?.unwrap_or_default();
    let (bare, _) = options.with_graph_options(|reading| Network::read(&graph, reading))?;
    let network = bare.with_chips(&options.text("chips")?.unwrap_or_default())?;
    Ok(GraphFigure::new(network, style(&options)?)?)
}

enum Drawn {
    Game(Box<figure::Figure>),
    Graph(Box<GraphFigure>),
}

/// A board, one of its tables or a graph as a still picture.
#[wasm_bindgen]
pub struct Figure(Drawn);

#[wasm_bindgen]
impl Figure {
    /// Makes the clicks and picks what to show.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "FigureOptions | GraphFigureOptions")]
        options: JsValue,
    ) -> Fallible<Figure> {
        let graph = js_sys::Reflect::get(&options, &"graph".into()).unwrap_or_default();
        Ok(Self(if graph.is_null_or_undefined() {
            Drawn::Game(read(&options)?.into())
        } else {
            Drawn::Graph(read_graph(&options)?.into())
        }))
    }

    /// A standalone SVG document.
    pub fn svg(&self) -> Fallible<String> {
        Ok(match &self.0 {
            Drawn::Game(game) => game.svg()?,
            Drawn::Graph(graph) => graph.svg()?,
        })
    }

    /// A `tikzpicture`.
    pub fn tikz(&self) -> Fallible<String> {
        Ok(match &self.0 {
            Drawn::Game(game) => game.tikz()?,
            Drawn::Graph(graph) => graph.tikz()?,
        })
    }

    /// A PNG file. A graph's names need `OffscreenCanvas`, unless they are numbers.
    pub fn png(&self) -> Fallible<Vec<u8>> {
        Ok(match &self.0 {
            Drawn::Game(game) => game.png()?,
            Drawn::Graph(graph) => graph.png(&mut CanvasLettering::default())?,
        })
    }

    /// A matrix for amsmath's maths mode. A graph's is its Laplacian.
    pub fn latex(&self) -> String {
        match &self.0 {
            Drawn::Game(game) => game.latex(),
            Drawn::Graph(graph) => graph.latex(),
        }
    }
}

/// A play as an animated GIF.
#[wasm_bindgen]
pub struct Animation(figure::Animation);

#[wasm_bindgen]
impl Animation {
    /// Plays the clicks from the one with index `from`, or with `show` their inverse, an identity
    /// or a table after them.
    #[wasm_bindgen(constructor)]
    pub fn new(options: &FigureOptions, from: Option<Number>) -> Fallible<Animation> {
        let from = from.map_or(Ok(0), |from| whole(&from, "from"))?;
        Ok(Self(read(options)?.animation(from)?))
    }

    /// Draws one more frame, and returns the share that is done.
    pub fn advance(&mut self) -> Fallible<f64> {
        Ok(self.0.advance()?)
    }

    /// Draws what is left and returns the file. This frees the animation.
    pub fn finish(self) -> Fallible<Vec<u8>> {
        Ok(self.0.finish()?)
    }
}
