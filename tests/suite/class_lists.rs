//! Class lists as schools export them.

use std::fs;

use proptest::prelude::*;
use triomino::front::{Flags, SurveyRequest, survey};
use triomino::{Command, Error, Host, Recipe};

use crate::support::workbook::{archive, ods, xlsx};
use crate::support::{Sandbox, in_project, seeded};

/// The pupils of a list with `|` between them, and the remarks of a run that reads it. The options
/// are `key=value`, with `&` between them.
fn read(list: &[u8], options: &str) -> Result<(String, String), Error> {
    let options: Vec<_> = options.split('&').filter_map(|option| option.split_once('=')).collect();
    let mut recipe = Recipe::new(Command::HandoutPencil).size(2, 2).names("list").output("a.pdf");
    for (key, value) in &options {
        recipe = recipe.set(key, value)?;
    }
    let report = recipe.rehearse(&Host::memory().with_file("list", list))?.report;
    let said = report.remarks().iter().map(|remark| {
        format!("{}: {remark}\n", if remark.is_warning() { "warning" } else { "note" })
    });
    let values =
        |wanted| options.iter().filter(move |(key, _)| *key == wanted).map(|(_, value)| value);
    let request = serde_json::json!({
        "encoding": values("encoding").next(),
        "sheet": values("list-sheet").next(),
        "rows": values("list-rows").next(),
        "columns": values("name-column").collect::<Vec<_>>(),
    });
    Ok((pupils(list, &serde_json::from_value(request).unwrap()).unwrap(), said.collect()))
}

/// The pupils that the studio lists.
fn pupils(list: &[u8], request: &SurveyRequest) -> Option<String> {
    let found = serde_json::json!(survey(list, request));
    let names = found["pupils"].as_array()?.iter().map(|name| name.as_str().unwrap());
    Some(names.collect::<Vec<_>>().join("|"))
}

fn in_full(error: &Error) -> String {
    let hints: Vec<_> = error.hint_messages().iter().map(|hint| hint.spelt(&Flags)).collect();
    format!("{}\n{}\n", error.spelt(&Flags), hints.join("\n"))
}

/// Returns the remarks.
#[track_caller]
fn assert_reads(list: impl AsRef<[u8]>, options: &str, names: &str) -> String {
    let shown = String::from_utf8_lossy(list.as_ref());
    match read(list.as_ref(), options) {
        Ok((found, said)) => {
            assert_eq!(found, names, "{shown}");
            said
        }
        Err(error) => panic!("{shown}\n{}", in_full(&error)),
    }
}

#[track_caller]
fn assert_refused(list: impl AsRef<[u8]>, options: &str, words: &str) {
    let shown = String::from_utf8_lossy(list.as_ref());
    match read(list.as_ref(), options) {
        Ok((found, _)) => panic!("{shown}\ngave {found}"),
        Err(error) => assert!(in_full(&error).contains(words), "{shown}\n{}", in_full(&error)),
    }
}

fn sample(name: &str) -> Vec<u8> {
    fs::read(in_project("tests/data/classes").join(name)).unwrap()
}

fn register(name: &str) -> Vec<u8> {
    fs::read(in_project("tests/data/registers").join(name)).unwrap()
}

