//! Small workbooks, from the XML of their sheets.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub fn archive(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each sheet is what stands inside its `worksheet` element. The first is the active one.
pub fn xlsx(sheets: &[&str]) -> Vec<u8> {
    let numbers = || 1..=sheets.len();
    let tabs: String =
        numbers().map(|n| format!(r#"<sheet name="Tab {n}" r:id="s{n}"/>"#)).collect();
    let link = |n| format!(r#"<Relationship Id="s{n}" Type="x/worksheet" Target="{n}.xml"/>"#);
    let links: String = numbers().map(link).collect();
    let mut files = vec![
        ("xl/workbook.xml".to_owned(), format!("<workbook><sheets>{tabs}</sheets></workbook>")),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{links}</Relationships>")),
    ];
    for (n, sheet) in numbers().zip(sheets) {
        files.push((format!("xl/{n}.xml"), format!("<worksheet>{sheet}</worksheet>")));
    }
    archive(&files.iter().map(|(name, xml)| (name.as_str(), xml.as_bytes())).collect::<Vec<_>>())
}

/// A workbook of one sheet, from the elements of its rows.
pub fn ods(rows: &str) -> Vec<u8> {
    let table = format!(r#"<table:table table:name="6B">{rows}</table:table>"#);
    let content = format!("<office:document-content>{table}</office:document-content>");
    archive(&[("content.xml", content.as_bytes())])
}
