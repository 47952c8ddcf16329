// The daily's table, and the links to results that fill it.
import "./sending.js";

export { open } from "./receiving.js";
