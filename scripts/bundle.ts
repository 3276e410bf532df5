import { chmodSync, existsSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { build, type Plugin } from "esbuild";
import { packagePath } from "../src/node/package-path.ts";
import { write } from "./compiled.ts";
import { bundledNotices } from "./notices.ts";

/** Bundled CommonJS libraries call `require` for Node's own modules. */
const REQUIRE =
  'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);';

/** Loaded from node_modules when they are needed. Every other library is bundled. */
const OUTSIDE = Object.keys(JSON.parse(readFileSync(packagePath("package.json"), "utf8")).dependencies);

/** Leaves out what Puppeteer needs only for downloads, its own command, sockets and Firefox. */
const leanPuppeteer: Plugin = {
  name: "lean-puppeteer",
  setup(bundler) {
    const filter = /^(proxy-agent|progress|tar-fs|extract-zip|yargs|ws|chromium-bidi)(\/|$)/;
    bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: "left-out" }));
    bundler.onLoad({ filter, namespace: "left-out" }, () => ({ contents: "module.exports = {};" }));
  },
};

/** Importing node:process reads each of its lazy fields, which slows every start. The global is the same object. */
const globalProcess: Plugin = {
  name: "global-process",
  setup(bundler) {
    bundler.onResolve({ filter: /^node:process$/ }, ({ kind }) =>
      kind === "import-statement" ? { path: "process", namespace: "global" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "global" }, () => ({ contents: "module.exports = process;" }));
  },
};

function writeIfChanged(file: string, text: string): void {
  if (!existsSync(file) || readFileSync(file, "utf8") !== text) write(file, text);
}

/**
 * Bundles the command and the library. One file loads faster than a hundred, so most libraries are bundled.
 * Chunks are named by their contents and written before the entries, so a command that is running is not disturbed.
 */
export async function bundle(): Promise<void> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: packagePath(),
    entryPoints: { cli: "src/cli/main.ts", index: "src/index.ts" },
    outdir: "dist",
    chunkNames: "chunks/[name]-[hash]",
    external: OUTSIDE,
    plugins: [leanPuppeteer, globalProcess],
    banner: { js: REQUIRE },
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    // Or else each such pattern is compiled anew on every use.
    supported: { "regexp-unicode-property-escapes": true },
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
    metafile: true,
    write: false,
    logLevel: "silent",
  });
  const isEntry = (path: string): number => Number(dirname(path) === packagePath("dist"));
  for (const { path, text } of outputFiles.toSorted((a, b) => isEntry(a.path) - isEntry(b.path))) {
    writeIfChanged(path, text);
  }
  const libraries = Object.keys(metafile.inputs).flatMap((input) =>
    input.includes("node_modules/") ? packagePath(input) : [],
  );
  writeIfChanged(packagePath("dist", "LICENSES.txt"), bundledNotices(libraries));
  chmodSync(packagePath("dist", "cli.js"), 0o755);
}
