//! One typeface at one weight: its characters, its shaping and its outlines.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use harfrust::{Shaper, ShaperData, ShaperInstance};
use kurbo::{BezPath, Shape};
use skrifa::attribute::Style;
use skrifa::instance::{Location, Size};
use skrifa::outline::OutlinePen;
use skrifa::raw::TableProvider;
use skrifa::string::StringId;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use crate::error::{Error, Result};
use crate::host::FontFile;
use crate::message::catalogued;

/// The axis and the value that make a variable font regular, whatever its default weight is.
pub const REGULAR_WEIGHT: (&[u8; 4], f32) = (b"wght", 400.0);

/// The contents of a font file, which the faces of a collection share.
pub type FontBytes = Arc<Cow<'static, [u8]>>;

/// One face of a font file. The bytes are parsed again for each question, which is cheap, since
/// `skrifa` reads tables in place.
pub struct Face {
    pub bytes: FontBytes,
    /// The index of the face in a collection, or 0 in a file with one face.
    pub index: u32,
    /// In a variable font, the point on its axes that has the regular weight.
    location: Location,
    /// The shaper's tables, which are built when the face first shapes something.
    shaping: OnceLock<(ShaperData, ShaperInstance)>,
}

impl Face {
    /// This does not check that the bytes are a font; [`Self::parsed`] does.
    pub fn new(bytes: FontBytes, index: u32) -> Arc<Self> {
        let (axis, weight) = REGULAR_WEIGHT;
        let location = FontRef::from_index(&bytes, index)
            .map(|font| font.axes().location([(skrifa::Tag::new(axis), weight)]))
            .unwrap_or_default();
        Arc::new(Self { bytes, index, location, shaping: OnceLock::new() })
    }

    /// The face of a file that the host has loaded from the system.
    pub(super) fn of_file(FontFile { bytes, index }: FontFile) -> Arc<Self> {
        Self::new(Arc::new(Cow::Owned(bytes)), index)
    }

    /// The face's tables, or an error if it lacks those that any text needs.
    pub fn parsed(&self) -> Result<FontRef<'_>> {
        let hint = catalogued!("not-a-font-hint");
        let has_metrics = |font: &FontRef| {
            font.head().is_ok_and(|head| head.units_per_em() > 0) && font.hmtx().is_ok()
        };
        let font = FontRef::from_index(&self.bytes, self.index).ok().filter(has_metrics);
        font.ok_or_else(|| Error::input(catalogued!("not-a-font")).hint(hint))
    }

    /// Whether a font can draw all of some characters. Only outlines are ever drawn, so a character
    /// does not count if the font has it just as a bitmap or in colour.
    pub fn covers(font: &FontRef, characters: &[char]) -> bool {
        let map = font.charmap();
        let has_pictures = has_pictures(font);
        let can_draw = |&character: &char| {
            let Some(glyph) = map.map(character) else { return false };
            !has_pictures || character.is_whitespace() || has_ink(font, glyph)
        };
        map.has_map() && characters.iter().all(can_draw) && font.outline_glyphs().format().is_some()
    }

    /// Whether this face can draw all of some characters.
    pub fn has(&self, characters: &[char]) -> bool {
        self.parsed().is_ok_and(|font| Self::covers(&font, characters))
    }

    /// Whether the face has outlines, and a map from Unicode to them.
    pub fn can_draw_text(&self) -> bool {
        let Ok(font) = self.parsed() else { return false };
        let has_any_ink = || font.charmap().mappings().any(|(_, glyph)| has_ink(&font, glyph));
        Self::covers(&font, &[]) && (!has_pictures(&font) || has_any_ink())
    }

    /// Whether a font's licence lets a subset of it be embedded in a document, as in a PDF. Every
    /// other format holds only pixels or plain shapes, and no font.
    pub fn may_embed(font: &FontRef) -> bool {
        // These are bits of `fsType`. Of several levels of permission, the most generous holds.
        const LEVELS: u16 = 0x000E;
        const RESTRICTED: u16 = 0x0002;
        const NO_SUBSETTING: u16 = 0x0100;
        const ONLY_BITMAPS: u16 = 0x0200;
        let bits = match font.os2() {
            Ok(table) if table.version() >= 2 => table.fs_type(),
            // Earlier versions of the table define only the levels.
            Ok(table) => table.fs_type() & LEVELS,
            Err(_) => 0,
        };
        bits & LEVELS != RESTRICTED && bits & (NO_SUBSETTING | ONLY_BITMAPS) == 0
    }

    /// The name of the face's family, in English if possible. It is empty if there is none.
    pub fn family(&self) -> String {
        let Ok(font) = self.parsed() else { return String::new() };
        let english = |id| font.localized_strings(id).english_or_first();
        let name = english(StringId::TYPOGRAPHIC_FAMILY_NAME).or(english(StringId::FAMILY_NAME));
        name.map(|name| name.to_string()).unwrap_or_default()
    }

    /// Whether the face is italic or oblique.
    pub fn is_italic(&self) -> bool {
        self.parsed().is_ok_and(|font| font.attributes().style != Style::Normal)
    }

    /// Whether the face is bold, and not only semibold or as heavy as black.
    pub fn is_bold(&self) -> bool {
        let weight = self.parsed().map_or(0.0, |font| font.attributes().weight.value());
        !self.is_variable() && (650.0..750.0).contains(&weight)
    }

    pub fn is_variable(&self) -> bool {
        !self.location.coords().is_empty()
    }

    /// How far the face's weight is from regular, on the scale where bold is 300 away.
    pub fn distance_from_regular(&self) -> u32 {
        if self.is_variable() {
            return 0;
        }
        let (_, regular) = REGULAR_WEIGHT;
        let weight = self.parsed().map_or(0.0, |font| font.attributes().weight.value());
        (weight - regular).abs() as u32
    }

    /// A shaper for this face. `font` must be the result of [`Self::parsed`].
    pub fn shaper<'a>(&'a self, font: &FontRef<'a>) -> Shaper<'a> {
        let (data, instance) = self.shaping.get_or_init(|| {
            let coords = self.location.coords().iter().copied();
            (ShaperData::new(font), ShaperInstance::from_coords(font, coords))
        });
        data.shaper(font).instance(Some(instance)).build()
    }

    /// The size of one of a font's design units, in ems.
    pub fn unit(font: &FontRef) -> f64 {
        1.0 / f64::from(font.head().map_or(1000, |head| head.units_per_em()))
    }

    /// The id of a character's glyph and its advance in ems, with no shaping.
    pub fn glyph(&self, character: char) -> Option<(u32, f64)> {
        let font = self.parsed().ok()?;
        let id = font.charmap().map(character)?;
        let advance = font.glyph_metrics(Size::unscaled(), &self.location).advance_width(id)?;
        Some((id.to_u32(), f64::from(advance) * Self::unit(&font)))
    }

    /// A glyph's outline in ems, with y down from the baseline. A damaged glyph is empty.
    pub fn outline(&self, glyph: u32) -> BezPath {
        let Ok(font) = self.parsed() else { return BezPath::new() };
        outline(&font, GlyphId::new(glyph), &self.location)
    }
}

