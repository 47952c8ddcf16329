// A classic script, so that it runs before the first paint. See storage/settings.js for what it reads.
{
  const { dataset } = document.documentElement;
  dataset.script = "loading";
  // If a script does not arrive, none of them runs, and the plain forms are still a game.
  const fallBack = (/** @type {Event} */ { target }) => {
    if (target instanceof HTMLScriptElement) delete dataset.script;
  };
  addEventListener("error", fallBack, { capture: true });
  try {
    const read = (/** @type {string} */ name) =>
      JSON.parse(localStorage[`minesweeper${dataset.root}${name}`] ?? "{}").data;
    const player = read("players")?.chosen;
    const { theme, skin } = read(player ? `settings@${player}` : "settings");
    Object.assign(dataset, { theme, skin: skin ?? dataset.skin });
  } catch {
    // Nothing is stored, so the system's theme and the first skin apply.
  }
}
