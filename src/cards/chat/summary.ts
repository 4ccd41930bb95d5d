import { t } from "../../foundry/text.ts";
import type { Visibility } from "../../rules/engine/visibility.ts";
import type { Card, Summary } from "../schema.ts";
import { portraitOf, type Portrait } from "./viewer.ts";

const MOST_OPEN_FALLEN = 6;

export interface SummaryContext {
  title: string;
  fallenTitle: string;
  /** So many fell that their list starts folded. */
  crowded: boolean;
  /** Only a GM gets `uuid`, to drag the item to whoever takes it. */
  fallen: { portrait: Portrait; carries: { label: string; img: string; uuid: string | undefined }[] }[];
  spent: { portrait: Portrait; things: string }[];
}

export function summaryContext({ rounds, fallen, spent }: Summary, card: Card, visibility: Visibility): SummaryContext {
  const seen = ({ of }: { of: string }): boolean => visibility.sees(of);
  const stack = ({ name, count }: { name: string; count: number }): string => t("summary.stack", { name, count });
  const count = fallen.filter(seen).length;
  return {
    fallenTitle: t("summary.fallen", { count }),
    crowded: count > MOST_OPEN_FALLEN,
    title: t("summary.title", { count: rounds }),
    fallen: fallen.filter(seen).map(({ of, carries }) => ({
      portrait: portraitOf(of, card, visibility),
      carries: carries.map((item) => ({
        label: stack(item),
        img: item.img,
        uuid: game.user.isGM ? item.uuid : undefined,
      })),
    })),
    spent: [
      ...Map.groupBy(
        spent.filter(({ of }) => visibility.seesStats(of)),
        ({ of }) => of,
      ),
    ].map(([of, things]) => ({
      portrait: portraitOf(of, card, visibility),
      things: things.map(stack).join(", "),
    })),
  };
}
