import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const SOURCE = join(import.meta.dirname, "../src");

type Graph = Map<string, string[]>;

/** The first cycle found, as the files along it, or null. */
function findCycle(graph: Graph): string[] | null {
  const cleared = new Set<string>();
  const visit = (files: Iterable<string>, path: string[]): string[] | null => {
    for (const file of files) {
      if (path.includes(file)) return [...path.slice(path.indexOf(file)), file];
      const cycle = cleared.has(file) ? null : visit(graph.get(file) ?? [], [...path, file]);
      if (cycle) return cycle;
      cleared.add(file);
    }
    return null;
  };
  return visit(graph.keys(), []);
}

test("a cycle is found and named", () => {
  expect(findCycle(new Map(Object.entries({ a: ["b"], b: ["d", "c"], c: ["b"] })))).toEqual(["b", "c", "b"]);
});

test("no file of the app imports itself through others, even for a type", () => {
  const graph: Graph = new Map();
  for (const file of readdirSync(SOURCE, { recursive: true, encoding: "utf8" })) {
    if (!/\.tsx?$/.test(file)) continue;
    const imports = readFileSync(join(SOURCE, file), "utf8").matchAll(/(?:from |import ?\(?)"(\.[^"]*)"/g);
    const paths = [...imports].map(([, path]) => join(dirname(file), path!));
    graph.set(file.replace(/\.tsx?$/, ""), paths);
  }
  expect(graph.get("main")).toContain("App");
  expect(findCycle(graph)).toBeNull();
});
