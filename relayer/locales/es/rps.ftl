about_rps_new = Empieza una partida de Piedra, Papel o Tijera
about_rps_players = Menciona a quién invitas, o a mí; o da un número de plazas: de { $least } a { $most }, con la tuya
about_rps_stake = Apuesta por jugador
about_rps_rounds = De 1 a { $most }; { $usual } si se omite
rps_players_unreadable = En `jugadores`, menciona a quienes invitas (no un rol), o da un número de plazas.
rps_against_self = No puedes ser tu propio rival. Menciona a otra persona, o da un número de plazas.
rps_wrong_seats = Una partida tiene de { $least } a { $most } jugadores, contándote a ti.
rps_wrong_rounds = Una partida tiene de 1 a { $most } rondas.
rps_stake_too_small = La apuesta mínima es de { $least }.
rps_opened = Tu partida está abierta, con tu apuesta de { $stake }.
rps_solo_begins = ¡Me apunto! Elige en el hilo de su tarjeta, o con `/turno`.
rps_rematch_open = { $host } ya abrió una partida para todos. Está en { $channel }.

rps_lobby_title = 🎉 ¡Nueva partida de Piedra, Papel o Tijera! 🎉
rps_lobby =
    Anfitrión: { $host }
    { $terms }

    { $waiting }
    Empieza cuando se ocupen todas las plazas, o cuando el anfitrión pulse Empezar. Si no, se reembolsa { $ends }.
rps_terms_players = 👤 { $heading }: { $players }
rps_terms_stake = 💰 Apuesta: { $stake } por persona{ $fee }
rps_terms_rounds = 🔁 Rondas: { $rounds }
rps_fee_share = {" "}(el { $percent }% del bote va a la casa)
rps_players = Jugadores
rps_current_players = Jugadores actuales
rps_seats_free =
    { $seats } { $seats ->
        [one] plaza libre
       *[other] plazas libres
    }: cualquiera puede unirse.
rps_awaited = Esperando la confirmación de { $guests }.
rps_publicity = -# Esta tarjeta nombra a sus jugadores, así que quien la compare con la cadena puede saber cuál es la billetera de cada uno.
rps_already_in = Ya estás en esta partida.
rps_invited_only = Esta partida es solo para invitados.
rps_seat_gone = Rechazaste esta invitación, así que ya no tienes plaza.
rps_joined = Ya estás dentro, con una apuesta de { $stake }.
rps_will_ping = Cuando empiece, te avisaré en el hilo de la partida, en { $channel }.
rps_pick_in = Elige en { $place }.
rps_not_in = No estás en esta partida.
rps_left = Saliste, y se te reembolsó la apuesta.
rps_only_host_starts = Solo el anfitrión puede empezar esta partida.
rps_nobody_joined = Una partida necesita al menos dos jugadores, y aún no se ha unido nadie.
rps_you_started = La partida empezó.
rps_cancelled = Cancelaste la partida, y se reembolsaron todas las apuestas.

rps_invitation_title = ¡Ven a jugar a Piedra, Papel o Tijera!
rps_invitation =
    { $host } te invita a una partida en { $channel }:
    { $terms }

    ¡Pulsa Aceptar para unirte! La invitación vence { $ends }.
rps_reject = Rechazar
rps_already_joined = Ya te uniste. Pulsa Salir en la tarjeta de la partida para recuperar tu apuesta.
rps_not_invited = No tienes una invitación pendiente para esta partida.
rps_you_rejected = Rechazaste la invitación.
rps_rejection = { $host }, { $guest } rechazó tu invitación a Piedra, Papel o Tijera.
rps_guest_waits = Aceptaste la invitación de { $host }. La partida aún no ha empezado.
rps_guest_plays = Estás en la partida de { $host }.
rps_guest_picks =
    Elige para la ronda { $round } { $is_posted ->
        [yes] aquí o en { $place }
       *[no] aquí
    }; el tiempo se acaba { $ends }.
rps_guest_done =
    La partida de { $host } terminó.
    { $how }
rps_guest_rejected = Rechazaste la invitación de { $host }.
rps_invitation_ended = La invitación de { $host } ya no está vigente. { $how }
rps_guest_left_out = La partida de { $host } empezó sin ti. No tienes nada apostado en ella.

rock = Piedra
paper = Papel
scissors = Tijera
rps_no_pick = nada
rps_thread = PPT: { $players }
rps_started_title = 🚀 ¡Piedra, Papel o Tijera! 🚀
rps_get_ready = ¡Prepárate para la ronda 1! 🥊
rps_round_title = Ronda { $round } de { $rounds }
rps_prompt = ¡Elige Piedra, Papel o Tijera! Nada se muestra hasta que todos hayan elegido. El tiempo se acaba { $ends }.
rps_prompt_closed = Ya no se puede elegir.
rps_waiting = Elegiste { $name }. La ronda espera a los demás.
rps_not_playing = No juegas en esta partida.
rps_picked = Elegiste { $name } { $emoji } en la ronda { $round }. Nadie más puede verlo aún.
rps_picked_before = Ya elegiste en la ronda { $round }, y vale tu primera elección.
rps_round_over = La ronda { $round } terminó.
rps_chose =
    - { $player } { $pick ->
        [rock] eligió PIEDRA
        [paper] eligió PAPEL
        [scissors] eligió TIJERA
       *[missed] no jugó esta ronda
    } { $emoji }
rps_round_result =
    { $picks }

    📊 Marcador tras la ronda { $round }:
    { $scores }
rps_summary_title = 🛎️ ¡Fin de la ronda { $round }! 🛎️
rps_next_round = ¿Vamos con la ronda { $round }? 🔥

rps_game_over_title = 🎊 ¡Fin de la partida! 🎊
rps_final_score =
    📊 Marcador final:
    { $scores }
rps_paid =
    💰 Pagos del bote:
    { $paid }
rps_nobody_scored = Nadie puntuó, así que se reembolsaron todas las apuestas.
rps_fee = Comisión: { $fee }
rps_thanks = ¡Gracias por jugar! 🙌
rps_level = No ganó nadie.
rps_draw = Jugada y pagada: fue un empate.
rps_winner = 🏆 { $winners } ganó y se llevó { $won }.
rps_winners = 🏆 { $winners } compartieron la victoria.
rps_you_lost = Tu partida de Piedra, Papel o Tijera terminó. Apostaste { $stake } y esta vez no ganaste nada.
rps_you_got_back = Tu partida de Piedra, Papel o Tijera terminó. Recuperaste { $won } de una apuesta de { $stake }.
rps_you_won = 🎉 ¡Felicidades! ¡Ganaste { $won } en Piedra, Papel o Tijera con una apuesta de { $stake }! 🥳
rps_refunded = { $why } Se reembolsó cada apuesta de { $stake }.
rps_notice = Piedra, Papel o Tijera: { $notice }
