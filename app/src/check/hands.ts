// How both kinds of dice get from two secrets to two hands, with every byte that is hashed.
import { sha256 } from "@noble/hashes/sha2.js";
import { type Address, getAddressEncoder, type ReadonlyUint8Array as Bytes } from "@solana/kit";
import { DICE_IN_HAND } from "parlor-client";
import { areRising, type Bid, bidInWords, count, type Hand } from "parlor-client/rules/bids";
import { commitmentOf, cutOf, hashInput, roll } from "parlor-client/rules/roll";
import type { Seat } from "parlor-client/rules/table";
import { hex } from "../rules/hex";
import { compare, type Step } from "./steps";

function hashByHand(tag: "cut" | "commit" | "dice", parts: Record<string, Bytes>): [string, string][] {
  const input = hashInput(tag, ...Object.values(parts));
  return [
    [`The text “parlor:${tag}”, as bytes in hex`, hex(hashInput(tag))],
    ...Object.entries(parts).map(([name, bytes]): [string, string] => [name, hex(bytes)]),
    ["Joined. Give this to any SHA-256 calculator as hex, not as text", hex(input)],
    ["Its SHA-256", hex(sha256(input))],
  ];
}

export function cutStep(seat: Seat, secret: Bytes, recorded?: Bytes): Step {
  const how = "The hash of their secret. It shuffles the other player's dice.";
  const step = compare(`Player ${seat + 1}'s cut`, how, hex(cutOf(secret)), recorded && hex(recorded));
  return { ...step, byHand: hashByHand("cut", { "Their secret": secret }) };
}

/** `holder` is the seat's wallet or purse. */
export function commitmentStep(seat: Seat, table: Address, holder: Address, cut: Bytes, recorded: Bytes): Step {
  const bytes = (address: Address) => getAddressEncoder().encode(address);
  const how = "Recorded with their stake, so the secret could not be changed afterwards.";
  return {
    ...compare(`Player ${seat + 1}'s commitment`, how, hex(commitmentOf(table, holder, cut)), hex(recorded)),
    byHand: hashByHand("commit", {
      "The table's address, from base 58": bytes(table),
      "The seat's address, from base 58": bytes(holder),
      "Their cut": cut,
    }),
  };
}

export function handStep(seat: Seat, secret: Bytes, otherCut: Bytes, recorded?: string): Step {
  const byHand = hashByHand("dice", { "Their secret": secret, "The other player's cut": otherCut });
  const reversed = hex(
    sha256(hashInput("dice", secret, otherCut))
      .slice(0, 8)
      .reverse(),
  );
  let number = BigInt(`0x${reversed}`);
  byHand.push(["Its first 8 bytes (16 digits), last pair first", reversed], ["That in decimal", String(number)]);
  for (let die = 1; die <= DICE_IN_HAND; die++, number /= 6n) {
    const division = `${number} ÷ 6 = ${number / 6n}, remainder ${number % 6n} → ${(number % 6n) + 1n}`;
    byHand.push([`Die ${die} is the remainder plus one`, division]);
  }
  const how = "Rolled from their own secret and the other player's cut.";
  return { ...compare(`Player ${seat + 1}'s dice`, how, roll(secret, otherCut).join(" "), recorded), byHand };
}

export function bidsStep(bids: readonly Bid[]): Step {
  return { what: "Each bid is higher than the last", how: bids.map(bidInWords).join(", "), ok: areRising(bids) };
}

export function showdownInWords(challenger: Seat, bid: Bid, hands: readonly Hand[]): string {
  const found = count(hands, bid);
  const verdict = found >= bid.quantity ? "the bid was good" : "it was a lie";
  return `Player ${challenger + 1} challenged ${bidInWords(bid)}. With wild ones the count is ${found}: ${verdict}.`;
}
