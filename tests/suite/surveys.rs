//! A class list as the studio shows it and keeps it, and names that share a line.

use std::fs;

use serde_json::{Value, json};
use triomino::front::survey;
use triomino::{Error, Host, Recipe};

use crate::support::in_project;

fn surveyed(list: impl AsRef<[u8]>, request: &Value) -> Value {
    json!(survey(list.as_ref(), &serde_json::from_value(request.clone()).unwrap()))
}

fn texts(array: &Value) -> Vec<&str> {
    array.as_array().into_iter().flatten().map(|text| text.as_str().unwrap()).collect()
}

fn rows(survey: &Value) -> &[Value] {
    survey["rows"].as_array().unwrap()
}

/// The first letter of each row's role.
fn roles(survey: &Value) -> String {
    rows(survey).iter().map(|row| &row["role"].as_str().unwrap()[..1]).collect()
}

/// Each page of a handout that has levels, as an SVG.
fn sheets(list: &[u8], mut options: Value) -> Result<Vec<Vec<u8>>, Error> {
    options.as_object_mut().unwrap().retain(|_, value| !value.is_null());
    options["output"] = "a.pdf".into();
    let host = Host::memory().with_file("list", list);
    let recipe = Recipe::from_json(&json!({ "command": "handout possible", "options": options }))?;
    let rehearsal = recipe.rehearse(&host)?;
    (0..rehearsal.pages()).map(|page| Ok(rehearsal.svg(page, &host)?.bytes)).collect()
}

/// Every sample list, and some that are hard to write back.
fn lists() -> Vec<Vec<u8>> {
    let mut lists = vec![fs::read(in_project("tests/data/v1/inputs/class.csv")).unwrap()];
    for folder in ["tests/data/classes", "tests/data/registers"] {
        let paths = fs::read_dir(in_project(folder)).unwrap().map(|entry| entry.unwrap().path());
        let paths = paths.filter(|path| !path.ends_with("right.tsv"));
        lists.extend(paths.map(|path| fs::read(path).unwrap()));
    }
    let awkward = [
        "Name;Level\nLee, Ann;hard\nGil Mora, Ana;",
        "Name,Level\nAnn,4b\nBo,5a",
        "Name,Set\nAnn,3\nBo,1",
        "Name,Mark\n\"Gil Mora, Ana María\",7",
        "Ann Lee\nMartin King, Jr.\nXiaoming \"Sam\" Li",
        "No,Name,No,Name\n1,Amy Lee,2,Bo Chan",
        "王 伟\n李 华",
    ];
    lists.extend(awkward.map(Vec::from));
    lists
}

#[test]
fn the_minimal_list_gives_the_same_sheets_and_holds_nothing_else() {
    let requests = [
        json!({}),
        json!({ "columns": ["1"], "rows": "2-3" }),
        json!({ "columns": ["1"], "level": "2" }),
        json!({ "encoding": "gbk" }),
        json!({ "encoding": "windows-1250" }),
    ];
    let mut compared = 0;
    for list in lists() {
        let mut seen = Vec::new();
        for request in &requests {
            let found = surveyed(&list, request);
            let minimal = &found["minimal"];
            assert_eq!(minimal.is_null(), found["pupils"].is_null(), "{found}");
            let is_unicode = found["encodings"] == json!([]);
            if minimal.is_null()
                || seen.contains(minimal)
                || is_unicode && request["encoding"].is_string()
            {
                continue;
            }
            seen.push(minimal.clone());
            let mut rest = minimal["names-text"].as_str().unwrap().replace("\"\"", "\"");
            for name in texts(&found["pupils"]) {
                assert!(rest.contains(name), "{name}: {minimal}");
                rest = rest.replacen(name, "", 1);
            }
            let level_column = found["levelColumn"].as_u64().map(|number| number as usize - 1);
            let level_of = |row: &Value| Some(row["cells"][level_column?].as_str()?.to_owned());
            let pupils = rows(&found).iter().filter(|row| row["role"] == "pupil");
            for level in pupils.filter_map(level_of) {
                rest = rest.replacen(&level, "", 1);
            }
            assert!(!rest.replace("Name,Level", "").contains(char::is_alphanumeric), "{minimal}");

            let options = json!({
                "names": "list",
                "encoding": request["encoding"],
                "list-rows": request["rows"],
                "name-column": request["columns"],
                "level-column": request["level"],
            });
            let whole = sheets(&list, options).ok();
            assert!(whole == sheets(b"", minimal.clone()).ok(), "{request}: {minimal}");
            compared += usize::from(whole.is_some());
        }
    }
    assert!(compared >= 25, "{compared}");
    let plain = surveyed("Name,Mark\nAnn Lee,3\nBo Chan,4", &json!({}));
    assert_eq!(plain["minimal"], json!({ "names-text": "Ann Lee\nBo Chan" }));
}

