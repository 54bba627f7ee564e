//! `/slate`, and a slate's buttons and forms.

use std::sync::Arc;

use super::buttons::*;
use super::drafting::MAX_NAME_CHARS;
use super::Slates;
use crate::discord::option::{about, Choice, Suggestion, Typing};
use crate::discord::{commands, Form, Input, Router};
use crate::message::markup::Mentioning;
use crate::settings::Payout;
use crate::text::say;

commands! { for Slates:
    struct New("slate new", about_slate_new, about_slate) {
        name: Mentioning = about(say!(about_length, most = MAX_NAME_CHARS)),
        token: Option<String> = about(say!(about_token)).suggesting(async |it: Arc<Slates>, typing| typing.units(&it.assets).await),
        payout: Option<Choice<Payout>> = about(say!(about_payout)).one_of(&["capped", "pool"]),
    }
    struct Show("slate show", about_slate_show) { name: Option<String> = about(say!(about_season_name)).suggesting(suggest) }
}

async fn suggest(it: Arc<Slates>, typing: Typing) -> Vec<Suggestion> {
    typing.among(it.visible(&typing.actor).await.unwrap_or_default().into_iter().map(|slate| slate.name))
}

impl Slates {
    pub fn add_to(self: &Arc<Self>, router: &mut Router) {
        let mut on = router.of(self);
        on.command(async |it, actor, New { name, token, payout }| {
            it.begin(&actor, &name.named(), token.as_deref(), payout.map(|it| it.0)).await
        });
        on.command(async |it, actor, Show { name }| it.show(&actor, name.as_deref()).await).report();

        on.form(lines_form, async |it, actor, AddQuestions { slate }, [lines]: [String; 1]| {
            it.write(&actor, slate, lines).await
        })
        .replacing();
        on.refill(async |it, actor, AddQuestions { slate }| it.typed_before(&actor, slate).await);
        on.button(async |it, actor, page: PreviewPage| it.preview(&actor, page).await).replacing();
        on.button(async |it, actor, wish: PostSlate| it.post(&actor, wish).await).replacing();

        on.form(amount_form, async |it, actor, MakePicks { slate }, [amount]: [String; 1]| {
            it.begin_picks(&actor, slate, &amount).await
        });
        on.button(async |it, actor, wish: Pick| it.pick(&actor, wish).await).replacing();
        on.button(async |it, actor, wish: PickFrom| it.pick_from(&actor, wish).await).replacing().unpaced();
        on.button(async |it, actor, wish: GiveResults| it.results_step(&actor, wish).await).replacing().unpaced();
        on.button(async |it, actor, wish: ConfirmResults| it.confirm(&actor, wish).await).replacing();

        on.button(async |it, actor, OwnPicks { slate }| {
            it.show_own_picks(&actor, OwnPicksPage { slate, page: 0 }).await
        });
        on.button(async |it, actor, page: OwnPicksPage| it.show_own_picks(&actor, page).await).replacing();
        on.button(async |it, actor, WholeTable { slate }| it.table(&actor, TablePage { slate, page: 0 }).await)
            .report();
        on.button(async |it, actor, page: TablePage| it.table(&actor, page).await).replacing().report();
    }
}

fn lines_form(_: AddQuestions, _: Option<&str>) -> Form {
    let lines = Input { name: "lines", label: say!(slate_lines), example: say!(slate_lines_example), longest: 4_000 };
    Form { title: say!(add_questions), inputs: vec![lines] }
}

fn amount_form(_: MakePicks, _: Option<&str>) -> Form {
    let amount = Input { name: "amount", label: say!(slate_amount), example: say!(slate_amount_example), longest: 40 };
    Form { title: say!(make_picks), inputs: vec![amount] }
}
