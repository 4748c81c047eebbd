//! LibreOffice's workbooks, as OpenDocument describes them.

use std::collections::BTreeSet;
use std::ops::Range;

use super::Workbook;
use super::package::{Attributes, Package, XmlEvent, too_large, walk};
use super::sheet::{SheetBuilder, Worksheet};
use crate::error::Result;
use crate::limits::{LIST_COLUMNS, SHEET_COLUMNS, SHEET_ROWS, WORKBOOK_XML_BYTES};
use crate::message::catalogued;
use crate::notation::class::table::{CellBudget, too_many};

pub fn read(content: &str, package: &mut Package) -> Result<Workbook> {
    let mut reader = OdsContent::default();
    walk(content, |event| reader.visit(event))?;
    let settings = package.part("settings.xml")?.unwrap_or_default();
    Ok(Workbook { sheets: reader.sheets, active: active_sheet(&settings)? })
}

/// The name of the sheet that was open, from `settings.xml`.
fn active_sheet(settings: &str) -> Result<Option<String>> {
    let mut name = None;
    let mut is_inside = false;
    walk(settings, |event| {
        match event {
            XmlEvent::Open(_, item) => {
                is_inside =
                    name.is_none() && item.get("name").is_some_and(|name| name == "ActiveTable");
            }
            XmlEvent::Text(text) if is_inside => {
                name.get_or_insert_with(String::new).push_str(text)
            }
            XmlEvent::Text(_) => {}
            XmlEvent::Close(_) => is_inside = false,
        }
        Ok(())
    })?;
    Ok(name)
}

/// The state of reading `content.xml`, which holds all the sheets.
#[derive(Default)]
struct OdsContent {
    sheets: Vec<Worksheet>,
    budget: CellBudget,
    /// The name of the style that is being read, and those of the styles that hide a sheet.
    style: String,
    hiding_styles: BTreeSet<String>,
    /// The sheet that is being read, and its name. The name is `None` if the sheet is hidden.
    sheet: SheetBuilder,
    name: Option<String>,
    /// One element can stand for many rows or columns that are alike. These are the latest of each.
    rows: Range<usize>,
    columns: Range<usize>,
    cell: Option<OdsCell>,
}

/// The cell that is being read.
#[derive(Default)]
struct OdsCell {
    text: String,
    /// Whether it shows nothing: it lies under a merged cell, or is a formula's zero.
    is_blank: bool,
    /// How many elements are open inside it.
    depth: usize,
    /// Whether the outermost of those is a paragraph, and not a comment or a drawing.
    is_in_paragraph: bool,
}

