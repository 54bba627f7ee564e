import { type Address, unwrapOption } from "@solana/kit";
import { endingOf, seatAt, SEATS } from "parlor-client/rules/table";
import { audit, hex } from "../game/audit";
import { Facts } from "../parts/Facts";
import { Bids, Felt } from "../parts/Felt";
import { Page } from "../parts/Page";
import { howItEnded } from "../parts/wording";
import { type FoundTable, WithTable } from "./table/WithTable";

export function Check({ address }: { address: Address }) {
  return <WithTable address={address}>{(found) => <Recomputation {...found} />}</WithTable>;
}

function Recomputation({ table, now, collected, paid }: FoundTable) {
  const { address, data } = table;
  const ending = endingOf(data, now);
  if (!ending) {
    return (
      <Page title="No result yet" lead="This game has not ended.">
        <a class="button primary" href={`#/table/${address}`}>
          Go to the table
        </a>
      </Page>
    );
  }
  const steps = audit(table, ending, paid?.event);
  const valid = steps.every(({ computed, recorded }) => recorded === undefined || computed === recorded);
  const hands = ending.by === "showdown" ? ending.hands : undefined;
  const inputs = SEATS.flatMap((seat) => {
    const { wallet, secret } = seatAt(data, seat);
    const shown = unwrapOption(secret);
    return [
      [`Player ${seat + 1}'s wallet`, <code>{wallet}</code>],
      [`Player ${seat + 1}'s secret`, shown ? <code>{hex(shown)}</code> : "Never revealed"],
    ] as const;
  });

  return (
    <Page
      title={valid ? "This result checks out" : "This result does not check out"}
      lead={`Player ${ending.winner + 1} won. ${howItEnded(data, ending, null)}`}
      variant="wide"
    >
      <div class="columns">
        <div class="stack">
          <Felt table={data} me={null} hands={hands} counting={hands !== undefined} lit={ending.winner} />
          <Bids table={data} me={null} />
          <section class="card stack">
            <h2>On the chain</h2>
            <Facts
              variant="long"
              of={{
                Table: <code>{address}</code>,
                ...Object.fromEntries(inputs),
                "Paid by transaction": paid ? (
                  <code>{paid.signature}</code>
                ) : collected ? (
                  "Not kept by this RPC node"
                ) : (
                  "Not collected yet"
                ),
              }}
            />
          </section>
        </div>
        <section class="card stack">
          <h2>Recomputed in your browser</h2>
          <p class="quiet">
            H is SHA-256. Both commitments were fixed with the stakes, before either player could know a die.
          </p>
          <ul class="list">
            {steps.map(({ what, how, computed, recorded }) => (
              <li key={what}>
                <div class="row">
                  <b>{what}</b>
                  {recorded === undefined ? (
                    <span class="quiet">no record {collected ? "kept" : "yet"}</span>
                  ) : computed === recorded ? (
                    <span class="good">✓ matches</span>
                  ) : (
                    <span class="bad">✗ differs</span>
                  )}
                </div>
                <p class="quiet">{how}</p>
                <code>{computed}</code>
                {recorded !== undefined && computed !== recorded && (
                  <p class="bad">
                    The chain has <code>{recorded}</code>
                  </p>
                )}
              </li>
            ))}
          </ul>
        </section>
      </div>
    </Page>
  );
}
