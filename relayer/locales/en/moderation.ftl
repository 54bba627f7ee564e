## Points

about_addpoints = Add to someone's points, or take some away (moderators)
about_addpoints_users = Mention one member, or up to { $most }
about_addpoints_amount = How many, such as 500; with a minus sign, how many to take away
about_setpoints = Set someone's points (moderators)
about_setpoints_user = Whose
about_setpoints_amount = Their new balance
only_moderator_adds = Only a moderator can add or take { $currency }.
add_to_unreadable = For `user`, mention 1 to { $most } members (not a role). To reward a role, use `/drop`.
add_part_to_several = for several members, write a number
nobody_changed = Nobody's { $currency } changed.
only_moderator_sets = Only a moderator can set { $currency }.
take_too_much = { $user } has only { $balance } outside games, so I can't take { $amount }. Write `-all` to take what they have.
set_unregistered = { $user } has not registered yet. They can use `/register`, or you can `/addpoints`.
set_below_zero = a balance can't be below zero; write 0 or more
set_does_not_add = this replaces their balance and does not add to it; write the whole new balance, or use `/addpoints`
adjust_too_large = That is too large: a balance can be set to at most { $most }.
net_points =
    { $owes ->
        [yes] a debt of { $amount }
       *[no] { $amount }
    }
adjusted = { $user } now has **{ $new }** (it was { $old }).
adjust_in_play = Their { $in_play } in play are not affected.
adjust_registered = They had not played yet, so this registered them.
log_adjusted =
    { $by } { $adds ->
        [yes] added { $amount } to
       *[no] took { $amount } from
    } { $user }, who now has { $new }.
cause_taken_by = Taken by { $user }
cause_added_by = Added by { $user }
cause_set_by = Set by { $user }

## Exclusion

about_exclude = Keep someone out of all games in this server (moderators)
about_exclude_reason = Why; they are told this when they try to play
about_readmit = Let an excluded member play again (moderators)
about_who = Who
only_moderator_excludes = Only a moderator can exclude a member.
only_moderator_readmits = Only a moderator can readmit a member.
already_excluded = { $user } is already excluded. `/readmit` lets them back in.
reason_too_long = A reason can have at most { $most } characters, and this has { NUMBER($length, useGrouping: "false") }.
now_excluded = { $user } is excluded: they can't ask, stake, give or claim, and are not ranked. They keep their { $currency } and any stakes already in play. `/readmit` lets them back in.
not_excluded = { $user } is not excluded.
readmit_self = You can't readmit yourself. Ask another moderator.
readmitted = { $user } can play again.
log_excluded = { $by } excluded { $user }.
log_reason = The reason: { $reason }
log_readmitted = { $by } readmitted { $user }.

## Settings

about_settings = This server's settings (Manage Server)
about_settings_show = List this server's settings
about_settings_set = Change a setting for this server
about_settings_reset = Go back to the operator's value of a setting
about_setting_key = The setting's name
about_setting_value = A number, true or false, a time such as 7d, or none
about_setting_role = For a setting that is a role
about_setting_channel = For a setting that is a channel
only_managers = Only someone with the Manage Server permission can see or change the settings.
settings_title = ⚙️ Settings
setting_line = - `{ $name }` **{ $value }**{ $mark }: { $meaning }
setting_none = none
setting_switch =
    { $on ->
        [yes] true
       *[no] false
    }
