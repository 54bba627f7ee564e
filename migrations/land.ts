// Sends a transaction over HTTP alone. Anchor's `rpc()` also needs a websocket, at a port that it guesses.
import { setTimeout as sleep } from "node:timers/promises";
import { type AnchorProvider, web3 } from "@anchor-lang/core";

/** An instruction, or one of Anchor's method builders. */
export type Step = web3.TransactionInstruction | { instruction(): Promise<web3.TransactionInstruction> };

/** Resolves with the signature once the steps are confirmed, or finalized if the connection asks for that. */
export async function land(provider: AnchorProvider, steps: Step[], signers: web3.Signer[] = []): Promise<string> {
  const { connection, wallet } = provider;
  const commitment = connection.commitment === "finalized" ? "finalized" : "confirmed";
  const lifetime = await connection.getLatestBlockhash(commitment);
  const transaction = new web3.Transaction({ feePayer: wallet.publicKey, ...lifetime });
  for (const step of steps) transaction.add("instruction" in step ? await step.instruction() : step);
  for (const signer of signers) transaction.partialSign(signer);
  const wire = (await wallet.signTransaction(transaction)).serialize();
  const signature = await connection.sendRawTransaction(wire, { preflightCommitment: commitment });

  for (;;) {
    // Read first, so that no status afterwards means that it can never land.
    const expired = (await connection.getBlockHeight(commitment)) > lifetime.lastValidBlockHeight;
    const { value: status } = await connection.getSignatureStatus(signature, { searchTransactionHistory: true });
    if (status?.err) throw new Error(`Transaction ${signature} failed: ${JSON.stringify(status.err)}`);
    if (status?.confirmationStatus === commitment || status?.confirmationStatus === "finalized") return signature;
    if (!status && expired) throw new Error("The network did not take the transaction; nothing changed, so try again.");
    await sleep(200);
  }
}
