# $tag is a question's number, as in #7. $heading is its text, in bold.

## Asking

about_question = Ask a question to bet on
about_answers = 2 to { $most }, split by commas or |, up to { $longest } characters each; yes/no if left out
about_closes = When betting ends, such as 10m, 2 hours or 20:00 UTC
about_judge = Who gives the result; they can't bet
about_payout = capped: winners gain a limited amount; pool: they share all that the losers staked
about_prize = An amount for the winners to share. In tokens, it shows your wallet on chain
about_changes = Let bets be undone for as long as betting is open
about_signed = In tokens: the judge's own wallet signs the result, and the bot can't
signed_needs_token = Only a question in tokens can be signed. Add a `token`, or leave `signed` out.
signed_needs_judge = A signed question needs a `judge`, whose wallet signs its result.
prize_too_large = A prize can be at most { $most }.
prize_staked =
    { $in_points ->
        [yes] You put up a prize of { $prize }, which comes back if nobody is right.
       *[no] You put up a prize of { $prize }, which comes back if nobody is right. The chain shows which wallet did.
    }
prize_from_server = The server pays its prize of { $prize }.
log_prize = { $by } gave { $tag } a prize of { $prize } from the server.
cause_prize =
    { $came_back ->
        [yes] Your prize for { $game } came back
       *[no] Your prize for { $game } was won
    }
usual_answers = yes, no
only_askers = In this server, only moderators and members with the role { $role } can ask a question.
only_moderator_names_judge = Only a moderator can name the judge of a question in tokens.
judge_excluded = { $judge } is excluded from games in this server, so they can't be a judge.
question_empty = The question is empty.
question_too_long = A question can have at most { $most } characters, and this has { NUMBER($length, useGrouping: "false") }.
answers_wrong_count = A question needs { $least } to { $most } answers, and this has { NUMBER($count, useGrouping: "false") }. Separate them with commas, or with | if they hold commas.
answer_too_long = An answer can have at most { $most } characters, and answer { $position } is longer.
answers_alike = Answers { $one } and { $other } are the same, or look it; each must be different.
answers_unclear_comma = I can't tell whether “{ $digits }” is one number. Separate the answers with | instead of commas.
question_too_big = That is more than Discord can fit on a card. Use fewer emoji and symbols, or shorter answers.
closes_passed = That time has passed. `closes` must be from 1s to { $span } from now.
closes_out_of_range = `closes` must be from 1s to { $span }, when a question without a result is refunded.
closes_wrong = “{ $typed }” { $fault }. Write `closes` like 10m, 2 hours, 1d, 20:00 UTC or 8pm Europe/Berlin.
closes_day_or_month = “{ $typed }” { time_day_or_month }. Write the date like 2030-03-04 20:00 UTC.
question_points_missing = This server's { $currency } can't be found on the chain; please try again.
question_numbers_used = This server has used up its question numbers.
server_asks_too_many = This server already has { $open } open questions, the most it can. Settle or refund one first.
you_ask_too_many = You already have { $open } open questions, the most one person can. Settle one with `/result` first.
server_has_no_room = This server can have { $most } open questions and has { $open }, so { $new } more don't fit. Settle some first, or post fewer.
you_have_no_room = One person can have { $most } open questions and you have { $open }, so { $new } more don't fit. Settle some first, or post fewer.
asked_signed = Prediction { $tag } is posted. Betting opens when { $judge } presses **Accept**.
asked_with_judge = Prediction { $tag } is open. { $judge } or a moderator can settle it with `/result`.
asked =
    Prediction { $tag } is open. { $in_points ->
        [yes] You or a moderator
       *[no] A moderator with no bet on it
    } can settle it with `/result`.

## Finding a question and an answer

about_prediction = The prediction's number
about_outcome = One of its answers
about_result_outcome = The right answer, or several with | between them
answers_more = …and { $more } more
question_not_found = There is no prediction { $tag } in a channel that you can see. `/openpredictions` lists the open ones.
question_lost = The bot lost its record of prediction { $tag }, so its bets go back to their owners.
question_reworded = { $tag } was reworded after you opened that, so nothing changed. Read its card, and try again.
question_settled = Prediction { $tag } is already settled as **{ $answer }**.
question_refunded = Prediction { $tag } was refunded, so it is over.
question_over = Prediction { $tag } is over.
outcome_pressed = that
outcome_unknown = “{ $typed }” is not an answer to { $tag }. Choose from: { $answers }
outcome_ambiguous = “{ $typed }” could mean more than one answer to { $tag }. Choose from: { $answers }

