//! Text for pdflatex, which knows little Unicode and gives ten ASCII characters a meaning.

use crate::text::{SUBSCRIPTS, SUPERSCRIPTS};

#[rustfmt::skip]
const SIGNS: &[(char, &str)] = &[
    ('∨', r"\vee"),
    ('∧', r"\wedge"),
    ('⊕', r"\oplus"),
    ('¬', r"\neg"),
    ('→', r"\to"),
    ('←', r"\leftarrow"),
    ('×', r"\times"),
    ('·', r"\cdot"),
    ('−', "-"),
    ('≤', r"\le"),
    ('≥', r"\ge"),
    ('≠', r"\ne"),
    ('≈', r"\approx"),
    ('∈', r"\in"),
    ('∉', r"\notin"),
    ('⊆', r"\subseteq"),
    ('∅', r"\emptyset"),
    ('∞', r"\infty"),
    ('√', r"\surd"),
    ('Δ', r"\Delta"),
    ('Σ', r"\Sigma"),
    ('⌊', r"\lfloor"),
    ('⌋', r"\rfloor"),
    ('⌈', r"\lceil"),
    ('⌉', r"\rceil"),
    ('±', r"\pm"),
    ('′', "'"),
    ('ⁿ', "^n"), ('ᵐ', "^m"), ('ⁱ', "^i"), ('μ', r"\mu"),
    ('½', r"\frac12"),
    ('…', r"\ldots"),
    ('<', "<"),
    ('>', ">"),
    ('|', "|"),
    ('\\', r"\backslash"),
    ('~', r"\sim"),
    ('^', r"\hat{\ }"),
];

/// `_` or `^`, and the character, for a sub- or superscript.
fn script(character: char) -> Option<(char, char)> {
    let digit = |table: [char; 10]| table.iter().zip('0'..='9').find(|pair| *pair.0 == character).map(|pair| pair.1);
    let raised = digit(SUPERSCRIPTS).or((character == '⁻').then_some('-'));
    raised.map(|digit| ('^', digit)).or(digit(SUBSCRIPTS).map(|digit| ('_', digit)))
}

/// Prints as `text`, whatever it holds. A character that pdflatex cannot set becomes `?`.
pub fn escape(text: &str) -> String {
    let (mut tex, characters): (String, Vec<char>) = (String::new(), text.chars().collect());
    let kind = |character: &char| script(*character).map(|script| script.0);
    for run in characters.chunk_by(|a, b| kind(a).is_some() && kind(a) == kind(b)) {
        let sign = SIGNS.iter().find(|sign| sign.0 == run[0]);
        tex += &match (run[0], kind(&run[0]), sign) {
            (_, Some(kind), _) => {
                format!(
                    "${kind}{{\\mathsf{{{}}}}}$",
                    run.iter().filter_map(|&c| Some(script(c)?.1)).collect::<String>()
                )
            }
            (_, _, Some((_, sign))) => format!("${{{sign}}}$"),
            (special @ ('#' | '$' | '%' | '&' | '_' | '{' | '}'), ..) => format!("\\{special}"),
            ('“', ..) => "``".into(),
            ('”' | '"', ..) => "''".into(),
            ('’' | '‘', ..) => "'".into(),
            ('–' | '—', ..) => "--".into(),
            (plain @ (' '..='~' | 'À'..='Ï' | 'Ñ'..='Ý' | 'ß'..='ï' | 'ñ'..='ö' | 'ø'..='ý'), ..) => {
                plain.into()
            }
            (other, ..) => if other.is_whitespace() { " " } else { "?" }.into(),
        };
    }
    tex
}

/// A link that works even inside a Beamer frame, where the argument has been read before hyperref sees it.
pub fn href(url: &str, text: &str) -> String {
    let url = url.replace('\\', "%5C").replace('{', "%7B").replace('}', "%7D").replace('$', "%24");
    let url = url.replace('%', "\\%").replace('#', "\\#").replace('&', "\\&").replace('~', "\\string~");
    format!("\\href{{{url}}}{{{}}}", escape(text))
}

/// `text` as comment lines, short enough for TeX's line buffer.
pub fn comment(text: &str) -> String {
    let characters: Vec<char> = text.chars().map(|c| if c.is_control() { ' ' } else { c }).collect();
    characters.chunks(2000).map(|line| format!("% {}\n", String::from_iter(line))).collect()
}
