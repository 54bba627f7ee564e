import { unwrapOption } from "@solana/kit";
import type { Table } from "../../chain/dice";
import { joinTable } from "../../game/seating";
import { refresh } from "../../game/watch";
import { DICE_OPEN_SECONDS } from "../../generated";
import { BetForm } from "../../parts/BetForm";
import { Countdown } from "../../parts/Countdown";
import { Page } from "../../parts/Page";
import { Registered } from "../../parts/Registered";
import { Rules } from "../../parts/Rules";
import { duration, short } from "../../parts/wording";
import { sol } from "../../rules/amount";
import { isRunning, seatAt } from "../../rules/table";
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
  return (
    <Page
      title="Take a seat"
      lead={`${short(seatAt(data, 0).wallet)} is waiting to play Liar's Dice for ${sol(data.stake)} a bid.`}
    >
      <Countdown label="Open for" deadline={data.deadline} total={DICE_OPEN_SECONDS} />
      <Registered to="join">
        {(registered) => (
          <BetForm
            registered={registered}
            stake={data.stake}
            fee={data.fee}
            opening={false}
            onBet={(word, report) => joinTable(registered.player, table, word, report).then(refresh)}
          />
        )}
      </Registered>
      <details class="card">
        <summary>How to play</summary>
        <Rules />
      </details>
    </Page>
  );
}
