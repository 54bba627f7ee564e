//! The gateway: one session for each shard, which outlives its socket so that it can be resumed.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket};
use serde_json::{json, Value};
use tokio::sync::mpsc::{unbounded_channel, UnboundedSender};

use super::ids::{Id, BOT};
use super::json::text;
use super::{lock, wire, Shared};

const HEARTBEAT_MS: u64 = 41_250;
const REPLAY_LENGTH: usize = 1000;
/// Privileged intents, which an application has only if its owner turns them on.
const PRIVILEGED: u64 = 1 << 1 | 1 << 8 | 1 << 15;

type Socket = UnboundedSender<Frame>;
type Close = (u16, &'static str);

/// How the gateway behaves. REST answers whatever this is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Gateway {
    #[default]
    Up,
    /// Its sockets are closed, and new ones are refused.
    Down,
    /// Its sockets stay open, and nothing passes through them.
    Silent,
}

#[derive(Default)]
pub struct Sessions(HashMap<u64, Session>);

struct Session {
    id: String,
    shards: u64,
    sequence: u64,
    replay: VecDeque<(u64, Frame)>,
    socket: Option<Socket>,
}

impl Sessions {
    /// Sends an event to the shard of a server, or to shard 0 for a DM. False if that shard has no session.
    pub fn dispatch(&mut self, server: Option<Id>, name: &str, event: Value) -> bool {
        let serves = |shard: u64, session: &Session| shard == server.map_or(0, |id| (id >> 22) % session.shards);
        let session = self.0.iter_mut().find(|(shard, session)| serves(**shard, session));
        session.map(|(_, session)| session.dispatch(name, event)).is_some()
    }

    pub fn disconnect_all(&mut self) {
        for socket in self.0.values_mut().filter_map(|session| session.socket.take()) {
            let _ = socket.send(close((4000, "Unknown error")));
        }
    }

    /// Leaves the sessions open for a resume, and tells nobody.
    pub fn forget_sockets(&mut self) {
        self.0.values_mut().for_each(|session| session.socket = None);
    }

    pub fn end(&mut self, shard: u64) {
        self.0.remove(&shard);
    }

    pub fn is_connected(&self, shard: u64) -> bool {
        self.0.get(&shard).and_then(|session| session.socket.as_ref()).is_some_and(|socket| !socket.is_closed())
    }

    fn owns(&self, socket: &Socket) -> bool {
        self.0.values().any(|session| session.socket.as_ref().is_some_and(|own| own.same_channel(socket)))
    }
}

impl Session {
    fn dispatch(&mut self, name: &str, event: Value) {
        self.sequence += 1;
        let frame = frame(json!({"op": 0, "s": self.sequence, "t": name, "d": event}));
        if self.replay.len() == REPLAY_LENGTH {
            self.replay.pop_front();
        }
        self.replay.push_back((self.sequence, frame.clone()));
        // With its socket closed, the event waits for a resume.
        let _ = self.socket.as_ref().map(|socket| socket.send(frame));
    }
}

pub async fn connect(shared: Arc<Shared>, mut stream: WebSocket) {
    let mut state = shared.gateway.subscribe();
    tokio::select! {
        biased;
        () = async { drop(state.wait_for(|state| *state != Gateway::Up).await) } => {}
        () = talk(&shared, &mut stream) => return,
    }
    // A socket that has gone silent never speaks again, as when a route to it is lost.
    let _ = state.wait_for(|state| *state != Gateway::Silent).await;
}

async fn talk(shared: &Shared, stream: &mut WebSocket) {
    let (socket, mut outgoing) = unbounded_channel();
    let _ = socket.send(frame(json!({"op": 10, "d": {"heartbeat_interval": HEARTBEAT_MS}})));
    loop {
        tokio::select! {
            Some(frame) = outgoing.recv() => if stream.send(frame).await.is_err() { return },
            incoming = stream.recv() => match incoming {
                Some(Ok(Frame::Text(payload))) => {
                    if let Err(reason) = receive(shared, &socket, &payload) {
                        shared.world().violations.push(format!("gateway: {} ({})", reason.1, reason.0));
                        let _ = socket.send(close(reason));
                    }
                }
                Some(Ok(_)) => {}
                Some(Err(_)) | None => return,
            },
        }
    }
}

fn receive(shared: &Shared, socket: &Socket, payload: &str) -> Result<(), Close> {
    let payload: Value = serde_json::from_str(payload).map_err(|_| (4002, "Decode error"))?;
    let (op, data) = (payload["op"].as_u64(), &payload["d"]);
    let identified = lock(&shared.sessions).owns(socket);
    match op {
        Some(1) => drop(socket.send(frame(json!({"op": 11})))),
        Some(2 | 6) if identified => return Err((4005, "Already authenticated")),
        Some(2 | 6) if text(&data["token"]).trim_start_matches("Bot ") != shared.token => {
            return Err((4004, "Authentication failed"));
        }
        Some(2) => identify(shared, socket, data)?,
        Some(6) => resume(shared, socket, data),
        Some(3 | 4 | 8) if identified => {}
        Some(3 | 4 | 8) => return Err((4003, "Not authenticated")),
        _ => return Err((4001, "Unknown opcode")),
    }
    Ok(())
}

fn identify(shared: &Shared, socket: &Socket, data: &Value) -> Result<(), Close> {
    let (shard, shards) = (data["shard"][0].as_u64().unwrap_or(0), data["shard"][1].as_u64().unwrap_or(1));
    if shard >= shards {
        return Err((4010, "Invalid shard"));
    }
    if data["intents"].as_u64().ok_or((4013, "Invalid intents"))? & PRIVILEGED != 0 {
        return Err((4014, "Disallowed intents"));
    }
    let id = hex::encode(rand::random::<[u8; 16]>());
    let ready = {
        let world = shared.world();
        let served = world.servers.keys().filter(|id| (*id >> 22) % shards == shard);
        let servers: Vec<_> = served.map(|id| json!({"id": id.to_string(), "unavailable": true})).collect();
        json!({
            "v": 10, "user": world.user_json(BOT), "guilds": servers, "session_id": id, "shard": [shard, shards],
            "resume_gateway_url": shared.gateway_url(), "application": wire::application(),
        })
    };
    let mut session = Session { id, shards, sequence: 0, replay: VecDeque::new(), socket: Some(socket.clone()) };
    let mut sessions = lock(&shared.sessions);
    session.dispatch("READY", ready);
    sessions.0.insert(shard, session);
    Ok(())
}

fn resume(shared: &Shared, socket: &Socket, data: &Value) {
    let mut sessions = lock(&shared.sessions);
    let seen = data["seq"].as_u64().unwrap_or(0);
    let can_resume = |session: &&mut Session| {
        data["session_id"] == session.id.as_str() && session.replay.front().is_some_and(|(first, _)| *first <= seen + 1)
    };
    let Some(session) = sessions.0.values_mut().find(can_resume) else {
        let _ = socket.send(frame(json!({"op": 9, "d": false})));
        return;
    };
    for (_, missed) in session.replay.iter().filter(|(sequence, _)| *sequence > seen) {
        let _ = socket.send(missed.clone());
    }
    session.socket = Some(socket.clone());
    session.dispatch("RESUMED", json!({}));
}

fn frame(payload: Value) -> Frame {
    Frame::text(payload.to_string())
}

fn close((code, reason): Close) -> Frame {
    Frame::Close(Some(CloseFrame { code, reason: reason.into() }))
}
