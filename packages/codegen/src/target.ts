/** Something that is generated from the contract. */
export interface Target {
  /** Globs, from the workspace root, of the files that only this target writes. One that it no longer makes is stale. */
  owns: string[];
  /** The text of each file, by its path from the workspace root. */
  generate(): Promise<Map<string, string>>;
}
