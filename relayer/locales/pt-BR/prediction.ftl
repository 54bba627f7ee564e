about_question = Faça uma pergunta para apostar
about_answers = De 2 a { $most }, separadas por vírgula ou |, com até { $longest } caracteres cada; sim/não, se omitido
about_closes = Quando as apostas fecham, como 10 minutos, 2 horas ou 20:00 BRT
about_judge = Quem dá o resultado; não pode apostar
about_payout = limitado: o ganho de quem vence tem um teto; bolão: divide tudo o que os perdedores apostaram
about_prize = Uma quantia para os vencedores dividirem. Em tokens, mostra sua carteira na rede
about_changes = Permita desfazer apostas enquanto elas estiverem abertas
about_signed = Em tokens: a carteira do juiz assina o resultado, e o bot não pode fazer isso
signed_needs_token = Só uma pergunta em tokens pode ser assinada. Informe um `token`, ou omita `assinada`.
signed_needs_judge = Uma pergunta assinada precisa de um `juiz`, cuja carteira assina o resultado.
prize_too_large = Um prêmio pode ser de até { $most }.
prize_staked =
    { $in_points ->
        [yes] Você ofereceu um prêmio de { $prize }, que volta se ninguém acertar.
       *[no] Você ofereceu um prêmio de { $prize }, que volta se ninguém acertar. A rede mostra de qual carteira ele veio.
    }
prize_from_server = O servidor paga o prêmio de { $prize }.
log_prize = { $by } deu a { $tag } um prêmio de { $prize }, pago pelo servidor.
cause_prize =
    { $came_back ->
        [yes] Seu prêmio voltou: { $game }
       *[no] Levaram seu prêmio: { $game }
    }
usual_answers = sim, não
only_askers = Neste servidor, só moderadores e membros com o cargo { $role } podem fazer perguntas.
only_moderator_names_judge = Só um moderador pode escolher o juiz de uma pergunta em tokens.
judge_excluded = { $judge } está sob suspensão dos jogos deste servidor, então não pode ser juiz.
question_empty = A pergunta está vazia.
question_too_long = Uma pergunta pode ter até { $most } caracteres, e esta tem { NUMBER($length, useGrouping: "false") }.
answers_wrong_count = Uma pergunta precisa de { $least } a { $most } respostas, e esta tem { NUMBER($count, useGrouping: "false") }. Separe-as com vírgulas, ou com | se elas tiverem vírgulas.
answer_too_long = Uma resposta pode ter até { $most } caracteres, e a resposta { $position } passa disso.
answers_alike = As respostas { $one } e { $other } são ou parecem iguais; cada uma precisa ser diferente.
answers_unclear_comma = Não sei se “{ $digits }” é um número só. Separe as respostas com | em vez de vírgulas.
question_too_big = Isso não cabe em um cartão do Discord. Use menos emojis e símbolos, ou respostas mais curtas.
closes_passed = Esse horário já passou. O `prazo` precisa ser de 1 segundo a { $span } a partir de agora.
closes_out_of_range = O `prazo` precisa ser de 1 segundo a { $span }, quando uma pergunta sem resultado é reembolsada.
closes_wrong = “{ $typed }” { $fault }. Escreva o `prazo` como 10 minutos, 2 horas, 1 dia, 20:00 BRT ou 20:00 America/Manaus.
closes_day_or_month = “{ $typed }” { time_day_or_month }. Escreva a data como 2030-03-04 20:00 BRT.
question_points_missing = Não encontrei os saldos deste servidor na rede; tente de novo.
question_numbers_used = Os números de pergunta deste servidor se esgotaram.
server_asks_too_many = Este servidor já tem { $open } perguntas abertas, o máximo permitido. Resolva ou reembolse uma primeiro.
you_ask_too_many = Você já tem { $open } perguntas abertas, o máximo por pessoa. Resolva uma com `/resultado` primeiro.
server_has_no_room = Este servidor pode ter { $most } perguntas abertas e tem { $open }, então não há espaço para mais { $new }. Resolva algumas primeiro, ou publique menos.
you_have_no_room = Cada pessoa pode ter { $most } perguntas abertas e você tem { $open }, então não há espaço para mais { $new }. Resolva algumas primeiro, ou publique menos.
asked_signed = A previsão { $tag } foi publicada. As apostas abrem quando { $judge } apertar **Aceitar**.
asked_with_judge = A previsão { $tag } está aberta. { $judge } ou um moderador pode resolvê-la com `/resultado`.
asked =
    A previsão { $tag } está aberta. { $in_points ->
        [yes] Você ou um moderador
       *[no] Um moderador sem aposta nela
    } pode resolvê-la com `/resultado`.

