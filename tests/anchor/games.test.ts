// Plays all three games through Anchor's client and the IDL of version 1, as a client from that release would.
// Only what the relayer signs on a question, and what is new, takes today's IDL.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { createHash, randomBytes } from "node:crypto";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { web3 } from "@anchor-lang/core";
import BN from "bn.js";
import { address, fingerprint, setUpHouse } from "../../migrations/house.ts";
import { Validator } from "./validator.ts";

const house = address("house");
let chain: Validator;
let aliasKey: Buffer | undefined;

before(async () => {
  chain = await Validator.connect();
  aliasKey = await chain.takeHouse();
});
after(() => chain.close());

function hash(...parts: (string | Uint8Array)[]): Buffer {
  return parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest();
}

function littleEndian(number: number, bytes: number): Buffer {
  return new BN(number).toArrayLike(Buffer, "le", bytes);
}

function writable(pubkey: web3.PublicKey): web3.AccountMeta {
  return { pubkey, isWritable: true, isSigner: false };
}

async function balances(members: { purse: web3.PublicKey }[]): Promise<(number | undefined)[]> {
  const purses = await chain.program.account.purse.fetchMultiple(members.map(({ purse }) => purse));
  return purses.map((purse) => purse?.balance.toNumber());
}

test("the migration is safe to run again", async () => {
  const stored = async () => (await chain.provider.connection.getAccountInfo(house))?.data;
  const first = await stored();
  if (aliasKey) {
    assert.equal(await setUpHouse(chain.provider, chain.relayer.publicKey, aliasKey), false);
    await assert.rejects(setUpHouse(chain.provider, web3.PublicKey.unique(), aliasKey), /The House's relayer is/);
  }
  await assert.rejects(setUpHouse(chain.provider, chain.relayer.publicKey, randomBytes(32)), /another alias key/);
  assert.deepEqual(await stored(), first);
  // The Rust client is tested against the same value.
  assert.equal(
    fingerprint(Buffer.alloc(32, 7)).toString("hex"),
    "b7e0a6786d78d39eb6644df1bd1d37be33dfada7d74b57e2d0bb02c04ad439a6",
  );
});

const anchorCli = process.env.PARLOR_TEST_ANCHOR;

test(
  "anchor migrate runs it, twice",
  { skip: !anchorCli && "PARLOR_TEST_ANCHOR does not name anchor-cli" },
  async () => {
    assert(anchorCli && aliasKey, "this needs a validator that had no House");
    const args = [
      "migrate",
      "--provider.cluster",
      chain.provider.connection.rpcEndpoint,
      "--provider.wallet",
      chain.keyFile,
    ];
    const keys = {
      PARLOR_RELAYER_KEY: JSON.stringify([...chain.relayer.secretKey]),
      PARLOR_ALIAS_KEY: aliasKey.toString("hex"),
    };
    for (let run = 0; run < 2; run++) {
      const { stdout } = await promisify(execFile)(anchorCli, args, { env: { ...process.env, ...keys } });
      assert.match(stdout, /already set up with these keys/);
    }
  },
);

test("Liar's Dice pays the winner and their referrer", async () => {
  const { methods, account } = chain.program;
  const keys = [web3.Keypair.generate(), web3.Keypair.generate()] as const;
  const table = address("table", keys[0].publicKey, littleEndian(0, 8));
  const seat = (key: web3.Keypair) => {
    const [wallet, secret] = [key.publicKey, hash("parlor:secret", randomBytes(32), "swordfish")];
    const cut = hash("parlor:cut", secret);
    const commitment = [...hash("parlor:commit", table.toBytes(), wallet.toBytes(), cut)];
    return {
      key,
      wallet,
      secret,
      cut,
      commitment,
      profile: address("profile", wallet),
      referral: address("referral", wallet),
    };
  };
  const [one, two] = [seat(keys[0]), seat(keys[1])];
  const [stake, { fee }] = [new BN(20_000_000), await account.house.fetch(house)];

  await chain.land(
    [
      chain.transfer(one.wallet, 0.1),
      chain.transfer(two.wallet, 0.1),
      methods.playerRegister().accountsPartial({ wallet: one.wallet, referrer: null }),
      methods.playerRegister().accountsPartial({ wallet: two.wallet, referrer: one.referral }),
    ],
    ...keys,
  );
  const start = await Promise.all([chain.lamports(one.wallet), chain.lamports(two.wallet)]);
  const at = ({ wallet, profile }: typeof one) => ({ wallet, profile, house, table });
  await chain.land([methods.diceOpen(new BN(0), stake, fee, one.commitment, null).accountsPartial(at(one))], one.key);
  await chain.land([methods.diceJoin(stake, fee, one.commitment, two.commitment).accountsPartial(at(two))], two.key);
  await chain.land([methods.diceCut([...two.cut]).accountsPartial({ table })]);

  const bid = (player: typeof one, bids: number, quantity: number, face: number) => {
    const cut = bids === 0 ? [...one.cut] : null;
    return chain.land(
      [methods.diceBid(bids, { quantity, face }, cut).accountsPartial({ wallet: player.wallet, table })],
      player.key,
    );
  };
  await bid(one, 0, 2, 3);
  await assert.rejects(bid(two, 1, 2, 2), /BidTooLow/);
  await bid(two, 1, 2, 1);
  // Ten ones: true in one game of sixty million.
  await bid(one, 2, 10, 1);
  await chain.land([methods.diceChallenge(3).accountsPartial({ wallet: two.wallet, table })], two.key);
  await chain.land([one, two].map(({ secret }) => methods.diceReveal([...secret]).accountsPartial({ table })));

  const players = { playerOne: one.wallet, playerTwo: two.wallet, profileOne: one.profile, profileTwo: two.profile };
  const collect = methods
    .diceCollect()
    .accountsPartial({ house, table, ...players, winnerReferral: two.referral, referrer: one.referral });
  const result = await chain.event(await chain.land([collect]), "tableCollected");
  const roll = (own: typeof one, opponent: typeof one) => {
    const n = hash("parlor:dice", own.secret, opponent.cut).readBigUInt64LE();
    return [0n, 1n, 2n, 3n, 4n].map((i) => Number((n / 6n ** i) % 6n) + 1);
  };
  assert.deepEqual([result.winner, result.hands], [2, [roll(one, two), roll(two, one)]]);

  await chain.land([methods.referralClaim().accountsPartial({ wallet: one.wallet, referral: one.referral })], one.key);
  const cut = Math.floor((120_000_000 * fee.feeBps) / 10_000);
  const reward = Math.floor((cut * fee.referralBps) / 10_000);
  assert.deepEqual(await Promise.all([one.wallet, two.wallet, table].map((account) => chain.lamports(account))), [
    start[0] - 60_000_000 + reward,
    start[1] + 60_000_000 - cut,
    0,
  ]);
});

test("Rock-Paper-Scissors splits a pot of SOL by points, and the players withdraw", async () => {
  const { methods, account } = chain.program;
  const [asset, relayer, stake] = [address("sol"), chain.relayer.publicKey, new BN(10_000_000)];
  if (!(await account.asset.fetchNullable(asset))) {
    await chain.land([
      methods.assetAddSol(new BN(1_000_000)).accountsPartial({ admin: chain.provider.publicKey, house }),
    ]);
  }
  const noToken = { mint: null, vault: null, tokenProgram: null };
  const member = () => {
    const key = web3.Keypair.generate();
    return { key, wallet: key.publicKey, alias: [...randomBytes(16)], purse: address("purse", asset, key.publicKey) };
  };
  const [host, ...guests] = [member(), member(), member()] as const;
  const players = [host, ...guests];
  await Promise.all(
    players.map(({ key, wallet, alias, purse }) => {
      const steps = [
        chain.transfer(wallet, 0.02),
        methods.purseOpen().accountsPartial({ wallet, asset }),
        methods.purseDeposit(0, stake).accountsPartial({ wallet, house, asset, purse, source: wallet, token: noToken }),
        methods.purseAllow(1, alias, stake, new BN(2 ** 40)).accountsPartial({ wallet, purse }),
      ];
      return chain.land(steps, key);
    }),
  );

  const { feeBps } = (await account.house.fetch(house)).fee;
  const terms = { server: [...randomBytes(16)], number: new BN(0), stake, feeBps, seats: 3, rounds: 3 };
  const game = address("match", host.purse, littleEndian(0, 8));
  const seating = [
    methods.matchOpen(terms, host.alias).accountsPartial({ relayer, house, asset, purse: host.purse, game }),
    ...guests.map(({ alias, purse }, revision) =>
      methods.matchJoin(revision, alias).accountsPartial({ relayer, house, game, purse }),
    ),
  ];
  await chain.land(seating, chain.relayer);
  const settle = methods
    .matchSettle(Buffer.from([1, 2, 2, 1, 1, 2, 2, 1, 3]))
    .accountsPartial({ relayer, house, asset, game, rentPayer: relayer })
    .remainingAccounts(players.map(({ purse }) => writable(purse)));
  const result = await chain.event(await chain.land([settle], chain.relayer), "matchSettled");
  assert.deepEqual(
    result.points.map((points) => points.toNumber()),
    [3, 6, 9],
  );
  const payouts = [1, 2, 3].map((sixths) => ((30_000_000 - 3_000 * feeBps) * sixths) / 6);
  assert.deepEqual(await balances(players), payouts);

  const held = () => Promise.all(players.map(({ wallet }) => chain.lamports(wallet)));
  const start = await held();
  const withdrawals = players.map(({ wallet, purse }) =>
    methods.purseWithdraw(2, null).accountsPartial({ wallet, asset, purse, recipient: wallet, token: noToken }),
  );
  await chain.land(withdrawals, ...players.map(({ key }) => key));
  assert.deepEqual(
    (await held()).map((lamports, seat) => lamports - (start[seat] ?? 0)),
    payouts,
  );
});

async function now(): Promise<number> {
  const clock = await chain.provider.connection.getAccountInfo(web3.SYSVAR_CLOCK_PUBKEY);
  return Number(clock?.data.readBigInt64LE(32));
}

const USUAL = {
  payout: { capped: {} },
  changes: false,
  signed: false,
  hold: 0,
  prize: new BN(0),
  sponsorAlias: [...Buffer.alloc(16)],
};

test("a prediction pays its bets in points and returns all rent", async () => {
  const [{ methods }, today] = [chain.program, chain.today.methods];
  const [relayer, server] = [chain.relayer.publicKey, randomBytes(16)];
  const asset = address("points", server);
  const question = address("question", asset, littleEndian(1, 4));
  const bettors = [
    { outcome: 0, amount: 100 },
    { outcome: 1, amount: 300 },
    { outcome: 1, amount: 200 },
  ].map((bet) => {
    const alias = randomBytes(16);
    return { ...bet, alias: [...alias], purse: address("purse", asset, alias), bet: address("bet", question, alias) };
  });
  const registrations = bettors.map(({ alias }) =>
    methods.pointsRegister(alias, new BN(1_000)).accountsPartial({ relayer, house, asset }),
  );
  await chain.land(
    [methods.pointsOpen([...server]).accountsPartial({ relayer, house }), ...registrations],
    chain.relayer,
  );

  const start = await chain.lamports(relayer);
  const deadline = new BN((await now()) + 3_600);
  const terms = {
    number: 1,
    textHash: [...randomBytes(32)],
    answers: 2,
    minBet: new BN(100),
    maxBet: new BN(250_000),
    closesAt: deadline,
    deadline,
  };
  await chain.land(
    [
      today
        .questionOpen(terms, USUAL)
        .accountsPartial({ relayer, house, points: asset, asset, question, sponsor: null }),
    ],
    chain.relayer,
  );
  const bets = bettors.map(({ alias, outcome, amount, purse, bet }) =>
    today
      .betPlace({ alias, outcome, earlier: new BN(0), amount: new BN(amount) }, terms.textHash.slice(0, 8), 0)
      .accountsPartial({ relayer, house, question, purse, bet }),
  );
  await chain.land(bets, chain.relayer);
  assert.deepEqual(await balances(bettors), [900, 700, 800]);

  const ruling = { textHash: terms.textHash, rulings: 0, right: new BN(0b01), hold: 0 };
  await assert.rejects(
    chain.land([today.questionRule(ruling).accountsPartial({ caller: chain.provider.publicKey, house, question })]),
    /NotRelayer/,
  );
  await chain.land([today.questionRule(ruling).accountsPartial({ caller: relayer, house, question })], chain.relayer);
  const pairs = bettors.flatMap(({ bet, purse }) => [writable(bet), writable(purse)]);
  await chain.land([
    methods.questionPay().accountsPartial({ question, rentPayer: relayer }).remainingAccounts(pairs),
    methods.questionFinish().accountsPartial({ question, rentPayer: relayer }),
  ]);
  assert.deepEqual(await balances(bettors), [1_100, 940, 960]);
  assert.equal(await chain.lamports(relayer), start);
});

test("a judge's wallet settles a signed question, on which wallets bet with no allowance", async () => {
  const [{ methods }, today] = [chain.program, chain.today.methods];
  const [relayer, server, judge] = [chain.relayer.publicKey, randomBytes(16), web3.Keypair.generate()];
  const [points, asset] = [address("points", server), address("sol")];
  const question = address("question", points, littleEndian(1, 4));
  const [textHash, deadline] = [[...randomBytes(32)], new BN((await now()) + 3_600)];
  const limits = { minBet: new BN(10_000_000), maxBet: new BN(30_000_000) };
  const terms = { number: 1, textHash, answers: 3, ...limits, closesAt: deadline, deadline };
  const opening = [
    methods.pointsOpen([...server]).accountsPartial({ relayer, house }),
    today
      .questionOpen(terms, { ...USUAL, payout: { pool: {} }, signed: true, hold: 1 })
      .accountsPartial({ relayer, house, points, asset, question, sponsor: null }),
    today.questionAccept(judge.publicKey).accountsPartial({ relayer, house, question }),
  ];
  await chain.land(opening, chain.relayer);

  const noToken = { mint: null, vault: null, tokenProgram: null };
  const players = [0, 1, 2].map((outcome) => {
    const [key, alias] = [web3.Keypair.generate(), randomBytes(16)];
    const [wallet, purse] = [key.publicKey, address("purse", asset, key.publicKey)];
    return { key, wallet, outcome, alias: [...alias], purse, bet: address("bet", question, alias) };
  });
  for (const { key, wallet, outcome, alias, purse, bet } of players) {
    const amount = limits.minBet;
    const seen = { textHash, edits: 0, judge: judge.publicKey, revision: 1, expiresAt: deadline };
    const steps = [
      chain.transfer(wallet, 0.02),
      methods.purseOpen().accountsPartial({ wallet, asset }),
      methods.purseDeposit(0, amount).accountsPartial({ wallet, house, asset, purse, source: wallet, token: noToken }),
      today
        .betSign({ alias, outcome, earlier: new BN(0), amount }, seen)
        .accountsPartial({ wallet, relayer, house, question, purse, bet }),
    ];
    await chain.land(steps, key, chain.relayer);
  }

  const rule = (caller: web3.PublicKey) =>
    today
      .questionRule({ textHash, rulings: 0, right: new BN(0b011), hold: 0 })
      .accountsPartial({ caller, house, question });
  await assert.rejects(chain.land([rule(relayer)], chain.relayer), /NotJudge/);
  await chain.land([rule(judge.publicKey)], judge);
  const { held } = (await chain.today.account.question.fetch(question)).phase;
  assert(held, "the ruling is not held");
  while ((await now()) < held.payableAt.toNumber()) await sleep(200);

  // The relayer signs nothing from here on.
  await chain.land([today.questionRelease().accountsPartial({ caller: chain.provider.publicKey, house, question })]);
  const payouts = players.map(({ wallet, bet, purse }) =>
    methods
      .questionPay()
      .accountsPartial({ question, rentPayer: wallet })
      .remainingAccounts([writable(bet), writable(purse)]),
  );
  await chain.land([...payouts, methods.questionFinish().accountsPartial({ question, rentPayer: relayer })]);
  assert.deepEqual(await balances(players), [15_000_000, 15_000_000, 0]);
});
