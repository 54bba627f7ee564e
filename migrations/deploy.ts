// Run by `anchor migrate`, whose wallet must be the program's upgrade authority. Safe to run twice.
import { readFileSync } from "node:fs";
import { type AnchorProvider, web3 } from "@anchor-lang/core";
import { setUpHouse } from "./house.ts";

/** Reads a secret as the relayer does: from `NAME`, from the file in `NAME_FILE`, or from where `parlor init` put it. */
function secret(name: string, defaultFile: string): string {
  const file = process.env[`${name}_FILE`] ?? defaultFile;
  try {
    return (process.env[name] ?? readFileSync(file, "utf8")).trim();
  } catch {
    throw new Error(`Cannot read ${file}. Run \`parlor init\`, or set ${name}_FILE.`);
  }
}

function relayerKey(): web3.PublicKey {
  const json = secret("PARLOR_RELAYER_KEY", "relayer.json");
  try {
    return web3.Keypair.fromSecretKey(Uint8Array.from(JSON.parse(json) as number[])).publicKey;
  } catch {
    // A parser's message would quote the key.
    throw new Error("The relayer's key is not a Solana keypair in JSON.");
  }
}

function aliasKey(): Buffer {
  const hex = secret("PARLOR_ALIAS_KEY", "alias.key");
  if (!/^[0-9a-f]{64}$/i.test(hex)) throw new Error("The alias key is not 64 hexadecimal digits.");
  return Buffer.from(hex, "hex");
}

// Anchor's runner calls this without awaiting it. It uses `require`, so the `ts-node` script runs it as CommonJS.
module.exports = async (provider: AnchorProvider) => {
  try {
    const made = await setUpHouse(provider, relayerKey(), aliasKey());
    console.log(made ? "Made the House." : "The House is already set up with these keys; nothing changed.");
  } catch (error) {
    console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = 1;
  }
};
