import type { JSX } from "preact";
import { DirectoryLists } from "./forms/ids.tsx";
import { isServed } from "./keeping/folder-store.ts";
import { isFiled, isStored, trouble } from "./keeping/keeper.ts";
import { leave } from "./keeping/opening.ts";
import { saveFile } from "./keeping/saved-file.ts";
import { MapView } from "./map/map-view.tsx";
import { BeginPanel } from "./panels/begin.tsx";
import { CampaignPanel } from "./panels/campaign.tsx";
import { followLink } from "./panels/leaf.tsx";
import { MakePanel } from "./panels/make.tsx";
import { Banners, Notices, WorkUnderWay } from "./panels/messages.tsx";
import { PlayPanel } from "./panels/play.tsx";
import { PrintPanel } from "./panels/print.tsx";
import { openTable } from "./panels/table.ts";
import { YamlPanel } from "./panels/yaml.tsx";
import { Proof } from "./print/proof.tsx";
import { isBusy, retrace, useAnswer } from "./state/acts.ts";
import { engine } from "./state/engine.ts";
import { chooseTab, isBeginning, type StudioTab, TABS, tab, view, world } from "./state/state.ts";
import { Button } from "./widgets/controls.tsx";
import { Icon, type IconName } from "./widgets/icon.tsx";

const TAB_LOOKS: Record<StudioTab, [IconName, string]> = {
  make: ["pen", "Make"],
  play: ["move", "Play"],
  campaign: ["book", "Campaign"],
  print: ["print", "Print"],
  yaml: ["code", "YAML"],
};

function switchLamp(): void {
  const { dataset } = document.documentElement;
  const isDark = dataset.scheme ? dataset.scheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.scheme = isDark ? "light" : "dark";
}

function Saving(): JSX.Element {
  const kept = trouble.value
    ? "Not saved"
    : isStored.value
      ? isServed
        ? "Saved in the folder"
        : "Kept in this browser"
      : "Saving…";
  const isBehind = !isServed && !isFiled.value;
  return (
    <div class="saving" data-behind={isBehind}>
      <p>
        <span>{kept}</span> {!isServed && <b>{isBehind ? "Changes not yet in a file" : "Your file is up to date"}</b>}
      </p>
      <Button look={isBehind ? "main" : undefined} icon="save" onClick={saveFile}>
        Save a file
      </Button>
    </div>
  );
}

function Bar(): JSX.Element {
  const { undo, redo } = view.value ?? {};
  const lamp = <Button look="quiet" icon="moon" label="Light or dark" onClick={switchLamp} />;
  if (isBeginning.value) {
    return (
      <header class="bar">
        <h1 class="brand">
          <Icon name="hex" /> Hexwright
        </h1>
        {lamp}
      </header>
    );
  }
  return (
    <header class="bar">
      <Button look="quiet" icon="open" label="Begin or open another campaign" onClick={leave} />
      <h1>{world.value?.title ?? view.value?.file}</h1>
      <nav aria-label="The studio">
        {TABS.map((each) => (
          <button
            key={each}
            type="button"
            title={each === "yaml" ? "The campaign as a text file. You never need it." : undefined}
            aria-current={tab.value === each && "page"}
            onClick={() => chooseTab(each)}
          >
            <Icon name={TAB_LOOKS[each][0]} /> {TAB_LOOKS[each][1]}
          </button>
        ))}
      </nav>
      <Button
        look="quiet"
        icon="undo"
        label={`Undo ${undo ?? ""}`.trim()}
        disabled={!undo}
        onClick={() => retrace("undo")}
      />
      <Button
        look="quiet"
        icon="redo"
        label={`Redo ${redo ?? ""}`.trim()}
        disabled={!redo}
        onClick={() => retrace("redo")}
      />
      {lamp}
      <Saving />
    </header>
  );
}

function Panel(): JSX.Element {
  if (isBeginning.value) return <BeginPanel />;
  const shown = world.value;
  if (!shown || tab.value === "yaml") return <YamlPanel />;
  if (tab.value === "play") return <PlayPanel {...shown} />;
  if (tab.value === "campaign") return <CampaignPanel {...shown} />;
  return tab.value === "print" ? <PrintPanel /> : <MakePanel />;
}

/** What the browser offers in a field of each name. */
function Suggestions(): JSX.Element {
  const lists = useAnswer(() => (world.value && !isBeginning.value ? engine.suggestions() : undefined)) ?? {};
  return (
    <>
      {Object.entries(lists).map(([name, words]) => (
        <datalist key={name} id={`suggest-${name}`}>
          {words.map((word) => (
            <option key={word.value} {...word} />
          ))}
        </datalist>
      ))}
    </>
  );
}

export function App(): JSX.Element {
  const mode = isBeginning.value ? "begin" : tab.value;
  return (
    <>
      <Bar />
      <Banners />
      <main data-mode={mode}>
        <MapView>
          {mode === "play" && (
            <Button icon="screen" onClick={openTable}>
              Players’ window
            </Button>
          )}
        </MapView>
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: Enter on a link is a click. */}
        <section key={mode} class="panel" aria-label={mode} aria-busy={isBusy} onClick={followLink}>
          <Panel />
        </section>
        <Notices />
      </main>
      <Suggestions />
      <DirectoryLists />
      <Proof />
      <WorkUnderWay />
    </>
  );
}
