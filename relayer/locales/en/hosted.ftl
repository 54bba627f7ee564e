# What Rock-Paper-Scissors and dice for points share. Where $game chooses, it is `match` or `dealt`.

## Lobbies

hosting_too_many =
    You are already hosting { $games } { $games ->
        [one] game
       *[other] games
    }, the most one person can. Finish or cancel one first.
server_has_too_many =
    This server already has { $games } open { $games ->
        [one] game
       *[other] games
    }, the most it can. Join one, or wait for one to end.
game_over = That game is over.
game_started = That game has already started.
lobby_closed =
    That { $game ->
        [dealt] table
       *[match] lobby
    } has closed, and its stakes are being refunded.
only_host_cancels = Only the host can cancel this game.
rematch_not_yours =
    Only those who played can ask for a rematch. { $game ->
        [dealt] Open a table of your own with `/dice`.
       *[match] Start your own game with `/rps new`.
    }

## Against the bot

play_the_bot = Play the bot
solo_points_only = I play for { $currency } only. Leave out `token`, and stake a whole number.
solo_off = Games against me are switched off in this server. Invite a member instead.
solo_with_others = I play one against one. Name only me, or only members.
solo_not_host =
    Only this game's host can call me in. For a game of your own, { $game ->
        [dealt] name me as the `opponent` of `/dice`.
       *[match] name me in the `players` of `/rps new`.
    }
solo_not_alone = Someone has joined, so I will stay out. Press **Start** to play them.
solo_capped = You have won all that I pay in a day, counting what your open games against me could win. Finish those, play a member, or come back { $midnight }.
solo_too_large = That game could win you { $could }, and I pay you at most { $room } more today. Stake up to { $most }, or come back { $midnight }.

## Turns

a_guest = a guest
versus = { $one } vs { $other }
turn_was_deleted = This turn was deleted, so its time has started again. That happens only once: if it goes missing, use `/turn`.
about_turn = Your open rounds and turns, with their buttons
no_open_turn = You have no round or turn open in this server. `/rps new` or `/dice` starts a game.
game_of = Game { $game } of { $games }
next_game = Next game
game_won_by = 🏆 { $winner } wins.

## Refunds

lobby_expired =
    { $game ->
        [dealt] Nobody joined within 10 minutes.
       *[match] The game did not start within 10 minutes.
    }
game_expired = The game was not finished within an hour.
host_cancelled = The host cancelled the game.
all_rejected = Everyone invited said no.
season_ended_it = The season ended.
buttons_not_shown = The game could not go on, because the bot could not post its buttons.
game_not_needed = The game was called off, as its result is no longer needed.
refunded_by_move = The game could not go on, because the bot moved to a new home. Every stake was refunded.
records_lost = The game could not go on, because the bot lost its records.
result_unknown = This game is over. `/balance` shows what it paid.
