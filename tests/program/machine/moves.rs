//! Chooses instructions that suit the current state, with arguments that are mostly, not always, allowed.

use parlor_client::alias::Alias;
use parlor_client::secret::Secret;
use parlor_client::{associated_account, Change, DailyClaim, DealtMoves, Gift, NewSeat};
use parlor_rules::dice::STAKES;
use parlor_rules::points::day;
use parlor_rules::prediction::Payer;
use parlor_rules::rps::Pick;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::Rng;

use super::books::{every, Books, State};
use super::questions::result;
use crate::prelude::*;

const PLAYERS: usize = 5;

/// Who takes part, and with what.
pub struct Cast {
    players: Vec<(Pubkey, Alias)>,
    /// Each may become the admin or the relayer.
    operators: [Pubkey; 3],
    /// The keys of sessions, shared among players and tables.
    keys: [Pubkey; 2],
    /// Two servers' points.
    pub points: [Pubkey; 2],
    pub tokens: [Pubkey; 3],
}

/// Of any magnitude up to `max`; now and then all of it, one more, or nothing.
pub fn amount(max: u64, rng: &mut StdRng) -> u64 {
    match rng.random_range(0..24) {
        0 => 0,
        1 => max.saturating_add(1),
        2 | 3 => max,
        4..=7 => max >> rng.random_range(0..64),
        _ => rng.random_range(0..=max / 3),
    }
}

/// A player's secret follows from the table, so that none need be remembered.
fn secret(table: &Pubkey, wallet: &Pubkey) -> Secret {
    Secret(parlor_rules::dice::commitment(table.as_array(), wallet.as_array(), &[0; 32]))
}

/// A correction to one of the server's latest questions. The program takes its bets from the relayer, so any will do.
fn correction(points: &Asset, purses: &[(Pubkey, &Purse)], rng: &mut StdRng) -> Option<Correction> {
    let AssetKind::Points { last_question, .. } = points.kind else { unreachable!() };
    let (mut pools, mut bets) = (vec![0; 3], Vec::new());
    for (_, purse) in purses {
        let (outcome, stake, held) = (rng.random_range(0..3), amount(MAX_POINTS, rng), amount(MAX_POINTS, rng));
        pools[usize::from(outcome)] += stake;
        bets.push(WrongBet {
            outcome,
            stake,
            held,
            spendable: if rng.random() { held } else { purse.balance.saturating_add(rng.random_range(0..5) / 4) },
        });
    }
    let mut question = Question { pools, payout: *[Payout::Capped, Payout::Pool].choose(rng)?, ..Default::default() };
    question.terms.number = last_question.saturating_sub(rng.random_range(0..5));
    question.prize = rng.random::<bool>().then(|| Prize { amount: amount(MAX_POINTS, rng), sponsor: None });
    // Now and then the last purse is a sponsor's.
    let sponsor_held = bets.pop_if(|_| rng.random_ratio(1, 4)).map(|bet| bet.held);
    Some(Correction { bets, sponsor_held, ..Correction::new(&question, 1, Payer::new(question.pool(result(3, rng))?)) })
}

impl Cast {
    pub fn new(world: &mut World) -> Self {
        let server = world.alias();
        world.ok(&PARLOR.points_open(world.relayer, server));
        let cast = Self {
            players: (0..PLAYERS).map(|_| (world.wallet(), world.alias())).collect(),
            operators: [world.admin, world.relayer, world.wallet()],
            keys: [world.wallet(), world.wallet()],
            points: [world.points, PARLOR.points_asset(&server)],
            tokens: world.token_assets(),
        };
        for asset in &cast.tokens[1..] {
            world.give(*asset, world.admin, 0);
            for (wallet, _) in &cast.players {
                world.give(*asset, *wallet, u64::MAX / PLAYERS as u64);
            }
        }
        cast
    }

    /// Where fees go, whoever is the admin.
    pub fn treasurer(&self) -> Pubkey {
        self.operators[0]
    }

    pub fn plausible(&self, books: &Books, now: i64, rng: &mut StdRng) -> Instruction {
        loop {
            let instruction = match rng.random_range(0..100) {
                0..3 => self.administer(books, rng),
                3..17 => self.bank(books, now, rng),
                17..25 => self.moderate(books, now, rng),
                25..45 => self.dice(books, now, rng),
                45..50 => self.sessions(books, rng),
                50..58 => self.points_dice(books, now, rng),
                58..72 => self.rps(books, now, rng),
                _ => self.predict(books, now, rng),
            };
            if let Some(instruction) = instruction {
                return instruction;
            }
        }
    }

    pub fn player(&self, rng: &mut StdRng) -> (Pubkey, Alias) {
        self.players[rng.random_range(0..PLAYERS)]
    }

