import { parseArgs, type ParseArgsConfig } from "node:util";
import { Problem } from "./problem.ts";

/** Node's `parseArgs`, with a mistake reported as a problem that ends in the advice given. */
export function readArguments<Config extends ParseArgsConfig>(
  config: Config,
  advice: string,
): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config);
  } catch (error) {
    // Node's later sentences are about its own parser.
    const cause = error instanceof Error ? error.message.split(/\.\s/)[0] : String(error);
    throw new Problem(`${cause}.\n${advice}`);
  }
}
