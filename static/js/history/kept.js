// Games that the player has kept, but did not play here: another program's, or one that came by a link.
import { Table } from "../storage/database.js";
import { currentPlayerId } from "../storage/store.js";

/** @returns {Table<import("./retention.js").Kept>} */
export const keptGames = () => new Table(currentPlayerId(), "kept");
