// Messages come and go beside the board. They must neither move it nor hide the end of a game.
import { find, html, listen } from "../lib/dom.js";
import { onChange } from "../game/shown.js";

const news = find(".news");
let shownId = "";

// A page that is scrolled to its end would jump if a message that goes made it shorter.
listen("game:changing", () => {
  document.body.style.minHeight = scrollY ? `${scrollY + html.clientHeight}px` : "";
});

onChange(({ id, status }) => {
  if (id !== shownId) document.body.style.minHeight = "";
  shownId = id;
  moveBack();
  if (status !== "lost") return;
  const mine = find("#board [data-state=exploded]").getBoundingClientRect();
  const { top, bottom } = news.getBoundingClientRect();
  news.toggleAttribute("data-aside", mine.bottom > top && mine.top < bottom);
});

function moveBack() {
  news.removeAttribute("data-aside");
}

// Not as the finger lands: its click would then go to the presets that the message covered.
addEventListener("click", moveBack);
