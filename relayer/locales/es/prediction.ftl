about_question = Haz una pregunta para apostar
about_answers = De 2 a { $most }, separadas por comas o |, de hasta { $longest } caracteres; sí/no si se omite
about_closes = Cuándo cierran las apuestas, como 10 minutos, 2 horas o 20:00 UTC
about_judge = Quién da el resultado; no puede apostar
about_payout = limitado: la ganancia tiene un tope; bote: los ganadores se reparten todo lo perdido
about_prize = Una cantidad que se reparten los ganadores. En tokens, muestra tu billetera en la cadena
about_changes = Permite deshacer las apuestas mientras sigan abiertas
about_signed = En tokens: el resultado lo firma la billetera del juez, y el bot no puede hacerlo
signed_needs_token = Solo una pregunta en tokens puede ir firmada. Añade un `token`, u omite `firmada`.
signed_needs_judge = Una pregunta firmada necesita un `juez`, cuya billetera firma el resultado.
prize_too_large = Un premio puede ser como máximo de { $most }.
prize_staked =
    { $in_points ->
        [yes] Pusiste un premio de { $prize }, que recuperas si nadie acierta.
       *[no] Pusiste un premio de { $prize }, que recuperas si nadie acierta. La cadena muestra qué billetera lo puso.
    }
prize_from_server = El servidor paga su premio de { $prize }.
log_prize = { $by } puso en { $tag } un premio de { $prize } a cuenta del servidor.
cause_prize =
    { $came_back ->
        [yes] Recuperaste tu premio de { $game }
       *[no] Alguien ganó tu premio de { $game }
    }
usual_answers = sí, no
only_askers = En este servidor, solo pueden preguntar los moderadores y los miembros con el rol { $role }.
only_moderator_names_judge = Solo un moderador puede nombrar al juez de una pregunta en tokens.
judge_excluded = { $judge } tiene una exclusión de los juegos de este servidor, así que no puede ser juez.
question_empty = La pregunta está vacía.
question_too_long = Una pregunta puede tener hasta { $most } caracteres, y esta tiene { NUMBER($length, useGrouping: "false") }.
answers_wrong_count = Una pregunta necesita de { $least } a { $most } respuestas, y esta tiene { NUMBER($count, useGrouping: "false") }. Sepáralas con comas, o con | si llevan comas.
answer_too_long = Una respuesta puede tener hasta { $most } caracteres, y la respuesta { $position } es más larga.
answers_alike = Las respuestas { $one } y { $other } son iguales, o lo parecen; todas deben ser distintas.
answers_unclear_comma = No sé si “{ $digits }” es un solo número. Separa las respuestas con | en vez de comas.
question_too_big = Eso no cabe en una tarjeta de Discord. Usa menos emojis y símbolos, o respuestas más cortas.
closes_passed = Esa hora ya pasó. `cierre` debe estar entre 1 segundo y { $span } a partir de ahora.
closes_out_of_range = `cierre` debe estar entre 1 segundo y { $span }, que es cuando se reembolsa una pregunta sin resultado.
closes_wrong = “{ $typed }” { $fault }. En `cierre`, escribe algo como 10 minutos, 2 horas, 1 día, 20:00 UTC o 20:00 Europe/Madrid.
closes_day_or_month = “{ $typed }” { time_day_or_month }. Escribe la fecha así: 2030-03-04 20:00 UTC.
question_points_missing = No encuentro los saldos de este servidor en la cadena; vuelve a intentarlo.
question_numbers_used = Este servidor agotó sus números de pregunta.
server_asks_too_many = Este servidor ya tiene { $open } preguntas abiertas, el máximo. Resuelve o reembolsa una primero.
you_ask_too_many = Ya tienes { $open } preguntas abiertas, el máximo por persona. Resuelve una con `/resultado` primero.
server_has_no_room = Este servidor puede tener { $most } preguntas abiertas y tiene { $open }, así que no hay sitio para { $new } más. Resuelve algunas primero, o publica menos.
you_have_no_room = Una persona puede tener { $most } preguntas abiertas y tú tienes { $open }, así que no hay sitio para { $new } más. Resuelve algunas primero, o publica menos.
asked_signed = La predicción { $tag } está publicada. Las apuestas se abren cuando { $judge } pulse **Aceptar**.
asked_with_judge = La predicción { $tag } está abierta. { $judge } o un moderador pueden resolverla con `/resultado`.
asked =
    La predicción { $tag } está abierta. { $in_points ->
        [yes] Puedes resolverla tú, o un moderador,
       *[no] Un moderador que no haya apostado en ella puede resolverla
    } con `/resultado`.

