//! Any text as LaTeX that prints it.

use super::shapes::{Face, thousandths};

/// A picture's text is set at this size and then scaled, since TeX's fonts come in few sizes.
pub(super) const FONT_SIZE: f64 = 10.0;

const GREEK: &str = "α alpha β beta γ gamma δ delta ε varepsilon ζ zeta η eta θ theta ι iota \
    κ kappa λ lambda μ mu ν nu ξ xi π pi ρ rho ς varsigma σ sigma τ tau υ upsilon φ varphi χ chi \
    ψ psi ω omega Γ Gamma Δ Delta Θ Theta Λ Lambda Ξ Xi Π Pi Σ Sigma Υ Upsilon Φ Phi Ψ Psi Ω Omega";
const SIGNS: &str = "× times · cdot ⊕ oplus → to ← leftarrow ↑ uparrow ↓ downarrow ≠ neq ≤ leq \
    ≥ geq ≈ approx ≅ cong ≡ equiv ∞ infty ★ star ✓ surd ± pm ∈ in | mid ↔ leftrightarrow";

/// Signs and Greek become mathematics, which pdfLaTeX can set. Other scripts need the document's fonts.
pub fn escaped(text: &str) -> String {
    let mut written = String::new();
    for character in text.chars() {
        match (formula(character), character) {
            (Some(formula), _) => written += &format!("\\ensuremath{{{formula}}}"),
            (_, '#' | '$' | '%' | '&' | '_' | '{' | '}') => written.extend(['\\', character]),
            (_, '\\') => written += "\\textbackslash{}",
            (_, '^') => written += "\\textasciicircum{}",
            (_, '~') => written += "\\textasciitilde{}",
            (_, '"') => written += "{\\ttfamily\\char34}",
            // Braces keep two from joining as a ligature, and a bracket from opening an option.
            (_, '-' | '`' | '\'' | '[' | ']') => written.extend(['{', character, '}']),
            _ if character.is_control() || character.is_whitespace() => written.push(' '),
            _ => written.push(character),
        }
    }
    written
}

pub(super) fn decimal(value: f64) -> String {
    let units = thousandths(value);
    let (sign, units) = (if units < 0 { "-" } else { "" }, units.abs());
    let written = format!("{sign}{}.{:03}", units / 1000, units % 1000);
    written.trim_end_matches('0').trim_end_matches('.').into()
}

pub(super) fn font(face: Face) -> String {
    let face = match face {
        Face::Bold => "\\sffamily\\bfseries",
        Face::Plain => "\\sffamily",
        Face::Italic => "\\rmfamily\\itshape",
    };
    format!("\\normalfont\\fontsize{{10}}{{10}}{face}")
}

/// One of amsmath's matrices, from its cells row by row.
pub(super) fn matrix(environment: &str, cells: &[String], columns: usize) -> String {
    let body = Vec::from_iter(cells.chunks(columns).map(|row| row.join(" & "))).join(" \\\\\n");
    // amsmath stops at ten columns unless it is told.
    let room = if columns > 10 {
        format!("\\setcounter{{MaxMatrixCols}}{{{columns}}}\n")
    } else {
        String::new()
    };
    format!("{room}\\begin{{{environment}}}\n{body}\n\\end{{{environment}}}\n")
}

fn formula(character: char) -> Option<String> {
    let among = |digits: &str| digits.chars().position(|digit| digit == character);
    let named = |table: &'static str| {
        let mut words = table.split(' ');
        words.find(|word| word.chars().eq([character])).and_then(|_| words.next())
    };
    Some(match character {
        '<' | '>' => character.into(),
        '−' => "-".into(),
        '°' => "^\\circ".into(),
        '′' => "'".into(),
        '⁻' => "{}^-".into(),
        'ℕ' | 'ℤ' | 'ℚ' | 'ℝ' | 'ℂ' => {
            let letter = named("ℕ N ℤ Z ℚ Q ℝ R ℂ C")?;
            format!("\\ifdefined\\mathbb\\mathbb{{{letter}}}\\else\\mathbf{{{letter}}}\\fi")
        }
        _ if character.is_ascii_alphanumeric() => return None,
        _ => (among("₀₁₂₃₄₅₆₇₈₉").map(|digit| format!("{{}}_{digit}")))
            .or_else(|| among("⁰¹²³⁴⁵⁶⁷⁸⁹").map(|digit| format!("{{}}^{digit}")))
            .or_else(|| named(GREEK).or_else(|| named(SIGNS)).map(|name| format!("\\{name}")))?,
    })
}
