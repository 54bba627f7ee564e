//! The buttons of dice for points. `/dice` itself is with the wallet game's commands, since it opens either.

use std::sync::Arc;

use parlor_rules::dice::{Bid, Face};

use super::buttons::{BidForm, BidsOn, Cancel, Join, Liar, MyDice, PlayBot, QuickBid, Rematch};
use super::{typed_bid, PointsDice};
use crate::discord::{Form, Input, Router};
use crate::text::say;

fn bid_form(_: BidForm, _: Option<&str>) -> Form {
    let inputs = vec![
        Input { name: "quantity", label: say!(dice_quantity), example: say!(dice_quantity_example), longest: 10 },
        Input { name: "face", label: say!(dice_face), example: say!(dice_face_example), longest: 10 },
    ];
    Form { title: say!(dice_form_title), inputs }
}

impl PointsDice {
    pub fn add_to(self: &Arc<Self>, router: &mut Router) {
        let mut on = router.of(self);
        on.button(async |it, actor, Join { table }| it.join(&actor, table).await);
        on.button(async |it, actor, Cancel { table }| it.cancel(&actor, table).await);
        on.button(async |it, actor, Rematch { table, stake }| it.rematch(&actor, table, stake).await);
        on.button(async |it, actor, PlayBot { table }| it.play_bot(&actor, table).await);
        // Moves cost the relayer nothing, and have a deadline.
        on.button(async |it, actor, MyDice { table }| it.look(&actor, table, None).await).unpaced();
        on.button(async |it, actor, BidsOn { table, face }| it.look(&actor, table, Face::from_pips(face)).await)
            .unpaced()
            .replacing();
        on.button(async |it, actor, Liar { table, turn }| it.challenge(&actor, (table, turn)).await)
            .unpaced()
            .replacing();
        on.button(async |it, actor, QuickBid { table, turn, quantity, face }| {
            it.bid(&actor, (table, turn), Bid::new(quantity, face).ok_or_else(|| say!(dice_no_such_bid))).await
        })
        .unpaced()
        .replacing();
        on.form(bid_form, async |it, actor, BidForm { table, turn }, [quantity, face]: [String; 2]| {
            it.bid(&actor, (table, turn), typed_bid::read(&quantity, &face, &actor.typist())).await
        })
        .unpaced();
    }
}
