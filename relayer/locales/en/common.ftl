# What all features share. `docs/architecture.md` says how to add a sentence.
#
# Text is Discord's Markdown. A line after a sentence's first can't start with *, [ or a dot, so {""} goes before one.
# Any sentence may use $currency, or with a capital $Currency: what the server calls its points.

## Words

# What a manager may type to choose this language, its English name too.
language_names = English
# What one point and several are called, unless a server has its own `currency`.
usual_point = point
usual_points = points
points_unit = { $currency }
# $one and $many are those names, with the server's emoji.
points =
    { $count } { $count ->
        [1] { $one }
       *[other] { $many }
    }
both = { $one } and { $other }
against = { $one } against { $other }
the_bot = Parlor 🤖
former_member = a former member
a_tournament = a tournament
rps_name = Rock-Paper-Scissors
dice_name = Liar's Dice
prediction_name = prediction { $tag }
right_answers = { $hits } right of { $guesses }, { $gain }
page_of = Page { NUMBER($page, useGrouping: "false") } of { NUMBER($pages, useGrouping: "false") }

## Buttons

accept = Accept
cancel = Cancel
check = Check
confirm = Confirm
join = Join
leave = Leave
next = Next
previous = Previous
rematch = Rematch
start = Start

## Options

about_token = What to stake; points if left out
about_amount = { $what }, such as 250, 1.5k, 25%, half or all
about_whose = Whose; yours if left out
about_length = Up to { $most } characters

## Faults

cannot_save = I can't save anything right now, so that did not count. Nothing changed; please tell my operator.
solana_down = Solana is not answering right now. Nothing changed; please try again in a moment.
ledger_unreadable = I can't read my ledger right now. Nothing changed; please tell my operator.
database_down = My database is not answering. Nothing was staked; please try again in a moment.
database_slow = My database is slow right now. Nothing changed; please try again in a moment.
discord_down = Discord is not answering me right now. Nothing changed; please try again in a moment.
too_busy = I'm very busy right now. Nothing changed; please try again in a minute.
landing_unknown = Solana's node can't tell me whether that went through. Check your balance before you try again.
out_of_sol = I'm out of SOL for network fees. Nothing changed; please tell my operator.
network_refused = That was refused. Nothing changed; please try again.
account_exists = That was already done: its account exists.
account_missing = An account it needs does not exist; the game may be over.
# $error is the program's own message, which is in English.
program_refused = { $error }.
restarting = I'm restarting. Nothing changed; please try again in a moment.
cut_short = I restarted before I could do that, so it did not count. Nothing changed; please try again.
points_missing = This server's { $currency } can't be found on the chain. Nothing changed; please try again.
low_on_sol = I'm low on SOL for network fees, so I can't take new players, games or bets. Running games will still be paid. Please tell my operator.
budget_used = I've used today's budget for network fees, so new players, games and bets must wait until 00:00 UTC. Running games will still be paid.
share_used = This server has used its share of today's budget for network fees, so new players, games and bets must wait until 00:00 UTC. Ending an open game may make room sooner, and results are still paid.
paused = Parlor is paused, so there are no new games or stakes for now. Withdrawals and refunds still work.

## Requests

server_not_served = Parlor is not switched on in this server. Its operator can add this server's id, { $server }, to `limits.allowed_servers`.
too_fast = Slow down a little: that is more than { NUMBER($most, useGrouping: "false") } actions a minute.
too_many_requests = Too many requests; wait a minute.
command_changed = That command has changed. Reload Discord and try again.
dead_button = That button no longer does anything.
no_bots = Bots can't play or hold { $currency }. To play against me, name me in `/dice` or `/rps new`.
not_in_dm = This works in a server, not in a DM.
not_in_server = { $user } is not in this server.

## Channels and roles

