//! Excel's workbooks, as ECMA-376 describes them.

use std::collections::BTreeMap;

use super::Workbook;
use super::package::{Attributes, Package, XmlEvent, damaged, walk};
use super::sheet::SheetBuilder;
use crate::error::Result;
use crate::limits::LIST_CELLS;
use crate::message::catalogued;
use crate::notation::class::table::{CellBudget, too_many};

/// Stands for a formula that was saved without its value. It has no letters, so its row is in doubt.
const UNWORKED_FORMULA: &str = "=…";

/// A link from one file of the package to another.
struct Relationship {
    /// The last word of its type, such as `worksheet`.
    kind: String,
    path: String,
}

/// A sheet as the workbook lists it.
struct Tab {
    name: String,
    relationship: String,
    is_visible: bool,
}

pub fn read(package: &mut Package) -> Result<Workbook> {
    let root = relationships(package, "")?;
    let path = path_of(&root, "officeDocument").unwrap_or("xl/workbook.xml");
    let xml = package.part(path)?.ok_or_else(|| damaged("it has no sheets"))?;
    let (tabs, active) = tabs(&xml)?;
    if tabs.is_empty() {
        return Err(damaged("it has no sheets"));
    }
    let links = relationships(package, path)?;
    let strings =
        package.part(path_of(&links, "sharedStrings").unwrap_or("xl/sharedStrings.xml"))?;
    let strings = shared_strings(&strings.unwrap_or_default())?;

    let mut budget = CellBudget::default();
    let mut sheets = Vec::new();
    for tab in tabs.iter().filter(|tab| tab.is_visible) {
        let link = links.get(&tab.relationship).ok_or_else(|| damaged("a sheet is missing"))?;
        let xml = package.part(&link.path)?.ok_or_else(|| damaged("a sheet is missing"))?;
        let mut reader = XlsxSheet::new(&strings, &mut budget);
        walk(&xml, |event| reader.visit(event))?;
        sheets.push(reader.sheet.finish(tab.name.clone(), &mut budget)?);
    }
    Ok(Workbook { sheets, active: tabs.get(active).map(|tab| tab.name.clone()) })
}

/// The links from a file, by their ids. The package itself has the empty path.
fn relationships(package: &mut Package, from: &str) -> Result<BTreeMap<String, Relationship>> {
    let (folder, name) = from.split_at(from.rfind('/').map_or(0, |slash| slash + 1));
    let xml = package.part(&format!("{folder}_rels/{name}.rels"))?.unwrap_or_default();
    let mut links = BTreeMap::new();
    walk(&xml, |event| {
        if let XmlEvent::Open("Relationship", attributes) = event {
            let [id, kind, target] =
                ["Id", "Type", "Target"].map(|name| attributes.get(name).unwrap_or_default());
            let path =
                target.strip_prefix('/').map_or_else(|| format!("{folder}{target}"), String::from);
            let kind = kind.rsplit('/').next().unwrap_or_default().into();
            links.insert(id, Relationship { kind, path });
        }
        Ok(())
    })?;
    Ok(links)
}

fn path_of<'a>(links: &'a BTreeMap<String, Relationship>, kind: &str) -> Option<&'a str> {
    links.values().find(|link| link.kind == kind).map(|link| link.path.as_str())
}

/// The tabs in order, and the index of the active one.
fn tabs(xml: &str) -> Result<(Vec<Tab>, usize)> {
    let mut tabs = Vec::new();
    let mut active = None;
    walk(xml, |event| {
        match event {
            XmlEvent::Open("workbookView", view) => active = active.or(view.number("activeTab")),
            XmlEvent::Open("sheet", sheet) => tabs.push(Tab {
                name: sheet.get("name").unwrap_or_default(),
                relationship: sheet.get("id").unwrap_or_default(),
                is_visible: sheet.get("state").is_none_or(|state| state == "visible"),
            }),
            _ => {}
        }
        Ok(())
    })?;
    Ok((tabs, active.unwrap_or(0)))
}

/// The texts that cells refer to by their index.
fn shared_strings(xml: &str) -> Result<Vec<String>> {
    let mut strings = Vec::new();
    let mut text = RichText::default();
    walk(xml, |event| {
        let count = match &event {
            XmlEvent::Open("sst", table) => table.number("uniqueCount").unwrap_or(0),
            XmlEvent::Close("si") => {
                strings.push(text.take());
                strings.len()
            }
            _ => 0,
        };
        text.visit(&event);
        if count <= LIST_CELLS {
            Ok(())
        } else {
            Err(too_many(LIST_CELLS, catalogued!("noun-cells")))
        }
    })?;
    Ok(strings)
}

