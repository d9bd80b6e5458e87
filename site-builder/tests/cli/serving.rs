//! `serve`, as an HTTP client sees it. tests/browser/preview.test.mjs watches it in a browser.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::folder::{Folder, assert_has, page};
use crate::streams::unread;

pub struct Server {
    process: Child,
    address: SocketAddr,
}

impl Server {
    pub fn start(folder: &Folder) -> Self {
        Self::with(folder, &[])
    }

    /// Nobody reads its messages, which it must survive.
    fn with(folder: &Folder, options: &[&str]) -> Self {
        let mut command = folder.command(&[&["serve", "--port", "0"], options].concat());
        let mut process = command.stdout(Stdio::piped()).stderr(unread()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        Self { process, address: line.split('/').nth(2).unwrap().parse().unwrap() }
    }

    pub fn get(&self, path: &str) -> String {
        self.ask(path, "")
    }

    /// The whole response. The path is sent as it is, where a client would tidy it.
    pub fn ask(&self, path: &str, headers: &str) -> String {
        let mut stream = TcpStream::connect(self.address).unwrap();
        write!(stream, "GET {path} HTTP/1.0\r\n{headers}\r\n").unwrap();
        let mut response = Vec::new();
        stream.read_to_end(&mut response).unwrap();
        String::from_utf8_lossy(&response).into_owned()
    }

    #[track_caller]
    pub fn wait_for(&self, path: &str, expected: &str) {
        for _ in 0..3000 {
            if self.get(path).contains(expected) {
                return;
            }
            sleep(Duration::from_millis(20));
        }
        assert_has(&self.get(path), expected);
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[test]
fn it_sends_each_file_with_its_type() {
    let folder = Folder::new().with("content/é b.md", page("")).built();
    let server = Server::start(&folder);
    let files = folder.files("dist");
    for (extension, kind) in [
        (".wasm", "application/wasm"),
        (".js", "text/javascript; charset=utf-8"),
        (".css", "text/css; charset=utf-8"),
        (".svg", "image/svg+xml"),
        (".png", "image/png"),
        (".webmanifest", "application/manifest+json"),
    ] {
        let path = files.keys().find(|path| path.ends_with(extension)).unwrap();
        assert_has(&server.get(&format!("/{path}")), &format!("content-type: {kind}\r\n"));
    }
    assert_has(&server.get("/%C3%A9%20b/?x"), "200 OK\r\ncontent-type: text/html; charset=utf-8");
    assert_has(&server.get("/%C3%A9%20b?x"), "location: /%C3%A9%20b/?x\r\n");
}

/// Linux has more than one loopback address, so another stands in for the network's.
#[cfg(target_os = "linux")]
#[test]
fn it_leaves_other_addresses_alone_unless_it_is_opened_to_the_network() {
    let folder = Folder::new();
    let elsewhere = |server: &Server| SocketAddr::from(([127, 0, 0, 2], server.address.port()));
    let private = Server::start(&folder);
    TcpListener::bind(elsewhere(&private)).unwrap();

    let mut open = Server::with(&folder, &["--lan"]);
    open.address = elsewhere(&open);
    assert_has(&open.get("/"), "200 OK");
}

#[test]
fn it_serves_nothing_outside_the_site() {
    let folder = Folder::new().with("private.txt", "private").with("content/.env", "private");
    let server = Server::start(&folder);
    let absolute = format!("/{}", folder.path("private.txt").display());
    for path in ["/private.txt", "/../private.txt", "/%2e%2e/private.txt", "/.env", &absolute] {
        let response = server.get(path);
        assert!(response.starts_with("HTTP/1.0 404") && !response.contains("private"), "{path}");
    }
    assert!(!folder.has("dist"));
}

#[test]
fn it_notices_folders_that_appear_and_files_that_are_replaced_or_removed() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    folder.write("content/new/a.md", page("First"));
    server.wait_for("/new/a/", "<p>First</p>");
    // Many editors save by renaming.
    folder.write("content/new/a.md.tmp", page("Second"));
    fs::rename(folder.path("content/new/a.md.tmp"), folder.path("content/new/a.md")).unwrap();
    server.wait_for("/new/a/", "<p>Second</p>");
    fs::remove_dir_all(folder.path("content")).unwrap();
    server.wait_for("/new/a/", "404 Not Found");
    folder.write("content/new/a.md", page("Third"));
    server.wait_for("/new/a/", "<p>Third</p>");
    folder.write("content/new/a.md", page("Fourth"));
    server.wait_for("/new/a/", "<p>Fourth</p>");
}

#[cfg(unix)]
#[test]
fn it_notices_edits_wherever_a_link_leads() {
    let (folder, drive) = (Folder::new().with("content/b.md", page("")), Folder::new());
    drive.write("notes/a.md", page("First"));
    std::os::unix::fs::symlink(drive.path("notes/a.md"), folder.path("content/a.md")).unwrap();
    let server = Server::start(&folder);
    drive.write("notes/a.md", page("Second"));
    server.wait_for("/a/", "<p>Second</p>");
    fs::remove_dir_all(drive.path("notes")).unwrap();
    server.wait_for("/a/", "cannot be read");
    for text in ["Third", "Fourth"] {
        drive.write("notes/new", page(text));
        fs::rename(drive.path("notes/new"), drive.path("notes/a.md")).unwrap();
        server.wait_for("/a/", &format!("<p>{text}</p>"));
    }
}

#[test]
fn it_follows_any_folder_that_is_removed_and_at_once_made_again() {
    let folder = Folder::new().with("site/content/notes/a.md", page(""));
    let server = Server::with(&folder, &["--source", "site"]);
    for removed in ["site/content/notes", "site/content", "site"] {
        fs::remove_dir_all(folder.path(removed)).unwrap();
        for text in [format!("Remade {removed}"), format!("Edited {removed}")] {
            folder.write("site/content/notes/a.md", page(&text));
            server.wait_for("/notes/a/", &format!("<p>{text}</p>"));
        }
    }
}

#[test]
fn a_busy_port_is_named_with_the_remedy() {
    let busy = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = busy.local_addr().unwrap().port().to_string();
    let message = Folder::new().refuses(&["serve", "--port", &port]);
    assert_has(&message, &format!("port {port}: it is already in use"));
    assert_has(&message, "--port");
}
