// A classic script, so that it runs before the first paint. See settings.js for what it reads.
{
  const { dataset } = document.documentElement;
  dataset.script = "loading";
  try {
    dataset.theme = JSON.parse(localStorage[`minesweeper${dataset.root}settings`]).data.theme;
  } catch {
    // Nothing is stored, so the system's theme applies.
  }
}
