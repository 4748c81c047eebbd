//! Escapes text for TeX, so that nothing that a user typed can act as a command.

use crate::scene::text::{Fragment, Prose};

/// The letters and punctuation beyond ASCII that pdflatex sets in any font encoding, with no package.
const SAFE_NON_ASCII: &str = "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõöøùúûüýÿ\
                        ĆćČčĎĚěĞğİıŁłŃńŇňŐőŒœŘřŚśŞşŠšŤŮůŰűŹźŻżŽž¡¿–—‘’“”…";

/// Prose as TeX source, or `None` if pdflatex could not set one of its characters.
pub fn prose(prose: &Prose) -> Option<String> {
    let as_tex = |fragment| match fragment {
        Fragment::Words(words) => escape(words),
        Fragment::Formula(formula) => formula.tex(&escape).map(|tex| format!("\\({tex}\\)")),
    };
    prose.fragments().into_iter().map(as_tex).collect()
}

/// Text as a comment of one line, so that none of it is read as TeX.
pub fn comment(text: &str) -> String {
    format!("% {}", text.replace(char::is_control, " "))
}

/// Plain words as TeX source, or `None` if pdflatex could not set one of their characters.
fn escape(text: &str) -> Option<String> {
    let mut escaped = String::new();
    for character in text.chars() {
        let spelled = match character {
            '#' | '%' | '&' | '_' | '{' | '}' => &format!("\\{character}"),
            // `\$` needs a companion font that a small TeX installation lacks, and an italic font
            // has a pound in its place.
            '$' => "{\\upshape\\char36}",
            '"' => "{\\ttfamily\\char34}",
            '\\' => "\\textbackslash{}",
            '^' => "\\textasciicircum{}",
            '~' => "\\textasciitilde{}",
            '<' => "\\textless{}",
            '>' => "\\textgreater{}",
            '|' => "\\textbar{}",
            '×' => "$\\times$",
            '−' => "$-$",
            '≤' => "$\\le$",
            '≥' => "$\\ge$",
            '→' => "$\\to$",
            '²' => "$^2$",
            '`' => "\\`{}",
            '\u{A0}' => "~",
            // Braces keep these from joining into dashes and quotation marks.
            '-' | '\'' => &format!("{character}{{}}"),
            ' '..='~' => &character.to_string(),
            _ if SAFE_NON_ASCII.contains(character) => &character.to_string(),
            _ => return None,
        };
        escaped.push_str(spelled);
    }
    Some(escaped)
}
