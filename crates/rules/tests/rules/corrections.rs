use parlor_rules::prediction::{corrected, Outcomes, Payer, Pool};
use proptest::prelude::*;

use crate::{pay_all, pools, questions, rules};

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_bettor_gets_all_that_is_due_and_loses_at_most_what_they_have(held: u64, due: u64, spendable: u64) {
        let after = corrected(held, due, spendable);
        if due >= held {
            prop_assert_eq!(after, due);
        } else {
            prop_assert_eq!(held - after, spendable.min(held - due));
        }
    }

    #[test]
    fn if_nothing_was_spent_the_wrong_result_leaves_no_trace(
        (answers, bets) in questions(),
        rule in rules(),
        results in any::<[Option<u8>; 2]>(),
    ) {
        let [wrong, right] = results.map(|result| pay_all(rule, answers, &bets, result.map(|it| it % answers)));
        let after: Vec<_> = wrong.iter().zip(&right).map(|(held, due)| corrected(*held, *due, *held)).collect();
        prop_assert_eq!(after.iter().sum::<u64>(), bets.iter().map(|bet| bet.1).sum::<u64>());
        prop_assert_eq!(after, right);
    }

    #[test]
    fn batches_that_carry_their_running_totals_pay_as_one(
        (answers, bets) in questions(),
        rule in rules(),
        batch in 1..=12usize,
    ) {
        let result = Some(bets[0].0);
        let fresh = Payer::new(Pool::new(rule, &pools(answers, &bets), Outcomes::one(bets[0].0), 0).unwrap());
        let mut paid = Vec::new();
        for batch in bets.chunks(batch) {
            let done = &bets[..paid.len()];
            let earlier = |won| done.iter().filter(|bet| (Some(bet.0) == result) == won).map(|bet| bet.1).sum();
            let mut payer = Payer { winners_paid: earlier(true), losers_paid: earlier(false), ..fresh };
            paid.extend(batch.iter().map(|&(outcome, stake)| payer.pay(outcome, stake).unwrap()));
        }
        prop_assert_eq!(paid, pay_all(rule, answers, &bets, result));
    }
}
