import { _ } from "./language.js";
import { toast } from "./toast.js";

/** Copies text, or offers it for copying by hand where there is no clipboard, as on plain HTTP. @param {string} text @param {string} done */
export async function copyText(text, done) {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    prompt(_("Copy this:"), text);
  }
}
