import { isCharacter } from "../data/actor.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { watchScenes } from "../map/scene.ts";
import { PLACE_FIELDS } from "../map/tokens.ts";
import { GAMES, onRulesLoaded } from "../rules/games.ts";
import { STAMPS } from "./changes.ts";
import { isLate, markOn } from "./documents.ts";
import { referee } from "./referee/world.ts";
import { announce, isRefreshDue, mirrorLater, refreshFights, reviewFight } from "./refresh.ts";
import { clearOldDefeats, STATUSES } from "./statuses.ts";
import { startFollowingTurns } from "./turn-events.ts";

const TOKEN_FIELDS = ["name", "hidden", "disposition", "actorLink", "actorId", "delta", ...PLACE_FIELDS];
const RULE_SETTINGS = new Set(
  GAMES.flatMap(({ settings }) => Object.keys(settings).map((key) => `${SYSTEM_ID}.${key}`)),
);

/** By id, so that a change to an actor also reaches its unlinked tokens. */
function combatsWith({ id }: Actor.Implementation): Combat.Implementation[] {
  return game.combats.filter(
    (combat) => isRefreshDue(combat) || combat.combatants.some(({ actorId }) => actorId === id),
  );
}

function onActorChange(actor: unknown): void {
  if (!(actor instanceof Actor)) return;
  refreshFights(combatsWith(actor));
  if (isCharacter(actor) && !actor.pack) mirrorLater([actor]);
}

/** A fight shows a command's wounds from the commit on, so their landing is news only where it differs from that. */
function onOwnActorWrite(actor: Actor.Implementation): void {
  const isNews = (combat: Combat.Implementation): boolean =>
    isRefreshDue(combat) ||
    combat.reading.combatants.some(
      (combatant) =>
        combatant.actorId === actor.id &&
        (!actor.isToken || combatant.tokenId === actor.token?.id) &&
        combat.reading.differsFromSheet(combatant),
    );
  refreshFights(game.combats.filter(isNews));
  if (!game.combats.some(({ combatants }) => combatants.some(({ actorId }) => actorId === actor.id)))
    mirrorLater([actor]);
}

/** A command's card says that all its writes are done, so a wound that was vetoed stops showing. */
function onCardWrite({ id }: ChatMessage.Implementation): void {
  const behind = game.combats.filter(({ reading }) => {
    const head = reading.ledger?.head;
    return (
      (head?.id === id || head?.pending.undoes === id) &&
      reading.combatants.some((one) => reading.differsFromSheet(one))
    );
  });
  refreshFights(behind);
}

function onEffectChange({ parent, statuses }: ActiveEffect.Implementation, options: unknown): void {
  const actor = parent instanceof Item ? parent.parent : parent;
  // Our own statuses only mirror the fight, and need another look only if one came late.
  if (!STATUSES.some((id) => statuses.has(id))) onActorChange(actor);
  else if (actor instanceof Actor && isLate(markOn(options))) mirrorLater([actor]);
}

function onJoin(combat: Combat.Implementation, combatants: readonly Combatant.Implementation[]): void {
  const { DEFEATED } = CONFIG.specialStatusEffects;
  const marked = new Set(combatants.flatMap(({ id, actor }) => (id && actor?.statuses.has(DEFEATED) ? id : [])));
  if (marked.size) void referee.enqueue(() => clearOldDefeats(combat, marked));
}

function onCombatantChange({ parent, actor }: Combatant.Implementation): void {
  if (parent) reviewFight(parent);
  if (actor) mirrorLater([actor]);
}

function onTokenChange(token: TokenDocument.Implementation, changed: { hidden?: unknown }, userId: string): void {
  if (!TOKEN_FIELDS.some((field) => field in changed)) return;
  const combatants = game.combats.contents.flatMap((combat) =>
    combat.combatants.filter(({ tokenId }) => tokenId === token.id),
  );
  refreshFights(combatants.flatMap(({ parent }) => parent ?? []));
  if (changed.hidden !== false || userId !== game.user.id) return;
  // Revealing the token reveals its row.
  for (const combatant of combatants) if (combatant._source.hidden) void combatant.update({ hidden: false });
}

/** A saved copy that has no stamps holds none of our changes, but merging it would leave the present stamps on. */
function blankStampsOfCopy(actor: Actor.Implementation, changes: { system?: unknown; items?: unknown }): void {
  const { getProperty, setProperty } = foundry.utils;
  if (!changes.system || !Array.isArray(changes.items)) return;
  for (const copy of [changes, ...changes.items]) {
    const present = copy === changes ? actor : actor.items.get(copy._id);
    if (present && getProperty(present, STAMPS) && !getProperty(copy, STAMPS)) setProperty(copy, STAMPS, "");
  }
}

/** Keeps every fight in step with hand edits. */
export function watchDocuments(): void {
  Hooks.on("createCombat", (combat) => {
    startFollowingTurns(combat);
    onJoin(combat, combat.combatants.contents);
    referee.review(combat.uuid);
  });
  Hooks.on("updateCombat", (combat, _, options) => announce(combat, markOn(options)));
  Hooks.on("deleteCombat", (combat) => {
    announce(combat, undefined, true);
    mirrorLater(combat.combatants.contents.flatMap(({ actor }) => actor ?? []));
  });
  Hooks.on("createCombatant", (combatant) => {
    if (combatant.parent) onJoin(combatant.parent, [combatant]);
  });
  for (const change of ["create", "update", "delete"] as const) {
    Hooks.on(`${change}Combatant`, onCombatantChange);
    Hooks.on(`${change}Item`, ({ parent }: Item.Implementation) => onActorChange(parent));
  }
  for (const change of ["create", "delete"] as const) {
    Hooks.on(`${change}Actor`, (actor: Actor.Implementation) => onActorChange(actor));
    Hooks.on(`${change}ActiveEffect`, onEffectChange);
  }
  for (const change of ["create", "update"] as const) {
    Hooks.on(`${change}ChatMessage`, onCardWrite);
    Hooks.on(`${change}Setting`, ({ key }: Setting.Implementation) => {
      if (RULE_SETTINGS.has(key)) refreshFights(game.combats.contents);
    });
  }
  Hooks.on("updateActiveEffect", (effect, _, options) => onEffectChange(effect, options));
  Hooks.on("preUpdateActor", blankStampsOfCopy);
  Hooks.on("updateActor", (actor, _, options) => (markOn(options) ? onOwnActorWrite : onActorChange)(actor));
  Hooks.on("updateToken", (token, changed, _, userId) => onTokenChange(token, changed, userId));
  watchScenes(refreshFights);
  onRulesLoaded(() => refreshFights(game.combats.contents));

  for (const combat of game.combats) {
    combat.refresh();
    startFollowingTurns(combat);
  }
  refreshFights(game.combats.contents);
}
