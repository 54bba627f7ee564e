//! `parlor reset-clock`: putting the embedded ledger's clock back to the real time.

use std::time::Duration;

use anyhow::{ensure, Context, Result};
use parlor_client::state::{DealtTable, Match, Question};

use super::terminal::{counted, say};
use crate::discord::setup;
use crate::outbox::Api;
use crate::settings::Settings;
use crate::{features, pairing, wall_clock};

pub async fn run(settings: &Settings) -> Result<()> {
    let ledger =
        settings.ledger()?.context("only the embedded ledger's clock can be set; name its folder with --data")?;
    let db = pairing::open_database(settings).await?;
    let _lock = db.lock(0, 1).await.context("stop the server first")?;
    pairing::check(settings, &db).await?;
    setup::application(&Api::new(settings)?).await.context("cannot ask Discord for the time")?;
    let (then, now) = (ledger.reader().head()?.time, wall_clock::seconds());
    let ahead = Duration::from_secs((then - now).max(0) as u64);
    if ahead <= wall_clock::TOLERANCE {
        say!("The ledger's clock is right.");
        return Ok(());
    }

    let client = ledger.client();
    let games = client.all::<Question>().await?.len()
        + client.all::<Match>().await?.len()
        + client.all::<DealtTable>().await?.len();
    ensure!(
        games == 0,
        "the ledger has {}, whose deadlines would then be {} away. Nothing was changed. Start the server, have each \
         one finished or refunded, and run this again",
        counted(games, "open game"),
        wall_clock::roughly(ahead),
    );
    // The database first: if this is cut short, the clock is still ahead, and running it again finishes the job.
    features::move_dates_back(&db, now, then - now).await?;
    db.close().await;
    ledger.reset_clock().await?;
    say!("Put the ledger's clock back by {}, with all that it had dated ahead.", wall_clock::roughly(ahead));
    Ok(())
}
