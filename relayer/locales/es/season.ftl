about_season = Temporadas, que terminan con un ganador y un nuevo comienzo para todos
season_title = 🏁 Temporada
season_never = Este servidor aún no ha tenido temporadas. Un moderador puede abrir una con `/temporada empezar`.

about_season_start = Empieza una temporada (moderadores)
about_season_ends = Cuándo termina sola, como 2 semanas o 2030-03-31 20:00 UTC
about_season_by = Cómo se gana: con más puntos, más ganancia en partidas o más aciertos
about_season_reset = Si al terminar reembolsa las partidas abiertas y restablece los puntos; sí si se omite
only_moderator_starts_season = Solo un moderador puede empezar una temporada.
season_name_length = El nombre de una temporada tiene de 1 a { $most } caracteres.
season_not_over = { $name } aún no ha terminado. `/temporada terminar` le pone fin.
season_name_taken = Ya hubo una temporada llamada { $name }. Elige otro nombre.
season_wrong_end = “{ $typed }” { $fault }. En `fin`, escribe algo como 2 semanas o 2030-03-31 20:00 UTC, u omítelo.
season_end_passed = ya pasó
season_end_too_far = queda a más de un año
season_started = Empezó { $name }. Todos conservan sus { $currency }, y el final se anunciará aquí.
season_begun =
    Empezó { $name }, y terminará { $ends }.
    De quienes jueguen en ella, gana quien tenga entonces { $measure }{ $resets ->
        [yes] , y todos vuelven a { $start }
       *[no] , y todos conservan sus { $currency }
    }. La clasificación está en `/temporada ver`.
season_ends_at = Termina el { $at }.
season_by_points = más { $currency }
season_by_gain = más ganancia en partidas
season_by_right = más aciertos en preguntas de moderadores
season_ends_by_hand = cuando un moderador le ponga fin
log_season_started = { $by } empezó la temporada { $name }.

about_season_end = Termina la temporada y anuncia a sus ganadores (moderadores)
only_moderator_ends_season = Solo un moderador puede terminar una temporada.
season_already_ending = { $name } ya está terminando.
season_not_running = No hay ninguna temporada en curso. `/temporada empezar` abre una.
season_games_unreadable = Ahora no puedo leer las partidas de este servidor. No cambió nada; vuelve a intentarlo en un momento.
season_confirm =
    ¿Terminar { $name } ahora? Esto { $games ->
        [0] archiva
        [one] reembolsa { $games } partida abierta por { $currency }, archiva
       *[other] reembolsa { $games } partidas abiertas por { $currency }, archiva
    } la clasificación y deja a todos con { $start }. No se puede deshacer.
season_confirm_keeping = ¿Terminar { $name } ahora? Esto archiva la clasificación, sin tocar partidas ni saldos. No se puede deshacer.
season_other_is_over = Esa temporada ya terminó. Para terminar { $name }, usa `/temporada terminar` otra vez.
season_ending_now =
    { $name } está terminando. Los ganadores se anunciarán en { $channel }{ $resets ->
        [yes] {" "}cuando se restablezcan todos los saldos
       *[no] {""}
    }.
season_over = { $name } terminó.
season_tied =
    …y { $tied } { $tied ->
        [one] persona más
       *[other] personas más
    } con la misma cifra.
season_reset =
    { $resets ->
        [yes] Todos vuelven a tener { $start }.
       *[no] Todos conservan sus { $currency }.
    } La clasificación final está en `/temporada ver`.
log_season_ended = { $by } terminó la temporada { $name }.
cause_season_ended = Saldo restablecido al final de la temporada

about_season_show = La clasificación de esta temporada, o de una anterior
about_season_name = Cuál; la última si se omite
season_unknown = No hay ninguna temporada llamada “{ $typed }”. Lo más reciente: { $latest }.
season_forgotten = Ya no tengo la clasificación de esa temporada.
season_runs_until = { $name } empezó el { $began } y termina { $ends }.
season_runs = { $name } empezó el { $began } y sigue hasta que un moderador le ponga fin.
season_ran = { $name } duró del { $began } al { $ended }.
season_is_ending = { $name } está terminando.
season_ranks = Clasifica a quienes terminan una partida en ella, según quién tenga { $measure }.
season_nobody = No hay nadie en su clasificación.
