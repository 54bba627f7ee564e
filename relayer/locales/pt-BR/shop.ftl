about_shop = O que os pontos compram neste servidor

about_shop_show = Veja o que está à venda e compre
shop_title = 🛒 Loja
shop_empty = Ainda não há nada à venda aqui. Um moderador pode usar `/loja adicionar`.
shop_line = - **{ $item }**: { $price }
shop_role = o cargo { $role }
shop_role_for = o cargo { $role }, por { $lasts }
shop_stock =
    { $left ->
        [0] esgotado
       *[other] { $left } em estoque
    }
shop_advice = Você tem { $balance }. Aperte um item para comprá-lo; você confirma antes.

about_shop_add = Ponha algo à venda (moderadores; um cargo exige Gerenciar servidor)
about_item_price = Quanto custa, em pontos
about_item_role = Um cargo que o comprador recebe. Sem ele, os moderadores são avisados para fazer a entrega
about_item_lasts = Por quanto tempo fica com o cargo, como 7 dias; para sempre, se omitido
about_item_stock = Quantos podem ser vendidos; sem limite, se omitido
about_shop_remove = Tire algo da loja (moderadores)
about_item_name = O nome do item
only_moderator_stocks = Só um moderador pode mudar o que a loja vende.
only_managers_sell_roles = Só quem tem a permissão Gerenciar servidor pode vender um cargo.
item_name_length = O nome de um item tem de 1 a { $most } caracteres.
item_name_taken = **{ $item }** já está à venda. Para mudar o item, use `/loja remover` primeiro.
shop_full = A loja tem { $most } itens, o máximo permitido. Tire um com `/loja remover` primeiro.
item_price_too_large = Um preço pode ser de até { $most }.
item_stock_wrong = O `estoque` precisa ser de 1 a { $most }; omita-o para não ter limite.
item_lasts_without_role = `duração` é por quanto tempo se fica com um cargo. Informe um `cargo`, ou omita `duração`.
item_lasts_wrong = A `duração` precisa ser de um minuto a um ano, como 12 horas ou 7 dias.
item_role_unfit = Não posso vender { $role }: { $fault }. Nada mudou.
item_added = **{ $item }** está à venda por { $price }. Os membros compram com `/loja ver`.
item_orders_logged = Cada pedido vai para { $channel }, onde um moderador aperta **Entregue** ou **Reembolsar**.
item_orders_unlogged = Cada pedido é publicado onde foi feito, para um moderador apertar **Entregue** ou **Reembolsar**. Defina `log_channel` para reuni-los em um só lugar.
item_unknown = Não há item chamado “{ $typed }”. `/loja ver` lista todos.
item_removed = **{ $item }** não está mais à venda. O que foi comprado continua valendo.
log_item_added = { $by } pôs **{ $item }** à venda por { $price }.
log_item_removed = { $by } tirou **{ $item }** da loja.

role_deleted = esse cargo foi excluído
role_is_everyone = todos os membros têm esse cargo
role_is_managed = esse cargo pertence a um app ou ao Discord, e ninguém pode dá-lo
role_has_powers = esse cargo tem poderes de moderação
role_above_yours = esse cargo não está abaixo do seu cargo mais alto
role_above_mine = esse cargo não está abaixo do meu. Em Configurações do servidor → Cargos, um administrador pode arrastar o meu para cima dele
roles_forbidden = não tenho a permissão Gerenciar cargos, que um administrador pode me dar em <{ $url }>
role_buyer_left = quem comprou saiu do servidor
role_refused = o Discord recusou

buy_title = Comprar { $item }?
buy_preview = Isso custa **{ $price }**, e você fica com { $left }.
buy_gives = Você recebe { $what }.
buy_is_order = Um moderador faz a entrega.
item_gone = Esse item não está mais à venda, então nada mudou. `/loja ver` mostra o que está.
item_sold_out = O estoque de **{ $item }** acabou, então nada mudou.
bought_already = Você já fez essa compra e pagou uma vez só. Para fazer outra, use `/loja ver`.
role_held_already = Você já tem { $role }, então nada mudou.
role_on_its_way = Você acabou de comprar { $role }, e ainda estou entregando. Nada mais foi cobrado.
buy_role_unfit = Não posso dar { $role } agora, então nada foi cobrado. Avise um moderador: { $fault }.
bought = Você comprou **{ $item }** por { $price } e ficou com { $left }.
bought_role = Você recebe { $what }. Se eu não conseguir entregar, faço o reembolso.
bought_order = Os moderadores receberam seu pedido. Se nenhum o marcar como entregue, o reembolso sai { $when }.
cause_bought = Compra de { $item }
cause_purchase_refunded = Reembolso de { $item }

order_title = 🛒 Pedido
order_line = { $buyer } comprou **{ $item }** por { $price }.
order_waits = Moderadores: façam a entrega e apertem **Entregue**, ou apertem **Reembolsar**. Senão, o reembolso sai { $when }.
order_outlived_season = A compra foi antes de uma temporada zerar os saldos, então não há reembolso. Moderadores: façam a entrega e apertem **Entregue**, ou compensem com `/somar-pontos`.
order_done_button = Entregue
order_done_by = Entregue por { $by }.
order_overdue = Reembolsado, pois nenhum moderador o marcou como entregue a tempo.
only_moderator_decides_order = Só um moderador pode marcar um pedido como entregue ou reembolsá-lo.
order_decided = Esse pedido não está mais pendente, então nada mudou.
order_you_did = O pedido de { $buyer } foi marcado como entregue.
order_you_refunded = { $buyer } recebeu { $price } de volta.
purchase_refunded = Você recebeu de volta { $price } pela compra de **{ $item }**. { $why }
purchase_role_failed = Não consegui dar o cargo: { $fault }.
log_role_failed = Reembolsei { $buyer }, que comprou **{ $item }**: { $fault }.
log_role_stuck = O tempo de { $buyer } com { $role } acabou, e não consigo tirar o cargo: { $fault }. Tento de novo a cada hora.

about_drop = Publique um brinde que os membros resgatam com um botão (moderadores)
about_drop_amount = Quantos pontos cada resgate dá
about_drop_claims = Quantos membros podem resgatar; sem limite, se omitido
about_drop_role = Só membros com este cargo podem resgatar
only_moderator_drops = Só um moderador pode publicar um brinde.
drop_too_large = Um brinde pode dar até { $most }.
drop_claims_wrong = `resgates` precisa ser de 1 a { $most }; omita para não ter limite.
drop_posted = Seu brinde foi publicado. O servidor paga cada resgate.
drop_title = 🎁 Brinde
drop_offer = { $by } está dando **{ $amount }** a cada membro que resgatar.
drop_for_role = Só para membros com o cargo { $role }.
drop_for_present = Só para quem já estava no servidor quando ele foi publicado.
drop_claimed_so_far = Resgates: { $claimed }
drop_claimed_of = Resgates: { $claimed } de { $claims }
drop_ends = Termina { $when }.
drop_ended = Este brinde acabou.
drop_claim = Resgatar
drop_over = Esse brinde acabou, então nada mudou.
drop_needs_role = Esse brinde é só para membros com o cargo { $role }.
drop_joined_later = Esse brinde foi publicado antes de você entrar no servidor, então você não pode resgatá-lo. Você poderá resgatar o próximo.
drop_already = Você já resgatou esse brinde.
drop_yours = Você resgatou **{ $amount }**.
log_dropped = { $by } publicou um brinde de { $amount } por resgate.
cause_drop = Resgate de um brinde
