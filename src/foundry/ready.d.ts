// Our code runs from Foundry's hooks on, so `game` and `ui` need no checks.
declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: true;
  }
}

export {};
