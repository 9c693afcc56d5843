// What the rules core answers. docs/manual/requests.md describes each operation.

import type { Request } from "../engine/connection.js";

export type { Refusal } from "../engine/worker.js";
export type { Request };
export type Value = string | number | boolean | null;

export type Input = {
  name: string;
  type: "integer" | "modifier" | "number" | "boolean" | "text" | "choice" | "entry" | "quantity";
  label: string;
  help: string;
  default: Value;
  optional: boolean;
  secondary: boolean;
  remember?: boolean;
  low?: number | null;
  high?: number | null;
  example?: string;
  options?: { value: string; label: string; group: string | null }[];
};

/** A table, deck or generator has a form like a check's, and its id in `table`. */
export type Check = { text: string; title: string; rule_url: string | null; inputs: Input[] } & Partial<Table>;
export type Table = { text: string; title: string; table: string; type: "table" | "deck" | "generator" };

export type Reading = {
  text: string;
  title: string;
  reading: string;
  notes: string[];
  game: string | null;
  check: Check | null;
  inputs: Record<string, Value>;
  entry_names?: Record<string, string>;
};

export type Die = {
  sides: number | string;
  face: number;
  name: string;
  label: string | null;
  digits: number[];
  failed: boolean;
  dropped: boolean;
  rerolled: boolean;
  exploded: boolean;
  counted: boolean;
  chain: number[];
  steps: number[];
};

export type Throw = {
  label: string;
  caption?: string | null;
  color?: string | null;
  total: number;
  arithmetic: string;
  groups: { label: string; total: number; dice: Die[] }[];
};

export type FollowUp = {
  label: string;
  request: Request;
  ask?: Input | null;
  pick?: { name: string; throw: number; most: number } | null;
};

export type Span = { text: string; url: string | null; path: string | null; waiting: boolean };
export type Part = { label: string; spans: Span[]; path: string | null; depth: number };

export type Result = {
  title: string;
  text: string | null;
  headline: string;
  outcome: string | null;
  tone: string;
  total: number | null;
  throws: Throw[];
  arithmetic: string;
  lines: string[];
  notes: string[];
  rule_url: string | null;
  entry: string | null;
  chat: string;
  again: Request;
  follow_ups: FollowUp[];
  total_name?: string | null;
  separate?: boolean;
  typed?: boolean;
  // Only a draw has these.
  parts?: Part[];
  rows?: string[];
  decks?: Record<string, string[]>;
  redo?: Request;
};

export type Chance = { chance: number; percent: string };
export type Bar = Chance & { label: string; low: number; high: number; at_least_percent: string };

export type Chances = {
  outcomes: (Chance & { name: string; label: string; tone: string })[];
  favorable: Chance | null;
  mean: number | null;
  totals: Bar[];
  amount: { name: string; mean: number; deviation: number; low: number; high: number; bars: Bar[] } | null;
};

export type Odds = Chances & { variants: (Chances & { label: string })[]; settled: Result | null };
