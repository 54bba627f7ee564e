import { DICE_IN_HAND, DICE_MAX_QUANTITY, DICE_MOVE_SECONDS } from "parlor-client";
import { inWords } from "parlor-client/rules/bids";
import { duration } from "./wording";

export function Rules() {
  return (
    <ol class="steps">
      <li>Two players get {inWords(DICE_IN_HAND)} dice each. You see only your own.</li>
      <li>
        Take turns to bid on all {inWords(DICE_MAX_QUANTITY)}: “three fours” claims there are at least three. Ones are
        wild.
      </li>
      <li>Each bid must name more dice, or as many of a higher face. Faces rank 2, 3, 4, 5, 6, 1.</li>
      <li>Think it's a lie? Challenge, and both hands are shown. Whoever was right takes the pot.</li>
      <li>
        Each bid costs a stake, as does the second player's challenge. Take over {duration(DICE_MOVE_SECONDS)} for a
        move, and you lose.
      </li>
    </ol>
  );
}

export function FoldedRules() {
  return (
    <details class="card">
      <summary>How to play</summary>
      <Rules />
    </details>
  );
}
