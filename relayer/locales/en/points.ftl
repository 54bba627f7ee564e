## Starting points

about_register = Get your starting points
already_registered_with = You are already registered, and have { $balance }.
already_registered = You are already registered. `/balance` shows your { $currency }.
see_help = `/help` shows what to play.
first_command =
    { $daily ->
        [0] `/register`
       *[other] `/daily`
    }

## Daily points

about_daily = Claim today's points; each day in a row gives more
daily_none = This server has no daily { $currency }. `/balance` shows what you have.
daily_none_advice = This server has no daily { $currency }, so only a win, a gift or a moderator can add more.
daily_already = You have already claimed today's { $currency }. { $next }
daily_too_rich = That would take you past { $most }, the most that can be given to anyone.
daily_claimed =
    You claimed { $days ->
        [1] **{ $grant }**
       *[other] **{ $grant }** for { $days } days in a row
    }, and { $owes ->
        [yes] still owe
       *[no] have
    } { $balance }.
daily_next = Your next `/daily`, of { $grant }, is due { $due }.
daily_waiting = `/daily` has { $grant } for you now.
cause_daily =
    { $streak ->
        [1] Daily { $currency }
       *[other] Daily { $currency }, { $streak } days in a row
    }

## Gifts

about_give = Give someone points that you hold above the starting balance
about_to_whom = To whom
about_gift = How many points
gift_to_self = You can't give { $currency } to yourself.
gifts_off = Gifts are off in this server.
gift_to_excluded = { $receiver } can't play in this server, so can't be given { $currency }.
gift_to_new_account = { $receiver }'s Discord account is too new for this server. They can be given { $currency } { $when }.
gift_too_large = Not enough { $currency }: you can give only what you hold above { $keep }, which is { $spare }.
gift_too_rich = That would take { $receiver } past { $most }, the most that can be given to anyone.
gift_too_many_newcomers = { $receiver } has not played yet, and your gifts have already registered { $most } newcomers today. Ask them to use `/register`, or try again { $when }.
gift_notice = 🎁 { $giver } gave { $receiver } **{ $amount }**.
gift_registered = { $receiver } is now registered, with { $start } besides.
gift_given = You gave { $receiver } **{ $amount }**, and have { $left } left.
cause_gift_to = Gift to { $user }
cause_gift_from = Gift from { $user }

## Balances

about_balance = Your points and open bets, or someone else's points
not_registered = { $user } has not registered.
balance_title = 💰 Balance
balance_none = { $user } has no { $currency } yet: `/register` gives some.
balance = { $user } has **{ $balance }**.
balance_in_play = { $user } has **{ $balance }**, and { $in_play } in play.
balance_debt = Debt: **{ $debt }**, from a corrected result. New { $currency } repay it first.
balance_tokens = In tokens: { $tokens }. `/wallet` has the details.
balance_bets = Open bets:
balance_more_bets = …and on { $tags }

## Leaderboards

about_leaderboard = Who has the most points, has won the most, or is most often right
about_board_max = How many to list
about_board_by = Points held, net gain from games, or share of predictions won
about_board_period = For gain or accuracy, the running season if left out, or else all time
about_board_token = For gain or accuracy: games in this token instead of points
board_max_too_small = `max` must be at least 1.
board_tokens_unranked = Balances in { $symbol } are not ranked. Use `by:gain` or `by:accuracy`.
board_points_are_now = { $Currency } are ranked as they stand now. For this week's winnings, use `by:gain period:week`.
board_title = 🏅 Leaderboard
board_by_points = By { $currency }, counting those in play
board_by_players_points = By { $currency }, of those who played { $during }
board_by_results =
    By { $by_gain ->
        [yes] net gain
       *[no] accuracy
    } { $in_points ->
        [yes] { $during }
       *[no] in { $unit } { $during }
    }
board_so_far = so far
board_in_week = in the week from { $start }
board_in_season = in the season **{ $name }**
board_no_points = Nobody has { $currency } here yet. Be the first: { $command }.
board_no_results =
    Nobody has finished a { $by_gain ->
        [yes] game
       *[no] prediction
    } for { $unit } { $during }. { see_help }
accuracy = { $percent }% right ({ $hits } of { $guesses })
private_bettor = A private bettor
rank_line = **{ NUMBER($rank, useGrouping: "false") }.** { $name }: { $figure }
rank_in_play = ({ $in_play } in play)
rank_own = Your rank, { $name }: { $place }.
rank_of = **{ $rank }** of { $size }, with { $figure }
rank_private = private; `/stats` has your figures
not_ranked = not ranked

## Statistics

about_stats = Rank, winnings and record in each game, with a chart
stats_title = 📊 Statistics
stats_ranked = { $user } has **{ $figure }**, and is ranked **{ $rank }** of { $size }.
stats_unranked = { $user } has **{ $figure }**, and is not ranked.
stats_no_points = { $user } has no { $currency }.
stats_none_own = You have not played yet. Start with { $command }.
stats_none = { $user } has not played for { $currency } yet.
stats_daily_streak =
    Daily streak: { $days } { $days ->
        [one] day
       *[other] days
    }
stats_no_games = No finished games for { $currency } yet.
stats_in_token = **In { $symbol }**
stats_gain =
    Net gain: **{ $gain }** in { $games } { $games ->
        [one] game
       *[other] games
    }
stats_predictions = Predictions: { $accuracy }
stats_record =
    { $game }: { $won } won, { $drawn ->
        [0] { $lost } lost
       *[other] { $lost } lost, { $drawn } drawn
    }
stats_tournaments = Tournaments
stats_against_bot = Against the bot
stats_solo = { $record }, for { $gain } (not counted in the gain)
stats_best_bet = Best win: { $gain } on { $game }
stats_best_game = Best win: { $gain } at { $game }
stats_streak = Winning streak: { $now } (longest { $longest })
chart_title =
    Points over { $changes } { $changes ->
        [one] change
       *[other] changes
    }
chart_description = { $title }: from { $from } to { $to }, with a low of { $least } and a high of { $most }.
