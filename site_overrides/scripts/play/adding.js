// "Add to sheet" on an entry's card: one tap, without leaving the page.

import { _ } from "../language.js";
import { navigate } from "../navigation.js";
import { gameAt } from "../site.js";
import { toast } from "../toast.js";
import { act } from "./acting.js";
import { CHANGED_ELSEWHERE, isSameSheet, SheetStore } from "./sheet-store.js";

/** The play page takes over when the last sheet used has no place for the entry. @param {HTMLAnchorElement} link */
export async function addToSheet(link) {
  const key = new URL(link.href).searchParams.get("add") ?? "";
  const store = new SheetStore(gameAt(link.href)?.id ?? "");
  const record = store.record(store.lastId ?? "");
  if (!record?.accepts.includes(key.split(":")[0])) return navigate(link.href);

  const { id } = record.sheet;
  /** @param {import("./answers.js").Action} action */
  const change = async (action) => {
    const answer = await act(store, id, action).finally(() => dispatchEvent(new Event(CHANGED_ELSEWHERE)));
    if (!answer.prompt) store.lastView.keep(answer.record, answer.view);
    return answer;
  };
  toast(_("Adding to {name}…", { name: record.title }));
  try {
    const answer = await change({ do: "add", key });
    // Only the play page can put a question, or say that storage is full.
    if (answer.prompt) return navigate(link.href);
    if (store.hasUnsaved) return navigate(link.pathname);
    const undo = () => change({ do: "undo" }).then(() => toast(_("Undone.")), report);
    const changed = answer.view.undo === answer.said[0] && !isSameSheet(answer.record, record);
    toast(answer.said.join(" "), changed ? { label: _("Undo"), run: undo } : undefined);
  } catch (error) {
    report(error);
  }
}

/** @param {unknown} error */
function report(error) {
  toast(/** @type {Error} */ (error).message);
}
