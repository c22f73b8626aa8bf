import { eachMember, type Node } from '../json.ts';
import type { Description, File } from './description.ts';
import { linesOf } from './lines.ts';

/** An object or array of a description, or one of its members. */
export interface Place {
  description: Description;
  node: object;
  key?: string | number;
}

export interface Location {
  file: string;
  /** The git ref that holds the file, unless it is on disk. */
  ref?: string;
  line: number;
  /** A JSON pointer into the file. */
  pointer: string;
}

function pathsIn(file: File, wanted: Set<object>): Map<object, string[]> {
  const found = new Map<object, string[]>();
  const path: (string | number)[] = [];
  const visit = (value: unknown, key: string | number): void => {
    if (typeof value !== 'object' || value === null || wanted.size === 0) return;
    path.push(key);
    if (wanted.delete(value)) found.set(value, path.slice(1).map(String));
    eachMember(value as Node, visit);
    path.pop();
  };
  visit(file.data, '');
  return found;
}

/** Locates many places of one description in one pass over each file. */
export function locate(description: Description, places: Place[]): Map<Place, Location> {
  const { entry, ref } = description.source;
  const locations = new Map<Place, Location>(
    places.map((place) => [place, { file: entry, ref, line: 1, pointer: '' }]),
  );
  const wanted = new Set(places.map((place) => place.node));
  for (const file of description.files.values()) {
    if (wanted.size === 0) break;
    const found = pathsIn(file, wanted);
    if (found.size === 0) continue;
    const here = places.filter((place) => found.has(place.node));
    const paths = here.map(({ node, key }) => [...(found.get(node) ?? []), ...(key === undefined ? [] : [`${key}`])]);
    const lines = linesOf(file.text, file.syntax, paths);
    for (const [at, place] of here.entries()) {
      const pointer = (paths[at] ?? []).map((key) => `/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
      locations.set(place, { file: file.path, ref, line: lines[at] ?? 1, pointer });
    }
  }
  return locations;
}
