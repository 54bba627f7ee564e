//! `/daily`.

use std::sync::Arc;

use parlor_client::state::{Purse, MAX_POINTS};
use parlor_client::DailyClaim;

use super::claims::Streak;
use super::Points;
use crate::chain::Intent;
use crate::discord::command::{options, Command};
use crate::discord::Caller;
use crate::message::{count, Message};
use crate::refusal::{refuse, Answer};
use crate::store::{Cause, Line, Record};

options! {
    pub struct Daily for Points {}
}

impl Command for Daily {
    const NAME: &str = "daily";
    const DESCRIPTION: &str = "Claim today's points; each day in a row gives more";

    async fn run(self, points: &Arc<Points>, caller: &Caller) -> Answer {
        let (Points { chain, purses, journal, .. }, user) = (&**points, caller.user);
        let _guard = points.users.lock(user).await;
        let server = points.servers.get(caller.server()?).await?;
        let (base, address) = (server.games.daily_points, purses.address(user, server.id));
        if base == 0 {
            refuse!("This server has no daily points. `/balance` shows what you have.");
        }
        // A claim from before a restart may still be on its way.
        journal.recovered().await;
        let snapshot = chain.read(&[address]).await?;
        server.require_player(user, snapshot.now)?;
        server.require_points_free()?;
        let streak = Streak::read(&points.store, server.id, user, snapshot.now).await?;
        if streak.claimed_today {
            refuse!("You have already claimed today's points. {}", streak.next_claim(base));
        }
        let (purse, grant) = (snapshot.get::<Purse>(&address)?, streak.next_grant(base));
        let balance =
            purse.as_ref().map_or(server.games.initial_balance as i64, Purse::net).saturating_add_unsigned(grant);
        if balance > MAX_POINTS as i64 {
            refuse!("That would take you past {}, the most that can be given to anyone.", count(MAX_POINTS, "point"));
        }
        points.budget.require_share(server.id).await?;

        let mut done = String::new();
        if purse.is_none() && purses.register(user, &server).await? {
            done = format!("{} ", server.welcome());
        }
        let after = Streak { claimed_today: true, days: streak.days + 1, ..streak };
        let run = if after.days > 1 { format!(" for {} days in a row", after.days) } else { String::new() };
        let granted = count(grant, "point");
        let balance =
            format!("{} {}", if balance < 0 { "still owe" } else { "have" }, count(balance.unsigned_abs(), "point"));
        done += &format!("You claimed **{granted}**{run}, and {balance}. {}", after.next_claim(base));

        let lane = purses.lane(server.id).await?;
        let claim = DailyClaim { purse: address, day: streak.today, base, days_before: streak.days };
        let records = vec![
            Record::Line(Line::new(server.id, user, lane.now, Cause::Daily { streak: after.days }, grant as i64)),
            Record::Claim { server: server.id.get(), user: user.get(), day: after.today, streak: after.days },
        ];
        let intent = Intent::new(chain.program().points_claim(lane.change, claim)).shared();
        journal.commit(caller, intent, records, Message::text(done)).await
    }
}
