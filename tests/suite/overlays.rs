//! The frames of a figure in one TikZ file.

use image::RgbaImage;

use crate::support::Sandbox;
use crate::support::picture::share_differing;

/// Six frames.
const STEPS: &str = "steps -s 4 -d 1,2 --cell 1cm --layout frames";

/// Whether a conditional's test names a range that holds a frame.
fn holds(test: &str, frame: usize) -> bool {
    test.split(r"\triominoin{").skip(1).any(|range| {
        let (first, rest) = range.split_once("}{").unwrap();
        let (last, _) = rest.split_once('}').unwrap();
        (first.parse().unwrap()..=last.parse().unwrap()).contains(&frame)
    })
}

/// The lines that draw a frame, found by following the file's conditionals as TeX would.
fn drawn_in_frame(source: &str, frame: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut is_shown = true;
    for line in source.lines().map(str::trim) {
        if line.starts_with(r"\ifnum") {
            is_shown = holds(line, frame);
        } else if line.starts_with(r"\triominoin") {
            // A long test goes on over several lines.
            is_shown |= holds(line, frame);
        } else if line == r"\fi" {
            is_shown = true;
        } else if is_shown {
            lines.push(line);
        }
    }
    let starts = [r"\useas", r"\path", r"\node", r"\begin", r"\end", "("];
    lines.retain(|line| starts.iter().any(|start| line.starts_with(start)));
    lines
}

/// What a frame draws, with each colour's value in place of its name.
fn picture(source: &str, frame: usize) -> String {
    let mut drawn = drawn_in_frame(source, frame).join("\n");
    for definition in source.lines().filter_map(|line| line.strip_prefix(r"  \definecolor{")) {
        let (name, value) = definition.split_once('}').unwrap();
        for end in [',', ']'] {
            drawn = drawn.replace(&format!("{name}{end}"), &format!("{value}{end}"));
        }
    }
    drawn
}

#[test]
fn each_overlay_draws_what_the_frame_s_own_file_draws() {
    for figure in [
        "steps -s 8 -d 2,5 --labels number",
        "steps -s 8 --by level --background none",
        "steps -s 4 --title Tiles",
        "lecture hanoi --discs 5",
    ] {
        let sandbox = Sandbox::new();
        sandbox.ok(&format!("{figure} --layout frames -o all.tex -o 'each/{{n:02}}.tex'"));
        let all = sandbox.text("all.tex");
        let files = Sandbox::files_under(&sandbox.path("each"));
        assert!(all.contains(&format!(r"\addtocounter{{beamerpauses}}{{{}}}", files.len() - 1)));
        for (frame, name) in files.iter().enumerate() {
            let still = sandbox.text(&format!("each/{name}"));
            assert!(!still.contains("beamer") && still.contains(r"\path"));
            assert_eq!(picture(&all, frame), picture(&still, 0), "{figure}: {name}");
            let alt = still.lines().next().unwrap().strip_prefix("% ").unwrap();
            assert!(all.contains(&format!("% {frame}: {alt}\n")), "{figure}: alt text of {name}");
        }
    }
}

#[test]
fn what_stays_is_written_once() {
    let source = Sandbox::new().ok("steps -s 8 --layout frames --format tex");
    assert_eq!(source.matches("% tile ").count(), 21);
    assert!(source.starts_with("% Board of 8 by 8 squares"), "{source}");
}

#[test]
fn panels_are_still_the_default() {
    assert!(!Sandbox::new().ok("steps -s 4 --format tex").contains("beamer"));
}

#[test]
fn a_whole_document_has_a_page_for_each_frame() {
    let source = Sandbox::new().ok(&format!("{STEPS} --standalone --format tex"));
    assert_eq!(source.matches(r"\shipout").count(), 6);
    assert_eq!(source.matches(r"\end{document}").count(), 1);
}

#[test]
fn the_fullest_frame_counts_even_if_it_is_not_the_last() {
    // The bare squares of the first frame cost more than the tiles of the last.
    let remarks =
        |figure| Sandbox::new().run(&format!("{figure} -s 128 --cell 3mm -o a.tex")).stderr;
    assert_eq!(remarks("draw"), "");
    assert!(remarks("steps --by level --layout frames").contains("memory in Beamer"));
}

#[test]
fn too_many_frames_are_refused() {
    Sandbox::new().refuses("steps -s 64 --layout frames -o a.tex", "1,000,000 coordinates in all");
}

