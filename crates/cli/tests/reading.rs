//! The files that people bring, read by the command.

use serde_json::{Value, json};
use std::io::Write;
use std::process::{Command, Output, Stdio};

const K4_PAIRS: &str = "[[0,1],[0,2],[0,3],[1,2],[1,3],[2,3]]";
const K4_TUPLES: &str = "[(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)]";
const TUPLE_NAMES: &str = "{(0, 0): {(0, 1): 3, (1, 0): 3}, (0, 1): {(0, 0): 3, (1, 0): 1}, (1, 0): {(0, 0): 3, (0, 1): 1}}";

fn run(arguments: &[&str], input: &[u8]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ten-steps"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

fn answer(arguments: &[&str], input: &[u8]) -> Value {
    let output = run(&[arguments, &["--json"]].concat(), input);
    assert!(output.status.success(), "{arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

fn group(options: &[&str], input: &[u8]) -> Value {
    answer(&[&["group", "--graph", "-"], options].concat(), input)
}

/// As it is, as Windows saves it in three encodings, and from a Chinese keyboard.
fn savings(text: &str) -> [Vec<u8>; 5] {
    let windows = format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
    let wide = |c| match c {
        '!'..='~' => char::from_u32(c as u32 + 0xfee0).unwrap(),
        other => other,
    };
    [
        text.into(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into(),
        text.replace("--", "——").replace('[', "【").chars().map(wide).collect::<String>().into(),
    ]
}

#[test]
fn each_kind_of_file_gives_its_order_however_it_was_saved() {
    let cases: [(&str, &[&str], &str, &str); 11] = [
        (K4_PAIRS, &["--format", "edges", "--undirected", "--sink", "0"], "edges", "16"),
        (K4_TUPLES, &["--undirected", "--sink", "0"], "edges", "16"),
        (K4_TUPLES, &["--directed"], "edges", "6"),
        ("# from to\n1 2\n1 3\n2 1\n2 3", &["--sink", "3"], "edges", "3"),
        ("Source,Target\na,b\nb,c\nc,a\nc,d", &["--undirected", "--sink", "a"], "edges", "3"),
        (
            "Source,Target,Weight\n1,2,1\n1,3,1\n2,3,1",
            &["--undirected", "--sink", "1"],
            "edges",
            "3",
        ),
        ("[\n0 1 1;\n1 0 1;\n1 1 0\n]", &["--sink", "0"], "matrix", "3"),
        (
            "graph {\n\"a b\" -- c [color=red];\nc -- d -- \"a b\"\n}",
            &["--sink", "a b"],
            "dot",
            "3",
        ),
        ("C~", &["--sink", "0"], "graph6", "16"),
        (TUPLE_NAMES, &["--sink", "(0, 0)"], "lists", "15"),
        (
            r#"{"directed":false,"vertices":3,"edges":[[0,1],[1,2],[2,0]]}"#,
            &["--sink", "0"],
            "node-link",
            "3",
        ),
    ];
    for (text, options, form, order) in cases {
        let clean = group(options, text.as_bytes());
        assert_eq!(
            (&clean["read"]["form"], &clean["order"]),
            (&json!(form), &json!(order)),
            "{text}"
        );
        for saved in savings(text) {
            assert_eq!(group(options, &saved), clean, "{text}");
        }
    }
}

#[test]
fn people_are_told_what_was_read() {
    let printed = run(&["group", "--graph", "-", "--directed"], K4_TUPLES.as_bytes()).stdout;
    let start = "Read as an edge list: 4 vertices, 6 directed edges, sink 3";
    assert!(String::from_utf8(printed).unwrap().starts_with(start));
    assert_eq!(
        group(&["--undirected", "--sink", "0"], K4_TUPLES.as_bytes())["read"],
        json!({"form": "edges", "vertices": 4, "edges": 6, "directed": false, "sink": "0",
            "format": "edges"})
    );
}

fn refusal(arguments: &[&str], input: &[u8]) -> String {
    let output = run(arguments, input);
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), said.lines().count()), (Some(2), 1), "{said}");
    said
}

#[test]
fn a_refusal_names_each_reading_and_its_options() {
    let said = refusal(&["group", "--graph", "-", "--sink", "0"], K4_PAIRS.as_bytes());
    let right = "an edge list with 4 vertices and 6 undirected edges (--format edges --undirected)";
    assert!(said.contains(right) && said.contains("(--format lists"), "{said}");
    let saved = b"0,1\n2,0\n0,3";
    assert!(refusal(&["play", "--counts", "-"], saved).contains("2x2 (--header)"));
    assert_eq!(answer(&["play", "--header", "--counts", "-"], saved)["turns"], 11);
}

#[test]
fn a_wrong_kind_of_file_is_called_that() {
    assert!(refusal(&["group", "--graph", "-"], b"PK\x03\x04\0").contains("Excel"));
    assert!(refusal(&["group", "--graph", "-"], br#"{"version":1,"steps":[]}"#).contains("lesson"));
}

#[test]
fn a_square_is_a_size() {
    assert_eq!(answer(&["identity", "12²"], b"")["side"], 12);
    assert_eq!(answer(&["group", "--size", "2²"], b"")["order"], "192");
}

#[test]
fn the_help_of_euclid_states_the_rule() {
    let help = String::from_utf8(run(&["euclid", "--help"], b"").stdout).unwrap();
    assert!(help.contains("difference") && help.contains("loses"), "{help}");
}

#[test]
fn tuples_name_the_sink_chips_and_cells() {
    let graph = TUPLE_NAMES.as_bytes();
    assert_eq!(group(&["--sink", "(0,0)", "--cells", "(0, 1) (1,0)"], graph)["subgroupIndex"], "1");
    let options = ["stabilize", "--graph", "-", "--sink", "(0,0)", "--chips", "(0,1)=5, (1, 0)=1"];
    assert_eq!(answer(&options, graph)["chips"], json!({"(0, 1)": 1, "(1, 0)": 2}));
}

#[test]
fn counts_come_as_a_data_frame_clicks_or_one_line() {
    for saved in savings("\"\",\"V1\",\"V2\"\n\"1\",2,0\n\"2\",0,3") {
        assert_eq!(answer(&["play", "--counts", "-"], &saved)["turns"], 11);
    }
    let clicked = answer(&["play", "--clicks", "2,2x11"], b"");
    for counts in ["(2,2)×11".to_owned(), format!("{0}11 {0}", "0 ".repeat(12))] {
        assert_eq!(answer(&["play", "--counts", "-"], counts.as_bytes()), clicked);
    }
}
