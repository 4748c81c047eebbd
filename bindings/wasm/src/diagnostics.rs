//! Errors and remarks as JSON, with the parts of each message kept apart.
//!
//! The studio joins the parts itself, so that it can call an option by the name of its control.
//! `bindings/web/src/core/diagnostic.ts` has the same shapes as TypeScript types.

use std::error::Error as _;
use std::io;

use serde_json::{Map, Value, json};
use triomino::front::{FileGrade, Findings, Message, MessagePart, Place, Rehearsal};
use triomino::{Error, Remark, Report};

/// The answer of a call that failed.
pub fn failure(error: &Error) -> Value {
    json!({ "error": error_json(error) })
}

/// The answer of a run that reached its end. Its `error` is null unless `check` found faults, or
/// a batch that was rehearsed would be refused.
pub fn success(report: &Report) -> Value {
    let (warnings, notes): (Vec<&Remark>, Vec<&Remark>) =
        report.remarks().iter().partition(|remark| remark.is_warning());
    json!({
        "error": report.rejection().map(error_json),
        "warnings": warnings.into_iter().map(remark_json).collect::<Value>(),
        "notes": notes.into_iter().map(remark_json).collect::<Value>(),
    })
}

/// The answer of a rehearsal that reached its end.
pub fn rehearsal(rehearsal: &Rehearsal) -> Value {
    let mut answer = success(&rehearsal.report);
    answer["pages"] = rehearsal.pages().into();
    answer["colours"] = json!(rehearsal.colours);
    if let Some(forecast) = &rehearsal.forecast {
        answer["batch"] = json!(forecast);
    }
    match &rehearsal.findings {
        Some(Findings::Verdict { faults, first_lines, more_lines }) => {
            let line_json = |line| json!({ "places": [], "message": message_json(line) });
            let lines: Value = first_lines.iter().map(line_json).collect();
            answer["verdict"] = json!({ "faults": faults, "lines": lines, "more": more_lines });
        }
        Some(Findings::Grades(grades)) => {
            answer["grades"] = grades.iter().map(grade_json).collect()
        }
        None => {}
    }
    answer
}

fn grade_json(FileGrade { file, verdict, faults, remark }: &FileGrade) -> Value {
    json!({ "file": file, "verdict": verdict, "faults": faults, "message": remark_json(remark) })
}

fn error_json(error: &Error) -> Value {
    let cause = error.source().and_then(|source| source.downcast_ref::<io::Error>());
    // The installed command could write these files, since it need not hold them in memory.
    let is_too_large = cause.is_some_and(|cause| cause.kind() == io::ErrorKind::OutOfMemory);
    let kind = if is_too_large { "TooLarge".into() } else { format!("{:?}", error.kind()) };
    json!({
        "kind": kind,
        "option": error.option(),
        "text": error.to_string(),
        "places": places_json(error.places()),
        "message": message_json(error.message()),
        "hints": error.hint_messages().iter().map(message_json).collect::<Value>(),
    })
}

fn remark_json(remark: &Remark) -> Value {
    json!({
        "text": remark.to_string(),
        "places": places_json(remark.places()),
        "message": message_json(remark.message()),
    })
}

/// The places in reading order, which is from the outside in.
fn places_json(places: &[Place]) -> Value {
    let place_json = |place: &Place| match place {
        Place::Option(key) => json!({ "kind": "option", "key": key }),
        Place::Line { number, key } => json!({ "kind": "line", "number": number, "key": key }),
        Place::Part(index) => json!({ "kind": "part", "index": index }),
        Place::Other(message) => json!({ "kind": "other", "message": message_json(message) }),
    };
    places.iter().rev().map(place_json).collect()
}

/// A message in every language that has it, so that a change of language needs no new run.
fn message_json(message: &Message) -> Value {
    let mut parts = Map::new();
    parts.insert("en".into(), parts_json(message));
    for (language, translation) in message.translations() {
        parts.insert(language.into(), parts_json(&translation));
    }
    json!({ "id": message.id(), "parts": parts })
}

fn parts_json(message: &Message) -> Value {
    let part_json = |part: &MessagePart| match part {
        MessagePart::Text(text) => json!({ "kind": "text", "text": text }),
        MessagePart::Option { key, value } => {
            json!({ "kind": "option", "key": key, "value": value })
        }
        MessagePart::Command(name) => json!({ "kind": "command", "name": name }),
    };
    message.parts().iter().map(part_json).collect()
}
