language_names = Portuguese, Brazilian Portuguese, Português, Português do Brasil, Português brasileiro
usual_point = ponto
usual_points = pontos
points_unit = { $currency }
points =
    { $count } { $count ->
        [1] { $one }
       *[other] { $many }
    }
both = { $one } e { $other }
against = { $one } contra { $other }
the_bot = Parlor 🤖
former_member = um ex-membro
a_tournament = um torneio
rps_name = Pedra, Papel e Tesoura
dice_name = Dado Mentiroso
prediction_name = previsão { $tag }
right_answers = acertou { $hits } de { $guesses }, { $gain }
page_of = Página { NUMBER($page, useGrouping: "false") } de { NUMBER($pages, useGrouping: "false") }

accept = Aceitar
cancel = Cancelar
check = Conferir
confirm = Confirmar
join = Entrar
leave = Sair
next = Próxima
previous = Anterior
rematch = Revanche
start = Começar

about_token = O que apostar; pontos, se omitido
about_amount = { $what }, como 250, 1,5 mil, 25%, metade ou tudo
about_whose = De quem; de você, se omitido
about_length = Até { $most } caracteres

cannot_save = Não consigo salvar nada agora, então isso não valeu. Nada mudou; avise meu operador.
solana_down = A Solana não está respondendo agora. Nada mudou; tente de novo em instantes.
ledger_unreadable = Não consigo ler meu livro-caixa agora. Nada mudou; avise meu operador.
database_down = Meu banco de dados não está respondendo. Nada foi apostado; tente de novo em instantes.
database_slow = Meu banco de dados está lento agora. Nada mudou; tente de novo em instantes.
discord_down = O Discord não está me respondendo agora. Nada mudou; tente de novo em instantes.
too_busy = Estou muito ocupado agora. Nada mudou; tente de novo em um minuto.
landing_unknown = O nó da Solana não sabe me dizer se deu certo. Confira seu saldo antes de tentar de novo.
out_of_sol = Estou sem SOL para as taxas da rede. Nada mudou; avise meu operador.
network_refused = Isso foi recusado. Nada mudou; tente de novo.
account_exists = Isso já foi feito: a conta já existe.
account_missing = Uma conta necessária não existe; o jogo pode ter acabado.
program_refused = { $error }.
restarting = Estou reiniciando. Nada mudou; tente de novo em instantes.
cut_short = Reiniciei antes de conseguir fazer isso, então não valeu. Nada mudou; tente de novo.
points_missing = Não encontrei os saldos deste servidor na rede. Nada mudou; tente de novo.
low_on_sol = Estou com pouco SOL para as taxas da rede, então não posso aceitar novos jogadores, jogos ou apostas. Os jogos em andamento ainda serão pagos. Avise meu operador.
budget_used = Gastei o orçamento de hoje para as taxas da rede, então novos jogadores, jogos e apostas precisam esperar até 00:00 UTC. Os jogos em andamento ainda serão pagos.
share_used = Este servidor gastou sua parte do orçamento de hoje para as taxas da rede, então novos jogadores, jogos e apostas precisam esperar até 00:00 UTC. Terminar um jogo aberto pode liberar espaço antes, e os resultados continuam sendo pagos.
paused = O Parlor está pausado, então não há novos jogos nem apostas por enquanto. Saques e reembolsos continuam funcionando.

server_not_served = O Parlor não está ativado neste servidor. O operador pode adicionar o ID do servidor, { $server }, a `limits.allowed_servers`.
too_fast = Vá com calma: são mais de { NUMBER($most, useGrouping: "false") } ações por minuto.
too_many_requests = Solicitações demais; espere um minuto.
command_changed = Esse comando mudou. Recarregue o Discord e tente de novo.
dead_button = Esse botão não faz mais nada.
no_bots = Um bot não pode jogar nem ter { $currency }. Para jogar contra mim, me escolha em `/dados` ou `/ppt criar`.
not_in_dm = Isso funciona em um servidor, não por mensagem direta.
not_in_server = { $user } não está neste servidor.

