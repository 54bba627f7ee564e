use parlor_client::secret::Secret;
use serde_json::Value;

use crate::prelude::*;

fn bytes(value: &Value) -> [u8; 32] {
    hex::FromHex::from_hex(value.as_str().unwrap()).unwrap()
}

#[test]
fn the_program_rolls_the_published_hands_and_judges_every_face() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../../vectors/dice.json")).unwrap();
    assert!(!cases.is_empty());
    for case in cases {
        let players = [&case["players"][0], &case["players"][1]];
        let field = |name: &str| players.map(|player| bytes(&player[name]));
        let hands: [[u8; 5]; 2] = players.map(|player| serde_json::from_value(player["dice"].clone()).unwrap());
        let (wallets, commitments) = (field("wallet").map(Pubkey::from), field("commitment"));
        let duel = Duel { table: bytes(&case["table"]).into(), wallets, secrets: field("secret").map(Secret) };

        let mut world = World::default();
        for wallet in wallets {
            world.set_lamports(wallet, SOL);
            world.ok(&PARLOR.player_register(wallet, None));
        }
        world.ok(&PARLOR.dice_open(wallets[0], 0, STAKE, world.house().fee, commitments[0], None));
        // No wallet and number lead to the vector's address, so the table is copied there.
        world.put(duel.table, world.svm.get_account(&PARLOR.table(&wallets[0], 0)).unwrap());
        world.ok(&PARLOR.dice_join(wallets[1], duel.table, &world.table(&duel), commitments[1]));
        world.ok(&PARLOR.dice_cut(duel.table, field("cut")[1]));

        for face in 1..=6 {
            let count = hands.as_flattened().iter().filter(|die| [1, face].contains(die)).count() as u8;
            for (quantity, winner) in [(count, Player::One), (count + 1, Player::Two)] {
                if quantity == 0 {
                    continue;
                }
                let mut world = world.clone();
                world.ok(&PARLOR.dice_bid(wallets[0], duel.table, 0, Bid { quantity, face }, Some(field("cut")[0])));
                world.send(&[duel.challenge(1), duel.reveal(0), duel.reveal(1)]).unwrap();
                let receipt = world.ok(&world.collect(&duel, winner));
                let [Event::TableCollected(event)] = &receipt.events[..] else { panic!("expected TableCollected") };
                assert_eq!((event.hands, event.winner), (Some(hands), winner.number()));
            }
        }
    }
}
