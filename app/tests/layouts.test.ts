import { betDecoder, questionDecoder } from "parlor-client";
import { expect, test } from "vitest";

const bytes = (...fields: string[]) => Uint8Array.from(Buffer.from(fields.join(""), "hex"));
const zeros = (count: number) => "00".repeat(count);

test.each(["01", "02"])("a question of version %s is read in its own layout", (version) => {
  const terms = `05000000${zeros(57)}0b${zeros(7)}`;
  const stored = bytes("6f1696dcb57a767f", version, zeros(80), terms, zeros(32), "0203", "02000000", zeros(80));
  expect(questionDecoder.decode(stored)).toMatchObject({
    terms: { number: 5, deadline: 11n },
    phase: { __kind: "Resolved", right: 8n },
  });
});

test("a bet of version 1 is not one that a wallet signed", () => {
  const stored = bytes("9317233b0f4b9b20", "01", zeros(112), "06", `07${zeros(7)}`, `08${zeros(7)}`);
  expect(betDecoder.decode(stored)).toMatchObject({ outcome: 6, total: 7n, createdAt: 8n, byWallet: false });
});
