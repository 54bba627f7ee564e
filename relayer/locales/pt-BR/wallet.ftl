about_wallet = Vincule uma carteira e veja seus tokens e sua autorização
wallet_title = 👛 Sua carteira
wallet_button = Abrir meu cofre
wallet_linked = Carteira vinculada: `{ $wallet }`.
wallet_not_linked = Nenhuma carteira vinculada ainda.
wallet_purse =
    - **{ $balance }**{ $has_stakes ->
        [yes] , { $in_play } em jogo
       *[no] {""}
    } · { $allowance }
wallet_no_allowance = sem autorização
wallet_allowance_expired = autorização expirada
wallet_allowance = autorização: { $left } de { $limit }, expira { $ends }
wallet_more = …e mais { $more } no app.
wallet_advice = Vincule, deposite, autorize ou saque no app. Só a sua carteira pode sacar. O link funciona uma vez, por 10 minutos; não o compartilhe.
wallet_backup = Se eu ficar fora do ar, você ainda pode sacar em <{ $url }>. Salve nos favoritos.
wallet_holding = { $balance } e { $in_play } em jogo
wallet_needed = Você não tem carteira vinculada, e precisa de uma para apostar { $symbol }.
wallet_how_to_fund = Aperte **Abrir meu cofre** para depositar e definir uma autorização, o máximo que posso apostar por você. Depois, tente de novo.
wallet_bet_button = Apostar com minha carteira
wallet_how_to_bet = **Apostar com minha carteira** faz esta aposta com uma só aprovação, sem precisar de autorização. Para apostar daqui com um clique, aperte **Abrir meu cofre**, deposite e defina uma autorização.

link_spent = Este link expirou ou já foi usado. Peça outro com /carteira.
link_wrong_signature = Essa não é a assinatura desta carteira para a mensagem.
link_not_an_address = Isso não é um endereço de carteira.
