// Where a Check button leads: finds the game, and recomputes it in this browser.
import type { Address } from "@solana/kit";
import type { Hand } from "parlor-client/rules/bids";
import type { PastEvent, QuestionSettled, TableState } from "parlor-client";
import { endingOf, SEATS } from "parlor-client/rules/table";
import { useEffect, useRef, useState } from "preact/hooks";
import { checkDealtRefund, checkPointsDice, handsOf } from "../../check/pointsDice";
import { checkQuestion } from "../../check/question";
import { checkMatch, checkMatchRefund } from "../../check/rps";
import { type Show, showIn } from "../../check/steps";
import { checkLeft, checkWalletDice } from "../../check/walletDice";
import { Status } from "../../parts/Action";
import { Dice } from "../../parts/Dice";
import { Page } from "../../parts/Page";
import { useReading } from "../../parts/reading";
import type { CheckRoute } from "../../route";
import { sol } from "../../rules/amount";
import { answerNamer, readWording, WordingNote } from "../question/wording";
import { findGame, type Found } from "./find";
import { Verdict } from "./Verdict";

const NO_RESULT = {
  running: ["No result yet", "This game has not ended."],
  nothing: [
    "No game here",
    "The link may have been cut short. If the game is an old one, this site's RPC node may no longer keep its history.",
  ],
  "no history": [
    "This node keeps no history",
    "A finished game is checked from its past transactions, and this site's RPC node has none. Ask its operator for one that has, or run parlor verify with this link and another node.",
  ],
  incomplete: [
    "Part of the record is missing",
    "This site's RPC node does not have all of this game's transactions yet.",
  ],
} as const;

export function Check({ route }: { route: CheckRoute }) {
  const [[attempt, read], setProgress] = useState([1, 0]);
  const isOpen = useRef(true);
  useEffect(() => () => void (isOpen.current = false), []);
  const { value: found, error } = useReading(String(attempt), () =>
    findGame(route.game, (read) => (setProgress([attempt, read]), isOpen.current)),
  );
  if (!found) {
    const progress = error ? "" : `Reading the chain…${read > 1 ? ` ${read} transactions so far` : ""}`;
    return <Status of={{ busy: !error, progress, error: error ?? "" }} />;
  }
  const again = <button onClick={() => setProgress([attempt + 1, 0])}>Check again</button>;
  if (found.is === "over" || found.is === "uncollected") return <Game route={route} found={found} />;

  const [[title, lead], page] = [NO_RESULT[found.is], found.is === "running" && found.page];
  return (
    <Page title={title} lead={lead}>
      {page && (page === "table" || route.key) && (
        <a class="button primary" href={`#/${page}/${route.game}${route.key ? `?key=${route.key}` : ""}`}>
          Go to the {page}
        </a>
      )}
      {found.is !== "no history" && again}
    </Page>
  );
}

function Game({ route, found }: { route: CheckRoute; found: Extract<Found, { is: "over" | "uncollected" }> }) {
  const address = route.game;
  if (found.is === "uncollected") return <WalletDice address={address} table={found.table} now={found.now} />;
  const { ending, later, asset } = found;
  const [show, record] = [asset ? showIn(asset) : sol, { address, signature: ending.signature }];
  switch (ending.name) {
    case "TableCollected":
      return <WalletDice address={address} table={ending.table} now={ending.collectedAt} paid={ending} />;
    case "TableLeft":
      return <Verdict of={checkLeft(ending)} {...record} />;
    case "MatchSettled":
      return <Verdict of={checkMatch(ending, show)} {...record} />;
    case "MatchRefunded":
      return <Verdict of={checkMatchRefund(ending, show)} {...record} />;
    case "DealtRefunded":
      return <Verdict of={checkDealtRefund(ending, show)} {...record} />;
    case "DealtSettled":
      return (
        <Verdict of={checkPointsDice(ending, show)} {...record}>
          {ending.challenged && <Hands hands={handsOf(ending)} bids={ending.bids} />}
        </Verdict>
      );
    case "QuestionSettled":
      return (
        <Prediction
          route={route}
          ending={ending}
          later={later}
          show={show}
          isPoints={asset?.kind.__kind === "Points"}
        />
      );
    default:
      return null;
  }
}

function Hands({ hands, bids }: { hands: readonly [Hand, Hand] } & Pick<TableState, "bids">) {
  return (
    <section class="felt shown-hands" aria-label="Both hands">
      {SEATS.map((seat) => (
        <div key={seat} class="seat">
          <p>Player {seat + 1}</p>
          <Dice label={`Player ${seat + 1}'s dice`} hand={hands[seat]} counting={bids.at(-1)} />
        </div>
      ))}
    </section>
  );
}

interface WalletDiceProps {
  address: Address;
  table: TableState;
  now: bigint;
  paid?: PastEvent & { name: "TableCollected" };
}

function WalletDice({ address, table, now, paid }: WalletDiceProps) {
  const ending = endingOf(table, now);
  return (
    <Verdict of={checkWalletDice(address, table, now, paid)} address={address} signature={paid?.signature}>
      {ending?.by === "showdown" && <Hands hands={ending.hands} bids={table.bids} />}
    </Verdict>
  );
}

interface PredictionProps {
  route: CheckRoute;
  ending: PastEvent & QuestionSettled;
  later: PastEvent[];
  show: Show;
  isPoints: boolean;
}

function Prediction({ route: { game, key, bet }, ending, later, show, isPoints }: PredictionProps) {
  const { value: wording } = useReading(game, () => readWording(game, key, ending.question));
  const answer = answerNamer(wording);
  const { own, ...checked } = checkQuestion(ending, later, { show, answer, own: bet });
  if (wording?.is === "checked") checked.checked.unshift("This is the wording that the chain has the hash of.");
  return (
    <Verdict of={checked} address={game} signature={ending.signature} hasWrongWording={wording?.is === "wrong"}>
      <section class="card stack">
        {wording?.is === "checked" && (
          <h2>
            <bdi>{wording.text}</bdi>
          </h2>
        )}
        <WordingNote of={wording} />
        {own && (
          <p class="own">
            Your bet of {show(own.stake)} on {answer(own.outcome)} got <b>{show(own.held)}</b>.
          </p>
        )}
        {bet && !own && !checked.unfinished && (
          <p class="note danger">The chain has no bet of yours on this question.</p>
        )}
        {!isPoints && <a href="#/purse">Payouts go to your purse, where you can withdraw them</a>}
      </section>
    </Verdict>
  );
}
