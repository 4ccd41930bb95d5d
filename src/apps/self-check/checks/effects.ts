import { makeChanges, type Change } from "../../../combat/changes.ts";
import { DOCUMENTS, markOn } from "../../../combat/documents.ts";
import { changesFor } from "../../../combat/event-changes.ts";
import type { CharacterActor } from "../../../data/actor.ts";
import { changeKey, effectData, timingOf } from "../../../data/effects/convert.ts";
import { changesData, isTimedByCore } from "../../../foundry/compat.ts";
import { ratingIds } from "../../../rules/character.ts";
import { CONDITIONS, type Effect } from "../../../rules/effects/effect.ts";
import type { GameBasics } from "../../../rules/engine/rule-set.ts";
import type { Check } from "../check.ts";
import { expectSame, present } from "../findings.ts";
import { refereeIdle } from "../sweep.ts";

export function bonusTo(rules: GameBasics, value: number): Effect {
  const [id = ""] = ratingIds(rules.sheet.groups);
  return {
    id: "selfCheckEffect0",
    name: "+",
    changes: [{ of: "ratings", id, mode: "add", value, priority: 20 }],
    conditions: [],
    lasts: "rest",
    rounds: 1,
    tick: null,
    item: null,
  };
}

function write(changes: readonly Change[]): Promise<void> {
  return makeChanges(changes, { id: foundry.utils.randomID(), lift: false }, DOCUMENTS);
}

export function effectChecks(rules: GameBasics): Check[] {
  const [rating = ""] = ratingIds(rules.sheet.groups);
  const raisedBy = ({ system }: CharacterActor): number =>
    (system.ratings[rating] ?? 0) - (system.entered.ratings[rating] ?? 0);

  /** As the referee does it, and again after it has ended, as an undo does. */
  async function giveAndEnd(actor: CharacterActor): Promise<void> {
    for (const amount of [1, 2, 0, 1, 0]) {
      const event = { kind: amount ? "effectGained" : "effectEnded", on: "", effect: bonusTo(rules, amount) } as const;
      await write(changesFor([event], () => actor));
      expectSame(`${actor.isToken ? "ActorDelta" : "Actor"}#effects: ${event.kind}`, raisedBy(actor), amount);
    }
  }

  return [
    {
      id: "effects",
      async run(sandbox) {
        const actor = await sandbox.actor(rules);
        const unmarked: string[] = [];
        const hook = Hooks.on("createActiveEffect", ({ parent, uuid }, options) => {
          if (parent?.id === actor.id && !markOn(options)) unmarked.push(uuid);
        });
        sandbox.untilCleared("createActiveEffect", hook);
        await giveAndEnd(actor);
        // The token's actor inherits this one, which its delta must then replace and hide.
        await actor.createEmbeddedDocuments("ActiveEffect", [effectData(bonusTo(rules, 3))], { keepId: true });
        unmarked.length = 0;
        await giveAndEnd(await sandbox.unlinked(actor));
        expectSame("TokenDocument#baseActor", raisedBy(actor), 3);
        expectSame("createActiveEffect: options.pkp", unmarked, []);
      },
    },
    {
      id: "itemEffects",
      async run(sandbox) {
        const actor = await sandbox.actor(rules);
        const key = changeKey({ of: "ratings", id: rating });
        const effects = [{ name: "+", transfer: true, ...changesData([{ key, type: "add", value: 1 }]) }];
        const data = { name: "+", type: "gear", system: { equipped: true }, effects } as Item.CreateData;
        const [item] = (await actor.createEmbeddedDocuments("Item", [data])) ?? [];
        expectSame("Actor#appliedEffects, #effects.size", [raisedBy(actor), actor.effects.size], [1, 0]);
        await present("Item", item).update({ ["system.equipped" as string]: false });
        expectSame("ActiveEffect#isSuppressed", raisedBy(actor), 0);
      },
    },
    {
      id: "conditions",
      async run(sandbox) {
        const actor = await sandbox.actor(rules);
        await refereeIdle();
        for (const id of CONDITIONS) {
          expectSame(`CONFIG.statusEffects: ${id}`, CONFIG.statusEffects.filter((one) => one.id === id).length, 1);
          await actor.toggleStatusEffect(id, { active: true });
          const effect = present(
            `Actor#temporaryEffects: ${id}`,
            actor.temporaryEffects.find(({ statuses }) => statuses.has(id)),
          );
          present(`StatusEffectConfig#flags: ${id}`, timingOf(effect).lasts !== "forever");
          expectSame(`ActiveEffect.registry: ${id}`, isTimedByCore(effect), false);
        }
      },
    },
  ];
}
