//! The list of formats, and the specification of each.
//!
//! To add a format, write its back end in `render/`, and add a variant to [`Format`]. The compiler
//! then asks for an arm in [`Format::spec`] and for every field of the specification. Parsing, help
//! texts, hints, batches and galleries all follow from that.

use super::spec::{Content, Fonts, Frames, Limits, PictureSpec, Spec};
use crate::export::{checks, data, svg};
use crate::layout::Medium;
use crate::limits::{
    GIF_SIDE, HELD_PIXELS, JPEG_SIDE, LISTED_SQUARES, PNG_PIXELS, PNG_SIDE, SLIDE_SQUARES,
    VECTOR_SIDE, WEBP_SIDE,
};
use crate::render::png::BandCache;
use crate::render::{gif, image_file, pdf, png, pptx, tikz};

/// A kind of file. It parses from its extension, in any letter case.
// Help texts and hints list the formats in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
#[non_exhaustive]
pub enum Format {
    /// An indexed PNG that carries its DPI.
    Png,
    /// An SVG of plain paths, which plays its frames if it has several.
    Svg,
    /// A vector PDF with real text, cropped to the figure. It needs the default feature `pdf`.
    Pdf,
    /// A TikZ picture to `\input`.
    Tex,
    /// A GIF.
    Gif,
    /// A JPEG.
    Jpeg,
    /// A lossless WebP.
    WebP,
    /// A PowerPoint deck of native shapes and real text, with a 16:9 slide for each frame.
    Pptx,
    /// The tiles' numbers, a row a line.
    Txt,
    /// The tiles' squares and colours.
    Json,
}

impl Format {
    pub(crate) fn spec(self) -> &'static Spec {
        match self {
            Self::Png => &PNG,
            Self::Svg => &SVG,
            Self::Pdf => &PDF,
            Self::Tex => &TEX,
            Self::Gif => &GIF,
            Self::Jpeg => &JPEG,
            Self::WebP => &WEBP,
            Self::Pptx => &PPTX,
            Self::Txt => &TXT,
            Self::Json => &JSON,
        }
    }
}

const VECTOR_LIMITS: Limits =
    Limits { side: VECTOR_SIDE, pixels: u64::MAX, squares: Some(LISTED_SQUARES) };

static PNG: Spec = Spec {
    name: "png",
    aliases: &[],
    article: "a",
    is_binary: true,
    content: Content::Picture(PictureSpec {
        medium: Medium::Raster,
        frames: Frames::One,
        defaults_to_frames: false,
        holds_alt_text: true,
        holds_density: true,
        shows_on_web_page: true,
        can_be_standalone: false,
        fonts: Fonts::Figure,
        limits: Limits { side: PNG_SIDE, pixels: PNG_PIXELS, squares: None },
        check: Some(checks::png_readers),
        write: |picture, out, job| png::render(&*picture.first_page()?, out, job),
        write_cached: Some(BandCache::render),
    }),
};

static SVG: Spec = Spec {
    name: "svg",
    aliases: &[],
    article: "an",
    is_binary: false,
    content: Content::Picture(PictureSpec {
        medium: Medium::Vector,
        frames: Frames::Animation,
        defaults_to_frames: false,
        holds_alt_text: true,
        holds_density: false,
        shows_on_web_page: true,
        can_be_standalone: false,
        fonts: Fonts::Figure,
        limits: VECTOR_LIMITS,
        check: None,
        write: svg::write,
        write_cached: None,
    }),
};

static PDF: Spec = Spec {
    name: "pdf",
    aliases: &[],
    article: "a",
    is_binary: true,
    content: Content::Picture(PictureSpec {
        medium: Medium::Paper,
        frames: Frames::Pages,
        defaults_to_frames: false,
        holds_alt_text: true,
        holds_density: true,
        shows_on_web_page: false,
        can_be_standalone: false,
        fonts: Fonts::Figure,
        limits: VECTOR_LIMITS,
        check: Some(|_| pdf::check_available().map(|()| Vec::new())),
        write: |picture, out, job| pdf::render(picture.document(), picture.pages(), out, job),
        write_cached: None,
    }),
};

