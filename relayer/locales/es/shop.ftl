about_shop = Lo que se compra con puntos en este servidor

about_shop_show = Mira qué hay a la venta y cómpralo
shop_title = 🛒 Tienda
shop_empty = Aquí aún no hay nada a la venta. Un moderador puede poner algo con `/tienda añadir`.
shop_line = - **{ $item }**: { $price }
shop_role = el rol { $role }
shop_role_for = el rol { $role }, durante { $lasts }
shop_stock =
    { $left ->
        [0] agotado
        [one] queda { $left }
       *[other] quedan { $left }
    }
shop_advice = Tienes { $balance }. Pulsa un artículo para comprarlo; antes te pediré confirmación.

about_shop_add = Pon algo a la venta (moderadores; un rol requiere Gestionar servidor)
about_item_price = Lo que cuesta, en puntos
about_item_role = Un rol para quien lo compre. Sin rol, se avisa a los moderadores para que lo entreguen
about_item_lasts = Cuánto tiempo conserva el rol, como 7 días; para siempre si se omite
about_item_stock = Cuántos se pueden vender; sin límite si se omite
about_shop_remove = Retira algo de la venta (moderadores)
about_item_name = El nombre del artículo
only_moderator_stocks = Solo un moderador puede cambiar lo que vende la tienda.
only_managers_sell_roles = Solo alguien con el permiso Gestionar servidor puede vender un rol.
item_name_length = El nombre de un artículo tiene de 1 a { $most } caracteres.
item_name_taken = **{ $item }** ya está a la venta. Para cambiarlo, quítalo primero con `/tienda eliminar`.
shop_full = La tienda tiene { $most } artículos, el máximo. Quita uno primero con `/tienda eliminar`.
item_price_too_large = Un precio puede ser como máximo de { $most }.
item_stock_wrong = `unidades` debe estar entre 1 y { $most }; omítelo para no poner límite.
item_lasts_without_role = `vigencia` es el tiempo que se conserva un rol. Añade un `rol`, u omite `vigencia`.
item_lasts_wrong = `vigencia` debe ser una duración de un minuto a un año, como 12 horas o 7 días.
item_role_unfit = No puedo vender { $role }: { $fault }. No cambió nada.
item_added = **{ $item }** está a la venta por { $price }. Los miembros lo compran con `/tienda ver`.
item_orders_logged = Cada pedido va a { $channel }, donde un moderador pulsa **Entregado** o **Reembolsar**.
item_orders_unlogged = Cada pedido se publica donde se hace, para que un moderador pulse **Entregado** o **Reembolsar**. Configura `log_channel` para tenerlos en un solo lugar.
item_unknown = No hay ningún artículo llamado “{ $typed }”. `/tienda ver` muestra la lista.
item_removed = **{ $item }** ya no está a la venta. Lo comprado, comprado queda.
log_item_added = { $by } puso **{ $item }** a la venta por { $price }.
log_item_removed = { $by } retiró **{ $item }** de la venta.

role_deleted = ese rol se eliminó
role_is_everyone = todos los miembros tienen ese rol
role_is_managed = ese rol pertenece a una app o a Discord, y nadie puede darlo
role_has_powers = ese rol tiene permisos de moderación
role_above_yours = ese rol no está por debajo de tu rol más alto
role_above_mine = ese rol no está por debajo del mío. En Ajustes del servidor → Roles, un administrador puede arrastrar el mío por encima
roles_forbidden = me falta el permiso Gestionar roles, que un administrador puede darme en <{ $url }>
role_buyer_left = quien lo compró dejó el servidor
role_refused = Discord lo rechazó

