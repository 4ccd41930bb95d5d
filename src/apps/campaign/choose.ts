import type { CharacterActor } from "../../data/actor.ts";
import { numberWithin } from "../../data/fields.ts";
import type { GameItem } from "../../data/item.ts";
import { draw } from "../../foundry/templates.ts";
import { t } from "../../foundry/text.ts";
import { say } from "../../rules/text/phrase.ts";
import { refuse } from "../../rules/text/refusal.ts";
import { needsFirstAid } from "./care.ts";
import { companionsOf, type Companion } from "./companions.ts";
import { giveFirstAid, moveGear } from "./errands.ts";

interface ChooserOptions {
  title: string;
  /** Names the list of companions, and the button. */
  label: string;
  confirm: string;
  companions: Companion[];
  /** Asks how many, if there is more than one. */
  most?: number;
}

async function choose({
  title,
  label,
  confirm,
  companions,
  most = 1,
}: ChooserOptions): Promise<{ companion: string; count?: string } | null> {
  const options = companions.map(({ actor, name }) => ({ uuid: actor.uuid, name }));
  const content = await draw("sheets/choose", { label, options, most: most > 1 && most });
  const answer = await foundry.applications.api.DialogV2.input({ window: { title }, content, ok: { label: confirm } });
  return answer as { companion: string; count?: string } | null;
}

/** @throws Refusal */
export async function offerFirstAid(helper: CharacterActor): Promise<void> {
  if (needsFirstAid(helper)) refuse("care.helperDown", { name: helper.name });
  const companions = companionsOf(helper).filter(({ actor }) => needsFirstAid(actor));
  if (!companions.length) refuse("care.nobodyDown");
  const answer = await choose({
    title: "PKP.sheet.firstAid",
    label: t("care.patient"),
    confirm: "PKP.care.give",
    companions,
  });
  if (answer) await giveFirstAid({ helper: helper.uuid, patient: answer.companion });
}

/** @throws Refusal */
export async function offerGear(item: GameItem, giver: CharacterActor): Promise<void> {
  const companions = companionsOf(giver);
  if (!companions.length) refuse("gear.nobody");
  const most = item.system.quantity ?? 1;
  const answer = await choose({
    title: "PKP.sheet.give",
    label: t("gear.to"),
    confirm: "PKP.gear.give",
    companions,
    most,
  });
  if (!answer) return;
  const count = answer.count === undefined ? undefined : numberWithin(answer.count, say("gear.count"), [1, most]);
  await moveGear({ item: item.uuid, to: answer.companion, count });
}
