//! A two-week season for 200 members, played through Discord and checked against books that the test keeps.

mod books;
mod checks;
mod play;

use anyhow::{ensure, Result};
pub use books::grouped;
use books::{ranking, Member, START};
use libtest_mimic::Trial;
use parlor_sandbox::chain::LedgerKind;
use parlor_sandbox::{Conversation, Options};
use rand::rngs::StdRng;
use rand::SeedableRng;

use crate::trial::trial;

const MEMBERS: usize = 200;
const DAYS: i64 = 14;
const DAY: i64 = 86_400;
/// Counted from 1970.
const A_MONDAY: i64 = 4;

pub fn trials() -> Vec<Trial> {
    vec![trial("conversations::season::two_weeks_for_200_members", two_weeks())]
}

struct Community {
    conversation: Conversation,
    members: Vec<Member>,
    random: StdRng,
    /// Of the season, from 0.
    day: i64,
    questions: usize,
}

async fn two_weeks() -> Result<()> {
    let mut conversation = Conversation::start_on(LedgerKind::Embedded, Options::for_tests()?).await?;
    // From noon on a Wednesday, so that the last week has only its Monday and Tuesday.
    let now = conversation.sandbox.chain.now().await;
    let wait = ((A_MONDAY + 2) * DAY + DAY / 2 - now).rem_euclid(7 * DAY) + 7 * DAY;
    conversation.run(&format!("wait {wait}s\nmod /season start name:Spring ends:{DAYS}d")).await?;
    let members = (0..MEMBERS).map(|at| Member { name: format!("member{at}"), ..Member::default() }).collect();
    let mut community = Community { conversation, members, random: StdRng::seed_from_u64(1), day: 0, questions: 0 };
    for day in 0..DAYS {
        community.play_day(day).await?;
    }

    let last_week = DAYS - 2;
    let held = |it: &Member| (it.balance(), format!("{} points", grouped(it.balance())));
    let points = ranking(&community.members, |it| Some(held(it)));
    let players = ranking(&community.members, |it| it.gain(0).map(|_| held(it)));
    for (command, expected) in [
        ("/leaderboard", &points),
        ("/leaderboard by:points period:season", &players),
        ("/leaderboard by:gain", &ranking(&community.members, |it| it.gain(0))),
        ("/leaderboard by:gain period:week", &ranking(&community.members, |it| it.gain(last_week))),
        ("/leaderboard by:accuracy period:all", &ranking(&community.members, |it| it.accuracy(0))),
        ("/leaderboard by:accuracy period:week", &ranking(&community.members, |it| it.accuracy(last_week))),
    ] {
        community.check_list(command, expected).await?;
    }
    community.check_balances().await?;
    community.check_statistics(&points).await?;

    let stakes = community.leave_question_open().await?;
    let ending = community.conversation.run("wait 1d").await?.text();
    for (medal, place) in ["🥇", "🥈", "🥉"].iter().zip(&players) {
        let line = format!("{medal} {}: {}", community.members[place.member].name, place.figure);
        ensure!(ending.matches(&line).count() == 1, "no `{line}` in {ending}");
    }
    stakes.into_iter().for_each(|(member, stake)| community.members[member].change(stake));
    for member in community.members.iter_mut().filter(|member| member.balance() != START) {
        member.change(START - member.balance());
    }
    community.check_balances().await?;
    community.check_list("/season show name:Spring", &players).await?;
    community.check_list("/leaderboard by:points period:season", &players).await?;
    community.check_list("/leaderboard period:season", &ranking(&community.members, |it| it.gain(0))).await?;
    community.check_histories().await?;
    community.conversation.sandbox.close().await
}
