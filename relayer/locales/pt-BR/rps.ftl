about_rps_new = Abra um jogo de Pedra, Papel e Tesoura
about_rps_players = Mencione quem convidar, ou a mim; ou diga o número de vagas: de { $least } a { $most }, contando a sua
about_rps_stake = A aposta de cada jogador
about_rps_rounds = De 1 a { $most }; { $usual }, se omitido
rps_players_unreadable = Em `jogadores`, mencione quem convidar (não um cargo), ou diga o número de vagas.
rps_against_self = Você não pode jogar contra você. Mencione outra pessoa, ou diga o número de vagas.
rps_wrong_seats = Um jogo tem de { $least } a { $most } jogadores, contando você.
rps_wrong_rounds = Um jogo tem de 1 a { $most } rodadas.
rps_stake_too_small = A aposta mínima é de { $least }.
rps_opened = Seu jogo está aberto, com sua aposta de { $stake }.
rps_solo_begins = Estou dentro! Escolha no tópico abaixo do cartão, ou com `/vez`.
rps_rematch_open = { $host } já abriu um jogo para vocês. Ele está em { $channel }.

rps_lobby_title = 🎉 Novo jogo de Pedra, Papel e Tesoura! 🎉
rps_lobby =
    Anfitrião: { $host }
    { $terms }

    { $waiting }
    Começa quando todas as vagas forem ocupadas, ou quando o anfitrião apertar Começar. Senão, será reembolsado { $ends }.
rps_terms_players = 👤 { $heading }: { $players }
rps_terms_stake = 💰 Aposta: { $stake } por pessoa{ $fee }
rps_terms_rounds = 🔁 Rodadas: { $rounds }
rps_fee_share = {" "}({ $percent }% do pote fica com a casa)
rps_players = Jogadores
rps_current_players = Jogadores atuais
rps_seats_free =
    { $seats } { $seats ->
        [1] vaga livre
       *[other] vagas livres
    }: qualquer um pode entrar.
rps_awaited = Aguardando a confirmação de { $guests }.
rps_publicity = -# Este cartão mostra os jogadores, então quem o comparar com a rede pode descobrir a carteira de cada um.
rps_already_in = Você já está neste jogo.
rps_invited_only = Este jogo é só para convidados.
rps_seat_gone = Você recusou este convite, então perdeu a vaga.
rps_joined = Você entrou, com uma aposta de { $stake }.
rps_will_ping = Aviso você no tópico do jogo, em { $channel }, quando ele começar.
rps_pick_in = Escolha em { $place }.
rps_not_in = Você não está neste jogo.
rps_left = Você saiu, e sua aposta foi reembolsada.
rps_only_host_starts = Só o anfitrião pode começar este jogo.
rps_nobody_joined = Um jogo precisa de pelo menos dois jogadores, e ninguém entrou ainda.
rps_you_started = O jogo começou.
rps_cancelled = Você cancelou o jogo, e todas as apostas foram reembolsadas.

rps_invitation_title = Venha jogar Pedra, Papel e Tesoura!
rps_invitation =
    { $host } convidou você para um jogo em { $channel }:
    { $terms }

    Aperte Aceitar para entrar! O convite expira { $ends }.
rps_reject = Recusar
rps_already_joined = Você já entrou. Aperte Sair no cartão do jogo para receber sua aposta de volta.
rps_not_invited = Você não tem convite pendente para este jogo.
rps_you_rejected = Você recusou o convite.
rps_rejection = { $host }, { $guest } recusou seu convite para Pedra, Papel e Tesoura.
rps_guest_waits = Você aceitou o convite de { $host }. O jogo ainda não começou.
rps_guest_plays = Você está no jogo de { $host }.
rps_guest_picks =
    Faça sua escolha da rodada { $round } { $is_posted ->
        [yes] aqui ou em { $place }
       *[no] aqui
    }; o tempo acaba { $ends }.
rps_guest_done =
    O jogo de { $host } acabou.
    { $how }
rps_guest_rejected = Você recusou o convite de { $host }.
rps_invitation_ended = O convite de { $host } não vale mais. { $how }
rps_guest_left_out = O jogo de { $host } começou sem você. Você não tem nada apostado nele.

rock = Pedra
paper = Papel
scissors = Tesoura
rps_no_pick = nada
rps_thread = PPT: { $players }
rps_started_title = 🚀 Pedra, Papel e Tesoura! 🚀
rps_get_ready = Prepare-se para a rodada 1! 🥊
rps_round_title = Rodada { $round } de { $rounds }
rps_prompt = Escolha Pedra, Papel ou Tesoura! As escolhas ficam ocultas até todos jogarem. O tempo acaba { $ends }.
rps_prompt_closed = As escolhas foram encerradas.
rps_waiting = Você escolheu { $name }. A rodada aguarda os outros.
rps_not_playing = Você não está neste jogo.
rps_picked = Você escolheu { $name } { $emoji } na rodada { $round }. Ninguém mais pode ver ainda.
rps_picked_before = Você já escolheu na rodada { $round }, e vale a primeira escolha.
rps_round_over = A rodada { $round } acabou.
rps_chose =
    - { $player } { $pick ->
        [rock] escolheu PEDRA
        [paper] escolheu PAPEL
        [scissors] escolheu TESOURA
       *[missed] não jogou esta rodada
    } { $emoji }
rps_round_result =
    { $picks }

    📊 Placar após a rodada { $round }:
    { $scores }
rps_summary_title = 🛎️ Fim da rodada { $round }! 🛎️
rps_next_round = Tudo pronto para a rodada { $round }? 🔥

rps_game_over_title = 🎊 Fim de jogo! 🎊
rps_final_score =
    📊 Placar final:
    { $scores }
rps_paid =
    💰 Pagamentos do pote:
    { $paid }
rps_nobody_scored = Ninguém pontuou, então todas as apostas foram reembolsadas.
rps_fee = Taxa: { $fee }
rps_thanks = Valeu por jogar! 🙌
rps_level = Ninguém venceu.
rps_draw = Jogado e pago: deu empate.
rps_winner = 🏆 { $winners } venceu e levou { $won }.
rps_winners = 🏆 { $winners } dividiram a vitória.
rps_you_lost = Seu jogo de Pedra, Papel e Tesoura acabou. Você apostou { $stake } e não ganhou nada desta vez.
rps_you_got_back = Seu jogo de Pedra, Papel e Tesoura acabou. Você recebeu de volta { $won } de uma aposta de { $stake }.
rps_you_won = 🎉 Parabéns! Você ganhou { $won } em Pedra, Papel e Tesoura, com uma aposta de { $stake }! 🥳
rps_refunded = { $why } Todas as apostas de { $stake } foram reembolsadas.
rps_notice = Pedra, Papel e Tesoura: { $notice }