#[test]
fn choosing_the_columns_and_rows_that_were_found_changes_no_pupil() {
    for list in lists() {
        let found = surveyed(&list, &json!({}));
        if found["pupils"].is_null() {
            continue;
        }
        let pupils = rows(&found).iter().filter(|row| row["role"] == "pupil");
        let numbers: Vec<_> = pupils.map(|row| row["number"].to_string()).collect();
        for rows in [None, Some(numbers.join(","))] {
            let request = json!({ "columns": found["nameColumns"], "level": found["levelColumn"], "rows": rows });
            assert_eq!(surveyed(&list, &request)["pupils"], found["pupils"], "{request}: {found}");
        }
    }
}

#[test]
fn columns_by_number_tell_headings_from_pupils() {
    for (list, column, expected) in [
        ("Name,Mark\nAnn Lee,3\nBo Chan,4", 1, "hpp"),
        ("Class 6B\nNr,Name\n1,Ann\n2,Bo", 2, "ohpp"),
        ("Nro,Oppilas\n1,Ann\n2,Bo", 2, "hpp"),
        ("Oppilas,Level\nAnn,easy\nBo,hard", 1, "hpp"),
        ("Ann Lee,3\nBo Chan,4", 1, "pp"),
        ("Ann,absent\nBo,4\nCy,5", 1, "ppp"),
        ("Ann Lee,ill\nBo Chan,4\nCy Roy,5", 1, "ppp"),
        ("1,Ann,ill\n2,Bo,4\n3,Cy,5", 2, "ppp"),
        ("Ann,Student\nBo,Student\nCy,Student", 1, "ppp"),
    ] {
        let found = surveyed(list, &json!({ "columns": [column] }));
        assert_eq!(roles(&found), expected, "{list}");
        assert_eq!(texts(&found["pupils"]).len(), expected.matches('p').count(), "{list}");
    }
}

#[test]
fn a_list_in_doubt_still_shows_its_table() {
    let found = surveyed("Surname,Known as\nLee,Amy\nChan,Bo", &json!({}));
    assert_eq!((roles(&found).as_str(), &found["nameColumns"]), ("hpp", &json!([])));
    assert!(found["pupils"].is_null() && found["minimal"].is_null());
    let chosen = surveyed("Ann\nBo\n\nCy", &json!({ "rows": "2,4" }));
    assert_eq!(roles(&chosen), "opp");
    assert_eq!(chosen["rows"][2], json!({ "number": 4, "cells": ["Cy"], "role": "pupil" }));

    let book = fs::read(in_project("tests/data/registers/active.xlsx")).unwrap();
    assert_eq!(surveyed(&book, &json!({}))["sheet"], "6B");
    let wide = surveyed(format!("{}\n", "1,".repeat(70)).repeat(2001), &json!({}));
    assert_eq!((rows(&wide).len(), texts(&wide["rows"][0]["cells"]).len()), (2000, 60));
}

#[test]
fn names_on_one_line_are_several_pupils() {
    for (list, names) in [
        ("Ann, Bo, Cy", "Ann|Bo|Cy"),
        ("ann,bo,cy,\n", "ann|bo|cy"),
        ("Ann Lee, Bo Chan, and Cy Roy", "Ann Lee|Bo Chan|Cy Roy"),
        ("Ann, Bo and Cy", "Ann|Bo|Cy"),
        ("Ann; Bo", "Ann|Bo"),
        ("Lee, Ann; Wu, Bo", "Lee, Ann|Wu, Bo"),
        ("张伟、李华、王小明。", "张伟|李华|王小明"),
        ("张伟，李华", "张伟|李华"),
        ("张伟,李华", "张伟|李华"),
        ("姓名\n张伟、李华、\n刘芳\n王小明、陈静", "张伟|李华|刘芳|王小明|陈静"),
        ("أحمد علي، سارة حسن، ليلى عمر", "أحمد علي|سارة حسن|ليلى عمر"),
        ("Lee, Ann", "Lee, Ann"),
        ("1、张伟\n2、李华", "张伟|李华"),
    ] {
        for request in [json!({}), json!({ "columns": surveyed(list, &json!({}))["nameColumns"] })]
        {
            assert_eq!(texts(&surveyed(list, &request)["pupils"]).join("|"), names, "{list}");
        }
    }
    let of = |text: &str| sheets(b"", json!({ "names-text": text }));
    assert!(of("Ann, Bo, Cy").unwrap() == of("Ann\nBo\nCy").unwrap());
    for list in ["Ann Lee, Bo Chan", "Ann,Bo"] {
        assert!(of(list).unwrap_err().to_string().contains("could be one name or two"), "{list}");
    }
    for list in ["Ann Lee, dyslexia, asthma", "Ann Lee; 2014-03-02", "王伟，多动症、哮喘"]
    {
        assert!(of(list).is_err(), "{list}");
    }
}
