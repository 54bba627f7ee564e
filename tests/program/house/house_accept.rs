use crate::prelude::*;

#[test]
fn the_successor_alone_takes_over() {
    let mut world = World::default();
    let (before, successor) = (world.house(), world.wallet());
    let accept = PARLOR.house_accept(successor);
    world.refuse(&accept, NotSuccessor);
    world.ok(&PARLOR.house_hand_over(&before, Some(successor)));
    world.refuse(&PARLOR.house_accept(world.admin), NotSuccessor);
    world.assert_guarded(&accept, &[]);

    world.ok(&accept);
    assert_eq!(world.house(), House { admin: successor, ..before });
    world.refuse(&accept, NotSuccessor);
    world.refuse(&PARLOR.house_set_paused(&before, true), NotAdmin);
    world.pause();
}
