//! Turns a server's events into logs and Prometheus metrics.

use accretion_game::rooms::Refusal;
use accretion_rooms::Event;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::{Metric, Registry};
use tracing::{debug, error, info};

/// In seconds.
const DELAYS: [f64; 7] = [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.5];

pub struct Monitor {
    rooms: Gauge,
    players: Gauge,
    refusals: Family<[(&'static str, &'static str); 1], Counter>,
    panics: Counter,
    received: Counter,
    sent: Counter,
    delays: Histogram,
    registry: Registry,
}

impl Monitor {
    pub fn new() -> Self {
        fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
            registry.register(name, help, metric.clone());
            metric
        }
        let mut registry = Registry::with_prefix("accretion");
        let all = &mut registry;
        let delay = "From when a tick was due until its news was sent";
        let monitor = Self {
            rooms: add(all, "rooms", "Rooms that are open", Gauge::default()),
            players: add(all, "players", "People in rooms", Gauge::default()),
            refusals: add(all, "refusals", "Connections refused or cut off", Family::default()),
            panics: add(all, "panics", "Rooms lost to a panic", Counter::default()),
            received: add(all, "received_bytes", "Messages from players", Counter::default()),
            sent: add(all, "sent_bytes", "Messages to players", Counter::default()),
            delays: add(all, "tick_delay_seconds", delay, Histogram::new(DELAYS)),
            registry,
        };
        // A series that starts at zero shows its first refusal as a rise.
        for refusal in Refusal::ALL {
            monitor.refused(refusal);
        }
        monitor
    }

    pub fn record(&self, event: Event) {
        match event {
            Event::Opened { room } => {
                self.rooms.inc();
                info!(room, "opened");
            }
            Event::Closed { room } => {
                self.rooms.dec();
                info!(room, "closed");
            }
            Event::Panicked { room } => {
                self.panics.inc();
                error!(room, "panicked");
            }
            Event::Joined { room, address } => {
                self.players.inc();
                debug!(room, %address, "joined");
            }
            Event::Left { room, address } => {
                self.players.dec();
                debug!(room, %address, "left");
            }
            Event::Refused { address, refusal } => {
                self.refused(refusal).inc();
                info!(%address, reason = refusal.name(), "refused");
            }
            Event::Ticked { delay, received, sent } => {
                self.delays.observe(delay.as_secs_f64());
                self.received.inc_by(received as u64);
                self.sent.inc_by(sent as u64);
            }
        }
    }

    fn refused(&self, refusal: Refusal) -> Counter {
        self.refusals.get_or_create_owned(&[("reason", refusal.name())])
    }

    pub fn report(&self) -> Response {
        let mut text = String::new();
        let _a_string_takes_anything = encode(&mut text, &self.registry);
        let kind = "application/openmetrics-text; version=1.0.0; charset=utf-8";
        ([(header::CONTENT_TYPE, kind)], text).into_response()
    }
}
