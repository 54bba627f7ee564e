// Writes the program's client to src/generated from the committed IDL.
import { appendFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type AnchorIdl, rootNodeFromAnchor } from "@codama/nodes-from-anchor";
import { renderVisitor } from "@codama/renderers-js";
import { createFromRoot } from "codama";

interface Named {
  name: string;
}

interface Constant extends Named {
  docs?: string[];
  type: string | { array: [string, number] };
  value: string;
}

const text = readFileSync(new URL("../idl/parlor.json", import.meta.url), "utf8");
const accounts = new Set((JSON.parse(text) as { accounts: Named[] }).accounts.map(({ name }) => name));

// Events embed accounts without their discriminator, which Codama can't express. So each embedded account gets
// a plain copy, `TableState` for `Table`, and the events are rendered as plain types.
const embedded = new Set<string>();
const idl = JSON.parse(text, (key, value: Named) => {
  // `addresses.ts` derives these, from a program id that is given at run time.
  if (key === "pda") return undefined;
  if (key !== "defined" || !accounts.has(value.name)) return value;
  embedded.add(value.name);
  return { name: `${value.name}State` };
}) as { types: Named[] };
const copies = idl.types
  .filter(({ name }) => embedded.has(name))
  .map((type) => ({ ...type, name: `${type.name}State` }));
const plain = { ...idl, events: [], types: [...idl.types, ...copies] };

await createFromRoot(rootNodeFromAnchor(plain as unknown as AnchorIdl)).accept(
  renderVisitor(fileURLToPath(new URL(".", import.meta.url)), {
    formatCode: false,
    kitImportStrategy: "rootOnly",
    syncPackageJson: false,
  }),
);

// The plugin at the end of this file, which nothing uses, is typed for an older @solana/kit.
const program = new URL("src/generated/programs/parlor.ts", import.meta.url);
writeFileSync(program, `// @ts-nocheck\n${readFileSync(program, "utf8")}`);

/** An integer, or an array of them, as TypeScript. As in the rest of the client, 64-bit integers are bigints. */
function literal({ name, type, value }: Constant): string {
  const element = typeof type === "string" ? type : type.array[0];
  if (!/^[iu](8|16|32|64)$/.test(element)) throw new Error(`The IDL's constant ${name} is not made of integers.`);
  const numbers = element.endsWith("64") ? value.replace(/\d+/g, "$&n") : value;
  return typeof type === "string" ? numbers : `${numbers} as const`;
}

// Codama does not render the IDL's constants.
const constants = (JSON.parse(text) as { constants: Constant[] }).constants.map(
  (constant) => `/** ${constant.docs?.join(" ") ?? ""} */\nexport const ${constant.name} = ${literal(constant)};\n`,
);
writeFileSync(new URL("src/generated/constants.ts", import.meta.url), constants.join(""));
appendFileSync(new URL("src/generated/index.ts", import.meta.url), '\nexport * from "./constants";\n');

// Codama leaves the file names out of its imports, and Node needs them.
const generated = new URL("src/generated/", import.meta.url);
for (const name of readdirSync(generated, { recursive: true, encoding: "utf8" }).filter((it) => it.endsWith(".ts"))) {
  const file = new URL(name, generated);
  const complete = (_: string, path: string) =>
    `from "${path}${statSync(new URL(path, file), { throwIfNoEntry: false }) ? "/index" : ""}.js"`;
  writeFileSync(file, readFileSync(file, "utf8").replace(/from ["'](\.[^"']*)["']/g, complete));
}
