//! What each instruction costs at its dearest, and the budget that it must stay within.

use std::collections::BTreeMap;

use anchor_lang::Discriminator;
use parlor_client::state::*;
use parlor_client::{
    associated_account, send, DailyClaim, Gift, Instruction, NewQuestion, Pubkey, BETS_PER_BATCH,
    CORRECTIONS_PER_BATCH, PURSES_PER_ADJUSTMENT,
};
use parlor_rules::dice::{MAX_QUANTITY, STAKES};
use parlor_rules::points::{day, LONGEST_STREAK};
use parlor_rules::points_dice::{can_bid, MAX_HELD};
use parlor_rules::prediction::MAX_ANSWERS;
use parlor_rules::rps::{MAX_PLAYERS, MAX_ROUNDS};

use crate::world::{ladder, name_of, Member, World, DAY, HOLD, PARLOR, SERVER, SOL, TOKEN_2022};

/// Compute units, when each address is found with its first bump: the measured least, plus 2%, rounded up.
pub const BUDGETS: [(&str, u64); 63] = [
    ("asset_add_sol", 7_800),
    ("asset_add_token", 18_700),
    ("asset_withdraw_fees", 9_200),
    ("bet_place", 14_100),
    ("bet_sign", 14_900),
    ("bet_undo", 7_200),
    ("counters_open", 12_500),
    ("dealt_join", 6_000),
    ("dealt_open", 11_100),
    ("dealt_refund", 8_900),
    ("dealt_settle", 15_400),
    ("debt_open", 6_100),
    ("dice_bid", 6_500),
    ("dice_challenge", 6_000),
    ("dice_collect", 17_500),
    ("dice_cut", 3_800),
    ("dice_join", 8_300),
    ("dice_leave", 5_700),
    ("dice_open", 13_000),
    ("dice_reveal", 4_100),
    ("house_accept", 2_700),
    ("house_hand_over", 2_800),
    ("house_init", 9_200),
    ("house_set_fee", 2_700),
    ("house_set_paused", 2_600),
    ("house_set_relayer", 2_700),
    ("house_withdraw_fees", 2_900),
    ("match_join", 9_800),
    ("match_leave", 9_300),
    ("match_open", 11_800),
    ("match_refund", 31_600),
    ("match_settle", 53_100),
    ("match_start", 7_300),
    ("player_register", 14_500),
    ("points_adjust", 33_200),
    ("points_claim", 10_400),
    ("points_give", 11_800),
    ("points_open", 7_900),
    ("points_register", 10_000),
    ("program_check", 400),
    ("purse_allow", 3_100),
    ("purse_deposit", 11_400),
    ("purse_open", 8_400),
    ("purse_revoke", 2_900),
    ("purse_withdraw", 10_700),
    ("question_accept", 4_500),
    ("question_close", 4_300),
    ("question_correct", 36_300),
    ("question_edit", 13_800),
    ("question_extend", 4_500),
    ("question_finish", 5_800),
    ("question_open", 15_800),
    ("question_pay", 45_600),
    ("question_refund", 7_700),
    ("question_release", 7_800),
    ("question_rule", 7_800),
    ("question_skip_to", 3_700),
    ("referral_claim", 2_300),
    ("session_bid", 5_000),
    ("session_challenge", 4_600),
    ("session_close", 2_400),
    ("session_fund", 4_200),
    ("session_open", 9_900),
];

/// The runtime's price for each bump that fails while an address is derived.
const UNITS_PER_BUMP: u64 = 1_500;

/// One run of every instruction, with the most players, rounds, bids and bets that it takes.
pub struct Tour {
    world: World,
    pub units: BTreeMap<&'static str, u64>,
    /// The bytes of each kind of account.
    pub sizes: BTreeMap<&'static str, usize>,
}

impl Tour {
    /// Each series has other addresses, and so needs another number of bumps.
    pub fn run(series: u64) -> Self {
        let mut tour = Self { world: World::deployed(series), units: BTreeMap::new(), sizes: BTreeMap::new() };
        let asset = tour.set_up();
        tour.dice();
        let members: [Member; MAX_PLAYERS as usize] = tour.world.members(asset, 1_000_000 * SOL);
        tour.rps(&members);
        tour.predictions(&members[..BETS_PER_BATCH], members[BETS_PER_BATCH]);
        tour.purses(asset);
        tour.sessions();
        let members: [Member; PURSES_PER_ADJUSTMENT] = tour.world.members(tour.world.points, MAX_POINTS / 2);
        tour.points(&members);
        tour.corrections(&members[..CORRECTIONS_PER_BATCH]);
        tour.points_dice([members[0], members[1]]);
        tour.administer(asset);
        tour
    }