about_prediction = El número de la predicción
about_outcome = Una de sus respuestas
about_result_outcome = La respuesta correcta, o varias separadas por |
answers_more = …y { $more } más
question_not_found = No hay una predicción { $tag } en ningún canal que puedas ver. `/predicciones` muestra las abiertas.
question_lost = El bot perdió su registro de la predicción { $tag }, así que las apuestas vuelven a sus dueños.
question_reworded = El texto de { $tag } se editó después de que abrieras eso, así que no cambió nada. Lee su tarjeta y vuelve a intentarlo.
question_settled = La predicción { $tag } ya se resolvió como **{ $answer }**.
question_refunded = La predicción { $tag } se reembolsó, así que ya terminó.
question_over = La predicción { $tag } ya terminó.
outcome_pressed = eso
outcome_unknown = “{ $typed }” no es una respuesta de { $tag }. Elige entre: { $answers }
outcome_ambiguous = “{ $typed }” podría ser más de una respuesta de { $tag }. Elige entre: { $answers }

question_title = 🔮 Predicción { $tag }
question_plain_title = Predicción { $tag }
pool_share = { $staked } ({ $share }%)
bet = Apostar
all_answers = Ver respuestas
all_answers_title = 🔮 Las respuestas de { $tag }
open_question = Abrir
no_bets_yet = Aún no hay apuestas.
staked_in_bets =
    { $staked } en { $bets } { $bets ->
        [one] apuesta
       *[other] apuestas
    }.
betting_closes = Las apuestas cierran { $when }.
betting_closes_at = Las apuestas cierran el { $at }.
state_closed = Las apuestas están cerradas.
state_refunded_when = Sin resultado, se reembolsa { $when }.
state_of_tournament =
    { $open ->
        [yes] Las apuestas cierran al terminar la primera partida del torneo. Sus jugadores no pueden apostar.
       *[no] Las apuestas están cerradas. Se paga cuando el torneo tenga campeón.
    }
state_the_result = El resultado, **{ $answer }**,
state_a_refund = El reembolso
state_held = { $ruling } se paga { $due }.
state_disputed = { $ruling } está impugnado y espera a un moderador. { $refunded }
state_awaits_agreement = { $ruling } espera aprobación. { $refunded }
state_resolved = Resuelta: **{ $answer }**.
state_refunded = Reembolsada.
state_refunded_by = Reembolsada por { $by }.
settled_by = Resuelta por { $by }.
agreed_by_moderator = Lo propuso { $by } y lo aprobó { $moderator }.
agreed_by_losers = Lo propuso { $by } y lo aprobaron todos los que apostaron en contra.
corrected_by = Corregida por { $by }.
bets_are_in = Las apuestas son en { $symbol }.
winners_share_pool = Los ganadores se reparten todo el bote.
prize_is = Premio: { $prize }.
bets_can_change = Las apuestas se pueden deshacer hasta el cierre.
signed_by = Solo su billetera, `{ $wallet }`, puede dar el resultado.
asked_by = Creada por { $by } { $when }.
judge_is = Juez: { $judge }.
edited_by = Editada por { $by } { $when }.

