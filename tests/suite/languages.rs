//! `--lang`: the built-in words in seven languages, and in a user's own.

use triomino::{Host, Recipe};

use crate::support::scan::{pages, read_all};
use crate::support::{Sandbox, svg};

const OTHERS: [&str; 6] = ["zh", "es", "fr", "de", "ru", "ar"];
const FIGURES: &[&str] = &[
    "draw --step 3 --window 1,1,4x4 --mark 'dot 2,2' --mark 'brace top'",
    "draw -s 7x8 -d 0,0 -d 3,3",
    "steps -s 2",
    "steps -s 4 --by level",
    "explain pieces",
    "explain base-cases",
    "explain induction",
    "explain rep-tile",
    "explain tree",
    "explain recurrence -k 4",
    "explain blocks",
    "explain why",
    "explain why -s 5x8 -d 2,1",
    "explain why -s 4 -d none",
    "sheet -s 5",
    "sheet -s 5 --map",
    "lecture merge-sort",
    "lecture hanoi --overview",
    "lecture hanoi --moves AB,AB",
    "lecture permutations --of 123",
    "lecture queens -s 4 --search",
    "steps -s 2 --trace --layout panels",
    "lecture merge-sort --values 1 --trace --layout panels",
    "lecture hanoi --discs 1 --trace --layout panels",
    "lecture permutations --of 1 --trace --layout panels",
    "lecture queens -s 1 --trace --layout panels",
];
const LESSON: &str = "handout cutout,pencil,unique,which,ladder,possible --difficulty easy,hard --copies 2 --seed 1 \
    -o a.pdf --key k.pdf --guide g.pdf";

/// The alt text of a figure, and then every text that it shows.
fn words(line: &str, sandbox: &Sandbox) -> Vec<String> {
    let svg = sandbox.ok(&format!("{line} --format svg"));
    let alt = svg.split_once("<title>").unwrap().1.split_once("</title>").unwrap().0.into();
    [alt].into_iter().chain(svg::texts(&svg).into_iter().map(|(text, _)| text)).collect()
}

/// The first run of three or more Latin letters.
fn latin_word(text: &str) -> Option<&str> {
    text.split(|c: char| !c.is_ascii_alphabetic()).find(|word| word.len() > 2)
}

#[test]
fn no_english_word_is_left_in_a_figure() {
    let sandbox = Sandbox::new();
    for (figure, lang) in
        FIGURES.iter().flat_map(|figure| ["zh", "ru", "ar"].map(|lang| (figure, lang)))
    {
        let words = words(&format!("{figure} --lang {lang}"), &sandbox).join(" ");
        assert_eq!(latin_word(&words), None, "{figure}: {words}");
    }
}

#[test]
fn the_built_in_words_need_no_installed_font() {
    let sandbox = Sandbox::new();
    let lines = FIGURES.iter().map(|figure| format!("{figure} -o a.png")).chain([LESSON.into()]);
    for recipe in lines.map(|line| sandbox.ok(&format!("{line} --print-recipe"))) {
        for lang in OTHERS {
            let made =
                Recipe::from_toml(&recipe).unwrap().set("lang", lang).unwrap().run(&Host::memory());
            assert!(made.is_ok(), "{lang}: {recipe}\n{made:?}");
        }
    }
}

#[test]
fn plurals_and_numbers_follow_the_language() {
    let sandbox = Sandbox::new();
    let captions =
        |lang| words(&format!("explain rep-tile --depth 5 --width 4000 --lang {lang}"), &sandbox);
    assert_eq!(captions("ru")[1..4], ["(a) 1 уголок", "(b) 4 уголка", "(c) 16 уголков"]);
    assert_eq!(captions("DE-ch")[6], "(f) 1.024 Steine");
    assert_eq!(captions("fr")[6], "(f) 1\u{A0}024 pièces");
    assert!(
        words("draw -k 31 --window 0,0,2x2 --lang de", &sandbox)[0]
            .contains("1.537.228.672.809.129.301")
    );
    sandbox.fails(1, "draw -s 5 -d 1,2 --lang fr -o a.png", "this board has no tiling: mark every");
    sandbox.refuses("draw --lang tlh -o a.png", "give one of en, zh");
}

#[test]
fn a_users_catalogue_has_its_own_plurals_and_english_for_the_rest() {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("course")).unwrap();
    sandbox.write("course/style.toml", "lang = 'pl.ftl'");
    let tiles = "rep-tile-count = { $count } { $count ->\n [one] klocek\n [few] klocki\n *[many] klocków\n}";
    sandbox
        .write("course/pl.ftl", [tiles, "step-strat = start", "rep-tile = { $side }"].join("\n"));
    let line = "explain rep-tile --depth 2 --style course/style.toml";
    let all = words(line, &sandbox);
    assert_eq!(all[1..], ["(a) 1 klocek", "(b) 4 klocki", "(c) 16 klocków"]);
    assert!(all[0].starts_with("An L made of"));
    let warnings = sandbox.run(&format!("{line} -o a.png")).stderr;
    assert!(
        warnings.contains("did you mean `step-start`?")
            && warnings.contains("`rep-tile` has no $side"),
        "{warnings}"
    );

    for (source, words) in [
        ("a = 1\nb = { $x\n".into(), "line "),
        (format!("a = {}", "{".repeat(100_000)), "100 brackets"),
    ] {
        sandbox.write("bad.ftl", source);
        sandbox.refuses("draw --lang bad.ftl -o a.png", words);
    }
}

