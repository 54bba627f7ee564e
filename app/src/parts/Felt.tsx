import { TablePhase, type TableState } from "parlor-client";
import type { Hand } from "parlor-client/rules/bids";
import { other, type Seat, seatAt } from "parlor-client/rules/table";
import { sol } from "../rules/amount";
import { BidMark, Dice } from "./Dice";
import { Face } from "./Face";
import { nameOf, short } from "./wording";

interface Props {
  table: TableState;
  me: Seat | null;
  /** By seat; null where hidden. */
  hands?: readonly (Hand | null)[];
  /** Whose name is lit: the player in turn, or the winner. */
  lit?: Seat;
  /** Once the game is over. */
  winner?: Seat;
  counting?: boolean;
  shaking?: boolean;
}

export function Felt({ table, me, hands = [], lit, winner, counting, shaking }: Props) {
  const near = me ?? 0;
  const bid = table.bids.at(-1);
  const place = (seat: Seat) => {
    const empty = seat === 1 && table.phase === TablePhase.Open;
    const { wallet } = seatAt(table, seat);
    const mood = winner === undefined ? "playing" : seat === winner ? "won" : "lost";
    const name = (
      <p>
        {!empty && <Face wallet={wallet} mood={mood} />}
        {empty ? (
          "Empty seat"
        ) : (
          <span>
            {nameOf(seat, me)} <small>{short(wallet)}</small>
          </span>
        )}
      </p>
    );
    const label = seat === me ? "Your dice" : `${nameOf(seat, me)}'s dice`;
    return (
      <div class={`seat ${seat === near ? "near" : counting ? "" : "far"} ${seat === lit ? "active" : ""}`}>
        {seat !== near && name}
        {!empty && <Dice label={label} hand={hands[seat] ?? null} counting={counting ? bid : undefined} />}
        {seat === near && name}
      </div>
    );
  };
  return (
    <section class={`felt ${shaking ? "shaking" : ""}`} aria-label="The table">
      {place(other(near))}
      <dl class="middle">
        {bid && (
          <div>
            <dt>Last bid</dt>
            <dd>
              <BidMark key={table.bids.length} bid={bid} />
            </dd>
          </div>
        )}
        <div>
          <dt>Pot</dt>
          <dd class="pot" key={String(table.pot)}>
            {sol(table.pot)}
          </dd>
        </div>
      </dl>
      {place(near)}
    </section>
  );
}

export function Bids({ table, me }: { table: TableState; me: Seat | null }) {
  if (table.bids.length === 0) return null;
  return (
    <ol class="bids" aria-label="Bids so far">
      {table.bids.map((bid, i) => (
        <li key={i}>
          <span class="quiet">{me === null ? `Player ${(i % 2) + 1}` : i % 2 === me ? "You" : "They"}</span>
          <BidMark bid={bid} />
        </li>
      ))}
    </ol>
  );
}
