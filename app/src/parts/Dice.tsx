import { DICE_IN_HAND } from "parlor-client";
import { type Bid, counts, type Hand, bidInWords, WILD } from "parlor-client/rules/bids";

/** Pips by face, as cells of a 3 × 3 grid. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Screen readers skip this drawing, so its parent must label it. Without `face`, it is drawn face down. */
export function Die({ face, mark = "" }: { face?: number; mark?: string }) {
  return (
    <svg class={`die ${face ? "" : "unseen"} ${mark}`} viewBox="0 0 100 100" aria-hidden="true">
      <rect class="edge" x="3" y="8" width="94" height="90" rx="20" />
      <rect class="top" x="3" y="2" width="94" height="90" rx="20" />
      {!face && <path class="back" d="M50 27 68 47 50 67 32 47Z" />}
      {PIPS[face ?? 0]?.map((cell) => (
        <circle
          key={cell}
          class={face === WILD ? "pip wild" : "pip"}
          cx={26 + (cell % 3) * 24}
          cy={24 + Math.floor(cell / 3) * 23}
          r={face === WILD ? 15 : 8.5}
        />
      ))}
    </svg>
  );
}

/** With `counting`, the dice that count towards that bid are marked. */
export function Dice({ label, hand, counting }: { label: string; hand: Hand | null; counting?: Bid }) {
  if (!hand) {
    return (
      <div class="hand" role="img" aria-label={`${label}: hidden`}>
        {Array.from({ length: DICE_IN_HAND }, (_, i) => (
          <Die key={`unseen${i}`} />
        ))}
      </div>
    );
  }
  const counted = counting ? `; ${hand.filter((die) => counts(die, counting)).length} counted` : "";
  return (
    <div class="hand rolled" role="img" aria-label={`${label}: ${hand.join(", ")}${counted}`}>
      {hand.map((die, i) => (
        <Die key={i} face={die} mark={counting && (counts(die, counting) ? "counted" : "idle")} />
      ))}
    </div>
  );
}

export function BidMark({ bid }: { bid: Bid }) {
  return (
    <span class="bid" role="img" aria-label={bidInWords(bid)}>
      {bid.quantity}
      <span class="times">×</span>
      <Die face={bid.face} />
    </span>
  );
}
