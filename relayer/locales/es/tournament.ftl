about_tournament = Torneos de eliminación directa
about_tournament_new = Anuncia un torneo de eliminación directa; el campeón se lleva todas las inscripciones
about_tournament_game = Piedra, Papel o Tijera, o Dados Mentirosos
about_tournament_entry = Los puntos que paga cada jugador; gratis si se omite
about_tournament_prize = Más puntos para el campeón: los tuyos o, si eres moderador, los del servidor
about_tournament_seats = De { $least } a { $most }; { $most } si se omite
about_tournament_starts = Cuándo empieza solo, como 2 horas o viernes 20:00 UTC
tournament_wrong_seats = Un torneo tiene de { $least } a { $most } plazas.
tournament_entry_too_large = La inscripción puede ser como máximo de { $most }.
tournament_start_wrong = “{ $typed }” { $fault }. En `inicio`, escribe algo como 30 minutos, 2 horas o 20:00 UTC.
tournament_start_out_of_range = `inicio` debe caer en los próximos { $days } días.
tournament_opened = Tu torneo está abierto. Para jugar tú también, pulsa **Unirme** en su tarjeta.
tournament_starts_at = Empieza el { $at }.
tournament_prize_staked = Pusiste su premio de { $prize }, que recuperas si no hay campeón.
tournament_pot_text = ¿Qué plaza gana el torneo?
tournament_seat = Plaza { $seat }
tournament_who_wins = ¿Quién gana?

tournament_title = 🏆 Torneo: { $game }
tournament_host = Anfitrión: { $host }
tournament_entry =
    { $has_entry ->
        [yes] Inscripción: { $entry }
       *[no] Inscripción gratis
    }
tournament_prize = Premio: { $prize }
tournament_at_stake = El campeón se lleva **{ $winnings }**.
tournament_seats = { $taken } de { $seats } plazas ocupadas
tournament_timed = Empieza el { $at }, si se han unido al menos { $least }.
tournament_untimed = Empieza cuando se ocupen todas las plazas, o cuando el anfitrión pulse Empezar con al menos { $least }. Si no, se cancela { $ends }.
tournament_rules = -# Eliminación directa. Cada duelo se juega { $format }. Si faltas a todos los turnos de una partida, quedas fuera.
tournament_joined =
    { $has_entry ->
        [yes] Ya estás dentro, con una inscripción de { $entry }.
       *[no] Ya estás dentro.
    }
tournament_will_ping = Te avisaré para cada una de tus partidas.
tournament_left =
    { $has_entry ->
        [yes] Saliste, y se te reembolsó la inscripción de { $entry }.
       *[no] Saliste del torneo.
    }
tournament_you_started = El torneo empezó.
tournament_you_cancelled = Cancelaste el torneo.
log_cancelled = { $by } canceló el torneo de { $host }.
tournament_already_in = Ya estás en este torneo.
tournament_not_in = No estás en este torneo.
tournament_full = Todas las plazas de este torneo están ocupadas.
tournament_not_yours = Solo su anfitrión, { $host }, o un moderador pueden empezar o cancelar este torneo.
tournament_not_yet = A sus jugadores se les dijo que empieza { $when }, así que solo un moderador puede adelantarlo.
tournament_too_few = Un torneo necesita { $least } jugadores, y este tiene { $entrants }.
tournament_lobby_closed = La sala de ese torneo ya se cerró.
tournament_started = Ese torneo ya empezó, así que no cambió nada. Si participas, tu partida está en `/turno`.
tournament_over = Ese torneo ya terminó. `/torneo crear` anuncia otro.

tournament_playing = Quedan { $left } de { $entrants }. Juegan ahora:
round_proof = Partida del campeón
round_final = Final
round_of =
    { $players ->
        [4] Semifinal
        [8] Cuartos de final
        [16] Octavos de final
       *[other] Ronda de { $players }
    }
pairing_format_rps = a tres rondas y luego muerte súbita
pairing_format_dice = al mejor de tres partidas
pairing_call = **{ $round }**: { $one } contra { $other }, { $format }. Juega ya, en el hilo de este mensaje o con `/turno`.
pairing_proof = { $player }, solo quedas tú, y aún no has hecho ninguna jugada. Haz una contra mí, en el hilo de este mensaje o con `/turno`, y el torneo es tuyo, gane quien gane.
pairing_sudden_death = Hay empate, así que toca muerte súbita: pasa quien gane primero una ronda.
pairing_next_game = Partida { $game } de 3. Por ahora: { $one } { $first }–{ $second } { $other }.
pairing_won =
    { $winner } venció a { $loser }{ $is_sudden ->
        [yes] {" "}en la muerte súbita
       *[no] {""}
    }.
pairing_won_by = { $winner } venció a { $loser } por { $won }–{ $lost }.
pairing_forfeit = Pasa { $winner }, porque { $loser } faltó a todos los turnos de una partida.
pairing_by_draw = { $winner } y { $loser } empataron diez veces en la muerte súbita, así que pasa { $winner }, que salió antes en el sorteo.
pairing_both_absent = { $one } y { $other } faltaron a todos los turnos de una partida y quedan fuera.
pairing_present = { $player } está aquí.
pairing_absent = { $player } faltó a todos los turnos y queda fuera.
pairing_called_off = Este duelo se canceló junto con su torneo.
bracket_left = Quedan { $left } de { $entrants }
bracket_won = Campeón: { $champion }
bracket_description = El cuadro del torneo. { $heading }.

tournament_won =
    🏆 ¡{ $champion } gana el torneo de { $entrants } jugadores{ $is_paid ->
        [yes] , y se lleva **{ $winnings }**
       *[no] {""}
    }!
tournament_cancelled = { $by } canceló el torneo.
tournament_not_started = El torneo no empezó en una hora.
tournament_lacked_players = Se unieron menos de { $least } al torneo, así que se canceló.
tournament_nobody_left = No queda nadie en el torneo, así que no tiene campeón.
tournament_season_ended = La temporada terminó antes que el torneo.
tournament_interrupted = El torneo se canceló porque el bot estuvo ausente demasiado tiempo o no pudo publicar sus partidas.
tournament_refunded = Se devuelve todo lo que se apostó en él.
