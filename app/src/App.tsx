// The frame around every page, and which page goes in it.
import { config } from "./config";
import { setSound, sound } from "./device/attention";
import { Check } from "./pages/check/Check";
import { Invite } from "./pages/Invite";
import { Lobby } from "./pages/Lobby";
import { Profile } from "./pages/Profile";
import { Purse } from "./pages/purse/Purse";
import { Question } from "./pages/question/Question";
import { Table } from "./pages/table/Table";
import { Notices } from "./parts/Notices";
import { Page } from "./parts/Page";
import { short } from "./parts/wording";
import type { Route } from "./route";
import { disconnect, player } from "./wallet/connection";

const TABS = [
  ["lobby", "#/", "Play"],
  ["purse", "#/purse", "Purse"],
  ["profile", "#/profile", "Profile"],
] as const;

export function App({ route }: { route: Route }) {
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
        <Notices onScreen={route.page === "table" ? route.table : null} />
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
      return <Check key={`${route.game} ${route.key}`} route={route} />;
    case "invite":
      return <Invite key={route.id} id={route.id} hostKey={route.key} guestKey={route.guest} />;
    case "purse":
      return <Purse key={`${route.token} ${route.amount}`} route={route} />;
    case "profile":
      return <Profile />;
    case "question":
      return <Question key={JSON.stringify(route)} route={route} />;
    case "unknown":
      return <Page title="No such page" lead="The link may have been cut short." />;
  }
}
