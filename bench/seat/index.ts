// Runs inside a GM's seat on the practice table, and uses only what a macro could.
import type { Api } from "../../src/api.ts";
import { median, type Timings } from "../timing.ts";

/** The types leave this out. */
interface Chat {
  processMessage(typed: string): Promise<unknown>;
}

/** So that no fight ends while it is being timed. A track of null starts full. */
const HARDY = {
  bonuses: { health: 50, physical: 50, mental: 50 },
  health: { value: null },
  physical: { value: null },
  mental: { value: null },
};
const RUNS = 25;
const api = (): Api => (game.system as unknown as { api: Api }).api;
const quiet = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve, 25));

let lastDrawn = 0;
const counts = { redraws: 0, writes: 0 };

function markDrawn(): void {
  // Reading a size makes the browser lay the page out, which is part of a redraw.
  document.body.getBoundingClientRect();
  lastDrawn = performance.now();
}

/** The median time from the start of `action` until it has resolved and all that it drew is laid out. */
async function time(action: () => Promise<unknown>, reset?: () => Promise<unknown>, runs = RUNS): Promise<number> {
  const times: number[] = [];
  while (times.length < runs) {
    const start = performance.now();
    await action();
    markDrawn();
    await quiet();
    times.push(lastDrawn - start);
    await reset?.();
  }
  return median(times);
}

async function stage(size: number): Promise<Combat.Implementation> {
  const models = game.actors.contents.slice(0, 8).map((actor) => actor.toObject());
  const copies = Array.from({ length: size }, (_, index) => {
    const model = models[index % models.length] as Actor.Source;
    return foundry.utils.mergeObject(
      model,
      { _id: null, name: `${model.name} ${index}`, system: HARDY },
      { inplace: false },
    );
  });
  const actors = await Actor.implementation.createDocuments(copies);
  await game.combat?.delete();
  const combat = await Combat.implementation.create({ combatants: actors.map(({ id }) => ({ actorId: id })) });
  await combat?.activate();
  if (!combat) throw new Error("The encounter was not created.");
  return combat.startCombat();
}

async function timeCommands(size: number): Promise<Timings> {
  const combat = await stage(size);
  // Past the opening moves, which in Pin are only declarations, and the browser's warm-up.
  for (let move = 0; move < size; move++) await api().playNext();
  await quiet();
  Object.assign(counts, { redraws: 0, writes: 0 });
  const toTracker: number[] = [];
  const command = await time(() => {
    const start = performance.now();
    Hooks.once("renderCombatTracker", () => {
      markDrawn();
      toTracker.push(lastDrawn - start);
    });
    return api().playNext();
  });
  const redrawsPerWrite = counts.redraws / counts.writes;
  return [
    [`a command and its redraw, ${size} combatants`, median(toTracker), redrawsPerWrite],
    [`the same, with its actors, card and statuses`, command],
    [`undo, ${size} combatants`, await time(() => combat.previousTurn())],
  ];
}

function opened(start: () => unknown): () => Promise<unknown> {
  return () =>
    new Promise((resolve) => {
      Hooks.once("renderApplicationV2", resolve);
      start();
    });
}

async function closeDialogs(): Promise<void> {
  for (const app of foundry.applications.instances.values()) {
    if (app.element.matches(".pkp-dialog, .pkp-sheet, .pkp-forecast")) await app.close({ animate: false });
  }
}

async function timeDialogs(actor: Actor.Implementation): Promise<Timings> {
  const rating = Object.keys(actor.getRollData().ratings ?? {})[1];
  const check = await time(
    opened(() => api().roll(actor, { rating })),
    closeDialogs,
  );
  await game.combat?.startCombat();
  const row = api()
    .view()
    ?.groups.flatMap(({ rows }) => rows)
    .find(({ current }) => current);
  const { move = "attack", actor: id } = row?.choices[0] ?? {};
  await quiet();
  return [
    ["the check dialog", check],
    [
      "the Declare or Attack dialog",
      await time(
        opened(() => api().ask({ move, actor: id })),
        closeDialogs,
      ),
    ],
  ];
}

async function timeForecast(): Promise<Timings> {
  const progress = (): HTMLProgressElement | null => document.querySelector(".pkp-forecast progress");
  const forecast = async (): Promise<void> => {
    document.querySelector<HTMLElement>("[data-action=forecast]")?.click();
    while (progress()?.position !== 1) await quiet();
  };
  return [["the Forecast window, 10,000 sample fights", await time(forecast, closeDialogs, 3)]];
}

async function timeSheet(actor: Actor.Implementation, size: number): Promise<Timings> {
  const item = actor.items.contents[0]?.toObject() as Item.Source;
  const more = Array.from({ length: size - actor.items.size }, () => ({ ...item, _id: null }));
  await actor.createEmbeddedDocuments("Item", more);
  return [
    [
      `a sheet with ${size} items`,
      await time(
        opened(() => actor.sheet?.render(true)),
        closeDialogs,
        9,
      ),
    ],
  ];
}

async function timeLog(size: number): Promise<Timings> {
  const cards = game.messages.filter(({ rolls }) => rolls.length > 0);
  const log = document.createElement("ol");
  document.body.append(log);
  const draw = async (): Promise<void> => {
    for (let index = 0; index < size; index++) log.append((await cards[index % cards.length]?.renderHTML()) ?? "");
  };
  const milliseconds = await time(draw, async () => log.replaceChildren(), 3);
  log.remove();
  return [[`a log of ${size} cards`, milliseconds]];
}

export async function run(): Promise<Timings> {
  Hooks.on("renderCombatTracker", () => counts.redraws++);
  Hooks.on("renderApplicationV2", markDrawn);
  Hooks.on("renderChatMessageHTML", () => void (lastDrawn = performance.now()));
  for (const write of [
    "updateCombat",
    "updateActor",
    "createChatMessage",
    "createActiveEffect",
    "deleteActiveEffect",
  ] as const) {
    Hooks.on(write, () => counts.writes++);
  }
  const actor = game.actors.find(({ hasPlayerOwner }) => hasPlayerOwner) as Actor.Implementation;
  return [
    ...(await timeForecast()),
    ...(await timeDialogs(actor)),
    ...(await timeCommands(12)),
    ...(await timeCommands(120)),
    ...(await timeLog(100)),
    ...(await timeLog(1000)),
    ["`/r 7k3`", await time(async () => (ui.chat as unknown as Chat).processMessage("/r 7k3"))],
    ...(await timeSheet(actor, 10)),
    ...(await timeSheet(actor, 100)),
  ];
}
