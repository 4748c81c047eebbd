//! The fonts that are installed, for a host that has any.

/// One face of a font file.
pub struct FontFile {
    pub bytes: Vec<u8>,
    /// Its place in a collection.
    pub index: u32,
}

pub trait FontLibrary: Sync {
    /// The name of every family, in order.
    fn families(&self) -> Vec<String>;

    /// Whether the regular face of a family passes a test, which gets its file and its index.
    fn test(&self, family: &str, passes: &dyn Fn(&[u8], u32) -> bool) -> bool;

    /// The regular face of a family, or its italic if it has one.
    fn load(&self, family: &str, is_italic: bool) -> Option<FontFile>;
}
