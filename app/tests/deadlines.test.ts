import { type QuestionPhase, TablePhase } from "parlor-client";
import { isOverdue } from "parlor-client/rules/overdue";
import { endingOf, isRunning } from "parlor-client/rules/table";
import { expect, test } from "vitest";
import vectors from "../../tests/vectors/deadlines.json";
import { DEADLINE, table } from "./tables";

const timeOf = (late: boolean) => (late ? DEADLINE : DEADLINE - 1n);

test.each(vectors.tables)(
  "a table in $phase with $bids bids, revealed by $revealed, late: $late",
  ({ phase, bids, revealed, late, overdue, winner, by }) => {
    const state = table(
      TablePhase[phase as keyof typeof TablePhase],
      Array.from({ length: bids }, (_, i) => [i + 1, 2]),
      revealed.map((player) => player - 1),
    );
    expect(isOverdue({ table: state }, timeOf(late))).toBe(overdue);
    expect(isRunning(state, timeOf(late))).toBe(!overdue);
    const ending = endingOf(state, timeOf(late));
    expect(ending?.by ?? null).toBe(by);
    // The dice decide a showdown, so these vectors give it no winner.
    expect(ending && ending.by !== "showdown" ? ending.winner + 1 : null).toBe(winner);
  },
);

test.each(vectors.matches)("a match, late: $late", ({ late, overdue }) => {
  expect(isOverdue({ match: { deadline: DEADLINE } }, timeOf(late))).toBe(overdue);
});

test.each(vectors.questions)("a question in $phase, late: $late", ({ phase, late, overdue }) => {
  // A held ruling waits for its own time, although the question's has passed.
  const terms = { deadline: phase === "Held" ? 0n : DEADLINE };
  const question = { phase: { __kind: phase, right: 1n, payableAt: DEADLINE } as QuestionPhase, terms };
  expect(isOverdue({ question }, timeOf(late))).toBe(overdue);
});