#[test]
fn an_arabic_count_over_a_hundred_takes_the_form_of_its_last_two_digits() {
    let sandbox = Sandbox::new();
    let noun = |size: &str, tiles: &str| {
        let alt = words(&format!("draw -s {size} --lang ar"), &sandbox).remove(0);
        alt.split_once(&format!(" {tiles} ")).expect(&alt).1.split(' ').next().unwrap().to_owned()
    };
    let (few, many) = (noun("2x6", "4"), noun("2x33", "22"));
    assert_ne!(few, many);
    assert_eq!([noun("12x26", "104"), noun("6x61", "122")], [few, many]);
}

#[test]
fn a_built_in_language_is_not_given_for_another_script() {
    let sandbox = Sandbox::new();
    let draw = |lang: &str| format!("draw -s 2 --lang {lang} --format svg");
    for lang in ["zh-TW", "zh_HK.UTF-8", "ZH-mo", "zh-Hant", "zh-Hant-CN", "zh-Latn-pinyin"] {
        sandbox.refuses(&draw(lang), "the built-in `zh` is written in simplified characters");
    }
    for lang in ["ru-Latn", "ar-Latn-EG", "en-Cyrl"] {
        sandbox.refuses(&draw(lang), "or your own translation as FILE.ftl");
    }
    for lang in ["zh-CN", "zh_SG.UTF-8", "zh-Hans-HK", "en-HK", "de-1996", "ar-EG-u-nu-latn"] {
        assert!(sandbox.ok(&draw(lang)) == sandbox.ok(&draw(&lang[..2])), "{lang}");
    }
}

