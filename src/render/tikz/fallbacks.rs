//! Definitions for the commands that plain LaTeX lacks.
//!
//! A file that is read with `\input` cannot load a package. So a picture provides each such command
//! that it uses. The definition ends with the picture, and the document's own one is preferred.

/// The definitions that some drawing commands need. A user's backslash is always escaped, so only a
/// formula can have put one of these names there.
pub fn needed_by(source: &str) -> Vec<String> {
    let in_font =
        |family, text| in_every_style(&format!(r"\usefont{{U}}{{{family}}}{{m}}{{n}}{text}"));
    let commands = [
        (r"\binom", "[2]", r"{#1\choose#2}".into()),
        (r"\mathbb", "[1]", in_font("msb", "#1")),
        (r"\mathfrak", "[1]", in_font("euf", "#1")),
        (r"\boldsymbol", "[1]", in_every_style(r"\boldmath$#1$")),
        (r"\square", "", in_font("msa", r"\char3")),
        (r"\blacksquare", "", in_font("msa", r"\char4")),
    ];
    let used = commands.into_iter().filter(|(name, ..)| source.contains(name));
    used.map(|(name, arguments, body)| format!(r"\providecommand{{{name}}}{arguments}{{{body}}}"))
        .collect()
}

/// A box of text that shrinks in scripts. Every node is set in ten-point type, so the sizes are fixed.
fn in_every_style(text: &str) -> String {
    let at_size = |size| format!(r"{{\mbox{{\fontsize{{{size}}}{{0}}\selectfont{text}}}}}");
    format!(r"{{\mathchoice{}}}", [10, 10, 7, 5].map(at_size).concat())
}
