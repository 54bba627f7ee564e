about_addpoints = Some ou tire pontos de alguém (moderadores)
about_addpoints_users = Mencione um membro, ou até { $most }
about_addpoints_amount = Quantos, como 500; com sinal de menos, quantos tirar
about_setpoints = Defina os pontos de alguém (moderadores)
about_setpoints_user = De quem
about_setpoints_amount = O novo saldo
only_moderator_adds = Só um moderador pode somar ou tirar { $currency }.
add_to_unreadable = Em `membro`, mencione de 1 a { $most } membros (não um cargo). Para premiar um cargo, use `/brinde`.
add_part_to_several = para vários membros, escreva um número
nobody_changed = Nenhum saldo mudou.
only_moderator_sets = Só um moderador pode definir saldos.
take_too_much = { $user } só tem { $balance } fora dos jogos, então não posso tirar { $amount }. Escreva `-tudo` para tirar o que houver.
set_unregistered = { $user } ainda não se registrou. A pessoa pode usar `/registrar`, ou você pode usar `/somar-pontos`.
set_below_zero = um saldo não pode ser negativo; escreva 0 ou mais
set_does_not_add = isto substitui o saldo, não soma a ele; escreva o novo saldo completo, ou use `/somar-pontos`
adjust_too_large = É demais: um saldo pode ser definido em até { $most }.
net_points =
    { $owes ->
        [yes] uma dívida de { $amount }
       *[no] { $amount }
    }
adjusted = { $user } agora tem **{ $new }** (antes: { $old }).
adjust_in_play = O que está em jogo ({ $in_play }) não muda.
adjust_registered = A pessoa ainda não tinha jogado, então isso a registrou.
log_adjusted =
    { $by } { $adds ->
        [yes] somou { $amount } ao saldo de
       *[no] tirou { $amount } de
    } { $user }, que agora tem { $new }.
cause_taken_by = Tirado por { $user }
cause_added_by = Somado por { $user }
cause_set_by = Definido por { $user }

about_exclude = Deixe alguém fora de todos os jogos deste servidor (moderadores)
about_exclude_reason = Por quê; a pessoa vê isto quando tenta jogar
about_readmit = Deixe um membro suspenso voltar a jogar (moderadores)
about_who = Quem
only_moderator_excludes = Só um moderador pode suspender um membro.
only_moderator_readmits = Só um moderador pode readmitir um membro.
already_excluded = { $user } já está sob suspensão. `/readmitir` permite que volte.
reason_too_long = Um motivo pode ter até { $most } caracteres, e este tem { NUMBER($length, useGrouping: "false") }.
now_excluded = { $user } está sob suspensão: não pode perguntar, apostar, dar nem resgatar, e sai da classificação. Mantém o saldo e as apostas já em jogo. `/readmitir` permite que volte.
not_excluded = { $user } não está sob suspensão.
readmit_self = Você não pode se readmitir. Peça a outro moderador.
readmitted = { $user } pode voltar a jogar.
log_excluded = { $by } suspendeu { $user }.
log_reason = O motivo: { $reason }
log_readmitted = { $by } readmitiu { $user }.

about_settings = As configurações deste servidor (Gerenciar servidor)
about_settings_show = Liste as configurações deste servidor
about_settings_set = Mude uma configuração deste servidor
about_settings_reset = Volte uma configuração ao valor do operador
about_setting_key = O nome da configuração
about_setting_value = Um número, sim ou não, um tempo como 7 dias, ou nenhum
about_setting_role = Para uma configuração que é um cargo
about_setting_channel = Para uma configuração que é um canal
only_managers = Só quem tem a permissão Gerenciar servidor pode ver ou mudar as configurações.
settings_title = ⚙️ Configurações
setting_line = - `{ $name }` **{ $value }**{ $mark }: { $meaning }
setting_none = nenhum
setting_switch =
    { $on ->
        [yes] sim
       *[no] não
    }
setting_not_working = {"  "}⚠️ Não funciona: { $fault }.
settings_advice = ✏️ marca o que foi definido aqui. `/configurações definir` muda um valor na hora, e `/configurações redefinir` desfaz isso.
setting_unknown = Não existe a configuração de servidor “{ $typed }”. `/configurações ver` lista todas.
setting_tokens_are_operators = Só o operador do bot pode ativar ou desativar os tokens.
setting_takes_role = Para `{ $name }`, preencha só `cargo`, ou escreva nenhum em `valor`.
setting_takes_channel = Para `{ $name }`, preencha só `canal`, ou escreva nenhum em `valor`.
setting_takes_value = Para `{ $name }`, preencha só `valor`.
setting_unusable = Não posso usar { $value } em `{ $name }`: { $fault }. Nada mudou.
setting_not_set = `{ $name }` não foi definido aqui. Tem o valor do operador, **{ $value }**.
setting_above_cap = `{ $name }` pode ser no máximo { $most }, limite definido pelo operador do bot.
setting_impossible = `{ $name }` não pode ter esse valor.
setting_bets_crossed = Isso deixaria `min_bet` ({ $least }) acima de `max_bet` ({ $most }). Mude o outro primeiro.
setting_out_of_range =
    `{ $name }` precisa { $name ->
        [initial_balance] ser no máximo 10^15
        [min_bet] ser de 1 a `max_bet`
        [refund_after] ser de 1 minuto a 365 dias
        [token_closes] ser de 1 segundo a 365 dias
        [token_hold] ser no máximo 7 dias
        [daily_points] ser no máximo 10^12
        [solo_daily_win] ser no máximo 10^12
        [min_account_age] ser no máximo 3650 dias
       *[other] ficar dentro dos limites
    }. Nada mudou.
