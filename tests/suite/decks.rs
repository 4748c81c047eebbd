//! Tests of PowerPoint decks: the package, the objects on the slides, and what other programs read.

use std::collections::BTreeSet;
use std::path::Path;

use image::imageops::{crop_imm, thumbnail};
use kurbo::Rect;
use path_clean::PathClean;

use crate::support::deck::{Deck, Element};
use crate::support::picture::share_differing;
use crate::support::{Sandbox, in_project};

/// A 16:9 slide in EMU, and the EMU in one of its 1920 pixels.
const SLIDE: Rect = Rect::new(0.0, 0.0, 12_192_000.0, 6_858_000.0);
const PIXEL: f64 = 6350.0;
/// The slides of `tests/data/talk.toml`.
const TALK_SLIDES: usize = 11;

fn deck(line: &str) -> Deck {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("{line} -o a.pptx"));
    Deck::new(&sandbox.read("a.pptx"))
}

/// A sandbox with the talk as `talk.pptx`, and as any other outputs.
fn talk(outputs: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("talk.toml", std::fs::read(in_project("tests/data/talk.toml")).unwrap());
    sandbox.ok(&format!("run talk.toml -o talk.pptx {outputs}"));
    sandbox
}

/// The shape that is a slide's title placeholder.
#[track_caller]
fn title(slide: &Element) -> &Element {
    let is_title =
        |shape: &&Element| shape.all("p:ph").iter().any(|ph| ph.get("type") == Some("title"));
    let titles: Vec<_> = slide.all("p:sp").into_iter().filter(is_title).collect();
    assert_eq!(titles.len(), 1);
    titles[0]
}

#[test]
fn the_package_is_complete() {
    let Deck(parts) = Deck::new(&talk("").read("talk.pptx"));
    let is_content = |path: &&String| !path.ends_with(".rels") && !path.starts_with('[');
    let contents: BTreeSet<_> = parts.keys().filter(is_content).cloned().collect();

    let overrides = parts["[Content_Types].xml"].all("Override");
    let typed = overrides.iter().map(|entry| entry.attributes["PartName"][1..].to_owned());
    assert_eq!(
        (typed.collect::<BTreeSet<_>>(), overrides.len()),
        (contents.clone(), contents.len())
    );

    let mut reached = BTreeSet::new();
    let mut kinds = BTreeSet::new();
    for (path, relationships) in parts.iter().filter(|(path, _)| path.ends_with(".rels")) {
        let folder = Path::new(path).parent().unwrap().parent().unwrap();
        for relationship in &relationships.children {
            let target = folder.join(&relationship.attributes["Target"]).clean();
            reached.insert(target.to_str().unwrap().replace('\\', "/"));
            kinds.insert(relationship.attributes["Type"].rsplit('/').next().unwrap());
        }
    }
    assert_eq!(reached, contents);
    assert_eq!(
        Vec::from_iter(kinds).join(" "),
        "core-properties extended-properties officeDocument presProps slide slideLayout \
         slideMaster tableStyles theme viewProps"
    );

    // Each slide in the list leads to the part with its number.
    let relationships = &parts["ppt/_rels/presentation.xml.rels"].children;
    let slides = parts["ppt/presentation.xml"].all("p:sldId");
    assert_eq!(slides.len(), TALK_SLIDES);
    for (slide, number) in slides.iter().zip(1..) {
        let found = relationships.iter().find(|one| one.get("Id") == slide.get("r:id")).unwrap();
        assert_eq!(found.attributes["Target"], format!("slides/slide{number}.xml"));
    }
    assert_eq!(parts["docProps/core.xml"].words(), "A talk");
}