## The card

question_title = 🔮 Prediction { $tag }
question_plain_title = Prediction { $tag }
pool_share = { $staked } ({ $share }%)
bet = Bet
all_answers = All answers
all_answers_title = 🔮 The answers to { $tag }
open_question = Open
no_bets_yet = No bets yet.
staked_in_bets =
    { $staked } in { $bets } { $bets ->
        [one] bet
       *[other] bets
    }.
betting_closes = Betting closes { $when }.
betting_closes_at = Betting closes { $at }.
state_closed = Betting is closed.
state_refunded_when = Without a result, it is refunded { $when }.
state_of_tournament =
    { $open ->
        [yes] Betting closes when the tournament's first game ends. Its players can't bet.
       *[no] Betting is closed. It is paid when the tournament has a champion.
    }
state_the_result = The result, **{ $answer }**,
state_a_refund = A refund
state_held = { $ruling } is paid { $due }.
state_disputed = { $ruling } is disputed, and waits for a moderator. { $refunded }
state_awaits_agreement = { $ruling } waits to be agreed. { $refunded }
state_resolved = Resolved: **{ $answer }**.
state_refunded = Refunded.
state_refunded_by = Refunded by { $by }.
settled_by = Settled by { $by }.
agreed_by_moderator = Proposed by { $by }, and agreed by { $moderator }.
agreed_by_losers = Proposed by { $by }, and agreed by everyone who bet against it.
corrected_by = Corrected by { $by }.
bets_are_in = Bets are in { $symbol }.
winners_share_pool = The winners share the whole pool.
prize_is = Prize: { $prize }.
bets_can_change = Bets can be undone until betting closes.
signed_by = Only their wallet, `{ $wallet }`, can give its result.
asked_by = Asked by { $by } { $when }.
judge_is = Judge: { $judge }.
edited_by = Edited by { $by } { $when }.

## Notices

question_ping = { $role } Prediction { $tag } is open.
last_call =
    ⏰ Last call for { $tag }: { $heading }
    Betting closes { $closes }.
moved_notice = ⏰ Betting on { $tag } now closes { $at }. Your bet stands; until then, `/balance` can undo it.
go_to_card = Go to its card
reminder = Prediction { $tag }, { $heading }, has no result, and will be refunded { $when }. { $advice }
reminder_held = Its ruling is waiting: ask a moderator to decide it.
reminder_judged = Its judge or a moderator can give one with `/result`.
reminder_signed = Its judge has to sign one; `/result` tells them how.
reminder_points = Give one with `/result`.
reminder_tokens = Ask a moderator to give one with `/result`.

## Lists

about_openpredictions = List the open predictions
about_show_answers = Show their answers too
list_title = 🔮 Open predictions
list_empty = No predictions are open here. Ask one with `/question`.
# This and the next follow the question's number.
list_entry =
    { $text } · { $staked } staked · { $is_open ->
        [yes] closes { $closes }
       *[no] closed, awaiting its result
    }
list_card = [Go to its card]({ $url })
list_removed = was removed.
open_bet = { $text }: { $stake } on **{ $answer }**

## Betting

about_predict = Bet on a prediction
about_bet = Your bet
bet_form_title = { $tag }: bet on { $answer }
bet_any_form_title = { $tag }: your bet
bet_outcome = Answer
bet_outcome_example = As it is written under All answers
bet_on_several = A bet is on one answer. Name just one.
bet_by_wallet = Your wallet signed your bet on { $tag }, so only it can add to it. Press **Open** to do that.
bet_this_outcome = this outcome
bet_amount = Amount
bet_amount_example = 250, 1.5k, 25%, half or all
betting_closed = Betting on { $tag } has closed.
judge_cannot_bet = You are the judge of { $tag }, so you can't bet on it.
moderator_cannot_bet = In this server, a moderator can bet tokens only on a question that names someone else as its `judge`, and { $tag } names none.
bet_on_other = You already have { $staked } on **{ $answer }**, and can bet on only one outcome.
bet_from_other_wallet = Your bet on { $tag } came from another wallet, and only that one can add to it.
bet_too_small = The minimum bet is { $least }.
bet_too_large =
    { $adds ->
        [yes] The maximum bet is { $most }, and you already have { $earlier } on this.
       *[no] The maximum bet is { $most }.
    }
