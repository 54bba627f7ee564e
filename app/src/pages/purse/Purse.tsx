import * as purses from "../../chain/purse";
import { hex } from "../../rules/hex";
import { Connected } from "../../parts/Connect";
import { Loading, Page } from "../../parts/Page";
import { useLiveReading, useReading } from "../../parts/reading";
import { YourTables } from "../../parts/YourTables";
import { dropLink, type PurseRoute } from "../../route";
import type { Player } from "../../wallet/connection";
import { Holding } from "./Holding";
import { type LinkState, readLink, recallLink } from "./link";
import { Linking } from "./Linking";
import { LeftBehind } from "./OtherWallet";

const POLL_MS = 3000;
/** Well within the relayer's limit for one visitor. */
const LINK_POLL_MS = 10_000;

export function Purse({ route }: { route: PurseRoute }) {
  return (
    <Page
      title="Your purse"
      lead="Tokens for games in Discord. The bot can stake only what you allow, and only your wallet can withdraw."
    >
      <Connected to="open it">{(player) => <Holdings player={player} route={route} />}</Connected>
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

function Holdings({ player, route }: { player: Player; route: PurseRoute }) {
  const token = route.link;
  const asked = useReading(player.address, () => readLink(player.address), LINK_POLL_MS);
  const link: LinkState | undefined = asked.value ?? (asked.slow ? { state: "unknown" } : undefined);
  const assets = useReading("assets", purses.readAssets);
  const { value, error, refresh } = useLiveReading(
    `${player.address} ${assets.value?.length}`,
    async () => assets.value && (await purses.readHoldings(player.address, assets.value)),
    POLL_MS,
  );
  const allowed = value?.holdings.map(purses.lastAllowed).filter((alias) => alias !== null) ?? [];
  const linked = link?.state === "linked" ? link : recallLink(player.address);
  const known = [...(linked ? [linked.alias] : []), ...allowed.map(hex)];
  const isWanted = (holding: purses.Holding) => holding.asset.data.symbol === route.token;
  const wantedFirst = [...(value?.holdings ?? [])].sort((a, b) => Number(isWanted(b)) - Number(isWanted(a)));
  return (
    <>
      {link && !(token && link.state === "unlinked") && (
        <p class="note" role="status">
          <LinkStatus link={link} />
        </p>
      )}
      {token && value && link && (
        <Linking
          key={token}
          player={player}
          token={token}
          known={known}
          isLinked={link.state === "linked"}
          onLinked={() => asked.refresh().then(dropLink)}
        />
      )}
      <LeftBehind wallet={player.address} />
      {value && <YourTables player={player} />}
      {!value && <Loading error={assets.error ?? error} />}
      {value?.holdings.length === 0 && <p class="centre quiet">No tokens are playable here yet.</p>}
      {value?.paused && (
        <p class="note danger">Deposits and new games are paused. Withdrawals and refunds still work.</p>
      )}
      {value &&
        wantedFirst.map((holding) => (
          <Holding
            key={holding.address}
            player={player}
            holding={holding}
            now={value.now}
            paused={value.paused}
            link={link}
            wish={isWanted(holding) ? route : undefined}
            onChange={refresh}
          />
        ))}
    </>
  );
}
