// What the page has to say: trouble that stays, a notice that passes, and the progress of long work.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { counted } from "../../base/text/words.ts";
import { isServed } from "../keeping/folder-store.ts";
import { flush, keepBoth, takeTheirs, trouble } from "../keeping/keeper.ts";
import { saveFile } from "../keeping/saved-file.ts";
import { notice, problemWords, retrace, type Work, work } from "../state/acts.ts";
import { chooseTab, tab, view } from "../state/state.ts";
import { Button } from "../widgets/controls.tsx";

const NOTICE_MILLISECONDS = 6000;

export function Banners(): JSX.Element {
  const fault = trouble.value;
  const problems = tab.value === "yaml" ? [] : (view.value?.problems ?? []);
  return (
    <div class="banners" role="alert">
      {fault === "conflict" && (
        <div>
          <p>
            <b>This campaign has been changed {isServed ? "on the disk" : "in another tab"} as well as here.</b> Nothing
            has been overwritten.
          </p>
          <Button onClick={keepBoth}>Keep mine as a second campaign</Button>
          <Button onClick={takeTheirs}>Load the other version</Button>
        </div>
      )}
      {typeof fault === "object" && (
        <div>
          <p>
            <b>Your changes are not being kept.</b> {fault.lines.join(" ")} Save a file before you close this tab.
          </p>
          <Button icon="save" onClick={saveFile}>
            Save a file
          </Button>
          <Button onClick={flush}>Try again</Button>
        </div>
      )}
      {problems[0] && (
        <div>
          <p>
            <b>The campaign has {counted(problems.length, "problem")}.</b> {problemWords(problems[0])}
          </p>
          <Button onClick={() => chooseTab("yaml")}>Show me</Button>
        </div>
      )}
    </div>
  );
}

export function Notices(): JSX.Element {
  const shown = notice.value;
  const dismiss = (): void => {
    notice.value = undefined;
  };
  useEffect(() => {
    const timer =
      shown && !shown.isProblem && shown.lines.length === 1 ? setTimeout(dismiss, NOTICE_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class="notices" role="status">
      {shown && (
        <div class={shown.isProblem ? "notice problem" : "notice"}>
          <div>
            {shown.lines.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
          {shown.canUndo && (
            <Button look="quiet" onClick={() => retrace("undo")}>
              Undo
            </Button>
          )}
          <Button look="quiet" icon="close" label="Dismiss" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}

function WorkDialog({ title, step, done, total, stop }: Work): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    return () => shown?.close();
  }, []);
  return (
    <dialog ref={dialog} class="work" aria-label={title} onCancel={stop}>
      <h2>{title}</h2>
      {total ? <progress aria-label={step} value={done} max={total} /> : <progress aria-label="Starting" />}
      <p>{step ? `${step}, ${done} of ${total}` : "Starting"}</p>
      <Button onClick={stop}>Stop</Button>
    </dialog>
  );
}

export function WorkUnderWay(): JSX.Element | null {
  return work.value ? <WorkDialog {...work.value} /> : null;
}
