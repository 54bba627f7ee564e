// Has a wallet or a session key sign a transaction, sends it, and waits until it is final. It never takes effect twice.
import {
  appendTransactionMessageInstructions,
  compileTransaction,
  createTransactionMessage,
  getBase58Decoder,
  getBase64Decoder,
  getBase64EncodedWireTransaction,
  getSignatureFromTransaction,
  getTransactionDecoder,
  getTransactionEncoder,
  type Instruction,
  pipe,
  setTransactionMessageFeePayer,
  setTransactionMessageLifetimeUsingBlockhash,
  type Signature,
  type Transaction,
  type TransactionError,
  type TransactionMessageBytesBase64,
} from "@solana/kit";
import { SolanaSignAndSendTransaction, SolanaSignTransaction } from "@solana/wallet-standard-features";
import retry from "p-retry";
import { config } from "../config";
import type { SessionKey } from "../device/sessionKey";
import type { Player } from "../wallet/connection";
import { blockhashOf, doesTheSame } from "../wallet/edits";
import { promptWallet, Declined } from "../wallet/prompts";
import { forgetPending, notePending, type Pending, pendingOf } from "./pending";
import { priorityFor } from "./priority";
import { refusal, TooLittleSol, TransactionRefused } from "./refusals";
import { isLackOfHistory, rpc, SENDING_BACKOFF, sleep } from "./rpc";

const APPROVALS = 3;
const POLL_MS = 500;
const RESEND_EVERY = 4;
/** How far ahead of our node a wallet's own node may be. */
const LEAD_BLOCKS = 32n;
/**
 * A node without history still remembers the last 300 blocks, and a transaction can land in only 150 of them. So for
 * this many blocks after it expires, allowing for `LEAD_BLOCKS` and some to spare, such a node knows whether it landed.
 */
const REMEMBERED_BLOCKS = 100n;

/** Tells the player what is being waited for. */
export type ReportProgress = (progress: string) => void;

/** Who signs a transaction and pays its fee. Only a wallet shows a prompt. */
export type Payer = Player | SessionKey;

/** Adds a second signature to a transaction that the wallet has signed. */
export type Cosign = (signed: Transaction) => Promise<Transaction>;

/** A function is given the transaction's network fee, so that a key can send away exactly what that leaves. */
type Instructions = Instruction[] | ((fee: bigint) => Instruction[]);

type Lifetime = Parameters<typeof setTransactionMessageLifetimeUsingBlockhash>[0];

interface Sent extends Pending {
  resend?: () => Promise<unknown>;
}

/** What is known of a sent transaction. `forgotten`: it can no longer land, but the node can't say whether it did. */
type Landing = { state: "pending" | "landed" | "expired" | "forgotten" } | { state: "failed"; error: TransactionError };

/**
 * Resolves once the instructions are final. An approval that outlives its blockhash is asked for again,
 * but only when the first can no longer land. Each instruction also names the state it expects, so none applies twice.
 */
export async function send(
  payer: Payer,
  instructions: Instructions,
  report: ReportProgress,
  cosign?: Cosign,
): Promise<Signature> {
  for (let approval = 1; approval <= APPROVALS; approval++) {
    report("Preparing…");
    const { value: lifetime } = await latestBlockhash();
    const transaction = await prepare(payer, instructions, lifetime, approval - 1);
    let sent: Sent | null;
    if ("sign" in payer) {
      const signatures = { [payer.address]: payer.sign(transaction.messageBytes) };
      sent = resendable({ ...transaction, signatures }, lifetime.lastValidBlockHeight);
    } else {
      report(approval === 1 ? "Approve in your wallet…" : "That approval expired unused. Approve it again…");
      sent = await approve(payer, transaction, lifetime.lastValidBlockHeight, cosign);
    }
    if (!sent) continue;
    report("Waiting for the network…");
    notePending(payer.address, sent);
    const landing = await follow(sent, report).finally(() => forgetPending(payer.address, sent));
    if (landing.state === "landed") return sent.signature;
    if (landing.state === "failed") throw await explainFailure(transaction, sent.signature, landing.error);
    if (landing.state === "forgotten")
      throw new Error("This site's RPC node can't tell whether that went through. Check before you try again.");
  }
  throw new Error("The transaction kept expiring before it reached the chain. Nothing was spent; try again.");
}