#[test]
fn the_samples_give_their_pupils() {
    let polish = "Michał Wójcik|Paweł Zieliński|Małgorzata Królik|Łucja Żak";
    assert_reads(sample("polish-1250.csv"), "encoding=windows-1250", polish);
    assert_reads(sample("one-column.csv"), "", "Amy Lee|Bo Chan");
    assert_reads(sample("register.csv"), "", "Amelia Lee|Robert Chan");
    assert_reads(sample("levels.csv"), "", "Amy|Bo|Cy");
    let said = assert_reads(sample("gradebook.csv"), "", "García, José|Lee, Amy");
    assert!(
        said.contains("warning: left out 1 row (2) with no pupil: `Points Possible`"),
        "{said}"
    );
    let gbk = serde_json::from_str(r#"{"encoding": "GBK"}"#).unwrap();
    assert_eq!(pupils(&sample("chinese-gbk.csv"), &gbk).unwrap(), "王小明|李华|张伟|刘芳");
}

#[test]
fn each_register_gives_exactly_its_pupils_or_asks() {
    let table = String::from_utf8(register("right.tsv")).unwrap();
    for line in table.lines().skip(1) {
        let [file, right, may_ask] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        match read(&register(file), "") {
            Ok((found, _)) => {
                let mut found: Vec<_> = found.split('|').collect();
                found.sort_unstable();
                assert_eq!(found.join("|"), right, "{file}");
            }
            Err(error) => {
                let said = in_full(&error);
                let names_option = said.contains("--name-column") || said.contains("--list-rows");
                assert!(
                    may_ask == "yes" && said.contains("row 1 has") && names_option,
                    "{file}: {said}"
                );
            }
        }
    }
}

#[test]
fn the_option_that_is_asked_for_settles_each_register() {
    for (file, options, names) in [
        ("github-classroom.csv", "name-column=identifier", "Amy Lind|Bo Chan|Cy Okoro|Di Rao"),
        ("webuntis.csv", "name-column=foreName&name-column=longName", "Jörg Brandt|Lena Voß"),
        ("pasted-together.csv", "list-rows=1-2,4", "Ann|Bo|Cy"),
        ("private-columns.csv", "name-column=1", "Ann Lee|Bo Wu"),
        ("empty-name.csv", "list-rows=2,4", "Ann|Cy"),
        ("lost-in-saving.csv", "list-rows=1,3", "Ann|Bo"),
        ("active.xlsx", "list-sheet=6a", "Ann|Bo"),
        ("active.xlsx", "list-sheet=2", "Xi|Yu|Zed"),
    ] {
        assert_reads(register(file), options, names);
    }
    assert_refused(register("empty-name.csv"), "list-rows=2-4", "row 3 (`Bo`) has no name");
    assert_refused(register("private-columns.csv"), "list-rows=1-2", "--name-column");
    assert_refused(register("active.xlsx"), "list-sheet=7C", "its filled sheets are `6A`, `6B`");
}

#[test]
fn the_pages_have_the_names_that_were_read() {
    let sandbox = Sandbox::new();
    let pages = |list: &[u8], options: &str| {
        sandbox.write("list", list);
        sandbox.ok(&format!("handout unique --names list {options} -o a.pdf"));
        sandbox.read("a.pdf")
    };
    let plain = b"Name,Level\nAnn,hard\nBo,hard\nCy,hard\nDi,easy\nEd,easy\nFlo,easy";
    assert!(pages(&register("merged.xlsx"), "") == pages(plain, "--level-column 2"));
    assert!(pages(plain, "") != pages(b"Ann\nBo\nCy\nDi\nEd\nFlo", ""));
}

#[test]
fn a_column_of_levels_is_used_or_remarked_on() {
    let sandbox = Sandbox::new();
    for (list, line, words) in [
        ("Name,Level\nAnn,easy", "unique", "note: took each pupil's level from the column `Level`"),
        ("Name,Niveau\nAnn,2", "unique", "warning: the column `Niveau` is not used"),
        ("Name,Level\nAnn,easy", "unique --difficulty easy", "choose --level-column Level"),
        ("Name,Level\nAnn,easy", "pencil", "only unique and possible have levels"),
    ] {
        sandbox.write("list", list);
        let run = sandbox.run(&format!("handout {line} -s 6 --names list -o a.pdf"));
        assert!(run.status == Some(0) && run.stderr.contains(words), "{line}: {run:?}");
    }
}

#[test]
fn usual_exports_need_no_option() {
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
        "Name,First Name [Required]\nLee,Amy\nChan,Bo",
        "Name,Nombres\nAmy Lee,3\nBo Chan,4",
        "Name,Note\nAmy Lee,\"two\nlines\"\nBo Chan,\nClass average,7",
        "Full Name,First Name,Last Name,Email\nAmy Lee,Amy,Lee,a@x.org\nBo Chan,Bo,Chan,b@x.org",
        "Name,Parent,Homeroom Teacher\nAmy Lee,Pat Lee,Jo Ito\nBo Chan,Sam Chan,Al Roy",
        "Name:,Class 6B\nFirst name,Last name\nAmy,Lee\nBo,Chan",
        "Class:,6B\nName,Seat\nAmy Lee,4\nBo Chan,5",
        "Maths with Mrs Ito\n\nName\nAmy Lee\nBo Chan",
        "6B\nAmy Lee\nBo Chan",
        "Nr;Name\n1;Amy Lee\n2;Bo Chan\n3;\n4;#N/A",
        "1. Amy Lee\n2. Bo Chan",
        "- Amy Lee\n- Bo Chan",
        "| Name | Seat |\n|---|---|\n| Amy Lee | 4 |\n| Bo Chan | 5 |",
    ] {
        assert_reads(list, "", "Amy Lee|Bo Chan");
    }
}

