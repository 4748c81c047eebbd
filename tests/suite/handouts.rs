//! Tests of `handout` with one kind at a time. What is on the pages is read from a rendering of them.

use std::collections::BTreeSet;

use image::GrayImage;
use kurbo::{BezPath, PathEl, PathSeg, Rect, Shape, Vec2};

use crate::solver::backtrack;
use crate::support::lesson::{Lesson, Page, text_of};
use crate::support::scan::{PIXELS_PER_MM, drawings, pages, read_all};
use crate::support::{Sandbox, svg};

/// Whether a line 100 mm long crosses the lowest 33 mm of a page.
fn has_true_ruler(page: &GrayImage) -> bool {
    let dark_pixels = |y| (0..page.width()).filter(|&x| page[(x, y)][0] < 128).count();
    (page.height() - 330..page.height()).any(|y| dark_pixels(y).abs_diff(1001) <= 2)
}

#[test]
#[ignore = "needs poppler and qpdf"]
fn board_pieces_and_ruler_are_true_to_scale_and_the_pieces_are_all_there() {
    let sandbox = Sandbox::new();
    for (options, cell, count, sheets) in
        [("--cell 20mm --spares 2", 20.0, 23, 2), ("--cell 12mm --paper letter", 12.0, 21, 1)]
    {
        sandbox.ok(&format!("handout {options} -d 2,5 -o a.pdf"));
        let pages = pages(&sandbox, "a.pdf");
        let all: Vec<_> = pages.iter().flat_map(drawings).collect();
        let squares = |length: f64| (length / PIXELS_PER_MM / cell).round();
        for length in all.iter().flat_map(|drawing| [drawing.width, drawing.height]) {
            assert!((length / PIXELS_PER_MM - squares(length) * cell).abs() < 0.2, "{length} px");
        }
        let board = all[0].read(8);
        assert_eq!(board.white.len(), 63);
        assert_eq!(board.black, [(2, 5)].into());
        let blocks = all[1..].iter().map(|block| block.read(squares(block.width) as i64));
        assert_eq!(blocks.map(|block| block.pieces.len()).sum::<usize>(), count);
        assert_eq!(pages.len(), sheets);
        assert!(pages.iter().all(has_true_ruler));
    }
}

#[test]
#[ignore = "needs poppler and qpdf"]
fn nothing_enters_the_margins_and_long_text_is_all_there() {
    let sandbox = Sandbox::new();
    let title = "A title that runs on ".repeat(9) + "END";
    sandbox.write("names", "Wolfeschlegelsteinhausen ".repeat(4) + "Ωmega");
    for (kind, paper, width, height) in [
        ("cutout", "a4", 2100, 2970),
        ("pencil", "letter", 2159, 2794),
        ("unique", "a4", 2100, 2970),
        ("which", "letter", 2159, 2794),
        ("ladder", "a4", 2100, 2970),
        ("possible", "a5 --margin 13mm", 1480, 2100),
    ] {
        sandbox.ok(&format!(
            "handout {kind} --paper {paper} --title '{title}' --names names -o a.pdf --key k.pdf"
        ));
        for page in [pages(&sandbox, "a.pdf"), pages(&sandbox, "k.pdf")].concat() {
            assert!(page.width().abs_diff(width) <= 1 && page.height().abs_diff(height) <= 1);
            let is_inside =
                |x, y| (130..width - 130).contains(&x) && (130..height - 130).contains(&y);
            assert!(
                page.enumerate_pixels().all(|(x, y, pixel)| pixel[0] == 255 || is_inside(x, y)),
                "{kind}"
            );
        }
        let text = sandbox.shell_ok("pdftotext a.pdf -");
        assert!(
            ["END", "Ωmega", "Name", "Date", "#1", "1 / 1"]
                .iter()
                .all(|word| text.contains(word) || text.contains(&word.replace(' ', ""))),
            "{text}"
        );
    }
}

#[test]
#[ignore = "needs poppler and qpdf"]
fn each_key_solves_its_own_puzzle_and_unique_ones_have_no_other_solution() {
    let sandbox = Sandbox::new();
    for (options, side, boards) in [
        ("unique --difficulty easy --copies 4", 8, 4),
        ("unique --copies 2 --per-page 4", 8, 8),
        ("unique --difficulty hard --copies 4", 8, 4),
        ("pencil -s 5 --copies 2", 5, 12),
    ] {
        sandbox.ok(&format!("handout {options} -o a.pdf --key k.pdf"));
        let tasks = read_all(&pages(&sandbox, "a.pdf"), side);
        let answers = read_all(&pages(&sandbox, "k.pdf"), side);
        assert_eq!((tasks.len(), answers.len()), (boards, boards), "{options}");
        for (mut task, answer) in tasks.into_iter().zip(answers) {
            assert!(answer.white.is_empty() && answer.black == task.black && task.black.len() == 1);
            assert!(task.pieces.keys().all(|given| answer.pieces.contains_key(given)));
            if options.starts_with("unique") {
                assert_eq!(backtrack(&mut task.white, 2), 1);
            }
        }
    }
}

