language_names = Spanish, Español, Castellano
usual_point = punto
usual_points = puntos
points_unit = { $currency }
points =
    { $count } { $count ->
        [1] { $one }
       *[other] { $many }
    }
both = { $one } y { $other }
against = { $one } contra { $other }
the_bot = Parlor 🤖
former_member = un exmiembro
a_tournament = un torneo
rps_name = Piedra, Papel o Tijera
dice_name = Dados Mentirosos
prediction_name = la predicción { $tag }
right_answers = acertó { $hits } de { $guesses }, { $gain }
page_of = Página { NUMBER($page, useGrouping: "false") } de { NUMBER($pages, useGrouping: "false") }

accept = Aceptar
cancel = Cancelar
check = Comprobar
confirm = Confirmar
join = Unirme
leave = Salir
next = Siguiente
previous = Anterior
rematch = Revancha
start = Empezar

about_token = Qué se apuesta; puntos si se omite
about_amount = { $what }, como 250, 2 mil, 25%, mitad o todo
about_whose = De quién; si se omite, lo tuyo
about_length = Hasta { $most } caracteres

cannot_save = Ahora no puedo guardar nada, así que eso no contó. No cambió nada; avisa a mi operador.
solana_down = Solana no responde ahora. No cambió nada; vuelve a intentarlo en un momento.
ledger_unreadable = Ahora no puedo leer mi libro de cuentas. No cambió nada; avisa a mi operador.
database_down = Mi base de datos no responde. No se apostó nada; vuelve a intentarlo en un momento.
database_slow = Mi base de datos va lenta. No cambió nada; vuelve a intentarlo en un momento.
discord_down = Discord no me responde ahora. No cambió nada; vuelve a intentarlo en un momento.
too_busy = Ahora tengo mucho trabajo. No cambió nada; vuelve a intentarlo en un minuto.
landing_unknown = El nodo de Solana no sabe decirme si eso se completó. Revisa tu saldo antes de volver a intentarlo.
out_of_sol = Me quedé sin SOL para las comisiones de red. No cambió nada; avisa a mi operador.
network_refused = Eso fue rechazado. No cambió nada; vuelve a intentarlo.
account_exists = Eso ya se hizo: su cuenta ya existe.
account_missing = Falta una cuenta necesaria; puede que la partida haya terminado.
program_refused = { $error }.
restarting = Me estoy reiniciando. No cambió nada; vuelve a intentarlo en un momento.
cut_short = Me reinicié antes de poder hacerlo, así que no contó. No cambió nada; vuelve a intentarlo.
points_missing = No encuentro los saldos de este servidor en la cadena. No cambió nada; vuelve a intentarlo.
low_on_sol = Me queda poco SOL para las comisiones de red, así que no acepto nuevos jugadores, partidas ni apuestas. Las partidas en curso sí se pagarán. Avisa a mi operador.
budget_used = Agoté el presupuesto de hoy para comisiones de red, así que los nuevos jugadores, partidas y apuestas deben esperar hasta las 00:00 UTC. Las partidas en curso sí se pagarán.
share_used = Este servidor agotó su parte del presupuesto de hoy para comisiones de red, así que los nuevos jugadores, partidas y apuestas deben esperar hasta las 00:00 UTC. Terminar una partida abierta puede liberar margen antes, y los resultados se siguen pagando.
paused = Parlor está en pausa: por ahora no hay partidas ni apuestas nuevas. Aún se puede retirar y reembolsar.

server_not_served = Parlor no está activado en este servidor. Su operador puede añadir el ID del servidor, { $server }, a `limits.allowed_servers`.
too_fast = Ve un poco más despacio: son más de { NUMBER($most, useGrouping: "false") } acciones por minuto.
too_many_requests = Demasiadas solicitudes; espera un minuto.
command_changed = Ese comando cambió. Recarga Discord y vuelve a intentarlo.
dead_button = Ese botón ya no hace nada.
no_bots = Los bots no pueden jugar ni tener { $currency }. Para jugar contra mí, mencióname en `/dados` o `/ppt crear`.
not_in_dm = Esto funciona en un servidor, no por MD.
not_in_server = { $user } no está en este servidor.

