dice_title = 🎲 Dados Mentirosos
dice_bid =
    { $quantity } × { $face ->
        [1] unos
        [2] doses
        [3] treses
        [4] cuatros
        [5] cincos
        [6] seises
       *[other] { $face }
    }
dice_so_far =
    { $players }
    Apuesta: { $stake } · Bote: **{ $pot }**
dice_earlier_bids = …y { $bids } antes
dice_rolled = { $player } sacó { $dice }
dice_out_of_time = { $player } se quedó sin tiempo.

dice_lobby =
    { $host } abrió una mesa.
    Apuesta: **{ $stake }**, y otro tanto por cada puja.
    Una plaza reserva hasta { $most } apuestas y necesita { $least }. Lo que no pujes se te devuelve.

    Esperando a { $awaited }; cierra { $closes }.
dice_an_opponent = un rival
dice_too_poor = No tienes suficientes { $currency }: una plaza necesita { $least } apuestas de { $stake }, y tienes { $balance }.
dice_highest_stake = Puedes jugar con una apuesta de hasta { $most }.
dice_seat_holds = Tu plaza reserva { $held } apuestas, { $amount }; lo que no pujes se te devuelve.
dice_opened = Tu mesa está abierta. { $holding } Te avisaré cuando alguien se una.
dice_solo_begins = Me apunto, y tú pujas primero. Pulsa **Mis dados** en la tarjeta.
dice_already_in = Ya estás en esta partida. La otra plaza es para tu rival.
dice_seat_kept = Esa plaza está reservada para { $guest }. Abre tu propia mesa con `/dados`.
dice_joined = Ya estás dentro. { $holding }
dice_play_in = Pulsa **Mis dados** y juega en la tarjeta o en { $place }.
dice_cancelled = Cancelaste la partida y recuperas lo que reservaba tu plaza: { $held }.
dice_rematch_theirs = { $other } ya te reservó una plaza. Pulsa **Unirme** en su tarjeta, en { $channel }.
dice_rematch_yours = Ya tienes una mesa esperando a { $other }, en { $channel }.

dice_thread = Dados: { $players }
dice_turn_title = Turno { $turn }
dice_pot = Bote: **{ $pot }**
dice_bids = { $player } puja **{ $bid }** { $face }
dice_turn =
    Le toca a { $mover }. El tiempo se acaba { $ends }.
    { $choices }
    -# Una puja dice cuántos de los diez dados muestran una cara. Los unos son comodines y valen más que los seises.
dice_challenge = di “¡Mentira!”
dice_challenge_free = di “¡Mentira!” gratis
dice_challenge_price = di “¡Mentira!” por { $price }
dice_bid_price = por { $stake }
dice_bids_left =
    ({ $bids } { $bids ->
        [one] puja restante
       *[other] pujas restantes
    })
dice_first_bid = Mira tus dados y haz la primera puja { $price }.
dice_bid_or_challenge = Sube la puja { $price }, o { $challenge }.
dice_cannot_pay = Tu plaza no puede pagar otra puja, así que { $challenge }.
dice_out_of_bids = No te quedan pujas, así que { $challenge }.
dice_cannot_raise = No hay puja más alta, así que { $challenge }.
dice_bidding_over = Se acabaron las pujas.
dice_my_dice = Mis dados
dice_bid_button = Pujar
dice_bids_on =
    { $face ->
        [1] Unos
        [2] Doses
        [3] Treses
        [4] Cuatros
        [5] Cincos
        [6] Seises
       *[other] { $face }
    }…
dice_liar = ¡Mentira!
dice_own_hand =
    Tus dados: { $dice }
    Nadie más los ve hasta que se desafíe una puja.

dice_form_title = Tu puja
dice_quantity = Cantidad
dice_quantity_example = Cuántos de los diez dados: de 1 a 10
dice_face = Cara
dice_face_example = De menor a mayor: 2, 3, 4, 5, 6, 1
dice_wrong_quantity = La cantidad debe ser un número de 1 a { $most }: cuántos de todos los dados muestran tu cara.
dice_wrong_face = La cara debe ser un número de 1 a 6.
dice_no_such_bid = Esa puja no existe.
dice_not_playing = No juegas en esta partida. Abre tu propia mesa con `/dados`.
dice_turn_over =
    Ese botón es de un turno que ya pasó, así que no cambió nada. { $is_yours ->
        [yes] Ahora te toca a ti: usa los botones más recientes.
       *[no] Ahora le toca a { $mover }.
    }
dice_not_your_turn = Le toca a { $mover }. Te avisaré cuando te toque.
dice_bid_too_low = { $bid } no supera a { $last }. Di más dados, o los mismos de una cara más alta (2 3 4 5 6 1): { $lowest } o más.
dice_no_bid_left = No te quedan pujas, así que pulsa **¡Mentira!**
dice_you_bid =
    { $has_stake ->
        [yes] Pujaste **{ $bid }** y pusiste { $stake } en el bote.
       *[no] Pujaste **{ $bid }**.
    }
dice_bot_challenges = ¡Mentira! No te creo. La tarjeta mostrará las dos manos.
dice_nothing_to_challenge = Aún no hay ninguna puja que desafiar. Haz la primera.
dice_you_challenged = Dijiste “¡Mentira!” a **{ $bid }**. La tarjeta mostrará las dos manos.

dice_showdown_title = Dados a la vista
dice_out_of_time_title = Se acabó el tiempo
dice_showdown =
    { $challenger } dice “¡Mentira!” a **{ $bid }**.
    { $hands }
    Contando { $face ->
        [1] los unos
       *[other] los dados con { $face } y los unos comodín
    } ✓, el total es **{ $count }**, así que la puja { $stands ->
        [yes] se cumple
       *[no] no se cumple
    }.
dice_wins = 🏆 { $winner } se lleva el bote de **{ $pot }**, una ganancia de { $gain }.
dice_stakes_back = -# Las apuestas que no se pujaron volvieron a sus dueños.
dice_refunded = { $why } Se reembolsaron todas las apuestas.
dice_notice = Dados Mentirosos: { $notice }
