about_slate = Um dia de jogos: várias perguntas em um só cartão
slate_title = 📋 { $name }
slate_unknown = Essa cartela não está aberta, ou está em um canal que você não pode ver.

about_slate_new = Publique várias perguntas de uma vez, em um só cartão
slate_name_length = O nome de uma cartela tem de 1 a { $most } caracteres.
slate_begun =
    Aperte **Adicionar perguntas** e cole até { $most } linhas para **{ $name }**:
    `Lontras x Garças | sáb 15:00 BRT` para mandante, Empate e visitante
    `Artilheiro? | Ana, João | 2 dias`
    Linhas de planilha também servem. { $zone } Você vê como cada linha foi lida antes de publicar.
slate_name_zone = Informe o fuso de cada horário, ou peça a quem gerencia o servidor para definir `time_zone`.
slate_in_zone = Um horário sem fuso vale como `{ $zone }`.
add_questions = Adicionar perguntas
slate_lines = Uma por linha
slate_lines_example =
    Lontras x Garças | sáb 15:00 BRT
    Artilheiro? | Ana, João | 2 dias
slate_draw = Empate
slate_column_names = pergunta, perguntas, resposta, respostas, prazo, fecha, partida, partidas, confronto, jogo, jogos, mandante, visitante, casa, fora, início, data, dia, hora, horário, nº, número, #
slate_line_twice = É igual à linha { $line }.
slate_line_answers_or_time = A segunda parte pode ser as respostas ou um horário. Escreva as três partes: `Pergunta | respostas | prazo`.
slate_line_time_in_match = Ponha `|` antes do horário, para que ele não seja lido como parte de um nome.
slate_line_many_sides = Uma partida tem dois lados, e não sei quais são. Informe as respostas: `Pergunta | respostas | prazo`.
slate_line_unclear = Não entendi o que é isto. Escreva uma partida como `Lontras x Garças`, termine uma pergunta com `?` ou informe as respostas, ou termine um título com `:`.
slate_too_many_answers = Uma pergunta de cartela pode ter até { $most } respostas. Para ter mais, use `/pergunta`.
slate_read_heading = ➖ A linha { $number }, “{ $typed }”, é um título e fica de fora.
slate_read_wrong =
    ❌ **Linha { $number }**, “{ $typed }”
    > { $why }
slate_read_closes = Fecha em { $at }
slate_read_no_time = Não tem prazo próprio
slate_no_questions = Não há nenhuma pergunta aí, então nada foi publicado. Aperte **Adicionar perguntas** para escrever algumas.
slate_too_many_questions = São { $count } perguntas, e uma cartela tem no máximo { $most }, então nada foi publicado. Aperte **Adicionar perguntas** para tirar algumas.
slate_lines_wrong =
    { $wrong ->
        [1] Uma linha não pode ser usada
       *[other] { $wrong } linhas não podem ser usadas
    }, então nada foi publicado. Aperte **Adicionar perguntas** para mudar o que você escreveu.
slate_ready =
    Nada foi publicado ainda. Se { $count ->
        [1] esta pergunta estiver certa
       *[other] estas { $count } perguntas estiverem certas
    }, aperte **Publicar**. Para mudar algo, aperte **Adicionar perguntas**.
post_slate = Publicar
slate_draft_gone = Não tenho mais esse rascunho. Recomece com `/cartela criar`.
slate_posted_already = A cartela **{ $name }** já foi publicada. `/editar` muda uma das perguntas.
slate_preview_stale = As linhas mudaram desde aquela prévia, então nada foi publicado. Agora elas estão assim.
slate_line_passed = O horário da linha { $line } já passou, então nada foi publicado. Aperte **Adicionar perguntas** para mudá-lo.
slate_another_opening = Ainda estou abrindo outra cartela aqui, então nada foi publicado. Aperte **Publicar** de novo quando o cartão dela aparecer.
slate_posting = Estou abrindo as perguntas de **{ $name }**. O cartão aparece quando todas estiverem abertas.
slate_abandoned = Não consegui abrir toda a cartela **{ $name }** antes de um dos prazos passar ou a temporada terminar, então nada dela está aberto. Recomece com `/cartela criar`.

