about_slate = Una jornada: muchas preguntas en una sola tarjeta
slate_title = 📋 { $name }
slate_unknown = Esa jornada no está abierta, o está en un canal que no puedes ver.

about_slate_new = Publica muchas preguntas a la vez, en una sola tarjeta
slate_name_length = El nombre de una jornada tiene de 1 a { $most } caracteres.
slate_begun =
    Pulsa **Añadir preguntas** y pega hasta { $most } líneas para **{ $name }**:
    `Nutrias contra Garzas | sáb 15:00 CET` para local, Empate y visitante
    `¿Quién marca más? | Ana, Juan | 2 días`
    También sirven las filas de una hoja de cálculo. { $zone } Verás cómo entendí cada línea antes de publicar nada.
slate_name_zone = Pon la zona en cada hora, o pide a un administrador que configure `time_zone`.
slate_in_zone = Una hora sin zona se entiende en `{ $zone }`.
add_questions = Añadir preguntas
slate_lines = Una en cada línea
slate_lines_example =
    Nutrias contra Garzas | sáb 15:00 CET
    ¿Quién marca más? | Ana, Juan | 2 días
slate_draw = Empate
slate_column_names = pregunta, preguntas, respuesta, respuestas, cierre, cierra, partido, partidos, partida, encuentro, juego, local, visitante, inicio, comienzo, fecha, día, hora, horario, número, núm, nº, n.º, no, #
slate_line_twice = Es igual que la línea { $line }.
slate_line_answers_or_time = Su segunda parte podría ser las respuestas o una hora. Escribe las tres partes: `Pregunta | respuestas | cierre`.
slate_line_time_in_match = Pon `|` antes de la hora, para que no parezca parte de un nombre.
slate_line_many_sides = Un partido tiene dos equipos, y no sé cuáles son estos. Indica sus respuestas: `Pregunta | respuestas | cierre`.
slate_line_unclear = No sé qué es esto. Escribe un partido como `Nutrias contra Garzas`, termina una pregunta con `?` o indica sus respuestas, o termina un encabezado con `:`.
slate_too_many_answers = Una pregunta de una jornada puede tener hasta { $most } respuestas. Si necesitas más, usa `/pregunta`.
slate_read_heading = ➖ La línea { $number }, “{ $typed }”, es un encabezado y se omite.
slate_read_wrong =
    ❌ **Línea { $number }**, “{ $typed }”
    > { $why }
slate_read_closes = Cierra el { $at }
slate_read_no_time = No tiene hora de cierre propia
slate_no_questions = Ahí no hay ninguna pregunta, así que no se publica nada. Pulsa **Añadir preguntas** para escribirlas.
slate_too_many_questions = Son { $count } preguntas, y una jornada tiene como máximo { $most }, así que no se publica nada. Pulsa **Añadir preguntas** para quitar algunas.
slate_lines_wrong =
    { $wrong ->
        [one] Una línea no se puede
       *[other] { $wrong } líneas no se pueden
    } usar, así que no se publica nada. Pulsa **Añadir preguntas** para cambiar lo que escribiste.
slate_ready =
    Aún no se ha publicado nada. Si { $count ->
        [one] esta pregunta está
       *[other] estas { $count } preguntas están
    } bien, pulsa **Publicar**. Para hacer cambios, **Añadir preguntas**.
post_slate = Publicar
slate_draft_gone = Ya no tengo ese borrador. Empieza de nuevo con `/jornada crear`.
slate_posted_already = **{ $name }** ya se publicó. `/editar` cambia una de sus preguntas.
slate_preview_stale = Sus líneas cambiaron desde esa vista previa, así que no se publica nada. Así quedan ahora.
slate_line_passed = La hora de la línea { $line } ya pasó, así que no se publica nada. Pulsa **Añadir preguntas** para cambiarla.
slate_another_opening = Aún estoy abriendo otra jornada aquí, así que no se publica nada. Vuelve a pulsar **Publicar** cuando aparezca su tarjeta.
slate_posting = Estoy abriendo las preguntas de **{ $name }**. Su tarjeta aparecerá cuando estén todas.
slate_abandoned = No pude abrir todas las preguntas de **{ $name }** antes de que pasara una de sus horas o terminara la temporada, así que no hay ninguna abierta. Empieza de nuevo con `/jornada crear`.

