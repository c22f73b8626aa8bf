// Checks the contract of the repository in the current folder. docs/versioning.md has the policy.
import { runGate } from './gate.ts';

try {
  const { notes, failures } = runGate(process.cwd());
  for (const note of notes) console.log(note);
  for (const failure of failures) console.error(`\n${failure}`);
  if (failures.length > 0) console.error('\ndocs/versioning.md says how to make such a change.');
  process.exitCode = failures.length > 0 ? 1 : 0;
} catch (error) {
  console.error(`The contract cannot be compared with its last release: ${(error as Error).message}`);
  process.exitCode = 2;
}
