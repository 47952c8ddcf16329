import { hasGames } from "../history/history.js";
import { find } from "../lib/dom.js";
import { progress } from "./store.js";

/** The server invites anyone with a blank board to the first lesson. It cannot know a newcomer. */
export function hideInvitation() {
  const invitation = document.querySelector("#invitation");
  if (invitation && (progress().lessons.length || hasGames())) find("#coach").hidden = true;
}
