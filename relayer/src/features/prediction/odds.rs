//! The figures beside each answer on a card.

use parlor_client::state::Question;
use parlor_rules::amount;
use parlor_rules::prediction::Outcomes;

use crate::text::{join, Text};

/// Each answer's percentage of the stakes, to the nearest whole one. Equal stakes get equal shares, so they may not sum to 100.
pub fn shares(pools: &[u64]) -> Vec<u8> {
    let total: u128 = pools.iter().copied().map(u128::from).sum();
    pools.iter().map(|pool| (u128::from(*pool) * 200 + total).checked_div(2 * total).unwrap_or(0) as u8).collect()
}

/// What the bets on an answer return as things stand, such as `×2.4`, rounded down. For an answer that nobody has backed,
/// it is what the smallest bet would. `None` if there is nothing to gain.
pub fn multiplier(question: &Question, outcome: u8, takes_bets: bool) -> Option<Text> {
    let right = if question.is_decided() { question.right() } else { Outcomes::one(outcome) };
    let mut pool = question.pool(right).filter(|_| right.contains(outcome))?;
    if question.is_decided() && question.pools[usize::from(outcome)] == 0 {
        return None;
    }
    if pool.winners == 0 && takes_bets {
        pool.winners = question.terms.min_bet.max(1);
    }
    let gain = (u128::from(pool.bonus() + pool.prize) * 100).checked_div(pool.winners.into())?;
    let hundredths = u64::try_from(gain + 100).ok().filter(|_| gain > 0)?;
    let shown = if hundredths < 200 { hundredths } else { hundredths / 10 * 10 };
    Some(join!(""; "×", Text::Decimal(amount::format(shown, 2))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_stakes_have_equal_shares() {
        assert_eq!(shares(&[500, 500, 100]), [45, 45, 9]);
        assert_eq!(shares(&[1, 1, 1]), [33, 33, 33]);
        assert_eq!(shares(&[500, 9_000, 0]), [5, 95, 0]);
        assert_eq!([shares(&[u64::MAX, u64::MAX]), shares(&[0, 0])], [[50, 50], [0, 0]]);
    }
}
