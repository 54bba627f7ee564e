about_register = Receba seus pontos iniciais
already_registered_with = Você já se registrou e tem { $balance }.
already_registered = Você já se registrou. `/saldo` mostra quanto você tem.
see_help = `/ajuda` mostra o que jogar.
first_command =
    { $daily ->
        [0] `/registrar`
       *[other] `/diário`
    }

about_daily = Resgate os pontos de hoje; cada dia seguido rende mais
daily_none = Este servidor não tem resgate diário. `/saldo` mostra quanto você tem.
daily_none_advice = Este servidor não tem resgate diário, então só uma vitória, um presente ou um moderador aumenta seu saldo.
daily_already = Você já fez o resgate de hoje. { $next }
daily_too_rich = Assim você passaria de { $most }, o máximo que alguém pode receber.
daily_claimed =
    Você resgatou { $days ->
        [1] **{ $grant }**
       *[other] **{ $grant }** por { $days } dias seguidos
    } e { $owes ->
        [yes] ainda deve
       *[no] tem
    } { $balance }.
daily_next = Seu próximo `/diário`, de { $grant }, sai { $due }.
daily_waiting = `/diário` tem { $grant } para você agora.
cause_daily =
    { $streak ->
        [1] Resgate diário
       *[other] Resgate diário, { $streak } dias seguidos
    }

about_give = Dê a alguém pontos que você tem acima do saldo inicial
about_to_whom = Para quem
about_gift = Quantos pontos
gift_to_self = Você não pode dar { $currency } para você.
gifts_off = Os presentes estão desativados neste servidor.
gift_to_excluded = { $receiver } não pode jogar neste servidor, então não pode receber { $currency }.
gift_to_new_account = A conta do Discord de { $receiver } é nova demais para este servidor. Ela poderá receber { $currency } { $when }.
gift_too_large = Saldo insuficiente: você só pode dar o que tem acima de { $keep }, ou seja, { $spare }.
gift_too_rich = Assim { $receiver } passaria de { $most }, o máximo que alguém pode receber.
gift_too_many_newcomers = { $receiver } ainda não jogou, e seus presentes já registraram { $most } novatos hoje. Peça que use `/registrar`, ou tente de novo { $when }.
gift_notice = 🎁 { $giver } deu **{ $amount }** para { $receiver }.
gift_registered = { $receiver } agora tem registro, e recebeu também { $start }.
gift_given = Você deu **{ $amount }** para { $receiver } e ficou com { $left }.
cause_gift_to = Presente para { $user }
cause_gift_from = Presente de { $user }

about_balance = Seus pontos e apostas abertas, ou os pontos de outra pessoa
not_registered = { $user } não se registrou.
balance_title = 💰 Saldo
balance_none = { $user } ainda não tem { $currency }: `/registrar` dá o saldo inicial.
balance = { $user } tem **{ $balance }**.
balance_in_play = { $user } tem **{ $balance }**, e { $in_play } em jogo.
balance_debt = Dívida: **{ $debt }**, por um resultado corrigido. Os próximos recebimentos a pagam primeiro.
balance_tokens = Em tokens: { $tokens }. Veja os detalhes em `/carteira`.
balance_bets = Apostas abertas:
balance_more_bets = …e em { $tags }

about_leaderboard = Quem tem mais pontos, ganhou mais ou acerta mais
about_board_max = Quantos listar
about_board_by = Pontos atuais, ganho líquido nos jogos ou proporção de previsões certas
about_board_period = Para ganho ou precisão; se omitido, a temporada atual ou, sem ela, desde sempre
about_board_token = Para ganho ou precisão: jogos neste token, em vez de pontos
board_max_too_small = `máximo` precisa ser pelo menos 1.
board_tokens_unranked = Saldos em { $symbol } não têm classificação. Use `por:ganho` ou `por:precisão`.
board_points_are_now = A classificação por { $currency } usa o saldo atual. Para os ganhos desta semana, use `por:ganho período:semana`.
board_title = 🏅 Classificação
board_by_points = Por { $currency }, contando o que está em jogo
board_by_players_points = Por { $currency }, entre quem jogou { $during }
board_by_results =
    Por { $by_gain ->
        [yes] ganho líquido
       *[no] precisão
    } { $in_points ->
        [yes] { $during }
       *[no] em { $unit } { $during }
    }
board_so_far = até agora
board_in_week = na semana de { $start }
board_in_season = na temporada **{ $name }**
board_no_points = Ninguém tem { $currency } aqui ainda. Saia na frente: { $command }.
board_no_results =
    Ninguém terminou { $by_gain ->
        [yes] um jogo
       *[no] uma previsão
    } valendo { $unit } { $during }. { see_help }
accuracy = { $percent }% de acerto ({ $hits } de { $guesses })
private_bettor = Um apostador anônimo
rank_line = **{ NUMBER($rank, useGrouping: "false") }.** { $name }: { $figure }
rank_in_play = ({ $in_play } em jogo)
rank_own = Sua posição, { $name }: { $place }.
rank_of = **{ $rank }** de { $size }, com { $figure }
rank_private = privada; veja seus números em `/estatísticas`
not_ranked = fora da classificação

about_stats = Posição, ganhos e desempenho em cada jogo, com um gráfico
stats_title = 📊 Estatísticas
stats_ranked = { $user } tem **{ $figure }** e está na posição **{ $rank }** de { $size }.
stats_unranked = { $user } tem **{ $figure }** e está fora da classificação.
stats_no_points = { $user } não tem { $currency }.
stats_none_own = Você ainda não jogou. Comece com { $command }.
stats_none = { $user } ainda não jogou valendo { $currency }.
stats_daily_streak =
    Sequência diária: { $days } { $days ->
        [1] dia
       *[other] dias
    }
stats_no_games = Ainda não terminou nenhum jogo valendo { $currency }.
stats_in_token = **Em { $symbol }**
stats_gain =
    Ganho líquido: **{ $gain }** em { $games } { $games ->
        [1] jogo
       *[other] jogos
    }
stats_predictions = Previsões: { $accuracy }
stats_record =
    { $game }: venceu { $won }, { $drawn ->
        [0] perdeu { $lost }
       *[other] perdeu { $lost }, empatou { $drawn }
    }
stats_tournaments = Torneios
stats_against_bot = Contra o bot
stats_solo = { $record }, somando { $gain } (não conta no ganho)
stats_best_bet = Maior vitória: { $gain } na { $game }
stats_best_game = Maior vitória: { $gain } em { $game }
stats_streak = Vitórias seguidas: { $now } (recorde: { $longest })
chart_title =
    Pontos ao longo de { $changes } { $changes ->
        [1] mudança
       *[other] mudanças
    }
chart_description = { $title }: de { $from } a { $to }, com mínima de { $least } e máxima de { $most }.
