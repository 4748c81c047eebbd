//! Tests of the formulas that the option `math` allows in titles and captions.

use kurbo::{BezPath, PathEl, Rect, Shape};

use crate::support::{Sandbox, svg};

/// The file, in a text format, of a figure with a large title.
fn title(text: &str, format: &str) -> String {
    let text = shlex::try_quote(text).unwrap();
    Sandbox::new()
        .ok(&format!("draw -s 2x9 --math --title {text} --text-size 100 --format {format}"))
}

/// The box of each closed outline of a formula, in the order of setting.
fn strokes(formula: &str) -> Vec<Rect> {
    let outline = svg::texts(&title(formula, "svg")).remove(0).1;
    let each = outline.elements().split_inclusive(|step| *step == PathEl::ClosePath);
    each.map(|steps| BezPath::from_vec(steps.into()).bounding_box()).collect()
}

#[test]
fn scripts_are_smaller_and_stand_above_or_below() {
    let [base, power, deeper] = *strokes("$1^{1^1}$") else { panic!() };
    assert!(power.y1 < base.y1 - 30.0 && deeper.y1 < power.y1 - 20.0);
    assert!(deeper.height() < power.height() && power.height() < 0.75 * base.height());
    let [base, above, below] = *strokes("$1_1^1$") else { panic!() };
    assert!(above.y1 < below.y0 && below.y1 > base.y1 && (above.x0 - below.x0).abs() < 9.0);
    let [over, under, bar] = *strokes(r"$\frac{1}{1}$") else { panic!() };
    assert!(over.y1 < bar.y0 && bar.y1 < under.y0 && bar.width() > over.width());
}

#[test]
fn variables_lean_and_operators_have_room() {
    assert!(strokes("$l$")[0].width() > 2.0 * strokes(r"$\text{l}$")[0].width());
    let gap = |formula, after: usize| strokes(formula)[after + 1].x0 - strokes(formula)[after].x1;
    assert!(gap("$1-1$", 1) > gap("$-1$", 0) + 20.0);
    assert_eq!(strokes("$1 - 1$"), strokes("$1-1$"));
}

#[test]
fn a_bracket_grows_around_what_it_holds_and_no_heavier() {
    for bracket in ["(", "[", r"\{", "|", r"\lfloor", r"\lceil", r"\langle"] {
        let usual = strokes(&format!("${bracket} 1$"));
        let around_digit = strokes(&format!(r"$\left{bracket} 1 \right.$"));
        assert!((around_digit[0].height() - usual[0].height()).abs() < 0.1, "{bracket}");
        let tall = format!(r"$\left{bracket} \begin{{matrix}} 1 \\ 1 \end{{matrix}} \right.$");
        let [upper, lower, grown] = *strokes(&tall) else { panic!("{bracket}") };
        assert!(grown.y0 < upper.y0 && grown.y1 > lower.y1 && grown.x1 < upper.x0, "{bracket}");
        assert!(grown.width() < 1.5 * usual[0].width(), "{bracket}");
    }
}

#[test]
fn every_letter_of_every_alphabet_is_bundled() {
    let capitals: String = ('A'..='Z').collect();
    let letters = capitals.clone() + &capitals.to_lowercase();
    let greek = r"αβγδεζηθικλμνξπρςστυφχψωϵϑϕΓΔΘΛΞΠΣΥΦΨΩ";
    for (command, characters) in [
        ("mathbb", format!("{letters}0123456789")),
        ("mathcal", capitals),
        ("mathfrak", letters.clone()),
        ("mathbf", format!("{letters}0123456789ΓΩ")),
        ("boldsymbol", format!("{letters}0123456789{greek}")),
    ] {
        let styled = strokes(&format!(r"$\{command}{{{characters}}}$"));
        assert!(styled.len() >= characters.chars().count(), "{command}");
        assert_ne!(styled, strokes(&format!("${characters}$")), "{command}");
    }
}

#[test]
#[ignore = "needs pdflatex"]
fn an_included_figure_needs_no_package_and_clashes_with_none() {
    let sandbox = Sandbox::new();
    let formula = r"$\binom{n}{2} \mathbb{Z}^{\mathbb{N}} \mathfrak{S} \bm{v} \square$";
    sandbox.write("a.tex", title(formula, "tex"));
    for packages in ["tikz", "tikz,amsmath,amssymb"] {
        let body = r"\begin{document}\input{a}\input{a}\end{document}";
        sandbox
            .write("b.tex", format!(r"\documentclass{{article}}\usepackage{{{packages}}}{body}"));
        let log = sandbox.shell_ok("pdflatex -halt-on-error b.tex");
        assert!(log.contains("msbm7") && !log.contains("Warning"), "{log}");
    }
}

