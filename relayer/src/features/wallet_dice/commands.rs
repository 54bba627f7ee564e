//! `/dice`, which invites a wallet to open a table for SOL or has one dealt for points, and an invitation's buttons.

use std::sync::Arc;

use parlor_rules::amount;
use parlor_rules::dice::STAKES;

use super::buttons::{Accept, Decline};
use super::invitations::lamports;
use super::WalletDice;
use crate::discord::option::{about, Opponent, Suggestion, Typing};
use crate::discord::{commands, Router};
use crate::engine::hosted::Stake;
use crate::engine::{points, sol, Actor};
use crate::ids::UserId;
use crate::refusal::{refuse, Reply};
use crate::text::say;

const SUGGESTED_POINTS: [u64; 4] = [10, 50, 100, 500];

commands! { for WalletDice:
    struct Dice("dice", about_dice) {
        stake: String = about(say!(about_dice_stake)).suggesting(suggest_stakes),
        opponent: Option<Opponent> = about(say!(about_dice_opponent)),
        token: Option<String> = about(say!(about_dice_token)).suggesting(suggest_tokens),
    }
}

impl WalletDice {
    pub fn add_to(self: &Arc<Self>, router: &mut Router) {
        let mut on = router.of(self);
        on.command(dice);
        on.button(async |it, actor, Accept { invitation }| it.accept(&actor, invitation).await);
        on.button(async |it, actor, Decline { invitation }| it.decline(&actor, invitation).await);
    }
}

async fn dice(it: Arc<WalletDice>, actor: Arc<Actor>, Dice { stake, opponent, token }: Dice) -> Reply {
    let (server, opponent) = (actor.server()?, opponent.map(|it| it.0));
    let is_solo = opponent == Some(UserId::BOT);
    if opponent == Some(actor.user) {
        refuse!(dice_against_self);
    }
    let named = Token::named(&actor, token.as_deref(), it.settings.has_tokens(server.get()) && !is_solo);
    // Whoever types 0.02 means SOL, and should hear that tokens are off.
    if named == Some(Token::Points) && (token.is_some() || lamports(&stake).is_none()) {
        return it.points_dice.open(&actor, Stake::Typed(&stake), opponent).await;
    }
    if is_solo {
        refuse!(solo_points_only);
    }
    it.assets.require_tokens(server)?;
    if named.is_none() {
        refuse!(dice_wrong_token);
    }
    it.invite(&actor, &stake, opponent).await
}

#[derive(PartialEq)]
enum Token {
    Points,
    Sol,
}

impl Token {
    /// `None` for one that dice are not played for.
    fn named(actor: &Actor, typed: Option<&str>, tokens_on: bool) -> Option<Self> {
        match actor.token_meant(typed).map(|typed| typed.trim_start_matches('$').to_lowercase()).as_deref() {
            None if tokens_on => Some(Self::Sol),
            None | Some("points") => Some(Self::Points),
            Some("sol") => Some(Self::Sol),
            Some(_) => None,
        }
    }
}

async fn suggest_stakes(it: Arc<WalletDice>, typing: Typing) -> Vec<Suggestion> {
    let mut stakes =
        match Token::named(&typing.actor, typing.string("token"), it.settings.has_tokens(typing.server.get())) {
            Some(Token::Sol) => STAKES.map(|stake| (sol(stake), amount::format(stake, 9))).to_vec(),
            Some(Token::Points) => SUGGESTED_POINTS.map(|stake| (points(stake), stake.to_string())).to_vec(),
            None => Vec::new(),
        };
    // Enter takes a suggestion, which must not turn a typed 5 into 50.
    let typed = typing.text.trim();
    stakes.retain(|(_, value)| typed.is_empty() || value == typed || value.contains('.') && value.starts_with(typed));
    stakes.into_iter().map(|(shown, value)| Suggestion { shown, value: value.into() }).collect()
}

async fn suggest_tokens(it: Arc<WalletDice>, typing: Typing) -> Vec<Suggestion> {
    typing.among(
        [typing.actor.voice().render(&say!(points_unit))]
            .into_iter()
            .chain(it.settings.has_tokens(typing.server.get()).then(|| "SOL".into())),
    )
}
