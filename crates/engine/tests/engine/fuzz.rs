//! Every parser on damaged text: it may refuse, in one line, but it may not panic. What it reads prints
//! and reads back the same. `FUZZ_ROUNDS=1000000 cargo test fuzz` runs it for longer.

use crate::support::{graph_of, network_of, table_of};
use ten_steps_engine::game::{Level, Move};
use ten_steps_engine::piles::Limits;
use ten_steps_engine::random::Random;
use ten_steps_engine::report::GraphFormat;
use ten_steps_engine::text::GraphOptions;
use ten_steps_engine::{Result, Size, text};

const SAMPLES: [&str; 37] = [
    "{'source': {'0': 0, '1': 1}, 'target': [1, 2], 'weight': [2, 1]}",
    "{'directed': False, 'nodes': [{'id': 0}, 1], 'adjacency': [[{'id': 1}], [0]]}",
    ",,a,b\n1,1,2,0\n1,2,0,3",
    ",1,0\n1,0,2\n0,1,0",
    "0,1,2\n0,1,1\n1,0,1\n1,1,0",
    "5 x 5",
    "0,0 (2,2)×5; [[0,0],[4,1]]",
    "（0，0）、（2，2）×5",
    "UR↓←/^>上左",
    "20002/02020/00400",
    "\u{feff}Counts;;\r\n\"1\";;2\r\n;;\r\n3;1,000;\r\n",
    "\\begin{pmatrix} 1 & 0 \\\\ 2 & 3 \\end{pmatrix}",
    "| a | b |\n|---|---|\n| 1 | 2 |",
    "1.5e7",
    ",a,s,\na,1,\"2,000\",\ns,0,0,\n,,,",
    "a <-> b 2 # note\nb -- c, c -> d x3\nsink d",
    "{0: {}, 1: {0: 1, 2: 3}, '2': [0, 0, 1], \"\\u7532\": []}",
    "[(0, 1, None), (1, 2, 3)]",
    "Source,Target,Type,Weight\n\"a,b\",c,Undirected,2.0\nc,\"(0, 1)\",Directed,",
    "% sym\n0 1 {'weight': np.int64(2)}\n(1, 2) 0 {} # note\nsink 0",
    "0: 1 2\n1: 2\n2:",
    "[[0,1],[1,2,3],[2,0]]",
    "{\"directed\":false,\"nodes\":[{\"id\":[0,1]},\"b\"],\"links\":[{\"source\":0,\"target\":1}]}",
    "strict digraph G { edge [weight=2]; \"a\\\"\":n -> {b c} -> subgraph s { d } [l=<<b>>] /* c */ }",
    ">>graph6<<DQc",
    ":Fa@x^",
    "&DI?AO?",
    "A = array([[0., 1.],\n [1., 0.]], dtype=int)",
    "[\n0 1;\n1 0\n]",
    "     [,1] [,2]\n[1,]    2    0\n[2,]    0    3",
    "\"x y\" -> (0, 'é') 2; 'p' -- q'\nsink (0,é)",
    "1 & 2 \\\\ 3 & 4",
    "a=1,000 b=2^20",
    "1:2:0,0 2,2x5",
    "2026年12月25日",
    "(21, 6); 8 4",
    "21-6 2:8-4",
];
const SCRAPS: [&str; 12] = [
    "99999999999999999999",
    "1e2000",
    "9^9^9",
    "[[[[",
    "-0",
    "\u{0}",
    "\\u",
    "\\ud800",
    "𝟘",
    "sink ",
    "__proto__",
    "\u{301}",
];

fn damaged(random: &mut Random) -> String {
    let mut pick = |limit: usize| random.below(limit as u64) as usize;
    let mut letters: Vec<char> = SAMPLES[pick(SAMPLES.len())].chars().collect();
    for _ in 0..pick(4) {
        let other: Vec<char> =
            if pick(4) == 0 { SCRAPS[pick(SCRAPS.len())] } else { SAMPLES[pick(SAMPLES.len())] }
                .chars()
                .collect();
        let (at, from) = (pick(letters.len() + 1), pick(other.len()) * pick(2));
        let added = other[from..].iter().take(pick(24) * pick(2) + pick(2)).copied();
        letters.splice(at..letters.len().min(at + pick(3)), added);
    }
    letters.into_iter().collect()
}