#[test]
fn no_pupil_is_taken_for_something_else() {
    for (list, names) in [
        ("Student 1\nStudent 2", "Student 1|Student 2"),
        ("Brown, Al\nLast, Tom\nWu, Li", "Brown, Al|Last, Tom|Wu, Li"),
        ("van der Berg, Ann\nLee, Bo J.", "van der Berg, Ann|Lee, Bo J."),
        ("Class, Name\n6B, \"Lee, Ann\"", "Lee, Ann"),
        ("First name,Pupil (ID),Age\nAnn,101,7", "Ann"),
        ("Vorname,Name (Eltern)\nAnn,Mrs X", "Ann"),
        ("First name,Last name\nMax,Marks\nKim,Date", "Max Marks|Kim Date"),
        ("Surname,Gender\nLee,Female\nWu,Male", "Lee|Wu"),
        ("Ann\nPage\nDate\nBo\nPage 1", "Ann|Page|Date|Bo"),
        (
            "Seán O'Neill\nJean-Luc de la Tour\nAna M. Ng",
            "Seán O'Neill|Jean-Luc de la Tour|Ana M. Ng",
        ),
        ("ann\nbo\ncy", "ann|bo|cy"),
        (
            "Ann Lee\nMartin King, Jr.\nXiaoming \"Sam\" Li",
            "Ann Lee|Martin King, Jr.|Xiaoming \"Sam\" Li",
        ),
        (
            "Voornaam;Tussenvoegsel;Achternaam\nJan;van der;Berg\nEva;;Smit",
            "Jan van der Berg|Eva Smit",
        ),
        ("Name,Class\nZoé Lee,7B\n\nBo Ray,7B\nCy Fox,7B", "Zoé Lee|Bo Ray|Cy Fox"),
    ] {
        assert_reads(list, "", names);
    }
    assert!(assert_reads("Ann\nBo\nAnn", "", "Ann|Bo|Ann").contains("`Ann` comes again in row 3"));
}

#[test]
fn columns_in_doubt_are_shown_and_chosen() {
    for (list, doubt, choice) in [
        (
            "Surname,Known as\nLee,Amy\nChan,Bo",
            "1 `Surname`, 2 `Known as`",
            "name-column=known as&name-column=Surname",
        ),
        (
            "Legal Forename,Preferred Forename,Surname\nAmelia,Amy,Lee\nRobert,Bo,Chan",
            "several of its columns",
            "name-column=2&name-column=3",
        ),
        (
            "identifier,name\nAmy Lee,Amy L.\nBo Chan,Bobby",
            "several of its columns",
            "name-column=1",
        ),
        (
            "Name,Tel,Name,Tel\nAmy Lee,555 0101,Pat Lee,555 0102\nBo Chan,555 0103,Sam Chan,555 0104",
            "the same heading",
            "name-column=1",
        ),
        ("Nr,Oppilas\n1,Amy Lee\n2,Bo Chan", "no header", "name-column=2"),
        ("1,Amy Lee\n2,Bo Chan", "1 `1`, 2 `Amy Lee`", "name-column=2"),
        ("Amy Lee, dyslexia\nBo Chan", "several fields", "name-column=1"),
        ("Amy Lee    F    Dyslexia\nBo Chan    M    Asthma", "several fields", "name-column=1"),
        ("Amy Lee, Dyslexia\nBo Chan, Asthma", "notes that must not be printed", "name-column=1"),
        (
            "Name\nAmy Lee,2014-03-02\nBo Chan,2014-07-11",
            "several fields",
            "name-column=1&list-rows=2-3",
        ),
    ] {
        assert_refused(list, "", doubt);
        assert_refused(list, "", "--name-column");
        assert_reads(list, choice, "Amy Lee|Bo Chan");
    }
    assert_refused("amy lee, asthma\nbo chan, adhd", "", "notes that must not be printed");
    assert_reads(
        "Gil Mora, Ana\nRuiz Paz, Eva",
        "name-column=1&name-column=2",
        "Gil Mora, Ana|Ruiz Paz, Eva",
    );
    assert_refused("Klas Eriksson\nAnn Lee", "", "--list-rows 1-2");
    assert_refused("Ann Lee\nBo Ray\n\nStudent,Mark\nCy Fox,3", "", "--name-column");
    assert_refused("First,Last\nAnn,Lee\nBob,#N/A", "list-rows=2-3", "a failed formula");
    assert_refused("Name,Seat\nAmy,1", "name-column=Nmae", "no column `Nmae`");
    assert_refused("Name,Seat\nAmy,1", "name-column=3", "no column `3`");
    assert_refused("Amy\n\"Bo\nCy\nDi", "", "the line `\"Bo` opens a quotation mark");
    assert_refused("Amy\n\"Bo\nCy\n\"Di", "", "opens a quotation mark");
}

