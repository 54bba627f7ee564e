use crate::prelude::*;

fn init(world: &World, fee_bps: u16, referral_bps: u16) -> Instruction {
    PARLOR.house_init(world.admin, world.relayer, [7; 32], FeeTerms { fee_bps, referral_bps })
}

#[test]
fn the_upgrade_authority_makes_the_house_once() {
    let mut world = World::deployed(0);
    let init = init(&world, 1_000, 10_000);
    world.assert_guarded(&init, &[]);
    world.ok(&init);
    let expected = House {
        version: 1,
        admin: world.admin,
        relayer: world.relayer,
        alias_fingerprint: [7; 32],
        fee: FeeTerms { fee_bps: 1_000, referral_bps: 10_000 },
        paused: false,
        dice_fees: Fees::default(),
        successor: None,
    };
    assert_eq!(world.house(), expected);
    world.refuse(&init, ALREADY_EXISTS);
}

#[test]
fn refuses_anyone_else() {
    let mut world = World::deployed(0);
    let (stranger, init) = (world.wallet(), init(&world, 200, 0));
    world.refuse(&swap(&init, world.admin, stranger), NotUpgradeAuthority);

    // Freezing a program clears the option's tag and leaves the old key behind it.
    let mut frozen = world.svm.get_account(&PARLOR.program_data()).unwrap();
    frozen.data[12] = 0;
    world.put(PARLOR.program_data(), frozen);
    world.refuse(&init, NotUpgradeAuthority);
}

#[test]
fn refuses_the_record_of_another_program() {
    let mut world = World::deployed(0);
    let (stranger, theirs) = (world.wallet(), world.address());
    world.set_upgrade_authority(Some(stranger));
    world.put(theirs, world.svm.get_account(&PARLOR.program_data()).unwrap());
    world.set_upgrade_authority(Some(world.admin));
    let init = swap(&init(&world, 200, 0), world.admin, stranger);
    world.refuse(&swap(&init, PARLOR.program_data(), theirs), ErrorCode::ConstraintSeeds);
}

#[test]
fn refuses_fees_past_the_limits() {
    let mut world = World::deployed(0);
    world.refuse(&init(&world, 1_001, 0), FeeTooHigh);
    world.refuse(&init(&world, 0, 10_001), FeeTooHigh);
}
