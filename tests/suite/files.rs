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
    sandbox.refuses("draw -o a.png -o b.png/", "that is a folder");
    sandbox.refuses("draw -o a.png -o b.png/c.png -o b.png", "the folder of another");
    // Windows may report a name that is too long as one that it cannot find.
    let words = if cfg!(windows) { "cannot write bbb" } else { "a shorter" };
    sandbox.refuses(&format!("draw -o a.png -o {}.png", "b".repeat(300)), words);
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
    #[cfg(target_os = "linux")]
    use std::os::unix::process::ExitStatusExt;
    use std::process::Child;
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_write_that_fails_midway_leaves_the_old_file() {
        let sandbox = Sandbox::new();
        sandbox.write("a.png", "old");
        let run = sandbox.shell("ulimit -f 20; triomino draw -k 9 --cell 16 -o a.png");
        assert_eq!(run.status, Some(2));
        assert!(run.stderr.contains("hint: free some space"), "{}", run.stderr);
        assert_eq!((sandbox.files(), sandbox.text("a.png")), (vec!["a.png".into()], "old".into()));
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_full_disk_is_reported() {
        Sandbox::new().refuses("draw --format png -o /dev/full", "no space left");
    }

    #[cfg(target_os = "linux")]
    const SLOW: &str = "draw -k 16 --cell 1 -o a.png";

    /// Returns once the sandbox has this number of files, hidden ones included.
    fn wait_for(files: usize, child: &mut Child, sandbox: &Sandbox) {
        while sandbox.files().len() < files {
            assert_eq!(child.try_wait().unwrap(), None);
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    /// Starts a program with the default response to signals, which a test's own parent may not have.
    #[cfg(target_os = "linux")]
    fn start(sandbox: &Sandbox, script: &str) -> Child {
        let script =
            format!("exec env --default-signal bash -c {}", shlex::try_quote(script).unwrap());
        sandbox.script(&script).spawn().unwrap()
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_signal_leaves_the_old_file_and_nothing_else() {
        for (signal, died_of) in
            [("INT", Some(2)), ("HUP", Some(1)), ("USR1", Some(10)), ("TERM", None)]
        {
            let sandbox = Sandbox::new();
            sandbox.write("a.png", "old");
            let mut child = start(&sandbox, &format!("exec triomino {SLOW}"));
            wait_for(3, &mut child, &sandbox);
            sandbox.shell_ok(&format!("kill -{signal} {}", child.id()));
            let status = child.wait().unwrap();
            assert_eq!(
                (status.signal(), status.code()),
                (died_of, died_of.is_none().then_some(130))
            );
            assert_eq!(
                (sandbox.files(), sandbox.text("a.png")),
                (vec!["a.png".into()], "old".into())
            );
        }
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn ctrl_c_ends_a_loop_in_the_shell() {
        let sandbox = Sandbox::new();
        let script =
            format!("exec setsid bash -c 'for i in 1 2; do triomino {SLOW}; touch next; done'");
        let mut shell = start(&sandbox, &script);
        wait_for(2, &mut shell, &sandbox);
        sandbox.shell_ok(&format!("kill -INT -{}", shell.id()));
        assert_eq!((shell.wait().unwrap().signal(), sandbox.files()), (Some(2), vec![]));
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn ignored_signals_stay_ignored() {
        let sandbox = Sandbox::new();
        let mut child = start(&sandbox, &format!("trap '' INT HUP; exec triomino {SLOW}"));
        wait_for(2, &mut child, &sandbox);
        // Signals are taken lowest first, so either of the first two would win if it were not ignored.
        sandbox.shell_ok(&format!(
            "for signal in HUP INT TERM; do kill -$signal {}; done",
            child.id()
        ));
        assert_eq!(child.wait().unwrap().code(), Some(130));
    }

    #[test]
    fn the_next_run_clears_what_a_killed_one_left_and_spares_a_living_one() {
        let sandbox = Sandbox::new();
        let mut child = sandbox.command("steps -s 64 -o fr/s{n}.png").spawn().unwrap();
        wait_for(40, &mut child, &sandbox);
        sandbox.shell_ok(&format!("kill -STOP {}", child.id()));
        let drafts = sandbox.files();
        sandbox.ok("draw -o fr/a.txt");
        let spared = drafts.iter().all(|name| sandbox.path(name).exists());
        child.kill().and_then(|()| child.wait()).unwrap();
        assert!(spared);

        sandbox.shell_ok(
            "cd fr; touch .triomino-fresh.part; touch -t 202001010000 .triomino-old.part",
        );
        sandbox.ok("draw -o fr/a.txt");
        assert_eq!(sandbox.files(), ["fr/.triomino-fresh.part", "fr/a.txt"]);
    }

    #[test]
    fn frames_may_go_to_more_folders_than_a_process_can_hold_open() {
        let sandbox = Sandbox::new();
        sandbox.shell_ok("ulimit -n 100; triomino steps -s 20 -d 0,0 --cell 2 -o '{n}/a.png'");
        assert_eq!(sandbox.files().len(), 134);
    }

    #[test]
    fn no_output_replaces_another_however_it_is_spelt() {
        let sandbox = Sandbox::new();
        sandbox.shell_ok(
            "mkdir d; echo old > x.pdf; ln -s d e; ln -s x.pdf y.pdf; ln -s new.png z.svg",
        );
        let whole = sandbox.path("x.pdf").display().to_string();
        for key in ["x.pdf", "./x.pdf", "d/../x.pdf", "new/../x.pdf", "y.pdf", &whole] {
            sandbox.refuses(&format!("handout -o x.pdf --key {key}"), "would replace the handout");
        }
        sandbox.refuses("handout -o d/x.pdf --key e/x.pdf", "the same file");
        sandbox.refuses("draw -o new.png -o z.svg", "the same file");
        sandbox.refuses("steps -s 4 -o 's{n}.png' -o ./s3.png", "the same file");
        sandbox.refuses("steps -s 8 -o 's{n}.png' -o 's1{n}.png'", "the same file");
        sandbox.refuses("batch --template {index}.html -o d --gallery e/0.html", "both be");
        sandbox.shell_ok("mkdir -p out/0; ln -s 0 out/1; ln -s out/manifest.csv page.html");
        sandbox.refuses("batch --template {row}/{col}.png -o out", "both be");
        sandbox.refuses("batch -o out --gallery page.html", "both be");
        assert_eq!(sandbox.text("x.pdf"), "old\n");

        let twice = sandbox.run("draw -o d/a.txt -o e/a.txt");
        assert!(twice.status == Some(0) && twice.stderr.contains("written once"), "{twice:?}");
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
