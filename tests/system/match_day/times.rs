//! Times that members type, and a server's own midnight.

use anyhow::Result;
use parlor_sandbox::chain::LedgerKind;
use parlor_sandbox::{Conversation, Options};

const HOUR: i64 = 3_600;
const DAY: i64 = 24 * HOUR;

async fn start() -> Result<(Conversation, i64)> {
    let conversation = Conversation::start_on(LedgerKind::Embedded, Options::for_tests()?).await?;
    let now = conversation.sandbox.chain.now().await;
    Ok((conversation, now))
}

pub async fn short_names_follow_summer_time() -> Result<()> {
    let (mut conversation, now) = start().await?;
    // The start of the coming 1 July, in UTC.
    let (mut year, mut july) = (2027, 1_814_400_000);
    while july < now + 2 * DAY {
        year += 1;
        july += (365 + i64::from(year % 4 == 0)) * DAY;
    }
    conversation.run(&format!("wait {}s", july - DAY - now)).await?;
    for (zone, offset) in [("ET", -4), ("PT", -7), ("CET", 2), ("UTC", 0)] {
        let at = july + (20 - offset) * HOUR;
        let script = format!(
            "mod /question question:Who wins? closes:{year}-07-01 20:00 {zone}
            expect Betting closes <t:{at}:f>
            mod /season start name:{zone} ends:{year}-07-01 8pm {zone}
            expect It ends <t:{at}:f>
            mod /season end
            mod [Confirm]"
        );
        conversation.run(&script).await?;
    }
    conversation.sandbox.close().await
}

pub async fn a_zone_gives_midnight_and_monday() -> Result<()> {
    let (mut conversation, now) = start().await?;
    // Noon in UTC on a Sunday is 21:00 in Tokyo, which has no summer time. 1970 began on a Thursday.
    let wait = (3 * DAY + 12 * HOUR - now).rem_euclid(7 * DAY) + 7 * DAY;
    let (midnight, evening) = (now + wait + 3 * HOUR, now + wait + 2 * HOUR);
    let script = format!(
        "wait {wait}s
        alice /daily
        mod /settings set key:time_zone value:Asia/Tokyo
        bob /daily
        expect is due <t:{midnight}:R>
        mod /question question:Rain? closes:23:00
        expect Betting closes <t:{evening}:f>
        alice [yes] 100
        bob [no] 100
        mod /result prediction:1 outcome:yes
        mod [Confirm]
        alice /leaderboard period:week
        expect **1.** alice: +100 points
        wait 3h
        alice /leaderboard period:week
        expect Nobody has finished a game
        bob /daily
        expect for 2 days in a row
        # Her day in UTC is not over, and his in Tokyo is not when that one is.
        alice /daily
        expect already claimed
        mod /settings reset key:time_zone
        wait 10h
        bob /daily
        expect already claimed
        alice /daily
        expect for 2 days in a row
        wait 15h
        bob /daily
        expect for 3 days in a row
        !balance alice points 11150
        !balance bob points 11550"
    );
    conversation.run(&script).await?;
    conversation.sandbox.close().await
}
