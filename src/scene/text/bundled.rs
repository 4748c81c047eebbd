//! The fonts that are compiled into the program, so that figures look the same on every machine.
//!
//! `fonts/subset.py` cuts them down from Noto, and `fonts/OFL.txt` is their licence.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use super::face::Face;

/// Noto Sans, which is the default face.
pub static SANS: LazyLock<Arc<Face>> =
    LazyLock::new(|| face(include_bytes!("fonts/NotoSans-Regular.ttf")));

/// The arrows, operators and alphabets of Noto Sans Math.
pub static MATH: LazyLock<Arc<Face>> =
    LazyLock::new(|| face(include_bytes!("fonts/NotoSansMath-Subset.ttf")));

/// The main Arabic block, for the built-in words and for pupils' names.
pub static ARABIC: LazyLock<Arc<Face>> =
    LazyLock::new(|| face(include_bytes!("fonts/NotoSansArabic-Subset.ttf")));

/// The Chinese characters of the built-in words. Japanese and Korean text must not use this face,
/// since those languages give many of the characters other shapes.
pub static CHINESE: LazyLock<Arc<Face>> =
    LazyLock::new(|| face(include_bytes!("fonts/NotoSansCJKsc-Subset.otf")));

/// Italic letters, for the variables in formulas.
pub static ITALIC: LazyLock<Arc<Face>> =
    LazyLock::new(|| face(include_bytes!("fonts/NotoSans-Italic-Subset.ttf")));

impl Face {
    /// Whether this is one of the faces above, which a reader's machine is unlikely to have.
    pub fn is_bundled(&self) -> bool {
        let all = [&SANS, &MATH, &ARABIC, &CHINESE, &ITALIC];
        all.into_iter().any(|face| std::ptr::eq(Arc::as_ptr(face), self))
    }
}

fn face(bytes: &'static [u8]) -> Arc<Face> {
    Face::new(Arc::new(Cow::Borrowed(bytes)), 0)
}
