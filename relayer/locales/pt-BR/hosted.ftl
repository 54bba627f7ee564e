hosting_too_many =
    Você já tem { $games } { $games ->
        [1] jogo aberto
       *[other] jogos abertos
    }, o máximo por pessoa. Termine ou cancele um primeiro.
server_has_too_many =
    Este servidor já tem { $games } { $games ->
        [1] jogo aberto
       *[other] jogos abertos
    }, o máximo permitido. Entre em um, ou espere algum acabar.
game_over = Esse jogo acabou.
game_started = Esse jogo já começou.
lobby_closed =
    Essa { $game ->
        [dealt] mesa
       *[match] sala
    } fechou, e as apostas estão sendo reembolsadas.
only_host_cancels = Só o anfitrião pode cancelar este jogo.
rematch_not_yours =
    Só quem jogou pode pedir revanche. { $game ->
        [dealt] Abra sua própria mesa com `/dados`.
       *[match] Abra seu próprio jogo com `/ppt criar`.
    }

play_the_bot = Jogar com o bot
solo_points_only = Só jogo valendo { $currency }. Omita `token` e aposte um número inteiro.
solo_off = Os jogos contra mim estão desativados neste servidor. Convide um membro.
solo_with_others = Eu jogo um contra um. Escolha só a mim, ou só membros.
solo_not_host =
    Só o anfitrião deste jogo pode me chamar. Para ter seu próprio jogo, { $game ->
        [dealt] me escolha como `oponente` em `/dados`.
       *[match] me mencione na opção `jogadores` de `/ppt criar`.
    }
solo_not_alone = Alguém entrou, então fico de fora. Aperte **Começar** para jogar com essa pessoa.
solo_capped = Você já ganhou tudo o que pago em um dia, contando o que seus jogos abertos contra mim podem render. Termine-os, jogue com um membro ou volte { $midnight }.
solo_too_large = Esse jogo pode render { $could }, e hoje só pago a você mais { $room }. Aposte até { $most }, ou volte { $midnight }.

a_guest = um convidado
versus = { $one } x { $other }
turn_was_deleted = A mensagem desta vez foi apagada, então o tempo recomeçou. Isso só acontece uma vez: se ela sumir, use `/vez`.
about_turn = Suas rodadas e jogadas pendentes, com os botões
no_open_turn = Você não tem rodada nem jogada pendente neste servidor. `/ppt criar` ou `/dados` abre um jogo.
game_of = Jogo { $game } de { $games }
next_game = Próximo jogo
game_won_by = 🏆 { $winner } venceu.

lobby_expired =
    { $game ->
        [dealt] Ninguém entrou em 10 minutos.
       *[match] O jogo não começou em 10 minutos.
    }
game_expired = O jogo não terminou em uma hora.
host_cancelled = O anfitrião cancelou o jogo.
all_rejected = Todos os convidados recusaram.
season_ended_it = A temporada terminou.
buttons_not_shown = O jogo não pôde continuar, pois o bot não conseguiu publicar os botões.
game_not_needed = O jogo foi cancelado, pois o resultado não é mais necessário.
refunded_by_move = O jogo não pôde continuar, porque o bot mudou de casa. Todas as apostas foram reembolsadas.
records_lost = O jogo não pôde continuar, pois o bot perdeu os registros.
result_unknown = Este jogo acabou. `/saldo` mostra o que ele pagou.
