//! Tests of the formats `txt` and `json`, and of the other text that the command prints.

use serde_json::{Value, json};

use crate::support::Sandbox;

#[test]
fn txt_has_the_numbers_of_the_textbook() {
    let textbook = include_str!("../data/samples/textbook-8x8.txt");
    let expected: String = textbook.lines().map(|line| format!("{}\n", line.trim_end())).collect();
    assert_eq!(Sandbox::new().ok("draw --size 8 --defect 0,1"), expected);
}

#[test]
fn json_has_the_documented_form() {
    let json: Value =
        Sandbox::new().ok("draw -s 2 -d 1,2 --one-based --format json").parse().unwrap();
    let tile = json!({"id": 1, "cells": [[0, 0], [1, 0], [1, 1]], "colour": 0});
    let expected = json!({"version": 1, "rows": 2, "cols": 2, "defects": [[0, 1]], "outside": [], "tiles": [tile]});
    assert_eq!(json, expected);
}

#[test]
fn a_window_lists_whole_tiles_with_exact_ids() {
    let sandbox = Sandbox::new();
    let draw = "draw -k 31 --window 2147483647,2147483647,1x1";
    let json: Value = sandbox.ok(&format!("{draw} --format json")).parse().unwrap();
    let last = i32::MAX;
    // The last tile's number is the count of all tiles.
    let id = (4u64.pow(31) - 1) / 3;
    assert_eq!(json["window"], json!([last, last, 1, 1]));
    assert_eq!(json["tiles"].as_array().unwrap().len(), 1);
    assert_eq!(json["tiles"][0]["id"], id);
    assert_eq!(
        json["tiles"][0]["cells"],
        json!([[last - 1, last], [last, last - 1], [last, last]])
    );
    assert_eq!(sandbox.ok(draw), format!("{id}\n"));
}

#[test]
fn a_board_of_one_square_is_all_defect() {
    assert_eq!(Sandbox::new().ok("draw -k 0"), "0\n");
}

#[test]
fn a_random_defect_is_reported_and_follows_the_seed() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("draw -k 5 -d random --seed 3");
    assert_eq!(run.stderr, "note: the random defect is 3,19 (seed 3)\n");
    assert_eq!(run.stdout, sandbox.ok("draw -k 5 -d 3,19"));
    assert_ne!(run.stdout, sandbox.ok("draw -k 5 -d random --seed 4"));
    assert_eq!(sandbox.run("draw -d random -q").stderr, "");
}

#[test]
fn completions_and_the_manual_know_the_options() {
    let sandbox = Sandbox::new();
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(sandbox.ok(&format!("completions {shell}")).contains("defect-colour"));
    }
    let manual = sandbox.ok("man");
    assert!(manual.contains(".TH triomino 1") && manual.contains(r"\-\-defect\-colour"));
}