question_ping = { $role } La predicción { $tag } está abierta.
last_call =
    ⏰ Último aviso para { $tag }: { $heading }
    Las apuestas cierran { $closes }.
moved_notice = ⏰ Las apuestas de { $tag } ahora cierran el { $at }. La tuya sigue en pie; hasta entonces puedes deshacerla en `/saldo`.
go_to_card = Ir a su tarjeta
reminder = La predicción { $tag }, { $heading }, no tiene resultado y se reembolsará { $when }. { $advice }
reminder_held = Tiene una decisión pendiente: pide a un moderador que la resuelva.
reminder_judged = Su juez o un moderador pueden darlo con `/resultado`.
reminder_signed = Su juez tiene que firmarlo; `/resultado` le explica cómo.
reminder_points = Dalo con `/resultado`.
reminder_tokens = Pide a un moderador que lo dé con `/resultado`.

about_openpredictions = Muestra las predicciones abiertas
about_show_answers = Muestra también sus respuestas
list_title = 🔮 Predicciones abiertas
list_empty = Aquí no hay predicciones abiertas. Crea una con `/pregunta`.
list_entry =
    { $text } · { $staked } en juego · { $is_open ->
        [yes] cierra { $closes }
       *[no] cerrada, espera su resultado
    }
list_card = [Ir a su tarjeta]({ $url })
list_removed = se eliminó.
open_bet = { $text }: { $stake } a **{ $answer }**

about_predict = Apuesta en una predicción
about_bet = Tu apuesta
bet_form_title = { $tag }: apostar a { $answer }
bet_any_form_title = { $tag }: tu apuesta
bet_outcome = Respuesta
bet_outcome_example = Tal como aparece en Ver respuestas
bet_on_several = Cada apuesta va a una sola respuesta. Indica solo una.
bet_by_wallet = Tu billetera firmó tu apuesta en { $tag }, así que solo ella puede aumentarla. Pulsa **Abrir** para hacerlo.
bet_this_outcome = esta respuesta
bet_amount = Cantidad
bet_amount_example = 250, 2 mil, 25%, mitad o todo
betting_closed = Las apuestas de { $tag } ya cerraron.
judge_cannot_bet = Eres juez de { $tag }, así que no puedes apostar en ella.
moderator_cannot_bet = En este servidor, un moderador solo puede apostar tokens en una pregunta que tenga a otra persona como `juez`, y { $tag } no tiene a nadie.
bet_on_other = Ya apostaste { $staked } a **{ $answer }**, y solo puedes apostar a una respuesta.
bet_from_other_wallet = Tu apuesta en { $tag } salió de otra billetera, y solo esa puede aumentarla.
bet_too_small = La apuesta mínima es de { $least }.
bet_too_large =
    { $adds ->
        [yes] La apuesta máxima es de { $most }, y aquí ya apostaste { $earlier }.
       *[no] La apuesta máxima es de { $most }.
    }
bet_tease = Con calma, { $name }: en este servidor ya tenemos bastante con { $blamed }.
bet_placed = Apostaste { $amount } a **{ $answer }** en { $tag }.
bet_in_all = Ya llevas { $total } en total.

undo = Deshacer
undo_on = Deshacer { $tag }
undone = Tu apuesta de { $amount } a **{ $answer }** en { $tag } se deshizo y ya la recuperaste. Puedes volver a apostar, a cualquier respuesta.
only_undone = Tu apuesta anterior en { $tag } se deshizo y ya la recuperaste, pero la nueva no se hizo.
undo_no_bet = No tienes ninguna apuesta en { $tag }, así que no hay nada que deshacer.
undo_stale = Ese botón era de una apuesta anterior en { $tag }. `/saldo` muestra la que tienes ahora.
undo_closed = Las apuestas de { $tag } ya cerraron, así que la tuya sigue en pie.
undo_too_late = Una apuesta en { $tag } solo se puede deshacer en sus primeros cinco minutos, así que la tuya sigue en pie.
undo_by_wallet = Tu billetera firmó tu apuesta en { $tag }, así que solo ella puede deshacerla. Pulsa **Abrir** para hacerlo.
cause_undone = Apuesta deshecha en la predicción { $tag }

