// An error or a report is about one attempt. It goes when the player starts on another.
import { find, listen, on } from "../lib/dom.js";
import { say } from "../lib/messages.js";

/** @param {Element} form */
function clearErrors(form) {
  for (const error of form.querySelectorAll(".error")) {
    if (error.textContent === find("#message").textContent) say("");
    error.textContent = "";
  }
  for (const field of form.querySelectorAll("[aria-invalid]"))
    field.removeAttribute("aria-invalid");
}

function clearReport() {
  find("#data-result").textContent = "";
}

on("input", "#custom, #load", clearErrors);
listen("load:opening", () => clearErrors(find("#load")));
find("#custom").addEventListener("beforetoggle", () => clearErrors(find("#custom")));

listen("settings:opening", clearReport);
on("click", "#settings .buttons button", clearReport);
on("input", "#settings-form", clearReport);
