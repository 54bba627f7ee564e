import "uplot/dist/uPlot.min.css";
import { useEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import { dateOf } from "../../parts/wording";
import type { OddsPoint } from "../../relayer";

/** One for each line, so only this many of the best backed answers are drawn. question.css has the same, for the key. */
const COLOURS = ["#ecc46c", "#7fc8f8", "#ff9d8a", "#93e0b1", "#d5b3ff"];
const HEIGHT = 170;

/** Bets come in bursts, so each change gets the same width, whenever it was. */
export function OddsChart({ points, names }: { points: OddsPoint[]; names: string[] }) {
  const box = useRef<HTMLDivElement>(null);
  const [first, last] = [points[0], points.at(-1)];
  const shareOf = (point: OddsPoint | undefined, position: number) => point?.shares[position] ?? 0;
  const drawn = [...names.keys()].sort((a, b) => shareOf(last, b) - shareOf(last, a)).slice(0, COLOURS.length);
  drawn.sort((a, b) => a - b);

  useEffect(() => {
    const parent = box.current;
    if (!parent) return;
    const percents = { stroke: "#b1c6bd", grid: { stroke: "#2f5248" }, size: 54, splits: [0, 50, 100] };
    const chart = new uPlot(
      {
        width: parent.clientWidth,
        height: HEIGHT,
        legend: { show: false },
        cursor: { show: false },
        scales: { x: { time: false }, y: { range: [0, 100] } },
        padding: [10, 4, 10, 0],
        axes: [{ show: false }, { ...percents, values: ["0%", "50%", "100%"] }],
        series: [{}, ...drawn.map((_, at) => ({ stroke: COLOURS[at], width: 2, points: { show: false } }))],
      },
      [[...points.keys()], ...drawn.map((position) => points.map((point) => shareOf(point, position)))],
      parent,
    );
    const resizing = new ResizeObserver(() => chart.setSize({ width: parent.clientWidth, height: HEIGHT }));
    resizing.observe(parent);
    return () => {
      resizing.disconnect();
      chart.destroy();
    };
  }, [JSON.stringify(points)]);

  if (!first || first === last) return null;
  return (
    <section class="card stack">
      <h2>How the odds moved</h2>
      <div class="chart" ref={box} role="img" aria-label="Each answer's share of the stakes, change by change" />
      <ul class="list chart-key">
        {drawn.map((position) => (
          <li key={position}>
            <bdi>{names[position]}</bdi>: from {shareOf(first, position)}% to {shareOf(last, position)}%
          </li>
        ))}
      </ul>
      <p class="quiet">Shares of the stakes since {dateOf(BigInt(first.at))}, as the bot recorded them.</p>
    </section>
  );
}