#[test]
fn objects_have_their_own_ids_and_keep_to_their_frames() {
    for slide in Deck::new(&talk("").read("talk.pptx")).slides() {
        let ids: Vec<_> = slide.all("p:cNvPr").iter().map(|one| one.number("id") as u32).collect();
        assert_eq!(ids, Vec::from_iter(1..=ids.len() as u32));
        let figures = slide.objects("Figure");
        assert!(!figures.is_empty());
        for figure in figures {
            assert!(figure.name == "p:grpSp" && figure.alt().is_some_and(|alt| alt.len() > 10));
            let frames = figure.all("p:sp").into_iter().map(Element::frame);
            assert_eq!(frames.reduce(|all, one| all.union(one)), Some(figure.frame()));
            assert!(SLIDE.contains_rect(figure.frame()));
        }
        for path in slide.all("a:path") {
            let frame = Rect::new(0.0, 0.0, path.number("w"), path.number("h")).inflate(1.5, 1.5);
            assert!(path.number("w") > 0.0 && path.number("h") > 0.0);
            assert_eq!(path.children[0].name, "a:moveTo");
            for end in path.children.iter().filter_map(|step| step.children.last()) {
                assert!(frame.contains((end.number("x"), end.number("y"))));
            }
        }
    }
}

#[test]
fn each_frame_is_a_slide_unless_panels_are_asked_for() {
    let steps = deck("steps -s 4");
    let tiles: Vec<_> = steps.slides().iter().map(|slide| slide.objects("Tile").len()).collect();
    assert_eq!(tiles, [0, 1, 2, 3, 4, 5]);
    let panels = deck("steps -s 4 --layout panels");
    let [slide] = panels.slides()[..] else { panic!("panels take one slide") };
    let names: Vec<_> = slide.objects("Tile").iter().map(|tile| tile.object_name()).collect();
    assert_eq!((names.len(), BTreeSet::from_iter(&names).len()), (15, 15));
}

#[test]
fn a_tile_is_one_named_object_with_its_number() {
    let plain = deck("draw -s 4 --palette 123456,123456,123456,123456");
    let tiles = plain.slides()[0].objects("Tile");
    assert_eq!(tiles.len(), 5);
    for tile in tiles {
        assert_eq!((&*tile.name, tile.first("a:srgbClr").get("val")), ("p:sp", Some("123456")));
        assert_eq!(tile.all("a:path").len(), 1);
    }
    for options in ["", "--hatch", "--window 1,1,5x6"] {
        let numbered = deck(&format!("draw -d 2,5 --labels number {options}"));
        let mut tiles = numbered.slides()[0].objects("Tile");
        tiles.retain(|tile| !tile.words().is_empty());
        assert!(tiles.len() == 21 || options.contains("window") && tiles.len() > 5);
        for tile in tiles {
            assert_eq!(
                (&*tile.name, tile.object_name()),
                ("p:grpSp", &*format!("Tile {}", tile.words()))
            );
            assert!(tile.first("p:sp").frame().contains(tile.objects("Label")[0].frame().center()));
        }
    }
}

#[test]
fn a_window_is_cut_out_and_a_page_of_another_shape_is_centred() {
    let deck = deck("draw -s 16 --window 3,3,5x5 --hatch --width 540 --height 540 --margin 20");
    let frame = deck.slides()[0].objects("Figure")[0].frame();
    assert!((frame.center() - SLIDE.center()).hypot() < 2.0 * PIXEL, "{frame:?}");
    // The five squares take 1000 of the slide's pixels, and an uncut tile would add 200.
    for side in [frame.width(), frame.height()] {
        assert!((980.0..1020.0).contains(&(side / PIXEL)), "{frame:?}");
    }
}

#[test]
fn the_title_is_the_placeholder_and_a_caption_is_one_box() {
    let deck = Deck::new(&talk("").read("talk.pptx"));
    let slide = deck.slides()[2];
    assert_eq!(title(slide).words(), "Café <b> & 2k × a1");
    let shift_of = |text: &str| {
        let run = title(slide).all("a:r").into_iter().find(|run| run.words() == text).unwrap();
        (run.first("a:rPr").get("baseline"), run.first("a:rPr").get("i"))
    };
    assert_eq!(shift_of("k"), (Some("30000"), Some("1")));
    assert_eq!(shift_of("1"), (Some("-25000"), None));

    let caption = "A first line\nand a second one, which is longer";
    let boxes: Vec<_> =
        slide.all("p:sp").into_iter().filter(|one| one.words() == caption).collect();
    assert_eq!((boxes.len(), boxes[0].all("a:p").len()), (1, 1));
    assert!(boxes[0].frame().y0 > slide.objects("Tile")[0].frame().y1);
}