about_prediction = O número da previsão
about_outcome = Uma das respostas dela
about_result_outcome = A resposta certa, ou várias separadas por |
answers_more = …e mais { $more }
question_not_found = Não há previsão { $tag } em um canal que você possa ver. `/previsões` lista as abertas.
question_lost = O bot perdeu o registro da previsão { $tag }, então as apostas voltam aos donos.
question_reworded = O texto de { $tag } foi alterado depois que você abriu isso, então nada foi feito. Leia o cartão e tente de novo.
question_settled = A previsão { $tag } já foi resolvida como **{ $answer }**.
question_refunded = A previsão { $tag } foi reembolsada, então acabou.
question_over = A previsão { $tag } acabou.
outcome_pressed = isso
outcome_unknown = “{ $typed }” não é uma resposta de { $tag }. Escolha entre: { $answers }
outcome_ambiguous = “{ $typed }” pode ser mais de uma resposta de { $tag }. Escolha entre: { $answers }

question_title = 🔮 Previsão { $tag }
question_plain_title = Previsão { $tag }
pool_share = { $staked } ({ $share }%)
bet = Apostar
all_answers = Todas as respostas
all_answers_title = 🔮 As respostas de { $tag }
open_question = Abrir
no_bets_yet = Nenhuma aposta ainda.
staked_in_bets =
    { $staked } em { $bets } { $bets ->
        [1] aposta
       *[other] apostas
    }.
betting_closes = As apostas fecham { $when }.
betting_closes_at = As apostas fecham em { $at }.
state_closed = As apostas estão fechadas.
state_refunded_when = Sem resultado, o reembolso sai { $when }.
state_of_tournament =
    { $open ->
        [yes] As apostas fecham quando o primeiro jogo do torneio terminar. Quem joga nele não pode apostar.
       *[no] As apostas estão fechadas. O pagamento sai quando o torneio tiver um campeão.
    }
state_the_result = O resultado, **{ $answer }**,
state_a_refund = Um reembolso
state_held = { $ruling } será pago { $due }.
state_disputed = { $ruling } foi contestado e aguarda um moderador. { $refunded }
state_awaits_agreement = { $ruling } aguarda concordância. { $refunded }
state_resolved = Resolvida: **{ $answer }**.
state_refunded = Reembolsada.
state_refunded_by = Reembolsada por { $by }.
settled_by = Resolvida por { $by }.
agreed_by_moderator = { $by } propôs, e { $moderator } concordou.
agreed_by_losers = { $by } propôs, e todos que apostaram contra concordaram.
corrected_by = Corrigida por { $by }.
bets_are_in = As apostas são em { $symbol }.
winners_share_pool = Os vencedores dividem todo o bolão.
prize_is = Prêmio: { $prize }.
bets_can_change = Dá para desfazer as apostas até elas fecharem.
signed_by = Só a carteira do juiz, `{ $wallet }`, pode dar o resultado.
asked_by = Criada por { $by } { $when }.
judge_is = Juiz: { $judge }.
edited_by = Editada por { $by } { $when }.

question_ping = { $role } A previsão { $tag } está aberta.
last_call =
    ⏰ Última chamada para { $tag }: { $heading }
    As apostas fecham { $closes }.
moved_notice = ⏰ As apostas em { $tag } agora fecham em { $at }. A sua continua valendo; até lá, dá para desfazê-la em `/saldo`.
go_to_card = Ir para o cartão
reminder = A previsão { $tag }, { $heading }, está sem resultado e será reembolsada { $when }. { $advice }
reminder_held = Há uma decisão pendente: peça a um moderador para avaliá-la.
reminder_judged = O juiz ou um moderador pode dar um com `/resultado`.
reminder_signed = O juiz precisa assinar um; `/resultado` explica como.
reminder_points = Dê um com `/resultado`.
reminder_tokens = Peça a um moderador que dê um com `/resultado`.

