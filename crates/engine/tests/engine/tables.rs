//! Tables of counts as people write and save them.

use crate::support::table_of;
use ten_steps_engine::{ErrorKind, Size, text};

fn read(form: &str, size: Option<&str>) -> Result<String, ErrorKind> {
    let size: Option<Size> = size.map(|size| text::size(size).unwrap());
    let table = table_of(form, size).map_err(|error| error.kind())?;
    Ok(format!("{} {:?}", table.size, table.counts().map_err(|error| error.kind())?))
}

#[test]
fn every_form_gives_the_same_table() {
    let forms = [
        "201/000/030",
        "[[2 0 1]\n [0 0 0]\n [0 3 0]]",
        "{{2,0,1},{0,0,0},{0,3,0}}",
        "```text\n2 0 1\n0 0 0\n0 3 0\n```\n",
        "201\n000\n030\n",
        "2 0 1/0 0 0/0 3 0",
        "  2  0 1\r\n0 0 0\r\n\r\n0 3 0",
        "2, 0, 1; 0, 0, 0; 0, 3, 0",
        "[[2,0,1],[0,0,0],[0,3,0]]",
        "２，０，１\n０，０，０\n０，３，０",
        "$$\\sigma=\\begin{pmatrix} 2&0&1\\\\[2pt] 0&0&0\\\\ 0&3&0 \\\\ \\end{pmatrix}$$",
        "| 2 | 0 | 1 |\n|---|:-:|---|\n| 0 | 0 | 0 |\n| 0 | 3 | 0 |",
        "| a | b | c |\n|---|---|---|\n|2|0|1|\n|0|0|0|\n|0|**3**|0|",
        "|  | 0 | 1 | 2 |\n|-|-|-|-|\n|0|2|0|1|\n|1|0|0|0|\n|2|0|3|0|",
        "\u{feff}Identity 3;;\r\n;;\r\n\"2\";\"0\";\"1\"\r\n0;0;0\r\n0;3;0\r\n;;\r\n",
        "点击次数\n2\t\t1\n\t\t\n\t3\t\n",
        "2,0,1,\n0,0,0,\n0,3.0,0,\n",
        ",0,1,2\n0,2,0,1\n1,0,0,0\n2,0,3,0",
        "2 & 0 & 1 \\\\ 0 & 0 & 0 \\\\ 0 & 3 & 0",
        "2 & 0 & 1\n0 & 0 & 0\n0 & 3 & 0",
        "[\n2 0 1;\n0 0 0;\n0 3 0\n]",
    ];
    for form in forms {
        for size in [None, Some("3x3")] {
            assert_eq!(
                read(form, size).as_deref(),
                Ok("3x3 [2, 0, 1, 0, 0, 0, 0, 3, 0]"),
                "{form}"
            );
        }
    }
    assert_eq!(
        read(",,\n,104,\n,,", Some("3x3")).as_deref(),
        Ok("3x3 [0, 0, 0, 0, 104, 0, 0, 0, 0]")
    );
    assert_eq!(read("\"1,000\",0\n0,2", None).as_deref(), Ok("2x2 [1000, 0, 0, 2]"));
}

#[test]
fn row_labels_are_never_counts() {
    let frames = [
        "\"\",\"V1\",\"V2\"\n\"1\",2,0\n\"2\",0,3",
        "\"\";\"1\";\"2\"\r\n\"1\";2;0\r\n\"2\";0;3\r\n",
        "\"left\" \"right\"\n\"4\" 2 0\n\"9\" 0 3",
        "Counts,,\n,,\n,V1,V2\n1,2,0\n2,0,3\n,,",
        "V1\tV2\n1\t2\t0\n2\t0\t3",
        "  V1 V2\n1  2  0\n2  0  3",
        "     [,1] [,2]\n[1,]    2    0\n[2,]    0    3",
        "# A tibble: 2 × 2\n      a     b\n  <dbl> <dbl>\n1     2     0\n2     0     3",
        ",a,b\n7,2,0\n5,0,3",
        ",0,1\n7,2,0\n5,0,3",
        ",a,b\n,2,0\n1,0,3",
        ",,a,b\n1,1,2,0\n1,2,0,3",
        ",2020,2021\n0,2,0\n1,0,3",
        "Unnamed: 0,a,b\n0,2,0\n1,0,3",
        "name,a,b\ntop,2,0\nlow,0,3",
        "   0  1\n0  2  0\n1  0  3",
        "0  1\n0  2  0\n1  0  3",
        "   col 1  col 2\n4      2      0\n9      0      3",
        "     a  b\nrow      \n0    2  0\n1    0  3",
        "|    |   a |   b |\n|---:|----:|----:|\n|  7 |   2 |   0 |\n|  5 |   0 |   3 |",
        "| id | a | b |\n|---|---|---|\n| 1 | 2 | 0 |\n| 2 | 0 | 3 |",
        "\\begin{tabular}{lrr}\n\\toprule\n & 0 & 1 \\\\\n\\midrule\n0 & 2 & 0 \\\\\n1 & 0 & 3 \\\\\n\\bottomrule\n\\end{tabular}",
    ];
    for frame in frames {
        assert_eq!(read(frame, None).as_deref(), Ok("2x2 [2, 0, 0, 3]"), "{frame}");
        assert_eq!(read(frame, Some("2x3")), Err(ErrorKind::SizeMismatch), "{frame}");
    }
    for counts in
        ["a,b,c\n1,2,0\n2,0,3", "\"V1\",\"V2\",\"V3\"\n1,2,0\n2,0,3", "Counts\n1 2 0\n2 0 3"]
    {
        assert_eq!(read(counts, None).as_deref(), Ok("2x3 [1, 2, 0, 2, 0, 3]"), "{counts}");
    }
    let numbered = ",1,2\n7,2,1\n5,1,3";
    assert_eq!(read(numbered, None), Err(ErrorKind::AmbiguousTable));
    assert_eq!(text::table(numbered, None, Some(true)), table_of("21/13", None));
    assert_eq!(read("left right\n1 2 0\n2 0 3", None), Err(ErrorKind::AmbiguousTable));
}

