import { isCharacter, type CharacterActor } from "../data/actor.ts";
import { characterAt, STAMP } from "./actors.ts";
import { queueMirror } from "./referee/referee.ts";
import { membersOf } from "./roster.ts";
import { STATUSES } from "./statuses.ts";

const TOKEN_FIELDS = ["name", "disposition", "actorLink", "actorId", "delta"];

const actorsIn = (combat: Combat.Implementation): CharacterActor[] => membersOf(combat).map(({ actor }) => actor);

/** Looked up again when the job runs, since they may be gone by then. */
function mirrorLater(actors: readonly CharacterActor[]): void {
  queueMirror(() => actors.flatMap(({ uuid }) => characterAt(uuid) ?? []));
}

function announce(combat: Combat.Implementation): void {
  Hooks.callAll("pinKeepPool.fightChanged", combat);
}

function mirrorFight(combat: Combat.Implementation): void {
  queueMirror(() => actorsIn(combat));
}

/** Core redraws for a write to the Combat or a Combatant, but knows nothing of what else a fight depends on. */
function refresh(combats: readonly Combat.Implementation[]): void {
  for (const combat of combats) {
    combat.refresh();
    if (ui.combat.viewed === combat) void ui.combat.render();
    announce(combat);
    mirrorFight(combat);
  }
}

function onActorChange(actor: unknown, stamp?: unknown): void {
  if (!(actor instanceof Actor)) return;
  // By id, so that a change to an actor also reaches its unlinked tokens.
  const combats = game.combats.filter(({ combatants }) => combatants.some(({ actorId }) => actorId === actor.id));
  // A command's write to an actor brings nothing new to its own fight, which has shown it since the commit.
  refresh(combats.filter(({ reading }) => stamp === undefined || reading.ledger?.head.id !== stamp));
  if (isCharacter(actor) && !actor.pack) mirrorLater([actor]);
}

function onCombatantChange({ parent, actor }: Combatant.Implementation): void {
  if (!parent) return;
  announce(parent);
  mirrorFight(parent);
  if (actor && isCharacter(actor)) mirrorLater([actor]);
}

/** Keeps every fight in step with hand edits. Nothing here writes, except the referee's mirroring of statuses. */
export function watchDocuments(): void {
  Hooks.on("updateCombat", announce);
  Hooks.on("deleteCombat", (combat) => {
    announce(combat);
    mirrorLater(actorsIn(combat));
  });
  for (const change of ["create", "update", "delete"] as const) {
    Hooks.on(`${change}Combatant`, onCombatantChange);
    Hooks.on(`${change}Item`, ({ parent }: Item.Implementation) => onActorChange(parent));
    Hooks.on(`${change}ActiveEffect`, ({ parent, statuses }: ActiveEffect.Implementation) => {
      // Our own statuses only mirror the fight.
      if (!STATUSES.some((id) => statuses.has(id))) onActorChange(parent);
    });
  }
  Hooks.on("createActor", (actor) => onActorChange(actor));
  Hooks.on("deleteActor", (actor) => onActorChange(actor));
  Hooks.on("updateActor", (actor, changed) => onActorChange(actor, foundry.utils.getProperty(changed, STAMP)));
  Hooks.on("updateToken", (token, changed) => {
    if (!TOKEN_FIELDS.some((field) => field in changed)) return;
    refresh(game.combats.filter(({ combatants }) => combatants.some(({ tokenId }) => tokenId === token.id)));
  });
  refresh(game.combats.contents);
}
