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
import { Status, useAction } from "../../parts/Action";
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

type Choice = Bid | "challenge";

export function Move({ table, wallet, secret, held, means }: Props) {
  // Each way to move has its own attempt, so that a prompt or a request that is never answered holds up no other move.
  // Every move names the bid that it follows, so only one of them can land.
  const attempts = { bid: useAction(), walletBid: useAction(), challenge: useAction(), instead: useAction() };
  const [latest, setLatest] = useState<{ attempt: keyof typeof attempts; choice: Choice; byKey: boolean }>();
  const last = table.data.bids.at(-1);
  // The first bid carries player 1's cut, so it can't be made without the secret.
  const legal = last || secret ? raises(last) : [];
  const [bid, setBid] = useState(legal[0]);
  if (!bid && !last) return null;

  const cost = challengeCost(table.data);
  const bidsLeft = means.keyBids + means.walletBids;
  const bidder = means.keyBids > 0n ? held : null;
  const bidding = bidder ? "bid" : "walletBid";
  const challenger = means.keyCanChallenge ? held : null;
  const cut = !last && secret ? cutOf(secret) : null;
  const make = (attempt: keyof typeof attempts, choice: Choice, by: Props["held"]) => {
    setLatest({ attempt, choice, byKey: by !== null });
    attempts[attempt].run(async (report) => {
      if (by) {
        const move =
          choice === "challenge" ? sessions.challenge(by.session, table) : sessions.bid(by.session, table, choice, cut);
        await send(by.key, [move], report);
      } else {
        if (player.value?.address !== wallet) throw new Error(`Connect the wallet ${short(wallet)} to make this move.`);
        const move = choice === "challenge" ? dice.challenge(wallet, table) : dice.bid(wallet, table, choice, cut);
        await send(player.value, [move], report);
      }
      await refresh();
    });
  };
  const status = attempts[latest?.attempt ?? "bid"];
  const keyFailed = latest?.byKey && status.error && (latest.choice === "challenge" || latest.choice === bid);

  return (
    <>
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
      <Status of={status} />
      {keyFailed && (
        <button class="plain" disabled={attempts.instead.busy} onClick={() => make("instead", latest.choice, null)}>
          Make this move with my wallet instead
        </button>
      )}
      <div class={bid && last ? "pair" : "stack"}>
        {bid && (
          <button
            class="primary priced"
            disabled={attempts[bidding].busy || bidsLeft === 0n}
            onClick={() => make(bidding, bid, bidder)}
          >
            Bid {bidInWords(bid)}{" "}
            <small>
              costs {sol(table.data.stake)}
              {held && !bidder && " from your wallet"}
            </small>
          </button>
        )}
        {last && (
          <button
            class="danger priced"
            disabled={attempts.challenge.busy}
            onClick={() => make("challenge", "challenge", challenger)}
          >
            Challenge <small>{cost > 0n ? `costs ${sol(cost)}` : "costs no stake"}</small>
          </button>
        )}
      </div>
    </>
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