    /// Usually the relayer.
    pub fn caller(&self, books: &Books, rng: &mut StdRng) -> Pubkey {
        if rng.random_ratio(1, 3) {
            self.player(rng).0
        } else {
            books.house().relayer
        }
    }

    fn administer(&self, books: &Books, rng: &mut StdRng) -> Option<Instruction> {
        let (house, operator) = (books.house(), *self.operators.choose(rng)?);
        if house.paused && rng.random() {
            return Some(PARLOR.house_set_paused(house, false));
        }
        Some(match rng.random_range(0..9) {
            0 => PARLOR.house_set_fee(
                house,
                FeeTerms { fee_bps: rng.random_range(0..1_100), referral_bps: rng.random_range(0..11_000) },
            ),
            1 => PARLOR.house_set_paused(house, rng.random()),
            2 => PARLOR.house_set_relayer(house, operator),
            3 => PARLOR.house_hand_over(house, rng.random_ratio(3, 4).then_some(operator)),
            4 => PARLOR.house_accept(house.successor.unwrap_or(operator)),
            5 => PARLOR.house_withdraw_fees(house, operator, amount(house.dice_fees.available, rng)),
            _ => {
                let address = *self.tokens.choose(rng)?;
                let asset = books.asset(&address);
                let recipient = associated_account(asset, &self.treasurer());
                PARLOR.asset_withdraw_fees(house.admin, address, asset, recipient, amount(asset.fees.available, rng))
            }
        })
    }

    fn bank(&self, books: &Books, now: i64, rng: &mut StdRng) -> Option<Instruction> {
        let ((wallet, alias), relayer) = (self.player(rng), books.house().relayer);
        if rng.random_ratio(1, 4) {
            let asset = *self.points.choose(rng)?;
            let (address, balance) = (PARLOR.points_purse(&asset, &alias), amount(MAX_POINTS, rng));
            return Some(match books.accounts.get(&address) {
                Some(State::Purse(purse)) => {
                    let State::Counters(counters) = books.accounts.get(&PARLOR.counters(&asset))? else { return None };
                    let change = parlor_client::Change { relayer, asset, ticket: counters.ticket(rng.random()) };
                    PARLOR.points_adjust(change, &[(address, balance as i64 - purse.net())])
                }
                _ => PARLOR.points_register(relayer, asset, alias, balance),
            });
        }
        let address = *self.tokens.choose(rng)?;
        let asset = books.asset(&address);
        let Some(State::Purse(purse)) = books.accounts.get(&PARLOR.wallet_purse(&address, &wallet)) else {
            return Some(PARLOR.purse_open(wallet, address));
        };
        let revision = purse.custody?.revision;
        let wealth = if asset.kind == AssetKind::Sol { 100 * SOL } else { u64::MAX / PLAYERS as u64 };
        Some(match rng.random_range(0..12) {
            0..5 => PARLOR.purse_deposit(wallet, address, asset, revision, amount(wealth, rng)),
            5..9 => {
                let alias = if rng.random_ratio(1, 8) { self.player(rng).1 } else { alias };
                PARLOR.purse_allow(
                    wallet,
                    address,
                    revision,
                    alias,
                    amount(wealth, rng),
                    now + rng.random_range(0..DAY / 4),
                )
            }
            9 => PARLOR.purse_revoke(wallet, address, revision),
            _ => {
                let part = rng.random_ratio(3, 4).then(|| amount(purse.balance, rng));
                PARLOR.purse_withdraw(wallet, address, asset, associated_account(asset, &wallet), revision, part)
            }
        })
    }