#[test]
#[ignore = "needs poppler and qpdf"]
fn duplex_leaves_every_back_blank() {
    let sandbox = Sandbox::new();
    sandbox.ok("handout --cell 20mm --duplex --copies 2 -o a.pdf");
    let is_blank = |page: &GrayImage| page.iter().all(|&pixel| pixel == 255);
    let blank: Vec<_> = pages(&sandbox, "a.pdf").iter().map(is_blank).collect();
    assert_eq!(blank, [false, true].repeat(4));
}

#[test]
#[ignore = "needs poppler"]
fn the_words_are_the_teachers_own() {
    let sandbox = Sandbox::new();
    sandbox.write("class.csv", "Klasse 7b\r\nNr;Nachname;Vorname\r\n1;Müller;Zoë\r\n2;Ng;Ana\r\n");
    let words =
        "--fields Имя,Класс,Дата --instructions 'Покройте доску' --instructions 'первый шаг'";
    let run = sandbox.run(&format!("handout ladder --names class.csv {words} --seed 5 -o a.pdf"));
    assert!(run.stderr.contains("from Zoë Müller to Ana Ng") && run.stderr.contains("five times"));
    let text = sandbox.shell_ok("pdftotext a.pdf -");
    let expected = [
        "Zoë Müller",
        "Ana Ng",
        "Дата",
        "Покройте доску",
        "первый шаг",
        "#2",
        "Класс",
        "seed 5",
        "heavy lines",
    ];
    for words in expected {
        assert!(text.contains(words), "no `{words}` in {text}");
    }
    assert!(!text.contains("An L covers") && !text.contains("Cover each small board"));
    let key = sandbox
        .shell_ok("triomino handout which -o a.pdf --key k.pdf; pdftotext k.pdf - | tr '\\n' ' '");
    assert!(
        key.contains("can be on 9 squares") && key.contains("9 dots") && key.contains("only 8 Ls"),
        "{key}"
    );
}

#[test]
#[ignore = "needs poppler"]
fn instructions_speak_only_of_what_is_on_the_page() {
    let text = |options| {
        Sandbox::new().shell_ok(&format!(
            "triomino handout {options} -o a.pdf; pdftotext a.pdf - | tr '\\n' ' '"
        ))
    };
    let mentions =
        |options| ["shaded", "crossed", "boards"].map(|word| text(options).contains(word));
    assert_eq!(mentions("unique"), [true, true, false]);
    assert_eq!(mentions("unique -s 4"), [false, true, false]);
    assert_eq!(mentions("pencil"), [false, true, true]);
    assert_eq!(mentions("pencil -s 6"), [false, false, false]);
}

#[test]
fn a_class_list_reads_the_same_however_it_was_saved() {
    let sandbox = Sandbox::new();
    let pdf = |list: &[u8]| {
        sandbox.write("list", list);
        sandbox.ok("handout pencil -s 4 --names list -o a.pdf");
        sandbox.read("a.pdf")
    };
    let plain = pdf("Zoë Müller\nAna Ng\n".as_bytes());
    let utf_16: Vec<u8> = "\u{FEFF}Name\tClass\r\nZoë Müller\t7b\r\nAna Ng\t7b\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for list in [
        "\u{FEFF}\r\n  Zoë  Müller \r\n\r\nAna Ng".as_bytes(),
        "Zoë Müller\rAna Ng\r".as_bytes(),
        "Name\n\"Zoë Müller\"\nAna Ng\n".as_bytes(),
        "ID,Last Name,First Name,Email\n1,Müller,Zoë,z@example.org\n2,Ng,Ana,a@example.org\n,,,\n"
            .as_bytes(),
        "sep=;\nClasse 5e;;\nNom;Prénom;Note\nMüller;Zoë;12,5\nNg;Ana;14,0\n".as_bytes(),
        "Name,Surname\nZoë,Müller\nAna,Ng\n".as_bytes(),
        "Élèves\nZoë Müller\nAna Ng\n".as_bytes(),
        "Class 6B\nZoë Müller\nAna Ng\n".as_bytes(),
        &utf_16,
    ] {
        assert!(pdf(list) == plain, "{}", String::from_utf8_lossy(list));
    }
    assert!(
        pdf(b"Ng, Ana\n") == pdf(b"Student\n\"Ng, Ana\"\n") && pdf(b"Ng, Ana\n") != pdf(b"Ng\n")
    );
}

