//! What the members do, each thing entered in the books as it is done.

use anyhow::Result;
use parlor_sandbox::Step;
use rand::seq::index::sample;
use rand::Rng;

use super::books::{Game, START};
use super::{Community, MEMBERS};

/// Few enough that a slow machine acknowledges them all within Discord's three seconds.
const AT_ONCE: usize = 25;
/// These come every day. Each of the rest comes on the day that they join, and then by chance.
const REGULARS: usize = 20;
const JOINING_EACH_DAY: usize = 20;
const TRIOS: usize = 15;
const MATCHES: usize = 2;
const GIFTS: usize = 4;
/// Each beats the one before it.
const PICKS: [&str; 3] = ["Rock", "Paper", "Scissors"];

/// Bettors come in threes with equal stakes, so that every share is whole. Each of these has a `payout`, how many of the
/// three are right, and what a winner and a loser then get for a stake of 100.
const QUESTIONS: [(&str, usize, i64, i64); 3] = [("capped", 2, 150, 0), ("capped", 1, 200, 50), ("pool", 1, 300, 0)];

impl Community {
    /// Each is a member and what they type or press.
    pub async fn together(&mut self, acts: &[(usize, String)]) -> Result<Step> {
        let mut all = Step::default();
        for acts in acts.chunks(AT_ONCE) {
            let lines: Vec<_> =
                acts.iter().map(|(member, act)| format!("{} {act}", self.members[*member].name)).collect();
            all.output.extend(self.conversation.run(&format!("!together {}", lines.join(" ;; "))).await?.output);
        }
        Ok(all)
    }

    pub async fn play_day(&mut self, day: i64) -> Result<()> {
        self.day = day;
        if day > 0 {
            self.conversation.run("wait 1d").await?;
        }
        self.claim().await?;
        self.bet().await?;
        for _ in 0..MATCHES {
            self.play_match().await?;
        }
        self.give().await
    }

    /// Different members, who may not have joined yet.
    fn some(&mut self, how_many: usize) -> Vec<usize> {
        sample(&mut self.random, MEMBERS, how_many).into_vec()
    }

    async fn claim(&mut self) -> Result<()> {
        let (day, mut acts) = (self.day, Vec::new());
        for (at, member) in self.members.iter_mut().enumerate() {
            let first_day = (at / JOINING_EACH_DAY) as i64;
            if at < REGULARS || day == first_day || day > first_day && self.random.random_bool(0.3) {
                member.claim(day);
                // Some are impatient.
                acts.extend(vec![(at, "/daily".to_owned()); if at % 17 == 0 { 2 } else { 1 }]);
            }
        }
        self.together(&acts).await.map(drop)
    }

    async fn ask(&mut self, payout: &str) -> Result<usize> {
        self.questions += 1;
        self.conversation.run(&format!("mod /question question:Day {}? payout:{payout}", self.day)).await?;
        Ok(self.questions)
    }

    async fn bet(&mut self) -> Result<()> {
        let (payout, right, winner_gets, loser_gets) = QUESTIONS[self.day as usize % QUESTIONS.len()];
        let (number, mut acts) = (self.ask(payout).await?, Vec::new());
        for trio in self.some(3 * TRIOS).chunks(3) {
            let hundreds = self.random.random_range(1..10);
            for (position, at) in trio.iter().enumerate() {
                let (outcome, gets) = if position < right { ("yes", winner_gets) } else { ("no", loser_gets) };
                acts.push((*at, format!("/predict prediction:{number} outcome:{outcome} amount:{}", hundreds * 100)));
                self.members[*at].change(-hundreds * 100);
                self.members[*at].finish(Game::Question(number), self.day, hundreds * 100, hundreds * gets);
            }
        }
        self.together(&acts).await?;
        self.conversation.run(&format!("mod /result prediction:{number} outcome:yes\nmod [Confirm]")).await.map(drop)
    }

    async fn play_match(&mut self) -> Result<()> {
        // Among the regulars, so that some build a record.
        let players = sample(&mut self.random, REGULARS, 2).into_vec();
        let (stake, picks) = (self.random.random_range(50..500), [(); 2].map(|()| self.random.random_range(0..3)));
        let [host, guest] = [0, 1].map(|seat| &self.members[players[seat]].name);
        let [first, second] = picks.map(|pick: usize| PICKS[pick]);
        let script = format!(
            "{host} /rps new players:2 amount:{stake} rounds:1\n{guest} [Join]\n!together {host} [{first}] ;; {guest} [{second}]"
        );
        self.conversation.run(&script).await?;
        for (seat, at) in players.into_iter().enumerate() {
            let stakes_won = [1, 2, 0][(3 + picks[seat] - picks[1 - seat]) % 3];
            self.members[at].change(-stake);
            self.members[at].finish(Game::Match, self.day, stake, stakes_won * stake);
        }
        Ok(())
    }

    /// Those who try to give more than they can spare are refused.
    async fn give(&mut self) -> Result<()> {
        let mut acts = Vec::new();
        for pair in self.some(2 * GIFTS).chunks(2) {
            let (from, to, amount) = (pair[0], pair[1], self.random.random_range(2..700));
            acts.push((from, format!("/give user:@{} amount:{amount}", self.members[to].name)));
            if self.members[from].balance() - amount >= START {
                self.members[from].change(-amount);
                self.members[to].change(amount);
            }
        }
        self.together(&acts).await.map(drop)
    }

    /// Returns who staked what on a question that gets no result.
    pub async fn leave_question_open(&mut self) -> Result<Vec<(usize, i64)>> {
        let number = self.ask("capped").await?;
        let stakes: Vec<_> = self.some(30).into_iter().zip(100..).collect();
        let bet = |(at, stake): &(usize, i64)| (*at, format!("/predict prediction:{number} outcome:no amount:{stake}"));
        self.together(&stakes.iter().map(bet).collect::<Vec<_>>()).await?;
        stakes.iter().for_each(|(at, stake)| self.members[*at].change(-stake));
        Ok(stakes)
    }
}
