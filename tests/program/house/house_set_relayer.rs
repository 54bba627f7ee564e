use crate::prelude::*;

#[test]
fn replaces_the_key_it_saw() {
    let mut world = World::default();
    let (before, relayer) = (world.house(), world.wallet());
    let set = PARLOR.house_set_relayer(&before, relayer);
    world.assert_guarded(&set, &[]);
    world.refuse(&swap(&set, world.admin, world.relayer), NotAdmin);
    world.ok(&set);
    assert_eq!(world.house(), House { relayer, ..before });
    world.refuse(&set, StaleState);
}

#[test]
fn running_games_obey_the_new_key_and_return_rent_to_the_old() {
    let mut world = World::default();
    let players = world.members::<2>(world.icy, 100);
    let (game, question) = (world.seat(&players, 100, 2, 1), world.ask(world.icy, 2));
    let old_settle = world.settle(game, "PR");
    let old = world.rotate_relayer();

    world.refuse(&old_settle, NotRelayer);
    world.refuse(&PARLOR.match_refund(old, game, &world.get(game)), TooEarly);
    world.refuse(&world.ruling(old, question, &[0]), NotRelayer);
    world.refuse(&PARLOR.question_refund(old, question), TooEarly);

    let owed = world.lamports(old) + world.lamports(game);
    world.ok(&world.settle(game, "RP"));
    assert_eq!((world.funds(players[1]), world.lamports(old)), ((196, 0), owed));
    world.resolve(question, 0);
}
