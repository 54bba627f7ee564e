import "@fontsource/fraunces/latin-600.css";
import "./styles/base.css";
import "./styles/table.css";
import { render } from "preact";
import { App } from "./App";
import { loadConfig } from "./config";
import { remember } from "./device/memory";
import { startDeliveries } from "./game/delivery";
import { startNews } from "./game/news";
import { keepWatching } from "./game/watch";
import { messageOf } from "./parts/Action";
import { Page } from "./parts/Page";
import { parseReferrer, parseRoute } from "./route";
import { discoverWallets } from "./wallet/connection";

const root = document.getElementById("app") as HTMLElement;

function navigate(): void {
  const referrer = parseReferrer(location);
  if (referrer) remember("referrer", referrer);
  render(<App route={parseRoute(location.hash)} />, root);
  scrollTo(0, 0);
}

try {
  // Addresses are derived with the Web Crypto API, which browsers keep from plain HTTP.
  if (!isSecureContext) throw new Error("Parlor must be opened over HTTPS, or on localhost.");
  await loadConfig();
  discoverWallets();
  startDeliveries();
  startNews();
  void keepWatching();
  addEventListener("hashchange", navigate);
  navigate();
} catch (error) {
  render(
    <main>
      <Page title="Parlor can't start" lead={messageOf(error)} />
    </main>,
    root,
  );
}
