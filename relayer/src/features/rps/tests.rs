//! A match played by actions alone, on an embedded ledger, with no Discord to be reached.

use std::sync::Arc;
use std::time::Duration;

use parlor_client::alias::AliasKey;
use parlor_client::state::Purse;
use parlor_client::Pubkey;
use parlor_ledger::{Founders, Ledger};
use parlor_rules::rps::Pick;

use super::lobby::{Players, Terms};
use crate::chain::{Embedded, Meter};
use crate::db::{Db, InFlight};
use crate::engine::hosted::{Hosted, Stake};
use crate::engine::{results, Actor, Services, Verdict};
use crate::health::Health;
use crate::ids::{ChannelId, ServerId, UserId};
use crate::outbox::Api;
use crate::settings::{ledger::PROGRAM, Settings};

async fn services(folder: &std::path::Path) -> Services {
    let text = "[chain]\npoll_ms = 10\n[discord]\napi_url = 'http://127.0.0.1:1'\n[limits]\nreserve_sol = 0";
    let settings = Arc::new(Settings::parse(text, [("DISCORD_TOKEN".into(), "unused".into())].into()).unwrap());
    let (relayer, aliases, file) = (Pubkey::new_unique(), AliasKey::new([7; 32]), folder.join("ledger.db"));
    Ledger::found(&file, PROGRAM, &Founders { admin: relayer, relayer, alias_fingerprint: aliases.fingerprint() })
        .unwrap();
    let (ledger, db) = (Ledger::open(&file, PROGRAM).unwrap(), Db::open("sqlite://parlor.db", folder).await.unwrap());
    let health = Arc::new(Health::new(Duration::from_millis(10)));
    let in_flight = InFlight::start(db.clone(), Some(ledger.clone()), 0, health.clone());
    let meter = Meter::new(&settings, in_flight.clone(), health.clone());
    let (chain, api) = (Embedded::new(ledger, relayer, 10, health.clone(), meter), Api::new(&settings).unwrap());
    Services::new(settings, Arc::new(chain), aliases, (db, in_flight), api, health).await.unwrap()
}

#[tokio::test]
async fn a_match_is_opened_played_and_heard_to_end_with_no_interaction() {
    let folder = tempfile::tempdir().unwrap();
    let services = services(folder.path()).await;
    let features = crate::features::all(&services);
    let (matches, (tell, mut heard)) = (features.matches, tokio::sync::mpsc::unbounded_channel());
    services.follower.on_end(move |ended| tell.send(ended).unwrap());
    services.start(features.games).await.unwrap();
    let (server, [ann, ben]) = (ServerId::of(1), [10, 11].map(UserId::of));
    let actor = |user| Actor::new(user, Some(server), ChannelId::of(2));

    let (players, unit) = (Players::Invited(vec![ben]), services.assets.points(server));
    matches.open(&actor(ann), Terms { players, unit, stake: Stake::Exactly(300), rounds: Some(1) }).await.unwrap();
    let game = matches.rows(Some(server)).await.unwrap()[0].address;
    matches.join(&actor(ben), game).await.unwrap();
    let played = async {
        while matches.row(game).await.unwrap().unwrap().round == 0 {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        matches.pick(&actor(ann), game, 1, Pick::Rock).await.unwrap();
        matches.pick(&actor(ben), game, 1, Pick::Paper).await.unwrap();
        heard.recv().await.unwrap()
    };
    let ended = tokio::time::timeout(Duration::from_secs(120), played).await.unwrap();

    assert_eq!((ended.game, ended.server), (game, Some(server)));
    let results = results::of_game(&services.db, game).await.unwrap();
    let results: Vec<_> = results.iter().map(|it| (it.user, it.verdict, it.payout)).collect();
    assert_eq!(results, [(ann, Verdict::Lost, 0), (ben, Verdict::Won, 600)]);
    for (user, balance) in [(ann, 9_700), (ben, 10_300)] {
        let purse: Purse = services.chain.get(services.purses.address(user, server)).await.unwrap().unwrap();
        assert_eq!((purse.balance, purse.in_play), (balance, 0));
    }
}
