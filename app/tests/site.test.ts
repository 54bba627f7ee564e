import { expect, test } from "vitest";
import { parseConfig } from "../src/config";
import { parseReferrer, parseRoute } from "../src/route";
import { walletLinks } from "../src/wallet/mobile";
import { TABLE, WALLETS } from "./tables";

test.each([
  ["", { page: "lobby" }],
  [`#/?ref=${WALLETS[0]}`, { page: "lobby" }],
  [`#/table/${TABLE}?ref=x`, { page: "table", table: TABLE }],
  [`#/check/${TABLE}/`, { page: "check", game: TABLE, key: null, bet: null }],
  [
    `#/question/${TABLE}?key=ab&answer=2&amount=0.5&back=1/2`,
    { page: "question", game: TABLE, key: "ab", answer: 1, amount: "0.5", back: "1/2", link: null },
  ],
  [
    `#/question/${TABLE}?key=ab&answer=0&amount=all&back=../../evil`,
    { page: "question", game: TABLE, key: "ab", answer: null, amount: null, back: null, link: null },
  ],
  ["#/invite/12?key=a-b", { page: "invite", id: "12", key: "a-b", guest: null }],
  ["#/invite/12?guest=c-d", { page: "invite", id: "12", key: null, guest: "c-d" }],
  ["#/purse?link=abc", { page: "purse", link: "abc", token: null, amount: null, back: null }],
  ["#/purse?token=ICY&amount=2.5&back=1/2", { page: "purse", link: null, token: "ICY", amount: "2.5", back: "1/2" }],
  ["#/table/short", { page: "unknown" }],
  ["#/invite/..%2Fhealthz", { page: "unknown" }],
])("the route %j", (hash, route) => {
  expect(parseRoute(hash)).toEqual(route);
});

test("a referrer is read on either side of the #, if it is an address", () => {
  expect(parseReferrer({ hash: `#/?ref=${WALLETS[0]}`, search: "" })).toBe(WALLETS[0]);
  expect(parseReferrer({ hash: "", search: `?ref=${WALLETS[1]}` })).toBe(WALLETS[1]);
  expect(parseReferrer({ hash: "#/?ref=alice", search: "" })).toBeNull();
});

const minimal = { programId: TABLE, rpcUrl: "https://rpc.example", chain: "solana:devnet" };

test("config.json defaults to finalized and no relayer", () => {
  expect(parseConfig(minimal)).toEqual({ ...minimal, commitment: "finalized", relayerUrl: null });
});

test.each([
  ["programId", "parlor"],
  ["rpcUrl", "rpc.example"],
  ["chain", "devnet"],
  ["commitment", "processed"],
  ["relayerUrl", 8080],
])("a wrong %s in config.json is named", (key, value) => {
  expect(() => parseConfig({ ...minimal, [key]: value })).toThrow(`"${key}" must be`);
});

test("a wallet's mobile link carries the whole address, hash and all", () => {
  expect(walletLinks("https://play.example/#/purse?link=a")[0]?.href).toBe(
    "https://phantom.app/ul/browse/https%3A%2F%2Fplay.example%2F%23%2Fpurse%3Flink%3Da?ref=https%3A%2F%2Fplay.example",
  );
});
