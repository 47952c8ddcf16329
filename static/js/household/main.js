// The daily's table, and the links to results that fill it.
import "./receiving.js";
import "./sending.js";
import "./table.js";
