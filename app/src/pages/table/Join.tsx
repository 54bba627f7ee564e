import { unwrapOption } from "@solana/kit";
import { DICE_OPEN_SECONDS } from "parlor-client";
import { isRunning, seatAt } from "parlor-client/rules/table";
import type { Table } from "../../chain/dice";
import { joinTable } from "../../game/seating";
import { refresh } from "../../game/watch";
import { BetForm } from "../../parts/BetForm";
import { Connect } from "../../parts/Connect";
import { Countdown } from "../../parts/Countdown";
import { Page } from "../../parts/Page";
import { WithPlayer } from "../../parts/Player";
import { FoldedRules } from "../../parts/Rules";
import { duration, short } from "../../parts/wording";
import { sol } from "../../rules/amount";
import { player } from "../../wallet/connection";

export function Join({ table, now }: { table: Table; now: bigint }) {
  const { data } = table;
  const invited = unwrapOption(data.invited);
  const elsewhere = (
    <a class="button primary" href="#/">
      Find another game
    </a>
  );
  if (!isRunning(data, now)) {
    return (
      <Page title="This table has expired" lead={`Nobody joined it within ${duration(DICE_OPEN_SECONDS)}.`}>
        {!player.value && <Connect to="take your stake back, if you opened it" />}
        {elsewhere}
      </Page>
    );
  }
  if (invited && player.value && invited !== player.value.address) {
    return (
      <Page
        title="This seat is reserved"
        lead={`Only the wallet ${short(invited)} can take it. Stay here to watch the game.`}
      >
        {elsewhere}
      </Page>
    );
  }
  const reserved = invited ? ` The seat is kept for ${player.value ? "you" : `the wallet ${short(invited)}`}.` : "";
  return (
    <Page
      title={invited && !player.value ? "This seat is reserved" : "Take a seat"}
      lead={`${short(seatAt(data, 0).wallet)} is waiting to play Liar's Dice for ${sol(data.stake)} a bid.${reserved}`}
    >
      <Countdown label="Open for" deadline={data.deadline} total={DICE_OPEN_SECONDS} />
      <WithPlayer to="join">
        {(state) => (
          <BetForm
            state={state}
            stake={data.stake}
            fee={data.fee}
            opening={false}
            onBet={(bet, report) => joinTable(bet, table, report).then(refresh)}
          />
        )}
      </WithPlayer>
      <FoldedRules />
    </Page>
  );
}
