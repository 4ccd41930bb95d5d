/**
 * A game's adventure as a journal. In `packs/<game>/adventure.md` each `##` heading starts a page, and a page that is
 * named after a map belongs to that map's fight. The build fills in:
 * - `@Actor[Bandit]` and `@Item[Rope]`, with an optional `{label}`: links
 * - `@Foes[]`: who is on the map
 * - `@Difficulty[]`, or `@Difficulty[without Bandit, Bandit]` or `@Difficulty[with Poacher]`: what the forecast says
 */
import { readFileSync } from "node:fs";
import path from "node:path";
import { marked } from "marked";
import { compendiumOf } from "../../bench/compendium.ts";
import { adventureId } from "../../src/foundry/packs.ts";
import manifest from "../../system.json" with { type: "json" };
import { ROOT } from "../paths.ts";
import { rulesOf, type PackActor } from "./actors.ts";
import { describeDifficulty } from "./difficulty.ts";
import type { PackItem } from "./items.ts";
import { journalOf } from "./journal.ts";
import { gamePlans, type Plan } from "./maps/plan.ts";
import { namedIn } from "./scenes.ts";
import { type PackDocument, stableId } from "./source.ts";

const MACRO = /@(Actor|Item|Foes|Difficulty)\[([^\]]*)\](?:\{([^}]+)\})?/g;

/** A roll with a label. The link shows only that, so the page says after it what is rolled. */
const LABELLED_ROLL = /@(?:Check|Damage|Heal)\[([^\]]+)\]\{[^}]+\}/g;

/** The same map with some foes gone, the last of each name first, or with more beside the first. */
function varied(plan: Plan, change: string): Plan {
  const [, how, list] = /^(with|without) (.+)$/.exec(change) ?? [];
  const foes = [...plan.foes];
  for (const name of list?.split(/,\s+/) ?? []) {
    const last = foes.findLastIndex((foe) => foe.name === name);
    if (how === "with") foes.push({ column: 0, row: 0, ...foes[0], name });
    else if (last < 0) throw new Error(`${plan.name} has no ${name} to do without.`);
    else foes.splice(last, 1);
  }
  if (change && !list) throw new Error(`${plan.name}: "${change}" must start with "with" or "without".`);
  return { ...plan, foes };
}

export function adventureJournal(game: string, actors: PackActor[], items: PackItem[]): PackDocument {
  const source = readFileSync(path.join(ROOT, "packs", game, "adventure.md"), "utf8");
  const [heading = "", ...sections] = source.split(/^## /m);
  const rules = rulesOf(game);
  const compendium = compendiumOf(rules, actors);
  const plans = gamePlans(game).adventure;
  const link = (type: "Actor" | "Item", name: string, label = name): string => {
    const { _id } = namedIn<PackDocument>(type === "Actor" ? actors : items, name);
    return `@UUID[Compendium.${manifest.id}.${game}-${type.toLowerCase()}s.${type}.${_id}]{${label}}`;
  };
  const foesOn = ({ foes }: Plan): string =>
    [...new Set(foes.map(({ name = "" }) => name))]
      .map((name) => {
        const { length } = foes.filter((foe) => foe.name === name);
        return `${link("Actor", name)}${length > 1 ? ` × ${length}` : ""}`;
      })
      .join(", ");
  const pages = sections.map((section) => {
    const [name = "", ...lines] = section.split("\n");
    const filled = lines
      .join("\n")
      .replace(LABELLED_ROLL, "$& ($1)")
      .replace(MACRO, (_, macro: string, argument: string, label: string | undefined) => {
        if (macro === "Actor" || macro === "Item") return link(macro, argument.replace(/\s+/g, " "), label);
        const plan = namedIn(plans, name);
        return macro === "Foes"
          ? foesOn(plan)
          : describeDifficulty(rules, compendium, varied(plan, argument.replace(/\s+/g, " ")));
      });
    return { id: stableId(game, "adventure", name), name, html: marked.parse(filled, { async: false }) };
  });
  return journalOf(adventureId(game), heading.replace(/^# /, "").trim(), pages);
}
