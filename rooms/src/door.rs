//! From a request to a socket that has said hello, or to a refusal.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use accretion_game::rooms::{Refusal, Round, is_room_name};
use axum::extract::{ConnectInfo, Path, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use tokio::time::timeout;

use crate::directory::Arrival;
use crate::event::Event;
use crate::line::{Ending, Line};
use crate::server::Shared;
use crate::{address, origin};

pub const TIME_TO_GREET: Duration = Duration::from_secs(10);

/// A page cannot see an HTTP status, so it is refused by being let in and then told why not.
pub async fn knock<R: Round<Seen: Send> + Send>(
    State(shared): State<Arc<Shared>>,
    Path(name): Path<String>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let room = format!("{}/{name}", R::GAME);
    let peer = peer.ip().to_canonical();
    let address = address::client(peer, &headers, &shared.settings.proxies);

    // A proxy does see the status, and can try another server.
    let proxied = shared.settings.proxies.contains(&peer);
    if proxied && shared.is_draining() && !shared.directory.has(&room) {
        shared.tell(Event::Refused { address, refusal: Refusal::Closing });
        return (StatusCode::SERVICE_UNAVAILABLE, Refusal::Closing.reason()).into_response();
    }

    let share = if !origin::is_allowed(&headers, &shared.settings.origins) {
        Err(Refusal::Origin)
    } else if !is_room_name(&name) {
        Err(Refusal::BadRoom)
    } else {
        shared.players.take(address)
    };
    Line::prepare(upgrade).on_upgrade(move |socket| async move {
        let mut line = Line::new(socket, address, shared.clone());
        let hello = async {
            line.hold(share?);
            timeout(TIME_TO_GREET, line.next()).await.map_err(|_| Refusal::Silent)?
        };
        let hello: Result<_, Ending> = hello.await;
        match hello {
            Ok(hello) => shared.directory.deliver::<R>(&shared, room, Arrival { line, hello }),
            Err(ending) => line.close(ending),
        }
    })
}
