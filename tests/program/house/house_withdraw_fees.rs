use crate::prelude::*;

const FEE: u64 = 4 * STAKE / 50;

fn with_fees() -> World {
    let mut world = World::default();
    let duel = world.duel_at(TablePhase::Shown);
    world.ok(&world.collect(&duel, Player::Two));
    world
}

#[test]
fn pays_the_recipient_once() {
    let mut world = with_fees();
    let recipient = world.wallet();
    let withdraw = PARLOR.house_withdraw_fees(&world.house(), recipient, 100);
    world.assert_guarded(&withdraw, &[recipient]);
    world.ok(&withdraw);
    assert_eq!(world.house().dice_fees, Fees { available: FEE - 100, withdrawn: 100 });
    world.refuse(&withdraw, StaleState);

    world.ok(&PARLOR.house_withdraw_fees(&world.house(), recipient, FEE - 100));
    assert_eq!(world.lamports(recipient), 1_000 * SOL + FEE);
    assert_eq!(world.lamports(PARLOR.house()), world.rent(PARLOR.house()));
}

#[test]
fn refuses_others_and_bad_amounts() {
    let mut world = with_fees();
    let (house, admin) = (world.house(), world.admin);
    world.refuse(&swap(&PARLOR.house_withdraw_fees(&house, admin, 1), admin, world.relayer), NotAdmin);
    world.refuse(&PARLOR.house_withdraw_fees(&house, admin, 0), ZeroAmount);
    world.refuse(&PARLOR.house_withdraw_fees(&house, admin, FEE + 1), InsufficientBalance);
    world.refuse(&PARLOR.house_withdraw_fees(&house, PARLOR.house(), 1), WrongAccount);
}