    /// Each instruction's units with luck in every bump, and so whatever the program's id.
    pub fn least_units(tours: &[Self]) -> BTreeMap<&'static str, u64> {
        let failed_bumps = |seed: &[u8], program| u64::from(u8::MAX - Pubkey::find_program_address(&[seed], program).1);
        let (id, loader) = (PARLOR.id(), anchor_lang::solana_program::bpf_loader_upgradeable::ID);
        let least = |name: &'static str| {
            // These addresses are the same in every series.
            let bumps = match name {
                "house_init" => failed_bumps(House::SEED, &id) + failed_bumps(id.as_ref(), &loader),
                "asset_add_sol" => failed_bumps(Asset::SOL_SEED, &id),
                _ => 0,
            };
            (name, tours.iter().map(|tour| tour.units[name]).min().unwrap() - bumps * UNITS_PER_BUMP)
        };
        tours[0].units.keys().copied().map(least).collect()
    }

    /// Lamports in the accounts of games, all of which have ended.
    pub fn rent_left(&self) -> u64 {
        let kinds = [
            Table::DISCRIMINATOR,
            Session::DISCRIMINATOR,
            DealtTable::DISCRIMINATOR,
            Match::DISCRIMINATOR,
            Question::DISCRIMINATOR,
            Bet::DISCRIMINATOR,
        ];
        let accounts = self.world.svm.get_program_accounts(&PARLOR.id());
        let games = accounts.iter().filter(|(_, account)| kinds.iter().any(|kind| account.data.starts_with(kind)));
        games.map(|(_, account)| account.lamports).sum()
    }

    fn measure(&mut self, instruction: Instruction) {
        let name = name_of(&instruction);
        let payer =
            instruction.accounts.iter().find(|meta| meta.is_signer).map_or(self.world.admin, |meta| meta.pubkey);
        assert!(send::fits(&payer, std::slice::from_ref(&instruction)), "{name} does not fit a legacy transaction");
        let units = self.world.ok(&instruction).units;
        let dearest = self.units.entry(name).or_default();
        *dearest = units.max(*dearest);
    }

    fn weigh(&mut self, kind: &'static str, address: Pubkey) {
        self.sizes.insert(kind, self.world.svm.get_account(&address).unwrap().data.len());
    }

    /// Returns a Token-2022 asset, whose transfers cost the most.
    fn set_up(&mut self) -> Pubkey {
        let World { admin, relayer, .. } = self.world;
        self.measure(PARLOR.house_init(admin, relayer, [7; 32], FeeTerms::default()));
        self.measure(PARLOR.asset_add_sol(admin, 1));
        let (mint, server) = (self.world.mint(TOKEN_2022, 9, false), self.world.alias());
        self.measure(PARLOR.asset_add_token(admin, mint, TOKEN_2022, "TENLETTERS", 1, false));
        self.measure(PARLOR.points_open(relayer, server));
        self.world.points = PARLOR.points_asset(&server);
        self.weigh("House", PARLOR.house());
        self.weigh("Asset", self.world.points);
        PARLOR.token_asset(&mint)
    }

    fn dice(&mut self) {
        let (referrer, one) = (self.world.player(None), self.world.wallet());
        self.measure(PARLOR.player_register(one, Some(referrer)));
        let two = self.world.player(Some(referrer));
        let left = self.world.duel_between([one, two]);
        self.world.play_to(&left, TablePhase::Open);
        self.measure(PARLOR.dice_leave(one, left.table, &self.world.table(&left)));

        let duel = self.world.duel_between([one, two]);
        self.measure(self.world.open_table(&duel, STAKES[4], Some(two)));
        self.measure(self.world.join_table(&duel));
        self.measure(duel.cut());
        // One short of the top, so that the challenge is player 2's and costs a stake.
        for (bids, (quantity, face)) in (0..59).zip(ladder()) {
            self.measure(duel.bid(bids, quantity, face));
        }
        let before = self.world.clone();
        self.measure(duel.bid(59, MAX_QUANTITY, 1));
        self.world = before;
        self.measure(duel.challenge(59));
        self.measure(duel.reveal(0));
        self.measure(duel.reveal(1));
        self.weigh("Table", duel.table);
        let winner = self.world.table(&duel).ending(self.world.now()).unwrap().winner();
        self.measure(self.world.collect(&duel, winner));
        self.measure(PARLOR.referral_claim(referrer));
        self.weigh("Referral", PARLOR.referral(&one));
        self.weigh("Profile", PARLOR.profile(&one));
    }

    fn sessions(&mut self) {
        // An invitation makes the table longer.
        let (duel, stake) = (self.world.duel(), STAKES[4]);
        self.world.ok(&self.world.open_table(&duel, stake, Some(duel.wallets[1])));
        self.world.ok(&self.world.join_table(&duel));
        let key = self.world.address();
        self.measure(PARLOR.session_open(duel.wallets[1], duel.table, key, stake));
        self.measure(PARLOR.session_fund(&self.world.session(&duel, 1), 30 * stake));
        self.world.open_session(&duel, 0, 30 * stake);
        self.weigh("Session", duel.session(0));
        self.world.ok(&duel.cut());
        for (bids, (quantity, face)) in (0..59).zip(ladder()) {
            self.measure(self.world.session_bid(&duel, bids, quantity, face));
        }
        let before = self.world.clone();
        self.measure(self.world.session_bid(&duel, 59, MAX_QUANTITY, 1));
        self.world = before;
        self.measure(self.world.session_challenge(&duel, 59));
        self.world.ok(&duel.reveal(0));
        self.world.ok(&duel.reveal(1));
        let winner = self.world.table(&duel).ending(self.world.now()).unwrap().winner();
        self.world.ok(&self.world.collect(&duel, winner));
        for seat in 0..2 {
            self.measure(PARLOR.session_close(&self.world.session(&duel, seat)));
        }
    }

    fn points(&mut self, members: &[Member]) {
        let World { relayer, points, .. } = self.world;
        self.measure(PARLOR.counters_open(relayer, points));
        self.weigh("Counters", PARLOR.counters(&points));
        let amounts: Vec<_> = members.iter().map(|member| (member.purse, 1_000)).collect();
        self.measure(PARLOR.points_adjust(self.world.change(), &amounts));
        let (from, to) = (members[0].purse, members[1].purse);
        let claim = DailyClaim { purse: from, day: day(self.world.now()), base: 500, days_before: LONGEST_STREAK };
        self.measure(PARLOR.points_claim(self.world.change(), claim));
        self.measure(PARLOR.points_give(self.world.change(), Gift { from, to, amount: 1_000, keep: 1_000 }));
        self.measure(PARLOR.debt_open(relayer, from));
    }

    fn corrections(&mut self, members: &[Member]) {
        let World { relayer, points, .. } = self.world;
        let (terms, stake) = (self.world.question_terms(MAX_ANSWERS), MAX_POINTS / 10);
        let question = self.world.ask_pool(points, MAX_ANSWERS - 1);
        let schedule = Some(Schedule { closes_at: terms.deadline, deadline: terms.deadline });
        let edit = Edit { text_hash: [1; 32], answers: MAX_ANSWERS, schedule, before_bets: true };
        self.measure(PARLOR.question_edit(self.world.change(), question, edit));

        let bets: Vec<_> =
            members.iter().zip((0..MAX_ANSWERS).cycle()).map(|(it, on)| (*it, on, stake, stake)).collect();
        for &(member, outcome, ..) in &bets {
            self.world.ok(&self.world.bet(question, member, outcome, stake));
        }
        self.world.ok(&PARLOR.question_refund(relayer, question));
        let question = self.world.finish(question);
        self.measure(self.world.correct(&self.world.correction(&question, Some(1), &bets), members));
    }

    fn points_dice(&mut self, members: [Member; 2]) {
        let deal = self.world.deal_between(members);
        self.measure(self.world.open_deal(&deal, 1_000, MAX_HELD));
        self.measure(self.world.join_deal(&deal, MAX_HELD));
        self.weigh("DealtTable", deal.table);
        let playing = self.world.clone();
        self.measure(self.world.refund_deal(&deal, self.world.relayer));
        self.world = playing;
        let most = (0..).take_while(|bids| can_bid([MAX_HELD; 2], *bids)).count();
        self.measure(self.world.settle_deal(&deal, &ladder()[..most], true));
    }

    fn rps(&mut self, members: &[Member]) {
        let (relayer, stake, host, last) = (self.world.relayer, 100_000 * SOL, members[0], members[members.len() - 1]);
        let game = self.world.seat(&members[..members.len() - 1], stake, MAX_PLAYERS, MAX_ROUNDS);
        self.weigh("Match", game);
        let lobby = self.world.clone();
        self.measure(PARLOR.match_leave(relayer, game, &self.world.get(game), members[1].purse));
        self.world = lobby.clone();
        self.measure(PARLOR.match_start(relayer, game, &self.world.get(game)));
        self.world = lobby;
        self.measure(self.world.join_match(game, last));
        let playing = self.world.clone();
        self.measure(PARLOR.match_refund(relayer, game, &self.world.get(game)));
        self.world = playing;
        let picks: String = "RPSSRPR".chars().cycle().take(members.len() * usize::from(MAX_ROUNDS)).collect();
        self.measure(self.world.settle(game, &picks));

        let terms = MatchTerms { server: SERVER, ..self.world.match_terms(host, stake, 2, 1) };
        self.measure(self.world.open_match(host, terms));
        let game = PARLOR.rps_match(&host.purse, terms.number);
        self.world.ok(&PARLOR.match_refund(relayer, game, &self.world.get(game)));
    }

    fn predictions(&mut self, members: &[Member], sponsor: Member) {
        let World { relayer, points, .. } = self.world;
        self.measure(PARLOR.question_skip_to(relayer, points, 41));
        let new = self.world.new_question(sponsor.asset, self.world.question_terms(MAX_ANSWERS));
        let options = QuestionOptions { signed: true, hold: HOLD, ..new.options };
        self.measure(PARLOR.question_open(self.world.with_prize(NewQuestion { options, ..new }, SOL, Some(sponsor))));
        let (question, judge) = (PARLOR.question(&points, 42), self.world.wallet());
        let unjudged = self.world.clone();
        self.measure(self.world.ruling(relayer, question, &[1]));
        self.world = unjudged;
        self.measure(PARLOR.question_accept(relayer, question, judge));
        let open = self.world.clone();
        self.measure(PARLOR.question_close(relayer, question));
        self.measure(PARLOR.question_extend(relayer, question, self.world.get::<Question>(question).last_deadline()));
        self.measure(PARLOR.question_refund(relayer, question));
        self.world = open;
        self.measure(self.world.sign_bet(question, sponsor, 0, SOL));
        self.measure(self.world.undo(sponsor.wallet, question, sponsor));
        self.measure(self.world.bet(question, members[0], 0, 100_000 * SOL));
        for (outcome, member) in (0..MAX_ANSWERS).cycle().zip(&members[1..]) {
            self.world.ok(&self.world.bet(question, *member, outcome, 100_000 * SOL));
        }
        self.weigh("Question", question);
        self.weigh("Bet", PARLOR.bet(&question, &members[0].alias));
        self.measure(self.world.ruling(judge, question, &[1, 2]));
        self.world.wait(HOLD.into());
        self.measure(PARLOR.question_release(relayer, question));
        self.measure(self.world.pay(question, members));
        self.measure(PARLOR.question_finish(question, &self.world.get(question)));
    }

    fn purses(&mut self, asset: Pubkey) {
        let World { relayer, points, .. } = self.world;
        let (alias, wallet) = (self.world.alias(), self.world.wallet());
        self.measure(PARLOR.points_register(relayer, points, alias, 10_000));
        self.weigh("Purse (points)", PARLOR.points_purse(&points, &alias));

        let member = Member { alias, asset, purse: PARLOR.wallet_purse(&asset, &wallet), wallet };
        self.world.give(asset, wallet, SOL);
        self.measure(PARLOR.purse_open(wallet, asset));
        self.measure(self.world.deposit(member, SOL));
        self.measure(self.world.allow(member, SOL, DAY));
        self.measure(self.world.revoke(member));
        self.measure(self.world.withdraw(member, None));
        self.weigh("Purse (token)", member.purse);
    }

    fn administer(&mut self, asset: Pubkey) {
        let (admin, successor, state) = (self.world.admin, self.world.wallet(), self.world.get::<Asset>(asset));
        self.world.give(asset, admin, 0);
        self.measure(PARLOR.asset_withdraw_fees(admin, asset, &state, associated_account(&state, &admin), 1));
        self.measure(PARLOR.house_withdraw_fees(&self.world.house(), admin, 1));
        self.measure(PARLOR.house_set_fee(&self.world.house(), FeeTerms { fee_bps: 1, referral_bps: 1 }));
        self.measure(PARLOR.house_set_paused(&self.world.house(), true));
        self.measure(PARLOR.house_set_relayer(&self.world.house(), successor));
        self.measure(PARLOR.house_hand_over(&self.world.house(), Some(successor)));
        self.measure(PARLOR.house_accept(successor));
        self.measure(PARLOR.program_check(parlor_client::INTERFACE));
    }
}
