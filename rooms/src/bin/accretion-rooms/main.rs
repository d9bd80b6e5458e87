//! The room server as a program of its own, for a site that is published elsewhere.

mod monitor;
mod options;

use std::io::{self, Write};
use std::net::SocketAddr;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use accretion_rooms::{Server, Settings, serve};
use anyhow::{Context, Result};
use axum::http::StatusCode;
use axum::routing::get;
use clap::Parser;
use tokio::net::{TcpListener, TcpSocket};
use tokio::signal::unix::{SignalKind, signal};
use tokio::time::sleep;
use tracing::{info, warn};

use self::monitor::Monitor;
use self::options::Options;

/// In bytes. Left to itself, the kernel would queue minutes of stale news for a slow reader.
const SEND_BUFFER: u32 = 8 * 1024;

/// Connections not yet accepted. After a restart, everyone comes back at once.
const BACKLOG: u32 = 4096;

#[tokio::main]
async fn main() -> ExitCode {
    match run(Options::parse()).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

async fn run(options: Options) -> Result<()> {
    tracing_subscriber::fmt()
        .with_max_level(options.log)
        .with_target(false)
        .with_writer(io::stderr)
        // Its complaint about a log that cannot be written would panic for the same reason.
        .log_internal_errors(false)
        .init();
    let limits = options.limits();
    let files = rlimit::increase_nofile_limit(u64::MAX)?;
    if files <= limits.players as u64 {
        warn!(files, limits.players, "the limit on open files is too low for so many players");
    }
    if options.allow_origin.is_empty() && !options.listen.ip().is_loopback() {
        warn!("a site published elsewhere cannot connect until --allow-origin names it");
    }

    let monitor = Arc::new(Monitor::new());
    let recorder = monitor.clone();
    let server = Server::new(Settings {
        limits,
        origins: options.allow_origin,
        proxies: options.trust_proxy,
        watcher: Box::new(move |event| recorder.record(event)),
    });
    let patient = server.clone();
    let routes = server
        .routes()
        .route("/health", get(async move || health(&patient)))
        .route("/metrics", get(async move || monitor.report()));

    let listener = listen(options.listen).with_context(|| {
        format!("cannot listen on {} (choose another with --listen)", options.listen)
    })?;
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    let _even_if_unread = writeln!(io::stdout(), "Listening on ws://{}", listener.local_addr()?);

    // It goes on listening to the end, so that a player who drops out can finish their round.
    tokio::spawn(serve(listener, routes));
    let mut told_to_stop = async || {
        tokio::select! { _ = terminate.recv() => {}, _ = interrupt.recv() => {} }
    };
    told_to_stop().await;
    info!(seconds = options.grace, "letting rounds finish; a second signal stops at once");
    tokio::select! {
        () = server.drain() => info!("stopped"),
        () = sleep(Duration::from_secs(options.grace)) => warn!("stopped with rounds unfinished"),
        () = told_to_stop() => warn!("stopped at once"),
    }
    Ok(())
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(true)?;
    // Each connection inherits it.
    socket.set_send_buffer_size(SEND_BUFFER)?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

fn health(server: &Server) -> (StatusCode, &'static str) {
    if server.is_draining() {
        (StatusCode::SERVICE_UNAVAILABLE, "draining\n")
    } else {
        (StatusCode::OK, "ok\n")
    }
}
