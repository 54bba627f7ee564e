import { getBase16Decoder, type ReadonlyUint8Array as Bytes } from "@solana/kit";

export function hex(bytes: Bytes): string {
  return getBase16Decoder().decode(bytes);
}
