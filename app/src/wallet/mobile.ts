/** Links that reopen `url` in a wallet's own browser, where phones keep their wallets. They work only when tapped. */
export function walletLinks(url: string): { name: string; href: string }[] {
  const tail = `${encodeURIComponent(url)}?ref=${encodeURIComponent(new URL(url).origin)}`;
  return [
    { name: "Phantom", href: `https://phantom.app/ul/browse/${tail}` },
    { name: "Backpack", href: `https://backpack.app/ul/v1/browse/${tail}` },
  ];
}
