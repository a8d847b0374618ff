//! The `Figure` and `Animation` classes.

use crate::arguments::{FigureOptions, Options, whole};
use crate::lettering::CanvasLettering;
use crate::reply::Fallible;
use js_sys::Number;
use ten_steps_engine::figure::{self, FigureText, GraphFigure};
use ten_steps_engine::network::Network;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = r#"
export interface FigureOptions {
    size?: string | number;
    header?: boolean;
    start?: string;
    clicks?: ClickList;
    counts?: string | Counts<Whole>;
    /** `board` (the default), `tree`, `counts`, `odometer`, `pile`, `inverse`, `identity`, or `table`: `counts` itself, not clicked. */
    show?: string;
    /** Which identity: its number from 1, `recurrent`, `centre` or `corner`. */
    identity?: string | number;
    /** `light` (the default) or `dark`. */
    theme?: string;
    /** The longer side in pixels. */
    width?: number;
    /** A description for screen readers, which an SVG keeps. */
    title?: string;
    /** `false` leaves out the paper. */
    background?: boolean;
    /** Whether a still shows the whole play, as stills with arrows between them. */
    strip?: boolean;
}

/** A graph in place of a board. */
export interface GraphFigureOptions extends GraphOptions, Pick<FigureOptions, "theme" | "width" | "title" | "background" | "strip"> {
    graph: string | object;
    chips?: string | object;
}"#;

const STYLE: [&str; 5] = ["theme", "width", "title", "background", "strip"];

fn style(options: &Options) -> Fallible<FigureText> {
    Ok(FigureText {
        theme: options.text("theme")?,
        width: options.text("width")?,
        title: options.text("title")?,
        transparent: options.flag("background")? == Some(false),
        strip: options.flag("strip")? == Some(true),
        ..FigureText::default()
    })
}

fn read(options: &JsValue) -> Fallible<figure::Figure> {
    let own = ["size", "start", "clicks", "counts", "header", "show", "identity"];
    let options = Options::new(options, &[&own[..], &STYLE].concat())?;
    Ok(figure::Figure::new(&FigureText {
        setup: options.setup()?,
        clicks: options.text("clicks")?,
        counts: options.text("counts")?,
        show: options.text("show")?,
        identity: options.text("identity")?,
        ..style(&options)?
    })?)
}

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
