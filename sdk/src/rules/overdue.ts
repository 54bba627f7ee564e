import { type Match, type Question, TablePhase, type TableState } from "../generated/index.js";

type Timed = Pick<Question, "phase"> & { terms: Pick<Question["terms"], "deadline"> };

type Game =
  { table: Pick<TableState, "phase" | "deadline"> } | { match: Pick<Match, "deadline"> } | { question: Timed };

/** Whether anyone may now settle or refund a game: it has a result, or its deadline has come. */
export function isOverdue(game: Game, now: bigint): boolean {
  if ("table" in game) return game.table.phase === TablePhase.Shown || now >= game.table.deadline;
  if ("match" in game) return now >= game.match.deadline;
  return isDecided(game.question) || now >= dueAt(game.question);
}

/** From when anyone can end a question: by its held ruling if it has one, and otherwise by a refund. */
export function dueAt({ phase, terms }: Timed): bigint {
  return phase.__kind === "Held" ? phase.payableAt : terms.deadline;
}

/** Whether a question has been resolved or refunded, so that only paying its bets is left. */
export function isDecided({ phase }: Pick<Question, "phase">): boolean {
  return phase.__kind === "Resolved" || phase.__kind === "Refunded";
}
