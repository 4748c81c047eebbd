//! The typefaces that text is set in. No system font is ever used, so bytes never vary.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock, OnceLock};

use harfrust::ShaperData;
use kurbo::BezPath;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::raw::TableProvider;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use crate::error::{Error, Result};

/// Noto Sans, and the arrows and operators of Noto Sans Math. `OFL.txt` is their licence.
static BUNDLED: LazyLock<[Arc<Face>; 2]> = LazyLock::new(|| {
    [&include_bytes!("NotoSans-Regular.ttf")[..], include_bytes!("NotoSansMath-Subset.ttf")]
        .map(|bytes| Face::new(bytes.into()))
});

/// Faces in order of preference, ending with the bundled ones.
#[derive(Clone)]
pub struct Font(Vec<Arc<Face>>);

pub struct Face {
    bytes: Cow<'static, [u8]>,
    shaping: OnceLock<ShaperData>,
}

impl Default for Font {
    fn default() -> Self {
        Self(BUNDLED.to_vec())
    }
}

impl Font {
    /// The user's font, with the bundled ones for whatever that lacks.
    pub fn new(bytes: Vec<u8>) -> Result<Self> {
        let face = Face::new(bytes.into());
        let font = face.parsed()?;
        if font.outline_glyphs().format().is_none() || !font.charmap().has_map() {
            return Err(Error::input("the font has no outlines for Unicode text").hint(FONT_FILES));
        }
        Ok(Self([&[face], &BUNDLED[..]].concat()))
    }

    pub fn faces(&self) -> &[Arc<Face>] {
        &self.0
    }
}

const FONT_FILES: &str = "give a TrueType or OpenType file: .ttf, .otf or .ttc";

impl Face {
    fn new(bytes: Cow<'static, [u8]>) -> Arc<Self> {
        Arc::new(Self { bytes, shaping: OnceLock::new() })
    }

    pub fn parsed(&self) -> Result<FontRef<'_>> {
        let font = FontRef::from_index(&self.bytes, 0).ok();
        let is_whole = |font: &FontRef| {
            font.head().is_ok_and(|head| head.units_per_em() > 0) && font.hmtx().is_ok()
        };
        font.filter(is_whole).ok_or_else(|| Error::input("it is not a font").hint(FONT_FILES))
    }

    pub fn shaping(&self, font: &FontRef) -> &ShaperData {
        self.shaping.get_or_init(|| ShaperData::new(font))
    }

    /// The size of one of its units, in ems.
    pub fn unit(font: &FontRef) -> f64 {
        1.0 / f64::from(font.head().map_or(1000, |head| head.units_per_em()))
    }

    /// A glyph at a size of 1, with y down from its baseline. A damaged glyph is empty.
    pub fn outline(&self, glyph: u32) -> BezPath {
        let Ok(font) = self.parsed() else { return BezPath::new() };
        let mut pen = Pen { path: BezPath::new(), unit: Self::unit(&font) };
        let outline = font.outline_glyphs().get(GlyphId::new(glyph));
        match outline
            .map(|outline| outline.draw((Size::unscaled(), LocationRef::default()), &mut pen))
        {
            Some(Ok(_)) => pen.path,
            _ => BezPath::new(),
        }
    }
}

impl AsRef<[u8]> for Face {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

struct Pen {
    path: BezPath,
    unit: f64,
}

impl Pen {
    fn at(&self, x: f32, y: f32) -> (f64, f64) {
        (f64::from(x) * self.unit, -f64::from(y) * self.unit)
    }
}

impl OutlinePen for Pen {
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