bet_tease = Easy there, { $name }: one { $blamed } in this server is plenty.
bet_placed = You bet { $amount } on **{ $answer }** in { $tag }.
bet_in_all = That makes { $total } in all.

## Undoing a bet

undo = Undo
undo_on = Undo { $tag }
undone = Your bet of { $amount } on **{ $answer }** in { $tag } is undone, and you have it back. You can bet again, on any answer.
only_undone = Your earlier bet on { $tag } is undone and you have it back, but the new one was not made.
undo_no_bet = You have no bet on { $tag }, so there is nothing to undo.
undo_stale = That button was for an earlier bet on { $tag }. `/balance` shows the one you have now.
undo_closed = Betting on { $tag } has closed, so your bet stands.
undo_too_late = A bet on { $tag } can be undone only in its first five minutes, so yours stands.
undo_by_wallet = Your wallet signed your bet on { $tag }, so only it can undo it. Press **Open** to do that.
cause_undone = Undid a bet on prediction { $tag }

## A signed question

accept_judging = Accept
use_multisig = Use a multisig
multisig_vault = The address of its vault
multisig_example = It becomes public, and signs the result
state_awaits_judge = Betting opens when { $judge } presses **Accept**, which makes their wallet public. If they don't, it ends { $when }.
judge_invited = You are asked to judge prediction { $tag }, and to sign its result with your wallet. **Accept**, on its card, makes that wallet public.
not_accepted_yet = Betting on { $tag } opens when its judge presses **Accept**.
accept_not_judge = Only its judge, { $judge }, can accept { $tag }.
accepted_already = You have already accepted { $tag }.
accept_needs_wallet = A judge signs with a linked wallet, and you have none. Link one with `/wallet`, then press **Accept** again.
accept_not_multisig = “{ $typed }” is not the address of a multisig's vault. To sign with a wallet of your own, press **Accept**.
you_accepted = You are the judge of { $tag }, and its betting is open. Its result must be signed by `{ $wallet }`; `/result` tells you how.
log_accepted = { $by } accepted to judge { $tag } with their wallet.
sign_it =
    Nothing has changed yet: your wallet, `{ $wallet }`, has to sign for { $tag }. Press **Open**, connect it, and { $is_refund ->
        [yes] press **Refund every bet**.
       *[no] choose the result there.
    }
only_judges_wallet = { $tag } is signed and has a bet, so only the wallet of its judge, { $judge }, can settle or refund it.
held_signed = Their wallet signed it. It is paid { $due }, and until then only that wallet can replace it.
log_signed =
    { $by } signed { $is_refund ->
        [yes] a refund
       *[no] a result
    } for { $tag }.
refund_as_unaccepted = Its judge did not accept in time.

## A bet that a wallet signs

question_link_unknown = No question has that link. Take it from Open, on the question's card.
consent_in_points = A question in points takes its bets in Discord.
consent_unfit = The relayer can't sign that transaction: { $why }.
consent_unlinked = This wallet is not linked to a Discord user. Link it with /wallet first.
consent_not_member = Only a member who can see the question's channel can bet on it.
consent_other_bet = That transaction is not this wallet's own bet on this question.
consent_too_long = A signed bet must expire within { $seconds } seconds.

## Closing and editing

about_close = End the betting on a prediction (its creator, its judge or a moderator)
closed_already = Betting on { $tag } is already closed.
you_closed = Betting on { $tag } is closed. It now waits for its `/result`.
log_closed = { $by } closed the betting on { $tag }.
about_edit = Reword or postpone a prediction (its creator before the first bet, or a moderator)
about_new_text = Its new text
about_new_answers = All its answers in the same order, and then any new ones
about_new_closes = A new end to the betting, such as 2h or 20:00 UTC; reopens it if closed
edit_tokens_bet =
    Tokens have been bet on { $tag }, so it can't be changed. { $is_signed ->
        [yes] Its judge
       *[no] A moderator
    } can `/refund` it.
