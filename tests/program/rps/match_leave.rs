use crate::prelude::*;

fn leave(world: &World, game: Pubkey, member: Member) -> Instruction {
    PARLOR.match_leave(world.relayer, game, &world.get(game), member.purse)
}

#[test]
fn refunds_the_stake_and_frees_the_seat() {
    let mut world = World::default();
    let [host, leaver, stayer] = world.members(world.icy, 100);
    let game = world.seat(&[host, leaver, stayer], 30, 4, 1);
    let first = leave(&world, game, leaver);
    world.assert_guarded(&first, &[]);
    world.refuse(&swap(&first, world.relayer, leaver.wallet), NotRelayer);
    world.ok(&first);
    assert_eq!((world.funds(leaver), world.custody(leaver).remaining), ((100, 0), 100));
    let seated: Vec<_> = world.get::<Match>(game).players.iter().map(|player| player.purse).collect();
    assert_eq!(seated, [host.purse, stayer.purse]);
    world.refuse(&leave(&world, game, leaver), NotSeated);

    world.ok(&world.join_match(game, leaver));
    world.refuse(&first, StaleState);
}

#[test]
fn refuses_the_host_a_begun_match_and_an_overdue_lobby() {
    let mut world = World::default();
    let players = world.members::<2>(world.points, 100);
    let (lobby, begun) = (world.seat(&players, 30, 3, 1), world.seat(&players, 30, 2, 1));
    world.refuse(&leave(&world, lobby, players[0]), HostCannotLeave);
    world.refuse(&leave(&world, begun, players[1]), WrongPhase);
    world.wait(600);
    world.refuse(&leave(&world, lobby, players[1]), TooLate);
}
