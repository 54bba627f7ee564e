about_help = Como jogar
help_title = 🎲 Parlor
help =
    {""}**Comece aqui**
    { $daily ->
        [0] Sua primeira aposta, ou `/registrar`, dá { $start }.
       *[other] `/diário` dá { $start } de início e { $daily } ou mais por dia.
    }

    {""}**Jogue**
    `/pergunta` abre apostas de { $least } a { $most }. `/previsões` lista; `/resultado` resolve.
    `/cartela criar`: dia de jogos. `/torneio criar`: copa. `/ppt criar`: Pedra, Papel e Tesoura.
    { $has_tokens ->
        [yes]
            `/dados`: Dado Mentiroso ({ $currency } ou SOL).
            `/vez`: sua jogada. `/carteira`: tokens.
       *[no] `/dados`: Dado Mentiroso, por { $currency }. `/vez`: sua jogada.
    }
    Sem oponente? Jogue contra mim.
    Quantias: `250`, `1,5 mil`, `metade`, `tudo`.

    {""}**Seu saldo**
    `/saldo` `/estatísticas` `/histórico` `/classificação` { $has_gifts ->
        [yes] `/loja ver` `/temporada ver` `/dar`
       *[no] `/loja ver` `/temporada ver`
    }
    Você: `/pausa` `/privacidade`. Moderadores: `/configurações ver`
help_embedded = { $Currency } são só diversão: ficam com este bot e não valem nada.
help_localnet = As apostas ficam em uma rede de teste na máquina deste bot e não valem nada.
help_cluster = Um programa na Solana guarda cada aposta e calcula cada pagamento.