accept_judging = Aceptar
use_multisig = Usar una multifirma
multisig_vault = La dirección de su bóveda
multisig_example = Se hace pública y firma el resultado
state_awaits_judge = Las apuestas se abren cuando { $judge } pulse **Aceptar**, lo que hace pública su billetera. Si no lo hace, termina { $when }.
judge_invited = Te piden ser juez de la predicción { $tag } y firmar su resultado con tu billetera. **Aceptar**, en su tarjeta, hace pública esa billetera.
not_accepted_yet = Las apuestas de { $tag } se abren cuando su juez pulse **Aceptar**.
accept_not_judge = Solo su juez, { $judge }, puede aceptar { $tag }.
accepted_already = Ya aceptaste { $tag }.
accept_needs_wallet = Un juez firma con una billetera vinculada, y tú no tienes ninguna. Vincula una con `/billetera` y vuelve a pulsar **Aceptar**.
accept_not_multisig = “{ $typed }” no es la dirección de la bóveda de una multifirma. Para firmar con tu propia billetera, pulsa **Aceptar**.
you_accepted = Eres juez de { $tag }, y sus apuestas están abiertas. El resultado debe firmarlo `{ $wallet }`; `/resultado` te explica cómo.
log_accepted = { $by } aceptó ser juez de { $tag } con su billetera.
sign_it =
    Aún no cambió nada: tu billetera, `{ $wallet }`, tiene que firmar para { $tag }. Pulsa **Abrir**, conéctala y { $is_refund ->
        [yes] pulsa **Refund every bet**.
       *[no] elige allí el resultado.
    }
only_judges_wallet = { $tag } va firmada y ya tiene una apuesta, así que solo la billetera de su juez, { $judge }, puede resolverla o reembolsarla.
held_signed = Lo firmó su billetera. Se paga { $due }, y hasta entonces solo esa billetera puede reemplazarlo.
log_signed =
    { $by } firmó { $is_refund ->
        [yes] un reembolso
       *[no] un resultado
    } para { $tag }.
refund_as_unaccepted = Su juez no aceptó a tiempo.

question_link_unknown = Ninguna pregunta tiene ese enlace. Tómalo de Abrir, en la tarjeta de la pregunta.
consent_in_points = En una pregunta en puntos se apuesta desde Discord.
consent_unfit = El bot no puede firmar esa transacción: { $why }.
consent_unlinked = Esta billetera no está vinculada a un usuario de Discord. Vincúlala primero con /billetera.
consent_not_member = Solo puede apostar un miembro que vea el canal de la pregunta.
consent_other_bet = Esa transacción no es la apuesta de esta billetera en esta pregunta.
consent_too_long = Una apuesta firmada debe vencer en { $seconds } segundos o menos.

about_close = Cierra las apuestas de una predicción (su creador, su juez o un moderador)
closed_already = Las apuestas de { $tag } ya están cerradas.
you_closed = Las apuestas de { $tag } están cerradas. Ahora espera su `/resultado`.
log_closed = { $by } cerró las apuestas de { $tag }.
about_edit = Reescribe o aplaza una predicción (su creador antes de la primera apuesta, o un moderador)
about_new_text = Su nuevo texto
about_new_answers = Todas sus respuestas en el mismo orden, y después las nuevas
about_new_closes = Un nuevo cierre de apuestas, como 2 horas o 20:00 UTC; la reabre si está cerrada
edit_tokens_bet =
    Ya se apostaron tokens en { $tag }, así que no se puede cambiar. { $is_signed ->
        [yes] Su juez
       *[no] Un moderador
    } puede usar `/reembolsar`.
