about_dice = Abre una mesa de Dados Mentirosos
about_dice_stake = Lo que cuesta una plaza, y cada puja
about_dice_opponent = Resérvale la otra plaza, o elígeme a mí para jugar ya
about_dice_token = Puntos, para jugar aquí, o SOL, con billetera; SOL si se omite y hay tokens activados
dice_against_self = No puedes ser tu propio rival.
dice_wrong_token = A Dados Mentirosos se juega por { $currency } o por SOL. Usa `token:puntos` o `token:SOL`.

table_wrong_stake = La apuesta debe ser una de estas: { $stakes }. Para jugar por cualquier cantidad de { $currency }, añade `token:puntos`.
table_host_link =
    Abre tu mesa { $has_opponent ->
        [yes] cuando { $opponent } haya aceptado
       *[no] antes de 15 minutos
    }. Toma { $stake } de tu billetera, y otro tanto por cada puja. Quien lea la tarjeta podrá ver entonces esa billetera. Este enlace es solo para ti.
table_open_button = Abrir mi mesa
table_join_button = Unirme a la mesa
table_reserve_button = Reservar mi plaza
table_decline_button = Rechazar
table_stake = Apuesta: { $stake }, y otro tanto por cada puja.
table_opening = { $host } está abriendo una mesa.
table_opening_against = { $host } está abriendo una mesa contra { $opponent }, que tiene su plaza reservada.
table_invites = { $host } invita a { $opponent } a una mesa.
table_publicity = -# Quien lea esta tarjeta podrá ver la billetera con la que juegas, y todo lo que ha hecho. Si tienes una billetera vinculada, **Aceptar** usa esa.
table_accepted = Tu rival, { $opponent }, aceptó. Pulsa **Abrir mi mesa** antes de 15 minutos.
table_seat_not_yours = Esa plaza es para { $opponent }. Abre tu propia mesa con `/dados`.
table_already_accepted = Ya aceptaste. **Unirme a la mesa** te lleva a tu plaza.
table_just_answered = Esta invitación acaba de responderse, o venció. Su tarjeta dice qué pasó.
table_seat_reserved = Tu plaza está reservada para tu billetera vinculada. Únete cuando el anfitrión haya abierto la mesa.
table_seat_yours = La plaza es tuya. Elige antes de 15 minutos la billetera con la que jugarás, y el anfitrión podrá abrir la mesa. Este enlace es solo para ti.
table_declined = { $opponent } rechazó la invitación.
table_you_declined = Rechazaste la invitación. No se apostó nada.
table_not_taken_up = La invitación no se aceptó.
table_never_opened = La mesa no llegó a abrirse.

table_invitation_expired = Esta invitación venció. Crea otra con /dados.
table_not_guests_link = Solo el enlace del rival puede reservar esta plaza. Aceptar, en la tarjeta, da uno nuevo.
table_reserved_for_other = Tu plaza ya está reservada para la billetera { $wallet }.
table_wallet_taken = Otro usuario de Discord está jugando con esa billetera. Si es tuya, vincúlala primero con /billetera.
table_not_hosts_link = Solo el enlace del anfitrión puede abrir esta mesa.
table_not_accepted = Tu rival aún no ha aceptado. Abre la mesa cuando lo haga.
table_already_opened = Esa mesa ya se abrió.
table_already_named = Esta invitación ya tiene su mesa.
table_missing = Esa mesa no existe, o su partida terminó.
table_relayer_stopping = El bot se está deteniendo.

table_see_button = Ver la mesa
table_check_button = Comprobar el resultado
table_bids = - { $player } puja { $bid }
table_challenges = - ¡{ $player } desafía!
table_nobody_joined = Nadie se unió. La apuesta se puede retirar.
table_waiting =
    Esperando { $is_invited ->
        [yes] a la persona invitada
       *[no] a un rival
    }; cierra { $closes }.
table_rolling = Tirando los dados…
table_must_move = Le toca a { $player }; su tiempo se acaba { $ends }.
table_revealing = Mostrando los dados…
table_count =
    El total es { $count }, así que la puja { $stands ->
        [yes] se cumple
       *[no] no se cumple
    }.
table_wins_pot = 🏆 { $winner } se lleva el bote.
table_collected = 🏆 { $winner } gana **{ $payout }**, tras una comisión de { $fee }.
table_refunded = Nadie se unió, y la apuesta se reembolsó.
table_over = Esta partida terminó.
