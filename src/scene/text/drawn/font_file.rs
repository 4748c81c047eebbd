//! Writes the outline of a drawn word as a TrueType file, which a PDF can embed.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use skrifa::raw::tables::glyf::CurvePoint;
use write_fonts::FontBuilder;
use write_fonts::tables::glyf::{Bbox, Contour, GlyfLocaBuilder, SimpleGlyph};
use write_fonts::tables::head::Head;
use write_fonts::tables::hhea::Hhea;
use write_fonts::tables::hmtx::{Hmtx, LongMetric};
use write_fonts::tables::maxp::Maxp;
use write_fonts::tables::name::{Name, NameRecord};
use write_fonts::types::NameId;

use super::DrawnWord;
use crate::host::Word;

/// This is fine enough for print, and lets a word be 60 ems wide.
const UNITS_PER_EM: u16 = 500;
/// The coordinates that a point may have. The distance between any two fits into 16 bits.
const COORDINATES: std::ops::RangeInclusive<f64> = -2000.0..=30000.0;
/// The most points that readers of TrueType accept in one glyph.
const MOST_POINTS: usize = 32000;
/// The ascender and the descender, which are those of Noto Sans.
const HEIGHTS: (i16, i16) = (535, -147);

/// A font with a blank `.notdef` and `glyphs` more, of which the first has the contours and the
/// rest are blank. The result is `None` if the format cannot hold the outline.
pub fn write(
    word: &Word,
    contours: &[Vec<(f64, f64)>],
    glyphs: u16,
    advance: f64,
) -> Option<Vec<u8>> {
    let ink = glyph(contours)?;
    let Bbox { x_min, y_min, x_max, y_max } = ink.bbox;
    let advance = u16::try_from(in_units(advance)?).ok()?;
    let count = glyphs.checked_add(1)?;

    let blank = SimpleGlyph::default();
    let mut outlines = GlyfLocaBuilder::new();
    let mut metrics = Vec::new();
    for id in 0..u32::from(count) {
        let glyph = if id == DrawnWord::FIRST_GLYPH { &ink } else { &blank };
        outlines.add_glyph(glyph).ok()?;
        metrics.push(LongMetric::new(advance, glyph.bbox.x_min));
    }
    let (glyf, loca, loca_format) = outlines.build();

    let head = Head {
        units_per_em: UNITS_PER_EM,
        x_min,
        y_min,
        x_max,
        y_max,
        index_to_loc_format: loca_format as i16,
        ..Head::default()
    };
    let (ascender, descender) = HEIGHTS;
    let hhea = Hhea {
        ascender: ascender.into(),
        descender: descender.into(),
        advance_width_max: advance.into(),
        x_max_extent: x_max.into(),
        caret_slope_rise: 1,
        number_of_h_metrics: count,
        ..Hhea::default()
    };
    let mut font = FontBuilder::new();
    font.add_table(&head).ok()?;
    font.add_table(&hhea).ok()?;
    font.add_table(&limits(&ink, count)).ok()?;
    font.add_table(&Hmtx::new(metrics, Vec::new())).ok()?;
    font.add_table(&name(word)).ok()?;
    font.add_table(&glyf).ok()?;
    font.add_table(&loca).ok()?;
    Some(font.build())
}

fn glyph(contours: &[Vec<(f64, f64)>]) -> Option<SimpleGlyph> {
    if contours.iter().map(Vec::len).sum::<usize>() > MOST_POINTS {
        return None;
    }
    let point = |&(x, y): &(f64, f64)| Some(CurvePoint::on_curve(in_units(x)?, in_units(-y)?));
    let mut glyph = SimpleGlyph::default();
    for contour in contours.iter().filter(|contour| contour.len() > 2) {
        let points = contour.iter().map(point).collect::<Option<Vec<_>>>()?;
        glyph.contours.push(Contour::from(points));
    }
    glyph.recompute_bounding_box();
    Some(glyph)
}

/// A length in ems as design units, unless it is out of range.
fn in_units(ems: f64) -> Option<i16> {
    let units = (ems * f64::from(UNITS_PER_EM)).round();
    COORDINATES.contains(&units).then_some(units as i16)
}

/// The table that tells a reader how much memory the font needs.
fn limits(ink: &SimpleGlyph, num_glyphs: u16) -> Maxp {
    let none = Some(0);
    Maxp {
        num_glyphs,
        max_points: Some(ink.contours.iter().map(Contour::len).sum::<usize>() as u16),
        max_contours: Some(ink.contours.len() as u16),
        max_composite_points: none,
        max_composite_contours: none,
        max_zones: Some(1),
        max_twilight_points: none,
        max_storage: none,
        max_function_defs: none,
        max_instruction_defs: none,
        max_stack_elements: none,
        max_size_of_instructions: none,
        max_component_elements: none,
        max_component_depth: none,
    }
}

/// Names the font after its word, since a PDF tells its fonts apart by name. It gets no family, so
/// a deck leaves the choice of a typeface to the program that shows it.
fn name(word: &Word) -> Name {
    const WINDOWS: u16 = 3;
    const UNICODE: u16 = 1;
    const ENGLISH: u16 = 0x409;
    let name = format!("Drawn-{:X}", FxBuildHasher.hash_one(word));
    let id = NameId::POSTSCRIPT_NAME;
    Name::new(vec![NameRecord::new(WINDOWS, UNICODE, ENGLISH, id, name.into())])
}
