/** Three rounds of Pin, worked out from the rules. Initiative dice are drawn in the roster's order. */
const step = (move, actor, input, faces, round, current, tracks = {}) => ({
  command: { move, actor, input },
  faces,
  round,
  current,
  tracks,
});

export const workedFight = {
  roster: [
    {
      id: "ada",
      side: "friendly",
      // Physical 9, Mental 6.
      ratings: { physicalStrength: 3, physicalAgility: 3, physicalEndurance: 3 },
      items: [{ type: "weapon", id: "spear", trait: "physical", damage: 1 }],
    },
    // Physical 6, Mental 6.
    { id: "bram", side: "friendly", ratings: { mentalStrength: 4, mentalAgility: 3 }, items: [] },
    {
      id: "orc",
      side: "hostile",
      // Physical 9, Mental 9.
      ratings: { physicalStrength: 3, physicalAgility: 4, physicalEndurance: 3, mentalEndurance: 3 },
      items: [{ type: "weapon", id: "axe", trait: "physical", damage: 2 }],
    },
    // Physical 6, Mental 6.
    {
      id: "witch",
      side: "hostile",
      ratings: { physicalStrength: 1, physicalAgility: 1, mentalStrength: 3 },
      items: [],
    },
  ],
  steps: [
    step("start", undefined, undefined, [], 1, "ada"),
    step("declare", "ada", { words: "Leap the chasm", rating: "physicalAgility", difficulty: 6 }, [], 1, "bram"),
    step("declare", "bram", { rating: "mentalStrength", target: "orc" }, [], 1, "orc"),
    step("declare", "orc", { rating: "physicalStrength", target: "ada" }, [], 1, "witch"),
    step("declare", "witch", { rating: "mentalStrength", target: "ada" }, [], 1, undefined),
    // Ada 2 + 3 = 5, Bram 1 + 3 = 4, orc 5 + 4 = 9, witch 4 + 2 = 6.
    step("close", undefined, undefined, [2, 1, 5, 4], 1, "orc"),
    // 2 + 3 = 5 pins Ada.
    step("act", "orc", undefined, [2], 1, "orc"),
    // 4 + 3 = 7 beats 5. She pressed on, so she crosses and does no harm.
    step("respond", "ada", { rating: "physicalAgility", stance: "pressOn" }, [4], 1, "witch", {
      ada: { physical: 9 },
      orc: { physical: 9 },
    }),
    // 3 + 3 = 6 pins Ada again.
    step("act", "witch", undefined, [3], 1, "witch"),
    // Locked into Physical, 1 + 2 = 3 loses by 3: Mental 6 - 3.
    step("respond", "ada", { rating: "mentalEndurance" }, [], 1, "bram", { ada: { mental: 3 } }),
    // 5 + 4 = 9 against the locked orc's 1 + 3 = 4: Mental 9 - 5.
    step("act", "bram", undefined, [5], 2, "ada", { orc: { mental: 4 } }),

    step("declare", "ada", { rating: "physicalStrength", target: "orc" }, [], 2, "bram"),
    step("repeat", "bram", undefined, [], 2, "orc"),
    step("repeat", "orc", undefined, [], 2, "witch"),
    step("declare", "witch", { rating: "mentalStrength", target: "bram" }, [], 2, undefined),
    // Ada 6 + 3 = 9, Bram 3 + 3 = 6, orc 5 + 4 = 9 with the higher Agility, witch 1 + 2 = 3.
    step("close", undefined, undefined, [6, 3, 5, 1], 2, "orc"),
    // They declared against each other, and 4 + 3 = 7 pins the slower.
    step("act", "orc", undefined, [4], 2, "orc"),
    // 2 + 3 = 5 loses. Margin 2 + axe 2: Physical 9 - 4, and her own attack is lost.
    step("respond", "ada", { rating: "physicalStrength", stance: "meet" }, [2], 2, "bram", { ada: { physical: 5 } }),
    // 1 + 4 = 5 against the locked orc's 4: Mental 4 - 1.
    step("act", "bram", undefined, [1], 2, "witch", { orc: { mental: 3 } }),
    // 6 + 3 = 9. She is slower, so Bram only defends.
    step("act", "witch", undefined, [6], 2, "witch"),
    // 2 + 4 = 6 loses by 3: Mental 6 - 3.
    step("respond", "bram", { rating: "mentalStrength" }, [2], 3, "ada", { bram: { mental: 3 } }),

    step("repeat", "ada", undefined, [], 3, "bram"),
    step("repeat", "bram", undefined, [], 3, "orc"),
    step("repeat", "orc", undefined, [], 3, "witch"),
    step("repeat", "witch", undefined, [], 3, undefined),
    // Ada 1 + 3 = 4, Bram 6 + 3 = 9, orc 2 + 4 = 6, witch 3 + 2 = 5.
    step("close", undefined, undefined, [1, 6, 2, 3], 3, "bram"),
    // 4 + 4 = 8 pins the orc, whose best is Mental Endurance: 2 + 3 = 5. Mental 3 - 3, and he is out.
    step("act", "bram", undefined, [4, 2], 3, "witch", { orc: { mental: 0 } }),
    // 2 + 3 = 5.
    step("act", "witch", undefined, [2], 3, "witch"),
    // 3 + 4 = 7 wins, and a defence does no harm.
    step("respond", "bram", { rating: "mentalStrength" }, [3], 3, "ada", { bram: { mental: 3 }, witch: { mental: 6 } }),
    // Re-aimed: 6 + 3 = 9 against the locked witch's 1 + 2 = 3. Margin 6 + spear 1 empties Physical 6.
    step("act", "ada", { target: "witch" }, [6], 4, "ada", { witch: { physical: 0 } }),
  ],
};
