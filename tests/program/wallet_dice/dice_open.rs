use crate::prelude::*;

#[test]
fn escrows_each_stake_at_a_new_address() {
    let mut world = World::default();
    let wallets = world.duel().wallets;
    for (opened, stake) in (1..).zip([20_000_000, 40_000_000, 80_000_000, 160_000_000, 320_000_000]) {
        let (duel, before) = (world.duel_between(wallets), world.lamports(wallets[0]));
        let open = world.open_table(&duel, stake, Some(wallets[1]));
        world.assert_guarded(&open, &[]);
        world.ok(&open);

        let expected = Table {
            version: 1,
            phase: TablePhase::Open,
            stake,
            pot: stake,
            fee: FeeTerms { fee_bps: 200, referral_bps: 2_000 },
            created_at: world.now(),
            deadline: world.now() + 600,
            seats: [TableSeat::new(wallets[0], duel.commitment(0)), TableSeat::default()],
            invited: Some(wallets[1]),
            bids: vec![],
        };
        assert_eq!(world.table(&duel), expected);
        let locked = stake + world.rent(duel.table);
        assert_eq!((world.lamports(duel.table), world.lamports(wallets[0])), (locked, before - locked));
        let profile: Profile = world.get(PARLOR.profile(&wallets[0]));
        assert_eq!((profile.tables_opened, profile.last_table), (opened, Some(duel.table)));
        world.refuse(&open, ALREADY_EXISTS);
    }
}

#[test]
fn an_address_is_never_used_twice() {
    let mut world = World::default();
    let duel = world.duel();
    let (wallet, open) = (duel.wallets[0], world.open_table(&duel, STAKE, None));
    world.refuse(&PARLOR.dice_open(wallet, 1, STAKE, world.house().fee, [0; 32], None), StaleState);
    world.ok(&open);
    world.ok(&PARLOR.dice_leave(wallet, duel.table, &world.table(&duel)));
    world.refuse(&open, StaleState);
}

#[test]
fn refuses_bad_terms() {
    let mut world = World::default();
    let duel = world.duel();
    for stake in [0, STAKE - 1, STAKE + 1, 3 * STAKE, 32 * STAKE, u64::MAX] {
        world.refuse(&world.open_table(&duel, stake, None), BadStake);
    }
    world.refuse(&world.open_table(&duel, STAKE, Some(duel.wallets[0])), OwnTable);
    let before_the_rise = world.open_table(&duel, STAKE, None);
    world.set_fee(1_000, 2_000);
    world.refuse(&before_the_rise, StaleState);
}

#[test]
fn needs_the_wallets_own_profile_and_the_stake() {
    let mut world = World::default();
    let (duel, unregistered) = (world.duel(), world.wallet());
    let ([one, two], open) = (duel.wallets, world.open_table(&duel, STAKE, None));
    world.refuse(&PARLOR.dice_open(unregistered, 0, STAKE, world.house().fee, [0; 32], None), MISSING);
    world.refuse(&swap(&open, PARLOR.profile(&one), PARLOR.profile(&two)), NotOwner);
    world.set_lamports(one, STAKE);
    world.refuse(&open, NOT_ENOUGH);
}
