mod bet_place;
mod bet_sign;
mod bet_undo;
mod old_layouts;
mod prizes;
mod question_accept;
mod question_close;
mod question_correct;
mod question_edit;
mod question_extend;
mod question_finish;
mod question_open;
mod question_pay;
mod question_refund;
mod question_release;
mod question_rule;
mod question_skip_to;
mod signed;

use crate::prelude::*;

/// A yes-or-no question in points. Of their 1,000 each, one member bets 100 on outcome 0, and one 300 on outcome 1.
fn with_bets() -> (World, Pubkey, [Member; 2]) {
    let mut world = World::default();
    let (question, members) = (world.ask(world.points, 2), world.members(world.points, 1_000));
    world.ok(&world.bet(question, members[0], 0, 100));
    world.ok(&world.bet(question, members[1], 1, 300));
    (world, question, members)
}
