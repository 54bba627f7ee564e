//! The validator's RPC and websocket ports, with only the methods that a Solana client calls.
//!
//! Surfpool's own server answers any web page, and has methods that stop the chain, rewrite accounts and load a plugin
//! from the disk. It is never started; its handlers for Solana's standard methods are served from here.

use std::net::Ipv4Addr;
use std::sync::Arc;

use anyhow::Result;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::header;
use axum::routing::{get, post};
use axum::{middleware, Router};
use futures::StreamExt;
use jsonrpc_core::{MetaIoHandler, Metadata};
use jsonrpc_pubsub::Session;
use surfpool_core::rpc::accounts_data::{AccountsData, SurfpoolAccountsDataRpc};
use surfpool_core::rpc::accounts_scan::{AccountsScan, SurfpoolAccountsScanRpc};
use surfpool_core::rpc::bank_data::{BankData, SurfpoolBankDataRpc};
use surfpool_core::rpc::full::{Full, SurfpoolFullRpc};
use surfpool_core::rpc::minimal::{Minimal, SurfpoolMinimalRpc};
use surfpool_core::rpc::ws::{Rpc, SurfpoolWsRpc};
use surfpool_core::rpc::{RunloopContext, SurfpoolWebsocketMeta};
use tokio::net::TcpListener;

use crate::guard::{self, Pages};
use crate::ports;

/// What a client can subscribe to.
const SUBSCRIPTIONS: [&str; 5] = ["account", "logs", "program", "signature", "slot"];

type Subscriptions = MetaIoHandler<Option<SurfpoolWebsocketMeta>>;

/// Serves RPC on `port` and its websocket one above, for as long as the current runtime lasts.
pub async fn listen(chain: RunloopContext, port: u16, pages: Pages) -> Result<()> {
    for (port, router) in [(port, calls(chain.clone())), (port + 1, subscriptions(chain))] {
        let guarded = router.layer(middleware::from_fn_with_state(pages.clone(), guard::only_own_pages));
        tokio::spawn(ports::serve(TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await?, guarded));
    }
    Ok(())
}

fn calls(chain: RunloopContext) -> Router {
    let mut methods = MetaIoHandler::default();
    methods.extend_with(SurfpoolMinimalRpc.to_delegate());
    methods.extend_with(SurfpoolFullRpc.to_delegate());
    methods.extend_with(SurfpoolAccountsDataRpc.to_delegate());
    methods.extend_with(SurfpoolAccountsScanRpc.to_delegate());
    methods.extend_with(SurfpoolBankDataRpc.to_delegate());
    let methods = Arc::new(methods);
    let call = move |request: String| async move {
        let answer = answer(&methods, &request, Some(chain)).await;
        ([(header::CONTENT_TYPE, "application/json")], answer.unwrap_or_default())
    };
    let preflight = async || [(header::ACCESS_CONTROL_ALLOW_HEADERS, "*")];
    Router::new().route("/", post(call).options(preflight))
}

fn subscriptions(chain: RunloopContext) -> Router {
    let all = SurfpoolWsRpc {
        uid: Default::default(),
        signature_subscription_map: Arc::default(),
        account_subscription_map: Arc::default(),
        program_subscription_map: Arc::default(),
        slot_subscription_map: Arc::default(),
        slots_updates_subscription_map: Arc::default(),
        logs_subscription_map: Arc::default(),
        snapshot_subscription_map: Arc::default(),
        tokio_handle: tokio::runtime::Handle::current(),
    };
    let is_offered = |method: &str| {
        let subject = method.strip_suffix("Subscribe").or(method.strip_suffix("Unsubscribe"));
        subject.is_some_and(|subject| SUBSCRIPTIONS.contains(&subject))
    };
    let mut methods = Subscriptions::default();
    methods.extend_with(all.to_delegate().into_iter().filter(|(method, _)| is_offered(method)));
    let methods = Arc::new(methods);
    let connect =
        move |upgrade: WebSocketUpgrade| async { upgrade.on_upgrade(|socket| converse(socket, methods, chain)) };
    Router::new().route("/", get(connect))
}

/// Answers one client, and passes on its notifications, until it leaves.
async fn converse(mut socket: WebSocket, methods: Arc<Subscriptions>, chain: RunloopContext) {
    let (notify, mut notifications) = futures::channel::mpsc::unbounded();
    let client = SurfpoolWebsocketMeta::new(chain, Some(Arc::new(Session::new(notify))));
    loop {
        let text = tokio::select! {
            notification = notifications.next() => notification,
            received = socket.recv() => match received {
                Some(Ok(Message::Text(request))) => answer(&methods, &request, Some(client.clone())).await,
                Some(Ok(_)) => None,
                Some(Err(_)) | None => return,
            },
        };
        if let Some(text) = text {
            if socket.send(Message::text(text)).await.is_err() {
                return;
            }
        }
    }
}

/// Some of Surfpool's handlers block their thread until a transaction has run.
async fn answer<M: Metadata>(methods: &MetaIoHandler<M>, request: &str, caller: M) -> Option<String> {
    tokio::task::block_in_place(|| methods.handle_request(request, caller)).await
}
