/** Foundry's sidebar starts collapsed, and choosing a tab need not open it. */
export function showTracker(): void {
  ui.combat.activate();
  if (!ui.sidebar.expanded) ui.sidebar.expand();
}
