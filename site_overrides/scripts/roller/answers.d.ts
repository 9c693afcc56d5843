// What the rules core answers. docs/manual/checks.md describes each operation.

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
  low?: number | null;
  high?: number | null;
  example?: string;
  options?: { value: string; label: string; group: string | null }[];
};

export type Check = { text: string; title: string; rule_url: string | null; inputs: Input[] };

export type Reading = {
  text: string;
  reading: string;
  notes: string[];
  game: string | null;
  check: Check | null;
  inputs: Record<string, Value>;
};

export type Die = {
  sides: number | string;
  face: number;
  dropped: boolean;
  rerolled: boolean;
  exploded: boolean;
  counted: boolean;
  chain: number[];
  steps: number[];
};

export type Throw = { label: string; groups: { label: string; dice: Die[] }[] };
export type FollowUp = { label: string; request: Request };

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
};

export type Chance = { chance: number; percent: string };
export type Bar = Chance & { label: string; low: number; high: number; at_least_percent: string };

export type Chances = {
  outcomes: (Chance & { name: string; label: string; tone: string })[];
  favorable: Chance | null;
  mean: number | null;
  totals: Bar[];
  amount: { name: string; mean: number } | null;
};

export type Odds = Chances & { variants: (Chances & { label: string })[]; settled: Result | null };
