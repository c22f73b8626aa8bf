// Finds source lines after the comparison, so that parsing pays nothing for the positions that no finding needs.
import { type Node, remember } from '../json.ts';
import { loadYaml, type Parsed } from './parse.ts';

interface Wanted {
  line?: number;
  inner: Map<string, Wanted>;
}

function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); ; end = text.indexOf('"', end + 1)) {
    let slashes = 0;
    while (text[end - slashes - 1] === '\\') slashes++;
    if (slashes % 2 === 0) return end;
  }
}

/** Passes over text and whole strings. The counts keep the engine's stack small. */
const upToBracket = /[^"[\]{}]*(?:"[^"\\]*(?:\\.[^"\\]*){0,99}"[^"[\]{}]*){0,999}/y;

function endOfContainer(text: string, start: number): number {
  for (let at = start, depth = 0; ; at = upToBracket.lastIndex) {
    const char = text[at];
    if (char === '"') at = endOfString(text, at);
    else if (char === '{' || char === '[') depth++;
    else if (--depth === 0) return at;
    upToBracket.lastIndex = at + 1;
    upToBracket.test(text);
  }
}

/** One pass over valid JSON, which looks only into the values along wanted paths. */
function markJson(text: string, root: Wanted): void {
  const open: { wanted: Wanted; index: number | undefined }[] = [];
  const token = /\S/g;
  let next: Wanted | undefined = root;
  let startsMember = false;
  let line = 1;
  let lineEnd = text.indexOf('\n');
  while (token.test(text)) {
    const at = token.lastIndex - 1;
    const char = text[at];
    let end = char === '"' ? endOfString(text, at) : at;
    const parent = startsMember ? open[open.length - 1] : undefined;
    if (parent && char !== '}' && char !== ']') {
      next = parent.wanted.inner.get(
        parent.index === undefined ? JSON.parse(text.slice(at, end + 1)) : String(parent.index++),
      );
      if (next) {
        for (; lineEnd >= 0 && lineEnd < at; line++) lineEnd = text.indexOf('\n', lineEnd + 1);
        next.line = line;
      }
    }
    startsMember = char === ',';
    if (char === '}' || char === ']') open.pop();
    else if (char === '{' || char === '[') {
      if (next?.inner.size) {
        open.push({ wanted: next, index: char === '[' ? 0 : undefined });
        startsMember = true;
      } else end = endOfContainer(text, at);
    }
    token.lastIndex = end + 1;
  }
}

function markYaml(text: string, root: Wanted): void {
  type Member = { value: unknown; line: number };
  const members = new Map<unknown, Member[]>();
  const open: Member[][] = [[]];
  const data = loadYaml(text, (event, { result, line }) => {
    if (event === 'open') return void open.push([]);
    const inner = open.pop() ?? [];
    if (typeof result === 'object' && !members.has(result)) members.set(result, inner);
    open.at(-1)?.push({ value: result, line: inner[0]?.line ?? line + 1 });
  });
  const mark = (value: unknown, wanted: Wanted): void => {
    const inner = members.get(value) ?? [];
    const lines = new Map<string, number>();
    for (const [at, member] of inner.entries()) {
      if (Array.isArray(value)) lines.set(String(at), member.line);
      else if (at % 2 === 0 && typeof member.value !== 'object') lines.set(String(member.value), member.line);
    }
    for (const [key, child] of wanted.inner) {
      child.line = lines.get(key);
      mark((value as Node | undefined)?.[key], child);
    }
  };
  mark(data, root);
}

/** The line of each path or, where the text does not spell it out, of its nearest ancestor. */
export function linesOf(text: string, syntax: Parsed['syntax'], paths: string[][]): number[] {
  const root: Wanted = { inner: new Map() };
  const trails = paths.map((path) => {
    let wanted = root;
    return path.map((key) => {
      wanted = remember(wanted.inner, key, (): Wanted => ({ inner: new Map() }));
      return wanted;
    });
  });
  (syntax === 'json' ? markJson : markYaml)(text, root);
  return trails.map((trail) => trail.findLast((step) => step.line !== undefined)?.line ?? 1);
}
