//! Runs the command in a folder of its own.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::{env, fs};

use image::RgbaImage;
use tempfile::TempDir;

use super::record::RECORDING;

const BINARY: &str = env!("CARGO_BIN_EXE_triomino");

/// Returns a text with `/` in place of the separator that this system writes in paths.
pub fn with_slashes(text: &str) -> String {
    text.replace(MAIN_SEPARATOR, "/")
}

pub struct Sandbox(TempDir);

#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let [stdout, stderr] = [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Self { status: output.status.code(), stdout, stderr }
    }
}

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The command with these arguments, split as a shell would.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env::var_os(RECORDING).unwrap_or(BINARY.into()));
        command.args(shlex::split(line).unwrap()).current_dir(&self.0).stdin(Stdio::null());
        command
    }

    pub fn run(&self, line: &str) -> Run {
        self.command(line).output().unwrap().into()
    }

    /// Expects success, and returns standard output.
    #[track_caller]
    pub fn ok(&self, line: &str) -> String {
        let run = self.run(line);
        assert_eq!(run.status, Some(0), "{line}\n{}", run.stderr);
        run.stdout
    }

    /// Expects exit status 2, an error that holds `words`, a hint, and no new file.
    #[track_caller]
    pub fn refuses(&self, line: &str, words: &str) {
        self.fails(2, line, words);
    }

    #[track_caller]
    pub fn fails(&self, status: i32, line: &str, words: &str) {
        let before = self.files();
        let Run { status: actual, stdout, stderr } = self.run(line);
        assert_eq!(actual, Some(status), "{line}\n{stderr}");
        assert!(stderr.contains("error: ") && stderr.contains("\nhint: "), "{line}\n{stderr}");
        let is_said = with_slashes(&stderr).contains(&with_slashes(words));
        assert!(is_said, "{line} should say `{words}`:\n{stderr}");
        assert_eq!((stdout.as_str(), self.files()), ("", before), "{line}");
    }

    pub fn shell(&self, script: &str) -> Run {
        self.script(script).output().unwrap().into()
    }

    /// A shell script that can call `triomino`.
    pub fn script(&self, script: &str) -> Command {
        let system = env::var_os("PATH").unwrap_or_default();
        let ours = Path::new(BINARY).parent().unwrap().to_owned();
        let path = env::join_paths([ours].into_iter().chain(env::split_paths(&system))).unwrap();
        let mut shell = Command::new("sh");
        shell.args(["-ec", script]).env("PATH", path).current_dir(&self.0).stdin(Stdio::null());
        shell
    }

    /// Expects a script to succeed, and returns its standard output.
    #[track_caller]
    pub fn shell_ok(&self, script: &str) -> String {
        let run = self.shell(script);
        assert_eq!(run.status, Some(0), "{script}\n{}\n{}", run.stdout, run.stderr);
        run.stdout
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    pub fn image(&self, name: &str) -> RgbaImage {
        match name.ends_with(".svg") {
            true => super::picture::rasterise(&self.read(name), 1.0),
            false => image::open(self.path(name)).unwrap().to_rgba8(),
        }
    }

    /// Every file, hidden ones too, as sorted relative paths.
    pub fn files(&self) -> Vec<String> {
        Self::files_under(self.0.path())
    }

    pub fn files_under(folder: &Path) -> Vec<String> {
        let mut names = Vec::new();
        for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
            let name = entry.file_name().into_string().unwrap();
            if entry.file_type().unwrap().is_dir() {
                let inner = Self::files_under(&entry.path());
                names.extend(inner.iter().map(|inner| format!("{name}/{inner}")));
            } else {
                names.push(name);
            }
        }
        names.sort();
        names
    }
}