#[test]
fn a_harder_formula_is_an_outline_among_real_words() {
    for formula in [r"\frac{a}{b}", r"\sqrt{n}", "x_i^2", "2^{2^k}", r"\mathbb{Z}", "{x^2}^3"] {
        let deck = deck(&format!("draw --math --title 'Here ${formula}$ and $n^2$ are'"));
        let slide = deck.slides()[0];
        let [outline] = slide.objects("Formula")[..] else { panic!("{formula}") };
        let [placeholder, before, after] = slide.objects("Title")[..] else { panic!("{formula}") };
        assert_eq!([before.words(), after.words()], ["Here", "and n2 are"]);
        assert!(before.frame().x1 < outline.frame().x0 && outline.frame().x1 < after.frame().x0);
        assert!(title(slide).words().starts_with(&format!("Here {} and", outline.alt().unwrap())));
        assert!(placeholder.frame().y1 < 0.0);
    }
}

#[test]
fn users_text_stays_text() {
    for text in [
        "</a:t></a:r><a:r> ]]> <!-- &amp; &#0; \"quoted\" it's",
        "{namespaces} {tree_start} $5 \\n 100%",
        "_x0041_ and __x_x000D_",
        "Ωμέγα Жук لوحة",
    ] {
        let quoted = shlex::try_quote(text).unwrap();
        let deck = deck(&format!("draw -s 2 --title {quoted} --alt {quoted}"));
        let slide = deck.slides()[0];
        assert_eq!(title(slide).words().replace('\n', " "), text);
        assert_eq!(slide.objects("Figure")[0].alt(), Some(text));
        assert!(slide.all("a:r").iter().all(|run| !run.words().contains("_x")));
    }
    let deck = deck("draw -s 2 --alt 'a\u{1}b\u{FFFF}c'");
    assert_eq!(deck.slides()[0].objects("Figure")[0].alt(), Some("a b c"));
}

#[test]
fn right_to_left_text_is_marked_and_its_formulas_keep_their_order() {
    let deck = deck("draw --math --title 'لوحة $2 + 1$ ناقصة'");
    let title = title(deck.slides()[0]);
    assert_eq!(title.first("a:pPr").get("rtl"), Some("1"));
    assert_eq!(title.words(), "لوحة \u{200E}2 + 1\u{200E} ناقصة");
    let languages: Vec<_> = title.all("a:rPr").iter().filter_map(|run| run.get("lang")).collect();
    assert_eq!(languages, ["ar", "en", "ar"]);
}

#[test]
fn text_shrinks_only_where_arial_is_wider() {
    let size = |text: &str| {
        let deck = deck(&format!("draw -s 2 --title '{text}'"));
        title(deck.slides()[0]).first("a:rPr").number("sz")
    };
    let usual = size("Tile a board with one square missing");
    assert_eq!(size("S"), usual);
    // These capitals are a sixth wider in Arial than in the bundled font.
    assert!((0.85..0.92).contains(&(size("SEE PETS SEE PETS SEE PETS") / usual)));
}

#[test]
fn a_dark_deck_has_a_dark_master_with_light_text() {
    for options in ["--title Dark", "--title Dark --background none", "--background none"] {
        let deck = deck(&format!("draw -s 2 --theme dark {options}"));
        let master = &deck.0["ppt/slideMasters/slideMaster1.xml"];
        assert!(master.first("p:bg").first("a:srgbClr").attributes["val"].as_str() < "3");
        assert_eq!(master.first("p:clrMap").get("tx1"), Some("lt1"));
    }
}

#[test]
fn equal_input_gives_equal_bytes_and_size_is_linear_in_the_slides() {
    assert!(talk("").read("talk.pptx") == talk("-j 1").read("talk.pptx"));
    let length = |slides: usize| {
        let sandbox = Sandbox::new();
        let parts = "[[part]]\ncommand = 'draw'\nsize = 4\n".repeat(slides);
        sandbox.write("a.toml", format!("command = 'compose'\nalt = 'Boards'\n{parts}"));
        sandbox.ok("run a.toml -o a.pptx");
        sandbox.read("a.pptx").len() as f64
    };
    let [few, more, most] = [10, 20, 40].map(length);
    assert!(((most - more) / (more - few) - 2.0).abs() < 0.05);
}

