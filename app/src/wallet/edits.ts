// Wallets may add to a transaction before signing it, so it is compared by its instructions, not its bytes.
import { getBase16Decoder, getCompiledTransactionMessageDecoder, type Transaction } from "@solana/kit";

const HARMLESS = [
  "ComputeBudget111111111111111111111111111111",
  // Lighthouse: Phantom's assertions about the outcome.
  "L2TExMFKdjpN9kozasaurPirfHy9P8sbXoAN1qA3S95",
];

function decode({ messageBytes }: Transaction) {
  return getCompiledTransactionMessageDecoder().decode(messageBytes);
}

function meaning(transaction: Transaction): string | null {
  const message = decode(transaction);
  if (!("instructions" in message)) return null;
  const accounts = message.staticAccounts;
  const instructions = message.instructions
    .filter(({ programAddressIndex }) => !HARMLESS.includes(accounts[programAddressIndex] ?? ""))
    .map(({ programAddressIndex, accountIndices = [], data = new Uint8Array() }) => [
      [programAddressIndex, ...accountIndices].map((index) => accounts[index]),
      getBase16Decoder().decode(data),
    ]);
  return JSON.stringify([accounts[0], instructions]);
}

export function doesTheSame(asked: Transaction, signed: Transaction): boolean {
  return meaning(asked) === meaning(signed);
}

export function blockhashOf(transaction: Transaction): string {
  return decode(transaction).lifetimeToken;
}
