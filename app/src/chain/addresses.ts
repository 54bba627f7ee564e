import { addressesOf } from "parlor-client";
import { config } from "../config";

/** The addresses of this site's deployment. */
export const addressOf = () => addressesOf(config.programId);

/** The second argument of every generated builder, which would otherwise use the id in the IDL. */
export function programConfig() {
  return { programAddress: config.programId };
}

/** The accounts of an instruction that emits an event. */
export async function eventAccounts() {
  return { eventAuthority: await addressOf().eventAuthority(), program: config.programId };
}