#[test]
fn a_users_message_may_use_number_terms_and_helpers() {
    let sandbox = Sandbox::new();
    let source = "\
digit-separator = point
-tile = { $form ->
    [many] tegels
   *[one] tegel
}
amount = { NUMBER($count) }
rep-tile-count = { amount } { NUMBER($count) ->
    [one] { -tile }
   *[other] { -tile(form: \"many\") }
}";
    sandbox.write("nl.ftl", source);
    let line = "explain rep-tile --depth 5 --width 4000 --lang nl.ftl";
    let all = words(line, &sandbox);
    assert_eq!([&all[1], &all[6]], ["(a) 1 tegel", "(f) 1.024 tegels"]);
    assert_eq!(sandbox.run(&format!("{line} --format svg")).stderr, "");
}

#[test]
fn a_users_message_that_cannot_work_is_refused_with_its_line() {
    let sandbox = Sandbox::new();
    let terms = "-tile = tegel\n-shown = { $count }\n-late = { -tile } { $case }\nloop = { rep-tile-count }";
    let many = format!("many = {}", "{{ -tile }}".repeat(40));
    for (variant, words) in [
        ("{ -tiel }", "line 7: `-tiel` is not defined"),
        ("{ -tiel }", "did you mean `-tile`?"),
        ("x\n[fwe] y", "line 8: `fwe` is not a plural category"),
        ("{ count }", "a variable starts with $"),
        ("{ loop.title }", "line 7: `loop.title` is not defined"),
        ("{ loop }", "line 4: `rep-tile-count` is defined by itself"),
        ("{ DATETIME($count) }", "line 7: there is no `DATETIME()`"),
        ("{ NUMBER() }", "line 7: NUMBER takes one number"),
        ("{ NUMBER($count, style: \"percent\") }", "line 7: NUMBER cannot take this `style`"),
        ("{ NUMBER($count, minimumIntegerDigits: 9999999999) }", "cannot take this"),
        ("{ -shown }", "line 2: a term cannot see the $count of `rep-tile-count`"),
        ("{ -shown($count) }", "line 7: `-shown` cannot take these arguments"),
        ("{ -late(case: 1) }", "line 3: a term cannot use $case after another term"),
        ("{ many }{ many }{ many }", "over 100 brackets"),
    ] {
        // No count in the picture chooses the broken variant.
        let message = format!("rep-tile-count = {{ $count ->\n[7] {variant}\n*[other] x\n}}");
        sandbox.write("nl.ftl", [terms, &many, &message].join("\n"));
        sandbox.refuses("explain rep-tile --lang nl.ftl -o a.png", words);
    }
}

#[test]
fn nothing_in_a_users_catalogue_is_ignored_in_silence() {
    let sandbox = Sandbox::new();
    let source = "\
language = Dutch
digit-separator = dot
amount = { $number }
rep-tile-count = { amount }
hint-dots-from-corner = { dots-from-corner }
tiles-none =
    .title = geen";
    sandbox.write("nl.ftl", source);
    let run = sandbox.run("explain rep-tile --lang nl.ftl -o a.png");
    for words in [
        "line 1: `Dutch` is not a code",
        "line 2: `dot` is not comma, point or space",
        "line 3: `rep-tile-count` has no $number, and stays English; it has $count",
        "line 5: `hint-dots-from-corner` stays English until `dots-from-corner` is translated",
        "`tiles-none` has no text",
    ] {
        assert!(run.status == Some(0) && run.stderr.contains(words), "{words}: {run:?}");
    }
}

#[test]
fn web_pages_have_the_language_and_its_direction() {
    let sandbox = Sandbox::new();
    sandbox.ok("batch -s 5 --width 50 --lang ar -o all --gallery all/index.html");
    for page in [sandbox.ok("play --lang ar -o -"), sandbox.text("all/index.html")] {
        assert!(page.contains(r#"<html lang="ar" dir="rtl">"#));
        let markup = page.split("</style>").nth(1).unwrap().split("<script").next().unwrap();
        let shown: String =
            markup.split('<').filter_map(|tag| Some(tag.split_once('>')?.1)).collect();
        let names = ["SVG", "PNG", "Enter", "JavaScript"];
        assert_eq!(
            latin_word(&names.iter().fold(shown, |text, name| text.replace(name, ""))),
            None
        );
    }
    assert!(sandbox.text("all/manifest.csv").contains("لوحة"));
}

#[test]
#[ignore = "needs poppler and qpdf"]
fn no_page_overflows_in_any_language() {
    let sandbox = Sandbox::new();
    for (lang, paper) in ["en"].into_iter().chain(OTHERS).zip(["letter", "a4"].into_iter().cycle())
    {
        sandbox.ok(&format!("{LESSON} --lang {lang} --paper {paper}"));
        for (pdf, most) in [("a.pdf", 12), ("k.pdf", 7), ("g.pdf", 3)] {
            let pages = pages(&sandbox, pdf);
            assert!(pages.len() <= most, "{lang}: {pdf} has {} pages", pages.len());
            for (nth, page) in pages.iter().enumerate() {
                let (width, height) = page.dimensions();
                // Over the footer there is a clear strip.
                let is_allowed = |x, y| {
                    (125..width - 125).contains(&x)
                        && (125..height - 125).contains(&y)
                        && y != height - 192
                };
                let stray = page
                    .enumerate_pixels()
                    .find(|&(x, y, pixel)| pixel[0] < 255 && !is_allowed(x, y));
                assert_eq!(stray, None, "{lang}: {pdf}, page {nth}");
            }
            assert_lines_keep_apart(&sandbox.shell_ok(&format!("pdftotext -bbox {pdf} -")), lang);
            let text = sandbox.shell_ok(&format!("pdftotext {pdf} -"));
            assert!(!["zh", "ru", "ar"].contains(&lang) || latin_word(&text).is_none(), "{text}");
        }
        assert!(
            sandbox.shell_ok("qpdf --qdf a.pdf - | grep -a /Lang").contains(&format!("({lang})"))
        );
    }
}

/// No word's middle lies in the middle third of another.
fn assert_lines_keep_apart(boxes: &str, lang: &str) {
    for page in boxes.split("<page") {
        let rect = |word: &str| {
            let [x0, y0, x1, y1] = ["xMin", "yMin", "xMax", "yMax"]
                .map(|edge| svg::attribute(word, edge).unwrap().parse().unwrap());
            kurbo::Rect::new(x0, y0, x1, y1)
        };
        let words: Vec<_> = page
            .lines()
            .filter(|line| line.contains("<word"))
            .map(|word| (rect(word), word))
            .collect();
        for (nth, (own, word)) in words.iter().enumerate() {
            let crosses = |(other, _): &&(kurbo::Rect, &str)| {
                (other.y1 - own.y1).abs() > 0.01
                    && other.inflate(0.0, -other.height() / 3.0).contains(own.center())
                    && own.width() > 8.0
            };
            assert_eq!(words[..nth].iter().find(crosses), None, "{lang}: {word}");
        }
    }
}

#[test]
#[ignore = "needs poppler and qpdf"]
fn an_arabic_page_is_mirrored_but_its_boards_are_not() {
    let sandbox = Sandbox::new();
    let [english, arabic] = ["en", "ar"].map(|lang| {
        sandbox.ok(&format!("handout pencil -s 4 --per-page 2 --cell 20mm --lang {lang} -o a.pdf"));
        let page = pages(&sandbox, "a.pdf").remove(0);
        let title = |x: u32| (130..230).filter(|&y| page[(x, y)][0] < 128).count();
        let ink = [0..1050, 1050..2100].map(|half| half.map(title).sum::<usize>());
        let defects = read_all(&[page], 4).into_iter().map(|board| board.black);
        (ink[0] > ink[1], defects.collect::<std::collections::BTreeSet<_>>())
    });
    assert_eq!((english.0, arabic.0), (true, false));
    assert_eq!(english.1, arabic.1);
}
