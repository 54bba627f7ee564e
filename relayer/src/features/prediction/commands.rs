//! The commands and buttons of predictions, and what is suggested while one is typed.

use std::cmp::Reverse;
use std::sync::Arc;

use parlor_rules::prediction::{Outcomes, MAX_ANSWERS};

use super::asking::NewQuestion;
use super::buttons::*;
use super::editing::Changes;
use super::find::Named;
use super::rows::QuestionRow;
use super::wording::{MAX_ANSWER_CHARS, MAX_QUESTION_CHARS};
use super::{matching, Predictions};
use crate::discord::option::{about, about_amount, About, Choice, Member, Suggestion, Typing};
use crate::discord::{commands, Form, Input, Router};
use crate::engine::{Progress, Tag};
use crate::message::limits;
use crate::message::markup::{plain, Mentioning};
use crate::settings::Payout;
use crate::text::{say, Text};
use crate::typed_text::key;

/// How many of a server's last questions are suggested to a command that also takes settled ones.
const RECENT: u32 = 200;

commands! { for Predictions:
    struct Ask("question", about_question) {
        question: Mentioning = about(say!(about_length, most = MAX_QUESTION_CHARS)),
        answers: Option<Mentioning> = about(say!(about_answers, most = MAX_ANSWERS, longest = MAX_ANSWER_CHARS)),
        token: Option<String> = about(say!(about_token)).suggesting(async |it: Arc<Predictions>, typing| typing.units(&it.assets).await),
        closes: Option<String> = about(say!(about_closes)),
        judge: Option<Member> = about(say!(about_judge)),
        payout: Option<Choice<Payout>> = about(say!(about_payout)).one_of(&["capped", "pool"]),
        prize: Option<String> = about(say!(about_prize)),
        changes: Option<bool> = about(say!(about_changes)),
        signed: Option<bool> = about(say!(about_signed)),
    }
    struct List("openpredictions", about_openpredictions) { answers: Option<bool> = about(say!(about_show_answers)) }
    struct Predict("predict", about_predict) {
        prediction: i64 = about_open_question(),
        outcome: Mentioning = about_outcome(say!(about_outcome)),
        amount: String = about_amount(say!(about_bet)),
    }
    struct Settle("result", about_result) { prediction: i64 = about_open_question(), outcome: Mentioning = about_outcome(say!(about_result_outcome)) }
    struct Close("close", about_close) { prediction: i64 = about_open_question() }
    struct Refund("refund", about_refund) { prediction: i64 = about_open_question() }
    struct Edit("edit", about_edit) {
        prediction: i64 = about_open_question(),
        question: Option<Mentioning> = about(say!(about_new_text)),
        answers: Option<Mentioning> = about(say!(about_new_answers)),
        closes: Option<String> = about(say!(about_new_closes)),
    }
    struct Correct("correct", about_correct) { prediction: i64 = about_recent_question(), outcome: Mentioning = about_outcome(say!(about_result_outcome)) }
    struct Remove("remove", about_remove) { prediction: i64 = about_recent_question() }
}

impl Predictions {
    pub fn add_to(self: &Arc<Self>, router: &mut Router) {
        let mut on = router.of(self);
        on.command(
            async |it, actor, Ask { question, answers, token, closes, judge, payout, prize, changes, signed }| {
                let (judge, payout) = (judge.map(|it| it.0), payout.map(|it| it.0));
                let (changes, signed) = (changes.unwrap_or(false), signed.unwrap_or(false));
                it.ask(&actor, NewQuestion { question, answers, token, closes, judge, payout, prize, changes, signed })
                    .await
            },
        );
        on.command(async |it, actor, List { answers }| it.list_publicly(&actor, answers.unwrap_or(false)).await)
            .public()
            .report();
        on.command(async |it, actor, Predict { prediction, outcome, amount }| {
            it.bet(&actor, (prediction, None), Named::Typed(outcome.named()), &amount).await
        });
        on.command(async |it, actor, Settle { prediction, outcome }| {
            it.preview_result(&actor, prediction, outcome.named()).await
        });
        on.command(async |it, actor, Close { prediction }| it.close(&actor, prediction).await);
        on.command(async |it, actor, Refund { prediction }| it.refund(&actor, prediction).await);
        on.command(async |it, actor, Edit { prediction, question, answers, closes }| {
            it.edit(&actor, prediction, Changes { question, answers, closes }).await
        });
        on.command(async |it, actor, Correct { prediction, outcome }| {
            it.preview_correction(&actor, prediction, outcome.named()).await
        });
        on.command(async |it, actor, Remove { prediction }| it.preview_removal(&actor, prediction).await);

        on.form(bet_form, async |it, actor, BetOn { question, outcome, wording }, [amount]: [String; 1]| {
            let pressed = (outcome < MAX_ANSWERS).then_some(outcome).into_iter().collect::<Outcomes>();
            it.bet(&actor, (question.into(), Some(wording)), Named::Pressed(pressed), &amount).await
        });
        on.form(any_bet_form, async |it, actor, BetOnAny { question, wording }, [outcome, amount]: [String; 2]| {
            it.bet(&actor, (question.into(), Some(wording)), Named::Typed(outcome), &amount).await
        });
        on.button(async |it, actor, wish: Undo| it.undo(&actor, wish).await);
        on.button(async |it, actor, AllAnswers { question }| {
            it.answers(&actor, AnswersPage { question, page: 0 }).await
        });
        on.button(async |it, actor, page: AnswersPage| it.answers(&actor, page).await).replacing();
        on.button(async |it, actor, wish: Accept| it.accept(&actor, wish, None).await);
        on.form(multisig_form, async |it, actor, AcceptWithMultisig { question, wording }, [address]: [String; 1]| {
            it.accept(&actor, Accept { question, wording }, Some(&address)).await
        });
        on.button(async |it, actor, wish: Confirm| it.settle(&actor, wish).await).replacing();
        on.button(async |it, actor, wish: ConfirmCallOff| it.call_off(&actor, wish).await).replacing();
        on.button(async |it, actor, wish: ConfirmCorrection| it.correct(&actor, wish).await).replacing();
        on.button(async |it, actor, wish: ConfirmRefund| it.refund_settled(&actor, wish).await).replacing();
        on.button(async |it, actor, wish: ConfirmRemoval| it.remove(&actor, wish).await).replacing();
        on.button(async |it, actor, Agree { question, ruling }| it.agree(&actor, question, ruling).await);
        on.button(async |it, actor, Dispute { question, ruling }| it.dispute(&actor, question, ruling).await);
        on.button(async |it, actor, MyResult { question }| it.own_result(&actor, question).await);
        on.button(async |it, actor, QuestionsPage { answers, page }| it.list(&actor, answers, page).await)
            .replacing()
            .report();
    }
}

