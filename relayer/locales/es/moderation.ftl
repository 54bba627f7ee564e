about_addpoints = Suma o quita puntos a alguien (moderadores)
about_addpoints_users = Menciona a un miembro, o hasta { $most }
about_addpoints_amount = Cuántos, como 500; con signo menos, cuántos quitar
about_setpoints = Fija los puntos de alguien (moderadores)
about_setpoints_user = De quién
about_setpoints_amount = Su nuevo saldo
only_moderator_adds = Solo un moderador puede sumar o quitar { $currency }.
add_to_unreadable = En `usuario`, menciona de 1 a { $most } miembros (no un rol). Para premiar a un rol, usa `/reparto`.
add_part_to_several = para varios miembros, escribe un número
nobody_changed = No cambió el saldo de nadie.
only_moderator_sets = Solo un moderador puede fijar un saldo.
take_too_much = { $user } solo tiene { $balance } fuera de las partidas, así que no puedo quitarle { $amount }. Escribe `-todo` para quitarle lo que tiene.
set_unregistered = { $user } aún no se ha registrado. Puede usar `/registro`, o tú puedes usar `/sumarpuntos`.
set_below_zero = un saldo no puede ser negativo; escribe 0 o más
set_does_not_add = esto reemplaza su saldo, no le suma; escribe el nuevo saldo completo, o usa `/sumarpuntos`
adjust_too_large = Es demasiado: un saldo se puede fijar como máximo en { $most }.
net_points =
    { $owes ->
        [yes] una deuda de { $amount }
       *[no] { $amount }
    }
adjusted = { $user } ahora tiene **{ $new }** (antes, { $old }).
adjust_in_play = Lo que tiene en juego ({ $in_play }) no cambia.
adjust_registered = Aún no había jugado, así que esto sirvió de registro.
log_adjusted =
    { $by } { $adds ->
        [yes] sumó { $amount } a
       *[no] quitó { $amount } a
    } { $user }, que ahora tiene { $new }.
cause_taken_by = Quitado por { $user }
cause_added_by = Sumado por { $user }
cause_set_by = Fijado por { $user }

about_exclude = Deja a alguien fuera de todos los juegos de este servidor (moderadores)
about_exclude_reason = Por qué; lo verá cuando intente jugar
about_readmit = Deja que un miembro excluido vuelva a jugar (moderadores)
about_who = A quién
only_moderator_excludes = Solo un moderador puede excluir a un miembro.
only_moderator_readmits = Solo un moderador puede readmitir a un miembro.
already_excluded = { $user } ya tiene una exclusión. `/readmitir` le permite volver.
reason_too_long = Un motivo puede tener hasta { $most } caracteres, y este tiene { NUMBER($length, useGrouping: "false") }.
now_excluded = { $user } queda fuera: no puede preguntar, apostar, regalar ni reclamar, y no sale en la clasificación. Conserva sus { $currency } y las apuestas que ya tenga en juego. `/readmitir` le permite volver.
not_excluded = { $user } no tiene ninguna exclusión.
readmit_self = No puedes readmitirte tú. Pídeselo a otro moderador.
readmitted = { $user } puede volver a jugar.
log_excluded = { $by } excluyó a { $user }.
log_reason = El motivo: { $reason }
log_readmitted = { $by } readmitió a { $user }.

about_settings = Los ajustes de este servidor (Gestionar servidor)
about_settings_show = Muestra los ajustes de este servidor
about_settings_set = Cambia un ajuste de este servidor
about_settings_reset = Devuelve un ajuste al valor del operador
about_setting_key = El nombre del ajuste
about_setting_value = Un número, sí o no, un tiempo como 7 días, o ninguno
about_setting_role = Para un ajuste que es un rol
about_setting_channel = Para un ajuste que es un canal
only_managers = Solo alguien con el permiso Gestionar servidor puede ver o cambiar los ajustes.
settings_title = ⚙️ Ajustes
setting_line = - `{ $name }` **{ $value }**{ $mark }: { $meaning }
setting_none = ninguno
setting_switch =
    { $on ->
        [yes] sí
       *[no] no
    }