cannot_post = No puedo publicar aquí. Pide a un administrador que me dé Ver canal, Insertar enlaces y Enviar mensajes (en un hilo, Enviar mensajes en hilos, y el hilo no debe estar bloqueado), o usa otro canal.
not_a_game_channel = En este servidor, las partidas solo se abren en { $channels }.
cannot_post_in_thread = No puedo publicar aquí porque no estoy en este hilo privado. Mencióname en él para añadirme, o usa otro canal.
log_unreachable = ⚠️ No llega nada al canal de registro { $channel }: { $obstacle }.
channel_gone = ya no existe o no puedo verlo. Dame Ver canal allí, o elige otro
channel_not_text = no es un canal de texto
channel_forbidden = no puedo publicar allí. Dame { $permissions } en ese canal
permission_view = Ver canal
permission_send = Enviar mensajes
permission_embed = Insertar enlaces
role_gone = ese rol ya no existe. Elige otro
role_silent = mencionar ese rol no avisa a nadie. En los ajustes del rol, activa “Permitir que cualquiera @mencione este rol”

welcome = ¡Te doy la bienvenida! Empiezas con **{ $start }**.
excluded = Un moderador te excluyó de los juegos de este servidor{ $reason }. Pide a un moderador que te readmita. Si tienes tokens, siguen siendo tuyos y puedes retirarlos.
excluded_reason = {" "}(“{ $reason }”)
guest_excluded = { $guest } no puede jugar en este servidor; invita a otra persona.
account_too_new = Tu cuenta de Discord es demasiado nueva: este servidor pide una antigüedad de { $age }. Podrás jugar { $when }.
points_resetting = La temporada está terminando y los saldos se están restableciendo. No cambió nada; vuelve a intentarlo en un minuto.
not_in_games_server = No estás en el servidor de esa partida, así que no tienes { $currency } allí. Únete a él primero.

tokens_off = Los tokens están desactivados en este servidor, así que solo se pueden apostar { $currency }.
tokens_not_switched_on = { tokens_off } El operador de Parlor puede activar los tokens.
no_such_token = No hay ningún token llamado { $typed }. Puedes apostar { $known }.
tokens_share_name = Hay dos tokens llamados { $symbol }, así que no se puede apostar ninguno. Avisa a mi operador.
in_debt = No tienes suficientes { $currency }: debes { $debt } por un resultado corregido, y lo que recibas irá primero a esa deuda.
nothing_to_stake = No tienes suficientes { $currency }: no hay nada que apostar.
too_few_points = No tienes suficientes { $currency }: necesitas { $needed } y tienes { $balance }.
nothing_deposited = Fondos insuficientes: no has depositado { $symbol }.
too_few_tokens = Fondos insuficientes: necesitas { $needed } y tu monedero tiene { $balance }.
no_allowance = No tienes una autorización para { $symbol }, y esto requiere { $needed }.
allowance_expired = Tu autorización para { $symbol } venció.
allowance_too_small = Tu autorización no alcanza: necesitas { $needed } y solo cubre { $left } más.

bad_amount = No puedo usar la cantidad “{ $typed }”: { $cause }.
amount_wrong_unit = la unidad es incorrecta o no es una cantidad; escribe un número de { $unit }
amount_unreadable = no es una cantidad; escribe algo como 250, 2 mil, 25%, mitad o todo
amount_ambiguous = podría ser { $small } o { $large }; escribe la que quieres decir
amount_too_precise =
    { $decimals ->
        [0] solo números enteros
       *[other] como máximo { $decimals } decimales
    }
amount_not_positive = debe ser mayor que cero
amount_too_large = es demasiado grande
amount_of_nothing = no hay nada que apostar: el saldo es cero
amount_over_all = como máximo el 100%
amount_without_balance = aquí no hay un saldo del que tomar una parte; escribe un número
time_unreadable = no es una duración ni una hora
time_without_zone = no tiene unidad ni zona horaria, y no sé cuál es la tuya. Un administrador puede configurar `time_zone`
time_without_clock = no tiene unidad ni hora del día
time_unclear_zone = tiene una zona que puede indicar varios horarios. Pon una región, como en 20:00 America/Bogota
time_hours_or_clock = podría ser una duración, como 20 horas, o una hora del día, como 20:00
time_length_or_clock = podría ser una duración, como 20h30m, o una hora del día, como 20:30
time_day_or_month = podría empezar por el día o por el mes

cause_earlier = Todo lo anterior a este historial
cause_returned = Regreso tras el borrado de datos
cause_missing = Cambios cuyos registros faltan
cause_registered = Saldo inicial
cause_imported = Importación
cause_replaced = Reemplazo por una importación
cause_staked = Apuesta en { $game }
cause_lost = Sin cobro en { $game }
cause_paid = Cobro en { $game }
cause_refunded = Reembolso de { $game }
