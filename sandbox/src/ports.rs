//! The sandbox's loopback ports: a run of neighbours that starts with the chat page's.

use std::net::{Ipv4Addr, TcpListener};

use anyhow::{bail, Context, Result};
use axum::serve::ListenerExt;

/// Chat, app, RPC and its websocket.
const USUAL: u16 = 4;
const RUN: u16 = 8;
/// Below the range that systems give to outgoing connections, so a port stays free while the relayer is down.
const FREE_RUNS: std::ops::Range<u16> = 20_000 / RUN..32_000 / RUN;

pub struct Ports {
    /// Holding the first port tells other sandboxes that the whole run is taken.
    listener: TcpListener,
    first: u16,
}

impl Ports {
    /// Reserves the run that starts at `first`, or any free run for 0.
    pub fn reserve(first: u16, shards: u16) -> Result<Self> {
        let count = USUAL + shards - 1;
        if count > RUN {
            bail!("a sandbox runs at most {} shards", RUN - USUAL + 1);
        }
        if first != 0 {
            return Self::bind(first, count);
        }
        let free = (0..100).find_map(|_| Self::bind(rand::random_range(FREE_RUNS) * RUN, count).ok());
        free.context("cannot find free ports on 127.0.0.1")
    }

    fn bind(first: u16, count: u16) -> Result<Self> {
        let last = first.checked_add(count - 1).with_context(|| format!("--port needs {count} ports up to 65535"))?;
        let bind = |port| {
            TcpListener::bind((Ipv4Addr::LOCALHOST, port)).with_context(|| {
                format!("cannot listen on port {port}, one of {first} to {last}; choose others with --port, or any with --port 0")
            })
        };
        let listener = bind(first)?;
        (first + 1..=last).try_for_each(|port| bind(port).map(drop))?;
        Ok(Self { listener, first })
    }

    pub fn chat_listener(&self) -> Result<tokio::net::TcpListener> {
        self.listener.set_nonblocking(true)?;
        Ok(tokio::net::TcpListener::from_std(self.listener.try_clone()?)?)
    }

    pub fn chat(&self) -> u16 {
        self.first
    }

    pub fn web(&self, shard: u16) -> u16 {
        self.first + if shard == 0 { 1 } else { USUAL + shard - 1 }
    }

    /// Solana's clients expect the websocket one above this.
    pub fn rpc(&self) -> u16 {
        self.first + 2
    }
}

pub fn url(port: u16) -> String {
    format!("http://127.0.0.1:{port}")
}

/// A client that stays on loopback whatever proxy the environment names.
pub fn client() -> Result<reqwest::Client> {
    Ok(reqwest::Client::builder().no_proxy().redirect(reqwest::redirect::Policy::none()).build()?)
}

pub async fn serve(listener: tokio::net::TcpListener, router: axum::Router) {
    // Without this, small frames wait 40 ms for an acknowledgement.
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    let _ = axum::serve(listener, router).await;
}
