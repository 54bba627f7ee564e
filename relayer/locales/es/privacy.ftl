about_break = Bloquea tus apuestas, de un día a un año. Nadie puede terminarlo antes
about_break_length = Como 1 día, 2 semanas o 6 meses
break_unreadable = “{ $typed }” no es una duración que yo entienda. Escribe algo como 1 día, 2 semanas o 6 meses.
break_out_of_range = Un descanso dura de un día a un año. En `duración`, escribe algo como 1 día, 2 semanas o 6 meses.
break_already = Ya estás de descanso hasta el { $ends }. Se puede alargar, pero no acortar.
break_passed = Ese momento ya pasó, así que no cambió nada. Escribe `/descanso` otra vez.
break_title = ¿Tomarte un descanso?
break_preview =
    Hasta el { $ends }, rechazaré tus apuestas, partidas y premios en todos los servidores donde estoy. **Nadie puede terminarlo antes**, ni siquiera un moderador.

    Conservas tus { $currency }, y lo que ya apostaste sigue su curso. Aún podrás usar Deshacer y `/diario`, y retirar fondos.
break_limits = No puede frenar a otra cuenta ni a otro bot, ni ocultarte las partidas de otros miembros.
break_limits_on_chain = No impide que tu billetera juegue a Dados Mentirosos en la app, porque eso no pasa por mí. Una apuesta que hayas firmado en los últimos tres minutos aún puede entrar.
break_begun = Tu descanso empezó y dura hasta el { $ends }. Cuídate.
on_break = Estás en un descanso de las apuestas hasta el { $ends }. Nadie puede terminarlo antes.
guest_unavailable = { $guest } no acepta invitaciones; invita a otra persona.

about_privacy = Qué guarda este bot sobre ti, una copia de ello y sus MD
privacy_title = Tu privacidad
privacy_stored =
    Guardo tu ID y tu nombre de Discord, tu saldo, tus partidas y cobros diarios, las preguntas que haces y lo que los moderadores hacen respecto a ti. No guardo ninguno de tus mensajes.
privacy_on_chain = También guardo qué billetera vinculas. Las apuestas y los resultados quedan en Solana para siempre, bajo un alias que solo el operador de este bot puede relacionar contigo.
privacy_rights = `/olvidar` borra tus datos, y `/descanso` te impide apostar.
privacy_dms =
    { $sends ->
        [yes] Solo te envío MD sobre partidas en las que juegas o a las que te invitan.
       *[no] No te envío MD. Las invitaciones y los resultados están en el canal de la partida.
    }
privacy_contact = Para todo lo demás, pregunta al operador de este bot: { $contact }
privacy_no_contact = El operador de este bot no dejó ningún contacto. Quizá los moderadores de este servidor sepan quién es.
privacy_policy = Política de privacidad
my_data = Mis datos
no_dms = Sin MD
allow_dms = Permitir MD
my_data_attached = Esto es lo que guardo sobre ti, en todos los servidores. Si no ves ningún archivo, pide a un administrador que me dé Adjuntar archivos.

about_forget = Borra tu nombre, historial y registros, y renuncia a tus puntos
about_forget_user = Para moderadores: alguien que dejó este servidor
only_moderator_forgets = Solo un moderador puede pedir que olvide a otra persona. Si es para ti, omite `usuario`.
forget_still_here = { $user } sigue en este servidor, así que nadie más puede pedir que borre sus datos.
forget_already = Ya borré aquí los datos de { $user }, o lo haré cuando terminen sus apuestas abiertas.
forget_stale = Eso fue hace un rato, y puede que algo haya cambiado. Escribe `/olvidar` otra vez.
forget_title =
    { $is_own ->
        [yes] ¿Quieres que te olvide?
       *[no] ¿Olvidar a esta persona?
    }
forget_preview =
    Esto borra tu nombre, historial, registros y el vínculo con tu billetera en todos los servidores donde estoy, y **renuncias a tus { $currency }**: aquí, { $balance }. No se puede deshacer.

    Antes terminan tus apuestas abiertas, y también renuncias a lo que paguen en { $currency }. Podrás volver a jugar, pero sin un segundo saldo inicial. Una exclusión, un descanso o una deuda se mantienen, igual que los mensajes que ya están en Discord. Las preguntas que hiciste quedan sin tu nombre, y las que te mencionan conservan su texto hasta que terminen.
forget_preview_tokens = Los tokens siguen siendo tuyos. Retíralos y cancela tu autorización en { $url }
forget_preview_other = Esto borra el nombre, historial y registros de { $user } en este servidor, y **pierde sus { $currency }**: { $balance }. No se puede deshacer. Antes terminan sus apuestas abiertas, y una exclusión o una deuda se mantienen.
forget_begun = Estoy borrando { $is_own ->
        [yes] tus datos
       *[no] los datos de { $user }
    } ahora.
forget_waits =
    { $is_own ->
        [yes] Borraré tus datos cuando terminen tus apuestas abiertas, y de inmediato en cada servidor donde no tengas ninguna. Hasta entonces puedes terminar tus partidas, pero no empezar otras.
       *[no] Borraré los datos de { $user } cuando terminen sus apuestas abiertas.
    }
log_forgotten = { $by } hizo borrar los datos de { $user }, y su saldo de { $balance }.
being_forgotten = Pediste que te olvide, y lo haré cuando terminen tus apuestas abiertas. Hasta entonces puedes terminar tus partidas, pero no empezar otras.
member_forgotten = { $user } no juega en este servidor, así que sus { $currency } no pueden cambiar hasta que vuelva a jugar.
