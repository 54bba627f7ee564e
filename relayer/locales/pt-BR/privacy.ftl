about_break = Fique sem poder apostar, de um dia a um ano. Ninguém pode encerrar antes
about_break_length = Como 1 dia, 2 semanas ou 6 meses
break_unreadable = “{ $typed }” não é uma duração que eu entenda. Escreva algo como 1 dia, 2 semanas ou 6 meses.
break_out_of_range = Uma pausa dura de um dia a um ano. Escreva o `tempo` como 1 dia, 2 semanas ou 6 meses.
break_already = Você já está em pausa até { $ends }. Dá para prolongá-la, mas não encurtá-la.
break_passed = Esse horário já passou, então nada mudou. Digite `/pausa` de novo.
break_title = Fazer uma pausa?
break_preview =
    Até { $ends }, vou recusar suas apostas, jogos e prêmios, em todos os servidores em que estou. **Ninguém pode encerrar antes**, nem um moderador.

    Seu saldo fica, e o que você já apostou segue até o fim. Desfazer, `/diário` e saques continuam funcionando.
break_limits = A pausa não bloqueia outra conta nem outro bot, e não esconde de você os jogos dos outros membros.
break_limits_on_chain = A pausa não impede sua carteira de jogar Dado Mentiroso no app, pois isso não passa por mim. Uma aposta assinada nos últimos três minutos ainda pode entrar.
break_begun = Sua pausa começou e vai até { $ends }. Se cuide.
on_break = Você está em pausa das apostas até { $ends }. Ninguém pode encerrá-la antes.
guest_unavailable = { $guest } não está aceitando convites, então convide outra pessoa.

about_privacy = O que este bot guarda sobre você, uma cópia disso e as mensagens diretas dele
privacy_title = Sua privacidade
privacy_stored =
    Guardo seu ID e seu nome no Discord, seus pontos, jogos e resgates diários, as perguntas que você faz e as ações dos moderadores sobre você. Não guardo nenhuma mensagem sua.
privacy_on_chain = Também guardo qual carteira você vincula. Apostas e resultados ficam na Solana para sempre, sob um pseudônimo que só o operador deste bot consegue ligar a você.
privacy_rights = `/esquecer` apaga seus dados, e `/pausa` impede você de apostar.
privacy_dms =
    { $sends ->
        [yes] Só envio mensagem direta sobre um jogo em que você está ou para o qual recebeu convite.
       *[no] Não envio mensagens diretas a você. Convites e resultados ficam no canal do jogo.
    }
privacy_contact = Para outros assuntos, fale com o operador deste bot: { $contact }
privacy_no_contact = O operador deste bot não informou um contato. Os moderadores deste servidor talvez saibam quem é.
privacy_policy = Política de privacidade
my_data = Meus dados pessoais
no_dms = Sem mensagens diretas
allow_dms = Permitir mensagens diretas
my_data_attached = Aqui está o que guardo sobre você, em todos os servidores. Se nenhum arquivo aparecer, peça a um administrador que me dê Anexar arquivos.

about_forget = Apague seu nome, histórico e registros, e abra mão dos seus pontos
about_forget_user = Para moderadores: alguém que saiu deste servidor
only_moderator_forgets = Só um moderador pode mandar apagar os dados de outra pessoa. Para apagar os seus, omita `membro`.
forget_still_here = { $user } ainda está neste servidor, então só essa pessoa pode pedir para ser esquecida.
forget_already = Os dados de { $user } já foram apagados aqui, ou serão quando suas apostas abertas terminarem.
forget_stale = Isso já faz um tempo, e as coisas podem ter mudado. Digite `/esquecer` de novo.
forget_title =
    { $is_own ->
        [yes] Apagar seus dados?
       *[no] Apagar os dados dessa pessoa?
    }
forget_preview =
    Isso apaga seu nome, histórico, registros e vínculo de carteira, em todos os servidores em que estou, e **você abre mão do seu saldo**: { $balance } aqui. Não dá para desfazer.

    As apostas abertas terminam primeiro, e você também abre mão do que elas pagarem em { $currency }. Você pode voltar a jogar depois, mas sem um novo saldo inicial. Suspensão, pausa ou dívida continuam, assim como as mensagens que já estão no Discord. As perguntas que você fez ficam sem o seu nome, e as que mencionam você mantêm o texto até terminarem.
forget_preview_tokens = Os tokens continuam seus. Saque-os e encerre sua autorização em { $url }
forget_preview_other = Isso apaga o nome, o histórico e os registros de { $user } neste servidor, e **a pessoa perde o saldo**: { $balance }. Não dá para desfazer. As apostas abertas dela terminam primeiro, e suspensão ou dívida continuam.
forget_begun = Estou apagando { $is_own ->
        [yes] seus dados
       *[no] os dados de { $user }
    } agora.
forget_waits =
    { $is_own ->
        [yes] Vou apagar seus dados quando suas apostas abertas terminarem, e agora mesmo nos servidores em que você não tem nenhuma. Até lá, você pode terminar seus jogos, mas não começar outros.
       *[no] Vou apagar os dados de { $user } quando as apostas abertas dessa pessoa terminarem.
    }
log_forgotten = { $by } mandou apagar os dados de { $user }, que perdeu o saldo de { $balance }.
being_forgotten = Você pediu para apagar seus dados, o que aguarda o fim das suas apostas abertas. Até lá, você pode terminar seus jogos, mas não começar outros.
member_forgotten = { $user } não está jogando neste servidor, então o saldo dessa pessoa não pode mudar até ela voltar a jogar.