impl OdsContent {
    fn visit(&mut self, event: XmlEvent) -> Result<()> {
        if let Some(cell) = &mut self.cell {
            return match event {
                XmlEvent::Close(_) if cell.depth == 0 => self.close_cell(),
                inner => cell.visit(inner, &mut self.budget),
            };
        }
        match event {
            XmlEvent::Open("style", style) => self.style = style.get("name").unwrap_or_default(),
            XmlEvent::Open("table-properties", table)
                if table.get("display").is_some_and(|shown| shown == "false") =>
            {
                self.hiding_styles.insert(std::mem::take(&mut self.style));
            }
            XmlEvent::Open("table", table) => {
                let is_hidden = table
                    .get("style-name")
                    .is_some_and(|style| self.hiding_styles.contains(&style));
                self.name = (!is_hidden).then(|| table.get("name").unwrap_or_default());
                self.rows = 1..1;
                self.columns = 0..0;
            }
            XmlEvent::Open("table-column", column) => {
                self.next_columns(&column)?;
                if is_hidden(&column) {
                    self.sheet.hide_columns(self.columns.clone(), &mut self.budget)?;
                }
            }
            XmlEvent::Open("table-row", row) => {
                self.rows = following(&self.rows, row.number("number-rows-repeated"));
                self.columns = 0..0;
                if self.rows.end > SHEET_ROWS + 1 {
                    return Err(too_many(SHEET_ROWS, catalogued!("noun-rows")));
                }
                if is_hidden(&row) {
                    self.sheet.hide_rows(self.rows.clone());
                }
            }
            XmlEvent::Open(kind @ ("table-cell" | "covered-table-cell"), cell) => {
                self.open_cell(&cell, kind == "covered-table-cell")?;
            }
            XmlEvent::Close("table") => {
                let sheet = std::mem::take(&mut self.sheet);
                if let Some(name) = self.name.take() {
                    self.budget.spend(LIST_COLUMNS, 0)?;
                    self.sheets.push(sheet.finish(name, &mut self.budget)?);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn next_columns(&mut self, attributes: &Attributes) -> Result<()> {
        self.columns = following(&self.columns, attributes.number("number-columns-repeated"));
        if self.columns.end <= SHEET_COLUMNS {
            Ok(())
        } else {
            Err(too_many(SHEET_COLUMNS, catalogued!("noun-columns")))
        }
    }

    fn open_cell(&mut self, cell: &Attributes, is_covered: bool) -> Result<()> {
        self.next_columns(cell)?;
        let rows = following(&(0..self.rows.start), cell.number("number-rows-spanned"));
        let columns = following(&(0..self.columns.start), cell.number("number-columns-spanned"));
        if rows.len() > 1 || columns.len() > 1 {
            self.sheet.merge(rows, columns);
        }
        // A formula gives 0 for an empty cell that it refers to. One that fails has the value 0 too,
        // and shows an error.
        let is_zero = cell.get("formula").is_some()
            && cell.get("value").is_some_and(|value| value == "0")
            && cell.get("value-type").is_some_and(|kind| kind == "float");
        self.cell = Some(OdsCell { is_blank: is_covered || is_zero, ..OdsCell::default() });
        Ok(())
    }

    fn close_cell(&mut self) -> Result<()> {
        let is_shown =
            |cell: &OdsCell| !cell.is_blank && !cell.text.is_empty() && self.name.is_some();
        let Some(cell) = self.cell.take().filter(is_shown) else { return Ok(()) };
        let columns = self.columns.start..self.columns.end.min(LIST_COLUMNS);
        if columns.is_empty() {
            return Ok(());
        }
        if self.rows.len().saturating_mul(self.columns.len()).saturating_mul(cell.text.len()) as u64
            > WORKBOOK_XML_BYTES
        {
            return Err(too_large());
        }
        for row in self.rows.clone() {
            for column in columns.clone() {
                self.sheet.set(row, column, &cell.text, &mut self.budget)?;
            }
        }
        Ok(())
    }
}

impl OdsCell {
    fn visit(&mut self, event: XmlEvent, budget: &mut CellBudget) -> Result<()> {
        match event {
            XmlEvent::Open(name, attributes) => {
                if self.depth == 0 {
                    self.is_in_paragraph = name == "p";
                }
                self.depth += 1;
                if self.is_in_paragraph && matches!(name, "p" | "s" | "tab" | "line-break") {
                    // Any number of spaces reads as one.
                    budget.spend(0, attributes.number("c").unwrap_or(0))?;
                    if !self.text.is_empty() {
                        self.text.push(if matches!(name, "s" | "tab") { ' ' } else { '\n' });
                    }
                }
            }
            XmlEvent::Close(_) => self.depth -= 1,
            XmlEvent::Text(text) if self.is_in_paragraph && self.depth > 0 => self.text += text,
            XmlEvent::Text(_) => {}
        }
        Ok(())
    }
}

/// The `count` rows or columns that come after some others.
fn following(earlier: &Range<usize>, count: Option<usize>) -> Range<usize> {
    earlier.end..earlier.end.saturating_add(count.unwrap_or(1))
}

fn is_hidden(attributes: &Attributes) -> bool {
    attributes.get("visibility").is_some_and(|visibility| visibility != "visible")
}
