// The validator under test: the one that `anchor test` names, or else a sandbox of the suite's own.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { AnchorProvider, type IdlEvents, Program, utils, Wallet, web3 } from "@anchor-lang/core";
import type { Parlor } from "../../idl/parlor.ts";
import { address, setUpHouse } from "../../migrations/house.ts";
import todaysIdl from "../../idl/parlor.json";
import releasedIdl from "../released/v1/parlor.json";
import { land, type Step } from "../../migrations/land.ts";
import { Sandbox } from "../browser/sandbox.ts";

const MAINNET_GENESIS = "5eykt4UsFv8P8NJdTREpY1vzqKqZKvdpKuc147dw2N9d";

export class Validator {
  /** With the IDL of version 1. */
  readonly program: Program<Parlor>;
  readonly today: Program<Parlor>;
  readonly relayer = web3.Keypair.generate();
  private formerRelayer?: web3.PublicKey;

  private constructor(
    readonly provider: AnchorProvider,
    readonly keyFile: string,
    private readonly sandbox?: Sandbox,
  ) {
    this.program = new Program<Parlor>({ ...releasedIdl, address: todaysIdl.address }, provider);
    this.today = new Program<Parlor>(todaysIdl, provider);
  }

  /** The wallet must be the admin or, while there is no House, the upgrade authority. */
  static async connect(): Promise<Validator> {
    const sandbox = process.env.ANCHOR_PROVIDER_URL ? undefined : await Sandbox.start();
    const url = sandbox?.at.rpc ?? process.env.ANCHOR_PROVIDER_URL;
    const keyFile = sandbox?.at.admin_key ?? process.env.ANCHOR_WALLET;
    assert(url && keyFile, "ANCHOR_PROVIDER_URL needs ANCHOR_WALLET");
    const admin = web3.Keypair.fromSecretKey(Uint8Array.from(JSON.parse(readFileSync(keyFile, "utf8")) as number[]));
    const commitment = !sandbox && process.env.PARLOR_CHAIN_COMMITMENT === "finalized" ? "finalized" : "confirmed";
    return new Validator(new AnchorProvider(new web3.Connection(url, commitment), new Wallet(admin)), keyFile, sandbox);
  }

  /** Puts the suite's relayer in charge, of a new House if possible. Returns that House's alias key. */
  async takeHouse(): Promise<Buffer | undefined> {
    assert.notEqual(await this.provider.connection.getGenesisHash(), MAINNET_GENESIS, "this suite is not for mainnet");
    // The sandbox starts with a House, which would leave the migration nothing to make.
    await this.sandbox?.line("!wipe-house");
    await this.land([this.transfer(this.relayer.publicKey, 0.1)]);
    const house = await this.program.account.house.fetchNullable(address("house"));
    if (house) {
      await this.setRelayer(house.relayer, this.relayer.publicKey);
      this.formerRelayer = house.relayer;
      return undefined;
    }
    const aliasKey = randomBytes(32);
    assert.equal(await setUpHouse(this.provider, this.relayer.publicKey, aliasKey), true);
    return aliasKey;
  }

  async close(): Promise<void> {
    await this.sandbox?.stop();
    if (this.formerRelayer) await this.setRelayer(this.relayer.publicKey, this.formerRelayer);
  }

  private setRelayer(expected: web3.PublicKey, relayer: web3.PublicKey): Promise<string> {
    const accounts = { admin: this.provider.publicKey, house: address("house") };
    return this.land([this.program.methods.houseSetRelayer(expected, relayer).accountsPartial(accounts)]);
  }

  /** From the admin, who also pays every network fee, so that other balances come out exact. */
  transfer(toPubkey: web3.PublicKey, sol: number): Step {
    const lamports = Math.round(sol * web3.LAMPORTS_PER_SOL);
    return web3.SystemProgram.transfer({ fromPubkey: this.provider.publicKey, toPubkey, lamports });
  }

  land(steps: Step[], ...signers: web3.Signer[]): Promise<string> {
    return land(this.provider, steps, signers);
  }

  lamports(account: web3.PublicKey): Promise<number> {
    return this.provider.connection.getBalance(account);
  }

  /** The event of this name that a transaction emitted. */
  async event<Name extends keyof IdlEvents<Parlor>>(signature: string, name: Name): Promise<IdlEvents<Parlor>[Name]> {
    const transaction = await this.provider.connection.getTransaction(signature, { maxSupportedTransactionVersion: 0 });
    const events = (transaction?.meta?.innerInstructions ?? [])
      .flatMap(({ instructions }) => instructions)
      .map(({ data }) =>
        this.program.coder.events.decode(utils.bytes.bs58.decode(data).subarray(8).toString("base64")),
      );
    const event = events.find((event) => event?.name === name);
    assert(event, `${signature} emitted no ${name}`);
    return event.data as IdlEvents<Parlor>[Name];
  }
}