/** Compiles the transaction, and throws if the chain would refuse it. A key's gets a compute limit and a priority fee. */
async function prepare(payer: Payer, wanted: Instructions, lifetime: Lifetime, expiries: number): Promise<Transaction> {
  const compile = (instructions: Instruction[]) =>
    pipe(
      createTransactionMessage({ version: "legacy" }),
      (message) => setTransactionMessageFeePayer(payer.address, message),
      (message) => setTransactionMessageLifetimeUsingBlockhash(lifetime, message),
      (message) => appendTransactionMessageInstructions(instructions, message),
      compileTransaction,
    );
  const paying = (fee: bigint) => (Array.isArray(wanted) ? wanted : wanted(fee));
  const fee = Array.isArray(wanted) ? 0n : await readFee(compile(wanted(0n)));
  const plain = compile(paying(fee));
  const units = await simulate(plain).catch((error: unknown) => {
    const keyIsEmpty = "sign" in payer && error instanceof TooLittleSol;
    throw keyIsEmpty ? new TooLittleSol("this game's key can't pay the network fee") : error;
  });
  if (!("sign" in payer) || !units) return plain;
  const priority = await priorityFor(paying(fee), units, expiries);
  return compile([...priority.instructions, ...paying(fee + priority.fee)]);
}

async function readFee({ messageBytes }: Transaction): Promise<bigint> {
  const message = getBase64Decoder().decode(messageBytes) as TransactionMessageBytesBase64;
  const { value } = await rpc.getFeeForMessage(message, { commitment: config.commitment }).send();
  if (value === null) throw new Error("This site's RPC node can't say what the network fee is. Try again.");
  return value;
}

/** Waits until a transaction sent before a reload, or from another tab, is final or has expired. */
export async function awaitPending({ address }: Player, report: ReportProgress): Promise<void> {
  const pending = pendingOf(address);
  if (!pending) return;
  report("Waiting for your last transaction…");
  await follow(pending, report);
  forgetPending(address, pending);
}

function latestBlockhash() {
  return rpc.getLatestBlockhash({ commitment: config.commitment }).send();
}

async function expired(lastValidBlockHeight: bigint): Promise<boolean> {
  return (await rpc.getBlockHeight({ commitment: config.commitment }).send()) > lastValidBlockHeight;
}

/**
 * Returns the compute units that the transaction uses, or throws if the chain would refuse it. A wallet that finds
 * that out first calls it malicious.
 */
async function simulate(transaction: Transaction): Promise<bigint | undefined> {
  const { value } = await rpc
    .simulateTransaction(getBase64EncodedWireTransaction(transaction), {
      encoding: "base64",
      commitment: config.commitment,
      replaceRecentBlockhash: true,
    })
    .send();
  if (value.err) throw refusal(value.err, value.logs ?? []);
  return value.unitsConsumed;
}

function resendable(signed: Transaction, lastValidBlockHeight: bigint): Sent {
  const wire = getBase64EncodedWireTransaction(signed);
  const resend = () => rpc.sendTransaction(wire, { encoding: "base64", skipPreflight: true }).send();
  return { signature: getSignatureFromTransaction(signed), lastValidBlockHeight, resend };
}

/** Null when the approval came too late to be sent. */
async function approve(
  player: Player,
  asked: Transaction,
  lastValidBlockHeight: bigint,
  cosign?: Cosign,
): Promise<Sent | null> {
  const request = {
    account: player.account,
    chain: config.chain,
    transaction: Uint8Array.from(getTransactionEncoder().encode(asked)),
    options: { preflightCommitment: config.commitment },
  };
  // Signing alone is preferred: the signature is then known before anything is sent, and the bytes can be resent.
  const signer = player.features[SolanaSignTransaction];
  if (signer) {
    const [output] = await promptWallet(() => signer.signTransaction(request));
    const signed = output && getTransactionDecoder().decode(output.signedTransaction);
    if (!signed || !doesTheSame(asked, signed))
      throw new Error("Your wallet changed what the transaction does, so it was not sent.");
    if (blockhashOf(signed) !== blockhashOf(asked)) lastValidBlockHeight = await untilAnswered(latestExpiry);
    if (await expired(lastValidBlockHeight).catch(unlessRefused)) return null;
    // The game may have moved on while the prompt was open; a refusal found here costs no fee.
    await simulate(signed).catch(unlessRefused);
    return resendable((await cosign?.(signed)) ?? signed, lastValidBlockHeight);
  }

  if (cosign) throw new Error("This wallet can't sign without sending, so it can bet only through an allowance.");
  const sender = player.features[SolanaSignAndSendTransaction];
  if (!sender) throw new Error("Your wallet can't sign transactions.");
  try {
    const [output] = await promptWallet(() => sender.signAndSendTransaction(request));
    if (!output) throw new Error("Your wallet returned no signature.");
    const signature = getBase58Decoder().decode(output.signature) as Signature;
    // The wallet may have put in a newer blockhash of its own.
    return { signature, lastValidBlockHeight: await untilAnswered(latestExpiry) };
  } catch (error) {
    // Wallets word an expiry in many ways, so the block height decides. If the wallet did send the transaction,
    // the next simulation fails, and nothing is done twice.
    if (!(error instanceof Declined) && (await expired(lastValidBlockHeight))) return null;
    throw error;
  }
}

