// All that someone who plays alone never meets.
import "./rescue.js";
import "./roster.js";
import "./table.js";
import "./sending.js";
import "./receiving.js";
