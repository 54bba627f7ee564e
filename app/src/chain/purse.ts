// A wallet's purses: reading them, and the instructions that only their owner can sign.
import {
  findAssociatedTokenPda,
  getCreateAssociatedTokenIdempotentInstruction,
  getTokenDecoder,
} from "@solana-program/token";
import {
  type Address,
  createNoopSigner,
  type Instruction,
  type ReadonlyUint8Array as Bytes,
  unwrapOption,
} from "@solana/kit";
import * as parlor from "parlor-client";
import { ASSET, type At, dataOf, decode, HOUSE, PURSE, search, snapshot } from "./accounts";
import { addressOf, programConfig } from "./addresses";
import { requireHouse } from "./player";

const ASSET_KIND_OFFSET = 43;
const SOL_AND_TOKEN_KINDS = [1, 2];

export interface Holding {
  wallet: Address;
  asset: At<parlor.Asset>;
  address: Address;
  /** Null until the first deposit. */
  purse: parlor.Purse | null;
  custody: parlor.Custody | null;
  /** Where deposits come from and withdrawals go: the wallet, or its associated token account. */
  walletAccount: Address;
  inWallet: bigint;
}

export interface Allowance {
  alias: Bytes;
  limit: bigint;
  expiresAt: bigint;
}

export async function readAssets(): Promise<At<parlor.Asset>[]> {
  const kinds = await Promise.all(
    SOL_AND_TOKEN_KINDS.map((kind) => search(ASSET, ASSET_KIND_OFFSET, Uint8Array.of(kind))),
  );
  return kinds.flatMap((assets) => assets.sort((a, b) => a.data.symbol.localeCompare(b.data.symbol)));
}

export function tokenOf({ data: { kind } }: At<parlor.Asset>) {
  return kind.__kind === "Token" ? { mint: kind.mint, vault: kind.vault, tokenProgram: kind.tokenProgram } : null;
}

export async function readHoldings(wallet: Address, assets: At<parlor.Asset>[]) {
  const places = await Promise.all(
    assets.map(async (asset) => {
      const token = tokenOf(asset);
      const [walletAccount] = token ? await findAssociatedTokenPda({ owner: wallet, ...token }) : [wallet];
      return { wallet, asset, walletAccount, address: await addressOf().purse(asset.address, wallet) };
    }),
  );
  const { now, accounts } = await snapshot([
    ...places.flatMap(({ address, walletAccount }) => [address, walletAccount]),
    await addressOf().house(),
  ]);
  const holdings = places.map((place, i): Holding => {
    const [purse, walletAccount, token] = [decode(PURSE, accounts[2 * i]), accounts[2 * i + 1], tokenOf(place.asset)];
    const tokens =
      walletAccount && walletAccount.owner === token?.tokenProgram
        ? getTokenDecoder().decode(dataOf(walletAccount)).amount
        : 0n;
    return {
      ...place,
      purse,
      custody: purse && unwrapOption(purse.custody),
      inWallet: token ? tokens : (walletAccount?.lamports ?? 0n),
    };
  });
  return { now, holdings, paused: requireHouse(decode(HOUSE, accounts.at(-1))).paused };
}

/** The Discord user whom the purse allows, or last did. */
export function lastAllowed({ purse }: Holding): Bytes | null {
  return purse?.alias.some((byte) => byte !== 0) ? purse.alias : null;
}

function ownerAccounts({ wallet, asset, address, custody }: Holding) {
  return { wallet: createNoopSigner(wallet), asset: asset.address, purse: address, revision: custody?.revision ?? 0 };
}

/** Opens the purse if need be, deposits `amount` unless it is zero, and replaces the allowance if one is given. */
export async function fund(holding: Holding, amount: bigint, allowance: Allowance | null): Promise<Instruction[]> {
  const owner = ownerAccounts(holding);
  const instructions: Instruction[] = holding.purse ? [] : [parlor.getPurseOpenInstruction(owner, programConfig())];
  if (amount > 0n) {
    const from = { house: await addressOf().house(), source: holding.walletAccount, ...tokenOf(holding.asset) };
    instructions.push(parlor.getPurseDepositInstruction({ ...owner, ...from, amount }, programConfig()));
    owner.revision += 1;
  }
  if (allowance) instructions.push(parlor.getPurseAllowInstruction({ ...owner, ...allowance }, programConfig()));
  return instructions;
}

export function revoke(holding: Holding): Instruction[] {
  return [parlor.getPurseRevokeInstruction(ownerAccounts(holding), programConfig())];
}

/** A null `amount` is the whole balance. */
export function withdraw(holding: Holding, amount: bigint | null): Instruction[] {
  const { wallet, walletAccount } = holding;
  const token = tokenOf(holding.asset);
  const payment = parlor.getPurseWithdrawInstruction(
    { ...ownerAccounts(holding), recipient: walletAccount, ...token, amount },
    programConfig(),
  );
  if (!token) return [payment];
  // The wallet may have closed its token account since the deposit.
  return [
    getCreateAssociatedTokenIdempotentInstruction({
      payer: createNoopSigner(wallet),
      ata: walletAccount,
      owner: wallet,
      ...token,
    }),
    payment,
  ];
}

/** Changes whenever the purse's owner or the bot changes anything in it. */
export function stateOf({ purse, custody }: Holding): string {
  return [purse?.balance, purse?.inPlay, custody?.revision].join();
}