#[test]
fn tikz_gets_tex_that_is_rebuilt_and_readers_get_plain_text() {
    for (typed, tex, plain) in [
        (r"$T(n) = 4T(n/2) + \Theta(1)$", r"\(T(n)=4T(n/2)+\Theta (1)\)", "T(n) = 4T(n/2) + Θ(1)"),
        (r"$2^{k-1} × 2^k$", r"\(2^{k-1}\times 2^{k}\)", "2^(k−1) × 2^k"),
        (
            r"$x \leq -\frac12$ of \$5",
            r"\(x\le -\frac{1}{2}\) of {\upshape\char36}5",
            "x ≤ −1/2 of $5",
        ),
        (r"$\mathbb Z ℕ \mathcal{T}$", r"\({\mathbb{Z}}\mathbb{N}{\mathcal{T}}\)", "ℤℕ𝒯"),
        (r"$\mathbf{v_1}$", r"\({\mathbf{v}_{\mathbf{1}}}\)", "v_1"),
        (r"$\binom{n+1}2$", r"\(\binom{n+1}{2}\)", "C(n+1, 2)"),
        (r"$\left<\frac n2\right.$", r"\(\left\langle \frac{n}{2}\right.\)", "⟨n/2"),
        (r"$n \not\equiv \bar x$", r"\(n\mathrel{\not\equiv }\bar{x}\)", "n ≢ x\u{304}"),
        (
            r"$\begin{bmatrix} 1 & 2 \\ \vdots & \ddots \end{bmatrix}$",
            r"\(\left[\begin{array}{@{}cc@{}}{1}&{2}\\{\smash{\vdots}}&{\smash{\ddots}}\end{array}\right]\)",
            "[1, 2; ⋮, ⋱]",
        ),
        (r"$n % ^{row}$ {row}", r"\(n\% ^{row}\) 0", "n%^row 0"),
    ] {
        let with_defect = |format| {
            let typed = shlex::try_quote(typed).unwrap();
            Sandbox::new().ok(&format!("draw --math --title {typed} --format {format}"))
        };
        assert!(with_defect("tex").contains(&format!("{{{tex}}};")), "{}", with_defect("tex"));
        assert_eq!(svg::texts(&with_defect("svg"))[0].0, plain);
    }
}

#[test]
fn a_bar_in_a_formula_splits_no_captions_and_without_the_option_a_dollar_is_a_dollar() {
    let captions = |options: &str| {
        let svg = Sandbox::new().ok(&format!("steps -s 2 {options} --format svg"));
        svg::texts(&svg).into_iter().map(|(text, _)| text).collect::<Vec<_>>()
    };
    assert_eq!(captions("--math --captions '$|S|$|b'"), ["(a) |S|", "(b) b"]);
    assert_eq!(captions("--captions '$1|$2'"), ["(a) $1", "(b) $2"]);
}

#[test]
fn what_cannot_be_set_is_an_error() {
    let sandbox = Sandbox::new();
    for (text, words) in [
        (r"$\input{x}$", r"`\input` is not a command"),
        (r"$\alpah$", r"did you mean \alpha?"),
        (r"$\text{\input x}$", "only plain words"),
        (r"$\left( x$", "do not match"),
        (r"$x \right)$", "do not match"),
        (r"$\left( {x \right)}$", "do not match"),
        (r"$\left x \right)$", "only a bracket"),
        (r"$\mathcal{t}$", "has no `t`"),
        (r"$\mathbbb{Z}$", r"did you mean \mathbb?"),
        (r"$\not x$", "cannot strike"),
        (r"$a \choose b \choose c$", "braces of its own"),
        (r"$\begin{cases} a \end{matrix}$", "do not match"),
        (r"$\begin{document}$", "not an environment"),
        (&format!("${}$", r"\left(".repeat(500)), "deep"),
        ("$x", "not closed"),
        ("$$x$$", "single dollars"),
        ("$2^{k$", "braces do not match"),
        ("$2^$", "lacks its argument"),
        ("$2^a^b$", "two exponents"),
        ("$é$", r"\text{...}"),
        (&format!("${}$", "{".repeat(5000)), "deep"),
    ] {
        let text = shlex::try_quote(text).unwrap();
        sandbox.refuses(&format!("draw --math --title {text} -o a.tex"), words);
    }
}

#[test]
#[ignore = "needs pdflatex"]
fn every_command_in_the_manual_is_set_by_us_and_by_plain_latex() {
    let page = std::fs::read_to_string(crate::support::in_project("docs/appearance.md")).unwrap();
    let table = page.split("## Mathematics").nth(1).unwrap().split("\n## ").next().unwrap();
    let rows = table.lines().filter(|line| line.starts_with('|'));
    let samples: Vec<_> = rows.flat_map(|row| row.split('`').skip(1).step_by(2)).collect();
    assert!(samples.len() > 10);
    let sandbox = Sandbox::new();
    let text: String = samples.iter().map(|sample| format!("$a {sample} b$\n")).collect();
    let text = shlex::try_quote(&text).unwrap();
    let run = sandbox
        .run(&format!("draw --math --title {text} --cell 2cm --standalone -o a.tex -o b.pdf"));
    assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
    sandbox.shell_ok("pdflatex -halt-on-error a.tex");
}
