import { templateText } from "../base/host/template-files.ts";
import { terrainsOf } from "../world/expedition/bare-checks.ts";
import type { World } from "../world/types.ts";
import { huntingFigures, weatherFigures } from "./reference/chances.ts";
import { fightFigures } from "./reference/fights.ts";
import type { SlotValues } from "./reference/figures.ts";
import { hexFigures, travelFigures } from "./reference/land.ts";
import { encounterFigures } from "./reference/meetings.ts";
import type { SectionOf } from "./types.ts";

/** The wording is in templates/text/rules, with a slot in braces for each figure. */
function filled(subject: string, figures: SlotValues): string {
  return templateText(`text/rules/${subject}.md`).replace(/\{(\w+)\}/g, (_, slot: string) => String(figures[slot]));
}

/** The rules, worked out for this campaign's options, party and terrains. */
export function rulesSection(world: World): SectionOf<"prose"> {
  const { campaign } = world;
  const terrains = terrainsOf(world, campaign.map.grid.ids);
  const subjects = [
    filled("reading", hexFigures(campaign)),
    filled("travel", travelFigures(campaign, terrains)),
    filled("encounters", encounterFigures(campaign, terrains)),
    filled("hunting", huntingFigures(campaign, terrains)),
    filled("weather", weatherFigures(campaign)),
    filled("settlements", {}),
    filled("dungeons", {}),
  ];
  return {
    kind: "prose",
    style: "reference",
    title: "The rules",
    anchor: "rules",
    group: "rules",
    intro: "Every figure here is worked out for this map and this party.",
    text: `${world.wording.say(subjects.join("\n"))}\n${filled("fights", fightFigures(world))}`,
  };
}
