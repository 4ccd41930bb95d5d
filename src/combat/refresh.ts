/** Core redraws for a write to the Combat or a Combatant, but knows nothing of what else a fight depends on. */
import { characterAt } from "./actors.ts";
import { isLate, type Mark } from "./documents.ts";
import { becomeReferee, isReferee } from "./referee/office.ts";
import { referee } from "./referee/world.ts";
import { mirrorStatuses } from "./statuses.ts";
import { raiseTurnEvents } from "./turn-events.ts";

const LEAST_PAUSE_MS = 5;
const REFEREE_PATIENCE_MS = 1000;

const dueCombats = new Set<Combat.Implementation>();
const undrawn = new Set<Combat.Implementation>();
const dueActors = new Set<string>();
let drawing = false;
let timer: ReturnType<typeof setTimeout> | undefined;
/** Longer than a redraw takes, so that a flood of changes cannot spend most of its time on them. */
let pause = LEAST_PAUSE_MS;

/** Tells modules of a fight whose round and turn are up to date. */
export function announce(combat: Combat.Implementation, mark?: Mark, ended = false): void {
  if (!isLate(mark)) raiseTurnEvents(combat, () => referee.idle(), mark, ended);
  Hooks.callAll("pinKeepPool.fightChanged", combat);
}

/** Nothing says when one of a GM's two windows closes, so the other steps in if a hand edit leaves play stuck. */
function stepInIfStuck(combat: Combat.Implementation): void {
  if (!game.user.isActiveGM || isReferee() || !combat.reading.owedCommand) return;
  const { id } = combat.reading.ledger?.head ?? {};
  setTimeout(() => {
    if (combat.reading.ledger?.head.id === id && combat.reading.owedCommand) void becomeReferee();
  }, REFEREE_PATIENCE_MS);
}

async function redraw(): Promise<void> {
  const began = performance.now();
  const combats = [...dueCombats].filter(({ id }) => game.combats.has(id ?? ""));
  const actors = [...dueActors];
  const isOnShow = combats.some((combat) => undrawn.has(combat) && combat === ui.combat.viewed);
  for (const due of [dueCombats, undrawn, dueActors]) due.clear();
  try {
    for (const combat of combats) {
      combat.refresh();
      announce(combat);
      referee.review(combat.uuid);
      stepInIfStuck(combat);
    }
    if (actors.length) void referee.enqueue(() => mirrorStatuses(actors.flatMap((uuid) => characterAt(uuid) ?? [])));
    if (isOnShow) await ui.combat.render();
  } finally {
    pause = Math.max(LEAST_PAUSE_MS, 2 * (performance.now() - began));
    drawing = false;
    awaitQuiet();
  }
}

function awaitQuiet(): void {
  clearTimeout(timer);
  timer = setTimeout(() => {
    timer = undefined;
    if (dueCombats.size || dueActors.size) schedule();
  }, pause);
}

/** The first change is drawn at once, with any that came in the same write. Those hard behind it wait for a pause. */
function schedule(): void {
  if (drawing) return;
  if (timer !== undefined) return awaitQuiet();
  drawing = true;
  queueMicrotask(() => void redraw());
}

/** Call it when a fight has changed in a way that core has drawn, as when a combatant does. */
export function reviewFight(combat: Combat.Implementation): void {
  combat.dropReading();
  dueCombats.add(combat);
  schedule();
}

/** Call it when anything else that these fights read has changed. */
export function refreshFights(combats: readonly Combat.Implementation[]): void {
  for (const combat of combats) {
    undrawn.add(combat);
    reviewFight(combat);
  }
}

export function isRefreshDue(combat: Combat.Implementation): boolean {
  return dueCombats.has(combat);
}

/** Has the referee bring these actors' statuses up to date. */
export function mirrorLater(actors: readonly Actor.Implementation[]): void {
  for (const { uuid } of actors) dueActors.add(uuid);
  if (actors.length) schedule();
}

/** Resolves once every change so far has been drawn, and the referee has done what follows from it. */
export async function refreshed(): Promise<void> {
  do await Promise.all([referee.idle(), new Promise((resolve) => setTimeout(resolve))]);
  while (drawing || dueCombats.size || dueActors.size);
  await referee.idle();
}
