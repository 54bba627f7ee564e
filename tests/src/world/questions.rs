//! Questions and their bets.

use parlor_client::state::*;
use parlor_client::{Instruction, NewQuestion, Pubkey, SignedBet};
use parlor_rules::prediction::Outcomes;

use super::{Member, World, DAY, PARLOR};

/// The hold of [`World::ask_signed`].
pub const HOLD: u32 = 600;

impl World {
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

    /// With no options.
    pub fn new_question(&self, asset: Pubkey, terms: QuestionTerms) -> NewQuestion {
        let (relayer, points) = (self.relayer, self.points);
        NewQuestion { relayer, points, asset, terms, options: QuestionOptions::default(), sponsor: None }
    }

    /// With a prize that `sponsor` stakes, or else the server.
    pub fn with_prize(&self, new: NewQuestion, prize: u64, sponsor: Option<Member>) -> NewQuestion {
        let options = QuestionOptions { prize, sponsor_alias: sponsor.map_or([0; 16], |it| it.alias), ..new.options };
        NewQuestion { options, sponsor: sponsor.map(|it| it.purse), ..new }
    }

    pub fn open(&mut self, new: NewQuestion) -> Pubkey {
        self.ok(&PARLOR.question_open(new));
        PARLOR.question(&new.points, new.terms.number)
    }

    pub fn ask_with(&mut self, asset: Pubkey, terms: QuestionTerms) -> Pubkey {
        self.open(self.new_question(asset, terms))
    }

    pub fn ask(&mut self, asset: Pubkey, answers: u8) -> Pubkey {
        self.ask_as(asset, answers, QuestionOptions::default())
    }

    pub fn ask_as(&mut self, asset: Pubkey, answers: u8, options: QuestionOptions) -> Pubkey {
        self.open(NewQuestion { options, ..self.new_question(asset, self.question_terms(answers)) })
    }

    /// A question whose winners share all that the losers staked.
    pub fn ask_pool(&mut self, asset: Pubkey, answers: u8) -> Pubkey {
        self.ask_as(asset, answers, QuestionOptions { payout: Payout::Pool, ..Default::default() })
    }

    /// A signed question that is open for bets, and its judge's wallet.
    pub fn ask_signed(&mut self, asset: Pubkey, answers: u8) -> (Pubkey, Pubkey) {
        let question = self.ask_as(asset, answers, QuestionOptions { signed: true, hold: HOLD, ..Default::default() });
        let judge = self.wallet();
        self.ok(&PARLOR.question_accept(self.relayer, question, judge));
        (question, judge)
    }

    fn wager(&self, question: Pubkey, Member { alias, .. }: Member, outcome: u8, amount: u64) -> Wager {
        let bet = PARLOR.bet(&question, &alias);
        let owned = self.svm.get_account(&bet).is_some_and(|account| account.owner == PARLOR.id());
        Wager { alias, outcome, earlier: if owned { self.get::<Bet>(bet).total } else { 0 }, amount }
    }

    /// A first bet or a top-up.
    pub fn bet(&self, question: Pubkey, member: Member, outcome: u8, amount: u64) -> Instruction {
        let state = if self.exists(question) { self.get(question) } else { Question::default() };
        let wager = self.wager(question, member, outcome, amount);
        PARLOR.bet_place(self.relayer, (question, &state), (member.purse, &self.purse(member)), wager)
    }

    /// The same by the member's own wallet, which is in time for a minute.
    pub fn signed_bet(&self, question: Pubkey, member: Member, outcome: u8, amount: u64) -> SignedBet {
        let Question { terms: QuestionTerms { text_hash, .. }, edits, judge, .. } = self.get(question);
        let seen =
            Seen { text_hash, edits, judge, revision: self.custody(member).revision, expires_at: self.now() + 60 };
        let wager = self.wager(question, member, outcome, amount);
        SignedBet { wallet: member.wallet, relayer: self.relayer, question, purse: member.purse, wager, seen }
    }

    pub fn sign_bet(&self, question: Pubkey, member: Member, outcome: u8, amount: u64) -> Instruction {
        PARLOR.bet_sign(self.signed_bet(question, member, outcome, amount))
    }

    pub fn undo(&self, caller: Pubkey, question: Pubkey, member: Member) -> Instruction {
        PARLOR.bet_undo(caller, &self.get(PARLOR.bet(&question, &member.alias)), &self.purse(member))
    }

    /// With no right answer, it is a refund.
    pub fn ruling(&self, caller: Pubkey, question: Pubkey, right: &[u8]) -> Instruction {
        PARLOR.question_rule(caller, (question, &self.get(question)), Outcomes::from_iter(right.iter().copied()), 0)
    }

    pub fn resolve(&mut self, question: Pubkey, outcome: u8) {
        self.ok(&self.ruling(self.relayer, question, &[outcome]));
    }

    /// One batch, in the order given.
    pub fn pay(&self, question: Pubkey, members: &[Member]) -> Instruction {
        let addresses = members.iter().map(|member| PARLOR.bet(&question, &member.alias));
        let bets: Vec<(_, Bet)> = addresses.map(|address| (address, self.get(address))).collect();
        PARLOR.question_pay(question, bets[0].1.rent_payer, &bets)
    }

    /// Pays all of a decided question's bets and closes it. Returns its last state.
    pub fn finish(&mut self, address: Pubkey) -> Question {
        let mut bets = self.all::<Bet>();
        bets.retain(|(_, bet)| bet.question == address);
        for batch in PARLOR.question_pay_all(address, bets) {
            self.ok(&batch);
        }
        let question = self.get(address);
        self.ok(&PARLOR.question_finish(address, &question));
        question
    }

    /// Stores a question that has no bets as version 1 or 2 did, in an account of that size.
    pub fn make_old(&mut self, address: Pubkey, version: u8) {
        let (mut account, mut data) = (self.svm.get_account(&address).unwrap(), Vec::new());
        anchor_lang::AccountSerialize::try_serialize(&Question { version, ..self.get(address) }, &mut data).unwrap();
        data.resize(276, 0);
        (account.lamports, account.data) = (self.svm.minimum_balance_for_rent_exemption(data.len()), data);
        self.put(address, account);
    }
}
