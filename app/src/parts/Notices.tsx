// What a player must know whichever page is open. It stays at the top of the screen, and in the tab's title.
import type { Address } from "@solana/kit";
import { DICE_MOVE_SECONDS, TablePhase } from "parlor-client";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { fallbacks, sendFromWallet } from "../game/delivery";
import { newsAt, playing } from "../game/news";
import { markSeen, results } from "../game/results";
import { offline } from "../game/watch";
import { sol } from "../rules/amount";
import { player } from "../wallet/connection";
import { Status } from "./Action";
import { Countdown } from "./Countdown";
import { pageTitle } from "./Page";
import { staleReadings } from "./reading";

/** `onScreen` is the table that the page shows, which speaks for itself. */
export function Notices({ onScreen }: { onScreen: Address | null }) {
  const games = playing.value
    .filter(({ address, running }) => running && address !== onScreen)
    .map((game) => ({ ...game, news: newsAt(game.table, game.seat) }));
  const ended = results.value.filter(({ seat }) => seat.table !== onScreen);
  useEffect(() => void (onScreen && markSeen(onScreen)), [onScreen, results.value]);

  const title = games.some(({ news }) => news) ? "Your turn" : (ended[0]?.headline ?? pageTitle.value);
  useEffect(() => void (document.title = title ? `${title} · Parlor` : "Parlor"), [title]);

  // Whatever is scrolled into view must come to rest below the notices.
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    document.documentElement.style.scrollPaddingTop = `${box.current?.offsetHeight ?? 0}px`;
  });

  return (
    <div class="notices" ref={box}>
      {(offline.value || staleReadings.value > 0) && (
        <p class="note danger" role="alert">
          The Solana network is not answering, so the amounts and games here may be out of date. Game clocks keep
          running.
        </p>
      )}
      {games.map(({ address, table, news }) => (
        <div key={address} class={news ? "note danger" : "note"}>
          <p role="status">
            {news ??
              (table.phase === TablePhase.Open
                ? `Your ${sol(table.stake)} table is waiting for an opponent.`
                : `You have ${sol(table.stake)} a bid on a game in progress.`)}{" "}
            <a href={`#/table/${address}`}>Return to your table</a>
          </p>
          {news && <Countdown label="Time left" deadline={table.deadline} total={DICE_MOVE_SECONDS} />}
        </div>
      ))}
      {ended.map(({ seat, headline, stake }) => (
        <div key={seat.id} class="note row">
          <p role="status">
            {headline} at your {stake !== undefined && `${sol(stake)} `}table.{" "}
            <a href={`#/table/${seat.table}`}>See the result</a>
          </p>
          <button class="plain" onClick={() => markSeen(seat.table)}>
            Dismiss
          </button>
        </div>
      ))}
      <Undelivered />
    </div>
  );
}

/** A cut or a reveal that waits too long loses the game. */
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
      <Status of={state} />
    </section>
  ));
}
