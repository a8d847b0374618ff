//! The `Network` class, and the questions about a pile that may take long.

use crate::arguments::{NetworkMove, Options, Question, text, whole};
use crate::group::ask;
use crate::reply::{Fallible, Reply, reply};
use std::rc::Rc;
use ten_steps_engine::error::InField;
use ten_steps_engine::figure::{self, GraphDrawing, GraphFilm};
use ten_steps_engine::network::{self, Adjacency, Motion, chips_text};
use ten_steps_engine::{ErrorKind, Result, Study, report};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const MOVES: &str = r#"
/** Vertices go by number. Chips, firings and rotors are text such as `a=1 b=2`, or objects keyed by name. */
export type NetworkMove =
    | { do: "fireAll" | "addVertex" }
    | { do: "addChip" | "fire" | "route" | "removeVertex" | "makeSink"; vertex: number }
    | { do: "addEdge" | "removeEdge"; vertex: number; to: number }
    | { do: "setChips" | "addChips" | "makeFirings" | "setFirings" | "setRotors"; counts: string | object };"#;

/// One position of a graph with chips and rotors. A move gives a new one and leaves this as it is.
#[wasm_bindgen]
pub struct Network(Motion, Rc<report::GraphReading>);

fn at_rest(end: network::Network) -> Motion {
    Motion { frames: Vec::new(), end, outcome: report::FiringOutcome::Stable }
}

