import type { Instruction } from "@solana/kit";
import { useState } from "preact/hooks";
import * as dice from "../../chain/dice";
import { send } from "../../chain/send";
import { refresh } from "../../game/watch";
import { DICE_MAX_QUANTITY } from "../../generated";
import { ActionStatus, useAction } from "../../parts/Action";
import { Die } from "../../parts/Dice";
import { sol } from "../../rules/amount";
import { type Bid, faceName, FACES, raises, bidInWords } from "../../rules/bids";
import { cutOf } from "../../rules/roll";
import { challengeCost } from "../../rules/table";
import type { Player } from "../../wallet/connection";

export function Move({ player, table, secret }: { player: Player; table: dice.Table; secret: Uint8Array | null }) {
  const action = useAction();
  const last = table.data.bids.at(-1);
  // The first bid carries player 1's cut, so it can't be made without the secret.
  const legal = last || secret ? raises(last) : [];
  const [bid, setBid] = useState(legal[0]);
  const cost = challengeCost(table.data);
  const play = (instruction: Instruction) =>
    action.run(async (report) => {
      await send(player, [instruction], report);
      await refresh();
    });
  if (!bid && !last) return null;

  return (
    <section class="card stack" aria-label="Your move">
      {bid ? (
        <Picker legal={legal} bid={bid} onBid={setBid} />
      ) : (
        <p class="quiet centre">No bid is higher than that.</p>
      )}
      <div class={bid && last ? "pair" : "stack"}>
        {bid && (
          <button
            class="primary priced"
            disabled={action.busy}
            onClick={() => play(dice.bid(player.address, table, bid, !last && secret ? cutOf(secret) : null))}
          >
            Bid {bidInWords(bid)} <small>costs {sol(table.data.stake)}</small>
          </button>
        )}
        {last && (
          <button
            class="danger priced"
            disabled={action.busy}
            onClick={() => play(dice.challenge(player.address, table))}
          >
            Challenge <small>{cost > 0n ? `costs ${sol(cost)}` : "costs no stake"}</small>
          </button>
        )}
      </div>
      <ActionStatus of={action} />
    </section>
  );
}

function Picker({ legal, bid, onBid }: { legal: readonly Bid[]; bid: Bid; onBid: (bid: Bid) => void }) {
  const find = (quantity: number, face?: number) =>
    legal.find((each) => each.quantity === quantity && (face ?? each.face) === each.face);
  const step = (by: number) => onBid(find(bid.quantity + by, bid.face) ?? find(bid.quantity + by) ?? bid);
  // A disabled button would drop the keyboard's focus at either end of the range.
  return (
    <>
      <div class="row" role="group" aria-labelledby="quantity">
        <p id="quantity">How many of the {DICE_MAX_QUANTITY} dice?</p>
        <div class="stepper">
          <button aria-label="Fewer dice" aria-disabled={!find(bid.quantity - 1)} onClick={() => step(-1)}>
            −
          </button>
          <output>{bid.quantity}</output>
          <button aria-label="More dice" aria-disabled={!find(bid.quantity + 1)} onClick={() => step(1)}>
            +
          </button>
        </div>
      </div>
      <div class="choices faces" role="radiogroup" aria-label="Face">
        {FACES.map((face) => (
          <label key={face} class="choice">
            <input
              type="radio"
              name="face"
              aria-label={faceName(face, true)}
              checked={face === bid.face}
              disabled={!find(bid.quantity, face)}
              onChange={() => onBid({ ...bid, face })}
            />
            <Die face={face} />
          </label>
        ))}
      </div>
    </>
  );
}
