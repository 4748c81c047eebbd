//! Text that TeX reads as text.

/// Letters that pdflatex sets in any font encoding, with no package.
const ACCENTED: &str = "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõöøùúûüýÿ\
                        ĆćČčĎĚěĞğİıŁłŃńŇňŐőŒœŘřŚśŞşŠšŤŮůŰűŹźŻżŽž¡¿–—‘’“”…";

/// `None` if pdflatex could not set some character of it.
pub fn escape(text: &str) -> Option<String> {
    let mut escaped = String::new();
    for character in text.chars() {
        let spelled = match character {
            '#' | '%' | '&' | '_' | '{' | '}' => &format!("\\{character}"),
            // `\$` needs a companion font that a small TeX installation lacks.
            '$' => "{\\char36}",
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
            '\u{A0}' => "~",
            // Braces keep these from joining into dashes, quotation marks and ¡.
            '-' | '`' | '\'' => &format!("{character}{{}}"),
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
