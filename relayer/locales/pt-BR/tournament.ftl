about_tournament = Torneios mata-mata
about_tournament_new = Anuncie um mata-mata, cujo campeão leva todas as inscrições
about_tournament_game = Pedra, Papel e Tesoura ou Dado Mentiroso
about_tournament_entry = Os pontos que cada jogador paga; grátis, se omitido
about_tournament_prize = Mais pontos para o campeão: os seus ou, se você é moderador, os do servidor
about_tournament_seats = De { $least } a { $most }; { $most }, se omitido
about_tournament_starts = Quando ele começa sozinho, como 2 horas ou sexta 20:00 BRT
tournament_wrong_seats = Um torneio tem de { $least } a { $most } vagas.
tournament_entry_too_large = Uma inscrição pode ser de até { $most }.
tournament_start_wrong = “{ $typed }” { $fault }. Escreva o `início` como 30 minutos, 2 horas ou 20:00 BRT.
tournament_start_out_of_range = O `início` precisa ser nos próximos { $days } dias.
tournament_opened = Seu torneio está aberto. Para jogar também, aperte **Entrar** no cartão.
tournament_starts_at = Ele começa em { $at }.
tournament_prize_staked = Você ofereceu o prêmio de { $prize }, que volta se não houver campeão.
tournament_pot_text = Qual vaga vence o torneio?
tournament_seat = Vaga { $seat }
tournament_who_wins = Quem vence?

tournament_title = 🏆 Torneio: { $game }
tournament_host = Anfitrião: { $host }
tournament_entry =
    { $has_entry ->
        [yes] Inscrição: { $entry }
       *[no] Inscrição grátis
    }
tournament_prize = Prêmio: { $prize }
tournament_at_stake = O campeão leva **{ $winnings }**.
tournament_seats = { $taken } de { $seats } vagas ocupadas
tournament_timed = Começa em { $at }, se pelo menos { $least } tiverem entrado.
tournament_untimed = Começa quando todas as vagas forem ocupadas, ou quando o anfitrião apertar Começar com pelo menos { $least }. Senão, será cancelado { $ends }.
tournament_rules = -# É mata-mata. Cada confronto é disputado em { $format }. Quem não fizer nenhuma jogada em um jogo está fora.
tournament_joined =
    { $has_entry ->
        [yes] Você entrou, com inscrição de { $entry }.
       *[no] Você entrou.
    }
tournament_will_ping = Aviso você a cada jogo seu.
tournament_left =
    { $has_entry ->
        [yes] Você saiu, e sua inscrição de { $entry } foi reembolsada.
       *[no] Você saiu do torneio.
    }
tournament_you_started = O torneio começou.
tournament_you_cancelled = Você cancelou o torneio.
log_cancelled = { $by } cancelou o torneio de { $host }.
tournament_already_in = Você já está neste torneio.
tournament_not_in = Você não está neste torneio.
tournament_full = Todas as vagas deste torneio estão ocupadas.
tournament_not_yours = Só o anfitrião, { $host }, ou um moderador pode começar ou cancelar este torneio.
tournament_not_yet = Os jogadores foram avisados de que ele começa { $when }, então só um moderador pode começá-lo antes.
tournament_too_few = Um torneio precisa de { $least } jogadores, e este tem { $entrants }.
tournament_lobby_closed = A sala desse torneio fechou.
tournament_started = Esse torneio já começou, então nada mudou. Se você está nele, `/vez` mostra seu jogo.
tournament_over = Esse torneio acabou. `/torneio criar` anuncia outro.

tournament_playing = Na disputa: { $left } de { $entrants }. Jogando agora:
round_proof = Jogo do campeão
round_final = Final
round_of =
    { $players ->
        [4] Semifinal
        [8] Quartas de final
       *[other] Fase de { $players }
    }
pairing_format_rps = três rodadas, depois morte súbita
pairing_format_dice = melhor de três jogos
pairing_call = **{ $round }**: { $one } x { $other }, { $format }. Joguem agora, no tópico desta mensagem ou com `/vez`.
pairing_proof = { $player }, só sobrou você, que ainda não fez nenhuma jogada. Faça uma contra mim, no tópico desta mensagem ou com `/vez`, e o título é seu, vença quem vencer.
pairing_sudden_death = Deu empate, então é morte súbita: avança quem vencer uma rodada primeiro.
pairing_next_game = Jogo { $game } de 3. Até agora: { $one } { $first }–{ $second } { $other }.
pairing_won =
    { $winner } venceu { $loser }{ $is_sudden ->
        [yes] {" "}na morte súbita
       *[no] {""}
    }.
pairing_won_by = { $winner } venceu { $loser } por { $won }–{ $lost }.
pairing_forfeit = { $winner } avança, pois { $loser } não fez nenhuma jogada em um jogo.
pairing_by_draw = { $winner } e { $loser } empataram dez vezes na morte súbita, então avança { $winner }, que saiu primeiro no sorteio.
pairing_both_absent = { $one } e { $other } não fizeram nenhuma jogada em um jogo e estão fora.
pairing_present = { $player } está aqui.
pairing_absent = { $player } não fez nenhuma jogada e está fora.
pairing_called_off = Este confronto foi cancelado junto com o torneio.
bracket_left = Na disputa: { $left } de { $entrants }
bracket_won = Campeão: { $champion }
bracket_description = O chaveamento. { $heading }.

tournament_won =
    🏆 { $champion } conquistou o título entre { $entrants } jogadores{ $is_paid ->
        [yes] , e leva **{ $winnings }**
       *[no] {""}
    }!
tournament_cancelled = { $by } cancelou o torneio.
tournament_not_started = O torneio não começou em uma hora.
tournament_lacked_players = Menos de { $least } entraram no torneio, então ele foi cancelado.
tournament_nobody_left = Não sobrou ninguém no torneio, então não há campeão.
tournament_season_ended = A temporada terminou antes do torneio.
tournament_interrupted = O torneio foi cancelado, pois o bot ficou fora do ar por muito tempo ou não conseguiu publicar os jogos.
tournament_refunded = Tudo o que foi apostado nele será devolvido.