edit_after_bet = Alguien ya apostó en { $tag }, así que ahora solo un moderador puede editarla.
edit_answer_count = { $tag } tiene { $old } respuestas, y tú diste { $new }. Las respuestas se pueden reescribir o añadir al final, pero no quitar.
edit_old_question = { $tag } se creó antes de una actualización de este bot, así que no admite respuestas nuevas. Reembólsala y créala de nuevo.
edit_answer_moved = “{ $answer }” es la respuesta { $position } y debe seguir ahí. Da las respuestas en el mismo orden.
edit_past_a_year = Una pregunta puede guardar sus apuestas un año como máximo, así que deben cerrar a más tardar el { $latest }.
edit_nothing = Eso no cambia nada. Pon algo nuevo en `pregunta`, `respuestas` o `cierre`.
you_edited = La predicción { $tag } quedó editada.
edit_text = Ahora dice “{ $text }”.
edit_answers = Sus respuestas ahora son { $answers }.
edit_added = Respuestas añadidas: { $answers }.
edit_old_answers = Antes, sus respuestas eran { $answers }.
edit_withdraws_ruling = Se retira la decisión que estaba pendiente.
log_edited = { $by } editó { $tag }.

verb_close = cerrar
verb_edit = editar
verb_refund = reembolsar
verb_remove = eliminar
verb_settle = resolver
only_creator_or_judge = Solo su creador, su juez o un moderador pueden { $verb } la predicción { $tag }.
only_creator = Solo su creador o un moderador pueden { $verb } la predicción { $tag }.
only_judge = Solo su juez, { $judge }, o un moderador pueden { $verb } la predicción { $tag }.
only_moderator = Solo un moderador puede { $verb } una predicción.
only_moderator_in_tokens = Solo un moderador puede { $verb } una predicción en tokens.
ruling_announced = La decisión sobre { $tag } ya se anunció. Solo puede cambiarla un moderador que no haya apostado en ella.
ruling_disputed = La decisión sobre { $tag } está impugnada, así que ahora solo puede decidir un moderador.
ruling_too_many = { $tag } ya tuvo { $most } decisiones, así que solo un moderador puede cambiarla otra vez.
ruling_bet_pending = Tu billetera acaba de firmar una apuesta en { $tag } que aún podría entrar, así que todavía no la puedes { $verb }. Si la apuesta no entra, vuelve a intentarlo { $until }.
ruling_own_bet =
    Tienes una apuesta en { $tag }, que es en tokens, así que la debe { $verb } { $judge_may ->
        [yes] su juez u otro moderador
       *[no] otro moderador
    }.

about_result = Resuelve una predicción (su creador, su juez o un moderador)
about_refund = Devuelve todas las apuestas de una predicción (su juez o un moderador)
settle_title = ¿Resolver la predicción { $tag }?
settle_preview =
    { $heading }
    El resultado será **{ $answer }**, con { $backed } de un total apostado de { $total }. { $effect }
refund_title = ¿Reembolsar la predicción { $tag }?
refund_preview =
    { $heading }
    Se devuelven todas las apuestas: { $total }. { $effect }
would_pay_correctably = Se paga al instante. Solo un moderador puede corregirlo, durante 24 horas.
would_pay_finally = Se paga al instante y no se puede deshacer.
would_pay_unopposed = Se paga al instante, porque nadie más pierde con ello. Si antes entra una apuesta, puede quedar en espera.
would_hold_points = Esto cierra las apuestas y lo anuncia. Se paga { $due }, o antes si lo aprueba un moderador o todos los que pierden. Si un apostante lo impugna, decide un moderador.
would_hold_tokens = Esto cierra las apuestas y lo anuncia. Se paga { $due }, salvo que lo reemplace un moderador que no haya apostado.
ruling_same_due = Eso ya está anunciado para { $tag }. Se paga { $due }.
ruling_same_waiting = Eso ya está anunciado para { $tag }. Pide a un moderador que pulse **Aprobar**.
ruling_old_question = { $tag } se creó antes de una actualización de este bot, así que solo una de sus respuestas puede ser correcta. Indica una, o usa `/reembolsar`.
ruling_no_time = { $tag } lleva un año guardando sus apuestas, así que no queda tiempo para dejar un resultado en espera. Se reembolsan { $when }.
ruled_result = El resultado de { $tag } es **{ $answer }**.
ruled_refund = La predicción { $tag } queda reembolsada.
ruled_removal =
    La predicción { $tag } queda { $has_bets ->
        [yes] eliminada, con un reembolso de { $staked }
       *[no] eliminada
    }.
