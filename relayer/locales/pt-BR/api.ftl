about_api_key = Crie uma chave que lê perguntas, resultados e classificação do servidor. A anterior deixa de valer
about_api_channel = Ela lê as perguntas visíveis a quem lê este canal; se omitido, as visíveis a todos
api_key_replaced = Este servidor tem uma nova chave de API, e as anteriores não funcionam mais. Só a mostro uma vez; `/configurações chave-api` cria outra.
api_key_is =
    `{ $key }`
    Envie-a como `Authorization: Bearer KEY` às rotas de <{ $url }/openapi.json>. Ela lê nomes e resultados dos membros, então guarde-a em segredo.
api_reads_public = Das perguntas, ela lê as dos canais que @everyone pode ver. Se os seus exigem um cargo, repita o comando com um `canal`.
api_reads_channel = Das perguntas, ela lê as que todos em { $channel } podem ver.
log_api_key = { $by } criou uma nova chave de API.

api_key_missing = É preciso enviar o cabeçalho `Authorization: Bearer KEY`. Quem tem Gerenciar servidor obtém uma chave com /configurações chave-api.
api_key_wrong = Essa chave está errada ou foi substituída. Quem tem Gerenciar servidor obtém outra com /configurações chave-api.
api_no_route = Essa rota não existe. Veja a lista em /api/v1/openapi.json.
api_no_question = Este servidor não tem uma previsão { $tag } que esta chave possa ler.
