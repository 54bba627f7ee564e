import { sol } from "../../rules/amount";

const CHIPS = 18;

/** What the winner has gained, under a shower of chips. */
export function Winnings({ gain }: { gain: bigint }) {
  return (
    <>
      <p class="winnings">+{sol(gain)}</p>
      <div class="shower" aria-hidden="true">
        {Array.from({ length: CHIPS }, (_, i) => (
          <i key={i} style={{ left: `${(i * 37) % 96}%`, animationDelay: `${(i * 170) % 900}ms` }} />
        ))}
      </div>
    </>
  );
}
