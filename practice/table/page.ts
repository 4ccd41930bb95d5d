/** The page around the seats: it reads the address, opens the world and wires the header. */
import "../styles/page.css";
import { chooseTheme, followTheme, isDark } from "../world/theme.ts";
import { Archive } from "./archive.ts";
import { sampleWorld, WORLDS } from "./sample-world.ts";
import { Table } from "./table.ts";
import { isUserKey, USERS } from "./users.ts";

const address = new URL(location.href);
const option = (name: string): string => address.searchParams.get(name)?.trim().toLowerCase() ?? "";
const world = WORLDS.find((name) => name === option("world")) ?? "keep";
const foundry = option("foundry") === "13" ? 13 : 14;

function element<E extends HTMLElement>(selector: string): E {
  const found = document.querySelector<E>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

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

async function openTable(): Promise<void> {
  const archive = await Archive.open(`${world}-${foundry}`);
  const saved = (await archive.load()) ?? (await sampleWorld(world));
  const table = new Table({ world, foundry, archive, container: element("main") }, saved);
  const seats = option("seats")
    .split(/\s*,\s*/)
    .filter(isUserKey);
  for (const user of seats.length > 0 ? seats : (["gm", "player"] as const)) table.addSeat(user);
  wirePlayerSeat(table);
  element("#reset").addEventListener("click", () => void table.reset().catch(showFailure));
  Object.assign(window, { table });
}

function showFailure(error: unknown): void {
  element("#hint").textContent = `The table could not open. ${String(error)}`;
  console.error(error);
}

document.body.dataset.game = world;
if (world === "empty") element("#hint").textContent = "This world is empty. Import actors from a compendium to start.";
followTheme();
pointSwitchers();
wireTheme();
openTable().catch(showFailure);
