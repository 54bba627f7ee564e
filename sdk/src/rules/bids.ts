import { DICE_MAX_QUANTITY } from "../generated/index.js";

/** From lowest to highest. */
export const FACES = [2, 3, 4, 5, 6, 1] as const;
export const WILD = 1;

export type Hand = readonly number[];

export interface Bid {
  quantity: number;
  face: number;
}

/** Every bid there is, from lowest to highest. */
const ALL_BIDS: readonly Bid[] = Array.from({ length: DICE_MAX_QUANTITY }, (_, i) =>
  FACES.map((face) => ({ quantity: i + 1, face })),
).flat();

/** The bids that may follow `last`, lowest first. */
export function raises(last: Bid | undefined): readonly Bid[] {
  return ALL_BIDS.slice(ALL_BIDS.findIndex((bid) => bid.quantity === last?.quantity && bid.face === last.face) + 1);
}

export function areRising(bids: readonly Bid[]): boolean {
  return bids.every((bid, at) =>
    raises(bids[at - 1]).some((it) => it.quantity === bid.quantity && it.face === bid.face),
  );
}

export function counts(die: number, bid: Bid): boolean {
  return die === bid.face || die === WILD;
}

export function count(hands: readonly Hand[], bid: Bid): number {
  return hands.flat().filter((die) => counts(die, bid)).length;
}

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/** A small number as a word, and any other in digits. */
export function inWords(number: number): string {
  return NUMBERS[number] ?? String(number);
}

export function faceName(face: number, plural: boolean): string {
  return `${inWords(face)}${plural ? (face === 6 ? "es" : "s") : ""}`;
}

/** As it is said at a table: "three fours". */
export function bidInWords({ quantity, face }: Bid): string {
  return `${inWords(quantity)} ${faceName(face, quantity !== 1)}`;
}