#[test]
fn a_size_lets_clicks_or_one_line_stand_for_a_table() {
    for form in
        ["(0,0)×2，(1,1)×3", "0,0x2 1,1x2\n1,1", "0,0 0,0 1,1 1,1 1,1", "2 0 0 3", "[2, 0, 0, 3]"]
    {
        assert_eq!(read(form, Some("2x2")).as_deref(), Ok("2x2 [2, 0, 0, 3]"), "{form}");
    }
    assert_eq!(read("0,0\n1,1", Some("2x2")).as_deref(), Ok("2x2 [0, 0, 1, 1]"));
    assert_eq!(read("(2,2)×11", Some("2x2")), Err(ErrorKind::OffBoard));
}

#[test]
fn the_size_settles_what_is_ambiguous() {
    assert_eq!(read("104", None), Err(ErrorKind::AmbiguousTable));
    assert_eq!(read("104", Some("1x1")).as_deref(), Ok("1x1 [104]"));
    assert_eq!(read("104", Some("1x3")).as_deref(), Ok("1x3 [1, 0, 4]"));
    assert_eq!(read("1,2\n,\n3,4", None), Err(ErrorKind::AmbiguousTable));
    assert_eq!(read("1,2\n,\n3,4", Some("2x2")).as_deref(), Ok("2x2 [1, 2, 3, 4]"));
}

#[test]
fn a_numbered_first_line_needs_a_flag_or_the_size() {
    let saved = "0,1,2\n4,0,1\n0,0,2";
    let message = table_of(saved, None).unwrap_err().to_string();
    assert!(message.ends_with("3x3 (--no-header); or a table of 2x3 (--header)"), "{message}");
    assert_eq!(read(saved, Some("2x3")).as_deref(), Ok("2x3 [4, 0, 1, 0, 0, 2]"));
    for (header, size) in [(true, "2x3"), (false, "3x3")] {
        assert_eq!(text::table(saved, None, Some(header)).unwrap().size.to_string(), size);
    }
}

#[test]
fn a_negative_count_of_clicks_is_called_that() {
    assert_eq!(read("(2,2)×-1", Some("5x5")), Err(ErrorKind::NegativeCount));
    assert_eq!(text::clicks("2,2x-1", Size::CLASSIC).unwrap_err().kind(), ErrorKind::NegativeCount);
}

#[test]
fn a_slip_is_never_read_as_something_else() {
    let refused = [
        ("2,O,1\n0,0,0", ErrorKind::NotWhole),
        ("2OOO2\n02020", ErrorKind::NotWhole),
        ("NaN,0,1\n0,4,0\n1,3,2", ErrorKind::NotWhole),
        ("two,0,1\n0,0,0", ErrorKind::NotWhole),
        ("201/00/030", ErrorKind::Ragged),
        ("1,000,0\n2,000,0", ErrorKind::AmbiguousNumber),
        ("1 -1", ErrorKind::NegativeCount),
        ("1e9 1", ErrorKind::TooManyClicks),
        ("[[1,null]]", ErrorKind::NotWhole),
        ("\n", ErrorKind::NoRows),
        ("|--|\n|--|", ErrorKind::NoRows),
        ("| a | b |\n|-|-|\n| 1 | 2 |\n| - | - |", ErrorKind::NotWhole),
    ];
    for (form, kind) in refused {
        assert_eq!(read(form, None), Err(kind), "{form}");
    }
    assert_eq!(read("10/01", Some("3x3")), Err(ErrorKind::SizeMismatch));
}