setting_not_working = {"  "}⚠️ Not working: { $fault }.
settings_advice = ✏️ marks what was set here. `/settings set` changes a setting at once, and `/settings reset` undoes that.
setting_unknown = There is no setting “{ $typed }” for a server. `/settings show` lists them.
setting_tokens_are_operators = Only the bot's operator can switch tokens on or off.
setting_takes_role = For `{ $name }`, fill in only `role`, or write none as the `value`.
setting_takes_channel = For `{ $name }`, fill in only `channel`, or write none as the `value`.
setting_takes_value = For `{ $name }`, fill in only `value`.
setting_unusable = I can't use { $value } for `{ $name }`: { $fault }. Nothing changed.
setting_not_set = `{ $name }` has not been set here. It has the operator's value, **{ $value }**.
setting_above_cap = `{ $name }` can be at most { $most }, which the bot's operator has set.
setting_impossible = `{ $name }` can't have that value.
setting_bets_crossed = That would put `min_bet` ({ $least }) above `max_bet` ({ $most }). Change the other one first.
setting_out_of_range =
    `{ $name }` must be { $name ->
        [initial_balance] at most 10^15
        [min_bet] from 1 to `max_bet`
        [refund_after] from 1m to 365d
        [token_closes] from 1s to 365d
        [token_hold] at most 7d
        [daily_points] at most 10^12
        [solo_daily_win] at most 10^12
        [min_account_age] at most 3650d
       *[other] within its range
    }. Nothing changed.
setting_changed = `{ $name }` is now **{ $new }** (it was { $old }).
setting_spares_questions = Open questions keep what they have.
setting_spares_longer_holds = Open questions keep what they have, if that is longer.
setting_spares_points = Members keep their { $currency } until a season ends.
setting_moderators_unheard = ⚠️ They won't hear of disputes, since { $fault }.
log_setting = { $by } changed `{ $name }` from { $old } to { $new }.
log_begins = { $by } made this the channel for moderators' actions.

## Settings' values

value_wrong = I can't use “{ $typed }” for `{ $name }`: { $cause }.
value_number = write a whole number, such as 0, 250 or 10k
value_switch = write true or false
value_span = write a length of time with its unit, such as 10m, 2h or 7 days
value_zone = write a region, such as Europe/Berlin or America/Chicago, or none
value_payout = write capped or pool
value_currency = write a name of up to { $most } letters, such as coins or coin/coins, with one emoji if you like
value_currency_taken = that word already means an amount or a token. Choose another
value_language = write one of { $languages }, or none for the server's own
value_text = write 1 to { $most } characters, or none
value_members = mention up to { $most } members, or write none. For a role, set `moderator_role`
value_channels = mention up to { $most } channels, or write none
value_everyone = every member has that role. Choose another, or write none
value_ambiguous =
    { $option ->
        [role] More than one role is called “{ $typed }”. Type @ and pick it from the list.
       *[channel] More than one channel is called “{ $typed }”. Type # and pick it from the list.
    }
value_not_found =
    { $option ->
        [role] This server has no role “{ $typed }” that I can see. Pick one in the `role` option, or write none.
       *[channel] This server has no channel “{ $typed }” that I can see. Pick one in the `channel` option, or write none.
    }

## What each setting means

settings_moderating = Moderating
settings_points = { $Currency }
settings_predictions = Predictions
settings_open_games = Open games
settings_tokens = Tokens
means_moderator_role = its members are moderators
means_moderators = so are these
means_game_channels = if set, games are opened only there and in their threads
means_log_channel = where moderators' actions are posted
means_min_account_age = how old a Discord account must be to play
means_time_zone = gives midnight and Monday, and reads a time that names no zone; with none, days are UTC
means_language = of the cards in channels; with none, the server's own. Private answers are in each member's
means_currency = what points are called, with an emoji if you like
means_initial_balance = what a member starts with
means_daily_points = what `/daily` gives; 0 turns it off
means_solo_daily_win = the most that a member can win from me in a day; 0 turns those games off
means_gifts = whether `/give` works
means_asker_role = who may ask, besides moderators; with none, everyone
means_ping_role = who hears of a new question
means_self_settle = whether a creator's result is paid at once, with no hour to dispute it
means_payout = how winners are paid, unless a question says
means_min_bet = the smallest bet
means_max_bet = the most that one member may bet on a question
means_refund_after = when a question with no result is refunded
means_blame_name = who is teased when a bet is too large
means_open_questions_per_user = questions, for each member
means_open_questions_per_server = questions, in all
means_open_matches_per_user = matches and games of dice, for each host
means_open_matches_per_server = matches and games of dice, in all
means_moderators_bet_tokens = whether moderators may bet where there is no judge
means_token_closes = when betting ends, unless a question says
means_token_hold = how long a result or a refund waits before it is paid
