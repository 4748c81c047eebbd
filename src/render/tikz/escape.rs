//! Text that TeX reads as text.

use crate::scene::text::{Fragment, Prose};

/// Letters that pdflatex sets in any font encoding, with no package.
const ACCENTED: &str = "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõöøùúûüýÿ\
                        ĆćČčĎĚěĞğİıŁłŃńŇňŐőŒœŘřŚśŞşŠšŤŮůŰűŹźŻżŽž¡¿–—‘’“”…";

/// `None` if pdflatex could not set some character of it.
pub fn prose(prose: &Prose) -> Option<String> {
    let one = |fragment| match fragment {
        Fragment::Words(words) => escape(words),
        Fragment::Formula(formula) => formula.tex(&escape).map(|tex| format!("\\({tex}\\)")),
    };
    prose.fragments().into_iter().map(one).collect()
}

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
            _ if character == ' '
                || character.is_ascii_graphic()
                || ACCENTED.contains(character) =>
            {
                &character.to_string()
            }
            _ => return None,
        };
        escaped.push_str(spelled);
    }
    Some(escaped)
}