announced_result = Se anuncia **{ $answer }** como resultado de { $tag }. Se paga { $due }.
announced_refund = Se anuncia el reembolso de { $tag }. Se paga { $due }.
announced_removal = Se anuncia la eliminación de { $tag }. Se paga { $due }.
log_settled = { $by } resolvió { $tag }, con { $staked } en juego.
log_gave_result = { $by } dio un resultado para { $tag }, con { $staked } en juego.
log_refunded = { $by } reembolsó { $tag }, que tenía { $staked }.
log_called_off = { $by } canceló { $tag }, que tiene { $staked }.
log_removed =
    { $by } eliminó { $tag }, que { $creator } había { $has_bets ->
        [yes] creado, con un reembolso de { $staked }
       *[no] creado
    }.
log_removing = { $by } está eliminando { $tag }, que { $creator } había creado.
log_has_bet = Tiene en ella una apuesta de { $stake }.
log_result = El resultado: **{ $answer }**

agree = Aprobar
dispute = Impugnar
held_result_title = ⏳ La predicción { $tag } tiene resultado
held_result =
    { $heading }
    { $by } dice que el resultado es **{ $answer }**.
held_refund_title = ⏳ La predicción { $tag } se cancela
held_refund =
    { $heading }
    { $by } dice que hay que reembolsar todas las apuestas.
held_removal_title = ⏳ La predicción { $tag } se va a eliminar
held_removal = { $by } dice que hay que eliminarla y reembolsar todas las apuestas.
-agreeing = un moderador, o todos los que pierden, pulsan **Aprobar**
-disputing = Si apostaste y es un error, pulsa **Impugnar** y decidirá un moderador.
held_until = Se paga { $due }, o antes si { -agreeing }. { -disputing }
held_for_agreement = Se paga si { -agreeing }. { -disputing }
held_in_tokens = Se paga { $due }. Si es un error, avisa ya a un moderador: uno que no haya apostado puede reemplazarlo con `/resultado`.
held_disputed = { $by } lo impugna, así que espera a un moderador, que puede pulsar **Aprobar** o dar otro `/resultado`. Si ninguno lo hace, todas las apuestas se reembolsan { $deadline }.
held_agreed =
    Por ahora lo { $bettors ->
        [one] aprueba { $bettors } apostante
       *[other] aprueban { $bettors } apostantes
    }.
held_you_lose = Pierdes con la decisión sobre { $tag }. Pulsa en ella **Aprobar** o **Impugnar**.
held_no_longer = La decisión anunciada aquí ya no está pendiente. La tarjeta de la predicción dice cómo está.
ruling_gone = Esa decisión ya no está vigente. La tarjeta de { $tag } dice cómo está todo ahora.
agree_own = Esta decisión es tuya. Tiene que aprobarla un moderador, o todos los que pierden con ella.
agree_not_loser = Solo puede aprobar esta decisión un moderador, o alguien que pierda su apuesta con ella.
agreed_already = Ya diste tu aprobación. { $tag } espera a los demás, o a un moderador.
agreed_waiting = Diste tu aprobación. { $tag } espera a los demás, o a un moderador.
agreed_paid = Diste tu aprobación, así que { $tag } se paga ahora.
disputed_already = La decisión sobre { $tag } ya está impugnada y espera a un moderador.
dispute_as_moderator = Como moderas aquí, puedes reemplazarla con `/resultado` o `/reembolsar`.
dispute_without_bet = Solo quien haya apostado en { $tag } puede impugnar su decisión. Avisa a un moderador.
you_disputed = Impugnaste la decisión sobre { $tag }. No se paga nada hasta que decida un moderador.
dispute_notice = ⚖️ { $by } impugna la decisión sobre { $tag }, así que tiene que decidir un moderador.
log_agreed = { $by } aprobó la decisión de { $ruler } sobre { $tag }.
log_disputed = { $by } impugnó la decisión de { $ruler } sobre { $tag }.