about_openpredictions = Liste as previsões abertas
about_show_answers = Mostre também as respostas
list_title = 🔮 Previsões abertas
list_empty = Não há previsões abertas aqui. Crie uma com `/pergunta`.
list_entry =
    { $text } · { $staked } em apostas · { $is_open ->
        [yes] fecha { $closes }
       *[no] fechada, aguardando o resultado
    }
list_card = [Ir para o cartão]({ $url })
list_removed = foi removida.
open_bet = { $text }: { $stake } em **{ $answer }**

about_predict = Aposte em uma previsão
about_bet = Sua aposta
bet_form_title = { $tag }: apostar em { $answer }
bet_any_form_title = { $tag }: sua aposta
bet_outcome = Resposta
bet_outcome_example = Como aparece em Todas as respostas
bet_on_several = Uma aposta vale para uma resposta. Informe só uma.
bet_by_wallet = Sua carteira assinou sua aposta em { $tag }, então só ela pode aumentá-la. Aperte **Abrir** para isso.
bet_this_outcome = tal resposta
bet_amount = Quantia
bet_amount_example = 250, 1,5 mil, 25%, metade ou tudo
betting_closed = As apostas em { $tag } fecharam.
judge_cannot_bet = Você é juiz de { $tag }, então não pode apostar nela.
moderator_cannot_bet = Neste servidor, um moderador só pode apostar tokens em uma pergunta que tenha outra pessoa como `juiz`, e { $tag } não tem.
bet_on_other = Você já tem { $staked } em **{ $answer }**, e só pode apostar em uma resposta.
bet_from_other_wallet = Sua aposta em { $tag } veio de outra carteira, e só ela pode aumentá-la.
bet_too_small = A aposta mínima é de { $least }.
bet_too_large =
    { $adds ->
        [yes] A aposta máxima é de { $most }, e você já tem { $earlier } nesta.
       *[no] A aposta máxima é de { $most }.
    }
bet_tease = Calma aí, { $name }: já basta { $blamed } neste servidor.
bet_placed = Você apostou { $amount } em **{ $answer }** na previsão { $tag }.
bet_in_all = Isso dá { $total } no total.

undo = Desfazer
undo_on = Desfazer { $tag }
undone = Sua aposta de { $amount } em **{ $answer }** na previsão { $tag } foi desfeita e devolvida. Você pode apostar de novo, em qualquer resposta.
only_undone = Sua aposta anterior em { $tag } foi desfeita e devolvida, mas a nova não foi feita.
undo_no_bet = Você não tem aposta em { $tag }, então não há o que desfazer.
undo_stale = Esse botão era de uma aposta anterior em { $tag }. `/saldo` mostra a atual.
undo_closed = As apostas em { $tag } fecharam, então a sua continua valendo.
undo_too_late = Uma aposta em { $tag } só pode ser desfeita nos primeiros cinco minutos, então a sua continua valendo.
undo_by_wallet = Sua carteira assinou sua aposta em { $tag }, então só ela pode desfazê-la. Aperte **Abrir** para isso.
cause_undone = Aposta desfeita na previsão { $tag }

accept_judging = Aceitar
use_multisig = Usar multiassinatura
multisig_vault = O endereço da tesouraria dela
multisig_example = Ele fica público e assina o resultado
state_awaits_judge = As apostas abrem quando { $judge } apertar **Aceitar**, o que torna sua carteira pública. Se não aceitar, a previsão termina { $when }.
judge_invited = Convidaram você para ser juiz da previsão { $tag } e assinar o resultado com sua carteira. **Aceitar**, no cartão dela, torna essa carteira pública.
not_accepted_yet = As apostas em { $tag } abrem quando o juiz apertar **Aceitar**.
accept_not_judge = Só o juiz, { $judge }, pode aceitar { $tag }.
accepted_already = Você já aceitou { $tag }.
accept_needs_wallet = Um juiz assina com uma carteira vinculada, e você não tem nenhuma. Vincule uma com `/carteira` e aperte **Aceitar** de novo.
accept_not_multisig = “{ $typed }” não é o endereço de uma tesouraria de multiassinatura. Para assinar com sua própria carteira, aperte **Aceitar**.
you_accepted = Você é juiz de { $tag }, e as apostas estão abertas. O resultado precisa ser assinado por `{ $wallet }`; `/resultado` explica como.
log_accepted = { $by } aceitou ser juiz de { $tag } com sua carteira.
sign_it =
    Nada mudou ainda: sua carteira, `{ $wallet }`, precisa assinar para { $tag }. Aperte **Abrir**, conecte-a e { $is_refund ->
        [yes] aperte **Refund every bet**.
       *[no] escolha o resultado lá.
    }
