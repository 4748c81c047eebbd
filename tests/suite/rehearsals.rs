//! What the studio learns of a recipe without running it.

use serde_json::{Value, json};
use triomino::front::{Findings, Rehearsal};
use triomino::{ErrorKind, Host, Recipe};

fn recipe(command: &str, options: Value) -> Recipe {
    let mut data = json!({ "command": command });
    data["options"] = options;
    Recipe::from_json(&data).unwrap()
}

fn browser() -> Host {
    Host::memory().with_browser_memory()
}

fn rehearsed(command: &str, options: Value) -> Rehearsal {
    recipe(command, options).rehearse(&browser()).unwrap()
}

#[test]
fn the_forecast_of_a_batch_is_near_the_truth() {
    for (mut options, positions, drawn) in [
        (json!({ "size": 5, "cell": 12 }), 25, Some(9)),
        (json!({ "size": 8, "format": "svg", "gallery": "index.html" }), 64, Some(64)),
        (json!({ "size": 8, "format": "txt", "up-to-symmetry": true }), 10, Some(10)),
        (json!({ "size": 6, "format": "txt", "unsolved": true }), 36, Some(36)),
        (json!({ "size": "4x5", "format": "json", "defect": "1,1" }), 19, Some(10)),
        (json!({ "size": "11x14", "format": "txt", "tile": "0,0 0,1 1,0" }), 151, None),
    ] {
        options["zip"] = "a.zip".into();
        let batch = recipe("batch", options.clone());
        let rehearsal = batch.rehearse(&browser()).unwrap();
        let forecast = rehearsal.forecast.unwrap();
        assert_eq!((forecast.positions, forecast.drawn), (positions, drawn), "{options}");
        assert_eq!((rehearsal.pages(), rehearsal.report.files().len()), (1, 0), "{options}");
        let length = batch.run(&browser()).unwrap().file("a.zip").unwrap().len();
        let ratio = forecast.bytes.unwrap() as f64 / length as f64;
        assert!((0.7..1.3).contains(&ratio), "{options}: {ratio}");
    }
}

#[test]
fn a_batch_shows_its_first_position_that_has_a_tiling() {
    let options = json!({ "size": "4x5", "defect": "1,1", "zip": "a.zip" });
    let page = |rehearsal: Rehearsal| rehearsal.svg(0, &browser()).unwrap().bytes;
    let first = json!({ "size": "4x5", "defect": ["1,1", "0,2"], "output": "a.png" });
    assert!(page(rehearsed("batch", options)) == page(rehearsed("draw", first)));
}

#[test]
fn a_batch_with_no_tiling_is_refused_in_a_browser_and_warned_of_elsewhere() {
    let batch = recipe("batch", json!({ "size": 6, "zip": "a.zip" }));
    let rehearsal = batch.rehearse(&browser()).unwrap();
    assert_eq!(rehearsal.forecast.unwrap().drawn, Some(0));
    for error in [rehearsal.report.rejection().unwrap(), &batch.run(&browser()).unwrap_err()] {
        assert_eq!(error.kind(), ErrorKind::Impossible);
        assert!(
            error.to_string().contains("35") && error.hints()[0].contains("unsolved"),
            "{error}"
        );
    }
    let report = batch.run(&Host::memory()).unwrap();
    assert!(report.rejection().is_none());
    assert!(report.remarks().iter().any(|remark| remark.to_string().contains("nothing is drawn")));
}

#[test]
fn a_batch_that_a_browser_cannot_hold_is_refused_before_it_starts() {
    let host = browser().on_progress(|_, _| panic!("the batch was started"));
    for size in [256, 1024] {
        let batch = recipe("batch", json!({ "size": size, "format": "txt", "zip": "a.zip" }));
        let rehearsal = batch.rehearse(&host).unwrap();
        assert_eq!(rehearsal.forecast.unwrap().drawn, Some(size * size));
        for error in [rehearsal.report.rejection().unwrap(), &batch.run(&host).unwrap_err()] {
            let cause = std::error::Error::source(error).unwrap().downcast_ref::<std::io::Error>();
            assert_eq!(cause.unwrap().kind(), std::io::ErrorKind::OutOfMemory);
        }
    }
}

#[test]
fn a_long_verdict_says_how_many_lines_are_left_out() {
    let boards = vec!["1 1\n1 X"; 230].join("\n\n");
    let findings = rehearsed("check", json!({ "board-text": boards })).findings;
    let Some(Findings::Verdict { first_lines, more_lines, .. }) = findings else { panic!() };
    assert_eq!((first_lines.len(), more_lines), (200, 30));
}

