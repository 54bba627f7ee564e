// Where a question's Open button leads: what its link is for.
import { Page } from "../parts/Page";

const COMMANDS = [
  ["show LINK", "Read it, checked against the chain"],
  ["bet LINK ANSWER AMOUNT", "Bet with your wallet's signature, and no allowance"],
  ["undo LINK", "Take such a bet back"],
  ["rule LINK ANSWER", "As its judge, sign the result"],
  ["refund LINK", "As its judge, refund every bet"],
] as const;

export function Question() {
  return (
    <Page title="A question in tokens" lead="Bet with the buttons on its card in Discord, or from the command line.">
      <p>LINK is the address of this page, in quotes.</p>
      {COMMANDS.map(([command, does]) => (
        <p key={command}>
          {does}:
          <br />
          <code>parlor question {command}</code>
        </p>
      ))}
    </Page>
  );
}
