import { play } from "../cli/play.ts";
import { reportProblems } from "../cli/problem.ts";
import { DIST, PRACTICE } from "./paths.ts";

await reportProblems(() => play({ system: DIST, practice: PRACTICE }));