setting_changed = `{ $name }` agora é **{ $new }** (antes: { $old }).
setting_spares_questions = As perguntas abertas mantêm o que já têm.
setting_spares_longer_holds = As perguntas abertas mantêm o tempo que já têm, se for maior.
setting_spares_points = Os membros mantêm o saldo até uma temporada terminar.
setting_moderators_unheard = ⚠️ Eles não saberão das contestações, pois { $fault }.
log_setting = { $by } mudou `{ $name }` de { $old } para { $new }.
log_begins = { $by } definiu este como o canal das ações dos moderadores.

value_wrong = Não posso usar “{ $typed }” em `{ $name }`: { $cause }.
value_number = escreva um número inteiro, como 0, 250 ou 10 mil
value_switch = escreva sim ou não
value_span = escreva uma duração com a unidade, como 10 minutos, 2 horas ou 7 dias
value_zone = escreva uma região, como America/Sao_Paulo ou America/Manaus, ou nenhum
value_payout = escreva limitado ou bolão
value_currency = escreva um nome de até { $most } letras, como moedas ou moeda/moedas, com um emoji se quiser
value_currency_taken = essa palavra já indica uma quantia ou um token. Escolha outra
value_language = escreva um destes: { $languages }; ou nenhum, para usar o do servidor
value_text = escreva de 1 a { $most } caracteres, ou nenhum
value_members = mencione até { $most } membros, ou escreva nenhum. Para um cargo, defina `moderator_role`
value_channels = mencione até { $most } canais, ou escreva nenhum
value_everyone = todos os membros têm esse cargo. Escolha outro, ou escreva nenhum
value_ambiguous =
    { $option ->
        [role] Há mais de um cargo chamado “{ $typed }”. Digite @ e escolha na lista.
       *[channel] Há mais de um canal chamado “{ $typed }”. Digite # e escolha na lista.
    }
value_not_found =
    { $option ->
        [role] Não vejo um cargo “{ $typed }” neste servidor. Escolha um na opção `cargo`, ou escreva nenhum.
       *[channel] Não vejo um canal “{ $typed }” neste servidor. Escolha um na opção `canal`, ou escreva nenhum.
    }

settings_moderating = Moderação
settings_points = { $Currency }
settings_predictions = Previsões
settings_open_games = Jogos abertos
settings_tokens = Tokens
means_moderator_role = o cargo dos moderadores
means_moderators = estes também
means_game_channels = se definido, só há jogos neles e em seus tópicos
means_log_channel = onde saem as ações dos moderadores
means_min_account_age = idade mínima da conta Discord para jogar
means_time_zone = define meia-noite, segunda-feira e horários sem fuso; com nenhum, os dias são em UTC
means_language = dos cartões nos canais; com nenhum, o do servidor. Respostas privadas usam o do membro
means_currency = o nome dos pontos, com emoji se quiser
means_initial_balance = o saldo inicial do membro
means_daily_points = o que `/diário` dá; 0 desativa
means_solo_daily_win = o máximo que um membro ganha de mim por dia; 0 desativa esses jogos
means_gifts = se `/dar` funciona
means_asker_role = quem pergunta, além da moderação; nenhum = todos
means_ping_role = quem sabe de nova pergunta
means_self_settle = se o resultado do criador é pago já, sem uma hora para contestar
means_payout = como pagar quem vence, se a pergunta não diz
means_min_bet = a aposta mínima
means_max_bet = o máximo que um membro aposta por pergunta
means_refund_after = quando reembolsar pergunta sem resultado
means_blame_name = o alvo da piada em aposta exagerada
means_open_questions_per_user = perguntas, por membro
means_open_questions_per_server = perguntas, total
means_open_matches_per_user = partidas e jogos de dados, por anfitrião
means_open_matches_per_server = partidas e jogos de dados, total
means_moderators_bet_tokens = se moderadores podem apostar onde não há juiz
means_token_closes = fim das apostas, se a pergunta não diz
means_token_hold = a espera antes de pagar um resultado ou reembolso
