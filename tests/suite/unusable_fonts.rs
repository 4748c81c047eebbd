//! Fonts whose licence forbids embedding, and fonts whose glyphs are pictures.

use skrifa::raw::TableProvider;
use skrifa::{FontRef, GlyphId, MetadataProvider, Tag};
use write_fonts::FontBuilder;
use write_fonts::tables::cmap::Cmap;
use write_fonts::tables::gsub::{
    Gsub, Ligature, LigatureSet, LigatureSubstFormat1, SubstitutionLookup,
};
use write_fonts::tables::layout::{
    Feature, FeatureList, FeatureRecord, LangSys, Lookup, LookupFlag, LookupList, Script,
    ScriptList, ScriptRecord,
};
use write_fonts::types::GlyphId16;

use crate::support::Sandbox;

const FORMATS: [&str; 6] = ["png", "gif", "svg", "tex", "pptx", "pdf"];
/// A character that no font has, unless a test gives it one.
const PRIVATE: char = '\u{10FFFD}';

fn sans() -> FontRef<'static> {
    FontRef::new(include_bytes!("../../src/scene/text/fonts/NotoSans-Regular.ttf")).unwrap()
}

fn glyph(character: char) -> GlyphId {
    sans().charmap().map(character).unwrap()
}

/// The start of a font that has only some characters, each with the glyph of another.
fn font_of(characters: &[(char, char)]) -> FontBuilder<'static> {
    let mappings = characters.iter().map(|&(character, like)| (character, glyph(like)));
    let mut builder = FontBuilder::new();
    builder.add_table(&Cmap::from_mappings(mappings).unwrap()).unwrap();
    builder
}

/// Completes a font with the tables of Noto Sans.
fn finished(mut builder: FontBuilder) -> Vec<u8> {
    builder.copy_missing_tables(sans()).build()
}

/// A font with some bits as its `fsType`, in which [`PRIVATE`] looks like a letter.
fn licensed(bits: u16, letter: char) -> Vec<u8> {
    licensed_in_version(4, bits, letter)
}

/// The same font, with a given version of the table that holds those bits.
fn licensed_in_version(version: u16, bits: u16, letter: char) -> Vec<u8> {
    let mut os2 = sans().os2().unwrap().offset_data().as_bytes().to_vec();
    os2[..2].copy_from_slice(&version.to_be_bytes());
    os2[8..10].copy_from_slice(&bits.to_be_bytes());
    let mut builder = font_of(&[(PRIVATE, letter)]);
    builder.add_raw(Tag::new(b"OS/2"), os2);
    finished(builder)
}

/// The start of a font with a table of pictures. Their outlines are blank, as a space's is.
fn pictorial(table: &[u8; 4], characters: &[(char, char)]) -> FontBuilder<'static> {
    let mut builder = font_of(characters);
    builder.add_raw(Tag::new(table), vec![0; 16]);
    builder
}

#[test]
fn a_pdf_holds_a_font_only_if_its_licence_allows() {
    let sandbox = Sandbox::new();
    let draw = |format: &str| format!("draw -s 2 --title {PRIVATE} --font a.ttf -o a.{format}");
    // These are restricted, no subsetting, and only bitmaps.
    for bits in [0x0002, 0x0108, 0x0204] {
        sandbox.write("a.ttf", licensed(bits, 'A'));
        sandbox.refuses(&draw("pdf"), "the licence of the font Noto Sans does not allow");
    }
    sandbox.ok("draw -s 2 --title 'in another font' --font a.ttf -o a.pdf");
    for format in FORMATS.into_iter().filter(|&format| format != "pdf") {
        sandbox.ok(&draw(format));
    }
    // These are installable, for printing, editable, and two levels at once.
    for bits in [0x0000, 0x0004, 0x0008, 0x0006] {
        sandbox.write("a.ttf", licensed(bits, 'A'));
        sandbox.ok(&draw("pdf"));
    }
    // In version 1 of the table, the higher bits mean nothing.
    sandbox.write("a.ttf", licensed_in_version(1, 0x0300, 'A'));
    sandbox.ok(&draw("pdf"));
}

#[test]
fn a_font_of_only_pictures_is_refused() {
    let sandbox = Sandbox::new();
    for table in [b"COLR", b"SVG ", b"CBDT", b"sbix", b"EBDT"] {
        sandbox.write("a.ttf", finished(pictorial(table, &[('A', ' '), (' ', ' ')])));
        sandbox.refuses("draw --title A --font a.ttf -o a.png", "the font has no outlines");
    }
}

