// Printing: through the browser's dialog from the bare file, and as finished PDFs from the server.
import { fromBase64 } from "@exodus/bytes/base64.js";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { HexwrightError } from "../../base/problems/problem.ts";
import { counted } from "../../base/text/words.ts";
import { PIXEL } from "../../render/print/paper.ts";
import type { PrintRequest, SentJob } from "../engine/printing.ts";
import { download } from "../keeping/download.ts";
import { askServer, isServed } from "../keeping/folder-store.ts";
import { catchUp, isStored, mark, storeNow } from "../keeping/keeper.ts";
import { fileStem } from "../keeping/saved-file.ts";
import { atLength, tell } from "../state/acts.ts";
import { Button } from "../widgets/controls.tsx";
import { makeSheets } from "./paginate.ts";

const proof = signal<SentJob | undefined>();
/** In pixels: a page's margins on the screen. */
const SURROUND = 56;

export type Binding = "home" | "booklet" | "pod";

function printByServer(request: PrintRequest, print: Binding): Promise<unknown> {
  return atLength("Making the PDF", async (working) => {
    await storeNow();
    if (!isStored.value || !mark.value)
      throw new HexwrightError({ code: "cannot-write", message: "the campaign must be saved in its folder first." });
    const wanted = "book" in request ? { book: { ...request.book, print } } : request;
    const { folder, files, notes } = await askServer("print", { id: mark.value.id, ...wanted }, working);
    // A build adds to the lock.
    await catchUp();
    for (const [name, content] of files) download(`${fileStem()}-${name}`, fromBase64(content));
    tell(`Made ${files.map(([name]) => name).join(" and ")} in ${folder}.`, ...notes);
  });
}

export async function print(request: PrintRequest, binding: Binding = "home"): Promise<void> {
  if (isServed) await printByServer(request, binding);
  else proof.value = await atLength("Making the pages", ({ engine }) => engine.job(request));
}

function Sheets({ job }: { job: SentJob }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const frame = useRef<HTMLIFrameElement>(null);
  const [pages, setPages] = useState<number>();
  const close = (): void => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const printFrame = (): void => frame.current?.contentWindow?.print();
  // The browser's own shortcut would print the studio's window.
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    printFrame();
  };
  const lay = async (): Promise<void> => {
    const inner = frame.current?.contentDocument as Document;
    // An address within the proof would otherwise be read against the studio's own.
    inner.addEventListener("click", (event) => event.preventDefault());
    inner.addEventListener("keydown", onKey);
    const count = await atLength("Making the pages", (working) => makeSheets(inner, job, working));
    if (count === undefined) close();
    setPages(count);
  };
  const scale = Math.min(1, innerWidth / (job.page.width / PIXEL + SURROUND));
  return (
    <dialog
      ref={dialog}
      class="proof"
      aria-label="Pages to print"
      onKeyDown={onKey}
      onClose={() => (proof.value = undefined)}
    >
      <header>
        <h2>{job.title}</h2>
        <p role="status">
          {pages &&
            `${counted(pages, "page")}. For a file, choose “Save as PDF” in the dialog. Keep its scale at 100%.`}
        </p>
        <Button look="main" icon="print" disabled={!pages} onClick={printFrame}>
          Print
        </Button>
        <Button icon="close" onClick={close}>
          Close
        </Button>
      </header>
      <div style={{ "--scale": scale }}>
        <iframe ref={frame} title="The pages" srcdoc="<!doctype html>" onLoad={lay} />
      </div>
    </dialog>
  );
}

export function Proof(): JSX.Element | null {
  return proof.value ? <Sheets job={proof.value} /> : null;
}
