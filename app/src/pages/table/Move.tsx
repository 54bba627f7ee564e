import type { Address } from "@solana/kit";
import { DICE_MAX_QUANTITY } from "parlor-client";
import { type Bid, faceName, FACES, raises, bidInWords } from "parlor-client/rules/bids";
import { cutOf } from "parlor-client/rules/roll";
import { challengeCost } from "parlor-client/rules/table";
import { useState } from "preact/hooks";
import * as dice from "../../chain/dice";
import { send } from "../../chain/send";
import * as sessions from "../../chain/session";
import type { SessionKey } from "../../device/sessionKey";
import { refresh } from "../../game/watch";
import { ActionStatus, useAction } from "../../parts/Action";
import { Die } from "../../parts/Dice";
import { short } from "../../parts/wording";
import { sol } from "../../rules/amount";
import type { Means } from "../../rules/budget";
import { player } from "../../wallet/connection";

interface Props {
  table: dice.Table;
  wallet: Address;
  secret: Uint8Array | null;
  /** Null if this device has no key for the seat. */
  held: { key: SessionKey; session: sessions.Session } | null;
  means: Means;
}

export function Move({ table, wallet, secret, held, means }: Props) {
  const action = useAction();
  const last = table.data.bids.at(-1);
  // The first bid carries player 1's cut, so it can't be made without the secret.
  const legal = last || secret ? raises(last) : [];
  const [bid, setBid] = useState(legal[0]);
  const [byWallet, setByWallet] = useState(false);
  if (!bid && !last) return null;

  const cost = challengeCost(table.data);
  const bidsLeft = means.keyBids + means.walletBids;
  const bidder = !byWallet && means.keyBids > 0n ? held : null;
  const challenger = !byWallet && means.keyCanChallenge ? held : null;
  const connected = () => {
    if (player.value?.address !== wallet) throw new Error(`Connect the wallet ${short(wallet)} to make this move.`);
    return player.value;
  };
  const raise = (to: Bid) =>
    action.run(async (report) => {
      const cut = !last && secret ? cutOf(secret) : null;
      if (bidder) await send(bidder.key, [sessions.bid(bidder.session, table, to, cut)], report);
      else await send(connected(), [dice.bid(wallet, table, to, cut)], report);
      await refresh();
    });
  const challenge = () =>
    action.run(async (report) => {
      if (challenger) await send(challenger.key, [sessions.challenge(challenger.session, table)], report);
      else await send(connected(), [dice.challenge(wallet, table)], report);
      await refresh();
    });

  return (
    <section class="card stack" aria-label="Your move">
      {bid ? (
        <Picker legal={legal} bid={bid} onBid={setBid} />
      ) : (
        <p class="quiet centre">No bid is higher than that.</p>
      )}
      {bid && bidsLeft === 1n && (
        <p class="note">This is the last bid that you can pay for. After it, you can only challenge.</p>
      )}
      {bid && bidsLeft === 0n && (
        <p class="note danger">
          You have too little SOL for {last ? "another" : "a"} bid{cost > 0n && " and a challenge after it"}.{" "}
          {last ? "Challenge, or add" : "Add"} SOL to your wallet.
        </p>
      )}
      <div class={bid && last ? "pair" : "stack"}>
        {bid && (
          <button class="primary priced" disabled={action.busy || bidsLeft === 0n} onClick={() => raise(bid)}>
            Bid {bidInWords(bid)}{" "}
            <small>
              costs {sol(table.data.stake)}
              {held && !bidder && " from your wallet"}
            </small>
          </button>
        )}
        {last && (
          <button class="danger priced" disabled={action.busy} onClick={challenge}>
            Challenge <small>{cost > 0n ? `costs ${sol(cost)}` : "costs no stake"}</small>
          </button>
        )}
      </div>
      <ActionStatus of={action} />
      {action.error && (bidder ?? challenger) && (
        <button class="plain" onClick={() => setByWallet(true)}>
          Make this move with my wallet instead
        </button>
      )}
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
