//! Class lists as schools export them.

use std::fs;
use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::{Sandbox, in_project};

const HANDOUT: &str = "handout pencil -s 4 --per-page 1 -o a.pdf --names list";

/// Asserts that a list gives the very pages that these names do, and returns the remarks.
#[track_caller]
fn assert_reads(list: impl AsRef<[u8]>, options: &str, names: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.write("list", format!("Name\n\"{}\"", names.replace('|', "\"\n\"")));
    sandbox.ok(HANDOUT);
    let expected = sandbox.read("a.pdf");
    sandbox.write("list", list);
    let run = sandbox.run(&format!("{HANDOUT} {options}"));
    assert!(run.status == Some(0) && sandbox.read("a.pdf") == expected, "{names}\n{}", run.stderr);
    run.stderr
}

#[track_caller]
fn assert_refused(list: impl AsRef<[u8]>, options: &str, words: &str) {
    let sandbox = Sandbox::new();
    sandbox.write("list", list);
    sandbox.refuses(&format!("{HANDOUT} {options}"), words);
}

fn sample(name: &str) -> Vec<u8> {
    fs::read(in_project("tests/data/classes").join(name)).unwrap()
}

fn archive(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// With cells by their names, on the second of two sheets.
fn xlsx(cells: &[(&str, &str)]) -> Vec<u8> {
    let cell = |(at, text): &(&str, &str)| {
        format!(r#"<row><c r="{at}" t="inlineStr"><is><t>{text}</t></is></c></row>"#)
    };
    let sheet = format!(
        "<worksheet><sheetData>{}</sheetData></worksheet>",
        String::from_iter(cells.iter().map(cell))
    );
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |id: &str, what: &str, to: &str| {
        format!(r#"<Relationship Id="{id}" Type="{kind}/{what}" Target="{to}"/>"#)
    };
    let links = |all: String| format!("<Relationships>{all}</Relationships>");
    let sheets =
        r#"<sheet name="Empty" sheetId="1" r:id="a"/><sheet name="6B" sheetId="2" r:id="b"/>"#;
    archive(&[
        ("_rels/.rels", links(link("w", "officeDocument", "xl/workbook.xml")).as_bytes()),
        (
            "xl/workbook.xml",
            format!(r#"<workbook xmlns:r="{kind}"><sheets>{sheets}</sheets></workbook>"#)
                .as_bytes(),
        ),
        (
            "xl/_rels/workbook.xml.rels",
            links(
                link("a", "worksheet", "worksheets/a.xml")
                    + &link("b", "worksheet", "worksheets/b.xml"),
            )
            .as_bytes(),
        ),
        ("xl/worksheets/a.xml", b"<worksheet><sheetData/></worksheet>"),
        ("xl/worksheets/b.xml", sheet.as_bytes()),
    ])
}

fn ods(rows: &[&[&str]]) -> Vec<u8> {
    let cell = |text: &&str| {
        format!(
            r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#
        )
    };
    let row = |row: &&[&str]| {
        format!("<table:table-row>{}</table:table-row>", String::from_iter(row.iter().map(cell)))
    };
    let table = format!(
        r#"<table:table table:name="6B">{}</table:table>"#,
        String::from_iter(rows.iter().map(row))
    );
    archive(&[
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", b"<manifest:manifest/>"),
        (
            "content.xml",
            format!("<office:document-content>{table}</office:document-content>").as_bytes(),
        ),
    ])
}

#[test]
fn the_samples_give_their_pupils() {
    assert_reads(
        sample("polish-1250.csv"),
        "--encoding windows-1250",
        "Michał Wójcik|Paweł Zieliński|Małgorzata Królik|Łucja Żak",
    );
    assert_reads(sample("one-column.csv"), "", "Amy Lee|Bo Chan");
    assert_reads(sample("register.csv"), "", "Amelia Lee|Robert Chan");
    assert_reads(sample("levels.csv"), "", "Amy|Bo|Cy");
    assert!(
        assert_reads(sample("gradebook.csv"), "", "García, José|Lee, Amy")
            .contains("`Points Possible` is left out")
    );
}

#[test]
#[ignore = "needs Debian's fonts-noto-cjk"]
fn a_chinese_list_gives_its_pupils() {
    assert_reads(sample("chinese-gbk.csv"), "--encoding GBK", "王小明|李华|张伟|刘芳");
}

#[test]
fn headings_are_known_with_whatever_systems_add_to_them() {
    for list in [
        "First Name [Required],Last Name [Required],Email\nAmy,Lee,a@example.org\nBo,Chan,b@example.org",
        "Student's Last Name;Student's First Name;Parent First Name\nLee;Amy;Pat\nChan;Bo;Sam",
        "姓名\nAmy Lee\nBo Chan",
        "No,Name,No,Name\n1,Amy Lee,2,Bo Chan",
        "Name\nAmy Lee\nPage 1 of 2\nName\nBo Chan\nTotal: 2",
        "Primer apellido;Segundo apellido;Nombre\nLee;;Amy\n;Chan;Bo",
        "Alumno/a\nAmy Lee\nBo Chan",
        "Schüler*innen\nAmy Lee\nBo Chan",
        "Name,Legal Surname\nAmy Lee,Lee\nBo Chan,Chan",
        "Name,Note\nAmy Lee,\"two\nlines\"\nBo Chan,\nClass average,7",
    ] {
        assert_reads(list, "", "Amy Lee|Bo Chan");
    }
}

#[test]
fn a_list_in_doubt_shows_its_columns_and_takes_the_choice() {
    for (list, doubt, choice) in [
        (
            "Surname,Known as\nLee,Amy\nChan,Bo",
            "1 `Surname`, 2 `Known as`",
            "--name-column 'known as' --name-column Surname",
        ),
        (
            "Legal Forename,Preferred Forename,Surname\nA,Amy,Lee\nR,Bo,Chan",
            "several of its columns",
            "--name-column 2 --name-column 3",
        ),
        ("Nr,Oppilas\n1,Amy Lee\n2,Bo Chan", "no header", "--name-column 2"),
        ("1,Amy Lee\n2,Bo Chan", "1 `1`, 2 `Amy Lee`", "--name-column 2"),
    ] {
        assert_refused(list, "", doubt);
        assert_refused(list, "", "--name-column");
        assert_reads(list, choice, "Amy Lee|Bo Chan");
    }
    assert_reads("Surname,Form\nLee,6B\nChan,6B", "", "Lee|Chan");
    assert_refused("Name,Seat\nAmy,1", "--name-column Nmae", "no column `Nmae`");
    assert_refused("Name,Seat\nAmy,1", "--name-column 3", "no column `3`");
    assert_refused("Amy\n\"Bo\nCy\nDi", "", "the line `\"Bo` opens a quotation mark");
    assert_refused("Amy\n\"Bo\nCy\n\"Di", "", "opens a quotation mark");
}

#[test]
fn a_list_that_is_not_unicode_says_so() {
    let polish = b"Micha\xB3\nAnna";
    let warning = assert_reads(polish, "", "Micha³|Anna");
    assert!(
        ["warning: ", "not Unicode", "gives Micha³.", "--encoding", "CSV UTF-8", ".xlsx"]
            .iter()
            .all(|words| warning.contains(words)),
        "{warning}"
    );
    assert!(!assert_reads(polish, "--encoding cp1250", "Michał|Anna").contains("warning"));
    assert_reads(b"\xC8\xE2\xE0\xED", "--encoding windows-1251", "Иван");
    assert!(
        assert_reads(sample("polish-1250.csv"), "", "Wójcik|Zieliñski|Królik|¯ak").contains("Imiê")
    );
    assert_refused(sample("chinese-gbk.csv"), "", "not Unicode");
    assert_refused(polish, "--encoding utf-8", "it is not UTF-8");
    assert_refused(polish, "--encoding polish", "not an encoding");
}

#[test]
fn a_workbook_reads_as_its_csv_would() {
    let cells = [
        ("B1", "Class 6B"),
        ("B3", "Nazwisko"),
        ("C3", "Imię"),
        ("B4", "Żak"),
        ("C4", "Łucja"),
        ("XFD1048576", "stray"),
    ];
    assert_reads(xlsx(&cells), "", "Łucja Żak");
    assert_reads(ods(&[&["Nazwisko", "Imię"], &["", ""], &["Żak", "Łucja"]]), "", "Łucja Żak");
    assert_refused(&xlsx(&cells)[..300], "", "not a workbook");
    assert_refused(archive(&[("word/document.xml", b"<a/>")]), "", "not a workbook");
    assert_refused(
        archive(&[("content.xml", &vec![b' '; 129 << 20])]),
        "",
        "unpacked, it is larger",
    );
    let far = r#"<table:table-row table:number-rows-repeated="1000000"><table:table-cell table:number-columns-repeated="50" office:value-type="string"/></table:table-row>"#;
    assert_refused(archive(&[("content.xml", far.as_bytes())]), "", "unpacked, it is larger");
    assert_refused("Amy\n".repeat(20_001), "", "more than 20,000 rows");
}

#[test]
fn a_plain_heading_is_not_outranked_and_no_pupil_is_lost() {
    for (list, names) in [
        ("First name,Pupil (ID),Age\nAnn,101,7", "Ann"),
        ("Vorname,Name (Eltern)\nAnn,Mrs X", "Ann"),
        ("Name,Nombres\nAnn Lee,3", "Ann Lee"),
        ("Name,First Name [Required]\nLee,Ann", "Ann Lee"),
        ("First name,Last name\nMax,Marks\nBo,Wu", "Max Marks|Bo Wu"),
        ("Surname,Gender\nLee,Female\nWu,Male", "Lee|Wu"),
        ("Ann\nBo\nChild\nCy", "Ann|Bo|Child|Cy"),
    ] {
        assert_reads(list, "", names);
    }
}

#[test]
fn a_pupil_may_be_called_page() {
    assert!(assert_reads("Ann\nPage\nBo\nPage 1", "", "Ann|Page|Bo").contains("read 3 names"));
    let footers = String::from_iter((1..=9).map(|page| format!("Ann\nPage {page}\n")));
    assert!(assert_reads(footers, "", &["Ann"; 9].join("|")).contains("and so are 3 more"));
}
