//! Graphviz's DOT. Of an edge's attributes only `weight` and `dir` change the graph.

use super::dot_tokens::Tokens;
use super::draft::{Draft, multiplicity};
use crate::text::json::MAX_DEPTH;
use crate::{ErrorKind, Result};
use std::collections::{BTreeMap, BTreeSet};

/// Groups multiply, so a short text could otherwise spell out billions of edges.
const MAX_EDGES: usize = 200_000;

/// What attributes say about an edge.
#[derive(Clone, Copy, Default)]
struct Style {
    weight: Option<u64>,
    /// Whether it leads both ways, whatever its mark.
    two_way: Option<bool>,
    is_reversed: bool,
    has_number_as_label: bool,
}

struct Parser<'a> {
    tokens: Tokens<'a>,
    draft: &'a mut Draft,
    /// Each edge's ends, whether its mark leads both ways, and its attributes.
    edges: Vec<([usize; 2], bool, Style)>,
    subgraphs: BTreeMap<String, BTreeSet<usize>>,
}

/// Takes `strict digraph name {`, and says whether it was strict.
fn opening(tokens: &mut Tokens) -> Option<bool> {
    let is_strict = tokens.keyword("strict");
    let opens = (tokens.keyword("graph") || tokens.keyword("digraph"))
        && (tokens.mark("{") || (tokens.id().is_ok() && tokens.mark("{")));
    opens.then_some(is_strict)
}

pub(super) fn opens(text: &str) -> bool {
    opening(&mut Tokens::new(text)).is_some()
}

pub(super) fn read(text: &str, draft: &mut Draft) -> Result<()> {
    let mut tokens = Tokens::new(text);
    let is_strict = opening(&mut tokens) == Some(true);
    Parser { tokens, draft, edges: Vec::new(), subgraphs: BTreeMap::new() }.graph(is_strict)
}

impl Parser<'_> {
    fn graph(mut self, is_strict: bool) -> Result<()> {
        self.statements(Style::default(), 1)?;
        self.tokens.mark(";");
        let rest = self.tokens.0;
        if opening(&mut self.tokens).is_some() {
            return Err(ErrorKind::SeveralGraphs.into());
        }
        rest.end()?;
        if is_strict {
            self.merge_repeats();
        }
        if self.edges.iter().any(|(.., style)| style.has_number_as_label && style.weight.is_none())
        {
            self.draft.doubt(ErrorKind::NumberAsLabel.into());
        }
        self.edges.iter().try_for_each(|&([from, to], two_way, style)| {
            let ends = if style.is_reversed { [to, from] } else { [from, to] };
            self.draft.join(ends, style.weight.unwrap_or(1), style.two_way.unwrap_or(two_way))
        })
    }

    /// In a strict graph, an edge given again is the same edge.
    fn merge_repeats(&mut self) {
        let mut places = BTreeMap::new();
        for edge @ ([from, to], two_way, style) in std::mem::take(&mut self.edges) {
            let ends = if two_way && to < from { [to, from] } else { [from, to] };
            let place = *places.entry(ends).or_insert(self.edges.len());
            match self.edges.get_mut(place) {
                Some((.., first)) => first.weight = style.weight.or(first.weight),
                None => self.edges.push(edge),
            }
        }
    }

    /// Reads to the closing brace, and gives the vertices named on the way.
    fn statements(&mut self, mut defaults: Style, depth: usize) -> Result<BTreeSet<usize>> {
        if depth > MAX_DEPTH {
            return Err(ErrorKind::TooDeep.into());
        }
        let mut members = BTreeSet::new();
        while !self.tokens.mark("}") {
            let mut ahead = self.tokens;
            if self.tokens.0.at_end() {
                return Err(self.tokens.0.expected("“}”"));
            } else if self.tokens.mark(";") || self.tokens.mark(",") {
            } else if self.tokens.keyword("edge") {
                defaults = self.attributes(Some(defaults))?;
            } else if self.tokens.keyword("node") || self.tokens.keyword("graph") {
                self.attributes(None)?;
            } else if !ahead.mark("{") && ahead.id().is_ok() && ahead.mark("=") {
                ahead.id()?;
                self.tokens = ahead;
            } else {
                self.chain(defaults, depth, &mut members)?;
            }
        }
        Ok(members)
    }

    /// A vertex or a group, with any edges that lead on from it.
    fn chain(
        &mut self,
        defaults: Style,
        depth: usize,
        members: &mut BTreeSet<usize>,
    ) -> Result<()> {
        let mut sources = self.group(defaults, depth)?;
        let mut links = Vec::new();
        members.extend(&sources);
        while let Some(two_way) = self.tokens.edge_mark() {
            let targets = self.group(defaults, depth)?;
            members.extend(&targets);
            for &from in &sources {
                links.extend(targets.iter().map(|&to| ([from, to], two_way)));
            }
            if self.edges.len() + links.len() > MAX_EDGES {
                return Err(ErrorKind::TooManyToList.with(&[&"200,000+", &"200,000"]));
            }
            sources = targets;
        }
        let style = self.attributes((!links.is_empty()).then_some(defaults))?;
        self.edges.extend(links.into_iter().map(|(ends, two_way)| (ends, two_way, style)));
        Ok(())
    }

    /// A subgraph's vertices, or vertices split by commas.
    fn group(&mut self, defaults: Style, depth: usize) -> Result<Vec<usize>> {
        let is_subgraph = self.tokens.keyword("subgraph");
        if self.tokens.mark("{") {
            return Ok(self.statements(defaults, depth + 1)?.into_iter().collect());
        }
        if is_subgraph {
            let name = self.tokens.id()?;
            self.tokens.mark("{").then_some(()).ok_or_else(|| self.tokens.0.expected("“{”"))?;
            let added = self.statements(defaults, depth + 1)?;
            let members = self.subgraphs.entry(name).or_default();
            members.extend(added);
            return Ok(members.iter().copied().collect());
        }
        let mut vertices = Vec::new();
        loop {
            let (place, name) = (self.tokens.0, self.tokens.id()?);
            let vertex = self.draft.vertex(&name).map_err(|error| place.locate(error))?;
            if !vertices.contains(&vertex) {
                vertices.push(vertex);
            }
            // A port only says where on the vertex an edge is drawn.
            while self.tokens.mark(":") {
                self.tokens.id()?;
            }
            if !self.tokens.mark(",") {
                return Ok(vertices);
            }
        }
    }

    /// Lists in square brackets. Only those of an edge, which has `defaults`, are heeded.
    fn attributes(&mut self, defaults: Option<Style>) -> Result<Style> {
        let mut style = defaults.unwrap_or_default();
        while self.tokens.mark("[") {
            while !self.tokens.mark("]") {
                let (place, key) = (self.tokens.0, self.tokens.id()?);
                let value = if self.tokens.mark("=") { self.tokens.id()? } else { String::new() };
                match (key.as_str(), value.as_str()) {
                    _ if defaults.is_none() => {}
                    ("weight", "") => style.weight = None,
                    ("weight", count) => {
                        let count = multiplicity("…", "…", count);
                        style.weight = Some(count.map_err(|error| place.locate(error))?);
                    }
                    ("dir", dir @ ("forward" | "back" | "both" | "none")) => {
                        style.two_way = Some(matches!(dir, "both" | "none"));
                        style.is_reversed = dir == "back";
                    }
                    ("label", label) => {
                        style.has_number_as_label = label.trim().parse().is_ok_and(|n: u64| n != 1);
                    }
                    _ => {}
                }
                let _ = self.tokens.mark(",") || self.tokens.mark(";");
            }
        }
        Ok(style)
    }
}