static TEX: Spec = Spec {
    name: "tex",
    aliases: &["tikz"],
    article: "a",
    is_binary: false,
    content: Content::Picture(PictureSpec {
        medium: Medium::Paper,
        frames: Frames::Overlays,
        defaults_to_frames: false,
        holds_alt_text: true,
        holds_density: true,
        shows_on_web_page: false,
        can_be_standalone: true,
        fonts: Fonts::Document { can_set: tikz::can_set },
        limits: VECTOR_LIMITS,
        check: Some(checks::tex_capacity_and_fonts),
        write: |picture, out, _| {
            tikz::render(picture.document(), picture.pages(), picture.standalone(), out)
        },
        write_cached: None,
    }),
};

static GIF: Spec = Spec {
    name: "gif",
    aliases: &[],
    article: "a",
    is_binary: true,
    content: Content::Picture(PictureSpec {
        medium: Medium::Raster,
        frames: Frames::Animation,
        defaults_to_frames: true,
        holds_alt_text: true,
        holds_density: false,
        shows_on_web_page: true,
        can_be_standalone: false,
        fonts: Fonts::Figure,
        limits: Limits { side: GIF_SIDE, pixels: HELD_PIXELS, squares: None },
        check: None,
        write: |picture, out, job| gif::render(picture.document(), picture.pages(), out, job),
        write_cached: None,
    }),
};

static JPEG: Spec = Spec {
    name: "jpg",
    aliases: &["jpeg"],
    article: "a",
    is_binary: true,
    content: Content::Picture(PictureSpec {
        medium: Medium::Raster,
        frames: Frames::One,
        defaults_to_frames: false,
        holds_alt_text: false,
        holds_density: true,
        shows_on_web_page: true,
        can_be_standalone: false,
        fonts: Fonts::Figure,
        limits: Limits { side: JPEG_SIDE, pixels: HELD_PIXELS, squares: None },
        check: Some(checks::opaque_background),
        write: |picture, out, job| image_file::jpeg(&*picture.first_page()?, out, job),
        write_cached: None,
    }),
};

static WEBP: Spec = Spec {
    name: "webp",
    aliases: &[],
    article: "a",
    is_binary: true,
    content: Content::Picture(PictureSpec {
        medium: Medium::Raster,
        frames: Frames::One,
        defaults_to_frames: false,
        holds_alt_text: false,
        holds_density: false,
        shows_on_web_page: true,
        can_be_standalone: false,
        fonts: Fonts::Figure,
        limits: Limits { side: WEBP_SIDE, pixels: HELD_PIXELS, squares: None },
        check: None,
        write: |picture, out, job| image_file::webp(&*picture.first_page()?, out, job),
        write_cached: None,
    }),
};

static PPTX: Spec = Spec {
    name: "pptx",
    aliases: &[],
    article: "a",
    is_binary: true,
    content: Content::Picture(PictureSpec {
        medium: Medium::Slide,
        frames: Frames::Pages,
        defaults_to_frames: true,
        holds_alt_text: true,
        holds_density: false,
        shows_on_web_page: false,
        can_be_standalone: false,
        fonts: Fonts::Figure,
        limits: Limits { squares: Some(SLIDE_SQUARES), ..VECTOR_LIMITS },
        check: Some(checks::deck_size),
        write: |picture, out, job| pptx::render(picture.document(), picture.pages(), out, job),
        write_cached: None,
    }),
};

static TXT: Spec = Spec {
    name: "txt",
    aliases: &[],
    article: "a",
    is_binary: false,
    content: Content::Data(data::txt),
};

static JSON: Spec = Spec {
    name: "json",
    aliases: &[],
    article: "a",
    is_binary: false,
    content: Content::Data(data::json),
};
