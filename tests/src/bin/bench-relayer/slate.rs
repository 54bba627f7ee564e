//! The end of a match day: a full slate, on which everyone has made every pick.

use std::time::{Duration, Instant};

use anyhow::{ensure, Result};
use parlor_client::state::{Bet, Question};
use parlor_sandbox::chain::LedgerKind::Embedded;
use parlor_sandbox::Conversation;

use crate::crowd::{self, Crowd, SERVER};

const QUESTIONS: u32 = 25;

/// The time from Confirm until every bet is paid, and until all the histories and the summary are written too.
pub async fn results(bettors: usize) -> Result<(Duration, Duration)> {
    let crowd = Crowd::gather(Embedded, bettors).await?;
    let (sandbox, mut moderator) = (&crowd.sandbox, Conversation::new(crowd.sandbox.clone()));
    let lines = Vec::from_iter((1..=QUESTIONS).map(|number| format!("Goal {number}?"))).join("\\n");
    moderator.run(&format!("mod /slate new name:Day\nmod [Add questions] lines:\"{lines}\"\nmod [Post]")).await?;
    for number in 1..=QUESTIONS {
        crowd.all_type(|member| crowd::bet(number, member)).await?;
    }
    let before = sandbox.chain.snapshot().await?;
    ensure!(before.all::<Bet>().len() == bettors * QUESTIONS as usize, "some picks were refused");
    moderator.run(&format!("mod [Results]\n!repeat {QUESTIONS} mod [Yes]")).await?;

    let confirmed = Instant::now();
    crowd.press(sandbox.discord.place("mod", SERVER), "Confirm").await?;
    for (question, _) in before.all::<Question>() {
        crowd.until_closed(question).await?;
    }
    let paid = confirmed.elapsed();
    sandbox.idle().await.map(|()| (paid, confirmed.elapsed()))
}
