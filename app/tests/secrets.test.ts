import { beforeEach, expect, test, vi } from "vitest";
import { savedSecrets, saveSecret, secretFor } from "../src/device/secrets";
import { due } from "../src/game/delivery";
import { TablePhase, type TableState } from "../src/generated";
import { cutOf } from "../src/rules/roll";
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
  const commitments = SECRETS.map((secret) => saveSecret(TABLE, WALLETS[0], secret));
  expect(commitments.map(secretFor)).toEqual(SECRETS);
});

test.each([
  ["is full", () => expect.unreachable("quota exceeded")],
  ["drops what it is given", () => undefined],
])("there is no commitment to stake with when storage %s", (_, setItem) => {
  localStorage.setItem = setItem;
  expect(() => saveSecret(TABLE, WALLETS[0], SECRETS[0])).toThrow("nothing was staked");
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
