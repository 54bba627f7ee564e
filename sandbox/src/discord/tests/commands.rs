use super::*;
use crate::discord::{user_id, Reply};

#[tokio::test]
async fn a_malformed_command_is_not_registered() {
    let bot = Bot::start().await;
    let named = |name: &str| json!({"name": name, "description": "d"});
    let option = |name: &str, more: Value| {
        let mut option = json!({"type": 3, "name": name, "description": "d"});
        option.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        option
    };
    let with = |options: Vec<Value>| json!([{"name": "c", "description": "d", "options": options}]);
    let choices = |count, length| json!({"choices": vec![json!({"name": text(length), "value": text(length)}); count]});
    for (commands, rule) in [
        (json!([named("Big")]), "lower-case"),
        (json!([named("a b")]), "lower-case"),
        (json!([named(&text(33))]), "name has 33"),
        (json!([named("a"), named("a")]), "used twice"),
        (json!([{"name": "a", "description": text(101)}]), "has 101"),
        (json!([{"name": "a"}]), "has 0"),
        ((0..101).map(|n| named(&n.to_string())).collect(), "has 101 entries"),
        (with((0..26).map(|n| option(&n.to_string(), json!({}))).collect()), "has 26 entries"),
        (with(vec![option("a", json!({})), option("b", json!({"required": true}))]), "must come first"),
        (with(vec![option("a", json!({})), option("b", json!({"type": 1}))]), "subcommands wrongly"),
        (with(vec![option("a", json!({"type": 6, "autocomplete": true}))]), "can autocomplete only"),
        (with(vec![option("a", json!({"type": 4, "max_value": u64::MAX}))]), "beyond 2^53"),
        (with(vec![option("a", choices(26, 1))]), "choices has 26"),
        (with(vec![option("a", choices(25, 100)), option("b", choices(25, 100))]), "the most is 8000"),
    ] {
        bot.breaks(Method::PUT, &format!("applications/{BOT}/commands"), commands, 50035, rule).await;
    }
}

#[tokio::test]
async fn options_arrive_typed_with_their_users_resolved() {
    let mut bot = Bot::start().await;
    let data = bot.command("/say text:@bob a@b @everyone rounds:3 user:@carol").await.event["data"].take();
    let (bob, carol) = (user_id("bob").to_string(), user_id("carol").to_string());
    let values: Vec<_> = data["options"].as_array().unwrap().iter().map(|option| option["value"].clone()).collect();
    assert_eq!(values, [json!(format!("<@{bob}> a@b @everyone")), json!(3), json!(carol)]);
    assert_eq!(data["resolved"]["users"][&bob]["username"], "bob");
    assert!(data["resolved"]["members"][&carol]["permissions"].is_string());
}

#[tokio::test]
async fn discords_client_holds_back_what_the_command_forbids() {
    let bot = Bot::start().await;
    let alice = bot.discord.place("alice", "alpha");
    for (line, reason) in [
        ("/say rounds:11", "`rounds` must be at most 10"),
        ("/say rounds:1.5", "a whole number"),
        (&format!("/say text:{}", text(41)), "at most 40 characters"),
        ("/say user:bob", "one member"),
        ("/ban", "permission"),
    ] {
        assert_eq!(bot.discord.command(alice, line).await.unwrap().reply, Reply::NotSent);
        let posted = bot.last();
        assert!(posted.to == "only:alice" && posted.text.contains(reason), "{line}: {}", posted.text);
    }
    assert!(bot.discord.command(alice, "/shout").await.unwrap_err().to_string().contains("say, ban"));
}

#[tokio::test]
async fn a_subcommand_has_options_that_autocomplete() {
    let mut bot = Bot::start().await;
    let option = |name| json!({"type": 3, "name": name, "description": "d", "required": true, "autocomplete": true});
    let set = json!({"type": 1, "name": "set", "description": "d", "options": [option("key"), option("value")]});
    let commands = json!([{"name": "settings", "description": "d", "options": [set]}]);
    bot.ok(Method::PUT, &format!("applications/{BOT}/commands"), commands).await;
    let given = |value: Value| json!([{"name": "set", "type": 1, "options": [{"name": "key", "type": 3, "value": "gifts"}, value]}]);

    let sent = bot.command("/settings set key:gifts value:off").await.event["data"]["options"].take();
    assert_eq!(sent, given(json!({"name": "value", "type": 3, "value": "off"})));
    let (discord, place) = (bot.discord.clone(), bot.discord.place("alice", "alpha"));
    tokio::spawn(async move { discord.complete(place, "/settings set key:gifts value:").await });
    let typing = bot.socket.next().await["d"]["data"]["options"].take();
    assert_eq!(typing, given(json!({"name": "value", "type": 3, "value": "", "focused": true})));
}
