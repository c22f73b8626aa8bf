// Compares patterns by the texts that they match, as finite automata.
import type * as Refa from 'refa';
import { remember } from '../json.ts';
import { require } from '../require.ts';
import { regExp } from './keywords.ts';

type Element = Refa.NoParent<Refa.Element>;

/** The parser writes `^` as "no character behind", and `$` as "none ahead". */
function isAnchor(element: Element | undefined, kind: 'behind' | 'ahead'): boolean {
  if (element?.type !== 'Assertion' || element.kind !== kind || !element.negate) return false;
  const [only, ...others] = element.alternatives.flatMap((alternative) => alternative.elements);
  return others.length === 0 && only?.type === 'CharacterClass' && only.characters.isAll;
}

/** Throws on what no automaton can match, such as a lookahead, and past the library's limit of 10,000 states. */
function automaton(source: string, flags: string): Refa.NFA {
  const { CharSet, JS, NFA }: typeof Refa = require('refa');
  const { expression, maxCharacter } = JS.Parser.fromLiteral(new RegExp(source, flags)).parse({
    backreferences: 'throw',
    simplify: false,
  });
  const character: Element = { type: 'CharacterClass', characters: CharSet.all(maxCharacter) };
  const anything: Element = {
    type: 'Quantifier',
    lazy: false,
    min: 0,
    max: Number.POSITIVE_INFINITY,
    alternatives: [{ type: 'Concatenation', elements: [character] }],
  };
  const alternatives = expression.alternatives.map(({ type, elements }) => {
    const started = isAnchor(elements[0], 'behind') ? elements.slice(1) : [anything, ...elements];
    return { type, elements: isAnchor(started.at(-1), 'ahead') ? started.slice(0, -1) : [...started, anything] };
  });
  return NFA.fromRegex(alternatives, { maxCharacter }, { assertions: 'throw' });
}

function findDifference(narrow: string, wide: string): string[] | undefined {
  const { DFA, FAIterators, getIntersectionIterator, Words }: typeof Refa = require('refa');
  const unicode = [narrow, wide].every((pattern) => regExp(pattern)?.unicode);
  // Without the Unicode flag, escapes such as `\p{L}` would be read as plain letters.
  if (!unicode && /\\[pPu]\{/.test(narrow + wide)) return undefined;
  try {
    const flags = unicode ? 'u' : '';
    const rejected = DFA.fromFA(automaton(wide, flags));
    rejected.complement();
    const shortest = FAIterators.shortestWordSet(getIntersectionIterator(automaton(narrow, flags), rejected, 10_000));
    return shortest ? [String.fromCodePoint(...Words.pickMostReadableWord(shortest))] : [];
  } catch {
    return undefined;
  }
}

const differences = new Map<string, { texts: string[] | undefined }>();

/** A text that only the first pattern matches; none if there is no such text; undefined if that cannot be told. */
export const onlyMatching = (narrow: string, wide: string): string[] | undefined =>
  remember(differences, JSON.stringify([narrow, wide]), () => ({ texts: findDifference(narrow, wide) })).texts;

export const isNarrower = (narrow: string, wide: string): boolean =>
  narrow === wide || onlyMatching(narrow, wide)?.length === 0;