settled_title = 🏆 La predicción { $tag } se resolvió
refunded_title = ↩️ La predicción { $tag } se reembolsó
corrected_title = ✏️ La predicción { $tag } se corrigió
summary_result = El resultado es **{ $answer }**.
summary_nobody_right = Nadie acertó.
summary_all_returned =
    { $bets ->
        [0] Nadie había apostado.
        [one] { $bets } apuesta reembolsada por completo: { $total }.
       *[other] { $bets } apuestas reembolsadas por completo: { $total }.
    }
summary_winners =
    { $count } { $count ->
        [one] ganador apostó { $staked } y recibió
       *[other] ganadores apostaron { $staked } y recibieron
    } { $got }.
summary_losers =
    { $count } { $count ->
        [one] perdedor apostó { $staked } y recibió
       *[other] perdedores apostaron { $staked } y recibieron
    } { $got }.
summary_winner = - { $user }: { $stake } → { $got }
summary_more = …y { NUMBER($more, useGrouping: "false") } más.
summary_cap = Con { $answers } respuestas, una apuesta ganadora paga como máximo ×{ $answers }. Lo que los ganadores no pudieron llevarse volvió a los perdedores.
summary_capped = Lo que los ganadores se llevan de los perdedores tiene un tope. El resto volvió a los perdedores.
summary_prize_won = Eso incluye el premio de { $prize }.
summary_prize_back = El premio de { $prize } se devolvió.
summary_changed = { $by } cambió el resultado a **{ $answer }**.
summary_withdrawn = { $by } retiró su resultado.
summary_debts =
    Algunos ya habían gastado o apostado lo que cobraron por error. Lo pagarán con lo próximo que reciban:
    { $debtors }
summary_debtor = - { $user }: debe { $debt }
summary_superseded = Un moderador cambió el resultado que había aquí.
refund_as_removed = { $by } la eliminó.
refund_as_called_off = { $by } la canceló.
refund_as_overdue = Nadie dio un resultado a tiempo.
refund_as_lost = El bot perdió su registro.
refund_as_no_champion = El torneo no tuvo campeón.
refund_by_moderator = Un moderador la canceló.
question_result_unknown = La predicción { $tag } terminó. `/saldo` muestra lo que pagó.

my_result = Mi resultado
own_no_bet = No apostaste en { $tag }. `/predicciones` muestra en cuáles aún puedes apostar.
own_won = Acertaste y recibiste **{ $got }**: una ganancia de { $gain }.
own_won_nothing = Acertaste y recuperaste tu apuesta. No había nada más que ganar.
own_refunded = Se reembolsó por completo.
own_lost_nothing = Ese no fue el resultado, pero recuperaste tu apuesta.
own_lost = Ese no fue el resultado, así que perdiste tu apuesta.
own_lost_part = Ese no fue el resultado. Perdiste { $lost } y recuperaste { $got } que los ganadores no pudieron llevarse.
own_corrected = Un moderador cambió el primer resultado, y así queda ahora.
own_overpaid = Cobraste { $amount } de más, y ya no tuviste que devolver esa cantidad.
own_check_is_private = **Comprobar** marca tu propia línea, así que no compartas ese enlace.
own_debt = Debes { $debt }, que pagarás con lo próximo que recibas.