only_judges_wallet = { $tag } é assinada e tem aposta, então só a carteira do juiz, { $judge }, pode resolvê-la ou reembolsá-la.
held_signed = A carteira do juiz assinou a decisão. O pagamento sai { $due }, e até lá só essa carteira pode substituí-la.
log_signed =
    { $by } assinou { $is_refund ->
        [yes] um reembolso
       *[no] um resultado
    } para { $tag }.
refund_as_unaccepted = O juiz não aceitou a tempo.

question_link_unknown = Nenhuma pergunta tem esse link. Pegue-o em Abrir, no cartão da pergunta.
consent_in_points = Uma pergunta em pontos recebe apostas pelo Discord.
consent_unfit = O bot não pode assinar essa transação: { $why }.
consent_unlinked = Esta carteira não está vinculada a um usuário do Discord. Vincule-a primeiro com /carteira.
consent_not_member = Só um membro que vê o canal da pergunta pode apostar nela.
consent_other_bet = Essa transação não é a aposta desta carteira nesta pergunta.
consent_too_long = Uma aposta assinada precisa expirar em até { $seconds } segundos.

about_close = Feche as apostas de uma previsão (criador, juiz ou moderador)
closed_already = As apostas em { $tag } já estão fechadas.
you_closed = As apostas em { $tag } estão fechadas. Agora falta o `/resultado`.
log_closed = { $by } fechou as apostas em { $tag }.
about_edit = Reescreva ou adie uma previsão (o criador, antes da primeira aposta, ou um moderador)
about_new_text = O novo texto
about_new_answers = Todas as respostas na mesma ordem, e depois as novas
about_new_closes = Um novo prazo para as apostas, como 2 horas ou 20:00 BRT; reabre se já fecharam
edit_tokens_bet =
    Já apostaram tokens em { $tag }, então ela não pode ser alterada. { $is_signed ->
        [yes] O juiz
       *[no] Um moderador
    } pode usar `/reembolsar`.
edit_after_bet = Alguém já apostou em { $tag }, então agora só um moderador pode editá-la.
edit_answer_count = { $tag } tem { $old } respostas, e você deu { $new }. Dá para reescrever respostas ou adicionar outras no fim, mas não tirar.
edit_old_question = { $tag } foi criada antes de uma atualização deste bot, então não aceita novas respostas. Reembolse-a e pergunte de novo.
edit_answer_moved = “{ $answer }” é a resposta { $position } e precisa ficar nessa posição. Informe as respostas na mesma ordem.
edit_past_a_year = Uma pergunta guarda as apostas por no máximo um ano, então elas precisam fechar até { $latest }.
edit_nothing = Isso não muda nada. Informe algo novo em `pergunta`, `respostas` ou `prazo`.
you_edited = A previsão { $tag } foi editada.
edit_text = O texto agora é “{ $text }”.
edit_answers = As respostas agora são { $answers }.
edit_added = Respostas adicionadas: { $answers }.
edit_old_answers = Antes, as respostas eram { $answers }.
edit_withdraws_ruling = A decisão pendente foi retirada.
log_edited = { $by } editou { $tag }.

verb_close = fechar
verb_edit = editar
verb_refund = reembolsar
verb_remove = remover
verb_settle = resolver
only_creator_or_judge = Só o criador, o juiz ou um moderador pode { $verb } a previsão { $tag }.
only_creator = Só o criador ou um moderador pode { $verb } a previsão { $tag }.
only_judge = Só o juiz, { $judge }, ou um moderador pode { $verb } a previsão { $tag }.
only_moderator = Só um moderador pode { $verb } uma previsão.
only_moderator_in_tokens = Só um moderador pode { $verb } uma previsão em tokens.
ruling_announced = A decisão sobre { $tag } foi anunciada. Só um moderador sem aposta nela pode mudar isso.
ruling_disputed = A decisão sobre { $tag } foi contestada, então agora só um moderador pode decidir.
ruling_too_many = { $tag } já teve { $most } decisões, então só um moderador pode mudá-la de novo.
ruling_bet_pending = Sua carteira acabou de assinar uma aposta em { $tag }, que ainda pode entrar, então você ainda não pode { $verb } essa previsão. Se a aposta não entrar, tente de novo { $until }.
ruling_own_bet =
    Você tem aposta em { $tag }, que é em tokens, então { $judge_may ->
        [yes] o juiz ou outro moderador
       *[no] outro moderador
    } precisa { $verb } essa previsão.

