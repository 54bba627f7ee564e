dice_title = 🎲 Dado Mentiroso
dice_bid = { $quantity } × face { $face }
dice_so_far =
    { $players }
    Aposta: { $stake } · Pote: **{ $pot }**
dice_earlier_bids = …mais { $bids } antes
dice_rolled = { $player } tirou { $dice }
dice_out_of_time = O tempo de { $player } acabou.

dice_lobby =
    { $host } abriu uma mesa.
    Aposta: **{ $stake }**, e o mesmo valor a cada lance.
    Uma vaga reserva até { $most } apostas e exige { $least }. O que você não usar em lances volta.

    Aguardando { $awaited }; fecha { $closes }.
dice_an_opponent = um oponente
dice_too_poor = Saldo insuficiente: uma vaga exige { $least } apostas de { $stake }, e você tem { $balance }.
dice_highest_stake = Você pode jogar com uma aposta de até { $most }.
dice_seat_holds = Sua vaga reserva { $held } apostas, { $amount }; o que você não usar em lances volta.
dice_opened = Sua mesa está aberta. { $holding } Aviso você quando alguém entrar.
dice_solo_begins = Estou dentro, e o primeiro lance é seu. Aperte **Meus dados** no cartão.
dice_already_in = Você já está neste jogo. A outra vaga é do seu oponente.
dice_seat_kept = Essa vaga está guardada para { $guest }. Abra sua própria mesa com `/dados`.
dice_joined = Você entrou. { $holding }
dice_play_in = Aperte **Meus dados** e jogue no cartão ou em { $place }.
dice_cancelled = Você cancelou o jogo e recebe de volta o que sua vaga reservava: { $held }.
dice_rematch_theirs = { $other } já guardou uma vaga para você. Aperte **Entrar** no cartão dessa mesa, em { $channel }.
dice_rematch_yours = Você já tem uma mesa aguardando { $other }, em { $channel }.

dice_thread = Dados: { $players }
dice_turn_title = Jogada { $turn }
dice_pot = Pote: **{ $pot }**
dice_bids = Lance de { $player }: **{ $bid }** { $face }
dice_turn =
    É a vez de { $mover }. O tempo acaba { $ends }.
    { $choices }
    -# Um lance diz quantos dos dez dados mostram uma face. O 1 é curinga e vale mais que o 6.
dice_challenge = diga Mentira!
dice_challenge_free = diga Mentira! de graça
dice_challenge_price = diga Mentira! por { $price }
dice_bid_price = por { $stake }
dice_bids_left =
    ({ $bids } { $bids ->
        [1] lance restante
       *[other] lances restantes
    })
dice_first_bid = Olhe seus dados e dê o primeiro lance { $price }.
dice_bid_or_challenge = Dê um lance maior { $price }, ou { $challenge }.
dice_cannot_pay = Sua vaga não cobre outro lance, então { $challenge }.
dice_out_of_bids = Você não tem mais lances, então { $challenge }.
dice_cannot_raise = Não existe lance maior, então { $challenge }.
dice_bidding_over = Os lances acabaram.
dice_my_dice = Meus dados
dice_bid_button = Dar lance
dice_bids_on = Face { $face }…
dice_liar = Mentira!
dice_own_hand =
    Seus dados: { $dice }
    Ninguém mais os vê até um lance ser desafiado.

dice_form_title = Seu lance
dice_quantity = Quantidade
dice_quantity_example = Quantos dos dez dados: de 1 a 10
dice_face = Face
dice_face_example = Da menor para a maior: 2, 3, 4, 5, 6, 1
dice_wrong_quantity = A quantidade precisa ser um número de 1 a { $most }: quantos de todos os dados mostram a sua face.
dice_wrong_face = A face precisa ser um número de 1 a 6.
dice_no_such_bid = Esse lance não existe.
dice_not_playing = Você não está neste jogo. Abra sua própria mesa com `/dados`.
dice_turn_over =
    Esse botão é de uma jogada que já passou, então nada mudou. { $is_yours ->
        [yes] Agora é a sua vez: use os botões mais recentes.
       *[no] Agora é a vez de { $mover }.
    }
dice_not_your_turn = É a vez de { $mover }. Aviso quando for a sua.
dice_bid_too_low = { $bid } não supera { $last }. Diga mais dados, ou a mesma quantidade de uma face maior (2 3 4 5 6 1): { $lowest } ou acima.
dice_no_bid_left = Você não tem mais lances, então aperte **Mentira!**
dice_you_bid =
    { $has_stake ->
        [yes] Você deu o lance **{ $bid }** e pôs { $stake } no pote.
       *[no] Você deu o lance **{ $bid }**.
    }
dice_bot_challenges = Mentira! Não acredito. O cartão vai mostrar as duas mãos.
dice_nothing_to_challenge = Ainda não há lance para desafiar. Dê o primeiro.
dice_you_challenged = Você disse Mentira! para **{ $bid }**. O cartão vai mostrar as duas mãos.

dice_showdown_title = Hora da verdade
dice_out_of_time_title = Tempo esgotado
dice_showdown =
    { $challenger } diz Mentira! para **{ $bid }**.
    { $hands }
    Contando { $face ->
        [1] a face 1
       *[other] a face { $face } e o curinga 1
    } ✓, dá **{ $count }**, então o lance { $stands ->
        [yes] vale
       *[no] cai
    }.
dice_wins = 🏆 { $winner } leva o pote de **{ $pot }**, um ganho de { $gain }.
dice_stakes_back = -# As apostas não usadas em lances voltaram aos donos.
dice_refunded = { $why } Todas as apostas foram reembolsadas.
dice_notice = Dado Mentiroso: { $notice }
