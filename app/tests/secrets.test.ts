import { bytesToHex } from "@noble/hashes/utils.js";
import { TablePhase, type TableState } from "parlor-client";
import { commitmentOf, cutOf } from "parlor-client/rules/roll";
import { beforeEach, expect, test, vi } from "vitest";
import { idOf, keyFor, savedSecrets, saveSecret, secretFor } from "../src/device/secrets";
import { due } from "../src/game/delivery";
import { DEADLINE, filled, SECRETS, TABLE, table, WALLETS } from "./tables";

const { Open, Cutting, Bidding, Revealing, Shown } = TablePhase;

beforeEach(() => {
  const items = new Map<string, string>();
  vi.stubGlobal("localStorage", {
    get length() {
      return items.size;
    },
    key: (i: number) => [...items.keys()][i] ?? null,
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => items.set(key, value),
  });
});

test("a second attempt at a table keeps the first secret, whose stake may still land", () => {
  const commitments = SECRETS.map((secret) => saveSecret(TABLE, WALLETS[0], secret).commitment);
  expect(commitments.map(secretFor)).toEqual(SECRETS);
});

test.each([
  ["is full", () => expect.unreachable("quota exceeded")],
  ["drops what it is given", () => undefined],
])("there is no commitment to stake with when storage %s", (_, setItem) => {
  localStorage.setItem = setItem;
  expect(() => saveSecret(TABLE, WALLETS[0], SECRETS[0])).toThrow("nothing was staked");
});

test("each attempt has its own session key, which is read back with the secret", () => {
  const saved = SECRETS.map((secret) => saveSecret(TABLE, WALLETS[0], secret));
  const addresses = saved.map(({ key }) => key.address);
  expect(saved.map(({ commitment }) => keyFor(commitment)?.address)).toEqual(addresses);
  expect(new Set(addresses).size).toBe(2);
});

test.each([{}, { sessionKey: "damaged" }])("a secret without a usable key still loads: %j", (more) => {
  const commitment = commitmentOf(TABLE, WALLETS[0], cutOf(SECRETS[0]));
  const stored = { version: 1, table: TABLE, wallet: WALLETS[0], secret: bytesToHex(SECRETS[0]), savedAt: 0, ...more };
  localStorage.setItem(idOf(commitment), JSON.stringify(stored));
  expect([secretFor(commitment), keyFor(commitment)]).toEqual([SECRETS[0], null]);
});

test("a damaged entry hides no other", () => {
  localStorage.setItem("parlor:secret:00", "{");
  localStorage.setItem("parlor:secret:01", '{"version":1}');
  saveSecret(TABLE, WALLETS[0], SECRETS[0]);
  expect(savedSecrets().map((saved) => saved.table)).toEqual([TABLE]);
});

function leaving(state: TableState, now = 0n) {
  return due({ now, tables: new Map([[TABLE, state]]) }).map(({ kind, bytes }) => [kind, bytes]);
}

test.each([0, 1] as const)("seat %i gives up only what the phase calls for", (seat) => {
  saveSecret(TABLE, WALLETS[seat], filled(99));
  saveSecret(TABLE, WALLETS[seat], SECRETS[seat]);
  expect(leaving(table(Open))).toEqual([]);
  expect(leaving(table(Cutting))).toEqual(seat === 1 ? [["cut", cutOf(SECRETS[1])]] : []);
  expect(leaving(table(Bidding, [[1, 2]]))).toEqual([]);
  expect(leaving(table(Revealing, [[1, 2]]))).toEqual([["reveal", SECRETS[seat]]]);
  expect(leaving(table(Revealing, [[1, 2]]), DEADLINE)).toEqual([]);
  expect(leaving(table(Revealing, [[1, 2]], [seat]))).toEqual([]);
  expect(leaving(table(Shown, [[1, 2]], [0, 1]))).toEqual([]);
});
