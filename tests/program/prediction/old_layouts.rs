//! Questions, bets and purses as versions 1 and 2 left them. `layouts.rs` pins their bytes.

use parlor_rules::prediction::Outcomes;

use crate::prelude::*;

fn bytes(world: &World, address: Pubkey) -> Vec<u8> {
    world.svm.get_account(&address).unwrap().data
}

#[test]
fn each_is_bet_on_and_paid_by_its_own_rule_in_its_own_layout() {
    for (version, paid) in [(1, [1_500, 8_000]), (2, [9_500, 0])] {
        let mut world = World::default();
        let question = world.ask(world.icy, 3);
        world.make_old(question, version);
        let members = [(0, 500), (1, 9_000)].map(|(outcome, stake)| {
            let member = world.member(world.icy, stake);
            world.ok(&world.bet(question, member, outcome, 7));
            world.ok(&world.undo(world.relayer, question, member));
            world.ok(&world.bet(question, member, outcome, 1));
            world.ok(&world.bet(question, member, outcome, stake - 1));
            let bet = bytes(&world, PARLOR.bet(&question, &member.alias));
            assert_eq!((bet.len(), bet[8]), (138, 1));
            member
        });
        world.resolve(question, 0);
        assert_eq!((bytes(&world, question).len(), bytes(&world, question)[8]), (276, version));
        let [Event::QuestionPaid(event)] = &world.ok(&world.pay(question, &members)).events[..] else { panic!() };
        assert_eq!((event.question.right(), event.question.payout == Payout::Pool), (Outcomes::one(0), version == 2));
        world.finish(question);
        assert_eq!(members.map(|member| world.purse(member).balance), paid);
    }
}

#[test]
fn refuses_what_it_has_no_room_for() {
    let mut world = World::default();
    let (question, member) = (world.ask(world.icy, 3), world.member(world.icy, 100));
    world.make_old(question, 1);
    let edit = Edit { text_hash: [1; 32], answers: 4, schedule: None, before_bets: false };
    world.refuse(&PARLOR.question_edit(world.change(), question, edit), OldLayout);
    world.refuse(&world.sign_bet(question, member, 0, 5), OldLayout);
    world.refuse(&world.ruling(world.relayer, question, &[0, 1]), OldLayout);
    world.refuse(&PARLOR.question_rule(world.relayer, (question, &world.get(question)), Outcomes(1), 60), BadHold);
}

#[test]
fn a_purse_of_version_2_keeps_its_flag_and_is_written_as_version_1() {
    let mut world = World::default();
    let member = world.member(world.icy, 100);
    let games = [(); 2].map(|()| world.seat(&[member], 5, 2, 1));
    let mut account = world.svm.get_account(&member.purse).unwrap();
    account.data[8] = 2;
    world.put(member.purse, account);
    for game in games {
        world.ok(&PARLOR.match_refund(world.relayer, game, &world.get(game)));
        assert_eq!((bytes(&world, member.purse)[8], world.custody(member).remaining), (1, 90));
    }
    world.seat(&[member], 5, 2, 1);
    world.ok(&world.allow(member, 50, DAY));
    assert_eq!((bytes(&world, member.purse)[8], world.purse(member).has_other_stakes), (1, true));
}