#[test]
fn a_row_unlike_the_rest_is_asked_about() {
    for (list, why, rows) in [
        ("Oppilas\nAmy Lee\nBo Chan\nCy Roy", "may be a heading", "2-4"),
        ("Amy Lee\nBo Chan\nGirls\nCy Roy", "looks like a heading", "1-2,4"),
        ("Amy Lee\nBo Chan\nCy Roy\n3 pupils", "digits", "1-3"),
        ("Amy Lee\nBo Chan\nCy Roy\nbring scissors", "small letters", "1-3"),
        ("Amy Lee\nDi Rao ADHD\nBo Chan\nCy Roy", "in capitals", "1,3-4"),
        ("Amy Lee\nRed Group\nBo Chan\nCy Roy", "looks like a heading", "1,3-4"),
        (
            "Name,Mark\nAmy Lee,1\nBo Chan,2\nName,Mark,Note\nCy Roy,3",
            "looks like a heading",
            "2-3,5",
        ),
        ("Mrs Ito\nAmy Lee\nBo Chan\nCy Roy", "may be a teacher", "2-4"),
        ("Blue Whales\n\nAmy Lee\nBo Chan\nCy Roy", "stands apart", "3-5"),
        ("Amy Lee\nBo Chan\nCy Roy\nDi Rao (left)", "more than a name", "1-3"),
        ("Amy Lee\nMicha? Nowak\nBo Chan\nCy Roy", "lost", "1,3-4"),
        ("Name,Id,Seat\nAmy Lee,1,1\nBo Chan,2,2\nCy Roy,3,3\nOak School", "has 1 field,", "2-4"),
        (
            "Name,Id,Seat\nAmy Lee,1,1\nBo Chan,2,2\nCy Roy,3,3\nOak School,,",
            "nothing in the columns",
            "2-4",
        ),
        ("Name,Id\nAmy Lee,1\nRao, Di,4\nBo Chan,2\nCy Roy,3", "has 3 fields", "2,4-5"),
        ("First,Last\nAmy,Lee\nBo,Chan\nCy,Roy\nReserves,", "a part of a name", "2-4"),
        (
            "Name,Mark\nAmy Lee,1\nBo Chan,2\nCy Roy,3\nAmy Lee,4\nBo Chan,5",
            "repeats a name",
            "2-4",
        ),
    ] {
        assert_refused(list, "", why);
        assert_refused(list, "", &format!("with --list-rows {rows}\n"));
        assert_reads(list, &format!("list-rows={rows}"), "Amy Lee|Bo Chan|Cy Roy");
    }
    let said = assert_reads("Name\nAnn\nBo\nCy", "list-rows=1-3", "Ann|Bo");
    assert!(
        said.contains("warning: left out 1 row (4) beyond `list_rows` that may hold pupils: `Cy`")
    );
    assert_refused("Ann\nBo", "list-rows=7-9", "no names in rows 7-9");
    assert_refused("Ann\nBo", "list-rows=2-1", "not a list of rows");
}

