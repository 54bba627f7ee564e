about_api_key = Crea una clave para leer preguntas, resultados y clasificaciones del servidor. Anula la anterior
about_api_channel = Leerá las preguntas que ven quienes leen este canal; si se omite, las que ven todos
api_key_replaced = Este servidor tiene una nueva clave de API, y las anteriores ya no funcionan. Solo la muestro una vez; `/ajustes clave-api` crea otra.
api_key_is =
    `{ $key }`
    Envíala como `Authorization: Bearer CLAVE` a las rutas de <{ $url }/openapi.json>. Lee los nombres y resultados de los miembros, así que guárdala en secreto.
api_reads_public = De las preguntas, lee las de los canales que @everyone puede ver. Si los tuyos piden un rol, repite el comando con un `canal`.
api_reads_channel = De las preguntas, lee las que pueden ver todos en { $channel }.
log_api_key = { $by } creó una nueva clave de API.

api_key_missing = Falta la cabecera `Authorization: Bearer CLAVE`. Alguien con Gestionar servidor puede obtener una clave con /ajustes clave-api.
api_key_wrong = Esa clave es incorrecta o fue reemplazada. Alguien con Gestionar servidor puede obtener otra con /ajustes clave-api.
api_no_route = Esa ruta no existe. La lista está en /api/v1/openapi.json.
api_no_question = Este servidor no tiene una predicción { $tag } que esta clave pueda leer.