/** Ignores a check that the node could not make, so that an approved transaction is still sent. */
function unlessRefused(error: unknown): false {
  if (error instanceof TransactionRefused) throw error;
  return false;
}

async function latestExpiry(): Promise<bigint> {
  return (await latestBlockhash()).value.lastValidBlockHeight + LEAD_BLOCKS;
}

/** Waits out an outage of any length. */
function untilAnswered<T>(ask: () => Promise<T>, onFailedAttempt?: () => void): Promise<T> {
  // p-retry gives up on a TypeError, which is what a garbled answer can cause.
  const attempt = () => ask().catch((cause: unknown) => Promise.reject(new Error("No usable answer.", { cause })));
  return retry(attempt, { ...SENDING_BACKOFF, minTimeout: 2 * POLL_MS, onFailedAttempt });
}

/** Resends the transaction, if its bytes are known, until it is no longer pending. */
async function follow(sent: Sent, report: ReportProgress): Promise<Landing> {
  for (let poll = 0; ; poll++) {
    // An earlier copy may still land when a resend fails, so only the status decides.
    if (poll % RESEND_EVERY === 0) await sent.resend?.().catch(() => undefined);
    const landing = await untilAnswered(
      () => landingOf(sent, poll % RESEND_EVERY === RESEND_EVERY - 1),
      () => report("Sent, but the network is not answering. Still checking; don't send it again…"),
    );
    if (landing.state !== "pending") return landing;
    await sleep(POLL_MS);
  }
}

/** Finding that a transaction has expired costs another call, so it is looked for only if `checkExpiry`. */
async function landingOf({ signature, lastValidBlockHeight }: Pending, checkExpiry: boolean): Promise<Landing> {
  // The height is read first: a transaction that landed did so by then, so the status below must show it.
  const tooOld = checkExpiry && (await expired(lastValidBlockHeight));
  const { status, hasHistory } = await statusOf(signature, tooOld);
  if (status?.confirmationStatus === "finalized" || status?.confirmationStatus === config.commitment)
    return status.err ? { state: "failed", error: status.err } : { state: "landed" };
  if (status || !tooOld) return { state: "pending" };
  const forgotten = !hasHistory && (await expired(lastValidBlockHeight + REMEMBERED_BLOCKS));
  return { state: forgotten ? "forgotten" : "expired" };
}

async function statusOf(signature: Signature, searchHistory: boolean) {
  const ask = async (searchTransactionHistory: boolean) =>
    (await rpc.getSignatureStatuses([signature], { searchTransactionHistory }).send()).value[0];
  try {
    return { status: await ask(searchHistory), hasHistory: searchHistory };
  } catch (error) {
    if (!searchHistory || !isLackOfHistory(error)) throw error;
    return { status: await ask(false), hasHistory: false };
  }
}

/** The reason for a failure is in its logs. Where the node has kept none, a new simulation usually fails alike. */
async function explainFailure(transaction: Transaction, signature: Signature, error: TransactionError) {
  const logs = await logsOf(signature);
  const simulated = logs.length > 0 ? null : await simulate(transaction).catch((thrown: unknown) => thrown);
  return simulated instanceof TransactionRefused ? simulated : refusal(error, logs);
}

async function logsOf(signature: Signature): Promise<readonly string[]> {
  const found = await rpc
    .getTransaction(signature, { commitment: config.commitment, encoding: "json", maxSupportedTransactionVersion: 1 })
    .send()
    .catch(() => null);
  return found?.meta?.logMessages ?? [];
}
