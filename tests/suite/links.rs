//! The links and pictures of the manual all lead somewhere, and nothing is left that none leads to.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::manual_page::{GUIDES, links, prose};
use crate::support::{Sandbox, in_project};

fn files_in(folder: &str) -> impl Iterator<Item = PathBuf> {
    let folder = in_project(folder);
    Sandbox::files_under(&folder).into_iter().map(move |name| folder.join(name))
}

fn pages() -> impl Iterator<Item = PathBuf> {
    files_in("docs").chain(["README.md", "CHANGELOG.md"].map(in_project))
}

fn read(page: &Path) -> String {
    fs::read_to_string(page).unwrap()
}

/// The file and the anchor of each link within the project. An anchor may be empty.
fn targets(page: &Path) -> Vec<(PathBuf, String)> {
    let resolve = |link: &String| {
        let (path, anchor) = link.split_once('#').unwrap_or((link, ""));
        let file = if path.is_empty() { page.into() } else { page.parent().unwrap().join(path) };
        (path_clean::clean(file), anchor.to_owned())
    };
    links(&read(page)).iter().filter(|link| !link.contains("://")).map(resolve).collect()
}

/// The anchors that GitHub gives to a page's headings.
fn anchors(page: &Path) -> Vec<String> {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|c: char| !c.is_alphanumeric() && c != '-' && c != '_', "")
    };
    prose(&read(page)).lines().filter(|line| line.starts_with('#')).map(anchor).collect()
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let (mut broken, mut count) = (Vec::new(), 0);
    for page in pages() {
        for (file, anchor) in targets(&page) {
            if !file.exists() || !(anchor.is_empty() || anchors(&file).contains(&anchor)) {
                broken.push(format!("{}: {}#{anchor}", page.display(), file.display()));
            }
            count += 1;
        }
    }
    assert!(broken.is_empty(), "{}", broken.join("\n"));
    assert!(count > 200, "{count}");
}

#[test]
fn every_file_in_output_is_shown_or_linked() {
    let linked: BTreeSet<_> = pages().flat_map(|page| targets(&page)).map(|(to, _)| to).collect();
    let unused: Vec<_> = files_in("output").filter(|file| !linked.contains(file)).collect();
    assert!(unused.is_empty(), "show these on a page, or remove them: {unused:#?}");
}

#[test]
fn the_index_lists_every_page() {
    let index = in_project("docs/README.md");
    let listed: Vec<_> = targets(&index).into_iter().map(|(to, _)| to).collect();
    for page in files_in("docs").filter(|page| *page != index) {
        assert!(listed.contains(&page), "{}", page.display());
    }
}

#[test]
fn every_picture_has_alt_text() {
    for page in pages() {
        let text = prose(&read(&page));
        let tags = text.split("<img ").skip(1).map(|rest| rest.split_once('>').unwrap().0);
        for tag in tags {
            assert!(tag.contains("alt=\"") && !tag.contains("alt=\"\""), "{tag}");
        }
        assert!(!text.contains("![]"), "{}", page.display());
    }
}

#[test]
fn every_step_of_a_guide_has_a_picture() {
    assert_eq!(files_in("docs/guides").count(), GUIDES.len());
    for guide in GUIDES {
        let text = prose(&read(&in_project(format!("docs/guides/{guide}.md"))));
        let sections = text.split("\n#").map(|section| section.trim_start_matches(['#', ' ']));
        let steps: Vec<_> = sections.filter(|text| text.starts_with(char::is_numeric)).collect();
        assert!(steps.len() > 5, "{guide}");
        for step in steps {
            assert!(step.contains("<img "), "{guide}: {step}");
        }
    }
}