    /// The instructions that spend a ticket.
    fn moderate(&self, books: &Books, now: i64, rng: &mut StdRng) -> Option<Instruction> {
        let (asset, relayer) = (*self.points.choose(rng)?, books.house().relayer);
        let counters = match books.accounts.get(&PARLOR.counters(&asset)) {
            Some(State::Counters(counters)) if rng.random_ratio(49, 50) => counters,
            _ => return Some(PARLOR.counters_open(relayer, asset)),
        };
        let change = Change { relayer, asset, ticket: counters.ticket(rng.random_range(0..3)) };
        // Now and then a purse of another asset.
        let any_asset = rng.random_ratio(1, 10);
        let mut purses: Vec<_> = every!(books, Purse).filter(|(_, purse)| any_asset || purse.asset == asset).collect();
        purses.shuffle(rng);
        purses.truncate(rng.random_range(1..=3));
        let (first, Purse { balance, .. }) = *purses.first()?;
        Some(match rng.random_range(0..7) {
            6 => PARLOR.debt_open(relayer, first),
            0 => {
                let mut signed = |purse: &Purse| match rng.random() {
                    true => amount(MAX_POINTS / 10, rng) as i64,
                    false => (amount(purse.balance, rng) as i64).wrapping_neg(),
                };
                PARLOR.points_adjust(change, &purses.iter().map(|(at, purse)| (*at, signed(purse))).collect::<Vec<_>>())
            }
            1 => {
                let (base, days_before) = (amount(1_000, rng), rng.random_range(0..15));
                PARLOR.points_claim(change, DailyClaim { purse: first, day: day(now), base, days_before })
            }
            2 => {
                let (amount, keep) = (amount(*balance, rng), amount(*balance, rng));
                PARLOR.points_give(change, Gift { from: first, to: purses.last()?.0, amount, keep })
            }
            3 => {
                let addresses: Vec<_> = purses.iter().map(|(address, _)| *address).collect();
                PARLOR.question_correct(change, correction(books.asset(&asset), &purses, rng)?, &addresses)
            }
            _ => {
                let closes_at = now + rng.random_range(0..3_000);
                let schedule = Schedule { closes_at, deadline: closes_at + rng.random_range(0..3_000) };
                let schedule = rng.random_ratio(2, 3).then_some(schedule);
                let (address, question) = every!(books, Question).choose(rng)?;
                let answers = question.terms.answers + rng.random_range(0..4) / 3;
                let edit = Edit { text_hash: rng.random(), answers, schedule, before_bets: rng.random_ratio(1, 4) };
                PARLOR.question_edit(change, address, edit)
            }
        })
    }

    /// Their moves are among those of [`Self::dice`].
    fn sessions(&self, books: &Books, rng: &mut StdRng) -> Option<Instruction> {
        if rng.random() {
            let (address, table) = every!(books, Table).filter(|(_, table)| !table.is_challenged()).choose(rng)?;
            let wallet = Some(table.seats.choose(rng)?.wallet).filter(|wallet| books.is_wallet(wallet))?;
            let budget = table.stake * rng.random_range(0..8) / 2;
            return Some(PARLOR.session_open(wallet, address, *self.keys.choose(rng)?, budget));
        }
        let (_, session) = every!(books, Session).choose(rng)?;
        Some(match rng.random_ratio(1, 3) {
            true => PARLOR.session_fund(session, amount(SOL, rng)),
            false => PARLOR.session_close(session),
        })
    }

    fn points_dice(&self, books: &Books, now: i64, rng: &mut StdRng) -> Option<Instruction> {
        let (relayer, held) = (books.house().relayer, rng.random_range(2..=11));
        let seat = |table: &Pubkey, purse| NewSeat { relayer, purse, held, secret: secret(table, &purse) };
        // Now and then a purse of another asset.
        let any_asset = rng.random_ratio(1, 10);
        let Some((address, table)) = every!(books, Dealt).nth(rng.random_range(0..3)) else {
            let (at, purse) =
                every!(books, Purse).filter(|(_, purse)| any_asset || purse.custody.is_none()).choose(rng)?;
            let (number, stake) = (purse.next_game(), amount(purse.balance / 20, rng));
            return Some(PARLOR.dealt_open(seat(&PARLOR.dealt_table(&at, number), at), purse.asset, number, stake));
        };
        let ends_at = if table.is_joined() { table.deadline } else { table.open_until() };
        Some(match rng.random_range(0..12) {
            roll if roll == 0 || (now >= ends_at && roll < 8) => {
                PARLOR.dealt_refund(self.caller(books, rng), address, table)
            }
            roll if roll == 1 || (table.is_joined() && roll > 3) => {
                let secrets = [table.seats.first()?, table.seats.last()?].map(|seat| secret(&address, &seat.purse));
                let often = rng.random_range(4..30);
                let bids = ladder().into_iter().filter(|_| rng.random_ratio(1, often));
                let bids = bids.map(|(quantity, face)| Bid { quantity, face }).collect();
                let moves = DealtMoves { secrets, bids, challenged: rng.random_ratio(3, 4) };
                PARLOR.dealt_settle(relayer, address, table, moves)
            }
            _ => {
                let (at, _) =
                    every!(books, Purse).filter(|(_, it)| any_asset || it.asset == table.asset).choose(rng)?;
                PARLOR.dealt_join(seat(&address, at), address)
            }
        })
    }

