//! Random graphs in the forms that libraries write, each read rightly or refused.

use crate::support::graph_of;
use crate::support::seeded;
use proptest::prelude::*;
use std::collections::BTreeMap;
use ten_steps_engine::ErrorKind;
use ten_steps_engine::graph::NamedGraph;
use ten_steps_engine::network::Adjacency;
use ten_steps_engine::text::{self, GraphOptions};

type Edge = (usize, usize, u64);

/// Connected, without loops, and with each pair at most once in each order.
fn graphs() -> impl Strategy<Value = (usize, bool, Vec<Edge>)> {
    let extra = prop::collection::vec((0..6usize, 0..6usize, 1..4u64), 0..7);
    (2..7usize, any::<bool>(), 1..4u64, extra).prop_map(|(size, directed, heaviest, extra)| {
        let path = (1..size).map(|vertex| (vertex - 1, vertex, 1));
        let ends = |(from, to, count): Edge| {
            let (from, to) = (from % size, to % size);
            (if directed || from < to { (from, to) } else { (to, from) }, count.min(heaviest))
        };
        let edges: BTreeMap<_, _> = path.chain(extra).map(ends).collect();
        let edges = edges.into_iter().map(|((from, to), count)| (from, to, count));
        (size, directed, edges.filter(|edge| edge.0 != edge.1).collect())
    })
}

fn joined<T>(items: impl IntoIterator<Item = T>, mark: &str, show: impl Fn(T) -> String) -> String {
    items.into_iter().map(show).collect::<Vec<_>>().join(mark)
}

fn files(size: usize, directed: bool, edges: &[Edge]) -> Vec<String> {
    let count = |from, to| {
        let joins = |edge: &&Edge| {
            (edge.0, edge.1) == (from, to) || (!directed && (edge.1, edge.0) == (from, to))
        };
        edges.iter().find(joins).map_or(0, |edge| edge.2)
    };
    let pairs = || edges.iter().flat_map(|&(from, to, count)| vec![(from, to); count as usize]);
    let row = |from, mark, end| joined(0..size, mark, |to| format!("{}{end}", count(from, to)));
    let rows = |mark, end| joined(0..size, "\n", |from| row(from, mark, end));
    let numbers = joined(0..size, ",", |vertex| vertex.to_string());
    let targets = |from, mark| {
        joined(pairs().filter(|pair| pair.0 == from), "", |(_, to)| format!("{mark}{to}"))
    };
    let triples =
        |mark| joined(edges, "\n", |(from, to, count)| format!("{from}{mark}{to}{mark}{count}"));
    let weighted =
        joined(edges, ", ", |(from, to, count)| format!("({from}, {to}, {{'weight': {count}}})"));
    let column = |to| joined(0..size, ",", |from| format!("\"{from}\":{}", count(from, to)));
    let class = if directed { "DiGraph" } else { "Graph" };
    vec![
        // networkx and igraph
        joined(pairs(), "\n", |(from, to)| format!("{from} {to}")),
        joined(edges, "\n", |(from, to, count)| format!("{from} {to} {{'weight': {count}}}")),
        triples(" "),
        format!("[{}]", joined(pairs(), ", ", |(from, to)| format!("({from}, {to})"))),
        format!("[{}]", joined(pairs(), ", ", |(from, to)| format!("[{from}, {to}]"))),
        format!("nx.{class}([{weighted}])"),
        format!(
            "#\n# GMT Thu\n# \n{}",
            joined(0..size, "\n", |from| format!("{from}{}", targets(from, " ")))
        ),
        // pandas
        format!("source,target,weight\n{}", triples(",")),
        format!("0,1,2\n{}", triples(",")),
        triples(","),
        format!("0,1\n{}", joined(pairs(), "\n", |(from, to)| format!("{from},{to}"))),
        format!(
            ",0,1\n{}",
            joined(pairs().enumerate(), "\n", |(at, (from, to))| format!("{at},{from},{to}"))
        ),
        format!(
            ",{numbers}\n{}",
            joined(0..size, "\n", |from| format!("{from},{}", row(from, ",", ".0")))
        ),
        format!("{numbers}\n{}", rows(",", "")),
        format!("{{{}}}", joined(0..size, ",", |to| format!("\"{to}\":{{{}}}", column(to)))),
        // NumPy
        rows(" ", ".000000000000000000e+00"),
        rows(",", ""),
        format!(
            "array([{}])",
            joined(0..size, ",\n", |from| format!("[{}]", row(from, ", ", ".")))
        ),
        // R
        format!(
            "\"\",\"V1\",\"V2\"\n{}",
            joined((1..).zip(pairs()), "\n", |(at, (from, to))| format!("\"{at}\",{from},{to}"))
        ),
        format!(
            "\"from\" \"to\"\n{}",
            joined((1..).zip(pairs()), "\n", |(at, (from, to))| format!("\"{at}\" {from} {to}"))
        ),
        // SageMath
        joined(0..size, "\n", |from| format!("[{}]", row(from, " ", ""))),
        format!(
            "{class}([{}], multiedges=True)",
            joined(pairs(), ", ", |(from, to)| format!("({from}, {to})"))
        ),
    ]
}

fn outline(graph: &NamedGraph) -> Vec<(String, Vec<(String, u64)>)> {
    let mut vertices = Adjacency::of(graph).vertices;
    vertices.iter_mut().for_each(|(_, out)| out.sort());
    vertices
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn each_file_is_read_rightly_or_its_refusal_names_the_right_options((size, directed, edges) in graphs()) {
        let arrow = if directed { "->" } else { "--" };
        let clean = joined(&edges, "\n", |(from, to, count)| format!("{from} {arrow} {to} {count}"));
        let right = outline(&graph_of(&clean, Some("0")).unwrap());
        let options = GraphOptions { sink: Some("0"), ..GraphOptions::default() };
        for file in files(size, directed, &edges) {
            let error = match text::read_graph(&file, options) {
                Ok((graph, _)) => {
                    prop_assert_eq!(&outline(&graph), &right, "{}", file);
                    continue;
                }
                Err(error) => error,
            };
            prop_assert_eq!(error.kind(), ErrorKind::Ambiguous, "{}", file);
            let mut picked = Vec::new();
            for reading in error.readings() {
                let said = &reading.options;
                let options = GraphOptions { format: said.format, directed: said.directed, header: said.header, ..options };
                match text::read_graph(&file, options) {
                    Ok((graph, read)) => {
                        prop_assert_eq!(Some(read), reading.graph.clone(), "{}", file);
                        picked.push(outline(&graph));
                    }
                    Err(error) => prop_assert_eq!(error.kind(), ErrorKind::NoSuchVertex, "{}", file),
                }
            }
            prop_assert!(picked.contains(&right), "{}\n{}", file, error);
        }
    }
}
