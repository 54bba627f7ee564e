about_season = Seasons, which end with a winner and a fresh start for all
season_title = 🏁 Season
season_never = This server has had no season yet. A moderator can `/season start` one.

## Starting

about_season_start = Begin a season (moderators)
about_season_ends = When it ends by itself, such as 2 weeks or 2030-03-31 20:00 UTC
about_season_by = What wins it: the most points, the most gain from games, or the most right answers
about_season_reset = Whether its end refunds open games and resets all points; true if left out
only_moderator_starts_season = Only a moderator can start a season.
season_name_length = A season's name has 1 to { $most } characters.
season_not_over = { $name } is not over yet. `/season end` ends it.
season_name_taken = There has already been a season called { $name }. Choose another name.
season_wrong_end = “{ $typed }” { $fault }. Write `ends` like 2 weeks or 2030-03-31 20:00 UTC, or leave it out.
season_end_passed = has passed
season_end_too_far = is more than a year away
season_started = { $name } has begun. Everyone keeps the { $currency } that they have, and its end is announced here.
season_begun =
    { $name } has begun, and ends { $ends }.
    Of those who play in it, whoever then has { $measure } wins{ $resets ->
        [yes] , and everyone goes back to { $start }
       *[no] , and everyone keeps their { $currency }
    }. `/season show` has the standings.
season_ends_at = It ends { $at }.
season_by_points = the most { $currency }
season_by_gain = the most gain from games
season_by_right = the most right answers to moderators' questions
season_ends_by_hand = when a moderator ends it
log_season_started = { $by } started the season { $name }.

## Ending

about_season_end = End the season, and announce its winners (moderators)
only_moderator_ends_season = Only a moderator can end a season.
season_already_ending = { $name } is already ending.
season_not_running = No season is running. `/season start` begins one.
season_games_unreadable = I can't read this server's games right now. Nothing changed; please try again in a moment.
season_confirm =
    End { $name } now? This { $games ->
        [0] archives
        [one] refunds { $games } open game for { $currency }, archives
       *[other] refunds { $games } open games for { $currency }, archives
    } the standings and returns everyone to { $start }. It can't be undone.
season_confirm_keeping = End { $name } now? This archives the standings, and touches no game or balance. It can't be undone.
season_other_is_over = That season is over. To end { $name }, use `/season end` again.
season_ending_now =
    { $name } is ending. The winners are announced in { $channel }{ $resets ->
        [yes] {" "}once all { $currency } are reset
       *[no] {""}
    }.
season_over = { $name } is over.
season_tied =
    …and { $tied } { $tied ->
        [one] other
       *[other] others
    } with as many.
season_reset =
    { $resets ->
        [yes] Everyone is back at { $start }.
       *[no] Everyone keeps their { $currency }.
    } `/season show` has the final standings.
log_season_ended = { $by } ended the season { $name }.
cause_season_ended = Reset at the end of the season

## Standings

about_season_show = The standings of this season, or of an earlier one
about_season_name = Which; the latest if left out
season_unknown = There is no season called “{ $typed }”. The latest: { $latest }.
season_forgotten = I no longer have that season's standings.
season_runs_until = { $name } began { $began }, and ends { $ends }.
season_runs = { $name } began { $began }, and runs until a moderator ends it.
season_ran = { $name } ran from { $began } to { $ended }.
season_is_ending = { $name } is ending.
season_ranks = It ranks those who finish a game in it, by { $measure }.
season_nobody = Nobody is ranked in it.