#[test]
fn further_fields_are_never_printed() {
    for name in [
        "Ann Lee (dyslexia)",
        "Ann Lee - ADHD",
        "\"Ann Lee\nNut Allergy\"",
        "王伟，多动症",
        "Ann Lee 2014-03-02",
        "Ann Lee ann@example.org",
        "\"Ann Lee, dyslexia\"",
        "\"Ann; EAL\"",
    ] {
        for options in ["", "name-column=1", "list-rows=1-2", "name-column=1&list-rows=1-2"] {
            assert_refused(format!("{name}\n{name}"), options, "must not be printed");
        }
    }
}

#[test]
fn a_list_that_is_not_unicode_shows_a_name_in_each_encoding() {
    let polish = b"Anna\nMicha\xB3";
    for words in [
        "line 2 is not UTF-8",
        "--encoding windows-1250 if this is right: Michał",
        "--encoding windows-1252 if this is right: Micha³",
    ] {
        assert_refused(polish, "", words);
    }
    assert_refused(sample("chinese-gbk.csv"), "", "--encoding gbk if this is right: 王小明");
    assert!(!assert_reads(polish, "encoding=cp1250", "Anna|Michał").contains("warning"));
    assert_reads(b"\xC8\xE2\xE0\xED", "encoding=windows-1251", "Иван");
    assert_reads("\u{FEFF}Иван", "encoding=windows-1250", "Иван");
    assert!(
        assert_reads("Ola\nMichał", "encoding=cp1250", "Ola|MichaĹ‚").contains("is valid UTF-8")
    );
    assert_refused("Ann\nJosÃ©", "", "letters that were lost");
    assert_refused(polish, "encoding=polish", "not an encoding");
}

