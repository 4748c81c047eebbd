//! What the release promised for a command line still holds: its exit status, its file names, its
//! data, and the sizes that it asked for. Pictures and wording may get better.

use zlib_rs::crc32::crc32;

use crate::support::{Sandbox, record};

#[test]
fn command_lines_do_what_they_did() {
    record::assert_kept("commands.txt", |line| {
        let sandbox = Sandbox::with_stored("inputs");
        let (inputs, run) = (sandbox.files(), sandbox.run(line));
        let mut facts = vec![format!("status {}", run.status.unwrap())];
        facts.extend((!run.stdout.is_empty()).then(|| format!("prints {}", digest(&run.stdout))));
        let made = sandbox.files().into_iter().filter(|name| !inputs.contains(name));
        facts.extend(made.map(|name| format!("{name}{}", promised(&name, line, &sandbox))));
        facts
    });
}

fn digest(text: &str) -> String {
    format!("{} bytes, CRC {:08x}", text.len(), crc32(0, text.as_bytes()))
}

/// What must stay of one file.
fn promised(name: &str, line: &str, sandbox: &Sandbox) -> String {
    let extension = name.rsplit('.').next().unwrap().to_lowercase();
    let text = String::from_utf8_lossy(&sandbox.read(name)).into_owned();
    let between = |start: &str, end| text.split_once(start).unwrap().1.split(end).next().unwrap();
    let sides = match extension.as_str() {
        _ if name.contains("/.") => return String::new(),
        _ if line.contains("misnamed") => return format!(": {}", digest(&text)),
        "txt" | "json" => return format!(": {}", digest(&text)),
        "csv" => return format!(": {}", digest(&manifest(&text, line))),
        "png" | "gif" | "jpg" | "webp" => {
            let (width, height) = image::image_dimensions(sandbox.path(name)).unwrap();
            [width, height].map(|side| side.to_string())
        }
        "svg" => [" width=\"", " height=\""].map(|side| between(side, '"').to_owned()),
        "pdf" => {
            let corners: Vec<_> = between("/MediaBox", ']').split_whitespace().collect();
            [corners[2], corners[3]].map(|side| format!("{:.2}pt", side.parse::<f64>().unwrap()))
        }
        _ => return String::new(),
    };
    let has = |flag: &str| line.contains(flag);
    let is_fixed =
        has("--cell") && has("--margin") || line.starts_with("handout") && extension == "pdf";
    let asked = ["width", "height"].into_iter().zip(sides);
    let mut facts: Vec<_> = asked
        .filter(|(side, _)| is_fixed || has(&format!("--{side}")))
        .map(|(side, length)| format!("{side} {length}"))
        .collect();
    if extension == "pdf" && has("--layout frames") {
        facts.push(format!("{} pages", text.matches("/MediaBox").count()));
    }
    if extension == "gif" {
        let file = std::fs::File::open(sandbox.path(name)).unwrap();
        facts.push(format!("{} frames", gif::Decoder::new(file).unwrap().into_iter().count()));
    }
    if facts.is_empty() { String::new() } else { format!(": {}", facts.join(", ")) }
}

/// Without the alt text, unless that is the user's.
fn manifest(text: &str, line: &str) -> String {
    let columns = if line.contains("--alt") { 7 } else { 6 };
    // A line with no file has none of the user's.
    let is_reason = |row: &csv::StringRecord, column| column == 6 && row[3].is_empty();
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    let kept = |row: csv::StringRecord| {
        (0..columns)
            .map(|column| if is_reason(&row, column) { "" } else { &row[column] })
            .collect::<Vec<_>>()
            .join("\t")
            + "\n"
    };
    reader.records().map(Result::unwrap).map(kept).collect()
}

#[test]
fn a_half_finished_folder_resumes_to_a_whole_one() {
    let options =
        "-s 4 --width 60px --height 60 --theme Dark --palette ocean --grid --format png,txt";
    let sandbox = Sandbox::with_stored("unfinished");
    let before = sandbox.files();
    let pictures: Vec<_> = before.iter().filter(|name| name.ends_with(".png")).collect();
    let read = || pictures.iter().map(|name| sandbox.read(name)).collect::<Vec<_>>();
    let kept = read();

    let respelt = options.replace("60px", "60").replace("Dark", "dark --dpi 300");
    assert_eq!(
        Sandbox::with_stored("unfinished").ok(&format!("batch {respelt} --resume -o .")),
        ""
    );
    let run = sandbox.run(&format!("batch {options} --resume -o ."));
    assert!(run.stderr.contains("wrote 16 files to ., and kept 16"), "{run:?}");
    assert!(pictures.len() == 8 && read() == kept);
    let clean = Sandbox::new();
    clean.ok(&format!("batch {options} -o ."));
    assert_eq!(sandbox.files(), clean.files());
    assert_eq!(sandbox.text("manifest.csv"), clean.text("manifest.csv"));
}
