//! `/predict`, and the amount form behind a card's buttons.

use std::sync::Arc;

use parlor_client::state::Bet;

use super::{undecided, Outcome};
use crate::chain::Intent;
use crate::games::follow::Kind;
use crate::games::{refuse, Answer, Caller, Games};
use crate::message::{clip, escape, Message};
use crate::settings::Id;
use crate::views::question::answer;

impl Games {
    pub async fn bet(self: &Arc<Self>, caller: &Caller, number: i64, outcome: Outcome, amount: &str) -> Answer {
        let row = self.question_row(caller, number).await?;
        let outcome = outcome.among(&row)?;
        let unit = self.unit(row.asset).await?;

        let _turn = self.user_locks.lock(caller.user).await;
        let staker = self.staker(caller, row.server, &unit).await?;
        let bet = self.program.bet(&row.address, &staker.alias);
        let chain = self.reader.read(&[self.program.house(), row.address, staker.purse, bet]).await?;
        let question = undecided(&row, &chain)?;
        if !question.takes_bets(chain.now) {
            refuse!("Betting on #{number} has closed.");
        }
        self.running_house(&chain)?;
        let purse = self.purse(&staker, &chain).await?;
        let amount = staker.amount(amount, &purse)?;

        let earlier = match chain.get::<Bet>(&bet)? {
            Some(bet) if bet.outcome != outcome => {
                refuse!(
                    "You already have {} on **{}**, and can bet on only one outcome.",
                    unit.show(bet.total),
                    answer(&row, bet.outcome)
                )
            }
            Some(bet) if bet.purse != staker.purse => {
                refuse!("Your bet on #{number} came from another wallet, and only that one can add to it.")
            }
            bet => bet.map_or(0, |bet| bet.total),
        };
        let total = earlier.saturating_add(amount);
        if total < question.terms.min_bet {
            refuse!("The minimum bet is {}.", unit.show(question.terms.min_bet));
        }
        if total > question.terms.max_bet {
            let already = if earlier > 0 {
                format!(", and you already have {} on this", unit.show(earlier))
            } else {
                String::new()
            };
            refuse!(
                "The maximum bet is {}{already}.{}",
                unit.show(question.terms.max_bet),
                self.tease(caller, row.server)
            );
        }
        self.require_funds(&staker, &purse, amount, chain.now).await?;

        let mut done = format!("You bet {} on **{}** in #{number}.", unit.show(amount), answer(&row, outcome));
        if earlier > 0 {
            done += &format!(" That makes {} in all.", unit.show(total));
        }
        let place =
            self.program.bet_place(self.relayer, row.address, staker.purse, staker.alias, outcome, (earlier, amount));
        let done = self.commit(caller, Intent::on(row.address, place).shared(), Message::text(done)).await?;
        self.touch(Kind::Question, row.address, row.server);
        Ok(done)
    }

    /// Empty unless the server has someone to blame for outsized bets.
    fn tease(&self, caller: &Caller, server: u64) -> String {
        let settings = self.settings.games_in(server);
        let Some(blamed) = &settings.blame_name else { return String::new() };
        let name = settings.names.get(&Id(caller.user)).unwrap_or(&caller.name);
        format!(
            " Easy there, {}: one {} in this server is plenty.",
            escape(&clip(name, 100)),
            escape(&clip(blamed, 100))
        )
    }
}
