import { unwrapOption } from "@solana/kit";
import { DICE_IN_HAND, DICE_STAKES } from "parlor-client";
import { inWords } from "parlor-client/rules/bids";
import { seatAt } from "parlor-client/rules/table";
import { useState } from "preact/hooks";
import type { Table } from "../chain/dice";
import { recall, remember } from "../device/memory";
import { findGame, joinableTables, waitingTables } from "../game/seating";
import { BetForm } from "../parts/BetForm";
import { Dice } from "../parts/Dice";
import { Page } from "../parts/Page";
import { type PlayerState, WithPlayer } from "../parts/Player";
import { useReading } from "../parts/reading";
import { Rules } from "../parts/Rules";
import { capitalized, short } from "../parts/wording";
import { YourTables } from "../parts/YourTables";
import { go } from "../route";
import { formatAmount, sol } from "../rules/amount";

const POLL_MS = 3000;
const SAMPLE_HAND = [3, 6, 1, 4, 5];

export function Lobby() {
  return (
    <Page
      title="Liar's Dice"
      lead={`${capitalized(inWords(DICE_IN_HAND))} dice each. Bluff, or call the bluff.`}
      variant="wide"
    >
      <div class="columns">
        <div class="stack">
          <div class="felt sample" aria-hidden="true">
            <Dice label="Dice" hand={SAMPLE_HAND} />
          </div>
          <WithPlayer to="play">{(state) => <ChooseStake state={state} />}</WithPlayer>
        </div>
        <section class="card stack">
          <h2>How to play</h2>
          <Rules />
          <p class="quiet">
            A Solana program holds the pot and pays the winner. Your dice come from a secret that stays on this device
            until a challenge, so nobody can see or choose them, not even the house.
          </p>
        </section>
      </div>
    </Page>
  );
}

function ChooseStake({ state }: { state: PlayerState }) {
  const { player, house } = state;
  const [stake, setStake] = useState<bigint>(
    DICE_STAKES.find((each) => String(each) === recall("stake")) ?? DICE_STAKES[0],
  );
  const { value: tables } = useReading<Table[]>("waiting", waitingTables, POLL_MS);
  const waitingAt = (each: bigint) =>
    tables && joinableTables(tables, player.address, { stake: each, fee: house.fee, invited: null }).length;
  const choose = (each: bigint) => {
    setStake(each);
    remember("stake", String(each));
  };
  return (
    <>
      <YourTables player={player} />
      {tables
        ?.filter(({ data }) => unwrapOption(data.invited) === player.address)
        .slice(0, 1)
        .map(({ address, data }) => (
          <div key={address} class="note row">
            <p>
              {short(seatAt(data, 0).wallet)} is keeping a {sol(data.stake)} seat for you.
            </p>
            <a href={`#/table/${address}`}>See the table</a>
          </div>
        ))}
      <BetForm
        state={state}
        stake={stake}
        fee={house.fee}
        opening={!waitingAt(stake)}
        onBet={async (bet, report) =>
          go(`/table/${await findGame(bet, { stake, fee: house.fee, invited: null }, report)}`)
        }
      >
        <fieldset>
          <legend>Stake for each bid, in SOL</legend>
          <div class="choices stakes">
            {DICE_STAKES.map((each) => {
              const waiting = `${waitingAt(each) ?? "…"} waiting`;
              return (
                <label key={String(each)} class="choice">
                  <input
                    type="radio"
                    name="stake"
                    aria-label={`${sol(each)}, ${waiting}`}
                    checked={each === stake}
                    onChange={() => choose(each)}
                  />
                  <span class="chip">{formatAmount(each, 9)}</span>
                  <small class={waitingAt(each) ? "good" : ""}>{waiting}</small>
                </label>
              );
            })}
          </div>
        </fieldset>
      </BetForm>
    </>
  );
}
