//! The figures beside each answer on a card.

use parlor_client::state::Question;
use parlor_rules::amount;
use parlor_rules::prediction::Outcomes;

/// Whole percentages that sum to 100, unless nothing is staked. The points left over go to the largest remainders.
pub fn shares(pools: &[u64]) -> Vec<u8> {
    let total: u128 = pools.iter().copied().map(u128::from).sum();
    if total == 0 {
        return vec![0; pools.len()];
    }
    let scaled = |at: usize| u128::from(pools[at]) * 100;
    let mut shares: Vec<_> = (0..pools.len()).map(|at| (scaled(at) / total) as u8).collect();
    let mut order: Vec<_> = (0..pools.len()).collect();
    order.sort_by_key(|at| std::cmp::Reverse(scaled(*at) % total));
    let left = 100 - shares.iter().sum::<u8>();
    order.into_iter().take(left.into()).for_each(|at| shares[at] += 1);
    shares
}

/// What the bets on an answer return as things stand, such as `×2.4`, rounded down. For an answer that nobody has backed,
/// it is what the smallest bet would. `None` if there is nothing to gain.
pub fn multiplier(question: &Question, outcome: u8, takes_bets: bool) -> Option<String> {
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
    Some(format!("×{}", amount::format(shown, 2)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shares_sum_to_a_hundred() {
        assert_eq!(shares(&[1, 1, 1]), [34, 33, 33]);
        assert_eq!(shares(&[500, 9_000, 0]), [5, 95, 0]);
        assert_eq!(shares(&[u64::MAX, u64::MAX]), [50, 50]);
        for seed in 1..500u64 {
            let pools: Vec<_> = (0..2 + seed % 9).map(|at| (seed * 7_919 + at).pow(2) % 1_009 + at).collect();
            assert_eq!(shares(&pools).iter().sum::<u8>(), 100, "{pools:?}");
        }
    }
}