make_picks = Dar meus palpites
my_picks = Meus palpites
whole_table = Tabela completa
give_results = Resultados
slate_state_open = aberta
slate_state_closes = fecha { $when }
slate_state_closed = fechada
slate_state_held = anunciado: { $ruling }
slate_state_refund = um reembolso
slate_state_refunded = reembolsada
slate_state_over = encerrada
slate_share = { $answer } { $share }%
slate_table = {""}**Tabela**
slate_picks_can_change = Dá para mudar um palpite até a pergunta fechar.
slate_posted_by = Publicada por { $by }.
slate_ping = { $role } A cartela **{ $name }** está aberta para palpites.
slate_last_call = ⏰ Última chamada para **{ $name }**: { $tag } fecha { $closes }.
slate_reminder = **{ $name }** tem perguntas sem resultado, que começam a ser reembolsadas { $when }. Aperte **Resultados** no cartão, ou peça isso a um moderador.
slate_summary_title = 🏆 { $name }: resultados
slate_how_many_right = acertos: { $right } de { $bets }

slate_amount = Quanto em cada palpite
slate_amount_example = 100, 250 ou 1,5 mil
slate_amount_is_for_each = ela é apostada em cada palpite, então escreva um número
slate_closed = Todas as apostas de **{ $name }** fecharam. **Meus palpites** mostra as suas.
slate_picks_begun =
    Cada palpite aposta **{ $amount }** na hora{ $open ->
        [1] {""}
        [2] , então os dois somariam { $all }
       *[other] , então todos os { $open } somariam { $all }
    }. Você tem { $balance }.
slate_step = 📋 { $name } · { $step } de { $steps }
slate_your_pick = Você tem { $stake } em **{ $answer }**; **Pular** mantém isso.
skip = Pular
back = Voltar
slate_pick = { $stake } em **{ $answer }**
slate_no_pick = Sem palpite
slate_open_link = [Abrir]({ $url })
slate_own_count = você deu palpite em { $picks } de { $questions }
slate_own_so_far = acertou { $right }, { $gain }

about_slate_show = As perguntas e a tabela de uma cartela
slate_none = Não há cartela em um canal que você possa ver. `/cartela criar` publica uma.
slate_not_named = Não há cartela chamada “{ $typed }” que você possa ver. As mais recentes: { $latest }.

slate_results_step = 🏁 { $name } · resultado { $step } de { $steps }
slate_which_won = Qual é a resposta certa? Nada muda até você confirmar, no fim.
slate_still_open = As apostas dela ainda estão abertas. Aperte **Pular** se o jogo ainda não aconteceu.
refund_it = Reembolsar
slate_all_skipped = Você pulou todas as perguntas, então nada mudou.
slate_all_ruled = Todas as perguntas de **{ $name }** têm decisão. `/resultado` substitui uma que está retida, e `/corrigir`, uma que já foi paga.
slate_reworded = Uma das perguntas foi reescrita depois que você começou, então nada mudou. Aperte **Resultados** no cartão de novo.
slate_ruled_meanwhile = { $tag } recebeu uma decisão depois que você começou, então isto não mudou nada. Aperte **Resultados** no cartão para as que faltarem.
slate_results_under_way = Os resultados desta cartela estão sendo dados agora, então isto não mudou nada. Veja o cartão em instantes.
slate_confirm_title =
    Dar { $count } { $count ->
        [1] resultado
       *[other] resultados
    } para { $name }?
slate_would_hold = Isso fecha as apostas. Cada resultado é anunciado no canal e pago { $due }, a menos que seja contestado ou substituído.
slate_confirmed =
    { $count } { $count ->
        [1] resultado está
       *[other] resultados estão
    } { $is_held ->
        [yes] a caminho do canal, que recebe um resumo quando a retenção acabar.
       *[no] em pagamento. O canal recebe um resumo quando isso terminar.
    }
slate_result_refused = Seu resultado para { $tag } não foi aplicado. { $why }