about_result = Resolva uma previsão (criador, juiz ou moderador)
about_refund = Devolva todas as apostas de uma previsão (juiz ou moderador)
settle_title = Resolver a previsão { $tag }?
settle_preview =
    { $heading }
    O resultado será **{ $answer }**, que tem { $backed } de um total de { $total } em apostas. { $effect }
refund_title = Reembolsar a previsão { $tag }?
refund_preview =
    { $heading }
    Todas as apostas voltam: { $total }. { $effect }
would_pay_correctably = O pagamento sai na hora. Só um moderador pode corrigir, em até 24 horas.
would_pay_finally = O pagamento sai na hora e não pode ser desfeito.
would_pay_unopposed = O pagamento sai na hora, pois ninguém mais perde com isso. Se entrar uma aposta antes, ele pode ficar retido.
would_hold_points = Isso fecha as apostas e anuncia a decisão. O pagamento sai { $due }, ou antes, se um moderador ou todos que perdem com ela concordarem. Se um apostador contestar, um moderador decide.
would_hold_tokens = Isso fecha as apostas e anuncia a decisão. O pagamento sai { $due }, a menos que um moderador sem aposta a substitua.
ruling_same_due = Isso já foi anunciado para { $tag }. O pagamento sai { $due }.
ruling_same_waiting = Isso já foi anunciado para { $tag }. Peça a um moderador que aperte **Concordar**.
ruling_old_question = { $tag } foi criada antes de uma atualização deste bot, então só uma resposta pode ser a certa. Informe uma, ou use `/reembolsar`.
ruling_no_time = { $tag } guarda as apostas há um ano, então não sobra tempo para reter um resultado. Elas serão reembolsadas { $when }.
ruled_result = O resultado de { $tag } é **{ $answer }**.
ruled_refund = A previsão { $tag } foi reembolsada.
ruled_removal =
    A previsão { $tag } foi { $has_bets ->
        [yes] removida, com reembolso de { $staked }
       *[no] removida
    }.
announced_result = O resultado anunciado para { $tag } é **{ $answer }**. O pagamento sai { $due }.
announced_refund = Foi anunciado o reembolso de { $tag }. O pagamento sai { $due }.
announced_removal = Foi anunciada a remoção de { $tag }. O pagamento sai { $due }.
log_settled = { $by } resolveu { $tag }, com { $staked } em apostas.
log_gave_result = { $by } deu um resultado para { $tag }, com { $staked } em apostas.
log_refunded = { $by } reembolsou { $tag }, que tinha { $staked }.
log_called_off = { $by } cancelou { $tag }, que tem { $staked }.
log_removed =
    { $by } removeu { $tag }, que { $creator } tinha { $has_bets ->
        [yes] criado, com reembolso de { $staked }
       *[no] criado
    }.
log_removing = { $by } está removendo { $tag }, que { $creator } tinha criado.
log_has_bet = Essa pessoa tem uma aposta de { $stake } nela.
log_result = O resultado: **{ $answer }**

agree = Concordar
dispute = Contestar
held_result_title = ⏳ A previsão { $tag } tem um resultado
held_result =
    { $heading }
    { $by } diz que o resultado é **{ $answer }**.
held_refund_title = ⏳ A previsão { $tag } foi cancelada
held_refund =
    { $heading }
    { $by } diz que todas as apostas devem ser reembolsadas.
held_removal_title = ⏳ A previsão { $tag } está sendo removida
held_removal = { $by } diz que ela deve ser removida, e todas as apostas, reembolsadas.
-agreeing = um moderador, ou todo mundo que perde com isso, apertar **Concordar**
-disputing = Se você apostou e a decisão está errada, aperte **Contestar**, e um moderador decide.
held_until = O pagamento sai { $due }, ou antes, se { -agreeing }. { -disputing }
held_for_agreement = O pagamento sai quando { -agreeing }. { -disputing }
held_in_tokens = O pagamento sai { $due }. Se a decisão está errada, avise um moderador agora: um que não tenha apostado pode substituí-la com `/resultado`.
held_disputed = { $by } contestou, então a decisão aguarda um moderador, que pode apertar **Concordar** ou dar outro `/resultado`. Se nenhum fizer isso, todas as apostas serão reembolsadas { $deadline }.
held_agreed =
    De acordo até agora: { $bettors } { $bettors ->
        [1] apostador
       *[other] apostadores
    }.
