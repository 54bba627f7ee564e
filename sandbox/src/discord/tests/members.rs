use std::time::Duration;

use super::*;
use crate::discord::{user_id, Place, Reply};

const NOW: i64 = 1_800_000_000;
const DAY: Duration = Duration::from_secs(86_400);

fn created(id: u64) -> i64 {
    ((id >> 22) + 1_420_070_400_000) as i64 / 1000
}

#[tokio::test]
async fn a_role_is_carried_listed_and_mentioned() {
    let (mut bot, alpha) = (Bot::start().await, server_id("alpha"));
    bot.discord.change(|world| world.assign_role(alpha, "alice", "casters", true)).unwrap();
    let role = bot.discord.change(|world| world.role(alpha, "casters")).unwrap().to_string();

    let event = bot.command("/say text:hi @casters role:@casters").await.event;
    assert_eq!(event["member"]["roles"], json!([role]));
    assert_eq!(event["data"]["options"][0]["value"], format!("hi <@&{role}>"));
    assert_eq!(event["data"]["options"][1]["value"], role);
    assert_eq!(event["data"]["resolved"]["roles"][&role]["name"], "casters");
    let listed = bot.ok(Method::GET, &format!("guilds/{alpha}/roles"), Value::Null).await;
    assert_eq!([&listed[0]["name"], &listed[1]["id"]], ["@everyone", &role]);
    bot.meets(Method::GET, "guilds/5/roles", Value::Null, 10004).await;

    for (allowed, pings) in [(json!({"roles": [role]}), &["casters"][..]), (json!({"users": [role]}), &[])] {
        bot.post(json!({"content": format!("<@&{role}>"), "allowed_mentions": allowed})).await;
        let posted = bot.last();
        assert_eq!(posted.text, "@casters");
        assert_eq!(posted.pings, pings);
    }

    bot.discord.change(|world| world.assign_role(alpha, "alice", "casters", false)).unwrap();
    assert_eq!(bot.command("/say").await.event["member"]["roles"], json!([]));
}

#[tokio::test]
async fn a_second_channel_is_listed_mentioned_and_told_apart() {
    let (mut bot, alpha) = (Bot::start().await, server_id("alpha"));
    let log = bot.discord.change(|world| world.text_channel(alpha, "modlog")).to_string();
    let listed = bot.ok(Method::GET, &format!("guilds/{alpha}/channels"), Value::Null).await;
    assert_eq!([&listed[0]["name"], &listed[1]["id"]], ["general", &log]);

    let data = bot.command("/say text:#modlog #other channel:#modlog").await.event["data"].take();
    assert_eq!(data["options"][0]["value"], format!("<#{log}> #other"));
    assert_eq!(data["options"][1]["value"], log);
    assert_eq!(data["resolved"]["channels"][&log]["name"], "modlog");
    bot.ok(Method::POST, &format!("channels/{log}/messages"), json!({"content": "c"})).await;
    assert_eq!(bot.last().to, "channel:modlog");
}

#[tokio::test]
async fn an_account_is_years_old_unless_it_is_given_an_age() {
    let mut bot = Bot::start().await;
    let aged = |name, age| bot.discord.change(|world| world.member_aged(name, age, NOW));
    let (bob, carol) = (aged("bob", 2 * DAY).unwrap(), aged("carol", 2 * DAY).unwrap());
    assert_eq!([created(bob), created(carol)], [NOW - 2 * 86_400; 2]);
    assert_ne!(bob, carol);
    assert!(created(user_id("alice")) < NOW - 4 * 365 * 86_400);
    assert!(aged("alice", DAY).unwrap_err().to_string().contains("must come before"));
    assert!(aged("dave", 365 * 20 * DAY).unwrap_err().to_string().contains("2015"));
    assert_eq!(bot.command("/say user:@bob").await.event["data"]["options"][0]["value"], bob.to_string());
}

#[tokio::test]
async fn one_who_left_is_a_user_but_no_member() {
    let (mut bot, alpha, bob) = (Bot::start().await, server_id("alpha"), user_id("bob"));
    let card = bot.post(json!({"components": [row([button(1)])]})).await.parse().unwrap();
    bot.discord.change(|world| world.assign_role(alpha, "bob", "casters", true)).unwrap();
    bot.discord.change(|world| world.leave(alpha, "bob")).unwrap();

    let resolved = bot.command("/say user:@bob").await.event["data"]["resolved"].take();
    assert_eq!(resolved["users"][bob.to_string()]["username"], "bob");
    assert!(resolved["members"].is_null());
    let member = format!("guilds/{alpha}/members/{bob}");
    bot.meets(Method::GET, &member, Value::Null, 10007).await;

    let typed = bot.discord.command(Place { user: bob, channel: alpha }, "/say").await.unwrap();
    assert_eq!([typed.reply, bot.discord.press(bob, card, "1").await.unwrap().reply], [Reply::NotSent, Reply::NotSent]);
    assert!(bot.last().text.contains("you have left this server"));
    assert!(bot.discord.find_button(bob, alpha, "rock", false).is_err());
    bot.post(json!({"content": format!("<@{bob}>")})).await;
    assert!(bot.last().pings.is_empty());

    let dm = bot.ok(Method::POST, "users/@me/channels", json!({"recipient_id": bob})).await;
    let dm = format!("channels/{}/messages", dm["id"].as_str().unwrap());
    bot.meets(Method::POST, &dm, json!({"content": "c"}), 50278).await;
    bot.discord.change(|world| world.server("beta"));
    bot.ok(Method::POST, &dm, json!({"content": "c"})).await;

    bot.discord.change(|world| world.rejoin(alpha, "bob")).unwrap();
    assert_eq!(bot.ok(Method::GET, &member, Value::Null).await["roles"], json!([]));
}

#[tokio::test]
async fn roles_ages_and_departures_are_kept() {
    let (folder, alpha) = (tempfile::tempdir().unwrap(), server_id("alpha"));
    let start = || Discord::start(None, Some(folder.path().join("discord.json")));
    let bob = start().await.unwrap().change(|world| {
        world.server("alpha");
        let bob = world.member_aged("bob", DAY, NOW).unwrap();
        world.assign_role(alpha, "bob", "casters", true).unwrap();
        world.leave(alpha, "carol").unwrap();
        bob
    });
    start().await.unwrap().read(|world| {
        assert_eq!(world.user_id("bob"), bob);
        assert!(world.roles(alpha).any(|(_, role)| role.name == "casters" && role.members.contains(&bob)));
        assert!(!world.is_in(alpha, user_id("carol")));
    });
}
