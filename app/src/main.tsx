import "@fontsource/fraunces/latin-600.css";
import "./styles/base.css";
import "./styles/question.css";
import "./styles/table.css";
import { render } from "preact";
import { App } from "./App";
import { loadConfig } from "./config";
import { noteReferrer } from "./device/referrer";
import { startDeliveries } from "./game/delivery";
import { startNews } from "./game/news";
import { startPayouts } from "./game/payout";
import { startResults } from "./game/results";
import { keepWatching } from "./game/watch";
import { messageOf } from "./parts/Action";
import { Page } from "./parts/Page";
import { parseReferrer, parseRoute } from "./route";
import { discoverWallets } from "./wallet/connection";

const root = document.getElementById("app") as HTMLElement;

function navigate(): void {
  noteReferrer(parseReferrer(location));
  render(<App route={parseRoute(location.hash)} />, root);
  scrollTo(0, 0);
}

try {
  // Addresses are derived with the Web Crypto API, which browsers keep from plain HTTP.
  if (!isSecureContext) throw new Error("Parlor must be opened over HTTPS, or on localhost.");
  await loadConfig();
  discoverWallets();
  startDeliveries();
  startPayouts();
  startNews();
  startResults();
  void keepWatching();
  addEventListener("hashchange", navigate);
  navigate();
  // Without the worker, as in some private windows, the page still works while its host does.
  navigator.serviceWorker?.register("worker.js").catch(() => undefined);
} catch (error) {
  render(
    <main>
      <Page title="Parlor can't start" lead={messageOf(error)} />
    </main>,
    root,
  );
}