fn outline(font: &FontRef, glyph: GlyphId, location: &Location) -> BezPath {
    let mut pen = PathPen { path: BezPath::new(), unit: Face::unit(font) };
    let outline = font.outline_glyphs().get(glyph);
    match outline.map(|outline| outline.draw((Size::unscaled(), location), &mut pen)) {
        Some(Ok(_)) => pen.path,
        Some(Err(_)) | None => BezPath::new(),
    }
}

/// Whether a font has glyphs in colour or as bitmaps. The outlines of those are often left empty.
pub(super) fn has_pictures(font: &FontRef) -> bool {
    let tables = [b"COLR", b"SVG ", b"CBDT", b"sbix", b"EBDT", b"bdat"];
    tables.into_iter().any(|name| font.table_data(skrifa::Tag::new(name)).is_some())
}

/// Whether a glyph's outline encloses anything. That of a picture may be just two points, which
/// mark its corners.
pub(super) fn has_ink(font: &FontRef, glyph: GlyphId) -> bool {
    /// In square ems. A full stop has thousands of times as much.
    const LEAST_AREA: f64 = 1e-6;
    outline(font, glyph, &Location::default()).area().abs() > LEAST_AREA
}

/// This lets `krilla` embed the file without a copy of it.
impl AsRef<[u8]> for Face {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

/// Collects a glyph's outline, and converts from design units with y up to ems with y down.
struct PathPen {
    path: BezPath,
    /// One design unit, in ems.
    unit: f64,
}

impl PathPen {
    fn at(&self, x: f32, y: f32) -> (f64, f64) {
        (f64::from(x) * self.unit, -f64::from(y) * self.unit)
    }
}

impl OutlinePen for PathPen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.at(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.at(x, y));
    }

    fn quad_to(&mut self, ax: f32, ay: f32, x: f32, y: f32) {
        self.path.quad_to(self.at(ax, ay), self.at(x, y));
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.path.curve_to(self.at(ax, ay), self.at(bx, by), self.at(x, y));
    }

    fn close(&mut self) {
        self.path.close_path();
    }
}
