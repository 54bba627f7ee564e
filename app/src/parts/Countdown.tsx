import { useEffect, useState } from "preact/hooks";
import { view } from "../game/watch";

const URGENT_SECONDS = 30;

/** Counts down by the chain's clock. The device's clock only measures the time since the last reading. */
export function Countdown({ label, deadline, total }: { label: string; deadline: bigint; total: bigint }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((ticks) => ticks + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  const { now, lag, readAt } = view.value;
  const left = Math.max(0, Number(deadline - now) - lag - Math.floor((performance.now() - readAt) / 1000));
  const urgent = left <= URGENT_SECONDS;
  return (
    <div class={`countdown ${urgent ? "urgent" : ""}`}>
      <span>{label}</span>
      <progress max={Number(total)} value={left} aria-hidden="true" />
      <b role="timer">
        {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")}
      </b>
      <p class="unseen-text" aria-live="assertive">
        {urgent && `Under ${URGENT_SECONDS} seconds left.`}
      </p>
    </div>
  );
}