edit_after_bet = Someone has bet on { $tag }, so only a moderator can edit it now.
edit_answer_count = { $tag } has { $old } answers, and you gave { $new }. Answers can be reworded or added at the end, but not taken away.
edit_old_question = { $tag } was asked before an upgrade of this bot, so it takes no new answer. Refund it, and ask it again.
edit_answer_moved = “{ $answer }” is answer { $position }, and must stay there. Give the answers in the same order.
edit_past_a_year = A question can hold its bets for a year at most, so betting must close by { $latest }.
edit_nothing = That changes nothing. Give a new `question`, `answers` or `closes`.
you_edited = Prediction { $tag } is edited.
edit_text = It now reads “{ $text }”.
edit_answers = Its answers are now { $answers }.
edit_added = Added to its answers: { $answers }.
edit_old_answers = Before, its answers were { $answers }.
edit_withdraws_ruling = The ruling that was waiting is withdrawn.
log_edited = { $by } edited { $tag }.

## Who may rule

verb_close = close
verb_edit = edit
verb_refund = refund
verb_remove = remove
verb_settle = settle
only_creator_or_judge = Only its creator, its judge or a moderator can { $verb } prediction { $tag }.
only_creator = Only its creator or a moderator can { $verb } prediction { $tag }.
only_judge = Only its judge, { $judge }, or a moderator can { $verb } prediction { $tag }.
only_moderator = Only a moderator can { $verb } a prediction.
only_moderator_in_tokens = Only a moderator can { $verb } a prediction in tokens.
ruling_announced = The ruling on { $tag } has been announced. Only a moderator with no bet on it can change that.
ruling_disputed = The ruling on { $tag } is disputed, so only a moderator can decide it now.
ruling_too_many = { $tag } has had { $most } rulings, so only a moderator can change it again.
ruling_bet_pending = Your wallet has just signed a bet on { $tag }, which could still be placed, so you can't { $verb } it yet. If it has no bet, try again { $until }.
ruling_own_bet =
    You have a bet on { $tag }, which is in tokens, so { $judge_may ->
        [yes] its judge or another moderator
       *[no] another moderator
    } must { $verb } it.

## Ruling

about_result = Settle a prediction (its creator, its judge or a moderator)
about_refund = Give back every bet on a prediction (its judge or a moderator)
settle_title = Settle prediction { $tag }?
settle_preview =
    { $heading }
    The result will be **{ $answer }**, which has { $backed } of the { $total } staked. { $effect }
refund_title = Refund prediction { $tag }?
refund_preview =
    { $heading }
    Every bet goes back: { $total }. { $effect }
would_pay_correctably = This pays at once. Only a moderator can correct it, for 24 hours.
would_pay_finally = This pays at once and can't be undone.
would_pay_unopposed = This pays at once, since nobody else loses by it. If a bet comes in first, it may be held.
would_hold_points = This closes the betting and announces it. It is paid { $due }, or sooner if a moderator or all who lose by it agree. If a bettor disputes it, a moderator decides.
would_hold_tokens = This closes the betting and announces it. It is paid { $due }, unless a moderator with no bet replaces it.
ruling_same_due = That is already announced for { $tag }. It is paid { $due }.
ruling_same_waiting = That is already announced for { $tag }. Ask a moderator to press **Agree**.
ruling_old_question = { $tag } was asked before an upgrade of this bot, so only one of its answers can be right. Name one, or `/refund` it.
ruling_no_time = { $tag } has held its bets for a year, so no time is left to hold a result. They are refunded { $when }.
ruled_result = The result of { $tag } is **{ $answer }**.
ruled_refund = Prediction { $tag } is refunded.
ruled_removal =
    Prediction { $tag } is { $has_bets ->
        [yes] removed, with a refund of { $staked }
       *[no] removed
    }.
announced_result = **{ $answer }** is announced as the result of { $tag }. It is paid { $due }.
announced_refund = A refund is announced for { $tag }. It is paid { $due }.
announced_removal = A removal is announced for { $tag }. It is paid { $due }.
log_settled = { $by } settled { $tag }, with { $staked } staked.
log_gave_result = { $by } gave a result for { $tag }, with { $staked } staked.
log_refunded = { $by } refunded { $tag }, which held { $staked }.
log_called_off = { $by } called off { $tag }, which holds { $staked }.
log_removed =
    { $by } removed { $tag }, which { $creator } had { $has_bets ->
        [yes] asked, with a refund of { $staked }
       *[no] asked
    }.
