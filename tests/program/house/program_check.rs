use parlor_client::INTERFACE;

use crate::prelude::*;

#[test]
fn says_which_side_is_behind_and_needs_no_house() {
    let mut world = World::deployed(0);
    world.ok(&PARLOR.program_check(INTERFACE));
    world.refuse(&PARLOR.program_check(INTERFACE + 1), ProgramTooOld);
    world.refuse(&PARLOR.program_check(INTERFACE - 1), ProgramTooNew);
}
