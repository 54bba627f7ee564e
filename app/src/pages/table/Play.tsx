import { unwrapOption } from "@solana/kit";
import { DICE_MAX_QUANTITY, DICE_MOVE_SECONDS, TablePhase, type TableState } from "parlor-client";
import { inWords, bidInWords } from "parlor-client/rules/bids";
import { roll } from "parlor-client/rules/roll";
import { inTurn, other, type Seat, seatAt, SEATS } from "parlor-client/rules/table";
import type { Table } from "../../chain/dice";
import { secretFor } from "../../device/secrets";
import { Countdown } from "../../parts/Countdown";
import { Bids, Felt } from "../../parts/Felt";
import { Page } from "../../parts/Page";
import { FoldedRules } from "../../parts/Rules";
import { nameOf } from "../../parts/wording";
import { Turn } from "./Turn";
import { Watching } from "./Watching";

function headline(table: TableState, me: Seat | null): [string, string] {
  const mover = inTurn(table);
  const last = table.bids.at(-1);
  if (table.phase === TablePhase.Cutting)
    return [me === 0 ? "Someone has joined" : "Shaking the dice", "The dice are being cut…"];
  if (table.phase === TablePhase.Revealing && last)
    return ["Challenge!", `${nameOf(mover, me)} challenged ${bidInWords(last)}. Showing the hands…`];
  const title = mover === me ? "Your turn" : me === null ? `Player ${mover + 1}'s turn` : "Their turn";
  if (last) return [title, `${nameOf(other(mover), me)} bid ${bidInWords(last)}.`];
  return [
    title,
    me === 0
      ? `Make the first bid, on all ${inWords(DICE_MAX_QUANTITY)} dice. Ones are wild.`
      : me === 1
        ? "You see your dice after their first bid."
        : "No bids yet.",
  ];
}

export function Play({ table, me }: { table: Table; me: Seat | null }) {
  const { data } = table;
  const [title, lead] = headline(data, me);
  const secret = me === null ? null : secretFor(seatAt(data, me).commitment);
  const theirCut = me === null ? null : unwrapOption(seatAt(data, other(me)).cut);
  const hands = SEATS.map((seat) => (seat === me && secret && theirCut ? roll(secret, theirCut) : null));
  const bidding = data.phase === TablePhase.Bidding;
  return (
    <Page title={title} lead={lead} variant="wide at-table">
      {me === null && <Watching table={table} />}
      {me !== null && !secret && (
        <p class="note danger">
          This browser does not have your dice for this table. Go back to the browser or command line where you bet:
          without them you can't show your hand, and will lose.
        </p>
      )}
      <div class="columns">
        <Felt table={data} me={me} hands={hands} lit={bidding ? inTurn(data) : undefined} shaking={!bidding} />
        <div class="stack">
          {me === null && <Countdown label="Time left" deadline={data.deadline} total={DICE_MOVE_SECONDS} />}
          {me !== null && <Turn table={table} me={me} secret={secret} />}
          <Bids table={data} me={me} />
          <FoldedRules />
        </div>
      </div>
    </Page>
  );
}