/// The pages of a PDF, at a low resolution.
fn pages(sandbox: &Sandbox, name: &str) -> Vec<RgbaImage> {
    sandbox.shell_ok(&format!("mkdir {name}; pdftoppm -r 60 -png {name}.pdf {name}/page"));
    let files = Sandbox::files_under(&sandbox.path(name));
    files.iter().map(|file| sandbox.image(&format!("{name}/{file}"))).collect()
}

fn typeset(sandbox: &Sandbox, name: &str, class: &str, body: &str) -> Vec<RgbaImage> {
    let source = format!(
        r"\documentclass{class}\usepackage{{tikz}}\begin{{document}}{body}\end{{document}}"
    );
    sandbox.write(&format!("{name}.tex"), source);
    sandbox.shell_ok(&format!("pdflatex -halt-on-error {name}.tex"));
    pages(sandbox, name)
}

#[track_caller]
fn assert_alike(actual: &[RgbaImage], expected: &[RgbaImage]) {
    assert_eq!(actual.len(), expected.len());
    for (index, (actual, expected)) in actual.iter().zip(expected).enumerate() {
        let share = share_differing(actual, expected, 100);
        assert!(share < 0.003, "page {index} differs in {share} of its pixels");
    }
}

#[test]
#[ignore = "needs pdflatex with Beamer, and poppler"]
fn overlays_take_their_turn_among_others() {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("{STEPS} -o steps.tex -o frames.pdf"));
    // These are the PDF's frames, on slides that are counted out from the first one.
    let counted = |first: usize| {
        let page = |page: usize, slides: String| {
            format!(r"\only<{slides}>{{\includegraphics[page={page}]{{frames}}}}")
        };
        let early: String = (1..6).map(|n| page(n, (first + n - 1).to_string())).collect();
        let room = format!(r"\only<-{}>{{\phantom{{\includegraphics{{frames}}}}}}", first - 1);
        format!("{room}{early}{}", page(6, format!("{}-", first + 5)))
    };
    let slides = |bodies: [String; 3]| {
        bodies.map(|body| format!(r"\begin{{frame}}\Huge {body}\end{{frame}}")).concat()
    };
    let ours = slides([
        r"\input{steps}\par".into(),
        r"Before\par\pause\input{steps}\par\pause After".into(),
        r"\uncover<+->{Before}\par\input{steps}\par\uncover<+(1)->{After}".into(),
    ]);
    let among_text = format!(r"Before\par{}\par\uncover<8->{{After}}", counted(2));
    let theirs = slides([counted(1), among_text.clone(), among_text]);
    let shown = typeset(&sandbox, "ours", "{beamer}", &ours);
    assert_eq!(shown.len(), 6 + 8 + 8);
    assert_alike(&shown, &typeset(&sandbox, "theirs", "{beamer}", &theirs));
}

#[test]
#[ignore = "needs pdflatex with Beamer, and poppler"]
fn what_comes_back_shows_in_all_its_frames() {
    let sandbox = Sandbox::new();
    let figure = "lecture hanoi --discs 5 --width 8cm --layout frames";
    sandbox.ok(&format!("{figure} -o all.tex -o 'frame{{n}}.tex'"));
    assert!(sandbox.text("all.tex").contains("+%\n"), "no test takes two lines");
    let slide = |name: &str| format!(r"\begin{{frame}}\input{{{name}}}\end{{frame}}");
    let each: String = (0..32).map(|frame| slide(&format!("frame{frame}"))).collect();
    let shown = typeset(&sandbox, "merged", "{beamer}", &slide("all"));
    assert_alike(&shown, &typeset(&sandbox, "apart", "{beamer}", &each));
}

#[test]
#[ignore = "needs pdflatex with Beamer, and poppler"]
fn handouts_and_articles_show_the_last_frame() {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("{STEPS} -o steps.tex -o 'frame{{n}}.tex'"));
    let handout = r"\begin{frame}\input{steps}\end{frame}\begin{frame}\input{frame5}\end{frame}";
    let article = r"\pagestyle{empty}\input{steps}\newpage\input{frame5}";
    for shown in [
        typeset(&sandbox, "handout", "[handout]{beamer}", handout),
        typeset(&sandbox, "paper", "{article}", article),
    ] {
        assert_alike(&shown[..1], &shown[1..]);
    }
}

#[test]
#[ignore = "needs pdflatex and poppler"]
fn a_whole_document_looks_like_the_pdf() {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("{STEPS} --standalone -o whole.tex -o frames.pdf"));
    sandbox.shell_ok("pdflatex -halt-on-error whole.tex");
    assert_alike(&pages(&sandbox, "whole"), &pages(&sandbox, "frames"));
}