#[test]
fn an_xlsx_reads_as_the_teacher_sees_it() {
    let text =
        |at: &str, text: &str| format!(r#"<c r="{at}" t="inlineStr"><is><t>{text}</t></is></c>"#);
    let rows = [
        format!(r#"<row r="1">{}</row>"#, text("B1", "Class 6B")),
        format!(
            r#"<row r="3">{}{}{}</row>"#,
            text("A3", "Name"),
            text("B3", "Nazwisko"),
            text("C3", "Imię")
        ),
        format!(
            r#"<row r="4">{}{}{}</row>"#,
            text("A4", "Secret"),
            text("B4", "Żak"),
            text("C4", "&#321;ucja")
        ),
        format!(r#"<row r="5">{}{}</row>"#, text("B5", "covered"), text("C5", "Ola")),
        format!(r#"<row r="6" hidden="1">{}{}</row>"#, text("B6", "Other"), text("C6", "Class")),
        r#"<row r="7"><c r="B7"><f>X!B7</f><v>0</v></c><c r="C7"><f>X!C7</f><v>0</v></c></row>"#
            .into(),
        format!("<row>{}</row>", text("XFD1048576", "stray")),
    ];
    let sheet = format!(
        r#"<cols><col min="1" max="1" hidden="1"/></cols><sheetData>{}</sheetData><mergeCell ref="B4:B5"/>"#,
        rows.concat()
    );
    let book = xlsx(&["<sheetData/>", &sheet]);
    let said = assert_reads(&book, "", "Łucja Żak|Ola Żak");
    assert!(said.contains("left out 1 hidden row (6)") && !said.contains("warning"), "{said}");
    assert_reads(&book, "list-rows=5-6", "Ola Żak");
    assert!(assert_reads(register("active.xlsx"), "", "Xi|Yu|Zed").contains("took the sheet `6B`"));
    assert_refused(xlsx(&["<sheetData/>", &sheet, &sheet]), "", "several filled sheets");
    let table = ["Name", "Ann", "Blue Whales", "Bo"].iter().zip(1..).map(|(name, row)| {
        format!("<row>{}{}</row>", text(&format!("A{row}"), name), text(&format!("B{row}"), "Mark"))
    });
    assert_refused(
        xlsx(&[&(table.collect::<String>() + "<mergeCell ref='A3:B3'/>")]),
        "",
        "merged across",
    );
    let half_hidden =
        format!("<row hidden='1'>{}</row><mergeCell ref='A1:A2'/>", text("A1", "Ann"));
    assert_reads(xlsx(&[&half_hidden]), "", "Ann");
    let unworked = format!("<row>{}</row><row><c><f>X!A2</f><v/></c></row>", text("A1", "Ann"));
    assert_refused(xlsx(&[&unworked]), "", "row 2");
    assert_refused(&book[..300], "", "not a workbook");
    assert_refused(archive(&[("word/document.xml", b"<a/>")]), "", "not a workbook");
}

#[test]
fn an_ods_reads_as_the_teacher_sees_it() {
    let cell = |attributes: &str, text: &str| {
        format!("<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>")
    };
    let row = |attributes: &str, cells: &[String]| {
        format!("<table:table-row {attributes}>{}</table:table-row>", cells.concat())
    };
    let commented = "<table:table-cell><office:annotation><text:p>private</text:p></office:annotation>\
        <text:p>Bo<text:s text:c=\"3\"/>Chan</text:p></table:table-cell>";
    let rows = [
        row("", &[cell("", "Name"), cell("", "Mark")]),
        row(r#"table:number-rows-repeated="2""#, &[]),
        row("", &[cell(r#"table:number-rows-spanned="2""#, "Amy Lee"), cell("", "1")]),
        row("", &["<table:covered-table-cell/>".into(), cell("", "2")]),
        row(r#"table:visibility="filter""#, &[cell("", "Other Class")]),
        row("", &[commented.into()]),
        row(
            "",
            &[cell(r#"table:formula="of:=X" office:value-type="float" office:value="0""#, "0")],
        ),
    ];
    assert_reads(ods(&rows.concat()), "", "Amy Lee|Bo Chan");
    assert_reads(ods(&rows.concat()), "list-rows=7", "Bo Chan");
}

const NAMES: [&str; 8] = ["Ann", "Bo", "Cy", "Zoë", "Łucja", "Иван", "O'Neill", "Jean-Luc"];
const STRAYS: [&str; 8] = ["", "??", "Total", "Name", "#N/A", "printed 1 May", "Group 2", "0"];

proptest! {
    #![proptest_config(seeded(400))]

    /// The rule behind all the samples: a list gives exactly its pupils and names every other row,
    /// or it asks, and its separator changes nothing.
    #[test]
    fn each_filled_row_is_a_pupil_or_is_named(
        names in proptest::sample::subsequence(&NAMES, 3..=8),
        strays in prop::collection::vec((0..9_usize, prop::sample::select(&STRAYS)), 0..3),
        has_marks: bool,
    ) {
        let mut rows = names.clone();
        for &(at, stray) in &strays {
            rows.insert(at.min(rows.len()), stray);
        }
        let outcomes = [",", ";", "\t"].map(|separator| {
            let line = |(nth, name): (usize, &&str)| match has_marks {
                true if nth == 0 => format!("{name}{separator}Mark\n"),
                true => format!("{name}{separator}{nth}.5\n"),
                false => format!("{name}\n"),
            };
            let list: String = ["Name"].iter().chain(&rows).enumerate().map(line).collect();
            read(list.as_bytes(), "").map_err(|error| error.to_string())
        });
        prop_assert!(outcomes.iter().all(|outcome| *outcome == outcomes[0]), "{outcomes:?}");
        match &outcomes[0] {
            Ok((found, said)) => {
                prop_assert_eq!(found, &names.join("|"));
                for (_, stray) in strays.iter().filter(|(_, stray)| !stray.is_empty()) {
                    prop_assert!(said.contains(&format!("`{stray}`")), "{stray}: {said}");
                }
            }
            Err(_) => prop_assert!(!strays.is_empty()),
        }
    }
}

#[test]
fn a_chinese_name_has_its_family_name_first_under_headings_in_any_language() {
    let list = "Surname,First name\nSmith,Ann\n王,小明\nLee,Bo";
    assert_reads(list, "", "Ann Smith|王小明|Bo Lee");
}
