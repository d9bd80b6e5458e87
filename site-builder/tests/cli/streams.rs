//! What the commands do when their output has nowhere to go, or their disk has no room.

use std::io::pipe;
use std::process::Stdio;

use crate::folder::{Folder, assert_has, assert_same, fixture, page};

/// A stream whose reader has gone, as `head` does.
pub fn unread() -> Stdio {
    pipe().unwrap().1.into()
}

fn status(folder: &Folder, arguments: &[&str]) -> Option<i32> {
    folder.command(arguments).stdout(unread()).stderr(unread()).status().unwrap().code()
}

#[test]
fn a_build_that_nobody_listens_to_ends_as_it_would_have() {
    let folder = Folder::new().with("content/a.md", page("<p style='color: red'>"));
    assert_eq!(status(&folder, &["build"]), Some(0));
    assert!(folder.has("dist/a/index.html"));
    assert_eq!(status(&folder.with("content/a.md", "+++"), &["build"]), Some(1));
}

#[test]
fn verify_fails_if_its_answer_is_lost() {
    let link = std::fs::read_to_string(fixture("accretion/link-1.txt")).unwrap();
    let folder = Folder::new();
    let run = folder.command(&["verify", link.trim()]).stdout(unread()).output().unwrap();
    assert_eq!(run.status.code(), Some(1));
    assert_has(str::from_utf8(&run.stderr).unwrap(), "the answer cannot be written");
}

#[cfg(unix)]
#[test]
fn an_init_that_runs_out_of_room_leaves_only_whole_files() {
    let (folder, whole) = (Folder::new(), Folder::new());
    whole.run(&["init", "."]);
    let cramped = "trap '' XFSZ; ulimit -f 2; exec \"$0\" init .";
    let mut shell = std::process::Command::new("/bin/sh");
    shell.args(["-c", cramped, env!("CARGO_BIN_EXE_accretion-site")]).current_dir(folder.path(""));
    assert_eq!(shell.output().unwrap().status.code(), Some(1));
    for (name, bytes) in folder.files("") {
        assert!(bytes == whole.read(&name).as_bytes(), "{name} is cut short");
    }
    folder.run(&["init", "."]);
    assert_same(&folder.files(""), &whole.files(""));
}
