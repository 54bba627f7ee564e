about_wallet = Vincula una billetera y mira tus tokens y tu autorización
wallet_title = 👛 Tu billetera
wallet_button = Abrir mi monedero
wallet_linked = Billetera vinculada: `{ $wallet }`.
wallet_not_linked = Aún no hay ninguna billetera vinculada.
wallet_purse =
    - **{ $balance }**{ $has_stakes ->
        [yes] , { $in_play } en juego
       *[no] {""}
    } · { $allowance }
wallet_no_allowance = sin autorización
wallet_allowance_expired = autorización vencida
wallet_allowance = autorización: { $left } de { $limit }, vence { $ends }
wallet_more = …y { $more } más en la app.
wallet_advice = Vincula, deposita, autoriza o retira en la app. Solo tu billetera puede retirar. El enlace sirve una vez, durante 10 minutos; no lo compartas.
wallet_backup = Si algún día dejo de funcionar, aún podrás retirar en <{ $url }>. Guárdalo en tus marcadores.
wallet_holding = { $balance } y { $in_play } en juego
wallet_needed = No tienes una billetera vinculada, y hace falta para apostar { $symbol }.
wallet_how_to_fund = Pulsa **Abrir mi monedero** para depositar y fijar una autorización, lo máximo que puedo apostar por ti. Luego vuelve a intentarlo.
wallet_bet_button = Apostar con mi billetera
wallet_how_to_bet = **Apostar con mi billetera** hace esta apuesta con una sola firma, sin autorización previa. Para apostar desde aquí con un clic, pulsa **Abrir mi monedero**, deposita y fija una autorización.

link_spent = Este enlace venció o ya se usó. Pide otro con /billetera.
link_wrong_signature = Esa no es la firma de esta billetera para el mensaje.
link_not_an_address = Esa no es la dirección de una billetera.
