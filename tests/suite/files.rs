//! A file is written whole or not at all.

use std::io::Read;
use std::process::Stdio;

use crate::support::{Run, Sandbox};

#[test]
fn folders_are_made_and_files_replaced() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", "old");
    sandbox.ok("draw -k 0 -o a.txt -o deep/er/b.txt");
    assert_eq!(sandbox.files(), ["a.txt", "deep/er/b.txt"]);
    assert_eq!(sandbox.text("a.txt"), "0\n");
}

#[test]
fn one_unwritable_path_spares_all_the_files() {
    let sandbox = Sandbox::new();
    sandbox.write("a.png", "old");
    std::fs::create_dir(sandbox.path("folder.svg")).unwrap();
    sandbox.refuses("draw -o a.png -o a.png/b.svg", "cannot write a.png/b.svg");
    sandbox.refuses("draw -o a.png -o folder.svg", "that is a folder");
    assert_eq!(sandbox.text("a.png"), "old");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("draw -k 11");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let run = Run::from(child.wait_with_output().unwrap());
    assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::PermissionsExt;
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_write_that_fails_midway_leaves_the_old_file() {
        let sandbox = Sandbox::new();
        sandbox.write("a.png", "old");
        let run =
            sandbox.shell("trap '' XFSZ; ulimit -f 20; triomino draw -k 9 --cell 16 -o a.png");
        assert_eq!(run.status, Some(2));
        assert!(run.stderr.contains("hint: free some space"), "{}", run.stderr);
        assert_eq!((sandbox.files(), sandbox.text("a.png")), (vec!["a.png".into()], "old".into()));
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_full_disk_is_reported() {
        Sandbox::new().refuses("draw --format png -o /dev/full", "no space left");
    }

    #[test]
    fn ctrl_c_leaves_the_old_file_and_nothing_else() {
        interrupt_with("INT");
    }

    #[test]
    fn so_does_a_request_to_terminate() {
        interrupt_with("TERM");
    }

    fn interrupt_with(signal: &str) {
        let sandbox = Sandbox::new();
        sandbox.write("a.png", "old");
        let mut child = sandbox.command("draw -k 16 --cell 1 -o a.png").spawn().unwrap();
        while sandbox.files().len() < 2 {
            assert_eq!(child.try_wait().unwrap(), None);
            std::thread::sleep(Duration::from_millis(5));
        }
        sandbox.shell_ok(&format!("kill -{signal} {}", child.id()));
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_eq!((sandbox.files(), sandbox.text("a.png")), (vec!["a.png".into()], "old".into()));
    }

    #[test]
    fn links_permissions_and_streams_survive() {
        let sandbox = Sandbox::new();
        sandbox.shell_ok(
            "umask 022; echo old > kept.txt; chmod 640 kept.txt; ln -s kept.txt link.txt
             triomino draw -k 0 -o link.txt -o new.txt
             echo first > log; triomino draw -k 0 --format txt -o /dev/stdout >> log",
        );
        let mode = |name| sandbox.path(name).metadata().unwrap().permissions().mode() & 0o777;
        assert_eq!((mode("kept.txt"), mode("new.txt")), (0o640, 0o644));
        assert!(sandbox.path("link.txt").is_symlink());
        assert_eq!([sandbox.text("kept.txt"), sandbox.text("log")], ["0\n", "first\n0\n"]);
    }
}
