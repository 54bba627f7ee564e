use crate::prelude::*;

#[test]
fn pauses_and_resumes() {
    let mut world = World::default();
    let before = world.house();
    for paused in [true, false] {
        let set = PARLOR.house_set_paused(&before, paused);
        world.assert_guarded(&set, &[]);
        world.refuse(&swap(&set, world.admin, world.relayer), NotAdmin);
        world.ok(&set);
        assert_eq!(world.house(), House { paused, ..before });
        world.refuse(&set, StaleState);
    }
}

#[test]
fn a_pause_refuses_new_games_deposits_and_stakes_until_it_ends() {
    let mut world = World::default();
    let (unopened, open) = (world.duel(), world.duel_at(TablePhase::Open));
    let [host, guest] = world.members(world.sol, 100);
    let (lobby, question) = (world.seat(&[host], 10, 2, 1), world.ask(world.sol, 2));
    let entries = [
        world.open_table(&unopened, STAKE, None),
        world.join_table(&open),
        world.deposit(guest, 1),
        world.open_match(host, world.match_terms(host, 10, 2, 1)),
        world.join_match(lobby, guest),
        PARLOR.question_open(world.new_question(world.points, world.question_terms(2))),
        world.bet(question, guest, 0, 10),
    ];
    world.pause();
    for entry in &entries {
        world.refuse(entry, Paused);
    }
    world.ok(&PARLOR.house_set_paused(&world.house(), false));
    for entry in &entries {
        world.ok(entry);
    }
}
