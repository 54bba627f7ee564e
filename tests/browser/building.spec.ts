// The examples of docs/building.md, run outside the checkout with the package as `npm pack` makes it.
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import { newMember, test } from "./fixtures";
import { ROOT } from "./sandbox";

const project = mkdtempSync(join(tmpdir(), "parlor-examples-"));
const tool = (name: string) => join(ROOT, "node_modules/.bin", name);

/** Tests reach no registry, so the package gets the checkout's copies of what it declares, and nothing else. */
test.beforeAll(() => {
  const flags = ["--workspace", "sdk", "--ignore-scripts", "--silent", "--pack-destination", project];
  const archive = execFileSync("npm", ["pack", ...flags], { cwd: ROOT, encoding: "utf8" }).trim();
  const folder = join(project, "node_modules/parlor-client");
  mkdirSync(folder, { recursive: true });
  execFileSync("tar", ["-xzf", join(project, archive), "-C", folder, "--strip-components=1"]);
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as Record<string, object>;
  for (const name of [...Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }), "@types/node"]) {
    mkdirSync(dirname(join(project, "node_modules", name)), { recursive: true });
    symlinkSync(join(ROOT, "node_modules", name), join(project, "node_modules", name));
  }
  writeFileSync(join(project, "package.json"), '{"type": "module"}');
  const manual = readFileSync(join(ROOT, "docs/building.md"), "utf8");
  for (const [, code, name] of manual.matchAll(/```ts\n(\/\/ (\S+)\n.*?)```/gs))
    writeFileSync(join(project, name!), code!);
});
test.afterAll(() => rmSync(project, { recursive: true }));

function start(args: string[], env = {}) {
  const child = spawn(tool("tsx"), args, { cwd: project, env: { ...process.env, FORCE_COLOR: undefined, ...env } });
  let printed = "";
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (chunk: Buffer) => (printed += chunk.toString()));
  const ended = once(child, "close").then(([code]) => ({ code: code as number, printed }));
  return { printed: () => printed, ended };
}

test("the examples are well typed, read results, follow a question and play dice", async ({ sandbox }) => {
  const strict = [
    "--noEmit",
    "--strict",
    "--skipLibCheck",
    "--module",
    "nodenext",
    "--target",
    "es2023",
    "--types",
    "node",
  ];
  const typed = await promisify(execFile)(tool("tsc"), [...strict, "results.ts", "follow.ts", "play.ts"], {
    cwd: project,
  }).catch((error: { stdout: string }) => error);
  expect(typed.stdout).toBe("");

  const [ann, ben] = [newMember(), newMember()];
  await sandbox.ensureRelayer();
  await sandbox.line("server examples");
  const follower = start(["follow.ts", await sandbox.linkFrom("#/question/", "mod /question question:Rain?")]);
  await sandbox.line(`${ann} [yes] 100`);
  await sandbox.line(`${ben} [no] 300`);
  await expect.poll(follower.printed).toContain("Rain? yes 100, no 300\n");
  await sandbox.line("mod /result prediction:1 outcome:no");
  await sandbox.line("mod [Confirm]");
  expect(await follower.ended).toEqual({ code: 0, printed: expect.stringMatching(/\nResult: no\n$/) });

  const [key] = /parlor_\w+/.exec(JSON.stringify(await sandbox.line("mod /settings api-key"))) ?? [];
  const { code, printed } = await start(["results.ts", sandbox.at.app], { PARLOR_KEY: key }).ended;
  expect([code, printed.trim().split("\n").sort()]).toEqual([
    0,
    [`${ann} lost question -100 points`, `${ben} won question 100 points`].sort(),
  ]);
  await sandbox.line("server alpha");

  await sandbox.cli(ann, "dice open 0.02 --word one");
  const shown = async () =>
    JSON.parse(await sandbox.cli(ann, "dice show --json")) as { table: string; phase: string; bids: object[] };
  await sandbox.key(ben);
  const keyFile = join(dirname(sandbox.at.admin_key), `${ben}.json`);
  const script = start(["play.ts", `${sandbox.at.app}/#/table/${(await shown()).table}`, keyFile]);
  await expect.poll(async () => (await shown()).phase + script.printed()).toBe("bidding");
  // Its hand always supports a raise of the lowest bid, and never one of the highest.
  await sandbox.cli(ann, "dice bid 1 2");
  await expect.poll(async () => (await shown()).bids).toHaveLength(2);
  await sandbox.cli(ann, "dice bid 10 1");
  await expect.poll(async () => (await shown()).phase).toBe("revealing");
  await sandbox.cli(ann, "dice reveal");
  expect(await script.ended).toEqual({ code: 0, printed: "Won by showdown\n" });
});
