// Installs what a fresh clone lacks, then builds it. Plain JavaScript, since nothing is installed yet.
// With --package it builds what npm is about to pack; otherwise it also sees to a browser.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

/** All output goes to stderr, since stdout belongs to the command that follows, or to `npm pack --json`. */
function node(...args) {
  const { status } = spawnSync(process.execPath, args, { cwd: root, stdio: ["inherit", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

function installLibraries() {
  const { dependencies, devDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const names = Object.keys({ ...dependencies, ...devDependencies });
  if (names.every((name) => existsSync(join(root, "node_modules", name, "package.json")))) return;
  console.error("Installing libraries.");
  // npm hands its own flags down to this script, and those of a global install would send the libraries elsewhere.
  const here = ["--global=false", "--location=project", "--dry-run=false", "--prefix", root];
  node(process.env.npm_execpath, "install", "--no-save", "--include=dev", "--ignore-scripts", ...here);
}

/** Without the flag, npm links the global package to its temporary clone, which it then deletes. */
function refuseDoomedInstall({ _PACOTE_NO_PREPARE_: fromGit, npm_config_global, npm_config_install_links }) {
  if (!fromGit || npm_config_global !== "true" || npm_config_install_links === "true") return;
  console.error("To install Hexwright globally from git, npm needs a flag: npm install --global --install-links URL");
  process.exit(1);
}

refuseDoomedInstall(process.env);
installLibraries();
if (process.argv.includes("--package")) {
  for (const stale of ["chunks", "types"]) rmSync(join(root, "dist", stale), { recursive: true, force: true });
  node("--import", "tsx", "scripts/build.ts");
  node(join("node_modules", "typescript", "bin", "tsc"), "--noCheck");
} else {
  node("--import", "tsx", "scripts/build.ts");
  node("--import", "tsx", "scripts/install-browser.ts");
}
