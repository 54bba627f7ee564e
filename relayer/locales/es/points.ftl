about_register = Recibe tus puntos iniciales
already_registered_with = Ya te registraste, y tienes { $balance }.
already_registered = Ya te registraste. `/saldo` muestra tus { $currency }.
see_help = `/ayuda` te dice a qué jugar.
first_command =
    { $daily ->
        [0] `/registro`
       *[other] `/diario`
    }

about_daily = Reclama los puntos de hoy; cada día seguido da más
daily_none = Este servidor no da { $currency } cada día. `/saldo` muestra lo que tienes.
daily_none_advice = Este servidor no da { $currency } cada día, así que tu saldo solo sube con una victoria, un regalo o un moderador.
daily_already = Ya reclamaste tus { $currency } de hoy. { $next }
daily_too_rich = Con eso pasarías de { $most }, lo máximo que se le puede dar a alguien.
daily_claimed =
    Reclamaste { $days ->
        [1] **{ $grant }**
       *[other] **{ $grant }** por { $days } días seguidos
    }, y { $owes ->
        [yes] aún debes
       *[no] tienes
    } { $balance }.
daily_next = Tu próximo `/diario`, de { $grant }, llega { $due }.
daily_waiting = `/diario` ya tiene { $grant } para ti.
cause_daily =
    { $streak ->
        [1] { $Currency } del día
       *[other] { $Currency } del día, { $streak } días seguidos
    }

about_give = Regala a alguien puntos que tengas por encima del saldo inicial
about_to_whom = A quién
about_gift = Cuántos puntos
gift_to_self = No puedes regalarte { $currency }.
gifts_off = Los regalos están desactivados en este servidor.
gift_to_excluded = { $receiver } no puede jugar en este servidor, así que no puede recibir { $currency }.
gift_to_new_account = La cuenta de Discord de { $receiver } es demasiado nueva para este servidor. Podrá recibir { $currency } { $when }.
gift_too_large = No tienes suficientes { $currency }: solo puedes regalar lo que tengas por encima de { $keep }, es decir, { $spare }.
gift_too_rich = Con eso { $receiver } pasaría de { $most }, lo máximo que se le puede dar a alguien.
gift_too_many_newcomers = { $receiver } aún no ha jugado, y tus regalos ya registraron hoy a { $most } personas nuevas. Pídele que use `/registro`, o vuelve a intentarlo { $when }.
gift_notice = 🎁 { $giver } regaló **{ $amount }** a { $receiver }.
gift_registered = Esto registró a { $receiver }, que además recibe { $start }.
gift_given = Regalaste **{ $amount }** a { $receiver }, y te quedas con { $left }.
cause_gift_to = Regalo para { $user }
cause_gift_from = Regalo de { $user }

about_balance = Tus puntos y apuestas abiertas, o los puntos de otra persona
not_registered = { $user } no se ha registrado.
balance_title = 💰 Saldo
balance_none = { $user } aún no tiene { $currency }: `/registro` da un saldo inicial.
balance = { $user } tiene **{ $balance }**.
balance_in_play = { $user } tiene **{ $balance }**, y { $in_play } en juego.
balance_debt = Deuda: **{ $debt }**, por un resultado corregido. Lo que entre irá primero a pagarla.
balance_tokens = En tokens: { $tokens }. Los detalles están en `/billetera`.
balance_bets = Apuestas abiertas:
balance_more_bets = …y en { $tags }

about_leaderboard = Quién tiene más puntos, ha ganado más o acierta más
about_board_max = Cuántos mostrar
about_board_by = Puntos que se tienen, ganancia neta en partidas o porcentaje de predicciones acertadas
about_board_period = Para ganancia o precisión; si se omite, la temporada en curso o, si no hay, todo
about_board_token = Para ganancia o precisión: partidas con este token en vez de puntos
board_max_too_small = `máximo` debe ser al menos 1.
board_tokens_unranked = Los saldos en { $symbol } no se clasifican. Usa `por:ganancia` o `por:precisión`.
board_points_are_now = Los saldos se clasifican tal como están ahora. Para las ganancias de esta semana, usa `por:ganancia periodo:semana`.
board_title = 🏅 Clasificación
board_by_points = Por { $currency }, contando lo que está en juego
board_by_players_points = Por { $currency }, entre quienes jugaron { $during }
board_by_results =
    Por { $by_gain ->
        [yes] ganancia neta
       *[no] precisión
    } { $in_points ->
        [yes] { $during }
       *[no] en { $unit } { $during }
    }
board_so_far = hasta ahora
board_in_week = en la semana del { $start }
board_in_season = en la temporada **{ $name }**
board_no_points = Aquí nadie tiene { $currency } todavía. Empieza tú: { $command }.
board_no_results =
    Nadie ha terminado una { $by_gain ->
        [yes] partida
       *[no] predicción
    } por { $unit } { $during }. { see_help }
accuracy = { $percent }% de aciertos ({ $hits } de { $guesses })
private_bettor = Un apostante anónimo
rank_line = **{ NUMBER($rank, useGrouping: "false") }.** { $name }: { $figure }
rank_in_play = ({ $in_play } en juego)
rank_own = Tu puesto, { $name }: { $place }.
rank_of = **{ $rank }** de { $size }, con { $figure }
rank_private = privado; tus cifras están en `/estadísticas`
not_ranked = sin clasificar

about_stats = Puesto, ganancias y resultados en cada juego, con un gráfico
stats_title = 📊 Estadísticas
stats_ranked = { $user } tiene **{ $figure }** y ocupa el puesto **{ $rank }** de { $size }.
stats_unranked = { $user } tiene **{ $figure }** y no está en la clasificación.
stats_no_points = { $user } no tiene { $currency }.
stats_none_own = Aún no has jugado. Empieza con { $command }.
stats_none = { $user } aún no ha jugado por { $currency }.
stats_daily_streak =
    Racha diaria: { $days } { $days ->
        [one] día
       *[other] días
    }
stats_no_games = Aún no hay partidas terminadas por { $currency }.
stats_in_token = **En { $symbol }**
stats_gain =
    Ganancia neta: **{ $gain }** en { $games } { $games ->
        [one] partida
       *[other] partidas
    }
stats_predictions = Predicciones: { $accuracy }
stats_record =
    { $game }: ganó { $won }, { $drawn ->
        [0] perdió { $lost }
       *[other] perdió { $lost }, empató { $drawn }
    }
stats_tournaments = Torneos
stats_against_bot = Contra el bot
stats_solo = { $record }, con { $gain } (no cuenta en la ganancia)
stats_best_bet = Mejor victoria: { $gain } en { $game }
stats_best_game = Mejor victoria: { $gain } en { $game }
stats_streak = Racha de victorias: { $now } (la mejor, { $longest })
chart_title =
    Saldo a lo largo de { $changes } { $changes ->
        [one] cambio
       *[other] cambios
    }
chart_description = { $title }: de { $from } a { $to }, con un mínimo de { $least } y un máximo de { $most }.