cannot_post = Não consigo publicar aqui. Peça a um administrador que me dê Ver canal, Inserir links e Enviar mensagens (em um tópico, Enviar mensagens em tópicos, e ele não pode estar trancado), ou use outro canal.
not_a_game_channel = Neste servidor, só dá para abrir jogos em { $channels }.
cannot_post_in_thread = Não consigo publicar aqui, pois não estou neste tópico privado. Me mencione nele para me adicionar, ou use outro canal.
log_unreachable = ⚠️ Nada chega ao canal de registros { $channel }: { $obstacle }.
channel_gone = ele não existe mais, ou não consigo vê-lo. Me dê Ver canal lá, ou escolha outro
channel_not_text = não é um canal de texto
channel_forbidden = não posso publicar lá. Me dê { $permissions } nele
permission_view = Ver canal
permission_send = Enviar mensagens
permission_embed = Inserir links
role_gone = esse cargo não existe mais. Escolha outro
role_silent = mencionar esse cargo não notifica ninguém. Nas configurações do cargo, ative “Permitir que qualquer um @mencione este cargo”

welcome = Boas-vindas! Você se registrou com **{ $start }**.
excluded = Um moderador suspendeu você dos jogos deste servidor{ $reason }. Peça a um moderador para readmitir você. Se tiver tokens, eles continuam seus para sacar.
excluded_reason = {" "}(“{ $reason }”)
guest_excluded = { $guest } não pode jogar neste servidor, então convide outra pessoa.
account_too_new = Sua conta do Discord é nova demais: este servidor exige { $age } de conta. Você poderá jogar { $when }.
points_resetting = A temporada está terminando, e os saldos estão sendo redefinidos. Nada mudou; tente de novo em um minuto.
not_in_games_server = Você não está no servidor desse jogo, então não tem { $currency } lá. Entre nele primeiro.

tokens_off = Os tokens estão desativados neste servidor, então só dá para apostar { $currency }.
tokens_not_switched_on = { tokens_off } O operador do Parlor pode ativar os tokens.
no_such_token = Não existe um token chamado { $typed }. Você pode apostar { $known }.
tokens_share_name = Dois tokens se chamam { $symbol }, então nenhum deles pode ser apostado. Avise meu operador.
in_debt = Saldo insuficiente: você deve { $debt } por um resultado corrigido, e o que receber paga isso primeiro.
nothing_to_stake = Saldo insuficiente: você não tem nada para apostar.
too_few_points = Saldo insuficiente: isso exige { $needed }, e você tem { $balance }.
nothing_deposited = Saldo insuficiente: você não depositou nada em { $symbol }.
too_few_tokens = Saldo insuficiente: isso exige { $needed }, e seu cofre tem { $balance }.
no_allowance = Você não deu autorização para { $symbol }, e isso exige { $needed }.
allowance_expired = Sua autorização para { $symbol } expirou.
allowance_too_small = Autorização insuficiente: isso exige { $needed }, e ela só cobre mais { $left }.

bad_amount = Não posso usar a quantia “{ $typed }”: { $cause }.
amount_wrong_unit = unidade errada, ou não é uma quantia; escreva um número de { $unit }
amount_unreadable = não é uma quantia; escreva algo como 250, 1,5 mil, 25%, metade ou tudo
amount_ambiguous = pode ser { $small } ou { $large }; escreva o que você quis dizer
amount_too_precise =
    { $decimals ->
        [0] só números inteiros
       *[other] no máximo { $decimals } casas decimais
    }
amount_not_positive = precisa ser maior que zero
amount_too_large = grande demais
amount_of_nothing = nada para apostar: o saldo é zero
amount_over_all = no máximo 100%
amount_without_balance = não vale aqui, pois não há saldo do qual tirar uma parte; escreva um número
time_unreadable = não é uma duração nem um horário
time_without_zone = não tem unidade nem fuso horário, e não sei qual é o seu. Quem gerencia o servidor pode definir `time_zone`
time_without_clock = não tem unidade nem horário
time_unclear_zone = tem um fuso que pode indicar vários horários. Informe uma região, como em 20:00 America/Sao_Paulo
time_hours_or_clock = pode ser uma duração, como 20 horas, ou um horário, como 20:00
time_length_or_clock = pode ser uma duração, como 20h30m, ou um horário, como 20:30
time_day_or_month = pode começar pelo dia ou pelo mês

cause_earlier = Tudo o que veio antes deste histórico
cause_returned = Voltou após ter os dados apagados
cause_missing = Mudanças sem registro
cause_registered = Saldo inicial
cause_imported = Importação
cause_replaced = Substituição por importação
cause_staked = Aposta: { $game }
cause_lost = Sem retorno: { $game }
cause_paid = Pagamento: { $game }
cause_refunded = Reembolso: { $game }
