//! From the ways that a text could be read to one graph, or to a refusal that lists them.

use super::GraphOptions;
use super::code::Said;
use super::draft::Draft;
use crate::graph::NamedGraph;
use crate::reading::{GraphForm, GraphReading, Reading, ReadingOptions};
use crate::{ErrorKind, Result};

type Fill<'a> = Box<dyn Fn(&mut Draft) -> Result<()> + 'a>;

/// One way to read a text, which its shape allows.
pub(super) struct Way<'a> {
    form: GraphForm,
    pub(super) header: Option<bool>,
    fill: Fill<'a>,
}

impl<'a> Way<'a> {
    pub(super) fn new(form: GraphForm, fill: impl Fn(&mut Draft) -> Result<()> + 'a) -> Self {
        Self { form, header: None, fill: Box::new(fill) }
    }

    /// One draft, or two where nothing says whether pairs are arrows.
    fn drafts(&self, options: GraphOptions, said: &Said) -> Result<Vec<Found>> {
        let read = |directed: Option<bool>| -> Result<Found> {
            let mut draft = Draft::default();
            draft.undirected = directed == Some(false) || said.directed == Some(false);
            (self.fill)(&mut draft)?;
            said.apply(self.form, &mut draft)?;
            let (format, header) = (self.form.format(), self.header);
            let options = ReadingOptions { format, header, directed, size: None };
            Ok(Found { form: self.form, options, draft })
        };
        let mut first = read(options.directed)?;
        let is_open =
            matches!(self.form, GraphForm::Edges | GraphForm::Lists | GraphForm::NodeLink)
                && options.directed.or(said.directed).is_none()
                && !options.stored
                && first.draft.leaves_direction_open();
        if !is_open {
            return Ok(vec![first]);
        }
        first.options.directed = Some(true);
        Ok(vec![first, read(Some(false))?])
    }
}

struct Found {
    form: GraphForm,
    options: ReadingOptions,
    draft: Draft,
}

/// `ways` has the likeliest first. A mistake in that one is reported, and no other way hides it.
pub(super) fn choose(
    ways: &[Way],
    options: GraphOptions,
    said: &Said,
) -> Result<(NamedGraph, GraphReading)> {
    let (first, others) = ways.split_first().ok_or(ErrorKind::NoEdges)?;
    let mut found = first.drafts(options, said)?;
    if !options.stored {
        found.extend(others.iter().flat_map(|way| way.drafts(options, said)).flatten());
        // Nobody lists an edge to say that it is not there.
        if found.iter().any(|one| !one.draft.has_empty_edge) {
            found.retain(|one| !one.draft.has_empty_edge);
        }
        if let Some(doubt) = &found[0].draft.doubt
            && found.iter().all(|one| one.draft.doubt.is_some())
        {
            return Err(doubt.clone());
        }
    }
    let drafts = found.iter().map(|one| &one.draft);
    let outlines = Vec::from_iter(drafts.map(|one| Ok(one.graph.outline(one.sink(options.sink)?))));
    if outlines.iter().all(Result::is_err) || outlines.iter().all(|one| *one == outlines[0]) {
        let graph = found[0].draft.graph.finish(found[0].draft.sink(options.sink)?)?;
        return Ok((graph, found[0].draft.reading(found[0].form, options.sink)));
    }
    let formats = found.iter().any(|one| one.form != found[0].form);
    let headers = found.iter().any(|one| one.options.header != found[0].options.header);
    let distinct = found
        .iter()
        .enumerate()
        .filter(|&(at, _)| outlines[at].is_err() || !outlines[..at].contains(&outlines[at]));
    let listed = distinct.map(|(_, one)| {
        let needed = ReadingOptions {
            format: one.options.format.filter(|_| formats),
            header: one.options.header.filter(|_| headers),
            directed: one.options.directed.filter(|_| options.directed.is_none()),
            size: None,
        };
        let graph = Some(one.draft.reading(one.form, options.sink));
        (Reading { options: one.options.clone(), graph, size: None }, needed)
    });
    Err(ErrorKind::Ambiguous.between(listed.collect()))
}
