import { type Address, getAddressEncoder } from "@solana/kit";

const EYES = [
  "M14 22v2M26 22v2",
  "M11 24q3-4 6 0M23 24q3-4 6 0",
  "M14 22v2M23 23h6",
  "M11 21h7v3h-7zM22 21h7v3h-7zM18 22h4",
];
const HATS = [
  "M6 15h28v-3h-6V2H12v10H6z",
  "M9 15 7 3l7 5 6-7 6 7 7-5-2 12z",
  "M7 16a13 12 0 0 1 26-3h6v3z",
  "M7 17 6 2l10 8h8l10-8-1 15-13-4z",
  "M9 15 21 0l10 15z",
];
const MOUTHS = { playing: "M16 31q4 2 8 0", won: "M14 29q6 9 12 0z", lost: "M15 33q5-4 10 0" };

export type Mood = keyof typeof MOUTHS;

/** A wallet has the same face at every table, drawn from its address. Screen readers skip it. */
export function Face({ wallet, mood = "playing" }: { wallet: Address; mood?: Mood }) {
  const [skin = 0, felt = 0, eyes = 0, hat = 0] = getAddressEncoder().encode(wallet);
  const hue = (byte: number) => Math.round((byte * 360) / 256);
  return (
    <svg class="face" viewBox="0 0 40 40" aria-hidden="true">
      <circle cx="20" cy="24" r="15" fill={`hsl(${hue(skin)} 70% 76%)`} />
      <path d={HATS[hat % HATS.length]} fill={`hsl(${hue(felt)} 70% 58%)`} />
      <path class="features" d={`${EYES[eyes % EYES.length]}${MOUTHS[mood]}`} />
    </svg>
  );
}