#[test]
fn puzzles_follow_the_seed_and_run_out_with_a_note() {
    let sandbox = Sandbox::new();
    let pdf = |options: &str| {
        let run = sandbox.run(&format!("handout {options} -o a.pdf"));
        (sandbox.read("a.pdf"), run.stderr)
    };
    let first = pdf("unique --copies 5 --seed 1 -j 1");
    assert!(
        first == pdf("unique --copies 5 --seed 1 -j 3")
            && first != pdf("unique --copies 5 --seed 2")
    );
    assert_eq!(pdf("cutout -s 5 --copies 9").1, "");
    assert_eq!(
        pdf("cutout -s 5 --copies 10").1,
        "note: this board has only 9 puzzles, so pupils share\n"
    );
    assert_eq!(pdf("cutout -d 1,1 --copies 10").1, "");
    assert!(pdf("cutout --cell 20mm").1.contains("each pupil gets 2 sheets"));
}

#[test]
fn the_laser_file_is_in_millimetres_with_each_edge_once() {
    let sandbox = Sandbox::new();
    sandbox.ok("handout -d 2,5 --cell 10mm -o a.svg");
    let svg = sandbox.text("a.svg");
    assert!(svg.contains(r#"width="90mm""#) && svg.contains(r#"viewBox="0 0 90 "#));
    // Each path is broken into edges of one square, which are known by their middles.
    let mut middles = BTreeSet::new();
    let mut edge_counts = Vec::new();
    for attribute in svg.split(" d=\"").skip(1) {
        let path = BezPath::from_svg(attribute.split('"').next().unwrap()).unwrap();
        let mut count = 0;
        for segment in path.segments() {
            let PathSeg::Line(line) = segment else { panic!("{segment:?} is curved") };
            let is_part_of_a_cross = line.p0.x != line.p1.x && line.p0.y != line.p1.y;
            if is_part_of_a_cross {
                continue;
            }
            for edge in 0..line.length() as u32 / 10 {
                let middle = line.p0.lerp(line.p1, (f64::from(edge) + 0.5) * 10.0 / line.length());
                assert!(middles.insert((middle.x.round() as u32, middle.y.round() as u32)));
                count += 1;
            }
        }
        edge_counts.push(count);
    }
    // The three paths are the board's grid, its outline and the pieces.
    // The 21 pieces have 8 edges each, and those not on the rim of their block are shared.
    assert_eq!(edge_counts, [2 * 7 * 8, 4 * 8, (21 * 8 + 34) / 2]);
}

#[test]
fn what_cannot_be_printed_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("table", "1;Ana;7b\n2;Zoe;7b\n");
    sandbox.write("two", "Ana\nA\u{10FFFD}\n");
    for (options, words) in [
        ("--cell 30mm", "the largest that fits is --cell 22.8mm"),
        ("--cell 20", "needs a unit"),
        ("--text-size 18", "as in --text-size 18pt"),
        ("--outline 2", "as in --outline 1mm"),
        ("pencil --cell 20mm", "a page of 6 boards does not fit"),
        ("-s 100", "under 3 mm"),
        ("-k 31 -d 0,0", "under 3 mm"),
        ("unique -s 17", "256 squares"),
        ("unique -s 2 --difficulty hard", "found no puzzle"),
        ("which -s 6", "multiple of 3"),
        ("ladder -s 4", "does not take --size"),
        ("pencil --spares 1", "does not take --spares"),
        ("pencil -o b.svg", "pdf files"),
        ("--key a.pdf", "would replace"),
        ("--names table", "no header"),
        ("--names two", "in `Name A\u{10FFFD}`"),
        ("--fields a,b,c,d", "room for 3"),
        ("-o class", "class.pdf"),
        (
            "--margin 40mm --fields 'Name of the pupil,Class and its teacher,Date'",
            "no room to write",
        ),
        ("--names two --copies 1", "2 names"),
        ("--copies 99999", "10,000 pages"),
    ] {
        sandbox.refuses(&format!("handout {options} -o a.pdf"), words);
    }
    let nameless = sandbox.run("handout --fields none --names two -o a.pdf");
    assert!(nameless.stderr.contains("warning: no pupil's name is printed"), "{nameless:?}");
    sandbox.fails(1, "handout -s 5 -d 1,1 -o a.pdf", "no tiling");
    sandbox.fails(1, "handout pencil -s 3x7 -o a.pdf", "no tiling");
}

#[test]
fn every_kind_fits_one_page_of_a5_in_every_language() {
    for lang in ["en", "zh", "es", "fr", "de", "ru", "ar"] {
        let kinds = "cutout,pencil,unique,which,ladder,possible --difficulty easy";
        let sheets = Lesson::new(&format!("{kinds} --paper a5 --lang {lang}")).sheets();
        assert_eq!(sheets.len(), 6, "{lang}");
        for page in sheets {
            assert_eq!(svg::size(&page.svg), (148.0 * 20.0, 210.0 * 20.0).into());
            assert!(page.boards.iter().all(|board| board.square >= 4.0), "{lang}: {}", page.text());
        }
    }
    Sandbox::new().refuses("handout --paper a5 --margin 30mm -o a.pdf", "--margin 20mm or less");
    Lesson::new("--paper a5 --margin 20mm");
}

#[test]
fn each_piece_and_the_example_show_their_three_squares() {
    let page = Lesson::new("cutout -s 4").sheets().remove(0);
    // Each tile has two inner edges, and each edge is four dashes.
    let dashed = page.svg.lines().filter(|element| element.contains(r#"stroke-width="3""#));
    let paths = dashed.filter_map(|element| BezPath::from_svg(svg::attribute(element, "d")?).ok());
    let is_dash = |segment: PathSeg| segment.as_line().is_some_and(|line| line.length() < 80.0);
    let dashes =
        paths.filter(|path| path.segments().all(is_dash)).map(|path| path.segments().count());
    assert_eq!(dashes.collect::<Vec<_>>(), [8, 3 * 8, 5 * 8]);
}

#[test]
fn the_cutouts_of_a_booklet_share_one_scale_and_one_set_of_pieces() {
    let booklet = |parts: &[&str]| {
        let parts =
            parts.iter().map(|part| format!("[[part]]\ncommand = 'handout cutout'\n{part}\n"));
        let head = "command = 'handout'\ncopies = 2\noutput = 'a.pdf'\n";
        Lesson::of_recipe(&format!("{head}{}", parts.collect::<String>()), "").sheets()
    };
    let pieces = |pages: &[Page]| -> Vec<usize> {
        pages.iter().map(|page| page.boards.iter().map(|board| board.tiles.len()).sum()).collect()
    };
    for sizes in [["size = 4", "size = 8", "size = 5"], ["size = 8", "size = 2", "size = 7"]] {
        let pages = booklet(&sizes);
        assert_eq!(pieces(&pages), [21, 0, 0, 21, 0, 0]);
        let squares: Vec<_> =
            pages.iter().flat_map(|page| &page.boards).map(|b| b.square).collect();
        assert!(
            squares.iter().all(|&square| square == squares[0] && square >= 10.0),
            "{squares:?}"
        );
        assert!(pages[0].text().contains("Keep them") && !pages[1].text().contains("Cut out"));
    }
    let apart = booklet(&["size = 4\ncell = '20mm'", "size = 5\ncell = '15mm'"]);
    assert_eq!(pieces(&apart), [5, 8, 5, 8]);
}

#[test]
fn a_name_does_not_change_the_direction_of_its_sentence() {
    // A title that ran from right to left would stand at the right of the page.
    let left_edge = |name: &str| {
        let lesson =
            Lesson::with_list("--title '{name}, can you cover it?'", &format!("Name\n{name}"));
        let texts = svg::texts(&lesson.sheets()[0].svg);
        let (_, title) = texts.iter().find(|(text, _)| text.contains("can you")).unwrap();
        title.bounding_box().x0
    };
    assert!((left_edge("ليلى") - left_edge("Layla")).abs() < 40.0);
}

#[test]
fn the_sign_of_a_level_leans_the_same_way_in_every_language() {
    // The stroke of the sign rises to the right, so of the two diagonals only that one has ink.
    let rises = |page: &Page| {
        let texts = svg::texts(&page.svg);
        let leans = texts.iter().filter(|(text, _)| text.contains('⊘')).map(|(text, outline)| {
            let circles = outline.elements().split_inclusive(|at| *at == PathEl::ClosePath);
            let circles =
                circles.map(|contour| BezPath::from_iter(contour.iter().copied()).bounding_box());
            let is_round = |rect: &Rect| (rect.width() / rect.height() - 1.0).abs() < 0.02;
            let has_ink = |rect: Rect, right: f64| {
                let ink_at = |step: f64| {
                    outline.contains(rect.center() + step * rect.width() * Vec2::new(right, -1.0))
                };
                [-0.2, -0.1, 0.1, 0.2].into_iter().all(ink_at)
            };
            let leaning =
                circles.filter(is_round).find(|&rect| has_ink(rect, 1.0) != has_ink(rect, -1.0));
            has_ink(leaning.unwrap_or_else(|| panic!("no sign in {text}")), 1.0)
        });
        leans.collect::<Vec<_>>()
    };
    for lang in ["en", "ar"] {
        let lesson =
            Lesson::new(&format!("possible --difficulty easy,medium --copies 2 --lang {lang}"));
        assert_eq!(rises(&lesson.sheets()[1]), [true], "{lang}");
        assert_eq!(rises(&lesson.key()[0]), [true, true], "{lang}");
    }
}

#[test]
fn boards_are_lettered_in_the_languages_own_alphabet() {
    for (lang, letters) in
        [("en", ["a", "b", "c"]), ("ru", ["а", "б", "в"]), ("ar", ["أ", "ب", "ج"])]
    {
        let lesson = Lesson::new(&format!("pencil,ladder --per-page 3 --lang {lang}"));
        for page in lesson.sheets().iter().chain(&lesson.key()) {
            assert!(letters.iter().all(|&letter| page.lines.contains(&letter.into())), "{lang}");
        }
    }
    assert!(text_of(&Lesson::new("ladder --lang ru").sheets()).contains("доску а, потом б."));
}

#[test]
fn each_pupil_can_have_a_file_which_is_safely_named() {
    let sandbox = Sandbox::new();
    let long = "Wolfe ".repeat(40);
    let pupils = [
        ("Amy Lee", "Amy Lee"),
        ("AMY LEE", "AMY LEE-2"),
        ("amy lee-2", "amy lee-2-3"),
        ("../../Bo", "_.._Bo"),
        (r"Cy\Di*Ed<Jo>", "Cy_Di_Ed_Jo_"),
        (".Flo Jr.", "Flo Jr"),
        ("Con", "_Con"),
        ("Nul. Ng", "_Nul. Ng"),
        ("Key", "Key-9"),
        ("Zoë", "Zoë"),
        ("Zoe\u{308}", "Zoe\u{308}-11"),
        ("Gil {n}", "Gil _n_"),
        (long.trim(), long[..120].trim()),
    ];
    let names = pupils.map(|(name, _)| name);
    sandbox.write("list", format!("Name\n{}", names.join("\n")));
    let class = "handout pencil -s 4 --names list --name-column Name --list-rows 2-14 --copies 14";
    sandbox.ok(&format!("{class} -o 'out/{{name}}.pdf' --key out/key.pdf"));
    let stems = pupils.map(|(_, stem)| stem).into_iter().chain(["14", "key"]);
    let expected: BTreeSet<_> = stems.map(|stem| format!("{stem}.pdf")).collect();
    assert_eq!(
        Sandbox::files_under(&sandbox.path("out")).into_iter().collect::<BTreeSet<_>>(),
        expected
    );

    sandbox.ok(&format!("{class} --only 2 -o 'one/{{name}}.pdf' --key 'one/{{name}} key.pdf'"));
    sandbox.ok(&format!("{class} --only 2 -o a.pdf --key k.pdf"));
    assert_eq!(Sandbox::files_under(&sandbox.path("one")), ["AMY LEE-2 key.pdf", "AMY LEE-2.pdf"]);
    assert!(sandbox.read("a.pdf") == sandbox.read("one/AMY LEE-2.pdf"));
    assert!(sandbox.read("a.pdf") == sandbox.read("out/AMY LEE-2.pdf"));
    assert!(sandbox.read("k.pdf") == sandbox.read("one/AMY LEE-2 key.pdf"));

    sandbox.ok("handout --copies 2 -o 'cut/{name}.svg'");
    assert_ne!(sandbox.text("cut/1.svg"), sandbox.text("cut/2.svg"));
    sandbox.refuses("handout -o b.pdf --guide '{name}.pdf'", "one guide");
    sandbox.refuses("handout --copies 2 -o '{name}/../b.pdf'", "cancels");
}
