about_season = Temporadas, que terminam com um vencedor e um recomeço para todos
season_title = 🏁 Temporada
season_never = Este servidor ainda não teve temporada. Um moderador pode usar `/temporada iniciar`.

about_season_start = Inicie uma temporada (moderadores)
about_season_ends = Quando ela termina sozinha, como 2 semanas ou 2030-03-31 20:00 BRT
about_season_by = O que dá a vitória: mais pontos, maior ganho nos jogos ou mais acertos
about_season_reset = Se o fim dela reembolsa os jogos abertos e redefine todos os pontos; sim, se omitido
only_moderator_starts_season = Só um moderador pode iniciar uma temporada.
season_name_length = O nome de uma temporada tem de 1 a { $most } caracteres.
season_not_over = { $name } ainda não terminou. Para isso, use `/temporada encerrar`.
season_name_taken = Já houve uma temporada chamada { $name }. Escolha outro nome.
season_wrong_end = “{ $typed }” { $fault }. Escreva o `fim` como 2 semanas ou 2030-03-31 20:00 BRT, ou omita-o.
season_end_passed = já passou
season_end_too_far = é daqui a mais de um ano
season_started = { $name } começou. Todos mantêm o saldo que têm, e o fim será anunciado aqui.
season_begun =
    { $name } começou e termina { $ends }.
    Entre os que jogarem, vence quem tiver { $measure } no fim{ $resets ->
        [yes] , e todos voltam a ter { $start }
       *[no] , e todos mantêm o saldo
    }. Veja a classificação em `/temporada ver`.
season_ends_at = Ela termina em { $at }.
season_by_points = mais { $currency }
season_by_gain = mais ganho nos jogos
season_by_right = mais acertos nas perguntas dos moderadores
season_ends_by_hand = quando um moderador a encerrar
log_season_started = { $by } iniciou a temporada { $name }.

about_season_end = Encerre a temporada e anuncie os vencedores (moderadores)
only_moderator_ends_season = Só um moderador pode encerrar uma temporada.
season_already_ending = { $name } já está terminando.
season_not_running = Não há temporada em andamento. `/temporada iniciar` começa uma.
season_games_unreadable = Não consigo ler os jogos deste servidor agora. Nada mudou; tente de novo em instantes.
season_confirm =
    Encerrar { $name } agora? Isso { $games ->
        [0] arquiva
        [1] reembolsa { $games } jogo aberto valendo { $currency }, arquiva
       *[other] reembolsa { $games } jogos abertos valendo { $currency }, arquiva
    } a classificação e deixa todos de novo com { $start }. Não dá para desfazer.
season_confirm_keeping = Encerrar { $name } agora? Isso arquiva a classificação, sem mexer em jogos nem saldos. Não dá para desfazer.
season_other_is_over = Essa temporada já terminou. Para encerrar { $name }, use `/temporada encerrar` de novo.
season_ending_now =
    { $name } está terminando. Os vencedores serão anunciados em { $channel }{ $resets ->
        [yes] {" "}assim que todos os saldos forem redefinidos
       *[no] {""}
    }.
season_over = { $name } terminou.
season_tied =
    …e mais { $tied } { $tied ->
        [1] pessoa
       *[other] pessoas
    } com o mesmo total.
season_reset =
    { $resets ->
        [yes] Todos voltaram a ter { $start }.
       *[no] Todos mantêm o saldo.
    } Veja a classificação final em `/temporada ver`.
log_season_ended = { $by } encerrou a temporada { $name }.
cause_season_ended = Saldo redefinido no fim da temporada

about_season_show = A classificação desta temporada, ou de uma anterior
about_season_name = Qual; a mais recente, se omitido
season_unknown = Não há temporada chamada “{ $typed }”. As mais recentes: { $latest }.
season_forgotten = Não tenho mais a classificação dessa temporada.
season_runs_until = { $name } começou em { $began } e termina { $ends }.
season_runs = { $name } começou em { $began } e vai até um moderador a encerrar.
season_ran = { $name } foi de { $began } a { $ended }.
season_is_ending = { $name } está terminando.
season_ranks = Entra na classificação quem termina um jogo nela, e lidera quem tem { $measure }.
season_nobody = Não há ninguém na classificação dela.
