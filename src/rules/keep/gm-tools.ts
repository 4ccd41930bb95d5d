import { askNothing, movesFor } from "../engine/move.ts";
import { whilePrompted } from "../engine/prompts.ts";
import { sideName, sidesOf } from "../engine/sides.ts";
import { nextRound } from "../engine/time.ts";
import { say, who } from "../text/phrase.ts";
import { refuse } from "../text/refusal.ts";
import { DEFENCES, type Defence } from "./constants.ts";
import type { Keep, KeepFight, KeepFighter } from "./game.ts";
import { placeSide, sidesInOrder } from "./initiative.ts";
import { readyDefence } from "./moves/actions.ts";
import { usualWeapon } from "./moves/attack.ts";
import { askCondition, readyAttack } from "./moves/ready.ts";
import { giveUpTurn, pointsOf } from "./points.ts";
import { awaited, current } from "./turns.ts";

const { tool } = movesFor<Keep>();

const READIED = [...DEFENCES, "both", "attack"] as const;

function actingNpcs({ fighters, play }: KeepFight): KeepFighter[] {
  return fighters.filter(({ npc, out, side }) => npc && !out && side === play.acting);
}

const lacking = ({ state }: KeepFighter, defences: readonly Defence[]): Defence[] =>
  defences.filter((defence) => !state[defence]);

export const gmTools = {
  endTurn: tool({
    icon: "hourglass-end",
    instant: true,
    blocked: whilePrompted,
    ask: askNothing,
    run(fight, _, __, context) {
      // Play waits with nobody to act only while nobody has any action points at all.
      if (!current(fight)) return nextRound(fight, context);
      for (const fighter of awaited(fight)) giveUpTurn(fighter);
    },
  }),
  readyNpcs: tool({
    icon: "shield-halved",
    prominent: true,
    blocked: (fight) =>
      whilePrompted(fight) ??
      (actingNpcs(fight).some((npc) => pointsOf(fight, npc)) ? undefined : say("keep.refusal.noNpcs")),
    ask(form, fight) {
      const action = form.pick("action", READIED, (id) => say(`keep.readied.${id}`));
      const condition = action === "attack" ? askCondition(form, fight) : undefined;
      const defences = DEFENCES.filter((defence) => action === defence || action === "both");
      const costTo = (npc: KeepFighter): number => (condition ? 1 : lacking(npc, defences).length);
      const wanted = actingNpcs(fight).filter((npc) => costTo(npc) > 0);
      const npcs = wanted.filter((npc) => pointsOf(fight, npc) > 0);
      const short = wanted.filter((npc) => pointsOf(fight, npc) < costTo(npc));
      if (npcs.length) return { npcs, short, defences, condition };
      return refuse(short.length ? "keep.note.short" : "keep.refusal.allReadied", {
        names: short.map(who),
        count: short.length,
      });
    },
    odds: (_, __, { npcs, short }) => ({
      notes: [
        say("keep.note.readyNpcs", { count: npcs.length }),
        ...(short.length ? [say("keep.note.short", { names: short.map(who), count: short.length })] : []),
      ],
    }),
    run(fight, _, { npcs, short, defences, condition }, context) {
      for (const npc of npcs) {
        if (condition) readyAttack(npc, condition, usualWeapon(fight, npc)?.cost ?? 1);
        for (const defence of lacking(npc, defences)) if (pointsOf(fight, npc)) readyDefence(npc, defence);
      }
      for (const npc of short) {
        const missed = (condition ? ["attack"] : lacking(npc, defences)).map((id) => say(`keep.move.${id}`));
        context.tell?.({ by: npc.id, text: say("keep.line.short", { name: who(npc), missed }) });
      }
    },
  }),
  setOrder: tool({
    icon: "arrow-down-1-9",
    anytime: true,
    blocked: (fight) => (sidesOf(fight).length > 1 ? undefined : say("keep.refusal.oneSide")),
    ask(form, fight) {
      const sides = sidesInOrder(fight).map(({ side }) => side.id);
      const side = form.pick("side", sides, (id) => sideName(fight, id), sides.at(-1));
      return { side, place: form.count("place", 1, sides.length, 1) };
    },
    odds: ({ round }) => ({ notes: [...(round ? [say("keep.note.reorder")] : []), say("keep.note.noRoll")] }),
    run(fight, _, { side, place }) {
      fight.play.ordered = true;
      placeSide(fight, side, place - 1);
    },
  }),
  ambush: tool({
    icon: "user-ninja",
    anytime: true,
    prominent: true,
    blocked: (fight) => (fight.round ? say("keep.refusal.lateAmbush") : undefined),
    ask(form, fight) {
      const sides = sidesOf(fight);
      const usual = sides.find((side) => side === (fight.play.ambusher ?? "hostile"));
      return { side: form.pickOrNone("ambusher", sides, (id) => sideName(fight, id), usual) };
    },
    odds: () => ({ notes: [say("keep.note.ambush")] }),
    run(fight, _, { side }) {
      fight.play.ambusher = side ?? null;
      if (side) placeSide(fight, side, 0);
    },
  }),
};
