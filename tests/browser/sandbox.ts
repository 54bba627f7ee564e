// Runs `parlor-sandbox up` and looks at its chain and its Discord from outside the app.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { expect } from "@playwright/test";
import {
  type Address,
  appendTransactionMessageInstructions,
  createKeyPairSignerFromBytes,
  createSolanaRpc,
  createTransactionMessage,
  getAddressEncoder,
  getBase64EncodedWireTransaction,
  getProgramDerivedAddress,
  type Instruction,
  type KeyPairSigner,
  pipe,
  type ReadonlyUint8Array,
  type Rpc,
  setTransactionMessageFeePayerSigner,
  setTransactionMessageLifetimeUsingBlockhash,
  signTransactionMessageWithSigners,
  type SolanaRpcApi,
} from "@solana/kit";
import * as parlor from "parlor-client";

export const ROOT = resolve(import.meta.dirname, "../..");
/** A blockhash lasts 150 slots, and one test waits for that. */
const SLOT_MS = 100;

interface Addresses {
  chat: string;
  app: string;
  rpc: string;
  program_id: Address;
  admin_key: string;
}

export interface Message {
  to: string;
  text: string;
  links?: string[];
  exit?: number;
  balances?: Record<string, Record<string, string>>;
}

export class Sandbox {
  readonly rpc: Rpc<SolanaRpcApi>;

  private constructor(
    private readonly child: ChildProcess,
    readonly at: Addresses,
  ) {
    this.rpc = createSolanaRpc(at.rpc);
  }

  static async start(...flags: string[]): Promise<Sandbox> {
    const folder = process.env.PARLOR_BINARIES ?? join(process.env.CARGO_TARGET_DIR ?? "target", "debug");
    const binary = resolve(ROOT, folder, "parlor-sandbox");
    // With a token in its environment, the sandbox would connect to the real Discord.
    const env = { ...process.env, DISCORD_TOKEN: undefined, DISCORD_TOKEN_FILE: undefined };
    const child = spawn(binary, ["up", "--json", "--port", "0", "--slot-ms", String(SLOT_MS), ...flags], {
      env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    const line = await new Promise<string>((resolve, reject) => {
      createInterface(child.stdout).once("line", resolve);
      child.once("error", (cause) =>
        reject(new Error(`${binary} did not start: run \`cargo xtask build\`.`, { cause })),
      );
      child.once("exit", (code) => reject(new Error(`The sandbox exited with ${code}.`)));
    });
    return new Sandbox(child, JSON.parse(line) as Addresses);
  }

  async stop(): Promise<void> {
    if (this.child.kill()) await once(this.child, "exit");
  }

  private async call<T>(path: string, body?: object): Promise<T> {
    const post = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    const response = await fetch(new URL(`/api/${path}`, this.at.chat), body && post);
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return (await response.json()) as T;
  }

  /** Starts the relayer if a test has left it stopped. */
  async ensureRelayer(): Promise<void> {
    await fetch(`${this.at.app}/healthz`).catch(() => this.line("start"));
  }

  /** Runs a line of a conversation and returns what it printed. A command that is refused fails the test. */
  async line(line: string): Promise<Message[]> {
    const { ok, output } = await this.call<{ ok: boolean; output: Message[] }>("line", { line });
    if (!ok || output.some(({ exit }) => exit)) throw new Error(`${line}\n${JSON.stringify(output, null, 2)}`);
    return output;
  }

  /** Runs `parlor` with a member's wallet. */
  async cli(member: string, command: string): Promise<string> {
    return (await this.line(`${member} $ ${command}`)).find(({ to }) => to === `cli:${member}`)?.text ?? "";
  }

  /** Runs a command and returns the link in its private answer. */
  async privateLink(member: string, command: string): Promise<string> {
    const output = await this.line(`${member} ${command}`);
    const link = output.findLast(({ to }) => to === `only:${member}`)?.links?.[0];
    if (!link) throw new Error(`${command} gave no private link: ${JSON.stringify(output)}`);
    return link;
  }

  /** Runs lines of a conversation, and returns the last link in their messages that has `part` in it. */
  async linkFrom(part: string, ...lines: string[]): Promise<string> {
    const output: Message[] = [];
    for (const line of lines) output.push(...(await this.line(line)));
    const link = output.flatMap(({ links = [] }) => links).findLast((link) => link.includes(part));
    if (!link) throw new Error(`No link has ${part}: ${JSON.stringify(output, null, 2)}`);
    return link;
  }

  messages(): Promise<Message[]> {
    return this.call("messages");
  }

  /** A member's wallet, which starts with 100 SOL. */
  async key(member: string): Promise<KeyPairSigner> {
    await this.call(`wallet/${member}`);
    const bytes = JSON.parse(readFileSync(join(dirname(this.at.admin_key), `${member}.json`), "utf8")) as number[];
    return createKeyPairSignerFromBytes(Uint8Array.from(bytes));
  }

  async lamports(address: Address): Promise<bigint> {
    return (await this.rpc.getBalance(address, { commitment: "confirmed" }).send()).value;
  }

  /** One of the program's addresses. */
  async derive(...seeds: (string | ReadonlyUint8Array)[]): Promise<Address> {
    return (await getProgramDerivedAddress({ programAddress: this.at.program_id, seeds }))[0];
  }

  /** Pays a winner who has no referrer, and closes no session, as a released client does. */
  async collectAsReleased(table: Address, winner: 0 | 1): Promise<void> {
    const { seats } = (await parlor.fetchTable(this.rpc, table, { commitment: "confirmed" })).data;
    const of = (seed: string, seat: number) => this.derive(seed, getAddressEncoder().encode(seats[seat]!.wallet));
    await this.land(await this.key("mod"), [
      parlor.getDiceCollectInstruction({
        house: await this.derive("house"),
        table,
        playerOne: seats[0]!.wallet,
        playerTwo: seats[1]!.wallet,
        profileOne: await of("profile", 0),
        profileTwo: await of("profile", 1),
        winnerReferral: await of("referral", winner),
        eventAuthority: await this.derive("__event_authority"),
        program: this.at.program_id,
      }),
    ]);
  }

  /** Lands what neither the bot nor the command line would send. */
  async land(payer: KeyPairSigner, instructions: Instruction[]): Promise<void> {
    const { value: lifetime } = await this.rpc.getLatestBlockhash({ commitment: "confirmed" }).send();
    const signed = await pipe(
      createTransactionMessage({ version: "legacy" }),
      (message) => setTransactionMessageFeePayerSigner(payer, message),
      (message) => setTransactionMessageLifetimeUsingBlockhash(lifetime, message),
      (message) => appendTransactionMessageInstructions(instructions, message),
      signTransactionMessageWithSigners,
    );
    const signature = await this.rpc
      .sendTransaction(getBase64EncodedWireTransaction(signed), {
        encoding: "base64",
        preflightCommitment: "confirmed",
      })
      .send();
    await expect
      .poll(async () => (await this.rpc.getSignatureStatuses([signature]).send()).value[0])
      .toMatchObject({ err: null, confirmationStatus: expect.stringMatching(/confirmed|finalized/) });
  }

  /** Resolves when no blockhash given out so far can still be used. */
  async blockhashesExpired(): Promise<void> {
    const { value } = await this.rpc.getLatestBlockhash({ commitment: "confirmed" }).send();
    while ((await this.rpc.getBlockHeight({ commitment: "confirmed" }).send()) <= value.lastValidBlockHeight + 2n) {
      await new Promise((resolve) => setTimeout(resolve, 5 * SLOT_MS));
    }
  }
}
