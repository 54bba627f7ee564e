// The two ways in which a wallet can sign a text.
import {
  address,
  appendTransactionMessageInstruction,
  blockhash,
  compileTransaction,
  createTransactionMessage,
  getBase58Decoder,
  getBase64Decoder,
  getTransactionDecoder,
  getTransactionEncoder,
  pipe,
  setTransactionMessageFeePayer,
  setTransactionMessageLifetimeUsingBlockhash,
} from "@solana/kit";
import { SolanaSignMessage, SolanaSignTransaction } from "@solana/wallet-standard-features";
import { config } from "../config";
import type { Proof } from "../relayer";
import type { Player } from "./connection";
import { blockhashOf, doesTheSame } from "./edits";
import { promptWallet } from "./prompts";

const MEMO_PROGRAM = address("MemoSq4gqABAXKb96qnH8TysNcWxMyWCqXgDLGmfcHr");
/** All zeros. No block has this hash, so nobody can land the memo, which would tie the wallet to a Discord name in public. */
const NEVER = { blockhash: blockhash("11111111111111111111111111111111"), lastValidBlockHeight: 0n };

export function signsMessages({ features }: Player): boolean {
  return SolanaSignMessage in features;
}

export async function signAsMessage({ account, features }: Player, text: string): Promise<Proof> {
  const message = new TextEncoder().encode(text);
  const [signed] =
    (await promptWallet(async () => features[SolanaSignMessage]?.signMessage({ account, message }))) ?? [];
  if (!signed) throw new Error("Your wallet returned no signature.");
  return { signature: getBase58Decoder().decode(signed.signature) };
}

/** For hardware wallets, many of which sign only transactions. */
export async function signAsMemo(player: Player, text: string): Promise<Proof> {
  const signer = player.features[SolanaSignTransaction];
  if (!signer) throw new Error("This wallet can't sign a transaction without sending it. Use another wallet app.");
  const memo = { programAddress: MEMO_PROGRAM, data: new TextEncoder().encode(text) };
  const asked = pipe(
    createTransactionMessage({ version: "legacy" }),
    (message) => setTransactionMessageFeePayer(player.address, message),
    (message) => setTransactionMessageLifetimeUsingBlockhash(NEVER, message),
    (message) => appendTransactionMessageInstruction(memo, message),
    compileTransaction,
  );
  const transaction = Uint8Array.from(getTransactionEncoder().encode(asked));
  const [output] = await promptWallet(() =>
    signer.signTransaction({ account: player.account, chain: config.chain, transaction }),
  );
  if (!output) throw new Error("Your wallet returned no signature.");
  const signed = getTransactionDecoder().decode(output.signedTransaction);
  if (!doesTheSame(asked, signed) || blockhashOf(signed) !== NEVER.blockhash)
    throw new Error("Your wallet changed the transaction, so it was not used. Use another wallet app.");
  return { transaction: getBase64Decoder().decode(output.signedTransaction) };
}
