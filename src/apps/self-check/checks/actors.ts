import { characterAt, trackPath } from "../../../combat/actors.ts";
import { makeChanges, STAMPS } from "../../../combat/changes.ts";
import { DOCUMENTS, markOn } from "../../../combat/documents.ts";
import { STATUSES } from "../../../combat/statuses.ts";
import type { CharacterActor } from "../../../data/actor.ts";
import { ratingIds } from "../../../rules/character.ts";
import type { GameBasics } from "../../../rules/engine/rule-set.ts";
import type { Check } from "../check.ts";
import { expectSame, noted, present } from "../findings.ts";
import { refereeIdle } from "../sweep.ts";

const { getProperty } = foundry.utils;

export function vitalTrack(rules: GameBasics): string {
  const vital = rules.sheet.tracks.find((track) => track.vital);
  return present("TrackRules#vital", vital).id;
}

export function harmTo(actor: CharacterActor): number {
  const id = vitalTrack(actor.system.rules);
  const { value, max } = present(id, actor.system.tracks[id]);
  return max - value;
}

async function toggleEachStatus(actor: CharacterActor): Promise<void> {
  // The referee would take away a status that no fight explains.
  await refereeIdle();
  for (const { id, _id } of CONFIG.statusEffects.filter((status) => STATUSES.includes(status.id))) {
    for (const active of [true, false]) {
      await actor.toggleStatusEffect(id, { active });
      const found = [actor.statuses.has(id), actor.effects.some((effect) => effect.id === _id)];
      expectSame(`Actor#statuses, #effects: ${id}`, found, [active, active]);
    }
  }
}

export function actorChecks(rules: GameBasics): Check[] {
  const track = vitalTrack(rules);
  const path = `system.ratings.${ratingIds(rules.sheet.groups)[0]}`;
  return [
    {
      id: "newActor",
      async run(sandbox) {
        const actor = await sandbox.actor(rules);
        const { bar1, displayBars } = actor.prototypeToken;
        const expected = [rules.sheet.tracks[0]?.id, CONST.TOKEN_DISPLAY_MODES.OWNER];
        expectSame("PrototypeToken#bar1, #displayBars", [bar1.attribute, displayBars], expected);
        const stored = `system.${track}.value`;
        expectSame(stored, getProperty(actor.toObject(), stored), actor.system.tracks[track]?.max);
      },
    },
    {
      id: "typedNumbers",
      async run(sandbox) {
        const actor = await sandbox.actor(rules);
        await actor.update({ [path]: "3" });
        expectSame(`${path} = "3"`, getProperty(actor.toObject(), path), 3);
      },
    },
    {
      id: "rollData",
      async run(sandbox) {
        const actor = await sandbox.actor(rules);
        const { total } = Roll.create(`@tracks.${track}.max`, actor.getRollData()).evaluateSync();
        expectSame("Actor#getRollData", total, actor.system.tracks[track]?.max);
      },
    },
    {
      id: "range",
      run() {
        const field = new foundry.data.fields.NumberField({ min: 1, max: 5 });
        return noted(field.clean(99) === 5 ? "clamped" : "notClamped");
      },
    },
    {
      id: "emptyUpdate",
      async run(sandbox) {
        const actor = await sandbox.actor(rules);
        return noted((await actor.update({ name: actor.name })) ? "emptyWritten" : "emptySkipped");
      },
    },
    {
      id: "unlinkedToken",
      async run(sandbox) {
        const base = await sandbox.actor(rules);
        const actor = await sandbox.unlinked(base);
        const updated = new Set<string>();
        sandbox.untilCleared(
          "updateActor",
          Hooks.on("updateActor", ({ uuid }, _, options) => {
            if (markOn(options)) updated.add(uuid);
          }),
        );
        const wound = { kind: "count", uuid: actor.uuid, by: { [trackPath(track)]: -1 } } as const;
        await makeChanges([wound], { id: "stamped", lift: false }, DOCUMENTS);
        present("updateActor: options.pkp", updated.has(actor.uuid));
        const found = present("fromUuidSync", characterAt(actor.uuid));
        expectSame("TokenDocument#actor", [harmTo(found), getProperty(found, STAMPS)], [1, "stamped"]);
        expectSame("TokenDocument#baseActor", [harmTo(base), getProperty(base, STAMPS) ?? ""], [0, ""]);
      },
    },
    {
      id: "statuses",
      async run(sandbox) {
        const actor = await sandbox.actor(rules);
        await toggleEachStatus(actor);
        await toggleEachStatus(await sandbox.unlinked(actor));
      },
    },
  ];
}
