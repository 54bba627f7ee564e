use super::*;

#[tokio::test]
async fn a_wrong_start_closes_the_socket_with_discords_code() {
    let discord = Discord::start(None, None).await.unwrap();
    let token = discord.token();
    for (payload, code) in [
        (json!({"op": 2, "d": {"token": "wrong", "intents": 0}}), 4004),
        (json!({"op": 2, "d": {"token": token, "intents": 0, "shard": [2, 2]}}), 4010),
        (json!({"op": 2, "d": {"token": token}}), 4013),
        (json!({"op": 2, "d": {"token": token, "intents": 1 << 15}}), 4014),
        (json!({"op": 3, "d": {}}), 4003),
        (json!({"op": 99}), 4001),
    ] {
        let mut socket = Socket::open(&discord).await;
        socket.send(payload).await;
        assert_eq!(socket.next().await, json!({"closed": code}));
        assert_eq!(discord.take_violations().len(), 1);
        assert!(!discord.is_connected(0));
    }
}

#[tokio::test]
async fn a_resume_replays_what_was_missed() {
    let discord = Bot::start().await.discord;
    let (mut socket, ready) = Socket::identify(&discord, [0, 1]).await;
    socket.send(json!({"op": 1, "d": 1})).await;
    assert_eq!(socket.next().await["op"], 11);
    discord.drop_gateway();
    assert_eq!(socket.next().await, json!({"closed": 4000}));
    let _missed = type_in(&discord, "alpha", "/say");

    let resume =
        |session: &Value| json!({"op": 6, "d": {"token": discord.token(), "session_id": session, "seq": ready["s"]}});
    let mut socket = Socket::open(&discord).await;
    socket.send(resume(&"another".into())).await;
    assert_eq!(socket.next().await["op"], 9);
    socket.send(resume(&ready["d"]["session_id"])).await;
    assert_eq!(socket.next().await["t"], "INTERACTION_CREATE");
    assert_eq!(socket.next().await["t"], "RESUMED");
}

#[tokio::test]
async fn each_shard_gets_its_own_servers() {
    let discord = Bot::start().await.discord;
    discord.place("alice", "beta");
    for (shard, server) in [(0, "beta"), (1, "alpha")] {
        let (mut socket, ready) = Socket::identify(&discord, [shard, 2]).await;
        let id = server_id(server).to_string();
        assert_eq!(ready["d"]["guilds"], json!([{"id": id, "unavailable": true}]));
        let _typed = type_in(&discord, server, "/say");
        assert_eq!(socket.next().await["d"]["guild_id"], id);
    }
}
