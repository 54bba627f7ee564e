about_help = Cómo jugar
help_title = 🎲 Parlor
help =
    {""}**Para empezar**
    { $daily ->
        [0] Tu primera apuesta, o `/registro`, te da { $start }.
       *[other] `/diario` te da { $start } de inicio y { $daily } o más cada día.
    }

    {""}**Juega**
    `/pregunta`: apuestas de { $least } a { $most }. `/predicciones` las lista y `/resultado` las resuelve.
    `/jornada crear`, `/torneo crear` y `/ppt crear` (Piedra, Papel o Tijera).
    { $has_tokens ->
        [yes]
            `/dados`: Dados Mentirosos, por { $currency } o SOL. `/turno`: tu jugada.
            `/billetera`: para apostar tokens.
       *[no] `/dados`: Dados Mentirosos, por { $currency }. `/turno`: tu jugada.
    }
    ¿Sin rival? Elígeme a mí.
    Cantidades: `250`, `2 mil`, `mitad`, `todo`.

    {""}**Tus { $currency }**
    `/saldo` `/estadísticas` `/historial` `/clasificación` { $has_gifts ->
        [yes] `/tienda ver` `/temporada ver` `/regalar`
       *[no] `/tienda ver` `/temporada ver`
    }
    Tú: `/descanso` `/privacidad`. Moderadores: `/ajustes ver`
help_embedded = Tus { $currency } son solo para divertirte: este bot lleva la cuenta, y no valen nada.
help_localnet = Las apuestas se guardan en una cadena de prueba, en la máquina de este bot, y no valen nada.
help_cluster = Un programa en Solana guarda cada apuesta y calcula cada pago.
