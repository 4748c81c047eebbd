//! Tests of files that are written together, on the real disk.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use super::Disk;
use crate::error::{Error, Result};
use crate::export::output::{Output, cannot_write, save_all};
use crate::host::{Host, Job};

/// Writes "new" to each of some files. `meddle` runs once all the drafts are open.
fn save(folder: &Path, names: &[&str], meddle: &dyn Fn()) -> Result<()> {
    let output = |name: &str| {
        let is_last = names.last() == Some(&name);
        Output::new(move |out, _| {
            if is_last {
                meddle();
            }
            Ok(out.write_all(b"new")?)
        })
    };
    let outputs: Vec<_> = names.iter().map(|name| (folder.join(name), output(name))).collect();
    save_all(&outputs, &Disk::new(), &Job::new(&Host::disk()))
}

/// The name and the text of everything in a folder, hidden or not.
fn contents(folder: &Path) -> Vec<String> {
    let describe = |entry: io::Result<fs::DirEntry>| {
        let entry = entry.unwrap();
        let text = fs::read_to_string(entry.path()).unwrap_or_else(|_| "folder".into());
        format!("{}: {text}", entry.file_name().display())
    };
    let mut all: Vec<_> = fs::read_dir(folder).unwrap().map(describe).collect();
    all.sort();
    all
}

fn folder_with_old(names: &[&str]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for name in names {
        fs::write(folder.path().join(name), "old").unwrap();
    }
    folder
}

fn hints(error: &Error) -> String {
    error.hint_messages().iter().map(|hint| hint.spelt(&crate::message::Keywords)).collect()
}

#[test]
fn files_that_are_replaced_together_leave_nothing_behind() {
    let folder = folder_with_old(&["sheets", "key"]);
    save(folder.path(), &["sheets", "guide", "key"], &|| {}).unwrap();
    assert_eq!(contents(folder.path()), ["guide: new", "key: new", "sheets: new"]);
}

/// On any system, a rename fails if a folder has taken the file's name.
#[test]
fn a_failed_rename_takes_back_the_files_before_it() {
    for names in
        [["sheets", "guide", "key"], ["sheets", "key", "guide"], ["key", "guide", "sheets"]]
    {
        let folder = folder_with_old(&["sheets"]);
        let path = |name| folder.path().join(name);
        let modified = || path("sheets").metadata().unwrap().modified().unwrap();
        let before = modified();
        let error = save(folder.path(), &names, &|| fs::create_dir(path("key")).unwrap());
        assert!(error.unwrap_err().to_string().contains("key: "));
        assert_eq!(contents(folder.path()), ["key: folder", "sheets: old"]);
        assert_eq!(modified(), before);
    }
}

#[test]
fn an_old_file_survives_the_loss_of_its_own_draft() {
    let folder = folder_with_old(&["sheets", "key", "guide"]);
    let remove_draft = || {
        let mut paths = fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().path());
        let draft = paths.find(|path| path.to_string_lossy().ends_with("-key.part"));
        fs::remove_file(draft.unwrap()).unwrap();
    };
    save(folder.path(), &["sheets", "key", "guide"], &remove_draft).unwrap_err();
    assert_eq!(contents(folder.path()), ["guide: old", "key: old", "sheets: old"]);
}

#[test]
fn the_hint_for_a_busy_file_is_to_close_its_viewer() {
    let error = cannot_write(Path::new("key.pdf"))(io::Error::from(ErrorKind::ResourceBusy));
    assert!(hints(&error).starts_with("close the viewer"));
}

#[test]
#[cfg(windows)]
fn a_file_that_is_open_in_a_viewer_keeps_its_siblings_old() {
    use std::os::windows::fs::OpenOptionsExt;
    const SHARE_READ: u32 = 1;
    const SHARE_WRITE: u32 = 2;
    for share_mode in [SHARE_READ, SHARE_READ | SHARE_WRITE] {
        for names in [["sheets", "key"], ["key", "sheets"]] {
            let folder = folder_with_old(&names);
            let key = folder.path().join("key");
            let _viewer = fs::File::options().read(true).share_mode(share_mode).open(key).unwrap();
            let error = save(folder.path(), &names, &|| {}).unwrap_err();
            assert!(hints(&error).starts_with("close the viewer"), "{error}");
            assert_eq!(contents(folder.path()), ["key: old", "sheets: old"]);
        }
    }
}
