mod bet_place;
mod question_close;
mod question_correct;
mod question_edit;
mod question_extend;
mod question_finish;
mod question_open;
mod question_open_pool;
mod question_pay;
mod question_refund;
mod question_resolve;
mod question_skip_to;

use crate::prelude::*;

/// A yes-or-no question in points. Of their 1,000 each, one member bets 100 on outcome 0, and one 300 on outcome 1.
fn with_bets() -> (World, Pubkey, [Member; 2]) {
    let mut world = World::default();
    let (question, members) = (world.ask(world.points, 2), world.members(world.points, 1_000));
    world.ok(&world.bet(question, members[0], 0, 100));
    world.ok(&world.bet(question, members[1], 1, 300));
    (world, question, members)
}