held_you_lose = Você perde com a decisão sobre { $tag }. Aperte **Concordar** ou **Contestar** nela.
held_no_longer = A decisão anunciada aqui não está mais pendente. O cartão da previsão mostra a situação.
ruling_gone = Essa decisão não vale mais. O cartão de { $tag } mostra a situação atual.
agree_own = Esta decisão é sua. Um moderador, ou todo mundo que perde com ela, precisa concordar.
agree_not_loser = Só um moderador, ou quem perde a aposta com esta decisão, pode concordar com ela.
agreed_already = Você já concordou. { $tag } aguarda os outros, ou um moderador.
agreed_waiting = Você concordou. { $tag } aguarda os outros, ou um moderador.
agreed_paid = Você concordou, então { $tag } será paga agora.
disputed_already = A decisão sobre { $tag } já foi contestada e aguarda um moderador.
dispute_as_moderator = Como você modera, pode substituí-la com `/resultado` ou `/reembolsar`.
dispute_without_bet = Só quem apostou em { $tag } pode contestar a decisão. Avise um moderador.
you_disputed = Você contestou a decisão sobre { $tag }. Nada será pago até um moderador decidir.
dispute_notice = ⚖️ { $by } contestou a decisão sobre { $tag }, então um moderador precisa decidir.
log_agreed = { $by } concordou com a decisão de { $ruler } sobre { $tag }.
log_disputed = { $by } contestou a decisão de { $ruler } sobre { $tag }.

settled_title = 🏆 A previsão { $tag } foi resolvida
refunded_title = ↩️ A previsão { $tag } foi reembolsada
corrected_title = ✏️ A previsão { $tag } foi corrigida
summary_result = O resultado é **{ $answer }**.
summary_nobody_right = Ninguém acertou.
summary_all_returned =
    { $bets ->
        [0] Ninguém tinha apostado.
        [1] { $bets } aposta reembolsada por inteiro: { $total }.
       *[other] { $bets } apostas reembolsadas por inteiro: { $total }.
    }
summary_winners =
    { $count } { $count ->
        [1] vencedor apostou { $staked } e recebeu
       *[other] vencedores apostaram { $staked } e receberam
    } { $got }.
summary_losers =
    { $count } { $count ->
        [1] perdedor apostou { $staked } e recebeu
       *[other] perdedores apostaram { $staked } e receberam
    } { $got }.
summary_winner = - { $user }: { $stake } → { $got }
summary_more = …e mais { NUMBER($more, useGrouping: "false") }.
summary_cap = Com { $answers } respostas, uma aposta vencedora rende no máximo ×{ $answers }. O que os vencedores não puderam levar voltou aos perdedores.
summary_capped = O que os vencedores ganham dos perdedores é limitado. O que não puderam levar voltou aos perdedores.
summary_prize_won = Isso inclui o prêmio de { $prize }.
summary_prize_back = O prêmio de { $prize } foi devolvido.
summary_changed = { $by } mudou o resultado para **{ $answer }**.
summary_withdrawn = { $by } retirou o resultado.
summary_debts =
    Alguns já tinham gastado ou apostado o que receberam por engano. Os próximos recebimentos pagam a dívida:
    { $debtors }
summary_debtor = - { $user }: deve { $debt }
summary_superseded = O resultado que estava aqui foi alterado por um moderador.
refund_as_removed = { $by } a removeu.
refund_as_called_off = { $by } a cancelou.
refund_as_overdue = Ninguém deu um resultado a tempo.
refund_as_lost = O bot perdeu o registro dela.
refund_as_no_champion = O torneio não teve campeão.
refund_by_moderator = Um moderador a cancelou.
question_result_unknown = A previsão { $tag } acabou. `/saldo` mostra o que ela pagou.

