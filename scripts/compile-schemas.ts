import { Ajv } from "ajv";
import standalone from "ajv/dist/standalone/index.js";
import { packagePath } from "../src/node/package-path.ts";
import { campaignReference } from "./campaign-reference.ts";
import { compiled, write } from "./compiled.ts";
import { libraryReference } from "./library-reference.ts";

function publish(name: string, schema: object): object {
  const json = JSON.stringify({ $schema: "http://json-schema.org/draft-07/schema#", ...schema }, null, 2);
  write(packagePath("schemas", `${name}.json`), `${json}\n`);
  return JSON.parse(json);
}

/**
 * The schema with each distinct mapping defined once. ajv then writes a small function for each, and a run compiles
 * only those that its file needs. The reference keeps the description, which errors quote.
 */
function withDefinitions(schema: object): object {
  const numbers = new Map<string, number>();
  const root = JSON.parse(JSON.stringify(schema), (key, value) => {
    if (key === "" || value?.type !== "object") return value;
    const text = JSON.stringify(value);
    if (!numbers.has(text)) numbers.set(text, numbers.size);
    return { $ref: `#/definitions/${numbers.get(text)}`, description: value.description };
  });
  return { ...root, definitions: Object.fromEntries([...numbers].map(([text, number]) => [number, JSON.parse(text)])) };
}

/** ajv takes over 100 ms to compile a schema, so the program loads its standalone code instead. */
async function compileValidator(name: string, folder: string, load: () => Promise<object>): Promise<void> {
  await compiled(`${name}-schema.cjs`, [folder, "src/rules", "src/input/yaml", "scripts"], async () => {
    const schema = publish(name, await load());
    // Only the first fault of a lock is told, and without advice.
    const explains = name !== "lock";
    const ajv = new Ajv({
      allErrors: explains,
      verbose: explains,
      inlineRefs: false,
      strict: false,
      code: { source: true },
    });
    const code = standalone.default(ajv, ajv.compile(withDefinitions(schema)));
    return `${code}\nmodule.exports = { validate: module.exports, schema: ${JSON.stringify(schema)} };\n`;
  });
}

export async function compileSchemas(): Promise<void> {
  await compiled("published.txt", ["src/render", "src/input/campaign"], async () => {
    const { worldSchema, playerSchema } = await import("../src/render/json/schema.ts");
    publish("world", worldSchema);
    publish("player-world", playerSchema);
    const { campaignSchema } = await import("../src/input/campaign/schema.ts");
    write(packagePath("docs", "fields.md"), campaignReference(campaignSchema));
    return "This file's date says when the schemas of world.json and the campaign's reference were last written.\n";
  });
  await compiled("problem-codes.txt", ["src/base/problems"], () => {
    write(packagePath("docs", "library.md"), libraryReference());
    return "This file's date says when the table of problem codes was last written.\n";
  });
  await compileValidator(
    "campaign",
    "src/input/campaign",
    async () => (await import("../src/input/campaign/schema.ts")).campaignSchema,
  );
  await compileValidator(
    "lock",
    "src/input/lock",
    async () => (await import("../src/input/lock/schema.ts")).lockSchema,
  );
  await compileValidator(
    "pack",
    "src/input/packs",
    async () => (await import("../src/input/packs/schema.ts")).packSchema,
  );
}