#[wasm_bindgen]
impl Network {
    /// A graph with no chips.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string | object")] graph: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "GraphOptions")] options: JsValue,
    ) -> Fallible<Network> {
        let (network, reading) = Options::new(
            &options,
            &["format", "directed", "undirected", "header", "sink", "stored"],
        )?
        .with_graph_options(|options| network::Network::read(&text(&graph)?, options))?;
        Ok(Self(at_rest(network), reading.into()))
    }

    /// How the constructor read its graph. Moves and edits leave this as it was.
    pub fn reading(&self) -> Reply<report::GraphReading> {
        reply(&*self.1)
    }

    /// The position after a move. Throws why not, if it is not allowed.
    pub fn after(&self, made: &NetworkMove) -> Fallible<Network> {
        let (options, now) = (Options::new(made, &["do", "vertex", "to", "counts"])?, &self.0.end);
        let number = |name| -> Result<usize> {
            Ok(whole(&options.value(name).unwrap_or_default(), name)?
                .try_into()
                .unwrap_or(usize::MAX))
        };
        let counts = options.text("counts")?.unwrap_or_default();
        let motion = match options.text("do")?.unwrap_or_default().as_str() {
            "fireAll" => now.fire_in_waves(),
            "fire" => now.fire(number("vertex")?)?,
            "route" => now.route(number("vertex")?)?,
            "addChip" => at_rest(now.plus_one(number("vertex")?)?),
            "setChips" => at_rest(now.with_chips(&counts)?),
            "addChips" => at_rest(now.plus(&counts)?),
            "makeFirings" => at_rest(now.after_firings(&counts)?),
            "setFirings" => at_rest(now.with_firings(&counts)?),
            "setRotors" => at_rest(now.with_rotors(&counts)?),
            "addVertex" => at_rest(now.with_vertex()?),
            "removeVertex" => at_rest(now.without_vertex(number("vertex")?)?),
            "makeSink" => at_rest(now.with_sink(number("vertex")?)?),
            "addEdge" => at_rest(now.with_edge(number("vertex")?, number("to")?)?),
            "removeEdge" => at_rest(now.without_edge(number("vertex")?, number("to")?)?),
            other => {
                return Err(ErrorKind::NotAChoice
                    .with(&[&other, &"NetworkMove"])
                    .in_field("do")
                    .into());
            }
        };
        Ok(Self(motion, self.1.clone()))
    }

    /// This graph with the chips that another has on vertices of the same names.
    #[wasm_bindgen(js_name = withChipsOf)]
    pub fn with_chips_of(&self, other: &Network) -> Network {
        Self(at_rest(self.0.end.with_chips_of(&other.0.end)), self.1.clone())
    }

    /// A graph's `text` that was stored past the limit of 1 MB, written within it.
    pub fn shortened(
        #[wasm_bindgen(unchecked_param_type = "string")] written: JsValue,
    ) -> Fallible<String> {
        let graph = Adjacency::of_written(&written.as_string().unwrap_or_default())?.read()?;
        Ok(Adjacency::of(&graph).to_text())
    }

    /// The graph.
    pub fn graph(&self) -> Reply<report::NetworkGraph> {
        reply(&report::NetworkGraph::of(&self.0.end))
    }

    /// A, D, Δ and Δ′.
    pub fn matrices(&self) -> Reply<report::Matrices> {
        reply(&Study::of_graph(self.0.end.graph().clone()).matrices())
    }

    /// Each vertex's `x, y` from 0 to 100, in one list, unless someone has placed them.
    pub fn places(&self) -> Vec<f64> {
        figure::lay_out(&self.0.end).into_iter().flat_map(<[f64; 2]>::from).collect()
    }

    /// Whether so many edges lead to the sink that `places` sets it apart.
    #[wasm_bindgen(js_name = hasBusySink)]
    pub fn has_busy_sink(&self) -> bool {
        figure::has_busy_sink(&self.0.end)
    }

    /// The edges between vertices at these places. With `stubs`, those to the sink are short.
    pub fn drawing(
        &self,
        #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] places: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "boolean")] stubs: JsValue,
    ) -> Reply<GraphDrawing> {
        let named = self.0.end.graph();
        let share = |index: usize| {
            let given = js_sys::Reflect::get_u32(&places, index as u32).unwrap_or_default();
            let Some(share) = given.as_f64().filter(|share| (0.0..=100.0).contains(share)) else {
                return Err(ErrorKind::OutOfRange.with(&[&text(&given)?, &0, &100]));
            };
            Ok(share)
        };
        let vertices = 0..named.names.len() + usize::from(named.sink.is_some());
        let places = vertices.map(|vertex| Ok((share(2 * vertex)?, share(2 * vertex + 1)?)));
        let places = places.collect::<Result<Vec<_>>>().in_field("places")?;
        reply(&GraphDrawing::new(&places, &self.0.end.all_edges(), stubs.is_truthy()))
    }

    /// This pile's firing for a GIF, or for a strip.
    pub fn film(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "boolean")] strip: JsValue,
    ) -> Reply<GraphFilm> {
        reply(&GraphFilm::of(&self.0.end, strip.is_truthy()))
    }

    /// The chips as text.
    #[wasm_bindgen(js_name = chipsText)]
    pub fn chips_text(&self) -> String {
        chips_text(self.0.end.graph(), self.0.end.chips())
    }

    /// The firing counts in the same form, or nothing if all are zero.
    #[wasm_bindgen(js_name = firingsText)]
    pub fn firings_text(&self) -> String {
        self.0.end.firings_text()
    }

    /// Each rotor's place among its out-edges in the same form, or nothing if all are zero.
    #[wasm_bindgen(js_name = rotorsText)]
    pub fn rotors_text(&self) -> String {
        self.0.end.rotors_text()
    }

    /// The frames of the move that led here, with this position last. Only that is kept for a second call.
    #[wasm_bindgen(js_name = takeMotion)]
    pub fn take_motion(&mut self) -> Reply<report::NetworkMotion> {
        let end = at_rest(self.0.end.clone());
        reply(&report::NetworkMotion::of(std::mem::replace(&mut self.0, end)))
    }
}

/// Fires a pile on any graph.
#[wasm_bindgen]
pub fn stabilize(question: &Question) -> Reply<report::Fired> {
    ask(question, Study::stabilize)
}

/// A graph's group, its recurrent piles if they are few, and where a pile ends without firing it.
#[wasm_bindgen]
pub fn tour(question: &Question) -> Reply<report::Tour> {
    ask(question, Study::tour)
}
