import type { Visitor } from "./visitor";

/** One token's card on the purse page. */
export function purseOf(owner: Visitor, symbol: string) {
  const card = owner.page.getByRole("region", { name: symbol, exact: true });
  return {
    card,
    balance: card.locator(".figure"),
    fact: (name: string) => owner.fact(name, card),
    button: (name: string | RegExp) => card.getByRole("button", { name, exact: true }),
    part: (field: string, name: string) =>
      card.getByRole("group", { name: `Amount to ${field}` }).getByRole("button", { name }),
    field: (name: string) => card.getByLabel(name, { exact: true }),
  };
}
