//! A relay in front of the validator's websocket, which counts what the validator sends and can be cut.

use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::sync::Arc;

use anyhow::Result;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Line {
    #[default]
    Open,
    /// Connections stay, and nothing passes.
    Silent,
    Closed,
}

pub struct SocketRelay {
    port: u16,
    line: watch::Sender<Line>,
    messages: Arc<AtomicU64>,
}

impl SocketRelay {
    pub async fn start(target_port: u16) -> Result<Self> {
        let listener = TcpListener::bind(("127.0.0.1", 0)).await?;
        let (port, (line, state), messages) =
            (listener.local_addr()?.port(), watch::channel(Line::Open), Arc::<AtomicU64>::default());
        let counted = messages.clone();
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                tokio::spawn(relay(client, target_port, state.clone(), counted.clone()));
            }
        });
        Ok(Self { port, line, messages })
    }

    pub fn url(&self) -> String {
        format!("ws://127.0.0.1:{}", self.port)
    }

    pub fn set(&self, line: Line) {
        self.line.send_replace(line);
    }

    /// The JSON-RPC answers and notifications that have passed since the last call.
    pub fn take_messages(&self) -> u64 {
        self.messages.swap(0, SeqCst)
    }
}

async fn relay(
    mut client: TcpStream,
    port: u16,
    mut line: watch::Receiver<Line>,
    messages: Arc<AtomicU64>,
) -> Result<()> {
    let mut node = TcpStream::connect(("127.0.0.1", port)).await?;
    let ((mut from_client, mut to_client), (mut from_node, mut to_node)) = (client.split(), node.split());
    // What a server sends on a websocket is not masked, so its text can be counted as it passes.
    let answers = async {
        let mut bytes = vec![0; 1 << 16];
        while let length @ 1.. = from_node.read(&mut bytes).await? {
            messages.fetch_add(String::from_utf8_lossy(&bytes[..length]).matches("jsonrpc").count() as u64, SeqCst);
            to_client.write_all(&bytes[..length]).await?;
        }
        anyhow::Ok(())
    };
    tokio::select! {
        biased;
        cut = line.wait_for(|line| *line != Line::Open) => drop(cut?),
        _ = tokio::io::copy(&mut from_client, &mut to_node) => return Ok(()),
        _ = answers => return Ok(()),
    }
    line.wait_for(|line| *line != Line::Silent).await?;
    Ok(())
}
