//! A rate limit for each visitor.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::Arc;

use axum::extract::{ConnectInfo, Request, State};
use axum::http::{header, Method, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, RateLimiter};

use super::api::Problem;
use crate::settings::Settings;
use crate::text::say;

/// Beyond this many visitors on record, the idle ones are forgotten.
const CROWD: usize = 10_000;

pub struct Pace {
    /// Reads are counted apart, so that a page that polls can't use up the allowance for its cut or reveal.
    visitors: DefaultKeyedRateLimiter<(IpAddr, bool)>,
    behind_proxy: bool,
}

impl Pace {
    pub fn new(settings: &Settings) -> Self {
        Self { visitors: RateLimiter::keyed(settings.limits.quota()), behind_proxy: settings.web.behind_proxy }
    }
}

/// The last entry is the one that the operator's own proxy added; a visitor can forge the others.
fn forwarded_for(request: &Request) -> Option<IpAddr> {
    request
        .headers()
        .get_all("x-forwarded-for")
        .iter()
        .next_back()?
        .to_str()
        .ok()?
        .rsplit(',')
        .next()?
        .trim()
        .parse()
        .ok()
}

pub async fn check(
    State(pace): State<Arc<Pace>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    let visitor = match forwarded_for(&request).filter(|_| pace.behind_proxy).unwrap_or(peer.ip()).to_canonical() {
        // One subscriber holds a whole /64.
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    };
    if pace.visitors.len() > CROWD {
        pace.visitors.retain_recent();
    }
    match pace.visitors.check_key(&(visitor, request.method() == Method::GET)) {
        Ok(()) => next.run(request).await,
        Err(until) => {
            let seconds = until.wait_time_from(pace.visitors.clock().now()).as_secs() + 1;
            let problem = Problem(StatusCode::TOO_MANY_REQUESTS, say!(too_many_requests).in_english());
            ([(header::RETRY_AFTER, seconds)], problem).into_response()
        }
    }
}