#[test]
fn several_files_or_a_report_give_grades() {
    let host = browser()
        .with_file("ann.txt", "1 1\n1 X")
        .with_file("bo.txt", "1 2\n1 X")
        .with_file("cy.txt", [0, 1, 2]);
    let grades = |options| {
        let findings = recipe("check", options).rehearse(&host).unwrap().findings;
        let Some(Findings::Grades(grades)) = findings else { panic!() };
        let lines = grades.iter().map(|it| format!("{} {} {}", it.file, it.verdict, it.faults > 0));
        lines.collect::<Vec<_>>()
    };
    let all = ["ann.txt", "bo.txt", "cy.txt"];
    let expected = ["ann.txt valid false", "bo.txt wrong true", "cy.txt unread false"];
    assert_eq!(grades(json!({ "board": all, "size": 2 })), expected);
    for (file, line) in all.into_iter().zip(expected) {
        assert_eq!(grades(json!({ "board": [file], "report": "marks.csv" })), [line]);
    }
    let report =
        recipe("check", json!({ "board": all, "report": "marks.csv" })).run(&host).unwrap();
    assert_eq!(str::from_utf8(report.file("marks.csv").unwrap()).unwrap().lines().count(), 4);
    let one = recipe("check", json!({ "board": ["bo.txt"], "size": 2, "output": "a.svg" }));
    assert_eq!(one.rehearse(&host).unwrap().pages(), 1);
}

#[test]
fn the_pickers_get_the_colours_of_the_style() {
    let plain = json!(rehearsed("draw", json!({ "output": "a.svg" })).colours);
    assert_eq!(
        (&plain["palette"][0], &plain["background"]),
        (&json!("#e8962e"), &json!("#ffffff"))
    );

    let warns_of = |palette: &Value| {
        let options = json!({
            "palette": palette, "defect-colour": "#102030", "background": "none", "output": "a.svg",
        });
        let rehearsal = rehearsed("draw", options);
        let expected = json!({ "palette": palette, "defect": "#102030", "background": null });
        assert_eq!(json!(rehearsal.colours), expected);
        rehearsal.report.remarks().iter().any(|remark| remark.to_string().contains("look alike"))
    };
    assert!(warns_of(&json!(["#d62728", "#2ca02c", "#fcefc0", "#8fd6d0"])));
    assert!(!warns_of(&plain["palette"]));
}

#[test]
fn a_board_is_read_whatever_else_is_wrong() {
    let board = |command: &str, options: Value| {
        let recipe = Recipe::board_from_json(&json!({ "command": command, "options": options }))?;
        recipe.board_as_json(&browser().with_file("b.txt", "X.\n.."))
    };
    for command in ["draw", "explain why", "batch", "handout unique", "check"] {
        let options = json!({
            "size": 6, "defect": "1,1", "one-based": true, "tile": "2,2 2,3 3,2",
            "palette": "no such", "mark": "99,99",
        });
        let found = board(command, options).unwrap();
        assert_eq!((&found["rows"], &found["defects"]), (&json!(6), &json!([[0, 0]])));
        assert_eq!(found["tiles"][0]["cells"], json!([[1, 1], [1, 2], [2, 1]]));
    }
    assert_eq!(board("draw", json!({ "board": "b.txt" })).unwrap()["cols"], 2);
    for shape in Recipe::shape_names() {
        assert_ne!(board("draw", json!({ "shape": shape })).unwrap()["outside"], json!([]));
    }
    let large = json!({ "rows": 1 << 20, "cols": 1 << 20, "defects": [[0, 0]], "isLarge": true });
    assert_eq!(board("draw", json!({ "order": 20 })).unwrap(), large);
    assert!(board("draw", json!({ "tile": "0,1 0,2 0,3" })).is_err());
}

#[test]
fn an_animation_is_previewed_a_frame_at_a_time() {
    for (output, theme) in
        [("a.gif", "light"), ("a.svg", "light"), ("a.svg", "auto"), ("a.pptx", "light")]
    {
        let options = json!({ "size": 4, "layout": "frames", "theme": theme, "output": output });
        let rehearsal = rehearsed("steps", options);
        assert_eq!(rehearsal.pages(), 6, "{output}");
        let frame = |page| String::from_utf8(rehearsal.preview(0, page, &browser()).unwrap().bytes);
        let frames: Vec<_> = (0..6).map(|page| frame(page).unwrap()).collect();
        assert!(frames.windows(2).all(|pair| pair[0] != pair[1]), "{output}");
        let is_still = |svg: &String| !svg.contains("<animate") && !svg.contains("keyframes");
        assert!(frames.iter().all(is_still), "{output}");
    }
}
