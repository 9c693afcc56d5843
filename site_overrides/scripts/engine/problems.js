import { _ } from "../language.js";

/** A failure that the engine foresees, with a message in a reader's words. */
export class EngineProblem extends Error {}

export const SCRIPT_REFUSED = _("The dice engine's script could not be loaded: the connection or the site refused it.");
