// Writes the program's client to src/generated from the committed IDL.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type AnchorIdl, rootNodeFromAnchor } from "@codama/nodes-from-anchor";
import { renderVisitor } from "@codama/renderers-js";
import { createFromRoot } from "codama";

const idl = JSON.parse(readFileSync(new URL("../idl/parlor.json", import.meta.url), "utf8")) as AnchorIdl;

await createFromRoot(rootNodeFromAnchor(idl)).accept(
  renderVisitor(fileURLToPath(new URL(".", import.meta.url)), {
    formatCode: false,
    kitImportStrategy: "rootOnly",
    syncPackageJson: false,
  }),
);
