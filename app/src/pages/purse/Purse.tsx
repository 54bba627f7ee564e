import { lastAllowed, readAssets, readHoldings } from "../../chain/purse";
import { hex } from "../../rules/hex";
import { Connected } from "../../parts/Connect";
import { Loading, Page } from "../../parts/Page";
import { useLiveReading, useReading } from "../../parts/reading";
import { YourTables } from "../../parts/YourTables";
import { redirect } from "../../route";
import type { Player } from "../../wallet/connection";
import { Holding } from "./Holding";
import { type LinkState, readLink, recallLink } from "./link";
import { Linking } from "./Linking";

const POLL_MS = 3000;
/** Well within the relayer's limit for one visitor. */
const LINK_POLL_MS = 10_000;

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

function LinkStatus({ link }: { link: LinkState }) {
  switch (link.state) {
    case "linked":
      return link.name === null ? (
        <>Linked to a Discord user. To see whether it is you, type /wallet in Discord.</>
      ) : (
        <>
          Linked to <bdi>{link.name}</bdi> on Discord.
        </>
      );
    case "unlinked":
      return (
        <>
          This wallet is not linked. To link it, type /wallet in Discord and follow the bot's link. You can withdraw
          without it.
        </>
      );
    case "unknown":
      return <>The bot can't be asked whether this wallet is linked. You can withdraw, revoke and refund without it.</>;
  }
}

function Holdings({ player, token }: { player: Player; token: string | null }) {
  const link = useReading(player.address, () => readLink(player.address), LINK_POLL_MS);
  const assets = useReading("assets", readAssets);
  const { value, error, refresh } = useLiveReading(
    `${player.address} ${assets.value?.length}`,
    async () => assets.value && (await readHoldings(player.address, assets.value)),
    POLL_MS,
  );
  const allowed = value?.holdings.map(lastAllowed).filter((alias) => alias !== null) ?? [];
  const linked = link.value?.state === "linked" ? link.value : recallLink(player.address);
  const known = [...(linked ? [linked.alias] : []), ...allowed.map(hex)];
  return (
    <>
      {token && value && (
        <Linking
          key={token}
          player={player}
          token={token}
          known={known}
          onLinked={() => link.refresh().then(() => redirect("/purse"))}
        />
      )}
      {!token && link.value && (
        <p class="note" role="status">
          <LinkStatus link={link.value} />
        </p>
      )}
      <YourTables player={player} />
      {!value && <Loading error={assets.error ?? error} />}
      {value?.holdings.length === 0 && <p class="centre quiet">No tokens are playable here yet.</p>}
      {value?.paused && <p class="note danger">Deposits are paused. Withdrawals and refunds still work.</p>}
      {value?.holdings.map((holding) => (
        <Holding
          key={holding.address}
          player={player}
          holding={holding}
          now={value.now}
          link={link.value}
          onChange={refresh}
        />
      ))}
    </>
  );
}
