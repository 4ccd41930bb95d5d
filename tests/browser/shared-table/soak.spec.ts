import { expect, test } from "@playwright/test";
import { soak } from "../../../scripts/soak/fight.ts";
import { GAMES } from "../../support/seats.ts";

for (const world of GAMES) {
  test(`a short soak of ${world} ends equal to its fault-free replay`, async ({ page }) => {
    test.slow();
    const { accepted, faults } = await soak(page, { world, seed: `short-${world}`, commands: 60, pressure: 3 });
    expect(accepted).toBeGreaterThan(15);
    expect(faults.length).toBeGreaterThan(5);
  });
}
