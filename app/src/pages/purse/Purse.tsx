import { useState } from "preact/hooks";
import { lastAllowed, readAssets, readHoldings } from "../../chain/purse";
import { hex } from "../../game/audit";
import { Connected } from "../../parts/Connect";
import { Loading, Page } from "../../parts/Page";
import { useReading } from "../../parts/reading";
import { YourTables } from "../../parts/YourTables";
import type { Player } from "../../wallet/connection";
import { Holding } from "./Holding";
import { Linking, recallLink } from "./Linking";

const POLL_MS = 3000;

export function Purse({ token }: { token: string | null }) {
  return (
    <Page
      title="Your purse"
      lead="Tokens for games in Discord. The bot can stake only what you allow, and only your wallet can withdraw."
    >
      <Connected to={token ? "link it to Discord" : "open it"}>
        {(player) => <Holdings player={player} token={token} />}
      </Connected>
    </Page>
  );
}

function Holdings({ player, token }: { player: Player; token: string | null }) {
  const [link, setLink] = useState(() => recallLink(player.address));
  const assets = useReading("assets", readAssets);
  const { value, error, refresh } = useReading(
    `${player.address} ${assets.value?.length}`,
    async () => assets.value && (await readHoldings(player.address, assets.value)),
    POLL_MS,
  );
  const allowed = value?.holdings.map(lastAllowed).filter((alias) => alias !== null) ?? [];
  const known = [...(link ? [link.alias] : []), ...allowed.map(hex)];
  return (
    <>
      {token && value && <Linking key={token} player={player} token={token} known={known} onLinked={setLink} />}
      {!token && (
        <p class="note" role="status">
          {link ? (
            <>
              Linked to <bdi>{link.name}</bdi> on Discord.
            </>
          ) : (
            "To link this wallet, type /wallet in Discord and follow the bot's link. You can withdraw without it."
          )}
        </p>
      )}
      <YourTables wallet={player.address} />
      {!value && <Loading error={assets.error ?? error} />}
      {value?.holdings.length === 0 && <p class="centre quiet">No tokens are playable here yet.</p>}
      {value?.paused && <p class="note danger">Deposits are paused. Withdrawals and refunds still work.</p>}
      {value?.holdings.map((holding) => (
        <Holding
          key={holding.address}
          player={player}
          holding={holding}
          now={value.now}
          link={link}
          onChange={refresh}
        />
      ))}
    </>
  );
}
