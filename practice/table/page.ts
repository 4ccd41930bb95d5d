/** The page around the seats: it reads the address, opens the world and wires the header. */
import "../styles/page.css";
import { chooseTheme, followTheme, isDark } from "../world/theme.ts";
import { element, showNotice } from "./elements.ts";
import { hintFor } from "./hint.ts";
import { sampleWorld, WORLDS, type WorldName } from "./sample-world.ts";
import { Table } from "./table.ts";
import { isUserKey, USERS } from "./users.ts";
import { archiveOf, wireWorldControls } from "./world-controls.ts";

const address = new URL(location.href);
const option = (name: string): string => address.searchParams.get(name)?.trim().toLowerCase() ?? "";
const world = WORLDS.find((name) => name === option("world")) ?? "keep";
const foundry = option("foundry") === "13" ? 13 : 14;

const ABOUT: Record<WorldName, string> = {
  pin: "Everyone declares an action, then initiative decides who gets to interrupt whom.",
  keep: "Sides take turns on three action points each. Roll a handful of dice and keep the best.",
  pool: "Your initiative is a heap of dice, and everything you do is paid for out of it.",
  empty: "The card in the Gamemaster’s chat imports an adventure. Its story is in the Journal tab.",
};
/** One move is several writes, and earns one hint. */
const HINT_DELAY_MS = 200;

/** Each link changes one option of the address and keeps the others. */
function pointSwitchers(): void {
  for (const [name, current] of Object.entries({ world, foundry })) {
    for (const link of document.querySelectorAll<HTMLAnchorElement>(`a[data-${name}]`)) {
      const value = link.dataset[name] ?? "";
      link.search = String(
        new URLSearchParams({
          ...Object.fromEntries(address.searchParams),
          world,
          foundry: String(foundry),
          [name]: value,
        }),
      );
      link.ariaCurrent = value === String(current) ? "page" : null;
    }
  }
}

function wireTheme(): void {
  const button = element("#dark");
  button.ariaPressed = String(isDark());
  button.addEventListener("click", () => {
    chooseTheme(!isDark());
    button.ariaPressed = String(isDark());
  });
}

function wirePlayerSeat(table: Table): void {
  const select = element<HTMLSelectElement>("#player-seat");
  const choices = Object.entries(USERS).filter(([key]) => key !== "gm");
  let seat = table.seats.find((name) => choices.some(([key]) => key === name));
  select.append(...choices.map(([key, { name }]) => new Option(name, key)));
  select.value = seat ?? "";
  select.addEventListener("change", () => {
    if (seat && table.seats.includes(seat)) table.closeSeat(seat);
    if (isUserKey(select.value)) seat = table.addSeat(select.value);
  });
}

async function showHint(table: Table): Promise<void> {
  await table.idle();
  const { stage, advice, seat } = hintFor(table);
  // Setting the same words again would have a screen reader repeat them.
  for (const [part, words] of [
    [element("#hint strong"), stage],
    [element("#hint span"), advice],
  ] as const) {
    if (part.textContent !== words) part.textContent = words;
  }
  for (const section of document.querySelectorAll<HTMLElement>(".seat")) {
    section.classList.toggle("called", section.dataset.seat === seat);
  }
}

async function openTable(): Promise<void> {
  const archive = await archiveOf({ game: world, foundry });
  const saved = (await archive.load()) ?? (await sampleWorld(world));
  let hintTimer = 0;
  const onChange = (): void => {
    clearTimeout(hintTimer);
    hintTimer = window.setTimeout(() => void showHint(table), HINT_DELAY_MS);
  };
  const table = new Table({ world, foundry, archive, container: element("main"), onChange }, saved);
  const seats = option("seats")
    .split(/\s*,\s*/)
    .filter(isUserKey);
  for (const user of seats.length > 0 ? seats : (["gm", "player"] as const)) table.addSeat(user);
  wirePlayerSeat(table);
  wireWorldControls(table, { game: world, foundry });
  Object.assign(window, { table });
}

function showFailure(error: unknown): void {
  showNotice(`The table could not open. ${String(error)}`, { failed: true });
  console.error(error);
}

document.body.dataset.game = world;
element("#about").textContent = ABOUT[world];
element("#dismiss").addEventListener("click", () => (element("#notice").hidden = true));
followTheme();
pointSwitchers();
wireTheme();
openTable().catch(showFailure);
