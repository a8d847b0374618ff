//! The command, run as people run it.

use serde_json::{Value, json};
use std::io::Write;
use std::process::{Command, Output, Stdio};

const GRAPH: &str = "a <-> b\nb <-> c\na -> d\nc -> d\n";

/// Runs a line whose arguments may stand in double quotes, in a folder that holds the example files.
fn run(line: &str, input: &[u8]) -> Output {
    let quoted = line.split('"').enumerate();
    let arguments = quoted.flat_map(|(index, part)| {
        if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
    });
    let mut command = Command::new(env!("CARGO_BIN_EXE_ten-steps"));
    command
        .args(arguments)
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/examples"));
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // The command may rightly stop reading early.
    let _ = child.stdin.take().unwrap().write_all(input);
    child.wait_with_output().unwrap()
}

fn printed(line: &str, input: &[u8]) -> String {
    let output = run(line, input);
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn answer(line: &str, input: &str) -> Value {
    serde_json::from_str(&printed(&format!("{line} --json"), input.as_bytes())).unwrap()
}

#[test]
fn json_has_the_published_fields() {
    let read = json!({"form": "arrows", "vertices": 4, "edges": 6, "directed": true, "sink": "d", "format": null});
    assert_eq!(
        answer("play --size 1x2 --clicks 0,0", ""),
        json!({"turns": 2, "degrees": 180, "board": "RR", "odometer": [[1, 1]]})
    );
    assert_eq!(
        answer("inverse --counts -", "[[1,0],[0,0]]"),
        json!({"counts": [[1, 2], [2, 2]], "total": 7, "order": "24"})
    );
    assert_eq!(
        answer("group --graph - --cells b", GRAPH),
        json!({"order": "4", "invariantFactors": ["4"], "identity": {"a": 1, "b": 0, "c": 1}, "subgroupOrder": "2", "subgroupIndex": "2", "read": read})
    );
    assert_eq!(
        answer("stabilize --graph - --chips \"a=100 b=50 c=25\"", GRAPH),
        json!({"outcome": "stable", "chips": {"a": 1, "b": 1, "c": 0}, "firings": {"a": 105, "b": 111, "c": 68}, "period": null, "read": read})
    );
}

#[test]
fn counts_past_two_to_the_53_are_strings() {
    let fired = answer("stabilize --graph - --chips a=1e12", "a -> a 1000000\na -> s");
    assert_eq!(fired["firings"]["a"], 999_999_000_000u64);
    let fired = answer("stabilize --graph - --chips a=1e12", "a -> b 1000000\nb -> a\na -> s");
    assert_eq!(fired["firings"]["b"], "999999000000000000");
}

#[test]
fn a_spreadsheet_in_utf_16_is_read() {
    let bytes: Vec<u8> =
        "\u{feff}Counts\t\r\n1\t\r\n\t2\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(
        printed("play --counts -", &bytes),
        printed("play --size 2 --clicks \"0,0 1,1x2\"", b"")
    );
}

#[test]
fn bad_input_is_one_line_and_status_2() {
    let cases: [(&str, &[u8], &str); 12] = [
        ("play --clicks 5,0", b"", "off the 5x5 board"),
        ("play", b"", "--clicks, --counts"),
        ("play --click 0,0", b"", "--clicks"),
        ("play --size -1 --clicks 0,0", b"", "limit"),
        ("play --counts missing.csv", b"", "missing.csv"),
        ("play --counts -", b"1 2\n3", "line 2"),
        ("play --counts -", &[b'1'; 2_000_000], "1 MB"),
        ("play --counts -", b"\xb5\xe3\xbb\xf7", "UTF-8"),
        ("inverse --start RL --clicks 0,0", b"", "cycle"),
        ("group --graph -", b"a -> s\nb <-> c", "vertex b cannot reach"),
        ("group --graph -", b"a -- b", "no sink"),
        ("stabilize --graph - --chips -", GRAPH.as_bytes(), "standard input"),
    ];
    for (line, input, cause) in cases {
        let output = run(line, input);
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(
            (output.status.code(), message.lines().count(), output.stdout.len()),
            (Some(2), 1, 0),
            "{line}: {message}"
        );
        assert!(message.contains(cause), "{line}: {message}");
    }
}

#[test]
fn every_example_in_the_help_runs() {
    let help = printed("--help", b"");
    let commands = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .map_while(|line| line.split_whitespace().next());
    for command in commands.filter(|&command| command != "help") {
        let help = printed(&format!("{command} --help"), b"");
        let examples: Vec<&str> =
            help.lines().filter_map(|line| line.strip_prefix("  ten-steps ")).collect();
        assert!(!examples.is_empty(), "{command} has no example");
        for example in examples {
            assert!(!printed(example, b"").trim().is_empty());
            assert!(answer(example, "").is_object());
        }
    }
}

