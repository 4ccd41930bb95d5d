import { t } from "../foundry/text.ts";
import type { CheckRequest } from "./schema.ts";

export function requestLabel({ name, targetNumber }: CheckRequest): string {
  return targetNumber === undefined ? t("request.label", { name }) : t("request.labelAgainst", { name, targetNumber });
}