/// Gathers a text that may come in several runs, without the guide to its pronunciation.
#[derive(Default)]
struct RichText {
    text: String,
    is_in_text: bool,
    is_in_guide: bool,
}

impl RichText {
    fn visit(&mut self, event: &XmlEvent) {
        match event {
            XmlEvent::Open("t" | "v", _) => self.is_in_text = true,
            XmlEvent::Close("t" | "v") => self.is_in_text = false,
            XmlEvent::Open("rPh", _) => self.is_in_guide = true,
            XmlEvent::Close("rPh") => self.is_in_guide = false,
            XmlEvent::Text(text) if self.is_in_text && !self.is_in_guide => self.text += text,
            _ => {}
        }
    }

    fn take(&mut self) -> String {
        // Excel writes a carriage return like this.
        std::mem::take(&mut self.text).replace("_x000D_", " ")
    }
}

/// The state of reading the XML file of one sheet.
struct XlsxSheet<'a> {
    strings: &'a [String],
    budget: &'a mut CellBudget,
    sheet: SheetBuilder,
    row: usize,
    /// The column of the cell that is being read, or else of the next.
    column: usize,
    /// The cell's `t`, such as `s` for a shared string.
    kind: Option<String>,
    has_formula: bool,
    value: RichText,
}

impl<'a> XlsxSheet<'a> {
    fn new(strings: &'a [String], budget: &'a mut CellBudget) -> Self {
        Self {
            strings,
            budget,
            sheet: SheetBuilder::default(),
            row: 0,
            column: 0,
            kind: None,
            has_formula: false,
            value: RichText::default(),
        }
    }

    fn visit(&mut self, event: XmlEvent) -> Result<()> {
        match event {
            XmlEvent::Open("col", column) if is_hidden(&column, "width") => {
                let first = column.number("min").unwrap_or(1).saturating_sub(1);
                self.sheet.hide_columns(first..column.number("max").unwrap_or(0), self.budget)?;
            }
            XmlEvent::Open("row", row) => {
                self.row = row.number("r").unwrap_or(self.row.saturating_add(1));
                self.column = 0;
                if is_hidden(&row, "ht") {
                    self.sheet.hide_rows(self.row..self.row.saturating_add(1));
                }
            }
            XmlEvent::Open("c", cell) => {
                if let Some(place) = cell.get("r").as_deref().and_then(place) {
                    (self.row, self.column) = place;
                }
                self.kind = cell.get("t");
                self.has_formula = false;
            }
            XmlEvent::Open("f", _) => self.has_formula = true,
            XmlEvent::Close("c") => self.close_cell()?,
            XmlEvent::Open("mergeCell", merge) => {
                let range = merge.get("ref").unwrap_or_default();
                if let Some((first, last)) = range.split_once(':')
                    && let (Some((top, left)), Some((bottom, right))) = (place(first), place(last))
                {
                    self.sheet.merge(top..bottom + 1, left..right + 1);
                }
            }
            other => self.value.visit(&other),
        }
        Ok(())
    }

    fn close_cell(&mut self) -> Result<()> {
        let value = self.value.take();
        let text = match self.kind.as_deref() {
            Some("s") if !value.is_empty() => {
                let shared = value.trim().parse().ok().and_then(|at: usize| self.strings.get(at));
                shared.ok_or_else(|| damaged("a cell's text is missing"))?
            }
            // A formula gives 0 for an empty cell that it refers to.
            None | Some("n") if self.has_formula && value == "0" => "",
            None | Some("n") if self.has_formula && value.is_empty() => UNWORKED_FORMULA,
            _ => value.as_str(),
        };
        self.sheet.set(self.row, self.column, text, self.budget)?;
        self.column += 1;
        Ok(())
    }
}

/// Whether a row or a column is hidden, or has 0 in the attribute `size`.
fn is_hidden(attributes: &Attributes, size: &str) -> bool {
    attributes.is_set("hidden") || attributes.number(size) == Some(0)
}

/// The row from 1 and the column from 0 of a cell such as `B7`.
fn place(name: &str) -> Option<(usize, usize)> {
    let (letters, digits) = name.split_at(name.find(|c: char| !c.is_ascii_uppercase())?);
    if !(1..=3).contains(&letters.len()) || digits.len() > 8 {
        return None;
    }
    let column =
        letters.bytes().fold(0, |column, letter| 26 * column + usize::from(letter - b'A') + 1);
    Some((digits.parse().ok()?, column - 1))
}