setting_not_working = {"  "}⚠️ No funciona: { $fault }.
settings_advice = ✏️ marca lo cambiado aquí. `/ajustes cambiar` cambia un ajuste al instante, y `/ajustes restablecer` lo deshace.
setting_unknown = Un servidor no tiene el ajuste “{ $typed }”. `/ajustes ver` muestra la lista.
setting_tokens_are_operators = Solo el operador del bot puede activar o desactivar los tokens.
setting_takes_role = Para `{ $name }`, completa solo `rol`, o escribe ninguno en `valor`.
setting_takes_channel = Para `{ $name }`, completa solo `canal`, o escribe ninguno en `valor`.
setting_takes_value = Para `{ $name }`, completa solo `valor`.
setting_unusable = No puedo usar { $value } para `{ $name }`: { $fault }. No cambió nada.
setting_not_set = `{ $name }` no se ha cambiado aquí. Tiene el valor del operador, **{ $value }**.
setting_above_cap = `{ $name }` puede ser como máximo { $most }, el límite que fijó el operador del bot.
setting_impossible = `{ $name }` no puede tener ese valor.
setting_bets_crossed = Así `min_bet` ({ $least }) quedaría por encima de `max_bet` ({ $most }). Cambia primero el otro.
setting_out_of_range =
    `{ $name }` debe { $name ->
        [initial_balance] ser como máximo 10^15
        [min_bet] estar entre 1 y `max_bet`
        [refund_after] estar entre 1 minuto y 365 días
        [token_closes] estar entre 1 segundo y 365 días
        [token_hold] ser como máximo 7 días
        [daily_points] ser como máximo 10^12
        [solo_daily_win] ser como máximo 10^12
        [min_account_age] ser como máximo 3650 días
       *[other] estar dentro de sus límites
    }. No cambió nada.
setting_changed = `{ $name }` ahora es **{ $new }** (antes, { $old }).
setting_spares_questions = Las preguntas abiertas conservan su valor.
setting_spares_longer_holds = Las preguntas abiertas conservan su plazo, si es más largo.
setting_spares_points = Los miembros conservan sus { $currency } hasta que termine una temporada.
setting_moderators_unheard = ⚠️ No se enterarán de las impugnaciones, porque { $fault }.
log_setting = { $by } cambió `{ $name }` de { $old } a { $new }.
log_begins = { $by } eligió este canal para las acciones de los moderadores.

value_wrong = No puedo usar “{ $typed }” para `{ $name }`: { $cause }.
value_number = escribe un número entero, como 0, 250 o 10 mil
value_switch = escribe sí o no
value_span = escribe una duración con su unidad, como 10 minutos, 2 horas o 7 días
value_zone = escribe una región, como Europe/Madrid o America/Bogota, o ninguna
value_payout = escribe limitado o bote
value_currency = escribe un nombre de hasta { $most } letras, como monedas o moneda/monedas, con un emoji si quieres
value_currency_taken = esa palabra ya indica una cantidad o un token. Elige otra
value_language = escribe uno de estos: { $languages }; o ninguno para usar el del servidor
value_text = escribe de 1 a { $most } caracteres, o ninguno
value_members = menciona hasta { $most } miembros, o escribe ninguno. Para un rol, usa `moderator_role`
value_channels = menciona hasta { $most } canales, o escribe ninguno
value_everyone = todos los miembros tienen ese rol. Elige otro, o escribe ninguno
value_ambiguous =
    { $option ->
        [role] Hay más de un rol llamado “{ $typed }”. Escribe @ y elígelo en la lista.
       *[channel] Hay más de un canal llamado “{ $typed }”. Escribe # y elígelo en la lista.
    }
value_not_found =
    { $option ->
        [role] No veo ningún rol “{ $typed }” en este servidor. Elige uno en la opción `rol`, o escribe ninguno.
       *[channel] No veo ningún canal “{ $typed }” en este servidor. Elige uno en la opción `canal`, o escribe ninguno.
    }

settings_moderating = Moderación
settings_points = { $Currency }
settings_predictions = Predicciones
settings_open_games = Partidas abiertas
settings_tokens = Tokens
means_moderator_role = sus miembros moderan
means_moderators = y estos
means_game_channels = si hay, solo se abren partidas ahí y en sus hilos
means_log_channel = dónde se registra la moderación
means_min_account_age = antigüedad mínima de la cuenta para jugar
means_time_zone = fija la medianoche, el lunes y las horas sin zona; sin ella, los días son UTC
means_language = de las tarjetas; si no hay, el del servidor. En privado, el de cada miembro
means_currency = nombre de los puntos, con emoji si quieres
means_initial_balance = el saldo inicial
means_daily_points = lo que da `/diario`; 0 lo apaga
means_solo_daily_win = lo máximo que un miembro me puede ganar al día; 0 apaga esas partidas
means_gifts = si permite `/regalar`
means_asker_role = quién pregunta, más moderadores; si no hay, todos
means_ping_role = a quién aviso de preguntas
means_self_settle = si el resultado del creador se paga ya, sin la hora para impugnar
means_payout = cómo se paga, si la pregunta no lo dice
means_min_bet = apuesta mínima
means_max_bet = apuesta máxima por miembro y pregunta
means_refund_after = cuándo se reembolsa si no hay resultado
means_blame_name = con quién bromeo si se apuesta de más
means_open_questions_per_user = preguntas, por miembro
means_open_questions_per_server = preguntas totales
means_open_matches_per_user = partidas de PPT y dados, por anfitrión
means_open_matches_per_server = partidas de PPT y dados, en total
means_moderators_bet_tokens = si un moderador puede apostar cuando no hay juez
means_token_closes = el cierre, si la pregunta no lo dice
means_token_hold = espera antes de pagar un resultado o un reembolso
