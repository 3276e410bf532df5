import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Format } from "../../input/campaign/types.ts";
import { Form } from "../forms/form.tsx";
import { download } from "../keeping/download.ts";
import { isServed } from "../keeping/folder-store.ts";
import { fileStem } from "../keeping/saved-file.ts";
import { print } from "../print/proof.tsx";
import { atLength } from "../state/acts.ts";
import { campaignShape, chooseTab, playPart } from "../state/state.ts";
import { Button, Choices } from "../widgets/controls.tsx";
import { printPacket } from "./plan.tsx";

const LOOK = ["paper", "layout", "theme", "ink", "system", "hexes", ...(isServed ? ["copyright"] : [])];
const DOWNLOADS: [Format, string, string][] = [
  ["html", "Web book", "One page that works anywhere, with search."],
  ["md", "Obsidian vault", "A linked note for each hex."],
  ["svg", "Maps", "The region and its dungeons, for a virtual tabletop."],
  ["json", "JSON", "The whole world, for other programs."],
];

export function PrintPanel(): JSX.Element {
  const [edition, setEdition] = useState<"referee" | "player">("referee");
  const others = Object.keys(campaignShape.value.properties?.book?.properties ?? {}).filter(
    (name) => !LOOK.includes(name),
  );
  const save = (format: Format, title: string): unknown =>
    atLength(`Making the ${title.toLowerCase()}`, async ({ engine }) => {
      const { ending, content } = await engine.export(format, edition);
      download(`${fileStem()}-${edition}.${ending}`, content);
    });
  const planAhead = (): void => {
    chooseTab("play");
    playPart.value = "plan";
  };
  return (
    <div class="printing">
      <h2>The book</h2>
      <Choices
        isBare
        label="Edition"
        options={
          [
            ["referee", "For the referee"],
            ["player", "For the players"],
          ] as const
        }
        isChosen={(each) => each === edition}
        onChoose={setEdition}
      />
      <p class="hint">
        {edition === "referee" ? "Everything, secrets and all." : "Only what the party has heard of or found."}
      </p>
      <Form path={["book"]} omit={others} />
      <div class="row">
        <Button look="main" icon="print" onClick={() => print({ book: { edition } })}>
          {isServed ? "Make the PDF" : "Print the book"}
        </Button>
        {isServed && (
          <Button icon="book" onClick={() => print({ book: { edition } }, "booklet")}>
            Folded booklet
          </Button>
        )}
        {isServed && (
          <Button icon="book" onClick={() => print({ book: { edition } }, "pod")}>
            Print on demand
          </Button>
        )}
      </div>
      {!isServed && (
        <p class="hint">
          Folded booklets, print-on-demand files and PDF bookmarks need the installed program:{" "}
          <code>hexwright studio</code>.
        </p>
      )}
      <h3>Download it as</h3>
      <ul class="downloads">
        {DOWNLOADS.map(([format, title, words]) => (
          <li key={format}>
            <Button icon="save" onClick={() => save(format, title)}>
              {title}
            </Button>
            <span>{words}</span>
          </li>
        ))}
      </ul>
      <h2>Next session’s packet</h2>
      <p>The hexes round the party, with weather, news and checks rolled ahead.</p>
      <div class="row">
        <Button icon="print" onClick={printPacket}>
          {isServed ? "Make the packet" : "Print the packet"}
        </Button>
        <Button look="quiet" icon="route" onClick={planAhead}>
          Plan a route first
        </Button>
      </div>
    </div>
  );
}
