# A free server. Put DISCORD_TOKEN=… in a file .env beside this one, and run `docker compose up -d`.
# `docker compose logs` then shows the link that invites the bot.
name: parlor
services:
  parlor:
    build: .
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put the bot's token in .env}
    volumes:
      - data:/data
    restart: unless-stopped
    # The bot takes up to 10 seconds to finish what it has begun.
    stop_grace_period: 15s
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    # A core dump would hold the keys.
    ulimits:
      core: 0
volumes:
  data:
