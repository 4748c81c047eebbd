//! Where a batch is written.

use std::path::PathBuf;

use super::Shard;
use crate::host::Fence;

/// The paths of everything that a batch writes.
pub struct Destination {
    pub container: Container,
    /// The web page that shows the pictures. For an archive, this is a path inside it.
    pub gallery: Option<PathBuf>,
    /// The table of answers to an unsolved batch.
    pub key: Option<PathBuf>,
}

/// What holds a batch's files and its manifest.
pub enum Container {
    Folder(FolderOptions),
    /// A zip archive at this path. It is always written whole.
    Archive(PathBuf),
}

/// A batch's folder, and how this run is to treat what is there already.
pub struct FolderOptions {
    pub path: PathBuf,
    /// Whether the files that an earlier run has finished are kept.
    pub resume: bool,
    /// The share of the positions that this run draws, if other runs draw the rest.
    pub shard: Option<Shard>,
    /// The folder that every file must stay in, if the options came from a file.
    pub fence: Option<Fence>,
    /// The batch's recipe as TOML, for the folder's record. It must spell out `format` and
    /// `template`, since records are compared without knowing the defaults of those.
    pub recipe: String,
}

impl Destination {
    /// The options of the folder, unless the batch goes into an archive.
    pub fn folder(&self) -> Option<&FolderOptions> {
        match &self.container {
            Container::Folder(folder) => Some(folder),
            Container::Archive(_) => None,
        }
    }

    /// The share of the positions that this run draws, if it does not draw them all.
    pub fn shard(&self) -> Option<Shard> {
        self.folder()?.shard
    }
}