log_removing = { $by } is removing { $tag }, which { $creator } had asked.
log_has_bet = They have a bet of { $stake } on it.
log_result = The result: **{ $answer }**

## A held ruling

agree = Agree
dispute = Dispute
held_result_title = ⏳ Prediction { $tag } has a result
held_result =
    { $heading }
    { $by } says that the result is **{ $answer }**.
held_refund_title = ⏳ Prediction { $tag } is called off
held_refund =
    { $heading }
    { $by } says that every bet should be refunded.
held_removal_title = ⏳ Prediction { $tag } is being removed
held_removal = { $by } says that it should be removed, and every bet refunded.
-agreeing = a moderator, or everyone who loses by it, presses **Agree**
-disputing = If you have a bet and it is wrong, press **Dispute**, and a moderator decides.
held_until = It is paid { $due }, or sooner if { -agreeing }. { -disputing }
held_for_agreement = It is paid when { -agreeing }. { -disputing }
held_in_tokens = It is paid { $due }. If it is wrong, tell a moderator now: one with no bet can replace it with `/result`.
held_disputed = { $by } disputes it, so it waits for a moderator, who can press **Agree** or give another `/result`. If none does, every bet is refunded { $deadline }.
held_agreed =
    Agreed so far: { $bettors } { $bettors ->
        [one] bettor
       *[other] bettors
    }.
held_you_lose = You lose by the ruling on { $tag }. Press **Agree** or **Dispute** on it.
held_no_longer = The ruling that was announced here is no longer waiting. The prediction's card says how it stands.
ruling_gone = That ruling no longer stands. The card of { $tag } says how things are now.
agree_own = This is your own ruling. A moderator, or everyone who loses by it, has to agree.
agree_not_loser = Only a moderator, or someone whose bet loses by this ruling, can agree to it.
agreed_already = You have already agreed. { $tag } waits for the others, or for a moderator.
agreed_waiting = You have agreed. { $tag } waits for the others, or for a moderator.
agreed_paid = You have agreed, so { $tag } is paid now.
disputed_already = The ruling on { $tag } is already disputed, and waits for a moderator.
dispute_as_moderator = As a moderator, you can replace it with `/result` or `/refund`.
dispute_without_bet = Only someone with a bet on { $tag } can dispute its ruling. Tell a moderator.
you_disputed = You have disputed the ruling on { $tag }. Nothing is paid until a moderator decides.
dispute_notice = ⚖️ { $by } disputes the ruling on { $tag }, so a moderator has to decide it.
log_agreed = { $by } agreed to the ruling that { $ruler } gave on { $tag }.
log_disputed = { $by } disputed the ruling that { $ruler } gave on { $tag }.

## Summaries

settled_title = 🏆 Prediction { $tag } is settled
refunded_title = ↩️ Prediction { $tag } was refunded
corrected_title = ✏️ Prediction { $tag } was corrected
summary_result = The result is **{ $answer }**.
summary_nobody_right = Nobody was right.
summary_all_returned =
    { $bets ->
        [0] Nobody had bet.
        [one] { $bets } bet refunded in full: { $total }.
       *[other] { $bets } bets refunded in full: { $total }.
    }
summary_winners =
    { $count } { $count ->
        [one] winner
       *[other] winners
    } staked { $staked } and got { $got }.
summary_losers =
    { $count } { $count ->
        [one] loser
       *[other] losers
    } staked { $staked } and got { $got }.
summary_winner = - { $user }: { $stake } → { $got }
summary_more = …and { NUMBER($more, useGrouping: "false") } more.
summary_cap = With { $answers } answers, a winning bet returns at most ×{ $answers }. What the winners could not take went back to the losers.
summary_capped = The winners' gain from the losers is capped. What they could not take went back to the losers.
summary_prize_won = That includes the prize of { $prize }.
summary_prize_back = The prize of { $prize } went back.
summary_changed = { $by } changed the result to **{ $answer }**.
summary_withdrawn = { $by } withdrew its result.
summary_debts =
    Some had spent or staked what they were wrongly paid. Their next { $currency } repay it:
    { $debtors }