fn read<T>(result: Result<T>) -> Option<T> {
    let is_one_line = |message: String| !message.is_empty() && !message.contains(['\n', '\r']);
    result
        .inspect_err(|error| {
            assert!(is_one_line(error.to_string()) && is_one_line(error.chinese()), "{error:?}")
        })
        .ok()
}

#[test]
fn damaged_text_is_read_or_refused() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(20_000, |rounds| rounds.parse().unwrap());
    let (mut random, size) = (Random::new(9), Size::CLASSIC);
    let article = network_of("a <-> b; b <-> c; a -> d; c -> d").unwrap();
    for _ in 0..rounds {
        let typed = damaged(&mut random);
        let checks = std::panic::AssertUnwindSafe(|| {
            if let Some(size) = read(text::size(&typed)) {
                assert_eq!(text::size(&size.to_string()), Ok(size));
            }
            if let Some(board) = read(text::board(&typed)) {
                assert_eq!(text::board(&board.to_string()), Ok(board));
            }
            if let Some(clicks) = read(text::clicks(&typed, size)) {
                assert_eq!(text::clicks(&clicks.to_text(size), size), Ok(clicks));
            }
            if let Some(made) = read(Move::from_text(&typed, size)) {
                assert_eq!(Move::from_text(&made.to_text(size), size), Ok(made));
            }
            if let Some(network) = read(network_of(&typed)) {
                let chips = ten_steps_engine::network::chips_text(network.graph(), network.chips());
                assert_eq!(
                    network_of(&network.graph_text()).and_then(|bare| bare.with_chips(&chips)),
                    Ok(network)
                );
            }
            for format in GraphFormat::ALL.map(Some) {
                read(text::read_graph(
                    &typed,
                    GraphOptions { format, directed: Some(false), ..GraphOptions::default() },
                ));
            }
            read(text::vertices(&typed, article.graph()));
            if let Some(network) = read(article.with_chips(&typed)) {
                assert_eq!(
                    article.with_chips(&ten_steps_engine::network::chips_text(
                        network.graph(),
                        network.chips()
                    )),
                    Ok(network)
                );
            }
            read(table_of(&typed, None));
            read(table_of(&typed, Some(size)));
            read(text::date(&typed));
            read(text::euclid_game(&typed, None, ""));
            read(text::euclid_game("21 6; 8 4", Some("4 6"), &typed));
            read(text::euclid_game("21 6", Some(&typed), ""));
            read(Limits::PAGE.identity(&typed));
            read(Level::named(&typed));
            read(text::decode(&typed.as_bytes()[typed.len().min(1)..]));
        });
        assert!(std::panic::catch_unwind(checks).is_ok(), "{typed:?}");
    }
}

/// A reader that took quadratic time would hang here.
#[test]
fn a_megabyte_of_hostile_graph_is_read_or_refused() {
    let group: String = (0..200).map(|vertex| format!("{vertex} ")).collect();
    let subgraph = format!("digraph {{ subgraph s {{ {group} }} ");
    let shapes = [
        ("graph {", "{", ""),
        ("graph {", "a--", "a}"),
        ("graph {", "/*", ""),
        ("graph { a [", "b=<c>,", "]}"),
        (&subgraph, "subgraph s {} -> ", "a }"),
        (&subgraph, "subgraph s {} ", "}"),
        ("", "{\"graph\":", ""),
        ("{\"nodes\":[", "1,", "1],\"links\":[[0,0]]}"),
        ("{\"nodes\":[0],\"links\":[", "[0,0],", "]}"),
        ("[", "[0,1],", "]"),
        ("[{", "a:1,", "}]"),
        ("", "1 2\n", ""),
        ("", "a,", "\n1"),
        ("from,to", ",", "\n1,2"),
        ("", "(", "a -> b"),
        ("", "a -> '", ""),
        (":~?BG", "?", ""),
        ("", "@\n", ""),
        ("a", "\n[", ""),
    ];
    for (start, piece, end) in shapes {
        let repeats = (text::MAX_TEXT - start.len() - end.len()) / piece.len();
        read(graph_of(&[start, &piece.repeat(repeats), end].concat(), None));
    }
}
