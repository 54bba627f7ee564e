mod match_join;
mod match_leave;
mod match_open;
mod match_refund;
mod match_settle;
mod match_start;

use crate::prelude::*;

/// Asserts that a settlement or refund takes the seats' purses, each once and in order, and no others.
pub fn assert_needs_its_purses(world: &mut World, instruction: &Instruction, players: &[Member]) {
    let (outsider, last) = (world.member(players[0].asset, 100), instruction.accounts.len() - 1);
    let edited = |edit: &dyn Fn(&mut Instruction)| {
        let mut edited = instruction.clone();
        edit(&mut edited);
        edited
    };
    for wrong in [
        swap(instruction, players[1].purse, outsider.purse),
        swap(instruction, players[1].purse, players[0].purse),
        edited(&|wrong| wrong.accounts.swap(last, last - 1)),
        edited(&|wrong| wrong.accounts.truncate(last)),
        edited(&|wrong| wrong.accounts.push(wrong.accounts[last].clone())),
    ] {
        world.refuse(&wrong, WrongAccount);
    }
}
