about_dice = Abra uma mesa de Dado Mentiroso
about_dice_stake = O custo da vaga e de cada lance
about_dice_opponent = Guarde a outra vaga para alguém, ou me escolha para jogar agora
about_dice_token = Pontos, jogando aqui, ou SOL, com uma carteira; se omitido, SOL onde os tokens estão ativados
dice_against_self = Você não pode jogar contra você.
dice_wrong_token = Dado Mentiroso é jogado valendo { $currency } ou SOL. Use `token:pontos` ou `token:SOL`.

table_wrong_stake = A aposta precisa ser uma destas: { $stakes }. Para jogar valendo qualquer número de { $currency }, adicione `token:pontos`.
table_host_link =
    Abra sua mesa { $has_opponent ->
        [yes] quando { $opponent } aceitar
       *[no] em até 15 minutos
    }. Ela tira { $stake } da sua carteira, e o mesmo valor a cada lance. Quem ler o cartão poderá ver essa carteira. Este link é só seu.
table_open_button = Abrir minha mesa
table_join_button = Entrar na mesa
table_reserve_button = Reservar minha vaga
table_decline_button = Recusar
table_stake = Aposta: { $stake }, e o mesmo valor a cada lance.
table_opening = { $host } está abrindo uma mesa.
table_opening_against = { $host } está abrindo uma mesa contra { $opponent }, cuja vaga está reservada.
table_invites = { $host } convida { $opponent } para uma mesa.
table_publicity = -# Quem ler este cartão poderá ver a carteira com que você joga e tudo o que ela já fez. Se você tem uma carteira vinculada, **Aceitar** usa essa.
table_accepted = { $opponent } aceitou jogar contra você. Aperte **Abrir minha mesa** em até 15 minutos.
table_seat_not_yours = Essa vaga é de { $opponent }. Abra sua própria mesa com `/dados`.
table_already_accepted = Você já aceitou. **Entrar na mesa** leva à sua vaga.
table_just_answered = Este convite acabou de ser respondido, ou expirou. O cartão diz qual dos dois.
table_seat_reserved = Sua vaga está reservada para a sua carteira vinculada. Entre quando o anfitrião abrir a mesa.
table_seat_yours = A vaga é sua. Escolha em até 15 minutos a carteira com que vai jogar, e o anfitrião poderá abrir a mesa. Este link é só seu.
table_declined = { $opponent } recusou o convite.
table_you_declined = Você recusou o convite. Nada foi apostado.
table_not_taken_up = O convite não foi aceito.
table_never_opened = A mesa não chegou a ser aberta.

table_invitation_expired = Este convite expirou. Faça outro com /dados.
table_not_guests_link = Só o link do próprio oponente pode reservar esta vaga. Aceitar, no cartão, gera um novo.
table_reserved_for_other = Sua vaga já está reservada para a carteira { $wallet }.
table_wallet_taken = Outro usuário do Discord está jogando com essa carteira. Se ela é sua, vincule-a primeiro com /carteira.
table_not_hosts_link = Só o link do próprio anfitrião pode abrir esta mesa.
table_not_accepted = Seu oponente ainda não aceitou. Abra a mesa quando ele aceitar.
table_already_opened = Essa mesa já foi aberta.
table_already_named = Este convite já tem mesa.
table_missing = Essa mesa não existe, ou o jogo dela acabou.
table_relayer_stopping = O bot está sendo desligado.

table_see_button = Ver a mesa
table_check_button = Conferir o resultado
table_bids = - Lance de { $player }: { $bid }
table_challenges = - { $player } desafia!
table_nobody_joined = Ninguém entrou. A aposta pode ser sacada.
table_waiting =
    Aguardando { $is_invited ->
        [yes] o jogador convidado
       *[no] um oponente
    }; fecha { $closes }.
table_rolling = Rolando os dados…
table_must_move = { $player } precisa jogar { $ends }.
table_revealing = Revelando os dados…
table_count =
    Isso dá { $count }, então o lance { $stands ->
        [yes] vale
       *[no] cai
    }.
table_wins_pot = 🏆 { $winner } leva o pote.
table_collected = 🏆 { $winner } leva **{ $payout }**, após uma taxa de { $fee }.
table_refunded = Ninguém entrou, e a aposta foi reembolsada.
table_over = Este jogo acabou.
