//! Every message in every language. Another language is one more entry in [`LANGUAGES`] and one
//! more string on each line of the table.

/// What a language puts around a message.
pub(super) struct Language {
    pub(super) tag: &'static str,
    /// `{0}` stands for the line's number.
    pub(super) line: &'static str,
    pub(super) colon: &'static str,
}

/// In the order of the table's strings. The first stands in for any that is missing here.
pub(super) const LANGUAGES: &[Language] = &[
    Language { tag: "en", line: "line {0}", colon: ": " },
    Language { tag: "zh", line: "第 {0} 行", colon: "：" },
];

pub(super) struct Message {
    pub(super) code: &'static str,
    pub(super) templates: [&'static str; LANGUAGES.len()],
}

/// The messages that a build can put into words. It carries only the table that it names.
#[derive(Clone, Copy)]
pub struct Messages(pub(super) &'static [&'static [Message]]);

impl Messages {
    /// Those of boards and their groups.
    pub const OF_BOARDS: Self = Self(&[BOARDS]);
    /// Those too of graphs, pictures and Euclid's Game.
    pub const ALL: Self = Self(&[BOARDS, FURTHER]);
}

macro_rules! error_kinds {
    ($($table:ident { $($kind:ident: $english:literal $(, $translation:literal)*;)* })*) => {
        /// The cause of an [`Error`](super::Error). In a message, `{0}` stands for the first detail.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum ErrorKind {
            $($(#[doc = $english] $kind,)*)*
        }

        // One after another, these are in the order of `ErrorKind`.
        $(static $table: &[Message] =
            &[$(Message { code: stringify!($kind), templates: [$english $(, $translation)*] },)*];)*
    };
}

error_kinds! { BOARDS {
    TextTooLong: "the text is over the limit of 1 MB", "文本超过了 1 MB 的上限";
    Encoding: "the file is not UTF-8 or UTF-16 text; save it as UTF-8", "文件不是 UTF-8 或 UTF-16 文本，请另存为 UTF-8";
    TooDeep: "brackets are nested past the limit of 32", "括号嵌套超过了 32 层的上限";
    Syntax: "expected {0} but found “{1}”", "此处应为 {0}，却是“{1}”";
    EndsEarly: "the text ends where {0} should follow", "文本提前结束，后面应为 {0}";
    Trailing: "“{0}” stands after the end", "结尾之后多出了“{0}”";
    NotWhole: "“{0}” is not a whole number", "无法把“{0}”读作整数";
    AmbiguousNumber: "“{0}” could be read in two ways; write it with digits alone", "“{0}”有两种读法，请只用数字书写";
    TooManyDigits: "“{0}” is over the limit of {1} digits", "“{0}”超过了 {1} 位数的上限";
    OutOfRange: "{0} is not between {1} and {2}", "{0} 不在 {1} 到 {2} 之间";
    BadSize: "“{0}” is not a size; write rows by columns, as in 5x5", "“{0}”不是有效的尺寸，请写成“行x列”，如 5x5";
    SizeLimit: "a board of {0} is outside the limit of 1x1 to 20x20", "棋盘尺寸 {0} 超出了 1x1 到 20x20 的范围";
    SizeMismatch: "this is {0}, but the board is {1}", "这里是 {0}，而棋盘是 {1}";
    OffBoard: "dial {0} is off the {1} board; rows and columns count from 0", "表盘 {0} 不在 {1} 的棋盘上（行列从 0 数起）";
    BadClick: "cannot read a click at “{0}”; write row,column as in 0,0 2,2x5", "无法从“{0}”读出点击，请写成“行,列”，如 0,0 2,2x5";
    TooManyClicks: "that is over the limit of 1,000,000,000 clicks", "点击总数超过了 1,000,000,000 次的上限";
    BadDirection: "“{0}” is not a direction; use U, R, D or L", "“{0}”不是方向，请用 U、R、D、L 或上、右、下、左";
    AmbiguousBoard: "these groups could be one row or several; put / between rows", "无法判断这是一行还是多行，请用 / 分隔各行";
    NoRows: "there are no rows to read", "没有可读取的行";
    Ragged: "this row is {0} long, but the first is {1}", "这一行有 {0} 项，而第一行有 {1} 项";
    AmbiguousTable: "the table can be read in {0} ways", "这个表格有 {0} 种读法";
    NegativeCount: "the count at {0} is negative", "{0} 处的数是负数";
    BadMove: "“{0}” is not a move of a saved game", "“{0}”不是存档中的有效操作";
    NoClicksLeft: "no clicks are left: this game allows {0}", "点击次数已用完：本局最多 {0} 次";
    NoSuchClick: "there is no click {0}: {1} have been made, counting from 0", "没有第 {0} 次点击：目前共 {1} 次（从 0 数起）";
    Cycle: "the arrows at {0} form a cycle, so this board is not a group element: an identity would change it and no clicks lead back to it", "{0} 处的箭头连成了环，这个局面不是群元素：单位元会改变它，任何点击也回不到它";
    NoHints: "the table of hints and ranks covers the classic game only: 5x5 from all-up, 10 clicks, 10,000°", "提示与排名表只适用于经典玩法：5x5、全部朝上、10 次点击、10,000°";
    NoSuchLevel: "there is no level “{0}”", "没有“{0}”这一关";
    BadDate: "“{0}” is not a date; write it as 2026-12-25", "“{0}”不是日期，请写成 2026-12-25";
    TooLongToSearch: "{0} is over a search's limit of {1} clicks", "{0} 超过了搜索的上限 {1} 次点击";
    OverBudget: "firing did not finish within its work budget", "发射没能在计算预算内结束";
    TooManyChips: "that is over the limit of 1,000,000,000,000 (10^12) chips", "筹码总数超过了 10^12 的上限";
    WrongLength: "the list is {0} long, but should be {1}", "给出了 {0} 个数，但需要 {1} 个";
    NeedsBoard: "this applies to boards, not to graphs", "这只适用于棋盘，不适用于一般的图";
    NeedsGraph: "this applies to graphs; on a board give clicks or counts", "这只适用于图；棋盘上请给出点击或次数表";
    OneOf: "give exactly one of {0}", "请恰好给出以下之一：{0}";
    TooManyToList: "the list would have {0} entries, which is over its limit of {1}", "共有 {0} 个，超过了可列出的上限 {1}";
    TooManySets: "there are too many sets of {0} dial{s} to try", "{0} 个表盘的组合太多，无法逐一尝试";
    HardToFactor: "this needs the prime factors of a {0}-digit number, which are out of reach; ask about one prime or one order instead", "这需要分解一个 {0} 位数，超出了能力范围；请改为只问某一个素数或某一个阶";
    NotPositive: "{0} is not positive", "{0} 不是正数";
    NotPrime: "{0} is not a prime", "{0} 不是素数";
    NotAChoice: "“{0}” is not one of {1}", "“{0}”不是可选值（{1}）之一";
    NotOptions: "expected an object of options, not {0}", "此处应为选项对象，而不是 {0}";
    UnknownOption: "there is no option “{0}”; the options are {1}", "没有“{0}”这个选项，可用的有：{1}";
    NotText: "{0} cannot be read as text or JSON", "无法把 {0} 读作文本或 JSON";
    NotNumber: "expected a whole number from 0 up, not {0}", "此处应为非负整数，而不是 {0}";
    TooLargeForJson: "the answer holds a number too large for JavaScript", "结果中的数超出了 JavaScript 的范围";
    Locked: "dial {0} is not one of those that may be clicked", "表盘 {0} 不在可点击的范围内";
    NoCells: "at least one dial must be left to click", "至少要留一个可点击的表盘";
    NotTextFile: "the file is {0}, not text; save it as CSV", "这是 {0} 文件，不是文本，请另存为 CSV";
} FURTHER {
    OutOfMemory: "there is not enough memory: this needs about {0} MB", "内存不足：大约需要 {0} MB";
    CannotFire: "{0} needs {1} chip{s} to fire, and has {2}", "{0} 要有 {1} 个筹码才能发射，现在只有 {2} 个";
    NoOutEdge: "{0} has no out-edge, so nothing leaves it", "{0} 没有出边，筹码出不去";
    NoSuchEdge: "there is no edge from {0} to {1}", "没有从 {0} 到 {1} 的边";
    NeverLeaves: "a chip from {0} does not reach a sink within {1} steps", "从 {0} 出发的筹码走了 {1} 步仍未到达汇点";
    BadPair: "expected two numbers with a space between them, but found “{0}”", "此处应为用空格分开的两个数，却是“{0}”";
    EqualNumbers: "the two numbers must differ, but both are {0}", "两个数不能相等，而这里都是 {0}";
    BoardTooFull: "this game could write {0} numbers, over a playable board's limit of {1}", "这一局最多会写出 {0} 个数，超过了可玩的上限 {1} 个";
    NotOnBoard: "{0} is not on this board", "黑板上没有 {0}";
    AlreadyWritten: "{0} − {1} = {2}, which is already on the board", "{0} − {1} = {2}，黑板上已经有了";
    NotSubtractable: "{0} is not one of the numbers that may be subtracted", "{0} 不在允许减去的数之列";
    NotSquare: "{0} is not square; give one side", "{0} 不是正方形，请只给出边长";
    BadEdge: "cannot read “{0}”; write a -> b, a <-> b, a -> b 3 or sink d", "无法读懂“{0}”，请写成 a -> b、a <-> b、a -> b 3 或 sink d";
    MatrixShape: "this row has {0} number{s}, but an adjacency matrix of {1} row{s} needs {1}; or write edges as a -> b", "这一行有 {0} 个数，而 {1} 行的邻接矩阵每行应有 {1} 个；也可以把边写成 a -> b";
    BadName: "“{0}” cannot name a vertex", "“{0}”不能用作顶点名";
    NoEdges: "the graph has no vertices", "图中没有顶点";
    TooManyVertices: "the graph is over the limit of 200 vertices", "图超过了 200 个顶点的上限";
    TooManyEdges: "the edges from {0} to {1} are over the multiplicity limit of 1,000,000", "从 {0} 到 {1} 的重边超过了 1,000,000 条的上限";
    TwoSinks: "both {0} and {1} are named as the sink", "{0} 和 {1} 都被指定为汇点";
    Twice: "{0} is given twice", "{0} 出现了两次";
    NoSuchVertex: "the graph has no vertex “{0}”", "图中没有顶点“{0}”";
    BadChips: "cannot read chips at “{0}”; write them as a=100 b=50", "无法从“{0}”读出筹码，请写成 a=100 b=50";
    ChipsOnSink: "{0} is the sink, which holds no chips", "{0} 是汇点，不能放筹码";
    NoSink: "the graph has no sink, so it has no group; name one, as in “sink {0}”", "图没有汇点，因而没有沙堆群；请指定一个，如“sink {0}”";
    SeveralDeadEnds: "vertices {0} and {1} both have no out-edge, so one cannot reach the other as a sink and there is no group", "顶点 {0} 和 {1} 都没有出边，无论以哪个为汇点，另一个都到不了，因而没有沙堆群";
    Stranded: "vertex {0} cannot reach the sink {1}, so the graph has no group", "顶点 {0} 到不了汇点 {1}，因而这个图没有沙堆群";
    CannotEncode: "the picture could not be encoded", "图片编码失败";
    NoFont: "no installed font can draw “{0}”; install one, or write an SVG", "没有已安装的字体能显示“{0}”，请安装字体，或改为导出 SVG";
    TooLargeForTikz: "TikZ can draw a sandpile of up to {0} cells a side; use a PNG", "TikZ 最多能画边长 {0} 的沙堆，请改用 PNG";
    NoTable: "there is no table to show; give one as counts", "没有可显示的表格，请用 counts 给出";
    NotAnEdge: "“{0}” is not an edge; give two vertices and perhaps a multiplicity", "“{0}”不是一条边，应为两个顶点，后面可跟重数";
    BadGraph6: "this graph6 text is damaged", "这段 graph6 文本已损坏";
    SeveralGraphs: "this holds several graphs; give one at a time", "这里有多个图，请每次只给一个";
    Ambiguous: "this can be read in {0} ways", "这段文本有 {0} 种读法";
    MissingValue: "“{0}” is a missing value; fill it in, or delete the line", "“{0}”是缺失值，请补上或删去这一行";
    UnreadColumn: "the column “{0}” could count edges; call it weight, or delete it", "“{0}”列可能是重数，请改名为 weight 或删去";
    Totals: "“{0}” could hold totals; delete it, or rename the vertex", "“{0}”可能是合计，请删去或给顶点改名";
    CommentOrName: "“{0}” could end in a comment; give that its own line", "“{0}”的结尾可能是注释，请另起一行";
    NumberedRows: "the first column could number the rows; delete it, or give the format", "第一列可能是行号，请删去，或指定格式";
    EmptyEdge: "the 0 after {0}, {1} could be a key or a weight; delete the keys, or that edge", "{0}、{1} 后的 0 可能是键，也可能是重数，请删去键或这条边";
    NumberAsLabel: "a label could count edges; write weight=2 for two, or delete it", "标签可能是重数，请写成 weight=2 或删去";
    ConstructorRules: "{0}(…) may merge repeated edges or take numbers as labels; give the edges without it", "{0}(…) 可能合并重边或把数当作标签，请去掉它，只给出边";
    UnknownCall: "this call of {0}(…) is not read; give the edges without it", "无法读取这个 {0}(…) 调用，请只给出边";
    OtherFormat: "this is {0}, which is not read; give a -> b, CSV, JSON, DOT or graph6", "无法读取 {0}，请改用 a -> b、CSV、JSON、DOT 或 graph6";
    IsLesson: "this is a lesson, not a graph", "这是课程文件，不是图";
    IsSavedWork: "this is saved work, not a graph", "这是存档文件，不是图";
} }
