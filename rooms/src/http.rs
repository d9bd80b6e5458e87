//! Accepts connections. `axum::serve` would wait for ever for a request that never comes.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::time::Duration;

use axum::extract::ConnectInfo;
use axum::serve::Listener;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpListener;

pub const TIME_TO_ASK: Duration = Duration::from_secs(10);

/// Of a request's headers, in bytes. Other programs on `localhost` may have left many cookies.
const LONGEST_REQUEST: usize = 64 * 1024;

pub async fn serve(mut listener: TcpListener, routes: Router) -> Infallible {
    loop {
        let (stream, peer) = Listener::accept(&mut listener).await;
        // News is small and urgent, so it must not wait to fill a packet.
        if stream.set_nodelay(true).is_ok() {
            tokio::spawn(converse(stream, peer, routes.clone()));
        }
    }
}

pub async fn converse<S>(stream: S, peer: SocketAddr, routes: Router)
where
    S: AsyncRead + AsyncWrite + Unpin + Send + 'static,
{
    let service = TowerToHyperService::new(routes.layer(Extension(ConnectInfo(peer))));
    let _concerns_only_the_peer = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(TIME_TO_ASK)
        .max_buf_size(LONGEST_REQUEST)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades()
        .await;
}
