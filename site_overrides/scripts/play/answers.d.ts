// What the rules core answers about sheets. rules/sheets/view.py explains each block.

import type { Chance, Chances, Input, Refusal, Result, Value } from "../roller/answers.js";

export type Action = { do: string; key?: string; values?: Record<string, Value>; [argument: string]: unknown };

export type Button = {
  label: string;
  action: Action;
  name: string;
  style: "plain" | "primary" | "danger" | "check";
  pressed: boolean | null;
  disabled: boolean;
  whose?: string;
};

export type Field = Omit<Input, "type"> & {
  type: Input["type"] | "passage" | "several";
  value: Value;
  longest?: number;
  most?: number;
};
export type Option = { key: string; name: string; text: string; groups: string[]; aliases: string[]; held: boolean };

// The last view is kept in storage, so one from release 0.2.0 may be drawn. It lacks what is optional here.
export type Row = {
  name: string;
  lines: string[];
  pick: Button | null;
  url: string | null;
  buttons?: Button[];
  parts?: Block[];
};
export type Track = Row & {
  block: "track";
  value: number;
  full: number | null;
  less: Button | null;
  more: Button | null;
  fills: boolean;
  low?: number;
  style?: "auto" | "bar" | "boxes" | "clock" | "number";
  ticks?: number;
  signed?: boolean;
  set?: Action | null;
  whose?: string;
};
export type Worked = { value?: string; working?: Button | null; overridden?: boolean };
export type Item = Row & Worked & { block: "item" };
export type Stat = Worked & { block: "stat"; name: string; detail: string; pick: Button | null; url?: string | null };
export type Note = { block: "note"; text: string; tone: string; buttons: Button[]; url: string | null };
export type Chip = {
  name: string;
  text: string;
  source: string;
  left: string;
  url: string | null;
  tone: string;
  end: Button | null;
  toggle: Button | null;
  buttons: Button[];
};
export type Fields = { block: "fields"; fields: Field[]; action: Action };
export type Form = { block: "form"; fields: Field[]; buttons: Button[]; preview: Action | null };
export type Panel = {
  block: "panel";
  title: string;
  blocks: Block[];
  badge: string;
  folded: boolean;
  tone: string;
  key: string;
  columns?: number;
};
export type Picker = {
  block: "picker";
  action: Action;
  options: Option[] | null;
  group_label: string;
  own: boolean;
  stays?: boolean;
  taken: string[];
  rest: Action | null;
};

export type Block =
  | Track
  | Item
  | Stat
  | Note
  | Fields
  | Form
  | Panel
  | Picker
  | { block: "buttons"; buttons: Button[] }
  | { block: "chips"; chips: Chip[] }
  | { block: "log"; entries: string[] }
  | { block: "chances"; odds: Chances }
  | { block: "estimate"; label: string }
  | { block: "run"; blocks: Block[]; stamp?: string };

export type Tray = { title: string; detail: string; odds: Chances | null; roll: Button; options: Block[] };
export type Tab = { label: string; blocks: Block[]; total: string };
export type Marks = { style: string; size: number; filled: number };
export type Box = { title: string; columns: string[]; rows: string[][]; wide: boolean; marks?: (Marks | null)[] };
export type Blank = { title: string; label: string; named: boolean; boxes: Box[] };
export type Prompt = { title: string; blocks: Block[]; again?: Action | null };

export type View = {
  tabs: Tab[];
  tray: Tray | null;
  result: (Result & { buttons: Button[] }) | null;
  undo: string | null;
  redo?: string | null;
  paper: Box[];
};

export type Sheet = { id: string; name: string; format: number };

/** The browser adds when it was `saved`, and when the sheet itself last `changed`. Only a scene has `links`. */
export type SheetRecord = {
  sheet: Sheet;
  title: string;
  type: string;
  summary: string;
  links: string[] | null;
  accepts: string[];
  extras?: string[];
  saved: number;
  changed?: number | null;
};

export type Change = {
  prompt?: undefined;
  record: SheetRecord;
  others: SheetRecord[];
  created: SheetRecord[];
  view: View;
  said: string[];
  rolled: boolean;
  rolls: (Result & { typed: boolean })[];
  tab: string | null;
  opens: string | null;
};
export type Answer = Change | { prompt: Prompt };

/** `id` is the one that it came with. Each difference is a name, the reader's value and the newcomer's. */
export type Arrival = {
  id: string;
  record: SheetRecord;
  is_member: boolean;
  is_same: boolean;
  differences: string[][];
};
export type Imported = {
  sheets: Arrival[];
  deleted: SheetRecord[];
  unreadable: { id: string; deleted: boolean; text?: string; record?: SheetRecord }[];
  elsewhere: string[];
  backup: Record<string, unknown> | null;
  problems: string[];
};

export type Estimate = {
  tally: unknown;
  played: number;
  of: number;
  sides: (Chance & { label: string })[];
  falls: (Chance & { label: string })[];
  summary: string;
  assumptions: string[];
};

/** What the page is built with, so that it can start before the engine does. */
export type StartPage = {
  game: string;
  title: string;
  starters: Block[];
  blanks: Blank[];
  most_bytes: number;
  format: number;
  file_format: number;
};

export type { Refusal };