#[test]
fn a_picture_with_no_outline_is_never_left_blank() {
    let sandbox = Sandbox::new();
    let characters = [('A', ' '), (PRIVATE, ' '), (' ', ' '), ('x', 'y')];
    sandbox.write("a.ttf", finished(pictorial(b"COLR", &characters)));
    let picture = |options: &str| {
        sandbox.ok(&format!("draw -s 2 --cell 50 {options} -o a.png"));
        sandbox.image("a.png")
    };
    assert!(picture("--title A --font a.ttf") == picture("--title A"));
    assert!(picture("--title 'x x' --font a.ttf") == picture("--title 'y y'"));
    for format in FORMATS {
        let line = format!("draw --title {PRIVATE} --font a.ttf -o b.{format}");
        sandbox.refuses(&line, "no font has `\\u{10fffd}`");
    }
}

#[test]
fn a_ligature_that_is_only_a_picture_is_refused() {
    let flag = ['\u{1F1F3}', '\u{1F1F1}'];
    let id = |character| GlyphId16::try_from(glyph(character)).unwrap();
    let ligatures = LigatureSet::new(vec![Ligature::new(id(' '), vec![id('L')])]);
    let table = LigatureSubstFormat1::new([id('N')].into_iter().collect(), vec![ligatures]);
    let script = Script::new(Some(LangSys::new(vec![0])), Vec::new());
    let gsub = Gsub::new(
        ScriptList::new(vec![ScriptRecord::new(Tag::new(b"DFLT"), script)]),
        FeatureList::new(vec![FeatureRecord::new(Tag::new(b"ccmp"), Feature::new(None, vec![0]))]),
        LookupList::new(vec![SubstitutionLookup::Ligature(Lookup::new(
            LookupFlag::empty(),
            vec![table],
        ))]),
    );
    let mut builder = pictorial(b"COLR", &[(flag[0], 'N'), (flag[1], 'L')]);
    builder.add_table(&gsub).unwrap();

    let sandbox = Sandbox::new();
    sandbox.write("a.ttf", finished(builder));
    let draw = |title: String| format!("draw -s 2 --title {title} --font a.ttf -o a.png");
    sandbox.refuses(&draw(flag.iter().collect()), "emoji in colour cannot be drawn");
    sandbox.ok(&draw(flag.iter().rev().collect()));
}

/// Only here does a file of fontconfig say which fonts are installed.
#[test]
#[cfg(target_os = "linux")]
fn the_systems_unusable_fonts_are_passed_over() {
    use write_fonts::tables::name::{Name, NameRecord};
    use write_fonts::types::NameId;

    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("fonts")).unwrap();
    let folder = sandbox.path("fonts").display().to_string();
    sandbox.write("fonts.conf", format!("<fontconfig><dir>{folder}</dir></fontconfig>"));
    let install = |family: &str, font: Vec<u8>| {
        let record = |id| NameRecord::new(3, 1, 0x409, id, family.to_owned().into());
        let names = Name::new([NameId::FAMILY_NAME, NameId::POSTSCRIPT_NAME].map(record).into());
        let mut builder = FontBuilder::new();
        builder.add_table(&names).unwrap().copy_missing_tables(FontRef::new(&font).unwrap());
        sandbox.write(&format!("fonts/{family}.ttf"), builder.build());
    };
    let says = |options: &str, status: i32, words: &str| {
        let line = format!("FONTCONFIG_FILE=fonts.conf triomino draw --title {PRIVATE} {options}");
        let run = sandbox.shell(&line);
        assert!(run.status == Some(status) && run.stderr.contains(words), "{run:?}");
    };

    // Of fonts that are otherwise alike, the one with the shortest name is tried first.
    install("Icons", finished(pictorial(b"sbix", &[(PRIVATE, ' ')])));
    says("-o a.png", 2, "no font has");
    says("--font Icons -o a.png", 2, "Icons: the font has no outlines");
    install("Locked", licensed(0x0002, 'A'));
    says("-o a.png", 0, "fonts: Locked;");
    says("-o a.pdf", 2, "the licence of the font Locked");
    install("Unlocked", licensed(0x0000, 'B'));
    says("-o a.png", 0, "fonts: Unlocked;");
    says("-o a.pdf", 0, "fonts: Unlocked;");
}