make_picks = Pronosticar
my_picks = Mis pronósticos
whole_table = Tabla completa
give_results = Resultados
slate_state_open = abierta
slate_state_closes = cierra { $when }
slate_state_closed = cerrada
slate_state_held = anunciado: { $ruling }
slate_state_refund = un reembolso
slate_state_refunded = reembolsada
slate_state_over = terminada
slate_share = { $answer } { $share }%
slate_table = {""}**Tabla**
slate_picks_can_change = Un pronóstico se puede cambiar hasta que cierre su pregunta.
slate_posted_by = Publicada por { $by }.
slate_ping = { $role } **{ $name }** ya admite pronósticos.
slate_last_call = ⏰ Último aviso para **{ $name }**: { $tag } cierra { $closes }.
slate_reminder = **{ $name }** tiene preguntas sin resultado, que empezarán a reembolsarse { $when }. Pulsa **Resultados** en su tarjeta, o pídeselo a un moderador.
slate_summary_title = 🏆 { $name }: resultados
slate_how_many_right = aciertos: { $right } de { $bets }

slate_amount = Cuánto apuestas en cada pronóstico
slate_amount_example = 100, 250 o 2 mil
slate_amount_is_for_each = se apuesta en cada pronóstico, así que escribe un número
slate_closed = Ya cerraron todas las apuestas de **{ $name }**. **Mis pronósticos** muestra las tuyas.
slate_picks_begun =
    Con cada pronóstico apuestas **{ $amount }** al instante{ $open ->
        [one] {""}
        [2] , así que con los dos apostarías { $all }
       *[other] , así que con los { $open } apostarías { $all }
    }. Tienes { $balance }.
slate_step = 📋 { $name } · { $step } de { $steps }
slate_your_pick = Apostaste { $stake } a **{ $answer }**; **Saltar** lo deja así.
skip = Saltar
back = Atrás
slate_pick = { $stake } a **{ $answer }**
slate_no_pick = Sin pronóstico
slate_open_link = [Abrir]({ $url })
slate_own_count = pronosticaste { $picks } de { $questions }
slate_own_so_far = acertaste { $right }, { $gain }

about_slate_show = Las preguntas de una jornada y su tabla
slate_none = No hay jornadas en ningún canal que puedas ver. `/jornada crear` publica una.
slate_not_named = No hay ninguna jornada llamada “{ $typed }” que puedas ver. Lo más reciente: { $latest }.

slate_results_step = 🏁 { $name } · resultado { $step } de { $steps }
slate_which_won = ¿Cuál es la respuesta correcta? Nada cambia hasta que confirmes, al final.
slate_still_open = Sus apuestas siguen abiertas. Pulsa **Saltar** si aún no se ha jugado.
refund_it = Reembolsar
slate_all_skipped = Saltaste todas las preguntas, así que no cambió nada.
slate_all_ruled = Todas las preguntas de **{ $name }** tienen una decisión. `/resultado` reemplaza una en espera, y `/corregir`, una ya pagada.
slate_reworded = Una de sus preguntas se editó después de que empezaras, así que no cambió nada. Vuelve a pulsar **Resultados** en su tarjeta.
slate_ruled_meanwhile = { $tag } recibió una decisión después de que empezaras, así que esto no cambió nada. Pulsa **Resultados** en la tarjeta para las que falten.
slate_results_under_way = Ahora mismo se están dando los resultados de esta jornada, así que esto no cambió nada. Mira su tarjeta en un momento.
slate_confirm_title =
    ¿Dar { $count } { $count ->
        [one] resultado
       *[other] resultados
    } de { $name }?
slate_would_hold = Esto cierra sus apuestas. Cada resultado se anuncia en el canal y se paga { $due }, salvo que se impugne o se reemplace.
slate_confirmed =
    { $count } { $count ->
        [one] resultado se está
       *[other] resultados se están
    } { $is_held ->
        [yes] anunciando. El canal recibirá un resumen cuando termine la espera.
       *[no] pagando. El canal recibirá un resumen al terminar.
    }
slate_result_refused = Tu resultado para { $tag } no se aplicó. { $why }
