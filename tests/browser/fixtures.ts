import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { text } from "node:stream/consumers";
import { type BrowserContext, test as base, expect } from "@playwright/test";
import { generateKeyPairSigner, lamports } from "@solana/kit";
import { ROOT, Sandbox } from "./sandbox";
import { PHONE, Visitor } from "./visitor";
import { type Habits, TestWallet } from "./wallet";

export const STAKE = 20_000_000n;
export const NETWORK_FEE = 5000n;

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

interface Options extends Habits {
  /** A new wallet with this much, in place of the member's own with 100 SOL. */
  lamports?: bigint;
  withoutWallet?: boolean;
  /** The same member and wallet, on another device. */
  sameAs?: Visitor;
  /** Lets the app's service worker run. It is off otherwise, since it hides requests from `page.route`. */
  keepsCopy?: boolean;
}

interface Fixtures {
  /** A person nobody has seen before. The test fails if their page throws, breaks its policy or leaves this machine. */
  visitor: (options?: Options) => Promise<Visitor>;
  /** Serves app/dist from a folder of a plain web server, with these changes to config.json, and returns its URL. Its origin is its node. */
  staticHost: (changes?: object) => string;
}

let members = 0;

/** A name for a member of the sandbox that no other test has used. */
export function newMember(): string {
  return `player${++members}`;
}

export const test = base.extend<Fixtures, { sandbox: Sandbox }>({
  sandbox: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const sandbox = await Sandbox.start();
      await use(sandbox);
      await sandbox.stop();
    },
    { scope: "worker", timeout: 180_000 },
  ],

  visitor: async ({ browser, sandbox }, use) => {
    await sandbox.ensureRelayer();
    // Ends whatever an earlier test left waiting, which the lobby would offer.
    await sandbox.line("wait 11m");
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (options = {}) => {
      const name = options.sameAs?.name ?? newMember();
      const key = options.lamports === undefined ? await sandbox.key(name) : await generateKeyPairSigner();
      if (options.lamports) {
        await sandbox.rpc.requestAirdrop(key.address, lamports(options.lamports)).send();
        await expect.poll(() => sandbox.lamports(key.address)).toBe(options.lamports);
      }
      const context = await browser.newContext({
        viewport: PHONE,
        reducedMotion: "reduce",
        serviceWorkers: options.keepsCopy ? "allow" : "block",
      });
      contexts.push(context);
      context.on("weberror", (thrown) => faults.push(String(thrown.error().stack)));
      context.on(
        "console",
        (message) => message.text().includes("Content Security Policy") && faults.push(message.text()),
      );
      context.on("request", (request) => new URL(request.url()).hostname !== "127.0.0.1" && faults.push(request.url()));
      const wallet = new TestWallet(key, sandbox.rpc, options);
      if (!options.withoutWallet) await wallet.install(context);
      return new Visitor(name, key.address, await context.newPage(), wallet, sandbox);
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },

  staticHost: async ({ sandbox }, use) => {
    const served = (await (await fetch(`${sandbox.at.app}/config.json`)).json()) as object;
    const configs: object[] = [];
    // The sandbox's node answers only its own pages, so this server stands in for a public one.
    const forward = async (request: IncomingMessage, response: ServerResponse) => {
      const answer = await fetch(sandbox.at.rpc, { method: "POST", body: await text(request) });
      response.writeHead(answer.status, { "content-type": "application/json" }).end(await answer.text());
    };
    const server = createServer((request, response) => {
      if (request.method === "POST") return void forward(request, response);
      const [, site, ...path] = new URL(request.url ?? "", "http://host").pathname.split("/");
      const file = path.join("/") || "index.html";
      const body =
        file === "config.json"
          ? Promise.resolve(JSON.stringify(configs[Number(site)]))
          : readFile(join(ROOT, "app/dist", file));
      body.then(
        (content) =>
          response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" }).end(content),
        () => response.writeHead(404).end(),
      );
    });
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    const { port } = server.address() as AddressInfo;
    const rpcUrl = `http://127.0.0.1:${port}`;
    await use((changes) => `${rpcUrl}/${configs.push({ ...served, rpcUrl, ...changes }) - 1}/`);
    server.close();
    server.closeAllConnections();
  },
});
