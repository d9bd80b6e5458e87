//! `serve`: a preview that rebuilds and reloads as the sources change, with rooms to play in.

mod lan;
mod preview;
mod sending;
mod watch;

use std::convert::Infallible;
use std::io::{self, ErrorKind, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::thread;
use std::time::Instant;

use accretion_rooms::{Server, Settings};
use anyhow::Result;
use axum::Router;
use axum::extract::State;
use axum::http::{HeaderMap, Uri};
use axum::response::sse::{Event, Sse};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use futures_util::stream;
use tokio::sync::watch::{Receiver, channel};

use self::preview::Preview;
use self::watch::Changes;
use crate::parse::rooms::RoomServer;
use crate::site::{Memory, Options, Site};
use crate::{load, problem, report};

/// Runs until the process is stopped.
pub fn run(source: &Path, port: u16) -> Result<()> {
    run_on(source, Ipv4Addr::LOCALHOST, port)
}

/// As [`run`], for other devices on the local network too.
pub fn run_on_lan(source: &Path, port: u16) -> Result<()> {
    run_on(source, Ipv4Addr::UNSPECIFIED, port)
}

fn run_on(source: &Path, interface: Ipv4Addr, port: u16) -> Result<()> {
    load::require_folder(source)?;
    let listener = listen(interface, port)?;
    report::tell(&report::note_if_built_in(source));
    let mut changes = Changes::watch(source)?;
    let (publisher, previews) = channel(Preview::default());
    let source = source.to_owned();
    let rooms = Some(RoomServer::beside_the_site());
    let (options, mut memory) =
        (Options { drafts: true, rooms, ..Options::default() }, Memory::default());
    let mut rebuild = move || {
        let started = Instant::now();
        let built = Site::rebuild(&source, &options, &mut memory);
        let account = account(&built, started);
        publisher.send_modify(|preview| preview.update(built));
        report::tell(&account);
    };
    rebuild();
    thread::spawn(move || {
        loop {
            changes.wait();
            rebuild();
        }
    });

    let _even_if_unread = io::stdout().write_all(lan::welcome(listener.local_addr()?)?.as_bytes());
    let router = Router::new()
        .route(preview::EVENTS, get(versions))
        .fallback(get(file))
        .with_state(previews)
        .merge(Server::new(Settings::default()).routes());
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        match accretion_rooms::serve(tokio::net::TcpListener::from_std(listener)?, router).await {}
    })
}

fn listen(interface: Ipv4Addr, port: u16) -> Result<TcpListener> {
    let listener = TcpListener::bind((interface, port)).map_err(|error| {
        let cause = match error.kind() {
            ErrorKind::AddrInUse => "it is already in use by another program".to_owned(),
            _ => error.to_string(),
        };
        let remedy = "choose another with --port, or let --port 0 pick a free one";
        problem::in_file(format_args!("port {port}"), cause, remedy)
    })?;
    listener.set_nonblocking(true)?;
    Ok(listener)
}

fn account(built: &Result<Site>, started: Instant) -> String {
    let seconds = started.elapsed().as_secs_f32();
    match built {
        Ok(site) => {
            format!("{}Built {} in {seconds:.2} s\n", report::remarks(site), report::summary(site))
        }
        Err(error) => format!("error: {error:#}\n"),
    }
}

async fn file(State(previews): State<Receiver<Preview>>, uri: Uri, headers: HeaderMap) -> Response {
    previews.borrow().respond(&uri, &headers)
}

/// The current version at once, then each new one.
async fn versions(State(mut previews): State<Receiver<Preview>>) -> impl IntoResponse {
    previews.mark_changed();
    Sse::new(stream::unfold(previews, |mut previews| async {
        previews.changed().await.ok()?;
        let event = Event::default().data(previews.borrow_and_update().version.to_string());
        Some((Ok::<_, Infallible>(event), previews))
    }))
}
