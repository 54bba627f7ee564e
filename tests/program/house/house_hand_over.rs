use crate::prelude::*;

#[test]
fn offers_the_house_without_giving_it_up() {
    let mut world = World::default();
    let (before, successor) = (world.house(), Some(world.wallet()));
    let offer = PARLOR.house_hand_over(&before, successor);
    world.assert_guarded(&offer, &[]);
    world.refuse(&swap(&offer, world.admin, world.relayer), NotAdmin);
    world.ok(&offer);
    assert_eq!(world.house(), House { successor, ..before });
    world.refuse(&offer, StaleState);
    world.refuse(&swap(&PARLOR.house_set_paused(&before, true), world.admin, successor.unwrap()), NotAdmin);
}

#[test]
fn an_offer_can_be_withdrawn() {
    let mut world = World::default();
    let successor = world.wallet();
    world.ok(&PARLOR.house_hand_over(&world.house(), Some(successor)));
    world.ok(&PARLOR.house_hand_over(&world.house(), None));
    world.refuse(&PARLOR.house_accept(successor), NotSuccessor);
}