buy_title = ¿Comprar { $item }?
buy_preview = Cuesta **{ $price }**, y te quedas con { $left }.
buy_gives = Recibes { $what }.
buy_is_order = Lo entrega un moderador.
item_gone = Ese artículo ya no está a la venta, así que no cambió nada. `/tienda ver` muestra lo que hay.
item_sold_out = **{ $item }** se agotó, así que no cambió nada.
bought_already = Ya hiciste esa compra, y se te cobró una vez. Para hacer otra, usa `/tienda ver`.
role_held_already = Ya tienes { $role }, así que no cambió nada.
role_on_its_way = Acabas de comprar { $role } y aún te lo estoy dando. No se te cobró nada más.
buy_role_unfit = Ahora no puedo dar { $role }, así que no se te cobró nada. Avisa a un moderador: { $fault }.
bought = Compraste **{ $item }** por { $price }, y te quedas con { $left }.
bought_role = Recibes { $what }. Si no puedo dártelo, te reembolso la compra.
bought_order = Los moderadores tienen tu pedido. Si ninguno lo marca como entregado, se te reembolsa { $when }.
cause_bought = Compra de { $item }
cause_purchase_refunded = Reembolso de { $item }

order_title = 🛒 Pedido
order_line = { $buyer } compró **{ $item }** por { $price }.
order_waits = Moderadores: hay que entregarlo y pulsar **Entregado**, o pulsar **Reembolsar**. Si no, se reembolsa { $when }.
order_outlived_season = Se compró antes de que una temporada reiniciara los saldos, así que no hay reembolso. Moderadores: hagan la entrega y pulsen **Entregado**, o compensen con `/sumarpuntos`.
order_done_button = Entregado
order_done_by = Entregado por { $by }.
order_overdue = Reembolsado, porque ningún moderador lo marcó como entregado a tiempo.
only_moderator_decides_order = Solo un moderador puede marcar un pedido como entregado o reembolsarlo.
order_decided = Ese pedido ya no está pendiente, así que no cambió nada.
order_you_did = El pedido de { $buyer } quedó marcado como entregado.
order_you_refunded = { $buyer } recuperó { $price }.
purchase_refunded = Recuperaste { $price } de tu compra de **{ $item }**. { $why }
purchase_role_failed = No pude dar el rol: { $fault }.
log_role_failed = Hice un reembolso a { $buyer }, que compró **{ $item }**: { $fault }.
log_role_stuck = A { $buyer } se le acabó el tiempo con { $role }, y no puedo quitárselo: { $fault }. Lo vuelvo a intentar cada hora.

about_drop = Publica un premio que los miembros reclaman con un botón (moderadores)
about_drop_amount = Cuántos puntos recibe cada uno
about_drop_claims = Cuántos miembros pueden reclamarlo; sin límite si se omite
about_drop_role = Solo pueden reclamarlo los miembros con este rol
only_moderator_drops = Solo un moderador puede publicar un reparto.
drop_too_large = Un reparto puede dar como máximo { $most }.
drop_claims_wrong = `cupos` debe estar entre 1 y { $most }; omítelo para no poner límite.
drop_posted = Tu reparto está publicado. El servidor paga a cada uno que lo reclame.
drop_title = 🎁 Reparto
drop_offer = { $by } regala **{ $amount }** a cada miembro que reclame su parte.
drop_for_role = Solo para miembros con el rol { $role }.
drop_for_present = Solo para quienes ya estaban en el servidor cuando se publicó.
drop_claimed_so_far = Reclamados: { $claimed }
drop_claimed_of = Reclamados: { $claimed } de { $claims }
drop_ends = Termina { $when }.
drop_ended = Este reparto terminó.
drop_claim = Reclamar
drop_over = Ese reparto ya terminó, así que no cambió nada.
drop_needs_role = Ese reparto es solo para miembros con el rol { $role }.
drop_joined_later = Ese reparto se publicó antes de que entraras al servidor, así que no puedes reclamarlo. Podrás reclamar el próximo.
drop_already = Ya reclamaste tu parte de ese reparto.
drop_yours = Reclamaste **{ $amount }**.
log_dropped = { $by } publicó un reparto de { $amount } por persona.
cause_drop = Parte de un reparto
