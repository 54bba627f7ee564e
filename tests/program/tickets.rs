//! What holds for every instruction that spends a ticket of a server's Counters.

use parlor_client::{Change, DailyClaim, Gift};

use crate::prelude::*;

struct Server {
    world: World,
    members: [Member; 2],
    open: Pubkey,
    finished: Question,
}

impl Server {
    fn new() -> Self {
        let mut world = World::default();
        let (members, first) = (world.members::<2>(world.points, 1_000), world.ask(world.points, 2));
        world.ok(&world.bet(first, members[0], 0, 100));
        world.resolve(first, 0);
        let (finished, open) = (world.finish(first), world.ask(world.points, 2));
        Self { world, members, open, finished }
    }

    fn changes(&self, change: Change) -> [Instruction; 5] {
        let ([from, to], day) = (self.members.map(|member| member.purse), (self.world.now() / DAY) as u32);
        let correction = self.world.correction(&self.finished, None, &[(self.members[0], 0, 100, 100)]);
        [
            PARLOR.points_adjust(change, &[(from, 5)]),
            PARLOR.points_claim(change, DailyClaim { purse: from, day, base: 5, days_before: 0 }),
            PARLOR.points_give(change, Gift { from, to, amount: 5, keep: 0 }),
            PARLOR.question_correct(change, correction, &[from]),
            PARLOR.question_edit(
                change,
                self.open,
                Edit { text_hash: [1; 32], answers: 2, schedule: None, before_bets: false },
            ),
        ]
    }
}

#[test]
fn a_ticket_is_spent_once_even_when_the_balances_come_back() {
    let server = Server::new();
    let changes = server.changes(server.world.change());
    for first in &changes {
        let mut world = server.world.clone();
        world.ok(first);
        for member in server.members {
            let back = 1_000 - world.purse(member).net();
            if back != 0 {
                world.ok(&PARLOR.points_adjust(world.change_in(world.points, 1), &[(member.purse, back)]));
            }
        }
        for again in &changes {
            world.refuse(again, StaleState);
        }
    }
}

#[test]
fn changes_in_different_lanes_land_in_any_order() {
    let mut server = Server::new();
    let in_lane =
        |lane: u8| server.changes(server.world.change_in(server.world.points, lane))[usize::from(lane % 5)].clone();
    let changes: Vec<_> = (0..64).rev().map(in_lane).collect();
    for change in &changes {
        server.world.ok(change);
    }
    assert_eq!(server.world.get::<Counters>(PARLOR.counters(&server.world.points)).counts, [1; 64]);
}

#[test]
fn refuses_a_future_ticket_an_unknown_lane_and_every_other_signer() {
    let mut server = Server::new();
    let old_relayer = server.world.rotate_relayer();
    let change = server.world.change();
    for (wrong, error) in [
        (Change { ticket: Ticket { lane: 0, count: 1 }, ..change }, StaleState),
        (Change { ticket: Ticket { lane: 64, count: 0 }, ..change }, StaleState),
        (Change { relayer: server.world.admin, ..change }, NotRelayer),
        (Change { relayer: old_relayer, ..change }, NotRelayer),
    ] {
        for instruction in server.changes(wrong) {
            server.world.refuse(&instruction, error);
        }
    }
}

#[test]
fn one_servers_ticket_changes_nothing_in_another() {
    let mut server = Server::new();
    let (points, other) = (server.world.points, server.world.other_points());
    for instruction in server.changes(server.world.change()) {
        server.world.refuse(&swap(&instruction, PARLOR.counters(&points), PARLOR.counters(&other)), WrongAccount);
    }
}

#[test]
fn no_token_and_no_other_servers_purse_is_changed() {
    let mut server = Server::new();
    let [adjust, claim, give, correct, _] = server.changes(server.world.change());
    let Server { world, members: [from, to], .. } = &mut server;
    for asset in [world.sol, world.icy, world.other_points()] {
        let outsider = world.member(asset, 1_000);
        for instruction in [&adjust, &claim, &give, &correct] {
            let for_outsider = swap(instruction, from.purse, outsider.purse);
            world.refuse(&for_outsider, WrongAccount);
            world.refuse(&swap(&for_outsider, world.points, asset), WrongAccount);
        }
        world.refuse(&swap(&give, to.purse, outsider.purse), WrongAccount);
    }
}

#[test]
fn a_pause_stops_none_of_them() {
    let mut server = Server::new();
    server.world.pause();
    for instruction in server.changes(server.world.change()) {
        server.world.clone().ok(&instruction);
    }
}