cannot_post = I can't post here. Ask an admin to give me View Channel, Embed Links and Send Messages (in a thread, Send Messages in Threads, and the thread must not be locked), or use another channel.
not_a_game_channel = In this server, games are opened only in { $channels }.
cannot_post_in_thread = I can't post here, because I am not in this private thread. Mention me in it to add me, or use another channel.
log_unreachable = ⚠️ Nothing reaches the log channel { $channel }: { $obstacle }.
channel_gone = it is gone, or I can't see it. Give me View Channel there, or choose another
channel_not_text = it is not a text channel
channel_forbidden = I may not post there. Give me { $permissions } in it
permission_view = View Channel
permission_send = Send Messages
permission_embed = Embed Links
role_gone = that role is gone. Choose another
role_silent = a ping of that role notifies nobody. In the role's settings, switch on “Allow anyone to @mention this role”

## Who may play

welcome = Welcome! You are registered with **{ $start }**.
excluded = A moderator has excluded you from games in this server{ $reason }. Ask a moderator to readmit you. Any tokens stay yours to withdraw.
excluded_reason = {" "}(“{ $reason }”)
guest_excluded = { $guest } can't play in this server, so invite someone else.
account_too_new = Your Discord account is too new: this server asks for an age of { $age }. You can play { $when }.
points_resetting = The season is ending, and { $currency } are being reset. Nothing changed; please try again in a minute.
not_in_games_server = You are not in that game's server, so you have no { $currency } there. Join it first.

## Stakes

tokens_off = Tokens are off in this server, so only { $currency } can be staked.
tokens_not_switched_on = { tokens_off } Parlor's operator can switch them on.
no_such_token = There is no token called { $typed }. You can stake { $known }.
tokens_share_name = Two tokens are both called { $symbol }, so neither can be staked. Please tell my operator.
in_debt = Not enough { $currency }: you owe { $debt } from a corrected result, and new { $currency } repay that first.
nothing_to_stake = Not enough { $currency }: you have nothing to stake.
too_few_points = Not enough { $currency }: this takes { $needed }, and you have { $balance }.
nothing_deposited = Not enough funds: you have not deposited any { $symbol }.
too_few_tokens = Not enough funds: this takes { $needed }, and your purse holds { $balance }.
no_allowance = You have no allowance for { $symbol }, and this takes { $needed }.
allowance_expired = Your allowance for { $symbol } has expired.
allowance_too_small = Not enough allowance: this takes { $needed }, and { $left } is left.

## Amounts and times

bad_amount = I can't use the amount “{ $typed }”: { $cause }.
amount_wrong_unit = wrong unit, or not an amount; write a number of { $unit }
amount_unreadable = not an amount; write it like 250, 1.5k, 25%, half or all
amount_ambiguous = could be { $small } or { $large }; write the one you mean
amount_too_precise =
    { $decimals ->
        [0] whole numbers only
       *[other] at most { $decimals } decimals
    }
amount_not_positive = must be above zero
amount_too_large = too large
amount_of_nothing = nothing to stake: the balance is zero
amount_over_all = at most 100%
amount_without_balance = not an amount here, with no balance to take a part of; write a number
time_unreadable = is not a duration or a time
time_without_zone = has no unit or time zone, and I don't know yours. A manager can set `time_zone`
time_without_clock = has no unit, and no time of day
time_unclear_zone = has a zone that could mean several clocks. Name a region, as in 8pm America/Chicago
time_hours_or_clock = could be a length of time, as in 20 hours, or a time of day, as in 20:00
time_length_or_clock = could be a length of time, as in 20h30m, or a time of day, as in 20:30
time_day_or_month = could have its day or its month first

## Lines of history

cause_earlier = Everything before this history began
cause_returned = Came back after being forgotten
cause_missing = Changes whose records are missing
cause_registered = Starting { $currency }
cause_imported = Imported
cause_replaced = Replaced by an import
cause_staked = Staked on { $game }
cause_lost = Nothing back from { $game }
cause_paid = Paid by { $game }
cause_refunded = Returned by { $game }