fn bet_form(bet: BetOn, label: Option<&str>) -> Form {
    let title =
        say!(bet_form_title, tag = Tag(bet.question.into()), answer = label.map_or(say!(bet_this_outcome), Text::from));
    Form { title, inputs: vec![amount_input()] }
}

fn amount_input() -> Input {
    Input { name: "amount", label: say!(bet_amount), example: say!(bet_amount_example), longest: 40 }
}

fn any_bet_form(bet: BetOnAny, _: Option<&str>) -> Form {
    let outcome = Input { name: "outcome", label: say!(bet_outcome), example: say!(bet_outcome_example), longest: 200 };
    Form { title: say!(bet_any_form_title, tag = Tag(bet.question.into())), inputs: vec![outcome, amount_input()] }
}

fn multisig_form(_: AcceptWithMultisig, _: Option<&str>) -> Form {
    let address = Input { name: "address", label: say!(multisig_vault), example: say!(multisig_example), longest: 60 };
    Form { title: say!(use_multisig), inputs: vec![address] }
}

/// The one whose number is typed comes first.
async fn suggest_questions(it: &Predictions, rows: Vec<QuestionRow>, typing: &Typing) -> Vec<Suggestion> {
    let (mut rows, typed) = (it.only_visible(&typing.actor, rows).await.unwrap_or_default(), key(&typing.text));
    let digits = typed.trim_start_matches('#');
    rows.sort_by_cached_key(|row| {
        let number = row.number.to_string();
        (number != digits, !number.starts_with(digits), Reverse(row.number))
    });
    let suggest = |row: QuestionRow| {
        let shown = format!("#{} {}", row.number, plain(&row.text));
        key(&shown).contains(&typed).then(|| Suggestion { shown: shown.into(), value: row.number.into() })
    };
    rows.into_iter().filter_map(suggest).collect()
}

fn about_open_question() -> About<Predictions> {
    about(say!(about_prediction)).suggesting(async |it: Arc<Predictions>, typing: Typing| {
        suggest_questions(&it, it.live_rows(typing.server).await.unwrap_or_default(), &typing).await
    })
}

fn about_recent_question() -> About<Predictions> {
    about(say!(about_prediction)).suggesting(async |it: Arc<Predictions>, typing: Typing| {
        let mut rows = QuestionRow::recent(&it.db, typing.server, u32::MAX, RECENT).await.unwrap_or_default();
        rows.retain(|row| row.progress != Progress::Opening && row.channel.is_some());
        suggest_questions(&it, rows, &typing).await
    })
}

/// For an answer to the question in the option `prediction`. In a list, the last is completed.
fn about_outcome(description: Text) -> About<Predictions> {
    about(description).suggesting(async |it: Arc<Predictions>, typing: Typing| {
        let number = typing.integer("prediction").unwrap_or_default();
        let answers = it.find(&typing.actor, number).await.map(|row| row.answers).unwrap_or_default();
        let (before, last) = typing.text.rsplit_once('|').unwrap_or(("", &typing.text));
        let before = if before.is_empty() { String::new() } else { format!("{} | ", before.trim()) };
        let (meant, typed) = (matching::meant(&answers, last), key(&plain(last)));
        let others = (0..answers.len()).filter(|at| !meant.contains(at) && key(&plain(&answers[*at])).contains(&typed));
        let offered = meant.iter().copied().chain(others).map(|at| format!("{before}{}", plain(&answers[at])));
        // Discord would send a longer one back cut short. It can still be typed, or pressed on the card.
        offered.filter(|answer| answer.encode_utf16().count() <= limits::CHOICE).map(Suggestion::from).collect()
    })
}