    fn dice(&self, books: &Books, now: i64, rng: &mut StdRng) -> Option<Instruction> {
        let (wallet, other) = (self.player(rng).0, self.player(rng).0);
        let Some((_, profile)) = every!(books, Profile).find(|(_, profile)| profile.wallet == wallet) else {
            return Some(PARLOR.player_register(wallet, rng.random_ratio(4, 5).then_some(other)));
        };
        if rng.random_ratio(1, 25) {
            return Some(PARLOR.referral_claim(wallet));
        }
        let Some((address, table)) = every!(books, Table).nth(rng.random_range(0..3)) else {
            let table = PARLOR.table(&wallet, profile.tables_opened);
            let commitment = secret(&table, &wallet).commitment(&table, &wallet);
            let invited = rng.random_ratio(1, 5).then_some(other);
            return Some(PARLOR.dice_open(
                wallet,
                profile.tables_opened,
                *STAKES.choose(rng)?,
                books.house().fee,
                commitment,
                invited,
            ));
        };

        let wallets = table.seats.map(|seat| seat.wallet);
        let duel = Duel { table: address, wallets, secrets: wallets.map(|wallet| secret(&address, &wallet)) };
        let (bids, ending) = (table.bids.len() as u8, table.ending(now));
        let phases =
            [TablePhase::Open, TablePhase::Cutting, TablePhase::Bidding, TablePhase::Revealing, TablePhase::Shown];
        let phase = match ending {
            _ if rng.random_ratio(1, 6) => *phases.choose(rng)?,
            Some(_) => TablePhase::Shown,
            None => table.phase,
        };
        let session = match books.accounts.get(&duel.session(usize::from(bids % 2))) {
            Some(State::Session(session)) if rng.random_ratio(3, 4) => Some(session),
            _ => None,
        };
        Some(match phase {
            TablePhase::Open if now >= table.deadline || rng.random_ratio(1, 4) => {
                PARLOR.dice_leave(wallet, address, table)
            }
            TablePhase::Open => {
                PARLOR.dice_join(wallet, address, table, secret(&address, &wallet).commitment(&address, &wallet))
            }
            TablePhase::Cutting => duel.cut(),
            TablePhase::Bidding if rng.random_ratio(1, 3) => {
                session.map_or(duel.challenge(bids), |session| PARLOR.session_challenge(session, bids))
            }
            TablePhase::Bidding => {
                let quantity = table.bids.last().map_or(1, |last| last.quantity) + rng.random_range(0..3);
                let (face, cut) = (rng.random_range(1..=6), (bids == 0).then(|| duel.secrets[0].cut()));
                match session {
                    Some(session) => PARLOR.session_bid(session, bids, Bid { quantity, face }, cut),
                    None => duel.bid(bids, quantity, face),
                }
            }
            TablePhase::Revealing => duel.reveal(rng.random_range(0..2)),
            TablePhase::Shown => {
                let winner = wallets[ending.map_or_else(|| rng.random_range(0..2), |ending| ending.winner().index())];
                let (_, referral) = every!(books, Referral).find(|(_, referral)| referral.wallet == winner)?;
                PARLOR.dice_collect(address, table, referral)
            }
        })
    }

    fn rps(&self, books: &Books, now: i64, rng: &mut StdRng) -> Option<Instruction> {
        let house = books.house();
        let Some((address, game)) = every!(books, Match).nth(rng.random_range(0..3)) else {
            let (address, purse) = every!(books, Purse).choose(rng)?;
            let (server, fee_bps) = match books.asset(&purse.asset).kind {
                AssetKind::Points { server, .. } => (server, 0),
                _ => (SERVER, house.fee.fee_bps),
            };
            let (seats, rounds) = (rng.random_range(2..=4), rng.random_range(1..=10));
            let terms = MatchTerms {
                server,
                number: purse.next_game(),
                stake: amount(purse.balance / 2, rng),
                fee_bps,
                seats,
                rounds,
            };
            return Some(PARLOR.match_open(house.relayer, purse.asset, address, purse.alias, terms));
        };
        let (purse, Purse { alias, .. }) =
            every!(books, Purse).filter(|(_, purse)| purse.asset == game.asset).choose(rng)?;
        Some(match rng.random_range(0..16) {
            roll if roll == 0 || (now >= game.deadline && roll < 8) => {
                PARLOR.match_refund(self.caller(books, rng), address, game)
            }
            roll if roll == 1 || (game.phase == MatchPhase::Playing && roll > 7) => {
                let picks = game.players.len() * usize::from(game.terms.rounds);
                let picks: Option<Vec<_>> = (0..picks).map(|_| Pick::from_code(rng.random_range(0..4))).collect();
                PARLOR.match_settle(house.relayer, address, game, &picks?)
            }
            2 | 3 => PARLOR.match_leave(house.relayer, address, game, purse),
            4 | 5 => PARLOR.match_start(house.relayer, address, game),
            _ => PARLOR.match_join(house.relayer, address, game, purse, *alias),
        })
    }
}