about_correct = Cambia un resultado erróneo en puntos, en un plazo de 24 horas (moderadores)
only_moderator_corrects = Solo un moderador puede corregir un resultado.
only_moderator_refunds_settled = Solo un moderador puede reembolsar una predicción resuelta.
still_paying = Las apuestas de { $tag } aún se están pagando. No cambió nada; vuelve a intentarlo en un momento.
correct_unpaid = La predicción { $tag } aún no se ha pagado. Da o reemplaza su resultado con `/resultado`.
correct_no_record = No tengo registro de lo que pagó { $tag }, así que no puedo cambiarlo. Un saldo se puede arreglar con `/sumarpuntos`.
is_settled = La predicción { $tag } ya se resolvió como **{ $answer }**
was_refunded = La predicción { $tag } se reembolsó
correct_tokens = { $settled }. Era en tokens, que no se pueden recuperar una vez pagados.
correct_too_late = { $settled } hace más de 24 horas, y así se queda. Un saldo se puede arreglar con `/sumarpuntos`.
correct_past_season = { $settled } en una temporada que ya terminó, y así se queda.
correct_stale = El resultado de { $tag } ya no es el que era cuando lo pediste. No cambió nada; mira su tarjeta.
correct_same = El resultado de { $tag } ya es **{ $new }**.
correct_changes = El resultado cambia de **{ $old }** a **{ $new }**.
correct_ends_refund = Su reembolso se reemplaza por el resultado **{ $new }**.
correct_title = ¿Corregir la predicción { $tag }?
correct_preview =
    { $heading }
    { $change } Tuvo { $bets } { $bets ->
        [one] apuesta
       *[other] apuestas
    }. Cada apostante pasa a tener lo que paga el resultado correcto. Quien haya gastado la diferencia deberá el resto, y lo pagará con lo próximo que reciba.
you_corrected = El resultado de { $tag } ahora es **{ $answer }**. Avisaré en su canal cuando los saldos estén ajustados.
refund_settled_preview =
    { $heading }
    Ya está resuelta. Al reembolsarla se retiran las ganancias y se devuelven todas las apuestas. Un ganador que las haya gastado deberá el resto. No se puede deshacer.
being_refunded = La predicción { $tag } se está reembolsando. Avisaré en su canal al terminar.
log_corrected = { $by } corrigió { $tag }, que tenía { $staked }.
log_had_bet = Tenía en ella una apuesta de { $stake }.
cause_corrected = Corrección de la predicción { $tag }

about_remove = Reembolsa una predicción y borra su texto (moderadores)
removed_already = La predicción { $tag } ya se eliminó.
remove_title = ¿Eliminar la predicción { $tag }?
remove_preview =
    {""}**{ $text }**
    Su texto se borra de mis mensajes y listas. { $effect }
remove_refunds = Se reembolsan todas las apuestas.
remove_takes_back = Se retiran sus ganancias y se reembolsan todas las apuestas. No se puede deshacer.
remove_leaves_alone = Ya terminó, y lo que pagó se queda como está. No se puede deshacer.
removed_title = 🚫 Predicción { $tag }
question_name_erased = Se borró un nombre de esta predicción a petición de su dueño, así que su texto ya no se puede comprobar.
removed_card = Un moderador eliminó esta predicción.
removed_question = Una pregunta eliminada
removed_answer = respuesta { $position }

question_is_pot = { $tag } guarda las inscripciones de un torneo, y solo se cambia desde la tarjeta de ese torneo.
question_settles_itself = { $tag } trata de un torneo y se resuelve sola. Mientras esté abierta, un moderador puede usar `/cerrar`, `/reembolsar` o `/eliminar`.
entrant_cannot_bet = Juegas en este torneo, así que no puedes apostar en { $tag }.
