import { readFileSync } from "node:fs";
import { relative } from "node:path";
import Handlebars from "handlebars";
import { packagePath } from "../src/files/package-path.ts";
import { compiled, filesUnder } from "./compiled.ts";

/** A module of everything in templates/, by path: Handlebars files precompiled, and the rest as text. */
function templatesModule(): string {
  const entries = filesUnder("templates").map((file) => {
    const name = relative(packagePath("templates"), file).replaceAll("\\", "/");
    const text = readFileSync(file, "utf8").replaceAll("\r\n", "\n");
    const value = name.endsWith(".hbs") ? Handlebars.precompile(text, { preventIndent: true }) : JSON.stringify(text);
    return `${JSON.stringify(name)}: ${value}`;
  });
  return `module.exports = {\n${entries.join(",\n")}\n};\n`;
}

export async function compileTemplates(): Promise<void> {
  await compiled("templates.cjs", ["templates"], templatesModule);
}
