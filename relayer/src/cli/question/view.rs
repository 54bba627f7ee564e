//! A question as `parlor question show` prints it.

use parlor_client::state::{Payout, QuestionPhase};
use parlor_rules::prediction::Outcomes;
use serde_json::{json, Value};

use super::linked::Linked;
use crate::cli::terminal::{counted, printable};
use crate::cli::units::{of_asset, seconds, token_json};
use crate::message::markup::plain;

pub fn question(linked: &Linked) -> String {
    let Linked { address, question, asset, now, .. } = linked;
    let terms = question.terms;
    let from_now = |at: i64| if at > *now { format!("in {}", seconds(at - now)) } else { "now".into() };
    let mut lines = vec![format!("Prediction {} at {address}", terms.number)];
    lines.push(match &linked.wording {
        Ok(wording) => format!("{}\nThis wording matches the hash on chain.", printable(&plain(&wording.text))),
        Err(error) => format!("Its wording can't be read, so its answers are shown by number: {error:#}"),
    });
    let pool = |(outcome, pool): (u8, &u64)| format!("  {}: {}", linked.answer(outcome), of_asset(*pool, asset));
    lines.extend((0..).zip(&question.pools).map(pool));
    lines.push(format!("It has {}.", counted(question.bets as usize, "bet")));
    lines.extend(
        question.prize.map(|prize| format!("The winners also share a prize of {}.", of_asset(prize.amount, asset))),
    );
    lines.push(match question.payout {
        Payout::Capped => "It pays by the capped rule.".into(),
        Payout::Pool => "The winners share the whole pool.".into(),
    });
    lines.extend(question.changes.then(|| "Bets can be undone until betting closes.".into()));
    lines.push(match (question.judge, question.phase) {
        (Some(judge), _) => format!("It is signed: once it has a bet, only the wallet {judge} can rule."),
        (None, QuestionPhase::AwaitingJudge) => "It is signed, and takes no bets until its judge accepts.".into(),
        (None, _) => "It is not signed: the relayer reports its result.".into(),
    });
    lines.push(match question.phase {
        QuestionPhase::Held { right, payable_at, .. } => {
            format!("Its ruling is {}, which can be paid {}.", linked.in_words(Outcomes(right)), from_now(payable_at))
        }
        _ if question.is_decided() => format!("It ended in {}, and is being paid.", linked.in_words(question.right())),
        _ => format!(
            "Betting {}. A ruling is held for {}. With none, anyone can refund it {}.",
            match question.phase {
                QuestionPhase::Closed => "is closed".into(),
                _ if *now >= terms.closes_at => "is closed".into(),
                _ => format!("closes {}", from_now(terms.closes_at)),
            },
            seconds(question.hold.into()),
            from_now(terms.deadline)
        ),
    });
    lines.join("\n")
}

pub fn json(Linked { address, question, asset, now, wording, .. }: &Linked) -> Value {
    let (terms, wording) = (question.terms, wording.as_ref().ok());
    let (status, ruling, payable_at) = match question.phase {
        QuestionPhase::AwaitingJudge => ("awaiting_judge", None, None),
        QuestionPhase::Open if question.takes_bets(*now) => ("open", None, None),
        QuestionPhase::Open | QuestionPhase::Closed => ("closed", None, None),
        QuestionPhase::Held { right, payable_at, .. } => ("held", Some(right), Some(payable_at)),
        QuestionPhase::Resolved { right } => ("resolved", Some(right), None),
        QuestionPhase::Refunded => ("refunded", Some(0), None),
    };
    let answer =
        |(at, pool): (usize, &u64)| json!({"text": wording.map(|it| &it.answers[at]), "staked": pool.to_string()});
    json!({
        "address": address.to_string(),
        "number": terms.number,
        "text": wording.map(|it| &it.text),
        "answers": Vec::from_iter(question.pools.iter().enumerate().map(answer)),
        "token": token_json(asset),
        "bets": question.bets,
        "prize": question.prize.map(|prize| prize.amount.to_string()),
        "payout": if question.payout == Payout::Pool { "pool" } else { "capped" },
        "changes": question.changes,
        "judge": question.judge.map(|judge| judge.to_string()),
        "status": status,
        "ruling": ruling.map(|right| Vec::from_iter(Outcomes(right).positions())),
        "closesAt": terms.closes_at,
        "deadline": terms.deadline,
        "hold": question.hold,
        "payableAt": payable_at,
    })
}
