//! The interface to the fonts that are installed on a system.

/// One face of a font file.
pub struct FontFile {
    /// The whole file.
    pub bytes: Vec<u8>,
    /// The index of the face, which is 0 unless the file is a collection.
    pub index: u32,
}

/// The installed fonts. Listing them takes longer than most figures do, so a run asks only when an
/// option names a family, or when its own fonts lack a character.
pub trait FontLibrary: Sync {
    /// The name of every family, sorted.
    fn families(&self) -> Vec<String>;

    /// Whether a family's regular face passes a test, which gets the bytes of the face's file and
    /// its index. Unlike [`Self::load`], this need not copy the file.
    fn test(&self, family: &str, passes: &dyn Fn(&[u8], u32) -> bool) -> bool;

    /// The regular or the italic face of a family, if it has that.
    fn load(&self, family: &str, is_italic: bool) -> Option<FontFile>;
}
