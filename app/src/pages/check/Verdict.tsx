// A recomputed game: the verdict first, then what it rests on, then the working.
import type { Address, Signature } from "@solana/kit";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Checked, mismatches, type Step } from "../../check/steps";
import { config } from "../../config";
import { Facts } from "../../parts/Facts";
import { Page } from "../../parts/Page";

/** A question may have thousands of bets. The reader's own, and any that is wrong, are always shown. */
const STEPS_SHOWN = 40;

interface Props {
  of: Checked;
  address: Address;
  /** Of the transaction that ended the game. */
  signature?: Signature;
  hasWrongWording?: boolean;
  children?: ComponentChildren;
}

export function Verdict({ of: game, address, signature, hasWrongWording, children }: Props) {
  const wrong = mismatches(game);
  const [variant, title] =
    wrong.length > 0
      ? ["fails", "This result does not check out"]
      : hasWrongWording
        ? ["fails", "The wording does not check out"]
        : ["passes", game.unfinished ? "This result checks out so far" : "This result checks out"];
  const node = `That this page is unaltered, and that its RPC node, ${new URL(config.rpcUrl).host}, tells the truth about the chain.`;
  return (
    <Page title={title} lead={wrong.length === 0 && game.outcome} variant={`verdict ${variant}`}>
      {wrong.length > 0 && (
        <section class="card stack" aria-label="What is wrong">
          <p class="note danger">
            The record differs from the rules. Show this link to a moderator, and check it through another node with{" "}
            <code>parlor verify</code>.
          </p>
          <Steps steps={wrong} />
        </section>
      )}
      {game.unfinished && <p class="note">{game.unfinished}</p>}
      {children}
      <section class="card stack">
        {wrong.length === 0 && <Points title="Checked in your browser" of={game.checked} />}
        <Points title="Taken on trust" of={[...game.trusted, node]} />
      </section>
      {game.parts
        .filter(({ steps }) => steps.length > 0)
        .map(({ title, steps }) => (
          <section key={title} class="card stack">
            <h2>{title}</h2>
            <Steps steps={steps} />
          </section>
        ))}
      <section class="card stack">
        <h2>On the chain</h2>
        <Facts
          variant="long"
          of={{
            Game: <code>{address}</code>,
            "Ended by transaction": signature ? <code>{signature}</code> : false,
            Program: <code>{config.programId}</code>,
          }}
        />
      </section>
    </Page>
  );
}

function Points({ title, of }: { title: string; of: string[] }) {
  return (
    <>
      <h2>{title}</h2>
      <ul class="steps">
        {of.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
    </>
  );
}

function Steps({ steps }: { steps: Step[] }) {
  const [most, setMost] = useState(STEPS_SHOWN);
  const shown = [...steps.entries()].filter(([at, { isOwn, ok }]) => at < most || isOwn || ok === false);
  return (
    <>
      <ul class="list working">
        {shown.map(([at, step]) => (
          <Line key={at} {...step} />
        ))}
      </ul>
      {shown.length < steps.length && (
        <button onClick={() => setMost(Infinity)}>Show the other {steps.length - shown.length}</button>
      )}
    </>
  );
}

function Line({ what, how, computed, recorded, ok, byHand, isOwn }: Step) {
  return (
    <li class={isOwn ? "own" : undefined}>
      <b>
        {isOwn && <mark>Yours</mark>} {what}
      </b>
      {how && <p class="quiet">{how}</p>}
      <div class="row wrapping">
        {computed && <code class="computed">{computed}</code>}
        {ok !== undefined && (ok ? <span class="good">✓ matches</span> : <span class="bad">✗ differs</span>)}
      </div>
      {recorded && (
        <p class="bad">
          The chain has <code>{recorded}</code>
        </p>
      )}
      {byHand && (
        <details>
          <summary>By hand</summary>
          <Facts
            variant="long"
            of={Object.fromEntries(byHand.map(([label, figure]) => [label, <code>{figure}</code>]))}
          />
        </details>
      )}
    </li>
  );
}
