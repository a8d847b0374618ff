//! nauty's graph6, sparse6 and digraph6, which pack six bits into each letter.

use super::draft::Draft;
use crate::graph::MAX_VERTICES;
use crate::reading::GraphForm;
use crate::{ErrorKind, Result};

/// One line, with its letters as numbers below 64.
pub(super) struct Packed {
    pub(super) form: GraphForm,
    vertices: usize,
    sixes: Vec<u8>,
}

/// `None` if the text is in none of these forms.
pub(super) fn unpacked(text: &str) -> Result<Option<Packed>> {
    let headers = [">>graph6<<", ">>sparse6<<", ">>digraph6<<"];
    let mut lines = text
        .split_whitespace()
        .map(|line| line.trim_matches(['"', '\'', ',']))
        .map(|line| headers.iter().fold(line, |line, header| line.trim_start_matches(header)))
        .filter(|line| !line.is_empty());
    let has_header = headers.iter().any(|header| text.trim_start().starts_with(header));
    let first = lines.next().and_then(unpack);
    let others = lines.try_fold(0, |count, line| unpack(line).map(|_| count + 1));
    // Words such as `Bo Bo` are valid too, but graphs stand one to a line.
    let is_words = text.trim().lines().any(|line| line.trim().contains([' ', '\t']));
    match (first, others) {
        _ if is_words && !has_header => Ok(None),
        (Some(packed), Some(0)) => Ok(Some(packed)),
        (Some(_), Some(_)) => Err(ErrorKind::SeveralGraphs.into()),
        _ if has_header => Err(ErrorKind::BadGraph6.into()),
        _ => Ok(None),
    }
}

fn unpack(line: &str) -> Option<Packed> {
    let (form, letters) = match line.as_bytes() {
        [b':', rest @ ..] => (GraphForm::Sparse6, rest),
        [b'&', rest @ ..] => (GraphForm::Digraph6, rest),
        all => (GraphForm::Graph6, all),
    };
    let six = |letter: &u8| letter.checked_sub(63).filter(|&six| six < 64);
    let sixes: Vec<u8> = letters.iter().map(six).collect::<Option<_>>()?;
    let (size, rest) = match &sixes[..] {
        [63, rest @ ..] => rest.split_at_checked(3)?,
        all => all.split_at_checked(1)?,
    };
    let vertices = size.iter().fold(0, |size, &six| size << 6 | u64::from(six));
    let bits = match form {
        GraphForm::Graph6 => vertices * vertices.saturating_sub(1) / 2,
        GraphForm::Digraph6 => vertices * vertices,
        _ => 6 * rest.len() as u64,
    };
    (bits.div_ceil(6) == rest.len() as u64).then(|| Packed {
        form,
        vertices: vertices as usize,
        sixes: rest.to_vec(),
    })
}

impl Packed {
    pub(super) fn fill(&self, draft: &mut Draft) -> Result<()> {
        let size = self.vertices;
        for vertex in 0..size.min(MAX_VERTICES + 1) {
            draft.vertex(&vertex.to_string())?;
        }
        let bits: Vec<bool> = self
            .sixes
            .iter()
            .flat_map(|six| (0..6).rev().map(move |at| six >> at & 1 == 1))
            .collect();
        let pairs: Vec<[usize; 2]> = match self.form {
            GraphForm::Sparse6 => return sparse(size, &bits, draft),
            GraphForm::Digraph6 => (0..size * size).map(|at| [at / size, at % size]).collect(),
            _ => (0..size).flat_map(|to| (0..to).map(move |from| [from, to])).collect(),
        };
        let mut edges = pairs.into_iter().zip(bits).filter(|(_, is_edge)| *is_edge);
        edges.try_for_each(|(ends, _)| draft.join(ends, 1, self.form == GraphForm::Graph6))
    }
}

/// Each step is a bit that moves on to the next vertex, and then a vertex to jump or join to.
fn sparse(size: usize, bits: &[bool], draft: &mut Draft) -> Result<()> {
    let width = size.max(2).next_power_of_two().ilog2() as usize;
    let mut current = 0;
    for step in bits.chunks_exact(width + 1) {
        current += usize::from(step[0]);
        let other = step[1..].iter().fold(0, |number, &bit| number << 1 | usize::from(bit));
        if current >= size || other >= size {
            break;
        } else if other > current {
            current = other;
        } else {
            draft.join([other, current], 1, true)?;
        }
    }
    Ok(())
}