summary_debtor = - { $user }: owes { $debt }
summary_superseded = The result that stood here was changed by a moderator.
refund_as_removed = { $by } removed it.
refund_as_called_off = { $by } called it off.
refund_as_overdue = Nobody gave a result in time.
refund_as_lost = The bot lost its record of it.
refund_as_no_champion = The tournament had no champion.
refund_by_moderator = A moderator called it off.
question_result_unknown = Prediction { $tag } is over. `/balance` shows what it paid.

## A bettor's own result

my_result = My result
own_no_bet = You had no bet on { $tag }. `/openpredictions` lists those that you can still bet on.
own_won = You were right, and got **{ $got }**: a gain of { $gain }.
own_won_nothing = You were right, and got your stake back. There was nothing more to win.
own_refunded = It was refunded in full.
own_lost_nothing = That was not the result, but you got your stake back.
own_lost = That was not the result, so you lost it.
own_lost_part = That was not the result. You lost { $lost }, and got back { $got } that the winners could not take.
own_corrected = A moderator changed the first result, and this is how it stands now.
own_overpaid = You were paid { $amount } too much, which you no longer had to give back.
own_check_is_private = **Check** marks your own line, so keep that link to yourself.
own_debt = You owe { $debt }, which your next { $currency } repay.

## Corrections

about_correct = Change a wrong result in points, within 24 hours (moderators)
only_moderator_corrects = Only a moderator can correct a result.
only_moderator_refunds_settled = Only a moderator can refund a settled prediction.
still_paying = The bets on { $tag } are still being paid. Nothing changed; please try again in a moment.
correct_unpaid = Prediction { $tag } has not been paid yet. Give or replace its result with `/result`.
correct_no_record = I have no record of what { $tag } paid, so I can't change it. `/addpoints` can put a balance right.
# One of these two is the $settled of the next three.
is_settled = Prediction { $tag } is already settled as **{ $answer }**
was_refunded = Prediction { $tag } was refunded
correct_tokens = { $settled }. It was in tokens, which can't be taken back once they are paid.
correct_too_late = { $settled }, more than 24 hours ago, so that stands. `/addpoints` can put a balance right.
correct_past_season = { $settled }, in a season that has ended, so that stands.
correct_stale = The result of { $tag } has changed since you asked. Nothing changed; look at its card.
correct_same = The result of { $tag } is already **{ $new }**.
correct_changes = The result changes from **{ $old }** to **{ $new }**.
correct_ends_refund = Its refund gives way to the result **{ $new }**.
correct_title = Correct prediction { $tag }?
correct_preview =
    { $heading }
    { $change } It had { $bets } { $bets ->
        [one] bet
       *[other] bets
    }. Each bettor is moved to what the right result pays. Someone who has spent the difference owes the rest, and repays it from their next { $currency }.
you_corrected = The result of { $tag } is now **{ $answer }**. Its channel hears when the { $currency } have moved.
refund_settled_preview =
    { $heading }
    It is already settled. Refunding it takes the winnings back and returns every bet. A winner who has spent them owes the rest. This can't be undone.
being_refunded = Prediction { $tag } is being refunded. Its channel hears when that is done.
log_corrected = { $by } corrected { $tag }, which held { $staked }.
log_had_bet = They had a bet of { $stake } on it.
cause_corrected = Correction of prediction { $tag }

## Removal

about_remove = Refund a prediction and erase its text (moderators)
removed_already = Prediction { $tag } has already been removed.
remove_title = Remove prediction { $tag }?
remove_preview =
    {""}**{ $text }**
    Its text is erased from my messages and lists. { $effect }
remove_refunds = Every bet is refunded.
remove_takes_back = Its winnings are taken back, and every bet is refunded. This can't be undone.
remove_leaves_alone = It is over, and what it paid stays as it is. This can't be undone.
removed_title = 🚫 Prediction { $tag }
question_name_erased = A name was erased from this prediction at its owner's request, so its wording can no longer be checked.
removed_card = A moderator removed this prediction.
removed_question = A removed question
removed_answer = answer { $position }

## For a tournament

question_is_pot = { $tag } holds the entries of a tournament, and only that tournament's card changes it.
question_settles_itself = { $tag } is about a tournament, and settles itself. While it is open, a moderator can `/close`, `/refund` or `/remove` it.
entrant_cannot_bet = You are playing in this tournament, so you can't bet on { $tag }.
