# $name is a slate's name, and $tag a question's number, as in #7.

about_slate = A match day: many questions on one card
slate_title = 📋 { $name }
slate_unknown = That slate is not open, or is in a channel that you can't see.

## Writing one

about_slate_new = Post many questions at once, on one card
slate_name_length = A slate's name has 1 to { $most } characters.
slate_begun =
    Press **Add questions**, and paste up to { $most } lines for **{ $name }**:
    `Otters v Herons | Sat 15:00 CET` for home, Draw and away
    `Top scorer? | Ida, Jon | 2 days`
    Rows from a spreadsheet work too. { $zone } You see how each line was read before anything is posted.
slate_name_zone = Give each time its zone, or have a manager set `time_zone`.
slate_in_zone = A time that names no zone is in `{ $zone }`.
add_questions = Add questions
slate_lines = One on each line
slate_lines_example =
    Otters v Herons | Sat 15:00 CET
    Top scorer? | Ida, Jon | 2 days
slate_draw = Draw
# A line that has only these is a table's heading.
slate_column_names = question, questions, answers, closes, match, matches, fixture, game, home, away, kick-off, kickoff, date, day, time, no, #
slate_line_twice = It is the same as line { $line }.
slate_line_answers_or_time = Its second part could be answers, or a time. Write all three parts: `Question | answers | closes`.
slate_line_time_in_match = Put `|` before the time, so that it is not taken for part of a name.
slate_line_many_sides = A match has two sides, and I can't tell which these are. Give its answers: `Question | answers | closes`.
slate_line_unclear = I can't tell what this is. Write a match as `Otters v Herons`, end a question with `?` or give its answers, or end a heading with `:`.
slate_too_many_answers = A question in a slate can have at most { $most } answers. Ask one with more by `/question`.
slate_read_heading = ➖ Line { $number }, “{ $typed }”, is a heading, and is left out.
slate_read_wrong =
    ❌ **Line { $number }**, “{ $typed }”
    > { $why }
slate_read_closes = Closes { $at }
slate_read_no_time = It has no closing time of its own
slate_no_questions = There is no question in that, so nothing is posted. Press **Add questions** to write some.
slate_too_many_questions = That is { $count } questions, and a slate has at most { $most }, so nothing is posted. Press **Add questions** to take some out.
slate_lines_wrong =
    { $wrong ->
        [one] One line can't
       *[other] { $wrong } lines can't
    } be used, so nothing is posted. Press **Add questions** to change what you wrote.
slate_ready =
    Nothing is posted yet. If { $count ->
        [one] this question is
       *[other] these { $count } questions are
    } right, press **Post**. **Add questions** changes them.
post_slate = Post
slate_draft_gone = I no longer have that draft. Begin again with `/slate new`.
slate_posted_already = **{ $name }** is already posted. `/edit` changes one of its questions.
slate_preview_stale = Its lines have changed since that preview, so nothing is posted. This is how they read now.
slate_line_passed = The time on line { $line } has passed, so nothing is posted. Press **Add questions** to change it.
slate_another_opening = I am still opening another slate here, so nothing is posted. Press **Post** again once its card is up.
slate_posting = I am opening the questions of **{ $name }**. Its card appears once they all are.
slate_abandoned = I could not open all of **{ $name }** before one of its times passed or the season ended, so none of it is open. Begin again with `/slate new`.

## Its card, and notices

make_picks = Make my picks
my_picks = My picks
whole_table = Whole table
give_results = Results
slate_state_open = open
slate_state_closes = closes { $when }
slate_state_closed = closed
slate_state_held = announced: { $ruling }
slate_state_refund = a refund
slate_state_refunded = refunded
slate_state_over = over
slate_share = { $answer } { $share }%
slate_table = {""}**Table**
slate_picks_can_change = A pick can be changed until its question closes.
slate_posted_by = Posted by { $by }.
slate_ping = { $role } **{ $name }** is open for picks.
slate_last_call = ⏰ Last call for **{ $name }**: { $tag } closes { $closes }.
slate_reminder = **{ $name }** has questions with no result, which will be refunded from { $when }. Press **Results** on its card, or ask a moderator to.
slate_summary_title = 🏆 { $name }: results
slate_how_many_right = { $right } of { $bets } right

## Picks

slate_amount = How much on each pick
slate_amount_example = 100, 250 or 1.5k
slate_amount_is_for_each = it is staked on each pick, so write a number
slate_closed = All the betting on **{ $name }** has closed. **My picks** shows yours.
slate_picks_begun =
    Each pick stakes **{ $amount }** at once{ $open ->
        [one] {""}
        [2] , so both would stake { $all }
       *[other] , so all { $open } would stake { $all }
    }. You have { $balance }.
slate_step = 📋 { $name } · { $step } of { $steps }
slate_your_pick = You have { $stake } on **{ $answer }**; **Skip** keeps that.
skip = Skip
back = Back
slate_pick = { $stake } on **{ $answer }**
slate_no_pick = No pick
slate_open_link = [Open]({ $url })
slate_own_count = you picked { $picks } of { $questions }
slate_own_so_far = { $right } right, { $gain }

## Looking one up

about_slate_show = A slate's questions and its table
slate_none = There is no slate in a channel that you can see. `/slate new` posts one.
slate_not_named = There is no slate called “{ $typed }” that you can see. The latest: { $latest }.

## Results

slate_results_step = 🏁 { $name } · result { $step } of { $steps }
slate_which_won = Which answer is right? Nothing changes until you confirm, at the end.
slate_still_open = Its betting is still open. **Skip** it if it has not been played.
refund_it = Refund
slate_all_skipped = You skipped every question, so nothing changed.
slate_all_ruled = Every question of **{ $name }** has a ruling. `/result` replaces one that is held, and `/correct` one that is paid.
slate_reworded = One of its questions was reworded after you began, so nothing changed. Press **Results** on its card again.
slate_ruled_meanwhile = { $tag } has had a ruling since you began, so this changed nothing. Press **Results** on the card for any that are left.
slate_results_under_way = Results for this slate are being given right now, so this changed nothing. Look at its card in a moment.
slate_confirm_title =
    Give { $count } { $count ->
        [one] result
       *[other] results
    } for { $name }?
slate_would_hold = This ends their betting. Each is announced in the channel, and is paid { $due } unless it is disputed or replaced.
slate_confirmed =
    { $count } { $count ->
        [one] result is
       *[other] results are
    } { $is_held ->
        [yes] being announced. The channel gets a summary when the hold is over.
       *[no] being paid. The channel gets a summary when that is done.
    }
slate_result_refused = Your result for { $tag } was not given. { $why }