/// A row of the form ``| … **figure** … | `ten-steps …` |`` claims that the command prints each figure.
#[test]
fn every_figure_in_the_docs_is_printed_by_its_command() {
    let rows: Vec<_> = include_str!("../../../docs/mathematics.md")
        .lines()
        .filter_map(|line| line.split_once("| `ten-steps "))
        .collect();
    assert!(rows.len() > 30);
    for (claim, command) in rows {
        let output = printed(command.trim_end_matches("` |"), b"");
        let words: Vec<&str> =
            output.split_whitespace().map(|word| word.trim_end_matches([',', ':'])).collect();
        let figures: Vec<&str> = claim.split("**").skip(1).step_by(2).collect();
        assert!(!figures.is_empty(), "{claim}");
        for figure in figures {
            let wanted: Vec<&str> =
                figure.split_whitespace().map(|word| word.trim_end_matches(',')).collect();
            assert!(
                words.windows(wanted.len()).any(|window| window == wanted),
                "{command} does not print {figure}:\n{output}"
            );
        }
    }
}

#[test]
fn euclid_answers_each_line_and_names_a_bad_one() {
    assert_eq!(
        printed("euclid", "\u{feff}3 1\r\n4,2\r\n\r\n５\t3\r\n(8, 4)".as_bytes()),
        "A\nB\nA\nB\n"
    );
    assert_eq!(answer("euclid 5 3", ""), json!({"winner": "A", "moves": 3, "gcd": 1}));
    assert_eq!(printed("euclid", format!("{} 7", "9".repeat(1000)).as_bytes()), "A\n");
    for (bad, cause) in [
        ("4 4", "differ"),
        ("0 3", "positive"),
        ("-2 3", "positive"),
        ("x 3", "whole number"),
        ("1 2 3", "two numbers"),
        ("1e1000 3", "1000 digits"),
    ] {
        let output = run("euclid", format!("3 1\n{bad}\n").as_bytes());
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(2) && said.contains("line 2") && said.contains(cause),
            "{said}"
        );
    }
}

#[test]
fn pictures_are_written_as_text_and_png() {
    let folder = env!("CARGO_TARGET_TMPDIR");
    assert_eq!(
        answer(&format!("pile 4 --out \"{folder}/pile.txt\""), ""),
        json!({"side": 3, "grains": 4, "topplings": 1})
    );
    assert_eq!(std::fs::read_to_string(format!("{folder}/pile.txt")).unwrap(), "010\n101\n010\n");
    printed(&format!("identity 9 --out \"{folder}/identity.PNG\""), b"");
    assert!(std::fs::read(format!("{folder}/identity.PNG")).unwrap().starts_with(b"\x89PNG"));
    for line in
        ["identity 16385", "pile 2e8 --out none/pile.png", "pile 2e8 --out pile.jpg", "pile -1"]
    {
        assert_eq!(run(line, b"").status.code(), Some(2), "{line}");
    }
}

#[test]
fn a_graph_is_drawn_with_its_names_as_text() {
    let graph = "甲 -> \"<b>\" 2; \"<b>\" -> s".as_bytes();
    let svg = printed("figure --graph - --chips 甲=7", graph);
    for text in [">甲<", ">&lt;b&gt;<", ">7<", ">×2<"] {
        assert!(svg.contains(text), "{text} in {svg}");
    }
    let strip = printed("figure --graph - --chips 甲=2 --strip", graph);
    assert_eq!(strip.matches(">s<").count(), 4, "a still before and after each of three firings");
    let laplacian = printed("figure --graph - --format tex", graph);
    assert!(laplacian.contains("-2 & 2 & 0"), "{laplacian}");
    let file = format!("{}/graph.gif", env!("CARGO_TARGET_TMPDIR"));
    printed(
        &format!("figure --graph - --chips 0=2 --width 64 --out \"{file}\""),
        b"0 -> 1; 1 -> 2",
    );
    assert!(std::fs::read(file).unwrap().starts_with(b"GIF89a"));
}

#[test]
fn the_crate_s_own_example_runs() {
    let example =
        include_str!("../src/main.rs").lines().find_map(|line| line.strip_prefix("//! ten-steps "));
    assert!(printed(example.unwrap(), b"").contains("19"));
}

/// The frozen answers hold a subset of each object's fields, so later releases may add more.
#[test]
fn released_command_lines_give_the_same_answers() {
    let files = [
        include_str!("../../../tests/compatibility/command.json"),
        include_str!("../../../tests/compatibility/command-2.json"),
    ];
    let frozen = files.map(|file| serde_json::from_str::<Value>(file).unwrap());
    for (line, fields) in frozen.iter().flat_map(|lines| lines.as_object().unwrap()) {
        let given = answer(line, "");
        fields
            .as_object()
            .unwrap()
            .iter()
            .for_each(|(field, value)| assert_eq!(&given[field], value, "{line}: {field}"));
    }
}
