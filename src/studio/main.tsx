import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app.tsx";
import { isServed } from "./keeping/folder-store.ts";
import { store } from "./keeping/keeper.ts";
import { openFiles, openStored } from "./keeping/opening.ts";
import { saveFile } from "./keeping/saved-file.ts";
import { startKeeping } from "./keeping/watch.ts";
import { startTrying } from "./panels/begin.tsx";
import { startTable } from "./panels/table.ts";
import { complain, retrace } from "./state/acts.ts";
import { engine } from "./state/engine.ts";
import { campaignShape, chooseTool, isBeginning, world } from "./state/state.ts";

async function addFonts(isLatin: boolean): Promise<void> {
  document.head.append(Object.assign(document.createElement("style"), { textContent: await engine.fonts(isLatin) }));
}

function onKey(event: KeyboardEvent): void {
  if (isBeginning.value || document.querySelector("dialog[open]")) return;
  const isInField = (event.target as Element).matches("input[type=text], textarea, [contenteditable]");
  const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
  if (event.key === "Escape" && !isInField) chooseTool("look");
  if (key === "s") {
    (event.target as HTMLElement).blur();
    void saveFile();
  } else if (!isInField && (key === "z" || key === "y")) void retrace(key === "y" || event.shiftKey ? "redo" : "undo");
  else return;
  event.preventDefault();
}

/** The campaign that this tab had, or else the one last worked on. */
async function reopen(): Promise<void> {
  const kept = await store.list().catch(() => []);
  const named = kept.find(({ id }) => `#${encodeURIComponent(id)}` === location.hash);
  const latest = named ?? (isServed && kept.length > 1 ? undefined : kept[0]);
  if (latest) await openStored(latest.id).catch(complain);
}

async function start(): Promise<void> {
  [campaignShape.value] = await Promise.all([engine.schema("campaign"), addFonts(true), reopen().then(startTrying)]);
  const root = document.getElementById("studio") as HTMLElement;
  root.replaceChildren();
  render(<App />, root);
  startKeeping();
  startTable();
  effect(() => {
    document.title = isBeginning.value || !world.value ? "Hexwright" : `${world.value.title} · Hexwright`;
  });
  addEventListener("keydown", onKey);
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    void openFiles(files);
  });
  setTimeout(() => addFonts(false), 1000);
}

void start();
