//! The buttons of a game in play: looking at one's dice, bidding and challenging.
//!
//! They cost the relayer nothing and have a deadline, so they are not paced. Nor do they wait for the table's lock,
//! which a slow node could keep until the turn is over: a move is saved only if the row is still as it was read.

use std::sync::Arc;

use parlor_client::Pubkey;
use parlor_rules::dealt::{check_bid, Illegal};
use parlor_rules::dice::{roll_both, Bid, MOVE_SECONDS};
use serenity::all::{CreateInputText, GuildId, InputTextStyle, Mentionable, UserId};

use super::buttons::{BidForm, Liar, MyDice, QuickBid};
use super::cards::{bid_name, own_hand, points};
use super::play::Play;
use super::{typed_bid, Dealer};
use crate::discord::button::{Form, Press};
use crate::discord::Caller;
use crate::features::turn::OpenTurn;
use crate::message::Message;
use crate::refusal::{refuse, Answer, Refusal};
use crate::store::{DealtGame, DealtRow, DealtStage};

/// The caller's place in a game that is being played.
struct Seat {
    row: DealtRow,
    play: Play,
    index: usize,
}

impl Dealer {
    pub async fn open_turns(&self, user: UserId, server: GuildId) -> Result<Vec<OpenTurn>, Refusal> {
        let now = self.chain.read(&[]).await?.now;
        let open = |row: &DealtRow| {
            let play =
                Play::of(row).filter(|it| row.game.stage == DealtStage::Playing && it.players.contains(&user))?;
            let ends = if row.game.turn_ends == 0 { now + MOVE_SECONDS } else { row.game.turn_ends };
            Some(OpenTurn { ends: (play.mover(play.turn()) == user).then_some(ends), message: play.card(ends) })
        };
        Ok(self.store.dealt_tables(Some(server.get())).await?.iter().filter_map(open).collect())
    }

    async fn seat(&self, caller: &Caller, table: Pubkey) -> Result<Seat, Refusal> {
        let row = self.store.dealt_table(&table).await?.filter(|row| row.game.stage == DealtStage::Playing);
        let Some((play, row)) = row.as_ref().and_then(Play::of).zip(row) else { refuse!("That game is over.") };
        let Some(index) = play.players.iter().position(|player| *player == caller.user) else {
            refuse!("You are not playing in this game. Open a table of your own with `/dice`.")
        };
        Ok(Seat { row, play, index })
    }

    /// If `turn` is the caller's and still open, has `make` change the game and give their answer.
    async fn take_turn(
        self: &Arc<Self>,
        caller: &Caller,
        (table, turn): (Pubkey, usize),
        make: impl Fn(&Play, &mut DealtGame) -> Answer,
    ) -> Answer {
        loop {
            let Seat { mut row, play, .. } = self.seat(caller, table).await?;
            require_turn(&play, caller, turn)?;
            let done = make(&play, &mut row.game)?;
            if self.store.change_dealt_table(&row, caller.saved(&done)).await? {
                self.touch(table, row.server());
                return Ok(done);
            }
        }
    }
}

fn require_turn(play: &Play, caller: &Caller, turn: usize) -> Result<(), Refusal> {
    let mover = play.mover(play.turn());
    if turn != play.turn() {
        let next = match mover == caller.user {
            true => "It is your turn now: use the newest buttons.".to_owned(),
            false => format!("It is {}'s turn now.", mover.mention()),
        };
        refuse!("That button is from a turn that is over, so nothing changed. {next}");
    }
    if mover != caller.user {
        refuse!("It is {}'s turn. I will ping you when it is yours.", mover.mention());
    }
    Ok(())
}

fn place(bid: Bid, play: &Play, game: &mut DealtGame) -> Answer {
    match (check_bid(play.held, &play.bids, bid), play.bids.last().zip(play.legal_bids().next())) {
        (Ok(()), _) => {}
        (Err(Illegal::BidTooLow), Some((last, lowest))) => refuse!(
            "{} does not beat {}. Name more dice, or as many of a higher face (2 3 4 5 6 1): {} or above.",
            bid_name(bid),
            bid_name(*last),
            bid_name(lowest)
        ),
        (Err(_), _) => refuse!("You have no bid left to make, so press **Liar!**"),
    }
    game.bids.push((bid.quantity(), bid.face().pips()));
    game.turn_ends = 0;
    Ok(Message::text(format!("You bid **{}**, and put {} into the pot.", bid_name(bid), points(play.stake))))
}

impl Press for MyDice {
    type Feature = Dealer;
    const PACED: bool = false;

    async fn run(self, dealer: &Arc<Dealer>, caller: &Caller) -> Answer {
        let Seat { row, index, .. } = dealer.seat(caller, self.table).await?;
        Ok(own_hand(roll_both(row.game.secrets.each_ref())[index]))
    }
}

impl Press for QuickBid {
    type Feature = Dealer;
    const PACED: bool = false;

    async fn run(self, dealer: &Arc<Dealer>, caller: &Caller) -> Answer {
        let Some(bid) = Bid::new(self.quantity, self.face) else { refuse!("There is no such bid.") };
        dealer.take_turn(caller, (self.table, self.turn), |play, game| place(bid, play, game)).await
    }
}

impl Form for BidForm {
    type Feature = Dealer;
    const PACED: bool = false;

    fn open(&self, _: Option<&str>) -> (String, Vec<CreateInputText>) {
        let input = |label: &str, name: &str, example: &str| {
            CreateInputText::new(InputTextStyle::Short, label, name).max_length(10).placeholder(example)
        };
        let inputs = vec![
            input("Quantity", "quantity", "How many of all ten dice: 1 to 10"),
            input("Face", "face", "Lowest to highest: 2, 3, 4, 5, 6, 1"),
        ];
        ("Your bid".into(), inputs)
    }

    async fn submit(self, dealer: &Arc<Dealer>, caller: &Caller, typed: &[&str]) -> Answer {
        let [quantity, face] = [0, 1].map(|input| typed.get(input).copied().unwrap_or_default());
        let make = |play: &Play, game: &mut DealtGame| place(typed_bid::read(quantity, face)?, play, game);
        dealer.take_turn(caller, (self.table, self.turn), make).await
    }
}

impl Press for Liar {
    type Feature = Dealer;
    const PACED: bool = false;

    async fn run(self, dealer: &Arc<Dealer>, caller: &Caller) -> Answer {
        let challenge = |play: &Play, game: &mut DealtGame| {
            let Some(bid) = play.bids.last() else { refuse!("There is no bid to challenge yet. Make the first one.") };
            game.stage = DealtStage::Challenged;
            Ok(Message::text(format!("You called Liar! on **{}**. The card will show both hands.", bid_name(*bid))))
        };
        dealer.take_turn(caller, (self.table, self.turn), challenge).await
    }
}
