//! The games that the relayer runs: matches and questions.

use parlor_client::state::{Asset, AssetKind, Bet, MatchTerms, QuestionTerms};
use parlor_client::{Instruction, Pubkey};
use parlor_rules::rps::Pick;

use super::{Member, World, DAY, PARLOR, SERVER};

impl World {
    /// The terms of the host's next match.
    pub fn match_terms(&self, host: Member, stake: u64, seats: u8, rounds: u8) -> MatchTerms {
        let (server, fee_bps) = match self.get::<Asset>(host.asset).kind {
            AssetKind::Points { server, .. } => (server, 0),
            _ => (SERVER, self.house().fee.fee_bps),
        };
        MatchTerms { server, number: self.purse(host).matches_hosted, stake, fee_bps, seats, rounds }
    }

    pub fn open_match(&self, host: Member, terms: MatchTerms) -> Instruction {
        PARLOR.match_open(self.relayer, host.asset, host.purse, host.alias, terms)
    }

    pub fn join_match(&self, game: Pubkey, member: Member) -> Instruction {
        PARLOR.match_join(self.relayer, game, &self.get(game), member.purse, member.alias)
    }

    /// A match with these members seated, the host first. It has begun if they fill the seats.
    pub fn seat(&mut self, members: &[Member], stake: u64, seats: u8, rounds: u8) -> Pubkey {
        let terms = self.match_terms(members[0], stake, seats, rounds);
        self.ok(&self.open_match(members[0], terms));
        let game = PARLOR.rps_match(&members[0].purse, terms.number);
        for member in &members[1..] {
            self.ok(&self.join_match(game, *member));
        }
        game
    }

    /// `picks` has R, P, S or - for each seat, round after round.
    pub fn settle(&self, game: Pubkey, picks: &str) -> Instruction {
        let picks: Vec<_> =
            picks.chars().map(|pick| Pick::from_code("-RPS".find(pick).unwrap() as u8).unwrap()).collect();
        PARLOR.match_settle(self.relayer, game, &self.get(game), &picks)
    }

    /// The server's next question, which takes any bet for a day and is overdue after two.
    pub fn question_terms(&self, answers: u8) -> QuestionTerms {
        let AssetKind::Points { last_question, .. } = self.get::<Asset>(self.points).kind else { unreachable!() };
        let (closes_at, deadline) = (self.now() + DAY, self.now() + 2 * DAY);
        QuestionTerms {
            number: last_question + 1,
            text_hash: [9; 32],
            answers,
            min_bet: 1,
            max_bet: u64::MAX,
            closes_at,
            deadline,
        }
    }

    pub fn ask_with(&mut self, asset: Pubkey, terms: QuestionTerms) -> Pubkey {
        self.ok(&PARLOR.question_open(self.relayer, self.points, asset, terms));
        PARLOR.question(&self.points, terms.number)
    }

    pub fn ask(&mut self, asset: Pubkey, answers: u8) -> Pubkey {
        self.ask_with(asset, self.question_terms(answers))
    }

    /// A question whose winners share all that the losers staked.
    pub fn ask_pool(&mut self, asset: Pubkey, answers: u8) -> Pubkey {
        let terms = self.question_terms(answers);
        self.ok(&PARLOR.question_open_pool(self.relayer, self.points, asset, terms));
        PARLOR.question(&self.points, terms.number)
    }

    /// A first bet or a top-up.
    pub fn bet(&self, question: Pubkey, member: Member, outcome: u8, amount: u64) -> Instruction {
        let bet = PARLOR.bet(&question, &member.alias);
        let owned = self.svm.get_account(&bet).is_some_and(|account| account.owner == PARLOR.id());
        let earlier = if owned { self.get::<Bet>(bet).total } else { 0 };
        let (relayer, Member { purse, alias, .. }) = (self.relayer, member);
        PARLOR.bet_place(parlor_client::NewBet { relayer, question, purse, alias, outcome, earlier, amount })
    }

    pub fn resolve(&mut self, question: Pubkey, outcome: u8) {
        self.ok(&PARLOR.question_resolve(self.relayer, question, outcome));
    }

    /// One batch, in the order given.
    pub fn pay(&self, question: Pubkey, members: &[Member]) -> Instruction {
        let addresses = members.iter().map(|member| PARLOR.bet(&question, &member.alias));
        let bets: Vec<(_, Bet)> = addresses.map(|address| (address, self.get(address))).collect();
        PARLOR.question_pay(question, bets[0].1.rent_payer, &bets)
    }
}
