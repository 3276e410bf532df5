// Makes dist/hexwright.html: the studio, its engine, fonts and samples in one file.

import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, dirname, relative } from "node:path";
import { transform } from "esbuild";
import { looksLikeCampaign, titleIn } from "../src/input/campaign/recognise.ts";
import { packageAssets, packagePath } from "../src/node/package-path.ts";
import { SHEETS as BOOK_SHEETS } from "../src/render/markup/templates.ts";
import { fitDefinition } from "../src/render/print/fit-script.ts";
import type { Cargo } from "../src/studio/engine/cargo.ts";
import { TABLE_SCRIPT } from "../src/studio/panels/table-script.ts";
import { allFonts, bundleForPage, compiledNames } from "./bundle-page.ts";
import { filesUnder, write } from "./compiled.ts";

const STUDIO_FILE = packagePath("dist", "hexwright.html");

/** In the order of the cascade. */
const SHEETS = ["base", "frame", "map", "forms", "leaf", "panels", "narrow"];
const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath d='M0 8l4-7h8l4 7-4 7H4z' fill='%238a2c1c'/%3E%3C/svg%3E";

const START_WORKER =
  'globalThis.engineWorker = new Worker(URL.createObjectURL(new Blob([document.getElementById("engine").text], { type: "text/javascript" })));';

const read = (file: string): string => readFileSync(file, "utf8").replaceAll("\r\n", "\n");

/** Each sample with its lock or, if it has a folder to itself, with all that is in it. */
function samples(): Cargo["samples"] {
  const files = filesUnder("campaigns");
  const campaigns = files.filter((file) => file.endsWith(".yaml") && looksLikeCampaign(readFileSync(file)));
  const entries = campaigns.map((campaign) => {
    const folder = dirname(campaign);
    const isOwn = (file: string): boolean =>
      basename(folder) === "campaigns" ? file === campaign.replace(/yaml$/, "lock.json") : file.startsWith(folder);
    const own = [campaign, ...files.filter((file) => file !== campaign && isOwn(file))];
    const contents = own.map((file) => [relative(folder, file).replaceAll("\\", "/"), readFileSync(file, "base64")]);
    return [titleIn(read(campaign)), JSON.stringify(Object.fromEntries(contents))];
  });
  return Object.fromEntries(entries);
}

/** The book's own sheets are held within the pieces of it that the studio shows. */
async function styles(): Promise<string> {
  const book = BOOK_SHEETS.book.map((name) => packagePath("templates", "styles", "book", `${name}.css`));
  const own = SHEETS.map((name) => read(packagePath("src", "studio", "styles", `${name}.css`)));
  const sheets = [
    read(packagePath("templates", "styles", "themes.css")),
    `:where(.leaf){${book.map(read).join("")}}`,
    ...own,
  ];
  return (await transform(sheets.join("\n"), { loader: "css", minify: true, target: "chrome110" })).code;
}

/** A script element would end at its closing tag, or fail to after an opening one. JSON reads this escape too. */
const inScript = (code: string): string => code.replace(/<(?=\/?script)/gi, "\\u003C");

async function compiledFile(name: string): Promise<{ name: string; script: string; notices?: string }> {
  return name.endsWith(".json")
    ? { name, script: read(packagePath("dist", "compiled", name)) }
    : { name, ...(await bundleForPage(`export { default } from "./dist/compiled/${name}";`)) };
}

const blocksOf = (cargo: Cargo): string[] =>
  Object.entries(cargo).flatMap(([kind, texts]) =>
    Object.entries(texts).map(
      ([name, text]) => `<script type="text/plain" data-kind="${kind}" data-name="${name}">${inScript(text)}</script>`,
    ),
  );

const allowed = (script: string): string => `'sha256-${hash("sha256", script, "base64")}'`;

export async function bundleStudio(): Promise<void> {
  const [engine, page, css, compiled] = await Promise.all([
    bundleForPage('import { serve } from "./src/studio/engine/worker.ts"; serve();'),
    bundleForPage('import "./src/studio/main.tsx";'),
    styles(),
    Promise.all(compiledNames().map(compiledFile)),
  ]);
  const cargo = blocksOf({
    about: { version: packageAssets.version, fontRanges: JSON.stringify(packageAssets.fontRanges()) },
    compiled: Object.fromEntries(compiled.map(({ name, script }) => [name, script])),
    fonts: allFonts(),
    samples: samples(),
  });
  const script = inScript(page.script);
  const policy = [
    "default-src 'none'",
    // Only a script that is already running can make a blob. The Worker loads its validators from them.
    `script-src blob: ${[START_WORKER, script, TABLE_SCRIPT, fitDefinition()].map(allowed).join(" ")}`,
    "worker-src blob:",
    "style-src 'unsafe-inline'",
    "img-src data:",
    "font-src data:",
    "connect-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  const fontLicence = read(packagePath("node_modules", "@fontsource", "alegreya", "LICENSE"));
  const licences = [
    read(packagePath("LICENSE")),
    fontLicence,
    ...new Set([engine, page, ...compiled].map(({ notices }) => notices)),
  ]
    .join("\n\n")
    .replaceAll("<", "&lt;");
  write(
    STUDIO_FILE,
    `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Hexwright</title>
<link rel="icon" href="${ICON}">
<style>${css}</style>
</head>
<body>
<div id="studio"><p class="starting">Hexwright is starting.<noscript> It needs JavaScript.</noscript></p></div>
<script id="engine" type="text/plain">${inScript(engine.script)}</script>
<script>${START_WORKER}</script>
${cargo.join("\n")}
<script>${script}</script>
<template id="licences">${licences}</template>
</body>
</html>
`,
  );
}
