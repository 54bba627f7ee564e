## The command

about_tournament = Knockout tournaments
about_tournament_new = Announce a knockout, whose champion takes every entry
about_tournament_game = Rock-Paper-Scissors or Liar's Dice
about_tournament_entry = The points that each player pays; free if left out
about_tournament_prize = More points for the champion: your own, or from a moderator the server's
about_tournament_seats = { $least } to { $most }; { $most } if left out
about_tournament_starts = When it starts by itself, such as 2h or Friday 20:00 UTC
tournament_wrong_seats = A tournament has { $least } to { $most } seats.
tournament_entry_too_large = An entry can be at most { $most }.
tournament_start_wrong = “{ $typed }” { $fault }. Write `starts` like 30m, 2 hours or 20:00 UTC.
tournament_start_out_of_range = `starts` must be in the next { $days } days.
tournament_opened = Your tournament is open. To play in it yourself, press **Join** on its card.
tournament_starts_at = It starts { $at }.
tournament_prize_staked = You staked its prize of { $prize }, which comes back if there is no champion.
tournament_pot_text = Which seat wins the tournament?
tournament_seat = Seat { $seat }
tournament_who_wins = Who wins?

## The lobby

tournament_title = 🏆 Tournament: { $game }
tournament_host = Host: { $host }
tournament_entry =
    { $has_entry ->
        [yes] Entry: { $entry }
       *[no] Free to enter
    }
tournament_prize = Prize: { $prize }
tournament_at_stake = The champion takes **{ $winnings }**.
tournament_seats = { $taken } of { $seats } seats taken
tournament_timed = It starts { $at }, if at least { $least } have joined.
tournament_untimed = It starts when every seat is taken, or when the host presses Start with at least { $least }. Otherwise it is called off { $ends }.
tournament_rules = -# A knockout. Each pairing is { $format }. Miss every turn of a game, and you are out.
tournament_joined =
    { $has_entry ->
        [yes] You're in, with { $entry } staked.
       *[no] You're in.
    }
tournament_will_ping = I will ping you for each of your games.
tournament_left =
    { $has_entry ->
        [yes] You left, and your entry of { $entry } was refunded.
       *[no] You left the tournament.
    }
tournament_you_started = The tournament has started.
tournament_you_cancelled = You cancelled the tournament.
log_cancelled = { $by } cancelled { $host }'s tournament.
tournament_already_in = You are already in this tournament.
tournament_not_in = You are not in this tournament.
tournament_full = Every seat of this tournament is taken.
tournament_not_yours = Only its host, { $host }, or a moderator can start or cancel this tournament.
tournament_not_yet = Its players were told that it starts { $when }, so only a moderator can start it sooner.
tournament_too_few = A tournament needs { $least } players, and this one has { $entrants }.
tournament_lobby_closed = That tournament's lobby has closed.
tournament_started = That tournament has already started, so nothing changed. If you are in it, `/turn` has your game.
tournament_over = That tournament is over. `/tournament new` announces another.

## Play

tournament_playing = { $left } of { $entrants } are left. Playing now:
round_proof = Champion's game
round_final = Final
round_of =
    { $players ->
        [4] Semi-final
        [8] Quarter-final
       *[other] Round of { $players }
    }
pairing_format_rps = three rounds, then sudden death
pairing_format_dice = the best of three games
pairing_call = **{ $round }**: { $one } vs { $other }, { $format }. Play now, in this message's thread or with `/turn`.
pairing_proof = { $player }, you are the last one left, and have not had a move yet. Make one against me, in this message's thread or with `/turn`, and you are the champion, whoever wins.
pairing_sudden_death = It's level, so sudden death: the first to win a round goes through.
pairing_next_game = Game { $game } of 3. So far: { $one } { $first }–{ $second } { $other }.
pairing_won =
    { $winner } beat { $loser }{ $is_sudden ->
        [yes] {" "}in sudden death
       *[no] {""}
    }.
pairing_won_by = { $winner } beat { $loser } { $won }–{ $lost }.
pairing_forfeit = { $winner } goes through, as { $loser } missed every turn of a game.
pairing_by_draw = { $winner } and { $loser } tied ten times in sudden death, so { $winner }, who came first in the draw, goes through.
pairing_both_absent = { $one } and { $other } both missed every turn of a game, and are out.
pairing_present = { $player } is here.
pairing_absent = { $player } missed every turn, and is out.
pairing_called_off = This pairing was called off with its tournament.
bracket_left = { $left } of { $entrants } left
bracket_won = Champion: { $champion }
bracket_description = The bracket. { $heading }.

## The end

tournament_won =
    🏆 { $champion } is the champion of { $entrants } players{ $is_paid ->
        [yes] , and takes **{ $winnings }**
       *[no] {""}
    }!
tournament_cancelled = { $by } cancelled the tournament.
tournament_not_started = The tournament was not started within an hour.
tournament_lacked_players = Fewer than { $least } joined the tournament, so it was called off.
tournament_nobody_left = Nobody is left in the tournament, so it has no champion.
tournament_season_ended = The season ended before the tournament did.
tournament_interrupted = The tournament was called off, because the bot was away for too long or could not post its games.
tournament_refunded = All that was staked on it goes back.
