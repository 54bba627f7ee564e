//! Accepting connections, so that visitors who say nothing can neither keep the others out nor use up the process's files.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ConnectInfo;
use axum::serve::Listener;
use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{service_fn, Service};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::task::JoinHandle;

/// A quarter of the 1,024 files that a process may usually open. The rest are for Discord, the node and the database.
const MOST_CONNECTIONS: usize = 256;
/// For a request's headers to arrive, on a new connection or an idle one.
const HEADER_TIME: Duration = Duration::from_secs(10);
/// A connection this old takes no new request, and has as long again to finish one.
const LIFETIME: Duration = Duration::from_secs(60);

struct Connection {
    task: JoinHandle<()>,
    has_asked: Arc<AtomicBool>,
}

pub async fn accept(mut listener: TcpListener, router: Router) -> std::convert::Infallible {
    let mut open = VecDeque::<Connection>::new();
    loop {
        // axum's own way to accept, which waits out errors.
        let (stream, peer) = Listener::accept(&mut listener).await;
        open.retain(|connection| !connection.task.is_finished());
        if open.len() >= MOST_CONNECTIONS {
            let silent = open.iter().position(|connection| !connection.has_asked.load(Ordering::Relaxed));
            if let Some(Connection { task, .. }) = open.remove(silent.unwrap_or(0)) {
                task.abort();
                let _closed = task.await;
            }
        }
        let has_asked = Arc::new(AtomicBool::new(false));
        let (routes, asked) = (TowerToHyperService::new(router.clone()), has_asked.clone());
        let service = service_fn(move |mut request: hyper::Request<hyper::body::Incoming>| {
            asked.store(true, Ordering::Relaxed);
            request.extensions_mut().insert(ConnectInfo(peer));
            routes.call(request)
        });
        let task = tokio::spawn(async move {
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIME);
            let mut connection = std::pin::pin!(http.serve_connection(TokioIo::new(stream), service));
            if tokio::time::timeout(LIFETIME, connection.as_mut()).await.is_err() {
                connection.as_mut().graceful_shutdown();
                let _ = tokio::time::timeout(LIFETIME, connection).await;
            }
        });
        open.push_back(Connection { task, has_asked });
    }
}
