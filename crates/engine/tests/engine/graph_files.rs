//! Graphs as other programs write them.

use crate::support::{graph_of, network_of};
use ten_steps_engine::network::{Adjacency, chips_text};
use ten_steps_engine::report::GraphReading;
use ten_steps_engine::text::{self, GraphOptions};
use ten_steps_engine::{ErrorKind, Result};

/// The edges in order of name, so that rotor order does not count.
fn read(form: &str, options: GraphOptions) -> Result<(Vec<String>, GraphReading)> {
    let (graph, reading) = text::read_graph(form, options)?;
    let vertices = Adjacency::of(&graph).vertices;
    let mut edges: Vec<String> = vertices
        .iter()
        .flat_map(|(from, out)| out.iter().map(move |(to, count)| format!("{from}>{to} {count}")))
        .collect();
    edges.sort();
    Ok((edges, reading))
}

fn assert_same(clean: &str, forms: &[&str]) {
    let options = GraphOptions { directed: Some(true), ..GraphOptions::default() };
    let edges = |form| read(form, options).map(|(edges, _)| edges);
    let wrong: Vec<_> = forms
        .iter()
        .map(|form| (form, edges(form)))
        .filter(|(_, read)| *read != edges(clean))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn edge_lists_with_numbers_for_names() {
    assert_same(
        "0 -> 1 2; 1 -> 2; 2 -> 0; 2 -> 3",
        &[
            "0 1 2\n1 2 1\n2 0 1\n2 3 1",
            "# from\tto\n0\t1\n0\t1\n1\t2\n2 0 # back\n2\t3",
            "% asym\n0 1 2.0\n1 2 1.0\n2 0 1.0\n2 3 1.0",
            "0.0e+00 1.0e+00 2.0e+00\n1.0 2.0 1.0\n2.0 0.0 1.0\n2.0 3.0 1.0",
            "0 1 {'weight': 2, 'color': '#f00'}\n1 2 {}\n2 0 {'label': 'a->b'}\n2 3 {'weight': np.int64(1)}",
            "0,1,{'weight': 2, 'x': 1}\n1,2,{}\n2,0,{}\n2,3,{}",
            "\"0 1 {'x': 1, 'weight': 2}\"\n1 2 {}\n2 0 {}\n2 3 {}",
            "My edges;;;\n;;;\n\"Weight\";\"To\";\"From\";\n2,0;1;0;\n1;2;1;\n;;;\n1;0;2;\n;3;2;",
            "from,to,weight\n0,1E+00,2E+00\n1,2E+00,1\n2,0,1\n2,3,1",
            "sep=;\nwho;whom;times\n0;1;2\n1;2;1\n2;0;1\n2;3;1",
            "Source,Target,Type,Id,Label,timeset,Weight\n0,1,Directed,7,,,2.0\n1,2,Directed,8,a->b,,1.0\n2,0,Directed,9,,,1\n2,3,Directed,10,,,1",
            "起点，终点，权重\n0，1，2\n1，2，1\n2，0，1\n2，3，1",
            ",source,target,weight\n0,0,1,2\n1,1,2,1\n2,2,0,1\n3,2,3,1",
            ",0,1,2\n0,0,1,2\n1,1,2,1\n2,2,0,1\n3,2,3,1",
            "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,1,2\n\"2\",1,2,1\n\"3\",2,0,1\n\"4\",2,3,1",
            "\"V1\" \"V2\"\n\"1\" 0 1\n\"2\" 0 1\n\"3\" 1 2\n\"4\" 2 0\n\"5\" 2 3",
            "  from to weight\n1    0  1      2\n2    1  2      1\n3    2  0      1\n4    2  3      1",
            "|    | from | to | weight |\n|---:|---:|---:|---:|\n| 0 | 0 | 1 | 2 |\n| 1 | 1 | 2 | 1 |\n| 2 | 2 | 0 | 1 |\n| 3 | 2 | 3 | 1 |",
            "(0, 1, 2)\n(1, 2, None)\n(2, 0, None)\n(2, 3, None)",
            "(0, 1), (0, 1), (1, 2), (2, 0), (2, 3)",
            "edges = {(0, 1, 2), (1, 2), (2, 0), (2, 3)}",
            "OutEdgeDataView([(0, 1, {'weight': 2}), (1, 2, {}), (2, 0, {}), (2, 3, {})])",
            "[0 1 2; 1 2 1; 2 0 1; 2 3 1]",
            r#"[{"from":0,"to":1,"weight":2},{"from":1,"to":2},{"from":2,"to":0},{"from":2,"to":3}]"#,
            "{0: {1: {'weight': 2}}, 1: {2: {}}, 2: {0: {}, 3: {}}}",
            "{0: {1: {0: {}, 1: {}}}, 1: {2: {0: {}}}, 2: {0: {0: {}}, 3: {0: {}}}}",
            "0: 1 1\n1: 2\n2: 0 3\n3:",
            "0: 1, 1\n1: 2\n2: 0, 3",
            "0: 1 1; 1: 2; 2: 0 3; 3:",
            "0: 1, 1; 1: 2; 2: 0, 3;",
            r#"{"directed":true,"nodes":[{"id":0},{"id":1},{"id":2},{"id":3}],"adjacency":[[{"id":1,"weight":2}],[{"id":2}],[{"id":0},{"id":3}],[]]}"#,
            "1,0,2,3\n0,0,1,0\n2,0,0,0\n0,1,0,1\n0,0,0,0",
            ",1,0,2,3\n1,0,0,1,0\n0,2,0,0,0\n2,0,1,0,1\n3,0,0,0,0",
            "   1  0  2  3\n1  0  0  1  0\n0  2  0  0  0\n2  0  1  0  1\n3  0  0  0  0",
        ],
    );
}

#[test]
fn edges_between_named_vertices() {
    assert_same(
        "a -> b; b -> c; c -> a",
        &[
            "a b\nb c\nc a",
            "a: b; b: c; c: a",
            "a,b,1\nb,c,1\nc,a,1",
            r#"{"source":{"0":"a","1":"b","2":"c"},"target":{"0":"b","1":"c","2":"a"}}"#,
            "node1,node2\na,b\nb,c\nc,a",
            "0,1\na,b\nb,c\nc,a",
            "\"\",\"x\",\"y\"\n\"1\",\"a\",\"b\"\n\"2\",\"b\",\"c\"\n\"3\",\"c\",\"a\"",
            r#"[["a","b"],["b","c"],["c","a"]]"#,
            r#"[["a","b",1],["b","c",1],["c","a",1]]"#,
            r#"{"nodes":[{"name":"a"},{"name":"b"},{"name":"c"}],"links":[{"source":0,"target":1},{"source":1,"target":2},{"source":2,"target":0}]}"#,
            r#"{"directed":true,"multigraph":false,"graph":{},"nodes":[{"id":"a"},{"id":"b"},{"id":"c"}],"edges":[{"source":"a","target":"b"},{"source":"a","target":"b"},{"source":"b","target":"c"},{"source":"c","target":"a"}]}"#,
            r#"{"elements":{"edges":[{"data":{"source":"a","target":"b"}},{"data":{"source":"b","target":"c"}},{"data":{"source":"c","target":"a"}}]}}"#,
            "/* a -> c */ strict DiGraph \"G\" { rankdir=LR; node [shape=box]\n a:n -> b:p:sw // c\n a -> b\n#line\n subgraph s { b -> \"c\" [label=<<b>x</b>>][z=\"]\\\"\"] } a -> c [dir=back] }",
            "digraph {\n\"\"\"a\"\" -> b [x=1, y=2]\"\nb -> c -> a\n}",
        ],
    );
    assert_same(
        "a -- b 2; a -- c 2; b -- c",
        &[
            "graph { { edge [weight=2] a -- {b c} } b -- c }",
            "graph { a -- b, c; {b; c} -- a; b -- c }",
            r#"{"directed":false,"elements":{"edges":[["a","b",2],["a","c",2],["b","c"]]}}"#,
            "Source,Target,Type,Weight\na,b,Undirected,2\na,c,Undirected,2\nb,c,Undirected,1",
            "Graph({'a': ['b', 'b', 'c', 'c'], 'b': ['c', 'a', 'a']}, multiedges=True)",
        ],
    );
}

#[test]
fn matrices_as_programs_print_them() {
    assert_same(
        "0 -> 1 2; 1 -> 2; 2 -> 0; 2 -> 1",
        &[
            "A = [0, 2, 0;\n 0, 0, 1;\n 1, 1, 0];",
            "A =\n\n     0     2     0\n     0     0     1\n     1     1     0\n",
            "3×3 Matrix{Int64}:\n 0  2  0\n 0  0  1\n 1  1  0",
            "3×3 SparseMatrixCSC{Int64, Int64} with 4 stored entries:\n ⋅  2  ⋅\n ⋅  ⋅  1\n 1  1  ⋅",
            "array([[0., 2., 0.],\n       [0., 0., 1.],\n       [1., 1., 0.]], dtype=float32)",
            "[[0. 2.\n  0.]\n [0. 0.\n  1.]\n [1. 1.\n  0.]]",
            "%1 = \n[0 2 0]\n\n[0 0 1]\n\n[1 1 0]\n",
            "[\n  [\n    0,\n    2,\n    0\n  ],\n  [0, 0, 1],\n  [1, 1, 0]\n]",
            "{{0,2,0},{0,0,1},{1,1,0}}",
            "   0  1  2\n0  0  2  0\n1  0  0  1\n2  1  1  0",
        ],
    );
    assert_same(
        "1 -> 2 2; 2 -> 3; 3 -> 1",
        &[
            "     [,1] [,2] [,3]\n[1,]    0    2    0\n[2,]    0    0    1\n[3,]    1    0    0",
            "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,2,0\n\"2\",0,0,1\n\"3\",1,0,0",
            "\"V1\" \"V2\" \"V3\"\n\"1\" 0 2 0\n\"2\" 0 0 1\n\"3\" 1 0 0",
        ],
    );
    assert_same("a -> b; a -> c; b -> c", &["a b c\nb c\nc"]);
    assert_same("a -- b", &["a,0,1\nb,1,0", "name,a,b\na,0,1\nb,1,0", "a,b,name\n0,1,a\n1,0,b"]);
    assert_same("0 -> a; 1 -> a; 2 -> a", &["0,a\n1,a\n2,a"]);
    assert_same("from -> to 2", &[",from,to\nfrom,0,2\nto,0,0"]);
}

/// The examples in nauty's description of its formats.
#[test]
fn packed_graphs() {
    assert_same("0 -- 2; 0 -- 4; 1 -- 3; 3 -- 4", &["DQc", ">>graph6<<DQc\n", "Graph('DQc')"]);
    assert_same("0 -- 1; 0 -- 2; 1 -- 2; 5 -- 6", &[":Fa@x^", ">>sparse6<<:Fa@x^"]);
    assert_same("0 -> 2; 0 -> 4; 3 -> 1; 3 -> 4", &["&DI?AO?"]);
    let k64 = read(&format!("~?@?{}", "~".repeat(336)), GraphOptions::default()).unwrap().1;
    assert_eq!((k64.vertices, k64.edges, k64.directed), (64, 2016, false));
}

#[test]
fn undirected_adjacency_is_not_doubled() {
    let options = GraphOptions { directed: Some(false), ..GraphOptions::default() };
    for form in ["[[0,1,1],[1,0,1],[1,1,0]]", "0 1 1\n0 0 1\n0 0 0", "{0: [1, 2], 1: [0, 2]}"] {
        assert_eq!(read(form, options).unwrap().0, read("0 -- 1 -- 2 -- 0", options).unwrap().0);
        assert_eq!(read(form, options).unwrap().1.edges, 3);
    }
}

/// The options that the refusal names, reading by reading.
fn named_options(form: &str) -> Vec<String> {
    let error = text::read_graph(form, GraphOptions::default()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Ambiguous, "{form}");
    let stored = read(form, GraphOptions { stored: true, ..GraphOptions::default() }).unwrap().1;
    assert_eq!(error.readings()[0].graph, Some(stored), "{form}");
    let message = error.to_string();
    message.split('(').skip(1).map(|part| part.split(')').next().unwrap().to_owned()).collect()
}

#[test]
fn several_readings_are_refused_with_the_options_that_pick_them() {
    for (form, options) in [
        ("[(0, 1), (0, 2), (1, 2)]", "--directed; --undirected"),
        ("{'a': ['b', 's'], 'b': ['s']}", "--directed; --undirected"),
        ("1 2 1\n2 3 1\n3 2 1", "--format matrix; --format edges"),
        ("[[1,2],[2,1],[0,1]]", "--format lists; --format edges"),
        ("0,1\n1,2\n2,1\n2,0", "--no-header; --header"),
        ("0,0,1,2\n1,1,2,1\n2,2,1,1\n3,2,3,1", "--format matrix; --format edges"),
        ("3 3\n1 2\n2 1\n3 1", "--no-header; --header"),
        ("who,whom\nAl,Bo\nBo,Al", "--no-header; --header"),
        (r#"{"a":{"a":0,"s":0},"s":{"a":2,"s":0}}"#, "--format matrix; --format columns"),
    ] {
        assert_eq!(named_options(form).join("; "), options, "{form}");
    }
}

#[test]
fn readings_that_agree_need_no_option() {
    for form in
        ["0 1\n1 0", "0 1 1\n1 0 1\n1 1 0", "{'a': {'s': 2}, 's': {'a': 2}}", "a b\nb a\nb c"]
    {
        assert!(read(form, GraphOptions::default()).is_ok(), "{form}");
    }
    let options = GraphOptions { sink: Some("s"), ..GraphOptions::default() };
    assert_eq!(read("a s\nb s", options).unwrap().0, ["a>s 1", "b>s 1"]);
}

#[test]
fn what_may_mean_another_graph_is_refused_unless_it_was_stored() {
    for (form, kind) in [
        ("0,0,1\n1,0,2\n2,1,2\n3,2,3", ErrorKind::NumberedRows),
        ("0,0,1\n1,1,0\n2,2,1", ErrorKind::NumberedRows),
        (",p,q,degree\np,0,1,1\nq,1,0,1", ErrorKind::Totals),
        (",p,Total\np,0,1\nTotal,1,1", ErrorKind::Totals),
        ("p,q\nq,p # back", ErrorKind::CommentOrName),
        ("from,to,cost\na,b,2", ErrorKind::UnreadColumn),
        ("from,to\n1,2\nNA,1", ErrorKind::MissingValue),
        ("[(0, 1, 0), (0, 1, 1)]", ErrorKind::EmptyEdge),
        ("digraph { a -> b [label=2] }", ErrorKind::NumberAsLabel),
        ("nx.Graph([(0, 1), (1, 0)])", ErrorKind::ConstructorRules),
        ("DiGraph({0: {1: 4}})", ErrorKind::ConstructorRules),
        ("nx.path_graph([0, 1])", ErrorKind::UnknownCall),
    ] {
        assert_eq!(graph_of(form, None).map_err(|error| error.kind()), Err(kind), "{form}");
        let stored = read(form, GraphOptions { stored: true, ..GraphOptions::default() });
        assert!(stored.is_ok() || kind == ErrorKind::UnknownCall, "{form}");
    }
}

#[test]
fn cells_and_strings_are_text() {
    assert_same("'C#' -> 'Room #2' 4", &["from,to,colour,weight\nC#,Room #2,#00f,4"]);
    assert_same("a -> b -> c", &["a,b\nb,c", "DiGraph([['a', 'b'], ['b', 'c']])"]);
    assert_same("a -> b 2", &["from,to,note,weight\na,b,\"one,\ntwo\",2"]);
    assert_same(
        "é -> s 2",
        &["\u{e9} -> s; e\u{301} -> s", r#"{"e\u0301": ["s"], "\u00e9": ["s"]}"#],
    );
    assert_same("p -> q", &["digraph { label=\"a “b” c\"; p -> q }", "digraph { “p” -> “q” }"]);
    let error = graph_of("from,to,weight\n\np,q,#DIV/0!", None).unwrap_err();
    assert_eq!((error.kind(), error.line()), (ErrorKind::NotWhole, Some(3)));
}

#[test]
fn labelled_matrices_and_sandpiles_keep_their_names() {
    assert_same(
        "'p q' -> r 3; r -> z",
        &[
            ",p q,r,z\np q,0.0,3.0,0.0\nr,0.0,0.0,1.0\nz,0.0,0.0,0.0",
            ",p q,r,z\np q,0,3,0\nr,0,0,1",
        ],
    );
    assert_same("p -> q 2; q -> p; sink p", &["Sandpile({'p': {'q': 2}, 'q': {'p': 1}}, 'p')"]);
}

#[test]
fn damaged_files_are_refused() {
    for (form, kind) in [
        ("C~\nC^", ErrorKind::SeveralGraphs),
        ("graph { a } graph { b }", ErrorKind::SeveralGraphs),
        (">>graph6<<D~", ErrorKind::BadGraph6),
        ("0 1\n1 {}\n1 0", ErrorKind::NotAnEdge),
        ("*Vertices 2\n*Arcs\n1 2 1", ErrorKind::OtherFormat),
        ("graph [\n edge [\n source 0\n target 1\n ]\n]", ErrorKind::OtherFormat),
        ("<?xml version='1.0'?>\n<graphml xmlns='x'>", ErrorKind::OtherFormat),
        ("c two\np edge 2 1\ne 1 2", ErrorKind::OtherFormat),
        ("[[0 1 ... 1]\n ...\n [1 1 ... 0]]", ErrorKind::NotWhole),
        (r#"{"version":2,"steps":[]}"#, ErrorKind::IsLesson),
        ("graph { a -- b", ErrorKind::EndsEarly),
        ("a,b\nc\nd,e", ErrorKind::NotAnEdge),
        ("from,to,weight\na,b,0.5", ErrorKind::NotWhole),
        ("0 1 1\n1 0\n1 1 0", ErrorKind::MatrixShape),
        (",a,b,c,note\na,0,1,1,x\nb,1,0,1,y\nc,1,1,0,z", ErrorKind::NotWhole),
        ("0 1 1\n1 O 1\n1 1 0", ErrorKind::NotWhole),
        (r#"{"vertices":["a"],"edges":[["a","b"]]}"#, ErrorKind::NoSuchVertex),
    ] {
        assert_eq!(graph_of(form, None).map_err(|error| error.kind()), Err(kind), "{form}");
    }
}

#[test]
fn quoted_and_tuple_names_survive_a_round_trip() {
    let forms = [
        "\"New York\" -> (0,1) 2; (0, 1) -> 'a,b'\n'a,b' -> \"#s\" # note\nsink \"#s\"",
        "\"New York\" (0, 1) 2\n(0, 1) \"a,b\" 1\n\"a,b\" \"#s\" 1",
        "from,to,weight\nNew York,\"(0, 1)\",2\n\"(0, 1)\",\"a,b\",1\n\"a,b\",\"#s\",1",
        r##"{"nodes":["New York",{"id":[0,1]},"a,b","#s"],"links":[["New York",[0,1],2],[[0,1],"a,b"],["a,b","#s"]]}"##,
    ];
    for form in forms {
        let network = network_of(form).unwrap();
        assert_eq!(network.graph().names, ["(0, 1)", "New York", "a,b"], "{form}");
        assert_eq!(network_of(&network.graph_text()).as_ref(), Ok(&network));
        let piled = network.with_chips("(0,1)=1, \"New York\"=2 'a,b'=3").unwrap();
        assert_eq!(piled.chips(), [1, 2, 3]);
        assert_eq!(network.with_chips(&chips_text(piled.graph(), piled.chips())), Ok(piled));
        for cells in ["(0, 1), \"New York\"", "[[0,1],\"New York\"]"] {
            assert_eq!(text::vertices(cells, network.graph()), Ok(vec![0, 1]));
        }
    }
}

#[test]
fn a_last_line_names_the_sink_of_any_form() {
    let triangle = graph_of("0 -- 1\n0 -- 2\n1 -- 2\nsink 0", None).unwrap();
    for form in ["Bw", "0 1 1\n1 0 1\n1 1 0", "graph { 0 -- 1; 0 -- 2; 1 -- 2 }"] {
        let read = graph_of(&format!("{form}\nsink 0\n"), None);
        assert_eq!(read.as_ref(), Ok(&triangle), "{form}");
    }
}

#[test]
fn lettered_headings_are_a_header() {
    let read = graph_of("Person A,Person B\nAnn,Bo\nBo,Cy", None).unwrap();
    assert_eq!(read.names, ["Ann", "Bo"]);
}