my_result = Meu resultado
own_no_bet = Você não apostou em { $tag }. `/previsões` lista aquelas em que ainda dá para apostar.
own_won = Você acertou e recebeu **{ $got }**: um ganho de { $gain }.
own_won_nothing = Você acertou e recebeu sua aposta de volta. Não havia mais nada a ganhar.
own_refunded = Ela foi reembolsada por inteiro.
own_lost_nothing = Não foi esse o resultado, mas você recebeu sua aposta de volta.
own_lost = Não foi esse o resultado, então você perdeu a aposta.
own_lost_part = Não foi esse o resultado. Você perdeu { $lost } e recebeu de volta { $got }, que os vencedores não puderam levar.
own_corrected = Um moderador mudou o primeiro resultado, e agora a situação é esta.
own_overpaid = Você recebeu { $amount } a mais, e já não tinha essa quantia para devolver.
own_check_is_private = **Conferir** destaca a sua linha, então não compartilhe esse link.
own_debt = Você deve { $debt }, e seus próximos recebimentos pagam a dívida.

about_correct = Mude um resultado errado em pontos, em até 24 horas (moderadores)
only_moderator_corrects = Só um moderador pode corrigir um resultado.
only_moderator_refunds_settled = Só um moderador pode reembolsar uma previsão resolvida.
still_paying = As apostas em { $tag } ainda estão sendo pagas. Nada mudou; tente de novo em instantes.
correct_unpaid = A previsão { $tag } ainda não foi paga. Dê ou substitua o resultado com `/resultado`.
correct_no_record = Não tenho registro do que { $tag } pagou, então não posso mudá-la. `/somar-pontos` pode acertar um saldo.
is_settled = A previsão { $tag } já foi resolvida como **{ $answer }**
was_refunded = A previsão { $tag } foi reembolsada
correct_tokens = { $settled }. Ela era em tokens, que não podem ser retomados depois de pagos.
correct_too_late = { $settled }, há mais de 24 horas, então fica assim. `/somar-pontos` pode acertar um saldo.
correct_past_season = { $settled }, em uma temporada que já terminou, então fica assim.
correct_stale = O resultado de { $tag } mudou desde o seu pedido. Nada foi feito; veja o cartão.
correct_same = O resultado de { $tag } já é **{ $new }**.
correct_changes = O resultado muda de **{ $old }** para **{ $new }**.
correct_ends_refund = O reembolso dá lugar ao resultado **{ $new }**.
correct_title = Corrigir a previsão { $tag }?
correct_preview =
    { $heading }
    { $change } Ela teve { $bets } { $bets ->
        [1] aposta
       *[other] apostas
    }. Cada apostador fica com o que o resultado certo paga. Quem já gastou a diferença fica devendo o resto, e paga com os próximos recebimentos.
you_corrected = O resultado de { $tag } agora é **{ $answer }**. O canal será avisado quando os saldos forem ajustados.
refund_settled_preview =
    { $heading }
    Ela já foi resolvida. O reembolso retoma os ganhos e devolve todas as apostas. O vencedor que já os gastou fica devendo o resto. Não dá para desfazer.
being_refunded = A previsão { $tag } está sendo reembolsada. O canal será avisado quando terminar.
log_corrected = { $by } corrigiu { $tag }, que tinha { $staked }.
log_had_bet = Essa pessoa tinha uma aposta de { $stake } nela.
cause_corrected = Correção da previsão { $tag }

about_remove = Reembolse uma previsão e apague o texto dela (moderadores)
removed_already = A previsão { $tag } já foi removida.
remove_title = Remover a previsão { $tag }?
remove_preview =
    {""}**{ $text }**
    O texto será apagado das minhas mensagens e listas. { $effect }
remove_refunds = Todas as apostas serão reembolsadas.
remove_takes_back = Os ganhos serão retomados, e todas as apostas, reembolsadas. Não dá para desfazer.
remove_leaves_alone = Ela já acabou, e o que pagou fica como está. Não dá para desfazer.
removed_title = 🚫 Previsão { $tag }
question_name_erased = Um nome foi apagado desta previsão a pedido da própria pessoa, então não dá mais para conferir o texto.
removed_card = Um moderador removeu esta previsão.
removed_question = Uma pergunta removida
removed_answer = resposta { $position }

question_is_pot = { $tag } guarda as inscrições de um torneio, e só o cartão desse torneio a altera.
question_settles_itself = { $tag } é sobre um torneio e se resolve sozinha. Enquanto estiver aberta, um moderador pode usar `/fechar`, `/reembolsar` ou `/remover`.
entrant_cannot_bet = Você está jogando neste torneio, então não pode apostar em { $tag }.
