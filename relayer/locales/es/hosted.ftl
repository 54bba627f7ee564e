hosting_too_many =
    Ya organizas { $games } { $games ->
        [one] partida
       *[other] partidas
    }, el máximo por persona. Termina o cancela una primero.
server_has_too_many =
    Este servidor ya tiene { $games } { $games ->
        [one] partida abierta
       *[other] partidas abiertas
    }, el máximo. Únete a una, o espera a que alguna termine.
game_over = Esa partida ya terminó.
game_started = Esa partida ya empezó.
lobby_closed =
    Esa { $game ->
        [dealt] mesa
       *[match] sala
    } se cerró, y sus apuestas se están reembolsando.
only_host_cancels = Solo el anfitrión puede cancelar esta partida.
rematch_not_yours =
    Solo quienes jugaron pueden pedir la revancha. { $game ->
        [dealt] Abre tu propia mesa con `/dados`.
       *[match] Empieza tu propia partida con `/ppt crear`.
    }

play_the_bot = Jugar contra el bot
solo_points_only = Yo solo juego por { $currency }. Omite `token` y apuesta un número entero.
solo_off = Las partidas contra mí están desactivadas en este servidor. Invita a un miembro.
solo_with_others = Yo juego uno contra uno. Mencióname solo a mí, o solo a miembros.
solo_not_host =
    Solo el anfitrión de esta partida puede llamarme. Para tener la tuya, { $game ->
        [dealt] ponme como `rival` en `/dados`.
       *[match] ponme en `jugadores` en `/ppt crear`.
    }
solo_not_alone = Ya se unió alguien, así que me quedo fuera. Pulsa **Empezar** para jugar.
solo_capped = Ya ganaste todo lo que pago en un día, contando lo que podrías ganar en tus partidas abiertas contra mí. Termínalas, juega con un miembro o vuelve { $midnight }.
solo_too_large = En esa partida podrías ganar { $could }, y hoy te pago como mucho { $room } más. Apuesta hasta { $most }, o vuelve { $midnight }.

a_guest = un invitado
versus = { $one } contra { $other }
turn_was_deleted = Este turno se borró, así que su tiempo empezó de nuevo. Solo pasa una vez: si desaparece, usa `/turno`.
about_turn = Tus rondas y turnos pendientes, con sus botones
no_open_turn = No tienes rondas ni turnos pendientes en este servidor. Empieza una partida con `/ppt crear` o `/dados`.
game_of = Partida { $game } de { $games }
next_game = Siguiente partida
game_won_by = 🏆 Gana { $winner }.

lobby_expired =
    { $game ->
        [dealt] Nadie se unió en 10 minutos.
       *[match] La partida no empezó en 10 minutos.
    }
game_expired = La partida no terminó en una hora.
host_cancelled = El anfitrión canceló la partida.
all_rejected = Todos los invitados dijeron que no.
season_ended_it = La temporada terminó.
buttons_not_shown = La partida no pudo seguir porque el bot no logró publicar sus botones.
game_not_needed = La partida se canceló porque su resultado ya no hace falta.
refunded_by_move = La partida no pudo seguir porque el bot se mudó. Se reembolsaron todas las apuestas.
records_lost = La partida no pudo seguir porque el bot perdió sus registros.
result_unknown = Esta partida terminó. `/saldo` muestra lo que pagó.
