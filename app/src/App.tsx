// The frame around every page, and which page goes in it.
import { config } from "./config";
import { setSound, sound } from "./device/attention";
import { fallbacks, sendFromWallet } from "./game/delivery";
import { playing } from "./game/news";
import { offline } from "./game/watch";
import { Check } from "./pages/Check";
import { Invite } from "./pages/Invite";
import { Lobby } from "./pages/Lobby";
import { Profile } from "./pages/Profile";
import { Purse } from "./pages/purse/Purse";
import { Table } from "./pages/table/Table";
import { ActionStatus } from "./parts/Action";
import { Page } from "./parts/Page";
import { short } from "./parts/wording";
import type { Route } from "./route";
import { sol } from "./rules/amount";
import { disconnect, player } from "./wallet/connection";

const TABS = [
  ["lobby", "#/", "Play"],
  ["purse", "#/purse", "Purse"],
  ["profile", "#/profile", "Profile"],
] as const;

export function App({ route }: { route: Route }) {
  const elsewhere = playing.value.filter(
    ({ address, running }) => running && !(route.page === "table" && route.table === address),
  );
  return (
    <>
      <header class="bar">
        <a class="brand" href="#/">
          <img src="icon.svg" alt="" width="28" height="28" />
          Parlor
        </a>
        <nav>
          {TABS.map(([page, href, name]) => (
            <a key={page} href={href} aria-current={route.page === page ? "page" : undefined}>
              {name}
            </a>
          ))}
        </nav>
      </header>
      <main>
        {offline.value && (
          <p class="note danger" role="alert">
            The Solana network is not answering, so this page may be behind. Game clocks keep running.
          </p>
        )}
        {elsewhere.map(({ address, table }) => (
          <p key={address} class="note">
            You have {sol(table.stake)} a bid on a game in progress.{" "}
            <a href={`#/table/${address}`}>Return to your table</a>
          </p>
        ))}
        <Undelivered />
        <Routed route={route} />
      </main>
      <footer>
        {config.chain !== "solana:mainnet" && <span>Test network ({config.chain.replace("solana:", "")})</span>}
        <button class="plain" onClick={() => setSound(!sound.value)}>
          Turn sound {sound.value ? "off" : "on"}
        </button>
        {player.value && (
          <button class="plain" onClick={() => void disconnect()}>
            Disconnect {short(player.value.address)}
          </button>
        )}
      </footer>
    </>
  );
}

function Routed({ route }: { route: Route }) {
  switch (route.page) {
    case "lobby":
      return <Lobby />;
    case "table":
      return <Table key={route.table} address={route.table} />;
    case "check":
      return <Check key={route.table} address={route.table} />;
    case "invite":
      return <Invite key={route.id} id={route.id} hostKey={route.key} />;
    case "purse":
      return <Purse token={route.link} />;
    case "profile":
      return <Profile />;
    case "unknown":
      return <Page title="No such page" lead="The link may have been cut short." />;
  }
}

/** Shown on every page, because a cut or a reveal that waits too long loses the game. */
function Undelivered() {
  const payer = player.value;
  return fallbacks.value.map(({ delivery, ...state }) => (
    <section key={delivery.id} class="card stack page" aria-label="Send it yourself">
      <p role="alert">
        The bot did not {delivery.kind === "cut" ? "cut the dice" : "show your hand"} for you.{" "}
        {payer ? "Your wallet can" : "Connect a wallet to"} do it, for the network fee alone, before time runs out.
      </p>
      {payer && (
        <button class="primary" disabled={state.busy} onClick={() => void sendFromWallet(payer, delivery)}>
          {delivery.kind === "cut" ? "Cut the dice" : "Show my hand"}
        </button>
      )}
      <ActionStatus of={state} />
    </section>
  ));
}