#[test]
fn too_many_shapes_are_refused_with_the_way_out() {
    let sandbox = Sandbox::new();
    sandbox.refuses("draw -s 256 -o a.pptx", "at most 16,384 squares");
    sandbox.refuses("draw -k 20 -o a.pptx", "--window");
    sandbox.refuses("steps -s 64 -o a.pptx", "1,366 slides");
    sandbox.ok("draw -k 31 --window 5,5,8x8 -o a.pptx");
}

/// Prints each slide's title and its number of tiles, and recolours a tile as a user's script would.
const PYTHON_READER: &str = "
from pptx import Presentation
from pptx.dml.color import RGBColor
deck = Presentation('talk.pptx')
for slide in deck.slides:
    figures = [shape for shape in slide.shapes if shape.name.startswith('Figure')]
    tiles = [one for figure in figures for one in figure.shapes if one.name.startswith('Tile')]
    print(slide.slide_layout.name, slide.shapes.title.text, len(tiles), sep='|')
[figure] = [shape for shape in deck.slides[1].shapes if shape.name == 'Figure 1']
[tile] = [shape for shape in figure.shapes if shape.name == 'Tile 1']
tile.fill.fore_color.rgb = RGBColor(0x12, 0x34, 0x56)
added = deck.slides.add_slide(deck.slide_layouts.get_by_name('Title and Content'))
added.placeholders[1].text = 'Questions?'
deck.save('edited.pptx')
";

#[test]
#[ignore = "needs Python with python-pptx"]
fn python_pptx_reads_and_edits_a_deck() {
    let sandbox = talk("");
    sandbox.write("read.py", PYTHON_READER);
    let report = sandbox.shell_ok("python3 -X utf8 read.py");
    let lines: Vec<_> = report.lines().collect();
    assert_eq!(lines.len(), TALK_SLIDES);
    assert_eq!(lines[1..3], ["Title Only|A talk|1", "Title Only|Café <b> & 2k × a1|21"]);
    let edited = Deck::new(&sandbox.read("edited.pptx"));
    let slides = edited.slides();
    assert_eq!(slides[1].objects("Tile 1")[0].first("a:srgbClr").get("val"), Some("123456"));
    assert_eq!(slides[TALK_SLIDES].words(), "Questions?");
}

#[test]
#[ignore = "needs LibreOffice, the Liberation fonts and poppler"]
fn libreoffice_shows_what_the_png_shows() {
    let sandbox = talk("-o ours-{n:02}.png");
    sandbox.shell_ok(
        r#"soffice "-env:UserInstallation=file://$PWD/profile" --headless --convert-to pdf talk.pptx
           pdftoppm -r 144 -W 1920 -H 1080 -png talk.pdf theirs"#,
    );
    for index in 0..TALK_SLIDES {
        let ours = sandbox.image(&format!("ours-{index:02}.png"));
        let theirs = sandbox.image(&format!("theirs-{:02}.png", index + 1));
        // The text is in another font, and the two soften edges in their own ways.
        let [ours, theirs] = [ours, theirs].map(|image| thumbnail(&image, 240, 135));
        let share = share_differing(&ours, &theirs, 72);
        assert!(share < 0.01, "slide {index}: {share}");
        // Below their titles, these slides have only shapes and tiles' numbers.
        if [0, 1, 3, 4, 5, 10].contains(&index) {
            let [ours, theirs] =
                [ours, theirs].map(|image| crop_imm(&image, 0, 22, 240, 113).to_image());
            let share = share_differing(&ours, &theirs, 72);
            assert!(share < 0.001, "slide {index}: {share}");
        }
    }
    // No line has wrapped.
    let text = sandbox.shell_ok("pdftotext -layout talk.pdf -");
    assert!(text.contains("and a second one, which is longer"), "{text}");
}
